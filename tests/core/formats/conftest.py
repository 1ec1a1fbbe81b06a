import shlex

import pytest


@pytest.fixture(autouse=True)
def posix_quotes(monkeypatch):
    """So that a question's choices read the same on Windows, where a comma is quoted."""
    monkeypatch.setattr("core.shell._quote_for_cmd", shlex.quote)
