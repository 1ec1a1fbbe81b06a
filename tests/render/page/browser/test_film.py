"""The canvas shows what the PNG shows."""

import base64
import io

import pytest
from PIL import Image, ImageChops, ImageStat

from core.scene.scene import Scene, View
from render.options import PictureOptions
from render.page import document
from render.page.data import picture_of
from render.page.document import page_figures
from render.picture import Moment
from render.writers import raster
from tests.mazes import named
from tests.render.page.browser.tabs import seen_at
from tests.render.page.pages import page_of, traces_of
from tests.render.test_picture import PICTURE, NodesAndWall


@pytest.mark.parametrize(
    ("maze", "view"),
    [("swamp", "search"), ("05x05-04", "arrows"), ("romania", "scores"), ("letters", "tree")],
)
def test_the_figure_looks_like_the_png_of_its_step(opened, maze, view):
    (trace,) = traces_of(maze, "astar")
    picture = picture_of(*page_figures([Scene(trace, View(view))], PictureOptions(show=view)))
    steps = [len(trace), 1, len(trace) // 2, len(trace) // 2 + 1]
    assert_draws(opened(page_of([trace], show=view)), picture, steps)


def test_a_figure_whose_walls_change_plays_with_no_new_script(opened, monkeypatch):
    (trace,), figure = traces_of(named("SG"), "bfs"), NodesAndWall()
    figure.scene, figure.palette = Scene(trace), PICTURE.palette
    monkeypatch.setattr(document, "page_figures", lambda *_: [figure])
    assert_draws(opened(page_of([trace])), picture_of(figure), [2, 0, 1])


def assert_draws(page, picture, steps):
    """At each step the canvas is close to the PNG of that step, and closer than to any other."""

    def small(image):
        return image.convert("RGB").resize((120, 100), Image.Resampling.BOX)

    page.locator(".zoom-in").dispatch_event("click")  # or walls are rounded to few pixels
    stills = {step: small(raster.still(picture, Moment(step))) for step in steps}
    for step in steps:
        seen_at(page, step)
        data = page.evaluate("document.querySelector('canvas').toDataURL()").split(",")[1]
        drawn = Image.open(io.BytesIO(base64.b64decode(data)))
        ground = Image.new("RGBA", drawn.size, picture.palette.colours[0])
        pixels = small(Image.alpha_composite(ground, drawn))
        errors = {
            other: sum(ImageStat.Stat(ImageChops.difference(pixels, still)).mean) / 3
            for other, still in stills.items()
        }
        assert (min(errors, key=errors.get), errors[step] < 4) == (step, True), errors
