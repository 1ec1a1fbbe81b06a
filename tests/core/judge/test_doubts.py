"""When neither a pass nor a failure is beyond doubt."""

import ast
from dataclasses import replace

import pytest

from core.judge.attempts import Attempt, Attempts
from core.judge.doubts import doubt_about_failure, doubt_about_pass
from core.judge.mistakes import Doubt
from core.solvers.adjacency import Adjacency
from core.solvers.answers import Claim, Reached
from core.solvers.failures import Failure, FailureKind
from core.solvers.forms.call import Call
from core.solvers.forms.graphs import Cells, Triple
from core.solvers.jobs import Result
from core.solvers.tasks import ALGORITHMS
from tests.mazes import blocks

ROW = Adjacency(blocks("S.....Z"))
SURE = Call(Cells(), sure=True)
CRASHED = Result(failure=Failure(FailureKind.CRASH, "", error="IndexError"), call=SURE)
STUCK_IN_A_TRIAL = Result(failure=Failure(FailureKind.TIMEOUT, ""))
BACKWARDS = Result([(x, 0) for x in reversed(range(7))], call=SURE)


def doubt_on_passing(task, call, answer):
    right = [Attempt(ROW, Result(answer), task)]
    return doubt_about_pass(Attempts(task, None, 1, True, call, right), True)


@pytest.mark.parametrize(
    ("exercise", "answer", "doubt"),
    [
        ("bfs", Reached([(0, 0)]), None),
        ("dijkstra", Claim(6), None),
        ("dijkstra", Claim(), Doubt.NO_PATH),
        ("dijkstra", Reached([(0, 0)]), Doubt.NO_PATH),
        ("astar", Claim(6), Doubt.NO_PATH),
    ],
)
def test_what_a_traversal_must_answer(exercise, answer, doubt):
    assert doubt_on_passing(ALGORITHMS[exercise], Call(Triple()), answer) is doubt


@pytest.mark.parametrize(("form", "doubt"), [("", Doubt.COSTS), ("grid", None)])
def test_costs_need_not_be_judged_under_a_declared_form_without_any(form, doubt):
    assert doubt_on_passing(replace(ALGORITHMS["astar"], form=form), SURE, []) is doubt


@pytest.mark.parametrize(
    ("result", "text", "form", "doubt"),
    [
        (CRASHED, "", "", None),
        (CRASHED, "n = 6", "", Doubt.SIZE),
        (CRASHED, "n = 8", "", None),
        (CRASHED, "n = 6", "cells", None),
        (replace(CRASHED, call=Call(Cells())), "", "", Doubt.FORM),
        (STUCK_IN_A_TRIAL, "", "", Doubt.FORM),
        (STUCK_IN_A_TRIAL, "", "cells", None),
        (BACKWARDS, "path = bfs()", "", Doubt.ENDS),
        (BACKWARDS, "def bfs(): rest = bfs()", "", None),
    ],
)
def test_a_failure_is_doubted_only_for_a_reason_in_the_file(result, text, form, doubt):
    task, body = replace(ALGORITHMS["bfs"], form=form), ast.parse(text).body
    attempts, wrong = Attempts(task, None, 1), Attempt(ROW, result, task)
    assert doubt_about_failure(attempts, wrong, body, True) is doubt
