"""What a notebook shows. Beside HTML there is a PNG, which an export to PDF takes."""

import base64
import io
from collections.abc import Sequence
from dataclasses import replace
from html import escape

from core.errors import MazescopeError
from core.model.maze import Maze
from core.model.problem import Problem
from core.scene.headings import search_on, textbook_names
from core.scene.scene import Scene, View
from core.scene.verdict import verdict_line
from core.search.options import SearchOptions
from core.search.run import search
from core.trace.trace import Trace
from render.export import write
from render.options import PictureOptions

MAX_STEPS, MAX_STEPS_OF_A_TREE = 10_000, 100
"""Longer runs are only a GIF: their player would be slow to make, and swell the notebook's file."""
_CELL, _FEW_CELLS = 40, 14
"""A maze with no more cells a side gets this size of cell, and not the larger usual one."""


def player_or_gif(traces: Sequence[Trace], options: PictureOptions) -> str:
    """The GIF, and the player that takes its place where scripts may run.

    A notebook that is not trusted, or a site that shows one, leaves only the GIF.
    """
    named = zip(textbook_names(traces), traces, strict=True)
    said = (f"{search_on(name, run.graph.problem)}: {verdict_line(run)}" for name, run in named)
    about = escape("; ".join(said))
    tree = Scene(traces[0], options.show).view is View.TREE
    too_long = sum(map(len, traces)) > (MAX_STEPS_OF_A_TREE if tree else MAX_STEPS)
    if tree and too_long and not options.duration:
        options = replace(options, fps=options.fps or 1)  # each frame is a whole new picture
    gif = base64.b64encode(_written("gif", traces, options)).decode()
    image = f'<img src="data:image/gif;base64,{gif}" alt="{about}">'
    if too_long:
        return image
    try:
        page = _written("html", traces, options).decode()
    except MazescopeError:  # it passes a page's limits
        return image
    swap = "this.parentNode.querySelector('img')?.remove();this.style.display='block'"
    return (
        f'<div>{image}<iframe title="{about}" sandbox="allow-scripts" onload="{swap}" '
        f'style="display:none;width:100%;height:620px;border:0" srcdoc="{escape(page)}">'
        "</iframe></div>"
    )


def still(traces: Sequence[Trace], options: PictureOptions) -> bytes | None:
    """A PNG; None if they cannot be drawn, which leaves the notebook their text."""
    maze = traces[0].graph.problem
    if isinstance(maze, Maze) and max(maze.width, maze.height) <= _FEW_CELLS:
        options = replace(options, cell_size=options.cell_size or _CELL)
    try:
        return _written("png", traces, options)
    except MazescopeError:
        return None


def unsearched(problem: Problem) -> bytes | None:
    """The same for a maze or a graph alone."""
    trace = search(problem, SearchOptions("bfs", explore=not problem.goals))
    return still([trace], PictureOptions(View.MAZE))


def _written(kind: str, traces: Sequence[Trace], options: PictureOptions) -> bytes:
    write(kind, traces, file := io.BytesIO(), options)
    return file.getvalue()
