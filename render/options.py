"""How a picture should look and play, as one value."""

import math
from dataclasses import dataclass

from core.errors import MazescopeError, check_choice
from core.scene.scene import View
from core.scene.themes import THEMES

MAX_CELL_SIZE = 1000
MAX_FPS = 50  # browsers slow down a GIF that is any faster
MAX_DURATION = 3600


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
    steps: tuple[int | None, int | None] | None = None
    """The first and the last step of an animation."""
    loop: bool = True
    practice: bool = False
    """Whether a page asks for each step before it shows it."""

    def __post_init__(self) -> None:
        check_choice("view", self.show, View)
        object.__setattr__(self, "show", View(self.show))
        check_choice("theme", self.theme, THEMES)
        for name in ("plain", "todo", "explain", "loop", "practice"):
            if not isinstance(value := getattr(self, name), bool):
                raise MazescopeError(f"{name} must be True or False, not {value!r}")
        if not isinstance(self.title, str | None):
            raise MazescopeError(f"the title must be text, not {self.title!r}")
        _check_whole("the cell size", self.cell_size, 1, MAX_CELL_SIZE)
        _check_whole("the step", self.step, 0)
        _check_whole("steps per frame", self.steps_per_frame, 1)
        _check_number("fps", self.fps, 0.01, MAX_FPS)
        _check_number("the duration in seconds", self.duration, 0.1, MAX_DURATION)
        if self.fps and self.duration and self.steps_per_frame:
            raise MazescopeError(
                "any two of fps, duration and steps per frame fix the third; leave one out"
            )
        if self.explain:
            self._check_explained()
        if self.steps is not None:
            _check_range(self.steps)
            object.__setattr__(self, "steps", tuple(self.steps))

    def _check_explained(self) -> None:
        if self.plain:
            raise MazescopeError("explain adds words and plain leaves them out; choose one")
        if self.show in (View.MAZE, View.PATH):
            raise MazescopeError(f"the {self.show} view has no steps to explain; choose another")


def _check_whole(what: str, value: object, least: int, most: float = math.inf) -> None:
    if value is None or (type(value) is int and least <= value <= most):
        return
    bounds = f"from {least} to {most}" if most < math.inf else f"of {least} or more"
    raise MazescopeError(f"{what} must be a whole number {bounds}, not {value!r}")


def _check_number(what: str, value: object, least: float, most: float) -> None:
    if value is None:
        return
    if isinstance(value, bool) or not isinstance(value, int | float) or not least <= value <= most:
        raise MazescopeError(f"{what} must be a number from {least} to {most}, not {value!r}")


def _check_range(steps: object) -> None:
    if not isinstance(steps, tuple | list) or len(steps) != 2:
        raise MazescopeError(f"steps must be a pair such as (0, 50), not {steps!r}")
    first, last = steps
    _check_whole("the first step", first, 0)
    _check_whole("the last step", last, first or 0)
