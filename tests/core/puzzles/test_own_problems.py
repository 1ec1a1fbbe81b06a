"""`mazescope.Problem`, and objects with AIMA's or CS188's methods."""

from itertools import count

import pytest

from core.search import budget
from mazescope import MazescopeError, Problem, search


def doubling(**more):
    return Problem(1, lambda n: [n + 1, 2 * n], lambda n: n == 10, **more)


def test_moves_cost_one_unless_told():
    assert search(doubling()).path == [1, 2, 4, 5, 10]
    run = search(doubling(cost=lambda a, b: 1 if b == a + 1 else 9))
    assert (run.strategy, run.cost, run.verdict[-8:]) == ("dijkstra", 9, "cheapest")


def test_an_estimate_that_misleads_is_not_believed():
    run = search(doubling(estimate=lambda n: 50 if n == 5 else 0), "astar")
    assert run.verdict.endswith("1 move longer than the shortest")


def test_other_ends_replace_its_own():
    assert search(doubling(), start=3, goals=[12]).path == [3, 6, 12]


class Plain:
    def __init__(self, n):
        self.digits = [n]


class Equal(Plain):
    def __eq__(self, other):
        return self.digits == other.digits


@pytest.mark.parametrize(
    ("make", "number"),
    [
        (lambda n: [[n]], lambda state: state[0][0]),
        (lambda n: {"n": {n}}, lambda state: min(state["n"])),
        (Plain, lambda state: state.digits[0]),
        (Equal, lambda state: state.digits[0]),
        (lambda n: (Plain(n),), lambda state: state[0].digits[0]),
    ],
)
def test_states_are_told_apart_by_their_contents(make, number):
    ring = Problem(make(0), lambda state: [make((number(state) + 1) % 5)], lambda state: False)
    run = search(ring)
    assert (run.outcome, sorted(run.distances.values())) == ("no path", [0, 1, 2, 3, 4])


def test_a_key_decides_which_states_are_the_same():
    assert search(doubling(key=lambda n: n % 3), explore=True).visited == 3


class Aima:
    initial = 1

    def actions(self, state):
        return ["add", "double"]

    def result(self, state, action):
        return state + 1 if action == "add" else 2 * state

    def goal_test(self, state):
        return state == 10

    def path_cost(self, cost, state, action, after):
        return cost + len(action)

    def h(self, node):
        return int(node.state != 10)


class Berkeley:
    def getStartState(self):
        return 1

    def isGoalState(self, state):
        return state == 10

    def getSuccessors(self, state):
        return [(state + 1, "add", 3), (2 * state, "double", 6)]


@pytest.mark.parametrize(("problem", "strategy"), [(Aima(), "astar"), (Berkeley(), None)])
def test_a_courses_object_is_searched_with_its_costs(problem, strategy):
    run = search(problem, strategy)
    assert (run.cost, run.optimal, run.maze.source.name) == (18, True, type(problem).__name__)


def test_an_endless_space_gives_up_and_says_how_far_it_came(monkeypatch):
    monkeypatch.setattr(budget, "OWN_NODES", 1024)
    run = search(Problem(0, lambda n: [n + 1], lambda n: n < 0))
    assert run.outcome == "gave up"
    assert "1,025 nodes, with paths of 1,024 moves at most; see that a goal can" in run.verdict


def test_states_that_keep_growing_do_not_fill_the_memory():
    run = search(Problem("", lambda text: [text + "x" * 1000], lambda text: False))
    assert run.outcome == "gave up"
    assert len(run) < 1000


def in_place(state):
    state[0] += 1
    return [state]


@pytest.mark.parametrize(
    ("problem", "cause"),
    [
        (doubling(cost=lambda a, b: -1), r"cost\(1, 2\) gave -1, where a number of 0 or more"),
        (doubling(estimate=lambda n: None), r"estimate\(1\) gave None"),
        (Problem(0, lambda n: [1 / n], bool), r"line \d+: successors\(0\) raised ZeroDivision"),
        (Problem(0, lambda n: None, bool), "gave None; it must give a list of states"),
        (Problem(0, count, bool), "more than 100,000 states"),
        (Problem([0], in_place, callable), "changed in place"),
    ],
)
def test_a_fault_in_a_users_function_is_named(problem, cause):
    with pytest.raises(MazescopeError, match=cause):
        search(problem, "astar" if problem.estimates else None)
