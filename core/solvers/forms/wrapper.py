"""The lines that a user fills in, so that a solver of its own design has a form."""

from core.language import N_, _
from core.solvers.failures import Failure, FailureKind
from core.solvers.forms.parameters import parameters_of
from core.solvers.loading.code import StudentCode

_GRID = N_("grid[row][column] is 1 for a wall and 0 for floor; start and goal are (row, column).")
_TERRAIN = N_("maze[x, y] is the cost of entering each open cell; start and goal are (x, y).")
_NAMED = N_("graph[name] is a dict from each neighbour to its cost; estimates[name] is a number.")
_NO_FORM = N_("it fits no known form; add a wrapper like this, and name that instead")
_NEAREST_FORM = N_(
    "it fits no known form (the nearest gave {failure}); add a wrapper like this, and name that "
    "instead"
)


def unsupported(code: StudentCode, error: object, named_graph: bool, costs: bool) -> Failure:
    """With the error of the trial that came furthest, and the simplest wrapper for the problem."""
    constructor, function = code.target(code.load({}))
    call = f"{code.name.rpartition('.')[2]}({_blanks(function)})"
    if constructor:
        call = f"{constructor.__name__}({_blanks(constructor)}).{call}"
    parameters, meaning = ("maze, start, goal", _TERRAIN) if costs else ("grid, start, goal", _GRID)
    if named_graph:
        parameters, meaning = "graph, start, goal, estimates", _NAMED
    lines = [f"def wrapped({parameters}):", "# " + _(meaning)]
    if costs and not named_graph:
        lines.append("# " + _("Without costs, use maze[row][column]: 1 is a wall and 0 is floor."))
    lines.append(f"result = {call}  # " + _("build each argument from those"))
    lines.append("return result  # " + _("as a list from start to goal, or None"))
    kind, wrapper = FailureKind.UNSUPPORTED, "\n    ".join(lines)
    if not isinstance(error, Exception):
        return Failure(kind, _NO_FORM, wrapper=wrapper)
    facts = {"failure": code.failure_of(error)}
    return Failure(kind, _NEAREST_FORM, None, wrapper, facts, type(error).__name__)


def _blanks(function: object) -> str:
    required = (p.name for p in parameters_of(function) if p.default is p.empty)
    return ", ".join(f"{name}=..." for name in required if name != "self")
