import networkx as nx
import pytest

from core import formats
from core.errors import MazescopeError
from core.search.options import SearchOptions
from core.search.plan import Plan
from core.search.run import run_plan
from core.trace.method import Priority
from render.worksheet import variants
from render.worksheet.options import WorksheetOptions
from render.worksheet.tables import TABLES
from tests.core.search.naive import Textbook, TooLong


def chosen(run, students=3, seed=1, **options):
    options |= {} if "maze" in options else {"seed": seed}
    asked = WorksheetOptions(SearchOptions().for_run(run), students=students, **options)
    return [variant.trace for variant in variants.choose(asked)]


def answer(trace):
    return [trace.graph.value(state) for state in trace.takes()], trace.path


def by_the_book(problem, name, order=None, **rules):
    try:
        takes, _, path = Textbook(problem, order).search(name, **rules)
    except TooLong:
        return None, None
    return takes, path


@pytest.mark.parametrize("graph", [False, True])
@pytest.mark.parametrize(
    ("name", "rules"),
    [
        ("bfs", {}),
        ("bfs", {"goal_test": "add"}),
        ("dfs-stack", {"repeats": "closed"}),
        ("dfs", {"repeats": "path"}),
        ("dijkstra", {"ties": "newest"}),
        ("greedy", {}),
        ("astar", {}),
        ("astar", {"repeats": "closed", "ties": "name"}),
        ("astar", {"repeats": "allow"}),
    ],
)
def test_the_answers_are_those_of_an_independent_search(name, rules, graph):
    run = ":".join([name, *(f"{rule}={value}" for rule, value in rules.items())])
    for trace in chosen(run, graph=graph):
        assert answer(trace) == by_the_book(trace.graph.problem, name, **rules)


@pytest.mark.parametrize("name", ["iddfs", "idastar"])
def test_so_are_the_answers_of_deepening(name):
    for trace in chosen(name, graph=True):
        takes, _, path = Textbook(trace.graph.problem).deepen(name, "path")
        assert answer(trace) == (takes, path)


@pytest.mark.parametrize("graph", [False, True])
@pytest.mark.parametrize(
    ("name", "mistaken"),
    [
        ("bfs", ["dfs-stack"]),
        ("dfs-stack", ["bfs"]),
        ("dijkstra", ["bfs"]),
        ("astar", ["bfs", "dijkstra", "greedy"]),
    ],
)
def test_the_wrong_end_or_a_forgotten_term_gives_other_takes(name, mistaken, graph):
    for trace in chosen(name, graph=graph):
        for other in mistaken:
            assert by_the_book(trace.graph.problem, other)[0] != answer(trace)[0]


@pytest.mark.parametrize(("name", "graph"), [("dijkstra", True), ("astar", True), ("astar", False)])
def test_a_missed_cheaper_path_gives_another_answer(name, graph):
    for trace in chosen(name, graph=graph):
        book = Textbook(trace.graph.problem)
        right = book.priority(name, None)
        book.priority = lambda *_, right=right: right  # "greedy" keeps each state's first path
        takes, _, path = book.search("greedy")
        assert (takes, path) != answer(trace)


@pytest.mark.parametrize("graph", [False, True])
@pytest.mark.parametrize("name", ["dfs", "bfs", "bidirectional", "depth-limited:limit=3"])
def test_all_have_the_wanted_length_and_no_two_the_same_takes(name, graph):
    traces = chosen(name, 8, graph=graph, length=(7, 9))
    assert {len(trace) for trace in traces} <= {7, 8, 9}
    assert len({tuple(answer(trace)[0]) for trace in traces}) == 8


@pytest.mark.parametrize(
    "name", ["dfs", "round-robin", "bidirectional", "wall-follower", "astar", "idastar"]
)
def test_each_step_takes_the_entry_that_the_key_lists_first(name):
    for trace in chosen(name):
        rows = TABLES["todo"](trace, 0).filled
        assert [row[-1][0].text for row in rows[:-1]] == [row[-2][0].text for row in rows[1:]]


def test_no_answer_depends_on_how_floats_are_rounded(monkeypatch):
    traces, sort_key = chosen("dijkstra:diagonal", 20), Priority.sort_key
    monkeypatch.setattr(
        Priority, "sort_key", lambda self, rounded, rank: sort_key(self, True, rank)
    )
    for trace in traces:
        on_paper = run_plan(Plan.of(trace.graph.problem, SearchOptions("ucs", diagonal=True)))
        assert on_paper.takes() == trace.takes()


def test_the_estimates_of_a_graph_are_consistent():
    for trace in chosen("astar", 5, graph=True):
        graph = trace.graph.problem
        h = graph.estimates
        assert nx.is_connected(nx.Graph({a: list(heads) for a, heads in graph.edges.items()}))
        assert h["G"] == 0
        assert all(h[a] <= cost + h[b] for a in h for b, cost in graph.edges[a].items())


def test_a_seed_fixes_the_sheets_and_a_late_student_changes_none():
    def problems(students, seed):
        return [trace.graph.problem for trace in chosen("bfs", students, seed)]

    assert problems(3, 7) == problems(4, 7)[:3]
    assert problems(3, 7) != problems(3, 8)


@pytest.mark.parametrize(
    ("run", "options", "advice"),
    [
        ("bfs", {"students": 500, "length": (2, 2)}, "fewer --students than 500, or a longer"),
        ("astar", {"length": (2, 2), "graph": True}, "longer --length"),
        ("dfs:repeats=allow", {"length": (24, 24)}, "try --graph"),
        ("any", {}, "at random"),
        ("wall-follower", {"graph": True}, "needs a maze"),
        ("bfs", {"length": (9, 3)}, "from 2 to 24"),
        ("bfs", {"students": 0}, "from 1 to 500"),
        ("bfs", {"maze": "random-maze"}, "the 24 that fit"),
        ("astar", {"maze": "romania", "length": (9, 9)}, "takes 6 steps on romania"),
        ("astar", {"maze": "romania", "graph": True}, "--graph is for making new ones"),
    ],
)
def test_a_request_that_cannot_be_met_is_refused_with_advice(run, options, advice, monkeypatch):
    monkeypatch.setattr(variants, "MOST_FAILURES", 100)
    if "maze" in options:
        options = options | {"maze": formats.load(options["maze"])}
    with pytest.raises(MazescopeError, match=advice):
        chosen(run, **options)


def test_a_maze_on_which_a_tie_depends_on_rounding_is_passed_over():
    sheets = chosen("astar:weight=1.4", 8)  # unchecked, the last three would have such a tie
    assert not any(map(variants._depends_on_rounding, sheets))


@pytest.mark.parametrize(
    ("run", "graph", "takes"),
    [
        ("bfs", False, "(0,2) (1,2) (0,3) (0,1) (2,2) (1,3) (1,1) (2,3) (2,1) (1,0) (3,3)"),
        (
            "astar:diagonal",
            False,
            "(1,0) (2,0) (0,1) (0,0) (1,1) (2,1) (1,2) (3,1) (3,2) (4,2) (1,3) (2,3)",
        ),
        ("astar", True, "S H E A B C G"),
    ],
)
def test_a_seed_gives_the_sheets_that_it_gave_in_version_1_1(run, graph, takes):
    _, trace = chosen(run, 2, graph=graph)
    assert " ".join(map(trace.graph.name, trace.takes())) == takes


def test_a_table_that_implies_a_graph_gets_the_courses_order_for_graphs():
    options = WorksheetOptions(SearchOptions("dijkstra", course="cs50"), table="nodes")
    assert (options.graph, options.search.order) == (True, "listed")
