"""`mazescope playground`."""

from dataclasses import replace
from typing import Any

import click

from core.assignment import Assignment, read_assignment
from core.cli.command import READING, SEARCHING, WORDING, Command, out_argument
from core.cli.running import print_assumptions, tell
from core.errors import MazescopeError
from core.files import refuse_same_file, writing
from core.language import Wording
from core.request import Reading
from core.search.options import SearchOptions
from render.kinds import check_suffix

_PARAMS = [
    out_argument("OUT.html"),
    click.Argument(["mazes"], metavar="[MAZE]...", nargs=-1),
    click.Option(["--assignment"], metavar="FILE", help="The text, the starter and what to check."),
]


@click.command(cls=Command, params=[*_PARAMS, *WORDING, *SEARCHING, *READING])
def playground(out: str, mazes: tuple[str, ...], assignment: str | None, **values: Any) -> None:
    """Write one page in which students write, watch and check a search, with nothing to install.

    It offers each MAZE before the bundled ones, and opens with the rules given here. Without
    --lang, it follows the browser's language. The first time, it needs npm.

    \b
    Examples:
      mazescope playground playground.html
      mazescope playground week5.html --assignment week5.toml swamp my-maze.png
    """
    from render.playground import document, runtime
    from render.playground.lesson import lesson_of
    from render.playground.query import as_pairs

    check_suffix(out, (".html", ".htm"))
    if (reading := Reading.of(values)).given() and not mazes:
        raise MazescopeError("--start, --goal and the options that read a file need a MAZE")
    given = read_assignment(assignment) if assignment else Assignment()
    problems = list(map(reading.load, mazes))
    for source in (assignment, *map(str, given.files), *(each.source.path for each in problems)):
        refuse_same_file(source, out)
    for problem in problems:
        print_assumptions(problem.source.assumptions)
    settings = as_pairs(SearchOptions.of(values)) + as_pairs(Wording(terms=values["terms"]))
    lesson = lesson_of(given, assignment or "", problems)
    lesson = replace(lesson, settings=settings, lang=values["lang"])
    with writing(out) as file:
        if not runtime.is_installed():
            tell("Installing Python for browsers and the editor with npm, once...")
            runtime.install()
        size = file.write(document.whole_file(lesson).encode())
    tell(f"Wrote {out}: {size / 1e6:.1f} MB. Open it in a browser.")
