"""Reading a path, or at least a claim about one, out of whatever a solver leaves behind."""

import re
import reprlib
from collections import deque
from collections.abc import Callable, Collection, Iterator, Mapping
from dataclasses import dataclass
from numbers import Real
from typing import Any

from core.solvers.access import Keys, attributes, follow, parts
from core.solvers.adjacency import State
from core.solvers.answers import Answer, Claim, Reached, Unreadable, states_in
from core.solvers.forms.form import Encoding
from core.solvers.forms.problems import COMPASS

RESULT, PRINTED = "result", "printed"
Outputs = dict[str, Any]
"""What it returned, under RESULT, and each other place in which it may have left its path."""

_MOVES = {
    word: move
    for (move, compass), plain in zip(COMPASS.items(), ("right", "down", "left", "up"), strict=True)
    for word in (compass.lower(), compass[0].lower(), plain, plain[0])
}
_PARENT = ("parent", "prev", "previous", "came_from", "predecessor", "father")
_ARROW = re.compile(r"\s*(?:-+>|→)\s*")
_INFINITE = 1e6


@dataclass(frozen=True)
class AnswerFormat:
    keys: Keys = (RESULT,)
    reading: str = "states"
    """A key of `_READINGS`."""
    item: Keys = ()
    """From a member of the path, or from a node, to its state."""
    at_goal: bool = False
    """Whether the keys lead to a table, in which the goal is to be looked up."""


def read_answer(how: AnswerFormat, outputs: Outputs, encoding: Encoding) -> Answer:
    """The path, which is empty for "no path"."""
    result, value = outputs[RESULT], follow(outputs, how.keys)
    if how.at_goal:
        value = look_up(value, encoding.goal)
    if result is not False and (answer := _READINGS[how.reading](value, how, encoding)):
        return answer
    # An early `return [start]` or `return None` need not be packed as the others are.
    if how != AnswerFormat() and (path := _states(result, AnswerFormat(), encoding)):
        return path if how.reading == "states" and not how.at_goal else []
    if result is False or how.reading != "states" or _means_none(value):
        return []
    return Unreadable("path", reprlib.repr(result))


def possible_formats(
    outputs: Outputs, encoding: Encoding, knows_goal: bool
) -> Iterator[AnswerFormat]:
    """Each way in which these outputs might hold an answer, the plainest first."""
    for name, output in outputs.items():
        if name == PRINTED:
            yield AnswerFormat((name,), "visits")
            continue
        for keys, part in parts(output, 2 if name == "self" else 1):
            if any(isinstance(key, tuple) or key == -1 for key in keys):
                continue
            keys = (name, *keys)
            tables = [(True, look_up(part, encoding.goal))]
            for at_goal, value in [(False, part), *tables] if knows_goal else tables:
                first = follow(value, (0,)) if _is_sequence(value) else value
                items = [k for k, found in parts(first, 2) if encoding.decode(found) is not None]
                reading = "states" if _is_sequence(value) else "nodes"
                yield from (AnswerFormat(keys, reading, item, at_goal) for item in items[:4])
                if isinstance(value, str):
                    yield AnswerFormat(keys, at_goal=at_goal)
                if isinstance(value, Real) and name == RESULT:
                    yield from (AnswerFormat(keys, each, (), at_goal) for each in _CLAIMS)
            if keys == (RESULT,) and knows_goal:
                yield from (AnswerFormat(), AnswerFormat(reading="found"))
            if isinstance(part, Collection):
                readings = ("actions", "next", "parents") if knows_goal else ("parents", "visits")
                yield from (AnswerFormat(keys, each) for each in readings)


def _is_sequence(value: Any) -> bool:
    return isinstance(value, list | tuple | deque) or getattr(value, "ndim", 0) == 2


def _means_none(value: Any) -> bool:
    """None, False, -1, inf, an empty list, "no path", or a tuple that has such a path."""
    if isinstance(value, tuple) and value:
        return any(map(_means_none, value)) and not all(isinstance(v, Real) for v in value)
    if isinstance(value, Real):
        return not 0 < value < _INFINITE  # type: ignore[operator]
    return isinstance(value, str | None) or (isinstance(value, Collection) and not len(value))


def look_up(table: Any, label: Any) -> Any:
    if isinstance(table, Mapping):
        return table.get(label)
    if _is_sequence(table) and not isinstance(label, str):
        return follow(table, label if isinstance(label, tuple) else (label,))
    return None


