"""Reading a path, or at least a claim about one, out of whatever a solver leaves behind."""

import re
import reprlib
from collections import deque
from collections.abc import Callable, Collection, Iterator, Mapping
from dataclasses import dataclass
from numbers import Real
from typing import Any

from core.solvers.access import Key, Keys, attributes, follow, parts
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
    """A method of `_Reader`."""
    item: Keys = ()
    """From a member of the path, or from a node, to its state."""
    at_goal: bool = False
    """Whether the keys lead to a table, in which the goal is to be looked up."""


def read_answer(how: AnswerFormat, outputs: Outputs, encoding: Encoding) -> Answer:
    """The path, which is empty for "no path"."""
    result, value = outputs[RESULT], follow(outputs, how.keys)
    if how.at_goal:
        value = _look_up(value, encoding.goal)
    read: Callable[[Any], Answer | None] = getattr(_Reader(how, encoding), how.reading)
    if result is not False and (answer := read(value)):
        return answer
    # An early `return [start]` or `return None` need not be packed as the others are.
    path = _Reader(AnswerFormat(), encoding).states(result)
    if path and how.reading == "states" and not how.at_goal:
        return path
    if result is not False and encoding.start == encoding.goal:  # an empty list says "no moves"
        is_empty = any(map(_is_empty, (value, result)))
        if is_empty or path == [encoding.adjacency.start]:
            return [encoding.adjacency.start]
    if result is False or how.reading != "states" or _means_none(value):
        return []
    return Unreadable("path", reprlib.repr(result))


def number_at(key: Key, outputs: Outputs, encoding: Encoding) -> float | None:
    """That part of the result, or its entry for the goal if it is a table."""
    part = follow(outputs, (RESULT, key))
    value = part if isinstance(part, Real) else _look_up(part, encoding.goal)
    return float(value) if isinstance(value, Real) and not isinstance(value, bool) else None


def possible_formats(
    outputs: Outputs, encoding: Encoding, knows_goal: bool
) -> Iterator[AnswerFormat]:
    """Each way in which these outputs might hold an answer, the plainest first."""
    for name, output in outputs.items():
        if name == PRINTED:
            yield AnswerFormat((name,), "printed")
            continue
        for inner, part in parts(output, 2 if name == "self" else 1, plain=True):
            keys, tables = (name, *inner), [(True, _look_up(part, encoding.goal))]
            for at_goal, value in [(False, part), *tables] if knows_goal else tables:
                first = follow(value, (0,)) if _is_sequence(value) else value
                items = [k for k, found in parts(first, 2) if encoding.decode(found) is not None]
                reading = "states" if _is_sequence(value) else "nodes"
                yield from (AnswerFormat(keys, reading, item, at_goal) for item in items[:4])
                if isinstance(value, str):
                    yield AnswerFormat(keys, at_goal=at_goal)
                if isinstance(value, Real) and name == RESULT:
                    claims = "cost", "cost_with_start", "found"
                    yield from (AnswerFormat(keys, each, (), at_goal) for each in claims)
            if keys == (RESULT,) and knows_goal:
                yield from (AnswerFormat(), AnswerFormat(reading="found"))
            if isinstance(part, Collection):
                readings = ("actions", "next", "parents") if knows_goal else ("parents", "visits")
                yield from (AnswerFormat(keys, each) for each in readings)


