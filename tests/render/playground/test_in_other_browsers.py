"""The visit and the verdicts in Firefox and in WebKit, through WebDriver.

It needs MAZESCOPE_SLOW, and `geckodriver` or `WebKitWebDriver`. WebKit also needs `xvfb-run`.
"""

import os
import shutil
import socket
import subprocess
import time
from contextlib import contextmanager, suppress

import httpx
import pytest

from render.playground import document, wording
from render.playground.lesson import Lesson
from tests.render.playground import verdicts
from tests.render.playground.browsing import need_runtime

pytestmark = pytest.mark.skipif(not os.environ.get("MAZESCOPE_SLOW"), reason="needs MAZESCOPE_SLOW")
DRIVERS = {
    "geckodriver": ([], {"moz:firefoxOptions": {"args": ["-headless"]}}),
    "WebKitWebDriver": (["xvfb-run", "-a"], {}),
}
BFS = wording.starter()
PASTE = """((editor, code) => {
    editor.dispatchEvent(new KeyboardEvent("keydown", {key: "a", ctrlKey: true}));
    const clipboardData = {getData: () => code};
    editor.dispatchEvent(Object.assign(new Event("paste"), {clipboardData}));
})(...arguments)"""


def until(get):
    deadline = time.monotonic() + 120
    while not (found := get()):
        assert time.monotonic() < deadline
        time.sleep(0.2)
    return found


class Browser:
    def __init__(self, client, capabilities):
        self.client, self.session = client, "/session"
        self.session += "/" + self.post("", capabilities={"alwaysMatch": capabilities})["sessionId"]

    def post(self, path, **body):
        answer = self.client.post(self.session + path, json=body)
        assert answer.is_success, answer.text
        return answer.json()["value"]

    def evaluate(self, expression, *arguments):
        return self.post("/execute/sync", script=f"return {expression}", args=arguments)

    def find(self, selector):
        return until(lambda: self.evaluate("document.querySelector(arguments[0])", selector))

    def text(self, selector):
        return self.evaluate("arguments[0].textContent", self.find(selector))

    def click(self, selector):
        self.evaluate("arguments[0].click()", self.find(selector))

    def choose(self, selector, value):
        script = "Object.assign(arguments[0], {value: arguments[1]}).onchange()"
        self.evaluate(script, self.find(selector), value)

    def press(self, button, code=None):
        if code:
            self.evaluate(PASTE, self.find(".cm-content"), code)
        self.click(button)
        self.find("body[data-python=ready]")

    def check(self, solver):
        for field in ("function", "exercise"):
            value = getattr(solver, field)
            self.evaluate("arguments[0].value = arguments[1]", self.find(f"#{field}"), value)
        self.press("#check", solver.code)
        return self.evaluate("[...verdicts.querySelectorAll('h2')].map((h) => h.textContent)")

    def sentence(self):
        """That of the last step."""
        return until(self._sentence)

    def _sentence(self):
        try:
            with suppress(AssertionError):  # WebKit's driver loses the frame if the address changes
                self.post("/frame", id=self.find("iframe[data-ready]"))
                return self.evaluate("(last.click(), sentence.textContent)")
        finally:
            self.post("/frame", id=None)


@contextmanager
def driving(driver):
    if not shutil.which(driver):
        pytest.skip(f"needs {driver}")
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    before, capabilities = DRIVERS[driver]
    process = subprocess.Popen([*before, driver, f"--port={port}"], start_new_session=True)
    try:
        transport = httpx.HTTPTransport(retries=8)
        address = f"http://127.0.0.1:{port}"
        with httpx.Client(base_url=address, transport=transport, timeout=120) as client:
            yield (browser := Browser(client, capabilities))
            client.delete(browser.session)
    finally:
        os.killpg(process.pid, 15)
        process.wait()


@pytest.mark.parametrize("driver", DRIVERS)
def test_a_visit_from_a_file(driver, tmp_path):
    need_runtime()
    (file := tmp_path / "page.html").write_text(document.whole_file(Lesson()), encoding="utf-8")
    with driving(driver) as browser:
        browser.post("/url", url=f"{file.as_uri()}#maze=05x05-04")
        browser.find("body:is([data-python=ready], [data-python=failed])")
        assert browser.text("#state") == ""
        assert "took (4,4)" in browser.sentence()

        browser.click("#draw")
        browser.click("#new button")
        move = {"type": "pointerMove", "origin": browser.find("#paper canvas"), "x": 5, "y": 5}
        down, up = ({"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp"))
        stroke = [move, down, move | {"y": 60}, up]
        browser.post("/actions", actions=[{"type": "pointer", "id": "mouse", "actions": stroke}])
        browser.click("#drawn")
        assert "took (11,11)" in browser.sentence()

        browser.press(
            "#run", BFS.replace("    while", "    print('</script>', len(graph))\n    while")
        )
        printed, cells = browser.text("#printed").split()
        assert (printed, 135 < int(cells) < 144) == ("</script>", True)
        assert "took (11,11)" in (last := browser.sentence())
        browser.press("#check")
        assert browser.text("#verdicts h2") == "pass bfs"
        browser.press("#check", BFS.replace("pop(0)", "pop()"))
        assert browser.text("#verdicts h2") == "wrong bfs"

        browser.choose("#file", "laby_1_arrows.py")
        browser.press("#run")
        assert "| S   <" in browser.text("#printed")
        browser.press("#run", "def f(): return f()\nf()")
        assert "RecursionError" in browser.text("#error")
        browser.press("#run", "while True: pass")
        assert "it runs on and on" in browser.text("#error")
        browser.click("#run")
        browser.press("#stop")
        assert browser.text("#error") == "Stopped."

        browser.post("/refresh")
        assert browser.text(".cm-content") == "while True: pass"
        assert browser.sentence().split(";")[0] == last.split(";")[0]
        browser.evaluate("void (URL.createObjectURL = (blob) => (window.saved = blob, '#'))")
        browser.click("#download")
        assert browser.evaluate("window.saved.text()") == "while True: pass"

        assert verdicts.differences(browser.check) == {}
