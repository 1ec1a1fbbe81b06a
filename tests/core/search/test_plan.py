"""From options to what runs: their spelling, their notes, the budget, and a student's slips."""

import pytest

from core import puzzles
from core.errors import MazescopeError
from core.search import budget, by_hand, tuned
from core.search.by_hand import mistakes_in
from core.search.options import SearchOptions
from core.search.plan import Plan
from core.search.rules import for_all, for_runs, notes_on_unused
from core.search.run import run_plan, search
from core.search.strategies import OTHER_NAMES, STRATEGIES, TEXTBOOK_NAMES, strategy_named
from tests.mazes import blocks, named

ROOM, HILL = blocks("S..", ".#.", "..Z"), blocks("S3.", "..Z")
FORK = named("SA1 SB4 AB1 AC5 BG4 CG1", S=5, A=5, B=3, C=1)


def plan(problem, run):
    return Plan.of(problem, SearchOptions().for_run(run))


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("A*: Weight = 3.0, goal_test=add", "astar:weight=3:goal-test=add"),
        ("ucs:explore=true:diagonal=false", "dijkstra:explore:diagonal=no"),
        ("ids:order=ldur", "iddfs:order=LDUR"),
        ("ida*:explore=yes:explore", "idastar:explore"),
        ("uniform-cost:explore=no:seed=2", "dijkstra:explore=no:seed=2"),
    ],
)
def test_a_run_has_one_spelling(typed, name):
    assert SearchOptions().for_run(typed).run_name == name


def test_only_a_near_miss_is_told_what_was_meant():
    with pytest.raises(MazescopeError, match=r"Did you mean dijkstra\?$"):
        strategy_named("dikstra")
    with pytest.raises(MazescopeError, match=r"iddfs, idastar$"):
        strategy_named("best")


@pytest.mark.parametrize(
    ("shared", "runs", "idle"),
    [
        ({"seed": 1, "weight": 2}, [None], ["--seed", "--weight"]),
        ({"seed": 1, "weight": 2}, ["any", "astar"], []),
        ({"heuristic": "zero", "ties": "name"}, ["dijkstra"], ["--heuristic"]),
        ({"ties": "name", "explore": True}, ["idastar"], ["--ties"]),
        ({"weight": 2}, ["astar:weight=3", "bfs:seed=4"], ["--weight", "seed=4"]),
    ],
)
def test_an_option_that_makes_no_difference_gets_a_note(shared, runs, idle):
    options = SearchOptions(**shared)
    notes = notes_on_unused(ROOM, options, for_runs(options, runs))
    assert [note.split()[0] for note in notes] == idle


def test_a_comparison_leaves_out_the_strategies_that_cannot_run_and_says_why():
    runs, causes = for_all(named("SG"), SearchOptions(repeats="closed"))
    assert [run.strategy for run in runs] == ["dfs", "bfs", "dijkstra", "any"]
    assert len(causes) == 6


@pytest.mark.parametrize(
    ("problem", "run", "twin"),
    [
        (ROOM, "dijkstra", "breadth_first"),
        (HILL, "dijkstra", "cheapest_first"),
        (HILL, "dijkstra:diagonal", "best_first"),
        (HILL, "astar:heuristic=manhattan", "astar_to_one_goal"),
        (HILL, "astar:weight=0.5", "best_first"),
        (HILL, "astar:weight=1.5", None),
        (HILL, "astar:diagonal:heuristic=manhattan", None),
        (HILL, "astar:ties=path", None),
        (HILL, "dfs:diagonal", None),
        (FORK, "astar", None),
        (puzzles.load("hanoi"), "astar", "best_first"),
        (puzzles.load("hanoi"), "astar:weight=1.5", None),
    ],
)
def test_a_tuned_loop_stands_in_only_where_it_takes_the_same(problem, run, twin):
    assert getattr(tuned.twin_of(plan(problem, run)), "__name__", None) == twin


