"""Each option is declared once, as a field. The commands, the API and the service follow those."""

import math
import re
from collections.abc import Callable, Container, Iterator, Mapping
from dataclasses import dataclass, field, fields
from functools import cache
from numbers import Integral, Real
from typing import Any, Self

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
    """Whether each mention adds a value to a tuple."""
    opposite: "Option | None" = None
    """The flag that sets the same field to False. An option without help offers only that."""

    @property
    def key(self) -> str:
        """Its name among the values that were parsed from a command or an address."""
        return self.name.replace("-", "_")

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


def plain(value: Any) -> Any:
    """A whole number of NumPy's as Python's own, which `random` and `json` insist on."""
    return int(value) if isinstance(value, Integral) and not isinstance(value, int) else value


def as_argument(value: object) -> str:
    """A value as it is typed after its option: a cell is `3,2`."""
    return ",".join(map(str, value)) if isinstance(value, tuple) else str(value)


def option(usual: Any, help: str, type: Any = str, *, hash: bool | None = None, **more: Any) -> Any:
    """A field of `Options`. Its `Option` has the field's name, unless `more` gives another."""
    return field(default=usual, hash=hash, metadata={"help": help, "type": type, **more})


@dataclass(frozen=True)
class Options:
    """Options that travel as one value."""

    @classmethod
    @cache
    def by_field(cls) -> dict[str, Option]:
        """The option of each field that has one."""
        return {
            each.name: Option(**{"name": each.name.replace("_", "-"), **each.metadata})
            for each in fields(cls)
            if each.metadata
        }

    @classmethod
    def offered(cls, *names: str) -> list[Option]:
        """What a user can type for these fields, or else for all."""
        table = cls.by_field()
        rows = (row for name in names or table for row in (table[name], table[name].opposite))
        return [row for row in rows if row and row.help]

    @classmethod
    def of(cls, values: Mapping[str, Any], **others: Any) -> Self:
        """From those of the parsed values that are its own. None is a value that was not given."""
        for name, row in cls.by_field().items():
            value = values.get(row.key)
            if row.opposite and values.get(row.opposite.key):
                if value:
                    raise MazescopeError(f"give --{row.name} or --{row.opposite.name}, not both")
                value = False
            if value is not None:
                others[name] = value
        return cls(**others)

    def check(self, but: Container[str] = ()) -> None:
        """Make each value `plain`, and refuse one that its option cannot have."""
        for name, row in self.by_field().items():
            if (value := getattr(self, name)) is not getattr(type(self), name):
                object.__setattr__(self, name, value := plain(value))
                if name not in but:
                    row.check(value)

    def given(self) -> dict[Option, Any]:
        """The options that have not their usual value, with their values."""
        return {
            row: value
            for name, row in self.by_field().items()
            if (value := getattr(self, name)) != getattr(type(self), name)
        }

    def settings(self) -> Iterator[tuple[str, str | None]]:
        """The same as they are typed: each name with its text, or with None for a flag."""
        for row, value in self.given().items():
            if row.type is bool:
                yield (row.opposite if row.opposite and not value else row).name, None
            else:
                for each in value if row.repeated else [value]:
                    yield row.name, as_argument(each)

    def arguments(self) -> list[str]:
        """The words of a command that give these values."""
        pairs = ((f"--{name}", text) for name, text in self.settings())
        return [word for pair in pairs for word in pair if word is not None]
