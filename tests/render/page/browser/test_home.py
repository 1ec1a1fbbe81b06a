"""The service's home page."""

import re

from tests.render.page.browser.tabs import expect
from tests.render.service.serving import serving


def test_the_home_page_plays_downloads_and_takes_uploads(phone):
    phone.forget()
    page, player = phone.page, phone.page.frame_locator("iframe")

    def upload(name, content):
        page.set_input_files("#file", {"name": name, "mimeType": "text/plain", "buffer": content})

    with serving("--workers", "1") as client:
        page.goto(str(client.base_url))
        page.select_option("#maze", "romania")
        page.get_by_role("checkbox", name="astar", exact=True).check()
        page.locator("summary", has_text="Rules").click()
        page.select_option("[name=ties]", "newest")
        assert page.evaluate("document.documentElement.scrollWidth") == 360
        page.get_by_role("button", name="Play").click()
        expect(player.locator("#sentence")).to_contain_text("Arad")
        expect(player.locator(".rules")).to_contain_text("the newest entry goes first")
        page.goto(page.locator("#link").evaluate("link => link.href") + "#step=2")
        expect(page.locator("#sentence")).to_contain_text("Step 2: took Sibiu")
        assert phone.errors == []

        page.goto(str(client.base_url))
        upload("<b>bad.py", b"{(0, 0), (1, ")
        page.get_by_role("button", name="Play").click()
        expect(page.get_by_role("alert")).to_contain_text("<b>bad.py, line 1")
        upload("graph.txt", b"S A 1\nA G 2\n")
        for strategy, words in (
            ("astar", "has no estimates for the goal"),
            ("depth-limited", "needs “Limit”, the most"),
        ):
            page.get_by_role("checkbox", name=strategy, exact=True).check()
            page.get_by_role("button", name="Play").click()
            expect(page.get_by_role("alert")).to_contain_text(re.compile(words))
            page.get_by_role("checkbox", name=strategy, exact=True).uncheck()
        expect(page.locator("[name=limit]")).to_be_visible()
        upload("mine.txt", b"S..#\n.#..\n...Z\n")
        page.get_by_role("button", name="Practise").click()
        expect(player.locator("h1")).to_contain_text("mine")
        expect(player.locator("#feedback")).to_contain_text("Pick the cell")
        expect(page.locator("#error")).to_be_empty()
        for button, name, start in (
            ("GIF", "mine.gif", b"GIF89a"),
            ("page", "mine.html", b"<!DOCT"),
            ("practice page", "mine-practice.html", b"<!DOCT"),
        ):
            with page.expect_download() as download:
                # A click just after scrolling past the frame may still be routed into the frame.
                page.get_by_role("button", name=f"Download the {button}").press("Enter")
            saved = download.value
            assert (saved.suggested_filename, saved.path().read_bytes()[:6]) == (name, start)
        assert any("practice=true" in url for url in phone.requests[-2:])
        assert all(
            url.removeprefix("blob:").startswith(str(client.base_url)) for url in phone.requests
        )
