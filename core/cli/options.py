"""The options that are spelled the same wherever they apply."""

import difflib
import glob
import re
from collections.abc import Mapping
from typing import Any

import click
from click.shell_completion import CompletionItem

from core import bundled
from core.errors import MazescopeError
from core.formats import ALL_FORMATS
from core.model.grid import Cell
from core.request import Reading, Request
from core.scene.themes import THEMES
from core.search.options import OPTIONS, Option, SearchOptions
from core.search.rules import RULES
from core.search.strategies import STRATEGIES
from core.solvers.forms.table import FORMS as SOLVER_FORMS


class PlaceType(click.ParamType[Cell | str]):
    """A cell of a maze, or the name of a node."""

    name = "X,Y|NAME"

    def convert(
        self, value: Any, param: click.Parameter | None, ctx: click.Context | None
    ) -> Cell | str:
        match = re.fullmatch(r"\(?\s*(-?\d{1,12})\s*,\s*(-?\d{1,12})\s*\)?", str(value).strip())
        return (int(match[1]), int(match[2])) if match else str(value)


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
    names = [CompletionItem(name) for name in bundled.names() if name.startswith(typed)]
    if typed and names and not glob.glob(f"{glob.escape(typed)}*"):
        return names
    return [CompletionItem(typed, type="file")]


def maze_argument(default: str | None = None) -> click.Argument:
    """MAZE: a path, `-` or a bundled name."""
    optional: dict[str, Any] = {"default": default, "required": False} if default else {}
    return click.Argument(
        ["maze"], shell_complete=lambda ctx, param, typed: complete_maze(typed), **optional
    )


def theme_option(default: str) -> click.Option:
    choices = click.Choice(list(THEMES))
    return click.Option(
        ["--theme"], type=choices, default=default, show_default=True, help="Colours."
    )


def _choice(*flags: str, among: Mapping[str, object], help: str, **more: Any) -> click.Option:
    choices = NameType(list(among), case_sensitive=False)
    return click.Option(flags, type=choices, metavar="NAME", help=help % ", ".join(among), **more)


def _from_table(option: Option) -> click.Option:
    flag, default = f"--{option.name}", getattr(SearchOptions, option.field, None)
    if option.choices:
        return _choice(flag, among=dict.fromkeys(option.choices), help=f"{option.help}: %s.")
    if option.type is bool:
        return click.Option([flag], is_flag=True, help=option.help)
    return click.Option(
        [flag], type=option.type, default=default, metavar=option.metavar, help=option.help
    )


JSON = click.Option(["--json", "as_json"], is_flag=True, help="Print JSON, for programs.")
ESTIMATES = click.Option(
    ["--estimates"],
    type=click.Path(dir_okay=False, readable=False),
    metavar="FILE",
    help="A named graph's estimates: a name and a number on each line.",
)
READING = [
    click.Option(
        ["--start"], type=PlaceType(), help="Start at this cell (0,0 is the top left) or node."
    ),
    click.Option(["--goal"], type=PlaceType(), multiple=True, help="A goal; may be repeated."),
    _choice("--format", among=ALL_FORMATS, help="Read MAZE as this, not by its content: %s."),
    click.Option(["--invert"], is_flag=True, help="Swap walls and floor (matrix, picture)."),
    click.Option(["--legend"], metavar="TEXT", help="Such as 'wall=X floor=O start=s goal=e'."),
    click.Option(["--pick"], metavar="N|NAME", help="Which of several mazes in the file."),
    click.Option(["--directed"], is_flag=True, help="A named graph's edges go one way."),
    click.Option(["--undirected"], is_flag=True, help="A named graph's edges go both ways."),
    ESTIMATES,
]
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
FORM = _choice("--form", among=SOLVER_FORMS, help="Call a solver so, not as it seems to want: %s.")
SEARCHING = [_from_table(option) for option in OPTIONS.values()]
REQUEST = [STRATEGY, SOLVER, FORM, *SEARCHING, *READING]
"""Everything that `request_from` reads. Pass it in a command's `params`."""


def reading_from(values: Mapping[str, Any]) -> Reading:
    """The parsed READING options as one value."""
    if values["directed"] and values["undirected"]:
        raise MazescopeError("give --directed or --undirected, not both")
    directed = values["directed"] if values["directed"] or values["undirected"] else None
    keywords = {name: values[name] for name in ("format", "invert", "start", "legend", "pick")}
    return Reading(
        **keywords, goals=values["goal"], directed=directed, estimates=values.get("estimates")
    )


def request_from(values: Mapping[str, Any]) -> Request:
    """The parsed REQUEST options as one value. SOLVER and FORM may have been left out."""
    options = SearchOptions(**{option.field: values[option.field] for option in OPTIONS.values()})
    return Request(
        reading_from(values),
        options,
        values["strategy"],
        values.get("solver", ()),
        values.get("form"),
    )


def check_all_used(request: Request) -> None:
    """Refuse a rule that no search would follow.

    Version 1.0 let the other options pass, and scripts may rely on it, so they get a note.
    """
    for name in request.unused():
        if OPTIONS[name].field in RULES:
            raise MazescopeError(f"--{name} is for a strategy; a solver follows its own rules")
        click.echo(f"Note: --{name} makes no difference to this search.", err=True)
