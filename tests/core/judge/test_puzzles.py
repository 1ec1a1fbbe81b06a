"""Students' code on puzzles: the exercise `heuristic`, and solvers that get a problem."""

from dataclasses import replace

import pytest

import mazescope
from core.judge.in_process import check_source
from core.solvers.tasks import EXERCISES, task_named
from tests.running import mazescope as command

HANOI = mazescope.load("hanoi")


def misplaced(state):
    return sum(peg != "C" for peg in state)


def too_high_far_from_the_start(state):
    return 9 if state == "BBC" else misplaced(state)


def jumpy(state):
    return 7 if state == "BBB" else misplaced(state)


def zero(state):
    return 0


def silent(state):
    misplaced(state)


def crashing(state):
    return misplaced(state) // (state != "ABC")


@pytest.mark.parametrize(
    ("function", "verdict", "said"),
    [
        (misplaced, "pass", "all 27 states of hanoi; consistent; astar takes 16 with it, and"),
        (jumpy, "pass", "not consistent: from BBB to ABB it falls by 4, but the move costs 1"),
        (
            too_high_far_from_the_start,
            "wrong",
            "for BBC is 9, but its cheapest path to a goal costs 3",
        ),
        (zero, "wrong", "saves nothing"),
        (silent, "wrong", "for CCC is None"),
        (crashing, "crash", "it was given ABC"),
    ],
)
def test_an_estimate_is_judged_on_every_state(function, verdict, said):
    finding = mazescope.check(function, "heuristic", on=[HANOI])
    assert (finding.verdict, said in str(finding)) == (verdict, True), finding


def test_an_endless_estimate_is_stopped_without_a_child():
    task = task_named("h", EXERCISES["heuristic"])
    task = replace(task, cases=(HANOI,))
    assert (
        check_source("def h(state):\n    while True:\n        pass\n", [task])[0].verdict
        == "timeout"
    )


def test_check_judges_an_estimate_of_a_graph(tmp_path):
    (file := tmp_path / "h.py").write_text("def h(city):\n    return 102 * (city != 'Bucharest')\n")
    result = command("check", file, "--function", "h=heuristic", "--on", "romania", "--json")
    assert "your estimate for Urziceni is 102, but its cheapest path" in result.stdout


def berkeley(problem):
    todo, seen = [(problem.getStartState(), [])], {problem.getStartState()}
    while todo:
        state, actions = todo.pop(0)
        if problem.isGoalState(state):
            return actions
        for after, action, _cost in problem.getSuccessors(state):
            if after not in seen:
                seen.add(after)
                todo.append((after, [*actions, action]))
    return []


def aima(problem):
    todo, seen = [[problem.initial]], {problem.initial}
    while todo:
        path = todo.pop(0)
        if problem.goal_test(path[-1]):
            return path
        for action in problem.actions(path[-1]):
            if (after := problem.result(path[-1], action)) not in seen:
                seen.add(after)
                todo.append([*path, after])
    return None


@pytest.mark.parametrize("solver", [berkeley, aima])
@pytest.mark.parametrize("name", ["jugs", "missionaries", "hanoi"])
def test_a_solver_is_watched_on_a_puzzle(solver, name):
    theirs, ours = (
        mazescope.watch(solver, mazescope.load(name)),
        mazescope.search(mazescope.load(name)),
    )
    assert (theirs.path, theirs.optimal, theirs.todo(3)) == (ours.path, True, ours.todo(3))


@pytest.mark.parametrize(
    ("problem", "cause"),
    [
        (mazescope.load("15-puzzle"), "at most 400,000 states"),
        (mazescope.Problem([0], lambda state: [], bool), "states such as tuples"),
    ],
)
def test_what_cannot_be_written_out_is_refused(problem, cause):
    with pytest.raises(mazescope.MazescopeError, match=cause):
        mazescope.watch(berkeley, problem)


def test_a_solver_that_stops_early_proves_no_lack_of_a_path():
    def shallow(problem):
        todo, seen = [(problem.getStartState(), [])], set()
        while todo:
            state, actions = todo.pop(0)
            if problem.isGoalState(state):
                return actions
            if state not in seen and len(seen) < 60:
                seen.add(state)
                todo += [(to, [*actions, action]) for to, action, _ in problem.getSuccessors(state)]
        return None

    assert mazescope.watch(shallow, mazescope.load("jugs:97,95", goals=[48])).outcome == "gave up"
