"""A step line by line: a sentence on what each line did, made from the log and not the source."""

from collections.abc import Sequence
from typing import NamedTuple

from core.language import N_, _, counted, number, whole
from core.scene.sentences import sentence, taking
from core.scene.todo import formula, formula_name, limit_of
from core.trace.code import CodeLine, Did
from core.trace.step import Entry
from core.trace.trace import Steps

_MOST_LEFT_OUT = 3
_SENTENCES = {
    Did.DROPPED: N_("{name} came out, but was visited before, so it is dropped."),
    Did.LOOKED_AT: N_("next is {name}, at cost {cost}."),
    Did.MARKED: N_("{name} is marked."),
    Did.LOWERED: N_("{cost} is now the best cost of {name}."),
    Did.ENDED: N_("the search ends."),
}
_FACING = (N_("it faces right."), N_("it faces down."), N_("it faces left."), N_("it faces up."))
_NO_LINE = CodeLine(-1)
_BY_COST = ("cheaper", "replaced", "cheaper in round")


class LineView(NamedTuple):
    """What to show while a line is at work."""

    line: CodeLine
    trace: Steps
    step: int
    """With `trace`, how far the search has come once the line has run."""
    sentence: str
    child: int | None = None
    """The neighbour that is being looked at."""


def line_view(trace: Steps, step: int, place: int) -> LineView:
    """The view of one of the lines that a step ran."""
    assert trace.code
    lines = trace.code.lines_run(step)
    if (line := lines[place]).did is None:  # a solver's or a generator's: only its step is known
        return LineView(line, trace, step, sentence(trace, step))
    narrator = _Narrator(trace, step, lines, place)
    said = _("Step {step}, line {line} of {lines}: {sentence}").format(
        step=whole(step), line=place + 1, lines=len(lines), sentence=narrator.sentence()
    )
    if step and not any(each.did is Did.TOOK for each in lines[: place + 1]):
        return LineView(line, trace, step - 1, said)
    looks = [each for each in lines[: place + 1] if each.did in (Did.LOOKED_AT, Did.RAN_OUT)]
    child = looks[-1].state if looks and looks[-1].did is Did.LOOKED_AT else None
    return LineView(line, trace.midway(step, line.nodes), step, said, child)


