"""The parts of HTML that the report and the feedback pages share."""

import base64
import html
import io
from collections import Counter
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from math import isqrt
from pathlib import Path

from core import language
from core.errors import MazescopeError, printable
from core.judge.examples import drawing
from core.judge.findings import Example, Finding, Verdict
from core.language import _
from core.scene.scene import View
from render import export
from render.mistake import mistake_html
from render.options import PictureOptions

_PAGE = """<!doctype html>
<html lang="{language}">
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
            f"<article id={self.anchor} class={finding.verdict}>",
            f"<h3>{badge(finding.verdict)} {heading}</h3>",
            f"<p class=cause>{safe(finding.cause)}</p>",
        ]
        if finding.code:
            parts.append(_lines("code", finding.code.splitlines()))
        parts.append(self.figure)
        parts.extend(f"<p class=remark>{safe(remark)}</p>" for remark in finding.remarks)
        if finding.example:
            parts.append(_folded(_("The input as text"), _lines("maze", drawing(finding.example))))
        return "\n".join([*parts, f"{footer}</article>"])


def _folded(summary: str, content: str) -> str:
    return f"<details><summary>{safe(summary)}</summary>{content}</details>"


def _lines(kind: str, lines: Iterable[str]) -> str:
    return f"<pre class={kind}>" + "\n".join(map(safe, lines)) + "</pre>"


def page(title: str, body: Iterable[str]) -> bytes:
    """A page that needs no other file and can run no script."""
    style = Path(__file__).with_name("report.css").read_text(encoding="utf-8")
    fields = {"language": language.code(), "title": safe(title), "body": "\n".join(body)}
    return _PAGE.format(style=style, **fields).encode()


def safe(text: str) -> str:
    return html.escape(printable(text))


def badge(verdict: Verdict) -> str:
    return f'<span class="badge {verdict}">{safe(verdict.word)}</span>'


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
    """The mistake, and a GIF of the steps that plays on request."""
    still, file = mistake_html(example), io.BytesIO()
    if not (steps := example.step or len(example.marks or example.takes)):
        return still
    view = View.MARKS if example.marks else View.SEARCH
    shown = (0, example.step) if example.step else None
    size = max(4, min(48, 300 // isqrt(example.problem.state_count or 1)))
    options = PictureOptions(view, plain=True, duration=min(3 + steps / 4, 10), steps=shown)
    with suppress(MazescopeError):  # a teacher's own case may be too large to draw
        export.write("gif", [example.trace(function)], file, replace(options, cell_size=size))
        words = _("Play it step by step")
        gif = f'<img src="{data_url("image/gif", file.getvalue())}" alt="{safe(words)}">'
        return still + _folded(words, gif)
    return still
