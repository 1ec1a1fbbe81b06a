import io
import shutil
import subprocess
from concurrent.futures import ThreadPoolExecutor

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image

from core.generate import generate
from core.scene.scene import View
from core.scene.themes import THEMES, Role
from core.search.strategies import KEYED
from render.job import frames_of
from render.layout import Layout
from render.options import PictureOptions
from render.writers import raster
from tests.mazes import any_mazes, blocks
from tests.render.pictures import (
    check_frames_are_stills,
    colours_in,
    data,
    decoded,
    runs,
    same,
    still,
)

MOVING = [view for view in View if view not in (View.MAZE, View.PATH)]
NAMES = st.sampled_from(list(KEYED))


@pytest.mark.parametrize("view", MOVING)
@settings(max_examples=5)
@given(
    maze=any_mazes(),
    names=st.lists(NAMES, min_size=1, max_size=2),
    theme=st.sampled_from(list(THEMES)),
    cell_size=st.sampled_from([1, 2, 5, 11, 20]),
    flags=st.tuples(st.booleans(), st.booleans(), st.booleans()),
)
def test_every_frame_equals_the_still_of_its_step(view, maze, names, theme, cell_size, flags):
    plain, diagonal, explore = flags
    traces = runs(maze, *names, diagonal=diagonal and not maze.thin, explore=explore)
    stride = max(map(len, traces)) // 3 + 1
    options = {"show": view, "theme": theme, "cell_size": cell_size, "plain": plain}
    check_frames_are_stills(traces, stride, todo=True, **options)


def test_a_frame_a_step_shows_every_step_with_its_labels():
    check_frames_are_stills(runs(blocks("S..", ".#.", ".#Z"), "dfs"), 1, todo=True, cell_size=24)


def test_with_no_options_every_frame_is_the_still_of_a_step():
    traces = runs(blocks("S.#", "..Z"), "astar")
    frames = decoded(data("gif", traces))
    assert len(frames) == len(traces[0]) + 1
    assert all(same(frame, still(traces, step=step)) for step, (frame, _) in enumerate(frames))


def test_frames_of_a_scaled_down_race_equal_their_stills():
    traces = runs(generate("scatter", 1300, 9, seed=1), "greedy", "bfs")
    check_frames_are_stills(traces, len(traces[1]) // 2 + 1)


@pytest.mark.parametrize("theme", ["light", "classic"])
def test_the_path_grows_from_the_start_and_ends_as_in_the_still(theme):
    traces = runs(blocks("S...#", ".#...", "...#.", "#...Z"), "astar", diagonal=True)
    options = {"show": "path", "theme": theme, "plain": True, "cell_size": 20}
    layout = Layout(traces, PictureOptions(**options))
    frames = [frame for frame, _ in decoded(data("gif", traces, **options))]
    for frame, timed in zip(frames, frames_of(layout), strict=True):
        assert same(frame, raster.still(layout.picture, timed.moment).convert("RGB"))
    amounts = [colours_in(frame).get(THEMES[theme][Role.PATH], 0) for frame in frames]
    assert amounts == sorted(amounts)
    assert len(set(amounts)) > 3
    assert same(frames[-1], still(traces, **options))


@pytest.mark.skipif(not shutil.which("gifsicle"), reason="gifsicle is not installed")
def test_a_second_decoder_sees_the_same_frames():
    traces = runs("10x10-02", "dfs", "bfs")
    gif = data("gif", traces, steps_per_frame=10, cell_size=12)
    for frame in (0, 4, 9):
        command = ["gifsicle", "--unoptimize", f"#{frame}"]
        done = subprocess.run(command, input=gif, capture_output=True, check=True)
        assert not done.stderr
        whole = Image.open(io.BytesIO(done.stdout)).convert("RGB")
        assert same(whole, still(traces, step=10 * frame, cell_size=12))


@pytest.mark.parametrize("seconds", [0.1, 1, 7.3, 3600])
def test_the_file_plays_as_long_as_asked(seconds):
    frames = decoded(data("gif", runs(blocks("S.Z")), duration=seconds, plain=True, cell_size=4))
    assert sum(delay for _, delay in frames) == pytest.approx(1000 * seconds)


@pytest.mark.parametrize(("loop", "count"), [(True, 0), (False, None)])
def test_it_loops_for_ever_unless_told(loop, count):
    gif = data("gif", runs(blocks("SZ")), loop=loop)
    assert Image.open(io.BytesIO(gif)).info.get("loop") == count


def test_a_range_of_steps_includes_both_ends():
    traces = runs("05x05-04")
    frames = decoded(data("gif", traces, steps=(3, 7), cell_size=12))
    assert len(frames) == 5
    assert same(frames[0][0], still(traces, step=3, cell_size=12))
    assert same(frames[-1][0], still(traces, step=7, cell_size=12))


def test_a_view_in_which_nothing_moves_is_one_frame():
    assert len(decoded(data("gif", runs("05x05-04"), show="maze"))) == 1


def test_equal_input_gives_equal_bytes_also_in_threads():
    def gif(_):
        return data("gif", runs("05x05-04", "any", "relax"), todo=True, steps=(0, 9), title="Twice")

    with ThreadPoolExecutor(3) as pool:
        assert set(pool.map(gif, range(3))) == {gif(0)}


def test_the_default_gif_of_the_default_maze_is_small():
    assert len(data("gif", runs("random-maze"))) < 300_000


@pytest.mark.parametrize(("side", "cell_size"), [(12, 50), (150, 4)])
def test_changes_far_above_the_counters_leave_the_rows_between_them_alone(side, cell_size):
    traces = runs(blocks("S" + "." * (side - 1), *["." * side] * (side - 2), "Z" * side), "bfs")
    check_frames_are_stills(traces, len(traces[0]) // 4, cell_size=cell_size)
