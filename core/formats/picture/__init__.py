"""A maze in an image of pixels."""

from core.formats.picture.png import write
from core.formats.picture.reading import read

__all__ = ["read", "write"]
