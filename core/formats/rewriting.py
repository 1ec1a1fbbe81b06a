"""What a save loses, and saving over a maze's own file so that only the edited cells change."""

import re
from bisect import bisect_right
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

from core.errors import MazescopeError
from core.formats.doubt import Choice
from core.formats.draft import Change, Editor
from core.formats.parsing import parse, parse_problem
from core.formats.table import FORMATS, Format
from core.formats.text import UNSEEN, Edit, Input, Lines, excerpt
from core.formats.titles import is_title
from core.formats.walls import as_blocks
from core.model import grid
from core.model.maze import Maze
from core.model.named import NamedGraph
from core.model.problem import Problem
from core.text import encode_like

Options = Mapping[str, Any]
_ENDS = {"start": "start", "goal": "goals"}
"""Each end's keyword in `parse`."""


@dataclass(frozen=True)
class Rewrite:
    """What to write over a file, and what that would cost."""

    data: bytes | None
    """None if nothing can be written in the file's format."""
    losses: list[str]
    """In sentences. With none, it is the file as it was, but for the edited cells."""
    options: Options = field(default_factory=dict)
    """The keywords with which `parse` reads `data`."""


def rewrite(original: bytes, maze: Maze, **options: Any) -> Rewrite:
    """The file that `parse(original, **options)` read, changed to hold `maze`.

    >>> rewrite(b"Level 1\\r\\n%P.G%\\r\\n", parse(b"%P%.%")).data
    b'Level 1\\r\\n%P%.%\\r\\n'
    """
    options = {name: value for name, value in options.items() if value}
    before = parse(original, **options)
    if before == maze:
        return Rewrite(original, [], options)
    format = FORMATS[before.source.format or ""]
    file = Input(original, **{name: options[name] for name in options.keys() - {"format"}})
    if (before.width, before.height, before.thin) == (maze.width, maze.height, maze.thin):
        with suppress(MazescopeError, UnicodeError):
            if edits := format.edits and format.module.read(file).edits:
                return _in_place(file, edits, before, maze, options)
    return _written_anew(file, format, before, maze)


def _in_place(file: Input, edits: Editor, before: Maze, maze: Maze, options: Options) -> Rewrite:
    """The file with only some cells changed. It must then read back with the maze's walls."""
    ends = _moved_ends(before, maze)
    for _ in range(3):  # an edit can move an end that nobody marked, which then needs its mark
        data = _edited(file, edits(Change(before, maze, ends)))
        kept = {name: value for name, value in options.items() if name not in map(_ENDS.get, ends)}
        again, needed = _read_back(data, maze, kept, before.source.format)
        if (moved := _moved_ends(again, maze)) <= ends:
            break
        ends |= moved
    lost = list(_changes(maze, again))
    lost += [f"It will open only with {Choice('', needed)}."] if needed else []
    unmarked = {_ENDS[end]: getattr(maze, _ENDS[end]) for end in moved}
    return Rewrite(data, lost, {**kept, **needed, **unmarked})


def _edited(file: Input, edits: Iterable[Edit]) -> bytes:
    """In its own encoding and with its own line ends. Raises UnicodeError if that cannot be."""
    parts, starts = re.split(r"(\r\r\n|\r\n|\r|\n)", file.raw), Lines.of(file.text).starts
    for start, end, text in sorted(edits, reverse=True):
        line = bisect_right(starts, start) - 1
        raw, left, right = parts[2 * line], start - starts[line], end - starts[line]
        for unseen in UNSEEN.finditer(raw):  # colour codes and zero-width characters move it
            size = len(unseen[0])
            right += size * (unseen.start() < right or unseen.start() <= left)
            left += size * (unseen.start() <= left)
        parts[2 * line] = raw[:left] + text + raw[right:]
    return encode_like(file.data, "".join(parts))


def _read_back(data: bytes, maze: Maze, options: Options, format: object) -> tuple[Maze, Options]:
    """The maze in the edited file, and the options that it needs now and did not before."""
    further: list[Options] = [{}, {"format": format}]
    for more in further:
        try:
            if _walls(again := parse(data, **{**options, **more})) == _walls(maze):
                return again, more
        except MazescopeError as error:
            choices = () if more else getattr(error, "choices", ())
            further[1:1] = [choice.options for choice in choices]
    raise MazescopeError("the edited file would be read as another maze")


def _moved_ends(a: Maze, b: Maze) -> frozenset[str]:
    return frozenset(["start"] * (a.start != b.start) + ["goal"] * (set(a.goals) != set(b.goals)))


def _walls(maze: Maze) -> object:
    return maze.width, maze.open_sides, maze.thin or grid.each(maze.terrain, bool)


