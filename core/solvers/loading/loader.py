"""Running a student's top-level code, in the child process."""

import ast
import sys
from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager, nullcontext
from functools import partial
from itertools import count
from pathlib import Path
from types import CodeType, ModuleType
from typing import Any, TextIO

from core.language import _
from core.solvers.failures import Place, describe
from core.solvers.loading import dependencies
from core.solvers.loading.code import StudentCode
from core.solvers.loading.dependencies import KIT, Statement
from core.solvers.loading.program import Limit, StatementKey, read_program
from core.solvers.loading.standins import DRAWING, StandIn, WaitsForUser, quiet_builtins
from core.solvers.tasks import Task

STATEMENT_SECONDS = 2.0
IMPORT_SECONDS = 20.0
MOST_CALLS = 50_000
"""For a statement that may be a demonstration, which would be run again before many a call."""


class _RunsLong(BaseException):
    """`except Exception` lets it through."""


class Loader:
    """Makes modules of a student's file and of the files beside it that it imports."""

    def __init__(self, file: str, limit: Limit) -> None:
        self.file, self.limit = file, limit
        self.avoided: Mapping[StatementKey, str] = {}
        self.skipped: dict[str, Statement] = {}
        """The needed statements that failed, each under a sentence that says so."""
        self.programs = {file: read_program(file)}
        """Each of the student's files that has been read."""
        self._plans: dict[tuple[str, bool], list[Statement]] = {}
        self._untried: set[Statement] = set()
        """Those that may be demonstrations, and have not yet been seen to end soon."""
        self._long: set[Statement] = set()
        self._siblings: dict[str, ModuleType] = {}
        self._builtins = quiet_builtins() | {"__import__": self._import}

    def function(
        self, name: str, as_first_written: bool, replaced: Mapping[str, object]
    ) -> dict[str, Any]:
        """Fresh globals that hold the function and what it needs, computed from `replaced`."""
        if (name, as_first_written) not in self._plans:
            statements = self.programs[self.file].statements
            if as_first_written:
                statements = dependencies.as_first_written(statements, name)
            plan = self._plans[name, as_first_written] = dependencies.needed(statements, [name])
            self._untried = set(plan) - dependencies.named_by(plan, name)
        names = self._new_main()
        for statement in self._plans[name, as_first_written]:
            names.update(replaced)
            if statement.binds and statement.binds <= replaced.keys():
                continue
            before, lost = names.get(name), self._lost_defaults(statement, names)
            names.update(dict.fromkeys(lost))
            self._run_leniently([statement], names, self.file)
            for stand_in in lost:
                del names[stand_in]
            # `paths = paths(maze, source)` or a late `from labyrinthes import *` would replace it.
            if is_own_function(before) and not is_own_function(names.get(name)):
                names[name] = before
        return names

    def names(self, wanted: Collection[str]) -> dict[str, Any]:
        """Fresh globals that hold these names, as far as the file defines them."""
        names, statements = self._new_main(), self.programs[self.file].statements
        plan = dependencies.needed(statements, wanted, are_solvers=False)
        self._run_leniently(plan, names, self.file)
        return names

    def run_script(self) -> None:
        """Run the whole file. Only an import may fail, or an `open` that misses its file."""
        names, program = self._new_main(), self.programs[self.file]
        if any("argv" in line.code for line in program.lines):  # it expects a lab's name
            sys.argv = [self.file, "labs/05x05-04.txt"]
        for statement in program.statements:
            if statement.is_import:
                self._run_leniently([statement], names, self.file)
                continue
            try:
                exec(statement.code, names)
            except FileNotFoundError as error:
                if "open" not in statement.uses:
                    raise
                self._skip(statement, self.file, describe(error))

    @contextmanager
    def printing_to(self, output: TextIO) -> Iterator[None]:
        """Within the block, what the code prints is not dropped."""
        quiet, self._builtins["print"] = self._builtins["print"], partial(print, file=output)
        try:
            yield
        finally:
            self._builtins["print"] = quiet

    def unset(self) -> set[str]:
        """The globals that the skipped statements would have set."""
        return {name for statement in self.skipped.values() for name in statement.binds}

    def place(self, file: str, line: int) -> Place | None:
        if file not in self.programs:
            return None
        place = self.programs[file].place(line)
        return place if file == self.file else Place(place.line, place.code, Path(file).name)

    def _lost_defaults(self, statement: Statement, names: dict[str, Any]) -> set[str]:
        """What `def search(maze=maze)` lacks because the line that read the maze was skipped."""
        if not isinstance(statement.node, ast.FunctionDef):
            return set()
        wanted = {node.id for node in statement.node.args.defaults if isinstance(node, ast.Name)}
        return (wanted & self.unset()) - names.keys() - statement.binds

    def _new_main(self) -> dict[str, Any]:
        self._siblings.clear()
        self.skipped.clear()
        return vars(self._new_module("__main__", self.file))

    def _new_module(self, name: str, file: str) -> ModuleType:
        module = ModuleType(name)
        vars(module).update(__file__=file, __builtins__=self._builtins)
        if name not in ("core", *KIT):  # dataclasses look their module up there
            sys.modules[name] = module
        return module

    def _run_leniently(self, statements: list[Statement], names: dict[str, Any], file: str) -> None:
        for statement in statements:
            key = Path(file).name, statement.node.lineno
            if statement in self._long and statement in self._untried:
                self.skipped[_("top-level code that runs long was stopped")] = statement
            elif failure := self.avoided.get(key) or self._attempt(statement, names, key):
                self._skip(statement, file, failure)

    def _skip(self, statement: Statement, file: str, failure: str) -> None:
        place = self.place(file, statement.node.lineno)
        words = _("{place} was skipped: {cause}").format(place=place, cause=failure)
        self.skipped[words] = statement

    def _attempt(
        self, statement: Statement, names: dict[str, Any], key: StatementKey
    ) -> str | None:
        """Run one statement, and say what went wrong, if anything."""
        was_loading, StandIn.loading = StandIn.loading, True
        try:
            with (
                self.limit(IMPORT_SECONDS if statement.is_import else STATEMENT_SECONDS, key),
                _counting_calls() if statement in self._untried else nullcontext(),
            ):
                exec(statement.code, names)
            self._untried.discard(statement)
        except _RunsLong:
            self._long.add(statement)
        except WaitsForUser as waits:
            return str(waits)
        except BaseException as error:
            return describe(error)
        finally:
            StandIn.loading = was_loading
        return None

    def _import(
        self, name: str, names: Any = None, local: Any = None, wanted: Any = (), level: int = 0
    ) -> Any:
        package = name.partition(".")[0]
        if package in DRAWING:
            stand_in = StandIn(name=name if wanted else package)
            vars(stand_in)["__all__"] = []
            return stand_in
        # Python's own modules come first: a class may well hand in a random.py or a queue.py.
        sibling = Path(self.file).parent / f"{name}.py"
        if name in sys.stdlib_module_names or name in KIT or not sibling.is_file():
            return __import__(name, names, local, wanted, level)
        if name not in self._siblings:
            if not (program := self.programs.get(str(sibling))):
                program = self.programs[str(sibling)] = read_program(str(sibling))
            if program.broken:
                broken = program.broken[0]
                raise ImportError(f"{sibling.name}, {broken.place}: {broken.cause}")
            self._siblings[name] = module = self._new_module(name, str(sibling))
            everything = {bound for statement in program.statements for bound in statement.binds}
            plan = dependencies.needed(program.statements, everything, are_solvers=False)
            self._run_leniently(plan, vars(module), str(sibling))
        return self._siblings[name]


