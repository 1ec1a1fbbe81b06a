"""A step line by line: a sentence on what each line did, made from its event."""

from collections.abc import Sequence
from typing import NamedTuple

from core.language import N_, _, counted, number, whole
from core.scene.sentences import sentence, taking
from core.scene.todo import formula, formula_name, limit_of
from core.trace.code import CodeLine, Did, LineEvent, Reason
from core.trace.step import Entry
from core.trace.trace import Steps

_MOST_LEFT_OUT = 3
_SENTENCES = {
    Did.SET_UP: N_("the search is being set up."),
    Did.CHECKED_TAKEN: N_("{name} has not been taken before."),
    Did.DROPPED: N_("{name} came out, but was visited before, so it is dropped."),
    Did.LOOKED_AT: N_("next is {name}, at cost {cost}."),
    Did.MARKED: N_("{name} is marked."),
    Did.LOWERED: N_("{cost} is now the best cost of {name}."),
    Did.LEFT_THE_REST: N_("the other neighbours must wait."),
    Did.ENDED: N_("the search ends."),
    Did.MET_WALL: N_("that way is closed."),
    Did.FOUND_WAY: N_("that way is open."),
}
_FACING = (N_("it faces right."), N_("it faces down."), N_("it faces left."), N_("it faces up."))


class LineView(NamedTuple):
    """What to show while a line is at work."""

    line: CodeLine
    trace: Steps
    step: int
    """With `trace`, how far the search has come once the line has run."""
    sentence: str


def line_view(trace: Steps, step: int, place: int) -> LineView:
    """The view of one of the lines that a step ran."""
    assert trace.code
    lines = trace.code.lines_run(step)
    if (line := lines[place]).event is None:  # a solver's or a generator's: only its step is known
        return LineView(line, trace, step, sentence(trace, step))
    taken = any(each.event and each.event.did is Did.TOOK for each in lines[: place + 1])
    said = _("Step {step}, line {line} of {lines}: {sentence}").format(
        step=whole(step),
        line=place + 1,
        lines=len(lines),
        sentence=_Narrator(trace, step, lines, place).sentence(line.event),
    )
    if step and not taken:
        return LineView(line, trace, step - 1, said)
    return LineView(line, trace.midway(step, line.nodes), step, said)


class _Narrator:
    def __init__(self, trace: Steps, step: int, lines: Sequence[CodeLine], place: int) -> None:
        self.trace, self.name = trace, trace.graph.name
        self.now, self.before = trace.at(step), trace.at(max(step - 1, 0))
        self.line, *after = lines[place : place + 2]
        self.ends_next = any(line.event and line.event.did is Did.ENDED for line in after)

    def sentence(self, event: LineEvent) -> str:
        state, cost, took = event.state or 0, event.number, self.now.took
        match event.did:
            case Did.CHECKED_LIST:
                return counted(
                    "the todo list holds {count} entry.",
                    "the todo list holds {count} entries.",
                    int(event.number),
                )
            case Did.TOOK if took:
                return f"{taking(self.trace, self.now, took)}."
            case Did.TESTED_GOAL:
                said = self._goal_test(state)
            case Did.RANKED:
                return self._ranking(state, cost)
            case Did.ACCEPTED:
                return self._accepting(state, cost)
            case Did.TURNED_DOWN:
                # Translators: {reason} is a clause, such as "A was visited before"
                said = _("{reason}, so it is turned down.")
                return said.format(reason=self._reason(state, cost, event.reason))
            case Did.FOLLOWED_UP:
                said = self._following_up(state, event.reason)
            case Did.ADDED:
                said = self._adding(self.now.entry(self.line.nodes - 1))
            case Did.RAN_OUT:
                left_out = event.left_out[:_MOST_LEFT_OUT]
                reasons = [f"{self._reason(*each, event.reason)}." for each in left_out]
                return " ".join([_("no neighbour is left."), *reasons])
            case Did.EMPTIED if self.now.next_round:
                said = _("this round is over, and the next one may go further.")
            case Did.EMPTIED:
                said = _("nothing is left to take.")
            case Did.FACED:
                said = _(_FACING[int(event.number)])
            case Did.CHECKED_WALK if self.now.added:
                said = _("it has not gone that way from here before.")
            case Did.CHECKED_WALK:
                said = _("it has gone that way from here before.")
            case _:
                said = _(_SENTENCES[event.did])
        return said.format(name=self.name(state), cost=number(cost))

    def _goal_test(self, state: int) -> str:
        if not self.trace.graph.is_goal(state):
            return _("{name} is not a goal.")
        if self.now.took and self.now.took.backward:
            return _("{name} is a goal, where the search from that end begins.")
        if self.ends_next:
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

    def _accepting(self, state: int, cost: float) -> str:
        name, old = self.name(state), self.before.of(state)
        if limit := limit_of(self.trace, self.now):
            # Translators: {limit} is "limit 3" or "bound 413"
            return _("{name} is within {limit}.").format(name=name, limit=limit)
        if old is None:
            return _("{name} is new.").format(name=name)
        if old.cost is not None and cost < old.cost:
            said = _("{cost} is cheaper than the {before} that {name} had.")
            return said.format(cost=number(cost), before=number(old.cost), name=name)
        return _("{name} has not been taken yet.").format(name=name)

    def _reason(self, state: int, cost: float, reason: Reason | None) -> str:
        """A clause on why a neighbour is not added."""
        old, took = self.now.of(state), self.now.took
        if reason is Reason.BEYOND_LIMIT:
            said = _("{name} is beyond {limit}")
        elif reason is Reason.ON_PATH:
            said = _("{name} is already on this path")
        elif reason is Reason.NO_SHORTER:
            said = _("{name} was reached before, in no more moves")
        elif reason is Reason.NO_CHEAPER and old and old.waiting:
            said = _(
                "{name} is already in the todo list at cost {before}, and {cost} is no cheaper"
            )
        elif reason is Reason.NO_CHEAPER and old:
            said = _("{name} was visited before at cost {before}, and {cost} is no cheaper")
        elif reason is Reason.TAKEN or (old and not old.waiting):
            said = _("{name} was visited before")
        elif old and took and old.backward == took.backward:
            said = _("{name} is already in the todo list")
        else:
            said = _("{name} was reached before")
        before, limit = number(old.cost or 0) if old else "", limit_of(self.trace, self.now)
        return said.format(name=self.name(state), cost=number(cost), before=before, limit=limit)

    def _following_up(self, state: int, reason: Reason | None) -> str:
        if reason is Reason.BEYOND_LIMIT:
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
