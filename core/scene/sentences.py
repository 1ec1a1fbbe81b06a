"""One sentence on a step, made from what the trace says happened.

It has a clause on what was taken and one on what came of it. Further sentences may follow.
"""

from collections.abc import Iterable

from core.english import capitalised
from core.language import N_, _, clauses, counted, listed, ngettext, number, to_tell_apart, whole
from core.model.grid import OFFSETS, RIGHT
from core.model.maze import MazeGraph
from core.scene.todo import KINDS, formula, formula_name, limit_of, more, priority_terms
from core.trace.step import Entry, Step
from core.trace.trace import Steps, Trace

_MOST_NAMES = 8
_TURNS = (
    N_("went straight on to {name}"),
    N_("turned right to {name}"),
    N_("turned back to {name}"),
    N_("turned left to {name}"),
)


def sentence(trace: Steps, step: int) -> str:
    """What a step did, and why."""
    if isinstance(trace, Trace):
        said = _searching(trace, step)
    else:
        from core.scene.carving_words import carving_sentence  # a search starts sooner without

        said = carving_sentence(trace, step)
    return _("Step {step}: {sentence}").format(step=whole(step), sentence=said)


def _searching(trace: Trace, step: int) -> str:
    now = trace.at(step)
    if trace.method.todo is None:
        said = _marking(trace, now)
    elif (took := now.took) is None:
        said = _beginning(trace, now)
    else:
        outcome, *remarks = _outcome(trace, now, took)
        said = " ".join([f"{clauses(taking(trace, now, took), outcome)}.", *filter(None, remarks)])
    return f"{said} {_ending(trace)}".rstrip() if trace.is_last(step) else said


def names(trace: Steps, states: Iterable[int], either: bool = False) -> str:
    """Some states in a sentence. A long list ends with the number of the rest."""
    shown = list(map(trace.graph.name, states))
    if len(shown) > _MOST_NAMES:
        shown[_MOST_NAMES - 1 :] = [more(len(shown) - _MOST_NAMES + 1)]
    return listed(shown, either)


def taking(trace: Steps, now: Step, took: Entry) -> str:
    """A clause on which node came out of the list, and why that one."""
    name, kind = trace.graph.name(took.state), KINDS[trace.method.todo]
    if kind.ranked and priority_terms(trace, took):
        said = _("took {name}, lowest in {measure} ({formula})")
        said = said.format(name=name, measure=formula_name(trace), formula=formula(trace, took))
    elif took.backward:
        said = _("took {name} from the goal's queue").format(name=name)
    else:
        said = _(kind.took).format(name=name)
    if trace.method.limit:
        said += f" ({formula(trace, took)})"
    if dropped := now.dropped:
        replaced = {entry.state for entry in now.added}
        if duplicates := dict.fromkeys(old.state for old in dropped if old.state not in replaced):
            # Translators: {took} is a clause, such as "took A from the front"
            message = _("dropped {names} (visited before) and {took}")
            return message.format(names=names(trace, duplicates), took=said)
    return said


def _beginning(trace: Trace, now: Step) -> str:
    if any(entry.backward for entry in now.added):
        said = _("the search begins from the start {name} and from the goal.")
    elif now.round:
        # Translators: {limit} is "limit 3" or "bound 413"
        said = _("the search begins from the start {name}, with {limit}.")
    else:
        said = _("the search begins from the start {name}.")
    return said.format(name=trace.graph.name(trace.graph.start), limit=limit_of(trace, now))


def _marking(trace: Trace, now: Step) -> str:
    if (seen := now.took) is None:
        return _("the solver has marked nothing yet.")
    name, parent = trace.graph.name, now.came_from(seen.state)
    if seen.mark == " ":
        return _("took the mark off {name}.").format(name=name(seen.state))
    if parent is None:
        said = _("marked {name} with {mark}") if seen.mark else _("reached {name}")
    elif seen.mark:
        said = _("marked {name} with {mark} from {parent}")
    else:
        said = _("reached {name} from {parent}")
    source = "" if parent is None else name(parent)
    said = said.format(name=name(seen.state), mark=repr(seen.mark), parent=source)
    if seen.cost is None:
        return f"{said}."
    # Translators: {reached} is a clause, such as "reached A from B"
    return _("{reached}, at distance {cost}.").format(reached=said, cost=number(seen.cost))


