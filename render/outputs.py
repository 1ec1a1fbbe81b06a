"""The writers that `render.kinds` names.

Each takes an open file, or a folder, and a `Job`. It gives a few words on what it wrote.
"""

import math
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import islice
from pathlib import Path
from typing import BinaryIO

from core import progress
from core.english import count
from core.errors import MazescopeError, printable
from core.model.named import NamedGraph
from core.scene.headings import search_on, textbook_names
from core.scene.positions import MAX_NODES
from core.scene.scene import View
from core.trace.carving import Carving
from core.trace.trace import Trace
from render import font
from render.explain import Explanation
from render.figures.choose import is_grid
from render.figures.figure import Figure
from render.layout import Layout
from render.options import PictureOptions
from render.picture import Drawing, Moment, Picture
from render.shapes import Size
from render.succession import Succession
from render.timing import AnimationFrame, schedule, step_within, steps_within
from render.writers import frames, gif, png, svg

MAX_SLIDES = 1000
_READING_FPS, _MOST_EXPLAINED = 0.5, 60
"""By default, an explained step stays long enough to be read, and there are at most so many."""


@dataclass
class Job:
    """What to draw: traces side by side. A maze being made comes before the others instead."""

    traces: Sequence[Trace]
    options: PictureOptions
    suffix: str = ""
    """Of the file's name, if it has one."""
    max_pixels: int | None = None
    notes: list[str] = field(default_factory=list)
    """Sentences for the user, which a writer may add."""

    @cached_property
    def parts(self) -> list["Job"]:
        """What is shown in turn. Each part has the steps asked for, and a share of the duration."""
        first, *others = self.traces
        if not (others and isinstance(first, Carving)):
            return [self]
        options = replace(
            self.options, duration=self.options.duration and self.options.duration / 2
        )
        making = replace(self, traces=[first], options=replace(options, show=View.SEARCH))
        return [making, replace(self, traces=others, options=options)]

    @cached_property
    def layout(self) -> Layout | Explanation:
        arrange = Explanation if self.options.explain else Layout
        layout = arrange(self.traces, self.options, self.max_pixels)
        self.note_figures(drawing for _, _, drawing in layout.picture.drawings)
        return layout

    @cached_property
    def picture(self) -> Picture:
        """Of all the parts."""
        first, *others = (part.layout for part in self.parts)
        return Succession(first, *others).picture if others else first.picture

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

    def note_figures(self, drawings: Iterable[Drawing]) -> None:
        """Pass on what the figures among some drawings could not draw as asked."""
        figures = (drawing for drawing in drawings if isinstance(drawing, Figure))
        self.notes += dict.fromkeys(note for figure in figures for note in figure.notes)


def write_gif(file: BinaryIO, job: Job) -> str:
    shown = job.frames()
    gif.write(file, job.picture, shown, job.options.loop)
    return _end_animation(job, shown, job.picture.size)


def write_frames(folder: Path, job: Job) -> str:
    shown = job.frames()
    frames.write(folder, job.picture, shown)
    _note_missing_steps(job, shown)
    _note_missing_letters(job)
    return f"{_pixels(job.picture.size)}, {count(len(shown), 'frame')}"


def write_video(file: BinaryIO, job: Job) -> str:
    from render.writers import video  # an optional library

    shown = job.frames()
    video.write(file, job.picture, shown, "webm" if job.suffix == ".webm" else "mp4")
    return _end_animation(job, shown, video.size_of(job.picture))


def write_slides(file: BinaryIO, job: Job) -> str:
    from render.writers import pdf  # an optional library

    job = replace(job, options=replace(job.options, explain=True))
    steps = [
        start + step
        for start, part in job.starts()
        for step in steps_within(job.options.steps, part.layout.last)
    ]
    if len(steps) > MAX_SLIDES:
        raise MazescopeError(
            f"{len(steps):,} slides are too many: the limit is {MAX_SLIDES:,}; "
            "choose some with --steps A:B"
        )
    names = ", ".join(textbook_names(job.traces))
    title = job.options.title or search_on(names, job.traces[0].graph.problem)
    job.notes += pdf.write_deck(file, job.picture, steps, printable(title))
    return count(len(steps), "slide")


def write_png(file: BinaryIO, job: Job) -> str:
    moment = _begin_still(job)
    mazes = {scene.maze for scene in job.layout.scenes if is_grid(scene)}
    png.write(file, job.layout.picture, moment, mazes)
    _note_missing_letters(job)
    return _describe_still(job, moment)


def write_svg(file: BinaryIO, job: Job) -> str:
    moment = _begin_still(job)
    svg.write(file, job.layout.picture, moment)
    return _describe_still(job, moment)


def frames_of(layout: Layout | Explanation) -> list[AnimationFrame]:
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


def _begin_still(job: Job) -> Moment:
    """Report that drawing begins, and give the moment to draw."""
    step = step_within(job.options.step, job.layout.last)
    progress.report("drawing", 0, 1)
    return Moment(step)


def _describe_still(job: Job, moment: Moment) -> str:
    """A handout and its solution are the same at every step, so they are named by their view."""
    what = f"the {job.options.show} view" if job.layout.scenes[0].still else f"step {moment.step:,}"
    return f"{_pixels(job.picture.size)}, {what}"


def _end_animation(job: Job, shown: Sequence[AnimationFrame], size: Size) -> str:
    """Add the notes on a GIF or a video, and describe it."""
    if job.options.explain:
        _note_missing_steps(job, shown)
    _note_missing_letters(job)
    seconds = sum(frame.delay for frame in shown) / 100
    return f"{_pixels(size)}, {count(len(shown), 'frame')}, {seconds:g} s"


def _pixels(size: Size) -> str:
    return f"{size[0]}x{size[1]} pixels"


def _note_missing_steps(job: Job, shown: Sequence[AnimationFrame]) -> None:
    steps = shown[-1].step - shown[0].step + 1
    if len(job.parts) > 1:
        steps = sum(len(steps_within(job.options.steps, part.layout.last)) for part in job.parts)
    if len(shown) < steps:
        job.notes.append(
            f"The frames leave out {steps - len(shown):,} of {steps:,} steps. "
            "--steps-per-frame 1 gives them all."
        )


def _note_missing_letters(job: Job) -> None:
    heading = job.options.title or job.traces[0].graph.problem.source.name
    if not job.options.plain and font.lacks_glyphs(heading):
        job.notes.append("The font lacks some letters of the heading. An svg can show them.")
    problems = [trace.graph.problem for trace in job.traces]
    names = (str(name) for each in problems if isinstance(each, NamedGraph) for name in each.edges)
    if any(map(font.lacks_glyphs, islice(names, MAX_NODES))):
        job.notes.append("The font lacks some letters of the names. An svg can show them.")
