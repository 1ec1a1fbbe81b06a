"""The home page: a form over the commands' own options, whose answer plays below it."""

from functools import cache, partial
from html import escape
from string import Template

import click

from core import bundled, puzzles
from core.cli.options import READING, SEARCHING
from core.scene.themes import THEMES
from core.search.strategies import STRATEGIES
from render.page import assets
from render.service import query

_asset = partial(assets.asset, package="render.service")


@cache
def page() -> str:
    options = query.options_of("html")

    def fields(wanted: list[click.Option]) -> str:
        return "".join(_field(name, each) for name, each in options.items() if each in wanted)

    return Template(_asset("home.html")).substitute(
        style=assets.style(THEMES["light"], _asset("home.css")),
        script=_asset("home.js"),
        mazes="".join(
            f'<option data-about="{escape(about)}">{escape(name)}</option>'
            for name, about in (bundled.captions() | puzzles.captions()).items()
        ),
        strategies="".join(
            f'<label class="choice" title="{escape(strategy.summary)}">'
            f'<input type="checkbox" name="strategy" value="{name}">{name}</label>'
            for name, strategy in STRATEGIES.items()
        ),
        rules=fields(SEARCHING),
        reading=fields(READING),
        appearance=fields([options[name] for name in ("show", "theme", "title", "steps")]),
    )


@cache
def policy() -> str:
    """The player's frame inherits this, so it allows the player's script too."""
    return f"{assets.policy(_asset('home.js'), assets.script())}; connect-src 'self'"


def _field(name: str, option: click.Option) -> str:
    """A field that is left empty sends nothing, and so leaves the option's default."""
    about = (option.help or "").split("  [")[0].replace("MAZE", "the file")
    if isinstance(option.type, click.Choice):
        choices = "".join(f"<option>{escape(str(each))}</option>" for each in option.type.choices)
        control = f'<select name="{name}"><option value="">default</option>{choices}</select>'
        about = about.split(":")[0] if ":" in about else ""
    elif option.is_flag:
        control = f'<input type="checkbox" name="{name}" value="true">'
    else:
        form = option.metavar or option.type.name
        form = form if "," in form or ":" in form else ""  # such as A:B
        control = f'<input name="{name}" placeholder="{escape(form)}" autocapitalize="off">'
        about = about.replace("; may be repeated", "")
    label, about = name.replace("-", " ").capitalize(), about.rstrip(".")
    return f'<label class="field"><b>{label}</b>{control}<small>{escape(about)}</small></label>'
