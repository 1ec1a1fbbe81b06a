"""Commands that change what is searched and how it is shown. They may return a message."""

from collections.abc import Iterable
from typing import TypeVar

from core.errors import MazescopeError
from core.language import _
from core.model.maze import Maze
from core.model.problem import DrawnAs
from core.scene.scene import View
from core.scene.themes import THEMES
from tui.state.explorer import VIEWS, Explorer, Mode
from tui.state.figures.figure import why_only_tree
from tui.state.playback import AfterSearch

T = TypeVar("T")
_FIRST_FOR_GRAPHS = [View.SEARCH, View.ORDER, View.SCORES, View.TREE]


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


def set_view(explorer: Explorer, view: View) -> None:
    if view is not View.TREE and (cause := why_only_tree(explorer.problem)):
        raise MazescopeError(cause)
    if View.TREE in (explorer.view, view):
        explorer.camera.level = None  # a graph's levels are not the tree's
    explorer.go_on_to_search()
    explorer.view = view
    explorer.follow()


def next_view(explorer: Explorer, by: int = 1) -> None:
    first = _FIRST_FOR_GRAPHS if explorer.problem.drawn_as is DrawnAs.NODES else []
    set_view(explorer, _cycle(dict.fromkeys([*first, *VIEWS]), explorer.view, by))


def set_theme(explorer: Explorer, name: str) -> None:
    explorer.theme = name


def next_theme(explorer: Explorer) -> None:
    explorer.theme = _cycle(THEMES, explorer.theme, 1)


def zoom(explorer: Explorer, closer: bool) -> None:
    """Go to the next zoom level. Zooming in centres on the cursor."""
    explorer.figure.zoom(closer)
    if closer and explorer.cursor is not None:
        explorer.figure.follow([explorer.cursor], centre=True)
    else:
        explorer.follow()


def pan(explorer: Explorer, dx: int, dy: int) -> None:
    """Move by a quarter of the viewport."""
    columns, rows = explorer.camera.size
    explorer.figure.pan(dx * max(1, columns // 4), dy * max(1, rows // 4))


def toggle_mode(explorer: Explorer, mode: Mode) -> None:
    """Enter a mode, or leave it. Editing shows the result, so that each edit's effect is seen."""
    # For anything else, `explorer.maze` raises the error that says where it is edited.
    start = explorer.maze.start if mode is Mode.EDIT else explorer.current
    explorer.go_on_to_search()
    explorer.mode = Mode.WATCH if explorer.mode is mode else mode
    explorer.brush_state.awaiting_side = False
    if explorer.mode is Mode.WATCH:
        explorer.cursor = None
    elif explorer.cursor is None:
        explorer.cursor = start
    if explorer.mode is Mode.EDIT:
        playback = explorer.playback
        playback.seek(playback.end)
        playback.after_search = AfterSearch.KEEP_STEP if explorer.searched else AfterSearch.SHOW_END
    explorer.follow()


def _cycle(choices: Iterable[T], current: T, by: int) -> T:
    ordered = list(choices)
    return ordered[(ordered.index(current) + by) % len(ordered)]
