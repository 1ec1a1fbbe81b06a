"""`mazescope generate`: a new maze, or its making step by step."""

import os
import re
from itertools import chain
from typing import Any

import click

from core.cli.command import RUN, WORDING, Command, params_for
from core.cli.running import print_notes, showing_progress, tell
from core.errors import MazescopeError
from core.files import STREAM
from core.generate import GENERATORS, Recipe, fresh_seed
from core.request import Request
from core.scene.scene import View
from mazescope.commands.convert import WRITER_HELP, WRITERS, write_maze
from render.kinds import KINDS, Kind, kind_for
from render.options import PictureOptions

_MODIFIERS = ("walls", "loops", "terrain", "blocks")
_PICTURE = [row for row in PictureOptions.offered() if row.name != "practice"]
_ANIMATED = [kind.suffixes[0] for kind in KINDS.values() if kind.suffixes and not kind.still]
_OR_ANIMATE = f", or end OUT in one of {', '.join(_ANIMATED)}"


def _size(ctx: click.Context, param: click.Parameter, value: str) -> tuple[int, int]:
    if not (match := re.fullmatch(r"(\d{1,12})[xX×](\d{1,12})", value)):
        raise click.BadParameter(f"{value!r} is no size; write it as 30x20.")
    return int(match[1]), int(match[2])


@click.command(cls=Command, epilog=f"KIND is one of {', '.join(GENERATORS)}.")
@click.argument("kind", type=click.Choice(list(GENERATORS)), metavar="KIND")
@click.argument("size", callback=_size, metavar="WxH")
@click.argument("out", type=click.Path(allow_dash=True), default=STREAM, required=False)
@click.option("--seed", type=int, metavar="N", help="The same seed gives the same maze.")
@click.option("--walls", type=float, metavar="P", help="scatter's share of walls.  [default: 0.25]")
@click.option("--loops", default=0.0, metavar="P", help="Open this share of the inner walls.")
@click.option("--terrain", is_flag=True, help="Add hills that cost up to 9.")
@click.option("--blocks", is_flag=True, help="Turn thin walls into blocks: (2W+1)x(2H+1) cells.")
@click.option("--to", "--format", "to", type=WRITERS, metavar="NAME", help=WRITER_HELP)
@click.option("--watch", is_flag=True, help="Watch it being made in the explorer.")
@click.option("--then", type=RUN, metavar="STRATEGY", help="Once it is made, go on to search it.")
def generate(
    kind: str, size: tuple[int, int], out: str, seed: int | None, to: str | None, **values: Any
) -> None:
    """Make a maze, and write it to OUT or to standard output.

    An OUT that ends in .gif, .html, .pdf, .mp4 or .webm shows the maze being made, and a folder/
    gets the frames. So does a .svg, or a .png with --step or another picture option.

    \b
    Examples:
      mazescope generate backtracker 12x8
      mazescope generate wilson 30x20 maze.txt --seed 7 --loops 0.1
      mazescope generate scatter 40x30 hills.json --terrain
      mazescope generate kruskal 20x12 made.gif --then astar
      mazescope generate prim 12x8 --watch
    """
    chosen = fresh_seed() if seed is None else seed
    recipe = Recipe(kind, *size, chosen, **{name: values[name] for name in _MODIFIERS})
    given = ["--then"] if values["then"] else []
    given += [f"--{row.name}" for row in _PICTURE if values[row.key] is not None]
    request = Request(strategies=(values["then"],) if values["then"] else ())
    if values["watch"]:
        unused = [flag for flag in given if flag not in ("--theme", "--then")]
        if to:
            unused.append("--to")
        if out != STREAM:
            unused.append(out)
        _refuse(unused, "--watch")
        from tui.cli import watch_making  # a maze file needs none of the explorer

        watch_making(recipe, request, values["theme"] or "dark")
    elif not to and (picture := _picture_kind(out, bool(given))):
        _draw(recipe, request, picture, out, values)
    else:
        _refuse(given, "a maze file", _OR_ANIMATE)
        with showing_progress():
            report = write_maze(recipe.make(), out, to)
        tell(*report)
    if seed is None:
        tell(f"The seed was {chosen}: --seed {chosen} makes this maze again.")


generate.params += [*params_for(_PICTURE), *WORDING]


def _refuse(unused: list[str], purpose: str, otherwise: str = "") -> None:
    if unused:
        raise MazescopeError(f"{unused[0]} does not go with {purpose}; leave it out{otherwise}")


def _picture_kind(out: str, has_picture_options: bool) -> Kind | None:
    """None for a maze file, which a bare .png is."""
    if out.endswith(("/", os.sep)):
        return KINDS["frames"]
    kind = kind_for(out)
    return None if kind and kind.name == "png" and not has_picture_options else kind


def _draw(recipe: Recipe, request: Request, kind: Kind, out: str, values: dict[str, Any]) -> None:
    from core.generate.watching import watch  # a maze file needs none of this
    from render.cli import draw

    options = PictureOptions.of(values)
    if request.strategies and kind.still:
        _refuse(["--then"], "a picture of one step", _OR_ANIMATE)
    if options.show is not View.SEARCH and not request.strategies:
        raise MazescopeError("--show chooses the view of a search; add --then STRATEGY")
    with showing_progress():
        carving = watch(recipe)
    print_notes(request.notes(carving.maze))
    searches = request.each_trace(carving.maze) if request.strategies else []
    draw(kind, chain([carving], searches), out, options)
