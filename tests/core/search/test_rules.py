"""Every rule on every strategy that allows it, against a naive search of its own."""

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from core.errors import MazescopeError
from core.model.named import ORDERS, NamedGraph
from core.request import Request
from core.scene.sentences import sentence
from core.search import budget, strategies
from core.search.algorithms import definitions
from core.search.algorithms.repeats import Branch
from core.search.options import SearchOptions
from core.search.rules import for_runs
from core.search.run import search
from core.search.strategies import STRATEGIES, Shortest, Strategy
from core.trace.method import Priority, Todo
from core.trace.trace import Outcome
from tests.core.search.naive import Textbook, TooLong
from tests.mazes import block_mazes, blocks, named, named_graphs, thin_mazes

REPEATS = ["reached", "closed", "path", "allow"]
ROOM = blocks("S..", ".#.", "..Z")


@st.composite
def problems(draw):
    problem = draw(named_graphs() | block_mazes(side=4) | thin_mazes(costs=False, side=3))
    letters = st.permutations("RDLU").map("".join)
    orders = st.sampled_from(ORDERS) if isinstance(problem, NamedGraph) else letters
    return problem, draw(st.none() | orders)


def takes(trace):
    return [trace.graph.value(state) for state in trace.takes()]


def todo_lists(trace):
    steps = map(trace.at, range(len(trace) + 1))
    return [[trace.graph.value(state) for state in now.todo_states()] for now in steps]


def unless_endless(work, *args):
    try:
        return work(*args)
    except TooLong:
        assume(False)


@pytest.mark.parametrize("repeats", [*REPEATS, "cheaper"])
@pytest.mark.parametrize("name", ["bfs", "dfs-stack", "dijkstra", "astar", "greedy"])
@settings(max_examples=50)
@given(problems(), st.sampled_from([None, "oldest", "newest", "name", "path"]), st.booleans())
def test_takes_and_todo_lists_are_the_textbooks(name, repeats, drawn, ties, early):
    (problem, order), goal_test = drawn, "add" if early else "take"
    ties = ties if STRATEGIES[name].priority else None
    book = Textbook(problem, order)
    expected, lists, path = unless_endless(book.search, name, repeats, ties, goal_test, 60)
    options = SearchOptions(name, order=order, ties=ties, repeats=repeats, goal_test=goal_test)
    trace = search(problem, options)
    assert (takes(trace), todo_lists(trace)) == (expected, lists)
    assert trace.found == bool(path)
    if (name, repeats) != ("astar", "reached"):  # which follows paths that improved since
        assert trace.path == path
    for step in range(len(trace)):
        due = [entry.node for entry in trace.at(step).todo_in_turn(99)]
        skipped = {entry.node for entry in trace.at(step + 1).dropped}
        assert next(node for node in due if node not in skipped) == trace.at(step).next_node
        assert trace.graph.name(trace.at(step + 1).current) in sentence(trace, step + 1)


@pytest.mark.parametrize("repeats", REPEATS[1:])
@given(problems())
def test_dfs_under_another_rule_takes_the_first_neighbour_first(repeats, drawn):
    problem, order = drawn
    expected, lists, path = unless_endless(Textbook(problem, order).search, "dfs", repeats)
    trace = search(problem, SearchOptions("dfs", order=order, repeats=repeats))
    assert (takes(trace), todo_lists(trace), trace.path) == (expected, lists, path)


@pytest.mark.parametrize("repeats", [None, *REPEATS])
@pytest.mark.parametrize("name", ["depth-limited", "iddfs", "idastar"])
@settings(max_examples=40)
@given(problems(), st.integers(0, 4))
def test_deepening_visits_what_recursion_does(name, repeats, drawn, limit):
    (problem, order), limit = drawn, limit if name == "depth-limited" else None
    rule = repeats or ("path" if isinstance(problem, NamedGraph) else "reached")
    expected, limits, path = unless_endless(Textbook(problem, order).deepen, name, rule, limit, 150)
    trace = search(problem, SearchOptions(name, order=order, repeats=repeats, limit=limit))
    assert (takes(trace), trace.path) == (expected, path)
    rounds = dict.fromkeys(trace.at(step).round for step in range(len(trace) + 1))
    assert [each.limit for each in rounds] == limits
    for each in rounds:  # a round starts with a clean figure
        now = trace.at(each.step)
        shown = {state for state in range(trace.graph.size) if now.of(state)}
        assert shown == {trace.graph.start, *(entry.state for entry in now.added)}


NEW_ROWS = {
    "astar-fifo": (
        (
            definitions.astar,
            strategies.CHEAPER_PATH_WINS,
            Todo.PRIORITY_QUEUE,
            Priority(cost=True, estimate=True, ties="oldest"),
        ),
        ("astar", "reached", "oldest"),
        "took (1,0), lowest in cost + estimate (1 + 3 = 4); added (2,0). (1,1) is a wall.",
    ),
    "all-on-a-stack": (
        (definitions.dfs_stack, strategies.FIRST_PATH_WINS, Todo.STACK, None),
        ("dfs-stack", "reached", None),
        "took (0,1) from the top; added (0,2). (1,1) is a wall.",
    ),
}


