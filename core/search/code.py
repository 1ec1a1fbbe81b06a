"""A strategy's source, the lines of it that each step ran, and what each line did.

The lines are found by running the search again with the line tracer switched on for some steps.
So they are the lines that really ran, and a search that nobody reads pays nothing.
"""

from collections.abc import MutableSequence, Sequence
from contextlib import suppress
from dataclasses import dataclass
from types import FrameType
from typing import Any, cast

from core.line_tracer import short_text
from core.model.maze import MazeGraph
from core.model.problem import Graph, Move
from core.search import budget
from core.search.algorithms.node import GaveUp, Node
from core.search.plan import Plan
from core.search.recorder import Recorder
from core.trace.code import Code, CodeLine, Did, in_windows
from core.trace.line_log import LineLog, Listing, ValueLog

Event = tuple[Did, int, float]
"""The last three fields of a `CodeLine`."""
MOST_STEPS = 100_000
"""Later steps have no lines: running up to them again would take over half a second."""


def code_of(plan: Plan) -> Code:
    listing = Listing(plan.strategy.definition, plan.algorithm.loop)
    call = listing.text.index("") - 1
    listing.text[call] = _as_called(listing.text[call], plan)

    def numbers(steps: range) -> list[list[int]]:
        recorder = plan.recorder()
        log = LineLog(listing, recorder, recorder.states, steps)
        log.numbers.append(call)
        _run_again(plan, plan.searched_graph, recorder, log)
        return log.numbers_in(steps)

    def lines(steps: range) -> list[list[CodeLine]]:
        log = EventLog(listing, plan, recorder := plan.recorder(), steps)
        log.numbers.append(call)
        log.lines.append(CodeLine(call, did=Did.NOTHING))
        _run_again(plan, log.graph, recorder, log)
        return log.lines_in(steps)

    name = plan.strategy.definition.__name__
    return Code(name, listing.text, in_windows(lines, 32), numbers_run=numbers)


def _as_called(line: str, plan: Plan) -> str:
    """A definition's last line, with the loop and the keywords that the rules make it call."""
    loop = line.replace(plan.strategy.algorithm.loop.__name__, plan.algorithm.loop.__name__)
    keywords = [f", {key}={getattr(to, '__name__', to)}" for key, to in plan.keywords.items()]
    return f"{loop.removesuffix(')')}{''.join(keywords)})"


def _run_again(plan: Plan, graph: Graph, recorder: Recorder, log: LineLog) -> None:
    """Up to the last of the log's steps."""
    limits, due = budget.of(plan), 0
    log.steps = range(log.steps.start, min(log.steps.stop, MOST_STEPS + 1))

    def checkpoint() -> int:
        nonlocal due
        log.before_step()
        if recorder.steps == due:  # at the same steps as the first time, so that it ends alike
            due += limits.steps_left(recorder.recording)
        stops = log.first, log.steps.stop, due
        return min(stop for stop in stops if stop > recorder.steps) - recorder.steps

    if log.steps and not plan.why_no_path:
        with suppress(GaveUp):
            log.follow(lambda: plan.run(recorder, graph, checkpoint))


class EventLog(ValueLog):
    """Finds what each line did without reading it, so no name in the source matters.

    The recorder shows what happened to the list. The rest is told by `graph` and its tables, on
    which the plan must run.
    """

    def __init__(self, listing: Listing, plan: Plan, recorder: Recorder, steps: range) -> None:
        super().__init__(listing, recorder, recorder.states, steps)
        self._recorder, self._real = recorder, plan.searched_graph
        self.graph = self._real.altered(
            is_goal=self._is_goal,
            can_move=self._can_move,
            table=self._table,
            successors=lambda state: self._expand(self._real.successors(state)),
            predecessors=lambda state: self._expand(self._real.predecessors(state)),
        )
        self.told: Event | None = None
        """What the line at work has asked of the graph, or else written in a table."""
        self._for = 0
        """The line that goes over the children."""
        self._state = self._real.start
        """The one that the last lines were about."""
        self._counts, self._held = (0, 0, 0), list[Node]()
        """A line earlier: the numbers of steps, nodes and drops; the nodes in its variables."""

    def _is_goal(self, state: int) -> bool:
        self.told = Did.TESTED_GOAL, state, 0
        return self._real.is_goal(state)

    def _can_move(self, state: int, direction: int) -> bool:
        self.told = Did.TRIED_WAY, state, direction
        return cast(MazeGraph, self._real).can_move(state, direction)

    def _table(self, value: Any) -> "_Table":
        self.told = Did.NOTHING, self._state, 0  # to fill a new table is part of making it
        return _Table(self, self._real.table(value), type(value))

    def _expand(self, moves: Sequence[Move]) -> Sequence[Move]:
        self._for = self._line
        return moves

    def describe(self, frame: FrameType, line: int, ended: bool) -> CodeLine:
        held = [each for each in frame.f_locals.values() if isinstance(each, Node)]
        if frame.f_code is not self._loop:
            did, state, amount = Did.RANKED, held[0].state, held[0].cost
        else:
            did, state, amount = (Did.ENDED, self._state, 0) if ended else self._event(line, held)
            self._state, self._held, self.told = state, held, None
        number, values, *_rest = super().describe(frame, line, ended)
        return CodeLine(number, values, len(self._done), did, state, amount)

    def _event(self, line: int, held: list[Node]) -> Event:
        recorder, recording = self._recorder, self._recorder.recording
        steps, nodes, drops = self._counts
        self._counts = recorder.steps, len(recording), len(recording.dropped)
        if recorder.steps > steps:
            return Did.TOOK, recording.states[recording.taken[-1]], 0
        if len(recording) > nodes:
            return Did.ADDED, recording.states[-1], 0
        if len(recording.dropped) > drops:
            return Did.DROPPED, recording.states[recording.dropped[-1]], 0
        if line != self._for:
            return self.told or (Did.NOTHING, self._state, len(recorder))
        if child := next((node for node in held if node not in self._held), None):
            return Did.LOOKED_AT, child.state, child.cost
        return Did.RAN_OUT, self._state, 0

    def text(self, value: Any) -> str | None:
        """A variable's value with the states' names. Of a table, the slot of the state at hand."""
        name = self.graph.name
        if isinstance(value, Node):
            return f"Node({name(value.state)}, cost={value.cost:.6g})"
        if isinstance(value, _Table):
            return f"{{{name(self._state)}: {short_text(value.kind(value[self._state]))}, …}}"
        if isinstance(value, tuple) and value and isinstance(value[0], Node):
            return f"({', '.join(name(node.state) for node in value)})"
        return None if isinstance(value, list) else super().text(value)


@dataclass(slots=True)
class _Table:
    """Tells its log what is written in it."""

    log: EventLog
    slots: MutableSequence[Any]
    kind: type

    def __getitem__(self, state: int) -> Any:
        return self.slots[state]

    def __setitem__(self, state: int, value: Any) -> None:
        self.slots[state] = value
        if not self.log.told:
            self.log.told = Did.LOWERED if self.kind is float else Did.MARKED, state, value
