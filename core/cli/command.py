"""Declaring a command: the options that are spelled the same wherever they apply, and its help."""

import glob
from collections.abc import Iterable
from typing import Any

import click

from core import bundled
from core.errors import MazescopeError
from core.formats.options import FileOptions
from core.language import Wording, using
from core.option import Option
from core.puzzles import PUZZLES
from core.request import Reading
from core.search.options import SearchOptions
from core.search.rules import RULES
from core.search.strategies import STRATEGIES
from core.solvers.forms.table import FORMS


class NameType(click.Choice[str]):
    """A name from a table. A near miss is told what was probably meant."""

    def get_invalid_choice_message(self, value: Any, ctx: click.Context | None) -> str:
        from difflib import get_close_matches

        close = get_close_matches(str(value).lower(), self.choices, n=1, cutoff=0.7)
        hint = f" Did you mean {close[0]}?" if close else ""
        return super().get_invalid_choice_message(value, ctx) + hint


class RunType(click.Choice[str]):
    """A strategy by any of its names, perhaps with its own options."""

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> str:
        try:
            return SearchOptions().for_run(value).run_name
        except MazescopeError as error:
            self.fail(error.cause, param, ctx)


def complete_maze(typed: str) -> list[Any]:
    """The bundled names that begin so. A shell offers words or files, so files come otherwise."""
    from click.shell_completion import CompletionItem

    names = [name for name in (*bundled.captions(), *PUZZLES) if name.startswith(typed)]
    if typed and names and not glob.glob(f"{glob.escape(typed)}*"):
        return list(map(CompletionItem, names))
    return [CompletionItem(typed, type="file")]


def maze_argument(default: str | None = None) -> click.Argument:
    """MAZE: a path, `-` or a bundled name."""
    optional: dict[str, Any] = {"default": default, "required": False} if default else {}
    return click.Argument(
        ["maze"], shell_complete=lambda ctx, param, typed: complete_maze(typed), **optional
    )


def out_argument(metavar: str) -> click.Argument:
    return click.Argument(["out"], metavar=metavar, type=click.Path(readable=False))


def strategy_option(help: str, required: bool = False) -> click.Option:
    names = ["--strategy", "-s"]
    return click.Option(
        names, type=RUN, metavar="NAME", multiple=True, required=required, help=help
    )


def params_for(options: Iterable[Option]) -> list[click.Option]:
    return list(map(_param, options))


def _param(option: Option) -> click.Option:
    names, help = [f"--{option.name}"], option.help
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


RUN = RunType(list(STRATEGIES))
JSON = click.Option(["--json", "as_json"], is_flag=True, help="Print JSON, for programs.")
FORM = _param(Option("form", "Call a solver so, not as it seems to want", choices=(*FORMS,)))
SEARCHING = params_for(SearchOptions.offered())
READING = params_for(FileOptions.offered())
WORDING = params_for(Wording.offered())
REQUEST = [
    strategy_option(
        f"{', '.join(STRATEGIES)}. It may carry its own options, as in astar:weight=3.  "
        "[default: bfs, or dijkstra where moves differ in cost]"
    ),
    _param(
        Option("solver", "Run and watch your own search.", metavar="FILE[:FUNCTION]", repeated=True)
    ),
    FORM,
    *SEARCHING,
    *READING,
    *params_for(Reading.offered("problem")),
    *WORDING,
]
"""Everything that `Request.of` reads. Pass it in a command's `params`."""
_RULES = [param for param in SEARCHING if param.name in ("course", *RULES)]
_HEADINGS = {
    "Searching": [param for param in REQUEST if param not in (*_RULES, *WORDING, *READING)],
    "A textbook's rules": _RULES,
    "Language": WORDING,
    "Reading the file": READING,
}


class Command(click.Command):
    """It groups its help, speaks the language asked for, and drops no value in silence."""

    def format_options(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        options = [param for param in self.get_params(ctx) if isinstance(param, click.Option)]
        own = [option for option in options if option not in REQUEST]
        for heading, group in {"Options": own, **_HEADINGS}.items():
            rows = [option.get_help_record(ctx) for option in group if option in options]
            if rows:
                with formatter.section(heading):
                    formatter.write_dl(list(filter(None, rows)))

    def invoke(self, ctx: click.Context) -> Any:
        with using(Wording.of(ctx.params).for_course(ctx.params.get("course"))):
            return super().invoke(ctx)

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        if not ctx.resilient_parsing:  # as when the shell is completing a word
            self._refuse_repeats(ctx, list(args))
        return super().parse_args(ctx, args)

    def _refuse_repeats(self, ctx: click.Context, args: list[str]) -> None:
        """Of several values for an option that takes one, Click would keep the last."""
        options = (param for param in self.params if isinstance(param, click.Option))
        single = [option for option in options if not (option.multiple or option.is_flag)]
        parser = self.make_parser(ctx)
        for option in single:
            parser.add_option(option, option.opts, option.name, action="append")
        found = parser.parse_args(args)[0]
        for option in single:
            texts = found.get(str(option.name), [])
            if texts[1:] and len({option.type(text, option, ctx) for text in texts}) > 1:
                flag, said = max(option.opts, key=len), " and as ".join(map(repr, texts))
                raise click.UsageError(f"{flag} is given as {said}; leave one out.", ctx)
