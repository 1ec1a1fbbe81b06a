"""A puzzle's states are drawn: in the tree, in the todo list and as the strip of the path."""

from io import BytesIO
from itertools import pairwise

import pytest

from core import puzzles
from core.puzzles.all_goals import AllGoals
from core.scene.scene import Scene, View
from core.scene.themes import Role
from core.search.options import SearchOptions
from core.search.run import search
from render.export import write
from render.figures.choose import figure_for
from render.options import PictureOptions
from render.picture import Moment
from render.shapes import Area, Box, Text
from tests.mazes import blocks
from tests.render.pictures import overlap

NILSSON = puzzles.load("8-puzzle", start="283164705", goals=["123804765"])
EACH = [*map(puzzles.load, ["jugs:9,4,2", "missionaries:5,3", "hanoi:4"]), NILSSON]
EACH.append(AllGoals.of(blocks("Z.#Z", ".S..")))


def texts(trace, view, box=(1000, 700)):
    figure = figure_for(Scene(trace, view), box, PictureOptions(view))
    assert figure.size[0] <= box[0]
    assert figure.size[1] <= box[1]
    return [shape.text for shape in figure.shapes(Moment(len(trace))) if isinstance(shape, Text)]


def test_a_node_has_its_board_its_scores_and_the_step_that_took_it():
    said = texts(search(NILSSON, SearchOptions("astar", heuristic="misplaced")), View.SEARCH)
    assert said[:10] == [*"28316475", "0+4=4", "1"]


def test_the_path_is_a_strip_of_boards_and_the_problem_is_its_ends():
    trace = search(NILSSON, SearchOptions("astar"))
    boards = [trace.graph.name(state).replace("0", "") for state in trace.route]
    assert "".join(texts(trace, View.PATH)) == "".join(boards)
    assert "".join(texts(trace, View.MAZE)) == f"{boards[0]}start{boards[-1]}goal"


def test_a_long_strip_says_how_many_states_it_leaves_out():
    trace = search(puzzles.load("8-puzzle"), SearchOptions("greedy"))
    said = texts(trace, View.PATH, (400, 200))
    (gap,) = (text for text in said if text.startswith("+"))
    assert int(gap) + (len(said) - 1) // 8 == len(trace.route)


@pytest.mark.parametrize("puzzle", EACH)
def test_every_part_of_every_state_lies_within_one_size(puzzle):
    trace = search(puzzle, SearchOptions())
    sketches = list(map(trace.graph.sketch, trace.reached()))
    ((width, height),) = {sketch[:2] for sketch in sketches}
    for part in (part for sketch in sketches for part in sketch.parts):
        assert 0 <= part.x <= width - part.width + 1e-9
        assert 0 <= part.y <= height - part.height + 1e-9
    assert len({tuple(sketch.parts) for sketch in sketches}) == len(sketches)


@pytest.mark.parametrize("kind", ["gif", "html"])
def test_a_search_that_never_began_can_be_shown(kind):
    trace = search(puzzles.load("8-puzzle", start="021345678"), SearchOptions("astar"))
    write(kind, [trace], file := BytesIO(), PictureOptions(explain=kind == "gif"))
    assert file.getvalue()[:3].lower() in (b"gif", b"<!d")


def test_a_walk_to_all_goals_is_one_maze_with_the_goals_numbered():
    trace = search(AllGoals.of(blocks("Z..S.Z")), SearchOptions("astar"))
    assert texts(trace, View.PATH) == ["2", "1", "S"]
    assert texts(trace, View.MAZE) == ["S"]


@pytest.mark.parametrize("puzzle", [NILSSON, *map(puzzles.load, ["hanoi", "hanoi:5"])])
def test_a_link_joins_the_two_sides_where_they_meet_and_passes_no_other_node(puzzle):
    trace = search(puzzle, SearchOptions("bidirectional"))
    figure, end = figure_for(Scene(trace), (1000, 600), PictureOptions()), Moment(len(trace))
    link = [
        Area(*box[:4])
        for box in figure.shapes(end)
        if isinstance(box, Box) and box.colour == Role.PATH
    ][:5]
    assert all(overlap(a, b) for a, b in pairwise(link))
    assert all(map(Area(0, 0, *figure.size).encloses, link))
    touched = {s for s, area, _node in figure.areas(end) for line in link if overlap(line, area)}
    assert touched == set(trace.result.ended_at)


@pytest.mark.parametrize(("puzzle", "step"), [(NILSSON, 6), (puzzles.load("8-puzzle"), 5)])
def test_a_tree_with_one_deep_branch_does_not_keep_to_one_side_of_its_box(puzzle, step):
    scene = Scene(search(puzzle, SearchOptions("astar")))
    figure = figure_for(scene, (900, 600), PictureOptions(explain=True))
    centres = [area.centre for _, area, _node in figure.areas(Moment(step))]
    lower = [centre.real for centre in centres if centre.imag > 300]
    assert 0.25 < sum(lower) / len(lower) / 900 < 0.75
