"""`mazescope worksheet`."""

import json
from typing import Any

import click

from core.cli import command
from core.cli.running import print_assumptions, print_notes, showing_progress, tell
from core.english import count
from core.errors import MazescopeError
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
    from render.worksheet import document  # only now, which keeps --help quick

    with showing_progress():
        problem = None if maze is None else request.load(maze, out)
        options = WorksheetOptions.of(values, search=request.searches()[0], maze=problem)
        traces = document.save(out, options)
    print_assumptions(problem.source.assumptions if problem else ())
    print_notes(request.notes(traces[0].graph.problem))
    if values["as_json"]:
        click.echo(json.dumps(list(map(document.record, traces))))
    tell(f"Wrote {out}: {count(len(traces), 'sheet')}, with the key in {document.key_for(out)}.")
    if options.seed != values["seed"]:
        tell(f"The seed was {options.seed}: --seed {options.seed} makes these sheets again.")
