"""Which step is shown, and how fast the search plays."""

from dataclasses import dataclass
from enum import Enum, auto
from math import ceil

_SPEEDS: list[int] = [digit * 10**power for power in range(8) for digit in (1, 2, 5)]
_MAX_PLAY_SECONDS = 35
_SETTLING_SECONDS = 0.3


class AfterSearch(Enum):
    """What playback does when the next search arrives."""

    RESTART = auto()
    KEEP_STEP = auto()
    ADJUST_SPEED = auto()
    SHOW_END = auto()


@dataclass
class Playback:
    end: int = 0
    position: float = 0
    """It may lie past the end, so that switching to a shorter search and back keeps the step."""
    playing: bool = True
    chosen_speed: int = 2
    after_search: AfterSearch = AfterSearch.RESTART
    line: int | None = None
    """While going line by line: which of the lines that the step ran is at work."""
    unsettled: float = 0
    """After a jump, the seconds until it counts as the place where the user stays."""
    growing: bool = False
    """The search is still under way, so `end` will move on."""

    @property
    def step(self) -> int:
        return min(int(self.position), self.end)

    @property
    def finished(self) -> bool:
        return self.step == self.end and not self.growing

    @property
    def speed(self) -> int:
        """Steps a second: at most the whole search."""
        return min(self.chosen_speed, max(self.end, 1))

    def load(self, end: int, expected: int = 0) -> None:
        """Switch to a search of `end` steps. One that is under way is `expected` to take more."""
        self.end, self.line, self.growing = end, None, expected > 0
        if self.after_search is AfterSearch.RESTART:
            self.position, self.playing, self.chosen_speed = 0, True, _speed_for(expected or end)
            self.after_search = AfterSearch.ADJUST_SPEED
        if not self.growing:
            if self.after_search is AfterSearch.ADJUST_SPEED:
                self.chosen_speed = min(self.chosen_speed, _speed_for(end))
            elif self.after_search is AfterSearch.SHOW_END:
                self.seek(end)
            self.after_search = AfterSearch.KEEP_STEP

    def stay_at_end(self) -> None:
        """If the result is shown now, show the next search's result too."""
        if self.after_search is AfterSearch.KEEP_STEP and self.finished:
            self.after_search = AfterSearch.SHOW_END

    def advance(self, seconds: float) -> None:
        if self.position < self.end:
            self.position = min(self.position + seconds * self.speed, self.end)
        self.playing = not self.finished

    def toggle(self) -> None:
        """Play or pause. At the end, play again."""
        self.playing, self.line = not self.playing, None
        if self.playing and self.finished:
            self.position = 0

    def seek(self, step: int) -> None:
        self.unsettled = _SETTLING_SECONDS if abs(step - self.step) > 1 else 0
        self.position, self.playing, self.line = max(0, min(step, self.end)), False, None

    def skip(self, steps: int) -> None:
        """From the middle of a step, one step on is its end."""
        self.seek(self.step + steps - (1 if self.line is not None and steps > 0 else 0))

    def skip_tenths(self, tenths: int) -> None:
        self.skip(tenths * ceil(self.end / 10))

    def faster(self) -> None:
        self.chosen_speed = next(s for s in _SPEEDS if s > self.speed)

    def slower(self) -> None:
        self.chosen_speed = max((s for s in _SPEEDS if s < self.speed), default=1)


def _speed_for(steps: int) -> int:
    """The lowest speed that ends within `_MAX_PLAY_SECONDS`."""
    if steps <= 15:  # as on an exam graph, where each sentence is to be read
        return 1
    return next(speed for speed in _SPEEDS[1:] if speed * _MAX_PLAY_SECONDS >= steps)
