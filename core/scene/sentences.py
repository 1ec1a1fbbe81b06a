"""One sentence on a step, made from what the trace says happened."""

from collections.abc import Iterable

from core.english import capitalised, count, series
from core.language import number
from core.model.grid import OFFSETS, RIGHT
from core.model.maze_graph import MazeGraph
from core.scene.carving_words import carving_sentence
from core.scene.priorities import formula, limit_name, priority_terms, taken_end
from core.trace.carving import Carving
from core.trace.method import Todo
from core.trace.step import Entry, Step
from core.trace.trace import Trace

_MOST_NAMES = 8
_TURNS = ("went straight on", "turned right", "turned back", "turned left")


def sentence(trace: Trace, step: int) -> str:
    """What a step did, and why."""
    now = trace.at(step)
    if isinstance(trace, Carving):
        said = carving_sentence(trace, step)
    elif trace.method.todo is None:
        said = _sighting(trace, now)
    elif now.took is None:
        said = _beginning(trace, now)
    else:
        said = f"{taking(trace, now, now.took)}; {_adding(trace, now, now.took)}"
    return f"Step {step:,}: {said}{_ending(trace) if trace.is_last(step) else ''}"


def limit_of(trace: Trace, now: Step) -> str:
    """The limit of a step's round, such as "limit 3" or "bound 413"; nothing without one."""
    return _limit(trace, this.limit) if (this := now.round) else ""


def names(trace: Trace, states: Iterable[int], conjunction: str = "and") -> str:
    """Some states in a sentence. A long list ends with the number of the rest."""
    listed = list(map(trace.graph.name, states))
    if len(listed) > _MOST_NAMES:
        listed[_MOST_NAMES - 1 :] = [f"{len(listed) - _MOST_NAMES + 1:,} more"]
    return series(listed, conjunction)


def taking(trace: Trace, now: Step, took: Entry) -> str:
    """Which node came out of the list, and why that one."""
    name, kind, priority = trace.graph.name(took.state), trace.method.todo, trace.method.priority
    replaced = {entry.state for entry in now.added}
    duplicates = [old.state for old in now.dropped if old.state not in replaced]
    if kind is Todo.PRIORITY_QUEUE and priority_terms(trace, took):
        measure = priority.name if priority and priority.name else "priority"
        said = f"took {name}, {taken_end(trace)} in {measure} ({formula(trace, took)})"
    elif kind is Todo.TWO_QUEUES:
        side = "goal" if took.backward else "start"
        said = f"took {name} from the {side}'s queue"
    elif kind is Todo.ONE_CELL:
        said = f"stood on {name}"
    elif kind is Todo.BAG:
        said = f"drew {name} from the bag"
    elif kind is Todo.STACK:
        said = f"took {name} from the top"
    elif kind is Todo.QUEUE:
        said = f"took {name} from the front"
    else:
        said = f"took {name}"
    if trace.method.limit:
        said += f" ({formula(trace, took)})"
    if duplicates:
        return f"dropped {names(trace, dict.fromkeys(duplicates))} (visited before) and {said}"
    return said


def _beginning(trace: Trace, now: Step) -> str:
    ends = " and from the goal" if any(entry.backward for entry in now.added) else ""
    limit = f", with {limit_of(trace, now)}" if now.round else ""
    return f"the search begins from the start {trace.graph.name(trace.graph.start)}{ends}{limit}."


def _sighting(trace: Trace, now: Step) -> str:
    if (seen := now.took) is None:
        return "the solver has marked nothing yet."
    name = trace.graph.name(seen.state)
    if seen.mark == " ":
        return f"took the mark off {name}."
    said = f"marked {name} with {seen.mark!r}" if seen.mark else f"reached {name}"
    if (parent := now.came_from(seen.state)) is not None:
        said += f" from {trace.graph.name(parent)}"
    return f"{said}." if seen.cost is None else f"{said}, at distance {number(seen.cost)}."


