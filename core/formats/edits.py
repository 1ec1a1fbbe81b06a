"""Changing a few places in a text file, and leaving every other byte as it is."""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property

from core.formats.text import UNSEEN, Input, Lines, Span
from core.model.grid import Cell
from core.model.maze import Maze
from core.text import encode_like

Edit = tuple[int, int, str]
"""From where to where in `Input.text`, within one line, and what to put there."""


@dataclass(frozen=True)
class Change:
    """What a file holds, and the maze of the same size that it is to hold."""

    before: Maze
    after: Maze
    ends: frozenset[str]
    """Which of "start" and "goal" to mark anew."""

    @cached_property
    def cells(self) -> set[Cell]:
        """Those whose terrain differs."""
        return set(map(self.after.cell, _differences(self.before.terrain, self.after.terrain)))

    def sides(self) -> Iterator[tuple[Cell, int, bool]]:
        """(cell, direction, whether it is open now) for each side of a cell that differs."""
        old, new = self.before.open_sides, self.after.open_sides
        for index in _differences(old, new):
            for direction in range(4):
                if (old[index] ^ new[index]) >> direction & 1:
                    yield self.after.cell(index), direction, bool(new[index] >> direction & 1)


def _differences(old: bytes, new: bytes) -> Iterator[int]:
    different = (int.from_bytes(old) ^ int.from_bytes(new)).to_bytes(len(old))
    return (found.start() for found in re.finditer(b"[^\0]", different))


def overwritten(lines: Lines, texts: Mapping[tuple[int, Span], str]) -> Iterator[Edit]:
    """Edits for spans of rows, each by its row's index. A short row is padded with spaces."""
    tails: dict[int, str] = {}
    for (y, (left, right)), text in sorted(texts.items()):
        start, length = lines.starts[y], len(lines.rows[y])
        if left < length or right == length:
            yield start + left, start + min(right, length), text
        elif text.strip():
            tails[start + length] = tails.get(start + length, "").ljust(left - length) + text
    yield from ((end, end, tail) for end, tail in tails.items())


def applied(file: Input, edits: Iterable[Edit]) -> bytes:
    """The file with these edits, in its own encoding and with its own line ends.

    Raises UnicodeError if the encoding cannot hold the result.
    """
    parts = re.split(r"(\r\r\n|\r\n|\r|\n)", file.raw)
    line, line_start, placed = 0, 0, []
    for start, end, text in sorted(edits):
        line += file.text.count("\n", line_start, start)
        line_start = max(line_start, file.text.rfind("\n", line_start, start) + 1)
        placed.append((2 * line, start - line_start, end - line_start, text))
    for part, left, right, text in reversed(placed):
        first = _raw_column(parts[part], left)
        last = _raw_column(parts[part], right - 1) + 1 if right > left else first
        parts[part] = parts[part][:first] + text + parts[part][last:]
    return encode_like(file.data, "".join(parts))


def _raw_column(raw: str, column: int) -> int:
    """Where a character of the cleaned line is among colour codes and zero-width characters."""
    for unseen in UNSEEN.finditer(raw):
        if unseen.start() > column:
            break
        column += len(unseen[0])
    return column
