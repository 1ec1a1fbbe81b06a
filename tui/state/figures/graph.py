"""A named graph in a pane."""

from collections.abc import Hashable, Sequence
from functools import lru_cache, partial
from typing import NamedTuple

from core.language import _, number
from core.model.named import NamedGraph
from core.scene.scene import LABELLED, View
from tui.state.camera import Camera, Size
from tui.state.figures.diagram import Detail, Diagram, diagram, roomy_diagram
from tui.state.figures.figure import PaneFigure, Place, card_at, card_beside, why_only_tree
from tui.state.lazy_layout import LazyLayout
from tui.state.runs import PreparedRun

_LARGE, _FULL, _NAMES, _SHORT, _DOTS = range(5)
"""The zoom levels. From `_NAMES` on, the graph is fitted to the pane."""
_MARGIN = 6, 2
"""The columns and rows around a followed card that stay in view."""
_SMALL_PANE = 42, 17
"""That of an 80x24 terminal. A still smaller one pans over the short names that fit this one."""
_QUICK_PARTS = 200
"""A graph with more nodes and edge ends than this is laid out on a thread."""


class _Wanted(NamedTuple):
    """All that a graph's diagram depends on."""

    size: Size
    levels: range
    """Those that the user has zoomed to, in the order to try. Without any, the best that fits."""
    label_width: int
    """Below a name."""
    digits: int
    """After a name, where there is no room below it."""


class PaneGraph(PaneFigure):
    """The camera's centre is a share of the diagram's width and height."""

    def __init__(
        self, camera: Camera, named: NamedGraph, runs: Sequence[PreparedRun], view: View
    ) -> None:
        super().__init__(camera)
        levels = range(0)
        if (level := camera.level) is not None:
            levels = range(level, -1, -1) if camera.closer else range(level, _DOTS + 1)
        width = label_width(named, runs, view)
        digits = max(run.digits[view] for run in runs) if view in LABELLED else 0
        self.named = named
        self.layout = layout = _layout_of(named)
        layout.request(_Wanted(camera.size, levels, width, digits), slow=_is_large(named))
        self._behind, latest = layout.behind, layout.latest
        self._level, self.diagram = latest[1] if latest else (_FULL, _first_diagram(named))

    @property
    def origin(self) -> Place:
        """Where the diagram's top left corner is in the pane."""
        left, top = map(_offset, self.camera.size, self.diagram.size, self.camera.centre)
        return left, top

    def value_at(self, place: Place) -> Hashable | None:
        left, top = self.origin
        card = card_at(self.diagram.cards, (place[0] - left, place[1] - top))
        return self.named.names[card.state] if card else None

    def beside(self, value: Hashable, direction: int) -> Hashable:
        cards = self.diagram.cards
        card = card_beside(cards, cards[self.named.states[value]], direction)
        return self.named.names[card.state]

    def zoom(self, closer: bool) -> None:
        camera = self.camera
        level = camera.level if self._behind and camera.level is not None else self._level
        self._move_by(0, 0)
        camera.level, camera.closer = max(_LARGE, min(level + (-1 if closer else 1), _DOTS)), closer

    @property
    def caption(self) -> str:
        if self._behind:
            return _("laying out")
        if not self.diagram.complete:
            return _("some costs hidden")
        return _(self.diagram.detail.value) if self._level > _FULL else ""

    @property
    def is_whole(self) -> bool:
        return _fits(self.diagram, self.camera.size)

    def follow(self, values: Sequence[Hashable], centre: bool = False) -> bool:
        cards = [self.diagram.cards[self.named.states[value]] for value in values]
        x, right = min(c.x for c in cards), max(c.x + c.width for c in cards)
        y, bottom = min(c.y for c in cards), max(c.y + c.height for c in cards)
        (left, top), (columns, rows), size = self.origin, self.camera.size, self.diagram.size
        if len(cards) > 1 and (right - x > columns or bottom - y > rows):
            return self.follow(values[:1])
        across, down = _MARGIN if len(cards) == 1 else (0, 0)
        in_view = across <= left + x and left + right <= columns - across
        in_view &= down <= top + y and top + bottom <= rows - down
        if moves := centre or not (in_view or self.is_whole):
            self.camera.centre = (x + right) / 2 / size[0], (y + bottom) / 2 / size[1]
        return moves

    def pan(self, columns: float, rows: float) -> None:
        self._move_by(columns, rows)
        self.camera.following = False

    def _move_by(self, columns: float, rows: float) -> None:
        (left, top), pane, size = self.origin, self.camera.size, self.diagram.size
        x, y = pane[0] / 2 - left + columns, pane[1] / 2 - top + rows
        self.camera.centre = x / size[0], y / size[1]


