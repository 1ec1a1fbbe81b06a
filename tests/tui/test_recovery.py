"""Unsaved edits that outlive the explorer."""

import os

import pytest

from core.model.maze import WALL
from tests.mazes import blocks
from tests.tui.driving import explorer_on, text_of, using, write
from tui.state import recovery
from tui.state.editing import with_terrain

pytestmark = pytest.mark.anyio
FIELD = "S....\n.....\n....Z\n"
EDITED = blocks("S#...", ".....", "....Z")
PAINT = ("e", "right", "w")


def lose_edits(source):
    """Leave the copy that an explorer would."""
    document, backup = explorer_on(source).document, recovery.Backup(pytest.fail)
    document.change(with_terrain(document.maze, (1, 0), WALL))
    backup.update(document)
    backup.close()


async def test_lost_edits_are_offered_until_they_are_saved():
    async with using(explorer_on(write("f.txt", "A title\n" + FIELD))) as user:
        await user.press(*PAINT)
    async with using(explorer_on()) as user:
        assert "did not save it" in user.words
        await user.press("escape")
    async with using(explorer_on()) as user:
        await user.press("enter")
        assert (user.explorer.maze, user.explorer.document.edited) == (EDITED, True)
        await user.press("ctrl+s", "enter", "enter")
    assert text_of("f.txt") == "A title\nS#...\n.....\n....Z\n"
    assert not list(recovery.folder().iterdir())


@pytest.mark.parametrize("origin", ["made here", "deleted", "changed"])
async def test_lost_edits_are_restored_whatever_became_of_the_file(origin):
    lose_edits(blocks(*FIELD.split()) if origin == "made here" else write("f.txt", FIELD))
    if origin == "deleted":
        os.unlink("f.txt")
    elif origin == "changed":
        write("f.txt", "S.Z\n")
    async with using(explorer_on()) as user:
        await user.press("r")
        assert (user.explorer.maze, user.explorer.document.edited) == (EDITED, True)
        await user.notice_files()
        assert ("Changed on disk" in user.screen) == (origin == "changed")


async def test_restored_edits_that_the_file_has_meanwhile_are_not_offered_again():
    lose_edits(write("f.txt", FIELD))
    write("f.txt", "S#...\n.....\n....Z\n")
    async with using(explorer_on()) as user:
        await user.press("r")
    assert not recovery.lost_edits()


@pytest.mark.parametrize("keys", [("u",), ("q", "d")])
async def test_edits_that_were_undone_or_discarded_are_not_offered(keys):
    async with using(explorer_on(write("f.txt", FIELD))) as user:
        await user.press(*PAINT, *keys)
    assert not recovery.lost_edits()


async def test_discarding_lost_edits_goes_on_to_older_ones():
    async with using(explorer_on(write("f.txt", FIELD))) as first:
        await first.press(*PAINT)
        first.app.main.backup.wait()
        async with using(explorer_on("f.txt")) as second:
            assert not second.in_dialog  # the first explorer is still using its copy
            await second.press(*PAINT)
    async with using(explorer_on()) as user:
        await user.press("d")
        assert user.in_dialog
        await user.press("d")
        assert not user.in_dialog
    assert not recovery.lost_edits()


async def test_a_folder_that_cannot_be_written_is_said_once(monkeypatch):
    monkeypatch.setenv("MAZESCOPE_STATE_DIR", write("a file", ""))
    async with using(explorer_on(write("f.txt", FIELD))) as user:
        for keys in PAINT, ("right", "w"):
            await user.press(*keys)
            user.app.main.backup.wait()
            await user.notice_files()
        assert sum("would not survive" in message for message in user.messages) == 1
