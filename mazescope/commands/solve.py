"""`mazescope solve`: the maze as text, with its path or marks."""

import json
import sys
from collections.abc import Iterable
from typing import Any

import click

from core.cli.command import Command
from core.cli.options import JSON, REQUEST, maze_argument, print_notes
from core.cli.running import showing_progress
from core.errors import printable
from core.formats import as_text
from core.language import labelled, number
from core.model.grid import Cell
from core.model.marks import PATH_MARK, START_MARK
from core.model.maze import Maze
from core.puzzles.all_goals import AllGoals
from core.request import Request, raise_solver_failure
from core.scene.scene import Scene, View
from core.scene.verdict import estimates_verdict, verdict_line
from core.trace.trace import Trace
from mazescope.commands import steps
from mazescope.commands.results import facts, heading


@click.command(cls=Command, params=[maze_argument(), *REQUEST, JSON])
@click.option(
    "--marks",
    type=click.Choice(["path", "arrows", "distance"]),
    default="path",
    show_default=True,
    help="What to write into the cells.",
)
@click.option("--explain", is_flag=True, help="Print a row a step, with the todo list.")
def solve(maze: str, marks: str, explain: bool, as_json: bool, **values: Any) -> int:
    """Print MAZE with its path or marks. Exits with 1 if no path is found.

    \b
    Examples:
      mazescope solve random-maze -s astar
      mazescope solve 05x05-04 --explore --marks distance
      mazescope solve 05x05-02 -s dfs --explain
      mazescope solve romania -s astar --start Oradea
    """
    request = Request.of(values)
    if len(request.strategies) + len(request.solvers) > 1:
        raise click.UsageError("solve runs one search; `mazescope compare` runs several.")
    if as_json and marks != "path":
        print_notes(["--marks makes no difference to --json."])
    with showing_progress():
        problem = request.reading.load(maze)
        print_notes(request.notes(problem))
        (trace,) = request.traces(problem)
        if as_json:
            text = json.dumps(facts(trace)) + "\n"
        else:
            text = _drawing(trace, marks)
            verdicts = filter(None, [verdict_line(trace), estimates_verdict(trace)])
            summary = "\n".join(printable(labelled(trace.label, each)) for each in verdicts)
            if trace.method.form:
                summary = f"{trace.method.summary}\n{summary}"
    if explain and as_json:
        sys.stdout.writelines(steps.json_pieces(trace, text))
    else:
        if explain:
            sys.stdout.writelines(f"{row}\n" for row in steps.table(trace))
        click.echo(text, nl=False)
    if not as_json:
        click.echo(f"{heading(problem)}\n{summary}", err=True)
    raise_solver_failure([trace])
    return 0 if trace.found else 1


def _drawing(trace: Trace, kind: str) -> str:
    if isinstance(problem := trace.graph.problem, Maze):
        return as_text(problem, _marks(trace, kind))
    if isinstance(problem, AllGoals) and kind == "path":
        cells = [trace.graph.value(state)[0] for state in trace.route]  # type: ignore[index]
        return as_text(problem.maze, _path_marks(problem.maze, cells))
    return "".join(f"{printable(line)}\n" for line in _named_lines(trace, kind))


def _named_lines(trace: Trace, kind: str) -> list[str]:
    """The path; or a line for each state reached, with its distance or its parent."""
    name, last = trace.graph.name, trace.at(len(trace))
    if kind == "path":
        return [" -> ".join(map(name, trace.route))] if trace.route else []
    if kind == "distance":
        names = {trace.graph.key(state): name(state) for state in trace.reached()}
        return [f"{names[key]}: {number(cost)}" for key, cost in trace.distances().items()]
    parents = ((state, last.came_from(state)) for state in trace.reached())
    return [f"{name(state)} <- {name(parent)}" for state, parent in parents if parent is not None]


def _path_marks(maze: Maze, path: Iterable[Cell]) -> dict[Cell, str]:
    ends = dict.fromkeys(maze.goals, maze.source.goal_letter) | {maze.start: START_MARK}
    return dict.fromkeys(path, PATH_MARK) | ends


def _marks(trace: Trace, kind: str) -> dict[Cell, str]:
    maze = trace.maze
    if kind == "path":
        return _path_marks(maze, map(maze.cell, trace.route))
    scene, last = Scene(trace, View.ARROWS if kind == "arrows" else View.MARKS), len(trace)
    marks = {maze.cell(cell): m for cell in trace.reached() if (m := scene.mark(cell, last))}
    # A goal's letter among the distance marks would read as a distance.
    return marks | _path_marks(maze, ()) if kind == "arrows" else marks
