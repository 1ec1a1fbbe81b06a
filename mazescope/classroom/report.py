"""The report: the teacher's page on the class, and a feedback page for each student."""

import base64
import html
import io
import math
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from urllib.parse import quote

from core import language, progress
from core.errors import MazescopeError, printable
from core.judge.examples import drawing
from core.judge.findings import Example, Finding, Verdict, summary
from core.language import _, listed, ngettext, number
from core.scene.scene import View
from mazescope.classroom.marks import Marks, verdict_on
from mazescope.classroom.replays import Commands, commands_for, maze_file
from mazescope.classroom.students import Student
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
"""It needs no other file, and can run no script."""
_ON_FEEDBACK = "A name opens that student's feedback page, which can be sent alone."
_LONGEST_CAUSE, _MOST_FILES = 90, 12
_LONGEST_NAME = 60  # a character may take four of the 255 bytes that a file's name can have
_DEVICE = re.compile(r"con|prn|aux|nul|com\d|lpt\d", re.IGNORECASE)


class Report:
    def __init__(self, marks: Marks, title: str, commands: Commands) -> None:
        self.marks, self.title, self.commands = marks, title, commands
        self.paths = paths_for(marks.students)
        self.rows = {student: _rows(student) for student in marks.students}
        rows = [row for own in self.rows.values() for row in own]
        self.anchors = {row: f"f{place}" for place, row in enumerate(rows)}
        self.pictures: dict[Finding, str] = {}
        for done, row in enumerate(rows):
            progress.report("drawing", done, len(rows))
            self.pictures[row] = picture(row.example) if row.example else ""

    def pages(self) -> dict[str, bytes]:
        """Each by its path in the report's folder."""
        pages = {
            path: _page(_("Feedback for {name}").format(name=student.name), self._feedback(student))
            for student, path in self.paths.items()
        }
        return pages | {"index.html": _page("Mazescope check", self._index())}

    def _index(self) -> Iterator[str]:
        yield f"<h1>{_safe(self.title) or 'Mazescope check'}</h1>"
        yield f"<p class=summary>{_safe(summary(self.marks.findings))}</p>"
        yield _bar(self.marks.findings)
        yield from self._overview()
        if failures := [row for row in self.anchors if not row.passed]:
            yield "<h2>What did not pass</h2>"
        for row in failures:
            heading = f"{_safe(row.student)} <code>{_safe(row.function)}</code>"
            footer = _command_boxes(self.commands.get(row, []))
            yield self._card(row, heading, f"{footer}<p class=file>{_safe(row.file)}</p>")
        remarks = []
        for student, own in self.rows.items():
            if said := dict.fromkeys(remark for row in own if row.passed for remark in row.remarks):
                remarks += [f"<dt>{_safe(student.name)}</dt>", *_each("<dd>{}</dd>", said)]
        if remarks:
            yield from ("<h2>Passed, with remarks</h2><dl>", *remarks, "</dl>")

    def _overview(self) -> Iterator[str]:
        """A row for each student and a column for each function. A failure links to its card."""
        marks, names = self.marks, list(self.marks.worth)
        totals = {student: marks.total(student) for student in self.rows}
        heads = "".join(_each("<th><code>{}</code></th>", names)) or "<th></th>"
        yield f"<div class=sheet><table><thead><tr><th>student</th>{heads}"
        yield "<th class=points>points</th></tr></thead><tbody>"
        for student, own in self.rows.items():
            link = f'<a href="{quote(self.paths[student])}">{_safe(student.name)}</a>'
            yield f"<tr><th>{link}{' <small>late</small>' if student.late else ''}</th>"
            if any(row.function for row in own):
                yield from (f"<td>{self._link(verdict_on(name, student))}</td>" for name in names)
            else:
                cause = own[0].cause[:_LONGEST_CAUSE] + "…" * bool(own[0].cause[_LONGEST_CAUSE:])
                yield f"<td colspan={len(names) or 1}>{self._link(own[0])}"
                yield f"<small>{_safe(cause)}</small></td>"
            shown = "?" if totals[student] is None else f"{totals[student]:g}"
            yield f"<td class=points>{shown} / {marks.out_of:g}</td></tr>"
        known = [total for total in totals.values() if total is not None]
        if names and len(totals) > 1:
            passes = [{row.function for row in own if row.passed} for own in self.rows.values()]
            counts = (sum(name in each for each in passes) for name in names)
            cells = "".join(f"<td>{count} of {len(totals)}</td>" for count in counts)
            mean = f"mean {sum(known) / len(known):.1f}" if known else ""
            yield f"</tbody><tfoot><tr><th>passed</th>{cells}"
            yield f"<td class=points>{mean}</td></tr></tfoot>"
        yield "</table></div>"
        if len(known) < len(totals):
            yield "<p class=remark>? is for you to mark: unsure and unsupported may be right.</p>"
        yield f"<p class=remark>{_ON_FEEDBACK}</p>"

    def _link(self, row: Finding | None) -> str:
        if not row or row.passed:
            return _badge(row.verdict) if row else ""
        anchor, badge = self.anchors[row], _badge(row.verdict)
        return f'<a href="#{anchor}" title="{_safe(row.cause)}">{badge}</a>'

    def _feedback(self, student: Student) -> Iterator[str]:
        """It names no other student, and none of the teacher's folders."""
        rows, paths = self.rows[student], student.own_paths()
        title = self.title or _("Feedback on your search")
        yield f"<main><p class=kind>{_safe(title)}</p>"
        yield f"<h1>{_safe(student.name)}</h1>"
        if self.marks.worth:
            yield f"<p class=summary>{_safe(self._points(student))}</p>"
        if len(rows) > 1:
            yield _bar(rows)
        for row in rows:
            file = paths.get(row.file, "")
            heading = f"<code>{_safe(row.function)}</code> <small>{_safe(file)}</small>"
            yield self._card(row, heading, _how_to_replay(row.example, file.rpartition("/")[2]))
        for name in self.marks.worth if any(row.function for row in rows) else ():
            if not verdict_on(name, student):
                words = _("{function} was not found.").format(function=name)
                yield f"<p class=remark>{_safe(words)}</p>"
        if files := [paths[file.name] for file in student.files if file.items is None]:
            words = _("Handed in late: {files}") if student.late else _("Handed in: {files}")
            names = ", ".join(files[:_MOST_FILES] + ["…"] * (len(files) > _MOST_FILES))
            yield f"<p class=received>{_safe(words.format(files=names))}</p>"
        yield "</main>"

    def _points(self, student: Student) -> str:
        most, points = self.marks.out_of, number(self.marks.so_far(student))
        words = ngettext("{points} of {most} point", "{points} of {most} points", math.ceil(most))
        if left := [name for name, each in self.marks.points(student).items() if each is None]:
            words = ngettext(
                "{points} of {most} so far. {functions} was not judged; your teacher marks it.",
                "{points} of {most} so far. {functions} were not judged; your teacher marks them.",
                len(left),
            )
        return words.format(points=points, most=number(most), functions=left and listed(left))

    def _card(self, row: Finding, heading: str, footer: str) -> str:
        """A verdict with its reasons. `heading` and `footer` are HTML."""
        parts = [
            f"<article id={self.anchors[row]} class={row.verdict}>",
            f"<h3>{_badge(row.verdict)} {heading}</h3>",
            f"<p class=cause>{_safe(row.cause)}</p>",
            *([_lines("code", row.code.splitlines())] if row.code else []),
            self.pictures[row],
            *_each("<p class=remark>{}</p>", row.remarks),
        ]
        if row.example:
            parts.append(_folded(_("The input as text"), _lines("maze", drawing(row.example))))
        return "\n".join([*parts, f"{footer}</article>"])


