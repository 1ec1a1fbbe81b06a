import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from core.text import decode, encode_like

ALPHABETS = ["#. ", "01", "█ ", "█·", "·#", "⬛⬜", "🟥🟩", "■□", "┌─│ ", "é.", "\x1b[0m█"]


@settings(derandomize=True, deadline=None)
@given(st.sampled_from(ALPHABETS).flatmap(lambda symbols: st.text(symbols + "\r\n")))
def test_a_maze_of_any_symbols_is_read_and_written_in_its_own_encoding(text):
    for encoding in ("utf-8", "utf-8-sig", "utf-16", "utf-32"):
        data = text.encode(encoding)
        assert decode(data) == text
        assert encode_like(data, text) == data


@pytest.mark.parametrize("text", ["Zoë", "·#·\n#··\n", "“très” – 3 €"])
def test_windows_1252_is_read_and_written(text):
    data = text.encode("cp1252")
    assert decode(data) == text
    assert encode_like(data, text + "€") == data + b"\x80"


def test_any_bytes_are_read_and_written_back():
    data = bytes(range(256))
    assert encode_like(data, decode(data)) == data


def test_a_script_that_speaks_of_an_encoding_is_read_in_its_own():
    text = 'open(name, encoding="cp1252")  # █'
    assert decode(text.encode()) == text
