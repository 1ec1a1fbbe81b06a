import pytest

from core.search.strategies import KEYED
from tests.tui.driving import explorer_on
from tui.draw.code import _values, code_height, code_pane
from tui.draw.styles import styles_for

WIDTH = 56
"""Of the pane in a terminal of 120x40."""


def rows_of(explorer, height):
    _, *rows, _ = code_pane(styles_for("dark"), explorer, (WIDTH, height))
    return ["".join(segment.text for segment in row).strip("│") for row in rows]


@pytest.mark.parametrize("strategy", KEYED)
def test_long_lines_are_wrapped_so_that_no_word_is_lost(strategy):
    explorer = explorer_on("05x05-04", strategy)
    shown = " ".join(row[1:] for row in rows_of(explorer, code_height(explorer, WIDTH)))
    assert shown.split() == " ".join(explorer.run.trace.code.text).split()


def test_a_low_pane_scrolls_to_the_line_at_work():
    explorer = explorer_on("05x05-04", "bidirectional")
    code = explorer.run.trace.code
    explorer.playback.seek(3)
    for explorer.playback.line, line in enumerate(code.lines_run(3)):
        pointed = [row[1:].strip() for row in rows_of(explorer, 7) if row.startswith("▶")]
        assert " ".join(pointed) == code.text[line.number].strip()


def test_the_line_at_work_shows_its_variables():
    explorer = explorer_on("romania", "astar")
    explorer.playback.seek(2)
    explorer.playback.line = 6
    values = " ".join(rows_of(explorer, code_height(explorer, WIDTH))[-2:]).split()
    assert " ".join(values) == "child = Node(Fagaras, cost=239) best = {Fagaras: inf, …}"


def test_long_values_are_cut_so_that_every_variable_shows():
    values = [("nr", "7"), ("maze", "[0]" * 20), ("nc", "0"), ("came_from", "{0}" * 20)]
    shown = "".join(part.text for row in _values(styles_for("dark"), values, 54) for part in row)
    assert all(f" {name} = {text[0]}" in shown for name, text in values)
