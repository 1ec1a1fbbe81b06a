"""The bundled puzzles give the published answers, and are searched as their named graphs are."""

import json
import pickle
from dataclasses import replace
from itertools import pairwise, permutations

import networkx as nx
import pytest
from hypothesis import given, settings

import mazescope
from core.model.named import NamedGraph
from core.puzzles import PUZZLES
from core.puzzles.all_goals import AllGoals
from core.search import audit, budget
from core.search.audit import audit_estimates
from core.search.heuristics import heuristic_for
from core.search.options import SearchOptions
from core.search.plan import Plan
from core.search.rules import obstacle
from core.search.run import run_plan, search
from core.search.strategies import STRATEGIES
from mazescope import MazescopeError, load
from render.worksheet import instructions
from tests.mazes import any_mazes, as_networkx, blocks
from tests.running import mazescope as command

HARDEST = {"start": "867254301", "goals": ["123456780"]}
CORNERS = blocks("Z..#Z", ".#...", ".S#3.", "Z...Z")


@pytest.mark.parametrize(
    ("name", "ends", "strategy", "moves"),
    [
        ("8-puzzle", {}, "astar", 26),  # Russell and Norvig
        ("8-puzzle", {}, "bidirectional", 26),
        ("8-puzzle", HARDEST, "astar", 31),
        ("15-puzzle", {}, None, 45),  # Korf's instance 12
        ("jugs", {}, None, 4),
        ("jugs", {"goals": ["2,0"]}, None, 6),
        ("jugs:3,5", {"goals": [4]}, None, 6),
        ("missionaries", {}, None, 11),
        ("hanoi", {}, None, 7),
        ("hanoi:8", {}, None, 255),
    ],
)
def test_the_published_answers(name, ends, strategy, moves):
    run = mazescope.search(load(name, **ends), strategy)
    assert (run.moves, run.optimal) == (moves, True)


def test_the_default_is_astar_only_where_bfs_would_give_up():
    names = [Plan.of(load(name), SearchOptions()).strategy.name for name in PUZZLES]
    assert names == ["bfs", "astar", "bfs", "bfs", "bfs"]


def test_the_estimates_of_the_textbooks_board():
    puzzle = load("8-puzzle")
    at_start = {name: estimate(puzzle.start) for name, estimate in puzzle.estimates.items()}
    assert at_start == {"manhattan": 18, "misplaced": 8}


def test_json_names_states_as_start_takes_them():
    facts = json.loads(command("solve", "missionaries", "--json").stdout)
    assert (facts["start"], facts["goals"], facts["reachable"]) == ("3,3,1", ["0,0,0"], 16)
    again = command("solve", "missionaries", "--json", "--start", facts["path"][4])
    assert json.loads(again.stdout)["moves"] == 7


def written_out(puzzle):
    graph, edges = puzzle.graph(), {}
    while len(edges) < graph.size:
        moves = graph.successors(state := len(edges))
        edges[graph.name(state)] = {graph.name(after): cost for after, cost in moves}
    estimate = heuristic_for(graph, None if puzzle.estimates else "zero", 1)
    estimates = {graph.name(state): estimate(state) for state in range(graph.size)}
    directed, goals = not puzzle.can_go_backwards, tuple(map(graph.name, graph.goals))
    return NamedGraph(edges, directed, graph.name(graph.start), goals, estimates)


@pytest.mark.parametrize("name", ["jugs", "jugs:3,5,2", "missionaries", "hanoi:2", "all goals"])
@pytest.mark.parametrize(
    "rules",
    [
        {},
        {"ties": "name", "order": "alphabetical"},
        {"ties": "path"},
        {"ties": "heap", "order": "z-to-a"},
        {"repeats": "closed", "order": "reversed"},
    ],
)
def test_the_takes_are_those_on_the_named_graph(name, rules):
    puzzle = AllGoals.of(blocks("Z.Z", "S2.")) if name == "all goals" else load(name)
    named, compared = written_out(puzzle), 0
    for strategy in STRATEGIES.values():
        options = SearchOptions(strategy.name, **{"order": "listed"} | rules)
        options = replace(options, limit=4 if strategy.algorithm.takes_limit else None)
        options = replace(options, heuristic=None if puzzle.estimates else "zero")
        if not obstacle(puzzle, strategy, options):
            ours, theirs = (mazescope.Run(search(each, options)) for each in (puzzle, named))
            assert story(ours) == story(theirs), strategy.name
            assert (ours.cost, ours.optimal) == (theirs.cost, theirs.optimal), strategy.name
            compared += 1
    assert compared >= 9


def story(run):
    return [run.explain(step) for step in range(len(run) + 1)]


