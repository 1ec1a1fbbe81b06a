"""The parts of HTML that the report and the feedback pages share."""

import base64
import html
import io
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from core.errors import printable
from core.judge.examples import drawing
from core.judge.findings import Example, Finding, Verdict
from core.model.grid import cell_name
from core.scene.scene import View
from core.solvers.recording import trace_of
from core.solvers.tasks import SCRIPT
from core.trace.trace import Trace
from render import export
from render.options import PictureOptions

_PAGE = """<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="generator" content="Mazescope">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy"
      content="default-src 'none'; img-src data:; style-src 'unsafe-inline'">
<title>{title}</title>
<style>
{style}</style>
</head>
<body>
{body}
</body>
</html>
"""


@dataclass(frozen=True)
class FindingCard:
    """A verdict with its reasons."""

    finding: Finding
    anchor: str
    figure: str
    """HTML, or empty."""
    commands: list[str]
    """What replays it for the teacher."""

    def as_html(self, heading: str, footer: str) -> str:
        """`heading` and `footer` are HTML."""
        finding = self.finding
        parts = [
            f"<article id={self.anchor} class={finding.verdict}><div>",
            f"<h3>{badge(finding.verdict)} {heading}</h3>",
            f"<p class=cause>{safe(finding.cause)}</p>",
        ]
        if finding.code:
            parts.append(_lines("code", finding.code.splitlines()))
        parts.extend(f"<p class=remark>{safe(remark)}</p>" for remark in finding.remarks)
        if finding.example:
            maze = _lines("maze", drawing(finding.example))
            parts.append(f"<details><summary>The maze as text</summary>{maze}</details>")
        return "\n".join([*parts, f"{footer}</div>{self.figure}</article>"])


def _lines(kind: str, lines: Iterable[str]) -> str:
    return f"<pre class={kind}>" + "\n".join(map(safe, lines)) + "</pre>"


def page(title: str, body: Iterable[str]) -> bytes:
    """A page that needs no other file and can run no script."""
    style = Path(__file__).with_name("report.css").read_text(encoding="utf-8")
    return _PAGE.format(title=safe(title), style=style, body="\n".join(body)).encode()


def safe(text: str) -> str:
    return html.escape(printable(text))


def badge(verdict: Verdict) -> str:
    return f'<span class="badge {verdict}">{verdict}</span>'


def bar(findings: Sequence[Finding]) -> str:
    tally = Counter(finding.verdict for finding in findings)
    parts = (f'<i class={v} style="flex:{tally[v]}"></i>' for v in Verdict if tally[v])
    return f"<div class=bar>{''.join(parts)}</div>"


def command_box(command: str) -> str:
    """A command to copy. A browser would otherwise break a line after an option's hyphens."""
    words = (f"<span>{w}</span>" if w.startswith("--") else w for w in safe(command).split(" "))
    return f"<pre class=command>{' '.join(words)}</pre>"


def data_url(media_type: str, data: bytes) -> str:
    return f"data:{media_type};base64,{base64.b64encode(data).decode()}"


def picture(function: str, example: Example) -> str:
    """What the solver did: a still, which also prints, and a GIF that plays on request.

    The still shows the step at fault, if the mistake is in a step, and else the end.
    """
    maze, seen, mistake = example.maze, example.result.review.seen, example.result.review.mistake
    marked = {maze.start, *(cell for cell, *_, mark in seen if mark)}
    in_question = mistake and mistake.cell in maze.goals and mistake.cell not in marked
    if not in_question and not example.to_goal:
        maze = maze.with_ends(goals=[])  # a Z would mean nothing, or hide the mark in question
    view = View.MAZE
    if seen:
        view = View.MARKS if function == SCRIPT else View.SEARCH
    trace = trace_of(maze, function, example.result)
    cell_size = min(64, 300 // max(maze.width, maze.height))
    options = PictureOptions(show=view, plain=True, cell_size=cell_size)
    caption = f"{'What it does in' if seen else 'It fails in'} this {maze.width}×{maze.height} maze"
    step = mistake.step if mistake and seen else None
    if mistake and mistake.cell and step:
        caption = f"Step {step} takes {cell_name(mistake.cell)}"
    caption += "; Z is ({},{})".format(*maze.goals[0]) if maze.goals else ""
    images, switch = _image("png", trace, replace(options, step=step), caption), ""
    if seen:
        options = replace(options, duration=min(3 + len(seen) / 4, 10))
        images += _image("gif", trace, options, caption)
        switch = "<label><input type=checkbox> Play it step by step</label>"
    return f"<figure>{images}<figcaption>{caption}{switch}</figcaption></figure>"


def _image(kind: str, trace: Trace, options: PictureOptions, description: str) -> str:
    file = io.BytesIO()
    export.write(kind, [trace], file, options)
    source = data_url(f"image/{kind}", file.getvalue())
    return f'<img class={kind} src="{source}" alt="{description}">'
