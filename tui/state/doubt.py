"""A file that can be read in several ways, and a preview of each."""

from dataclasses import dataclass

from core.errors import MazescopeError
from core.formats import Choice
from core.language import _, counted
from core.model.maze import Maze
from core.model.named import NamedGraph
from core.nouns import NOUNS
from core.request import Request
from core.search.options import SearchOptions
from tui.state.document import DoubtfulDocumentError
from tui.state.runs import PreparedRun, runs_for


@dataclass(frozen=True)
class Preview:
    run: PreparedRun | None
    """The maze with its shortest path; None if the choice gives no maze."""
    caption: str


def preview(doubt: DoubtfulDocumentError, choice: Choice) -> Preview:
    try:
        problem = doubt.load(choice).problem
    except DoubtfulDocumentError as further:
        return Preview(preview(further, further.choices[0]).run, _("another question follows"))
    except MazescopeError as error:
        return Preview(None, error.cause)
    explore = isinstance(problem, NamedGraph) and not problem.goals
    (run,) = runs_for(problem, Request(options=SearchOptions(explore=explore), strategies=("bfs",)))
    moves, graph = run.search.moves, run.trace.graph
    path = _("no path") if moves is None else counted("{count} move", "{count} moves", moves)
    size = counted(*NOUNS[graph.noun].count, graph.open_count)
    if isinstance(problem, Maze):
        size = f"{problem.width}x{problem.height}"
    return Preview(run, f"{size} · {path}")
