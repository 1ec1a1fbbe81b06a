"""Graphs as people type them, with their own signs, headings and notes on the ends."""

import pytest

from core.errors import MazescopeError
from tests.core.formats.named.test_accounting import choices, read

ROADS = "S B 1|B D 2|S D 5|D G 1"


@pytest.mark.parametrize(
    "line",
    [
        "{} {} {};",
        "{} {} {},",
        "{},{},{};",
        "{} {}: {}",
        "{},{}: {}",
        "{} {} ({})",
        "{}-{}={}",
        "{} – {} {}",
        "{} ↔ {}: {}",
        "('{}', '{}', {}),",
    ],
)
def test_the_signs_round_the_fields_make_no_difference(line):
    assert read("|".join(line.format(*edge.split()) for edge in ROADS.split("|"))) == read(ROADS)


@pytest.mark.parametrize("text", ["S|B|D|G|{}", "{}|-----", "Source: an atlas|{}"])
def test_a_list_of_the_nodes_a_rule_and_a_source_change_nothing(text):
    assert read(text.format(ROADS)) == read(ROADS)


def test_a_heading_below_the_edges_is_no_header():
    graph = read("S A 1|A G 2|Heuristic values|S 3|A 2|G 0")
    assert graph.estimates == {"S": 3, "A": 2, "G": 0}


@pytest.mark.parametrize(
    "text",
    [
        f"{ROADS}|start = B|goal = D",
        f"Source: B|Destination: D|{ROADS}",
        f"Start node: B|{ROADS}|End: D",
        f"Find a way from B to D.|{ROADS}",
        "S -> B|B -> D|D -> G|Start: B|Goal: D",
        "S: B|B: D|D: G|Start: B|Goal: D",
        "Start: B|S,B,D,G|0,1,5,0|1,0,2,0|5,2,0,1|0,0,1,0|Goal: D",
        "graph = {'S': ['B'], 'B': ['D'], 'D': ['G']}|print(bfs('B', 'D'))",
    ],
)
def test_stated_ends_overrule_the_nodes_called_s_and_g(text):
    graph = read(text)
    assert (graph.start, graph.goals, set(graph.edges)) == ("B", ("D",), set("SBDG"))


def test_nodes_called_start_and_goal_have_rows_like_the_others():
    assert read("start: A|A: B|B: goal").edges["start"] == {"A": 1}
    assert read("Start: A|A: Start, Goal|Goal: A").edges["Start"] == {"A": 1}
    assert read("start S|S goal").start == "S"


def test_a_column_may_say_which_edges_go_both_ways():
    graph = read("from,to,cost,direction|S,A,1,both|A,G,2,one")
    assert graph.edges == {"S": {"A": 1}, "A": {"S": 1, "G": 2}, "G": {}}
    assert not read("from,to,cost,direction|S,A,1,north|A,G,2,east").directed


@pytest.mark.parametrize("text", [",4,7,|4,,2,|7,2,,1|,,1,", "0,4,7,|4,0,2,|7,2,0,1|,,1,0"])
def test_a_matrix_without_names_may_have_blanks_at_the_ends_of_its_rows(text):
    assert read(text, start="0") == read("0,4,7,0|4,0,2,0|7,2,0,1|0,0,1,0", start="0")


def test_a_square_with_a_filled_diagonal_may_be_a_matrix():
    assert choices("1 1 0 0|0 1 1 1|1 0 1 1|0 0 1 1", start="0")[0] == "--format adjacency"


def test_the_ids_in_gml_need_no_quotes():
    graph = read("graph [|node [ id S ]|node [ id G ]|edge [ source S target G weight 5 ]|]")
    assert graph.edges == {"S": {"G": 5}, "G": {"S": 5}}


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (",e1,e2,e3|A,1,0,1|B,1,1,0|C,0,1,1", "an incidence matrix is not read"),
        ("1 0 1 0|-1 1 0 1|0 -1 -1 -1", "an incidence matrix is not read"),
        ("S A|A B|B G|End B", "line 4: is 'End B' an edge, or the goal"),
        (f"The road B D is closed|{ROADS}", "line 1: 'The road B D is closed' is no edge"),
        ("from,to,cost,note|S,A,1,|A,G,2,closed", "remove those that are closed"),
        ("from,to,cost,direction|S,A,1,both|A,G,2,back", "write both or one under 'direction'"),
        ("New York - G: 2|New York - S: 1|S - G: 4", "line 1: put quotes round 'New York'"),
    ],
)
def test_what_is_not_read_is_refused_with_its_true_cause(text, cause):
    with pytest.raises(MazescopeError, match=cause):
        read(text)