class _Reader:
    """The ways to read a value. Each gives nothing for a value of another kind."""

    def __init__(self, how: AnswerFormat, encoding: Encoding) -> None:
        self.how, self.encoding, self.adjacency = how, encoding, encoding.adjacency

    def states(self, value: Any) -> list[State]:
        if isinstance(value, str) and _ARROW.search(value):
            value = _ARROW.split(value)
        elif isinstance(value, str) and self.encoding.states.keys() >= set(value):  # a letter each
            value = list(value)
        if not _is_sequence(value):
            return []
        path = [self.encoding.locate(follow(item, self.how.item)) for item in value]
        return [] if None in path else path

    def actions(self, value: Any) -> list[State]:
        if not isinstance(value, list | tuple | deque | str):
            return []
        path = [self.adjacency.start]
        for action in [] if value == ["Stop"] else value:  # as CS188 calls no move
            if isinstance(action, str) and action.startswith("to "):
                near = {f"to {state}": state for state in self.adjacency.moves.get(path[-1], ())}
                path.append(near.get(action, action.removeprefix("to ")))
            elif isinstance(path[0], tuple) and (move := _MOVES.get(str(action).lower())):
                path.append((path[-1][0] + move[0], path[-1][1] + move[1]))
            else:
                return []
        return path if path[1:] or path[0] == self.adjacency.goal else []

    def nodes(self, node: Any) -> list[State]:
        link = next((name for name in _PARENT if name in attributes(node)), None)
        nodes: list[Any] = []
        while link and node is not None and len(nodes) <= 10 * len(self.encoding.states):
            nodes.append(node)
            node = getattr(node, link, None)
        return self.states(nodes[::-1])

    def parents(self, table: Any) -> list[State]:
        return self._chain(table, self.adjacency.goal, self.adjacency.start)[::-1]

    def next(self, table: Any) -> list[State]:
        return self._chain(table, self.adjacency.start, self.adjacency.goal)

    def _chain(self, table: Any, first: State, last: State) -> list[State]:
        """From one state to the next that the table gives for it, as far as that goes."""
        chain, state = {first: None}, first
        while state != last:
            state = self.encoding.decode(_look_up(table, self.encoding.labels[state]))
            if state is None or state in chain:
                break
            chain[state] = None
        is_table = isinstance(table, Mapping) or _is_sequence(table)
        return list(chain) if len(chain) > 1 or (first == last and is_table) else []

    def visits(self, value: Any) -> Reached | None:
        """A dict says more than who was visited, and is not to pass for less."""
        if isinstance(value, Mapping) or self.how.keys[0] not in (RESULT, PRINTED):
            return None
        states = states_in(value, self.encoding.locate)
        return Reached(states, once=True) if states else None

    def printed(self, values: list[Any]) -> Reached | None:
        labels, found = {str(label): label for label in self.encoding.states}, []
        for value in values:
            if isinstance(value, str):
                words = (word.strip(",;:") for word in _ARROW.sub(" ", value).split())
                found += [labels[word] for word in words if word in labels]
            elif self.encoding.decode(value) is not None:
                found.append(value)
            elif isinstance(value, list | set):
                found += value
        return self.visits(found)

    def found(self, value: Any) -> Claim | None:
        is_goal = not self.how.at_goal and self.encoding.decode(value) == self.adjacency.goal
        return Claim() if value is True or is_goal else None

    def cost(self, value: Any, for_the_start: int = 0) -> Claim | None:
        adjacency = self.adjacency
        if not isinstance(value, Real) or isinstance(value, bool):
            return None
        if _means_none(value):
            return Claim(0) if value == 0 and adjacency.start == adjacency.goal else None
        if adjacency.goal not in adjacency.fewest_moves:  # 999 may stand for infinity
            every_cost = (cost for costs in adjacency.moves.values() for cost in costs.values())
            if float(value) > sum(every_cost) + 1:
                return None
        return Claim(float(value) - for_the_start)

    def cost_with_start(self, value: Any) -> Claim | None:
        has_costs = self.encoding.form.has_costs
        return self.cost(value, self.adjacency.terrain(self.adjacency.start) if has_costs else 1)


def _is_sequence(value: Any) -> bool:
    return isinstance(value, list | tuple | deque) or getattr(value, "ndim", 0) == 2


def _means_none(value: Any) -> bool:
    """None, False, -1, inf, an empty list, "no path", or a tuple that has such a path."""
    if isinstance(value, tuple) and value:
        return any(map(_means_none, value)) and not all(isinstance(v, Real) for v in value)
    if isinstance(value, Real):
        return not 0 < value < _INFINITE  # type: ignore[operator]
    return isinstance(value, str | None) or _is_empty(value)


def _is_empty(value: Any) -> bool:
    return isinstance(value, Collection) and not len(value)


def _look_up(table: Any, label: Any) -> Any:
    if isinstance(table, Mapping):
        return table.get(label)
    if _is_sequence(table) and not isinstance(label, str):
        return follow(table, label if isinstance(label, tuple) else (label,))
    return None
