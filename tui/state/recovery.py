"""A copy of unsaved edits on disk, so that they outlive a crash or a closed terminal."""

import json
import os
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from dataclasses import asdict, replace
from functools import partial
from pathlib import Path
from typing import Any

from core import formats
from core.errors import MazescopeError
from core.files import writing
from core.language import _
from core.model.maze import Maze
from core.request import Reading
from tui.state.document import NO_MAZE, Document

_SUFFIX = ".edits"


def folder() -> Path:
    from platformdirs import user_state_path

    state = os.environ.get("MAZESCOPE_STATE_DIR") or user_state_path("mazescope", appauthor=False)
    return Path(state, "unsaved")


class _Copy:
    """A file with a line of JSON on the maze's origin, then the maze in our own format.

    The explorer that uses it holds a lock, which the system frees however that one ends.
    """

    def __init__(self, file: Path) -> None:
        from filelock import FileLock

        self.file = file
        self._lock = FileLock(file.with_suffix(".lock"), blocking=False, thread_local=False)
        self._lock.acquire()

    def leave(self) -> None:
        self._lock.release()

    def discard(self) -> None:
        with suppress(OSError):
            self.file.unlink(missing_ok=True)
        self.leave()
        with suppress(OSError):
            os.unlink(self._lock.lock_file)


class LostEdits(_Copy):
    """The copy that an explorer left when it ended without saving or discarding."""

    def __init__(self, file: Path) -> None:
        super().__init__(file)
        with file.open("rb") as lines:
            about = json.loads(lines.readline(), object_hook=_with_tuples)
        self.name, self.origin, self.time = (
            str(about["name"]),
            about["origin"],
            file.stat().st_mtime,
        )
        self._reading, self._stamp = Reading(**about["reading"]), about["stamp"]

    def restore(self) -> Document:
        """The edited maze. Undo gives its file's maze, if that still opens."""
        maze = formats.parse(self.file.read_bytes().partition(b"\n")[2], name=str(self.file))
        if self.origin:
            with suppress(MazescopeError):
                document = Document.load(self.origin, self._reading)
                if document.file:  # so that a change since is noticed
                    document.stamp = document.watched[document.file] = self._stamp
                document.change(_as_edit_of(document.maze, maze))
                return document
        source = replace(maze.source, name=self.name)
        document = Document(replace(maze, source=source))
        document.saved = replace(NO_MAZE, source=source)  # so it counts as edited
        return document


def _with_tuples(fields: dict[str, Any]) -> dict[str, Any]:
    def frozen(value: Any) -> Any:
        return tuple(map(frozen, value)) if isinstance(value, list) else value

    return {key: frozen(value) for key, value in fields.items()}


def _as_edit_of(original: Maze, maze: Maze) -> Maze:
    """The maze with the original's source, in which an end that was moved is not assumed."""
    return replace(maze, source=original.source).with_ends(
        None if maze.start == original.start else maze.start,
        None if maze.goals == original.goals else maze.goals,
    )


def lost_edits() -> list[LostEdits]:
    """The copies that no running explorer uses, newest first. Each is locked for the caller."""
    found = []
    for file in folder().glob("*" + _SUFFIX):
        with suppress(OSError, ValueError, KeyError, TypeError):  # in use, or not one of ours
            found.append(LostEdits(file))
    return sorted(found, key=lambda edits: -edits.time)


class Backup:
    """Keeps the copy of one explorer's edits. It is written on a thread, the newest edit last."""

    def __init__(self, on_failure: Callable[[MazescopeError], object]) -> None:
        """`on_failure` is told once, on that thread, if no copy can be kept."""
        self._on_failure = on_failure
        self._writer = ThreadPoolExecutor(1)  # Python waits for it at exit
        self._latest: Future[None] | None = None
        self._maze: Maze | None = None
        self._copy: _Copy | None = None
        self._failed = self._closed = False

    def update(self, document: Document) -> None:
        """Copy the document's edits. If it has none, remove the copy."""
        maze = document.maze if document.edited else None
        if maze is self._maze or self._closed:
            return
        if self._latest:
            self._latest.cancel()
        origin = os.path.abspath(document.file) if document.file else document.origin
        about = {"name": document.name, "origin": origin, "stamp": document.stamp}
        header = json.dumps(about | {"reading": asdict(document.reading)})
        work = partial(self._write, header.encode(), maze) if maze else self._replace
        self._maze, self._latest = maze, self._writer.submit(work)

    def take_over(self, edits: LostEdits, restored: Document) -> None:
        """Go on with an earlier explorer's copy, so that the edits are never without one."""
        self._writer.submit(self._replace, edits).result()
        self._maze = restored.maze

    def wait(self) -> None:
        """Return once the copy on disk is up to date."""
        if self._latest:
            self._latest.result()

    def close(self) -> None:
        """Leave the copy, if there is one, to the next explorer."""
        self._closed = True
        self._writer.shutdown()
        if self._copy:
            self._copy.leave()

    def _write(self, header: bytes, maze: Maze) -> None:
        try:
            if not self._copy:
                folder().mkdir(parents=True, exist_ok=True)
                self._copy = _Copy(folder() / (os.urandom(8).hex() + _SUFFIX))
            data = formats.dump(maze, "mazescope")
            with writing(self._copy.file) as out:
                out.write(header + b"\n" + data)
        except (OSError, MazescopeError):
            if not self._failed:
                cause = _("unsaved edits would not survive a crash: cannot write {folder}")
                self._on_failure(MazescopeError(cause.format(folder=folder())))
            self._failed = True

    def _replace(self, copy: _Copy | None = None) -> None:
        if self._copy:
            self._copy.discard()
        self._copy = copy
