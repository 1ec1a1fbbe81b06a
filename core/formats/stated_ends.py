"""A start and a goal that are given as numbers: `start = (0, 1)`, or lines around the grid."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import islice
from typing import NamedTuple

from core.errors import MazescopeError
from core.formats import titles
from core.formats.draft import Draft, question_on_ends
from core.formats.text import Lines, Span, line_at
from core.model.grid import Cell

_SUFFIX = r"(?:[_ ]?(?:pos|position|point|cell|node|state|coords?|loc|location|city|vertex))?"
END_NAMES = {
    "start": f"(?:start|source|src|begin|entrance|entry|origin|init|initial){_SUFFIX}",
    "goal": f"(?:goal|end|exit|target|finish|dst|dest|destination){_SUFFIX}",
}
_INITIALS = {"start": "s", "goal": "[get]"}
_KEY = r"""(?:["']?+(row|col|column|[rcxy])["']?+\s*+[:=]?\s*+)?"""
_PAIR = rf"{_KEY}([0-9]{{1,9}}+)[\s,]++{_KEY}([0-9]{{1,9}}+)"
_OPENING = r"""["']?+ *+(?:\[2?\] *+)?[:=] *+(?:new )?(?:\w{1,20}+(?:\[\])? *+)?[(\[{]\s*+"""
"""What follows the name: `= (0, 1)`, `= new Point(0, 1)`, `": {"row": 0, "col": 1}`."""
_BOTH = "{start}, *+{goal}".format_map(END_NAMES)
_IN_CODE = {
    "start": rf"(?:{_BOTH}|{END_NAMES['start']}){_OPENING}",
    "goal": rf"(?:{_BOTH}{_OPENING}[^)\]]*+.,\s*+[(\[]|{END_NAMES['goal']}{_OPENING})",
}
_IN_WORDS = rf"(?:\b[^0-9\n]{{0,20}}?{_PAIR}|[ _]?(?:row|col|column|[rcxy])\W++[0-9])"
IN_TITLES = (
    r"\b(?:{start}|{goal})".format_map(END_NAMES)
    + rf"{_IN_WORDS}|\bfrom \W?{_PAIR}\W? to \W?{_PAIR}"
)
"""What `in_titles` reads or asks about."""
_UNREAD = (
    r"""(?:, *+\w++)? *+= *+(?:[(\[][^,;\n]{0,40}+,|[0-9]++ *+,)"""
    r"""|\([0-9]++, *+[0-9]++\)|s"? *+[:=][\s\[({]++[0-9]"""
    r"""|_?(?:row|col|[rcxy])\b(?:"\s*+:|[\w, ]{0,40}+=) *+[0-9]"""
)
"""Places that are computed, several or in parts: `= (n - 1, 0)`, `s = [(0, 1)]`, `_row = 3`."""
_ANY_PAIR = r"""(?:(?<!\w)[(\["]|[:=])\s*+([0-9]{1,9}+),\s*+([0-9]{1,9}+)(?!\s*+[,.])"""
_TOO_MANY = "these numbers are more than a size and two ends, and are not read; remove them"
_BLOCKS = re.compile(r"\s*+[#%█SA](?>[#%█ .]|[A-Z](?![A-Z]{2})){2,}+")


class StatedEnd(NamedTuple):
    """A line that speaks of the start or the goal."""

    line: int
    cell: Cell = (-1, -1)
    """Outside every maze if it is not just two numbers."""
    spans: tuple[Span, Span] = (0, 0), (0, 0)
    """Where its x and its y stand in the text."""
    has_keys: bool = False
    """Whether the file says which number is which."""
    row_first: bool = False
    """Whether that order is the rule here, as in a program that has no `maze[y][x]`."""

    def transposed(self) -> "StatedEnd":
        return self if self.has_keys else StatedEnd(self.line, self.cell[::-1], self.spans[::-1])


Ends = Mapping[str, StatedEnd]
"""By their roles, "start" and "goal"."""


def role_of(name: str) -> str:
    """The end that a variable, a key or a label is named like: "start", "goal" or neither."""
    return next((role for role in END_NAMES if re.fullmatch(f"(?i){END_NAMES[role]}s?", name)), "")


def in_code(code: str, regions: Sequence[Span], side: int) -> Ends:
    """The ends in these parts of a program without comments. `side` is the maze's longer one."""
    row_first = not re.search(r"\[\w{0,9}y\]\[\w{0,9}x\]", code)
    ends = {}
    for role, names in END_NAMES.items():
        parts = rf"{_INITIALS[role]}[rcxy]\b[\w, ]{{0,9}}+= *+[0-9]"  # sx, sy = 0, 0
        pattern = rf"\b(?:{_IN_CODE[role]}{_PAIR}\s*+[)\]}}]|{names}(?:{_UNREAD})|{parts})"
        if end := _stated(pattern, code, regions):
            ends[role] = end._replace(row_first=row_first and end.cell >= (0, 0))
    return _with_unread(ends, code, regions, side)


def _stated(pattern: str, text: str, regions: Sequence[Span]) -> StatedEnd | None:
    """The one cell in the matches of a pattern. If they have none or several, only a line."""
    found = list(islice(_matches(pattern, text, regions), 99))
    if stated := [_end(text, each) for each in found if each[2]]:
        others = (StatedEnd(end.line) for end in stated if end.cell != stated[0].cell)
        return next(others, stated[0])
    return StatedEnd(line_at(text, found[0].start())) if found else None


def _with_unread(ends: Ends, text: str, regions: Sequence[Span], side: int) -> Ends:
    """A pair that could be a cell, but is no step and no known end, may be a missing one."""
    known = [sorted(end.cell) for end in ends.values()]
    for found in _matches(_ANY_PAIR, text, regions):
        if 1 < (pair := sorted(map(int, found.groups())))[1] < side and pair not in known:
            return dict.fromkeys(END_NAMES, StatedEnd(line_at(text, found.start()))) | dict(ends)
    return ends


def in_titles(parts: Sequence[Lines], width: int, height: int) -> Ends:
    """The ends in the lines around a grid: in words, or as pairs of numbers beside the size."""
    text = parts[0].text
    rows = {at: row for part in parts for at, row in zip(part.starts, part.rows, strict=True)}
    regions = [(at, at + len(row)) for at, row in rows.items()]
    pairs: list[StatedEnd] = []
    has_size, line = False, 0
    sizes = sorted([width, height]), sorted([(width - 1) / 2, (height - 1) / 2])  # or in rooms
    for region in regions:
        if len(titles.numbers_in(rows[region[0]])) > 1 and len(pairs) < 3:
            numbers, line = list(_matches("[0-9]++", text, [region])), line_at(text, region[0])
            if not has_size and sorted(int(number[0]) for number in numbers[:2]) in sizes:
                has_size, numbers = True, numbers[2:]
            if len(numbers) in (3, 5):  # such as a cell with its cost
                raise MazescopeError(_TOO_MANY, line=line)
            for y, x in zip(numbers[::2], numbers[1::2], strict=False):
                pairs.append(StatedEnd(line, (int(x[0]), int(y[0])), (x.span(), y.span())))
    if len(pairs) > 2 or (len(pairs) == 1 and not has_size):
        size = f"is this a size? The maze is {width}x{height}; correct the line or remove it"
        raise MazescopeError(_TOO_MANY if pairs[1:] else size, line=line)
    ends = dict(zip(END_NAMES, pairs, strict=False))
    for role, names in END_NAMES.items():
        if end := _stated(rf"\b{names}{_IN_WORDS}", text, regions):
            ends[role] = end
    uncommented = [region for region in regions if not titles.COMMENT.match(rows[region[0]])]
    return _with_unread(ends, text, uncommented, max(width, height))


def _matches(pattern: str, text: str, regions: Sequence[Span]) -> Iterator[re.Match[str]]:
    return (found for at in regions for found in re.compile(f"(?i){pattern}").finditer(text, *at))


def _end(text: str, pair: re.Match[str]) -> StatedEnd:
    x, y = (2, 4) if (pair[1] or "r")[0].lower() in "cx" else (4, 2)
    cell, spans = (int(pair[x]), int(pair[y])), (pair.span(x), pair.span(y))
    return StatedEnd(line_at(text, pair.start()), cell, spans, bool(pair[1]))


def applied(ends: Ends, draft: Draft) -> tuple[Draft, Ends]:
    """The draft with the stated ends that have no mark, and those; or else with a question.

    They must fit open cells in just one way: as (row, column) or (x, y), from 0 and not from 1.
    """
    marked = {"start": draft.start, "goal": draft.goals}
    if not (ends := {role: end for role, end in ends.items() if marked[role] is None}):
        return draft, {}

    def cells(order: Ends, first: int = 0) -> tuple[Cell | None, ...]:
        found = {role: (end.cell[0] - first, end.cell[1] - first) for role, end in order.items()}
        return tuple(map(found.get, END_NAMES)) if all(map(draft.is_open, found.values())) else ()

    orders = ends, {role: end.transposed() for role, end in ends.items()}
    ways = {way: None for first in (0, 1) for each in orders if (way := cells(each, first))}
    is_rule = all(end.row_first for end in ends.values())  # on a wall, it may show that 1 is open
    read = next(filter(cells, orders), ends if is_rule else None)
    if read and (is_rule or len(ways) == 1) and draft.exits is None:
        start = read["start"].cell if "start" in read else draft.start
        goals = None if draft.goals == (start,) else draft.goals  # that E is the entrance
        goals = (read["goal"].cell,) if "goal" in read else goals
        for role, end in read.items():
            order = "x, y" if end.spans[0] < end.spans[1] else "row, column"
            draft = draft.assuming(f"Line {end.line} gives the {role}, as ({order}).")
        return replace(draft, start=start, goals=goals), read
    text = f"this line may give the {' and the '.join(ends)}; which cells are meant?"
    question = question_on_ends(text, ways, line=min(end.line for end in ends.values()))
    start = question if "start" in ends else draft.start
    return replace(draft, start=start, goals=question if "goal" in ends else draft.goals), {}


def with_titles(draft: Draft, body: Lines) -> Draft:
    """The draft with what the lines above and below its own say."""
    for part in (parts := body.around()):
        for index in range(len(part.rows) - 2):
            if all(map(_BLOCKS.fullmatch, part.rows[index : index + 3])):
                raise part.error("a drawing of blocks is here too; keep one maze in a file", index)
    ends = in_titles(parts, draft.width, draft.height)
    return applied(ends, draft.assuming(*titles.skipped(*parts, understood=IN_TITLES)))[0]
