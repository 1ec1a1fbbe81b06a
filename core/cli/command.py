"""A command whose help has headings, and that drops no option in silence."""

from collections.abc import Iterable

import click

from core.cli import options
from core.errors import printable
from core.search.rules import RULES

_HEADINGS = {
    "Searching": {o.name for o in options.REQUEST if o not in options.READING} - set(RULES),
    "A textbook's rules": set(RULES),
    "Reading the file": {option.name for option in options.READING},
}
_LAST_ONE_COUNTS = {
    *("start", "format", "seed", "heuristic", "weight", "theme", "show", "title", "cell_size"),
    *("step", "steps", "steps_per_frame", "fps", "duration", "marks", "to", "walls", "loops"),
    *("host", "port", "workers", "queue", "timeout", "report", "csv"),
}
"""Version 1.0 let a later value of these overrule an earlier one, and scripts may rely on it."""


class Command(click.Command):
    last_one_counts = _LAST_ONE_COUNTS

    def format_options(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        sections: dict[str, list[tuple[str, str]]] = {name: [] for name in ("Options", *_HEADINGS)}
        for param in self.get_params(ctx):
            if row := param.get_help_record(ctx) if isinstance(param, click.Option) else None:
                headings = (name for name, names in _HEADINGS.items() if param.name in names)
                shared = param in options.REQUEST
                sections[next(headings, "Options") if shared else "Options"].append(row)
        for heading, rows in sections.items():
            if rows:
                with formatter.section(heading):
                    formatter.write_dl(rows)

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        given = list(args)
        rest = super().parse_args(ctx, args)
        if ctx.resilient_parsing:  # the shell is completing a word
            return rest
        for option, values in self._repeated(ctx, given):
            said = f"{max(option.opts, key=len)} is given as {' and as '.join(map(repr, values))}"
            if option.name not in self.last_one_counts:
                raise click.UsageError(f"{said}; leave one out.", ctx)
            click.echo(printable(f"Note: {said}; the last counts."), err=True)
        return rest

    def _repeated(
        self, ctx: click.Context, args: list[str]
    ) -> Iterable[tuple[click.Option, list[str]]]:
        """The options that take one value and were given several. Click keeps only the last."""
        single = {
            param.name: param
            for param in self.params
            if isinstance(param, click.Option) and not (param.multiple or param.is_flag)
        }
        collecting = [
            click.Option([*param.opts, str(param.name)], multiple=True)
            if param.name in single
            else param
            for param in self.params
        ]
        found = click.Command(self.name, params=collecting).make_parser(ctx).parse_args(args)[0]
        for name, option in single.items():
            values = found.get(str(name))
            if isinstance(values, list) and len(set(map(str.lower, values))) > 1:
                yield option, values
