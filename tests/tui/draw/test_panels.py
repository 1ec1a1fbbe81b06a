import re
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st
from rich.cells import cell_len

from core.model.named import NamedGraph
from core.scene.themes import THEMES
from core.search.strategies import KEYED
from tests.mazes import any_mazes, blocks
from tests.tui.driving import explorer_on
from tui.draw import bars
from tui.draw.layout import choose_layout
from tui.draw.panes import legend, panes
from tui.draw.sidebar import inspection, sidebar, verdict_rows
from tui.draw.styles import styles_for
from tui.draw.todo import TodoList
from tui.figures.camera import zooms
from tui.state.explorer import VIEWS, Mode
from tui.state.jobs import Jobs

STYLES = styles_for("dark")
RING = blocks("S..", ".#.", "..Z")


def text(lines):
    return ["".join(segment.text for segment in line).rstrip() for line in lines]


def todo(maze, strategy, step, size=(34, 8)):
    rows = text(TodoList(STYLES, explorer_on(maze, strategy).run, step).lines(size, playing=False))
    return [row for row in rows if row]


def test_a_stack_is_open_at_the_top_and_closed_below():
    assert todo(RING, "dfs", 2) == [
        "       ↑ top ↓  distance",
        " next │+(2,0) │ 2",
        " new  │+(1,0) │ 1",
        "      │ (0,0) │ 0",
        "      ╰───────╯",
    ]


def test_a_queue_is_open_at_both_ends():
    assert todo(RING, "bfs", 2) == [
        "       ↑ front  distance",
        " next │ (0,1) │ 1",
        " new  │+(2,0) │ 2",
        "       ↑ back",
    ]


def test_astar_shows_cost_plus_estimate():
    assert todo(RING, "astar", 2)[:3] == [
        "       ↑ least  cost + estimate",
        " next │+(0,2) │ 2 + 2 = 4",
        "      │ (1,0) │ 1 + 3 = 4",
    ]


@pytest.mark.parametrize("strategy", KEYED)
def test_a_long_list_still_shows_the_next_cell_the_new_ones_and_how_many_more(strategy):
    run = explorer_on("random-maze", strategy).run
    trace, name = run.trace, run.trace.graph.name
    for step in range(0, len(run.trace), 7):
        rows = text(TodoList(STYLES, run, step).lines((34, 9), playing=False))
        upcoming = name(trace.at(step + 1).current)
        assert any(re.search(rf"(next|▸)[ │+]*{re.escape(upcoming)}", row) for row in rows)
        shown = "\n".join(rows)
        items = trace.at(step).todo()
        assert all(f"+{name(item.state)}" in shown for item in items if item.new)
        more = sum(int(n) for n in re.findall(r"(?:… |\b(?=\d+ more))(\d+)", shown))
        assert len(set(re.findall(r"\(\d+,\d+\)", shown))) + more == len(items)


def facts(explorer):
    return {fact.name: fact.text for fact in inspection(explorer)[1]}


def test_the_inspector_gives_state_parent_cost_and_path():
    explorer = explorer_on(blocks("S5.", "##Z"))
    explorer.playback.seek(2)
    explorer.cursor = (2, 0)
    assert facts(explorer) == {
        "state": "in the todo list",
        "parent": "(1,0)",
        "cost": "6 from the start",
        "path": "(2,0) ← (1,0) ← (0,0)",
        "moves": "↓1 ←5",
    }
    explorer.cursor = (0, 1)
    assert facts(explorer) == {"state": "a wall"}


@pytest.mark.parametrize(
    ("maze", "strategy", "verdict"),
    [
        (RING, "bfs", "4 moves, 8 cells visited shortest"),
        (blocks("S.", "Z."), "dfs", "3 moves, 4 cells visited 2 moves longer than the shortest"),
        (blocks("S9Z", "..."), "bfs", "2 moves, cost 10, 4 cells visited 6 more than the cheapest"),
        (blocks("S#Z"), "bfs", "1 cell visited no path"),
        ("island", "wall-follower", "visited gave up"),
    ],
)
def test_the_verdict_appears_at_the_end(maze, strategy, verdict):
    explorer = explorer_on(maze, strategy)
    assert "result" not in "".join(text(sidebar(STYLES, explorer, (36, 19))))
    explorer.playback.seek(explorer.playback.end)
    shown = " ".join(text(sidebar(STYLES, explorer, (36, 19))))
    assert verdict in " ".join(shown.replace("│", " ").split())


