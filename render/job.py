"""What a writer is asked to draw."""

import math
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property

from core.scene.scene import View
from core.trace.trace import Steps, Trace
from render.figures.figure import Figure
from render.layout import Arrangement, Layout
from render.options import PictureOptions
from render.palette import Palette
from render.picture import Drawing, Moment, Picture, Placed
from render.shapes import Shape
from render.timing import AnimationFrame, schedule, steps_within

_READING_FPS, _MOST_EXPLAINED = 0.5, 60
"""By default, an explained step stays long enough to be read, and there are at most so many."""


@dataclass
class Job:
    """What to draw: traces side by side. A maze being made comes before the others instead."""

    traces: Sequence[Steps]
    options: PictureOptions
    suffix: str = ""
    """Of the file's name, if it has one."""
    max_pixels: int | None = None
    details: str = ""
    """A few words on what was written."""
    notes: list[str] = field(default_factory=list)
    """Sentences for the user, which a writer may add."""

    @cached_property
    def parts(self) -> list["Job"]:
        """What is shown in turn. Each part has the steps asked for, and a share of the duration."""
        first, *others = self.traces
        if not others or isinstance(first, Trace):
            return [self]
        options = replace(
            self.options, duration=self.options.duration and self.options.duration / 2
        )
        making = replace(self, traces=[first], options=replace(options, show=View.SEARCH))
        return [making, replace(self, traces=others, options=options)]

    @cached_property
    def layout(self) -> Arrangement:
        arrange: type[Arrangement] = Layout
        if self.options.explain:
            from render.explain import Explanation as arrange  # other pictures do not wait for it
        layout = arrange(self.traces, self.options, self.max_pixels)
        self.note_figures(layout.figures)
        return layout

    @cached_property
    def picture(self) -> Picture:
        """Of all the parts."""
        first, *others = (part.layout for part in self.parts)
        return _InTurn(first, *others).picture if others else first.picture

    def starts(self) -> Iterator[tuple[int, "Job"]]:
        """Each part, with the step of `picture` at which it begins."""
        start = 0
        for part in self.parts:
            yield start, part
            start += part.layout.last + 1

    def frames(self) -> list[AnimationFrame]:
        return [
            frame._replace(step=start + frame.step)
            for start, part in self.starts()
            for frame in frames_of(part.layout)
        ]

    def note_figures(self, figures: Iterable[Figure]) -> None:
        """Pass on what they could not draw as asked."""
        self.notes += dict.fromkeys(note for figure in figures for note in figure.notes)


class _InTurn(Drawing):
    """A maze being made, and then its search, whose steps follow those of the making."""

    def __init__(self, first: Arrangement, second: Arrangement) -> None:
        self.first, self.second, self._second_begins = first, second, first.last + 1
        sizes = first.picture.size, second.picture.size
        self.size = max(size[0] for size in sizes), max(size[1] for size in sizes)
        scene, theme = second.scenes[0], second.picture.palette.theme
        palette = Palette(theme, scene.farthest if scene.mapped else None, first.scenes[0].has_sets)
        self.picture = Picture(self.size, palette, [], [Placed(0, 0, self)])

    def shapes(self, moment: Moment) -> Iterator[Shape]:
        if moment.step < self._second_begins:
            return self.first.picture.shapes(moment)
        return self.second.picture.shapes(moment._replace(step=moment.step - self._second_begins))


def frames_of(layout: Arrangement) -> list[AnimationFrame]:
    """What an animation shows: the steps, or in a view that has none, the path being drawn."""
    options = layout.options
    if options.explain and not (options.fps or options.duration):
        stride = math.ceil(len(steps_within(options.steps, layout.last)) / _MOST_EXPLAINED)
        stride = options.steps_per_frame or stride
        options = replace(options, fps=_READING_FPS, steps_per_frame=stride)
    if not layout.scenes[0].still:
        return schedule(layout.last, options, layout.scenes[0].for_tracing)
    moves = max(len(scene.path(layout.last)[1:]) for scene in layout.scenes)
    return [
        AnimationFrame(layout.last, delay, move / moves if moves else 1)
        for move, delay, _ in schedule(moves, replace(options, steps=None))
    ]
