"""The inputs that a solver gets: all that its exercise is about, and that its form can hold.

They are the same on every run and machine. Those that every solver must get through are no larger
than the courses' 30x30, and none has many open cells, so that it may be as slow as a beginner's.
"""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import cache
from itertools import combinations, cycle, product
from random import Random

from core.generate import generate
from core.judge.cases import SmallCase, area, is_cut_off, maze_of, terrain_of, with_edges
from core.model.grid import Cell
from core.model.maze import Maze
from core.model.named import NamedGraph
from core.model.problem import Problem, Source, is_cheaper
from core.solvers.adjacency import Adjacency, State
from core.solvers.forms.call import Call
from core.solvers.forms.form import Form
from core.solvers.tasks import COURSE_SIDE, SCRIPT, Task, Wanted

# fmt: off
_DRAWN = [
    "S", "S.", ".S", "S/.", "./S",          # a single cell, and one move each way
    "S#.", "S#/#.", ".#/#S",                # no path, also not by a diagonal or round the edge
    "S./..", "../.S", "S../.#./...",        # loops
    ".../.S./...", "S.../..../..../....",
    "S.#./..#./###./....",                  # a pocket
    "..../.##./.#S./.###", ".#./.S./#.#",   # the way leads back; dead ends
    # A queue that gets one neighbour a step is nearly always right. Whatever order it tries
    # the directions in, one of these shows that it is not breadth-first.
    "..../S#../..../#...", ".../.S./..#/.../...", "..../...#/...S/....", ".#./..#/.S./#..",
    "#.#../S..../.....", "..#/.../..#/.../.S#", "..S./..../....",
    "#....#/..#..#/..#.S./....#./....../..#...", "...../.S.../..#../.#.../.....",
]
# fmt: on
_SIZES = (3, 3), (4, 3), (3, 4), (4, 4), (5, 3), (4, 4), (5, 4), (4, 5), (5, 5), (7, 4), (6, 6)
_MEDIUM = (9, 12), (11, 10), (12, 12), (12, 9), (10, 11)
ROOM_SIDE = 10
_WITH_A_GOAL = 2200
_FOR_ALL_CELLS = 100
"""Fewer, as each has an answer for every cell."""
_FOR_A_SCRIPT = 15
"""Fewer still, as a script is run whole each time."""
_FOR_ESTIMATES = 600


def judges_costs(task: Task, call: Call) -> bool:
    return task.wanted is Wanted.CHEAPEST_PATHS and call.form.has_costs


