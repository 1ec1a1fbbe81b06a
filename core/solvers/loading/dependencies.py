"""Which top-level statements a function needs.

A course's file is mostly demonstration: it reads mazes, opens windows and waits. Leaving that
out is quicker and safer than running it. In doubt, a statement is run.
"""

import __future__

import ast
import builtins
import re
from collections.abc import Collection, Iterator

from core.solvers.loading.code import nested_code
from core.solvers.tasks import SCRIPT, TASKS

KIT = ("labyrinthes", "laby", "zelle")
TOP_LEVEL_AWAIT = ast.PyCF_ALLOW_TOP_LEVEL_AWAIT
"""A notebook may have it. Such a statement compiles, and running it does nothing."""

_FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef)
_DEFINITIONS = (*_FUNCTIONS, ast.ClassDef)
_SCOPES = (*_DEFINITIONS, ast.Lambda, ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp)
_DYNAMIC_BINDERS = {"exec", "globals", "setattr"}  # these bind names that no reading can see
_LAZY_ANNOTATIONS = __future__.annotations.compiler_flag  # so `-> pg.Surface` needs no pygame


class Statement:
    """One at the top level, compiled by itself."""

    def __init__(self, node: ast.stmt, file: str, under_main: bool) -> None:
        flags, parts = _LAZY_ANNOTATIONS | TOP_LEVEL_AWAIT, list(ast.walk(node))
        self.code = compile(ast.Module([node], []), file, "exec", flags, dont_inherit=True)
        self.node, self.under_main = node, under_main
        self.is_import = isinstance(node, ast.Import | ast.ImportFrom)
        self.only_defines = isinstance(node, _DEFINITIONS) and not node.decorator_list
        self.binds = set(_bound(node))
        """The names that running it sets; "*" for a star import."""
        # Code objects list globals among attributes, and the tree lists them among locals.
        self.uses = {part.id for part in parts if isinstance(part, ast.Name)}
        """The global names in it, those in its functions included."""
        self.uses &= {name for inner in nested_code(self.code) for name in inner.co_names}
        self.declares = {name for it in parts if isinstance(it, ast.Global) for name in it.names}
        """The names that its functions call `global`."""
        defaults = node.args.defaults if isinstance(node, ast.FunctionDef) else []
        self.defaults = {each.id for each in defaults if isinstance(each, ast.Name)} - self.binds

    @property
    def data(self) -> set[str]:
        """The names of what it may make, and other statements go on to fill."""
        makes_data = not self.is_import and not isinstance(self.node, _FUNCTIONS)
        if isinstance(self.node, ast.Assign | ast.AnnAssign) and self.node.value:
            fixed = (ast.Constant, ast.Tuple, ast.UnaryOp, ast.unaryop, ast.Load)
            makes_data = not all(isinstance(part, fixed) for part in ast.walk(self.node.value))
        return self.declares | self.binds if makes_data else self.declares


def tasks_in_text(text: str, names: Collection[str] = TASKS) -> list[str]:
    """Those of the names that code seems to define, even if it does not parse."""
    own = set(re.findall(r"\bdef\s+(\w+)", text)) | ({SCRIPT} if "Laby.load" in text else set())
    return [name for name in names if name in own]


def needed(
    statements: list[Statement], wanted: Collection[str], are_solvers: bool = True
) -> list[Statement]:
    """The statements without which the `wanted` names might not be what the student meant."""
    solvers = {*TASKS, *wanted} if are_solvers else set(TASKS)
    # A call of a solver is a demonstration, so solvers are not among the helpers.
    helpers = {s: s.binds - solvers for s in statements if isinstance(s.node, _DEFINITIONS)}
    runs = {s: {s, *_led_to(s.uses, helpers)} for s in statements if not s.only_defines}
    names, data = set(wanted), set[str]()
    chosen: set[Statement] = set()

    def matters(statement: Statement) -> bool:
        if "*" in statement.binds or statement.binds & names or names & {"eval", *_DYNAMIC_BINDERS}:
            return True
        uses = {name for each in runs.get(statement, ()) for name in each.uses}
        declares = any(each.declares & names for each in runs.get(statement, ()))
        hidden = uses & _DYNAMIC_BINDERS or _sets_up(statement, names)
        demonstrates = are_solvers and not uses.isdisjoint(wanted)
        return bool(hidden or (uses & data and not demonstrates) or declares)

    while more := [s for s in statements if s not in chosen and matters(s)]:
        chosen.update(more)
        names.update(*(statement.uses for statement in more))
        data = names & {name for s in chosen for name in s.data}
    return [statement for statement in statements if statement in chosen]


def demonstrations(statements: list[Statement], function: str) -> set[Statement]:
    """Those that set no name which the function leads to. At most, they fill its data."""
    sets = {statement: statement.binds | statement.declares for statement in statements}
    return {each for each in statements if not each.is_import} - _led_to({function}, sets)


def as_first_written(statements: list[Statement], function: str) -> list[Statement]:
    """Without the statements below a function that give a new meaning to a name above it."""
    at = max((n for n, s in enumerate(statements, 1) if function in s.binds), default=0)
    above = set(dir(builtins)).union(*(statement.binds for statement in statements[:at]))
    return statements[:at] + [s for s in statements[at:] if not s.binds & above]


def _bound(node: ast.AST) -> Iterator[str]:
    if isinstance(node, _DEFINITIONS):
        yield node.name
    elif isinstance(node, ast.alias):
        yield node.asname or node.name.partition(".")[0]
    elif isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
        yield node.id
    if not isinstance(node, _SCOPES):
        for child in ast.iter_child_nodes(node):
            yield from _bound(child)


def module_of(node: ast.AST) -> str | None:
    if isinstance(node, ast.Import):
        return node.names[0].name
    return node.module if isinstance(node, ast.ImportFrom) else None


def _led_to(names: set[str], sets: dict[Statement, set[str]]) -> set[Statement]:
    """The statements that set these names, those that set what they use, and so on."""
    found = set[Statement]()
    while more := {statement for statement in sets if sets[statement] & names} - found:
        found |= more
        names = names.union(*(statement.uses for statement in more))
    return found


def _sets_up(statement: Statement, names: set[str]) -> bool:
    """Whether it is like `sys.path.append(folder)` or `search.calls = 0`."""
    match statement.node:
        case ast.Assign(targets=[ast.Attribute(value=ast.Name(name))]):
            return name in names
        case ast.Expr(value=ast.Call(func=ast.Attribute(value=ast.Attribute(attr="path")))):
            return "sys" in statement.uses
    return False
