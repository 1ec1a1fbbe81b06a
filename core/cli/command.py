"""A command whose help has headings, and that drops no option in silence."""

from typing import Any

import click

from core import language
from core.cli import options
from core.search.rules import RULES

_RULES = {"course", *RULES}
_HEADINGS = {
    "Searching": {"strategy", "solver", "form", "problem", *(o.name for o in options.SEARCHING)}
    - _RULES,
    "A textbook's rules": _RULES,
    "Language": {option.name for option in options.WORDING},
    "Reading the file": {option.name for option in options.READING},
}


class Command(click.Command):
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

    def invoke(self, ctx: click.Context) -> Any:
        with language.using(language.Wording.of(ctx.params).for_course(ctx.params.get("course"))):
            return super().invoke(ctx)

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        if not ctx.resilient_parsing:  # as when the shell is completing a word
            self._refuse_repeats(ctx, list(args))
        return super().parse_args(ctx, args)

    def _refuse_repeats(self, ctx: click.Context, args: list[str]) -> None:
        """Of several values for an option that takes one, Click would keep the last."""
        single = {
            param.name: param
            for param in self.params
            if isinstance(param, click.Option) and not (param.multiple or param.is_flag)
        }
        collecting = [
            click.Option([*param.opts, str(param.name)], multiple=True)
            if param.name in single
            else param
            for param in self.get_params(ctx)
        ]
        found = click.Command(self.name, params=collecting).make_parser(ctx).parse_args(args)[0]
        for name, option in single.items():
            texts = found.get(str(name))
            if not isinstance(texts, list) or len(texts) < 2:
                continue
            if len({option.type(text, option, ctx) for text in texts}) > 1:
                flag, said = max(option.opts, key=len), " and as ".join(map(repr, texts))
                raise click.UsageError(f"{flag} is given as {said}; leave one out.", ctx)