def _offset(room: int, length: int, centre: float) -> int:
    """Along one axis: centred if it fits, and else as far as the pane stays filled."""
    if length <= room:
        return (room - length) // 2
    return max(room - length, min(round(room / 2 - centre * length), 0))


@lru_cache(maxsize=8)
def _layout_of(named: NamedGraph) -> LazyLayout[_Wanted, tuple[int, Diagram]]:
    return LazyLayout(partial(_choose_level, named))


def _choose_level(named: NamedGraph, wanted: _Wanted) -> tuple[int, Diagram]:
    """The user's, or else the most detail that fits with its labels. If none does, it pans."""
    for level in wanted.levels:
        if found := _diagram_at(named, wanted, level):
            return level, found
    for level in (_FULL, _NAMES, _SHORT):
        found = _diagram_at(named, wanted, level)
        if found and _fits(found, wanted.size) and found.label_width >= wanted.digits:
            return level, found
    columns, rows = map(max, wanted.size, _SMALL_PANE)
    if found := diagram(named, (columns, rows), Detail.SHORT, wanted.digits):
        return _SHORT, found
    return _FULL, roomy_diagram(named, wanted.label_width)


def _diagram_at(named: NamedGraph, wanted: _Wanted, level: int) -> Diagram | None:
    size, width = wanted.size, wanted.label_width
    if level > _FULL:
        detail = list(Detail)[level - _FULL]
        found = diagram(named, size, detail, wanted.digits) or diagram(named, size, detail)
        return found if found and (found.complete or level > _NAMES) else None
    if not fits_in_full(named, size, width):
        return roomy_diagram(named, width, 1.5) if level == _LARGE else roomy_diagram(named, width)
    if level == _LARGE:
        size = 3 * size[0] // 2, 3 * size[1] // 2
    return diagram(named, size, Detail.FULL, width)


def _fits(found: Diagram, size: Size) -> bool:
    return found.size[0] <= size[0] and found.size[1] <= size[1]


def _is_large(named: NamedGraph) -> bool:
    return len(named.edges) + sum(map(len, named.edges.values())) > _QUICK_PARTS


def _first_diagram(named: NamedGraph) -> Diagram:
    """What a large graph shows until it has been laid out for its pane."""
    return roomy_diagram(named, label_width(named, [], View.SEARCH))


def fits_in_full(named: NamedGraph, size: Size, label_width: int) -> bool:
    """A large graph hardly ever does, and trying would stall the keys."""
    found = None if _is_large(named) else diagram(named, size, Detail.FULL, label_width)
    return found is not None and found.complete


def estimate_label(named: NamedGraph, name: Hashable) -> str:
    """What stands below a name where the view has nothing to say."""
    estimate = named.estimates.get(name)
    return "" if estimate is None else f"h={number(estimate, grouped=False)}"


def label_width(named: NamedGraph, runs: Sequence[PreparedRun], view: View) -> int:
    """The columns that the widest label below a name takes."""
    widths = [run.label_width(view) for run in runs if view in LABELLED]
    shows_estimates = view is View.SCORES or view not in LABELLED
    return max([_widest_estimate(named) if shows_estimates else 0, *widths])


@lru_cache(maxsize=8)  # every frame asks
def _widest_estimate(named: NamedGraph) -> int:
    return max((len(estimate_label(named, name)) for name in named.estimates), default=0)


def prepare(named: NamedGraph) -> None:
    """Do what is slow the first time, before the thread that handles the keys has to."""
    if named.states and not why_only_tree(named):
        _first_diagram(named)
