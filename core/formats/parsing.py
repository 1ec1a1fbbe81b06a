"""From a file's content to a maze: which format it is, and what that format reads."""

from dataclasses import replace
from pathlib import PurePath
from typing import Any

from core.errors import MazescopeError, check_choice
from core.formats.changes import changes
from core.formats.draft import doubt_about_ends, settle
from core.formats.drawings import HOW_TO_DRAW
from core.formats.table import FORMATS, Format
from core.formats.text import CODE, Input, excerpt
from core.model.maze import Maze


def parse(data: bytes, *, name: str = "maze", format: str | None = None, **options: Any) -> Maze:
    """The maze in a file's content, with the options of `Input`. `name` is for messages.

    >>> parse(b"S.#\\n#.Z").goals
    ((2, 1),)
    """
    return maze_in(Input(data, **options), name, format)


def maze_in(file: Input, name: str, format: str | None) -> Maze:
    """Like `parse`, for a caller that has already decoded the file."""
    chosen = format_named(format) if format else None
    try:
        if file.is_text and (not file.text or file.text.isspace()):
            raise MazescopeError("the file is empty")
        chosen = chosen or _detect(file, name)
        _refuse_unused_options(file, chosen)
        draft = chosen.module.read(file)
        maze = settle(draft, file.start, file.goals)
        if doubt := draft.doubt or doubt_about_ends(draft, maze):
            if not is_as_saved(file, maze, chosen):
                raise doubt
            said = f"It is read as Mazescope saves it; {doubt.choices[0]} reads it otherwise."
            maze = replace(maze, source=replace(maze.source, assumed=(*draft.assumed, said)))
    except MazescopeError as error:
        error.file = name
        raise error from None
    return replace(maze, source=replace(maze.source, name=PurePath(name).stem, format=chosen.name))


def is_as_saved(file: Input, maze: Maze, format: Format | None = None) -> bool:
    """Whether the file is just what its format writes for this maze, line ends aside."""
    write = (format or FORMATS[maze.source.format or ""]).write
    return write is not None and write(maze) in (file.data, file.data.replace(b"\r\n", b"\n"))


def losses_in(data: bytes, maze: Maze, format: str) -> list[str]:
    """What the maze lost when it was written as `data`."""
    # Reading the result back cannot overlook a loss, as a list of each format's limits could.
    try:
        return list(changes(maze, parse(data, format=format)))
    except MazescopeError as error:
        return [f"It would not open again: {error.cause}."]


def format_named(name: str) -> Format:
    check_choice("format", name, FORMATS)
    return FORMATS[name]


def _refuse_unused_options(file: Input, format: Format) -> None:
    for option in ("invert", "legend", "pick"):
        if getattr(file, option) and option not in format.options:
            takers = ", ".join(row.name for row in FORMATS.values() if option in row.options)
            raise MazescopeError(f"--{option} is for the formats {takers}; this is {format.name}")


def _detect(file: Input, name: str) -> Format:
    for row in FORMATS.values():
        if row.recognises(file):
            return row
    # The reader that the extension suggests can say best what is wrong.
    suffix = PurePath(name).suffix.lower()
    if suffix == ".py" or CODE.match(file.head):
        return FORMATS["cells"]
    if suffix == ".csv":
        return FORMATS["matrix"]
    raise MazescopeError(
        f"it begins with {excerpt(file.head)}, which is no maze in a known format; "
        f"{HOW_TO_DRAW}, or see `mazescope list` for the formats"
    )
