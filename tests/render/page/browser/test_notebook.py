"""A run as a notebook's output."""

from html import escape

import mazescope
from tests.render.page.browser.tabs import expect


def test_a_notebook_shows_the_player_in_a_frame_or_else_the_gif(opened, desktop):
    output = mazescope.search(mazescope.load("05x05-01"))._repr_html_()
    page = opened(f"<!DOCTYPE html>{output}")
    player = page.frame_locator("iframe")
    player.get_by_role("button", name="Step forward").click()
    expect(player.locator("#sentence")).to_contain_text("Step 1:")
    assert page.locator("img").count() == 0

    untrusted = opened(f'<iframe sandbox srcdoc="{escape(output)}"></iframe>').frame_locator(
        "iframe"
    )
    expect(untrusted.locator("img")).to_be_visible()
    expect(untrusted.locator("iframe")).to_be_hidden()
    desktop.errors.clear()  # the browser has said that it blocked the scripts
