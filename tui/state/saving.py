"""Where and how to save, and what that would overwrite or drop."""

import os
from contextlib import suppress
from dataclasses import asdict, dataclass
from pathlib import Path

from core import formats
from core.errors import MazescopeError
from core.files import is_same_file, read_bytes, unused_name, writing
from core.language import _
from core.model.maze import Maze
from core.request import Reading
from tui.state.document import Document, FileStamp, is_bundled, stamp_of

LOSSLESS_SUFFIX = formats.FORMATS["mazescope"].suffixes[0]


@dataclass(frozen=True)
class Save:
    """A file's new content, ready to be written."""

    maze: Maze
    path: str
    data: bytes
    reading: Reading
    """How `data` opens as the maze."""
    losses: list[str]
    stamp: FileStamp
    """Of the file that it replaces; None if there is none."""
    is_own_file: bool = False
    changed_on_disk: bool = False

    def warning(self, changed: bool) -> str:
        """What would be lost, if anything. `changed` is whether the file just did."""
        if self.changed_on_disk or (changed and self.stamp):
            undone = _("{file} has changed on disk, and saving would undo that.")
            lines = [undone.format(file=self.path)]
        else:
            lines = [would_replace(self.path)] if self.stamp and self.losses else []
        if self.losses and self.is_own_file:
            lines += [_("It cannot be written back as it was:")]
        elif self.losses:
            lines += [_("Its format cannot hold all of this maze:")]
        return "\n".join([*lines, *(f"• {loss}" for loss in self.losses)])

    def write(self) -> Document | None:
        """Save, and read the file back. None if it has changed since the user agreed."""
        if stamp_of(self.path) != self.stamp:
            return None
        with writing(self.path) as file:
            file.write(self.data)
        with suppress(MazescopeError):  # else the file needs its options, or --format
            fresh = Document.load(self.path, Reading())
            if fresh.maze == self.maze or Reading(fresh.maze.source.format) == self.reading:
                return fresh
        return Document.load(self.path, self.reading)


def plan(document: Document, maze: Maze, path: str) -> Save:
    """Slow on a huge maze: it writes the maze to memory and reads it back."""
    stamp, is_own = stamp_of(path), is_same_file(document.file, path)
    changed = is_own and stamp not in (None, document.stamp)
    if _is_like_own_file(document, path):
        rewritten = _rewritten(document, maze)
        if rewritten and rewritten.data is not None and (is_own or not rewritten.losses):
            reading = Reading(**rewritten.options)
            losses = list(rewritten.losses)
            return Save(maze, path, rewritten.data, reading, losses, stamp, is_own, changed)
    format = formats.format_for(path, maze)
    losses = formats.losses(maze, format)
    if is_own and stamp:
        replaced = _("All that it holds is replaced by the maze in the {format} format.")
        losses.insert(0, replaced.format(format=format))
    data = formats.dump(maze, format)
    return Save(maze, path, data, Reading(format), losses, stamp, is_own, changed)


def suggestion(document: Document, maze: Maze) -> tuple[str, str]:
    """The name to offer: its own file if only the edited cells would change, else a new one.

    With a new name comes the reason for it.
    """
    if not document.file:
        return new_name(document.name + LOSSLESS_SUFFIX), ""
    own = str(document.file)
    try:
        save = plan(document, maze, own)
    except MazescopeError:
        return new_name(own), _("{file} is in a format that is only read.").format(file=own)
    if save.changed_on_disk:
        return new_name(own), _("{file} has changed on disk since it was opened.").format(file=own)
    if save.losses:
        return new_name(own), _("{file} cannot be written back as it was.").format(file=own)
    return own, ""


def would_replace(path: str) -> str:
    return _("{file} exists and would be replaced.").format(file=path)


def new_name(path: str) -> str:
    """A name like this one that no file has, in the format that holds everything."""
    return unused_name(os.path.splitext(path)[0], LOSSLESS_SUFFIX)


def describe(document: Document, path: str) -> str:
    """What saving under this name gives. It raises if the name will not do."""
    if is_bundled(Path(path)):
        raise MazescopeError(_("that is a bundled maze; save yours under another name"))
    own_format = formats.FORMATS.get(document.saved.source.format or "")
    if own_format and own_format.edits and _is_like_own_file(document, path):
        in_style = _("In the style of {file}, as far as that holds the maze.")
        return in_style.format(file=document.origin)
    return _("In the {format} format.").format(format=formats.format_for(path, document.maze))


def _is_like_own_file(document: Document, path: str) -> bool:
    """Whether it is the document's file, or a copy with the same extension."""
    same_kind = document.file and document.file.suffix.lower() == Path(path).suffix.lower()
    return bool(same_kind) or is_same_file(document.file, path)


def _rewritten(document: Document, maze: Maze) -> formats.Rewrite | None:
    """The document's file with the edits in it; None if that is gone or no longer opens."""
    with suppress(MazescopeError):
        return formats.rewrite(read_bytes(document.file or ""), maze, **asdict(document.reading))
    return None
