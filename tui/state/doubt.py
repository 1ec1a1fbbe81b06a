"""A file that can be read in several ways, and a preview of each."""

from dataclasses import dataclass

from core.errors import MazescopeError
from core.formats import Choice
from core.language import _, counted
from core.request import Request
from core.scene.headings import size_of
from core.scene.scene import View
from tui.state.document import DoubtfulDocumentError
from tui.state.explorer import Explorer
from tui.state.runs import runs_for


@dataclass(frozen=True)
class Preview:
    explorer: Explorer | None
    """It shows the maze with its shortest path; None if the choice gives no maze."""
    caption: str


def preview(doubt: DoubtfulDocumentError, choice: Choice) -> Preview:
    try:
        document = doubt.load(choice)
    except DoubtfulDocumentError as further:
        return Preview(preview(further, further.choices[0]).explorer, _("another question follows"))
    except MazescopeError as error:
        return Preview(None, error.cause)
    explorer = Explorer(Request(strategies=("bfs",)), View.PATH)
    explorer.open(document)
    explorer.show(runs_for(document.problem, explorer.effective_request))
    explorer.playback.seek(explorer.playback.end)
    moves, noun = explorer.run.search.moves, explorer.run.scene.graph.noun
    path = _("no path") if moves is None else counted("{count} move", "{count} moves", moves)
    return Preview(explorer, f"{size_of(document.problem, noun)} · {path}")
