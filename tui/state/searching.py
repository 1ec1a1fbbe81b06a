"""Keeps the explorer's runs up to date with its maze and its selection."""

from collections.abc import Callable
from functools import partial

from core.errors import MazescopeError
from core.model.problem import Problem
from core.request import Request
from core.solvers import solver_file
from tui.state.document import stamp_of
from tui.state.explorer import Explorer
from tui.state.jobs import Jobs
from tui.state.runs import PreparedRun, runs_for

ErrorHandler = Callable[[MazescopeError], object]


class SearchScheduler:
    """Searches in the background. An error in the very first search goes to `on_fatal_error`."""

    def __init__(
        self, explorer: Explorer, jobs: Jobs, on_error: ErrorHandler, on_fatal_error: ErrorHandler
    ) -> None:
        self._explorer, self._jobs = explorer, jobs
        self._on_error, self._on_fatal_error = on_error, on_fatal_error
        self._problem: Problem | None = None
        self._request: Request | None = None
        """With `_problem`, what the latest search was started for."""
        self._last_good_request: Request | None = None
        self._stamps = {
            solver: stamp_of(solver_file(solver)) for solver in explorer.selection.request.solvers
        }
        self._changed_solvers: set[str] = set()
        if explorer.searched:
            self._problem, self._request = explorer.problem, explorer.effective_request
            self._last_good_request = explorer.selection.request

    def update(self) -> None:
        """Start a search if the maze or the request has changed since the last one."""
        explorer = self._explorer
        problem, request = explorer.problem, explorer.effective_request
        if explorer.making:
            self._jobs.cancel("searching")  # of the maze before
            self._problem = None
        elif explorer.runs and (problem is not self._problem or request != self._request):
            self._problem, self._request = problem, request
            known = [run for run in explorer.runs if run.solver not in self._changed_solvers]
            work = partial(runs_for, problem, request, known, self._show_early)
            self._jobs.start("searching", work, self._succeeded, self._failed)

    def update_layouts(self) -> None:
        """Start laying out a large graph or tree that is on screen, unless that is under way."""
        explorer = self._explorer
        if explorer.shows_grid or "laying out" in self._jobs:
            return
        layouts = (explorer.figure_of(run).layout for run in explorer.runs)
        if behind := [layout for layout in layouts if layout and layout.behind]:
            work, done = behind[0].catch_up, lambda _: explorer.follow()
            self._jobs.start("laying out", work, done, self._on_error, shown=False)

    def notice_solvers(self) -> bool:
        """Whether a solver's file has been saved. The next `update` then runs it again."""
        before = self._stamps
        self._stamps = {each: stamp_of(solver_file(each)) or before[each] for each in before}
        if changed := [solver for solver in before if self._stamps[solver] != before[solver]]:
            self._changed_solvers.update(changed)
            self._request = None
            self._explorer.playback.stay_at_end()
        return bool(changed)

    def _show_early(self, runs: list[PreparedRun]) -> None:
        self._jobs.interim("searching", partial(self._explorer.show, runs))

    def _succeeded(self, runs: list[PreparedRun]) -> None:
        errors = [run.error for run in runs if run.error]
        if errors and self._last_good_request is None:
            self._on_fatal_error(errors[0])
            return
        self._last_good_request = self._explorer.selection.request
        self._changed_solvers.clear()
        self._explorer.show(runs)

    def _failed(self, error: MazescopeError) -> None:
        """Go back to the last request that worked."""
        if self._last_good_request is None:
            self._on_fatal_error(error)
            return
        explorer = self._explorer
        explorer.selection.request = self._last_good_request
        self._problem, self._request = explorer.problem, explorer.effective_request
        if explorer.run.trace.graph.problem is not explorer.problem:
            explorer.show_placeholder()
        elif explorer.playback.growing:  # the search on screen was given up for this one
            self._request = None
        self._on_error(error)
