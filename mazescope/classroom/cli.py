"""The command `mazescope check`."""

from typing import Any

import click

from core.cli.command import FORM, JSON, WORDING, Command, params_for
from mazescope.classroom.options import CheckOptions

FAILURES = 1
_EXAMPLES = """\b
Examples:
  mazescope check my_solver.py
  mazescope check moodle.zip --gradebook marks.xlsx --report report/
  mazescope check class.zip --assignment week5.toml --gradebook marks.xlsx
  mazescope check class.zip --roster exported.csv --gradebook upload.csv
  mazescope check handed-in/ --function bfs --function a_star=astar
  mazescope check week3.ipynb --timeout 20 --json"""


@click.command(
    cls=Command,
    params=[FORM, JSON, *WORDING, *params_for(CheckOptions.offered())],
    epilog=_EXAMPLES,
    short_help="Judge students' solvers.",
)
@click.argument(
    "paths", metavar="PATH...", nargs=-1, required=True, type=click.Path(readable=False)
)
def check(paths: tuple[str, ...], form: str | None, as_json: bool, **values: Any) -> None:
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
    from mazescope.classroom.command import run  # help need not wait for it

    if not run(paths, CheckOptions.of(values, form=form, as_json=as_json)):
        click.get_current_context().exit(FAILURES)
