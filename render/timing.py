"""Which steps an animation shows, and for how long."""

import math
from collections.abc import Sequence
from itertools import accumulate, pairwise
from typing import NamedTuple

from core.errors import MazescopeError
from render.options import MAX_FPS, PictureOptions

FPS = 20
HOLD = 2.0
"""Seconds for which the last frame stays."""
REVEAL = 0.8
"""Seconds in which the path is drawn."""
SHORTEST, LONGEST = 3.2, 7.5
"""Seconds that the steps take if nobody says."""
MAX_FRAMES = 100_000


class Frame(NamedTuple):
    step: int
    drawn: float
    """The share of the path that is there."""
    delay: int
    """Hundredths of a second."""


def step_within(step: int | None, last: int) -> int:
    """The step that was asked for, or else the last."""
    if step is not None and step > last:
        raise MazescopeError(f"there is no step {step:,}: the search ends at step {last:,}")
    return last if step is None else step


def schedule(last: int, options: PictureOptions, moves: int = 0) -> list[Frame]:
    """The frames for steps 0 to `last`. If the pace allows, a path of `moves` is then drawn."""
    first, wanted = options.steps or (0, None)
    steps = range(step_within(first or 0, last), last + 1 if wanted is None else wanted + 1)
    steps = steps[: last + 1 - steps.start]
    total = options.duration
    hold = min(HOLD, total / 4) if total else HOLD
    fps = options.fps or FPS
    reveal = REVEAL if len(steps) > 1 else SHORTEST
    pieces = min(moves, int(fps * (min(reveal, total / 4) if total else reveal)))
    if options.steps_per_frame or steps[-1] < last:
        pieces = 0
    play = total - hold - pieces / fps if total else min(max(len(steps) / 4, SHORTEST), LONGEST)

    shown = _every(steps, options.steps_per_frame) or _spread(steps, int(play * fps + 1e-9))
    if len(shown) > MAX_FRAMES:
        raise MazescopeError(
            f"{len(shown):,} frames are too many: the limit is {MAX_FRAMES:,}; "
            "put more steps in a frame"
        )
    seconds = [_frame_time(len(shown) - 1, play, options)] * (len(shown) - 1)
    seconds += [1 / fps if len(shown) > 1 or not total else (total - hold) / (pieces or 1)] * pieces
    seconds.append(
        total - sum(seconds)
        if total
        else max(hold, 1 / fps, SHORTEST + HOLD - sum(seconds) if not options.fps else 0)
    )
    moments = [(step, 1.0) for step in shown[:-1]]
    moments += [(shown[-1], piece / pieces) for piece in range(pieces)] + [(shown[-1], 1.0)]
    return [Frame(*moment, delay) for moment, delay in zip(moments, _delays(seconds), strict=True)]


def _every(steps: range, stride: int | None) -> Sequence[int]:
    return [*steps[:-1:stride][: MAX_FRAMES + 1], steps[-1]] if stride else []


def _spread(steps: range, gaps: int) -> Sequence[int]:
    """The first and the last step, and others evenly between them."""
    gaps = min(max(gaps, 1), len(steps) - 1)
    return [steps[(len(steps) - 1) * n // (gaps or 1)] for n in range(gaps + 1)]


def _frame_time(count: int, play: float, options: PictureOptions) -> float:
    if options.fps and not options.duration:
        return 1 / options.fps
    seconds = play / (count or 1)
    if options.duration and seconds < 1 / MAX_FPS - 1e-9:
        raise MazescopeError(
            f"{count + 1:,} frames do not fit in {options.duration:g} seconds, since a GIF plays "
            f"at most {MAX_FPS} a second; put more steps in a frame or give it longer"
        )
    return seconds if options.duration else min(max(seconds, 1 / MAX_FPS), 1)


def _delays(seconds: list[float]) -> list[int]:
    """A GIF counts in hundredths. Rounding the clock, not each delay, keeps the total right."""
    clock = [math.floor(100 * time + 0.501) for time in accumulate(seconds, initial=0)]
    return [max(after - before, 100 // MAX_FPS) for before, after in pairwise(clock)]
