"""An animation as numbered PNGs."""

import io
from collections.abc import Sequence
from pathlib import Path

from render.picture import Picture
from render.timing import AnimationFrame
from render.writers.folder import save_frame
from render.writers.raster import play


def write(folder: Path, picture: Picture, frames: Sequence[AnimationFrame]) -> None:
    for number, (_, raster) in enumerate(play(picture, frames)):
        raster.image().save(png := io.BytesIO(), "PNG")
        save_frame(folder / _frame_name(number, len(frames)), png.getvalue())


def _frame_name(number: int, count: int) -> str:
    """All names have as many digits, so they sort in order."""
    return f"frame-{number:0{max(4, len(str(count - 1)))}}.png"
