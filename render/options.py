"""How a picture should look and play, as one value."""

from dataclasses import dataclass
from math import inf

from core.errors import MazescopeError
from core.option import Option, Options, Span, option, span
from core.scene.scene import View
from core.scene.themes import THEMES

MAX_CELL_SIZE = 1000
MAX_FPS = 50  # browsers slow down a GIF that is any faster
MAX_DURATION = 3600
_ONCE = Option("no-loop", "Play once, and stay on the last frame.", bool)


@dataclass(frozen=True)
class PictureOptions(Options):
    """None leaves the choice to the renderer."""

    # fmt: off
    show: View = option(View.SEARCH, "The view", choices=tuple(map(str, View)), metavar="VIEW",
                        default="search")
    theme: str = option("light", "Colours", choices=tuple(THEMES), default="light")
    title: str | None = option(None, "The heading.", metavar="TEXT")
    todo: bool = option(False, "Show the todo list as a strip.", bool)
    explain: bool = option(False, "A slide with the todo list, the code and the sentence.", bool)
    cell_size: int | None = option(None, "Pixels a cell.", int, metavar="PX", default="to fit",
                                   bounds=(1, MAX_CELL_SIZE))
    plain: bool = option(False, "Only the maze: no words, legend or margin.", bool)
    steps: Span | None = option(None, "Only these steps, both ends included.", span, metavar="A:B",
                                bounds=(0, inf))
    steps_per_frame: int | None = option(None, "Steps between two frames.", int, metavar="N",
                                         bounds=(1, inf))
    fps: float | None = option(None, f"Frames a second, up to {MAX_FPS}.", float, metavar="N",
                               bounds=(0.01, MAX_FPS))
    duration: float | None = option(None, "The playing time.", float, metavar="SECONDS",
                                    bounds=(0.1, MAX_DURATION))
    """Of one loop, with the hold at its end."""
    loop: bool = option(True, "", bool, opposite=_ONCE)
    step: int | None = option(None, "The step.", int, metavar="N", default="the last",
                              bounds=(0, inf))
    practice: bool = option(False, "The student picks each step, for a score.", bool)
    # fmt: on

    def __post_init__(self) -> None:
        self.check()
        object.__setattr__(self, "show", View(self.show))
        if self.fps and self.duration and self.steps_per_frame:
            raise MazescopeError(
                "any two of fps, duration and steps per frame fix the third; leave one out"
            )
        if self.explain and self.plain:
            raise MazescopeError("explain adds words and plain leaves them out; choose one")
        if self.explain and self.show in (View.MAZE, View.PATH):
            raise MazescopeError(f"the {self.show} view has no steps to explain; choose another")
        if self.steps is not None:
            object.__setattr__(self, "steps", tuple(self.steps))
