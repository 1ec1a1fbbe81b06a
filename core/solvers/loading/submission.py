"""What can be told about a student's file without running it."""

import ast
import builtins
import difflib
import re
import sys
import warnings
from collections.abc import Collection
from functools import cached_property

from core.english import first_few
from core.language import _, clauses
from core.solvers.failures import Failure
from core.solvers.loading import dependencies
from core.solvers.loading.dependencies import KIT, Statement
from core.solvers.loading.program import Program
from core.solvers.tasks import SCRIPT, TASKS

_MOST_LISTED = 8
_SEARCH_NAME = re.compile(
    r"(?i)[bd]fs|ucs|dijk|a_?star|greedy|search|solve|first|(find|shortest)_?path"
)
_COURSE_FUNCTIONS = [name for name in TASKS if name != SCRIPT]


class Submission(Program):
    @cached_property
    def tasks(self) -> list[str]:
        """The courses' tasks that it attempts, in code that parses or not."""
        found = set(dependencies.tasks_in_text("\n".join(self.broken.values())))
        found.update(*(s.binds for s in self.statements if _may_make_solver(s.node)))
        nodes = [node for statement in self.body for node in ast.walk(statement)]
        loads = any(isinstance(node, ast.Attribute) and node.attr == "load" for node in nodes)
        if loads and "laby" in map(dependencies.module_of, nodes):
            found.add(SCRIPT)
        return [name for name in TASKS if name in found]

    def syntax_error(self, name: str | None = None) -> Failure | None:
        """The error that keeps a solver from running; with no name, the first there is."""
        if name and any(self.owner(name) in statement.binds for statement in self.statements):
            return None
        # A script is all its cells, but can do without a stray broken one.
        signs = ["Laby", ".mark"] if name == SCRIPT else [(name or "").rpartition(".")[2]]
        return next((f for f, text in self.broken.items() if any(s in text for s in signs)), None)

    def redefines(self, name: str) -> bool:
        """Whether lines below a function give a new meaning to something that it needs."""
        if name == SCRIPT:
            return False
        name = self.owner(name)
        early = set(dependencies.as_first_written(self.statements, name))
        return not early.issuperset(dependencies.needed(self.statements, [name]))

    def may_have(self, name: str) -> bool:
        """Whether it is worth running the file to look for this solver."""
        if name == SCRIPT:
            return name in self.tasks
        return any({self.owner(name), "*"} & statement.binds for statement in self.statements)

    def lacks(self, name: str | None = None) -> str:
        """What to tell a student in whose file this solver is not, or no known one."""
        if name == SCRIPT:
            return _("it is no Laby script")
        defined = self._listed()
        parts = [_("no function {name}").format(name=name) if name else _("no known function")]
        listed = first_few(defined, _MOST_LISTED)
        parts.append(
            _("it defines {names}").format(names=listed) if listed else _("it defines none")
        )
        if slip := self.misspelt(name):
            words = (
                _("by {own}, did you mean {name}?") if defined[1:] else _("did you mean {name}?")
            )
            parts.append(words.format(own=slip[0], name=slip[1]))
        return clauses(*parts)

    def misspelt(self, name: str | None) -> tuple[str, str] | None:
        """A function that is nearly named like this solver, or like any, and the name meant."""
        names = [name] if name else _COURSE_FUNCTIONS
        others = (own for own in self._listed() if own not in TASKS)
        return next(((own, meant) for own in others if (meant := _closest(own, names))), None)

    def near_misses(self) -> list[str]:
        """A remark on each function that is nearly named like an exercise that is not done."""
        done = {TASKS[name].wanted for name in self.tasks}
        return [
            _("{own} is not judged; did you mean {name}?").format(own=own, name=meant)
            for own in self._listed()
            if (meant := _closest(own, _COURSE_FUNCTIONS)) and TASKS[meant].wanted not in done
        ]

    def searches(self) -> list[str]:
        """The functions and methods that look like a search, without those that another calls."""
        found = {name: node for name, node in self.functions.items() if _is_search(node)}
        found.pop("main", None)
        calls = {name: called_in(node) - {node.name} for name, node in found.items()}
        inner = {name for called in calls.values() for name in called}
        outer = [name for name in found if found[name].name not in inner]
        return [name for name in outer if _SEARCH_NAME.search(found[name].name)] or outer

    def _listed(self) -> list[str]:
        """Its functions, and of the methods those that look like a search."""
        return [own for own, node in self.functions.items() if "." not in own or _is_search(node)]

    def remarks(self, name: str) -> list[str]:
        """What is left out when a solver is run."""
        words = _("skipped {cell}, for its {cause} in line {line}")
        remarks = [
            words.format(cell=place.within, cause=failure.cause, line=place.line)
            for failure in self.broken
            if (place := failure.place)
        ]
        if name == SCRIPT:
            return remarks
        name = self.owner(name)
        defined = [s.node for s in self.statements if name in s.binds and s.only_defines]
        if len(defined) > 1:
            words = _("it is defined more than once; {place} counts")
            remarks.append(words.format(place=self.place(defined[-1].lineno)))
        needed = set(dependencies.needed(self.statements, [name, *self.tasks]))
        if idle := [s for s in self.statements if s not in needed and _is_worth_telling(s)]:
            words = _("skipped top-level code that it does not need, first at {place}: `{code}`")
            first = self.place(idle[0].node.lineno)
            remarks.append(words.format(place=first, code=first.code[:40]))
        return remarks


def read_submission(file: str) -> Submission:
    with warnings.catch_warnings(action="ignore"):  # such as for "\d" in a string
        return Submission(file)


def called_in(*trees: ast.AST) -> set[str]:
    """The names of the functions and methods that are called."""
    callees = (node.func for tree in trees for node in ast.walk(tree) if isinstance(node, ast.Call))
    return {getattr(callee, "id", None) or getattr(callee, "attr", "") for callee in callees}


def _may_make_solver(node: ast.stmt) -> bool:
    """`path_from = bfs` may, but `shortest_paths = bfs(maze, source)` only keeps a result."""
    match node:
        case ast.Assign(value=ast.Call(func=function, args=arguments)):
            called = ast.unparse(function)
            result = called in (*TASKS, *dir(builtins)) or len(arguments) > 1
            return called.endswith("partial") or not result
        case ast.Assign(value=value):
            return isinstance(value, ast.Name | ast.Attribute | ast.Lambda)
    return dependencies.module_of(node) not in KIT


def _is_search(function: ast.FunctionDef) -> bool:
    """Whether it takes from a list in a loop, or is named like a search and loops or recurses."""
    called = called_in(function)
    loops = any(isinstance(node, ast.While) for node in ast.walk(function))
    if _SEARCH_NAME.search(function.name):
        return loops or function.name in called or any(map(_SEARCH_NAME.search, called))
    return loops and not called.isdisjoint(("pop", "popleft", "heappop"))


def _closest(name: str, names: Collection[str]) -> str | None:
    spellings = {known.casefold(): known for known in names}
    close = difflib.get_close_matches(name.casefold(), spellings, n=1, cutoff=0.8)
    return spellings[close[0]] if close else None


def _is_worth_telling(statement: Statement) -> bool:
    if statement.under_main:  # its author has said that it is not for whoever imports the file
        return False
    if module := dependencies.module_of(statement.node):
        return module.partition(".")[0] not in (*sys.stdlib_module_names, *KIT)
    acts = any(isinstance(node, ast.Call | ast.While) for node in ast.walk(statement.node))
    return acts and not isinstance(statement.node, ast.FunctionDef | ast.ClassDef)
