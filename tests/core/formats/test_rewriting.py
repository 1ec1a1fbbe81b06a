"""Saving over a file changes only the edited cells, or says what it would lose."""

import random

import pytest

from core import formats
from core.model.grid import DOWN, RIGHT
from core.model.maze import WALL
from tests.core.formats import samples
from tests.core.formats.dialects import random_sample
from tests.core.formats.test_text_forms import FORMS
from tests.mazes import blocks
from tui.state.editing import with_only_goal, with_start, with_terrain, with_wall


def walled(x, y):
    return lambda maze: with_terrain(maze, (x, y), WALL)


def opened(x, y, cost=1):
    return lambda maze: with_terrain(maze, (x, y), cost)


def started(x, y):
    return lambda maze: with_start(maze, (x, y))


def rewritten(data, edit, **options):
    maze = edit(formats.parse(data, **options))
    return maze, formats.rewrite(data, maze, **options)


SCRIPT = "m = [\n  [1, 1, 1, 1],  # top\n  [1, 0, 0, 1],\n  [1, 0, 0, 1],\n  [1, 1, 1, 1]]\n"


@pytest.mark.parametrize(
    ("text", "edit", "expected"),
    [
        ("%%%%%%\n%P G.%\n%o%%%%\n", opened(2, 2), "%%%%%%\n%P G.%\n%o %%%\n"),
        ("%%%%%\n%P .%\n%G%%%\n", started(2, 1), "%%%%%\n% P.%\n%G%%%\n"),
        ("Mine\n  A #\n  #\n  # B\n", walled(2, 1), "Mine\n  A #\n  # #\n  # B\n"),
        ("S . #\n# . #\n# . E\n", opened(0, 1, 7), "S . #\n7 . #\n# . E\n"),
        ("XsXX\nXOOX\nXXeX\n", opened(2, 0), "XsOX\nXOOX\nXXeX\n"),
        ("2 4\n0 0\n..#.\n#...\n", started(1, 0), "2 4\n0 1\n..#.\n#...\n"),
        ("SFF\nHFG\n", walled(2, 0), "SFH\nHFG\n"),
        ("#.#\n#.#\n#.#\n", opened(0, 0), ".S#\n#.#\n#.#\n"),
        ("[[0, 1],\n [0, 0]]", opened(1, 0), "[[0, 0],\n [0, 0]]"),
        ("[[0, 1],\n [0, 0]]", started(0, 1), '[[0, 1],\n ["S", 0]]'),
        (",0,1\n0,0.0,1.0\n1,0.0,0.0\n", walled(0, 1), ",0,1\n0,0.0,1.0\n1,1.0,0.0\n"),
        ("S;1;\n;;F\n", walled(2, 0), "S;1;1\n;;F\n"),
        (SCRIPT + "start = (1, 1)\n", started(2, 1), SCRIPT + "start = (1, 2)\n"),
        (
            "m = [['#', 'S', '#'], ['#', ' ', 'E']]",
            walled(1, 1),
            "m = [['#', 'S', '#'], ['#', '#', 'E']]",
        ),
        (samples.MOVINGAI, walled(1, 2), samples.MOVINGAI.replace("O.S", "O@S")),
        (
            samples.MOUSE,
            lambda m: with_only_goal(m, (1, 0)),
            samples.MOUSE.replace("G    ", "    G"),
        ),
        (
            samples.BOX,
            lambda m: with_wall(m, (0, 1), RIGHT, True),
            "┌───┬─┐\n│Z  │ │\n├─┐ │ │\n│ │  S│\n└─┴───┘\n",
        ),
    ],
)
def test_only_the_edited_cells_change(text, edit, expected):
    _, result = rewritten(text.encode(), edit)
    assert (result.data.decode(), result.losses, result.options) == (expected, [], {})


@pytest.mark.parametrize(
    "name", sorted(samples.SAMPLES.keys() - {"cells", "graph", "json", "flags", "hex"})
)
def test_titles_line_ends_colours_and_encodings_are_kept(name):
    text = samples.SAMPLES[name][1]
    thin = name in samples.THIN_SAMPLES
    edit = (lambda maze: with_wall(maze, (0, 0), DOWN, False)) if thin else walled(2, 2)
    edited = rewritten(text.encode(), edit)[1].data.decode()
    for form in FORMS.keys() - {"one trailing space", "no-break spaces", "utf-16 big-endian"}:
        maze, result = rewritten(FORMS[form](text), edit)
        assert (result.data, result.losses) == (FORMS[form](edited), []), form
        assert formats.parse(result.data) == maze


