"""All that could bear on the graph is understood, or else it is asked about."""

import importlib.util
import unicodedata

import networkx as nx
import pytest

import mazescope
from core import formats
from core.errors import MazescopeError
from core.formats import DoubtfulFileError
from core.model.maze import Maze
from core.model.named import NamedGraph
from tests import running
from tests.mazes import named

HAS_GRAPHVIZ = importlib.util.find_spec("pygraphviz")
NEEDS_GRAPHVIZ = pytest.mark.skipif(not HAS_GRAPHVIZ, reason="pygraphviz has no wheel here")
DICT = "graph = {'S': ['A'], 'A': ['G'], 'G': []}|"


def read(text, **options):
    if text.startswith("digraph") and not HAS_GRAPHVIZ:
        pytest.skip("pygraphviz has no wheel here")
    return formats.parse_problem(text.replace("|", "\n").encode(), **options)


def choices(text, **options):
    with pytest.raises(DoubtfulFileError) as caught:
        read(text, **options)
    return [str(choice) for choice in caught.value.choices]


@pytest.mark.parametrize(
    ("text", "edges"),
    [
        ("from,to,km,oneway|S,A,1,yes|A,G,2,no", "SA1 AG2 GA2"),
        ("Source,Target,Type,Id,Weight|S,A,Directed,7,1.0|A,G,Directed,8,2.0", "SA1 AG2"),
        ("from here to there|S -> A 1|A -> G 2", "SA1 AG2"),
        ("digraph { S -> A [arrowhead=none]; A -> G }", "SA AS AG"),
        ("S => A 1|A => G 2", "SA1 AG2"),
        ("S -> A: 1 km|A -> G: 2 km", "SA1 AG2"),
        ("digraph { edge [weight=2]; S -> A [label=one weight=1]; A -> G }", "SA1 AG2"),
        ("digraph { S -> A [label=1]; A -> G [label=2]; S -> G [style=invis] }", "SA1 AG2"),
        ("g = nx.DiGraph()|g.add_edge('S', 'A')|g.add_edges_from([('A', 'G')])", "SA AG"),
        ("g = {}|g['S'] = {'A': 9}|g['A'] = {'G': 2}|g['S']['A'] = 1", "SA1 AG2"),
        (DICT + "class Graph:|  def add(self, u, v):|    self.graph[u].append(v)", "SA AG"),
        ("def ask(name):|  graph = {}|  graph[name] = []|" + DICT, "SA AG"),
        ("directed = True|nodes = []|edges = [('S', 'A'), ('A', 'G')]", "SA AG"),
        ('// roads|{"directed": true, "name": null, "links": [["S", "G", 4]]}', "SG4"),
        ("const directed = true;|const edges = [['S', 'G', 4]];", "SG4"),
        ("S:|\tA: 1|A:|\tG: 2", "SA1 AG2"),
        (",S,A,G|S,0,0,inf|A,inf,0,2|G,inf,inf,0", "SA0 AG2"),
        (
            '{"directed": true, "edges": [{"data": {"source": "S", "target": "G", "length": 4}}]}',
            "SG4",
        ),
    ],
)
def test_what_a_file_states_counts(text, edges):
    assert read(text) == named(edges)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("S A 1|A G 2|S G", "line 3: 'S G' is no edge"),
        ("S,A 1|A,G 2|S,G 9", "line 1: is 'S A 1' an edge, or a name with"),
        ("3 4|S A 1|A G 2|S G 9", "line 1: '3 4' does not count the 3 nodes and 3 edges"),
        ("3 3|1 3|1 2 5|2 3 5|1 3 20", "line 2: '1 3' does not count"),
        ("S A 1|A G 2|END|S G 1", "line 4: 'S G 1' is no edge"),
        ("S 0 0|G 1 1|S G 1", "line 1: is 'S 0 0' an edge, or a name with numbers"),
        ("S A 1|A G 2|Page number 3", "line 3: is 'Page number 3' an edge, or a title"),
        ("S: La Crosse, G|G: S", "line 1: put quotes round 'La Crosse'"),
        ("S -> A|A <-> G|G -> S", "line 2: among arrows"),
        ("from,to,km|S,A,1|A,G,", "line 3: a name or a cost is missing"),
        ("from,to,km|S,A,1,5|A,G,2", "line 2: expected 3 fields, not 4"),
        ("id,a,b|0,1,2|1,2,0|2,0,1", "Give --columns FROM,TO,COST"),
        ("1 2|2 3|Source 3|1 3", "line 3: is 'Source 3' an edge"),
        (",S,A,G|S,0,5,9999|A,5,0,2|G,9999,2,0", "9999 may be a cost or no edge"),
        (",S,A,G|S,0,5,inf|A,0,0,2|G,0,0,0", "0 may be a cost or no edge"),
        ("edges = [(10, 101, 205), (12, 205, 307), (30, 101, 307)]", "Give --columns 2,3,1"),
        ("Sheet 2|0 1|1 2|2 3", "line 1: is 'Sheet 2' an edge"),
        ("S A 500|A G 2k", "line 2: .* costs '2k'"),
        ("S G {'weight': 1}|S", "line 2: 'S' is no edge"),
        ("p sp 3 4|a 1 2 5|a 2 3 5|a 1 3 5", "states 4 edges, but it has 3"),
        ("p sp 2 1|a 1 3 5", "line 2: the nodes are 1 to 2"),
        ('digraph { S -> A [label="3 km"]; A -> G [label="500 m"] }', "'500 m' is not in km"),
        ('digraph { "" [shape=none]; "" -> S; S -> G }', "a node has the empty name"),
        ('digraph { S -> G [label="1,200"] }', "1,200 is ambiguous"),
        ("digraph { S -> A }|digraph { A -> G }", "line 2: a second graph"),
        (DICT + "graph['S'].append('G')", "line 2: .* changes the graph"),
        (DICT + "del graph['A']", "line 2: .* changes the graph"),
        (DICT + "for a, b in pairs:|    graph[b] = [a]", "line 3: .* changes the graph"),
        (DICT + "cost = {'SA': 4, 'AG': 5}", "cost may hold the costs"),
        ("g.add_edge('S', 'A', 1)|g.add_edge('A', 'G', far)", "line 2: .* changes the graph"),
        ("g = {'S': ['G'], 'A': ['G'], 'S': ['A']}", "'S' is a key twice"),
        ("g = {0: [(4, 1)], 1: [(5, 2)], 2: [(9, 0)]}", "Give --columns 1,3,2"),
        ("G.add_edge('S', 'A')|nx.add_path(G, ['A', 'G'])", "line 2: .* changes the graph"),
        (
            '[["S", "A", {"weight": null}], ["A", "G", {"weight": 2}]]',
            "weight of some edge is null",
        ),
        (DICT + "goal = 'X'", "'X'"),
        (DICT + "blocked = {'A'}", "blocked is not read.* --pick graph"),
        ('{"graph": {"S": ["G"], "G": []}, "walls": ["G"]}', "walls is not read"),
        (DICT + "h = {'S': 2, 'A': 1, 'S': 3}", "'S' is a key twice"),
        ("from,to,km,closed|S,A,1,no|A,G,2,yes", "remove those that are closed"),
        ("0 -> 1, 2|1 -> 2, 3|2 -> 3, 0", "line 1: .* a neighbour or a cost"),
        ('node,neighbors|S,"A,B"|A,B|B,G', "'A,B' is several nodes"),
        ("def main():|  g.add_edge('S', 'A', 1)|  g.add_edge('A', 'G', far)", "line 3: .* changes"),
        ("graph [ node [ id 1 ] edge [ source 1 target 2 ] ]", "GML: .* undefined target 2"),
        ("<graphml><graph><node id='S'></graph></graphml>", "GraphML: mismatched tag: line 1"),
        ("<!DOCTYPE x [<!ENTITY a 'b'>]><graphml><graph/></graphml>", "XML entities"),
        (
            "<graphml><graph><node id='S'/><edge source='S' target='G'/></graph></graphml>",
            "'G', which is no declared node",
        ),
        ("X - Y - S - G|S - B|B - C|C - G", "'X Y S G' is no edge"),
        ("X-Y-S-Z-G|S-B|B-C|C-G", "is no edge"),
        ("A -- B -- C|C -- D|D -- E|E -- C", "'A B C' is no edge"),
    ],
)
def test_what_would_be_dropped_is_refused(text, cause):
    with pytest.raises(MazescopeError, match=cause):
        read(text)


