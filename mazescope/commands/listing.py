"""`mazescope list`: everything that has a name."""

import json
import sys
from collections.abc import Iterable

import click
from rich.console import Console
from rich.table import Column, Table
from rich.text import Text

from core import bundled
from core.cli.command import JSON
from core.formats import ALL_FORMATS
from core.generate import GENERATORS
from core.puzzles import PUZZLES
from core.scene.themes import THEMES
from core.search.strategies import STRATEGIES


@click.command("list", params=[JSON])
def list_all(as_json: bool) -> None:
    """List the bundled mazes, puzzles, strategies, generators, formats and themes.

    \b
    Example:
      mazescope list --json
    """
    sections = {
        "mazes": [{"name": name, "summary": text} for name, text in bundled.captions().items()],
        "puzzles": [{"name": name, "summary": row.caption} for name, row in PUZZLES.items()],
        "strategies": [
            {"name": s.name, "key": s.key, "todo": s.todo, "shortest": s.shortest}
            | {"summary": s.summary}
            for s in STRATEGIES.values()
        ],
        "generators": [{"name": g.name, "summary": g.summary} for g in GENERATORS.values()],
        "formats": [
            {
                "name": f.name,
                "writes": " ".join(f.suffixes) if f.write else "",
                "summary": f.summary,
            }
            for f in ALL_FORMATS.values()
        ],
        "themes": [{"name": theme.name, "summary": theme.summary} for theme in THEMES.values()],
    }
    if as_json:
        click.echo(json.dumps(sections))
        return
    for number, (title, rows) in enumerate(sections.items()):
        if number:
            click.echo()
        _print_table([title, *list(rows[0])[1:]], [row.values() for row in rows])


def _print_table(headers: list[str], rows: Iterable[Iterable[str]]) -> None:
    columns = (Column(header, overflow="fold") for header in headers)
    table = Table(*columns, box=None, pad_edge=False, header_style="bold underline")
    for row in rows:
        table.add_row(*map(Text, row))
    # On a pipe each row stays on one line, for grep.
    console = Console(width=None if sys.stdout.isatty() else 10_000, highlight=False)
    with console.capture() as capture:
        console.print(table)
    click.echo("\n".join(line.rstrip() for line in capture.get().splitlines()))
