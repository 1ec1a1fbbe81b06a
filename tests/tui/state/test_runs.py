from core.scene.scene import View
from tests.tui.driving import explorer_on, search_now
from tui.state import controls


def test_adding_a_strategy_keeps_the_runs_that_there_are():
    explorer = explorer_on("random-maze", "bfs", "dfs")
    before = [run.trace for run in explorer.runs]
    explorer.selection.choose("astar")
    search_now(explorer)
    assert all(run.trace is trace for run, trace in zip(explorer.runs, before, strict=False))
    assert explorer.run.trace.label == "astar"


def test_another_option_searches_again():
    explorer = explorer_on("random-maze", "astar")
    steps = len(explorer.run.trace)
    controls.toggle_explore(explorer)
    search_now(explorer)
    assert len(explorer.run.trace) > steps


def test_compared_distance_maps_share_one_scale():
    explorer = explorer_on("random-maze", "bfs", "dfs")
    bfs, dfs = (run.scenes[View.DISTANCE].farthest for run in explorer.runs)
    controls.toggle_comparison(explorer)
    explorer.selection.choose("bfs")
    search_now(explorer)
    assert explorer.run.scenes[View.DISTANCE].farthest < bfs == dfs


def test_a_tree_keeps_its_drawing_when_its_run_is_prepared_anew(monkeypatch):
    explorer = explorer_on("romania", "bfs", "dfs", view="tree")
    drawn = explorer.figure_of(explorer.runs[0]).tree
    monkeypatch.setattr("tui.figures.tree._QUICK_NODES", 0)
    explorer.selection.choose("astar")
    search_now(explorer)
    assert explorer.figure_of(explorer.runs[0]).tree is drawn
