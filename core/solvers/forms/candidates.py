"""The calls that are worth a trial: each likely form with each likely use of the parameters."""

import builtins
from collections.abc import Iterator, Mapping
from dataclasses import replace
from itertools import islice
from pkgutil import resolve_name
from typing import Any

from core.solvers.forms.answer_format import AnswerFormat
from core.solvers.forms.call import Call
from core.solvers.forms.clues import Clues
from core.solvers.forms.form import Form
from core.solvers.forms.graphs import Cells, Triple
from core.solvers.forms.grids import Cs50, NumberGrid
from core.solvers.forms.parameters import (
    Binding,
    Role,
    bindings,
    bindings_by_position,
    global_roles,
)
from core.solvers.forms.table import FORMS
from core.solvers.loading.code import StudentCode
from core.solvers.tasks import Task, Wanted

_MOST_CALLS = 2000


def candidates(code: StudentCode, task: Task, clues: Clues) -> list[Call]:
    """The likeliest come first."""
    calls = islice(_likely_calls(code, task, clues), _MOST_CALLS)
    if task.declared or task.form not in (Cells.name, Triple.name):
        return list(calls)
    as_in_the_course = [Call(_form_named(task.form)())]
    return (list(calls) or as_in_the_course) if task.allows_goal else as_in_the_course


def _form_named(name: str) -> type[Form]:
    form: type[Form] = resolve_name(FORMS[name])
    return form


def _likely_calls(code: StudentCode, task: Task, clues: Clues) -> Iterator[Call]:
    names = code.load({})
    constructor, function = code.target(names)
    used = {
        name: names.get(name) for name in code.globals_used(names) if name not in vars(builtins)
    }
    roles = global_roles(used)
    # Top-level code may mark the start as visited.
    starts = {name: role for name, role in global_roles(names).items() if role == "start"}
    roles, used = starts | roles, names | used
    # A heuristic that computes with coordinates is the student's own, and part of what is judged.
    on_grids = bindings(function, constructor, estimates=False)
    on_graphs = bindings(function, constructor, estimates=True)

    def bindings_for(form: Form) -> list[Binding]:
        if task.declared and not constructor and not isinstance(form, Cs50):
            has_ends = len(form.included_ends()) == 2
            return bindings_by_position(function, has_ends, estimates=not form.needs_grid)
        return on_grids if form.needs_grid else on_graphs

    pairs = [
        (len(form.remarks()), rank, form, binding)
        for form in _forms(task, clues)
        for rank, binding in enumerate(bindings_for(form))
    ]
    # What relies on a square or a border comes after all that does not.
    for *_, form, binding in sorted(pairs, key=lambda pair: pair[:2]):
        call = Call(form, binding, _globals_for(form, binding, roles, used))
        if _fits(call):
            yield from _with_ends(call, task)


def _forms(task: Task, clues: Clues) -> list[Form]:
    names = [task.form] if task.form else FORMS
    forms = [form for name in names for form in _form_named(name).variants(clues)]
    if task.wanted is Wanted.CHEAPEST_PATHS:  # by the contract, the cells are then a dict
        lacking = (form for form in forms if form.without_costs() and not form.has_costs)
        without = set(lacking) if task.declared else {Cells()}
        forms = [form for form in forms if form not in without]
    return forms


def _globals_for(
    form: Form,
    binding: Binding,
    roles: Mapping[str, Role],
    values: Mapping[str, Any],
) -> tuple[tuple[str, Role], ...]:
    """A global is left alone where a parameter has its role: using it is then a mistake."""
    given = {"maze" if role == "file" else role.split()[0] for role in binding.roles()}
    if "start path" in binding.roles():
        given.discard("start")

    def is_replaced(name: str, role: Role) -> bool:
        if role in ("rows", "columns"):
            return not isinstance(form, Cells | Triple)
        if role in ("start", "goal") and form.needs_grid and isinstance(values[name], str | int):
            return False  # it is the mark that a grid has there
        if role == "estimates" and form.needs_grid and callable(values[name]):
            return False
        return role.split()[0] not in given

    return tuple((name, role) for name, role in roles.items() if is_replaced(name, role))


def _fits(call: Call) -> bool:
    form, passed = call.form, call.binding.roles()
    roles = call.roles()
    if ("file" in roles) != isinstance(form, Cs50):
        return False
    if not {"maze", "file"} & set(roles) and not call.binding.constructor:
        return False
    if not form.needs_grid and any(role[-1] in "01" for role in roles):
        return False
    return not isinstance(form, NumberGrid) or form.included_ends().isdisjoint(passed)


def _with_ends(call: Call, task: Task) -> Iterator[Call]:
    """A solver that is not told the goal searches all cells, or goes to the far corner."""
    told = [False] if call.knows("start") else []
    in_corners = [True] if isinstance(call.form, NumberGrid) and not call.knows("goal") else []
    for corners in told + in_corners:
        to_all = not corners and not call.knows("goal") and not task.algorithm
        if to_all:
            yield call
        if task.allows_goal and (not to_all or task.wanted is Wanted.ANYTHING):
            walks = task.algorithm in ("bfs", "dfs") and not corners and not call.knows("goal")
            yield replace(call, corners=corners, answer=AnswerFormat(), traverses=walks)