@pytest.mark.parametrize(
    ("run", "proven"),
    [
        *((run, True) for run in ("bfs", "iddfs", "dijkstra", "astar", "idastar", "relax")),
        *((run, False) for run in ("dfs", "greedy", "astar:weight=1.5", "astar:goal-test=add")),
        ("iddfs:repeats=closed", False),
    ],
)
def test_a_puzzles_path_needs_no_audit_only_where_the_strategy_guarantees_it(run, proven):
    assert plan(puzzles.load("hanoi:2"), run).is_reference == proven


@pytest.mark.parametrize(
    ("run", "advice"),
    [
        ("bfs", "try astar, or a start nearer the goal"),
        ("astar", "try a better estimate, --weight 2, or a start nearer the goal"),
        ("bfs:repeats=allow", "try --repeats closed or reached"),
        ("astar:explore", "try a search that stops at a goal"),
        ("relax", "try a search that stops at a goal"),
    ],
)
def test_a_puzzle_that_is_given_up_says_what_to_try(run, advice, monkeypatch):
    monkeypatch.setattr(budget, "PUZZLE_NODES", 20)
    trace = search(puzzles.load("8-puzzle"), SearchOptions().for_run(run))
    nodes = trace.at(len(trace)).nodes.stop
    assert 20 <= nodes < 60
    assert trace.note.startswith(f"it made {nodes} nodes, with paths of ")
    assert trace.note.endswith(advice)


def test_a_search_that_explores_keeps_its_path_when_it_gives_up():
    trace = run_plan(plan(blocks("SZ...."), "bfs:explore"), within=budget.Budget(3, 3))
    assert (len(trace), trace.moves, trace.note) == (3, 1, "")
    assert trace.result.ending == "The step budget is used up."


def story(plan):
    trace = run_plan(plan, within=budget.of(plan))
    return trace.takes(), trace.path


@pytest.mark.parametrize(
    ("run", "alike"),
    [
        ("bfs", ["dfs-stack"]),
        ("dfs-stack", ["bfs"]),
        ("dfs", ["round-robin"]),
        ("iddfs", ["iddfs:order=z-to-a"]),
        ("idastar", ["idastar:order=z-to-a", "idastar:heuristic=zero"]),
        ("greedy", ["bfs", None]),
        ("dijkstra", ["bfs", None]),
        ("astar", ["bfs", "dijkstra", None, None]),
        ("astar:weight=0", ["bfs", None]),
    ],
)
def test_a_usual_mistake_amounts_to_another_search(run, alike):
    for mistake, other in zip(mistakes_in(plan(FORK, run)), alike, strict=True):
        assert not other or story(mistake.plan) == story(plan(FORK, other)), mistake.name


def test_whoever_forgets_the_estimate_still_breaks_ties_by_the_rule():
    forgotten = mistakes_in(plan(ROOM, "astar:ties=newest"))[1]
    assert story(forgotten.plan) == story(plan(ROOM, "dijkstra:ties=newest"))


def test_a_missed_cheaper_path_shows_in_the_path_and_cannot_happen_to_dijkstra_in_a_maze():
    *others, missed = mistakes_in(plan(FORK, "dijkstra"))
    assert (story(missed.plan)[1], story(plan(FORK, "dijkstra"))[1]) == ([*"SBG"], [*"SABG"])
    assert missed.shows_in_path
    assert not any(each.shows_in_path for each in others)
    assert [len(mistakes_in(plan(HILL, run))) for run in ("dijkstra", "astar")] == [1, 4]


@pytest.mark.parametrize(
    ("run", "words"),
    [
        ("dfs", ["put it back"]),
        ("dfs:repeats=path", ["ends up on top"]),
        ("astar", ["lowest sum. Add its neighbours one by one"]),
        ("bidirectional", ["belong to its side"]),
        ("wall-follower", ["to your right"]),
        ("iddfs", ["ends up on top", "a limit that is 1 higher"]),
        ("idastar", ["ends up on top", "the lowest sum that was too high"]),
    ],
)
def test_the_procedure_by_hand_is_that_of_the_loop(run, words):
    for said, expected in zip(by_hand.procedure(plan(ROOM, run), "sum"), words, strict=True):
        assert expected in said


