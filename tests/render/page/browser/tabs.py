"""Looking at a page in the browser."""

import pytest

from core.scene.scene import Scene, View
from render.options import PictureOptions
from render.page.data import picture_of
from render.page.document import page_figures
from render.picture import Moment
from tests.render.page.browser.conftest import PAINTED

playwright = pytest.importorskip("playwright.sync_api")
expect = playwright.expect
expect.set_options(timeout=20_000)
SCREENS = [(360, 640), (640, 360), (720, 390), (768, 1024), (700, 620)]
"""Phones, a tablet, and the frame of the docs in a course's column."""


def seen_at(page, step):
    return page.evaluate(
        """step => {
            Object.assign(slider, {value: step}).dispatchEvent(new Event("input"));
            const texts = (each) => [...document.querySelectorAll(each)].map((e) => e.textContent);
            return [texts("#sentence")[0], texts("ol b"), texts(".ran")];
        }""",
        step,
    )


def point_of(page, trace, state, step=0, view=View.SEARCH, node=None):
    """The middle of a state on the screen, or in a tree of one of its nodes."""
    (figure,) = page_figures([Scene(trace, View(view))], PictureOptions(show=view))
    picture, targets = picture_of(figure), figure.areas(Moment(step))
    x, y, width, height = next(a for s, a, n in targets if s == state and node in (None, n))
    x, y = x + picture.drawings[0].x, y + picture.drawings[0].y
    box = page.locator("canvas:visible").bounding_box()
    scale = box["width"] / picture.size[0]
    return box["x"] + (x + width / 2) * scale, box["y"] + (y + height / 2) * scale


def resize(page, width, height):
    page.set_viewport_size({"width": width, "height": height})
    page.wait_for_function("([w, h]) => innerWidth == w && innerHeight == h", arg=[width, height])
    page.evaluate(PAINTED)


def hidden_among(page, selector):
    """The text of each element that is cut off or covered."""
    return page.eval_on_selector_all(
        selector,
        """(all) => all.filter((element) => {
            const { left, top, right, bottom } = element.getClientRects()[0];
            const [x, y] = [(left + right) / 2, (top + bottom) / 2];
            return [[x, top + 2], [x, bottom - 2], [left + 2, y], [right - 2, y]].some(
                (point) => !element.contains(document.elementFromPoint(...point)));
        }).map((element) => element.id || element.textContent)""",
    )


def in_the_frame(page, point):
    """Whether a point of the screen shows the figure."""
    return page.evaluate("([x, y]) => document.elementFromPoint(x, y)?.matches('canvas')", point)
