"""What the symbols of a grid mean: by `--legend`, or by an alphabet that many files share."""

import re
from collections.abc import Iterable, Mapping, Sequence, Set
from dataclasses import dataclass, replace
from functools import cached_property

from core.english import first_few
from core.errors import MazescopeError
from core.formats.doubt import Choice, DoubtfulFileError
from core.formats.grids.sheet import Sheet, connects
from core.formats.marks import TRAIL
from core.formats.text import excerpt
from core.model import grid
from core.model.marks import ARROWS

ROLES = ("wall", "floor", "start", "goal", "cost", "mark")
"""A cost is a digit that says what it costs to enter. A mark lies on the floor, and is kept."""
Legend = Mapping[str, str]
"""The role of each symbol."""

_EXAMPLE = "write it like 'wall=X,W floor=space start=s goal=e'"
WALLS = "#%█▓■"
COSTS = "23456789"
_MOST_CHOICES = 8


def parse(text: str) -> dict[str, str]:
    """The role of each name in a `--legend`.

    >>> parse("wall=X,W floor=space")
    {'X': 'wall', 'W': 'wall', 'space': 'floor'}
    """
    roles: dict[str, str] = {}
    for part in re.sub(r"(?<=[^=,]),\s++(?!\w\w++=)", ",", text).split():
        role, _, names = part.partition("=")
        if role.lower() not in ROLES or not names.strip(","):
            known = ", ".join(ROLES)
            raise MazescopeError(f"--legend has {excerpt(part)}; {_EXAMPLE}. Its roles are {known}")
        for name in filter(None, names.split(",")):
            if roles.setdefault(name, role.lower()) != role.lower():
                raise MazescopeError(f"--legend gives {excerpt(name)} two roles; keep one")
            if roles[name] == "cost" and not re.fullmatch("[1-9]", name):
                raise MazescopeError(f"--legend has the cost {excerpt(name)}; costs are 1 to 9")
    return roles


def option_roles(text: str | None, sheet: Sheet) -> dict[str, str]:
    """The roles that a `--legend` gives to the symbols of this grid."""
    roles = parse(text or "")
    names = {symbol: sheet.name(symbol) for symbol in sheet.counts}
    legend = {symbol: roles[name] for symbol, name in names.items() if name in roles}
    for name, role in roles.items():
        # A maze may have no wall, but a name that fits nothing while symbols are left is a slip.
        needed = role in ("start", "goal") or len(legend) < len(names)
        if needed and role not in legend.values():
            cause = f"--legend has {role}={name}, but the grid's symbols are {listed(sheet)}"
            raise MazescopeError(cause)
    return legend


def spelled(legend: Legend, sheet: Sheet) -> str:
    """A legend as `--legend` takes it."""
    names = {role: ",".join(map(sheet.name, symbols(legend, role))) for role in ROLES}
    return " ".join(f"{role}={names[role]}" for role in ROLES if names[role])


def question(
    text: str, readings: Iterable[Legend], sheet: Sheet, line: int | None = None
) -> DoubtfulFileError:
    """The error that offers these legends."""
    legends = list(dict.fromkeys(spelled(reading, sheet) for reading in readings))[:_MOST_CHOICES]
    return DoubtfulFileError(text, [Choice(each, {"legend": each}) for each in legends], line=line)


def symbols(legend: Legend, role: str) -> str:
    """Those that have this role."""
    return "".join(symbol for symbol in legend if legend[symbol] == role)


def listed(sheet: Sheet) -> str:
    """A grid's symbols, for a message."""
    return first_few(sorted(map(sheet.name, sheet.counts)), 12)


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
        return roles | {symbol.lower(): role for symbol, role in roles.items()}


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
    if counts.keys() <= set(f".SZ{TRAIL}{COSTS}"):
        is_closed = sheet.is_closed_by("*") or sheet.is_closed_by("+")
        return not (is_closed or counts.keys() <= set(".S*+")) or _is_a_trail(sheet, legend)
    is_closed = any(map(sheet.is_closed_by, open_symbols - set(". 01FfZ")))
    has_two_floors = open_symbols & {"0", "1"} and counts.keys() & set(". ")
    has_walls = open_symbols & {"*", "+"} and not _is_a_trail(sheet, legend)
    return not (is_closed or has_two_floors or has_walls)


def _is_a_trail(sheet: Sheet, legend: Legend) -> bool:
    """Whether the marks and the ends are one piece without loose ends, as a path is."""
    on_path = bytes(legend.get(symbol) in ("mark", "start", "goal") for symbol in sheet.cells)
    exits = grid.exits_between_open_cells(on_path, sheet.width)
    if any(exits[at].bit_count() < 2 for at, symbol in enumerate(sheet.cells) if symbol in "*+"):
        return False
    return connects(on_path, sheet.width, on_path.index(1), {on_path.rindex(1)})