@pytest.mark.parametrize(
    ("problem", "run", "rule", "words"),
    [
        (ROOM, "bfs:order=ULDR", "order", "up, left, down, right."),
        (ROOM, "bfs:diagonal", "order", "right, down, left, up, then the diagonals."),
        (FORK, "bfs:order=z-to-a", "order", "reverse alphabetical"),
        (ROOM, "astar", "ties", "the lower estimate goes first"),
        (ROOM, "astar:ties=name", "ties", "reading order decides"),
        (FORK, "astar:ties=name", "ties", "alphabetical order decides"),
        (ROOM, "astar:ties=path", "ties", "cell by cell"),
        (FORK, "astar:ties=path", "ties", "as words in a dictionary"),
        (FORK, "astar", "repeats", "replaces its entry"),
        (FORK, "bfs", "repeats", "keeps the first path"),
        (ROOM, "depth-limited:limit=1", "limit", "more than 1 move."),
        (ROOM, "bfs", "goal-test", "a goal is taken"),
        (ROOM, "bidirectional", "goal-test", "two sides meet"),
        (ROOM, "bidirectional:explore", "goal-test", "until the todo list is empty"),
    ],
)
def test_a_rule_is_worded_as_it_is_followed(problem, run, rule, words):
    assert words in search(problem, SearchOptions().for_run(run)).method.rules[rule]


def test_the_wall_follower_turns_right_before_straight_on_and_left():
    trace = search(blocks("#Z#", "S..", "#.#"), SearchOptions("wall-follower"))
    walk = [(0, 1), (1, 1), (1, 2), (1, 1), (2, 1), (1, 1), (1, 0)]
    assert [*map(trace.graph.value, trace.takes())] == walk
    assert trace.path == [(0, 1), (1, 1), (1, 0)]


def test_a_shared_limit_goes_to_the_runs_that_follow_it_or_else_is_refused():
    shared = SearchOptions(limit=2)
    assert [run.limit for run in for_runs(shared, ["bfs", "depth-limited"])] == [None, 2]
    assert [run.limit for run in for_runs(shared, ["bfs"])] == [2]


@pytest.mark.parametrize("name", ["relax", "bidirectional", "wall-follower"])
def test_the_default_rule_may_be_named_where_no_other_can_be_followed(name):
    assert story(plan(ROOM, f"{name}:repeats=reached")) == story(plan(ROOM, name))


@pytest.mark.parametrize("run", ["depth-limited:limit=3", "iddfs", "idastar"])
def test_berkeleys_closed_set_is_not_forced_on_a_search_with_limits(run):
    assert plan(FORK, f"{run}:course=cs188").repeats == "path"


def test_the_default_search_needs_no_audit_unless_a_rule_changes_it():
    runs = ["dijkstra", "bfs", "dijkstra:goal-test=add"]
    assert [plan(FORK, run).is_reference for run in runs] == [True, False, False]


def test_every_other_name_is_that_of_a_strategy():
    assert {*TEXTBOOK_NAMES, *OTHER_NAMES.values()} <= {*STRATEGIES}


@pytest.mark.parametrize(("name", "other"), [("iddfs", "bfs"), ("idastar", "astar")])
def test_rounds_that_outgrow_the_budget_name_the_search_without_them(name, other, monkeypatch):
    monkeypatch.setattr(budget, "TREE_NODES", 0)
    trace = search(blocks("S" + "1" * 30 + "9" * 99 + "Z"), SearchOptions(name))
    assert trace.note == f"its rounds outgrew 524 nodes; {other} finds the same without repeating"


def test_only_greedy_ignores_costs():
    names = ["bfs", "dijkstra", "astar", "greedy"]
    ignores = [search(ROOM, SearchOptions(name)).method.ignores_costs for name in names]
    assert ignores == [False, False, False, True]


def test_a_forgotten_cost_takes_what_greedy_does():
    forgotten = mistakes_in(plan(FORK, "astar"))[2]
    assert story(forgotten.plan)[0] == story(plan(FORK, "greedy"))[0]