@pytest.mark.parametrize(
    ("text", "offered"),
    [
        ("u,v,length,time,lanes|S,G,1,2,3", ["u,v,length", "u,v,time", "u,v"]),
        ("source,target,capacity|S,A,1|A,G,2", ["source,target,capacity", "source,target"]),
        ("S,A,road|A,B,rail|B,G,road", ["1,2"]),
        ('digraph { S -> G [label="3/5"] }', ["source,target"]),
    ],
)
def test_a_question_offers_the_likely_columns(text, offered):
    assert choices(text) == [f"--columns {columns}" for columns in offered]
    assert all("G" in read(text, columns=columns).edges for columns in offered)


@pytest.mark.parametrize(
    "text",
    [
        "edges = [(4, 0, 1), (7, 0, 2), (2, 1, 2)]",
        "4 0 1|7 0 2|2 1 2|4 0 1",
        "coste,origen,destino|4,0,1|7,0,2|2,1,2",
        "graph = {0: [(4, 1), (7, 2)], 1: [(2, 2)], 2: [(2, 1)]}",
    ],
)
def test_numbers_whose_cost_may_come_first_are_asked_about(text):
    first, last = choices(text, start="0")
    assert last == "--columns 1,2,3"
    graph = read(text, start="0", columns=first.removeprefix("--columns "))
    assert (graph.edges["0"], graph.edges["1"]["2"]) == ({"1": 4, "2": 7}, 2)


