"""Reading and writing maze files. The content tells the format; docs/formats.md lists them."""

import difflib
import os
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from pathlib import Path, PurePath
from typing import Any

from core import bundled, puzzles
from core.errors import MazescopeError, check_choice
from core.files import STREAM, StrPath, is_same_file, read_bytes, unused_name, writing
from core.formats.doubt import Choice as Choice
from core.formats.doubt import DoubtfulFileError as DoubtfulFileError
from core.formats.marks import block_text
from core.formats.parsing import parse as parse
from core.formats.parsing import parse_problem as parse_problem
from core.formats.rewriting import Rewrite as Rewrite
from core.formats.rewriting import losses_in
from core.formats.rewriting import rewrite as rewrite
from core.formats.table import ALL_FORMATS as ALL_FORMATS
from core.formats.table import FORMATS as FORMATS
from core.formats.table import GRAPH_FORMATS, Format
from core.model.grid import Cell
from core.model.maze import Maze
from core.model.named import NamedGraph
from core.model.problem import Problem
from core.puzzles.all_goals import AllGoals


def load(
    source: StrPath,
    content: bytes | None = None,
    *,
    estimates: StrPath | None = None,
    all_goals: bool = False,
    **options: Any,
) -> Problem:
    """What is in a file, on standard input (`-`) or of a bundled name. A real file wins.

    With `content`, the source is only its name. The other options are those of `parse_problem`.
    """
    name, path = os.fspath(source), None
    if content is None:
        if names_puzzle(name):
            return puzzles.load(name, all_goals=all_goals, estimates=estimates, **options)
        path = None if name == STREAM else _locate(name)
        content, name = read_bytes(path or STREAM), name if path else "standard input"
    problem = parse_problem(content, name=name, **options)
    if estimates is not None:
        from core.formats.named.estimates import with_estimates

        problem = with_estimates(problem, estimates)
    problem = problem.with_source(replace(problem.source, path=path, options=options))
    return AllGoals.of(problem) if all_goals else problem


def names_puzzle(name: StrPath) -> bool:
    return puzzles.is_named(os.fspath(name)) and not os.path.isfile(name)


def dump(maze: Problem, format: str) -> bytes:
    """The content of a file that holds the maze or graph."""
    check_choice("format", format, ALL_FORMATS)
    rows, write = _formats_for(maze), ALL_FORMATS[format].write
    if write is None or format not in rows:
        writers = ", ".join(row.name for row in rows.values() if row.write)
        cause = "is only read" if write is None else f"cannot hold {maze.kind}"
        raise MazescopeError(f"the {format} format {cause}; write one of {writers}")
    if isinstance(maze, NamedGraph) and len(set(map(str, maze.edges))) < len(maze.edges):
        raise MazescopeError("two nodes, such as 1 and '1', would have one name in a file")
    if isinstance(maze, NamedGraph) and "" in maze.edges:
        raise MazescopeError("a node has an empty name, which a file cannot hold; name it")
    return write(maze)


def losses(maze: Maze, format: str) -> list[str]:
    """What the format would change or drop, in plain sentences."""
    return losses_in(dump(maze, format), maze, format)


def save(maze: Problem, path: StrPath, format: str | None = None) -> list[str]:
    """Write the maze, whole or not at all, and return the losses.

    In the file that it was read from, only edited cells change, or else a copy of that is kept.
    """
    original = read_bytes(path) if is_same_file(maze.source.path, path) else None
    data, lost = None, list[str]()
    if isinstance(maze, Maze) and original is not None and format in (None, maze.source.format):
        with suppress(MazescopeError):  # the file has changed, and no longer opens
            result = rewrite(original, maze, **maze.source.options)
            data = None if result.losses else result.data
    if data is None:
        data = dump(maze, format := format or format_for(path, maze))
        lost = [] if format == "edges" else losses_in(data, maze, format)
        if original is not None and original != data:
            stem, suffix = os.path.splitext(path)
            with writing(copy := unused_name(f"{stem}-original", suffix)) as file:
                file.write(original)
            lost.append(f"The file is written anew; what it held is now in {copy}.")
    with writing(path) as file:
        file.write(data)
    return lost


def format_for(path: StrPath, maze: Problem) -> str:
    """The writer that a file's extension picks for this maze."""
    name = os.fspath(path)
    suffix = ".txt" if name == STREAM else PurePath(name).suffix.lower()
    writers = [row for row in _formats_for(maze).values() if row.write]
    if fitting := [row for row in writers if suffix in row.suffixes]:
        return min(fitting, key=lambda row: row.thin != (isinstance(maze, Maze) and maze.thin)).name
    known = ", ".join(sorted({suffix for row in writers for suffix in row.suffixes}))
    wanted = f"format to write {maze.kind} in"
    cause = f"{suffix} names no {wanted}" if suffix else "no extension names its format"
    raise MazescopeError(f"{cause}; end the name in one of {known}", file=name)


def as_text(maze: Maze, marks: Mapping[Cell, str] | None = None) -> str:
    """The maze as a drawing: with exactly these marks, or else with its own and its ends."""
    return str(FORMATS["lab"].module.draw(maze, marks)) if maze.thin else block_text(maze, marks)


def _formats_for(problem: Problem) -> Mapping[str, Format]:
    if isinstance(problem, NamedGraph):
        return GRAPH_FORMATS
    Maze.needed(problem, "saving")
    return FORMATS


def _locate(name: str) -> str:
    if os.path.exists(name) and not os.path.isdir(name):
        return name
    if found := bundled.find(name):
        return str(found)
    if os.path.isdir(name):
        raise MazescopeError("it is a folder; name a maze file in it", file=name)
    nearby = []
    with suppress(OSError, ValueError):
        nearby = os.listdir(Path(name).parent)
    wanted = os.path.basename(name)
    close = difflib.get_close_matches(wanted, [*nearby, *bundled.captions(), *puzzles.PUZZLES], n=1)
    if close and close[0] in nearby:
        close = [os.path.join(os.path.dirname(name), close[0])]
    hint = f"did you mean {close[0]}?" if close else "`mazescope list` shows the bundled ones"
    raise MazescopeError(f"no such file or bundled maze; {hint}", file=name)
