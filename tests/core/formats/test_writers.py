"""Writing: what comes back, what is said to be lost, and our own drawings read again."""

from dataclasses import replace

import networkx as nx
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from core import formats
from core.errors import MazescopeError
from core.model.marks import ARROWS, distance_mark
from tests.core.formats.samples import GRAPH, LAB, parse, perfect_maze, walls_of
from tests.mazes import any_mazes, as_networkx, block_mazes, blocks, thin_mazes

WRITERS = [name for name, row in formats.FORMATS.items() if row.write]
PLAIN_BLOCKS = block_mazes(costs=False)
PLAIN_THIN = thin_mazes(costs=False, one_way=False)


def apart(mazes):
    """Mazes that letters can describe: no goal on the start, and the goals in reading order."""
    mazes = mazes.filter(lambda maze: maze.start not in maze.goals)
    return mazes.map(lambda maze: maze.with_ends(goals=sorted(maze.goals, key=maze.index)))


@st.composite
def marked(draw, mazes):
    maze = draw(mazes)
    cells = st.sampled_from(list(maze.open_cells()))
    return replace(maze, marks=draw(st.dictionaries(cells, st.sampled_from("*oxSsZGE01|+-é#"))))


HOLDS = {
    "mazescope": marked(any_mazes()),
    "cells": PLAIN_BLOCKS,
    "graph": thin_mazes(),
    "lab": apart(PLAIN_THIN),
    "blocks": apart(block_mazes()).filter(
        lambda maze: all(maze.terrain[maze.index(end)] == 1 for end in (maze.start, *maze.goals))
    ),
    "matrix": apart(PLAIN_BLOCKS),
    "picture": PLAIN_BLOCKS | PLAIN_THIN,
}


@pytest.mark.parametrize("format", HOLDS)
@settings(max_examples=30)  # the next test tries each writer on 60 more
@given(data=st.data())
def test_what_a_format_can_hold_comes_back_unchanged(format, data):
    maze = data.draw(HOLDS[format])
    again = formats.parse(formats.dump(maze, format))
    assert (again, again.source.format) == (maze, format)
    assert formats.losses(maze, format) == []


@given(any_mazes() | marked(any_mazes()))
def test_any_maze_opens_again_and_losses_are_told_exactly_when_it_differs(maze):
    for format in WRITERS:
        again = formats.parse(formats.dump(maze, format))
        same = set(again.goals) == set(maze.goals) and again.with_ends(goals=maze.goals) == maze
        assert again.source.format == format
        assert same == (not formats.losses(maze, format)), format


@given(PLAIN_THIN)
def test_thin_walls_as_blocks_double_every_distance(maze):
    doubled = formats.parse(formats.dump(maze, "cells"))
    before = nx.shortest_path_length(as_networkx(maze), maze.start)
    after = nx.shortest_path_length(as_networkx(doubled), doubled.start)
    assert {(2 * x + 1, 2 * y + 1): 2 * d for (x, y), d in before.items()} == {
        (x, y): d for (x, y), d in after.items() if x % 2 and y % 2
    }


@given(block_mazes())
def test_a_graph_keeps_every_move_of_a_block_maze_and_its_cost(maze):
    again = formats.parse(formats.dump(maze, "graph"))
    assert nx.utils.graphs_equal(as_networkx(again), as_networkx(maze))


def test_the_course_can_still_evaluate_what_we_write():
    assert eval(formats.dump(blocks("S#", ".Z"), "cells")) == {(0, 0), (0, 1), (1, 1)}
    assert eval(formats.dump(parse(GRAPH), "graph")) == eval(GRAPH)
    assert eval(formats.dump(parse("+-+\n| |\n+-+"), "graph")) == ({(0, 0)}, set(), {})


@pytest.mark.parametrize(
    ("maze", "format", "phrase"),
    [
        (parse(LAB), "blocks", "doubles the grid from 3x2 to 7x5"),
        (blocks("S#Z"), "lab", "wall cells closed in"),
        (blocks("S5Z"), "matrix", "costs of cells are dropped"),
        (blocks("S5Z"), "graph", "become the weights"),
        (parse(GRAPH), "lab", "weights of single moves"),
        (parse("({(0, 0), (1, 0)}, {((0, 0), (1, 0))}, {})"), "lab", "One-way"),
        (perfect_maze(2, 2), "graph", "gaps in the border"),
        (parse("S*Z"), "cells", "marks"),
        (blocks(".S.Z."), "movingai", "--start 1,0"),
        (blocks(".S.Z."), "movingai", "--goal 3,0"),
        (blocks("S.."), "blocks", "no goal"),
    ],
)
def test_a_loss_is_named(maze, format, phrase):
    assert phrase in " ".join(formats.losses(maze, format))


@pytest.mark.parametrize("format", ["cells", "picture", "mazescope"])
def test_a_maze_without_goals_stays_so(format):
    assert formats.parse(formats.dump(blocks("S.."), format)).goals == ()


@pytest.mark.parametrize("text", [LAB, LAB.replace("Z", " "), "S.#\n#..\n", "#.#\n#.#\n#.#\n"])
def test_ends_that_were_assumed_are_not_drawn(text):
    assert formats.as_text(parse(text)) == text


def test_an_assumed_end_is_drawn_if_the_reader_would_assume_another():
    mouse = parse("o-o-o-o\n|     |\no o o o\n|     |\no-o-o-o")
    assert formats.parse(formats.dump(mouse, "lab")) == mouse


def test_given_marks_are_drawn_and_no_others():
    assert formats.as_text(blocks("S5#", "..Z"), {(0, 1): "↘"}) == ".5#\n↘..\n"
    assert formats.as_text(parse(LAB), {}) == LAB.replace("S", " ").replace("Z", " ")


@given(apart(PLAIN_BLOCKS | PLAIN_THIN), st.sampled_from(["*", ARROWS]), st.randoms())
def test_our_output_with_a_path_or_arrows_loads_again(maze, characters, rng):
    marks = {cell: rng.choice(characters) for cell in maze.open_cells() if rng.random() < 0.7}
    marks |= dict.fromkeys(maze.goals, "Z") | {maze.start: "S"}
    again = formats.parse(formats.as_text(maze, marks).encode())
    assert replace(again, marks={}) == maze


def with_distances(maze):
    moves = nx.shortest_path_length(as_networkx(maze), maze.start)
    return formats.as_text(maze, {cell: distance_mark(d) for cell, d in moves.items()})


@given(block_mazes() | PLAIN_THIN)
def test_distance_marks_are_never_read_as_costs(maze):
    again = formats.parse(with_distances(maze).encode())
    assert (again.start, again.exits, again.has_terrain) == (maze.start, maze.exits, False)


@pytest.mark.parametrize("maze", [perfect_maze(14, 14), blocks("S" + "." * 140, "#" * 141)])
def test_distances_that_run_through_the_alphabet_mark_no_ends(maze):
    text = with_distances(maze)
    again = formats.parse(text.encode())
    assert {"S", "Z", "z"} < set(text)
    assert (walls_of(again), again.start) == (walls_of(maze), maze.start)
    assert again.source.assumed_goals
    assert formats.as_text(again) == text


def test_a_format_that_is_only_read_says_so():
    with pytest.raises(MazescopeError, match="only read; write one of"):
        formats.dump(parse(LAB), "hex")


def test_a_drawing_that_would_look_like_two_mazes_is_a_loss():
    corridor_apart = parse("\n _   _\n|_| |_|")
    assert "would not open again: several mazes" in formats.losses(corridor_apart, "lab")[0]
