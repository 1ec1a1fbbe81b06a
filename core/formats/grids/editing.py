"""The edits to a file's text that turn its grid into another maze of the same size."""

from collections.abc import Iterator
from functools import cache

from core.formats import marks as marking
from core.formats.draft import Change
from core.formats.grids.legend import Legend, symbols
from core.formats.grids.sheet import EMPTY, Sheet
from core.formats.stated_ends import Ends
from core.formats.text import Edit, Span
from core.model.grid import Cell
from core.model.maze import WALL


def edits(
    sheet: Sheet, roles: Legend, spare: Legend, stated: Ends, change: Change
) -> Iterator[Edit]:
    """`spare` has the symbols that would be understood, for a role that the sheet lacks."""

    @cache
    def usual(role: str) -> str | None:
        own = sorted(symbols(roles, role), key=sheet.counts.__getitem__, reverse=True)
        if role == "floor" and spare.get("G") == "floor":  # Pacman's ghosts and capsules
            own = [symbol for symbol in own if symbol not in "GgOo"]
        fitting = own + [symbol for symbol in symbols(spare, role) if symbol not in roles]
        return _spelling(sheet, fitting[0]) if fitting else None

    maze, ends, marked = change.after, dict[Cell, str](), change.ends - stated.keys()
    for role, places in ("goal", maze.goals), ("start", [maze.start]):
        if role in marked:
            ends |= dict.fromkeys(places, role)
        elif role in change.ends and places:
            yield from ((*at, str(n)) for at, n in zip(stated[role].spans, places[0], strict=True))
    old = marking.find("".join(symbols(roles, role) for role in marked), sheet.cells, sheet.width)
    texts: dict[tuple[int, Span], str] = {}
    spans, kept = cache(sheet.spans), {"start", "goal"} - marked
    for cell in {*change.cells(), *ends, *old}:
        cost, role = maze.terrain[maze.index(cell)], roles[sheet.cells[maze.index(cell)]]
        if role == ends.get(cell) or (cell not in ends and role in kept and cost != WALL):
            continue  # it still is that end
        text = usual(ends[cell]) if cell in ends else None
        if text is None and {**spare, **roles}.get(str(cost)) == "cost":
            text = _spelling(sheet, str(cost))
        if (text := text or usual("wall" if cost == WALL else "floor")) is not None:
            x, y = cell
            texts |= {(y, span): text for span in spans(sheet.lines.rows[y])[x : x + 1]}
    yield from sheet.lines.overwritten(texts)


def _spelling(sheet: Sheet, symbol: str) -> str | None:
    """A symbol as the file writes it: `1.0`, `'#'`, `True`."""
    y, x = divmod(max(0, sheet.cells.find(symbol)), sheet.width)
    left, right = [*sheet.spans(sheet.lines.rows[y])[x:], (0, 0)][0]
    text = sheet.lines.rows[y][left:right]
    if symbol in sheet.counts:
        return text or EMPTY * (right > left)
    if (quote := text[0] if len(text) > 1 and text[0] in "\"'" else sheet.quote) is None:
        return None
    return symbol if symbol.isdigit() and text.isdigit() else f"{quote}{symbol}{quote}"
