"""A sheet can be solved from the sheet alone."""

from dataclasses import replace

import pytest

from core import formats
from core.errors import MazescopeError
from core.model.named import NamedGraph
from core.search.options import SearchOptions
from render.worksheet import document
from render.worksheet.options import WorksheetOptions
from render.worksheet.variants import choose
from tests.mazes import blocks
from tests.render.pictures import pages
from tests.render.worksheet.student import solve


def sheets(run, **asked):
    asked |= {} if "maze" in asked else {"seed": 1}
    options = WorksheetOptions(SearchOptions().for_run(run), **asked)
    return document._sheets(choose(options), options)


def graph(*edges):
    moves = {name: {} for edge in edges for name in edge[:2]}
    for tail, head, cost in edges:
        moves[tail][head] = moves[head][tail] = cost
    return NamedGraph(moves, False, "S", ("G",))


CLOSE = graph(("S", "A", 1.414), ("S", "B", 1.409), ("A", "G", 1), ("B", "G", 1))
ACCENTS = graph(("S", "Évian", 1), ("S", "Paris", 1), ("Évian", "G", 1), ("Paris", "G", 1))
COSTLY_GOAL = replace(blocks("S..", ".#.", "..Z"), terrain=bytes([1, 2, 1, 1, 0, 3, 1, 1, 7]))
IMPROVED = graph(("S", "A", 1), ("S", "B", 5), ("A", "B", 2), ("B", "G", 10), ("G", "X", 1))


@pytest.mark.parametrize(
    ("run", "asked"),
    [
        ("bfs", {}),
        ("dfs:order=ULDR", {}),
        ("dijkstra:ties=name", {}),
        ("astar:diagonal", {}),
        ("astar:weight=2", {}),
        ("bfs:order=listed:goal-test=add", {"graph": True}),
        ("dfs-stack:order=reversed", {"graph": True}),
        ("greedy:repeats=path", {"graph": True}),
        ("astar:repeats=closed:ties=oldest", {"graph": True}),
        ("dijkstra", {"table": "nodes"}),
        ("dijkstra:ties=newest", {"table": "steps"}),
        ("astar:order=listed", {"maze": formats.load("romania")}),
        ("dfs:order=listed", {"maze": formats.load("letters")}),
        ("dijkstra", {"maze": CLOSE}),
        ("bfs", {"maze": ACCENTS}),
        ("astar", {"maze": COSTLY_GOAL}),
    ],
)
def test_a_student_who_sees_only_the_sheet_comes_to_the_key_s_answer(run, asked):
    for sheet in sheets(run, students=1 if "maze" in asked else 2, **asked):
        takes, path, cost = solve(sheet["task"], sheet["rules"], sheet["figure"])
        assert (takes, path) == (sheet["takes"], sheet["path"])
        assert float(cost) == pytest.approx(float(sheet["cost"]), abs=0.005)


def test_a_search_that_hangs_on_digits_that_are_not_printed_is_refused():
    close = graph(("S", "A", 2**0.5), ("S", "B", 1.999**0.5), ("A", "G", 1), ("B", "G", 1))
    with pytest.raises(MazescopeError, match="more digits than a sheet prints"):
        sheets("dijkstra", maze=close)


def test_a_maze_whose_cells_would_be_specks_is_refused():
    with pytest.raises(MazescopeError, match="too large to be read"):
        sheets("bfs", maze=blocks("SZ" + "." * 200))


def written(rows):
    def item(text, note, crossed_out):
        return "~" * crossed_out + text + (note and f"_{note}")

    return [" | ".join(" ".join(item(*each) for each in cell) for cell in row) for row in rows]


def test_the_table_of_nodes_crosses_out_what_was_improved():
    (sheet,) = sheets("dijkstra", maze=IMPROVED, table="nodes")
    assert written(sheet["filled"]) == [
        "S | 0 | – | 1",
        "A | 1 | S | 2",
        "B | ~5 3 | ~S A | 3",
        "G | 13 | B | 4",
        "X | ∞ | – | –",
    ]
    assert written(sheet["blank"])[1:] == [f"{name} |  |  | " for name in "ABGX"]


def test_the_table_of_steps_has_the_previous_node_as_a_subscript():
    (sheet,) = sheets("dijkstra", maze=IMPROVED, table="steps")
    assert sheet["columns"] == ["Step", *"SABGX", "Take"]
    assert written(sheet["filled"]) == [
        "1 | 0 | ∞ | ∞ | ∞ | ∞ | S",
        "2 |  | 1_S | 5_S | ∞ | ∞ | A",
        "3 |  |  | 3_A | ∞ | ∞ | B",
        "4 |  |  |  | 13_B | ∞ | G",
    ]


@pytest.mark.parametrize("table", ["nodes", "steps"])
def test_every_rule_is_printed_on_the_one_page(table, tmp_path):
    options = WorksheetOptions(SearchOptions("dijkstra"), maze=ACCENTS, table=table)
    document.save(tmp_path / "a.pdf", options)
    (page,) = pages(tmp_path / "a.pdf")
    for rule in sheets("dijkstra", maze=ACCENTS, table=table)[0]["rules"]:
        assert "".join(rule.split()) in "".join(page.split())


@pytest.mark.parametrize(
    ("run", "asked", "cause"),
    [
        ("astar", {}, "is for dijkstra"),
        ("dijkstra:repeats=path", {}, "takes each node once"),
        ("dijkstra", {"maze": formats.load("romania")}, "room for 15 nodes, not 20"),
    ],
)
def test_a_table_that_cannot_show_the_search_is_refused(run, asked, cause):
    with pytest.raises(MazescopeError, match=cause):
        sheets(run, table="steps", **asked)
