"""A solver that fits no form, and the wrapper that is offered for it."""

from pathlib import Path

import pytest

from core import formats
from core.errors import MazescopeError
from core.judge import trace_solver
from tests.mazescope.classroom.sample_class.correct import QUEUE
from tests.mazescope.classroom.sample_class.searches import CELLS_BFS

OWN_DESIGN = """\
class Room:
    def __init__(self, place):
        self.place, self.doors = place, []
def explore(entrance, wanted):
    trails, seen = [[entrance]], [entrance]
    while trails:
        trail = trails.pop(0)
        if trail[-1] is wanted:
            return trail
        for room in trail[-1].doors:
            if room not in seen:
                seen.append(room)
                trails.append(trail + [room])
"""
WRAPPER = """\
def wrapped(grid, start, goal):
    cells = [(r, c) for r, row in enumerate(grid) for c, wall in enumerate(row) if not wall]
    rooms = {cell: Room(cell) for cell in cells}
    for (r, c), room in rooms.items():
        room.doors = [rooms[a, b] for a, b in cells if abs(a - r) + abs(b - c) == 1]
    result = explore(entrance=rooms[start], wanted=rooms[goal])
    return result and [room.place for room in result]
"""

OWN_DIJKSTRA = """\
class Room:
    def __init__(self, place):
        self.place, self.doors = place, {}
def explore(entrance, wanted):
    trails, seen = [(0, [entrance])], set()
    while trails:
        trails.sort(key=lambda pair: pair[0])
        cost, trail = trails.pop(0)
        if trail[-1] is wanted:
            return trail
        if trail[-1] not in seen:
            seen.add(trail[-1])
            trails += [(cost + toll, trail + [room]) for room, toll in trail[-1].doors.items()]
"""
TERRAIN_WRAPPER = """\
def wrapped(maze, start, goal):
    rooms = {cell: Room(cell) for cell in maze}
    for (x, y), room in rooms.items():
        room.doors = {rooms[a, b]: maze[a, b] for a, b in maze if abs(a - x) + abs(b - y) == 1}
    result = explore(entrance=rooms[start], wanted=rooms[goal])
    return result and [room.place for room in result]
"""
GRAPH_WRAPPER = """\
def wrapped(graph, start, goal, estimates):
    rooms = {name: Room(name) for name in graph}
    for name, room in rooms.items():
        room.doors = {rooms[near]: cost for near, cost in graph[name].items()}
    result = explore(entrance=rooms[start], wanted=rooms[goal])
    return result and [room.place for room in result]
"""


def test_a_design_of_its_own_is_unsupported_until_it_has_a_wrapper(judged):
    own = judged(OWN_DESIGN, "explore=bfs").record()
    assert own["verdict"] == "unsupported"
    assert "\ndef wrapped(grid, start, goal):\n" in own["reason"]
    assert "explore(entrance=..., wanted=...)" in own["reason"]
    wrapped = judged(OWN_DESIGN + WRAPPER, "wrapped=bfs")
    assert (wrapped.verdict, wrapped.observed) == ("pass", True)


def test_where_costs_are_judged_the_wrapper_carries_them(judged):
    offered = judged(OWN_DIJKSTRA, "explore=dijkstra").code
    assert offered.startswith("def wrapped(maze, start, goal):\n    # maze[x, y] is the cost")
    text = OWN_DIJKSTRA + TERRAIN_WRAPPER
    right = judged(text, "wrapped=dijkstra")
    assert (right.verdict, right.observed, right.remarks) == ("pass", True, ())
    assert "the cheapest costs" in judged(text.replace("+ toll", "+ 1"), "wrapped=dijkstra").cause


def test_a_wrapper_for_a_search_without_costs_may_take_a_grid_of_walls(judged):
    finding = judged(OWN_DESIGN + WRAPPER, "wrapped=dijkstra")
    assert (finding.verdict, finding.kind) == ("unsure", "costs")


def test_on_a_named_graph_the_wrapper_takes_an_adjacency_dict(in_process):
    Path("a.py").write_text(OWN_DIJKSTRA + GRAPH_WRAPPER, encoding="utf-8")
    romania = formats.load("romania")
    with pytest.raises(MazescopeError) as error:
        trace_solver(romania, "a.py:explore")
    assert error.value.code.splitlines()[0] == GRAPH_WRAPPER.splitlines()[0]
    assert trace_solver(romania, "a.py:wrapped").cost == 418


def test_a_search_that_only_prints_is_not_called_wrong(judged):
    finding = judged(CELLS_BFS.text.replace("return path", "print(path); break"), "bfs")
    assert finding.verdict == "unsure"
    assert "let it return its path" in finding.cause


def test_an_unsupported_solver_is_left_for_the_teacher_to_mark(checked, fewer_mazes):
    files = {"a.py": OWN_DESIGN, "b.py": QUEUE.replace("shortest_path_from", "explore")}
    checked(files, "--function", "explore=path_from", "--gradebook", "g.csv", "--report", "out")
    _, own, passed = Path("g.csv").read_text("utf-8").splitlines()
    assert own.startswith('"a","","","",1,"explore: unsupported, so mark it by hand')
    assert passed == '"b","",1,1,1,""'
    report = Path("out/index.html").read_text("utf-8")
    assert "? / 1" in report
    assert "mean 1.0" in report
    assert "Passed, with remarks" not in report
    assert "your teacher marks it" in Path("out/students/a.html").read_text("utf-8")
