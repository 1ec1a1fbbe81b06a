"""Saving, and the questions that keep edits and files from being lost."""

import gc
from pathlib import Path

import pytest
from PIL import Image

from core import bundled, formats
from core.request import Reading
from tests.mazes import blocks
from tests.tui.driving import explorer_on, text_of, using, write
from tui.state.document import Document

pytestmark = pytest.mark.anyio
FIELD = "S....\n.....\n....Z\n"
EDITED = blocks("S#...", ".....", "....Z")
PAINT = ("e", "right", "w")


async def test_saving_changes_only_the_edited_cells():
    layout = "Level one\n%%%%%%\n%P  .%\n%G  o%\n%%%%%%\n"
    async with using(explorer_on(write("one.lay", layout))) as user:
        await user.press(*PAINT, "ctrl+s", "enter", "enter")
    assert text_of("one.lay") == layout.replace("P ", "P%")


async def test_a_file_that_was_opened_inverted_stays_inverted():
    explorer = explorer_on()
    explorer.open(Document.load(write("m.csv", "1,1,1\n1,0,1\n1,1,1\n"), Reading(invert=True)))
    async with using(explorer) as user:
        await user.press(*PAINT, "ctrl+s", "enter", "enter")
        assert not explorer.document.edited
        assert not explorer.maze.is_open((1, 0))
    assert text_of("m.csv") == "1,0,1\n1,0,1\n1,1,1\n"


def scan(name):
    maze = blocks("S....", "..#..", ".#...", "...#.", "....Z")
    pixels = Image.frombytes("L", (5, 5), bytes(255 * cost for cost in maze.terrain))
    pixels.resize((160, 160), Image.Resampling.NEAREST).save(name)
    return name


@pytest.mark.parametrize("name", ["scan.jpg", "scan.png"])
async def test_enter_saves_a_picture_under_a_new_name(name):
    before = Path(scan(name)).read_bytes()
    write("scan.json", "somebody's notes")
    async with using(explorer_on(name)) as user:
        await user.press(*PAINT, "ctrl+s", "enter")
        assert formats.load("scan-2.json") == user.explorer.maze
    assert (Path(name).read_bytes(), text_of("scan.json")) == (before, "somebody's notes")


async def test_overwriting_a_picture_takes_a_choice_that_lists_what_would_go():
    before = Path(scan("scan.png")).read_bytes()
    async with using(explorer_on("scan.png")) as user:
        await user.press(*PAINT, "ctrl+s")
        await user.type("scan.png")
        assert "• The picture is replaced by a plain PNG" in user.screen
        assert Path("scan.png").read_bytes() == before
        await user.press("s")
        assert not formats.load("scan.png").is_open((1, 0))


async def test_a_file_that_changes_while_the_question_is_open_is_asked_about_again():
    async with using(explorer_on(write("f.txt", FIELD))) as user:
        await user.press(*PAINT, "ctrl+s", "enter")
        write("f.txt", "S.#.Z\n.....\n")
        await user.press("enter")
        assert "has changed on disk" in user.words
        await user.press("enter")
    assert (text_of("f.txt"), formats.load("f.json")) == ("S.#.Z\n.....\n", EDITED)


async def test_saving_asks_before_it_overwrites(field):
    before = Path("field.txt").read_bytes()
    async with using(field) as user:
        await user.press("e", "right", "w", "ctrl+s", "enter")
        assert "field.txt exists" in user.screen
        await user.press("escape")
        assert Path("field.txt").read_bytes() == before
        await user.press("ctrl+s", "enter", "r")
        assert formats.load("field.txt") == blocks("S#...", ".....", "....Z")
        await user.notice_files()
        assert user.messages == ["Saved field.txt."]
        await user.press("q")
        assert user.has_quit


@pytest.mark.parametrize(
    ("answer", "file", "row"), [("k", "out.json", "S7..."), ("s", "out.py", "S....")]
)
async def test_saving_asks_before_it_drops_anything(field, answer, file, row):
    async with using(field) as user:
        await user.press("e", "right", "7", "ctrl+s")
        await user.type("out.py")
        assert "cannot hold all of this maze" in user.words
        assert not list(Path().glob("out*"))
        await user.press(answer)
        assert [path.name for path in Path().glob("out*")] == [file]
        assert formats.load(file) == field.maze == blocks(row, ".....", "....Z")


async def test_a_bundled_maze_is_never_saved_over():
    original = bundled.find("swamp")
    async with using(explorer_on(str(original))) as user:
        await user.press("ctrl+s")
        assert "swamp.json" in user.screen
        await user.type(str(original))
        assert "that is a bundled maze" in user.screen


async def test_a_failed_save_keeps_the_edits_and_does_not_quit(field):
    async with using(field) as user:
        await user.press("e", "right", "w", "q", "s")
        await user.type("nowhere/field.json")
        assert "its folder does not exist" in user.messages[-1]
        assert field.document.edited
        assert not user.has_quit


async def test_quitting_asks_about_unsaved_edits(field, recwarn):
    async with using(field) as user:
        await user.press("e", "right", "w", "q")
        assert "Unsaved edits" in user.screen
        await user.press("c", "?", "ctrl+q")
        assert "Unsaved edits" in user.screen
        await user.press("s")
        await user.type("kept.json")
        assert user.has_quit
    assert formats.load("kept.json") == field.maze
    del user
    gc.collect()
    assert not [warning for warning in recwarn if "never awaited" in str(warning.message)]


async def test_a_new_maze_asks_about_unsaved_edits(field):
    async with using(field) as user:
        await user.press("e", "right", "w", "n", "escape")
        assert field.document.edited
        await user.press("n", "d")
        assert field.document.name.startswith("backtracker-")
