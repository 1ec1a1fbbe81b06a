"""What is called right, and which mistake is named."""

from dataclasses import replace
from pathlib import Path

import pytest

from core.assignment import task_for
from core.judge import attempts, inputs
from core.judge.in_process import check_source
from core.solvers.loading import loader
from tests.core.judge.fewer import thin_out
from tests.core.judge.mutation import source_of
from tests.mazes import blocks, named
from tests.mazescope.classroom.sample_class.correct import FLOOD
from tests.mazescope.classroom.sample_class.messy import BY_STEPS
from tests.mazescope.classroom.sample_class.searches import CELLS_BFS, GRID_BFS, PYAMAZE_DFS

SOLVERS = Path(__file__).parents[2] / "solvers"
ASTAR, DIJKSTRA = source_of("astar", "terrain"), source_of("dijkstra", "adjacency")
ESTIMATE = "abs(cell[0] - goal[0]) + abs(cell[1] - goal[1])"
TRAVERSAL = """\
def solve(graph, start):
    seen, todo = set(), [start]
    while todo:
        here = todo.pop()
        if here not in seen:
            seen.add(here)
            print(f"{here},", end=" ")
            todo += [near for near in graph[here] if near not in seen]
"""


@pytest.fixture(autouse=True)
def fewer(monkeypatch):
    thin_out(monkeypatch, 2)


def verdict(source, exercise, changes=(), name="solve", **more):
    for old, new in dict(changes).items():
        assert old in source
        source = source.replace(old, new)
    (finding,) = check_source(source, [replace(task_for(name, exercise, None, False), **more)])
    return finding.verdict, finding.kind


@pytest.mark.parametrize(
    ("estimate", "found"),
    [
        ("abs(cell[0] - goal[0])", ("pass", "")),
        (f"0.3 * ({ESTIMATE})", ("pass", "")),
        (f"1.001 * ({ESTIMATE})", ("pass", "")),
        (f"1.005 * ({ESTIMATE})", ("wrong", "estimate_too_high")),
        ("1", ("wrong", "estimate_missing")),
    ],
)
def test_any_admissible_estimate_that_saves_takes_is_right(estimate, found):
    assert verdict(ASTAR, "astar", {ESTIMATE: estimate}) == found


def test_numbers_that_it_does_not_go_by_are_not_held_against_it():
    by_key = "heap.pop(heap.index(min(heap, key=lambda e: e[1] + estimate(e[2], goal))))"
    changes = {"heapq.heappop(heap)": by_key, "(new + estimate(near, goal), new": "(new, new"}
    assert verdict(ASTAR, "astar", changes) == ("pass", "")


