"""A row in a table of options. The commands, the Python API and the service follow those tables."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any


@dataclass(frozen=True)
class Option:
    name: str
    help: str
    type: Callable[[str], Any] = str
    """From the typed text to the value. `bool` makes a flag."""
    choices: tuple[str, ...] = ()
    metavar: str = "NAME"
    repeated: bool = False
    """Whether each mention adds a value. Its field is then a tuple, and named in the plural."""
    opposite: "Option | None" = None
    """The flag that sets the same field to False."""

    @property
    def field(self) -> str:
        """Its name in Python."""
        return self.name.replace("-", "_") + ("s" if self.repeated else "")

    def arguments(self, value: Any) -> list[str]:
        """The words of a command that give it this value."""
        if self.type is bool:
            flag = self if value else self.opposite
            return [f"--{flag.name}"] if flag else []
        values = value if self.repeated else [value]
        return [word for each in values for word in (f"--{self.name}", as_argument(each))]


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
