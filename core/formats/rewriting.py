"""Saving an edited maze over its own file, so that only the edited cells change."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

from core.errors import MazescopeError
from core.formats import edits
from core.formats.changes import changes
from core.formats.doubt import Choice, DoubtfulFileError
from core.formats.edits import Change
from core.formats.parsing import losses_in, parse
from core.formats.table import FORMATS, Format
from core.formats.text import Input, excerpt
from core.formats.titles import is_title
from core.model.maze import Maze
from core.text import encode_like

_ENDS = {"start": "start", "goal": "goals"}
"""Each end's keyword in `parse`."""


@dataclass(frozen=True)
class Rewrite:
    """What to write over a file, and what that would cost."""

    data: bytes | None
    """None if nothing can be written in the file's format."""
    losses: list[str]
    """In sentences. With none, it is the file as it was, but for the edited cells."""
    options: Mapping[str, Any] = field(default_factory=dict)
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
    same_shape = (before.width, before.height, before.thin) == (maze.width, maze.height, maze.thin)
    with suppress(MazescopeError, UnicodeError):
        if same_shape and (in_place := _in_place(file, format, before, maze, options)):
            return in_place
    return _written_anew(file, format, before, maze)


def _in_place(
    file: Input, format: Format, before: Maze, maze: Maze, options: Mapping[str, Any]
) -> Rewrite | None:
    """The file with only some cells changed, if it then reads back with the maze's walls."""
    if format.edits is None:
        return None
    ends = _moved_ends(before, maze)
    for _ in range(3):  # an edit can move an end that nobody marked, which then needs its mark
        data = edits.applied(file, format.edits(file, Change(before, maze, ends)))
        kept = {name: value for name, value in options.items() if name not in map(_ENDS.get, ends)}
        again, needed = _read_back(data, maze, kept, format)
        if _moved_ends(again, maze) <= ends:
            break
        ends |= _moved_ends(again, maze)
    if not _same_walls(again, maze):
        return None
    lost = list(changes(maze, again))
    lost += [f"It will open only with {Choice('', needed)}."] if needed else []
    unmarked = {_ENDS[end]: getattr(maze, _ENDS[end]) for end in _moved_ends(again, maze)}
    return Rewrite(data, lost, kept | needed | unmarked)


def _read_back(
    data: bytes, maze: Maze, options: Mapping[str, Any], format: Format
) -> tuple[Maze, dict[str, Any]]:
    """The maze in the edited file, and the options that it needs now and did not before."""
    further: list[Mapping[str, Any]] = [{"format": format.name}]
    try:
        again = parse(data, **options)
        if _same_walls(again, maze):
            return again, {}
    except DoubtfulFileError as doubt:
        further[:0] = [choice.options for choice in doubt.choices]
    except MazescopeError:
        pass
    for more in further:
        with suppress(MazescopeError):
            if _same_walls(again := parse(data, **{**options, **more}), maze):
                return again, dict(more)
    raise MazescopeError("the edited file would be read as another maze")


def _moved_ends(a: Maze, b: Maze) -> frozenset[str]:
    moved = {"start": a.start != b.start, "goal": set(a.goals) != set(b.goals)}
    return frozenset(end for end in moved if moved[end])


def _same_walls(a: Maze, b: Maze) -> bool:
    if (a.width, a.thin, a.open_sides) != (b.width, b.thin, b.open_sides):
        return False
    is_open = bytes(map(bool, range(256)))
    return a.thin or a.terrain.translate(is_open) == b.terrain.translate(is_open)


def _written_anew(file: Input, format: Format, before: Maze, maze: Maze) -> Rewrite:
    if format.write is None:
        return Rewrite(
            None, [f"This change cannot be written into a file of the {format.name} format."]
        )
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
    if file.data == as_written:
        return
    if format.name == "picture":
        kind = "" if file.data.startswith(b"\x89PNG") else ", whatever its name says"
        yield f"The picture is replaced by a plain PNG{kind}; its size and colours are lost."
        return
    if file.raw.splitlines() == as_written.decode().splitlines():
        return
    yield f"It is written anew in the {format.name} format, without its own symbols and layout."
    ours = set(as_written.decode().splitlines())
    notes = [
        line.strip()
        for line in file.raw.splitlines()
        if line not in ours and is_title(line) and '":' not in line
    ]
    if notes:
        yield f"Its titles, comments and code go, such as {excerpt(notes[0])}."
    if file.pick:
        yield "The other mazes in it go."
    if file.invert or file.legend:
        yield f"It will no longer be opened with --{'invert' if file.invert else 'legend'}."
