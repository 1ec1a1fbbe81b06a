"""`mazescope compare`: every strategy on one maze or graph."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

import click
from rich.cells import cell_len

from core.cli.command import JSON, REQUEST, Command, maze_argument
from core.cli.running import print_notes, showing_progress, tell
from core.errors import printable
from core.language import N_, _, labelled, number, whole
from core.model.problem import Problem
from core.request import Request, raise_solver_failure
from core.scene.verdict import estimates_verdict, verdict_of
from core.search import rules
from core.trace.trace import Trace
from mazescope.commands.solve import facts, heading

_HEADERS = (N_("strategy"), N_("moves"), N_("cost"), N_("steps"), N_("visited"), N_("result"))
_UNCOUNTED_STATES = 999_999
"""What the columns leave room for, where the states cannot be listed."""


@click.command(cls=Command, params=[maze_argument(), *REQUEST, JSON])
def compare(maze: str, as_json: bool, **values: Any) -> None:
    """Print a table of all strategies on MAZE, or of those named.

    \b
    Examples:
      mazescope compare random-maze
      mazescope compare swamp -s bfs -s dijkstra -s astar
      mazescope compare romania
    """
    request = Request.of(values)
    left_out: list[str] = []
    with showing_progress():
        problem = request.reading.load(maze)
    if not request.strategies:
        usual, left_out = rules.for_all(problem, request.options)
        request = replace(request, strategies=tuple(run.run_name for run in usual))
    print_notes(request.notes(problem))
    failed: list[Trace] = []

    def traces() -> Iterator[Trace]:
        for trace in request.each_trace(problem):
            if trace.failed:  # the others are let go, as ten traces of a large maze fill memory
                failed.append(trace)
            yield trace

    if as_json:
        with showing_progress():
            text = json.dumps(list(map(facts, traces())))
        click.echo(text)
    else:
        _print_table(problem, traces(), _widths(problem, request))
    tell(*(_("Left out: {cause}.").format(cause=cause) for cause in left_out))
    raise_solver_failure(failed)


def _print_table(problem: Problem, traces: Iterator[Trace], widths: list[int]) -> None:
    """Each row appears when its search ends, so the columns are sized beforehand."""
    headers = _line([_(header) for header in _HEADERS], widths)
    above = [*map(printable, heading(problem)), click.style(headers, bold=True, underline=True)]
    notes: dict[str, list[str]] = {}
    while True:
        with showing_progress():
            if (trace := next(traces, None)) is None:
                break
            row, note = _line(_row(trace), widths), estimates_verdict(trace)
        click.echo("\n".join([*above, row]))
        above = []
        if note:
            notes.setdefault(note, []).append(trace.label)
    for note, labels in notes.items():
        click.echo(printable(labelled(", ".join(labels), note)))


def _widths(problem: Problem, request: Request) -> list[int]:
    graph = problem.graph(diagonal=request.options.diagonal)
    labels = [*request.solvers, *request.strategies]
    states = problem.state_count or _UNCOUNTED_STATES
    dearest = states * max(graph.move_costs, default=1)
    fraction = ".00" if any(cost % 1 for cost in graph.move_costs) else ""
    largest = states, round(min(dearest, 1e11)), 100 * states, states
    widths = [max(map(cell_len, labels)), *(len(whole(each)) for each in largest), 0]
    widths[2] += len(fraction)
    return [max(width, cell_len(_(header))) for width, header in zip(widths, _HEADERS, strict=True)]


def _line(row: Sequence[str], widths: Sequence[int]) -> str:
    label, *numbers, result = map(printable, row)
    aligned = [number.rjust(width) for number, width in zip(numbers, widths[1:], strict=False)]
    return "  ".join([label + " " * (widths[0] - cell_len(label)), *aligned, result])


def _row(trace: Trace) -> list[str]:
    counts = [len(trace), trace.visited] if trace.method.observed else [None, None]
    numbers = [trace.moves, trace.cost, *counts]
    result = verdict_of(trace).full_judgement
    return [trace.label, *("-" if n is None else number(n) for n in numbers), result]
