"""What is seen of a solver, in this process: its takes, its todo list and its lines."""

import linecache
import sys
import types

import networkx as nx
import pytest
from hypothesis import given, settings

import mazescope
from core.judge.in_process import watch_function
from core.search.options import SearchOptions
from core.search.run import search
from core.solvers.forms.form import Form
from core.solvers.forms.table import FORMS
from core.trace.method import Todo
from tests.mazes import as_networkx, block_mazes, blocks, thin_mazes
from tests.mazescope.classroom.sample_class.searches import (
    ADJACENCY_GREEDY,
    AIMA_UCS,
    CELLS_ASTAR,
    CELLS_BFS,
    CS188_ASTAR,
    GLOBAL_DFS,
    GRID_BFS,
    RECURSIVE_DFS,
    SEARCHES,
    TRIPLE_DIJKSTRA,
)
from tests.mazescope.classroom.sample_class.searches.problems import UTIL

ROOM = blocks("S..#.", ".#...", "...#Z")


def defined(sample):
    """The sample's function as a notebook would have it, without the lines that call it."""
    text = sample.text.replace("from pyamaze import maze, agent", "").replace("import util", "")
    for demo in ("print(dfs())", "m = maze(5, 5)", "Maze(sys.argv"):
        text = text.partition(demo)[0]
    names = {"util": types.ModuleType("util"), "__name__": "builtins"}
    for file, source, scope in ("<util>", UTIL, vars(names["util"])), ("<cell>", text, names):
        linecache.cache[file] = len(source), None, source.splitlines(True), file
        exec(compile(source, file, "exec"), scope)
    name = sample.function.partition("=")[0].replace("shortest", "Solution.shortest")
    return eval(name, names)


def watched(sample, maze=ROOM):
    return watch_function(defined(sample), maze, None)


@pytest.mark.parametrize("name", SEARCHES)
def test_every_form_is_watched_with_its_todo_list_under_its_own_name(name):
    sample, maze = SEARCHES[name], blocks("S..#", ".#..", "..#.", "#..Z")
    trace = watched(sample, maze)
    assert (trace.method.form, trace.method.todo_name) == (sample.form, sample.todo)
    assert (trace.outcome, trace.moves, trace.takes()[0]) == ("found", 6, 0)


@settings(max_examples=12)
@given(block_mazes(costs=False) | thin_mazes(costs=False, one_way=False))
def test_a_students_queue_holds_what_the_built_in_one_does(maze):
    maze = maze.with_ends(goals=maze.goals[:1] or [maze.start])
    trace, bfs = watched(CELLS_BFS, maze), search(maze, SearchOptions("bfs"))
    assert (trace.takes(), trace.path) == (bfs.takes(), bfs.path)
    for step in range(len(bfs)):
        assert trace.at(step).todo_states() == bfs.at(step).todo_states()


def test_two_passages_to_one_cell_add_it_once():
    maze = mazescope.load("05x05-05")
    trace, bfs = watched(CELLS_BFS, maze), search(maze, SearchOptions("bfs"))
    for ours, theirs in ((trace.at(step), bfs.at(step)) for step in range(len(bfs))):
        assert [e.state for e in ours.added] == [e.state for e in theirs.added]
        assert ours.statuses(range(25)) == theirs.statuses(range(25))


@settings(max_examples=12)
@given(block_mazes())
def test_a_solver_gets_the_costs(maze):
    maze = maze.with_ends(goals=maze.goals[:1] or [maze.start])
    costs = nx.single_source_dijkstra_path_length(as_networkx(maze), maze.start)
    assert watched(CELLS_ASTAR, maze).cost == costs.get(maze.goals[0])


def test_recursion_shows_the_call_stack_as_the_built_in_dfs_has_it():
    maze = blocks("S...", ".#.#", "Z###")
    trace, dfs = watched(RECURSIVE_DFS, maze), search(maze, SearchOptions("dfs"))
    assert (trace.method.todo, trace.takes()) == (Todo.STACK, dfs.takes())
    for step in range(len(dfs)):
        assert [e.state for e in trace.at(step).todo()] == [e.state for e in dfs.at(step).todo()]


