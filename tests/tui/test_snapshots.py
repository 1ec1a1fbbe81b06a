"""Whole screens, against pictures that someone has looked at. `make snapshots` renews them."""

import asyncio
from dataclasses import replace

import pytest

from core.generate import generate
from core.model.grid import LEFT, UP
from tests.tui.driving import User, explorer_on, still_app

SMALL, MEDIUM, LARGE = (80, 24), (120, 40), (200, 50)
HALFWAY = ["pagedown"] * 5


@pytest.fixture
def shows(snap_compare, monkeypatch):
    # The app has settled by then, and Pilot would sleep three times to be sure.
    monkeypatch.setattr("textual.pilot.wait_for_idle", lambda *_: asyncio.sleep(0))

    def compare(explorer, *keys, size=SMALL):
        async def press(pilot):
            await User(pilot).settle()
            await User(pilot).press(*keys)

        return snap_compare(still_app(explorer), terminal_size=size, run_before=press)

    return compare


def test_the_default_maze_halfway(shows):
    assert shows(explorer_on(), *HALFWAY)


def test_astar_inspected_in_a_medium_terminal(shows):
    assert shows(explorer_on("greedy-trap", "astar"), *HALFWAY, "i", size=MEDIUM)


def test_the_result_in_a_large_terminal(shows):
    assert shows(explorer_on("greedy-trap", "greedy"), "end", size=LARGE)


def test_arrows_and_the_stack_in_a_lab(shows):
    assert shows(explorer_on("05x05-04", "dfs", view="arrows"), *HALFWAY)


def test_marks_and_two_queues_among_hairline_walls(shows):
    assert shows(explorer_on("10x10-02", "bidirectional", view="marks"), *HALFWAY)


def test_reachable_cells_in_the_light_theme(shows):
    assert shows(explorer_on(view="reachable", theme="light"), "end")


def test_jumps_on_the_distance_map_and_the_bag(shows):
    maze = generate("scatter", 14, 12, seed=5)
    assert shows(explorer_on(maze, "any", view="jumps"), *HALFWAY, "pagedown", "pagedown")


def test_two_strategies_with_their_todo_lists(shows):
    assert shows(explorer_on("10x10-02", "bfs", "dfs"), *HALFWAY, size=(120, 32))


def test_four_verdicts_side_by_side(shows):
    assert shows(explorer_on("swamp", "bfs", "dijkstra", "astar", "dfs"), "end")


def test_the_overview_of_a_large_maze(shows):
    assert shows(explorer_on(generate("scatter", 400, 300, seed=1), "astar"), "end")


def test_dotted_walls_where_lines_would_not_fit(shows):
    assert shows(explorer_on("dense-maze"), "end")


def test_editing_terrain_among_one_way_passages(shows):
    maze = generate("prim", 6, 4, seed=2, loops=0.4)
    exits = bytes(
        directions & ~(1 << LEFT | 1 << UP) if at % 3 == 0 else directions
        for at, directions in enumerate(maze.exits)
    )
    assert shows(explorer_on(replace(maze, exits=exits)), "e", "down", "9", "right", "4", "down")


def test_astar_on_romania(shows):
    assert shows(explorer_on("romania", "astar"), "home", *"...", size=MEDIUM)


def test_the_scores_of_romania_in_a_small_terminal(shows):
    assert shows(explorer_on("romania", "astar", view="scores"), "home", *"...")


def test_a_directed_graph_with_a_neighbour_at_work(shows):
    line = ["right_square_bracket"] * 4
    assert shows(explorer_on("letters", "astar", view="scores"), "home", *"..", *line, size=MEDIUM)


def test_the_folded_tree_of_a_maze(shows):
    assert shows(explorer_on("swamp", "astar", view="tree"), *HALFWAY)


def test_without_colour(shows, monkeypatch):
    monkeypatch.setenv("NO_COLOR", "1")
    assert shows(explorer_on(), *HALFWAY)


@pytest.mark.parametrize(
    "keys",
    [["?"], ["s"], ["t"], ["o", *"05x"], ["g"], ["x"], ["e", "shift+right", "q"]],
    ids=["help", "strategies", "table", "open", "generate", "export", "unsaved"],
)
def test_dialog(shows, keys):
    assert shows(explorer_on("05x05-04"), *keys)
