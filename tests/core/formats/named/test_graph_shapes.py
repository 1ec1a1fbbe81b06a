"""One small graph in every shape in which people write it."""

import importlib.util
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

from core import formats
from core.errors import MazescopeError
from core.formats import DoubtfulFileError
from core.model.maze import Maze
from core.model.named import NamedGraph
from core.request import Reading
from tests.mazes import named, named_graphs

COSTS, PLAIN = "SA1 SB4 AB2 BG3", "SA SB AB BG"
ESTIMATES = {"S": 5, "A": 4, "B": 3, "G": 0}
needs_graphviz = pytest.mark.skipif(
    not importlib.util.find_spec("pygraphviz"), reason="pygraphviz has no wheel for this platform"
)


def read(text, **options):
    return Reading(**options).parse(text.encode(), "graph.txt")


@pytest.mark.parametrize(
    ("text", "edges"),
    [
        ("S A 1\nS B 4\nA B 2\nB G 3", COSTS),
        ("S,A,1\r\nS, B, 4\r\nA,B,2\r\nB,G,3,,\r\n", COSTS),
        ("S;A;1,0\nS;B;4,0\nA;B;2\nB;G;3", COSTS),
        ("from\tto\tkm\nS\tA\t1\nS\tB\t4\nA\tB\t2\nB\tG\t3", COSTS),
        ('"origem","destino","peso"\n"S","A",1\n"S","B",4\n"A","B",2\n"B","G",3', COSTS),
        ("id,weight,source,target\n0,1,S,A\n1,4,S,B\n2,2,A,B\n3,3,B,G", COSTS),
        ("4 4\nS A 1\nS B 4\nA B 2\nB G 3", COSTS),
        ("Roads of the exam\n4\nS A B G\nS A 1\nS B 4\nA B 2\nB G 3", COSTS),
        ("S A 1 # short\nS B 4\nA B 2\nB G 3\n\nEND OF INPUT\nnotes 2 follow", COSTS),
        ("S A 1 B 4\nA B 2\nB G 3\nG", COSTS),
        ("S: A(1), B(4)\nA: B(2)\nB: G(3)", COSTS),
        ("S -- A: 1\nS -- B: 4\nA -- B: 2\nB -- G: 3", COSTS),
        ("S-A 1\nS-B 4\nA-B 2\nB-G 3", COSTS),
        ("(S, A, 1)\n(S, B, 4)\n(A, B, 2)\n(B, G, 3)", COSTS),
        ("S A\nS B\nA B\nB G", PLAIN),
        ("source,target\nS,A\nS,B\nA,B\nB,G", PLAIN),
        ("S A B\nA S B\nB S A G\nG B", PLAIN),
        ("S: A, B\nA: B\nB: G\nG:", PLAIN),
        ('[["S", "A", 1], ["S", "B", 4], ["A", "B", 2], ["B", "G", 3]]', COSTS),
        ("g.add_edges_from([('S', 'A'), ('S', 'B'), ('A', 'B'), ('B', 'G')])", PLAIN),
        (
            "g.add_edge('S', 'A')\ng.add_edge('S', 'B', 4)\n"
            "g.addEdge('A', 'B', cost=2)\ng.add_edge('B', 'G', 3)",
            COSTS,
        ),
        ("edges = [(1, 'S', 'A'), (4, 'S', 'B'), (2, 'A', 'B'), (3, 'B', 'G')]", COSTS),
        ("| u | v | km |\n|---|---|--:|\n| S | A | 1 |\n|S|B|4|\n|A|B|2|\n|B|G|3|", COSTS),
        ("edges:\n- [S, A, 1]\n- [S, B, 4]\n- [A, B, 2]\n- [B, G, 3]", COSTS),
        (
            "const e = [{from: 'S', to: 'A'}, {from: 'S', to: 'B'},\n"
            "  {from: 'A', to: 'B'}, {from: 'B', to: 'G'}];",
            PLAIN,
        ),
        ("cost = {('S', 'A'): 1, ('S', 'B'): 4, ('A', 'B'): 2, ('B', 'G'): 3}", COSTS),
    ],
)
def test_an_edge_list_goes_both_ways_unless_told(text, edges):
    assert read(text) == named(edges, directed=False)
    if not text.startswith("S A B"):
        assert "Edges go both ways; --directed makes them one-way." in read(text).source.assumed
        assert read(text, directed=True) == named(edges)


