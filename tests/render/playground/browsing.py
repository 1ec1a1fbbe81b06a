"""Using a playground in Chromium, for the tests and the benchmark."""

import shutil

import pytest

from render.playground import runtime

PATIENCE = 60_000  # milliseconds, for a busy machine


def need_runtime():
    if not (runtime.is_installed() or shutil.which("npm")):
        pytest.skip("needs npm")
    if not runtime.is_installed():
        runtime.install()


def expect(locator):
    from playwright.sync_api import expect

    expect.set_options(timeout=PATIENCE)
    return expect(locator)


class Student:
    """A tab. It notes every script error and every request."""

    def __init__(self, browser, address, **options):
        options = {"offline": address.startswith("file:"), "reduced_motion": "reduce"} | options
        self.page, self.errors, self.requests = browser.new_context(**options).new_page(), [], []
        self.page.set_default_timeout(PATIENCE)
        self.page.on("pageerror", lambda error: self.errors.append(error))
        self.page.on("request", lambda request: self.requests.append(request.url))
        self.page.on("dialog", lambda dialog: dialog.accept())
        self.page.goto(address)
        self.player = self.page.frame_locator("iframe")
        self.editor = self.page.get_by_role("textbox", name="Code")

    def tap(self, name):
        self.page.get_by_role("button", name=name, exact=True).click()

    def wait(self):
        self.page.wait_for_selector("body[data-python=ready]")

    def write(self, code):
        self.editor.focus()
        self.page.keyboard.press("Control+a")
        self.page.keyboard.insert_text(code)

    def press(self, name, code=None):
        if code is not None:
            self.write(code)
        self.tap(name)
        self.wait()

    def sees(self, words):
        """In the player's sentence."""
        expect(self.player.locator("#sentence")).to_contain_text(words)

    def to_the_end(self):
        self.page.wait_for_selector("iframe[data-ready]")
        self.player.locator("#last").press("Enter")

    def verdicts(self):
        return self.page.locator("#verdicts h2").all_inner_texts()

    def downloads(self, name):
        with self.page.expect_download() as download:
            self.tap(name)
        return download.value.suggested_filename, download.value.path().read_bytes()

    def opens(self, name, content):
        file = {"name": name, "mimeType": "text/plain", "buffer": content}
        self.page.set_input_files("#open-maze", file)

    def strokes(self, width, *points):
        """Through these points, in cells of a maze of this width."""
        box = self.page.locator("#paper canvas").bounding_box()
        size = (box["width"] - 8) / width
        for place, (x, y) in enumerate(points):
            self.page.mouse.move(box["x"] + 4 + x * size, box["y"] + 4 + y * size)
            if not place:
                self.page.mouse.down()
        self.page.mouse.up()

    def begins_maze(self, width, height, thin=False):
        self.page.fill("#width", str(width))
        self.page.fill("#height", str(height))
        self.page.set_checked("#thin", thin)
        self.tap("New maze")
