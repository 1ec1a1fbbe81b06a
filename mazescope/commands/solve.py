"""`mazescope solve`: a search's result as text or as JSON."""

import json
import sys
from collections.abc import Iterable
from typing import Any

import click

from core.cli.command import JSON, REQUEST, Command, maze_argument
from core.cli.running import print_notes, showing_progress, tell
from core.errors import printable
from core.formats import as_text
from core.language import _, counted, labelled, ngettext, number
from core.model.grid import Cell
from core.model.marks import PATH_MARK, START_MARK
from core.model.maze import Maze
from core.model.named import NamedGraph
from core.model.problem import Problem
from core.nouns import NOUNS
from core.puzzles.all_goals import AllGoals
from core.request import Request, raise_solver_failure
from core.scene.scene import Scene, View
from core.scene.verdict import estimates_verdict, verdict_line
from core.search.audit import audit_estimates, is_optimal, reference_for
from core.trace.trace import Trace
from mazescope.commands import steps

_GOALS_NAMED = 4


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
        text = json.dumps(facts(trace)) + "\n" if as_json else _drawing(trace, marks)
        summary = [] if as_json else [*heading(problem), *_verdicts(trace)]
    if explain and as_json:
        sys.stdout.writelines(steps.json_pieces(trace, text))
    else:
        if explain:
            sys.stdout.writelines(f"{row}\n" for row in steps.table(trace))
        click.echo(text, nl=False)
    tell(*summary)
    raise_solver_failure([trace])
    return 0 if trace.found else 1


def _verdicts(trace: Trace) -> list[str]:
    verdicts = filter(None, [verdict_line(trace), estimates_verdict(trace)])
    called = [trace.method.summary] if trace.method.form else []
    return [*called, *(labelled(trace.label, each) for each in verdicts)]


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


def heading(problem: Problem) -> list[str]:
    """The problem in one line, and below it what the reader assumed about the file."""
    source, size = problem.source, ""
    if isinstance(problem, Maze):
        size = f"{problem.width}x{problem.height}"
    elif isinstance(problem, NamedGraph):
        direction = _("directed") if problem.directed else _("undirected")
        size = f"{counted(*NOUNS['node'].count, problem.state_count)}, {direction}"
    separator = ", " if isinstance(problem, NamedGraph) else " "
    goals = separator.join(map(problem.name, problem.goals[:_GOALS_NAMED])) or _("none")
    if (more := len(problem.goals) - _GOALS_NAMED) > 0:
        goals = counted("{names} and {count} more", "{names} and {count} more", more, names=goals)
    goals = ngettext("goal {names}", "goals {names}", len(problem.goals) or 1).format(names=goals)
    ends = {_("start {name}").format(name=problem.name(problem.start)): source.assumed_start}
    if problem.goals or problem.can_be_listed:
        ends[goals] = source.assumed_goals
    parts = [f"{source.name} ({', '.join(filter(None, [source.format, size]))})"]
    parts += [f"{end} ({_assumed(how)})" if how else end for end, how in ends.items()]
    return [" · ".join(parts), *([_assumed(*source.assumed)] if source.assumed else [])]


def _assumed(*sentences: str) -> str:
    return labelled(_("assumed"), " ".join(map(_, sentences)))


def facts(trace: Trace) -> dict[str, Any]:
    """The object that --json prints."""
    graph, problem, method = trace.graph, trace.graph.problem, trace.method
    found: dict[str, Any] = {"format": problem.source.format, "width": None, "height": None}
    if isinstance(problem, Maze):
        found |= {"width": problem.width, "height": problem.height}
    elif isinstance(problem, NamedGraph):
        found |= {"nodes": problem.state_count, "directed": problem.directed}
    found |= {
        "start": graph.as_json(graph.start),
        "goals": problem.goals if problem.can_be_listed else list(map(problem.name, problem.goals)),
        "assumed": problem.source.assumptions,
        "strategy": trace.label,
        "found": trace.found,
        "outcome": trace.outcome.value,
        "moves": trace.moves,
        "cost": trace.cost,
        "path": list(map(graph.as_json, trace.route)),
        "steps": len(trace),
        "visited": trace.visited if trace.method.observed else None,
        "reachable": reference_for(trace.graph).reachable_count,
        "optimal": is_optimal(trace),
    }
    if (audit := audit_estimates(trace)) is not None:
        (over, drop), value = audit, graph.value
        found["estimates"] = {
            "admissible": audit.admissible,
            "consistent": audit.consistent,
            "overestimate": over and over._asdict() | {"state": value(over.state)},
            "inconsistent_edge": drop
            and {
                "from": value(drop.state),
                "to": value(drop.successor),
                "cost": drop.cost,
                "drop": drop.drop,
            },
        }
    if method.form:
        found |= {"form": method.form, "observed": method.observed}
    return found | ({"note": trace.note} if trace.note else {})
