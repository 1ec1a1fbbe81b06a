"""The exercises that judge the algorithm, on a class that has written it in every form."""

import pytest

from core import formats
from core.judge import trace_solver
from core.judge.examples import drawing
from core.judge.judge import likely_tasks
from core.solvers.forms.table import FORMS
from core.solvers.loading.submission import read_submission
from mazescope.classroom.command import tasks_from
from mazescope.classroom.report import picture
from tests.mazescope.classroom.sample_class import hand_in, replay_commands
from tests.mazescope.classroom.sample_class.searches import (
    CELLS_BFS,
    GRID_BFS,
    SEARCHES,
)
from tests.mazescope.classroom.sample_class.searches.impostors import DOUBTFUL, IMPOSTORS
from tests.running import words_of


def test_the_class_has_every_form():
    assert {search.form for search in SEARCHES.values()} == set(FORMS)


@pytest.mark.parametrize("name", SEARCHES)
def test_no_right_search_fails(judged, name):
    search = SEARCHES[name]
    record = judged(search.text, search.function).record()
    assert (record["verdict"], record["form"], record["observed"]) == (
        search.verdict,
        search.form,
        True,
    )
    assert search.words in record["reason"]


@pytest.mark.parametrize("name", IMPOSTORS)
def test_every_impostor_is_caught_on_a_tiny_maze(judged, name):
    search = IMPOSTORS[name]
    finding = judged(search.text, search.function)
    assert finding.verdict == "wrong"
    assert search.words in finding.cause
    assert finding.example.problem.state_count <= 16


@pytest.mark.parametrize("name", DOUBTFUL)
def test_what_may_be_meant_that_way_is_wrong_only_under_a_declared_form(judged, name):
    search = DOUBTFUL[name]
    guessed = judged(search.text, search.function)
    assert (guessed.verdict, "--form" in guessed.cause) == ("unsure", True)
    declared = judged(search.text, search.function, form=search.form)
    assert (declared.verdict, declared.doubt) == ("wrong", None)
    assert search.words in declared.cause


def test_a_declared_form_without_costs_asks_for_none(judged):
    assert judged(
        SEARCHES["grid_with_nodes"].text.replace("(start, goal, world)", "(world, start, goal)"),
        "a_star=astar",
        form="grid",
    ).passed


def test_under_a_declared_form_the_arguments_go_by_position(judged):
    text = CELLS_BFS.text.replace("maze, start, goal", "maze, goal, start")
    assert judged(text, "bfs").passed
    assert judged(text, "bfs", form="cells").kind == "backwards"


def test_the_offending_step_is_drawn_and_is_in_the_replay(judged, tmp_path):
    finding = judged(GRID_BFS.text, "bfs=astar")
    assert "step 2 takes (1,0)" in finding.cause
    assert drawing(finding.example) == [
        "   0 1",
        " 0 # !",
        " 1 Z S",
        "S start, Z goal, # wall, ! step 2",
    ]
    _, _, file, _, solver, _ = words_of(replay_commands(finding, tmp_path)[0])
    trace = trace_solver(formats.load(file), solver)
    assert trace.graph.value(trace.at(2).current) == (1, 0)


def test_a_failure_on_terrain_is_saved_with_its_costs(judged, tmp_path):
    search = DOUBTFUL["cells_with_costs_ignored"]
    finding = judged(search.text, search.function, form="cells")
    assert "2-9 the cost of entering" in drawing(finding.example)[-1]
    _, _, file, _, solver, _, form, _ = words_of(replay_commands(finding, tmp_path)[0])
    assert f"costs {trace_solver(formats.load(file), solver, form).cost:g};" in finding.cause


@pytest.mark.parametrize(
    "changes",
    [
        {"return None": "return False", "goal)": "goal=None)"},
        {"return None": "return -1, len(parent)", "return path": "return path, len(parent)"},
    ],
    ids=["False and goal=None", "-1 and (path, count)"],
)
def test_the_packing_is_no_fault_under_the_courses_exercises(judged, changes):
    search = CELLS_BFS
    for old, new in changes.items():
        search = search.but(old, new)
    assert judged(search.text, "bfs=shortest_path_from").verdict == "pass"


def test_solvable_leaves_out_goals_that_are_cut_off(judged):
    text = CELLS_BFS.text.replace("while todo:", "while True:")
    assert judged(text, "bfs").verdict == "crash"
    assert judged(text, "bfs", solvable=True).verdict == "pass"


def test_a_pinned_form_is_kept_even_if_another_would_fit(judged):
    finding = judged(GRID_BFS.text, "bfs", form="cells")
    assert (finding.verdict, finding.form) == ("crash", "cells")


def test_exponential_takes_are_wrong_under_the_courses_exercises_too(judged):
    text = """\
def reachable_cells(maze, source):
    todo, seen = [source], set()
    while todo:
        seen.add(cell := todo.pop(0))
        x, y = cell
        around = [(x + 1, y), (x, y + 1), (x - 1, y), (x, y - 1)]
        todo += [near for near in around if near in maze and near not in seen]
    return seen
"""
    assert "grow exponentially" in judged(text, "reachable_cells").cause


def test_without_a_todo_list_only_the_answers_are_judged(judged):
    text = """\
def bfs(maze, start, goal):
    paths = {start: [start]}
    for _ in maze:
        around = {(x + d, y + e): p for (x, y), p in paths.items() for d, e in STEPS}
        paths = {cell: p + [cell] for cell, p in around.items() if cell in maze} | paths
    return paths.get(goal)
STEPS = [(1, 0), (0, 1), (-1, 0), (0, -1)]
"""
    record = judged(text, "bfs").record()
    assert (record["verdict"], record["observed"]) == ("unsure", False)
    assert "only its answers are judged" in record["reason"]


def test_a_function_named_after_an_algorithm_is_judged_without_being_asked_for(checked, in_process):
    stack = CELLS_BFS.text.replace("popleft()", "pop()").replace("pop(0)", "pop()")
    result = checked({"a.py": stack.replace("def bfs", "def breadth_first_search")})
    assert "as with --function breadth_first_search=bfs" in result.stderr
    assert "1 wrong" in result.stdout
    (watch,) = (line for line in result.stdout.splitlines() if "mazescope explore" in line)
    assert words_of(watch)[3:] == ["--solver", "a.py:breadth_first_search", "-s", "bfs"]


@pytest.mark.parametrize(
    ("functions", "likely"),
    [
        (["astar", "astar bfs", "astar", "a_star"], ["astar"]),
        (["UCS dfs", "UCS dfs", "UCS"], ["dfs", "UCS=dijkstra"]),
        (["bfs", "bfs", "path_from"], []),
        (["solve"], []),
    ],
)
def test_a_class_is_asked_for_what_most_wrote_unless_it_follows_the_courses(
    tmp_path, functions, likely
):
    texts = ("".join(f"def {name}(maze): pass\n" for name in own.split()) for own in functions)
    hand_in(tmp_path, {f"s{number}.py": text for number, text in enumerate(texts)})
    authors = [[read_submission(str(file))] for file in sorted(tmp_path.glob("*.py"))]
    assert likely_tasks(authors) == tasks_from(likely)


def test_the_picture_of_a_wrong_take_shows_that_step(judged):
    example = judged(CELLS_BFS.text, "bfs=dfs").example
    assert f"Your takes up to step {example.step}" in picture(example)
