import pytest

from core.language import number
from core.scene.sentences import sentence
from core.scene.verdict import verdict_line
from core.search.options import SearchOptions
from core.search.run import search
from core.trace.trace import Outcome
from tests.mazes import blocks, named

ROOM = blocks("S..", ".#.", "..Z")


@pytest.mark.parametrize(
    ("name", "step", "said"),
    [
        ("bfs", 0, "the search begins from the start (0,0)."),
        ("bfs", 1, "took (0,0) from the front; added (1,0) and (0,1)."),
        ("bfs", 2, "took (1,0) from the front; added (2,0). (1,1) is a wall."),
        ("bfs", 8, "took (2,2) from the front; it is the goal."),
        ("dfs", 1, "took (0,0) from the top; put it back and added (1,0)."),
        ("astar", 3, "took (0,2), lowest in cost + estimate (2 + 2 = 4); added (1,2)."),
        ("greedy", 3, "took (2,0), lowest in estimate (2); added (2,1)."),
        ("bidirectional", 2, "took (2,2) from the goal's queue; added (1,2) and (2,1)."),
        (
            "bidirectional",
            5,
            "took (1,2) from the goal's queue; the two sides meet at (0,2) and (1,2).",
        ),
        ("wall-follower", 1, "stood on (0,0); turned right to (0,1)."),
        ("wall-follower", 3, "stood on (0,2); turned left to (1,2)."),
    ],
)
def test_a_step_is_told_in_one_sentence(name, step, said):
    assert sentence(search(ROOM, SearchOptions(name)), step) == f"Step {step}: {said}"


def test_a_cheaper_path_is_told_with_both_costs():
    trace = search(blocks("S.", ".9", "#Z"), SearchOptions("dijkstra", diagonal=True))
    assert "lowered (1,1) from 12.73 to 10" in sentence(trace, 2)


@pytest.mark.parametrize(
    ("maze", "name", "told"),
    [
        (ROOM, "bfs", "4 moves · 8 cells visited · shortest"),
        (blocks("S.", "Z."), "dfs", "3 moves · 4 cells visited · 2 moves longer than the shortest"),
        (
            blocks("S9Z", "..."),
            "bfs",
            "2 moves · cost 10 · 4 cells visited · 6 more than the cheapest",
        ),
        (blocks("S#Z"), "bfs", "1 cell visited · no path"),
        (blocks("S.#Z"), "wall-follower", "2 cells visited · gave up"),
    ],
)
def test_the_verdict(maze, name, told):
    assert verdict_line(search(maze, SearchOptions(name))) == told


def test_a_search_past_its_budget_gives_up(monkeypatch):
    monkeypatch.setattr("core.search.budget.STEPS", 7 - 4 * ROOM.open_count)
    trace = search(ROOM, SearchOptions("relax"))
    assert (len(trace), trace.outcome, trace.path) == (7, Outcome.GAVE_UP, [])
    assert sentence(trace, 7).endswith("The step budget is used up.")


def test_numbers_are_short():
    assert [*map(number, [0, 7.0, 1200, 2**0.5, 0.00025])] == ["0", "7", "1,200", "1.41", "0.00025"]


@pytest.mark.parametrize(
    ("run", "step", "said"),
    [
        ("bfs:goal-test=add", 3, "took B from the front; added G; G is the goal."),
        ("ucs", 2, "took A, lowest in cost (1); lowered B from 3.001 to 3."),
        ("bfs:repeats=closed", 4, "dropped B (visited before) and took G from the front; it is"),
        ("iddfs", 0, "the search begins from the start S, with limit 0."),
        ("iddfs", 1, "took S from the top; it is 0 moves deep, which is the limit. The search st"),
        ("idastar", 1, "took S from the top (0 + 2 = 2); added A."),
        ("idastar", 2, "took A from the top (1 + 1 = 2); nothing to add within bound 2. The se"),
        ("bidirectional", 2, "took G from the goal's queue; added C; the two sides meet at B and"),
    ],
)
def test_a_textbooks_rules_are_told_too(run, step, said):
    graph = named("SA1 SB3.001 AB2 BG5 CG1", S=2, A=1, B=1, C=1)
    trace = search(graph, SearchOptions().for_run(run))
    assert sentence(trace, step).startswith(f"Step {step}: {said}")


def test_a_long_list_of_names_ends_with_the_number_of_the_rest():
    star = named("SA SB SC SD SE SF SG SH SI SJ")
    assert sentence(search(star, SearchOptions("bfs")), 1).endswith("E, F, G and 3 more.")
