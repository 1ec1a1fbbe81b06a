"""The picture commands: `python -m render gif MAZE OUT` and its like."""

import sys
from collections.abc import Iterable, Sequence
from functools import partial
from typing import Any

import click

from core.cli.command import REQUEST, Command, maze_argument, out_argument, params_for
from core.cli.running import CONTEXT, print_assumptions, print_notes, run, showing_progress, tell
from core.errors import MazescopeError
from core.files import STREAM
from core.request import Request, raise_solver_failure
from core.scene.scene import View
from core.scene.verdict import verdict_line
from core.trace.trace import Steps
from render.kinds import KINDS, Kind
from render.options import PictureOptions

_HELP = """Draw a maze search as a picture. No display is needed.

\b
Example:
  python -m render gif random-maze out.gif"""
_UNUSED_IN_PYGAME = ("mixer", "mixer_music", "font", "freetype", "pkgdata", "_debug", "system")


def command_for(kind: Kind) -> click.Command:
    out = out_argument("OUT" if kind.suffixes else "FOLDER")
    names = "MAZE is a file, - for standard input, or a bundled name."
    if kind.suffixes:
        names += " OUT may be - for standard output."
    examples = "\n".join(f"  mazescope {kind.name} {line}" for line in kind.examples)
    return Command(
        kind.name,
        callback=partial(_search_and_draw, kind),
        params=[maze_argument(), out, *params_for(PictureOptions.offered(*kind.options)), *REQUEST],
        help=f"{kind.summary}\n\n{names} Repeat --strategy to compare searches.",
        epilog=f"\b\nExamples:\n{examples}",
    )


def _search_and_draw(kind: Kind, maze: str, out: str, **values: Any) -> None:
    options, request = PictureOptions.of(values), Request.of(values)
    if out == STREAM and kind.suffixes and kind.binary and sys.stdout.isatty():
        raise MazescopeError(
            f"a terminal cannot show a {kind.suffixes[0]} file; name one, or redirect the output"
        )
    with showing_progress():
        problem = request.load(maze, out)
    print_notes(request.notes(problem))
    traces = draw(kind, request.each_trace(problem), out, options)
    print_assumptions(problem.source.assumptions)
    raise_solver_failure(traces)


def draw(kind: Kind, traces: Iterable[Steps], out: str, options: PictureOptions) -> Sequence[Steps]:
    """Write the picture, and tell the user what it is and how each search ended."""
    # pygame does without these parts if they are missing, which spares 2 MB and their time.
    for part in _UNUSED_IN_PYGAME:
        sys.modules.setdefault(f"pygame.{part}", None)  # type: ignore[arg-type]
    from render.export import save  # only now, which keeps --help quick

    with showing_progress():
        job = save(kind.name, traces, out, options)
        shown = [] if options.show is View.MAZE else job.traces
        verdicts = [f"{trace.label}: {verdict_line(trace)}" for trace in shown]
    name = "standard output" if out == STREAM else out
    tell(f"Wrote {name}: {job.details}.", *verdicts, *job.notes)
    return job.traces


def main() -> None:
    if sys.argv[1:] and sys.argv[1] in KINDS:  # a picture waits for no other command
        commands = [command_for(KINDS[sys.argv[1]])]
    else:
        from render.service.cli import serve
        from render.worksheet.cli import worksheet

        commands = [*map(command_for, KINDS.values()), serve, worksheet]
    run(click.Group(commands=commands, help=_HELP, context_settings=CONTEXT), "python -m render")
