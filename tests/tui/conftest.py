import asyncio

import pytest
from textual.css.parse import parse

from core import formats
from tests.mazes import blocks
from tests.tui.driving import explorer_on


@pytest.fixture
def anyio_backend():
    return "asyncio"


@pytest.fixture(autouse=True)
def empty_folder(tmp_path, tmp_path_factory, monkeypatch):
    """Files are named relative to it, so no screen shows a temporary path."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("MAZESCOPE_STATE_DIR", str(tmp_path_factory.mktemp("state")))
    monkeypatch.setenv("COLORTERM", "truecolor")
    # On Windows, Rich asks the console instead, and a test has none.
    monkeypatch.setattr("textual.constants.COLOR_SYSTEM", "truecolor")


@pytest.fixture(autouse=True)
def stylesheets_parsed_once(monkeypatch):
    """Each app would parse the same ones several times, which takes longer than most tests."""
    monkeypatch.setattr("textual.css.stylesheet.parse", _parse_once)


_parsed = {}


def _parse_once(*source, variable_tokens, **options):
    values = tuple(token.value for tokens in variable_tokens.values() for token in tokens)
    if (key := (source, values, *options.values())) not in _parsed:
        _parsed[key] = list(parse(*source, variable_tokens=variable_tokens, **options))
    return _parsed[key]


@pytest.fixture(autouse=True)
def timers_without_threads(monkeypatch):
    """On Windows they sleep on threads, and an app that waits for one would seem to be idle."""
    monkeypatch.setattr("textual.timer.sleep", asyncio.sleep)


@pytest.fixture(autouse=True)
def dialogs_painted_only_when_read(monkeypatch):
    """Dimming the screen behind a dialog is slow, and without a terminal nobody sees it."""
    monkeypatch.setattr("tui.dialogs.common.Dialog._compositor_refresh", lambda dialog: None)


@pytest.fixture
def field():
    """An explorer on field.txt."""
    formats.save(blocks("S....", ".....", "....Z"), "field.txt")
    return explorer_on("field.txt")
