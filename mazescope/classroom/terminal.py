"""The findings on a terminal: each failure with its maze, then one table."""

import sys
import textwrap
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby

from rich.console import Console
from rich.text import Text

from core.errors import printable
from core.judge.examples import drawing
from core.judge.findings import Finding, Verdict, summary
from core.language import N_, _
from mazescope.classroom.replays import Commands
from mazescope.classroom.students import Student

_STYLES = {
    Verdict.PASS: "green",
    Verdict.UNSURE: "bold cyan",
    Verdict.WRONG: "bold red",
    Verdict.CRASH: "bold magenta",
    Verdict.TIMEOUT: "bold yellow",
    Verdict.UNSUPPORTED: "bold cyan",
    Verdict.MISSING: "bold blue",
}
_LEAST_FOR_REASONS = 50
_PIPE_WIDTH = 100
_HEADS = (N_("file"), N_("function"), N_("verdict"))


def _labelled(student: Student, row: Finding) -> Finding:
    """With the student's name in place of the long path that a download has."""
    label = ": ".join(filter(None, (student.name, student.own_paths().get(row.file))))
    return replace(row, file=label) if student.id else row


def show(students: Sequence[Student], commands: Commands) -> None:
    """The table comes last, so that it is what stays on the screen."""
    on_screen, rows = sys.stdout.isatty(), []
    # A command must not break.
    console = Console(highlight=False, soft_wrap=True, width=None if on_screen else _PIPE_WIDTH)
    for student in students:
        for row in student.findings:
            rows.append(_labelled(student, row))
            if row.example or row.code:
                console.print(_failure(rows[-1], commands.get(row, []), console.width))
    common = _common_remarks(rows)
    lines = list(_table(rows, common, console.width, on_screen))
    for remark in common:
        words = _("all that ran: {remark}").format(remark=remark)
        lines += _indented(words, 0, console.width, "dim")
    for line in lines:
        line.rstrip()
        console.print(line)
    console.print(Text("\n" + summary([row for each in students for row in each.findings]), "bold"))


def _common_remarks(findings: Sequence[Finding]) -> list[str]:
    """Those on every solver that was called, if these are in several files."""
    called = [finding for finding in findings if finding.form]
    if len({finding.file for finding in called}) < 2:
        return []
    return [remark for remark in called[0].remarks if all(remark in f.remarks for f in called)]


def _text(words: str, style: str = "") -> Text:
    return Text(printable(words), style)


def _indented(words: str, indent: int, width: int, style: str = "") -> list[Text]:
    lines = textwrap.wrap(printable(words), max(width - indent, 20), break_on_hyphens=False)
    return [Text(" " * indent + line, style) for line in lines]


def _failure(finding: Finding, commands: Sequence[str], width: int) -> Text:
    verdict = _text(finding.verdict.word, _STYLES[finding.verdict])
    title = _text(f"{finding.file}  {finding.function}".rstrip(), "bold")
    lines = [Text("  ").join([verdict, title]), *_indented(finding.cause, 2, width)]
    lines += [_text(f"      {line}", "cyan") for line in finding.code.splitlines()]
    if finding.example:
        head, *rows, key = drawing(finding.example)
        lines += [_text(f"    {head}", "dim"), *(_text(f"    {row}") for row in rows)]
        lines += [_text(f"    {key}", "dim")] if key else []
    lines += [_text(f"  {command}", "cyan") for command in commands]
    return Text("\n").join([*lines, Text()])


def _table(
    findings: Sequence[Finding], common: list[str], width: int, on_screen: bool
) -> Iterator[Text]:
    """On a pipe, file and verdict share a line, for grep, and long reasons go below it.

    On a screen, a file's name gets its own line if it would leave no room for the reasons.
    """
    cells = [[*map(_, _HEADS)], *([f.file, f.function, f.verdict.word] for f in findings)]
    widths = [max(_text(each).cell_len for each in column) for column in zip(*cells, strict=True)]
    apart = on_screen and sum(widths) + 2 * len(widths) + _LEAST_FOR_REASONS > width
    widths[0] = 0 if apart else widths[0]

    def row(*texts: Text) -> Text:
        for text, least in zip(texts, widths, strict=True):
            text.truncate(least, overflow="crop", pad=True)
        return Text("  ").join([*texts, Text()])

    yield (heads := row(*(Text(head, "bold") for head in cells[0]))) + Text(_("reason"), "bold")
    indent = heads.cell_len if on_screen else 4
    for file, own in groupby(findings, key=lambda finding: finding.file):
        if apart:
            yield _text(file, "bold")
        told = [*common]
        for finding in own:
            verdict = _text(finding.verdict.word, _STYLES[finding.verdict])
            first = row(_text(file), _text(finding.function), verdict)
            cause = finding.cause
            if finding.example or finding.code:  # it stands above in full
                cause = textwrap.shorten(cause, max(width - first.cell_len, 40), placeholder=" ...")
            below = _indented(cause, indent, width)
            if below and (on_screen or first.cell_len + len(cause) <= width):
                first += below.pop(0)[indent:]
            yield from (first, *below)
            for remark in (remark for remark in finding.remarks if remark not in told):
                yield from _indented(remark, indent, width, "dim")
            told += finding.remarks