def test_a_loop_that_takes_the_cost_first_raises_the_same_question():
    text = "edges = [(2, 0, 1), (0, 1, 2)]|for {} in sorted(edges): pass"
    assert choices(text.format("w, u, v"), start="0")[0] == "--columns 2,3,1"
    assert read(text.format("u, v, w"), start="0").edges["0"] == {"2": 1, "1": 2}


@pytest.mark.parametrize(
    "text",
    [
        "graph = [[1, 2], [2], []]",
        "m = [[0, 1, 1], [0, 0, 1], [0, 0, 0]]",
        "class A { int graph[][] = new int[][] { {0, 1, 1}, {0, 0, 1}, {0, 0, 0} }; }",
        "ways = [[0, 1, 1], [0, 2, 1], [1, 2, 1], [0, 1, 1]]",
    ],
)
def test_a_start_that_is_a_name_makes_lists_of_numbers_a_graph(text):
    edges = {"0": {"1": 1, "2": 1}, "1": {"2": 1}, "2": {}}
    assert read(text, start="0", directed=True).edges == edges


@pytest.mark.parametrize("text", ["0,1|0,2", "0,1|0,2|", "0 1|1 2|", "E = [(0, 1), (0, 2)]"])
def test_two_edges_are_not_taken_for_a_maze(text):
    assert "--format" in choices(text)[0]


def test_a_list_in_which_over_three_in_four_edges_come_back_goes_as_written():
    both = "S A 1|A S 1|A B 1|B A 1|B C 1|C B 1|C G 1"
    assert read(both).edges["G"] == {}
    assert choices(both + "|S G 9") == ["--directed", "--undirected"]


@pytest.mark.parametrize(
    "text",
    [
        "One-way streets|S A 1|A G 2",
        "# Directed graph of roads|S A 1|A G 2",
        "from,to,cost,kind|S,A,1,one-way|A,G,2,one-way",
        '{"type": "directed", "edges": [["S", "A"], ["A", "G"]]}',
        DICT + "graph = make_undirected(graph)",
        ",S,A,G|S,0,,|A,1,0,|G,4,2,0",
    ],
)
def test_a_sign_against_the_assumed_direction_is_asked_about(text):
    assert choices(text) == ["--directed", "--undirected"]


