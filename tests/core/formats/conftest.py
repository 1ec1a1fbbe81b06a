import re

import pytest

from core import shell


@pytest.fixture(autouse=True)
def bare_commas(monkeypatch):
    """So that a choice such as `--start 2,1` reads the same on Windows, where it is quoted."""
    quote = shell._quote_for_cmd
    monkeypatch.setattr(
        shell, "_quote_for_cmd", lambda word: word if re.fullmatch(r"[\w,]+", word) else quote(word)
    )
