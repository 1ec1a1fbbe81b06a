from core.model.grid import LEFT
from tests.tui.driving import explorer_on, search_now
from tui.state import controls


def test_a_look_at_a_shorter_search_does_not_lose_the_step():
    explorer = explorer_on()
    explorer.playback.seek(400)
    explorer.selection.choose("greedy")
    search_now(explorer)
    assert explorer.playback.step == len(explorer.run.trace) < 400
    explorer.selection.choose("bfs")
    search_now(explorer)
    assert explorer.playback.step == 400


def test_the_view_follows_the_search_until_it_is_panned():
    explorer = explorer_on("random-maze", "greedy", view="arrows")
    explorer.resize((20, 10))
    explorer.advance(3600)
    assert explorer.maze_figure.viewport.shows(explorer.maze.goals[0])
    controls.pan(explorer, LEFT)
    explorer.playback.seek(0)
    explorer.follow()
    assert not explorer.maze_figure.viewport.shows(explorer.maze.start)


def test_a_puzzle_opens_slowly_enough_to_be_read_and_without_a_notice():
    explorer = explorer_on("8-puzzle", "astar")
    assert (explorer.playback.speed, explorer.notices) == (2, [])
    assert explorer.playback.end > 1000
