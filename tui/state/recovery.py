"""A copy of unsaved edits on disk, so that they outlive a crash or a closed terminal."""

from __future__ import annotations

import json
import os
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from dataclasses import asdict, replace
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from core import formats
from core.errors import MazescopeError
from core.files import writing
from core.language import _
from core.model.maze import Maze
from core.request import Reading
from tui.state.document import Document, FileStamp

if TYPE_CHECKING:
    from filelock import BaseFileLock

_SUFFIX = ".edits"
"""Such a file has a line of JSON on the maze's origin, then the maze in our own format."""


def folder() -> Path:
    from platformdirs import user_state_path

    state = os.environ.get("MAZESCOPE_STATE_DIR") or user_state_path("mazescope", appauthor=False)
    return Path(state, "unsaved")


def _lock(file: Path) -> BaseFileLock:
    """Held by the explorer that uses the copy. The system frees it however that one ends."""
    from filelock import FileLock

    return FileLock(file.with_suffix(".lock"), blocking=False, thread_local=False)


def _remove(file: Path, lock: BaseFileLock) -> None:
    with suppress(OSError):
        file.unlink(missing_ok=True)
    lock.release()
    with suppress(OSError):
        os.unlink(lock.lock_file)


class Backup:
    """Keeps the copy of one explorer's edits. It is written on a thread, the newest edit last."""

    def __init__(self, on_failure: Callable[[MazescopeError], object]) -> None:
        """`on_failure` is told once, on that thread, if no copy can be kept."""
        self._on_failure = on_failure
        self._writer = ThreadPoolExecutor(1)  # Python waits for it at exit
        self._latest: Future[None] | None = None
        self._maze: Maze | None = None
        self._copy: tuple[Path, BaseFileLock] | None = None
        self._failed = self._closed = False

    def update(self, document: Document | None) -> None:
        """Copy the document's edits. If it has none, or is None, remove the copy."""
        maze = document.maze if document and document.edited else None
        if maze is self._maze or self._closed:
            return
        self._maze = maze
        if self._latest:
            self._latest.cancel()
        if document and maze:
            self._latest = self._writer.submit(self._write, _header(document), maze)
        else:
            self._latest = self._writer.submit(self._clear)

    def take_over(self, edits: LostEdits, restored: Document) -> None:
        """Go on with an earlier explorer's copy, so that the edits are never without one."""
        self.update(None)
        self.wait()
        self._copy, self._maze = (edits.file, edits.lock), restored.maze

    def wait(self) -> None:
        """Return once the copy on disk is up to date."""
        if self._latest:
            self._latest.result()

    def close(self) -> None:
        """Leave the copy, if there is one, to the next explorer."""
        self._closed = True
        self._writer.shutdown()
        if self._copy:
            self._copy[1].release()

    def _write(self, header: bytes, maze: Maze) -> None:
        try:
            if not self._copy:
                folder().mkdir(parents=True, exist_ok=True)
                file = folder() / (os.urandom(8).hex() + _SUFFIX)
                (lock := _lock(file)).acquire()
                self._copy = file, lock
            data = formats.dump(maze, "mazescope")
            with writing(self._copy[0]) as out:
                out.write(header + b"\n" + data)
        except (OSError, MazescopeError):
            if not self._failed:
                cause = _("unsaved edits would not survive a crash: cannot write {folder}")
                self._on_failure(MazescopeError(cause.format(folder=folder())))
            self._failed = True

    def _clear(self) -> None:
        if self._copy:
            _remove(*self._copy)
            self._copy = None


def _header(document: Document) -> bytes:
    origin = os.path.abspath(document.file) if document.file else document.origin
    about = {"name": document.name, "origin": origin, "stamp": document.stamp}
    return json.dumps(about | {"reading": asdict(document.reading)}).encode()


class LostEdits(NamedTuple):
    """The copy that an explorer left when it ended without saving or discarding."""

    file: Path
    lock: BaseFileLock
    time: float
    name: str
    origin: str | None
    reading: Reading
    stamp: FileStamp

    def restore(self) -> Document:
        """The edited maze. Undo gives its file's maze, if that still opens."""
        maze = formats.parse(self.file.read_bytes().partition(b"\n")[2], name=str(self.file))
        if self.origin:
            with suppress(MazescopeError):
                document = Document.load(self.origin, self.reading)
                document.stamp = document.stamp and self.stamp  # so a change since is noticed
                document.change(_as_edit_of(document.maze, maze))
                return document
        return Document.unsaved(replace(maze, source=replace(maze.source, name=self.name)))

    def discard(self) -> None:
        _remove(self.file, self.lock)

    def leave(self) -> None:
        self.lock.release()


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
        lock = _lock(file)
        try:
            lock.acquire()
            found.append(_read_header(file, lock))
        except (OSError, ValueError, KeyError, TypeError):  # in use, or not one of ours
            lock.release()
    return sorted(found, key=lambda edits: -edits.time)


def _read_header(file: Path, lock: BaseFileLock) -> LostEdits:
    with file.open("rb") as lines:
        about = json.loads(lines.readline())
    reading = Reading(**{key: _as_tuples(value) for key, value in about["reading"].items()})
    name, origin, stamp = str(about["name"]), about["origin"], _as_tuples(about["stamp"])
    return LostEdits(file, lock, file.stat().st_mtime, name, origin, reading, stamp)


def _as_tuples(value: Any) -> Any:
    return tuple(map(_as_tuples, value)) if isinstance(value, list) else value
