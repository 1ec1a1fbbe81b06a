"""Pages for tests, and the browser that opens them."""

import base64
import io
import json
import os
import re
import shutil
import zlib
from contextlib import contextmanager

import pytest

from core.request import Reading, Request
from core.search.options import SearchOptions
from render.export import write
from render.options import PictureOptions

_BROWSERS = ("chromium", "chromium-browser", "google-chrome")
CHROMIUM = os.environ.get("MAZESCOPE_CHROMIUM") or next(
    filter(None, map(shutil.which, _BROWSERS)), None
)
# Without these, Chromium spends half its time on an address bar and on starting processes.
_UNUSED = [
    *("WebUIOmniboxPopup", "WebUIOmniboxAimPopup", "SpareRendererForSitePerProcess"),
    *("RenderDocument", "BackForwardCache", "PaintHolding", "IsolateSandboxedIframes"),
]


@contextmanager
def chromium():
    if not CHROMIUM:
        pytest.skip("needs Chromium")
    with pytest.importorskip("playwright.sync_api").sync_playwright() as driver:
        flags = ["--disable-gpu", "--disable-site-isolation-trials"]
        flags.append(f"--disable-features={','.join(_UNUSED)}")
        yield driver.chromium.launch(executable_path=CHROMIUM, args=flags)


def traces_of(maze, *strategies, **rules):
    problem = Reading().load(maze) if isinstance(maze, str) else maze
    return Request(options=SearchOptions(**rules), strategies=strategies).traces(problem)


def page_of(traces, **options):
    write("html", traces, file := io.BytesIO(), PictureOptions(**options))
    return file.getvalue().decode()


def runs_in(page):
    packed = re.search(r'<script id="data"[^>]*>([^<]*)', page)[1]
    return json.loads(zlib.decompress(base64.b64decode(packed)))
