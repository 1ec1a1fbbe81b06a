"""A student picks each step."""

from html import escape

import pytest

from core.scene.scene import View
from tests.mazes import named
from tests.render.page.browser.conftest import DRAWN, PAINTED
from tests.render.page.browser.tabs import expect, point_of
from tests.render.page.pages import page_of, traces_of


def entry(page, name):
    return page.locator("aside:visible ol button", has_text=name)


def pick(page, *names):
    """By keyboard, since quick clicks in one place are a double tap."""
    for name in names:
        entry(page, name).press("Enter")


@pytest.mark.parametrize("view", [View.SEARCH, View.TREE])
def test_practice_explains_wrong_picks_forgives_a_tie_and_ends_with_a_score(opened, view):
    (trace,) = traces_of(named("SA1 SB1 SC5 AG1"), "dijkstra")
    page = opened(page_of([trace], practice=True, show=view), "#step=3")
    picks = [(0, "S", "Right"), (1, "B", "tie-break"), (1, "A", "Right")]
    for step, name, said in (*picks, (2, "C", "cost 5, which is not the lowest")):
        page.mouse.click(*point_of(page, trace, trace.graph.state(name), step, view))
        expect(page.locator("#feedback")).to_contain_text(said)
    expect(page.locator(".rules")).to_contain_text("the oldest entry goes first")
    pick(page, "B")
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


@pytest.mark.parametrize("view", [View.SEARCH, View.TREE])
def test_of_two_entries_of_one_state_only_the_due_one_is_right(opened, view):
    (trace,) = traces_of("romania", "astar", repeats="closed")
    page = opened(page_of([trace], practice=True, show=view))
    pick(page, "Arad", "Sibiu", "Rimnicu", "Fagaras", "Pitesti")
    page.locator(".show-all").dispatch_event("click")
    dearer = next(each for each in trace.at(5).todo() if each.cost == 450)
    node = dearer.node if view is View.TREE else None
    page.mouse.click(*point_of(page, trace, dearer.state, 5, view, node))
    said = "450, which is not the lowest" if node else "Bucharest has several entries"
    expect(page.locator("#feedback")).to_contain_text(said)
    pick(page, "=450")
    expect(page.locator("#feedback")).to_contain_text("No: Bucharest #10 has cost + estimate 450")
    pick(page, "=418")
    expect(page.locator("#feedback")).to_contain_text("Your score is 5 of 6")


def test_the_score_of_each_run_outlasts_a_switch_and_a_reload_as_does_a_lost_point(opened):
    page = opened(page_of(traces_of("romania", "astar", "bfs"), practice=True))
    pick(page, "Arad", "Sibiu")
    page.get_by_role("radio", name="Breadth-first").check()
    expect(page.locator("#score")).to_have_text("Score 0 of 0")
    pick(page, "Arad", "Zerind")
    page.reload()
    page.wait_for_function(DRAWN)
    page.evaluate(PAINTED)
    pick(page, "Sibiu")
    expect(page.locator("#score")).to_have_text("Score 1 of 2")
    page.get_by_role("radio", name="A*").check()
    expect(page.locator("#score")).to_have_text("Score 2 of 2")
    expect(page.locator("#sentence")).to_contain_text("Step 2: took Sibiu")


def test_a_frame_without_storage_leaves_the_score_with_the_page_around_it(opened):
    inner = escape(page_of(traces_of("romania", "astar"), practice=True))
    page = opened(f"""<script>onmessage = ({{ source, data }}) => {{
        if (data.mazescope == "kept") window.kept = data.kept;
        else source.postMessage({{ mazescope: "go", kept: window.kept }}, "*") }}</script>
        <iframe sandbox="allow-scripts" width="700" height="500" srcdoc="{inner}"></iframe>""")
    player = page.frame_locator("iframe")
    entry(player, "Arad").dispatch_event("click")
    page.wait_for_function("window.kept")
    page.evaluate("{ const old = document.querySelector('iframe'); old.outerHTML += '' }")
    expect(player.locator("#score")).to_have_text("Score 1 of 1")


def test_a_double_tap_or_a_held_key_is_one_pick(opened):
    (trace,) = traces_of("romania", "astar")
    page = opened(page_of([trace], practice=True))
    mouse, clock = page.context.new_cdp_session(page), page.evaluate("Date.now() / 1000")

    def tap(point, *seconds):
        """The events carry their own times, which a busy machine cannot stretch."""
        for when in seconds:
            for kind in ("mousePressed", "mouseReleased"):
                event = {"type": kind, "button": "left", "clickCount": 1, "timestamp": clock + when}
                mouse.send("Input.dispatchMouseEvent", event | dict(zip("xy", point, strict=True)))

    def middle(element):
        box = element.bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    tap(point_of(page, trace, trace.graph.start), 0, 0.2)
    tap(middle(entry(page, "Sibiu")), 1, 1.2)
    entry(page, "Rimnicu").focus()
    for _repeat in range(3):
        page.keyboard.down("Enter")
    page.keyboard.up("Enter")
    expect(page.locator("#feedback")).to_have_text("Right.")
    expect(page.locator("#score")).to_have_text("Score 3 of 3")
    tap(middle(page.locator("#reveal")), 2, 2.2, 3)
    expect(page.locator("#score")).to_have_text("Score 3 of 5")
