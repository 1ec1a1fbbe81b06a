"""The values or the fills of a sheet in an Excel workbook, within limits."""

import colorsys
import io
import re
import warnings
import zipfile
from collections import Counter
from collections.abc import Collection
from dataclasses import replace
from functools import lru_cache
from itertools import product
from typing import Any, NamedTuple

import openpyxl  # which refuses XML entities, since defusedxml is installed
from openpyxl.styles.colors import COLOR_INDEX

from core import progress
from core.errors import MazescopeError
from core.formats.doubt import picked
from core.formats.draft import Draft
from core.formats.grids import finding, reading
from core.formats.grids.legend import END_WORDS
from core.formats.picture.spots import colour_name, with_coloured_ends
from core.formats.text import Input, Lines
from core.formats.titles import is_title, refuse_prose
from core.language import N_
from core.model.grid import Cell

Rgb = tuple[int, ...]
MAX_UNPACKED_BYTES = 100_000_000
MAX_CELLS = 4_000_000
"""Of all sheets together, counted from A1 to the last cell of each row."""
_TOO_LARGE = "the workbook is too large: the limit is"
_THEME_SLOTS = ("lt1", "dk1", "lt2", "dk2", *(f"accent{n}" for n in range(1, 7)))


class Worksheet(NamedTuple):
    name: str
    values: dict[Cell, str]
    fills: dict[Cell, Rgb]
    borders: set[int]
    """On how many sides its cells have one."""


def read(file: Input) -> Draft:
    """Fills are the walls if most filled cells are empty. Else they only decorate the values."""
    sheet = _chosen(file)
    filled = [cell for cell, colour in sheet.fills.items() if min(colour) < 245]
    draft = None
    if 2 * sum(cell not in sheet.values for cell in filled) > len(filled) > 2:
        draft = _of_fills(sheet, filled, file)
    elif sheet.values:
        draft = reading.read(finding.find(Lines.of(_table(sheet.values)), "\t", file.legend), file)
    if sheet.borders - {0, 4} and not (draft and 0 in draft.terrain):
        advice = "fill the wall cells, or save a screenshot without gridlines"
        raise MazescopeError(f"its walls seem to be cell borders, which are not read; {advice}")
    if not draft:
        raise MazescopeError("the sheet has no values, and too few filled cells for a maze")
    if file.pick is None and sum(bool(s.values or s.fills) for s in _sheets(file.data)) > 1:
        return draft.assuming(N_("The maze is on the sheet {name}.", name=sheet.name))
    return draft


def as_table(file: Input) -> Input:
    """The values as text, which may be a graph; the file itself if it has mostly fills."""
    sheet = _chosen(file)
    if len(sheet.fills) > len(sheet.values) or not sheet.values:
        return file
    return replace(file, data=_table(sheet.values).encode(), pick=None)


def _of_fills(sheet: Worksheet, filled: list[Cell], file: Input) -> Draft:
    """Each fill is a symbol, named by its hex digits. The darkest common one is the wall."""
    counts = Counter(sheet.fills[cell] for cell in filled)
    rare = {rgb: colour_name(*rgb) for rgb in counts if counts[rgb] <= 2}
    spots = {cell: name for cell in filled if (name := rare.get(sheet.fills[cell]))}
    # A rare dark colour is a drawn path or a heading, and no candidate for the walls.
    wall = min((rgb for rgb in counts if 3 * counts[rgb] >= max(counts.values())), key=sum)
    marks = {cell: text for cell, text in sheet.values.items() if text.lower() in END_WORDS}
    drawn = [cell for cell in filled if cell not in sheet.values or cell in marks]  # no title
    xs, ys = (range(axis.start - 1, axis.stop + 1) for axis in _extent(drawn))
    marks = {(x, y): marks[x, y] for x, y in marks if x in xs and y in ys}  # others are its key
    xs, ys = _extent([*drawn, *marks])
    symbols = {cell: bytes(sheet.fills[cell]).hex().upper() for cell in filled if cell not in spots}
    symbols |= {cell: "#" for cell in symbols if sheet.fills[cell] == wall}
    symbols |= marks | {cell: text for cell, text in sheet.values.items() if text.isdigit()}
    lines = Lines.of(_table({cell: symbols.get(cell, ".") for cell in product(xs, ys)}))
    draft = reading.read(finding.find(lines, "\t", file.legend), file)
    draft = draft.assuming(f"The symbol # stands for the fill {bytes(wall).hex().upper()}.")
    if notes := {cell: text for cell, text in sheet.values.items() if text != symbols.get(cell)}:
        refuse_prose(Lines.of(_table(notes)))
        draft = draft.assuming(f"The text in {len(notes)} of the cells was skipped.")
    spots = {(x - xs.start, y - ys.start): name for (x, y), name in spots.items()}
    return draft if marks else with_coloured_ends(draft, spots)


