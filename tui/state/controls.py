"""What keys and the mouse do to the explorer's state. Each may return a message."""

from collections.abc import Iterable
from typing import TypeVar

from core.errors import MazescopeError
from core.language import _
from core.model.grid import OFFSETS, RIGHT
from core.model.maze import Maze
from core.model.problem import DrawnAs
from core.scene.scene import View
from core.scene.themes import THEMES
from core.search.options import SearchOptions
from core.search.run import search
from tui.figures.canvas import Place
from tui.state.editing import WALLS, Brush
from tui.state.explorer import VIEWS, Explorer, Mode
from tui.state.playback import AfterSearch

T = TypeVar("T")
_FIRST_FOR_GRAPHS = [View.SEARCH, View.ORDER, View.SCORES, View.TREE]

# Time


def step_line(explorer: Explorer, by: int) -> None:
    """Go to the next line or the one before, into another step if need be.

    A whole step counts as its last line.
    """
    trace, playback = explorer.run.trace, explorer.playback
    if trace.code is None:
        raise MazescopeError(_("{name} has no code to go through").format(name=explorer.run.name))
    step, lines_run = explorer.playback_step_of(explorer.run), trace.code.lines_run
    last = len(lines_run(step)) - 1
    line = last + (by > 0) if playback.line is None else playback.line + by
    if line > last and step < len(trace):
        step, line = step + 1, 0
    elif line < 0 and step > 0:
        step, line = step - 1, len(lines_run(step - 1)) - 1
    playback.seek(step)
    explorer.wants_code = True
    if lines := lines_run(step):
        playback.line = max(0, min(line, len(lines) - 1))


def run_to_cursor(explorer: Explorer) -> str:
    """Go to the next step that takes the state under the cursor, or else to the first."""
    trace = explorer.run.trace
    if explorer.cursor is None:
        return _("Point at the figure first, or press i for a cursor.")
    state = trace.graph.state(explorer.cursor)
    if not (steps := trace.at(len(trace)).takes_of(state, all_rounds=True)):
        said = _("{search} never takes {name}.")
        return said.format(search=explorer.run.name, name=trace.graph.name(state))
    explorer.playback.seek(next((s for s in steps if s > explorer.playback.step), steps[0]))
    return ""


def go_to_departure(explorer: Explorer) -> str:
    """Go to where a solver goes wrong, or leaves the strategy beside it.

    With none beside it, that is the strategy after which its function is named.
    """
    from core.judge import one_run  # it would delay the first paint

    runs = sorted(explorer.runs, key=lambda run: run is not explorer.run)  # the focused one first
    own = next((run for run in runs if run.solver and not run.error), None)
    beside = next((run for run in runs if not run.solver), None)
    if not own:
        return _("This needs your own --solver, and a strategy beside it.")
    if not explorer.searched or (beside and beside.under_way):
        return _("The search is still under way.")
    if beside:
        model = beside.search
    elif strategy := one_run.strategy_named_by(own.search):
        model = search(own.trace.graph.problem, SearchOptions(strategy, explore=True))
    else:
        return _("Which strategy should it follow? Add that with s, then press w again.")
    if not (objection := one_run.first_objection(own.search, model)):
        said = _("{strategy} could have taken every step of {solver}.")
        return said.format(strategy=model.label, solver=own.name)
    explorer.focus_on(explorer.runs.index(own))
    explorer.playback.seek(objection.step)
    return objection.words


# Searches


def choose_strategy(explorer: Explorer, name: str) -> str:
    explorer.go_on_to_search()
    said = explorer.selection.choose(name)
    waiting = explorer.selection.set_aside(explorer.problem).values()
    waits = [_("{cause}; the rule waits.").format(cause=cause) for cause in waiting]
    return " ".join([said, *waits]).strip()


def toggle_comparison(explorer: Explorer) -> str:
    explorer.go_on_to_search()
    has_estimates = explorer.selection.can_search(explorer.problem, "astar")
    return explorer.selection.toggle_comparison(explorer.focus, has_estimates)


def toggle_explore(explorer: Explorer) -> None:
    explorer.go_on_to_search()
    explorer.selection.set_options(explore=not explorer.effective_request.options.explore)


def toggle_diagonal(explorer: Explorer) -> None:
    if not isinstance(explorer.problem, Maze):
        cause = _("diagonal moves need a block maze, and this is {kind}")
        raise MazescopeError(cause.format(kind=_(explorer.problem.kind)))
    if explorer.maze.thin:
        raise MazescopeError(_("diagonal moves need a block maze, and this one has thin walls"))
    explorer.go_on_to_search()
    explorer.selection.set_options(diagonal=not explorer.effective_request.options.diagonal)


# The look