@pytest.mark.parametrize(
    ("text", "edges"),
    [
        ("S -> A 1\nS->B 4\nA -> B 2\nB → G 3", COSTS),
        ("graph = {'S': ['A', 'B'], 'A': ['B'], 'B': ['G']}\nprint graph", PLAIN),
        ("graph = {'S': set(['A', 'B']), 'A': {'B'}, 'B': ('G',), 'G': set()}", PLAIN),
        ("{'S': {'A': 1, 'B': 4}, 'A': {'B': 2}, 'B': {'G': 3}, 'G': None}", COSTS),
        (
            "  self.g = {'S': [('A', 1), ('B', 4)], # }\n'A': [['B', 2]], 'B': [(3, 'G')]}",
            COSTS,
        ),
        ("g = Graph(dict(S=dict(A=1, B=4), A=dict(B=2), B=dict(G=3)))", COSTS),
        ("const all = {roads: {S: {A: 1, B: 4}, A: {B: 2}, B: {G: 3}}, year: 1995}", COSTS),
        ("const g = {\n  S: {A: 1, B: 4}, // start\n  A: {B: 2},\n  B: {G: 3},\n};", COSTS),
        ('{"S": {"A": 1, "B": 4}, "A": {"B": 2}, "B": {"G": 3}, "G": {}}', COSTS),
        ('{"graph": {"S": ["A", "B"], "A": ["B"], "B": ["G"]}, "title": "S"}', PLAIN),
        (
            '{"S": [{"to": "A", "cost": 1}, {"to": "B", "cost": 4}],'
            '"A": [{"to": "B", "cost": 2}], "B": [{"to": "G", "cost": 3}]}',
            COSTS,
        ),
        ("S:\n  A: 1\n  B: 4\nA: {B: 2}\nB:\n  G: 3\nG:", COSTS),
        ("graph:\n  S: [A, B]\n  A:\n    - B\n  B: [G]\nstart: S", PLAIN),
        ("at = ['S', 'A', 'B', 'G']\nm = [[0,1,4,0], [0,0,2,0], [0,0,0,3], [0,0,0,0]]", COSTS),
        (",S,A,B,G\nS,0,1,4,0\nA,0,0,2,0\nB,0,0,0,3\nG,0,0,0,0", COSTS),
        (",S,A,B,G\ng,0,0,0,0\nb,0,0,0,3\na,0,0,2,0\ns,0,1,4,0", COSTS),
        ("to;S;A;B;G\nS;;1;4;\nA;;;2;\nB;;;;3\nG;;;;", COSTS),
        ("   S  A  B  G\nS  0  1  4 -1\nA -1  0  2 -1\nB -1 -1  0  3\nG -1 -1 -1 0", COSTS),
        pytest.param(
            "// exam\ndigraph {S->A [label=1]; S->B [weight=4]; A->B [label=2]; B->G [label=3]}",
            COSTS,
            marks=needs_graphviz,
        ),
    ],
)
def test_other_shapes_go_the_way_they_are_written(text, edges):
    assert read(text) == named(edges)
    assert read(text, directed=False) == named(edges, directed=False)


@pytest.mark.parametrize(
    "text",
    [
        "S A 1\nS B 4\nA B 2\nB G 3\nh S 5\nh A 4\nh B 3\nh G 0",
        "S A 1\nS B 4\nA B 2\nB G 3\n\nS 5\nA 4\nB 3\nG 0",
        "import os\nos.remove(__file__)\ng = {'S': {'A': 1}, 'A': {'B': 2}, 'B': {'G': 3}}\n"
        f"seen = {{'S': 0, 'A': 1, 'B': 1, 'G': 1}}\nH_dist = {ESTIMATES}",
        '{"directed": true, "nodes": [{"id": "S", "h": 5}, {"id": "A", "h": 4},'
        '{"id": "B", "h": 3},'
        '{"id": "G", "h": 0}], "links": [{"source": "S", "target": "A", "weight": 1}]}',
        pytest.param(
            'graph {0 [label="S\\nh=5"]; A [h=4]; B [label="B (3)"]; G [h=0]; 0--A--B--G}',
            marks=needs_graphviz,
        ),
    ],
)
def test_estimates_are_found_beside_the_graph(text):
    assert read(text).estimates == ESTIMATES


