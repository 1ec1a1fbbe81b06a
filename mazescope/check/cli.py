"""The command `mazescope check`."""

from typing import Any

import click

from core.cli.command import Command
from core.cli.options import FORM, JSON, WORDING, params_for
from core.option import Option

FAILURES = 1
_EXAMPLES = """\b
Examples:
  mazescope check my_solver.py
  mazescope check moodle.zip --gradebook marks.xlsx --report report/
  mazescope check class.zip --assignment week5.toml --gradebook marks.xlsx
  mazescope check class.zip --roster exported.csv --gradebook upload.csv
  mazescope check handed-in/ --function bfs --function a_star=astar
  mazescope check week3.ipynb --timeout 20 --json"""


# fmt: off
_OPTIONS = [
    Option("function", "Judge only this function, by the rules of that exercise; every student "
           "must have it. The exercises dfs, bfs, dijkstra, astar and greedy judge the algorithm "
           "too. Repeatable.", metavar="NAME[=EXERCISE]", repeated=True),
    Option("assignment", "A TOML file that declares the functions, their forms, points and cases.",
           metavar="FILE"),
    Option("on", "Judge on this maze or graph too. Repeatable.", metavar="FILE", repeated=True),
    Option("solvable", "Leave out goals that cannot be reached.", bool),
    Option("timeout", "Processor time for each function, on all mazes together.", float,
           metavar="SECONDS", default="5"),
    Option("csv", "Write the table as CSV.", metavar="FILE"),
    Option("gradebook", "Write a row of points for each student, as .csv or .xlsx.",
           metavar="FILE"),
    Option("roster", "Moodle's grading worksheet or Canvas's gradebook. Everyone on it gets a row, "
           "and a .csv gradebook is this table with the points filled in.", metavar="FILE"),
    Option("column", "The roster's column for the points.", metavar="HEADING"),
]
# fmt: on


@click.command(
    cls=Command,
    params=[FORM, JSON, *WORDING, *params_for(_OPTIONS)],
    epilog=_EXAMPLES,
    short_help="Judge students' solvers.",
)
@click.argument(
    "paths", metavar="PATH...", nargs=-1, required=True, type=click.Path(readable=False)
)
@click.option(
    "--report",
    type=click.Path(file_okay=False),
    metavar="FOLDER",
    help="Write index.html, with a picture of each failure, and a page for each student.",
)
def check(paths: tuple[str, ...], lang: str, terms: str, **options: Any) -> None:
    """Judge the solvers in students' files, notebooks, folders and zip files.

    A folder or a zip file is a class: a download from Moodle, Canvas, Blackboard, Brightspace or
    Gradescope, or a file or a folder for each student.

    It finds reachable_cells, path_from, shortest_path_from, reachable_set, reachable_paths,
    shortest_paths and Laby scripts; or else functions named after dfs, bfs, dijkstra, astar or
    greedy. It tries each on the same set of mazes. A failure comes with a tiny maze and the
    command that replays it. The exit status is 1 unless all pass.

    Each solver works in a scratch copy, without your files or the network. On Linux the kernel
    holds it to that; elsewhere it is a guard against accidents.
    """
    from mazescope.check.command import Options, run  # help need not wait for it

    given = {name: value for name, value in options.items() if value is not None}
    if not run(paths, Options(**given)):
        click.get_current_context().exit(FAILURES)