def test_a_step_has_the_lines_that_ran_from_the_head_of_the_loop():
    code = watched(CELLS_BFS).code
    lines = [code.text[line.number].strip() for line in code.lines_run(1)]
    assert (code.first_line, code.text[0]) == (2, "def bfs(maze, start, goal):")
    assert lines[:3] == ["while todo:", "cell = todo.popleft()", "if cell == goal:"]
    assert lines.count("todo.append(near)") == 2


def test_a_heap_shows_the_solvers_own_priorities():
    run = mazescope.watch(defined(CELLS_ASTAR), ROOM)
    assert "lowest in priority (6)" in run.explain(2)


@pytest.mark.parametrize(
    ("sample", "initials", "cost"),
    [
        (CS188_ASTAR, "ASRFPB", 418),
        (ADJACENCY_GREEDY, "ASFB", 450),
        (AIMA_UCS, "AZTSORLFMPCDB", 418),
        (TRIPLE_DIJKSTRA, "AZTSORLFMPCDB", 418),
    ],
)
def test_solvers_take_what_the_book_does_on_romania(sample, initials, cost):
    trace = watched(sample, mazescope.load("romania"))
    takes = dict.fromkeys(map(trace.graph.name, trace.takes()))
    assert ("".join(name[0] for name in takes), trace.cost) == (initials, cost)


def test_a_state_stays_visited_when_a_dearer_duplicate_joins_the_list():
    trace = watched(CS188_ASTAR, mazescope.load("romania"))
    arad, now = trace.graph.start, trace.at(2)
    assert arad in [entry.state for entry in now.todo()]
    assert (now.of(arad).waiting, now.came_from(arad)) == (False, None)


def test_a_form_without_costs_says_so_on_terrain():
    assert watched(GRID_BFS, blocks("S9Z")).note == "its form carries no costs"


def test_a_form_that_needs_a_grid_refuses_a_named_graph():
    with pytest.raises(mazescope.MazescopeError, match="its form, grid, needs a grid"):
        watched(GRID_BFS, mazescope.load("romania"))


def test_a_backward_path_is_replayed_with_a_remark():
    trace = watched(GRID_BFS.but("return path", "return path[::-1]"))
    assert (trace.outcome, trace.path[0]) == ("found", (0, 0))
    assert "is backwards" in trace.note


def test_watch_leaves_the_callers_globals_and_tracer_as_they_were():
    function, tracer = defined(GLOBAL_DFS), sys.gettrace()
    before = {name: repr(value) for name, value in function.__globals__.items()}
    run = mazescope.watch(function, ROOM)
    assert {name: repr(value) for name, value in function.__globals__.items()} == before
    assert (run.found, sys.gettrace()) == (True, tracer)
    assert run._repr_html_()


class Callback(Form):
    name = "callback"

    def maze(self, encoding):
        return encoding.neighbours


def test_a_new_form_is_one_class_and_one_row(monkeypatch):
    def walk(maze, start, goal):
        paths = [[start]]
        while (path := paths.pop(0))[-1] != goal:
            paths += [[*path, near] for near in maze(path[-1]) if near not in path]
        return path

    monkeypatch.setitem(FORMS, "callback", f"{__name__}:Callback")
    trace = watch_function(walk, ROOM, None)
    assert (trace.method.form, trace.method.todo_name, trace.moves) == ("callback", "paths", 6)


def test_a_duplicate_that_is_skipped_is_no_step():
    trace = watched(SEARCHES["grid_that_skips_duplicates"], blocks("S..", "...", "..Z"))
    assert sorted(trace.takes()) == list(range(9))


def test_a_generator_gives_the_first_path_that_it_yields():
    assert watched(GRID_BFS.but("return path", "yield path")).moves == 6


def test_a_raise_means_no_path_only_where_there_is_none():
    gives_up = CELLS_BFS.but("return None", "raise ValueError('no path')")
    assert watched(gives_up, blocks("S.#Z")).outcome == "no path"
    trace = watched(gives_up.but("near in maze", "near in maze and x < 7"), blocks("S.......Z"))
    assert (trace.outcome, trace.note) == ("stopped", "line 16: ValueError: no path")
