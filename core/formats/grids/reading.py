"""A sheet with its legend, and the draft of a maze that they make."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from core.errors import MazescopeError
from core.formats import marks as marking
from core.formats import stated_ends
from core.formats.doubt import Choice, DoubtfulFileError
from core.formats.draft import Draft, Goals
from core.formats.grids import delimited, drawing, inference
from core.formats.grids.legend import (
    BLOCKS,
    ROLES,
    Alphabet,
    Legend,
    known,
    option_roles,
    parse,
    spelled,
    symbols,
)
from core.formats.grids.sheet import Sheet
from core.formats.marks import Marks
from core.formats.separators import between_cells
from core.formats.stated_ends import Ends
from core.formats.text import Input, Lines
from core.language import N_
from core.model.maze import WALL

_PLAIN_SYMBOLS = {"#": "wall", ".": "floor", "S": "start", "Z": "goal"}
_ROLE_WORDS = {"wall": "wall|blocked|obstacle", "floor": "open|free|path|floor"}
_SWAPPED = {"wall": "floor", "floor": "wall"}


@dataclass(frozen=True)
class Grid:
    """A sheet with its meaning."""

    sheet: Sheet
    legend: Legend
    """The role of each symbol in it."""
    spare: Legend
    """Symbols that would be understood, for an edit that needs a role which the sheet lacks."""
    given: Legend
    """The part of the legend that the user gave."""
    assumed: tuple[str, ...]

    @classmethod
    def of(cls, sheet: Sheet, file: Input, alphabets: Sequence[Alphabet]) -> "Grid":
        given = option_roles(file.legend, sheet)
        alphabet = known(sheet, given, alphabets)
        if alphabet:
            # An end that the legend names takes the place of the alphabet's.
            taken = {"start", "goal"} & set(given.values())
            usual = {s: "floor" if role in taken else role for s, role in alphabet.legend.items()}
            roles = {symbol: given.get(symbol) or usual[symbol] for symbol in sheet.counts}
            spare = {symbol: role for role in ROLES for symbol in getattr(alphabet, role)}
        else:
            roles, spare = dict(inference.infer(sheet, given)), _PLAIN_SYMBOLS
        if not (file.invert or given) and file.is_text:
            _ask_about_notes(file.head, roles, sheet)
        if file.invert:
            roles, spare = _swapped(roles), _swapped(spare)
        plain = alphabet is BLOCKS and not file.invert
        said = (
            ()
            if plain or roles == given
            else (N_("The legend is '{legend}'.", legend=spelled(roles, sheet)),)
        )
        return cls(sheet, roles, spare, given, sheet.assumed + said)

    @cached_property
    def stated_ends(self) -> Ends:
        """The ends that are given as numbers and not marked."""
        return next(iter(stated_ends.readings(self.sheet.ends, self._marked)), {})

    def draft(self) -> Draft:
        return stated_ends.applied(self.sheet.ends, self._marked)

    @cached_property
    def _marked(self) -> Draft:
        sheet, legend = self.sheet, self.legend
        ends = symbols(legend, "start") + symbols(legend, "goal")
        marks = {}
        if wanted := ends + symbols(legend, "mark"):
            marks = marking.find(f"[{re.escape(wanted)}]", sheet.cells, sheet.width)
        starts = [cell for cell, symbol in marks.items() if legend[symbol] == "start"]
        goals = {cell: symbol for cell, symbol in marks.items() if legend[symbol] == "goal"}
        return Draft(
            sheet.width,
            sheet.height,
            self.terrain(),
            start=marking.only_start(starts, sheet.line_of),
            goals=self._goals(goals),
            marks={cell: symbol for cell, symbol in marks.items() if symbol not in ends},
            assumed=self.assumed,
            goal_symbol=next(iter(goals.values()), ""),
            goal_is_e="goal" not in self.given.values() and symbols(legend, "goal") in ("E", "e"),
        )

    def choice(self, label: str, changes: Legend) -> Choice:
        """The reading in which some symbols have other roles."""
        return Choice(label, {"legend": spelled({**self.legend, **changes}, self.sheet)})

    def _goals(self, goals: Marks) -> Goals | MazescopeError | None:
        if "goal" in self.given.values():
            return tuple(goals)
        if len(twos := [cell for cell in goals if goals[cell] == "2"]) > 1:
            roles = ("floor", "wall", "goal", "cost")
            return DoubtfulFileError(
                f"2 marks the goal, but {len(twos)} cells have it; what does it mean?",
                [self.choice(f"{role} 2", {"2": role}) for role in roles],
                line=self.sheet.line_of(twos[1]),
            )
        letters = {cell: symbol.upper() for cell, symbol in goals.items()}
        return marking.goals_of_one_kind(letters, self.sheet.line_of)

    def terrain(self, *, swapped: bool = False) -> bytes:
        legend = _swapped(self.legend) if swapped else self.legend
        cells, costs = self.sheet.cells, bytearray(b"\1" * 256)
        for symbol, role in legend.items():
            if role == "wall" and not symbol.isascii():
                cells, costs[0] = cells.replace(symbol, "\0"), WALL
            elif role in ("wall", "cost"):
                costs[ord(symbol)] = WALL if role == "wall" else int(symbol)
        if costs[ord("?")] == WALL:  # "replace" would turn other symbols into it
            cells = re.sub(r"[^\0-\x7f]", "\1", cells)
        return cells.encode("ascii", "replace").translate(costs)


def sheet_in(lines: Lines, file: Input, pick: str | None) -> Sheet:
    """The table among these lines, or else the drawing."""
    named = parse(file.legend or "")
    if separator := between_cells(lines.rows):
        return delimited.find(lines, separator, named, pick)
    return drawing.find(lines, named, pick)


def _ask_about_notes(text: str, legend: Legend, sheet: Sheet) -> None:
    """Ask if a note or a constant gives a symbol the opposite role: `0 = wall`, `WALL = 0`."""
    for role, words in _ROLE_WORDS.items():
        symbol = (
            "|".join(map(re.escape, symbols(legend, _SWAPPED[role]).replace(" ", ""))) or "(?!)"
        )
        note = rf"(?<!\S)(?:{symbol}) ?(?:=|means|(?<=[01] )is)[\w ]{{0,14}}? ?\b(?:{words})\b"
        if found := re.search(rf"(?i){note}|\b{role}(?:, *\w+)? *= *(?:{symbol})\b", text[:4000]):
            both = spelled(_swapped(legend), sheet), spelled(legend, sheet)
            choices = [Choice(each, {"legend": each}) for each in both]
            raise DoubtfulFileError(f"it says {found[0]!r}; which symbol is the wall?", choices)


def _swapped(legend: Legend) -> dict[str, str]:
    return {symbol: _SWAPPED.get(role, role) for symbol, role in legend.items()}