def _written_anew(file: Input, format: Format, before: Maze, maze: Maze) -> Rewrite:
    if format.write is None:
        cause = f"This change cannot be written into a file of the {format.name} format."
        return Rewrite(None, [cause])
    data, as_written = format.write(maze), format.write(before)
    lost = list(_lost_with_the_file(file, format, as_written)) + losses_in(data, maze, format.name)
    if file.is_text and format.name != "picture":
        newline = "\r\n" if "\r\n" in file.raw else "\n"
        with suppress(UnicodeError):
            data = encode_like(file.data, data.decode().replace("\n", newline))
    with suppress(MazescopeError):
        if parse(data).source.format == format.name:
            return Rewrite(data, lost)
    return Rewrite(data, lost, {"format": format.name})


def _lost_with_the_file(file: Input, format: Format, as_written: bytes) -> Iterator[str]:
    """What the file has beyond its maze. `as_written` is that maze as the format writes it."""
    if format.name == "picture":
        kind = "" if file.data.startswith(b"\x89PNG") else ", whatever its name says"
        if file.data != as_written:
            yield f"The picture is replaced by a plain PNG{kind}; its size and colours are lost."
        return
    lines, ours = file.raw.splitlines(), as_written.decode().splitlines()
    if lines == ours:
        return
    yield f"It is written anew in the {format.name} format, without its own symbols and layout."
    kept = set(ours)
    if note := next((n for n in lines if n not in kept and is_title(n) and '":' not in n), None):
        yield f"Its titles, comments and code go, such as {excerpt(note)}."
    if file.pick:
        yield "The other mazes in it go."
    if file.invert or file.legend:
        yield f"It will no longer be opened with --{'invert' if file.invert else 'legend'}."


def losses_in(data: bytes, problem: Problem, format: str) -> list[str]:
    """What the maze or the graph lost when it was written as `data`."""
    # Reading the result back cannot overlook a loss, as a list of each format's limits could.
    changes: Any = _changes if isinstance(problem, Maze) else _graph_changes
    start = str(problem.start) if isinstance(problem, NamedGraph) else None
    try:
        return list(changes(problem, parse_problem(data, format=format, start=start)))
    except MazescopeError as error:
        return [f"It would not open again: {error.cause}."]


def _changes(before: Maze, after: Maze) -> Iterator[str]:
    """How the maze that was read back differs from the one that was written."""
    if before.thin and before.exits != before.entrances and after.exits == after.entrances:
        yield "One-way passages open both ways."
    if before.weights and not after.weights:
        yield "The weights of single moves are dropped."
    if before.thin and not after.thin:
        sizes = f"from {before.width}x{before.height} to {after.width}x{after.height}"
        yield f"Thin walls become wall cells, which doubles the grid {sizes}."
        before = as_blocks(before)
    elif after.thin and not before.thin:
        closed = ", with its wall cells closed in" * (after.open_count > before.open_count)
        yield f"It becomes a thin-wall maze{closed}."
    elif after.open_count > before.open_count:
        yield "Wall cells become ordinary cells, closed in by thin walls."
    if before.has_terrain and before.terrain != after.terrain:
        if after.has_terrain:
            yield "The costs of the cells under the start and the goals are dropped."
        elif after.weights:
            yield "The costs of cells become the weights of the moves into them."
        else:
            yield "The costs of cells are dropped."
    if before.gaps != after.gaps:
        yield "The gaps in the border are closed."
    if before.marks != after.marks:
        yield f"{'Some' if after.marks else 'The'} marks in the cells are dropped."
    if before.start != after.start:
        yield "The start is not kept; give --start {},{} when opening it.".format(*before.start)
    if not before.goals and after.goals:
        yield "It has no goal, but will be given one when it is opened."
    elif len(before.goals) == 1 and before.goals != after.goals:
        yield "The goal is not kept; give --goal {},{} when opening it.".format(*before.goals[0])
    elif set(before.goals) != set(after.goals):
        yield "Not all goals are kept; give them with --goal when opening it."


def _graph_changes(before: NamedGraph, after: NamedGraph) -> Iterator[str]:
    """The same for a graph."""
    edges = {str(a): {str(b): heads[b] for b in heads} for a, heads in before.edges.items()}
    if edges != after.edges:
        yield "Some names or edges are changed."
    elif any(list(edges[name]) != list(after.edges[name]) for name in edges):
        yield "The neighbours are listed in another order, which --order listed would show."
    if after.source.format == "adjacency":
        yield "The start and the goals are not kept; give --start and --goal when opening it."
    if before.estimates and not after.estimates:
        yield "The estimates are dropped."
    if before.positions and not after.positions:
        yield "The positions are dropped."
