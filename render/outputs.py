"""The writers that `render.kinds` names.

Each takes an open file, or a folder, and a `Job`. It gives a few words on what it wrote.
"""

import io
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import BinaryIO

from core import progress
from core.english import count
from core.errors import MazescopeError, printable
from core.scene.headings import search_on, textbook_names
from render.job import Job
from render.panels.status import ProgressBar
from render.picture import Moment, Picture
from render.shapes import Size
from render.timing import AnimationFrame, step_within, steps_within
from render.writers import gif, raster
from render.writers.folder import save_frame

MAX_SLIDES = 1000


def write_gif(file: BinaryIO, job: Job) -> str:
    shown = job.frames()
    gif.write(file, job.picture, shown, job.options.loop)
    return _end_animation(job, shown, job.picture.size)


def write_frames(folder: Path, job: Job) -> str:
    shown = job.frames()
    digits = max(4, len(str(len(shown) - 1)))  # as many in every name, so that they sort in order
    for number, (_frame, drawn) in enumerate(raster.play(job.picture, shown)):
        drawn.image().save(png := io.BytesIO(), "PNG")
        save_frame(folder / f"frame-{number:0{digits}}.png", png.getvalue())
    _note_missing_steps(job, shown)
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
            "choose some with --steps A:B, or a nearer --start or --goal"
        )
    pdf.write_deck(file, job.picture, steps, _title(job))
    return count(len(steps), "slide")


def write_pdf(file: BinaryIO, job: Job) -> str:
    from render.writers import pdf  # an optional library

    picture, moment = _begin_still(job)
    pdf.write_still(file, picture, moment, _title(job))
    return _describe_still(job, moment)


def _title(job: Job) -> str:
    names = ", ".join(textbook_names(job.traces))
    return printable(job.options.title or search_on(names, job.traces[0].graph.problem))


def write_png(file: BinaryIO, job: Job) -> str:
    """The file also carries the maze that it shows, if any, so that it can be opened as one."""
    from core.formats.picture.png import maze_chunk  # slow to import

    picture, moment = _begin_still(job)
    mazes = {scene.maze for scene in job.layout.scenes if scene.is_grid}
    image = raster.still(picture, moment)
    image.save(file, "PNG", pnginfo=maze_chunk(image, mazes) if mazes else None)
    return _describe_still(job, moment)


def write_svg(file: BinaryIO, job: Job) -> str:
    from render.writers import svg  # slow to import

    picture, moment = _begin_still(job)
    svg.write(file, picture, moment)
    return _describe_still(job, moment)


def _begin_still(job: Job) -> tuple[Picture, Moment]:
    """Report that drawing begins, and give what to draw: the picture without its progress bars."""
    step = step_within(job.options.step, job.layout.last)
    progress.report("drawing", 0, 1)
    picture = job.layout.picture
    drawings = [each for each in picture.drawings if not isinstance(each.drawing, ProgressBar)]
    return replace(picture, drawings=drawings), Moment(step)


def _describe_still(job: Job, moment: Moment) -> str:
    """A handout and its solution are the same at every step, so they are named by their view."""
    what = f"the {job.options.show} view" if job.layout.scenes[0].still else f"step {moment.step:,}"
    return f"{_pixels(job.picture.size)}, {what}"


def _end_animation(job: Job, shown: Sequence[AnimationFrame], size: Size) -> str:
    """Add the notes on a GIF or a video, and describe it."""
    if job.options.explain:
        _note_missing_steps(job, shown)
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
