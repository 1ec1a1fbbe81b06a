"""A start and a goal that are given as numbers: `start = (0, 1)`, or lines around the grid."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from core.formats import titles
from core.formats.draft import Draft, question_on_ends
from core.formats.text import Lines, Span, line_at
from core.model.grid import Cell

_SUFFIX = r"(?:_?(?:pos|position|point|cell|node|state|coords?|loc|location))?"
END_NAMES = {
    "start": f"(?:start|source|src|begin|entrance|entry|origin|init|initial){_SUFFIX}",
    "goal": f"(?:goal|end|exit|target|finish|dest|destination){_SUFFIX}",
}
_INITIALS = {"start": "s", "goal": "[get]"}
_KEY = r"""(?:["']?+(row|col|column|[rcxy])["']?+\s*+[:=]?\s*+)?"""
_PAIR = rf"{_KEY}([0-9]{{1,9}}+)[\s,]++{_KEY}([0-9]{{1,9}}+)"
_OPENING = r"""["']?+ *+(?:\[2?\] *+)?[:=] *+(?:new )?(?:\w{1,20}+(?:\[\])? *+)?[(\[{]\s*+"""
_IN_CODE = rf"{_OPENING}{_PAIR}\s*+[)\]}}]"
"""What follows the name: `= (0, 1)`, `= new Point(0, 1)`, `": {"row": 0, "col": 1}`."""
_IN_WORDS = rf"\b[^0-9\n]{{0,20}}?{_PAIR}"
_UNREAD = (
    r"""(?:, *+\w++)? *+= *+(?:\([^,;\n]{0,40}+,|[0-9]++ *+,)"""
    r"""|\([0-9]++, *+[0-9]++\)|s"? *+[:=][\s\[({]++[0-9]"""
    r"""|_?(?:row|col|[rcxy])\b(?:"\s*+:|[\w, ]{0,40}+=) *+[0-9]"""
)
"""Places that are computed, several or in parts: `= (n - 1, 0)`, `s = [(0, 1)]`, `_row = 3`."""
_ANY_PAIR = r"""(?:(?<!\w)[(\["]|[:=])\s*+([0-9]{1,9}+),\s*+([0-9]{1,9}+)(?!\s*+[,.])"""
_TOO_MANY = "these numbers are more than a size and two ends, and are not read; remove them"
_BLOCKS = re.compile(r"\s*+[#%█SA](?>[#%█ .]|[A-Z](?![A-Z]{2})){2,}+")


@dataclass(frozen=True)
class StatedEnd:
    """A line that speaks of the start or the goal."""

    line: int
    cell: Cell | None = None
    """None if it is not just two numbers."""
    spans: tuple[Span, Span] = (0, 0), (0, 0)
    """Where its x and its y stand in the text."""
    has_keys: bool = False
    """Whether the file says which number is which."""
    row_first: bool = False
    """Whether that order is the rule here, as in a program that has no `maze[y][x]`."""

    def transposed(self) -> "StatedEnd":
        if self.has_keys or not self.cell:
            return self
        return StatedEnd(self.line, self.cell[::-1], self.spans[::-1])


Ends = Mapping[str, StatedEnd]
"""By their roles, "start" and "goal"."""


def in_code(code: str, regions: Sequence[Span], side: int) -> Ends:
    """The ends in these parts of a program without comments. `side` is the maze's longer one."""
    row_first = not re.search(r"\[\w{0,9}y\]\[\w{0,9}x\]", code)
    start, goal = END_NAMES.values()
    both = rf"\b{start}, *+{goal} *+= *+[(\[]{_PAIR}[)\]], *+[(\[]"
    if one := next(_matches(both, code, regions), None):  # start, goal = (0, 1), (4, 3)
        two = re.compile(rf"{_PAIR}[)\]]").match(code, one.end())
        last = (
            replace(_end(code, two), row_first=row_first)
            if two
            else StatedEnd(line_at(code, one.start()))
        )
        return {"start": replace(_end(code, one), row_first=row_first), "goal": last}
    ends = {}
    for role, names in END_NAMES.items():
        parts = rf"{_INITIALS[role]}[rcxy]\b[\w, ]{{0,9}}+= *+[0-9]"  # sx, sy = 0, 0
        found = list(_matches(rf"\b(?:{names}(?:{_IN_CODE}|{_UNREAD})|{parts})", code, regions))
        if stated := [_end(code, each) for each in found[:99] if each[2]]:
            other = next((end for end in stated if end.cell != stated[0].cell), None)
            ends[role] = StatedEnd(other.line) if other else replace(stated[0], row_first=row_first)
        elif found:
            ends[role] = StatedEnd(line_at(code, found[0].start()))
    return _with_unread(ends, code, regions, side)


def _with_unread(ends: Ends, text: str, regions: Sequence[Span], side: int) -> Ends:
    """A pair that could be a cell, but is no step and no known end, may be a missing one."""
    known = [sorted(end.cell) for end in ends.values() if end.cell]
    for found in _matches(_ANY_PAIR, text, regions):
        if 1 < (pair := sorted(map(int, found.groups())))[1] < side and pair not in known:
            return dict.fromkeys(END_NAMES, StatedEnd(line_at(text, found.start()))) | dict(ends)
    return ends


def in_titles(lines: Lines, around: Sequence[int], width: int, height: int) -> Ends:
    """The ends in the lines around a grid: in words, or as pairs of numbers beside the size."""
    regions = [(lines.starts[at], lines.starts[at] + len(lines.rows[at])) for at in around]
    pairs: list[StatedEnd] = []
    has_size, last = False, 0
    for index, region in zip(around, regions, strict=True):
        if len(titles.numbers_in(lines.rows[index])) > 1 and len(pairs) < 3:
            numbers, last = list(_matches("[0-9]++", lines.text, [region])), index
            if not has_size and titles.states_size(lines.rows[index], width, height):
                has_size, numbers = True, numbers[2:]
            if len(numbers) in (3, 5):  # such as a cell with its cost
                raise lines.error(_TOO_MANY, index)
            for y, x in zip(numbers[::2], numbers[1::2], strict=False):
                cell = int(x[0]), int(y[0])
                pairs.append(StatedEnd(lines.number(index), cell, (x.span(), y.span())))
    if len(pairs) == 1 and not has_size:
        cause = f"is this a size? The maze is {width}x{height}; correct the line or remove it"
        raise lines.error(cause, last)
    if len(pairs) > 2:
        raise lines.error(_TOO_MANY, last)
    ends = dict(zip(END_NAMES, pairs, strict=False))
    for role, names in END_NAMES.items():
        if found := next(_matches(rf"\b{names}{_IN_WORDS}", lines.text, regions), None):
            ends[role] = _end(lines.text, found)
    return _with_unread(ends, lines.text, regions, max(width, height))


def _matches(pattern: str, text: str, regions: Sequence[Span]) -> Iterator[re.Match[str]]:
    compiled = re.compile(pattern, re.IGNORECASE)
    return (found for region in regions for found in compiled.finditer(text, *region))


def _end(text: str, pair: re.Match[str]) -> StatedEnd:
    x, y = (2, 4) if (pair[1] or "r")[0].lower() in "cx" else (4, 2)
    cell, spans = (int(pair[x]), int(pair[y])), (pair.span(x), pair.span(y))
    return StatedEnd(line_at(text, pair.start()), cell, spans, bool(pair[1]))


def readings(ends: Ends, draft: Draft) -> list[Ends]:
    """Of (row, column) and (x, y), those that put the ends which have no mark on open cells."""
    marked = {"start": draft.start, "goal": draft.goals}
    ends = {role: end for role, end in ends.items() if marked[role] is None}
    turned = {role: end.transposed() for role, end in ends.items()}
    orders: list[Ends] = [ends] if _cells(turned) == _cells(ends) else [ends, turned]
    fitting = [order for order in orders if _fit(_cells(order), draft)]
    if all(end.row_first for end in ends.values()):  # on a wall, it may show that 1 means open
        return fitting[:1] or [ends]
    return fitting


def applied(ends: Ends, draft: Draft) -> Draft:
    """The draft with the stated ends, or with the question on what their numbers mean."""
    fitting = readings(ends, draft)
    if fitting == [{}]:
        return draft
    ends = {role: ends[role] for role in (fitting[0] if fitting else ends)}
    from_one = [
        {role: (cell[0] - 1, cell[1] - 1) for role, cell in _cells(order).items() if cell}
        for order in (ends, {role: end.transposed() for role, end in ends.items()})
        if all(end.cell and not end.row_first for end in ends.values())
    ]
    ways = [*map(_cells, fitting), *(way for way in from_one if _fit(way, draft))]
    if len(ways) == len(fitting) == 1 and draft.exits is None:
        start, goal = ways[0].get("start", draft.start), ways[0].get("goal")
        goals = (goal,) if goal else None if draft.goals == (start,) else draft.goals  # E: entrance
        said = (_sentence(role, end) for role, end in fitting[0].items())
        return replace(draft, start=start, goals=goals, assumed=(*draft.assumed, *said))
    question = question_on_ends(
        f"this line may give the {' and the '.join(ends)}; which cells are meant?",
        [(way.get("start"), way.get("goal")) for way in ways],
        line=min(end.line for end in ends.values()),
    )
    start = draft.start or (question if "start" in ends else None)
    return replace(draft, start=start, goals=draft.goals or (question if "goal" in ends else None))


def around_drawing(draft: Draft, text: str, first_line: int, count: int) -> Draft:
    """The draft with what the lines above and below the `count` lines of its drawing say."""
    lines = Lines.of(text)
    above, below = lines.filled(0, first_line - 1), lines.filled(first_line - 1 + count, None)
    for index in above + below:
        if all(map(_BLOCKS.fullmatch, (*lines.rows[index : index + 3], "", "")[:3])):
            raise lines.error(
                "a second drawing, of blocks, is here; keep one maze in a file", index
            )
    ends = in_titles(lines, above + below, draft.width, draft.height)
    return applied(ends, replace(draft, assumed=titles.around(lines, above, below)))


def _cells(ends: Ends) -> Mapping[str, Cell | None]:
    return {role: end.cell for role, end in ends.items()}


def _fit(cells: Mapping[str, Cell | None], draft: Draft) -> bool:
    return all(cell and draft.is_open(cell) for cell in cells.values())


def _sentence(role: str, end: StatedEnd) -> str:
    order = "x, y" if end.spans[0] < end.spans[1] else "row, column"
    return f"Line {end.line} gives the {role}, as ({order})."