def test_the_inspector_gives_the_estimate_of_a_strategy_that_has_one():
    for strategy, said in ("astar", "3 to go, 4 in all"), ("greedy", "3 to go"), ("bfs", None):
        explorer = explorer_on(RING, strategy)
        explorer.playback.seek(1)
        explorer.cursor = (1, 0)
        assert facts(explorer).get("estimate") == said


def test_a_verdict_drops_whole_clauses_where_it_has_no_room():
    run = explorer_on(blocks("S.", "Z."), "dfs").run
    run = replace(run, verdict=replace(run.verdict, note="it turns at (1,0)"))
    assert [text(verdict_rows(STYLES, run, (width, 2)))[1] for width in (60, 40, 22)] == [
        " 2 moves longer than the shortest: it turns at (1,0)",
        " 2 moves longer than the shortest",
        " 2 moves longer",
    ]


def test_the_footer_says_what_space_would_do():
    explorer = explorer_on(RING)
    assert "space pause" in text(bars.key_bar(STYLES, explorer, (80, 1)))[0]
    explorer.playback.toggle()
    assert "space play" in text(bars.key_bar(STYLES, explorer, (80, 1)))[0]


def test_the_legend_names_the_ends_and_the_inspected_path():
    explorer = explorer_on(RING)
    explorer.cursor = (1, 0)
    assert text(legend(STYLES, explorer, 38))[-2:] == ["━ cell's path", "S start Z goal"]


@pytest.mark.parametrize("mode", Mode)
@pytest.mark.parametrize("width", [40, 80, 120, 200])
def test_the_footer_fits_and_keeps_help_and_quit(mode, width):
    explorer = explorer_on(RING)
    explorer.mode = mode
    (footer,) = text(bars.key_bar(STYLES, explorer, (width, 1)))
    assert footer.endswith("? help  q quit")
    assert len(footer) <= width


@given(any_mazes(), st.randoms(use_true_random=True))
def test_every_panel_fills_its_size_exactly(maze, rng):
    def pick(options):
        return rng.choice(list(options))

    strategies = rng.choices(list(KEYED), k=rng.randint(1, 4))
    explorer = explorer_on(maze, *strategies, view=pick(VIEWS))
    styles = styles_for(pick(THEMES), pick([False, True]))
    size = width, height = pick(range(1, 130)), pick(range(1, 40))
    layout = choose_layout(explorer, size)
    explorer.resize(layout.maze_size)
    explorer.camera.zoom = pick([None, *zooms(maze, layout.maze_size)])
    explorer.playback.seek(pick(range(explorer.playback.end, -1, -1)))
    explorer.mode, explorer.cursor = pick(Mode), maze.cell(pick(range(len(maze.terrain))))
    column = (pick([36, 40, 70]), height)
    for lines, (columns, rows) in [
        (panes(styles, explorer, size, layout), size),
        (sidebar(styles, explorer, column), column),
        (bars.sentence_bar(styles, explorer, (width, 2)), (width, 2)),
        (bars.title_bar(styles, explorer, (width, 1), Jobs(None)), (width, 1)),
        (bars.seek_bar(styles, explorer, (width, 1)), (width, 1)),
    ]:
        assert [sum(cell_len(s.text) for s in line) for line in lines] == [columns] * rows


def test_names_too_long_for_the_list_leave_room_for_their_scores():
    long = "a town with a very long name indeed, as boards have"
    graph = NamedGraph({"S": {long: 140}, long: {}}, True, "S", (long,))
    assert todo(graph, "dijkstra", 1)[1] == " ▸│+a town with a very long …│ 140"
