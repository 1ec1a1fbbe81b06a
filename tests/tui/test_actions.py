"""Opening, generating, reloading, solvers and export."""

import os
import threading
from functools import partial
from pathlib import Path

import pytest

from core import formats
from core.generate import generate
from core.request import Reading, Request
from tests.mazes import blocks
from tests.running import mazescope, words_of
from tests.tui.driving import PATIENCE, explorer_on, search_now, using, write
from tui.dialogs.picker import Open
from tui.state import exporting
from tui.state.document import Document
from tui.state.explorer import Explorer

pytestmark = pytest.mark.anyio
SOLVER = """
def path_from(maze, source):
    paths = {source: [source]}
    x, y = source
    while (x + STRIDE, y) in maze:
        paths[x + STRIDE, y] = [*paths[x, y], (x + STRIDE, y)]
        x += STRIDE
    return paths
"""


def run_command(command):
    assert mazescope(*words_of(command)[1:]).exit_code == 0


async def test_the_picker_opens_bundled_mazes_and_walks_into_folders():
    write("class/mine.txt", "S.#\n#.Z\n")
    async with using(explorer_on()) as user:
        await user.press("o", "down", "enter")
        assert "empty_maze · 30×30" in user.lines[0]
        assert user.explorer.playback.playing
        await user.press("o", *"cla", "enter")
        assert "mine.txt" in user.screen
        await user.press("down", "enter")
        assert "mine · 3×2" in user.lines[0]


def test_the_picker_tells_a_bundled_maze_from_a_file_of_its_name():
    write("swamp", "S.#\n#.Z\n")
    widths = [formats.load(entry.value).width for entry in Open.choices("swamp")]
    assert widths == [25, 3]


@pytest.mark.parametrize("name", ["a[/x].txt", "missing[/b]"])
async def test_a_bad_file_gives_a_message_and_leaves_the_maze(name):
    write("a[/x].txt", "[/bold] \x1b[2J no maze")
    async with using(explorer_on()) as user:
        before = user.explorer.runs
        await user.press("o")
        await user.type(name)
        assert user.messages[-1].replace(os.sep, "/").startswith(name)
        assert "\x1b" not in user.messages[-1]
        assert user.explorer.runs == before


async def test_a_name_that_looks_like_markup_stays_text_everywhere():
    write("a[/[red]x].txt", "S.#\n#.Z\n")
    async with using(explorer_on("a[/[red]x].txt")) as user:
        assert "[red]x]" in user.lines[0]
        for keys in (["t"], ["x"], ["ctrl+s"], ["ctrl+s", "enter"], ["e", "right", "w", "q"]):
            await user.press(*keys)
            assert any("[red]x]" in line for line in user.lines[1:])
            await user.press("escape")


async def test_the_form_generates_the_maze_that_it_describes():
    async with using(explorer_on()) as user:
        await user.press("g", "down", "tab")
        await user.type("99999999x99999999")
        assert "too large" in user.screen
        await user.press("tab", "7", "shift+tab", *"6x4", "tab", "tab", " ", "tab", " ", "enter")
        assert user.explorer.maze == generate("prim", 6, 4, seed=7, terrain=True)
        first = user.explorer.document
        await user.press("n")
        assert user.explorer.document is not first
        assert "6×4" in user.lines[0]


async def test_a_file_that_changes_is_read_again_unless_it_is_broken():
    write("mine.txt", "S.#\n#.Z\n")
    async with using(explorer_on("mine.txt")) as user:
        await user.press("end")
        write("mine.txt", "S..#\n#..Z\n")
        await user.notice_files()
        assert "4 moves," in user.screen
        write("mine.txt", "oops")
        await user.notice_files()
        await user.notice_files()
        assert "oops" in user.screen
        assert "Not reloaded: mine.txt" in user.screen
        assert "4 moves," in user.screen
        write("mine.txt", "S.#\n#.Z\n")
        await user.notice_files()
        assert "oops" not in user.screen


async def test_a_change_on_disk_does_not_replace_edits_unasked():
    write("mine.txt", "S.#\n#.Z\n")
    async with using(explorer_on("mine.txt")) as user:
        await user.press("e", "right", "5")
        write("mine.txt", "S..#\n#..Z\n")
        await user.notice_files()
        assert "Changed on disk" in user.screen
        await user.press("r")
        assert user.explorer.maze == blocks("S..#", "#..Z")
        await user.press("u")
        assert user.explorer.maze == blocks("S5#", "#.Z")


async def test_a_solver_races_a_built_in_and_runs_again_when_it_is_saved():
    write("mine.py", f"STRIDE = 1{SOLVER}")
    async with using(explorer_on(blocks("S...Z"), solvers=("mine.py",)), (120, 40)) as user:
        await user.press("end")
        assert "takes not seen" in user.words
        assert "4 moves," in user.screen
        await user.press("2")
        assert [bool(run.solver) for run in user.explorer.runs] == [True, False]
        await user.press("c", "w")
        assert user.app._notifications
        write("mine.py", f"STRIDE = 2 # too far{SOLVER}")
        await user.notice_files()
        assert not user.app._notifications
        assert "stopped" in user.screen
        assert user.explorer.run.trace.note[1:20] in user.words


