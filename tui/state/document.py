"""The open maze or graph: where it came from, and its edits."""

import os
import stat
from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import TYPE_CHECKING

from core import bundled
from core.errors import MazescopeError
from core.files import STREAM, StrPath, read_bytes
from core.formats import Choice, DoubtfulFileError, names_puzzle
from core.language import _, clauses, labelled
from core.model.maze import Maze
from core.model.named import NamedGraph
from core.model.problem import DrawnAs, Problem
from core.request import Reading
from core.scene.layout.positions import too_large
from tui.run import PreparedRun, making_run

if TYPE_CHECKING:
    from core.generate import Recipe

FileStamp = tuple[int, int, int] | None
"""(modification time, size, inode). None for anything but a regular file."""
NO_MAZE = Maze.of_blocks(1, 1, b"\1", (0, 0), ())
"""Stands in where there is none yet."""
_UNDO_BYTES = 400_000_000
_QUICK_FILE_BYTES = 200_000


def stamp_of(path: StrPath) -> FileStamp:
    with suppress(OSError, ValueError):
        if stat.S_ISREG((found := os.stat(path)).st_mode):
            return found.st_mtime_ns, found.st_size, found.st_ino
    return None


def newly_changed(seen: dict[Path, FileStamp]) -> list[Path]:
    """The files that changed since they were `seen`. Not a missing one: editors delete first."""
    now = {path: stamp for path in seen if (stamp := stamp_of(path)) and stamp != seen[path]}
    seen.update(now)
    return list(now)


def is_large(stamp: FileStamp) -> bool:
    """Whether reading the file would be a noticeable wait."""
    return stamp is not None and stamp[1] >= _QUICK_FILE_BYTES


@dataclass
class Document:
    problem: Problem
    origin: str | None = None
    """The MAZE argument that opens it. None if it was generated or piped in."""
    reading: Reading = field(default_factory=Reading)
    stamp: FileStamp = None
    """The file's stamp just before it was read."""
    watched: dict[Path, FileStamp] = field(default_factory=dict)
    """Its file and that of its estimates, for `newly_changed`."""
    making: PreparedRun | None = None
    """How a new maze was made, to be shown before any search."""

    def __post_init__(self) -> None:
        self.saved = self.problem
        self.error: MazescopeError | None = None
        """Why the file, as it is now, cannot be read."""
        self._past: list[Problem] = []
        self._future: list[Problem] = []

    @classmethod
    def load(cls, source: str, reading: Reading, content: bytes | None = None) -> "Document":
        """`content` is that of a pipe which has been read already."""
        watched = {Path(path): stamp_of(path) for path in (source, reading.estimates) if path}
        if content is None and _is_pipe(source):
            content = read_bytes(source)
        name = "standard input" if source == STREAM else source
        try:
            problem = reading.load(source) if content is None else reading.parse(content, name)
        except DoubtfulFileError as doubt:
            if not doubt.choices:
                raise
            raise DoubtfulDocumentError(doubt, source, reading, content) from None
        if isinstance(problem, NamedGraph) and problem.states and not too_large(problem):
            from tui.figures.diagram import Detail, roomy_diagram  # a maze does without them

            roomy_diagram(problem, 0, Detail.FULL)  # slow once, so not where keys are handled
        if source == STREAM or not (stamp_of(problem.source.path or "") or names_puzzle(source)):
            return cls(problem)
        return cls(problem, source, reading, watched[Path(source)], watched)

    @classmethod
    def generate(cls, recipe: "Recipe", watch: bool) -> "Document":
        """A new maze, perhaps to be shown being made."""
        from core.generate import watching  # the first paint does without it

        if watch:
            carving = watching.watch(recipe)
            return cls(carving.maze, making=making_run(carving))
        return cls(recipe.make())

    @property
    def maze(self) -> Maze:
        """For editing and saving, which only a maze allows."""
        if self.problem.drawn_as is not DrawnAs.NODES:
            return Maze.needed(self.problem, "editing")
        cause = _("a graph is edited in a file of your own, which reloads")
        if self.file:
            cause = _("a graph is edited in its file: save {file}, and it reloads")
        elif self.origin:
            cause = clauses(cause, _("`mazescope convert {name} my.edges` makes one"))
        raise MazescopeError(cause.format(file=self.file, name=self.name))

    @property
    def edited(self) -> bool:
        return self.problem is not self.saved and self.problem != self.saved

    @property
    def name(self) -> str:
        return self.saved.source.name

    @property
    def file(self) -> Path | None:
        """The user's own file, which may be watched and saved to."""
        if self.origin and self.stamp and not is_bundled(Path(self.origin)):
            return Path(self.origin)
        return None

    @property
    def on_disk(self) -> bool:
        """Whether opening `origin` would give the maze that is on screen."""
        unchanged = self.file is None or stamp_of(self.file) == self.stamp
        return self.origin is not None and unchanged and not self.edited

    @property
    def why_only_tree(self) -> str:
        """Nothing if the problem has a figure of its own that can be drawn."""
        cause = too_large(self.problem) if isinstance(self.problem, NamedGraph) else ""
        if cause or self.problem.drawn_as is DrawnAs.TREE:
            return labelled(_("only the search tree is shown"), cause)
        return ""

    def change(self, maze: Maze, *, same_stroke: bool = False) -> bool:
        """Make an edit; False if it changes nothing. One undo takes back a whole stroke."""
        if maze == self.maze:
            return False
        if not same_stroke:
            self._past.append(self.problem)
            del self._past[: -max(1, _UNDO_BYTES // (4 * len(maze.terrain)))]
        self.problem = maze
        self._future.clear()
        return True

    def discard_edits(self) -> None:
        self.saved = self.problem

    def undo(self) -> None:
        self._move_history(self._past, self._future)

    def redo(self) -> None:
        self._move_history(self._future, self._past)

    def reload_from(self, fresh: "Document", *, keep_edits: bool = False) -> None:
        """Take over what a file now holds. Undo brings back what was on screen before."""
        self.origin, self.reading, self.stamp = fresh.origin, fresh.reading, fresh.stamp
        self.saved, self.watched, self.error = fresh.problem, fresh.watched, None
        if keep_edits:
            return
        if isinstance(self.problem, Maze) and isinstance(fresh.problem, Maze):
            self.change(fresh.problem)
        else:
            self._past, self._future = [], []
        self.problem = fresh.problem

    def _move_history(self, source: list[Problem], destination: list[Problem]) -> None:
        if source:
            destination.append(self.problem)
            # It may have been saved under another name since.
            self.problem = source.pop().with_source(self.saved.source)


class DoubtfulDocumentError(DoubtfulFileError):
    """A doubtful file, with what it takes to open it once the user has chosen."""

    def __init__(
        self, doubt: DoubtfulFileError, source: str, reading: Reading, content: bytes | None
    ) -> None:
        super().__init__(doubt.question, doubt.choices, file=doubt.file, line=doubt.line)
        self._source, self._reading, self._content = source, reading, content

    def load(self, choice: Choice) -> Document:
        return Document.load(self._source, replace(self._reading, **choice.options), self._content)


def _is_pipe(source: str) -> bool:
    with suppress(OSError, ValueError):
        return source == STREAM or stat.S_ISFIFO(os.stat(source).st_mode)
    return False


def is_bundled(path: Path) -> bool:
    copy = bundled.find(path.name)
    return copy is not None and copy.resolve() == path.resolve()
