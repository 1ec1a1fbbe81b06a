"""A figure that only gives shapes is drawn by every writer."""

import io
import shutil
import subprocess

import pytest
from PIL import Image, ImageChops, ImageStat

from core.model import grid
from core.scene.themes import THEMES, Role
from render.figures.figure import Figure
from render.palette import Palette
from render.picture import Moment, Picture, Placed
from render.shapes import CENTRE, Line, Stamp, Text, TileEdges, Tiles, moved, square
from render.timing import AnimationFrame
from render.writers import gif, raster, svg
from tests.render.pictures import decoded, same, words

LIGHT = THEMES["light"]


class NodesAndWall(Figure):
    """Two linked nodes that change places, above a row of tiles with a wall that moves."""

    size = (100, 100)

    def shapes(self, moment):
        nodes = [(15, 15 + 15 * moment.step), (85, 45 - 15 * moment.step)]
        yield Line(0, 0, nodes, 3, Role.PATH)
        for name, node in zip("AB", nodes, strict=True):
            symbol = [square(24, Role.TODO, 1), Text(0, 0, name, 14, Role.INK, CENTRE)]
            yield from moved(symbol, *node)
        sides = bytes(1 << grid.LEFT if tile == moment.step else 0 for tile in range(3))
        walls = (TileEdges(sides, 2, Role.WALL),)
        yield Tiles(10, 70, 20, 3, 1, bytes([Role.VISITED]) * 3, walls)
        yield Stamp(20 + 20 * moment.step, 80, 18, [square(6, Role.CURRENT)])


PICTURE = Picture((140, 120), Palette(LIGHT, None), [], [Placed(30, 10, NodesAndWall())])
FRAMES = [AnimationFrame(step, 10) for step in range(3)]


def written(writer, *arguments):
    file = io.BytesIO()
    writer.write(file, PICTURE, *arguments)
    return file.getvalue()


def still(step):
    return raster.still(PICTURE, Moment(step)).convert("RGB")


@pytest.mark.parametrize("step", range(3))
def test_a_png_shows_each_shape_at_the_figures_place(step):
    image = still(step)
    assert image.getpixel((80, 40)) == LIGHT[Role.PATH]
    assert image.getpixel((36, 25 + 15 * step)) == LIGHT[Role.TODO]
    assert image.getpixel((50 + 20 * step, 90)) == LIGHT[Role.CURRENT]
    walls = [tile for tile in range(3) if image.getpixel((40 + 20 * tile, 90)) == LIGHT[Role.WALL]]
    assert walls == [step]


def test_animations_leave_nothing_of_an_earlier_step():
    for step, (frame, _) in zip(range(3), decoded(written(gif, FRAMES, True)), strict=True):
        assert same(frame, still(step))


@pytest.mark.skipif(not shutil.which("rsvg-convert"), reason="rsvg-convert is not installed")
def test_the_svg_has_the_names_as_text_and_looks_like_the_png():
    markup = written(svg, Moment(2))
    assert words(markup) == ["A", "B"]
    done = subprocess.run(["rsvg-convert"], input=markup, capture_output=True, check=True)
    drawn = Image.open(io.BytesIO(done.stdout)).convert("RGB").reduce(4)
    errors = [ImageStat.Stat(ImageChops.difference(drawn, still(n).reduce(4))).mean for n in (1, 2)]
    assert max(errors[1]) < 1 < max(errors[0])
