import subprocess
import sys

import pytest

from render.cli import main
from tests.render.pictures import data, runs


@pytest.fixture
def render(tmp_path, monkeypatch, capsysbinary):
    """Runs the command in an empty folder, and gives (status, output, errors)."""
    monkeypatch.chdir(tmp_path)

    def run(line):
        monkeypatch.setattr(sys, "argv", ["render", *line.split()])
        with pytest.raises(SystemExit) as ending:
            main()
        output, errors = capsysbinary.readouterr()
        return ending.value.code, output, errors.decode()

    return run


def test_it_says_what_it_wrote_and_how_each_search_ended(render, tmp_path):
    status, output, errors = render("gif 05x05-04 race.gif -s dfs -s bfs --duration 3")
    assert (status, output) == (0, b"")
    wrote, dfs, bfs, assumed = errors.splitlines()
    assert assumed.startswith("Assumed: The ")
    assert wrote.startswith("Wrote race.gif: ")
    assert wrote.endswith(" 3 s.")
    assert dfs.startswith("dfs: ")
    assert bfs.endswith("shortest")
    expected = data("gif", runs("05x05-04", "dfs", "bfs"), duration=3)
    assert (tmp_path / "race.gif").read_bytes() == expected


@pytest.mark.parametrize("view", ["maze", "path"])
def test_a_view_without_steps_reports_none(render, view):
    _, _, errors = render(f"svg 05x05-04 out.svg --show {view}")
    assert errors.splitlines()[0].endswith(f"pixels, the {view} view.")


@pytest.mark.parametrize(("options", "told"), [("--steps-per-frame 5", True), ("", False)])
def test_frames_says_when_it_leaves_steps_out(render, options, told):
    _, _, errors = render(f"frames 05x05-04 out --plain --cell-size 3 {options}")
    assert ("The frames leave out" in errors) is told


def test_a_maze_without_a_path_is_a_normal_result(render, tmp_path):
    (tmp_path / "apart.py").write_text("{(0, 0), (2, 2)}")
    status, _, errors = render("png apart.py out.png")
    assert status == 0
    assert "no path" in errors


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("gif missing.txt old.gif", "missing.txt"),
        ("gif 05x05-04 old.gif -s nothing", "nothing"),
        ("gif 05x05-04 old.gif --start 9,9", "outside"),
        ("gif 05x05-04 old.gif --steps 7", "A:B"),
        ("gif 05x05-04 old.gif --steps 900:", "no step 900"),
        ("gif 05x05-04 old.gif --fps nan", "fps"),
        ("gif random-maze old.gif --cell-size 900", "16,384 pixels a side"),
        ("png 05x05-04 old.gif", "end the name in .png"),
        ("svg 05x05-04 new.pdf", "end the name in .svg"),
        ("gif 05x05-04 new.png", "or use `mazescope png`"),
        ("frames 05x05-04 deck.pdf", "need a folder"),
        ("svg 05x05-04 new.svg --step 900", "no step 900"),
        ("frames 05x05-04 old.gif", "need a folder"),
        ("frames 05x05-04 -", "need a folder"),
        ("frames 05x05-04 new --steps 900:", "no step 900"),
    ],
)
def test_bad_input_gets_status_2_and_touches_no_file(render, tmp_path, line, cause):
    (tmp_path / "old.gif").write_bytes(b"old")
    status, output, errors = render(line)
    assert (status, output) == (2, b"")
    assert cause in errors
    assert len(errors.splitlines()) <= 2
    assert {file.name: file.read_bytes() for file in tmp_path.iterdir()} == {"old.gif": b"old"}


@pytest.mark.parametrize(
    "line", ["gif 05x05-04 no/out.gif", "frames 05x05-04 no/out", "svg 05x05-04 ."]
)
def test_an_unwritable_output_fails_before_the_search(render, monkeypatch, line):
    monkeypatch.setattr("core.request.run_plan", lambda *_: pytest.fail("it searched"))
    status, _, errors = render(line)
    assert status == 2
    assert "cannot write it" in errors


def test_a_terminal_is_not_sent_a_binary_picture(render, monkeypatch):
    monkeypatch.setattr(sys.stdout, "isatty", lambda: True)
    status, output, errors = render("png 05x05-04 -")
    assert (status, output) == (2, b"")
    assert "redirect" in errors


def test_another_process_pipes_the_same_bytes_despite_a_core_py_beside_it(tmp_path):
    (tmp_path / "core.py").write_text("raise SystemExit('the wrong core')")
    command = [sys.executable, "-m", "render", "gif", "05x05-04", "-", "--todo"]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, check=True)
    assert done.stdout == data("gif", runs("05x05-04"), todo=True)


def test_help_has_examples_and_loads_neither_pygame_nor_pillow():
    command = [sys.executable, "-X", "importtime", "-m", "render", "gif", "--help"]
    done = subprocess.run(command, capture_output=True, check=True, text=True)
    assert "mazescope gif random-maze" in done.stdout
    loaded = {line.split("|")[-1].strip() for line in done.stderr.splitlines()}
    assert "render.options" in loaded
    assert not loaded & {"pygame", "PIL", "textual", "fastapi"}


def test_the_gif_of_a_maze_loads_no_server_worksheet_graph_or_sound(tmp_path):
    command = [sys.executable, "-X", "importtime", "-m", "render", "gif", "05x05-04", "out.gif"]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, check=True, text=True)
    loaded = {line.split("|")[-1].strip() for line in done.stderr.splitlines()}
    assert "render.figures.grid" in loaded
    assert not loaded & {"socket", "render.worksheet", "render.figures.graph", "pygame.sysfont"}
