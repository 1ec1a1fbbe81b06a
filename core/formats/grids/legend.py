"""What the symbols of a grid mean: by `--legend`, by a known alphabet, or by the grid's shape."""

import re
from collections.abc import Iterable, Mapping
from itertools import permutations, product

from core.english import first_few
from core.errors import MazescopeError
from core.formats.doubt import Choice, DoubtfulFileError
from core.formats.grids.sheet import Sheet, reached
from core.formats.marks import TRAIL
from core.formats.text import excerpt
from core.model import grid

ROLES = ("wall", "floor", "start", "goal", "cost", "mark")
"""A cost is a digit that says what it costs to enter. A mark lies on the floor, and is kept."""
Legend = Mapping[str, str]
"""The role of each symbol."""

_EXAMPLE = "write it like 'wall=X,W floor=space start=s goal=e'"
WALLS = "#%█▓■"
COSTS = "23456789"
_MOST_CHOICES = 8
_SURE = {
    "wall": f"{' '.join(WALLS)} ⬛ 🧱 wall",
    "floor": "space . · ░ □ ⬜ floor open path empty free",
    "start": "s a p start",
    "goal": "z b e g f t goal end exit finish",
}
"""Symbols that need no question, in either case."""
END_WORDS = {*_SURE["start"].split(), *_SURE["goal"].split()}
_LIKELY = {"wall": "x w * @ + | = 1 -1 h b t true", "floor": "0 o - _ c p f false"}
"""Symbols that settle nothing alone, and decide which choice comes first."""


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
            cause = f"--legend has {role}={name}, but the grid's symbols are {_listed(sheet)}"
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


def _listed(sheet: Sheet) -> str:
    """A grid's symbols, for a message."""
    return first_few(sorted(map(sheet.name, sheet.counts)), 12)


def _alphabet(**roles: str) -> Legend:
    """A legend that many files share, in either case. A role's first symbol is the one to write."""
    legend = {symbol: role for role in roles for symbol in roles[role]}
    return legend | {symbol.lower(): role for symbol, role in legend.items()}


BLOCKS = _alphabet(wall=WALLS, floor=". 1", start="SAP", goal="ZBEGF", cost=COSTS, mark=TRAIL)
PACMAN = _alphabet(wall="%#█▓■", floor=" GO1", start="PSA", goal=".ZBEF", cost=COSTS, mark=TRAIL)
_FROZEN_LAKE = _alphabet(wall="H", floor="F", start="S", goal="G")
_BINARY = _alphabet(wall="1", floor="0 ", start="SA", goal="FBEGZT2")
_CODES = _alphabet(wall=WALLS, floor=". ", start="SAP", goal="ZBEGF", mark=TRAIL)
"""Like `BLOCKS`, for a table, in which digits are codes and not costs."""


def known(sheet: Sheet, given: Legend, is_drawing: bool) -> Legend | None:
    """The first alphabet that has all the symbols which `given` leaves open."""
    used, rest = set(map(str.upper, sheet.counts)), sheet.counts.keys() - given.keys()
    games = [_FROZEN_LAKE] if "F" in used and used & {"H", "G"} else []
    games += [PACMAN] if {"%", "P"} <= used else []
    for alphabet in [*games, BLOCKS, _BINARY] if is_drawing else [_BINARY, *games, _CODES]:
        agrees = all((alphabet.get(s) == "wall") == (role == "wall") for s, role in given.items())
        if agrees and rest <= alphabet.keys() and _is_plausible(sheet, alphabet, rest):
            return alphabet
    return None


