"""The lines around a grid: titles, comments and sizes. And which grid, if a file has several."""

import re
from collections.abc import Sequence
from itertools import groupby

from core.english import first_few
from core.errors import MazescopeError
from core.formats.doubt import Choice, DoubtfulFileError
from core.formats.drawings import skipped
from core.formats.lines import Lines

NUMBERS = re.compile(r"[0-9]{1,9}+(?:(?:[ \t]*+[x×,;][ \t]*+|[ \t]++)[0-9]{1,9}+){0,5}[,;]*+")
"""A line that may state a size, a count or the ends."""
_MOST_LISTED = 4


def numbers_in(line: str) -> list[int]:
    """The numbers of a line that has nothing else."""
    line = line.strip() if len(line) < 99 else ""
    return list(map(int, re.findall("[0-9]+", line))) if NUMBERS.fullmatch(line) else []


def states_size(line: str, width: int, height: int) -> bool:
    """Whether a line begins with the size, in cells or in rooms between wall cells."""
    sizes = sorted([width, height]), sorted([(width - 1) / 2, (height - 1) / 2])
    return sorted(numbers_in(line)[:2]) in sizes


def refuse_wrong_size(lines: Lines, first: int, width: int, height: int) -> None:
    """Refuse a lone line of two numbers above a grid, if they are not its size."""
    above = [numbers_in(line) for line in lines.rows[max(0, first - 2) : first]]
    if (
        above
        and len(above[-1]) == 2
        and not any(above[:-1])
        and not states_size(lines.rows[first - 1], width, height)
    ):
        cause = f"is this a size? The maze is {width}x{height}; correct the line or remove it"
        raise lines.error(cause, first - 1)


def runs(indices: list[int]) -> list[list[int]]:
    """The indices in runs without a gap. All are one run if the line ends were doubled."""
    if len(indices) > 2 and indices == list(range(indices[0], indices[-1] + 1, 2)):
        return [indices]
    groups = groupby(enumerate(indices), lambda pair: pair[1] - pair[0])
    return [[index for _, index in group] for _, group in groups]


def around(lines: Lines, kept: Sequence[int]) -> tuple[str, ...]:
    """A sentence on the lines with text above and below the rows."""
    parts = []
    for outside in range(kept[0]), range(kept[-1] + 1, len(lines.rows)):
        filled = [index for index in outside if lines.rows[index].strip(" \t,;")]
        parts.append({lines.number(index): lines.rows[index] for index in filled[:1] + filled[-1:]})
    return skipped(parts)


def picked(names: Sequence[str], lines: Sequence[int], pick: str | None) -> int:
    """The index of the grid that `--pick` names. Each has a first line, and a name or ""."""
    keys = [
        name if name and names.count(name) == 1 else str(n) for n, name in enumerate(names[:99], 1)
    ]
    if pick is None and len(names) == 1:
        return 0
    if pick in keys:
        return keys.index(pick)
    if pick and re.fullmatch("[0-9]{1,9}", pick) and 1 <= int(pick) <= len(names):
        return int(pick) - 1
    labels = [f"{key} (line {line})" for key, line in zip(keys, lines, strict=False)]
    found = first_few(labels, _MOST_LISTED)
    if pick is not None:
        raise MazescopeError(f"--pick {pick} names no maze in it; it has {found}")
    raise DoubtfulFileError(
        f"it holds {len(names)} mazes, {found}; which one?",
        [Choice(label, {"pick": key}) for key, label in zip(keys, labels, strict=True)],
        line=lines[1],
    )


def picked_rows(lines: Lines, groups: list[list[int]], pick: str | None) -> list[int]:
    """The group of rows that is the maze."""
    firsts = [lines.number(group[0]) for group in groups[:99]]
    return groups[picked([""] * len(groups), firsts, pick)]
