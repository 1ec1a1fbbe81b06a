"""The options of `mazescope check`."""

from dataclasses import dataclass

import click

from core.option import Options, option


# fmt: off
@dataclass(frozen=True)
class CheckOptions(Options):
    functions: tuple[str, ...] = option(
        (), "Judge only this function, by the rules of that exercise; every student must have it. "
        "The exercises dfs, bfs, dijkstra, astar and greedy judge the algorithm too. Repeatable.",
        name="function", metavar="NAME[=EXERCISE]", repeated=True)
    assignment: str | None = option(
        None, "A TOML file that declares the functions, their forms, points and cases.",
        metavar="FILE")
    on: tuple[str, ...] = option(
        (), "Judge on this maze or graph too. Repeatable.", metavar="FILE", repeated=True)
    solvable: bool = option(False, "Leave out goals that cannot be reached.", bool)
    timeout: float = option(
        5, "Processor time for each function, on all mazes together.", float,
        metavar="SECONDS", default="5")
    csv: str | None = option(None, "Write the table as CSV.", metavar="FILE")
    gradebook: str | None = option(
        None, "Write a row of points for each student, as .csv or .xlsx.", metavar="FILE")
    roster: str | None = option(
        None, "Moodle's grading worksheet or Canvas's gradebook. Everyone on it gets a row, and a "
        ".csv gradebook is this table with the points filled in.", metavar="FILE")
    column: str | None = option(None, "The roster's column for the points.", metavar="HEADING")
    report: str | None = option(
        None, "Write index.html, with a picture of each failure, and a page for each student.",
        click.Path(file_okay=False), metavar="FOLDER")
    form: str | None = None
    as_json: bool = False
# fmt: on
