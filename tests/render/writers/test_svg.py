import io
import shutil
import subprocess
from dataclasses import replace

import pytest
from PIL import Image, ImageChops, ImageStat

from core.generate import generate
from core.model.problem import Source
from core.scene.scene import View
from tests.mazes import blocks
from tests.render.pictures import data, runs, still, words


@pytest.mark.parametrize("text", ["</text><script>&amp;]]>", "Zürich 迷路 שלום 🙂", "'\"[/x]"])
def test_titles_and_file_names_stay_text(text):
    maze = replace(blocks("S.Z"), source=Source(text))
    assert text in words(data("svg", runs(blocks("S.Z")), title=text))
    assert text in words(data("svg", runs(maze), show="maze"))


def test_characters_that_xml_forbids_are_replaced():
    assert "a\ufffdb\ufffd\ufffd" in words(
        data("svg", runs(blocks("SZ")), title="a\0b\udc80\uffff")
    )


def test_marks_are_real_text():
    svg = data("svg", runs(blocks("S...Z")), show="marks", plain=True)
    assert sorted(words(svg)) == [*"01234SZ"]


def test_a_handout_gives_nothing_away_and_its_solution_adds_the_path():
    handout, solution = (data("svg", runs("20x12-01"), show=view) for view in ("maze", "path"))
    assert b"stroke-linejoin" not in handout
    assert not any("moves" in text for text in words(handout))
    assert solution.count(b"stroke-linejoin") == 1
    assert len(solution) < 6000


def test_a_huge_maze_stays_a_small_file():
    assert len(data("svg", runs(generate("scatter", 2000, 40, seed=1), "greedy"))) < 40_000


@pytest.mark.skipif(not shutil.which("rsvg-convert"), reason="rsvg-convert is not installed")
@pytest.mark.parametrize(
    ("maze", "options"),
    [
        *[(generate("scatter", 12, 9, seed=1), {"show": view, "cell_size": 30}) for view in View],
        ("10x10-02", {"show": "arrows", "theme": "dark"}),
        ("swamp", {"theme": "classic"}),
        (generate("scatter", 900, 20, seed=1), {}),
    ],
)
def test_it_looks_like_the_png(maze, options):
    traces, options = runs(maze, "round-robin"), {"plain": True, **options}
    svg = data("svg", traces, **options)
    png = subprocess.run(["rsvg-convert"], input=svg, capture_output=True, check=True).stdout
    drawn, expected = Image.open(io.BytesIO(png)).convert("RGB"), still(traces, **options)
    assert drawn.size == expected.size
    # Shrunk first, because the two smooth their edges differently.
    difference = ImageChops.difference(drawn.reduce(4), expected.reduce(4))
    assert max(ImageStat.Stat(difference).mean) < 4
