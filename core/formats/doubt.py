"""The question for a file that can be read in more than one way, or holds several mazes."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from core.english import first_few
from core.errors import MazescopeError
from core.formats.options import FileOptions
from core.shell import command_line

_MOST_TOLD = 4
MOST_PICKS = 99
"""So many are offered as choices."""


@dataclass(frozen=True)
class Choice:
    """One way to read a doubtful file."""

    label: str
    """What it means, in a few words: "1 is wall"."""
    options: Mapping[str, Any]
    """The keywords to add to `load` or `parse`: {"legend": "wall=1 floor=0"}."""

    def __str__(self) -> str:
        """The options as they are typed in a shell."""
        return command_line(FileOptions(**self.options).arguments())


class DoubtfulFileError(MazescopeError):
    """The file's structure does not settle how to read it. The likeliest choice comes first."""

    def __init__(self, question: str, choices: Sequence[Choice] = (), **place: Any) -> None:
        advice = " or ".join(map(str, choices[:_MOST_TOLD]))
        super().__init__(f"{question} Give {advice}" if advice else question, **place)
        self.question = question
        self.choices = tuple(choices)


def picked(names: Sequence[str], lines: Sequence[int], pick: str | None, noun: str = "maze") -> int:
    """The index of the one that is meant. Each has a name or "", and perhaps a first line."""
    if pick is None and len(names) == 1:
        return 0
    numbered = enumerate(names[:MOST_PICKS], 1)
    keys = [name if name and names.count(name) == 1 else str(n) for n, name in numbered]
    if pick in keys:
        return keys.index(pick)
    if pick and pick.isdecimal() and len(pick) < 10 and 1 <= int(pick) <= len(names):
        return int(pick) - 1
    labels = [f"{key} (line {line})" for key, line in zip(keys, lines, strict=False)] or keys
    found = first_few(labels, 4)
    if pick is not None:
        raise MazescopeError(f"--pick {pick} names no {noun} in it; it has {found}")
    choices = [Choice(label, {"pick": key}) for key, label in zip(keys, labels, strict=True)]
    question = f"it holds {len(names)} {noun}s, {found}; which one?"
    raise DoubtfulFileError(question, choices, line=lines[1] if lines else None)
