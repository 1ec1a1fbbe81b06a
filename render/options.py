"""How a picture should look and play, as one value."""

from dataclasses import dataclass
from math import inf

from core.errors import MazescopeError
from core.option import Option, Span, check_all, span
from core.scene.scene import View
from core.scene.themes import THEMES

MAX_CELL_SIZE = 1000
MAX_FPS = 50  # browsers slow down a GIF that is any faster
MAX_DURATION = 3600

# fmt: off
PICTURE_OPTIONS = {option.field: option for option in [
    Option("show", "The view", choices=tuple(map(str, View)), metavar="VIEW", default="search"),
    Option("theme", "Colours", choices=tuple(THEMES), default="light"),
    Option("title", "The heading.", metavar="TEXT"),
    Option("todo", "Show the todo list as a strip.", bool),
    Option("explain", "A slide with the todo list, the code and the sentence.", bool),
    Option("cell-size", "Pixels a cell.", int, metavar="PX", default="to fit",
           bounds=(1, MAX_CELL_SIZE)),
    Option("plain", "Only the maze: no words, legend or margin.", bool),
    Option("step", "The step.", int, metavar="N", default="the last", bounds=(0, inf)),
    Option("steps", "Only these steps, both ends included.", span, metavar="A:B", bounds=(0, inf)),
    Option("steps-per-frame", "Steps between two frames.", int, metavar="N", bounds=(1, inf)),
    Option("fps", f"Frames a second, up to {MAX_FPS}.", float, metavar="N", bounds=(0.01, MAX_FPS)),
    Option("duration", "The playing time.", float, metavar="SECONDS", bounds=(0.1, MAX_DURATION)),
    Option("loop", "", bool,
           opposite=Option("no-loop", "Play once, and stay on the last frame.", bool)),
    Option("practice", "The student picks each step, for a score.", bool),
]}
# fmt: on


@dataclass(frozen=True)
class PictureOptions:
    """Each field is named as its command option. None leaves the choice to the renderer."""

    show: View = View.SEARCH
    theme: str = "light"
    cell_size: int | None = None
    plain: bool = False
    title: str | None = None
    todo: bool = False
    explain: bool = False
    step: int | None = None
    """The step that a still shows."""
    fps: float | None = None
    duration: float | None = None
    """Seconds for one loop, with the hold at its end."""
    steps_per_frame: int | None = None
    steps: Span | None = None
    """The first and the last step of an animation."""
    loop: bool = True
    practice: bool = False
    """Whether a page asks for each step before it shows it."""

    def __post_init__(self) -> None:
        check_all(PICTURE_OPTIONS.values(), self)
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
