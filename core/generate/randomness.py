"""Random choices that a seed fixes on every platform and in every version of Python."""

import random
from collections.abc import MutableSequence, Sequence
from math import floor  # as `int` for these numbers, in half the time
from typing import TypeVar

T = TypeVar("T")


class Rng:
    """Built on `random()` alone, the one method whose results Python promises to keep."""

    def __init__(self, seed: int) -> None:
        self.random = random.Random(seed).random

    def below(self, bound: int) -> int:
        return floor(self.random() * bound)

    def choice(self, items: Sequence[T]) -> T:
        return items[floor(self.random() * len(items))]

    def pop(self, items: MutableSequence[T]) -> T:
        """Remove any item, in constant time."""
        pick = floor(self.random() * len(items))
        item, items[pick] = items[pick], items[-1]
        items.pop()
        return item
