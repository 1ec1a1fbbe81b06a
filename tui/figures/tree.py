"""A search tree in a pane: the lines, the nodes, and how many nodes are folded away."""

from collections import defaultdict
from collections.abc import Hashable, Iterable
from functools import cached_property
from itertools import groupby, pairwise
from typing import NamedTuple

from rich.cells import cell_len

from core.errors import printable
from core.language import _, counted, whole
from core.model.grid import DOWN, LEFT, RIGHT, UP
from core.scene.labels import scores, sum_of
from core.scene.scene import View
from core.scene.themes import Role
from core.scene.tree import FEWEST_ROWS, Tree, TreeNode
from tui.figures.camera import Size
from tui.figures.canvas import HEAVY_LINES, LIGHT_LINES, Place, TextCanvas, shorten
from tui.figures.cards import LONGEST_NAME, Card, card_at, card_beside, end_mark
from tui.figures.colours import CURSOR
from tui.figures.figure import DROPPED_MARK, Figure
from tui.run import LazyLayout

_WIDE, _SCORES, _NAMES, _DOTS = range(4)
"""The zoom levels. The further out, the fewer nodes are folded."""
_QUICK_NODES = 20_000
_LEAST_NAME = 8  # columns
_MOST_COLUMNS, _MOST_ROWS = 24, 6
"""How far apart the nodes of a small tree stand."""
_JUNCTIONS = {
    "┃┤": "┨", "┃├": "┠", "┃┼": "╂", "┛┴": "┹", "┗┴": "┺", "┛┤": "┩", "┗├": "┡", "┛┼": "╃",
    "┗┼": "╄", "┓┬": "┱", "┏┬": "┲",
}  # fmt: skip
"""Where the path meets other lines: by its own character, and by that of all lines."""


class _Placed(NamedTuple):
    node: TreeNode
    card: Card
    stem: int
    """The column of the lines to its parent and its children."""
    lines: list[str]
    """The name, and perhaps the scores; none for a dot."""


