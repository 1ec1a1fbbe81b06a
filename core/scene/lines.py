"""A step line by line: what each line of the code did, also for a neighbour that is turned down."""

from collections.abc import Sequence
from typing import NamedTuple

from core.english import count
from core.language import number
from core.scene.priorities import limit_of
from core.scene.sentences import sentence, taking
from core.trace.method import CodeLine
from core.trace.midstep import Midstep
from core.trace.step import Entry
from core.trace.trace import Trace


class LineView(NamedTuple):
    """What to show while a line is at work."""

    line: CodeLine
    step: int
    """How far the search has come once the line has run."""
    sentence: str


def line_view(trace: Trace, step: int, place: int) -> LineView:
    """The view of one of the lines that a step ran."""
    assert trace.code
    lines = trace.code.lines_run(step)
    line = lines[place]
    if line.added is None:  # a solver's line: only its whole step is known
        return LineView(line, step, sentence(trace, step))
    shown = Midstep.of(step, line.added) if line.taken or not step else step - 1
    said = _Narrator(trace, step, lines).on(place)
    return LineView(line, shown, f"Step {step:,}, line {place + 1} of {len(lines)}: {said}")


class _Narrator:
    def __init__(self, trace: Trace, step: int, lines: Sequence[CodeLine]) -> None:
        assert trace.code
        self.trace, self.lines, self.name = trace, lines, trace.graph.name
        self.now, self.before = trace.at(step), trace.at(max(step - 1, 0))
        self.statements = [trace.code.text[line.number].strip() for line in lines]

    def on(self, place: int) -> str:
        line, statement, took = self.lines[place], self.statements[place], self.now.took
        earlier = self.lines[place - 1] if place else CodeLine(0, taken=False, added=0)
        if (line.added or 0) > (earlier.added or 0):
            return self._adding(self.now.added[(line.added or 0) - 1])
        if statement.startswith("while todo"):
            waiting = (self.now if line.taken else self.before).todo_count
            return f"the todo list holds {count(waiting, self.trace.graph.noun)}."
        if took is None:
            return "the search is being set up."
        if line.taken and not earlier.taken:
            return f"{taking(self.trace, self.now, took)}."
        if not line.taken or statement == "continue":
            return "the node that came out was visited before, so it is dropped."
        if "is_goal(" in statement:
            return self._goal_test(took.state if line.child is None else line.child)
        if statement.startswith("for child"):
            return self._next_child(place, took)
        if line.child is not None and statement.startswith(("if", "elif", "else")):
            return self._decision(line.child, took)
        if statement.startswith(("return", "raise")):
            return "the search ends."
        if statement == "break":
            return "the other neighbours must wait."
        state = took.state if line.child is None else line.child
        if statement.startswith(("reached[", "closed[", "side[")):
            return f"{self.name(state)} is marked."
        if statement.startswith("best["):
            cost = self._cost_to(state, took)
            return f"{number(cost)} is now the best cost of {self.name(state)}."
        return f"still at {self.name(state)}."

    def _adding(self, entry: Entry) -> str:
        name, old = self.name(entry.state), self.now.replaced_by(entry)
        if entry == self.now.put_back:
            return f"{name} goes back on the list."
        replaces = old and any(old.node == dropped.node for dropped in self.now.dropped)
        return f"{name} joins the list{', in place of its dearer entry' if replaces else ''}."

    def _goal_test(self, state: int) -> str:
        if not self.trace.graph.is_goal(state):
            return f"{self.name(state)} is not a goal."
        result = self.trace.result
        stops = result and result.ended_at and self.trace.is_last(self.now.number)
        return f"{self.name(state)} is a goal{'' if stops else ', but the search explores on'}."

    def _next_child(self, place: int, took: Entry) -> str:
        if (child := self.lines[place].child) is not None:
            return f"next is {self.name(child)}, at cost {number(self._cost_to(child, took))}."
        looked_at = {line.child for line in self.lines}
        left_out = [state for state in self._moves(took) if state not in looked_at]
        reasons = "".join(f" {self._refusal(state, took)}." for state in left_out[:3])
        return f"no neighbour is left.{reasons}"

    def _decision(self, child: int, took: Entry) -> str:
        name, cost, old = self.name(child), self._cost_to(child, took), self.before.of(child)
        if all(entry.state != child or entry.parent is None for entry in self.now.added):
            return f"{self._refusal(child, took)}, so it is turned down."
        if self.now.round:
            return f"{name} is within {limit_of(self.trace, self.now)}."
        if old is None:
            return f"{name} is new."
        if old.cost is not None and cost < old.cost:
            return f"{number(cost)} is cheaper than the {number(old.cost)} that {name} had."
        return f"{name} has not been taken yet."

    def _refusal(self, child: int, took: Entry) -> str:
        """Why a neighbour was not added, from what was known of it."""
        name, now, cost = self.name(child), self.now, self._cost_to(child, took)
        if now.round and any(line.child == child for line in self.lines):
            return f"{name} is beyond {limit_of(self.trace, now)}"
        if child == now.came_from(took.state):
            return f"{name} is where {self.name(took.state)} came from"
        if (old := now.of(child)) is None:
            return f"{name} was reached before"
        if old.backward != took.backward:
            return f"{name} was reached from the other end"
        place = "is already in the todo list" if old.waiting else "was visited before"
        compares = any("is_cheaper" in statement for statement in self.statements)
        if compares and old.cost is not None:
            return f"{name} {place} at cost {number(old.cost)}, and {number(cost)} is no cheaper"
        return f"{name} {place}"

    def _moves(self, took: Entry) -> dict[int, float]:
        graph = self.trace.graph
        return dict((graph.predecessors if took.backward else graph.successors)(took.state))

    def _cost_to(self, child: int, took: Entry) -> float:
        return (took.cost or 0) + self._moves(took).get(child, 0)
