"""The picture commands: `python -m render gif MAZE OUT` and its like."""

import sys
from collections.abc import Sequence
from typing import Any

import click

from core.cli.command import Command
from core.cli.options import REQUEST, maze_argument, params_for, print_assumptions, print_notes
from core.cli.running import CONTEXT, run, showing_progress
from core.errors import MazescopeError, printable
from core.files import STREAM
from core.request import Request, raise_solver_failure
from core.scene.scene import View
from core.scene.verdict import verdict_line
from core.trace.trace import Steps
from render.kinds import KINDS, Kind
from render.options import PictureOptions

_UNUSED_IN_PYGAME = ("mixer", "mixer_music", "font", "freetype", "pkgdata", "_debug", "system")


def _draw(kind: Kind, source: str, out: str, values: dict[str, Any]) -> None:
    options, request = PictureOptions.of(values), Request.of(values)
    request.check_output(out)
    if out == STREAM and kind.suffixes and kind.binary and sys.stdout.isatty():
        raise MazescopeError(
            f"a terminal cannot show a {kind.suffixes[0]} file; name one, or redirect the output"
        )
    # pygame does without these parts if they are missing, which spares 2 MB and their time.
    for part in _UNUSED_IN_PYGAME:
        sys.modules.setdefault(f"pygame.{part}", None)  # type: ignore[arg-type]
    from render import export  # pygame and Pillow load only now, which keeps --help quick

    with showing_progress():
        maze = request.reading.load(source)
        print_notes(request.notes(maze))
        with export.saving(kind.name, [maze], out, options) as write:
            traces = request.traces(maze)
            details, notes = write(traces)
    print_result(out, details, [] if options.show is View.MAZE else traces, notes)
    print_assumptions(maze)
    raise_solver_failure(traces)


def print_result(out: str, details: str, traces: Sequence[Steps], notes: Sequence[str]) -> None:
    """Tell the user what was written, and how each search ended."""
    with showing_progress():
        verdicts = [f"{trace.label}: {verdict_line(trace)}" for trace in traces]
    name = "standard output" if out == STREAM else out
    for line in (f"Wrote {name}: {details}.", *verdicts, *notes):
        click.echo(printable(line), err=True)


def _command(kind: Kind) -> click.Command:
    out = click.Argument(
        ["out"], metavar="OUT" if kind.suffixes else "FOLDER", type=click.Path(readable=False)
    )
    names = "MAZE is a file, - for standard input, or a bundled name."
    if kind.suffixes:
        names += " OUT may be - for standard output."
    examples = "\n".join(f"  mazescope {kind.name} {line}" for line in kind.examples)
    return Command(
        kind.name,
        callback=lambda maze, out, **values: _draw(kind, maze, out, values),
        params=[maze_argument(), out, *params_for(PictureOptions.offered(*kind.options)), *REQUEST],
        help=f"{kind.summary}\n\n{names} Repeat --strategy to compare searches.",
        epilog=f"\b\nExamples:\n{examples}",
    )


@click.group(commands=[*map(_command, KINDS.values())], context_settings=CONTEXT)
def group() -> None:
    """Draw a maze search as a picture. No display is needed.

    \b
    Example:
      python -m render gif random-maze out.gif
    """


def main() -> None:
    if KINDS.keys().isdisjoint(sys.argv[1:2]):  # no picture waits for these
        from render.service.cli import serve
        from render.worksheet.cli import worksheet

        group.add_command(serve)
        group.add_command(worksheet)
    run(group, "python -m render")
