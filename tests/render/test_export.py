import io
import os
from pathlib import Path

import pytest
from PIL import Image

from core import formats, progress
from core.errors import MazescopeError
from render.export import save, write
from render.kinds import KINDS
from render.options import PictureOptions
from tests.mazes import blocks
from tests.render.pictures import data, runs, same, still

SMALL = PictureOptions(plain=True, cell_size=4)


def contents(folder):
    return {str(p.relative_to(folder)): p.is_file() and p.read_bytes() for p in folder.rglob("*")}


def interrupt(task, done, total):
    if done == total - 1:
        raise KeyboardInterrupt


@pytest.mark.parametrize("kind", ["gif", "png", "svg"])
def test_a_saved_file_has_the_bytes_that_are_written(kind, tmp_path):
    save(kind, runs(blocks("S.Z")), tmp_path / "out", PictureOptions())
    assert contents(tmp_path) == {"out": data(kind, runs(blocks("S.Z")))}


def test_frames_are_the_stills_of_the_steps_in_order(tmp_path):
    traces = runs(blocks("S..Z"))
    save("frames", traces, tmp_path / "slides", PictureOptions())
    files = sorted((tmp_path / "slides").iterdir())
    assert [file.name for file in files] == [f"frame-000{step}.png" for step in range(5)]
    for step, file in enumerate(files):
        assert same(Image.open(file).convert("RGB"), still(traces, step=step))


def test_new_frames_replace_all_old_frames_and_nothing_else(tmp_path):
    (tmp_path / "notes.txt").write_text("mine")
    save("frames", runs(blocks("S....Z")), tmp_path, SMALL)
    save("frames", runs(blocks("SZ")), tmp_path, SMALL)
    assert set(contents(tmp_path)) == {"notes.txt", *(f"frame-000{n}.png" for n in range(3))}


def test_frames_that_we_did_not_write_or_that_were_edited_or_renamed_stay(tmp_path):
    save("frames", runs(blocks("S....Z")), tmp_path, SMALL)
    Image.new("L", (2, 2)).save(tmp_path / "frame-0400.png")
    (tmp_path / "frame-0005.png").rename(tmp_path / "frame-0050.png")
    edited = tmp_path / "frame-0004.png"
    edited.write_bytes(edited.read_bytes().replace(b"IDAT", b"IDAT\0", 1))
    theirs = {f"frame-{n:04}.png" for n in (4, 50, 400)}
    save("frames", runs(blocks("SZ")), tmp_path, SMALL)
    assert set(before := contents(tmp_path)) == theirs | {f"frame-000{n}.png" for n in range(3)}
    with pytest.raises(MazescopeError, match=r"frame-0004.png: it is not marked as our frame"):
        save("frames", runs(blocks("S....Z")), tmp_path, SMALL)
    assert contents(tmp_path) == before


@pytest.mark.parametrize("existing", [False, True])
@pytest.mark.parametrize("kind", ["gif", "png", "svg", "frames"])
def test_ctrl_c_leaves_everything_as_it_was(kind, existing, tmp_path):
    if existing:
        save(kind, runs(blocks("S....Z")), tmp_path / "out", SMALL)
    before, traces = contents(tmp_path), runs(blocks("S.Z"))
    with pytest.raises(KeyboardInterrupt), progress.listening(interrupt):
        save(kind, traces, tmp_path / "out", SMALL)
    assert contents(tmp_path) == before


@pytest.mark.parametrize("failing", [0, 2, 5])
def test_old_frames_come_back_if_moving_the_new_ones_in_fails(failing, tmp_path, monkeypatch):
    save("frames", runs(blocks("SZ")), tmp_path, SMALL)
    before, rename, calls = contents(tmp_path), os.rename, iter(range(99))

    def flaky(origin, destination):
        if next(calls) == failing:
            raise OSError(28, "No space left on device")
        rename(origin, destination)

    monkeypatch.setattr(os, "rename", flaky)
    with pytest.raises(MazescopeError, match="no space left"):
        save("frames", runs(blocks("S..Z")), tmp_path, SMALL)
    assert contents(tmp_path) == before


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="there is no device that is always full")
@pytest.mark.parametrize("kind", ["gif", "png", "svg", "pdf", "html", "slides", "video"])
def test_a_full_disk_is_a_plain_error(kind):
    with pytest.raises(MazescopeError, match="no space left"):
        save(kind, runs(blocks("S.Z")), "/dev/full", PictureOptions())


@pytest.mark.parametrize(("kind", "out"), [("png", "frame-0001.png"), ("frames", ".")])
def test_the_input_is_never_overwritten(kind, out, tmp_path):
    formats.save(formats.load("random-maze"), tmp_path / "frame-0001.png")
    before = contents(tmp_path)
    with pytest.raises(MazescopeError, match=r"it is the input|so it stays"):
        save(kind, runs(formats.load(tmp_path / "frame-0001.png")), tmp_path / out, SMALL)
    assert contents(tmp_path) == before


def test_max_pixels_counts_the_whole_picture():
    traces, file = runs(blocks("S.Z")), io.BytesIO()
    width, height = still(traces).size
    with pytest.raises(MazescopeError, match=f"{width}x{height} pixels is too large"):
        write("gif", traces, file, PictureOptions(), max_pixels=width * height - 1)
    assert not file.getvalue()
    write("gif", traces, file, PictureOptions(), max_pixels=width * height)
    assert Image.open(file).size == (width, height)


def test_progress_is_reported_for_every_frame():
    traces, reports = runs(blocks("S..Z")), []
    with progress.listening(lambda *report: reports.append(report)):
        data("gif", traces, steps_per_frame=1)
    assert [report[1:] for report in reports if report[0] == "drawing"] == [
        (n, 5) for n in range(5)
    ]


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("step", 0),
        ("fps", 5),
        ("duration", 1),
        ("steps_per_frame", 1),
        ("steps", (0, 1)),
        ("loop", False),
    ],
)
def test_an_option_is_refused_exactly_where_the_command_lacks_it(kind, name, value, tmp_path):
    arguments = runs(blocks("SZ")), tmp_path / "out", PictureOptions(**{name: value})
    if name in KINDS[kind].options:
        save(kind, *arguments)
    else:
        with pytest.raises(MazescopeError, match=f"{name} is for .*, not for {kind}"):
            save(kind, *arguments)
        assert not contents(tmp_path)