def test_a_script_names_its_ends_and_positions():
    graph = read(
        "roads = {1: [2], 2: [3]}\nat = {1: (10, 20), 2: (30, 40), 3: (50, 60)}\n"
        "start = 1\ngoal_node = 3"
    )
    assert (graph.start, graph.goals, graph.positions["2"]) == ("1", ("3",), (30, 40))


def test_the_undirected_graph_of_aima_goes_both_ways():
    assert read("m = UndirectedGraph(dict(S=dict(A=1), G=dict(S=2)))") == named(
        "SA1 GS2", directed=False
    )


def test_of_several_graphs_one_is_picked():
    text = "tree = {'S': ['A'], 'A': ['G']}\nloop = {'S': ['G'], 'G': ['S']}"
    with pytest.raises(DoubtfulFileError, match="--pick tree or --pick loop"):
        read(text)
    assert read(text, pick="loop") == read(text, pick="2") == named("SG", directed=False)


def test_what_is_skipped_or_chosen_is_said():
    assumed = read("4 4\nS A 1\nS A 5\nB G 2\nS G 9").source.assumed
    assert assumed[0] == "Line 1, '4 4', is no part of the graph."
    assert "from S to A" in assumed[1]


def test_in_other_peoples_lists_a_keyword_may_be_a_node():
    graph = read("start g 1\ng h 2\nh i 3\ni goal 4")
    assert (graph.edges["h"], graph.estimates) == ({"g": 2, "i": 3}, {})
    assert (graph.start, graph.goals) == ("start", ("goal",))


def test_numbers_are_a_graph_if_a_name_says_so():
    assert isinstance(read("0 1 1\n0 1 1\n0 0 0"), Maze)
    text = "0 1 1\n0 2 1\n1 2 1\n2 3 1"
    for options in {"start": "0"}, {"start": 0, "format": "edges"}:
        assert read(text, **options).edges["2"] == {"0": 1, "1": 1, "3": 1}
    assert read("4 3\n0 1\n1 2\n2 3", start="0").edges["3"] == {"2": 1}
    assert read("0: 1 2\n1: 2 3\n2: 3 4", start="0").edges["0"] == {"1": 1, "2": 1}


@pytest.mark.parametrize(
    ("text", "options", "message"),
    [
        ("S A 1\nA G -2", {}, "line 2: the edge from 'A' to 'G' costs -2"),
        ("directed\nS G far", {}, "line 2: the edge from 'S' to 'G' costs 'far'"),
        ("directed\nS G nan", {}, "line 2: .* a cost must be a number"),
        ("g = {'S': {'A': -1}, 'A': {'G': 1}}", {}, "costs -1"),
        ("g = {'S': (4, [(1, 'G')]), 'G': (0, [])}", {}, "4 is no neighbour"),
        ('S,A,1\nA,B,2\nB,G,"1,500"', {}, "line 3: 1,500 is ambiguous; write 1500 or 1.5000"),
        ("S;A;2,5\nA;B;2\nB;G;1.500", {}, "line 3: 1.500 is ambiguous"),
        (",S,A,G\nS,0,n/a,0\nA,0,0,2\nG,0,0,0", {}, "line 2: .* costs 'n/a'"),
        ("S -> A\nA -> B -> G\nB -> S", {}, "line 2: among arrows"),
        ("S A 1\nA S 2\nA G 1", {}, "Give --directed or --undirected"),
        ("S A 1\nA B 1\nLa Crosse G 2\nB G 1", {}, "line 3: .* quotes round a name"),
        ("directed\nS G\nh S", {}, "line 3: write h NAME ESTIMATE"),
        ("directed\nS Goal\nh Gaol 1", {}, "'Gaol', which is no node; did you mean 'Goal'"),
        ('directed\n"S G', {}, "line 2: a quote is not closed"),
        ("A B 1\nB C 2", {}, "give --start NAME and --goal NAME, from A, B, C"),
        ("S A 1\nA G 2", {"invert": True, "format": "edges"}, "--invert is for .*; this is edges"),
        ("{(0, 1), (1, 2),\n(2, 3), (3, 1),\n(0, 2), (0,", {}, "cut off"),
        ("S.#\n#.Z", {"directed": True}, "--directed is for named graphs"),
        ("S.#\n#.Z", {"start": "A"}, "'A' is no cell"),
        (",S,A,G\nS,0,1,0\nA,0,0,2", {}, "3 names above the columns, but 2 rows"),
        ("Dear reader, this is\nno maze at all.\nKind regards", {}, "no maze or graph in"),
        pytest.param("digraph { S -> }", {}, "cannot read this as DOT", marks=needs_graphviz),
    ],
)
def test_a_fault_is_named(text, options, message):
    with pytest.raises(MazescopeError, match=message):
        read(text, **options)