def tiny_inputs(task: Task, call: Call, to_goal: bool) -> list[SmallCase]:
    """Those drawn to show a usual mistake, and seeded ones for the mistakes nobody thought of."""
    if not to_goal:
        count = _FOR_A_SCRIPT if task.name == SCRIPT else _FOR_ALL_CELLS
        return [*drawn_mazes(task.thin), *_random_mazes(count, task.thin, False, "start")]
    costs, ends = judges_costs(task, call), "corners" if call.corners else "anywhere"
    drawn = [] if call.corners else _drawn_with_goals(task.thin)
    # With costs on cells, every way into a cell costs the same, which hides most mistakes.
    has_edges = task.algorithm and (call.form.has_edge_costs or call.named_graphs)
    graphs = random_graphs(_WITH_A_GOAL * 3 // 4 if has_edges else 0, call.named_graphs, costs)
    return [*drawn, *graphs, *_random_mazes(_WITH_A_GOAL - len(graphs), task.thin, costs, ends)]


def large_inputs(task: Task, call: Call, reads_priorities: bool) -> list[SmallCase]:
    """For an algorithm that is right on the tiny ones."""
    cases = [*fields(judges_costs(task, call)), _hall()]
    cases += [_late_detour()] if task.algorithm == "astar" else []
    if task.algorithm == "astar" and not reads_priorities:
        # Then only a detour shows an estimate that is too high, and few tiny mazes lead to one.
        ends = "corners" if call.corners else "anywhere"
        cases += _random_mazes(_FOR_ESTIMATES, False, False, ends, _MEDIUM)
    return cases


def teachers_case(problem: Problem, task: Task, form: Form) -> Adjacency | None:
    """None if a right solver in this form could fail on it."""
    case = Adjacency(problem)
    if (task.name == SCRIPT and case.is_named) or (form.promises_path and is_cut_off(case)):
        return None
    on_edges = case.is_named or case.maze.weights
    has_room = not case.has_costs or (form.has_edge_costs if on_edges else form.has_costs)
    if task.wanted is Wanted.CHEAPEST_PATHS and not has_room:
        return None
    if task.algorithm != "astar":
        return case
    edges = [(a, b, cost) for a, costs in case.moves.items() for b, cost in costs.items()]
    if not isinstance(problem, NamedGraph):  # below 1, the Manhattan distance is too high
        return case if all(cost >= 1 for *_, cost in edges) else None
    # With estimates that are not consistent, a right A* may miss the cheapest path.
    misleads = any(is_cheaper(cost + case.estimate(b), case.estimate(a)) for a, b, cost in edges)
    misleads |= case.estimate(case.goal) != 0
    return Adjacency(replace(problem, estimates={})) if misleads else case


@cache
def drawn_mazes(thin: bool) -> list[SmallCase]:
    """Small to large, so that the first maze to show a mistake is a simple one."""
    mazes = [_from_rows(drawing.split("/"), thin=thin) for drawing in _DRAWN]
    for seed in range(4):
        side = (3 + seed % 2) * (2 if thin else 1)
        maze = generate("backtracker", side, side, seed=seed, loops=0.1 * seed, blocks=not thin)
        mazes.append(replace(maze, goals=(), gaps=frozenset(), source=Source()))
    mazes += [_scattered(9, 8, thin, seed=0), _long_way(thin)]
    return sorted(map(SmallCase, mazes), key=area)


@cache
def _drawn_with_goals(thin: bool) -> list[SmallCase]:
    """The same for a function that takes a goal: the first and the last cell, and the farthest."""
    return [
        SmallCase(case.maze.with_ends(goals=[goal]))
        for case in drawn_mazes(thin)
        for goal in sorted({min(case.moves), max(case.moves), [*case.fewest_moves][-1]})
    ]


def at_the_goal() -> list[SmallCase]:
    """The last is for a solver that goes from corner to corner."""
    mazes = (_from_rows(drawing.split("/")) for drawing in ("S./..", ".../.S./...", "S"))
    return [SmallCase(maze.with_ends(goals=[maze.start])) for maze in mazes]


@cache
def fields(costs: bool) -> list[SmallCase]:
    """Where a todo list grows long, and an estimate that is only a little too high tells."""
    mazes = (_between_corners(side, side, side) for side in (12, 13, 14, 20, 24))
    return [SmallCase(_with_terrain(maze, 0) if costs else maze) for maze in mazes]


@cache
def _hall() -> SmallCase:
    """For a limit on takes. The goal is just behind a long wall, so even A* needs a thousand."""
    rows = [*["." * 50] * 47, "S".rjust(50, "."), ".".ljust(50, "#"), "." * 50]
    return SmallCase(_from_rows(rows, [(49, 49)]))


@cache
def _late_detour() -> SmallCase:
    """The best way sets off sideways, and the straight one is blocked just before the goal.

    An estimate that is 3% too high takes the second, even if its priorities cannot be read.
    """
    far = 87
    rows = ["." * far + "...", "." + "#" * far + "#.", "S" + "." * far + "#."]
    rows += [*["#" * far + ".#."] * 2, "#" * far + "..."]
    return SmallCase(_from_rows(rows, [(far + 2, 2)]))


def rooms(side: int, thin: bool, to_goal: bool) -> list[SmallCase]:
    """Open ground, which has the most paths between two corners.

    A search that heads for its goal shows how it grows only if the goal is walled in too.
    """
    rows, goals = ["S".ljust(side, "."), *["." * side] * (side - 1)], [(side - 1, side - 1)]
    if not to_goal:
        return [SmallCase(_from_rows(rows, thin=thin))]
    walled = [*rows[:-2], "#".rjust(side, "."), "#.".rjust(side, ".")]
    return [SmallCase(_from_rows(rows, goals, thin)), SmallCase(_from_rows(walled, goals))]


def long_corridor() -> SmallCase:
    """One path of more cells than Python's usual depth of recursion."""
    side = 45
    turns = ["#" * (side - 1) + ".", "." + "#" * (side - 1)]
    rows = [turns[y // 2 % 2] if y % 2 else "." * side for y in range(side)]
    return SmallCase(_from_rows(["S" + rows[0][1:], *rows[1:]], [(side - 1, side - 1)]))


def _long_way(thin: bool) -> Maze:
    """One long path: round the rim of the course's grid, or nearly as far as marks can count."""
    if thin:
        passages = [((x, y), (x + 1, y)) for x in range(11) for y in range(5)]
        passages += [((x, y), (x, y + 1)) for y, x in enumerate((11, 0, 11, 0))]
        return maze_of(_floor(12, 5), (0, 0), edges=_both_ways(passages))
    inside = COURSE_SIDE - 2
    top = ["S" + "." * (inside + 1), "#" * (inside + 1) + "."]
    return _from_rows([*top, *["." + "#" * inside + "."] * (inside - 1), "." * COURSE_SIDE])


def _from_rows(rows: list[str], goals: Iterable[Cell] = (), thin: bool = False) -> Maze:
    """With thin walls, a `#` is a cell that is walled in."""
    marks, width = "".join(rows), len(rows[0])
    y, x = divmod(marks.index("S"), width)
    maze = Maze.of_blocks(width, len(rows), bytes(mark != "#" for mark in marks), (x, y), goals)
    return replace(maze, thin=True, terrain=b"\1" * len(marks)) if thin else maze


@cache
def _random_mazes(
    count: int, thin: bool, costs: bool, ends: str, sizes: tuple[Cell, ...] = _SIZES
) -> list[SmallCase]:
    """`ends` is "start" for no goal, "anywhere" or "corners". With `costs`, most have terrain."""
    cases = []
    for seed, (width, height) in zip(range(100, 100 + count), cycle(sizes)):
        if ends == "corners":
            maze = _between_corners(width, height if seed % 3 == 0 else width, seed)
        else:
            maze = _scattered(width, height, thin, seed)
        if ends == "anywhere":  # the farther of two, for a short way leaves little to get wrong
            (x, y), cells, random = maze.start, sorted(maze.open_cells()), Random(seed).random
            two = [cells[int(random() * len(cells))] for _ in range(2)]
            maze = replace(maze, goals=(max(two, key=lambda to: abs(to[0] - x) + abs(to[1] - y)),))
        cases.append(SmallCase(_with_terrain(maze, seed) if costs and seed % 5 else maze))
    return cases


def _scattered(width: int, height: int, thin: bool, seed: int, goals: Sequence[Cell] = ()) -> Maze:
    random = Random(seed).random  # the one method whose results Python promises to keep
    floor = _floor(width, height)
    start = list(floor)[int(random() * len(floor))] if seed % 2 else (0, 0)
    walls = 0.1 + 0.2 * random()
    if not thin:
        return maze_of({cell: int(random() > walls) for cell in floor}, start, goals)
    pairs = sorted(_side_by_side(floor), key=lambda pair: pair[1][1] - pair[0][1])
    return maze_of(floor, start, goals, _both_ways(pair for pair in pairs if random() > walls))


def _between_corners(width: int, height: int, seed: int) -> Maze:
    return _scattered(width, height, False, 2 * seed, [(width - 1, height - 1)])


def _with_terrain(maze: Maze, seed: int) -> Maze:
    """Small differences in cost make the close calls that an estimate can get wrong."""
    random, most = Random(seed + 0.5).random, (9, 3, 4)[seed % 3]
    costs = {cell: 1 + int(most * random() ** 2) for cell in sorted(maze.open_cells())}
    return maze_of(terrain_of(maze) | costs, maze.start, maze.goals)


@cache
def random_graphs(count: int, named: bool, costs: bool) -> list[SmallCase]:
    """Their nodes are letters; or cells, for a solver that computes with coordinates."""
    return [SmallCase(_random_graph(seed, named, costs)) for seed in range(count)]


def _random_graph(seed: int, named: bool, costs: bool) -> Problem:
    """Every second has one-way edges."""
    random, floor = Random(seed).random, _floor(2 + seed % 3, 2 + seed // 3 % 2)
    nodes: list[State] = list("ABCDEFGHI"[: 3 + seed % 7])
    pairs = [pair for pair in combinations(nodes, 2) if random() < 3.2 / len(nodes)]
    if not named:
        nodes, pairs = list(floor), _side_by_side(floor)
    most = (3, 9, 20)[seed // 2 % 3] if costs else 1
    edges, guesses = dict[tuple[State, State], int](), {}
    for a, b in pairs:
        cost = 1 + int(most * random())
        guesses[a, b] = guesses[b, a] = round(cost * random() ** 0.5)
        ways = [(a, b), (b, a)]
        ways = [ways[random() < 0.5]] if seed % 2 and random() < 0.5 else ways
        edges |= dict.fromkeys(ways, cost)
    start, goal, *_ = sorted(nodes, key=lambda node: random())
    edges = dict(sorted(edges.items(), key=lambda edge: random()))
    if not named:
        return maze_of(floor, start, [goal], edges)
    # Estimates are distances by guesses of at most each cost, which makes them consistent.
    backwards = {b: {a: guesses[a, b] for a in nodes if (a, b) in edges} for b in nodes}
    far = Adjacency(NamedGraph(backwards, True, goal, ())).cheapest
    estimates = {node: round(far.get(node, max(far.values()))) for node in nodes}
    return with_edges(NamedGraph(backwards, True, start, (goal,), estimates), nodes, edges)


def _floor(width: int, height: int) -> dict[Cell, int]:
    return dict.fromkeys(product(range(width), range(height)), 1)


def _side_by_side(cells: dict[Cell, int]) -> list[tuple[Cell, Cell]]:
    return [((x, y), to) for x, y in cells for to in ((x, y + 1), (x + 1, y)) if to in cells]


def _both_ways(passages: Iterable[tuple[Cell, Cell]]) -> dict[tuple[Cell, Cell], int]:
    return {way: 1 for a, b in passages for way in ((a, b), (b, a))}
