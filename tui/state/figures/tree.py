"""A search tree in a pane."""

from collections.abc import Hashable
from functools import cached_property
from itertools import groupby
from typing import NamedTuple

from rich.cells import cell_len

from core.errors import printable
from core.language import _, counted, whole
from core.scene.labels import scores, sum_of
from core.scene.scene import View
from core.scene.themes import Role
from core.scene.tree import FEWEST_ROWS, Tree, TreeNode
from tui.state.camera import Camera
from tui.state.figures.figure import (
    DROPPED_MARK,
    Card,
    PaneFigure,
    Place,
    card_at,
    card_beside,
    end_mark,
    shorten,
)
from tui.state.runs import PreparedRun

_WIDE, _SCORES, _NAMES, _DOTS = range(4)
"""The zoom levels. The further out, the fewer nodes are folded."""
_QUICK_NODES = 20_000
_LEAST_NAME, _LONGEST_NAME = 8, 24  # columns
_MOST_COLUMNS, _MOST_ROWS = 24, 6
"""How far apart the nodes of a small tree stand."""


class TreeCard(NamedTuple):
    card: Card
    stem: int
    """The column of the lines to its parent and its children."""
    lines: list[str]
    """The name, and perhaps the scores; none for a dot."""


class PaneTree(PaneFigure):
    """It never pans: what does not fit is folded."""

    def __init__(self, camera: Camera, run: PreparedRun, step: int) -> None:
        super().__init__(camera)
        self.run, self.graph, self._step = run, run.trace.graph, step
        self.layout = run.tree_layout
        self._level = _SCORES if camera.level is None else camera.level
        sample = self.graph.sketch(self.graph.start) if self._level <= _SCORES else None
        lines = sample.lines if sample else ()
        has_room = FEWEST_ROWS * (len(lines) + 2) - 1 <= camera.size[1]
        self._drawing = lines if has_room else ()
        """That of the start, if states are drawn and not named."""
        self._height = max(len(self._drawing), 1) + (self._level <= _SCORES)

    @cached_property
    def tree(self) -> Tree:
        """Of an earlier step, or empty, while a large one is being laid out."""
        name, (columns, rows) = cell_len(self.graph.widest_name), self.camera.size
        if not self.run.scene.has_cells:  # a cell's name is of no use unless it is whole
            name = min(name + 2, _LONGEST_NAME if self._level == _WIDE else _LEAST_NAME)
        name = cell_len(self._drawing[0]) + 2 if self._drawing else name
        widths = {
            _WIDE: max(name + 2, self.run.label_width(View.SCORES)),
            _SCORES: max(name, self.run.digits[View.SCORES]),
            _NAMES: name,
            _DOTS: 1,
        }
        levels = (rows + 1) // (self._height + 1)
        room = columns // (widths[self._level] + 1), levels
        large = len(self.run.trace.at(self._step).round_nodes) > _QUICK_NODES
        self.run.tree_layout.request((self._step, *room), slow=large)
        latest = self.run.tree_layout.latest
        return latest[1] if latest and latest[0][1:] == room else Tree((), 0, 0, 0)

    @cached_property
    def cards(self) -> list[TreeCard]:
        """One for each of the tree's nodes. Each has the room up to halfway to its neighbours."""
        tree, (columns, rows) = self.tree, self.camera.size
        across = min(columns / max(tree.columns, 1), _MOST_COLUMNS)
        down = (rows - self._height - 1) // max(tree.rows - 1, 1)
        down = max(self._height + 1, min(down, _MOST_ROWS))
        left = (columns - across * tree.columns) / 2
        top = max(0, min(1, rows - down * (tree.rows - 1) - self._height))
        stems = [int(left + (node.column + 0.5) * across) for node in tree.nodes]
        in_rows = sorted(range(len(stems)), key=lambda at: (tree.nodes[at].row, stems[at]))
        cards: dict[int, TreeCard] = {}
        for row, group in groupby(in_rows, key=lambda at: tree.nodes[at].row):
            places, first = list(group), 0
            for at, following in zip(places, [*places[1:], None], strict=True):
                stop = columns if following is None else (stems[at] + stems[following] + 1) // 2
                lines = self._lines(at, stop - first)
                width = min(max(map(cell_len, lines)) + 2, stop - first) if lines else 1
                x = max(first, min(stems[at] - width // 2, stop - width))
                card = Card(tree.nodes[at].entry.state, x, top + row * down, width, len(lines) or 1)
                cards[at] = TreeCard(card, stems[at], lines)
                first = max(x + width + 1, stems[at] + 1)
        return [cards[at] for at in range(len(stems))]

    def mark(self, node: TreeNode) -> str:
        return DROPPED_MARK if node.role is Role.FLOOR else end_mark(self.graph, node.entry.state)

    def _lines(self, at: int, room: int) -> list[str]:
        if self._level == _DOTS or room < 1:
            return []
        entry = self.tree.nodes[at].entry
        name = printable(self.graph.name(entry.state))
        if (mark := self.mark(self.tree.nodes[at])) and cell_len(name) + 2 <= room:
            name = f"{mark} {name}"
        name = shorten(name, min(room, _LONGEST_NAME))
        if self._height == 1:
            return [name]
        values = scores(self.run.trace, entry)
        forms = [sum_of(values), f"f={values[-1]}"] if values[1:] else []
        label = next((form for form in forms + values[-1:] if len(form) <= room), "")
        if self._drawing and (sketch := self.graph.sketch(entry.state)):
            marked = f"{mark} {label}".strip()
            return [*(line[:room] for line in sketch.lines), marked[:room] if mark else label]
        return [name, label]

    def value_at(self, place: Place) -> Hashable | None:
        return self._point_at(card_at([each.card for each in self.cards], place))

    def beside(self, value: Hashable, direction: int) -> Hashable:
        """A state may have several nodes, so this goes on from the one pointed at last."""
        cards, state = [each.card for each in self.cards], self.graph.state(value)
        if not cards:
            return value
        if not (own := [card for card in cards if card.state == state]):
            return self._point_at(cards[0])
        here = min(own, key=lambda card: abs(card.middle - self.camera.pointed_at))
        return self._point_at(card_beside(cards, here, direction))

    def _point_at(self, card: Card | None) -> Hashable | None:
        if card is None:
            return None
        self.camera.pointed_at = card.middle
        return self.graph.value(card.state)

    def zoom(self, closer: bool) -> None:
        self.camera.level = max(_WIDE, min(self._level + (-1 if closer else 1), _DOTS))

    @property
    def caption(self) -> str:
        folded, layout = self.tree.folded, self.run.tree_layout
        parts = [counted("{count} folded", "{count} folded", folded)] if folded else []
        if layout.behind and layout.latest:
            parts.append(_("at step {step}").format(step=whole(layout.latest[0][0])))
        elif layout.behind:
            parts.append(_("laying out"))
        return " · ".join(parts)