@pytest.mark.parametrize(
    ("changes", "kind"),
    [
        ({"new < best[near]": "False"}, "missed_cheaper_path"),
        ({"parent[near] = here": "parent.setdefault(near, here)"}, "stale_parent"),
        ({"heapq.heappop(heap)": "heap.pop()"}, "not_cheapest"),
        ({"in moves(maze, here):": "in [*moves(maze, here)][:3]:"}, "missed_neighbour"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_the_kind_of_mistake_is_named(changes, kind):
    assert verdict(DIJKSTRA, "dijkstra", changes) == ("wrong", kind)


@pytest.mark.parametrize(
    ("changes", "kind"),
    [
        ({"(new + estimate": "(estimate"}, "takes_goal_early"),
        ({"heapq.heappop(heap)": "heap.pop(0)"}, "not_lowest_priority"),
        (
            {"best[near] = new": "old = best.get(near, new); best[near] = new", "(new +": "(old +"},
            "priority_not_lowered",
        ),
        ({"paid + cost": "paid + 1"}, "ignores_costs"),
    ],
)
def test_so_is_the_kind_of_mistake_in_astar(changes, kind):
    assert verdict(ASTAR, "astar", changes) == ("wrong", kind)


def test_a_goal_test_on_adding_is_wrong_only_where_edges_have_costs():
    early = {
        "new = paid + cost": f"new = paid + cost\n{' ' * 16}if near == goal: return path + [near]"
    }
    assert verdict(source_of("dijkstra", "terrain"), "dijkstra", early) == ("pass", "")
    on_edges = early | {"x, y = here": "return maze[here].items()"}
    found = verdict(source_of("dijkstra", "terrain"), "dijkstra", on_edges)
    assert found == ("wrong", "goal_test_on_adding")


def test_a_goal_that_is_tested_before_its_removal_is_not_tested_on_adding():
    only_estimates = """\
def solve(graph, start, goal, h):
    todo, paid, paths = [start], {start: 0}, {start: [start]}
    while todo:
        here = min(todo, key=h.get)
        if here == goal:
            return paths[here]
        todo.remove(here)
        for near, cost in graph[here].items():
            if near not in paths or paid[here] + cost < paid[near]:
                paid[near], paths[near] = paid[here] + cost, paths[here] + [near]
                todo.append(near)
"""
    assert verdict(only_estimates, "astar", {}) == ("wrong", "too_dear")


def test_dijkstra_may_pay_for_a_cell_on_leaving_it():
    assert (
        verdict(source_of("dijkstra", "terrain"), "dijkstra", {"maze[n]": "maze[here]"})[0]
        == "pass"
    )


@pytest.mark.parametrize(
    ("exercise", "changes", "found"),
    [
        ("dfs", {}, ("pass", "")),
        ("dfs", {'f"{here},"': "len(todo) * '.'"}, ("pass", "")),
        ("bfs", {}, ("wrong", "not_oldest")),
        ("dfs", {"if here not in seen": "if here"}, ("wrong", "visits_twice")),
        ("dfs", {'print(f"{here},", end=" ")': "pass"}, ("unsure", "form")),
    ],
    ids=["prints its order", "prints other things", "wrong end", "twice", "says nothing"],
)
def test_a_traversal_is_judged_by_its_takes_and_what_it_prints(exercise, changes, found):
    assert verdict(TRAVERSAL, exercise, changes) == found


def test_the_teachers_cases_are_judged_or_named():
    far = blocks("S" + "." * 60 + "Z")
    limited = {"return path": "return path[:61]"}
    assert verdict(CELLS_BFS.text, "bfs", limited, "bfs")[0] == "pass"
    assert verdict(CELLS_BFS.text, "bfs", limited, "bfs", cases=(far,)) == ("wrong", "wrong_end")
    assert verdict(CELLS_BFS.text, "bfs", (), "bfs", cases=(named("SG1"),)) == ("unsure", "case")


def test_of_several_lists_that_a_solver_returns_the_path_is_judged():
    with_order = {
        "pile, back =": "order = []\n    pile, back =",
        "        for side": "        order.append(cell)\n        for side",
        "return onward": "return [*order, (1, 1)], back, onward",
    }
    assert verdict(PYAMAZE_DFS.text, "dfs", with_order, "DFS") == ("pass", "")


def test_a_search_that_quits_when_it_has_printed_its_path_is_not_called_a_crash():
    assert (
        verdict(CELLS_BFS.text, "bfs", {"return path": "print(path); quit()"}, "bfs")[0] == "unsure"
    )


def test_the_maze_of_cs440_has_the_members_of_both_editions():
    source = (SOLVERS / "cs440_calls_isValidPath.py").read_text()
    uses = (
        "assert maze.isValidPath(p) == 'Valid' and maze.validate_path(p[1:]); "
        "assert maze[s] == maze.legend.start and g in list(maze.indices()); "
        "assert maze.getStatesExplored() == maze.states_explored > 0; "
        "maze.setStart(g); maze.setObjectives([s]); assert maze.isObjective(*s)"
    )
    assert verdict(source, "bfs", {"print(maze.isValidPath(p))": uses}, "bfs") == ("pass", "")


def test_a_teachers_estimates_that_mislead_are_not_the_students_fault():
    source = source_of("dijkstra", "adjacency").replace("start, goal)", "start, goal, h)")
    misleading = named("SA1 AG1 SG5", S=0, A=9, G=0)
    changes = {"(new, new, near)": "(new + h[near], new, near)"}
    assert verdict(source, "astar", changes, cases=(misleading,)) == ("pass", "")


@pytest.mark.parametrize(
    ("estimate", "kind"),
    [
        ("1.03 * estimate(near, goal)", "takes_goal_early"),
        ("estimate(near, start)", "estimate_missing"),
    ],
)
def test_a_bad_estimate_is_found_though_no_priority_can_be_read(estimate, kind):
    source = source_of("astar", "grid")
    assert verdict(source, "astar", {"estimate(near, goal)": estimate}, form="grid") == (
        "wrong",
        kind,
    )


def test_an_estimate_that_no_tiny_maze_shows_to_be_too_high_is_found_on_larger_ones(monkeypatch):
    monkeypatch.setattr(inputs, "_FOR_ESTIMATES", 200)
    monkeypatch.setattr(inputs, "_late_detour", inputs._hall)
    monkeypatch.setattr(inputs, "fields", lambda costs: inputs.rooms(9, False, True)[:1])
    changes = {"abs(cell[1] - goal[1])": "2 * abs(cell[1] - goal[1])"}
    found = verdict(source_of("astar", "grid"), "astar", changes, form="grid")
    assert found == ("wrong", "takes_goal_early")


def test_rows_and_columns_that_are_mixed_up_are_not_excused_by_square_mazes():
    swapped = {
        "nr < len(grid) and 0 <= nc < len(grid[0])": "nr < len(grid[0]) and 0 <= nc < len(grid)"
    }
    assert verdict(GRID_BFS.text, "bfs", swapped, "bfs")[0] == "unsure"
    assert verdict(GRID_BFS.text, "bfs", swapped, "bfs", form="grid")[0] in ("crash", "wrong")


def test_the_steps_are_judged_on_the_teachers_own_maze_too():
    two_ways = blocks("Z" + "." * 40 + "S" + "." * 40)
    changes = {
        "todo.popleft()": "min(todo); todo.remove(cell)",
        "cell = min": "cell = (min if start == (41, 0) else first)",
        "def bfs": "first = lambda todo: todo[0]\ndef bfs",
    }
    assert verdict(CELLS_BFS.text, "bfs", changes, "bfs", cases=(two_ways,)) == (
        "wrong",
        "not_oldest",
    )


@pytest.mark.parametrize(
    ("line", "guessed", "declared"),
    [
        ("return [start]", "pass", "pass"),
        ("return []", "pass", "pass"),
        ("return None", "unsure", "wrong"),
        ("return 'that was easy'", "unsure", "wrong"),
        ("return True", "unsure", "wrong"),
        ("raise ValueError('equal')", "unsure", "wrong"),
        ("return [start, goal]", "wrong", "wrong"),
        ("return [][0]", "crash", "crash"),
        ("pass", "timeout", "timeout"),
    ],
)
def test_where_the_start_is_the_goal_only_a_path_of_no_moves_passes(line, guessed, declared):
    head = "def bfs(maze, start, goal):"
    source = CELLS_BFS.text.replace(head, f"{head}\n    while start == goal: {line}")
    tasks = [task_for("bfs", None, form, False) for form in (None, "cells")]
    findings = check_source(source, tasks)
    assert [finding.verdict for finding in findings] == [guessed, declared]
    for finding in findings:
        assert finding.passed != ("it fails only where the start is the goal" in finding.remarks)


@pytest.mark.parametrize(
    ("top", "found"),
    [
        ("STEPS = [(1, 0)]\nwhile True: STEPS.sort()", ("unsure", "stopped")),
        ("STEPS = [(1, 0) for n in iter(int, 1) if n]", ("unsure", "stopped")),
        ("STEPS = bytes(1 << 60)", ("unsure", "stopped")),
        ("def read(): return open('lost.txt')\nSTEPS = read()", ("unsure", "not_loaded")),
        ("STEPS = 1 / 0", ("crash", "")),
    ],
    ids=["calls", "time", "memory", "a file", "its own error"],
)
def test_top_level_code_that_we_stop_or_starve_is_not_the_students_failure(top, found, monkeypatch):
    monkeypatch.setattr(loader, "STATEMENT_SECONDS", 0.01)
    monkeypatch.setattr(loader, "MOST_CALLS", 100)
    assert verdict(f"{top}\n{BY_STEPS}", "shortest_path_from", (), "shortest_path_from") == found


@pytest.mark.parametrize(
    ("form", "returned", "is_wrong"),
    [
        ("adjacency", "path[::-1], best[goal]", False),
        ("adjacency", "path[::-1], cost + 1", True),
        ("adjacency", "{'path': path[::-1], 'total_cost': len(path)}", True),
        ("adjacency", "min(best[goal], 20), path[::-1]", True),
        ("adjacency", "path[::-1], len(cost)", False),
        ("adjacency", "path[::-1], search_cost", False),
        ("terrain", "path[::-1], cost + maze[start]", False),
        ("terrain", "path[::-1], 2 * cost", True),
    ],
)
def test_a_number_beside_the_path_is_judged_if_it_is_plainly_the_cost(form, returned, is_wrong):
    cost = "best" if "len(cost)" in returned else "paid"
    lines = f"cost, search_cost = {cost}, len(heap); return {returned}"
    if form == "adjacency":
        found = verdict(DIJKSTRA, "dijkstra", {"return path[::-1]": lines})
    else:
        found = verdict(ASTAR, "astar", {"return path[::-1]": lines})
    assert found == (("wrong", "not_its_cost") if is_wrong else ("pass", ""))


def test_several_names_are_kept_from_call_to_call():
    source = FLOOD.replace("    seen = set()", "    starts.append(source)")
    (finding,) = check_source("seen, starts = set(), []\n" + source)
    assert finding.cause.startswith("`seen` and `starts` are kept from call to call")


def test_under_a_declared_form_the_reachable_cells_need_no_path():
    source = FLOOD.replace("reachable_cells", "flood")
    assert verdict(source, "reachable_cells", (), "flood", form="cells") == ("pass", "")


def test_an_estimate_that_lacks_a_module_is_not_called_a_crash():
    source = "def solve(state):\n    import absent"
    assert verdict(source, "heuristic", cases=(named("SG1"),)) == ("unsure", "not_loaded")


def test_an_estimate_from_a_table_that_we_stopped_filling_is_not_called_wrong():
    source = "H = {}\nwhile True: H.clear()\ndef solve(state): return H.get(state, 0)"
    assert verdict(source, "heuristic", cases=(named("SG1"),)) == ("unsure", "stopped")


def test_a_wrapper_stays_below_the_sentence_when_the_verdict_is_doubted():
    (finding,) = check_source("N = bytes(1 << 60)\ndef bfs(a, b, c, d, e): return N")
    assert finding.kind == "stopped"
    assert "\ndef wrapped(" in finding.record()["reason"]


def test_without_effort_the_failing_input_stays_as_it_is(monkeypatch):
    def cells():
        source = CELLS_BFS.text.replace("return path", "return path[:6]")
        return check_source(source)[0].example.problem.open_count

    shrunk = cells()
    monkeypatch.setattr(attempts, "_EFFORT", 0)
    assert shrunk == 7 < cells()
