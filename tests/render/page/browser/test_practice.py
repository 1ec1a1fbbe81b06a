"""A student picks each step."""

import pytest

from core.scene.scene import View
from tests.mazes import named
from tests.render.page.browser.tabs import expect, point_of
from tests.render.page.pages import page_of, traces_of


@pytest.mark.parametrize("view", [View.SEARCH, View.TREE])
def test_practice_explains_wrong_picks_forgives_a_tie_and_ends_with_a_score(opened, view):
    (trace,) = traces_of(named("SA1 SB1 SC5 AG1"), "dijkstra")
    page = opened(page_of([trace], practice=True, show=view), "#step=3")
    picks = [(0, "S", "Right"), (1, "B", "tie-break"), (1, "A", "Right")]
    for step, name, said in (*picks, (2, "C", "cost 5, which is not the lowest")):
        page.mouse.click(*point_of(page, trace, trace.graph.state(name), step, view))
        expect(page.locator("#feedback")).to_contain_text(said)
    expect(page.locator(".rules")).to_contain_text("the oldest entry goes first")
    page.get_by_role("button", name="B 1").press("Enter")
    expect(page.locator("ol :focus")).to_have_count(1)
    page.get_by_role("button", name="Show me").click()
    expect(page.locator("#feedback")).to_contain_text("Your score is 2 of 4")
    page.get_by_role("button", name="Start again").click()
    expect(page.locator("#sentence")).to_contain_text("Step 0")
    expect(page.locator("#score")).to_have_text("Score 0 of 0")


def test_on_a_phone_a_tap_picks(opened, phone):
    (trace,) = traces_of("05x05-04", "astar")
    page = opened(page_of([trace], practice=True), tab=phone)
    page.touchscreen.tap(*point_of(page, trace, trace.graph.start))
    expect(page.locator("#score")).to_have_text("Score 1 of 1")