class _Narrator:
    def __init__(self, trace: Steps, step: int, lines: Sequence[CodeLine], place: int) -> None:
        self.trace, self.name = trace, trace.graph.name
        self.now, self.before = trace.at(step), trace.at(max(step - 1, 0))
        self.line = lines[place]
        self.head = lines[0].number if step else None
        """A step begins by asking whether anything is left to take."""
        self.earlier = [line for line in lines[:place] if line.did is not Did.RANKED]
        later = (line for line in lines[place + 1 :] if line.did is not Did.RANKED)
        self.next = next(later, _NO_LINE)

    def sentence(self) -> str:
        line, took = self.line, self.now.took
        match line.did:
            case Did.NOTHING if line.number == self.head:
                return counted(
                    "the todo list holds {count} entry.",
                    "the todo list holds {count} entries.",
                    int(line.amount),
                )
            case Did.NOTHING:
                return self._deciding()
            case Did.TOOK if took:
                return f"{taking(self.trace, self.now, took)}."
            case Did.RANKED:
                return self._ranking(line.state, line.amount)
            case Did.RAN_OUT:
                return " ".join([_("no neighbour is left."), *self._left_out()])
            case Did.TRIED_WAY:
                return _("that way is open.") if self._is_open(line) else _("that way is closed.")
            case Did.TESTED_GOAL:
                said = self._goal_test(line.state)
            case Did.ADDED:
                said = self._adding(self.now.entry(line.nodes - 1))
            case did:
                said = _(_SENTENCES[did or Did.ENDED])
        return said.format(name=self.name(line.state), cost=number(line.amount))

    def _deciding(self) -> str:
        """A line that changes nothing decides on what an earlier one did."""
        now, said = self.now, _("the search is being set up.")
        back = reversed(self.earlier)
        causes = (line for line in back if line.did is not Did.NOTHING or line.number == self.head)
        cause = next(causes, _NO_LINE)
        match cause.did:
            case Did.LOOKED_AT if cause is self.earlier[-1]:
                return self._judging(cause.state, cause.amount)
            case Did.LOOKED_AT:
                said = self._following_up(cause.state)
            case Did.TOOK:
                said = _("{name} has not been taken before.")
            case Did.DROPPED:
                said = _(_SENTENCES[Did.DROPPED])
            case Did.ADDED if now.number and not now.next_round:
                said = _("the other neighbours must wait.")
            case Did.NOTHING if now.next_round:  # the list was found empty
                said = _("this round is over, and the next one may go further.")
            case Did.NOTHING:
                said = _("nothing is left to take.")
            case Did.TRIED_WAY if self._is_open(cause) and now.added:
                said = _("it has not gone that way from here before.")
            case Did.TRIED_WAY if self._is_open(cause):
                said = _("it has gone that way from here before.")
            case Did.TRIED_WAY | Did.TESTED_GOAL if self.next.did is Did.TRIED_WAY:
                said = _(_FACING[int(self.next.amount)])
            case Did.TRIED_WAY:
                said = _("no neighbour is left.")
        return said.format(name=self.name(cause.state))

    def _is_open(self, tried: CodeLine) -> bool:
        return self.trace.grid.can_move(tried.state, int(tried.amount))

    def _left_out(self) -> list[str]:
        """A sentence on each neighbour that the rule on repeats never let the loop look at."""
        takes = [line.did for line in self.earlier if line.did in (Did.TOOK, Did.DROPPED)]
        if not (took := self.now.took) or took.backward or takes[-1] is Did.DROPPED:
            return []
        seen = {line.state for line in self.earlier if line.did is Did.LOOKED_AT}
        moves = [move for move in self.trace.graph.successors(took.state) if move[0] not in seen]
        so_far = took.cost or 0
        return [f"{self._reason(state, so_far + cost)}." for state, cost in moves[:_MOST_LEFT_OUT]]

    def _goal_test(self, state: int) -> str:
        if not self.trace.graph.is_goal(state):
            return _("{name} is not a goal.")
        if self.now.took and self.now.took.backward:
            return _("{name} is a goal, where the search from that end begins.")
        if self.next.did is Did.ENDED:
            return _("{name} is a goal.")
        return _("{name} is a goal, but the search explores on.")

    def _ranking(self, state: int, cost: float) -> str:
        method, name = self.trace.method, self.name(state)
        if not (method.priority or method.limit):
            return _("the moves to {name} are counted.").format(name=name)
        estimate = method.heuristic(state) if method.heuristic else None
        entry = Entry(0, state, None, cost, estimate, backward=False, waiting=True, new=True)
        return _("{name} has {measure} {formula}.").format(
            name=name, measure=formula_name(self.trace), formula=formula(self.trace, entry)
        )

    def _judging(self, state: int, cost: float) -> str:
        """Why a neighbour is let in, or why not."""
        name, old, limit = self.name(state), self.before.of(state), limit_of(self.trace, self.now)
        if self.next.did not in (Did.ADDED, Did.MARKED, Did.LOWERED):
            beyond = _("{name} is beyond {limit}").format(name=name, limit=limit)
            # Translators: {reason} is a clause, such as "A was visited before"
            said = _("{reason}, so it is turned down.")
            return said.format(reason=beyond if limit else self._reason(state, cost))
        if limit:
            # Translators: {limit} is "limit 3" or "bound 413"
            return _("{name} is within {limit}.").format(name=name, limit=limit)
        if old is None:
            return _("{name} is new.").format(name=name)
        if old.cost is not None and cost < old.cost:
            said = _("{cost} is cheaper than the {before} that {name} had.")
            return said.format(cost=number(cost), before=number(old.cost), name=name)
        return _("{name} has not been taken yet.").format(name=name)

    def _reason(self, state: int, cost: float) -> str:
        """A clause on why the rule on repeats leaves a neighbour out."""
        old, took, rule = self.now.of(state), self.now.took, self.trace.method.repeats
        if rule == "path":
            said = _("{name} is already on this path")
        elif rule == "shorter in round":
            said = _("{name} was reached before, in no more moves")
        elif rule in _BY_COST and old and old.waiting:
            said = _(
                "{name} is already in the todo list at cost {before}, and {cost} is no cheaper"
            )
        elif rule in _BY_COST and old:
            said = _("{name} was visited before at cost {before}, and {cost} is no cheaper")
        elif rule == "closed" or (old and not old.waiting):
            said = _("{name} was visited before")
        elif old and took and old.backward == took.backward:
            said = _("{name} is already in the todo list")
        else:
            said = _("{name} was reached before")
        before = number(old.cost or 0) if old else ""
        return said.format(name=self.name(state), cost=number(cost), before=before)

    def _following_up(self, state: int) -> str:
        """On a neighbour that was turned down."""
        if self.now.round:
            return _("it notes that the limit has cut off {name}.")
        old, took = self.now.of(state), self.now.took
        if old and took and old.backward != took.backward:
            return _("{name} was reached from the other end, so the two sides meet.")
        return _("{name} was reached from this same end.")

    def _adding(self, entry: Entry) -> str:
        if entry == self.now.put_back:
            return _("{name} goes back on the list.")
        old = self.now.replaced_by(entry)
        if old and any(old.node == dropped.node for dropped in self.now.dropped):
            return _("{name} joins the list, in place of its dearer entry.")
        return _("{name} joins the list.")
