"""One Chromium, with a desktop's tab and a phone's."""

import pytest

from tests.render.page.pages import chromium

DRAWN = "() => document.querySelector('figure:not([hidden]) canvas[style]')?.offsetWidth"
PAINTED = "new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))"
PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}


@pytest.fixture(scope="package")
def browser():
    with chromium() as launched:
        yield launched


@pytest.fixture(scope="package")
def desktop(browser):
    return Tab(browser, viewport={"width": 900, "height": 560})


@pytest.fixture
def phone(browser):
    """A new one each time: the first tap after another test's swipe would only stop its fling."""
    yield (tab := Tab(browser, **PHONE))
    tab.page.close()


class Tab:
    """It notes every script error and every request."""

    def __init__(self, browser, **options):
        self.page, self.errors, self.requests = browser.new_page(**options), [], []
        self.page.emulate_media(reduced_motion="reduce")  # or a figure would still be scrolling
        self.page.on("pageerror", lambda error: self.errors.append(error))
        self.page.on("console", lambda message: self.errors.append(message.text))
        self.page.on("request", lambda request: self.requests.append(request.url))

    def forget(self):
        self.errors.clear()
        self.requests.clear()


@pytest.fixture
def opened(desktop, tmp_path):
    """Opens some HTML as a file. Afterwards there must be no error, and no other request."""
    tabs = set()

    def open_file(html, fragment="", tab=desktop):
        if tab not in tabs:
            tab.forget()
        tabs.add(tab)
        (file := tmp_path / f"{len(list(tmp_path.iterdir()))}.html").write_bytes(html.encode())
        tab.page.goto(file.as_uri() + fragment)
        if 'id="data"' in html:
            tab.page.wait_for_function(DRAWN)
            tab.page.evaluate(PAINTED)  # until then, Chromium drops input
        return tab.page

    yield open_file
    for tab in tabs:
        assert tab.errors == []
        assert all(url.startswith(("file:", "data:")) for url in tab.requests)