@pytest.mark.parametrize(
    "code",
    [
        "start, goal = 'G', 'A'",
        "src = 'G'|dst = 'A'",
        "origin = 'G'|end_point = 'A'",
        "print(ucs(graph, 'G', 'A'))",
    ],
)
def test_a_script_may_name_its_ends_in_several_ways(code):
    graph = read(DICT + code)
    assert (graph.start, graph.goals) == ("G", ("A",))


def test_columns_are_named_by_header_or_by_number(tmp_path):
    (path := tmp_path / "roads.csv").write_text("Roads\nNo,A-Ort,Z-Ort,x,y\n1,S,G,4,5", "utf-8")
    for columns in "a-ort, z-ort, y", "2,3,5", ["A-Ort", 3, "y"]:
        assert mazescope.load(path, columns=columns).edges["S"] == {"G": 5}
    with pytest.raises(MazescopeError, match="no column 'z'; there are No, A-Ort"):
        mazescope.load(path, columns="2,3,z")
    with pytest.raises(MazescopeError, match=r"--columns is for .*; this is dimacs"):
        read("p sp 2 1|a 1 2 5", columns="1,2")


def test_a_list_in_which_only_some_edges_come_back_is_asked_about():
    assert choices("S A 5|A S 8|A G 1") == ["--directed", "--undirected"]
    assert read("S A 5|A S 8|A G 1", directed=False) == named("SA5 AG1", directed=False)
    assert choices("def add_edge(a, b): ...|g.add_edge('S', 'G')") == ["--directed", "--undirected"]


def test_what_is_a_maze_and_a_graph_is_asked_about_unless_it_was_saved_as_a_maze():
    text = "0 1 1 0|1 0 0 1|1 0 0 1|0 1 1 0|"
    assert choices(text) == ["--format adjacency", "--format matrix"]
    assert isinstance(read(text, start="0"), NamedGraph)
    assert isinstance(read(text, start=(0, 0)), Maze)
    saved = read(text.replace(" ", ","))
    assert formats.dump(saved, "matrix").decode() == text.replace(" ", ",").replace("|", "\n")
    assert "--format adjacency" in saved.source.assumed[-1]
    for unsaved in text.replace("|", "\r\n"), text.rstrip("|"):
        assert choices(unsaved.replace(" ", ",")) == ["--format adjacency", "--format matrix"]


@pytest.mark.parametrize("twin", ["ash", '"Ash "', "Ash.", "Ａsh"])
def test_names_that_are_nearly_one_are_asked_about(twin):
    text = f"S,Ash,1|{twin},G,2|S,G,9"
    assert choices(text) == ["--format edges"]
    assert len(read(text, format="edges").edges) == 4


def test_a_count_of_nodes_may_be_their_highest_number():
    assert read("2|3|0 1 4|1 2 8|0 2 7", start="0").edges["2"] == {"1": 8, "0": 7}


def test_of_several_dicts_none_is_taken_for_the_estimates(tmp_path):
    (path := tmp_path / "h.py").write_text("seen = {}\nh = {'S': 1}", "utf-8")
    assert mazescope.load("letters", estimates=path).estimates == {"S": 1}
    path.write_text("h1 = {'S': 1}\nh2 = {'S': 2}", "utf-8")
    with pytest.raises(MazescopeError, match="2 dicts of numbers"):
        mazescope.load("letters", estimates=path)
    path.write_text("h = {'S': 1, 'S': 2}", "utf-8")
    with pytest.raises(MazescopeError, match="'S' is a key twice"):
        mazescope.load("letters", estimates=path)


def test_the_unicode_forms_of_a_name_are_one_name():
    name = "Brașov"
    apart = unicodedata.normalize("NFD", name)
    for text in f"S {name} 1|{apart} G 2", f",S,{name},G|S,0,1,0|{apart},0,0,2|G,0,0,0":
        graph = read(text, start=apart)
        assert (graph.start, graph.edges[name]["G"], len(graph.edges)) == (name, 2, 3)


