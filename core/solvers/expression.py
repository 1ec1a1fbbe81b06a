"""`--problem`: a problem in a user's file. A confined child is asked for its moves."""

import ast
import time
import weakref
from collections.abc import Iterable, Mapping
from functools import cache, lru_cache, partial
from importlib import import_module
from pathlib import Path
from reprlib import repr as brief
from typing import Any, NamedTuple, Self

from core import progress
from core.errors import MazescopeError
from core.language import N_
from core.model.problem import Source
from core.model.puzzle import Estimate, Puzzle, PuzzleGraph
from core.puzzles import own
from core.solvers.failures import Failure, FailureKind, describe
from core.solvers.jobs import Result, SolverJob, Timed
from core.solvers.loading.loader import FileCode
from core.solvers.loading.submission import read_submission
from core.solvers.process.runner import Runner
from core.solvers.tasks import SCRIPT, TASKS

SECONDS = 10
"""For one question."""
_MOST_AHEAD, _SECONDS_AHEAD = 1024, 0.05
_NO_PROBLEM = own.Problem(None, tuple, bool)
"""A job must have one."""


class State(NamedTuple):
    """One of the child's states, as far as a search and its views need it."""

    number: int
    name: str
    is_goal: bool
    estimate: float | Failure | None
    """A failure counts only if the search asks for the estimate."""


class FileProblem(Puzzle):
    kind, goals, trusts_estimates = N_("a problem of your own"), (), False

    def __init__(self, file: str, expression: str) -> None:
        try:
            ast.parse(expression := expression.strip(), mode="eval")
        except (SyntaxError, ValueError) as error:
            raise MazescopeError(f"--problem is no Python expression: {describe(error)}") from None
        if broken := read_submission(file).syntax_error():
            raise MazescopeError(str(broken), file=file)
        self.source = Source(Path(file).stem, "python", file)
        self._file, self._expression, self._runner = file, expression, Runner(file)
        weakref.finalize(self, self._runner.__exit__)
        self._moves: dict[int, list[tuple[State, float]]] = {}
        self._ahead, self._unused = 1, set[int]()
        self.start, self._unit_costs = self._ask(None)

    def _ask(self, state: int | None) -> list[Any]:
        question = partial(_expand, self._expression, state, self._ahead)
        job = SolverJob(TASKS[SCRIPT], _NO_PROBLEM, SECONDS, question=question)
        with progress.listening(lambda *_: None):  # if cancelled, the next would get this answer
            result = self._runner.run(job)
        if result.failure:
            raise self._error(result.failure.after(SECONDS), *result.skipped[:1])
        return result.values or []

    def _error(self, failure: Failure, *more: Failure) -> MazescopeError:
        place, cause = failure.place, "; ".join([failure.words, *map(str, more)])
        file = f"{self._file}, {place.within}" if place and place.within else self._file
        return MazescopeError(cause, file=file, line=place.line if place else None)

    def moves(self, state: State) -> list[tuple[State, float]]:
        """Asking is slow, so it asks for the next states too, as long as those come to be used."""
        if state.number not in self._moves:
            wasted = 2 * len(self._unused) > self._ahead
            self._ahead = max(self._ahead // 2, 1) if wasted else min(2 * self._ahead, _MOST_AHEAD)
            found = dict(self._ask(state.number))
            self._unused = set(found)
            self._moves.update(found)
        self._unused.discard(state.number)
        return self._moves[state.number]

    def is_goal(self, state: State) -> bool:
        return state.is_goal

    @property
    def unit_costs(self) -> bool:
        return bool(self._unit_costs)

    @property
    def estimates(self) -> Mapping[str, Estimate]:
        def estimate(state: State) -> float:
            if isinstance(state.estimate, Failure):
                raise self._error(state.estimate)
            return state.estimate or 0

        return {} if self.start.estimate is None else {"own": estimate}

    def name(self, state: State) -> str:
        return state.name

    def with_ends(self, start: Any = None, goals: Iterable[Any] | None = None) -> Self:
        if start is not None or goals is not None:
            raise MazescopeError("with --problem, the expression says where to start and to end")
        return self


# In the child


def _expand(expression: str, first: int | None, count: int, code: FileCode, timed: Timed) -> Result:
    """The moves of `count` states from `first` on. Without a first, it describes the start."""
    rows: list[Any] = []
    try:
        graph = _graph(code, expression)
        with timed:
            if first is None:
                return Result(values=[_state(graph, 0, code), graph.unit_costs])
            late = time.process_time() + _SECONDS_AHEAD
            for at in range(first, first + count):
                moves = [(_state(graph, to, code), cost) for to, cost in graph.successors(at)]
                rows.append((at, moves))
                if at + 1 == graph.size or time.process_time() > late:
                    break
    except MazescopeError as error:
        if not rows:  # otherwise the search may never come there
            return Result(failure=_failure(error, code))
    return Result(values=rows)


@cache
def _graph(code: FileCode, expression: str) -> PuzzleGraph:
    used = {node.id for node in ast.walk(ast.parse(expression)) if isinstance(node, ast.Name)}
    names = code.load_names(used)
    if "mazescope" in used:
        names.setdefault("mazescope", import_module("mazescope"))
    with code.limit(SECONDS):
        given = own.call("--problem", lambda _: eval(expression, names), expression)
        if (problem := given if isinstance(given, Puzzle) else own.adapted(given)) is None:
            raise MazescopeError(
                f"--problem gives {brief(given)}; it must give a mazescope.Problem, "
                "or an object with AIMA's or CS188's methods"
            )
        return PuzzleGraph(problem)


@lru_cache(maxsize=50_000)
def _state(graph: PuzzleGraph, state: int, code: FileCode) -> State:
    estimate: float | Failure | None
    try:
        estimate = next((h(graph.value(state)) for h in graph.puzzle.estimates.values()), None)
    except MazescopeError as error:
        estimate = _failure(error, code)
    return State(state, graph.name(state), graph.is_goal(state), estimate)


def _failure(error: MazescopeError, code: FileCode) -> Failure:
    return Failure(FailureKind.CRASH, error.cause, code.place(error.file or "", error.line or 1))