class TreeFigure(Figure):
    """It never pans: what does not fit is folded."""

    def layout(self) -> LazyLayout[tuple[int, int, int], Tree]:
        return self.run.tree_layout

    @property
    def _level(self) -> int:
        return _SCORES if self.camera.level is None else self.camera.level

    @property
    def _size(self) -> Size:
        """The room for nodes. The link between two sides may run below the last of them."""
        columns, rows = self.camera.size
        return columns, rows - self.run.trace.has_two_sides

    @cached_property
    def _drawing(self) -> tuple[str, ...]:
        """That of the start, if states are drawn and not named."""
        graph = self.scene.graph
        sample = graph.sketch(graph.start) if self._level <= _SCORES else None
        lines = tuple(sample.lines) if sample else ()
        return lines if FEWEST_ROWS * (len(lines) + 2) - 1 <= self._size[1] else ()

    @property
    def _height(self) -> int:
        return max(len(self._drawing), 1) + (self._level <= _SCORES)

    @cached_property
    def tree(self) -> Tree:
        """Of an earlier step, or empty, while a large one is being laid out."""
        name, (columns, rows) = cell_len(self.scene.graph.widest_name), self._size
        if not self.scene.has_cells:  # a cell's name is of no use unless it is whole
            name = min(name + 2, LONGEST_NAME if self._level == _WIDE else _LEAST_NAME)
        name = cell_len(self._drawing[0]) + 2 if self._drawing else name
        widths = {
            _WIDE: max(name + 2, self.run.scores_width),
            _SCORES: max(name, self.run.digits[View.SCORES]),
            _NAMES: name,
            _DOTS: 1,
        }
        room = columns // (widths[self._level] + 1), (rows + 1) // (self._height + 1)
        large = len(self.run.trace.at(self.step).round_nodes) > _QUICK_NODES
        self.layout().request((self.step, *room), slow=large)
        latest = self.layout().latest
        return latest[1] if latest and latest[0][1:] == room else Tree((), 0, 0, 0)

    def _x(self, column: float) -> int:
        """Where one of the tree's columns stands in the pane."""
        columns, wanted = self._size[0], self.tree.columns
        across = min(columns / max(wanted, 1), _MOST_COLUMNS)
        return int((columns - across * wanted) / 2 + (column + 0.5) * across)

    @cached_property
    def placed(self) -> list[_Placed]:
        """The tree's nodes. Each has the room up to halfway to its neighbours."""
        tree, (columns, rows) = self.tree, self._size
        down = (rows - self._height - 1) // max(tree.rows - 1, 1)
        down = max(self._height + 1, min(down, _MOST_ROWS))
        top = max(0, min(1, rows - down * (tree.rows - 1) - self._height))
        stems = [self._x(node.column) for node in tree.nodes]
        in_rows = sorted(range(len(stems)), key=lambda at: (tree.nodes[at].row, stems[at]))
        placed = {}
        for row, group in groupby(in_rows, key=lambda at: tree.nodes[at].row):
            places, first = list(group), 0
            for at, following in zip(places, [*places[1:], None], strict=True):
                stop = columns if following is None else (stems[at] + stems[following] + 1) // 2
                lines = self._lines(node := tree.nodes[at], stop - first)
                width = min(max(map(cell_len, lines)) + 2, stop - first) if lines else 1
                x = max(first, min(stems[at] - width // 2, stop - width))
                card = Card(node.entry.state, x, top + row * down, width, len(lines) or 1)
                placed[at] = _Placed(node, card, stems[at], lines)
                first = max(x + width + 1, stems[at] + 1)
        return [placed[at] for at in range(len(stems))]

    def _mark(self, node: TreeNode) -> str:
        dropped = node.role is Role.FLOOR
        return DROPPED_MARK if dropped else end_mark(self.scene.graph, node.entry.state)

    def _lines(self, node: TreeNode, room: int) -> list[str]:
        if self._level == _DOTS or room < 1:
            return []
        name = printable(self.scene.graph.name(node.entry.state))
        if (mark := self._mark(node)) and cell_len(name) + 2 <= room:
            name = f"{mark} {name}"
        name = shorten(name, min(room, LONGEST_NAME))
        if self._height == 1:
            return [name]
        values = scores(self.run.trace, node.entry)
        forms = [sum_of(values), f"f={values[-1]}"] if values[1:] else []
        label = next((form for form in forms + values[-1:] if len(form) <= room), "")
        if self._drawing and (sketch := self.scene.graph.sketch(node.entry.state)):
            return [line[:room] for line in (*sketch.lines, f"{mark} {label}".strip())]
        return [name, label]

    def value_at(self, place: Place) -> Hashable | None:
        card = card_at([each.card for each in self.placed], *place)
        return card and self._point_at(card)

    def beside(self, value: Hashable, direction: int) -> Hashable:
        """A state may have several nodes, so this goes on from the one pointed at last."""
        cards, state = [each.card for each in self.placed], self.scene.graph.state(value)
        if not (own := [card for card in cards if card.state == state]):
            return self._point_at(cards[0]) if cards else value
        here = min(own, key=lambda card: abs(card.area.centre - self.camera.pointed_at))
        return self._point_at(card_beside(cards, here, direction))

    def _point_at(self, card: Card) -> Hashable:
        self.camera.pointed_at = card.area.centre
        return self.scene.graph.value(card.state)

    def zoom(self, closer: bool) -> None:
        self.camera.level = max(_WIDE, min(self._level + (-1 if closer else 1), _DOTS))

    def caption(self) -> str:
        folded, layout = self.tree.folded, self.layout()
        parts = [counted("{count} folded", "{count} folded", folded)] if folded else []
        if layout.behind and layout.latest:
            parts.append(_("at step {step}").format(step=whole(layout.latest[0][0])))
        elif layout.behind:
            parts.append(_("laying out"))
        return " · ".join(parts)

    def paint(self, canvas: TextCanvas) -> None:
        found = bool(self.scene.path(self.step))
        lines_of = {it.node: self._line_to(it) for it in self.placed if it.node.parent is not None}
        path = [line for node, line in lines_of.items() if node.on_path] + [self._link()]
        joints = _joints([*lines_of.values(), *path])
        for (x, y), directions in joints.items():
            canvas.write(x, 2 * y, LIGHT_LINES[directions], Role.FAINT_INK)
        for (x, y), directions in _joints(path).items():
            heavy, light = HEAVY_LINES[directions], LIGHT_LINES[joints[x, y]]
            glyph = _JUNCTIONS.get(heavy + light, heavy)
            canvas.write(x, 2 * y, glyph, Role.PATH if found else Role.CURRENT)
        for node, card, _stem, lines in self.placed:
            role = Role.PATH if found and node.on_path else node.role
            colour = CURSOR if card.state == self.pointed else role
            if lines:
                card.paint(canvas, lines, colour)
            else:
                card.paint_dot(canvas, self._mark(node), colour)
        self._paint_folds(canvas, {at for at in joints if LIGHT_LINES[joints[at]] != "─"})

    def _line_to(self, child: _Placed) -> list[Place]:
        """The corners of the line from its parent."""
        parent = self.placed[child.node.parent or 0]
        below = parent.card.y + parent.card.height
        bar = (below + child.card.y - 1) // 2
        return [
            (parent.stem, below - 1),
            (parent.stem, bar),
            (child.stem, bar),
            (child.stem, child.card.y),
        ]

    def _link(self) -> list[Place]:
        """The corners of the line where two sides meet. Half a row down is just below a node."""
        last = {it.node.row: it.card.y + it.card.height - 1 for it in self.placed}
        return [(self._x(column), last[int(row)] + (row % 1 > 0)) for column, row in self.tree.link]

    def _paint_folds(self, canvas: TextCanvas, taken: set[Place]) -> None:
        """Counts go where they cover no node, no corner of a line and no other count."""
        taken.update(place for each in self.placed for place in each.card.places())

        def put(text: str, *places: Place) -> None:
            for x, y in places:
                covered = {(column, y) for column in range(x, x + len(text))}
                if 0 <= x <= canvas.width - len(text) and y < canvas.rows and not covered & taken:
                    canvas.write(x, 2 * y, text, Role.INK)
                    taken.update(covered, [(x - 1, y), (x + len(text), y)])
                    return

        for node, card, stem, _lines in self.placed:
            if node.skipped:
                text, y = f"⋮{whole(node.skipped)}", card.y - 1
                taken.discard((stem, y))
                put(text, (stem, y), (stem - len(text) + 1, y))
                put("⋮", (stem, y))  # if there was no room for the count
        for node, card, stem, _lines in self.placed:
            if node.hidden:
                text, below = f"+{whole(node.hidden)}", card.y + card.height
                beside = (card.x + card.width, card.y), (card.x - len(text), card.y)
                put(text, (stem - len(text) // 2, below), *beside, (stem + 1, below))


def _joints(lines: Iterable[list[Place]]) -> dict[Place, int]:
    """The characters between the ends of lines, each with a bit for each direction."""
    joints: dict[Place, int] = defaultdict(int)
    for corners in lines:
        for (left, top), (right, bottom) in map(sorted, pairwise(corners)):
            for x in range(left, right):
                joints[x, top] |= 1 << RIGHT
                joints[x + 1, top] |= 1 << LEFT
            for y in range(top, bottom):
                joints[left, y] |= 1 << DOWN
                joints[left, y + 1] |= 1 << UP
        for end in corners[:1] + corners[-1:]:
            del joints[end]
    return joints
