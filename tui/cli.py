"""The command that opens the explorer. Textual loads only once it is sure to be needed."""

import gc
import sys
from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, Any, NoReturn

import click

from core import bundled
from core.cli import running
from core.cli.command import REQUEST, Command, maze_argument, params_for
from core.errors import MazescopeError, printable
from core.files import STREAM
from core.option import Option
from core.request import Request
from core.scene.scene import View
from core.scene.themes import THEMES
from core.search.plan import Plan
from tui.run import QUICK_SEARCH_CELLS
from tui.state.document import Document, DoubtfulDocumentError, is_large, stamp_of
from tui.state.explorer import VIEWS, Explorer
from tui.state.runs import runs_for
from tui.state.selection import MAX_PANES
from tui.terminal import before_hang_up, take_terminal

if TYPE_CHECKING:
    from core.generate import Recipe

_LOOK = [
    Option("theme", "Colours", choices=tuple(THEMES), default="dark"),
    Option("show", "The view to open in", choices=tuple(map(str, VIEWS)), metavar="VIEW"),
]


@click.command(
    cls=Command,
    params=[maze_argument(bundled.DEFAULT), *REQUEST, *params_for(_LOOK)],
    context_settings=running.CONTEXT,
)
def explore(maze: str, theme: str | None, show: str | None, **values: Any) -> None:
    """Watch a search in the terminal. Press ? there for the keys.

    MAZE is a file, a bundled name, or - for standard input.

    \b
    Examples:
      mazescope
      mazescope labs/05x05-02.txt --strategy dfs --show arrows
      mazescope swamp -s bfs -s dijkstra
      mazescope --solver my_search.py -s bfs
      mazescope generate prim 30x20 | mazescope -
    """
    request = Request.of(values)
    if len(request.strategies) + len(request.solvers) > MAX_PANES:
        raise MazescopeError(f"the explorer shows up to {MAX_PANES} searches; t there lists all")
    explorer = Explorer(request, View(show or View.SEARCH), theme or "dark")

    def load() -> Document:
        return _checked(Document.load(maze, request.reading), request)

    # A small file loads here, so an error is printed before the screen is taken over.
    if not is_large(stamp_of(maze)):
        try:
            with running.showing_progress():
                explorer.open(load())
        except DoubtfulDocumentError as doubt:
            if not sys.stdout.isatty():
                raise
            load = partial(_reraise, doubt)  # a dialog asks, and a pipe cannot be read again
    listed = explorer.runs and explorer.problem.can_be_listed
    if listed and explorer.run.trace.graph.size < QUICK_SEARCH_CELLS and not request.solvers:
        explorer.show(runs_for(explorer.problem, explorer.effective_request))
    _run(explorer, load, piped=maze == STREAM)


def watch_making(recipe: "Recipe", request: Request, theme: str) -> None:
    """Open the explorer on a maze being made."""
    explorer = Explorer(request, theme=theme)
    with running.showing_progress():
        explorer.open(_checked(Document.generate(recipe, watch=True), request))
    _run(explorer)


def _run(
    explorer: Explorer, load: Callable[[], Document] | None = None, piped: bool = False
) -> None:
    take_terminal(piped=piped)
    from tui.app import ExplorerApp

    gc.freeze()  # what is loaded by now stays
    # A search holds the interpreter for this long before a key is looked at.
    sys.setswitchinterval(0.001)
    app = ExplorerApp(explorer, None if explorer.runs else load)
    before_hang_up(lambda: app.main.backup.wait())
    if error := app.run():
        raise error
    for command in explorer.export_commands:
        click.echo(printable(command))
    if app.return_code:
        sys.exit(app.return_code)


def _checked(document: Document, request: Request) -> Document:
    """Refuse the options that do not apply to it."""
    for each in request.searches():
        Plan.of(document.problem, each)
    return document


def _reraise(error: Exception) -> NoReturn:
    raise error


def main() -> NoReturn:
    running.run(explore, "python -m tui")
