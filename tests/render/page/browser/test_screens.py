"""What is in view together, on a phone, on a tablet and in a frame."""

import pytest

from core.generate import Recipe
from core.generate.watching import watch
from core.scene.scene import View
from tests.render.page.browser.tabs import (
    SCREENS,
    expect,
    hidden_among,
    in_the_frame,
    point_of,
    resize,
    seen_at,
)
from tests.render.page.pages import page_of, runs_in, traces_of

ASKED = "#question, #reveal, #again, aside:not([hidden]) ol button"


@pytest.fixture(scope="module")
def maze():
    return watch(Recipe("prim", 30, 30, seed=1)).maze


def reveal(page, steps):
    page.evaluate("(steps) => { for (let n = 0; n < steps; n++) reveal.click() }", steps)


def scale_of(page, run):
    return page.locator("canvas:visible").bounding_box()["width"] / run["film"]["size"][0]


def test_the_question_all_entries_and_a_readable_figure_are_in_view_at_every_pick(opened, phone):
    traces = traces_of("romania", "astar", "greedy", "bfs", repeats="closed")
    html = page_of(traces, practice=True, show="scores")
    page, run = opened(html, tab=phone), runs_in(html)[0]
    for screen in SCREENS:
        resize(page, *screen)
        page.evaluate("again.click()")
        for step in range(len(traces[0])):
            assert hidden_among(page, ASKED) == [], (screen, step)
            reveal(page, step < 5)
        page.locator("aside:visible ol button", has_text="Oradea").dispatch_event("click")
        assert hidden_among(page, f"{ASKED}, #feedback") == [], screen
        assert scale_of(page, run) * run["fontSize"] >= 8
        frame = page.locator(".frame:visible").bounding_box()
        assert min(frame["width"], frame["height"]) >= 150, screen


def test_a_long_list_is_packed_and_its_cells_are_large_enough_to_tap(opened, phone, maze):
    (trace,) = traces_of(maze, "bfs")
    crowded = next(step for step in range(len(trace)) if trace.at(step).todo_count == 24)
    html = page_of([trace], practice=True, steps=(10, 11))
    page, (run,) = opened(html, tab=phone), runs_in(html)
    assert scale_of(page, run) * run["focus"][0][0][2] >= 22
    assert all(in_the_frame(page, point_of(page, trace, s)) for s in trace.at(10).todo_states())
    page = opened(page_of([trace], practice=True, steps=(crowded, crowded + 1)), tab=phone)
    for screen in SCREENS:
        resize(page, *screen)
        expect(page.locator("ol button")).to_have_count(24)
        assert hidden_among(page, ASKED) == [], screen


@pytest.mark.parametrize(
    ("problem", "view"), [("romania", View.SCORES), ("romania", View.TREE), ("swamp", View.SEARCH)]
)
def test_the_zoom_follows_the_search(opened, phone, problem, view):
    (trace,) = traces_of(problem, "astar")
    page = opened(page_of([trace], show=view), tab=phone)
    page.get_by_role("button", name="Zoom in").tap()
    for step in (1, len(trace), len(trace) // 2):
        seen_at(page, step)
        took = trace.at(step).took
        node = took.node if view is View.TREE else None
        assert in_the_frame(page, point_of(page, trace, took.state, step, view, node)), step
    page.get_by_role("button", name="Show all").tap()
    assert hidden_among(page, "canvas") == []


def test_a_race_and_its_controls_fit_every_screen(opened, phone):
    page = opened(page_of(traces_of("swamp", "astar", "dfs", "bfs")), "#step=999", tab=phone)
    for screen in SCREENS:
        resize(page, *screen)
        assert hidden_among(page, "canvas, #sentence, #first, #slider, #speed") == [], screen


@pytest.mark.parametrize("strategy", ["any", "bidirectional"])
def test_the_next_entry_is_in_the_lists_box(opened, phone, strategy):
    (trace,) = traces_of("swamp", strategy)
    page = opened(page_of([trace]), tab=phone)
    for step in range(0, len(trace), len(trace) // 7 | 1):
        seen_at(page, step)
        assert (page.locator(".next").count(), hidden_among(page, ".next")) == (1, []), step