def _adding(trace: Trace, now: Step, took: Entry) -> str:
    children = now.children
    changes = _changes(trace, now, children)
    if trace.result and trace.result.ended_at and trace.is_last(now.number):
        return _arriving(trace, took, trace.result.ended_at, changes)
    if trace.method.todo is Todo.ONE_CELL:
        return _walking(trace, now, children[0]) if children else "no new way leads on."
    if now.put_back:
        return f"put it back and {changes}." if changes else "put it back."
    said = f"{changes}.{_walls(trace, took.state)}" if changes else _nothing(trace, now, took)
    if next_round := now.next_round:
        said += f" The search starts over with {_limit(trace, next_round.limit)}."
    return said


def _changes(trace: Trace, now: Step, children: list[Entry]) -> str:
    pairs = [(entry, now.replaced_by(entry)) for entry in children]
    lowered = [(new, old) for new, old in pairs if old and (new.cost or 0) < (old.cost or 0)]
    fresh = [new.state for new, old in pairs if (new, old) not in lowered]
    parts = [f"added {names(trace, fresh)}"] if fresh else []
    for new, old in lowered[:_MOST_NAMES]:
        before, after = _told_apart(old.cost or 0, new.cost or 0)
        parts.append(f"lowered {trace.graph.name(new.state)} from {before} to {after}")
    if len(lowered) > _MOST_NAMES:
        parts.append(f"lowered {len(lowered) - _MOST_NAMES:,} more")
    return "; ".join(parts)


def _told_apart(a: float, b: float) -> tuple[str, str]:
    """Two costs, with as many digits as it takes to see that they differ."""
    forms = [(number(a), number(b)), *((f"{a:.{n}g}", f"{b:.{n}g}") for n in range(4, 18))]
    return next(pair for pair in forms if pair[0] != pair[1])


def _arriving(trace: Trace, took: Entry, ends: tuple[int, ...], changes: str) -> str:
    if len(ends) > 1:
        arrival = f"the two sides meet at {names(trace, ends)}."
    else:
        arrival = f"{'it' if ends[0] == took.state else names(trace, ends)} is the goal."
    return f"{changes}; {arrival}" if changes else arrival


def _nothing(trace: Trace, now: Step, took: Entry) -> str:
    if now.round and not trace.method.limit and _depth(now, took) >= now.round.limit:
        return f"it is {count(_depth(now, took), 'move')} deep, which is the limit."
    if now.round:
        return f"nothing to add within {limit_of(trace, now)}."
    if trace.method.todo is Todo.STACK:
        return "a dead end, so back up."
    return f"nothing to add.{_walls(trace, took.state)}"


def _depth(now: Step, entry: Entry) -> int:
    depth = 0
    while entry.parent is not None:
        entry, depth = now.entry(entry.parent), depth + 1
    return depth


def _limit(trace: Trace, limit: float) -> str:
    return f"{limit_name(trace)} {number(limit)}"


def _walking(trace: Trace, now: Step, there: Entry) -> str:
    graph, (*before, here) = trace.grid, trace.takes(max(now.number - 1, 1), now.number)
    facing = graph.direction(before[0], here) if before else RIGHT
    turn = (graph.direction(here, there.state) or 0) - (facing or 0)
    return f"{_TURNS[turn % 4]} to {graph.name(there.state)}."


def _walls(trace: Trace, state: int) -> str:
    if not isinstance(trace.graph, MazeGraph):
        return ""
    maze, (x, y) = trace.maze, trace.maze.cell(state)
    around = [(x + dx, y + dy) for dx, dy in OFFSETS[:4]]
    walls = [maze.index(near) for near in around if maze.contains(near) and not maze.is_open(near)]
    if not walls:
        return ""
    return f" {names(trace, walls)} {'is a wall' if len(walls) == 1 else 'are walls'}."


def _ending(trace: Trace) -> str:
    if trace.note:
        return f" {capitalised(trace.note).rstrip('.')}."
    return f" {trace.result.ending}".rstrip() if trace.result else ""
