"""Keeps the explorer's runs up to date with its maze and its selection."""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from core.errors import MazescopeError
from core.model.problem import Problem
from core.request import Request
from core.search.run import search
from core.solvers import solver_file
from core.trace.trace import Trace
from tui.run import (
    QUICK_SEARCH_CELLS,
    PreparedRun,
    compared,
    finished_run,
    placeholder,
    unfinished_run,
)
from tui.state.document import newly_changed, stamp_of
from tui.state.explorer import Explorer
from tui.state.jobs import Jobs


def runs_for(
    problem: Problem,
    request: Request,
    known: Sequence[PreparedRun] = (),
    show_early: Callable[[list[PreparedRun]], object] = lambda runs: None,
) -> list[PreparedRun]:
    """A run for each solver, then each strategy. Those that are `known` are not made again.

    A long search goes to `show_early` as soon as it has some steps.
    """
    done = (run for run in known if run.verdict or run.error)
    made = {run.solver or run.options: run for run in done if run.trace.graph.problem is problem}
    runs = [made.get(each) or _replay(problem, each, request.form) for each in request.solvers]
    searches = dict(enumerate(request.searches(), len(runs)))
    runs += [
        made.get(it) or placeholder(problem, it.run_name or "maze") for it in searches.values()
    ]

    def watch(pane: int, trace: Trace) -> None:
        if runs[pane].trace is not trace and trace.graph.size > QUICK_SEARCH_CELLS:
            runs[pane] = unfinished_run(trace)
            show_early(runs.copy())

    traces = {}
    for pane, options in searches.items():
        if options not in made:
            traces[pane] = search(problem, options, partial(watch, pane))
            watch(pane, traces[pane])
    for pane, trace in traces.items():
        runs[pane] = replace(finished_run(trace), options=searches[pane])
    return compared(runs)


def _replay(problem: Problem, solver: str, form: str | None) -> PreparedRun:
    try:
        (trace,) = Request(solvers=(solver,), form=form).traces(problem)
        return replace(finished_run(trace), solver=solver)
    except MazescopeError as error:
        return replace(placeholder(problem), solver=solver, error=error)


class SearchScheduler:
    """`start` awaits its jobs. An error in the very first search goes to `give_up`."""

    def __init__(
        self,
        explorer: Explorer,
        jobs: Jobs,
        start: Callable[[Callable[[], Awaitable[None]]], object],
        give_up: Callable[[MazescopeError], object],
    ) -> None:
        self._explorer, self._jobs, self._start, self._give_up = explorer, jobs, start, give_up
        self._problem = explorer.problem if explorer.searched else None
        self._request: Request | None = explorer.effective_request
        """With `_problem`, what the latest search was started for."""
        self._last_good_request = explorer.selection.request if explorer.searched else None
        self._watched = {file: stamp_of(file) for file in map(solver_file, self._request.solvers)}
        self._changed_files: set[Path] = set()
        self._early: list[list[PreparedRun]] = []
        """What the search under way has to show. It adds to this from its thread."""

    def update(self) -> None:
        """Start a search if the maze or the request has changed since the last one."""
        explorer = self._explorer
        problem, request = explorer.problem, explorer.effective_request
        if explorer.making:
            self._jobs.cancel("searching")  # of the maze before
            self._problem, self._early = None, []
        elif explorer.runs and (problem is not self._problem or request != self._request):
            self._problem, self._request, self._early = problem, request, []
            stale = [each for each in request.solvers if solver_file(each) in self._changed_files]
            known = [run for run in explorer.runs if run.solver not in stale]
            work = partial(runs_for, problem, request, known, self._early.append)
            self._start(partial(self._show, self._jobs.run("searching", work)))

    def show_early(self) -> bool:
        """Whether the search under way had new runs to show."""
        if has_news := bool(self._early):
            self._explorer.show(self._early.pop(0))
        return has_news

    def update_layouts(self) -> None:
        """Start laying out a large graph or tree that is on screen, unless that is under way."""
        explorer = self._explorer

        async def follow(laid_out: Awaitable[None]) -> None:
            await laid_out
            explorer.follow()

        for run in explorer.runs:
            layout = explorer.figure_of(run).layout()
            if layout and layout.behind and "laying out" not in self._jobs.slots:
                job = self._jobs.run("laying out", layout.catch_up, shown=False)
                self._start(partial(follow, job))

    def notice_solvers(self) -> bool:
        """Whether a solver's file has been saved. The next `update` then runs it again."""
        if changed := newly_changed(self._watched):
            self._changed_files.update(changed)
            self._request = None
            self._explorer.playback.stay_at_end()
        return bool(changed)

    async def _show(self, searching: Awaitable[list[PreparedRun]]) -> None:
        try:
            runs = await searching
            for run in runs:
                if run.error and self._last_good_request is None:
                    raise run.error
        except MazescopeError as error:
            self._go_back(error)
            raise
        self._last_good_request, self._early = self._explorer.selection.request, []
        self._changed_files.clear()
        self._explorer.show(runs)

    def _go_back(self, error: MazescopeError) -> None:
        """To the last request that worked."""
        explorer, self._early = self._explorer, []
        if self._last_good_request is None:
            self._give_up(error)
            return
        explorer.selection.request = self._last_good_request
        self._request = explorer.effective_request
        if explorer.run.trace.graph.problem is not explorer.problem:
            explorer.show_placeholder()
        elif explorer.playback.growing:  # the search on screen was given up for this one
            self._request = None
