"""`mazescope worksheet`."""

import json
from typing import Any

import click

from core.cli import command
from core.cli.running import print_assumptions, print_notes, showing_progress
from core.english import count
from core.errors import MazescopeError, printable
from core.request import Request
from render.worksheet.options import WorksheetOptions

_PARAMS = [
    command.out_argument("OUT.pdf"),
    command.strategy_option("The search to trace.", required=True),
    *command.params_for(WorksheetOptions.offered()),
    click.Option(["--maze"], metavar="FILE", help="This maze or graph on every sheet."),
    command.JSON,
    *(rule for rule in command.SEARCHING if rule.name != "seed"),
    *command.READING,
    *command.WORDING,
]


@click.command(cls=command.Command, params=_PARAMS)
def worksheet(out: str, strategy: tuple[str, ...], maze: str | None, **values: Any) -> None:
    """Write a trace sheet for each student, and the answers to OUT-key.pdf.

    Each sheet has its own small maze or graph, on which the usual mistakes give another answer.

    \b
    Examples:
      mazescope worksheet bfs.pdf -s bfs --students 30
      mazescope worksheet exam.pdf -s astar --graph --students 30 --length 6:7 --ties name
      mazescope worksheet romania.pdf -s ucs --maze romania --paper letter
    """
    if len(set(strategy)) > 1:
        raise MazescopeError("a worksheet traces one strategy; make a set for each")
    request = Request.of(values | {"seed": None, "strategy": strategy[:1]})
    if maze is None and request.reading.given():
        raise MazescopeError("--start, --goal and the options that read a file need --maze FILE")
    from render.worksheet.document import save  # pygame loads only now

    with showing_progress():
        problem = None if maze is None else request.load(maze, out)
        written = save(out, WorksheetOptions.of(values, search=request.searches()[0], maze=problem))
    if problem is not None:
        print_assumptions(problem.source.assumptions)
    print_notes(request.notes(written.problem))
    if values["as_json"]:
        click.echo(json.dumps(written.sheets))
    sheets = count(len(written.sheets), "sheet")
    click.echo(printable(f"Wrote {out}: {sheets}, with the key in {written.key}."), err=True)
    if values["seed"] is None and (seed := written.seed) is not None:
        click.echo(f"The seed was {seed}: --seed {seed} makes these sheets again.", err=True)
