"""Which of a solver's parameters and globals get the maze, the start and the goal."""

import inspect
import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass
from itertools import permutations, product
from typing import Any

from core.solvers.forms.clues import is_maze
from core.solvers.forms.form import Encoding, Estimates, Form
from core.solvers.forms.grids import NumberGrid

Role = str
"""A key of `VALUES`."""

_START = "start|source|src|begin|origin|root|init|entr(y|ance)"
_GOAL = "goal|end|target|dest|dst|finish|exit|stop"
_AXIS = "(x|y|r|c|i|j|row|col|column)"
_MAZE = r".*(maze|grid|graph|matrix|board|labyrinth|terrain|problem).*|adj.*|mat|map|world|tree"
_ROWS = r"(maze|grid|n|num)?(rows|height|size)"
_COLUMNS = r"(maze|grid|n|num)?(cols|columns|width)"
_ESTIMATES = r"h|.*(heur|estim).*|h(table|dist|func|values?)"
# Names are compared in lower case, without underscores. The first match counts.
_PARAMETERS = {
    "file": r"(maze)?file(name|path)?",
    "rows": rf"{_ROWS}|n|vertices",
    "columns": _COLUMNS,
    "start coordinate": rf"(s|({_START})|cur(r|rent)?)?{_AXIS}|{_AXIS}[01]",
    "goal coordinate": rf"([egtd]|{_GOAL}){_AXIS}|{_AXIS}(2|end|goal)",
    "start": rf"({_START}).*|(cur(r|rent)?)?(node|pos(ition)?|vertex|cell)|cur(r|rent)?|s",
    "goal": rf"({_GOAL}).*",
    "estimates": _ESTIMATES,
    "maze": _MAZE,
    "visited": r".*(visited|seen|explored|closed).*|vis",
    "path": r".*path|route|sol(ution)?|queue|stack",
    "parents": r"parents?|camefrom|prev(ious)?",
    "zero": r"depth|steps?|level|dist(ance)?|count",
}
_GLOBALS = {
    "rows": rf"{_ROWS}|height.|row|[nhrv]",
    "columns": rf"{_COLUMNS}|width.|col|[mwc]",
    "start 0": rf"({_START})(x|r|i|row)",
    "start 1": rf"({_START})(y|c|j|col)",
    "goal 0": rf"({_GOAL})(x|r|i|row)",
    "goal 1": rf"({_GOAL})(y|c|j|col)",
    "start": rf"({_START})(node|pos(ition)?|cell|point|state)?",
    "goal": rf"({_GOAL}|destination)(node|pos(ition)?|cell|point|state)?",
    "estimates": _ESTIMATES,
    "visited grid": _PARAMETERS["visited"],
}


def _size(encoding: Encoding) -> tuple[int, int]:
    """Rows and columns; for a graph, those of its adjacency matrix."""
    if isinstance(encoding.form, NumberGrid):
        return encoding.form.size(encoding.adjacency)
    return len(encoding.states), len(encoding.states)


VALUES: dict[Role, Callable[[Encoding], Any]] = {
    "maze": lambda encoding: encoding.form.maze(encoding),
    "file": lambda encoding: encoding.form.maze(encoding),
    "start": lambda encoding: encoding.start,
    "goal": lambda encoding: encoding.goal,
    "start 0": lambda encoding: encoding.start[0],
    "start 1": lambda encoding: encoding.start[1],
    "goal 0": lambda encoding: encoding.goal[0],
    "goal 1": lambda encoding: encoding.goal[1],
    "rows": lambda encoding: _size(encoding)[0],
    "columns": lambda encoding: _size(encoding)[1],
    "estimates": Estimates,
    "visited": lambda encoding: set(),
    "visited list": lambda encoding: [],
    "visited table": lambda encoding: defaultdict(bool),
    "visited grid": lambda e: [[False] * _size(e)[1] for _ in range(_size(e)[0])],
    "path": lambda encoding: [],
    "start path": lambda encoding: [encoding.start],
    "parents": lambda encoding: {},
    "zero": lambda encoding: 0,
}
_ALTERNATIVES = {
    "visited": ("visited list", "visited grid", "visited table"),
    "path": ("start path", "visited grid", "parents"),
}


@dataclass(frozen=True)
class Binding:
    """The role of each argument: first a constructor's, if there is one, then the function's."""

    positional: tuple[Role, ...]
    keywords: tuple[tuple[str, Role], ...] = ()
    constructor: "Binding | None" = None

    def roles(self) -> list[Role]:
        outer = self.constructor.roles() if self.constructor else []
        return [*outer, *self.positional, *(role for _, role in self.keywords)]

    def call(self, function: Callable[..., Any], values: Mapping[Role, Any]) -> Any:
        keywords = {name: values[role] for name, role in self.keywords}
        return function(*(values[role] for role in self.positional), **keywords)


def kinds_of(roles: Iterable[Role]) -> set[str]:
    """Such as "start" for one of its coordinates."""
    return {"maze" if role == "file" else role.split()[0] for role in roles}