@contextmanager
def _counting_calls() -> Iterator[None]:
    """Unlike a time limit, this stops at the same place on every machine, and costs no child."""
    events, outer = count(), sys.getprofile()

    def counted(*event: object) -> None:
        if next(events) > 2 * MOST_CALLS:  # each call has a return
            raise _RunsLong

    sys.setprofile(counted)
    try:
        yield
    finally:
        sys.setprofile(outer)


class FileCode(StudentCode):
    """A solver in the loader's file."""

    def __init__(self, loader: Loader, task: Task) -> None:
        self.loader, self.as_first_written = loader, task.as_first_written
        self.name = dependencies.qualified(self.body(), task.name)

    def load(self, replaced: Mapping[str, object]) -> dict[str, Any]:
        return self.loader.function(self.name.partition(".")[0], self.as_first_written, replaced)

    def body(self) -> list[ast.stmt]:
        return self.loader.programs[self.loader.file].body

    def lines_of(self, file: str) -> list[str]:
        return self.loader.programs[file].text

    def owns(self, function: CodeType) -> bool:
        return function.co_filename in self.loader.programs

    def place(self, file: str, line: int) -> Place | None:
        return self.loader.place(file, line)

    def unset(self) -> set[str]:
        return self.loader.unset()


def is_own_function(value: object) -> bool:
    from_kit = str(getattr(value, "__module__", "")).partition(".")[0] in KIT
    return callable(value) and not isinstance(value, StandIn) and not from_kit