def set_view(explorer: Explorer, view: View) -> None:
    if view is not View.TREE and (cause := explorer.document.why_only_tree):
        raise MazescopeError(cause)
    if View.TREE in (explorer.view, view):
        explorer.camera.level = None  # a graph's levels are not the tree's
    explorer.go_on_to_search()
    explorer.view = view
    explorer.follow()


def next_view(explorer: Explorer, by: int = 1) -> None:
    first = _FIRST_FOR_GRAPHS if explorer.problem.drawn_as is DrawnAs.NODES else []
    set_view(explorer, _cycle(dict.fromkeys([*first, *VIEWS]), explorer.view, by))


def set_theme(explorer: Explorer, name: str | None = None) -> None:
    """Without a name, the next."""
    explorer.theme = name or _cycle(THEMES, explorer.theme, 1)


def _cycle(choices: Iterable[T], current: T, by: int) -> T:
    ordered = list(choices)
    return ordered[(ordered.index(current) + by) % len(ordered)]


def toggle_code(explorer: Explorer) -> None:
    explorer.wants_code = not explorer.shows_code


def zoom(explorer: Explorer, closer: bool) -> None:
    """Go to the next zoom level. Zooming in centres on the cursor."""
    explorer.figure.zoom(closer)
    if closer and explorer.cursor is not None:
        explorer.figure.follow([explorer.cursor], centre=True)
    else:
        explorer.follow()


def pan(explorer: Explorer, direction: int) -> None:
    """Move by a quarter of the pane."""
    (columns, rows), (dx, dy) = explorer.camera.size, OFFSETS[direction]
    explorer.figure.pan(dx * max(1, columns // 4), dy * max(1, rows // 4))


# The cursor and edits


def toggle_mode(explorer: Explorer, mode: Mode) -> None:
    """Enter a mode, or leave it. Editing shows the result, so that each edit's effect is seen."""
    # For anything else, `explorer.maze` raises the error that says where it is edited.
    start = explorer.maze.start if mode is Mode.EDIT else explorer.current
    explorer.go_on_to_search()
    explorer.mode = Mode.WATCH if explorer.mode is mode else mode
    explorer.pen.awaiting_side = False
    if explorer.mode is Mode.WATCH:
        explorer.cursor = None
    elif explorer.cursor is None:
        explorer.cursor = start
    if explorer.mode is Mode.EDIT:
        playback = explorer.playback
        playback.seek(playback.end)
        playback.after_search = AfterSearch.KEEP_STEP if explorer.searched else AfterSearch.SHOW_END
    explorer.follow()


def move_cursor(explorer: Explorer, direction: int) -> None:
    if explorer.pen.awaiting_side and explorer.maze.thin:
        draw_towards(explorer, direction)
    else:
        here = explorer.current if explorer.cursor is None else explorer.cursor
        explorer.cursor = explorer.figure.beside(here, direction)
        explorer.follow()


def hover(explorer: Explorer, pane: int, place: Place | None) -> None:
    """Put the cursor on a cell or a node. Where there is none, only the keyboard's cursor stays."""
    value = None
    if place and not explorer.making:
        explorer.focus_on(pane)
        value = explorer.figure.value_at(place)
    if value is not None or explorer.mode is Mode.WATCH:
        explorer.cursor = value


def press(explorer: Explorer, pane: int, place: Place, draw: bool) -> None:
    explorer.pen.stroke = None
    hover(explorer, pane, place)
    if draw and explorer.figure.value_at(place):
        side = explorer.maze_figure.viewport.side_at(*place)
        explorer.pen.begin(explorer.document, explorer.cursor_cell, side)


def drag_to(explorer: Explorer, place: Place) -> None:
    if explorer.pen.stroke and explorer.cursor and (cell := explorer.maze_figure.value_at(place)):
        explorer.pen.extend(explorer.document, explorer.cursor_cell, cell)
        explorer.cursor = cell


def apply_brush(explorer: Explorer, brush: Brush | None = None) -> None:
    """Apply a brush, or the last one, to the cursor's cell. A thin wall waits for its side."""
    pen = explorer.pen
    pen.brush = brush or pen.brush
    if pen.brush is WALLS and explorer.maze.thin:
        pen.awaiting_side = not pen.awaiting_side
    else:
        pen.begin(explorer.document, explorer.cursor_cell, RIGHT)


def select_brush(explorer: Explorer, brush: Brush) -> None:
    explorer.pen.brush, explorer.pen.awaiting_side = brush, False


def draw_towards(explorer: Explorer, direction: int) -> None:
    """Toggle a thin wall on that side of the cursor; among blocks, move and draw."""
    if explorer.maze.thin:
        explorer.pen.brush = WALLS
    else:
        move_cursor(explorer, direction)
    explorer.pen.begin(explorer.document, explorer.cursor_cell, direction)
