"""A file that can be read in several ways, and a preview of each."""

from dataclasses import dataclass

from core.english import count
from core.errors import MazescopeError
from core.formats import Choice
from core.model.maze import Maze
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
        return Preview(preview(further, further.choices[0]).run, "another question follows")
    except MazescopeError as error:
        return Preview(None, error.cause)
    explore = not problem.goals and not isinstance(problem, Maze)
    (run,) = runs_for(problem, Request(options=SearchOptions(explore=explore), strategies=("bfs",)))
    path = "no path" if run.trace.moves is None else count(run.trace.moves, "move")
    size = (
        f"{problem.width}x{problem.height}"
        if isinstance(problem, Maze)
        else count(problem.state_count or 0, "node")
    )
    return Preview(run, f"{size} · {path}")