def _table(values: dict[Cell, str]) -> str:
    """With tabs, and from the first row, so that each keeps its number."""
    xs, ys = _extent(values)
    return "\n" * ys.start + "\n".join("\t".join(values.get((x, y), "") for x in xs) for y in ys)


def _extent(cells: Collection[Cell]) -> tuple[range, range]:
    """The columns and the rows from the first to the last of the cells."""
    xs, ys = (range(min(axis), max(axis) + 1) for axis in zip(*cells, strict=True))
    if len(xs) * ys.stop > MAX_CELLS:
        raise MazescopeError(f"{_TOO_LARGE} {MAX_CELLS:,} cells")
    return xs, ys


def _chosen(file: Input) -> Worksheet:
    """The sheet that was picked, else the only one that has more than prose."""
    sheets = _sheets(file.data)
    grids = [s for s in sheets if len(s.fills) > 2 or not all(map(is_title, s.values.values()))]
    grids = sheets if file.pick or not grids else grids
    return grids[picked([sheet.name for sheet in grids], [], file.pick, "sheet")]


@lru_cache(maxsize=1)  # a sheet is tried as a graph, and then as a maze
def _sheets(data: bytes) -> list[Worksheet]:
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:  # it unpacks no more than is stated
            if sum(part.file_size for part in archive.infolist()) > MAX_UNPACKED_BYTES:
                raise MazescopeError(f"{_TOO_LARGE} {MAX_UNPACKED_BYTES // 1_000_000} MB unpacked")
        with warnings.catch_warnings(action="ignore"):
            return _read_sheets(io.BytesIO(data))
    except MazescopeError:
        raise
    except Exception as error:  # zipfile and openpyxl raise many kinds on damaged data
        cause = "the workbook is damaged, or declares XML entities; save it again as xlsx"
        raise MazescopeError(cause) from error


def _read_sheets(file: io.BytesIO) -> list[Worksheet]:
    book: Any = openpyxl.load_workbook(file, read_only=True, data_only=True, keep_links=False)
    theme, sheets, cells = _theme(book.loaded_theme or b""), [], 0
    colours: dict[int, Rgb | None] = {}
    for source in book.worksheets:
        sheet, stated_rows = Worksheet(source.title, {}, {}, set()), source.max_row or 0
        source.reset_dimensions()  # other programs state them wrongly
        for y, row in enumerate(source.iter_rows()):
            progress.report("reading", y, max(stated_rows, y + 1))
            if (cells := cells + len(row) + 1) > MAX_CELLS:
                raise MazescopeError(f"{_TOO_LARGE} {MAX_CELLS:,} cells")
            for x, cell in enumerate(row):
                if text := " ".join(str("" if cell.value is None else cell.value).split()):
                    sheet.values[x, y] = text
                if fill := cell.fill:
                    if id(fill) not in colours:  # cells share their fills, which are slow to hash
                        colours[id(fill)] = _colour(fill, theme)
                    if colour := colours[id(fill)]:
                        sheet.fills[x, y] = colour
                    sides = cell.border.left, cell.border.right, cell.border.top, cell.border.bottom
                    sheet.borders.add(sum(bool(side and side.style) for side in sides))
        sheets.append(sheet)
    return sheets


def _theme(xml: bytes) -> dict[int, str]:
    """The colours to which cells refer by number. openpyxl leaves them unparsed."""
    found = dict(re.findall(rb'<a:(\w+)>\s*+<a:\w+ [^<>]*?(?:val|lastClr)="([\dA-Fa-f]{6})"', xml))
    found = {b"lt1": b"FFFFFF", b"dk1": b"000000"} | found
    return {n: found.get(slot.encode(), b"808080").decode() for n, slot in enumerate(_THEME_SLOTS)}


def _colour(fill: Any, theme: dict[int, str]) -> Rgb | None:
    if not getattr(fill, "patternType", None):
        return None
    colour = fill.fgColor
    if colour.type == "theme":
        digits = theme.get(colour.theme, "808080")
    elif colour.type == "indexed" and colour.indexed < len(COLOR_INDEX):
        digits = COLOR_INDEX[colour.indexed]
    else:
        digits = colour.rgb if colour.type == "rgb" else "000000"
    red, green, blue = (channel / 255 for channel in bytes.fromhex(digits[-6:]))
    hue, lightness, saturation = colorsys.rgb_to_hls(red, green, blue)
    lightness += colour.tint * (lightness if colour.tint < 0 else 1 - lightness)
    return tuple(round(255 * part) for part in colorsys.hls_to_rgb(hue, lightness, saturation))
