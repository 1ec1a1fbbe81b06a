"""Which of two coloured cells is the start. Pictures, drawings and spreadsheets share the rule."""

import colorsys
from collections.abc import Mapping
from dataclasses import replace
from itertools import combinations

from core.english import first_few
from core.formats.draft import Draft, question_on_ends, settle
from core.model.grid import Cell

MIN_CHROMA = 56
"""A colour whose channels differ by less is a grey."""
_HUES_UP_TO = {20: "red", 70: "yellow", 170: "green", 265: "blue", 330: "purple", 360: "red"}
HUES = [_HUES_UP_TO[min(d for d in _HUES_UP_TO if hue * 360 < d * 256)] for hue in range(256)]
"""The name of each hue from 0 to 255."""


def colour_name(red: int, green: int, blue: int) -> str | None:
    """The colour in one word; None for black, white and grey.

    >>> colour_name(0, 176, 80), colour_name(90, 90, 100)
    ('green', None)
    """
    if max(red, green, blue) - min(red, green, blue) < MIN_CHROMA:
        return None
    return HUES[int(colorsys.rgb_to_hsv(red, green, blue)[0] * 255)]


def with_coloured_ends(draft: Draft, spots: Mapping[Cell, str]) -> Draft:
    """The draft with two coloured cells as its ends. Any other number of them is a question."""
    first = "red" if set(spots.values()) == {"red", "blue"} else "green"
    cells = sorted(filter(draft.is_open, spots), key=lambda at: (spots[at] != first, at[::-1]))
    if len(cells) == 2:
        start, goal = cells
        said = f"{spots[start].title()} is the start, and {spots[goal]} the goal."
        if spots[start] == spots[goal]:
            said = f"The first {spots[start]} cell is the start, the other the goal."
        return replace(draft, start=start, goals=(goal,)).assuming(said)
    if not cells:
        return draft
    found = first_few([f"{spots[x, y]} at {x},{y}" for x, y in cells], 4)
    usual = settle(draft, None, None)
    ends = cells[:3] if len(cells) > 1 else [usual.start, *cells, *usual.goals]
    pairs = [pair for pair in combinations(ends, 2) if pair[0] != pair[1] and {*pair} & {*cells}]
    question = question_on_ends(f"it has {found}; which cells are the start and the goal?", pairs)
    return replace(draft, start=question, goals=question)
