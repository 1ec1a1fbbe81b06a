"""The playground in Chromium: its size, its start against Pyodide's, and its work against ours."""

import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any

from benchmarks.harness import figure, race, slower
from render.playground import document, runtime, wording
from render.playground.lesson import Lesson
from tests.render.page.pages import chromium
from tests.render.playground.browsing import Student, expect, need_runtime

BARE = "import('./pyodide.mjs').then((each) => each.loadPyodide()).then(() => true)"


class Quiet(SimpleHTTPRequestHandler):
    def log_message(self, *_: Any) -> None:
        pass


@contextmanager
def bare_pyodide() -> Iterator[str]:
    """The address of Pyodide as npm has it. A module cannot be imported from a file."""
    files = partial(Quiet, directory=str(runtime.folder() / "node_modules" / "pyodide"))
    with ThreadingHTTPServer(("127.0.0.1", 0), files) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/"
        server.shutdown()


def start_bare(browser: Any, address: str) -> None:
    (page := browser.new_page()).goto(address)
    page.evaluate(BARE)
    page.close()


def start_ours(browser: Any, file: Path) -> Student:
    (student := Student(browser, file.as_uri())).wait()
    return student


def first_step(student: Student) -> None:
    student.press("Run")
    student.page.wait_for_selector("iframe[data-ready]")


def main() -> None:
    need_runtime()
    with tempfile.TemporaryDirectory() as folder, chromium() as browser, bare_pyodide() as address:

        def command(words: str) -> None:
            everything = [sys.executable, "-m", "mazescope", *words.format(folder).split()]
            subprocess.run(everything, check=True, capture_output=True)

        Path(folder, "solver.py").write_text(wording.starter(), encoding="utf-8")
        size = (file := Path(folder, "p.html")).write_bytes(document.whole_file(Lesson()).encode())
        figure("the file", size / 1e6, "MB", at_most=15)
        ours, bare = race(
            lambda: start_ours(browser, file).page.close(),
            lambda: start_bare(browser, address),
            rounds=3,
        )
        slower("ready to run, against Pyodide's bare start", ours, bare, at_most=2)

        student = start_ours(browser, file)
        html = "html random-maze {0}/x.html --solver {0}/solver.py"
        for name, rounds in (("the first Run", 1), ("a later Run", 5)):
            times = race(lambda: first_step(student), lambda: command(html), rounds=rounds)
            slower(
                f"{name} on 30x30, to its first step, against `html --solver`", *times, at_most=3
            )
        times = race(
            lambda: student.press("Check"), lambda: command("check {0}/solver.py"), rounds=3
        )
        slower("Check of a right bfs, against `check`", *times, at_most=4)

        student.write("import itertools\nsum(itertools.count())")
        student.tap("Run")
        student.page.wait_for_timeout(1000)
        began = time.perf_counter()
        student.tap("Stop")
        expect(student.page.locator("#error")).to_have_text("Stopped.")
        figure("Stop, in a loop that counts no lines", time.perf_counter() - began, "s", at_most=1)
        student.wait()
        figure("from Stop until Python is ready again", time.perf_counter() - began, "s")


if __name__ == "__main__":
    main()
