"""`mazescope convert`: a maze or a graph in another format."""

import os
from typing import Any

import click

from core import formats
from core.cli.command import READING, Command, maze_argument
from core.cli.running import print_assumptions, showing_progress, tell
from core.files import STREAM
from core.model.maze import Maze
from core.model.problem import Problem
from core.request import Request

WRITERS = click.Choice([name for name, row in formats.ALL_FORMATS.items() if row.write])
WRITER_HELP = f"Write this format, whatever the extension: {', '.join(WRITERS.choices)}."


@click.command(cls=Command, params=[maze_argument(), *READING])
@click.argument("out", type=click.Path(allow_dash=True))
@click.option("--to", type=WRITERS, metavar="NAME", help=WRITER_HELP)
def convert(maze: str, out: str, to: str | None, **values: Any) -> None:
    """Write MAZE to OUT, in the format that OUT's extension picks, and say what was lost.

    \b
    Examples:
      mazescope convert random-maze maze.csv
      mazescope convert 10x10-02 maze.txt --to blocks
      mazescope convert romania my-map.edges
      mazescope convert romania my-map.dot
    """
    with showing_progress():
        loaded = Request.of(values).load(maze, out)
        report = write_maze(loaded, out, to)
    tell(*report)
    print_assumptions(loaded.source.assumptions)


def write_maze(maze: Problem, out: str, format: str | None) -> list[str]:
    """Save the maze, and return the lines that tell the user how that went."""
    if format is None:
        format = formats.format_for(out, maze)
        costly_lab = isinstance(maze, Maze) and maze.thin and (maze.has_terrain or maze.weights)
        if out == STREAM and costly_lab:
            format = "mazescope"  # the next command in the pipe should get the costs too
    did = "Replaced" if os.path.isfile(out) else "Wrote"
    lines = formats.save(maze, out, format)
    if lines:
        suffix = ".json" if isinstance(maze, Maze) else ".edges"
        lines.append(f"A name that ends in {suffix} keeps everything.")
    return lines if out == STREAM else [f"{did} {out}, in the {format} format.", *lines]