def bindings(function: Any, constructor: type | None, estimates: bool) -> list[Binding]:
    """The ways of calling it that are worth a trial: by its parameters' names, then by order.

    An optional heuristic keeps its default unless `estimates` is set.
    """
    first = parameters_of(constructor) if constructor else []
    second = parameters_of(function)
    if constructor and second and second[0].name == "self":
        del second[0]
    parameters = first + second
    required = [p for p in parameters if p.default is p.empty and p.kind is not p.KEYWORD_ONLY]
    wanted = ["maze", "start", "goal"] + (["estimates"] if estimates else [])

    def keywords(own: list[inspect.Parameter]) -> tuple[tuple[str, Role], ...]:
        named = ((p.name, _role(p.name, _PARAMETERS)) for p in own if p not in required)
        return tuple((name, role) for name, role in named if role and role in wanted)

    split = sum(p in required for p in first)
    found = [
        Binding(
            roles[split:],
            keywords(second),
            Binding(roles[:split], keywords(first)) if constructor else None,
        )
        for roles in _assignments([parameter.name for parameter in required])
    ]
    # As the courses call it, which also fits `*args` behind a decorator.
    for roles in () if constructor else (("maze", "start"), ("maze", "start", "goal")):
        with suppress(TypeError, ValueError):  # it does not take so many
            inspect.signature(function).bind(*roles)
            found.append(Binding(roles))
    return list(dict.fromkeys(found))


def bindings_by_position(function: Any, form: Form) -> list[Binding]:
    """Under a declared form."""
    parameters = parameters_of(function)
    required = sum(p.default is p.empty for p in parameters)
    optional = (p.name for p in parameters[required:] if _role(p.name, _PARAMETERS) == "estimates")
    keywords = tuple((name, "estimates") for name in optional if not form.needs_grid)
    whole = ("maze",) if len(form.included_ends()) == 2 else ("maze", "start", "goal")
    first = Binding((*whole, "estimates") if required == len(whole) + 1 else whole, keywords)
    shorter = [Binding(whole[:n], keywords) for n in (2, 1) if n == len(parameters) < len(whole)]
    return [first, *shorter]


def names_an_end(function: Any) -> bool:
    roles = (_role(parameter.name, _PARAMETERS) or "" for parameter in parameters_of(function))
    return any(role.startswith(("start", "goal")) for role in roles)


def global_roles(values: Mapping[str, Any]) -> dict[str, Role]:
    """The role of each global that has one. One that the file failed to set is None."""
    roles = {}
    for name, value in values.items():
        role = _role(name, _GLOBALS)
        if name in ("h", "H") and not isinstance(value, int):  # a heuristic, and no height
            role = "estimates"
        if role in ("start", "goal"):
            fits = isinstance(value, tuple | list | str | int | None)
        elif role == "estimates":  # a function that computes them is the student's own work
            fits = isinstance(value, dict | None) or _holds_table(value)
        elif role == "visited grid":
            fits = isinstance(value, list) and is_maze(value) and not any(map(any, value))
        else:
            fits = isinstance(value, int | None)
        if role and fits:
            roles[name] = role
    data = [name for name in values if name not in roles and not callable(values[name])]
    named = [name for name in data if _role(name, {"maze": _MAZE})]
    mazes = [name for name in named if not isinstance(values[name], int | float | tuple)]
    mazes += [name for name in data if is_maze(values[name]) and not _role(name, _PARAMETERS)]
    return roles | dict.fromkeys(mazes[:1], "maze")


def _holds_table(function: Any) -> bool:
    """Whether it is like `def h(node): return {"A": 3, "B": 1, "C": 0}[node]`."""
    constants = getattr(getattr(function, "__code__", None), "co_consts", ())
    return any(type(c) is tuple and len(c) > 2 and isinstance(c[0], str) for c in constants)


def _role(name: str, patterns: Mapping[Role, str]) -> Role | None:
    plain = name.lower().replace("_", "")
    return next((role for role in patterns if re.fullmatch(patterns[role], plain)), None)


def parameters_of(function: Any) -> list[inspect.Parameter]:
    try:
        parameters = inspect.signature(function).parameters.values()
    except (TypeError, ValueError):
        return []
    return [p for p in parameters if p.kind not in (p.VAR_POSITIONAL, p.VAR_KEYWORD)]


def _assignments(names: list[str]) -> Iterator[tuple[Role, ...]]:
    """A role for each required parameter. Those with no telling name share what is left."""
    roles = [_role(name, _PARAMETERS) for name in names]
    if "rows" in roles and "m" in names[1:]:
        roles[names.index("m")] = "columns"
    loose = [n for n, role in enumerate(roles) if role and role.endswith("coordinate")]
    for n in loose:
        roles[n] = None
    if len(loose) in (2, 4):
        loose.sort(key=lambda n: _role(names[n], _PARAMETERS) != "start coordinate")
        for n, role in zip(loose, ("start 0", "start 1", "goal 0", "goal 1"), strict=False):
            roles[n] = role
    given = kinds_of(filter(None, roles))
    missing = [role for role in ("maze", "start", "goal") if role not in given]
    for order in permutations(missing, roles.count(None)):
        if "start" in order and "goal" in order[: order.index("start")]:
            continue  # that would pass a path that is backwards
        rest = iter(order)
        assigned = [role or next(rest) for role in roles]
        yield from product(*((role, *_ALTERNATIVES.get(role, ())) for role in assigned))
