"""A row in a table of options. The commands, the Python API and the service follow those tables."""

import math
import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from numbers import Real
from typing import Any

from core.errors import MazescopeError, check_choice

Span = tuple[int | None, int | None]
"""From and to, both included. None leaves that end open."""


def span(text: str) -> Span:
    if not (match := re.fullmatch(r"(\d{1,12})?:(\d{1,12})?", text.strip())):
        raise ValueError(f"{text!r} is no range of steps; write A:B, A: or :B.")
    first, last = (int(end) if end else None for end in match.groups())
    return first, last


@dataclass(frozen=True)
class Option:
    name: str
    help: str
    type: Callable[[str], Any] = str
    """From the typed text to the value. `bool` makes a flag."""
    choices: tuple[str, ...] = ()
    metavar: str = "NAME"
    bounds: tuple[float, float] = (-math.inf, math.inf)
    """Of a number, or of both ends of a span."""
    default: str = ""
    """For the help."""
    repeated: bool = False
    """Whether each mention adds a value. Its field is then a tuple, and named in the plural."""
    opposite: "Option | None" = None
    """The flag that sets the same field to False. An option without help offers only that."""

    @property
    def field(self) -> str:
        """Its name in Python."""
        return self.name.replace("-", "_") + ("s" if self.repeated else "")

    def check(self, value: Any) -> None:
        """Refuse a value that it cannot have, as one from Python may be anything."""
        least, most = self.bounds
        within = f" from {least:g} to {most:g}" if most < math.inf else f" of {least:g} or more"
        if self.choices:
            check_choice(self.name, value, self.choices)
            return
        if self.type is span:
            is_pair = isinstance(value, tuple | list) and len(value) == 2
            ends: list[Any] = [end for end in value if end is not None] if is_pair else [None]
            fits = all(type(end) is int and least <= end <= most for end in ends)
            fits, wanted = fits and ends == sorted(ends), f"a rising pair of whole numbers{within}"
        elif self.type in (int, float):
            is_number = isinstance(value, int if self.type is int else Real)
            fits = is_number and not isinstance(value, bool) and least <= value <= most
            wanted = "a whole number" if self.type is int else "a number"
            wanted += within if least > -math.inf else ""
        else:
            fits = isinstance(value, bool if self.type is bool else str)
            wanted = "True or False" if self.type is bool else "text"
        if not fits:
            raise MazescopeError(f"--{self.name} must be {wanted}, not {value!r}")

    def arguments(self, value: Any) -> list[str]:
        """The words of a command that give it this value."""
        if self.type is bool:
            flag = self if value else self.opposite
            return [f"--{flag.name}"] if flag else []
        values = value if self.repeated else [value]
        return [word for each in values for word in (f"--{self.name}", as_argument(each))]


def check_all(table: Iterable[Option], values: Any) -> None:
    """Check the fields of a dataclass. None is allowed where it is the usual value."""
    for option in table:
        value = getattr(values, option.field)
        if value is not None or getattr(type(values), option.field, None) is not None:
            option.check(value)


def as_argument(value: object) -> str:
    """A value as it is typed after its option: a cell is `3,2`."""
    return ",".join(map(str, value)) if isinstance(value, tuple) else str(value)


def given(table: Iterable[Option], values: object) -> dict[Option, Any]:
    """The options of a table that have not their usual value in a dataclass, with their values."""
    usual = type(values)()
    return {
        option: value
        for option in table
        if (value := getattr(values, option.field)) != getattr(usual, option.field)
    }


def given_values(table: Iterable[Option], values: Mapping[str, Any]) -> dict[str, Any]:
    """The parsed values of those in a table that were given, by field."""
    given = {}
    for option in table:
        value = values.get(option.field)
        if option.opposite and values.get(option.opposite.field):
            if value:
                raise MazescopeError(f"give --{option.name} or --{option.opposite.name}, not both")
            value = False
        if value is not None:
            given[option.field] = value
    return given
