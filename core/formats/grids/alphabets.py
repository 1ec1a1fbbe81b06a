"""The legends that many files share, and whether one of them fits a grid."""

from collections.abc import Sequence, Set
from dataclasses import dataclass, replace
from functools import cached_property

from core.formats.grids.legend import ROLES, Legend, symbols
from core.formats.grids.paths import connects
from core.formats.grids.sheet import Sheet
from core.formats.marks import TRAIL
from core.model import grid
from core.model.marks import ARROWS

WALLS = "#%█▓■"
COSTS = "23456789"


@dataclass(frozen=True)
class Alphabet:
    """A legend that many files share. The first symbol of each role is the one to write."""

    name: str
    wall: str
    floor: str
    start: str
    goal: str
    cost: str = ""
    mark: str = ""
    required: tuple[str, ...] = ("",)
    """All the symbols of one of these must be in the grid."""

    @cached_property
    def legend(self) -> dict[str, str]:
        """Letters count in either case."""
        roles = {symbol: role for role in ROLES for symbol in getattr(self, role)}
        return {symbol.swapcase(): role for symbol, role in roles.items()} | roles


FROZEN_LAKE = Alphabet("FrozenLake", "H", "F", "S", "G", required=("FH", "FG", "fh", "fg"))
PACMAN = Alphabet("Pacman", "%#█▓■", " GO1", "PSA", ".ZBEF", COSTS, TRAIL, ("%P", "%p"))
BLOCKS = Alphabet("blocks", WALLS, ". 1", "SAP", "ZBEGF", COSTS, TRAIL)
BINARY = Alphabet("0 and 1", "1", "0 ", "SA", "FBEGZT2")
FOR_CHARACTERS = (FROZEN_LAKE, PACMAN, BLOCKS, BINARY)
FOR_TOKENS = (BINARY, FROZEN_LAKE, PACMAN, replace(BLOCKS, floor=". ", cost=""))
"""The alphabets in the order in which they are tried. In a table, digits are codes, not costs."""


def known(sheet: Sheet, given: Legend, alphabets: Sequence[Alphabet]) -> Alphabet | None:
    """The first alphabet that has all the symbols which `given` leaves open."""
    for alphabet in alphabets:
        legend = alphabet.legend
        walls = symbols(given, "wall") + "".join(given.keys() & set(alphabet.wall))
        if (
            sheet.counts.keys() - given.keys() <= legend.keys()
            and all(legend.get(symbol) == given[symbol] for symbol in walls)
            and any(set(group) <= sheet.counts.keys() for group in alphabet.required)
            and _is_plausible(sheet, alphabet, sheet.counts.keys() - given.keys())
        ):
            return alphabet
    return None


def _is_plausible(sheet: Sheet, alphabet: Alphabet, open_symbols: Set[str]) -> bool:
    """Whether these symbols stand where their roles in the alphabet would have them."""
    legend, counts = alphabet.legend, sheet.counts
    for symbol in open_symbols - {alphabet.goal[0]}:
        too_many = counts[symbol] > max(2, len(sheet.cells) // 6)
        if too_many and legend[symbol] in ("start", "goal"):
            return False
    if not open_symbols or counts.keys() & set(alphabet.wall):
        return True
    # Without walls, a mark or a digit may be somebody's wall, unless we could have written it all.
    if counts.keys() <= set(f"SZ{TRAIL}") or counts.keys() <= set(f".SZ{COSTS}·{ARROWS}"):
        return True
    if counts.keys() <= set(f".SZ{TRAIL}{COSTS}") and not counts.keys() <= set(".S*+"):
        is_closed = sheet.is_closed_by("*") or sheet.is_closed_by("+")
        return not is_closed or _is_a_trail(sheet, legend)
    if any(sheet.is_closed_by(s) for s in open_symbols - set(". 01FfZ")):
        return False
    if open_symbols & {"0", "1"} and counts.keys() & set(". "):
        return False
    return not open_symbols & {"*", "+"} or _is_a_trail(sheet, legend)


def _is_a_trail(sheet: Sheet, legend: Legend) -> bool:
    """Whether the marks and the ends are one piece without loose ends, as a path is."""
    on_path = bytes(legend.get(symbol) in ("mark", "start", "goal") for symbol in sheet.cells)
    exits = grid.exits_between_open_cells(on_path, sheet.width)
    if any(exits[at].bit_count() < 2 for at, symbol in enumerate(sheet.cells) if symbol in "*+"):
        return False
    return connects(on_path, sheet.width, on_path.index(1), {on_path.rindex(1)})
