"""Playing, stepping and seeking."""

from core.generate import Recipe
from core.generate.watching import watch
from core.scene.sentences import sentence
from core.search.options import SearchOptions
from core.search.run import search
from tests.render.page.browser.tabs import expect, seen_at
from tests.render.page.pages import page_of, traces_of


def step_of(page):
    return int(page.input_value("#slider"))


def test_a_maze_being_made_runs_both_ways_and_leads_on_to_its_search(opened):
    making = watch(Recipe("prim", 4, 3, seed=1))
    searching = search(making.maze, SearchOptions())
    page = opened(page_of([making, searching]))
    canvas, begun = page.locator("canvas:visible"), seen_at(page, 2)
    early = canvas.evaluate("canvas => canvas.toDataURL()")
    assert begun[0] == sentence(making, 2)
    assert set(begun[1]) == set(map(making.entry_name, making.at(2).todo()))
    seen_at(page, len(making))
    page.keyboard.press("ArrowRight")
    expect(page.locator("#sentence")).to_have_text(sentence(searching, 0))
    page.keyboard.press("ArrowLeft")
    expect(page.locator("#sentence")).to_contain_text("the maze is finished")
    seen_at(page, 2)
    assert canvas.evaluate("canvas => canvas.toDataURL()") == early
    seen_at(page, len(making))
    page.keyboard.press(" ")
    expect(page.get_by_role("radio", name="Breadth-first")).to_be_checked()


def test_buttons_keys_and_the_slider_move_through_the_steps(opened):
    (trace,) = traces_of("05x05-04", "bfs")
    page, last = opened(page_of([trace])), len(trace)
    buttons = [("Step forward", 1), ("Last step", last), ("Step back", last - 1), ("First step", 0)]
    for name, step in buttons:
        page.get_by_role("button", name=name).click()
        assert step_of(page) == step
    keys = [("ArrowLeft", 0), ("ArrowRight", 1), ("PageDown", 2), ("Shift+ArrowRight", 12)]
    keys += [("PageUp", 11), ("Shift+ArrowLeft", 1), ("End", last), ("ArrowRight", last)]
    for key, step in (*keys, ("Home", 0)):
        page.keyboard.press(key)
        assert step_of(page) == step, key
    page.click("#slider")
    assert abs(step_of(page) - last / 2) <= 1
    expect(page.locator("#sentence")).to_have_text(sentence(trace, step_of(page)))


def test_it_plays_pauses_and_ends_with_the_verdict_and_is_not_read_out_meanwhile(opened):
    page = opened(page_of(traces_of("05x05-04", "bfs")))
    page.get_by_role("button", name="Play").click()
    expect(page.locator("#said")).to_have_attribute("aria-live", "off")
    page.get_by_role("button", name="Pause").click()
    expect(page.locator("#said")).to_have_attribute("aria-live", "polite")
    page.select_option("#speed", "10")
    page.keyboard.press("+")
    assert page.input_value("#speed") == "20"
    page.click("#last")
    page.click("#back")
    expect(page.locator("#back")).not_to_be_focused()
    page.keyboard.press("Space")  # it plays, though a button was clicked last
    expect(page.locator(".verdict")).to_contain_text("shortest")
    expect(page.get_by_role("button", name="Play")).to_be_visible()


def test_a_link_opens_a_run_at_a_step_and_the_address_follows(opened):
    traces = traces_of("05x05-04", "bfs", "astar")
    page = opened(page_of(traces), "#step=5&run=2")
    expect(page.locator("#sentence")).to_have_text(sentence(traces[1], 5))
    page.get_by_label("Side by side").check()
    expect(page.locator("canvas:visible")).to_have_count(2)
    page.evaluate("location.hash = 'step=12'")
    expect(page.locator("#sentence")).to_contain_text("Step 12: 1 of 2")
    page.get_by_role("radio", name="Breadth-first").check()
    page.keyboard.press("ArrowRight")
    page.wait_for_url("**/*#step=13&run=1")
    for fragment, step in (("step=999", len(traces[0])), ("step=x&run=9", 0)):
        page.evaluate("fragment => { location.hash = fragment }", fragment)
        expect(page.locator("#slider")).to_have_value(str(step))


def test_the_step_outlasts_a_shorter_run_and_the_keys_a_choice_by_keyboard(opened):
    traces = traces_of("05x05-04", "bfs", "astar")
    page = opened(page_of(traces), "#step=20&run=1")
    page.get_by_role("radio", name="Breadth-first").press("ArrowDown")
    assert step_of(page) == len(traces[1]) < 20
    page.keyboard.press("ArrowUp")
    assert step_of(page) == 20
    for chooser in (page.get_by_role("radio", name="Breadth-first"), page.locator("#speed")):
        for key, step in (("Home", 0), ("ArrowRight", 1)):
            chooser.press(key)
            assert step_of(page) == step
    page.keyboard.press("ArrowUp")
    for chooser in (page.locator("#speed"), page.get_by_role("radio", name="Breadth-first")):
        before = step_of(page)
        chooser.press("Space")
        expect(page.locator("#slider")).not_to_have_value(str(before))
        page.keyboard.press("Home")


def test_on_a_phone_it_fits_and_follows_taps_and_swipes(opened, phone):
    traces = traces_of("05x05-04", "astar", "dfs", "bfs")
    page = opened(page_of(traces), tab=phone)
    for choice in ("Side by side", "A*"):
        page.get_by_role("radio", name=choice).tap()
        assert page.evaluate("document.documentElement.scrollWidth") == 360
    for name in ("#sentence", "#slider", "#play", "canvas:visible"):
        expect(page.locator(name)).to_be_in_viewport(ratio=0.99)
    page.tap("#forward")
    touch = page.context.new_cdp_session(page)
    for kind, xs in (("touchStart", [250]), ("touchMove", [150]), ("touchEnd", [])):
        points = [{"x": x, "y": 250} for x in xs]
        touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
    expect(page.locator("#slider")).to_have_value("2")
