"""What the symbols of a grid mean, and the `--legend` option that says so."""

import re
from collections.abc import Mapping

from core.english import first_few
from core.errors import MazescopeError
from core.formats.grids.sheet import Sheet
from core.formats.text import excerpt

ROLES = ("wall", "floor", "start", "goal", "cost", "mark")
"""A cost is a digit that says what it costs to enter. A mark lies on the floor, and is kept."""
Legend = Mapping[str, str]
"""The role of each symbol."""

_EXAMPLE = "write it like 'wall=X,W floor=space start=s goal=e'"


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


def symbols(legend: Legend, role: str) -> str:
    """Those that have this role."""
    return "".join(symbol for symbol in legend if legend[symbol] == role)


def listed(sheet: Sheet) -> str:
    """A grid's symbols, for a message."""
    return first_few(sorted(map(sheet.name, sheet.counts)), 12)
