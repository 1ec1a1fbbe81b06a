"""Where compared panes go, and what they keep."""

import re

import pytest

from tests.tui.driving import explorer_on
from tui.draw.layout import choose_layout
from tui.draw.panes import panes
from tui.draw.styles import styles_for

SMALL, MEDIUM = (80, 19), (120, 35)
"""What 80x24 and 120x40 leave for the panes."""
FOUR = ("dfs", "bfs", "dijkstra", "astar")


def compared(maze, count, size):
    explorer = explorer_on(maze, *FOUR[:count])
    layout = choose_layout(explorer, size)
    explorer.resize(layout.maze_size)
    explorer.playback.seek(5)
    lines = panes(styles_for("dark"), explorer, size, layout)
    return explorer, layout, ["".join(word.text for word in line) for line in lines]


@pytest.mark.parametrize(
    ("maze", "count", "size", "zoom", "lists"),
    [
        ("random-maze", 2, MEDIUM, "2×", False),
        ("random-maze", 4, MEDIUM, "1×", True),
        ("random-maze", 2, SMALL, "1×", False),
        ("random-maze", 3, SMALL, "1×", False),
        ("swamp", 4, MEDIUM, "2×", False),
        ("05x05-04", 2, SMALL, "4×", True),
    ],
)
def test_the_maze_gets_the_best_zoom_and_the_lists_what_is_left(maze, count, size, zoom, lists):
    explorer, _, lines = compared(maze, count, size)
    shown = "\n".join(lines[1:])
    assert str(explorer.maze_figure.viewport.zoom) == zoom
    assert ("stack" in shown, "queue" in shown) == (lists, lists)
    assert shown.count("visited 5") == count
    assert not re.search(r"\w…", shown)


@pytest.mark.parametrize(("count", "size"), [(2, MEDIUM), (3, SMALL), (4, MEDIUM)])
def test_the_mouse_finds_the_cell_under_it_in_every_pane(count, size):
    explorer, layout, lines = compared("random-maze", count, size)
    found = []
    for row, line in enumerate(lines):
        for start in re.finditer("S(?! start|pread)", line):
            column = start.start() + (layout.beside > 0)  # with room, the letter stands outside
            pane = layout.pane_at(column, row)
            found.append(
                (pane, explorer.maze_figure.viewport.cell_at(*layout.within(pane, column, row)))
            )
    assert found == [(pane, (0, 0)) for pane in range(count)]
