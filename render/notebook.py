"""A run as a notebook shows it."""

import base64
import io
from html import escape

from core.errors import MazescopeError
from core.scene.verdict import verdict_line
from core.trace.trace import Trace
from render.export import write
from render.options import PictureOptions

MAX_STEPS = 10_000
"""A longer run is only a GIF: its player would be slow to make, and swell the notebook's file."""


def player_or_gif(trace: Trace) -> str:
    """The GIF, and the player that takes its place where scripts may run.

    A notebook that is not trusted, or a site that shows one, leaves only the GIF.
    """
    about = escape(f"{trace.label} on {trace.graph.problem.source.name}: {verdict_line(trace)}")
    gif = base64.b64encode(_written("gif", trace)).decode()
    image = f'<img src="data:image/gif;base64,{gif}" alt="{about}">'
    if len(trace) > MAX_STEPS:
        return image
    try:
        page = _written("html", trace).decode()
    except MazescopeError:  # it passes a page's limits
        return image
    swap = "this.parentNode.querySelector('img')?.remove();this.style.display='block'"
    return (
        f'<div>{image}<iframe title="{about}" sandbox="allow-scripts" onload="{swap}" '
        f'style="display:none;width:100%;height:620px;border:0" srcdoc="{escape(page)}">'
        "</iframe></div>"
    )


def _written(kind: str, trace: Trace) -> bytes:
    write(kind, [trace], file := io.BytesIO(), PictureOptions())
    return file.getvalue()
