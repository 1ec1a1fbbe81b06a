"""What the bundled puzzles share: their ends, and reading a state that a user typed."""

import re
from dataclasses import dataclass, field
from typing import Any

from core.errors import MazescopeError
from core.model.problem import Source
from core.model.puzzle import Puzzle
from core.option import as_argument

State = tuple[int, ...]
"""Of most of them."""


@dataclass(frozen=True)
class Bundled(Puzzle):
    start: Any
    goals: tuple[Any, ...]
    source: Source = field(default=Source("puzzle"), compare=False, repr=False, kw_only=True)

    def numbers_in(self, given: Any, example: str) -> State:
        """From `(2, 0)`, `[2, 0]`, `"2,0"` or `"2 0"`."""
        text = as_argument(tuple(given) if isinstance(given, list) else given)
        words = text.strip().strip("()[]").replace(",", " ").split()
        if not (words and all(re.fullmatch("[0-9]{1,40}", word) for word in words)):
            raise self.refusal(given, f"write whole numbers, as in {example}")
        return tuple(map(int, words))

    def refusal(self, given: Any, cause: str) -> MazescopeError:
        return MazescopeError(f"{as_argument(given)} is no state of {self.source.name}: {cause}")
