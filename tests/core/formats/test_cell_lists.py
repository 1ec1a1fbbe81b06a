"""Files that list each cell's walls: JSON flags, and micromouse `.num`."""

import json

import pytest

from core.errors import MazescopeError
from core.formats import DoubtfulFileError
from tests.core.formats.samples import EXITS, FLAGS, NUM, parse


def flagged(names, *, wall=True):
    """The cells of the sample, each with its place and with these names for its sides."""
    return [
        {"x": x, "y": y}
        | {
            name: bool(flag) == wall
            for name, flag in zip(names.split(), cell["walls"], strict=True)
        }
        for y, row in enumerate(json.loads(FLAGS))
        for x, cell in enumerate(row)
    ]


@pytest.mark.parametrize(
    "document",
    [
        flagged("north east south west"),
        {"cells": flagged("topWall rightWall bottomWall leftWall")},
    ],
    ids=["flat", "other names"],
)
def test_wall_flags_are_read_under_their_usual_names(document):
    maze = parse(json.dumps(document))
    assert (maze.width, maze.exits, maze.gaps) == (3, EXITS, frozenset())


def test_flags_may_be_written_with_a_point():
    assert parse(FLAGS.replace("0", "0.0").replace("1", "1.0")).exits == EXITS


def test_flags_that_mean_open_ask_for_invert():
    text = json.dumps(flagged("up right down left", wall=False))
    with pytest.raises(DoubtfulFileError, match="Give --invert"):
        parse(text)
    assert parse(text, invert=True).exits == EXITS


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (FLAGS.replace("[1, 1, 0, 0]", "[1, 0, 0, 0]"), "disagree"),
        (json.dumps([c | {"y": 1 - c["y"]} for c in flagged("N E S W")]), "from the top left"),
        (json.dumps(list(zip(*json.loads(FLAGS), strict=True))), "list the cells in rows"),
        (json.dumps(flagged("n e s w")[1:]), "is missing"),
        (NUM.replace("1 1 1 1 0 0", "1 1 1 0 0 0"), "the cell 1 1 and its neighbour disagree"),
        (FLAGS.replace("1", "null", 1), "a side of a cell is None"),
        (FLAGS.replace("1", '"1"').replace("0", '"0"'), "a side of a cell is '1'"),
        (NUM + "3 0 1 1 1 1\n", "the cell 3 1 is missing"),
        (NUM + "3 0 1 1 2 1\n", "line 7: expected x y north"),
    ],
)
def test_a_bad_list_of_cells_is_refused_with_its_cause(text, message):
    with pytest.raises(MazescopeError, match=message):
        parse(text)


def test_flags_state_their_ends_as_row_and_column_or_by_name():
    maze = parse(json.dumps({"start": [1, 2], "goal": {"x": 1, "y": 0}, "rows": json.loads(FLAGS)}))
    assert (maze.start, maze.goals) == ((2, 1), ((1, 0),))


@pytest.mark.parametrize(
    ("key", "message"), [("obstacles", "'obstacles' is not read"), ("goals", "does 'goals' give")]
)
def test_cells_that_are_listed_beside_the_flags_are_not_passed_over(key, message):
    with pytest.raises(MazescopeError, match=message):
        parse(json.dumps({key: [[0, 1], [1, 1]], "rows": json.loads(FLAGS)}))
