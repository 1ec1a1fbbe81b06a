"""The step behind a mistake, in runs that are written out."""

import pytest

from core.judge.mistakes import Kind, Mistake
from core.judge.steps import Run, cause_of, rules_for
from core.solvers.adjacency import Adjacency
from core.solvers.watching.steps import Observation, StepRecorder
from tests.mazes import named

GRAPH = Adjacency(named("SA1 SB4 AB1 BG1 SG9", directed=True))


def run(steps, adjacency=GRAPH):
    """ "S0 A1 B4, A1" takes S at priority 0 and adds A at 1 and B at 4, and then takes A."""
    recorder = StepRecorder(adjacency, Observation("todo", [], 1))
    entries = {"S0": recorder.add("S", 0)}
    for taken, *added in map(str.split, steps.split(",")):
        recorder.take(entries[taken], int(taken[1:]))
        entries |= {word: recorder.add(word[0], int(word[1:])) for word in added}
    return Run(adjacency, recorder.finish(stopped=False, peeks=False))


def facts(mistake):
    return mistake and (mistake.kind, mistake.step, mistake.state, mistake.other)


@pytest.mark.parametrize(
    ("steps", "found"),
    [
        ("S0 A1 B4 G9, A1 B2, B2 G3, G3", None),
        ("S0 A1 B4 G9, A1, B4 G5, G5", (Kind.MISSED_CHEAPER_PATH, 2, "B", "A")),
        ("S0 A1 B4 G9, A1 B5, B4 G5, G5", (Kind.PRIORITY_NOT_LOWERED, 2, "B", "A")),
    ],
)
def test_a_cheaper_way_must_lower_the_priority(steps, found):
    assert facts(run(steps).missed_cheaper_path()) == found


@pytest.mark.parametrize(
    ("steps", "found"),
    [("S0 A2 B2, B2, A2", None), ("S0 A1 B2, B2, A1", (Kind.NOT_LOWEST_PRIORITY, 2, "B", "A"))],
)
def test_only_a_lower_priority_that_waits_is_held_against_a_take(steps, found):
    assert facts(run(steps).out_of_order()) == found


@pytest.mark.parametrize(
    ("steps", "path", "found"),
    [
        ("S0 A1 B4 G9, A1", "", (Kind.GIVES_UP, 2, "B", None)),
        ("S0 A1 G9, A1, G9", "", (Kind.MISSED_NEIGHBOUR, 2, "B", "A")),
        ("S0 A1 B4 G9, A1 B2, B2 G3, G3", "SG", (Kind.STALE_PARENT, 3, "G", "B")),
        ("S0 A1 B4 G9, A1 B2, B2 G3, G3", "SBG", (Kind.STALE_PARENT, 2, "B", "A")),
        ("S0 A10 B11 G9, G9", "SG", (Kind.ESTIMATE_TOO_HIGH, 1, "A", None)),
        ("S0 A1 B4 G9", "SG", (Kind.GOAL_TEST_ON_ADDING, 1, "S", None)),
        ("S0 A1 B4", "SG", (Kind.GOAL_TEST_ON_ADDING, 1, "S", None)),
    ],
)
def test_a_wrong_answer_is_traced_to_its_step(steps, path, found):
    kind, path = Kind.TOO_DEAR if path else Kind.NO_PATH, list(path)
    wrong = Mistake(kind, "G", end="G", got=GRAPH.cost_of(path), least=3)
    assert facts(cause_of(wrong, path, "astar", run(steps))) == found


def test_to_take_fewer_than_dijkstra_in_its_order_is_no_sign_of_an_estimate():
    level = Adjacency(named("SA1 SB1 AC1 BD1 CG1", directed=True, S=3, A=2, B=9, C=1, D=9, G=0))
    runs = [run("S0 A1 B1, A1 C2, B1 D2, C2 G3", level)]
    kinds = {mistake.kind for rule in rules_for("astar", runs) if (mistake := rule(runs[0]))}
    assert kinds == {Kind.ESTIMATE_MISSING}


def test_priorities_are_estimates_only_if_a_goal_that_can_be_reached_has_zero():
    assert run("S0 A2 B1 G0, G0").goes_by_estimates
    assert not run("S0 A2 B1 G1, G1").goes_by_estimates