def test_the_tuned_loop_takes_what_the_plain_one_does_and_gives_up_with_it(monkeypatch):
    monkeypatch.setattr(budget, "PUZZLE_NODES", 1000)
    options = SearchOptions("astar")
    plan = Plan.of(load("8-puzzle"), options)
    tuned, plain = search(load("8-puzzle"), options), run_plan(plan, within=budget.of(plan))
    assert (tuned.takes(), tuned.result) == (plain.takes(), plain.result)
    assert tuned.outcome == "gave up"


@pytest.mark.parametrize("puzzle", [load("hanoi:4"), AllGoals.of(CORNERS)])
def test_the_estimates_are_consistent(puzzle):
    assert audit_estimates(search(written_out(puzzle), SearchOptions("astar"))).consistent


@given(any_mazes())
@settings(max_examples=40)
def test_all_goals_costs_what_the_best_order_of_them_does(maze):
    if maze.goals:
        costs = dict(nx.all_pairs_dijkstra_path_length(as_networkx(maze)))
        tours = [pairwise((maze.start, *order)) for order in permutations(maze.goals)]
        best = min(sum(costs[a].get(b, float("inf")) for a, b in tour) for tour in tours)
        cost = mazescope.search(AllGoals.of(maze), "astar").cost
        assert (float("inf") if cost is None else cost) == pytest.approx(best)


def test_berkeleys_corners(corpus):
    file = corpus / "blocks" / "tinyCorners.lay"
    assert "shortest, to the nearest of 4 goals" in command("solve", file).stderr
    assert mazescope.search(load(file, all_goals=True)).moves == 28


def test_the_wrong_parity_is_said_without_a_search():
    result = command("solve", "15-puzzle", "--start", "0,2,1," + ",".join(map(str, range(3, 16))))
    assert result.exit_code == 1
    assert "0 states visited · no path: the start and the goal differ in parity" in result.stderr


def test_a_path_is_called_shortest_only_where_that_is_known(monkeypatch):
    monkeypatch.setattr(audit, "MOST_NODES", 500)
    run = mazescope.search(load("8-puzzle", start="806547231"), "astar:weight=3")
    assert run.optimal is None
    assert run.verdict.endswith("not known to be the shortest")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (
            "8-puzzle --start 1234",
            "with 0 for the blank, as in 012345678, and this has 4",
        ),
        ("8-puzzle --goal 112345678", "each of 0 to 8 once, and this lacks 0"),
        ("8-puzzle --start abc", "write whole numbers"),
        ("8-puzzle:4", "it has no sizes"),
        ("8-puzzle --invert", "--invert does not apply to a puzzle"),
        ("8-puzzle -s astar --heuristic octile", "manhattan, misplaced or zero"),
        ("8-puzzle -s wall-follower", "no walls"),
        ("8-puzle", "did you mean 8-puzzle?"),
        ("jugs --goal 5", "they hold 4,3"),
        ("jugs -s astar", "jugs has none"),
        ("jugs -s bidirectional", "jugs cannot be walked backwards"),
        ("missionaries --start 1,2,1", "outnumbered"),
        ("hanoi:0", "1 to 12 discs"),
        ("hanoi --goal CC", "as in AAA"),
        ("romania --all-goals", "needs a maze"),
        ("swamp -s astar --heuristic misplaced", "which is for puzzles"),
    ],
)
def test_bad_input_is_told_its_cause(arguments, cause):
    result = command("solve", *arguments.split())
    assert result.exit_code == 2
    assert cause in result.stderr


def test_a_board_from_python_is_checked_too():
    assert load("8-puzzle", start=[1, 0, 2, 3, 4, 5, 6, 7, 8]).start == (1, 0, *range(2, 9))
    with pytest.raises(MazescopeError, match="this has 2"):
        mazescope.search(load("8-puzzle"), start=(1, 0))


@pytest.mark.parametrize("name", ["8-puzzle", "jugs", "missionaries", "hanoi"])
def test_a_puzzle_that_was_searched_can_go_to_another_process(name):
    mazescope.search(puzzle := load(name), "greedy", heuristic=None if "8" in name else "zero")
    assert pickle.loads(pickle.dumps(puzzle)) == puzzle


@pytest.mark.parametrize(
    ("name", "said"),
    [("missionaries:4,3", "A boat for 3"), ("jugs", "to 2, and"), ("hanoi", "on a wrong peg")],
)
def test_a_sheet_states_the_rules_of_its_puzzle(name, said):
    plan = Plan.of(load(name), SearchOptions("astar" if name == "hanoi" else "bfs"))
    trace = run_plan(plan)
    assert said in " ".join([instructions.task(trace), *instructions.rules(plan, trace)])