def test_windows_1252_is_kept():
    data = "Très facile\nS.#\n#.Z\n".encode("cp1252") + b"fin \x81 du jeu\n"
    assert rewritten(data, opened(2, 0))[1].data == data.replace(b"S.#", b"S..")


@pytest.mark.parametrize(
    ("text", "options", "expected"),
    [
        ("1,1,0\n0,1,1\n", {"invert": True}, "1,1,1\n0,1,1\n"),
        ("r~X\nX~!\n", {"legend": "wall=X floor=~ start=r goal=!"}, "r~~\nX~!\n"),
        ("S.#\n#.Z\n\nS.#\n#.Z\n", {"pick": "2"}, "S.#\n#.Z\n\nS..\n#.Z\n"),
        ("S.#\n#.Z\n", {"start": (1, 1)}, "S..\n#.Z\n"),
    ],
)
def test_a_file_keeps_the_options_that_opened_it(text, options, expected):
    _, result = rewritten(text.encode(), opened(2, 0), **options)
    assert (result.data.decode(), result.losses, result.options) == (expected, [], options)


def test_a_hex_file_keeps_its_digits_and_its_ends_move():
    def edit(maze):
        return with_start(with_wall(maze, (0, 0), DOWN, False), (1, 1))

    assert rewritten(b"d3b\nd46\n\n2,1\n0,0\n", edit)[1].data == b"93b\nc46\n\n1,1\n0,0\n"


def test_an_edit_in_any_dialect_reads_back_and_leaves_the_other_lines_alone():
    rng = random.Random(0)
    for _ in range(50):
        sample, options = random_sample(rng), {}
        data = sample.text.encode()
        try:
            formats.parse(data)
        except formats.DoubtfulFileError as doubt:
            options = doubt.choices[0].options
        maze, result = rewritten(data, opened(1, 1), **options)
        changed = zip(data.splitlines(), result.data.splitlines(), strict=True)
        assert sum(old != new for old, new in changed) <= 1, sample.text
        assert formats.parse(result.data, **result.options) == maze, sample.text


@pytest.mark.parametrize(
    ("text", "edit", "phrase"),
    [
        ("S,0\n1,F\n", opened(1, 0, 5), "costs of cells are dropped"),
        (SCRIPT + "f(m)", started(2, 1), "give --start 2,1"),
        ("# My own maze\n{(0, 0), (1, 1)}", opened(1, 0), "such as '# My own maze'"),
        ("Level one\nS.Z\n", lambda _: blocks("S..Z"), "titles, comments and code go"),
        (samples.FLAGS, started(1, 1), "cannot be written into a file of the flags format"),
    ],
)
def test_what_cannot_be_kept_is_said(text, edit, phrase):
    assert phrase in " ".join(rewritten(text.encode(), edit)[1].losses)


@pytest.mark.parametrize("format", ["mazescope", "cells", "picture"])
def test_a_file_as_we_write_it_loses_nothing(format):
    maze, result = rewritten(formats.dump(blocks("S#Z"), format), opened(1, 0))
    assert (result.data, result.losses) == (formats.dump(maze, format), [])


def test_another_picture_would_be_replaced():
    data = b"P1\n3 2\n0 1 0\n0 0 0\n"
    assert "replaced by a plain PNG" in rewritten(data, opened(1, 0))[1].losses[0]


def test_an_edit_just_after_a_colour_code_leaves_the_code_whole():
    data = b"#####\n#S\x1b[32m.\x1b[0mZ#\n#...#\n#####\n"
    assert rewritten(data, walled(2, 1))[1].data == data.replace(b"m.", b"m#")


def test_writing_one_of_several_mazes_anew_warns_that_the_others_go():
    data = b"#####\n#S.Z#\n#####\n\n#####\n#Z.S#\n#####\n"
    result = formats.rewrite(data, blocks("S.", ".Z"), pick="2")
    assert "The other mazes in it go." in result.losses


def test_an_edit_that_makes_the_file_doubtful_names_the_option_it_then_needs():
    maze, result = rewritten(b"1,1,0,0\n0,0,0,1\n0,1,1,0\n0,0,1,1\n", walled(1, 1))
    assert result.data == b"1,1,0,0\n0,1,0,1\n0,1,1,0\n0,0,1,1\n"
    assert "It will open only with --legend" in result.losses[0]
    assert formats.parse(result.data, **result.options) == maze
