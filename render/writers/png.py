"""One moment of a picture as a PNG."""

from typing import BinaryIO

from core.formats.picture.png import maze_chunk
from core.model.maze import Maze
from render.picture import Moment, Picture
from render.writers.raster import still


def write(file: BinaryIO, picture: Picture, moment: Moment, mazes: set[Maze]) -> None:
    """The file also carries the maze that it shows, if any, so that it can be opened as one."""
    image = still(picture, moment)
    image.save(file, "PNG", pnginfo=maze_chunk(image, mazes) if mazes else None)
