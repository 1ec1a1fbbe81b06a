"""A search made ready to show. All that is slow on a huge maze happens here, in a worker."""

import os
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache, partial
from itertools import pairwise
from typing import TYPE_CHECKING

from core.errors import MazescopeError
from core.model.grid import opposite
from core.model.maze import MazeGraph
from core.model.problem import Problem
from core.request import Request
from core.scene.choose import scene_of, side_by_side
from core.scene.labels import widest_scores
from core.scene.lines import LineView, line_view
from core.scene.scene import Scene, View
from core.scene.verdict import Verdict, estimates_verdict, verdict_of
from core.search.options import SearchOptions
from core.search.run import search
from core.trace.carving import Carving
from core.trace.method import Method
from core.trace.trace import Outcome, SearchResult, Steps, Trace, trace_of_marks
from tui.state.lazy_layout import LazyLayout

if TYPE_CHECKING:
    from core.scene.tree import Tree

QUICK_SEARCH_CELLS = 20_000
"""A maze of up to this many cells is searched without a noticeable wait."""
_NEED_THE_END = (View.REACHABLE, View.DISTANCE, View.JUMPS)


@dataclass(frozen=True, eq=False)
class PreparedRun:
    trace: Steps
    scenes: dict[View, Scene]
    verdict: Verdict | None = None
    """None for a placeholder, and while it is being worked out."""
    links: bytes = b""
    """A byte a cell: a bit for each direction in which the path leaves or enters it."""
    options: SearchOptions | None = None
    """Of a built-in search."""
    solver: str | None = None
    error: MazescopeError | None = None
    """Why the solver does not run. The run is then a placeholder, never an older result."""
    estimates: str | None = None
    """The verdict on a graph's estimates, if the search went by them."""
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

    @cached_property
    def at_line(self) -> Callable[[int, int], tuple[LineView, "PreparedRun"]]:
        """For a step and one of its lines: that line, and the run as far as it has come."""

        def at_line(step: int, place: int) -> tuple[LineView, PreparedRun]:
            line = line_view(self.trace, step, place)
            scenes = {view: scene.showing(line.trace) for view, scene in self.scenes.items()}
            return line, replace(self, trace=line.trace, scenes=scenes)

        return lru_cache(maxsize=1)(at_line)

    @property
    def has_steps(self) -> bool:
        return bool(self.verdict) or self.under_way

    @property
    def name(self) -> str:
        return os.path.basename(self.solver or "") if self.error else self.trace.label

    @cached_property
    def tree_layout(self) -> "LazyLayout[tuple[int, int, int], Tree]":
        """The search tree for (step, columns, rows)."""
        from core.scene.tree import SearchTree  # a maze's first paint does without it

        search_tree = SearchTree(self.trace)
        return LazyLayout(lambda wanted: search_tree.at(*wanted))

    @cached_property
    def digits(self) -> dict[View, int]:
        """About how many characters a number takes in each view that writes some."""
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
        return {View.ORDER: steps, View.SCORES: cost, View.MARKS: cost}

    def label_width(self, view: View) -> int:
        """The same for a whole label: a sum, or the first and the last of several steps."""
        digits = self.digits[view]
        if view is View.ORDER and len(self.trace) > self.trace.visited:
            return 2 * digits + 5
        return 3 * digits + 2 if view is View.SCORES and self.scenes[view].has_sums else digits


def _prepare(
    trace: Trace, options: SearchOptions | None = None, solver: str | None = None
) -> PreparedRun:
    """All but the scenes, which depend on the other runs."""
    trace.at(0)  # indexes it
    return PreparedRun(
        trace,
        scenes={},
        verdict=verdict_of(trace),
        links=_links(trace),
        estimates=estimates_verdict(trace),
        options=options,
        solver=solver,
    )


def _with_scenes(runs: Sequence[PreparedRun]) -> list[PreparedRun]:
    """The runs with a scene for each view. As in pictures, their distance maps share a scale."""
    scenes = {view: side_by_side([run.trace for run in runs], view) for view in View}
    finished = []
    for pane, run in enumerate(runs):
        if not run.error:
            run = replace(run, scenes={view: scenes[view][pane] for view in View})
            _ = run.scenes[View.REACHABLE].ground, run.digits  # slow, and cached from now on
        finished.append(run)
    return finished


def making_run(carving: Carving) -> PreparedRun:
    """The making of a maze, which looks the same in every view."""
    carving.at(0)  # indexes it
    scenes = dict.fromkeys(View, scene_of(carving, View.SEARCH))
    return PreparedRun(carving, scenes, verdict_of(carving))


def placeholder(problem: Problem, label: str = "maze") -> PreparedRun:
    """A run of no steps, to show the maze while a search is under way."""
    trace = trace_of_marks(problem.graph(), Method(label), [], SearchResult(Outcome.STOPPED))
    scenes = dict.fromkeys(View, Scene(trace, View.MAZE))
    return PreparedRun(trace, scenes)


def runs_for(
    problem: Problem,
    request: Request,
    known: Sequence[PreparedRun] = (),
    show_early: Callable[[list[PreparedRun]], object] = lambda runs: None,
) -> list[PreparedRun]:
    """A run for each solver, then each strategy. Those that are `known` are not made again.

    A long search goes to `show_early` as soon as it has some steps.
    """
    known = [
        run for run in known if (run.verdict or run.error) and run.trace.graph.problem is problem
    ]
    runs, searches = [], request.searches()
    for solver in request.solvers:
        run = next((run for run in known if run.solver == solver), None)
        runs.append(run or _replay(problem, solver, request.form))
    for options in searches:
        run = next((run for run in known if run.options == options), None)
        runs.append(run or placeholder(problem, options.run_name or "maze"))

    def watch(pane: int, trace: Trace) -> None:
        if runs[pane].trace is not trace and trace.graph.size > QUICK_SEARCH_CELLS:
            trace.at(0)  # indexes it here, and not where the keys are handled
            runs[pane] = _under_way(trace)
            show_early([run if run.scenes else _under_way(run.search) for run in runs])

    panes = enumerate(searches, len(request.solvers))
    new = [(pane, options) for pane, options in panes if not runs[pane].verdict]
    traces = {}
    for pane, options in new:
        traces[pane] = search(problem, options, partial(watch, pane))
        watch(pane, traces[pane])
    for pane, options in new:
        runs[pane] = _prepare(traces[pane], options)
    return _with_scenes(runs)


def _under_way(trace: Trace) -> PreparedRun:
    scenes = {view: Scene(trace, View.SEARCH if view in _NEED_THE_END else view) for view in View}
    return PreparedRun(trace, scenes, under_way=True)


def _replay(problem: Problem, solver: str, form: str | None) -> PreparedRun:
    try:
        return _prepare(Request(solvers=(solver,), form=form).traces(problem)[0], solver=solver)
    except MazescopeError as error:
        return replace(placeholder(problem), solver=solver, error=error)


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
