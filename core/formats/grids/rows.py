"""From the lines that are rows to the one grid that is meant, with what stands around it."""

from collections.abc import Callable
from dataclasses import replace
from itertools import chain, groupby

from core.errors import MazescopeError
from core.formats import stated_ends
from core.formats.doubt import MOST_PICKS, Choice, DoubtfulFileError, picked
from core.formats.grids.sheet import Sheet
from core.formats.lines import Lines
from core.formats.titles import HOW_TO_DRAW


def runs(indices: list[int]) -> list[list[int]]:
    """The indices in runs without a gap. All are one run if the line ends were doubled."""
    if len(indices) > 2 and indices == list(range(indices[0], indices[-1] + 1, 2)):
        return [indices]
    groups = groupby(enumerate(indices), lambda pair: pair[1] - pair[0])
    return [[index for _, index in group] for _, group in groups]


def chosen(
    lines: Lines, groups: list[list[int]], pick: str | None, read: Callable[[list[int]], Sheet]
) -> Sheet:
    """The group of rows that is the maze, as `read` gives it."""
    if not groups:
        raise MazescopeError(f"there is no maze in it, only text; {HOW_TO_DRAW}")
    joined = list(chain.from_iterable(groups))
    may_be_one = set(lines.filled(joined[0], joined[-1])) <= set(joined)
    if pick == "all" and may_be_one:
        groups, pick = [joined], None
    try:
        firsts = [lines.number(group[0]) for group in groups[:MOST_PICKS]]
        number = picked([""] * len(groups), firsts, pick)
    except DoubtfulFileError as doubt:
        whole = [Choice("all rows, without the empty ones", {"pick": "all"})] * may_be_one
        raise DoubtfulFileError(doubt.question, [*doubt.choices, *whole], line=doubt.line) from None
    sheet, kept = read(groups[number]), groups[number]
    above = lines.filled(0, kept[len(kept) - sheet.height])  # a table's header is among them
    below = lines.filled(kept[-1] + 1, None)
    own = [at for at in above if at < kept[0] and not (number and at <= groups[number - 1][-1])]
    own += below if len(groups) == 1 else []
    ends = stated_ends.in_titles(lines, own, sheet.width, sheet.height)
    return replace(sheet, assumed=lines.skipped(above, below) + sheet.assumed, ends=ends)
