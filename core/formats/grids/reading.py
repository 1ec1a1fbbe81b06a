"""From a sheet to a maze, or to the question on what its symbols mean."""

import re
from contextlib import suppress
from dataclasses import replace
from functools import partial

from core.errors import MazescopeError
from core.formats import marks as marking
from core.formats import stated_ends
from core.formats.doubt import Choice, DoubtfulFileError
from core.formats.draft import Draft, settle
from core.formats.grids import editing, legend
from core.formats.grids.legend import BLOCKS, Legend, spelled, symbols
from core.formats.grids.sheet import Sheet, border, reached
from core.formats.text import Input, in_rows
from core.language import N_
from core.model.maze import WALL

MOST_CELLS = 250_000
"""Above this, looking for a path would take longer than reading the file."""
_NO_PATH = N_("There is no path, but there is one if 1 means open; --invert reads it so.")
_ROLE_WORDS = {"wall": "wall|blocked|obstacle", "floor": "open|free|path|floor"}
_PLAIN_SYMBOLS = {"#": "wall", ".": "floor", "S": "start", "Z": "goal"}
_SWAPPED = {"wall": "floor", "floor": "wall"}


def read(sheet: Sheet, file: Input, is_drawing: bool = False) -> Draft:
    given = legend.option_roles(file.legend, sheet)
    if alphabet := legend.known(sheet, given, is_drawing):
        spare, taken = alphabet, {"start", "goal"} & set(given.values())
        usual = {symbol: "floor" if role in taken else role for symbol, role in alphabet.items()}
        roles: Legend = {symbol: given.get(symbol) or usual[symbol] for symbol in sheet.counts}
    else:
        roles, spare = legend.infer(sheet, given), _PLAIN_SYMBOLS
    if file.invert:
        roles, spare = _swapped(roles), _swapped(spare)
    elif not given and file.is_text:
        _ask_about_notes(file.head, roles, sheet)
    draft = _marked(sheet, roles, given)
    if roles != given and (file.invert or alphabet is not BLOCKS):
        draft = draft.assuming(N_("The legend is '{legend}'.", legend=spelled(roles, sheet)))
    draft, ends = stated_ends.applied(sheet.ends, draft)
    draft = replace(draft, edits=partial(editing.edits, sheet, roles, spare, ends))
    is_told = file.invert or _SWAPPED.keys() & given.values() or is_drawing
    if is_told or symbols(roles, "wall") != "1" or len(sheet.cells) > MOST_CELLS:
        return draft
    return draft if sheet.is_closed_by("1") else _unless_swapped(draft, sheet, roles, file)


def _marked(sheet: Sheet, roles: Legend, given: Legend) -> Draft:
    starts, goals = symbols(roles, "start"), symbols(roles, "goal")
    marks = marking.find(starts + goals + symbols(roles, "mark"), sheet.cells, sheet.width)
    draft = Draft(sheet.width, sheet.height, _terrain(sheet, roles), marks=marks)
    draft = marking.with_ends(draft.assuming(*sheet.assumed), starts, goals, sheet.lines)
    if "goal" in given.values():
        return replace(draft, goals=tuple(c for c in marks if marks[c] in goals))
    if "2" in goals and len(twos := [cell for cell in marks if marks[cell] == "2"]) > 1:
        readings = ({**roles, "2": role} for role in ("floor", "wall", "goal", "cost"))
        question = f"2 marks the goal, but {len(twos)} cells have it; what does it mean?"
        line = sheet.lines.number(twos[1][1])
        return replace(draft, goals=legend.question(question, readings, sheet, line))
    return draft


def _terrain(sheet: Sheet, roles: Legend) -> bytes:
    costs = {s: int(s) if role == "cost" else int(role != "wall") for s, role in roles.items()}
    return sheet.cells.translate(str.maketrans(costs)).encode()


def _swapped(roles: Legend) -> dict[str, str]:
    return {symbol: _SWAPPED.get(role, role) for symbol, role in roles.items()}


