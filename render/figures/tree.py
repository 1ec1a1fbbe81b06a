"""The search tree of a maze or a graph as it grows, with the todo list as its leaves."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import islice, pairwise

from core.language import counted, whole
from core.scene import labels
from core.scene.layout.geometry import arc
from core.scene.scene import Scene
from core.scene.themes import Role
from core.scene.tree import FEWEST_ROWS, SearchTree, TreeNode
from render import font
from render.figures.figure import Figure
from render.figures.nodes import LARGEST, SMALLEST, short_name, tag, tag_size
from render.figures.sketches import style_for
from render.figures.strokes import stroke
from render.figures.symbols import ink_on
from render.palette import Palette
from render.picture import Moment
from render.shapes import Area, Box, Primitive, Size

# In font sizes:
_BESIDE, _BELOW, _BELOW_IF_FOLDED = 0.8, 1.3, 3
"""The least room between nodes."""
_SPREAD = 2
"""What a low tree may add below."""
_WIDENING = 2
"""A narrow tree is stretched to fill its box, up to so many times."""
_LINE, _BOLD_LINE = 0.1, 0.3
_SMALLEST_UNFOLDED = 10
"""The font size that is still better than folding."""
_FOLDED_ON_A_SLIDE = 16
_SAMPLE, _MOST_ROUNDS = 2000, 20
"""How many nodes are measured for their width, and how many rounds for their extent."""


class TreeFigure(Figure):
    """It has the largest letters in which the whole tree fits its box, or else folds the tree."""

    def __init__(
        self, scene: Scene, box: Size, palette: Palette, font_size: int | None, on_slide: bool
    ) -> None:
        self.scene, self.palette, self.tree = scene, palette, SearchTree(scene.trace)
        self._name, self._labels = _widest_words(scene)
        sizes = [font_size] if font_size else range(LARGEST, _SMALLEST_UNFOLDED - 1, -1)
        self._room = self._fit(sizes[-1], box)
        trees = [self.tree.at(step, *self._room) for step in _ends_of_rounds(scene)]
        columns, rows = max(1, *(t.columns for t in trees)), max(1, *(t.rows for t in trees))
        if any(tree.folded for tree in trees):
            self.folds, size = True, _FOLDED_ON_A_SLIDE if on_slide else SMALLEST + 1
            columns, rows = self._room = self._fit(font_size or size, box)
        else:
            for size in sizes:
                most_columns, most_rows = self._fit(size, box)
                if most_columns >= columns and most_rows >= rows:
                    break
        spare = (box[1] - self._last_row) // max(rows - 1, 1) - self._down
        self._down += max(0, min(spare, _SPREAD * self.style.size))
        width = max(columns * self._across, min(box[0], columns * self._across * _WIDENING))
        self.size = width, (rows - 1) * self._down + self._last_row
        self.font_size = self.style.small
        self._placed = lru_cache(1)(self._place)  # a page asks for shapes and areas in turn

    def _fit(self, size: int, box: Size) -> tuple[int, int]:
        """Take a font size, and give the columns and rows that then fit."""
        scene, style = self.scene, style_for(self.scene.graph, size, any(self._labels))
        self.style, self._node = style, style.measure(self._name, self._labels)
        (width, height), gap, below = self._node, round(_BELOW * size), 0
        if self.folds:
            tag_width, tag_height = tag_size(_moves(99), style.small)
            width, gap, below = max(width, tag_width), _BELOW_IF_FOLDED * size, tag_height + 2
        if scene.trace.has_two_sides:  # their link may run below the last row
            below = (gap + _SPREAD * size) // 2
        self._badge = round(size * max(len(str(scene.last)) / 2, 1)) if scene.numbers_takes else 0
        self._across, self._down = width + self._badge + round(_BESIDE * size), height + gap
        self._last_row = height + 2 * style.ring + below
        rows = 1 + (box[1] - self._last_row) // self._down
        return max(box[0] // self._across, 2), max(rows, FEWEST_ROWS)

    def shapes(self, moment: Moment) -> Iterator[Primitive]:
        step = self.step_at(moment)
        placed, link = self._placed(step)
        path = Role.PATH if self.scene.is_over(step) else Role.CURRENT
        for node, area in sorted(placed, key=lambda each: each[0].on_path):
            if node.parent is not None:
                yield from self._edge(placed[node.parent][1], area, node, path)
        for a, b in pairwise(link):
            line = Area(
                min(a.real, b.real), min(a.imag, b.imag), abs((b - a).real), abs((b - a).imag)
            )
            yield Box(*line.grown(round(_BOLD_LINE * self.style.size / 2)), path)
        for node, area in placed:
            yield from self._folds(node, area)
            yield from self._box(node, area)

    def areas(self, moment: Moment) -> Iterator[tuple[int, Area, int]]:
        placed, _link = self._placed(self.step_at(moment))
        return ((node.entry.state, area, node.entry.node) for node, area in placed)

    def _place(self, step: int) -> tuple[list[tuple[TreeNode, Area]], list[complex]]:
        """Each node with its box, and the corners of the link between two sides."""
        tree = self.tree.at(step, *self._room, evenly=True)
        across = min(self.size[0] / (tree.columns or 1), _WIDENING * self._across)
        left = (self.size[0] - (tree.columns - 1) * across) / 2 + self._badge // 2
        top, down = self.style.ring + self._node[1] / 2, self._down
        return [
            (node, Area.around(left + node.column * across, top + node.row * down, *self._node))
            for node in tree.nodes
        ], [complex(round(left + x * across), round(top + y * down)) for x, y in tree.link]

    def _edge(self, above: Area, area: Area, node: TreeNode, path: Role) -> Iterator[Primitive]:
        """The line down to a node. It is dashed if it stands for several moves."""
        size = self.style.size
        start = complex(above.x + above.width / 2, above.y + above.height - 1)
        end = complex(area.x + area.width / 2, area.y + 1)
        width, role = (_BOLD_LINE, path) if node.on_path else (_LINE, Role.FAINT_INK)
        if not node.skipped:
            yield stroke([start, end], width * size, role)
            return
        end -= 1j * (tag_size("", self.style.small)[1] + 2)
        for dash in islice(pairwise(arc(start, end, 0, size / 3)), 0, None, 2):
            yield stroke(dash, width * size, role)

    def _folds(self, node: TreeNode, area: Area) -> Iterator[Primitive]:
        """Above a node, the moves that its line stands for. Below it, the nodes folded away."""
        size, middle = self.style.small, area.x + area.width / 2
        if node.skipped:
            words = _moves(node.skipped + 1)
            if tag_size(words, size)[0] > self._across:
                words = font.fitted(whole(node.skipped + 1), size, self._across - size)
            width, height = tag_size(words, size)
            place = Area.around(middle, area.y - height / 2 - 1, width, height)
            yield from tag(place, words, size, Role.FAINT_INK)
        if node.hidden:
            width, height = tag_size(words := f"+{whole(node.hidden)}", size)
            right = area.x + area.width
            place = Area(right - width, area.y + area.height + 1, width, height)
            yield from tag(place, words, size, Role.FAINT_INK)

    def _box(self, node: TreeNode, area: Area) -> Iterator[Primitive]:
        graph, style, state = self.scene.graph, self.style, node.entry.state
        label = labels.sum_of(labels.scores(self.scene.trace, node.entry))
        ink = Role.FAINT_INK if node.role is Role.FLOOR else ink_on(self.palette.theme, node.role)
        is_start = node.parent is None and state == graph.start
        yield from style.node(area, graph, state, label, node.role, ink, is_start)
        if node.role is Role.FLOOR:
            line, inset = max(1, style.size // 10), style.size // 3
            y = area.y + area.height / 2 - (round(style.size * 0.5) if label else 0)
            yield Box(area.x + inset, y, area.width - 2 * inset, line, Role.FAINT_INK)
        if node.taken and self.scene.numbers_takes:
            yield from style.badge(area.x + style.size // 4, area.y - style.ring, str(node.taken))


def _moves(count: int) -> str:
    return counted("{count} move", "{count} moves", count)


def _widest_words(scene: Scene) -> tuple[str, list[str]]:
    """A name and labels that are about as wide as any in the tree."""
    states = scene.trace.reached() or [scene.graph.start]
    states = [*states[:: 1 + len(states) // _SAMPLE], states[-1]]
    names = (short_name(scene.graph, scene.graph.name(state)) for state in states)
    name = max(names, key=lambda each: font.width(each, 1))
    return name, list(map(labels.sum_of, labels.widest_scores(scene.trace)))


def _ends_of_rounds(scene: Scene) -> list[int]:
    """The steps at which the tree is largest."""
    return [*(later.step - 1 for later in scene.trace.rounds[1:][-_MOST_ROUNDS:]), scene.last]