def _outcome(trace: Trace, now: Step, took: Entry) -> list[str]:
    """A clause on what came of a take, and the sentences that follow it."""
    children, kind = now.children, KINDS[trace.method.todo]
    changes = _changes(trace, now, children)
    if trace.result and trace.result.ended_at and trace.is_last(now.number):
        return [clauses(changes, _arriving(trace, took, trace.result.ended_at))]
    if kind.single:
        return [_walking(trace, now, children[0]) if children else _("no new way leads on")]
    if now.put_back:
        # Translators: {added} is a clause, such as "added A"
        return [_("put it back and {added}").format(added=changes) if changes else _("put it back")]
    if changes:
        return [changes, _walls(trace, took.state), _starting_over(trace, now)]
    if now.round:
        return [_at_the_limit(trace, now, took, now.round.limit), _starting_over(trace, now)]
    if kind.lifo:
        return [_("a dead end, so back up")]
    return [_("nothing to add"), _walls(trace, took.state)]


def _changes(trace: Trace, now: Step, children: list[Entry]) -> str:
    fresh, lowered = [], []
    for new in children:
        if (old := now.replaced_by(new)) and (new.cost or 0) < (old.cost or 0):
            lowered.append((new.state, old.cost or 0, new.cost or 0))
        else:
            fresh.append(new.state)
    parts = [_("added {names}").format(names=names(trace, fresh))] if fresh else []
    for state, *costs in lowered[:_MOST_NAMES]:
        before, after = (number(cost, extra=to_tell_apart(costs)) for cost in costs)
        message = _("lowered {name} from {before} to {after}")
        parts.append(message.format(name=trace.graph.name(state), before=before, after=after))
    if (rest := len(lowered) - _MOST_NAMES) > 0:
        parts.append(counted("lowered {count} more", "lowered {count} more", rest))
    return clauses(*parts)


def _arriving(trace: Trace, took: Entry, ends: tuple[int, ...]) -> str:
    if len(ends) > 1:
        return _("the two sides meet at {names}").format(names=names(trace, ends))
    if ends[0] == took.state:
        return _("it is the goal")
    return _("{name} is the goal").format(name=names(trace, ends))


def _at_the_limit(trace: Trace, now: Step, took: Entry, limit: float) -> str:
    if trace.method.limit:
        return _("nothing to add within bound {limit}").format(limit=number(limit))
    if (depth := len(now.branch(took.node)) - 1) < limit:
        return _("nothing to add within limit {limit}").format(limit=number(limit))
    return counted(
        "it is {count} move deep, which is the limit",
        "it is {count} moves deep, which is the limit",
        depth,
    )


def _starting_over(trace: Trace, now: Step) -> str:
    if not now.next_round:
        return ""
    limit = limit_of(trace, trace.at(now.number + 1))
    # Translators: {limit} is "limit 3" or "bound 413"
    return _("The search starts over with {limit}.").format(limit=limit)


def _walking(trace: Trace, now: Step, there: Entry) -> str:
    graph, (*before, here) = trace.grid, trace.takes(max(now.number - 1, 1), now.number)
    facing = graph.direction(before[0], here) if before else RIGHT
    turn = (graph.direction(here, there.state) or 0) - (facing or 0)
    return _(_TURNS[turn % 4]).format(name=graph.name(there.state))


def _walls(trace: Trace, state: int) -> str:
    if not isinstance(trace.graph, MazeGraph):
        return ""
    maze, (x, y) = trace.maze, trace.maze.cell(state)
    around = [(x + dx, y + dy) for dx, dy in OFFSETS[:4]]
    walls = [maze.index(near) for near in around if maze.contains(near) and not maze.is_open(near)]
    if not walls:
        return ""
    message = ngettext("{names} is a wall.", "{names} are walls.", len(walls))
    return message.format(names=names(trace, walls))


def _ending(trace: Trace) -> str:
    if trace.note:
        return f"{capitalised(trace.note).rstrip('.')}."
    return _(trace.result.ending) if trace.result else ""
