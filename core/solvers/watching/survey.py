"""Finding a solver's todo list without its help.

One trial lists everything that might be it: each container that grows and shrinks, and each
function that calls itself. Each of these is then watched in a trial of its own, and the one that
tells the most connected search wins.
"""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from numbers import Real
from types import CodeType, FrameType, FunctionType, NoneType
from typing import Any

from core.solvers.access import Keys, attributes, follow, parts
from core.solvers.adjacency import Adjacency
from core.solvers.loading.code import StudentCode
from core.solvers.watching.contents import CONTAINERS, Contents
from core.solvers.watching.steps import Observation
from core.solvers.watching.tracer import Tracer
from core.solvers.watching.watchers import TOP, Decode, TodoLocation, arguments, watcher_for

_MOST_READINGS = 8
"""Ways of reading a state from one entry that are tried."""
_MOST_TAKES = 40
"""Of one state. A trial has a dozen, and only has to show that the solver searches."""
_TREE_BONUS = 1000
"""Added to the score if only the start has no parent. An unsure candidate needs that."""
_PLAIN = (int, float, str, tuple, NoneType, FunctionType)
"""Values in which no todo list is looked for."""
_PRIORITY = re.compile(r"(?i)f|f_?(cost|score|value|n)|priority|total(_?cost)?")
_COST = re.compile(r"(?i)(path_?)?cost|dist(ance)?|g")
_FOR = re.compile(r"\s*for\b.*\bin\s+([\w.]+)\s*:")


@dataclass
class _Container:
    """What one variable was seen to hold."""

    value: Any = None
    contents: Contents = field(default_factory=Contents)
    readings: list[TodoLocation] = field(default_factory=list)
    """One for each way in which its entries may hold a state."""
    holders: dict[Keys, None] = field(default_factory=dict)
    """The variables that held one of its items while that was still in it."""
    grows: bool = False
    shrinks: bool = False
    slices: set[bool] = field(default_factory=set)
    """For each value that replaced it and lacked something, whether that was just one item."""


class _Survey(Tracer):
    def __init__(self, code: StudentCode, decode: Decode) -> None:
        self._code, self._decode = code, decode
        self.containers = defaultdict[tuple[CodeType, Keys], _Container](_Container)
        self._calls: dict[CodeType, list[Keys]] = {}
        self._running: list[CodeType] = []
        self._recursive: set[CodeType] = set()

    def follows(self, frame: FrameType) -> bool:
        function = frame.f_code
        if function.co_name.startswith(("<", "__")) and function.co_name != "__init__":
            return False  # a comprehension or a comparison
        if function not in self._calls:
            self._calls[function] = self._states_in(arguments(frame))
        elif function in self._running:
            self._recursive.add(function)
        self._running.append(function)
        return True

    def on_line(self, frame: FrameType) -> None:
        super().on_line(frame)
        self._compare(frame)

    def on_return(self, frame: FrameType) -> None:
        self._compare(frame)
        self._running.pop()

    def _compare(self, frame: FrameType) -> None:
        function, variables = frame.f_code, frame.f_locals
        used = {name: frame.f_globals.get(name) for name in function.co_names}
        for keys, container in _containers_in(used | variables):
            seen = self.containers[function, keys]
            same, seen.value = container is seen.value, container
            removed, added, _ = seen.contents.change(container) or ([], [], False)
            seen.grows |= same and bool(added)
            seen.shrinks |= same and bool(removed)
            if removed and not same:
                seen.slices.add(len(removed) == 1 and not added)
            seen.holders |= {(n,): None for n, v in variables.items() if id(v) in seen.contents.ids}
            for item in added[:20]:
                seen.readings = seen.readings or [
                    TodoLocation(function, keys, state, _priority_in(item, state))
                    for state in self._states_in(item)
                ]

    def _states_in(self, item: Any) -> list[Keys]:
        found = [keys for keys, part in parts(item, 3) if self._decode(part) is not None]
        return found[:_MOST_READINGS]

    def candidates(self) -> Iterator[list[TodoLocation]]:
        """In groups, the surest first. Within one, the outermost function comes first."""
        recursive = (function for function in self._calls if function in self._recursive)
        stacks = [TodoLocation(each, (), keys) for each in recursive for keys in self._calls[each]]
        # A set often mirrors a heap, which tells more.
        containers = sorted(self.containers.values(), key=lambda seen: isinstance(seen.value, set))
        lists = [(seen, todo) for seen in containers for todo in seen.readings]
        yield stacks + [todo for seen, todo in lists if seen.shrinks]
        yield [todo for seen, todo in lists if seen.slices == {True}]
        growing = (todo for seen, todo in lists if seen.grows and not seen.shrinks)
        yield [loop for todo in growing for loop in self._loops_over(todo)]

    def _loops_over(self, todo: TodoLocation) -> Iterator[TodoLocation]:
        """`for cell in todo`, or `for cell in ring` where `ring = todo` follows."""
        source = self._code.source(todo.function)[1]
        for number, line in enumerate(source):
            if loop := _FOR.match(line):
                takes_over = rf"(?m)^ *{re.escape(loop[1])}\b.*=.*\b{re.escape(todo.name)}\b"
                if loop[1] == todo.name or re.search(takes_over, "\n".join(source[number:])):
                    yield replace(todo, loop=(number, loop[1]))


