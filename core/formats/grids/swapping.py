"""In four of ten sources 1 means open. This tells when a grid of 0 and 1 looks like one of them."""

from contextlib import suppress
from dataclasses import replace

from core.errors import MazescopeError
from core.formats.doubt import Choice, DoubtfulFileError
from core.formats.draft import Draft, settle
from core.formats.grids.legend import symbols
from core.formats.grids.reading import Grid
from core.formats.grids.sheet import Sheet, border, connects, is_one_piece
from core.formats.text import Input, in_rows
from core.language import N_
from core.model.maze import WALL

MOST_CELLS = 250_000
"""Above this, looking for a path would take longer than reading the file."""
_NO_PATH = N_("There is no path, but there is one if 1 means open; --invert reads it so.")


def checked(draft: Draft, grid: Grid, file: Input) -> Draft:
    """The draft, or a question if swapping walls and floor makes more sense.

    A plain matrix has 1 for wall unless its shape says otherwise. A script has to show it.
    """
    sheet = grid.sheet
    if (
        file.invert
        or {"wall", "floor"} & set(grid.given.values())
        or symbols(grid.legend, "wall") != "1"
        or len(sheet.cells) > MOST_CELLS
        or sheet.is_closed_by("1")
    ):
        return draft
    start, goals = file.start or draft.start, file.goals or draft.goals
    if isinstance(start, MazescopeError) or isinstance(goals, MazescopeError):
        return draft  # the ends are asked for first
    other = replace(draft, terrain=grid.terrain(swapped=True))
    ends = [cell for cell in (start, *(goals or ())) if cell]
    swap = Choice("1 is open, 0 is wall", {"invert": True})
    keep = grid.choice("1 is wall, 0 is open", {})
    if not all(map(draft.is_open, ends)):
        if _has_path(other, file):
            raise DoubtfulFileError("an end is on a wall; does 1 mean open here?", [swap])
        return draft
    looks_swapped = not ends and _looks_swapped(sheet, other, file)
    has_path, other_has_path = _has_path(draft, file), _has_path(other, file)
    likelier = [keep, swap] if has_path and not looks_swapped else [swap, keep]
    doubt = DoubtfulFileError("does 1 mean wall or open here?", likelier)
    if sheet.in_code:
        corners = all(draft.terrain[at] for at in (0, -1))
        if looks_swapped or not has_path or (other_has_path if ends else not corners):
            raise doubt
    elif looks_swapped and not _also_reads_as_it_is(sheet, draft):
        raise doubt  # we save such a maze with its ends marked
    elif other_has_path and not has_path and ends:
        return replace(draft, assumed=(*draft.assumed, _NO_PATH))
    elif looks_swapped or (other_has_path and not has_path):
        return replace(draft, doubt=doubt)
    return draft


def _looks_swapped(sheet: Sheet, other: Draft, file: Input) -> bool:
    """Whether the 1s lead from corner to corner, or wind through a border of 0s."""
    last = len(other.terrain) - 1
    if min(sheet.width, sheet.height) < 3:
        return False
    if sheet.is_closed_by("0"):
        inside = (sheet.width - 2) * (sheet.height - 2)
        return inside >= 9 and sheet.counts["1"] * 2 > inside and _has_path(other, file)
    return bool(other.terrain[last]) and connects(other.terrain, sheet.width, 0, {last})


def _also_reads_as_it_is(sheet: Sheet, draft: Draft) -> bool:
    """Whether the 1s are an outer wall inside a margin, or else leave the floor in one piece."""
    if not sheet.is_closed_by("0"):
        return is_one_piece(draft.terrain, draft.width)
    rows = [row[1:-1] for row in in_rows(draft.terrain, draft.width)[1:-1]]
    ring = border(b"".join(rows), draft.width - 2)
    return len(ring) - ring.count(WALL) <= min(2, len(ring) // 20)


def _has_path(draft: Draft, file: Input) -> bool:
    with suppress(MazescopeError):
        maze = settle(draft, file.start, file.goals)
        goals = set(map(maze.index, maze.goals))
        return connects(maze.terrain, maze.width, maze.index(maze.start), goals)
    return False
