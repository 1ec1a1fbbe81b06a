"""A start and a goal that are given as numbers: `start = (0, 1)`, or lines below the size."""

import re
from collections.abc import Callable, Mapping

from core.formats import titles
from core.formats.grids.sheet import StatedEnd
from core.formats.lines import Lines, Span
from core.formats.text import line_at
from core.model.grid import Cell

Ends = Mapping[str, StatedEnd]
"""By their roles, "start" and "goal"."""

_SUFFIX = r"(?:_?(?:pos|position|point|cell|node|state|coords?|loc|location))?"
END_NAMES = {
    "start": f"(?:start|source|src|begin|entrance|entry|origin|init|initial){_SUFFIX}",
    "goal": f"(?:goal|end|exit|target|finish|dest|destination){_SUFFIX}",
}
_KEY = r"""(?:["']?+(row|col|column|[rcxy])["']?+\s*+[:=]\s*+)?"""
_PAIR = (
    r"""["']?+ *+(?:\[2?\] *+)?[:=] *+(?:new )?(?:\w{1,20}+(?:\[\])? *+)?[(\[{]\s*+"""
    rf"{_KEY}([0-9]{{1,9}})\s*+,\s*+{_KEY}([0-9]{{1,9}})\s*+[)\]}}]"
)
"""What follows the name: `= (0, 1)`, `= new Point(0, 1)`, `": {"row": 0, "col": 1}`."""


def in_code(text: str, regions: list[Span]) -> Ends:
    """The first start and the first goal in these parts of the text, outside comments."""
    ends: dict[str, StatedEnd] = {}
    for role, names in END_NAMES.items():
        pattern = re.compile(rf"\b{names}{_PAIR}", re.IGNORECASE)
        for found in (found for region in regions for found in pattern.finditer(text, *region)):
            before = text[max(0, found.start() - 200) : found.start()].rpartition("\n")[2]
            if not re.search(r"(?<!['\"])#|//", before):
                x, y = (2, 4) if (found[1] or "r")[0].lower() in "cx" else (4, 2)
                cell, spans = (int(found[x]), int(found[y])), (found.span(x), found.span(y))
                ends[role] = StatedEnd(cell, spans, line_at(text, found.start()), bool(found[1]))
                break
    return ends


def in_header(lines: Lines, first: int, width: int, height: int) -> Ends:
    """The one or two pairs of numbers between the line with the size and the first row."""
    above = range(max(0, first - 3), first)
    sizes = [index for index in above if titles.states_size(lines.rows[index], width, height)]
    pairs = range(sizes[0] + 1, first) if sizes else ()
    if not all(len(titles.numbers_in(lines.rows[index])) == 2 for index in pairs):
        return {}
    ends = {}
    for role, index in zip(END_NAMES, pairs, strict=False):
        start = lines.starts[index]
        y, x = re.compile("[0-9]++").finditer(lines.text, start, start + len(lines.rows[index]))
        ends[role] = StatedEnd((int(x[0]), int(y[0])), (x.span(), y.span()), lines.number(index))
    return ends


def oriented(ends: Ends, role_at: Callable[[Cell], str | None]) -> Ends:
    """The ends as (row, column), unless (x, y) fits better. Outside, a cell has no role."""

    def fit(ends: Ends) -> tuple[bool, bool]:
        roles = [role_at(end.cell) for end in ends.values()]
        return None not in roles, "wall" not in roles

    return max(ends, {role: end.transposed() for role, end in ends.items()}, key=fit)


def sentence(role: str, end: StatedEnd) -> str:
    order = "x, y" if end.spans[0] < end.spans[1] else "row, column"
    return f"Line {end.line} gives the {role}, as ({order})."
