"""The command `mazescope check`."""

import json
import math
from dataclasses import replace
from pathlib import Path

import click

from core.cli.command import Command
from core.cli.options import FORM, JSON, WORDING
from core.cli.running import showing_progress
from core.errors import MazescopeError, printable
from core.files import STREAM
from core.shell import expand_patterns

FAILURES = 1
_OTHER_NAMES = """\
For a function of another name, add --function NAME=EXERCISE. The exercises are
{}."""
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
    params=[FORM, JSON, *WORDING],
    epilog=_EXAMPLES,
    short_help="Judge students' solvers.",
)
@click.argument(
    "paths", metavar="PATH...", nargs=-1, required=True, type=click.Path(readable=False)
)
@click.option(
    "--function",
    "functions",
    multiple=True,
    metavar="NAME[=EXERCISE]",
    help="Judge only this function, by the rules of that exercise; every student must have it. "
    "The exercises dfs, bfs, dijkstra, astar and greedy judge the algorithm too. Repeatable.",
)
@click.option(
    "--assignment",
    "assignment_file",
    type=click.Path(dir_okay=False),
    help="A TOML file that declares the functions, their forms, points and cases.",
)
@click.option(
    "--on",
    multiple=True,
    type=click.Path(),
    help="Judge on this maze or graph too. Repeatable.",
)
@click.option("--solvable", is_flag=True, help="Leave out goals that cannot be reached.")
@click.option(
    "--timeout",
    type=float,
    default=5,
    show_default=True,
    metavar="SECONDS",
    help="Processor time for each function, on all mazes together.",
)
@click.option(
    "--csv", type=click.Path(dir_okay=False, allow_dash=True), help="Write the table as CSV."
)
@click.option(
    "--gradebook",
    type=click.Path(dir_okay=False, allow_dash=True),
    help="Write a row of points for each student, as .csv or .xlsx.",
)
@click.option(
    "--roster",
    "roster_file",
    type=click.Path(dir_okay=False),
    help="Moodle's grading worksheet or Canvas's gradebook. Everyone on it gets a row, and a .csv "
    "gradebook is this table with the points filled in.",
)
@click.option("--column", metavar="HEADING", help="The roster's column for the points.")
@click.option(
    "--report",
    type=click.Path(file_okay=False, path_type=Path),
    metavar="FOLDER",
    help="Write index.html, with a picture of each failure, and a page for each student.",
)
def check(
    paths: tuple[str, ...],
    functions: tuple[str, ...],
    assignment_file: str | None,
    on: tuple[str, ...],
    form: str | None,
    solvable: bool,
    timeout: float,
    csv: str | None,
    gradebook: str | None,
    roster_file: str | None,
    column: str | None,
    report: Path | None,
    as_json: bool,
    **wording: str | None,
) -> None:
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
    # Imported here, so that help need not wait for them.
    from core import formats
    from core.judge.findings import Verdict, summary
    from core.solvers.tasks import EXERCISES
    from mazescope.check import options, terminal
    from mazescope.check.batch import check_class, opening
    from mazescope.check.outputs import Outputs
    from mazescope.check.roster import choose_column, read_roster
    from mazescope.check.skipping import is_private

    if not (math.isfinite(timeout) and timeout > 0):
        raise MazescopeError(f"--timeout is a number of seconds above 0, not {timeout:g}")
    streams = {"--csv -": csv == STREAM, "--gradebook -": gradebook == STREAM, "--json": as_json}
    if len(printed := [option for option, given in streams.items() if given]) > 1:
        both = " and ".join(printed[:2])
        raise MazescopeError(f"{both} cannot both have standard output; name a file")
    assignment = options.assignment_from(assignment_file, functions, form, solvable)
    cases = tuple(map(formats.load, on))
    roster = read_roster(roster_file) if roster_file else None
    outputs = Outputs(csv, gradebook, report, roster)
    if roster and outputs.fills_roster:
        choose_column(roster, assignment.title, column)
    elif column:
        _tell("--column makes no difference without --roster and a .csv gradebook")
    inputs = [*filter(None, (assignment_file, roster_file)), *on]
    skipped: dict[str, str] = {}
    paths = tuple(expand_patterns(paths))
    try:
        opened = opening(paths, assignment.tasks, skipped.__setitem__, assignment.files)
        with showing_progress(), opened as students:
            outputs.refuse_early(students, skipped, [*inputs, *assignment.files])
            if not (tasks := assignment.tasks):
                likely = options.likely_functions(students)
                if cases:  # they belong to a task, so the tasks must be known
                    likely += options.courses_functions(students)
                if tasks := options.tasks_from(likely):
                    _tell(f"Judging as with --function {' --function '.join(likely)}")
            tasks = [replace(task, cases=task.cases + cases) for task in tasks]
            for source in (case.source for task in tasks for case in task.cases):
                outputs.notes += [f"{source.name}: {each}" for each in source.assumptions]
            students = roster.enrol(students) if roster else students
            private = [*filter(is_private, skipped), *inputs, *outputs.tables]
            results = check_class(students, replace(assignment, tasks=tasks), timeout, private)
            commands = outputs.write(results, assignment, commands_wanted=not printed)
    finally:
        for file, why in skipped.items():
            _tell(f"skipped {file}: {why}")
    findings = [finding for own in results.values() for finding in own]
    if as_json:
        click.echo(json.dumps([finding.record() for finding in findings], indent=2))
    elif not printed:
        terminal.show(terminal.labelled(results), commands, summary(findings))
        of_code = (finding for s, own in results.items() if s.has_code for finding in own)
        if any(f.verdict is Verdict.MISSING and not f.function for f in of_code):
            click.echo(_OTHER_NAMES.format(", ".join(EXERCISES)), err=True)
    for note in dict.fromkeys(outputs.notes):
        _tell(note)
    if outputs.failures:
        raise MazescopeError("; ".join(map(str, outputs.failures)))
    if not all(f.passed for f in findings) or not all(s.on_roster for s in results):
        click.get_current_context().exit(FAILURES)


def _tell(words: str) -> None:
    click.echo(printable(words), err=True)