def test_a_saved_graph_keeps_names_that_would_be_asked_about():
    names = ["a", "A", "a ", "é", "e\u0301", "0,1", "1,500"]
    graph = NamedGraph({a: {"a": 1.125} for a in names}, True, "A", ("é",))
    assert formats.parse_problem(formats.dump(graph, "edges")) == graph


@pytest.mark.parametrize("suffix", [pytest.param("dot", marks=NEEDS_GRAPHVIZ), "graphml", "csv"])
@pytest.mark.parametrize("name", ["romania", "letters", "odd"])
def test_a_written_graph_opens_again_or_its_losses_are_told(name, suffix, tmp_path):
    odd = {'a "b"': {"<ä&>": 0, "x, y": 2.5}, "<ä&>": {"x, y": 1e-7}, "x, y": {}, "7": {}}
    graph = NamedGraph(odd, True, 'a "b"', ("x, y", "7")) if name == "odd" else mazescope.load(name)
    lost = " ".join(mazescope.save(graph, path := tmp_path / f"graph.{suffix}"))
    if suffix == "csv":
        assert mazescope.load(path, start=graph.start).edges == graph.edges
        assert ("goals are not kept" in lost, "estimates" in lost) == (True, name != "odd")
    else:
        assert mazescope.load(path) == graph
        assert lost == "" or lost.startswith("The neighbours are listed in another order")
    if suffix == "graphml":
        assert nx.read_graphml(path).is_directed() == graph.directed


@pytest.mark.parametrize(
    "edges",
    [{"B": {"B": 1}}, {"1": {"1": 1, "0": 1}, "0": {}}, {"x": {"x": 2}, "0": {}, "1": {"x": 1}}],
)
def test_a_saved_matrix_opens_again_with_loops_and_numbers_for_names(edges):
    graph = NamedGraph(edges, True, next(iter(edges)), ())
    assert formats.parse_problem(formats.dump(graph, "adjacency"), start=graph.start).edges == edges


def test_names_that_a_file_could_not_tell_apart_are_not_saved():
    with pytest.raises(MazescopeError, match="would have one name"):
        formats.dump(NamedGraph({1: {"1": 2}, "1": {}}, True, 1, ()), "edges")


def test_a_programs_graph_may_mix_cells_and_names():
    assert mazescope.search({"S": [((0, 0), 1)], (0, 0): [("G", 2)], "G": []}).cost == 3
    assert mazescope.search({"S": [(0, 5)], (0, 5): ["G"]}).path == ["S", (0, 5), "G"]


@pytest.mark.filterwarnings("error")
def test_a_programs_graph_may_have_numpys_numbers():
    numpy = pytest.importorskip("numpy")
    graph = nx.DiGraph([(*numpy.arange(2), {"weight": numpy.float32(2.5)})])
    graph.nodes[0]["pos"] = numpy.ones(2, numpy.float32)
    saved = formats.dump(mazescope.search(graph, start=0, goals=[1]).maze, "graphml")
    assert formats.parse_problem(saved).edges["0"] == {"1": 2.5}


def test_a_programs_graph_takes_the_usual_name_and_is_not_asked():
    for attributes, cost in ({"weight": 2, "cost": 3}, 2), ({"length_m": 4}, 4), ({"lanes": 5}, 1):
        assert mazescope.search(nx.Graph([("S", "G", attributes)])).cost == cost


def test_networkx_is_imported_only_for_a_file_that_needs_it():
    script = """
import sys
from core import formats
for text in b"S A 1\\nA G 2", b"from,to,km\\nS,G,1", b'{"S": ["G"], "G": []}', b"S.\\n#Z":
    formats.parse_problem(text)
sys.exit(bool({"networkx", "pygraphviz", "PIL"} & set(sys.modules)))
"""
    assert running.python("-c", script).returncode == 0