@pytest.mark.parametrize("name", NEW_ROWS)
@given(maze=block_mazes(side=6))
def test_a_new_strategy_is_one_function_and_one_row(name, maze):
    (*kind, priority), reference, second_step = NEW_ROWS[name]
    with pytest.MonkeyPatch.context() as patch:
        row = Strategy("", name, *kind, Shortest.NO, "New.", priority)
        patch.setitem(STRATEGIES, name, row)
        trace, in_the_room = (search(each, SearchOptions(name)) for each in (maze, ROOM))
    assert (takes(trace), todo_lists(trace), trace.path) == Textbook(maze).search(*reference)
    assert sentence(in_the_room, 2) == f"Step 2: {second_step}"


def test_cut_off_is_gave_up_and_running_dry_is_no_path():
    graph = named("SA AB GS")
    outcomes = [search(graph, SearchOptions("depth-limited", limit=n)).outcome for n in (1, 2)]
    assert outcomes == [Outcome.GAVE_UP, Outcome.NO_PATH]
    assert search(graph, SearchOptions("iddfs")).outcome is Outcome.NO_PATH


def test_decimal_costs_tie_as_they_do_on_paper():
    graph = named("SA0.1 SB0.3 AC0.2 GS")
    assert takes(search(graph, SearchOptions("ucs", ties="newest"))) == list("SACB")


def test_a_tree_that_explodes_gives_up_and_names_the_rule(monkeypatch):
    monkeypatch.setattr(budget, "TREE_NODES", 1000)
    trace = search(blocks("S" + "." * 19, "." * 19 + "Z"), SearchOptions("bfs", repeats="allow"))
    assert trace.outcome is Outcome.GAVE_UP
    assert trace.note == "the search tree outgrew 1,160 nodes; try --repeats closed or reached"
    assert len(trace.at(len(trace)).nodes) < 2000


@pytest.mark.parametrize(
    ("problem", "run", "cause"),
    [
        (ROOM, "relax:repeats=closed", "relax cannot follow --repeats closed"),
        (ROOM, "iddfs:goal-test=add", "iddfs cannot follow --goal-test add"),
        (ROOM, "wall-follower:order=UDLR", "its right hand decides"),
        (ROOM, "depth-limited", "needs --limit N"),
        (ROOM, "bfs:limit=3", "which is for depth-limited"),
        (ROOM, "bfs:order=listed", "is for named graphs"),
        (ROOM, "bfs:order=RRDL", "each of the letters RDLU once"),
        (ROOM, "astar:weight=1:weight=2", "sets weight twice"),
        (ROOM, "astar:weight=much", "weight needs a number"),
        (ROOM, "astar:colour=red", "unknown option of a run 'colour'"),
        (named("SG"), "bfs:order=RDLU", "is for mazes"),
        (named("SG"), "wall-follower", "needs a maze"),
        (named("SG"), "bfs:diagonal", "this is a named graph"),
        (named("SG"), "astar", "has no estimates"),
        (named("SA AG", S=2), "greedy", "no estimate for 'A'"),
    ],
)
def test_a_rule_that_cannot_be_followed_is_refused(problem, run, cause):
    with pytest.raises(MazescopeError, match=cause):
        Request(strategies=(run,)).traces(problem)


def test_a_run_carries_its_own_options_and_shared_ties_go_where_they_apply():
    request = Request(options=SearchOptions(ties="name"), strategies=("BFS", "A*:weight=3", "ucs"))
    titles = [trace.method.title for trace in request.traces(ROOM)]
    assert titles == ["bfs", "astar:weight=3 (ties name)", "dijkstra (ties name)"]


def test_the_rules_are_told_in_words():
    options = SearchOptions("astar", order="listed", ties="oldest", repeats="path", goal_test="add")
    assert list(search(named("SG", S=1), options).method.rules.values()) == [
        "Neighbours are tried in the order listed.",
        "Among equal priorities, the oldest entry goes first.",
        "A node is left out only if it is already on the path that leads to it.",
        "The search ends when a goal is added.",
    ]


def test_a_runs_own_rule_is_not_dropped_because_another_run_can_follow_it():
    runs = for_runs(SearchOptions(), ["bfs:limit=2", "depth-limited"])
    assert [run.limit for run in runs] == [2, None]


def test_leaving_out_ancestors_does_not_walk_a_long_path_at_each_step(monkeypatch):
    looked_at = []

    class Counting(dict):
        def get(self, state):
            looked_at.append(state)
            return super().get(state)

    monkeypatch.setattr(Branch, "__init__", lambda self: setattr(self, "nodes", Counting()))
    maze = blocks("S" + "." * 39, *["." * 40] * 38, "Z" + "." * 39)
    trace = search(maze, SearchOptions("dfs", order="RLDU", repeats="path"))
    assert trace.moves > 1500
    assert len(looked_at) < 5 * len(trace)
