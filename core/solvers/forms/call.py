"""Calling a solver once, in a form."""

import re
from collections.abc import Collection, Iterator
from contextlib import AbstractContextManager, ExitStack
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from core.language import _, labelled
from core.solvers.access import Key
from core.solvers.adjacency import Adjacency
from core.solvers.answers import Answer, read_for_all_cells
from core.solvers.forms.answer_format import PRINTED, RESULT, AnswerFormat, Outputs, read_answer
from core.solvers.forms.form import Encoding, Form
from core.solvers.forms.graphs import AdjacencyDict, Cells, Triple
from core.solvers.forms.grids import NumberGrid
from core.solvers.forms.parameters import VALUES, Binding, Role, global_roles
from core.solvers.loading.code import StudentCode
from core.solvers.tasks import Wanted

CHANGED = "changed the maze"
"""A key of the outputs."""
_AS_IN_THE_COURSES = Binding(("maze", "start"))
_is_path_name = cache(re.compile(r"(?i)path|solution|route|parent|came_?from").search)


@dataclass(frozen=True)
class Call:
    """All that has to be known to call one solver and read its answer."""

    form: Form
    binding: Binding = _AS_IN_THE_COURSES
    globals: tuple[tuple[str, Role], ...] = ()
    """Those of its file that are replaced."""
    corners: bool = False
    """Whether it always goes from the top left to the bottom right."""
    answer: AnswerFormat | None = None
    """None for the courses' results, which cover all cells and no one goal."""
    cost: Key | None = None
    """The part of its result that is plainly meant as the cost of its path, if any."""
    traverses: bool = False
    """Whether it is a bfs or dfs without a goal, whose answer may be the states that it visits."""
    silent: bool = False
    """Whether it only prints what it finds."""
    sure: bool = False
    """Whether the trials left no doubt that this is how it is meant to be called."""
    named_graphs: bool = False
    """Whether it was seen to search one."""
    names_an_end: bool = True
    """Whether the name of a parameter tells the start from the goal."""

    def __str__(self) -> str:
        mazes = (name for name, role in self.globals if role == "maze")
        details = [*self.form.details(), *(_("the global `{name}`").format(name=n) for n in mazes)]
        details += [_("corner to corner")] if self.corners else []
        return labelled(self.form.name, ", ".join(details))

    @property
    def can_estimate(self) -> bool:
        """Whether it gets estimates, or cells to compute them from."""
        has_cells = self.form.needs_grid or not isinstance(self.form, AdjacencyDict)
        return has_cells or "estimates" in self.roles()

    def roles(self) -> list[Role]:
        return [*self.binding.roles(), *(role for _name, role in self.globals)]

    def knows(self, end: str) -> bool:
        """Whether it is told the "start" or the "goal"."""
        is_given = any(role.startswith(end) for role in self.roles())
        return self.corners or is_given or end in self.form.included_ends()

    def read(self, outputs: Outputs, encoding: Encoding, wanted: Wanted) -> Answer:
        if self.answer:
            return read_answer(self.answer, outputs, encoding)
        return read_for_all_cells(outputs[RESULT], wanted, encoding.locate)

    def cannot_hold(self, adjacency: Adjacency) -> str | None:
        """Why this maze cannot be given to it, if so."""
        form = self.form
        if adjacency.is_named:
            why = _("needs a grid, and this is {kind}").format(kind=_(adjacency.problem.kind))
            return why if form.needs_grid else None
        if form.walls_are_cells and adjacency.maze.exits != adjacency.maze.entrances:
            return _("cannot hold this maze's one-way passages")
        if not isinstance(form, NumberGrid):
            return None
        width, height = adjacency.size
        if len(form.included_ends()) == 2 and adjacency.start == adjacency.goal:
            return _("cannot mark one cell as both start and goal")
        if self.corners and (adjacency.start, adjacency.goal) != ((0, 0), (width - 1, height - 1)):
            why = _("goes from corner to corner; use --start 0,0 --goal {x},{y}")
            return why.format(x=width - 1, y=height - 1)
        if self.corners and form.square and width != height:
            return _("needs a square maze")
        return None

    def load(self, code: StudentCode, encoding: Encoding) -> dict[str, Any]:
        def replaced() -> dict[str, Any]:
            return {name: VALUES[role](encoding) for name, role in self.globals}

        names = code.load(replaced())
        names.update(replaced())  # top-level code may have put its own walls into the first
        return names

    def run(
        self,
        code: StudentCode,
        names: dict[str, Any],
        encoding: Encoding,
        *around: AbstractContextManager[object] | None,
    ) -> Outputs:
        """`around` is entered for the student's code alone."""
        binding = self.binding
        values = {role: VALUES[role](encoding) for role in binding.roles()}
        constructor, function = code.target(names)
        sizes = _sizes(values.get("maze"))
        outputs: Outputs = {RESULT: None}  # first, as the likeliest place for the answer
        with ExitStack() as stack:
            if self.traverses and "print" not in names:
                outputs[PRINTED] = printed = []
                names["print"] = lambda *values, **how: printed.extend(values)
                stack.callback(names.pop, "print")
            if "file" in values:
                import tempfile  # most children start without it

                file = Path(stack.enter_context(tempfile.TemporaryDirectory()), "maze.txt")
                file.write_text(values["file"], encoding="utf-8")
                values["file"] = str(file)
            for each in filter(None, around):
                stack.enter_context(each)
            if binding.constructor and constructor:
                outputs["self"] = instance = binding.constructor.call(constructor, values)
                _replace_attributes(instance, encoding, values)
                function = getattr(instance, function.__name__)
            result = binding.call(function, values)
            if isinstance(result, Iterator):
                result = _consumed(result, encoding)
            outputs[RESULT] = result
        if isinstance(self.form, Cells | Triple) and "maze" in values:
            outputs[CHANGED] = _sizes(values["maze"]) != sizes
        outputs |= {role: value for role, value in values.items() if _is_path_name(role)}
        return outputs | {f"global {n}": v for n, v in names.items() if _is_path_name(n)}


def _sizes(maze: Any) -> list[int]:
    """Of a set or dict of cells, or of the parts of a triple."""
    parts = maze if isinstance(maze, tuple) else [maze]
    return [len(part) for part in parts if isinstance(part, set | dict)]


def _replace_attributes(instance: object, encoding: Encoding, given: Collection[Role]) -> None:
    """For a class that begins with a graph of its own, or has its estimates written out."""
    has_maze = "maze" in given or "file" in given
    members = {**vars(type(instance)), **getattr(instance, "__dict__", {})}
    for name, role in global_roles(members).items():
        is_empty = isinstance(members[name], dict) and not members[name]
        is_table = role == "estimates" and not encoding.form.needs_grid
        if is_table or (role == "maze" and (is_empty or not has_maze)):
            setattr(instance, name, VALUES[role](encoding))


def _consumed(generator: Iterator[Any], encoding: Encoding) -> Any:
    """All that a generator yields, or the first if it yields whole paths."""
    items = []
    for item in generator:
        is_path = isinstance(item, list) and len(item) > 1
        if is_path and encoding.decode(item[-1]) == encoding.adjacency.goal is not None:
            return item
        items.append(item)
    return items
