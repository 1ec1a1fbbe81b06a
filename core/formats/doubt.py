"""The error for a file that can be read in more than one way."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from core.errors import MazescopeError
from core.shell import command_line

_MOST_TOLD = 4
_FLAGS = {"goals": "--goal"}


@dataclass(frozen=True)
class Choice:
    """One way to read a doubtful file."""

    label: str
    """What it means, in a few words: "1 is wall"."""
    options: Mapping[str, Any]
    """The keywords to add to `load` or `parse`: {"legend": "wall=1 floor=0"}."""

    def __str__(self) -> str:
        """The options as they are typed in a shell."""
        words = []
        for name, value in self.options.items():
            for each in value if name == "goals" else [value]:
                words.append("--undirected" if each is False else _FLAGS.get(name, f"--{name}"))
                if not isinstance(each, bool):
                    words.append("{},{}".format(*each) if isinstance(each, tuple) else str(each))
        return command_line(words)


class DoubtfulFileError(MazescopeError):
    """The file's structure does not settle how to read it. The likeliest choice comes first."""

    def __init__(
        self,
        question: str,
        choices: Sequence[Choice] = (),
        *,
        file: str | None = None,
        line: int | None = None,
    ) -> None:
        advice = " or ".join(map(str, choices[:_MOST_TOLD]))
        super().__init__(f"{question} Give {advice}" if advice else question, file=file, line=line)
        self.question = question
        self.choices = tuple(choices)