@needs_graphviz
def test_what_graphviz_has_to_say_is_in_our_words_and_not_on_stderr(capfd):
    for _ in range(2):
        with pytest.raises(MazescopeError, match="DOT: syntax error in line 2 near '}'"):
            read("digraph { S -> G\nS -> }")
    assert "badly delimited number" in read("digraph { S -> G -> 2b }").source.assumed[0]
    assert capfd.readouterr().err == ""


def test_without_graphviz_dot_says_what_to_install(monkeypatch):
    monkeypatch.setitem(sys.modules, "pygraphviz", None)
    with pytest.raises(MazescopeError, match="pip install pygraphviz"):
        read("graph { S -- G }")


NAMES = [
    "La Crosse",
    "Brașov",
    "東京",
    "[b]x",
    "<i>",
    "h",
    "H",
    "h ",
    "Bras\u0326ov",
    "Start:",
    'a "b"',
    "#1",
    "a,b",
    "\\",
    "7",
]


@given(named_graphs(), st.permutations(NAMES))
def test_a_written_graph_opens_as_it_was_in_the_same_order(graph, names):
    to = dict(zip(graph.edges, names, strict=False))
    edges = {to[a]: {to[b]: cost for b, cost in heads.items()} for a, heads in graph.edges.items()}
    estimates = {to[name]: h for name, h in graph.estimates.items()}
    positions = {name: (-1.5, at) for at, name in enumerate(edges)}
    goals = tuple(to[goal] for goal in graph.goals)
    graph = NamedGraph(edges, graph.directed, to[graph.start], goals, estimates, positions)
    again = Reading().parse(formats.dump(graph, "edges"), "again")
    assert again == graph
    assert all(list(again.edges[name]) == list(edges[name]) for name in edges)


@given(st.lists(st.sampled_from([*"SAGh12-,;:\"'[]{}()= \n#", "g = ", "start ", "directed\n"])))
def test_any_text_opens_or_is_refused_plainly(pieces):
    for format in "edges", "dict", "json", "adjacency":
        try:
            assert isinstance(read("".join(pieces), format=format), NamedGraph)
        except MazescopeError as error:
            assert error.file == "graph.txt"  # noqa: PT017


@pytest.mark.parametrize(
    "text",
    [
        "S 5\nLa Crosse 4\nG 0\nEND OF INPUT",
        'city,km\nS,5\n"La Crosse",4\nG,0',
        "S: 5\nLa Crosse: 4\nG = 0",
        'h S 5\nh "La Crosse" 4\nh G 0',
        '{"S": 5, "La Crosse": 4, "G": 0}',
    ],
)
def test_a_file_of_estimates_replaces_the_graphs_own(text, tmp_path):
    (tmp_path / "graph").write_text('directed\nS "La Crosse"\n"La Crosse" G\nh S 9', "utf-8")
    (tmp_path / "h").write_text(text, "utf-8")
    graph = formats.load(tmp_path / "graph", estimates=tmp_path / "h")
    assert graph.estimates == {"S": 5, "La Crosse": 4, "G": 0}


@pytest.mark.parametrize("costs", [(2, 5), (5, 2)])
def test_of_two_edges_between_the_same_nodes_the_cheaper_counts(costs):
    graph = read("S A {}\nS A {}\nA G 1\n".format(*costs))
    assert graph.edges["S"]["A"] == 2
    assert "the cheapest counts" in graph.source.assumed[0]


@needs_graphviz
@pytest.mark.parametrize(
    ("way", "edges"), [("forward", "SG"), ("back", "GS"), ("both", "SG GS"), ("none", "SG GS")]
)
def test_an_edge_of_a_digraph_goes_the_way_that_its_dir_says(way, edges):
    assert read(f"digraph {{ S -> G [dir={way}] }}").edges == named(edges).edges
