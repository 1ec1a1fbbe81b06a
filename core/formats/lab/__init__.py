"""Thin walls drawn in text: `+---+`, `+-+`, micromouse `o---o` and box-drawing lines."""

from core.formats.lab.reading import read, recognises
from core.formats.lab.writing import draw, edits, own_marks, write

__all__ = ["draw", "edits", "own_marks", "read", "recognises", "write"]