def paths_for(students: Iterable[Student]) -> dict[Student, str]:
    """A file in the report for each student, with a name that any system takes."""
    paths, taken = dict[Student, str](), set[str]()
    for student in students:
        stem = name = "-".join(re.findall(r"\w+", student.name))[:_LONGEST_NAME] or "student"
        copy = 1
        while name.casefold() in taken or _DEVICE.fullmatch(name):
            name = f"{stem}-{(copy := copy + 1)}"
        taken.add(name.casefold())
        paths[student] = f"students/{name}.html"
    return paths


def picture(example: Example) -> str:
    """The mistake, and a GIF of the steps that plays on request."""
    still, file = mistake_html(example), io.BytesIO()
    if not (steps := example.step or len(example.marks or example.takes)):
        return still
    view = View.MARKS if example.marks else View.SEARCH
    shown = (0, example.step) if example.step else None
    size = max(4, min(48, 300 // math.isqrt(example.problem.state_count or 1)))
    options = PictureOptions(view, plain=True, duration=min(3 + steps / 4, 10), steps=shown)
    with suppress(MazescopeError):  # a teacher's own case may be too large to draw
        trace, words = example.trace(example.task.name), _("Play it step by step")
        export.write("gif", [trace], file, replace(options, cell_size=size))
        gif = f'<img src="{_data_url("image/gif", file.getvalue())}" alt="{_safe(words)}">'
        return still + _folded(words, gif)
    return still


def _rows(student: Student) -> list[Finding]:
    """Without any code, there is one reason for every function."""
    return student.findings if student.has_code else [replace(student.findings[0], function="")]


def _how_to_replay(example: Example | None, solver: str) -> str:
    if not example or not example.reproduces:
        return ""
    name, data = maze_file(example)
    link = f'<a download="{name}" href="{_data_url("text/plain", data)}">{name}</a>'
    advice = _safe(_("To see it again, save {file} beside your code and run:")).format(file=link)
    return f"<p class=replay>{advice}</p>{_command_boxes(commands_for(example, name, solver))}"


def _page(title: str, body: Iterable[str]) -> bytes:
    style = Path(__file__).with_name("report.css").read_text(encoding="utf-8")
    fields = {"language": language.code(), "title": _safe(title), "body": "\n".join(body)}
    return _PAGE.format(style=style, **fields).encode()


def _safe(text: str) -> str:
    return html.escape(printable(text))


def _each(markup: str, texts: Iterable[str]) -> list[str]:
    return [markup.format(_safe(text)) for text in texts]


def _folded(summary: str, content: str) -> str:
    return f"<details><summary>{_safe(summary)}</summary>{content}</details>"


def _lines(kind: str, lines: Iterable[str]) -> str:
    return f"<pre class={kind}>" + "\n".join(map(_safe, lines)) + "</pre>"


def _badge(verdict: Verdict) -> str:
    return f'<span class="badge {verdict}">{_safe(verdict.word)}</span>'


def _bar(findings: Sequence[Finding]) -> str:
    tally = Counter(finding.verdict for finding in findings)
    parts = (f'<i class={v} style="flex:{tally[v]}"></i>' for v in Verdict if tally[v])
    return f"<div class=bar>{''.join(parts)}</div>"


def _command_boxes(commands: Iterable[str]) -> str:
    """To copy. A browser would otherwise break a line after an option's hyphens."""
    boxes = "".join(_each("<pre class=command>{}</pre>", commands))
    return re.sub(r"(?<= )--[^ <]*", r"<span>\g<0></span>", boxes)


def _data_url(media_type: str, data: bytes) -> str:
    return f"data:{media_type};base64,{base64.b64encode(data).decode()}"