async def test_a_solver_s_error_takes_the_place_of_its_run_until_it_is_mended():
    write("mine.py", f"STRIDE = 1{SOLVER}")
    async with using(explorer_on(blocks("S...Z"), solvers=("mine.py",))) as user:
        await user.press("end")
        write("mine.py", "def (")
        await user.notice_files()
        await user.press("escape")
        assert "SyntaxError" in user.screen
        assert not any(stale in user.screen for stale in ("finished", "shortest"))
        await user.press("2", "end")
        assert "SyntaxError" in user.screen
        assert user.screen.count("4 moves,") == 1
        write("mine.py", f"STRIDE = 1{SOLVER}")
        await user.notice_files()
        assert "SyntaxError" not in user.screen
        assert user.screen.count("4 moves,") == 2


async def test_a_solver_that_is_broken_from_the_start_ends_the_app_with_its_error():
    write("mine.py", "def (")
    explorer = Explorer(Request(solvers=("mine.py",)))
    async with using(explorer, load=lambda: Document(blocks("SZ"))) as user:
        await user.until(lambda: user.has_quit)
    assert "SyntaxError" in str(user.app.return_value)


async def test_export_writes_the_file_that_its_command_would():
    async with using(explorer_on("05x05-04", "dfs"), (120, 40)) as user:
        await user.press("v", "v", "v", "x")
        command = "mazescope gif 05x05-04 05x05-04-dfs-arrows.gif --strategy dfs --show arrows"
        assert f"{command} --theme dark" in user.words
        await user.press("enter", "x", "enter")
        assert "exists and would be replaced" in user.screen
        (printed,) = user.explorer.export_commands
    ours = Path("05x05-04-dfs-arrows.gif").read_bytes()
    Path("05x05-04-dfs-arrows.gif").unlink()
    run_command(printed)
    assert Path("05x05-04-dfs-arrows.gif").read_bytes() == ours


@pytest.mark.parametrize("still", ["still.png", "still.svg"])
def test_the_export_command_carries_every_option(still):
    write("-my maze.txt", "0 0 0 1\n1 1 0 1\n1 1 1 1\n")
    reading = Reading("matrix", invert=True, start=(0, 1), goals=((3, 0), (3, 2)))
    options = {"diagonal": True, "explore": True, "seed": 4, "heuristic": "zero", "weight": 2.5}
    explorer = explorer_on(blocks("SZ"), "astar", "any", view="distance", theme="print", **options)
    explorer.open(Document.load("-my maze.txt", reading))
    search_now(explorer)
    explorer.playback.seek(3)
    export = exporting.plan(explorer, still)
    export.write()
    ours = Path(still).read_bytes()
    Path(still).unlink()
    run_command(export.command)
    assert Path(still).read_bytes() == ours


async def test_export_offers_no_command_until_a_file_holds_the_maze():
    async with using(explorer_on("05x05-04")) as user:
        await user.press("e", "shift+down", "x")
        assert "No command gives the same file" in user.words
        await user.press("escape", "ctrl+s")
        await user.type("mine.json")
        await user.press("x")
        await user.type("mine.png")
        (printed,) = user.explorer.export_commands
    run_command(printed.replace("mine.png", "again.png"))
    assert Path("again.png").read_bytes() == Path("mine.png").read_bytes()


async def test_a_first_maze_that_fails_to_load_ends_the_app_with_its_error():
    async with using(Explorer(Request()), load=lambda: Document.load("nope", Reading())) as user:
        await user.until(lambda: user.has_quit)
    assert "no such file" in str(user.app.return_value)


@pytest.mark.parametrize("keys", [["escape"], ["e", "right", "w"]])
async def test_a_long_load_gives_way_to_escape_and_to_an_edit(field, keys, monkeypatch):
    gate, document = threading.Event(), field.document
    monkeypatch.setattr(Document, "load", lambda *_: gate.wait(PATIENCE) and Document(blocks("SZ")))
    async with using(field) as user:
        await user.press("o", "enter", *keys, jobs=False)
        gate.set()
        await user.until(lambda: not user.app.workers)
        assert field.document is document
        assert user.messages == (["Stopped loading."] if keys == ["escape"] else [])


async def test_a_search_that_is_still_running_is_not_exported():
    gate = threading.Event()
    async with using(explorer_on("05x05-04")) as user:
        job = user.app.main.jobs.run("searching", partial(gate.wait, PATIENCE))
        user.app.main.start(lambda: job)
        await user.press("x", jobs=False)
        gate.set()
        assert not user.in_dialog
        assert "the search is not ready" in user.messages[-1]
