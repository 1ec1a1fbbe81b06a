"""The options that are spelled the same wherever they apply."""

import difflib
import glob
from collections.abc import Iterable, Mapping
from typing import Any

import click
from click.shell_completion import CompletionItem

from core import bundled
from core.errors import MazescopeError, printable
from core.formats.options import READING_OPTIONS
from core.language import WORDING_OPTIONS, Wording, _, labelled
from core.model.problem import Problem
from core.option import Option, given_values
from core.puzzles import PUZZLES
from core.request import PROBLEM, Reading, Request
from core.search.options import OPTIONS, SearchOptions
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
    names, help = [f"--{option.name}", option.field], option.help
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


def params_for(table: Iterable[Option]) -> list[click.Option]:
    rows = [row for option in table for row in (option, option.opposite)]
    return [_from_table(row) for row in rows if row and row.help]


JSON = click.Option(["--json", "as_json"], is_flag=True, help="Print JSON, for programs.")
READING = params_for(READING_OPTIONS.values())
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
SEARCHING = params_for(OPTIONS.values())
WORDING = params_for(WORDING_OPTIONS.values())
OWN_PROBLEM = _from_table(PROBLEM)
REQUEST = [STRATEGY, SOLVER, FORM, *SEARCHING, *READING, OWN_PROBLEM, *WORDING]
"""Everything that `request_from` reads. Pass it in a command's `params`."""


def reading_from(values: Mapping[str, Any]) -> Reading:
    """The parsed READING options as one value."""
    return Reading(**given_values([*READING_OPTIONS.values(), PROBLEM], values))


def searching_from(values: Mapping[str, Any]) -> SearchOptions:
    """The parsed SEARCHING options as one value."""
    return SearchOptions(**given_values(OPTIONS.values(), values))


def wording_from(values: Mapping[str, Any]) -> Wording:
    """The parsed WORDING options as one value."""
    return Wording(**given_values(WORDING_OPTIONS.values(), values))


def request_from(values: Mapping[str, Any]) -> Request:
    """The parsed REQUEST options as one value. SOLVER and FORM may have been left out."""
    return Request(
        reading_from(values),
        searching_from(values),
        values["strategy"],
        values.get("solver", ()),
        values.get("form"),
        wording_from(values),
    )


def print_assumptions(problem: Problem) -> None:
    if assumptions := problem.source.assumptions:
        click.echo(printable(labelled(_("Assumed"), " ".join(assumptions))), err=True)


def print_notes(notes: Iterable[str]) -> None:
    for note in notes:
        click.echo(printable(labelled(_("Note"), note)), err=True)
