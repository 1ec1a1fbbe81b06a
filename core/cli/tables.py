"""Tables on standard output, in which users' text stays text."""

import sys
from collections.abc import Container, Iterable, Sequence

import click

from core.errors import printable


def print_table(
    headers: Sequence[str], rows: Iterable[Sequence[str]], numeric: Container[int] = ()
) -> None:
    """Print rows under headers. The columns numbered in `numeric` are aligned right."""
    from rich.console import Console
    from rich.table import Table
    from rich.text import Text

    table = Table(box=None, pad_edge=False, header_style="bold underline")
    for column, header in enumerate(headers):
        table.add_column(header, justify="right" if column in numeric else "left", overflow="fold")
    for row in rows:
        table.add_row(*(Text(printable(text)) for text in row))
    # On a pipe each row stays on one line, for grep.
    console = Console(width=None if sys.stdout.isatty() else 10_000, highlight=False)
    with console.capture() as capture:
        console.print(table)
    click.echo("\n".join(line.rstrip() for line in capture.get().splitlines()))
