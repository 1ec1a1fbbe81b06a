"""Looking at a page in the browser."""

import pytest

from core.scene.scene import Scene, View
from render.options import PictureOptions
from render.page.figures import page_figures

playwright = pytest.importorskip("playwright.sync_api")
expect = playwright.expect
expect.set_options(timeout=20_000)


def seen_at(page, step):
    return page.evaluate(
        """step => {
            Object.assign(slider, {value: step}).dispatchEvent(new Event("input"));
            const texts = (each) => [...document.querySelectorAll(each)].map((e) => e.textContent);
            return [texts("#sentence")[0], texts("ol b"), texts(".ran")];
        }""",
        step,
    )


def point_of(page, trace, state, step=0, view=View.SEARCH):
    """The middle of a state on the screen."""
    (figure,) = page_figures([Scene(trace, View(view))], PictureOptions(show=view))
    (targets,) = figure.targets(range(step, step + 1))
    _, x, y, width, height = next(each for each in targets if each[0] == state)
    canvas = page.locator("canvas:visible")
    canvas.scroll_into_view_if_needed()
    box = canvas.bounding_box()
    scale = box["width"] / figure.picture.size[0]
    return box["x"] + (x + width / 2) * scale, box["y"] + (y + height / 2) * scale
