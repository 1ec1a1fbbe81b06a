"""Working out a legend from the grid itself, and asking where that leaves a doubt."""

from itertools import permutations, product

from core.formats.grids.legend import WALLS, Legend, listed, question, symbols
from core.formats.grids.sheet import Sheet

_SURE = {
    "wall": f"{' '.join(WALLS)} ⬛ 🧱 wall",
    "floor": "space . · ░ □ ⬜ floor open path empty free",
    "start": "s a p start",
    "goal": "z b e g f t goal end exit finish",
}
"""Symbols that need no question, in either case."""
_LIKELY = {"wall": "x w * @ + | = 1 -1 h b t true", "floor": "0 o - _ c p f false"}
"""Symbols that settle nothing alone, and decide which choice comes first."""


def is_an_end(word: str) -> bool:
    return word.lower() in f"{_SURE['start']} {_SURE['goal']}".split()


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
        cause = f"it has the codes {listed(sheet)}, too many to guess; name them with --legend"
        raise sheet.lines.error(f"{cause}, or for a graph give --start NAME", 0)
    if len(rest) > 2 and any(symbol in "23456789" for symbol in common):
        digits = [symbol for symbol in rest if symbol in "123456789" and symbol not in walls[0]]
        readings.insert(3, readings[0] | dict.fromkeys(digits, "cost"))
    oddest = (rare or unknown[::-1] or rest[::-1])[0]
    line = sheet.lines.number(sheet.cells.index(oddest) // sheet.width)
    raise question(f"it has the codes {listed(sheet)}; what does each mean?", readings, sheet, line)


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
