"""A strategy's source, the lines of it that each step ran, and what each line did.

The lines are found by running the search again with the line tracer switched on for some steps.
So they are the lines that really ran, and a search that nobody reads pays nothing.
"""

from collections.abc import Callable, MutableSequence
from contextlib import suppress
from functools import partial
from itertools import islice
from types import FrameType
from typing import Any

from core.line_tracer import loop_start, short_text, values_of
from core.model.problem import Graph
from core.search import budget
from core.search.algorithms import repeats
from core.search.algorithms.node import GaveUp, Node
from core.search.plan import Plan
from core.search.recorder import Recorder
from core.trace.code import Code, CodeLine, Did, LineEvent, Reason, in_windows
from core.trace.line_log import Enough, LineLog, Listing, ValueLog

MOST_STEPS = 100_000
"""Later steps have no lines: running up to them again would take over half a second."""


def code_of(plan: Plan) -> Code:
    listing = Listing(plan.strategy.definition, plan.algorithm.loop)
    call = listing.text.index("") - 1
    listing.text[call] = _as_called(listing.text[call], plan)

    def numbers(steps: range) -> list[list[int]]:
        recorder = plan.recorder()
        log = LineLog(listing, recorder, recorder.states, _within_reach(steps))
        log.numbers.append(call)
        _run_again(plan, plan.searched_graph, recorder, log)
        return log.numbers_in(steps)

    def lines(steps: range) -> list[list[CodeLine]]:
        log = EventLog(listing, plan, recorder := plan.recorder(), _within_reach(steps))
        log.numbers.append(call)
        log.lines.append(CodeLine(call, event=LineEvent(Did.SET_UP)))
        _run_again(plan, log.graph, recorder, log)
        return [log.lines_of(step) for step in steps]

    name = plan.strategy.definition.__name__
    return Code(name, listing.text, in_windows(lines, 32), numbers_run=numbers)


def _within_reach(steps: range) -> range:
    return range(steps.start, min(steps.stop, MOST_STEPS + 1))


def _as_called(line: str, plan: Plan) -> str:
    """A definition's last line, with the loop and the keywords that the rules make it call."""
    loop = line.replace(plan.strategy.algorithm.loop.__name__, plan.algorithm.loop.__name__)
    keywords = [f", {key}={getattr(to, '__name__', to)}" for key, to in plan.keywords.items()]
    return f"{loop.removesuffix(')')}{''.join(keywords)})"


def _run_again(plan: Plan, graph: Graph, recorder: Recorder, log: LineLog) -> None:
    """Up to the last of the log's steps."""
    limits, due = budget.of(plan), 0

    def checkpoint() -> int:
        nonlocal due
        log.before_step()
        if recorder.steps == due:  # at the same steps as the first time, so that it ends alike
            due += limits.steps_left(recorder.recording)
        stops = log.first, log.steps.stop, due
        return min(stop for stop in stops if stop > recorder.steps) - recorder.steps

    if log.steps and not plan.why_no_path:
        with log, suppress(Enough, GaveUp):
            plan.run(recorder, graph, checkpoint)


_FOLLOWS = {
    Did.TOOK: Did.CHECKED_TAKEN,
    Did.DROPPED: Did.DROPPED,
    Did.TESTED_GOAL: Did.FACED,
    Did.MET_WALL: Did.FACED,
    Did.FOUND_WAY: Did.CHECKED_WALK,
    Did.LOOKED_AT: Did.TURNED_DOWN,
    Did.TURNED_DOWN: Did.FOLLOWED_UP,
    Did.FOLLOWED_UP: Did.FOLLOWED_UP,
    Did.ADDED: Did.LEFT_THE_REST,
    Did.CHECKED_LIST: Did.EMPTIED,
    Did.EMPTIED: Did.EMPTIED,
}
"""A line that changes nothing decides on what the line before it did."""
_REASONS: dict[repeats.Rule, Reason] = {
    repeats.unclosed: Reason.TAKEN,
    repeats.off_path: Reason.ON_PATH,
    repeats.cheaper: Reason.NO_CHEAPER,
    repeats.shallower: Reason.NO_SHORTER,
}


