"""Laying out a large graph or tree on a thread, so that it never holds up a key."""

from collections.abc import Callable
from typing import Generic, TypeVar

Wanted = TypeVar("Wanted")
Result = TypeVar("Result")


class LazyLayout(Generic[Wanted, Result]):
    """Keeps the latest result of `lay_out`. While it is `behind`, a job must call `catch_up`."""

    def __init__(self, lay_out: Callable[[Wanted], Result]) -> None:
        self._lay_out = lay_out
        self._wanted: Wanted | None = None
        self._on_thread = False
        self.latest: tuple[Wanted, Result] | None = None

    def request(self, wanted: Wanted, *, slow: bool) -> None:
        """Lay out at once, unless that is slow."""
        self._wanted = wanted
        self._on_thread |= slow  # for good, as `lay_out` must not run on two threads
        if not self._on_thread:
            self.catch_up()

    @property
    def behind(self) -> bool:
        return self._wanted != (self.latest[0] if self.latest else None)

    def catch_up(self) -> None:
        if (wanted := self._wanted) is not None and self.behind:
            self.latest = wanted, self._lay_out(wanted)