def _is_plausible(sheet: Sheet, alphabet: Legend, open_symbols: set[str]) -> bool:
    """Whether these symbols stand where their roles in the alphabet would have them."""
    used, stars = sheet.counts.keys(), open_symbols & {"*", "+"}
    rare = open_symbols & set(symbols(alphabet, "start") + symbols(alphabet, "goal")[1:])
    if any(sheet.counts[end] > max(2, len(sheet.cells) // 6) for end in rare):
        return False
    if not open_symbols or used & set(symbols(alphabet, "wall")) or used <= set(f"SZ{TRAIL}"):
        return True
    # Without walls, a mark or a digit may be somebody's wall, unless we could have written it all.
    if used <= set(f".SZ{TRAIL}{COSTS}"):
        may_be_walls = any(sheet.is_closed_by(star) or used <= set(".S*+") for star in stars)
        return not may_be_walls or _is_a_trail(sheet, alphabet)
    is_closed = any(map(sheet.is_closed_by, open_symbols - set(". 01FfZ")))
    has_two_floors = open_symbols & {"0", "1"} and used & set(". ")
    return not (is_closed or has_two_floors) and (not stars or _is_a_trail(sheet, alphabet))


def _is_a_trail(sheet: Sheet, legend: Legend) -> bool:
    """Whether the marks and the ends are one piece without loose ends, as a path is."""
    on_path = bytes(legend.get(symbol) in ("mark", "start", "goal") for symbol in sheet.cells)
    exits = grid.exits_between_open_cells(on_path, sheet.width)
    if any(exits[at].bit_count() < 2 for at, symbol in enumerate(sheet.cells) if symbol in "*+"):
        return False
    return on_path.rindex(1) in reached(on_path, sheet.width, on_path.index(1))


def infer(sheet: Sheet, given: Legend) -> Legend:
    """The legend, if the structure settles it. A symbol that occurs once may be an end."""
    settled = dict(given)
    for (symbol, count), role in product(sheet.counts.items(), ("start", "goal")):
        is_certain = count == 1 or len(sheet.name(symbol)) > 1
        if is_certain and role not in settled.values() and _means(sheet, symbol, role):
            settled.setdefault(symbol, role)
    rest = sorted(sheet.counts.keys() - settled.keys(), key=lambda s: (-sheet.counts[s], s))
    rare = [symbol for symbol in rest if _may_be_an_end(sheet, symbol, rest)]
    rare.sort(key=lambda symbol: (symbol if symbol.isdigit() else "", sheet.cells.index(symbol)))
    common = [symbol for symbol in rest if symbol not in rare]
    walls = [""] if "wall" in given.values() else _walls(sheet, common, rare, given)
    missing = [role for role in ("start", "goal") if role not in settled.values()]
    ends = [dict(zip(rare, roles, strict=False)) for roles in permutations(missing)]
    ends += [{rare[1]: missing[0]}] if len(missing) == 1 < len(rare) else []
    ends = [way for way in ends if all(sheet.counts[s] == 1 for s in symbols(way, "start"))]
    readings = [
        {**settled, **dict.fromkeys(rest, "floor"), **way, **dict.fromkeys(wall, "wall")}
        for wall, way in product(walls, ends or [{}])
    ]
    floors = [symbol for symbol in common if symbol not in walls[0]]
    unknown = [symbol for symbol in floors if not _means(sheet, symbol, "floor")]
    one_floor = len(floors) == 1 and "floor" not in given.values()
    if len(walls) == 1 and not rare and (one_floor or not unknown):
        return readings[0]
    if len(rest) > 12 or len(rare) > 3:
        cause = f"it has the codes {_listed(sheet)}, too many to guess; name them with --legend"
        raise sheet.lines.error(f"{cause}, or for a graph give --start NAME", 0)
    if len(rest) > 2 and any(symbol in "23456789" for symbol in common):
        digits = [symbol for symbol in rest if symbol in "123456789" and symbol not in walls[0]]
        readings.insert(3, readings[0] | dict.fromkeys(digits, "cost"))
    oddest = (rare or unknown[::-1] or rest[::-1])[0]
    line = sheet.lines.number(sheet.cells.index(oddest) // sheet.width)
    text = f"it has the codes {_listed(sheet)}; what does each mean?"
    raise question(text, readings, sheet, line)


def _means(sheet: Sheet, symbol: str, role: str) -> bool:
    return sheet.name(symbol).lower() in _SURE[role].split()


def _may_be_an_end(sheet: Sheet, symbol: str, commonest_first: list[str]) -> bool:
    if _means(sheet, symbol, "wall") or _means(sheet, symbol, "floor"):
        return False
    if sheet.counts[symbol] == 1:
        return not (symbol in "01" and {"0", "1"} <= sheet.counts.keys())
    return symbol not in commonest_first[:2] and _means(sheet, symbol, "goal")


def _walls(sheet: Sheet, common: list[str], rare: list[str], given: Legend) -> list[str]:
    """The sets of symbols that may be the wall, the likeliest first. Just one is sure."""

    def likelihood(symbol: str) -> tuple[bool, int]:
        wall, floor = (sheet.name(symbol).lower() in names.split() for names in _LIKELY.values())
        return sheet.is_closed_by(symbol), wall - floor

    drawn = "".join(symbol for symbol in common if _means(sheet, symbol, "wall"))
    floors = [symbol for symbol in common if _means(sheet, symbol, "floor")]
    unknown = [symbol for symbol in common if symbol not in (*drawn, *floors)]
    unknown.sort(key=likelihood, reverse=True)
    if not unknown:  # no walls, unless one of two kinds of floor or a lone symbol is one
        return [drawn] if drawn else ["", *(floors if len(floors) > 1 else rare[:1])]
    closes, leaning = likelihood(unknown[0])
    if drawn and not floors and len(unknown) == 1:
        return [drawn, unknown[0]] if closes and leaning >= 0 else [drawn]
    if drawn:
        return [drawn, drawn + unknown[0]][:: -1 if closes or leaning > 0 else 1]
    if len(common) == 1:
        return [unknown[0]] if "floor" in given.values() else ["", *rare[:1], unknown[0]]
    if (closes and leaning > 0) or (len(unknown) == 1 and unknown[0] in "XxWw"):
        return [unknown[0]]
    others = [*unknown[1:], *floors]
    return list(dict.fromkeys([unknown[0], others[0], "".join(unknown if floors else common[1:])]))