class EventLog(ValueLog):
    """Finds what each line did from what changed while it ran, so no name in the source matters.

    Run the plan on its `graph`, which tells it what the algorithm asks.
    """

    def __init__(self, listing: Listing, plan: Plan, recorder: Recorder, steps: range) -> None:
        super().__init__(listing, recorder, recorder.states, steps)
        self._plan, self._recorder = plan, recorder
        self._repeated = _REASONS.get(plan.rule, Reason.REACHED)
        self._tables: list[tuple[MutableSequence[Any], type]] = []
        """Each with the type of its slots."""
        self._asked: LineEvent | None = None
        self._node: Node | None = None
        self._child: Node | None = None
        self._nodes: dict[str, Node] = {}
        """Those that the variables held a line earlier."""
        self._before: tuple[int, int, int, list[list[Any]]] = 0, 0, 0, []
        self._last, self._head, self._for = LineEvent(Did.SET_UP), 0, 0
        self._moves: dict[int, float] = {}
        """To the neighbours that it has not looked at yet."""
        self.graph = self._spying_on(plan.searched_graph)

    def _spying_on(self, real: Any) -> Any:
        def is_goal(state: int) -> bool:
            self._asked = LineEvent(Did.TESTED_GOAL, state)
            return bool(real.is_goal(state))

        def can_move(state: int, direction: int) -> bool:
            can = real.can_move(state, direction)
            self._asked = LineEvent(Did.FOUND_WAY if can else Did.MET_WALL, number=direction)
            return bool(can)

        def table(value: Any) -> Any:
            self._tables.append((made := real.table(value), type(value)))
            return made

        def moves(moves_of: Callable[[int], Any], state: int) -> Any:
            self._for, self._moves = self._line, dict(found := moves_of(state))
            return found

        return real.altered(
            is_goal=is_goal,
            can_move=can_move,
            table=table,
            successors=partial(moves, real.successors),
            predecessors=partial(moves, real.predecessors),
        )

    def describe(self, frame: FrameType, line: int, ended: bool) -> CodeLine:
        if frame.f_code is not self._loop:
            (node,) = (each for each in frame.f_locals.values() if isinstance(each, Node))
            event = LineEvent(Did.RANKED, node.state, node.cost)
        else:
            event = self._last = LineEvent(Did.ENDED) if ended else self._event(frame, line)
            recorder = self._recorder
            self._before = recorder.steps, len(self._done), len(recorder), self._slots()
        return CodeLine(
            self._places[id(frame.f_code)][line],
            values_of(frame, line, self.text),
            event,
            self._child.state if self._child else None,
            len(self._done),
        )

    def _event(self, frame: FrameType, line: int) -> LineEvent:
        held = {name: each for name, each in frame.f_locals.items() if isinstance(each, Node)}
        new = next((node for name, node in held.items() if self._nodes.get(name) is not node), None)
        recorder, (steps, nodes, waiting, slots) = self._recorder, self._before
        asked, self._asked, self._nodes = self._asked, None, held
        if recorder.steps > steps or len(recorder) < waiting:
            self._node, self._child = new or self._node, None
            self._head, self._moves = loop_start(self._loop, line), {}
            assert self._node
            return _about(Did.TOOK if recorder.steps > steps else Did.DROPPED, self._node)
        if len(self._done) > nodes:
            return LineEvent(Did.ADDED, recorder.states[nodes])
        if line == self._head:
            self._child = None
            return LineEvent(Did.CHECKED_LIST, number=len(recorder))
        if line == self._for:
            return self._look_at(new)
        for state, old, now in zip(self._watched(), slots, self._slots(), strict=False):
            if changed := [b for a, b in zip(old, now, strict=False) if a != b]:
                did = Did.LOWERED if isinstance(changed[0], float) else Did.MARKED
                return LineEvent(did, state, changed[0])
        if asked:
            return asked
        did = _FOLLOWS.get(self._last.did, Did.SET_UP)
        walks = self._plan.algorithm.follows_walls and self._node
        if did is Did.LEFT_THE_REST and not (self._child or walks):
            did = Did.SET_UP  # it was a root
        if did is Did.SET_UP:
            return LineEvent(did, number=len(recorder))
        limited = self._plan.strategy.is_limited
        reason = Reason.BEYOND_LIMIT if limited else self._repeated
        return self._last._replace(did=did, reason=reason)

    def _look_at(self, child: Node | None) -> LineEvent:
        self._child = child
        if child:
            self._moves.pop(child.state, None)
            return _about(Did.LOOKED_AT, child)
        so_far = self._node.cost if self._node else 0
        left_out = tuple((state, so_far + cost) for state, cost in self._moves.items())
        return LineEvent(Did.RAN_OUT, reason=self._repeated, left_out=left_out)

    def _watched(self) -> list[int]:
        """The states that a line may write down something about."""
        nodes = [node.state for node in (self._child, self._node) if node]
        return nodes or [self.graph.start, *islice(self.graph.goals, 8)]

    def _slots(self) -> list[list[Any]]:
        return [[kind(table[state]) for table, kind in self._tables] for state in self._watched()]

    def text(self, value: Any) -> str | None:
        """A variable's value with the states' names. Of a table, the slot of the node at hand."""
        name, at_hand = self.graph.name, self._watched()[0]
        if isinstance(value, Node):
            return f"Node({name(value.state)}, cost={value.cost:.6g})"
        for table, kind in self._tables:
            if value is table:
                return f"{{{name(at_hand)}: {short_text(kind(table[at_hand]))}, …}}"
        if isinstance(value, tuple) and value and isinstance(value[0], Node):
            return f"({', '.join(name(node.state) for node in value)})"
        return None if isinstance(value, list) else super().text(value)

    def lines_of(self, step: int) -> list[CodeLine]:
        """A step's lines, with what only its later lines tell."""
        lines, later = super().lines_of(step), LineEvent(Did.ENDED)
        told = []
        for place, line in reversed([*enumerate(lines)]):
            assert line.event
            event = line.event
            if step and not place:  # the first step's loop is only known once it has taken
                event = event._replace(did=Did.CHECKED_LIST)
            elif event.did is Did.TURNED_DOWN and later.did in (Did.ADDED, Did.MARKED, Did.LOWERED):
                event = event._replace(did=Did.ACCEPTED)
            elif event.did is Did.FACED:
                turns = later.did in (Did.FOUND_WAY, Did.MET_WALL)
                event = LineEvent(Did.FACED if turns else Did.RAN_OUT, number=later.number)
            later = later if event.did is Did.RANKED else event
            told.append(line._replace(event=event))
        return told[::-1]


def _about(did: Did, node: Node) -> LineEvent:
    return LineEvent(did, node.state, node.cost)
