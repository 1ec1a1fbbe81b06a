"""The findings on a terminal: each failure with its maze, then one table."""

import sys
import textwrap
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import groupby

from rich.console import Console, Group, RenderableType
from rich.table import Table
from rich.text import Text

from core.errors import printable
from core.judge.examples import drawing
from core.judge.findings import Finding, Verdict, summary
from mazescope.check.points import Results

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
_HEADS = ("file", "function", "verdict", "reason")


def labelled(results: Results) -> list[Finding]:
    """The rows, with the student's name in place of the long paths that a download has."""
    rows = []
    for student, own in results.items():
        paths = student.own_paths()
        for finding in own:
            label = ": ".join(filter(None, (student.name, paths.get(finding.file))))
            rows.append(replace(finding, file=label) if student.id else finding)
    return rows


def show(findings: Sequence[Finding], commands: Sequence[list[str]]) -> None:
    """The table comes last, so that it is what stays on the screen."""
    on_screen = sys.stdout.isatty()
    console = Console(highlight=False, width=None if on_screen else _PIPE_WIDTH)
    for finding, replays in zip(findings, commands, strict=True):
        if finding.example or finding.code:
            failure = _failure(finding, replays, console.width)
            console.print(failure, soft_wrap=True)  # a command must not break
    for row in _screen_rows(findings, console) if on_screen else _pipe_rows(findings):
        row.rstrip()
        console.print(row, soft_wrap=True)
    console.print(Text(f"\n{summary(findings)}", "bold"))


def _text(words: str, style: str = "") -> Text:
    return Text(printable(words), style)


def _indented(words: str, indent: int, width: int, style: str = "") -> list[Text]:
    lines = textwrap.wrap(printable(words), max(width - indent, 20), break_on_hyphens=False)
    return [Text(" " * indent + line, style) for line in lines]


def _failure(finding: Finding, commands: Sequence[str], width: int) -> Text:
    verdict = _text(finding.verdict, _STYLES[finding.verdict])
    title = _text(f"{finding.file}  {finding.function}".rstrip(), "bold")
    lines = [Text("  ").join([verdict, title]), *_indented(finding.cause, 2, width)]
    lines += [_text(f"      {line}", "cyan") for line in finding.code.splitlines()]
    if finding.example:
        head, *rows, key = drawing(finding.example)
        lines += [_text(f"    {head}", "dim"), *(_text(f"    {row}") for row in rows)]
        lines.append(_text(f"    {key}", "dim"))
    lines += [_text(f"  {command}", "cyan") for command in commands]
    return Text("\n").join([*lines, Text()])


def _widths(findings: Sequence[Finding]) -> list[int]:
    """Of the columns before the reason."""
    rows = [_HEADS[:3], *((f.file, f.function, f.verdict) for f in findings)]
    return [max(_text(cell).cell_len for cell in column) for column in zip(*rows, strict=True)]


def _with_new_remarks(findings: Iterable[Finding]) -> Iterator[tuple[Finding, list[str]]]:
    """Each finding, with those of its remarks that no earlier one on its file has had."""
    told: set[tuple[str, str]] = set()
    for finding in findings:
        yield finding, [remark for remark in finding.remarks if (finding.file, remark) not in told]
        told.update((finding.file, remark) for remark in finding.remarks)


def _pipe_rows(findings: Sequence[Finding]) -> Iterator[Text]:
    """File and verdict share a line, for grep. Remarks and long reasons go below it."""
    widths = _widths(findings)

    def row(*cells: str) -> Text:
        texts = [_text(cell) for cell in cells]
        for text, width in zip(texts, widths, strict=False):
            text.pad_right(width - text.cell_len)
        return Text("  ").join(texts)

    yield row(*_HEADS)
    for finding, remarks in _with_new_remarks(findings):
        cells = finding.file, finding.function, finding.verdict
        fits = row(*cells, finding.cause).cell_len <= _PIPE_WIDTH
        yield row(*cells, finding.cause if fits else "")
        for words in remarks if fits else [finding.cause, *remarks]:
            yield from _indented(words, 4, _PIPE_WIDTH)


def _screen_rows(findings: Sequence[Finding], console: Console) -> Iterator[Text]:
    for line in console.render_lines(_table(findings, console.width), pad=False):
        yield Text.assemble(*((segment.text, segment.style or "") for segment in line))


def _table(findings: Sequence[Finding], width: int) -> Group:
    """Where a column of file names would leave no room for reasons, each name has its own line."""
    widths = _widths(findings)
    roomy = sum(widths) + 2 * len(widths) + _LEAST_FOR_REASONS <= width

    def row(file: Text, *others: Text) -> Table:
        grid = Table.grid()
        for column in widths if roomy else [0, *widths[1:]]:
            grid.add_column(width=column + 2, no_wrap=True)
        grid.add_column(overflow="fold")
        grid.add_row(file if roomy else Text(), *others)
        return grid

    def rows() -> Iterator[RenderableType]:
        yield row(*(Text(head, "bold") for head in _HEADS))
        for file, own in groupby(findings, key=lambda finding: finding.file):
            if not roomy:
                yield _text(file, "bold")
            for finding, news in _with_new_remarks(own):
                remarks = [_text(remark, "dim") for remark in news]
                verdict = _text(finding.verdict, _STYLES[finding.verdict])
                reason = Text("\n").join([_text(finding.cause), *remarks])
                yield row(_text(file), _text(finding.function), verdict, reason)

    return Group(*rows())
