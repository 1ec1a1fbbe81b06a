from core.model.grid import RIGHT
from tests.mazes import blocks
from tests.tui.driving import explorer_on, search_now
from tui.state import controls
from tui.state.editing import BRUSHES, WALLS, has_wall
from tui.state.explorer import Mode


def test_w_and_an_arrow_toggle_a_thin_wall():
    explorer = explorer_on("05x05-04")
    controls.toggle_mode(explorer, Mode.EDIT)
    before = has_wall(explorer.maze, (0, 0), RIGHT)
    controls.apply_brush(explorer, WALLS)
    controls.move_cursor(explorer, RIGHT)
    assert (has_wall(explorer.maze, (0, 0), RIGHT), explorer.cursor) == (not before, (0, 0))
    controls.move_cursor(explorer, RIGHT)
    assert explorer.cursor == (1, 0)


def editing_at(maze, cell):
    explorer = explorer_on(maze)
    controls.toggle_mode(explorer, Mode.EDIT)
    explorer.cursor = cell
    return explorer


def drag_to(explorer, cell):
    x, y = explorer.maze_figure.viewport.corner(cell)
    controls.drag_to(explorer, (x, y // 2))


def test_a_stroke_skips_the_ends_and_is_one_undo():
    explorer = editing_at(blocks("..S..", "....Z"), (0, 0))
    controls.apply_brush(explorer, WALLS)
    drag_to(explorer, (3, 0))
    drag_to(explorer, (4, 0))
    assert explorer.maze == blocks("##S##", "....Z")
    explorer.document.undo()
    assert explorer.maze == blocks("..S..", "....Z")
    assert not explorer.document.edited
    explorer.document.redo()
    assert explorer.maze == blocks("##S##", "....Z")


def test_a_stroke_that_begins_on_a_wall_clears_walls_and_keeps_terrain():
    explorer = editing_at(blocks("#5#S", "...Z"), (0, 0))
    controls.apply_brush(explorer, WALLS)
    drag_to(explorer, (2, 0))
    assert explorer.maze == blocks(".5.S", "...Z")


def test_a_new_edit_forgets_what_was_undone():
    explorer = editing_at(blocks("S.Z"), (1, 0))
    controls.apply_brush(explorer, BRUSHES["3"])
    explorer.document.undo()
    controls.apply_brush(explorer, BRUSHES["5"])
    explorer.document.redo()
    assert explorer.maze == blocks("S5Z")


def test_the_result_stays_on_show_when_an_edit_lengthens_the_search():
    explorer = editing_at(blocks("S.Z", "...", "..."), (1, 0))
    before = explorer.playback.step
    controls.apply_brush(explorer, WALLS)
    search_now(explorer)
    assert before < explorer.playback.step == explorer.playback.end


def test_an_edit_that_changes_nothing_is_nothing_to_undo():
    explorer = editing_at(blocks("S.Z"), (1, 0))
    for _ in range(2):
        controls.apply_brush(explorer, BRUSHES["3"])
    explorer.document.undo()
    assert explorer.maze == blocks("S.Z")


def test_pointing_keeps_the_line_at_work_until_it_is_in_another_pane():
    explorer = explorer_on("05x05-04", "bfs", "dfs")
    explorer.playback.line = 1
    controls.hover(explorer, 0, (1, 1))
    assert explorer.playback.line == 1
    controls.hover(explorer, 1, (1, 1))
    assert (explorer.focus, explorer.playback.line) == (1, None)
