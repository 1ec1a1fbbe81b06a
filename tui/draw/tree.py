"""A search tree on a canvas: the lines, the nodes, and how many nodes are folded away."""

from collections.abc import Iterable

from core.language import whole
from core.model.grid import DOWN, LEFT, RIGHT, UP
from core.scene.themes import Role
from core.scene.tree import TreeNode
from tui.draw import walls
from tui.draw.canvas import TextCanvas
from tui.draw.cards import paint_card, paint_dot
from tui.draw.colours import CURSOR
from tui.draw.frame import PaneMoment
from tui.draw.styles import Styles
from tui.state.figures.figure import Place
from tui.state.figures.tree import PaneTree, TreeCard

_HORIZONTAL = 1 << LEFT | 1 << RIGHT


def _bits(letters: str) -> int:
    return sum(1 << "RDLU".index(letter) for letter in letters)


_JUNCTIONS = {
    (_bits(heavy), _bits(heavy + light)): glyph
    for glyph, heavy, light in (
        ("┨", "UD", "L"), ("┠", "UD", "R"), ("╂", "UD", "LR"), ("┹", "UL", "R"), ("┺", "UR", "L"),
        ("┩", "UL", "D"), ("┡", "UR", "D"), ("╃", "UL", "RD"), ("╄", "UR", "LD"), ("┱", "LD", "R"),
        ("┲", "RD", "L"),
    )
}  # fmt: skip
"""Where the path meets other lines: by its directions, and by those of all."""


def paint_tree(figure: PaneTree, moment: PaneMoment, styles: Styles) -> TextCanvas:
    canvas = TextCanvas(figure.camera.size)
    pairs = list(zip(figure.tree.nodes, figure.cards, strict=True))
    found = bool(moment.scene.path(moment.step))
    path_ink = Role.PATH if found else Role.CURRENT
    joints = _lines(figure, pairs)
    for (x, y), directions in joints.items():
        canvas.write(x, 2 * y, walls.LIGHT_LINES[directions], Role.FAINT_INK)
    for (x, y), directions in _lines(figure, (p for p in pairs if p[0].on_path)).items():
        glyph = _JUNCTIONS.get((directions, joints[x, y]), walls.HEAVY_LINES[directions])
        canvas.write(x, 2 * y, glyph, path_ink)
    for node, placed in pairs:
        colour = Role.PATH if found and node.on_path else node.role
        colour_number = CURSOR if node.entry.state == moment.pointed else colour
        if placed.lines:
            paint_card(canvas, styles, placed.card, placed.lines, colour_number)
        else:
            paint_dot(canvas, styles, placed.card, figure.mark(node), colour_number)
    _paint_folds(canvas, pairs, {place for place in joints if joints[place] != _HORIZONTAL})
    return canvas


def _lines(figure: PaneTree, pairs: Iterable[tuple[TreeNode, TreeCard]]) -> dict[Place, int]:
    """The characters that join nodes to their parents, each with a bit for each direction."""
    joints: dict[Place, int] = {}

    def join(x: int, y: int, *directions: int) -> None:
        for direction in directions:
            joints[x, y] = joints.get((x, y), 0) | 1 << direction

    for node, child in pairs:
        if node.parent is not None:
            parent = figure.cards[node.parent]
            below = parent.card.y + parent.card.height
            bar = (below + child.card.y - 1) // 2
            for y in range(below, bar):
                join(parent.stem, y, UP, DOWN)
            for y in range(bar + 1, child.card.y):
                join(child.stem, y, UP, DOWN)
            join(parent.stem, bar, UP)
            join(child.stem, bar, DOWN)
            for x in range(*sorted((parent.stem, child.stem))):
                join(x, bar, RIGHT)
                join(x + 1, bar, LEFT)
    return joints


def _paint_folds(
    canvas: TextCanvas, pairs: list[tuple[TreeNode, TreeCard]], taken: set[Place]
) -> None:
    """Counts go where they cover no node, no corner of a line and no other count."""
    taken = taken | {place for _, each in pairs for place in each.card.places()}

    def put(text: str, *places: Place) -> None:
        for x, y in places:
            covered = {(column, y) for column in range(x, x + len(text))}
            if 0 <= x <= canvas.width - len(text) and y < canvas.rows and not covered & taken:
                canvas.write(x, 2 * y, text, Role.INK)
                taken.update(covered, [(x - 1, y), (x + len(text), y)])
                return

    for node, (card, stem, _) in pairs:
        if node.skipped:
            text, y = f"⋮{whole(node.skipped)}", card.y - 1
            taken.discard((stem, y))
            put(text, (stem, y), (stem - len(text) + 1, y))
            if (stem, y) not in taken:
                put("⋮", (stem, y))
    for node, (card, stem, _) in pairs:
        if node.hidden:
            text, below = f"+{whole(node.hidden)}", card.y + card.height
            beside = (card.x + card.width, card.y), (card.x - len(text), card.y)
            put(text, (stem - len(text) // 2, below), *beside, (stem + 1, below))
