"""The lines of a text, and where each begins."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate

from core.errors import MazescopeError
from core.formats import titles
from core.formats.text import line_at

Span = tuple[int, int]


@dataclass(frozen=True)
class Lines:
    """Pieces of a file's text that may be rows: its lines, or the strings or lists in a script."""

    text: str
    rows: Sequence[str]
    starts: Sequence[int]
    """Where each begins in `text`."""

    @classmethod
    def of(cls, text: str) -> "Lines":
        rows = text.split("\n")
        return cls(text, rows, list(accumulate((len(row) + 1 for row in rows), initial=0)))

    def only(self, indices: Sequence[int]) -> "Lines":
        rows = [self.rows[index] for index in indices]
        return Lines(self.text, rows, [self.starts[index] for index in indices])

    def number(self, index: int) -> int:
        """The line of the file on which a row begins."""
        return line_at(self.text, self.starts[index])

    def filled(self, start: int, stop: int | None) -> list[int]:
        """The indices in this range whose rows have more than spaces and separators."""
        return [at for at in range(len(self.rows))[start:stop] if self.rows[at].strip(" \t,;")]

    def skipped(self, *parts: Sequence[int]) -> tuple[str, ...]:
        """A sentence on some runs of rows that are no part of the maze."""
        ends = ([*part[:1], *part[-1:]] for part in parts)
        return titles.skipped([{self.number(at): self.rows[at] for at in part} for part in ends])

    def error(self, cause: str, index: int) -> MazescopeError:
        return MazescopeError(cause, line=self.number(index))

    def refuse_ragged(self, rows: Sequence[str]) -> None:
        """Refuse these rows of cells unless they have one length."""
        for index, row in enumerate(rows):
            if len(row) != len(rows[0]):
                cause = f"this row has {len(row)} cells, but the first has {len(rows[0])}"
                raise self.error(cause, index)
