"""Running as much of a student's top-level code as a solver needs."""

import ast
import sys
from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager, nullcontext
from dataclasses import replace
from itertools import count
from pathlib import Path
from types import ModuleType
from typing import Any, TextIO

from core.language import N_
from core.solvers.failures import Failure, FailureKind, Place, Stop, describe
from core.solvers.loading import dependencies
from core.solvers.loading.code import Limit, StatementKey, StudentCode
from core.solvers.loading.dependencies import KIT, Statement
from core.solvers.loading.program import Program
from core.solvers.loading.standins import DRAWING, StandIn, quiet_builtins
from core.solvers.tasks import Task

STATEMENT_SECONDS = 2.0
IMPORT_SECONDS = 20.0
MOST_CALLS = 50_000
"""For a statement that may be a demonstration, which would be run again before many a call."""


class FileCode(StudentCode):
    """A solver in a file. Each load makes modules of that, and of the files that it imports."""

    def __init__(
        self, program: Program, task: Task, limit: Limit, output: TextIO | None = None
    ) -> None:
        self.program, self.file, self.body = program, program.file, program.body
        self.name, self.limit, self.output = program.qualified(task.name), limit, output
        self.programs = {program.file: program}
        """Each of the student's files that has been read."""
        self.avoided: dict[StatementKey, Failure] = {}
        """The statements that are not to be run again, and what they did."""
        self.skipped: dict[Statement, Failure] = {}
        """The needed statements that failed in the latest load."""
        self._owner, statements = program.owner(task.name), program.statements
        if task.as_first_written:
            statements = dependencies.as_first_written(statements, self._owner)
        self._plan = dependencies.needed(statements, [self._owner])
        self._demonstrations = dependencies.demonstrations(self._plan, self._owner)
        """The statements that may be such, and have not yet been seen to end soon."""
        self._siblings: dict[str, ModuleType] = {}
        self._builtins = quiet_builtins(prints=bool(output)) | {"__import__": self._import}

    def lines_of(self, file: str) -> list[str]:
        return self.programs[file].text

    def owns(self, file: str) -> bool:
        return file in self.programs

    def place(self, file: str, line: int) -> Place | None:
        place = self.programs[file].place(line) if self.owns(file) else None
        return replace(place, within=Path(file).name) if place and file != self.file else place

    def load(self, replaced: Mapping[str, object]) -> dict[str, Any]:
        names = self._new_main()
        for statement in self._plan:
            names.update(replaced)
            if statement.binds and statement.binds <= replaced.keys():
                continue
            # `def search(maze=maze)` is defined even if the line that read the maze was skipped.
            lost = (statement.defaults & self.unset).difference(names)
            before = names.get(self._owner)
            names.update(dict.fromkeys(lost))
            self._run_leniently(statement, names)
            for name in lost:
                del names[name]
            # `paths = paths(maze, source)` or a late `from labyrinthes import *` would replace it.
            if _is_own_function(before) and not _is_own_function(names.get(self._owner)):
                names[self._owner] = before
        return names

    def absence(self) -> Failure | None:
        """Why loading gives no such function, if so."""
        if _is_own_function(self.target(self.load({}))[1]):
            return None
        skipped, facts = self.skipped, {"name": self.name}
        if any(self._owner in s.binds and not isinstance(s.node, ast.Assign) for s in skipped):
            cause = N_("{name} is never defined")
            return Failure(FailureKind.CRASH, cause, facts=facts, error="NameError")
        return Failure(FailureKind.NOT_THERE, N_("{name} is no function of yours"), facts=facts)

    def load_names(self, wanted: Collection[str]) -> dict[str, Any]:
        """Fresh globals that hold these names, as far as the file defines them."""
        names = self._new_main()
        for statement in dependencies.needed(self.program.statements, wanted, are_solvers=False):
            self._run_leniently(statement, names)
        return names

    def run_script(self) -> None:
        """Run the whole file. Only an import may fail, or an `open` that misses its file."""
        names = self._new_main()
        if any("argv" in line for line in self.program.text):  # it expects a lab's name
            sys.argv = [self.file, "labs/05x05-04.txt"]
        for statement in self.program.statements:
            if statement.is_import:
                self._run_leniently(statement, names)
                continue
            try:
                exec(statement.code, names)
            except FileNotFoundError as error:
                if "open" not in statement.uses:
                    raise
                self._skip(statement, _failure_of(statement, error))

    def _new_main(self) -> dict[str, Any]:
        self._siblings.clear()
        self.skipped, self.unset = {}, set()
        return vars(self._new_module("__main__", self.file))

    def _new_module(self, name: str, file: str) -> ModuleType:
        module = ModuleType(name)
        vars(module).update(__file__=file, __builtins__=self._builtins)
        if name not in ("core", *KIT):  # dataclasses look their module up there
            sys.modules[name] = module
        return module

    def _run_leniently(self, statement: Statement, names: dict[str, Any]) -> None:
        key = Path(statement.code.co_filename).name, statement.node.lineno
        if key in self.avoided:
            self._skip(statement, self.avoided[key])
            return
        was_loading, StandIn.loading = StandIn.loading, True
        try:
            with (
                self.limit(IMPORT_SECONDS if statement.is_import else STATEMENT_SECONDS, key),
                _counting_calls() if statement in self._demonstrations else nullcontext(),
            ):
                exec(statement.code, names)
            self._demonstrations.discard(statement)
        except BaseException as error:
            self._skip(statement, failure := _failure_of(statement, error))
            # A module that a function imports may only have run into the limit of a trial.
            if failure.is_limit and statement.code.co_filename == self.file:
                self.avoided[key] = failure
        finally:
            StandIn.loading = was_loading

    def _skip(self, statement: Statement, failure: Failure) -> None:
        place = self.place(statement.code.co_filename, statement.node.lineno)
        cause = N_("{place} was skipped: {cause}")
        facts = {"place": place, "cause": failure.words}
        self.skipped[statement] = Failure(failure.kind, cause, facts=facts)
        self.unset |= statement.binds

    def _import(
        self, name: str, names: Any = None, local: Any = None, wanted: Any = (), level: int = 0
    ) -> Any:
        package = name.partition(".")[0]
        if package in DRAWING:
            return StandIn(name=name if wanted else package)
        # Python's own modules come first: a class may well hand in a random.py or a queue.py.
        sibling = Path(self.file).parent / f"{name}.py"
        if name in sys.stdlib_module_names or name in KIT or not sibling.is_file():
            return __import__(name, names, local, wanted, level)
        if name not in self._siblings:
            if not (program := self.programs.get(str(sibling))):
                program = self.programs[str(sibling)] = Program(str(sibling))
            if broken := next(iter(program.broken), None):
                raise ImportError(f"{sibling.name}, {broken}")
            self._siblings[name] = module = self._new_module(name, str(sibling))
            statements = [each for each in program.statements if not each.under_main]
            everything = {bound for statement in statements for bound in statement.binds}
            for statement in dependencies.needed(statements, everything, are_solvers=False):
                self._run_leniently(statement, vars(module))
        return self._siblings[name]


def _failure_of(statement: Statement, error: BaseException) -> Failure:
    if isinstance(error, Stop):
        return error.failure
    lacks = isinstance(error, ImportError | OSError) or statement.is_import
    kind = FailureKind.LACKS if lacks or "open" in statement.uses else FailureKind.CRASH
    return Failure(FailureKind.MEMORY if isinstance(error, MemoryError) else kind, describe(error))


@contextmanager
def _counting_calls() -> Iterator[None]:
    """Unlike a time limit, this stops at the same place on every machine, and costs no child."""
    events, outer = count(), sys.getprofile()

    def counted(*event: object) -> None:
        if next(events) > 2 * MOST_CALLS:  # each call has a return
            raise Stop(FailureKind.TIMEOUT, N_("it runs long"))

    sys.setprofile(counted)
    try:
        yield
    finally:
        sys.setprofile(outer)


def _is_own_function(value: object) -> bool:
    from_kit = str(getattr(value, "__module__", "")).partition(".")[0] in KIT
    return callable(value) and not isinstance(value, StandIn) and not from_kit
