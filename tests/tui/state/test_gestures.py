from core.model.grid import RIGHT
from tests.mazes import blocks
from tests.tui.driving import explorer_on, search_now
from tui.state import brush, controls, gestures
from tui.state.brush import WALLS
from tui.state.editing import has_wall
from tui.state.explorer import Mode


def test_w_and_an_arrow_toggle_a_thin_wall():
    explorer = explorer_on("05x05-04")
    controls.toggle_mode(explorer, Mode.EDIT)
    before = has_wall(explorer.maze, (0, 0), RIGHT)
    gestures.apply_brush(explorer, WALLS)
    gestures.move_cursor(explorer, RIGHT)
    assert (has_wall(explorer.maze, (0, 0), RIGHT), explorer.cursor) == (not before, (0, 0))
    gestures.move_cursor(explorer, RIGHT)
    assert explorer.cursor == (1, 0)


def editing_at(maze, cell):
    explorer = explorer_on(maze)
    controls.toggle_mode(explorer, Mode.EDIT)
    gestures.point_at(explorer, cell)
    return explorer


def test_a_stroke_skips_the_ends_and_is_one_undo():
    explorer = editing_at(blocks("..S..", "....Z"), (0, 0))
    gestures.apply_brush(explorer, brush.WALLS)
    gestures.drag_to(explorer, (3, 0))
    gestures.drag_to(explorer, (4, 0))
    assert explorer.maze == blocks("##S##", "....Z")
    explorer.document.undo()
    assert explorer.maze == blocks("..S..", "....Z")
    assert not explorer.document.edited
    explorer.document.redo()
    assert explorer.maze == blocks("##S##", "....Z")


def test_a_stroke_that_begins_on_a_wall_clears_walls_and_keeps_terrain():
    explorer = editing_at(blocks("#5#S", "...Z"), (0, 0))
    gestures.apply_brush(explorer, brush.WALLS)
    gestures.drag_to(explorer, (2, 0))
    assert explorer.maze == blocks(".5.S", "...Z")


def test_a_new_edit_forgets_what_was_undone():
    explorer = editing_at(blocks("S.Z"), (1, 0))
    gestures.apply_brush(explorer, brush.COSTS[3])
    explorer.document.undo()
    gestures.apply_brush(explorer, brush.COSTS[5])
    explorer.document.redo()
    assert explorer.maze == blocks("S5Z")


def test_the_result_stays_on_show_when_an_edit_lengthens_the_search():
    explorer = editing_at(blocks("S.Z", "...", "..."), (1, 0))
    before = explorer.playback.step
    gestures.apply_brush(explorer, brush.WALLS)
    search_now(explorer)
    assert before < explorer.playback.step == explorer.playback.end


def test_an_edit_that_changes_nothing_is_nothing_to_undo():
    explorer = editing_at(blocks("S.Z"), (1, 0))
    for _ in range(2):
        gestures.apply_brush(explorer, brush.COSTS[3])
    explorer.document.undo()
    assert explorer.maze == blocks("S.Z")


def test_pointing_keeps_the_line_at_work_until_it_is_in_another_pane():
    explorer = explorer_on("05x05-04", "bfs", "dfs")
    explorer.playback.line = 1
    gestures.hover(explorer, 0, (1, 1))
    assert explorer.playback.line == 1
    gestures.hover(explorer, 1, (1, 1))
    assert (explorer.focus, explorer.playback.line) == (1, None)
