"""Named graphs in solve, compare, convert and the Python API."""

import json

import networkx as nx
import pytest

import mazescope as api
from core.request import Request
from tests.running import mazescope


def solved(*args, input=None):
    return json.loads(mazescope("solve", *args, "--json", input=input).stdout)


def test_solve_prints_the_path_and_judges_the_estimates():
    result = mazescope("solve", "romania", "-s", "astar")
    assert result.stdout == "Arad -> Sibiu -> Rimnicu Vilcea -> Pitesti -> Bucharest\n"
    assert result.stderr.splitlines() == [
        "romania (edges, 20 nodes, undirected) · start Arad · goal Bucharest",
        "astar: 4 moves · cost 418 · 6 nodes visited · cheapest",
        "astar: the estimates are admissible and consistent",
    ]


def test_marks_are_a_line_for_each_node():
    marks = [
        mazescope("solve", "inconsistent", "--marks", m).stdout for m in ("distance", "arrows")
    ]
    assert marks == ["S: 0\nA: 2\nB: 1\nC: 3\nG: 8\n", "A <- S\nB <- S\nC <- A\nG <- C\n"]


def test_in_json_a_state_is_its_name():
    got = solved("inconsistent", "-s", "astar", "--explain")
    assert [got[key] for key in ("width", "height", "nodes", "start")] == [None, None, 5, "S"]
    assert [row["took"] for row in got["explain"]] == [None, *"SBCACG"]
    assert got["estimates"] == {
        "admissible": True,
        "consistent": False,
        "overestimate": None,
        "inconsistent_edge": {"from": "A", "to": "C", "cost": 1, "drop": 5},
    }
    assert "estimates" not in solved("swamp", "-s", "astar")


def test_names_stay_text():
    graph = 'undirected\n"[b]La Crosse" 東京\n東京 Brașov\nBrașov "3,0"\n"3,0" "<i>\x1b[2J"'
    ends = "--start", "[b]La Crosse", "--goal", "3,0", "--explore"
    assert solved("-", *ends, input=graph)["path"] == ["[b]La Crosse", "東京", "Brașov", "3,0"]
    text = mazescope("solve", "-", *ends, "--explain", input=graph).stdout
    assert "   2  東京          Brașov" in text
    assert "<i>\ufffd[2J" in text


@pytest.mark.parametrize(
    ("args", "graph", "cause"),
    [
        (["-"], "S A 1\nA G -2", "line 2: the edge from 'A' to 'G' costs -2"),
        (["romania", "--goal", "bucarest"], None, "is no node; did you mean 'Bucharest'?"),
        (["-", "-s", "astar"], "S A 1\nA G 2\nh S 1", "there is no estimate for 'A'"),
        (["-", "-s", "greedy"], "S A 1\nA G 2", "--estimates FILE"),
        (["-"], "S A 1\nA B 2", "give --goal NAME, from S, A, B, or --explore"),
        (["romania", "-s", "bfs", "--limit", "3"], None, "bfs cannot follow --limit"),
        (["romania", "--order", "UDLR"], None, "is for mazes"),
        (["romania", "--diagonal"], None, "needs a block maze"),
        (["romania", "-s", "astar", "--heuristic", "manhattan"], None, "is for mazes"),
        (["romania", "--directed", "--undirected"], None, "not both"),
        (["romania", "--estimates", "-"], "Arda 1", "line 1: there is an estimate for 'Arda'"),
        (["swamp", "--estimates", "-"], "A 1", "--estimates is for named graphs"),
    ],
)
def test_bad_input_exits_2_with_the_cause(args, graph, cause):
    result = mazescope("solve", *args, input=graph)
    assert (result.exit_code, result.stdout) == (2, "")
    assert cause in result.stderr


def test_compare_says_what_it_left_out_and_why():
    result = mazescope("compare", "-", input="S A 1\nA G 2")
    left_out = [line.split()[2] for line in result.stderr.splitlines()]
    assert sorted(left_out) == ["astar", "greedy", "wall-follower"]
    assert "has no estimates" in result.stderr
    assert "\ndijkstra " in result.stdout
    assert "not admissible: B" in mazescope("compare", "inadmissible").stdout.splitlines()[-1]


def test_compare_prints_a_row_before_the_next_search_ends(monkeypatch):
    each_trace = Request.each_trace

    def interrupted(request, problem):
        yield next(each_trace(request, problem))
        raise KeyboardInterrupt

    monkeypatch.setattr(Request, "each_trace", interrupted)
    result = mazescope("compare", "swamp", "-s", "bfs", "-s", "relax")
    assert result.stdout.splitlines()[-1].startswith("bfs ")


def test_convert_writes_edges_and_overwrites_no_input(tmp_path):
    (estimates := tmp_path / "h.txt").write_text("S 2\nA 1\nG 0", "utf-8")
    args = "--estimates", estimates
    result = mazescope("convert", "-", "-", *args, input="g = {'S': ['A'], 'A': {'G': 2.5}}")
    assert result.stdout == "directed\nstart S\ngoal G\n\nS A\nA G 2.5\n\nh S 2\nh A 1\nh G 0\n"
    assert "is the input" in mazescope("convert", "letters", estimates, *args).stderr
    assert ".dot, .edges" in mazescope("convert", "romania", tmp_path / "a.png").stderr
    assert mazescope("convert", "swamp", tmp_path / "a.txt", "--to", "edges").exit_code == 2


def test_a_saved_graph_loads_as_it_was(tmp_path):
    assert api.save(api.load("romania"), tmp_path / "map.edges") == []
    assert api.load(tmp_path / "map.edges") == api.load("romania")
    assert api.load("romania", start="Iasi", goals=["Neamt"]).goals == ("Neamt",)


def test_search_takes_a_dict_and_keeps_its_names():
    assert api.search({0: [(1, 5), (2, 1)], 2: [(1, 1)]}, start=0, goals=[1]).path == [0, 2, 1]
    cells = {(0, 0): [(0, 1)], (0, 1): [(1, 1)]}
    assert api.search(cells, start=(0, 0), goals=[(1, 1)]).moves == 2
    run = api.search({"S": {"A": 1}, "A": {"G": 1}}, "astar", heuristic={"S": 2, "A": 0})
    assert (run.admissible, run.consistent, api.search({"S": ["G"]}).admissible) == (
        True,
        False,
        None,
    )
    assert "from S to A they fall by 2" in run.verdict
    with pytest.raises(api.MazescopeError, match=r"write goals=\['Iasi'\]"):
        api.search(api.load("romania"), goals="Iasi")


@pytest.mark.parametrize("kind", [nx.Graph, nx.DiGraph, nx.MultiDiGraph])
def test_search_takes_a_networkx_graph(kind):
    graph = kind()
    graph.add_weighted_edges_from((n % 9, n * n % 11, n % 7) for n in range(40))
    run = api.search(graph, "dijkstra", start=1, explore=True)
    assert run.distances == nx.single_source_dijkstra_path_length(graph, 1)


def test_the_table_of_steps_lists_a_node_that_a_loop_adds(tmp_path):
    (file := tmp_path / "loop.edges").write_text("directed\nS S 1\nS G 1\n", encoding="utf-8")
    rows = mazescope("solve", str(file), "--repeats", "allow", "--explain").stdout.splitlines()
    assert rows[2].split() == ["1", "S", "G,", "S", "G,", "S"]
