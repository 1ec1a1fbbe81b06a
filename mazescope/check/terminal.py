"""The findings on a terminal: each failure with its maze, then one table."""

import sys
from collections.abc import Sequence
from itertools import groupby

from rich import box
from rich.console import Console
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


def show(findings: Sequence[Finding], commands: Sequence[str | None]) -> None:
    """The table comes last, so that it is what stays on the screen."""
    console = Console(highlight=False, width=None if sys.stdout.isatty() else 10_000)
    for finding, command in zip(findings, commands, strict=True):
        if finding.example or finding.code:
            console.print(_failure(finding, command), soft_wrap=True)  # a command must not break
    for line in console.render_lines(_table(findings), pad=False):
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


def _table(findings: Sequence[Finding]) -> Table:
    table = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, padding=(0, 1, 0, 0))
    table.add_column("file", overflow="fold")
    table.add_column("function", no_wrap=True)
    table.add_column("verdict", no_wrap=True)
    table.add_column("reason", overflow="fold")
    for file, own in groupby(findings, key=lambda finding: finding.file):
        told: set[str] = set()
        for finding in own:
            remarks = [_text(remark, "dim") for remark in finding.remarks if remark not in told]
            told.update(finding.remarks)
            verdict = _text(finding.verdict, _STYLES[finding.verdict])
            reason = Text("\n").join([_text(finding.cause), *remarks])
            table.add_row(_text(file), _text(finding.function), verdict, reason)
    return table
