"""The findings on a terminal: each failure with its maze, then one table."""

import sys
from collections.abc import Iterator, Sequence
from itertools import groupby

from rich.console import Console, Group, RenderableType
from rich.table import Table
from rich.text import Text

from core.errors import printable
from mazescope.check.examples import drawing
from mazescope.check.findings import Finding, Verdict, summary

_STYLES = {
    Verdict.PASS: "green",
    Verdict.WRONG: "bold red",
    Verdict.CRASH: "bold magenta",
    Verdict.TIMEOUT: "bold yellow",
    Verdict.MISSING: "bold blue",
}
_LEAST_FOR_REASONS = 50


def show(findings: Sequence[Finding], commands: Sequence[str | None]) -> None:
    """The table comes last, so that it is what stays on the screen."""
    console = Console(highlight=False, width=None if sys.stdout.isatty() else 10_000)
    for finding, command in zip(findings, commands, strict=True):
        if finding.example or finding.code:
            console.print(_failure(finding, command), soft_wrap=True)  # a command must not break
    for line in console.render_lines(_table(findings, console.width), pad=False):
        row = Text.assemble(*((segment.text, segment.style or "") for segment in line))
        row.rstrip()
        console.print(row, soft_wrap=True)
    console.print(Text(f"\n{summary(findings)}", "bold"))


def _text(words: str, style: str = "") -> Text:
    return Text(printable(words), style)


def _failure(finding: Finding, command: str | None) -> Text:
    verdict = _text(finding.verdict, _STYLES[finding.verdict])
    title = _text(f"{finding.file}  {finding.function}".rstrip(), "bold")
    lines = [Text("  ").join([verdict, title]), _text(f"  {finding.cause}")]
    if finding.code:
        lines.append(_text(f"      {finding.code}", "cyan"))
    if finding.example:
        head, *rows, key = drawing(finding.example)
        lines += [_text(f"    {head}", "dim"), *(_text(f"    {row}") for row in rows)]
        lines.append(_text(f"    {key}", "dim"))
    if command:
        lines.append(_text(f"  {command}", "cyan"))
    return Text("\n").join([*lines, Text()])


def _table(findings: Sequence[Finding], width: int) -> Group:
    """Where a column of file names would leave no room for reasons, each name has its own line."""
    file_width = max(_text(name).cell_len for name in ["file", *(f.file for f in findings)])
    function_width = max(len(name) for name in ["function", *(f.function for f in findings)])
    widths = [file_width, function_width, len("verdict")]
    roomy = sum(widths) + 2 * len(widths) + _LEAST_FOR_REASONS <= width

    def row(file: Text, *others: Text) -> Table:
        grid = Table.grid()
        for column in widths if roomy else [0, *widths[1:]]:
            grid.add_column(width=column + 2, no_wrap=True)
        grid.add_column(overflow="fold")
        grid.add_row(file if roomy else Text(), *others)
        return grid

    def rows() -> Iterator[RenderableType]:
        yield row(*(Text(head, "bold") for head in ("file", "function", "verdict", "reason")))
        for file, own in groupby(findings, key=lambda finding: finding.file):
            if not roomy:
                yield _text(file, "bold")
            told: set[str] = set()
            for finding in own:
                remarks = [_text(remark, "dim") for remark in finding.remarks if remark not in told]
                told.update(finding.remarks)
                verdict = _text(finding.verdict, _STYLES[finding.verdict])
                reason = Text("\n").join([_text(finding.cause), *remarks])
                yield row(_text(file), _text(finding.function), verdict, reason)

    return Group(*rows())