def find_todo(
    code: StudentCode, adjacency: Adjacency, decode: Decode, run: Callable[[Tracer], bool]
) -> tuple[TodoLocation | None, int]:
    """The todo list, and how much it tells. `run` makes a trial, and says if it found a path."""

    def watch(todo: TodoLocation) -> Observation:
        watcher = watcher_for(code, todo, adjacency, decode)
        watcher.recorder.most_takes = _MOST_TAKES
        run(watcher)
        return watcher.finish(stopped=False)

    def scores(todo: TodoLocation, sure: bool) -> Iterator[tuple[TodoLocation, int]]:
        seen = watch(todo)
        score = _score(seen, adjacency, found)
        if score >= _TREE_BONUS or (sure and todo.container):
            yield todo, score
        # Neighbours that join before the start has left: it expands an entry that is still listed.
        if sure and todo.container and len(seen.steps[0].added) > 1:
            for keys in [TOP, *survey.containers[todo.function, todo.container].holders]:
                peeking = replace(todo, peeked=keys)
                if (score := _score(watch(peeking), adjacency, found)) >= _TREE_BONUS:
                    yield peeking, score

    found = run(survey := _Survey(code, decode))
    for number, group in enumerate(survey.candidates()):
        scored = (pair for todo in group for pair in scores(todo, sure=number == 0))
        best, score = max(scored, key=lambda pair: pair[1], default=(None, 0))
        if best and score:
            return best, score % _TREE_BONUS
    return None, 0


def _score(observation: Observation, adjacency: Adjacency, found: bool) -> int:
    """0 unless the takes spread from the start; then more for each state and each parent."""
    takes = list(dict.fromkeys(observation.takes()))
    least = adjacency.fewest_moves[adjacency.goal] - 1 if found else 1
    if len(takes) < least or takes[0] != adjacency.start:
        return 0
    reached = {adjacency.start}
    connected = 0
    for state in takes:
        connected += state in reached
        reached.update(adjacency.moves[state])
    entries = [observation.entries[n] for step in observation.steps for n in step.added]
    children = {entry.state for entry in entries if entry.parent is not None}
    orphans = {entry.state for entry in entries if entry.parent is None} - {adjacency.start}
    return connected + len(children) + (_TREE_BONUS if children and not orphans else 0)


def _containers_in(variables: dict[str, Any], outer: Keys = ()) -> Iterator[tuple[Keys, Any]]:
    """Also those up to two attributes deep, as `self.todo.queue` is."""
    for name, value in variables.items():
        if isinstance(value, _PLAIN):  # most are, and this runs at every line
            continue
        if isinstance(value, CONTAINERS):
            yield (*outer, name), value
        elif len(outer) < 2:
            inner = {each: follow(value, (each,)) for each in attributes(value)}
            yield from _containers_in(inner, (*outer, name))


def _priority_in(item: Any, state: Keys) -> Keys | None:
    """Where an entry seems to have its priority. The order of the takes confirms it later."""
    if isinstance(item, tuple | list):  # its first number, unless that is a cell's x
        is_of_state = not state or state[0] in (0, (0, 1), (1, 0))
        return (0,) if isinstance(follow(item, (0,)), Real) and not is_of_state else None
    names = attributes(item)
    return next(((name,) for p in (_PRIORITY, _COST) for name in names if p.fullmatch(name)), None)
