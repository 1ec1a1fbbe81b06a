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
        texts = (",".join(map(str, v)) if isinstance(v, tuple) else str(v) for v in values)
        return [word for text in texts for word in (f"--{self.name}", text)]


def given(table: Iterable[Option], values: object) -> dict[Option, Any]:
    """The options of a table that have not their usual value in a dataclass, with their values."""
    usual = type(values)()
    return {
        option: value
        for option in table
        if (value := getattr(values, option.field)) != getattr(usual, option.field)
    }
