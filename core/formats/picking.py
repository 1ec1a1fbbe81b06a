"""Which of several mazes, sheets or graphs in a file `--pick` names."""

from collections.abc import Sequence

from core.english import first_few
from core.errors import MazescopeError
from core.formats.doubt import Choice, DoubtfulFileError

MOST = 99
"""So many are offered as choices."""


def picked(names: Sequence[str], lines: Sequence[int], pick: str | None, noun: str = "maze") -> int:
    """The index of the one that is meant. Each has a name or "", and perhaps a first line."""
    if pick is None and len(names) == 1:
        return 0
    numbered = enumerate(names[:MOST], 1)
    keys = [name if name and names.count(name) == 1 else str(n) for n, name in numbered]
    if pick in keys:
        return keys.index(pick)
    if pick and pick.isdecimal() and len(pick) < 10 and 1 <= int(pick) <= len(names):
        return int(pick) - 1
    labels = [f"{key} (line {line})" for key, line in zip(keys, lines, strict=False)] or keys
    found = first_few(labels, 4)
    if pick is not None:
        raise MazescopeError(f"--pick {pick} names no {noun} in it; it has {found}")
    raise DoubtfulFileError(
        f"it holds {len(names)} {noun}s, {found}; which one?",
        [Choice(label, {"pick": key}) for key, label in zip(keys, labels, strict=True)],
        line=lines[1] if lines else None,
    )