def _ask_about_notes(text: str, roles: Legend, sheet: Sheet) -> None:
    """Ask if a note or a constant gives a symbol the opposite role: `0 = wall`, `WALL = 0`."""
    for role, words in _ROLE_WORDS.items():
        if others := re.escape(symbols(roles, _SWAPPED[role]).replace(" ", "")):
            note = rf"(?<!\S)[{others}] ?(?:=|means|is)[\w ]{{0,14}}? ?\b(?:{words})\b"
            if found := re.search(rf"(?i){note}|\b{role}(?:, *\w+)? *= *[{others}]\b", text[:4000]):
                question = f"it says {found[0]!r}; which symbol is the wall?"
                raise legend.question(question, [_swapped(roles), roles], sheet)


def _unless_swapped(draft: Draft, sheet: Sheet, roles: Legend, file: Input) -> Draft:
    """In four of ten sources 1 means open. Ask if that makes more sense of this grid.

    A plain matrix has 1 for wall unless its shape says otherwise. A script has to show it.
    """
    start, goals = file.start or draft.start, file.goals or draft.goals
    if isinstance(start, MazescopeError) or isinstance(goals, MazescopeError):
        return draft  # the ends are asked for first
    other = replace(draft, terrain=_terrain(sheet, _swapped(roles)))
    has_path, other_has_path = _has_path(draft, file), _has_path(other, file)
    ends = [cell for cell in (start, *(goals or ())) if cell]
    swap = Choice("1 is open, 0 is wall", {"invert": True})
    keep = Choice("1 is wall, 0 is open", {"legend": spelled(roles, sheet)})
    if not all(map(draft.is_open, ends)):
        if other_has_path:
            raise DoubtfulFileError("an end is on a wall; does 1 mean open here?", [swap])
        return draft
    looks_swapped = not ends and _has_passages(sheet, other, other_has_path)
    likelier = [keep, swap] if has_path and not looks_swapped else [swap, keep]
    doubt = DoubtfulFileError("does 1 mean wall or open here?", likelier)
    if sheet.in_code:
        corners = all(draft.terrain[at] for at in (0, -1))
        if looks_swapped or not has_path or (other_has_path if ends else not corners):
            raise doubt
    elif looks_swapped and not _also_reads_as_it_is(sheet, draft.terrain):
        raise doubt  # we save such a maze with its ends marked
    elif looks_swapped or (other_has_path and not has_path):
        return draft.assuming(_NO_PATH) if ends else replace(draft, doubt=doubt)
    return draft


def _has_passages(sheet: Sheet, other: Draft, has_path: bool) -> bool:
    """Whether the 1s lead from corner to corner, or wind through a border of 0s."""
    if sheet.is_closed_by("0"):
        inside = (sheet.width - 2) * (sheet.height - 2)
        return inside >= 9 and sheet.counts["1"] * 2 > inside and has_path
    corner = len(sheet.cells) - 1
    return min(sheet.width, sheet.height) > 2 and corner in reached(other.terrain, sheet.width, 0)


def _also_reads_as_it_is(sheet: Sheet, terrain: bytes) -> bool:
    """Whether the 1s are an outer wall inside a margin, or else leave the floor in one piece."""
    if not sheet.is_closed_by("0"):
        return len(list(reached(terrain, sheet.width, terrain.find(1)))) == terrain.count(1)
    rows = [row[1:-1] for row in in_rows(terrain, sheet.width)[1:-1]]
    ring = border(b"".join(rows), sheet.width - 2)
    return len(ring) - ring.count(WALL) <= min(2, len(ring) // 20)


def _has_path(draft: Draft, file: Input) -> bool:
    with suppress(MazescopeError):
        maze = settle(draft, file.start, file.goals)
        goals = set(map(maze.index, maze.goals))
        return not goals.isdisjoint(reached(maze.terrain, maze.width, maze.index(maze.start)))
    return False