def _states(value: Any, how: AnswerFormat, encoding: Encoding) -> list[State]:
    if isinstance(value, str) and _ARROW.search(value):
        value = _ARROW.split(value)
    elif isinstance(value, str) and encoding.states.keys() >= set(value):  # one letter each
        value = list(value)
    if not _is_sequence(value):
        return []
    path = [encoding.locate(follow(item, how.item)) for item in value]
    return [] if None in path else path


def _actions(value: Any, how: AnswerFormat, encoding: Encoding) -> list[State]:
    if not isinstance(value, list | tuple | deque | str):
        return []
    path = [encoding.adjacency.start]
    for action in value:
        if isinstance(action, str) and action.startswith("to "):
            near = {f"to {state}": state for state in encoding.adjacency.moves.get(path[-1], ())}
            path.append(near.get(action, action.removeprefix("to ")))
        elif isinstance(path[0], tuple) and (move := _MOVES.get(str(action).lower())):
            path.append((path[-1][0] + move[0], path[-1][1] + move[1]))
        else:
            return []
    return path if value or path[0] == encoding.adjacency.goal else []


def _nodes(node: Any, how: AnswerFormat, encoding: Encoding) -> list[State]:
    link = next((name for name in _PARENT if name in attributes(node)), None)
    nodes: list[Any] = []
    while link and node is not None and len(nodes) <= 10 * len(encoding.states):
        nodes.append(node)
        node = getattr(node, link, None)
    return _states(nodes[::-1], how, encoding)


def _chain(table: Any, first: State, last: State, encoding: Encoding) -> list[State]:
    """From one state to the next that the table gives for it, as far as that goes."""
    chain, state = {first: None}, first
    while state != last:
        state = encoding.decode(look_up(table, encoding.labels[state]))
        if state is None or state in chain:
            break
        chain[state] = None
    return list(chain) if len(chain) > 1 or first == last else []


def _parents(table: Any, how: AnswerFormat, encoding: Encoding) -> list[State]:
    return _chain(table, encoding.adjacency.goal, encoding.adjacency.start, encoding)[::-1]


def _next(table: Any, how: AnswerFormat, encoding: Encoding) -> list[State]:
    return _chain(table, encoding.adjacency.start, encoding.adjacency.goal, encoding)


def _visits(value: Any, how: AnswerFormat, encoding: Encoding) -> Reached | None:
    """A dict says more than who was visited, and is not to pass for less."""
    if isinstance(value, Mapping) or how.keys[0] not in (RESULT, PRINTED):
        return None
    if how.keys[0] == PRINTED:
        value = _printed_states(value, encoding)
    states = states_in(value, encoding.locate)
    return Reached(states, once=True) if states else None


def _printed_states(values: list[Any], encoding: Encoding) -> Iterator[Any]:
    labels = {str(label): label for label in encoding.states}
    for value in values:
        if isinstance(value, str):
            words = (word.strip(",;:") for word in _ARROW.sub(" ", value).split())
            yield from (labels[word] for word in words if word in labels)
        elif encoding.decode(value) is not None:
            yield value
        elif isinstance(value, list | set):
            yield from value


def _found(value: Any, how: AnswerFormat, encoding: Encoding) -> Claim | None:
    is_goal = not how.at_goal and encoding.decode(value) == encoding.adjacency.goal
    return Claim() if value is True or is_goal else None


def _cost(value: Any, how: AnswerFormat, encoding: Encoding) -> Claim | None:
    adjacency = encoding.adjacency
    if not isinstance(value, Real) or isinstance(value, bool):
        return None
    if _means_none(value):
        return Claim(0) if value == 0 and adjacency.start == adjacency.goal else None
    if adjacency.goal not in adjacency.fewest_moves:  # 999 may stand for infinity
        every_cost = (cost for costs in adjacency.moves.values() for cost in costs.values())
        if float(value) > sum(every_cost) + 1:
            return None
    start = adjacency.terrain(adjacency.start) if encoding.form.has_costs else 1
    return Claim(float(value) - (start if how.reading == "cost with start" else 0))


_CLAIMS: dict[str, Callable[[Any, AnswerFormat, Encoding], Any]] = {
    "cost": _cost,
    "cost with start": _cost,
    "found": _found,
}
_READINGS = _CLAIMS | {
    "states": _states,
    "actions": _actions,
    "nodes": _nodes,
    "next": _next,
    "parents": _parents,
    "visits": _visits,
}
