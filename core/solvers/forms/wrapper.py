"""The lines that a user fills in, so that a solver of its own design has a form."""

from core.solvers.forms.parameters import parameters_of
from core.solvers.loading.code import StudentCode

_GRID = """\
def wrapped(grid, start, goal):
    # grid[row][column] is 1 for a wall and 0 for floor; start and goal are (row, column).
    result = {call}  # build each argument from those three
    return result  # as a list of (row, column) from start to goal, or None"""
_TERRAIN = """\
def wrapped(maze, start, goal):
    # maze[x, y] is the cost of entering each open cell; start and goal are (x, y).
    # For a search without costs, use maze[row][column] instead: 1 is a wall and 0 is floor.
    result = {call}  # build each argument from those three
    return result  # as a list of cells from start to goal, or None"""
_NAMED_GRAPH = """\
def wrapped(graph, start, goal, estimates):
    # graph[name] is a dict from each neighbour to its cost, and estimates[name] is a number.
    result = {call}  # build each argument from those four
    return result  # as a list of names from start to goal, or None"""


def wrapper_for(code: StudentCode, named_graph: bool, costs: bool) -> str:
    """In the simplest form that can carry the problem."""
    constructor, function = code.target(code.load({}))
    call = f"{code.name.rpartition('.')[2]}({_blanks(function)})"
    if constructor:
        call = f"{constructor.__name__}({_blanks(constructor)}).{call}"
    template = _NAMED_GRAPH if named_graph else _TERRAIN if costs else _GRID
    return template.format(call=call)


def _blanks(function: object) -> str:
    required = (p.name for p in parameters_of(function) if p.default is p.empty)
    return ", ".join(f"{name}=..." for name in required if name != "self")
