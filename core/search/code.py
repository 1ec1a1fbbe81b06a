"""An algorithm's source, and the lines of it that each step ran.

The lines are found by running the search again with Python's own line tracer switched on for
some steps. So they are the lines that really ran, and a search that nobody reads pays nothing.
"""

import inspect
import sys
from contextlib import suppress
from functools import lru_cache
from types import FrameType
from typing import Any, TypeVar

from core.search import budget
from core.search.node import GaveUp
from core.search.plan import Plan
from core.search.recorder import Recorder
from core.search.strategies import Algorithm
from core.trace.method import Code, CodeLine
from core.trace.recording import Recording

MOST_STEPS = 100_000
"""Later steps have no lines: running up to them again would take over half a second."""
_WINDOW = 1024


class _Enough(Exception):
    """The last step that was asked for has run."""


def code_of(plan: Plan) -> Code:
    source, first_line = inspect.getsourcelines(plan.algorithm)

    @lru_cache(maxsize=4)
    def window(first: int, length: int) -> dict[int, list[CodeLine]]:
        return _traced(plan, range(first, first + length), _LineLog).by_step

    def lines_run(step: int) -> list[CodeLine]:
        length = _WINDOW if step else 2  # the explorer's first paint waits for step 0
        return window(step - step % length, length).get(step, []) if step <= MOST_STEPS else []

    def numbers_run(steps: range) -> list[list[int]]:
        known = range(steps.start - steps.start % _WINDOW, min(steps.stop, MOST_STEPS + 1))
        by_step = _traced(plan, known, _NumberLog).by_step if known else {}
        return [by_step.get(step, []) for step in steps]

    text = [line.rstrip() for line in source]
    return Code(plan.algorithm.__name__, text, lines_run, first_line, numbers_run)


class _LineLog:
    """Sorts the lines that an algorithm runs into steps.

    A step's lines run from the loop's test, before its take, up to the next such test.
    """

    def __init__(self, algorithm: Algorithm, todo: Recorder) -> None:
        self.todo = todo
        self.text, self.first_line = inspect.getsourcelines(algorithm)
        self.by_step: dict[int, list[CodeLine]] = {}
        self.pending: list[CodeLine] = []
        """The lines since a loop's test, which belong to the next step if there is one."""
        self.step, self.nodes, self.nodes_before_step = 0, 0, 0
        self.child: int | None = None

    def on_event(self, frame: FrameType, event: str, arg: object) -> Any:
        """Python calls this before each line, and when the algorithm ends."""
        self._note_effects()
        if event == "line":
            self._note_line(frame)
        return self.on_event

    def flush(self) -> None:
        """The pending lines belong to this step after all."""
        self.by_step.setdefault(self.step, []).extend(self.pending)
        self.pending = []

    def _note_effects(self) -> None:
        """What the line before did: it may have taken a node, or added one."""
        nodes = len(self.todo.recording)
        if self.todo.steps > self.step:
            self.step, self.nodes_before_step = self.todo.steps, nodes
            before_take = [line._replace(taken=False, added=0) for line in self.pending[:-1]]
            self.by_step[self.step], self.pending = before_take + self.pending[-1:], []
        elif nodes > self.nodes:  # a new round's root, which the step before it adds
            self.flush()
        self.nodes = nodes
        if lines := self.pending or self.by_step.get(self.step):
            lines[-1] = lines[-1]._replace(added=nodes - self.nodes_before_step)

    def _note_line(self, frame: FrameType) -> None:
        """The line that is about to run, with the neighbour that it looks at."""
        number, lines = frame.f_lineno - self.first_line, self.by_step.get(self.step)
        if self._begins(number, "while todo", "for child"):
            self.child = None
        elif lines and self._begins(lines[-1].number, "for child"):
            in_loop = _indent(self.text[number]) > _indent(self.text[lines[-1].number])
            self.child = frame.f_locals["child"].state if in_loop and not self.pending else None
            lines[-1] = lines[-1]._replace(child=self.child)
        if self.pending or self._begins(number, "while todo"):
            self.pending.append(CodeLine(number, self.child))
        else:
            self.by_step.setdefault(self.step, []).append(CodeLine(number, self.child))

    def _begins(self, number: int, *openings: str) -> bool:
        return self.text[number].lstrip().startswith(openings)


class _NumberLog:
    """Like `_LineLog`, but it keeps only which lines ran, which is much quicker."""

    def __init__(self, algorithm: Algorithm, todo: Recorder) -> None:
        text, self.first_line = inspect.getsourcelines(algorithm)
        self.loop_tests = {n for n, line in enumerate(text) if "while todo" in line}
        self.todo, self.progress = todo, (0, 0)
        self.by_step: dict[int, list[int]] = {}
        self.pending: set[int] = set()

    def on_event(self, frame: FrameType, event: str, arg: object) -> Any:
        number, todo = frame.f_lineno - self.first_line, self.todo
        may_end_step = number in self.loop_tests or event == "return"
        if may_end_step and (progress := (todo.steps, len(todo.recording))) != self.progress:
            self.progress = progress
            self.flush()
        if event == "line":
            self.pending.add(number)
        return self.on_event

    def flush(self) -> None:
        step = self.todo.steps
        self.by_step[step] = sorted(self.pending.union(self.by_step.get(step, ())))
        self.pending = set()


_Log = TypeVar("_Log", _LineLog, _NumberLog)


def _traced(plan: Plan, steps: range, kind: type[_Log]) -> _Log:
    """Run the search again up to the last of the steps, and trace it from the first."""
    recording = Recording(plan.graph, duplicates=plan.has_duplicates)
    todo, limits, code = plan.recorder(recording), budget.of(plan), plan.algorithm.__code__
    log = kind(plan.algorithm, todo)

    def on_call(frame: FrameType, event: str, arg: object) -> Any:
        return log.on_event if frame.f_code is code else None

    def checkpoint() -> None:
        if todo.steps >= steps.stop - 1:
            raise _Enough
        if todo.steps == steps.start - 2:  # one step early, to see this one from its first line
            frame: FrameType | None = sys._getframe()
            while frame and frame.f_code is not code:
                frame = frame.f_back
            assert frame
            frame.f_trace = log.on_event
            sys.settrace(on_call)
        todo.next_checkpoint = next_stop()

    def next_stop() -> int:
        stops = steps.start - 2, steps.stop - 1, todo.steps + limits.steps_left(recording)
        return min(stop for stop in stops if stop > todo.steps)

    todo.checkpoint, todo.next_checkpoint = checkpoint, next_stop()
    tracer = sys.gettrace()  # a debugger's, perhaps
    sys.settrace(None if steps.start else on_call)
    try:
        with suppress(_Enough, GaveUp):
            plan.run(todo)
            log.flush()
    finally:
        sys.settrace(tracer)
    return log


def _indent(line: str) -> int:
    return len(line) - len(line.lstrip())
