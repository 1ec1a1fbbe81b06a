"""The options that are spelled the same wherever they apply."""

import difflib
import glob
from collections.abc import Iterable
from typing import Any

import click
from click.shell_completion import CompletionItem

from core import bundled
from core.errors import MazescopeError, printable
from core.formats.options import FileOptions
from core.language import Wording, _, labelled
from core.model.problem import Problem
from core.option import Option
from core.puzzles import PUZZLES
from core.request import Reading
from core.search.options import SearchOptions
from core.search.strategies import STRATEGIES
from core.solvers.forms.table import FORMS as SOLVER_FORMS


class NameType(click.Choice[str]):
    """A name from a table, in any case. A near miss is told what was probably meant."""

    def get_invalid_choice_message(self, value: Any, ctx: click.Context | None) -> str:
        close = difflib.get_close_matches(str(value).lower(), self.choices, n=1, cutoff=0.7)
        hint = f" Did you mean {close[0]}?" if close else ""
        return super().get_invalid_choice_message(value, ctx) + hint


class RunType(click.Choice[str]):
    """A strategy by any of its names, perhaps with its own options."""

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> str:
        try:
            return SearchOptions().for_run(value).run_name
        except MazescopeError as error:
            self.fail(error.cause, param, ctx)


def complete_maze(typed: str) -> list[CompletionItem]:
    """The bundled names that begin so. A shell offers words or files, so files come otherwise."""
    known = [*bundled.names(), *PUZZLES]
    names = [CompletionItem(name) for name in known if name.startswith(typed)]
    if typed and names and not glob.glob(f"{glob.escape(typed)}*"):
        return names
    return [CompletionItem(typed, type="file")]


def maze_argument(default: str | None = None) -> click.Argument:
    """MAZE: a path, `-` or a bundled name."""
    optional: dict[str, Any] = {"default": default, "required": False} if default else {}
    return click.Argument(
        ["maze"], shell_complete=lambda ctx, param, typed: complete_maze(typed), **optional
    )


def _from_table(option: Option) -> click.Option:
    names, help = [f"--{option.name}", option.key], option.help
    if option.type is bool:
        return click.Option(names, is_flag=True, default=None, help=help)
    kind: Any = option.type
    if option.choices:
        kind = NameType(option.choices, case_sensitive=False)
        help += f": {', '.join(option.choices)}."
    elif option.metavar == "FILE":
        kind = click.Path(dir_okay=False, readable=False)
    help += f"  [default: {option.default}]" if option.default else ""
    return click.Option(
        names, type=kind, multiple=option.repeated, metavar=option.metavar, help=help
    )


def params_for(rows: Iterable[Option]) -> list[click.Option]:
    return list(map(_from_table, rows))


JSON = click.Option(["--json", "as_json"], is_flag=True, help="Print JSON, for programs.")
READING = params_for(FileOptions.offered())
STRATEGY = click.Option(
    ["--strategy", "-s"],
    type=RunType(list(STRATEGIES)),
    metavar="NAME",
    multiple=True,
    help=f"{', '.join(STRATEGIES)}. It may carry its own options, as in astar:weight=3.  "
    "[default: bfs, or dijkstra where moves differ in cost]",
)
SOLVER = click.Option(
    ["--solver"], metavar="FILE[:FUNCTION]", multiple=True, help="Run and watch your own search."
)
FORM = _from_table(
    Option("form", "Call a solver so, not as it seems to want", choices=(*SOLVER_FORMS,))
)
SEARCHING = params_for(SearchOptions.offered())
WORDING = params_for(Wording.offered())
OWN_PROBLEM = _from_table(Reading.by_field()["problem"])
REQUEST = [STRATEGY, SOLVER, FORM, *SEARCHING, *READING, OWN_PROBLEM, *WORDING]
"""Everything that `Request.of` reads. Pass it in a command's `params`."""


def print_assumptions(problem: Problem) -> None:
    if assumptions := problem.source.assumptions:
        click.echo(printable(labelled(_("Assumed"), " ".join(assumptions))), err=True)


def print_notes(notes: Iterable[str]) -> None:
    for note in notes:
        click.echo(printable(labelled(_("Note"), note)), err=True)
