"""A line beside a maze or a graph is understood, or plainly a title or a comment, or is asked."""

import pytest

from core import formats
from core.errors import MazescopeError
from core.formats import DoubtfulFileError
from tests.core.formats.samples import SAMPLES

WALLED = "#######\n#S..#.#\n#.#..Z#\n#######\n"
GRAPHS = {
    "edges": "S A 1\nA G 2\nS G 5\n",
    "table": "from,to,km\nS,A,1\nA,G,2\nS,G,5\n",
    "adjacency": ",S,A,G\nS,0,1,5\nA,0,0,2\nG,0,0,0\n",
    "dict": "graph = {'S': ['A'], 'A': ['G']}\n",
}
FILES = {name: text for name, (_, text) in SAMPLES.items()} | GRAPHS


def read(text):
    return formats.parse_problem(text.encode())


@pytest.mark.parametrize("name", FILES)
def test_a_note_above_or_below_any_text_format_is_never_passed_over(name):
    text = FILES[name]
    note = "Every road is closed on Sundays\n" if name in GRAPHS else "Walls also at (1,2)\n"
    for noted in note + text, text + note:
        with pytest.raises(MazescopeError):
            read(noted)
    assert read(f"# {note}{text}") == read(text)


@pytest.mark.parametrize(
    "note",
    [
        "Water: (1, 2)",
        "Lava 3,1",
        "Lava at 3 1",
        "x = 1, y = 2",
        "1,2 is a wall",
        "Max steps: 10",
        "Monster at B3",
        "Start in the top right corner",
        "Steps down cost 3",
        "Diagonal moves allowed",
        "You may not go up",
        "B3 is a wall",
        "Mauer in Zeile 2",
        "Start: (1, 1), and a door in row 2",
        "Whoever walks through this maze should keep one hand against some hedge until dawn",
    ],
)
def test_prose_that_may_bear_on_a_maze_is_asked_about_by_its_line(note):
    with pytest.raises(DoubtfulFileError, match=r"line 5: .* is not read; .* put # before it"):
        read(WALLED + note)


@pytest.mark.parametrize(
    "title",
    [
        "Maze with thin walls",
        "Sheet 2, 10 points",
        "March 3, 2024",
        "4 rows, 7 columns",
        "Size: 4, 7",
        "Here is my maze:",
        "Key: # = wall, S is the start",
        "Whoever walks through this maze should keep one hand against some hedge",
    ],
)
def test_a_title_a_size_and_a_key_change_nothing(title):
    assert read(f"{title}\n{WALLED}") == read(WALLED)


@pytest.mark.parametrize("name", GRAPHS)
@pytest.mark.parametrize("note", ["Extra: A G 1", "Avoid A", "Road works at A", "A to G costs 1"])
def test_a_line_about_a_node_is_no_title(name, note):
    with pytest.raises(MazescopeError, match="line 1"):
        read(f"{note}\n{GRAPHS[name]}")


@pytest.mark.parametrize("name", ["table", "dict"])
def test_a_title_may_begin_with_the_article_a_and_set_the_task(name):
    graph = read(f"A small map\nFind a way from A to S.\n{GRAPHS[name]}")
    assert (graph.start, graph.goals, graph.edges) == ("A", ("S",), read(GRAPHS[name]).edges)


def test_the_lines_round_a_matrix_are_read_or_told():
    graph = read(f"Roads\n{GRAPHS['adjacency']}End: A\nGood luck\n")
    assert graph.goals == ("A",)
    assert graph.source.assumed[0] == "Lines 1 and 7 are no part of the graph."


def test_graphviz_stops_at_the_last_brace_and_the_reader_does_not():
    pytest.importorskip("pygraphviz")
    assert read("digraph { S -> G };\n// S -> A }\n") == read("digraph { S -> G }")
    with pytest.raises(MazescopeError, match="line 2: 'G -> S' is no edge"):
        read("digraph { S -> G }\nG -> S\n")


def test_outside_a_fence_only_a_line_about_a_place_is_asked_about():
    assert read(f"It is not hard.\n```\n{WALLED}```\n") == read(WALLED)
    with pytest.raises(DoubtfulFileError, match="line 7: 'Walls also at"):
        read(f"```\n{WALLED}```\nWalls also at (1,2)\n")


def test_a_second_goal_in_words_is_not_dropped():
    with pytest.raises(DoubtfulFileError, match="line 6: this line may give the goal"):
        read(WALLED.replace("Z", ".") + "Goal: 2, 5\nGoal: 1, 5\n")


def test_ends_in_words_count_beside_a_map():
    assert read("Start: x=3, y=2\nGoal: x=1, y=1\n" + FILES["movingai"]).start == (3, 2)


@pytest.mark.parametrize("first", ["package maze;", "public class Maze {", "#include <stdio.h>"])
def test_the_comments_and_braces_of_a_program_are_no_drawing(first):
    with pytest.raises(MazescopeError, match="no maze or graph is written out"):
        read(f"{first}\n/**\n * A maze\n */\n  }}\n  }}\n")
