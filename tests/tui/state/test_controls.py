from core.scene.scene import View
from tests.tui.driving import explorer_on
from tui.figures.camera import HALF_BLOCKS, LETTERS
from tui.state import controls


def test_marks_get_a_zoom_that_shows_them_until_the_user_picks_one():
    explorer = explorer_on()
    explorer.resize((42, 17))
    assert explorer.maze_figure.viewport.zoom == HALF_BLOCKS
    controls.set_view(explorer, View.MARKS)
    assert explorer.maze_figure.viewport.zoom == LETTERS
    controls.zoom(explorer, closer=False)
    assert explorer.maze_figure.viewport.zoom == HALF_BLOCKS
