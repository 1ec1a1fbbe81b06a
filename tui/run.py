"""A search made ready to show. All that is slow on a huge maze happens here, on a thread."""

import os
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cache, cached_property, lru_cache
from itertools import chain, pairwise
from typing import TYPE_CHECKING, Generic, TypeVar

from core.errors import MazescopeError
from core.model.grid import opposite
from core.model.maze import MazeGraph
from core.model.problem import Problem
from core.scene.choose import scene_of, side_by_side
from core.scene.labels import widest_labels, widest_scores
from core.scene.lines import LineView, line_view
from core.scene.scene import Scene, View
from core.scene.verdict import Verdict, estimates_verdict, verdict_of
from core.search.options import SearchOptions
from core.trace.carving import Carving
from core.trace.method import Method
from core.trace.trace import Outcome, SearchResult, Steps, Trace, trace_of_marks

if TYPE_CHECKING:
    from core.scene.tree import Tree

Wanted = TypeVar("Wanted")
Result = TypeVar("Result")
QUICK_SEARCH_CELLS = 20_000
"""A maze of up to this many cells is searched without a noticeable wait."""
_NEED_THE_END = (View.REACHABLE, View.DISTANCE, View.JUMPS)


class LazyLayout(Generic[Wanted, Result]):
    """Keeps the latest result of `lay_out`. While it is `behind`, a job must call `catch_up`."""

    def __init__(self, lay_out: Callable[[Wanted], Result]) -> None:
        self._lay_out, self._on_thread = lay_out, False
        self._wanted: Wanted | None = None
        self.latest: tuple[Wanted, Result] | None = None

    def request(self, wanted: Wanted, *, slow: bool) -> None:
        """Lay out at once, unless that is slow and would hold up the keys."""
        self._wanted = wanted
        self._on_thread |= slow  # for good, as `lay_out` must not run on two threads
        if not self._on_thread:
            self.catch_up()

    @property
    def behind(self) -> bool:
        return self._wanted != (self.latest[0] if self.latest else None)

    def catch_up(self) -> None:
        if (wanted := self._wanted) is not None and self.behind:
            self.latest = wanted, self._lay_out(wanted)


@dataclass(frozen=True, eq=False)
class PreparedRun:
    trace: Steps
    scenes: dict[View, Scene]
    verdict: Verdict | None = None
    """None for a placeholder, and while it is being worked out."""
    estimates: str | None = None
    """The verdict on a graph's estimates, if the search went by them."""
    links: bytes = b""
    """A byte a cell: a bit for each direction in which the path leaves or enters it."""
    options: SearchOptions | None = None
    """Of a built-in search."""
    solver: str | None = None
    error: MazescopeError | None = None
    """Why the solver does not run. The run is then a placeholder, never an older result."""
    under_way: bool = False
    """Its steps can be shown already, but more may come, and then the verdict."""

    @property
    def scene(self) -> Scene:
        """For all that is the same in every view."""
        return self.scenes[View.SEARCH]

    @property
    def search(self) -> Trace:
        """The trace, for code that never meets a maze being made."""
        assert isinstance(self.trace, Trace)
        return self.trace

    @property
    def has_steps(self) -> bool:
        return bool(self.verdict) or self.under_way

    @property
    def name(self) -> str:
        return os.path.basename(self.solver or "") if self.error else self.trace.label

    @cached_property
    def at_line(self) -> Callable[[int, int], tuple[LineView, "PreparedRun"]]:
        """For a step and one of its lines: that line, and the run as far as it has come."""

        def at_line(step: int, place: int) -> tuple[LineView, PreparedRun]:
            line = line_view(self.trace, step, place)
            scenes = {view: scene.showing(line.trace) for view, scene in self.scenes.items()}
            return line, replace(self, trace=line.trace, scenes=scenes)

        return lru_cache(maxsize=1)(at_line)

    @cached_property
    def tree_layout(self) -> "LazyLayout[tuple[int, int, int], Tree]":
        """The search tree for (step, columns, rows)."""
        from core.scene.tree import SearchTree  # a maze's first paint does without it

        search_tree = SearchTree(self.trace)
        return LazyLayout(lambda wanted: search_tree.at(*wanted))

    @cached_property
    def digits(self) -> dict[View, int]:
        """About how many characters a number takes, in a view that writes some."""
        trace, graph = self.trace, self.trace.graph
        if isinstance(graph, MazeGraph):  # going through all cells would be too slow
            farthest = graph.maze.width + graph.maze.height if self.under_way else trace.farthest
            estimate = trace.method.heuristic(graph.start) if trace.method.heuristic else 0
            cost = len(f"{max(farthest, estimate):.0f}") + (len(".5") if graph.diagonal else 0)
        elif self.under_way:
            cost = len(str(graph.size))
        else:
            cost = max((len(score) for each in widest_scores(trace) for score in each), default=1)
        steps = len(str(graph.open_count if self.under_way else len(trace)))
        return dict.fromkeys(View, cost) | {View.ORDER: steps}

    @property
    def scores_width(self) -> int:
        """The same for all of a state's scores on one line."""
        digits = self.digits[View.SCORES]
        return 3 * digits + 2 if self.scene.has_sums else digits

    @cached_property
    def label_width(self) -> Callable[[View], int]:
        """The characters that the widest label of a named graph's nodes takes in a view."""
        return cache(lambda view: max(map(len, chain(*widest_labels([self.scenes[view]])))))


def placeholder(problem: Problem, label: str = "maze") -> PreparedRun:
    """A run of no steps, to show the maze until there is a search."""
    trace = trace_of_marks(problem.graph(), Method(label), [], SearchResult(Outcome.STOPPED))
    return PreparedRun(trace, dict.fromkeys(View, Scene(trace, View.MAZE)))


def making_run(carving: Carving) -> PreparedRun:
    """The making of a maze, which looks the same in every view."""
    carving.at(0)  # indexes it
    scenes = dict.fromkeys(View, scene_of(carving, View.SEARCH))
    return PreparedRun(carving, scenes, verdict_of(carving))


def unfinished_run(trace: Trace) -> PreparedRun:
    trace.at(0)  # indexes it
    scenes = {view: Scene(trace, View.SEARCH if view in _NEED_THE_END else view) for view in View}
    return PreparedRun(trace, scenes, under_way=True)


def finished_run(trace: Trace) -> PreparedRun:
    """Some of its views have to wait for `compared`."""
    scenes = unfinished_run(trace).scenes
    return PreparedRun(trace, scenes, verdict_of(trace), estimates_verdict(trace), _links(trace))


def compared(runs: Sequence[PreparedRun]) -> list[PreparedRun]:
    """Finished runs with a scene for each view. As in pictures, distance maps share a scale."""
    scenes = {view: side_by_side([run.trace for run in runs], view) for view in View}
    finished = []
    for pane, run in enumerate(runs):
        if not run.error:
            run = replace(run, scenes={view: scenes[view][pane] for view in View})
            _ = run.scenes[View.REACHABLE].ground, run.digits  # slow, and cached from now on
        finished.append(run)
    return finished


def _links(trace: Trace) -> bytes:
    if not isinstance(graph := trace.graph, MazeGraph):
        return b""
    links = bytearray(graph.size)
    direction_by_offset = [{graph.offsets[d]: d for d in each} for each in graph.directions]
    for here, there in pairwise(trace.route):
        direction = direction_by_offset[graph.exits[here]][there - here]
        links[here] |= 1 << direction
        links[there] |= 1 << opposite(direction)
    return bytes(links)
