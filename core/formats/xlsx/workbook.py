"""From an xlsx file to the values and fills of one sheet, within limits."""

import colorsys
import io
import re
import warnings
import zipfile
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

import openpyxl  # which refuses XML entities, since defusedxml is installed
from openpyxl.styles.colors import COLOR_INDEX

from core import progress
from core.errors import MazescopeError
from core.formats.doubt import picked
from core.formats.separators import is_title
from core.model.grid import Cell

Rgb = tuple[int, ...]
MAX_UNPACKED_BYTES = 100_000_000
MAX_CELLS = 4_000_000
"""Of all sheets together, counted from A1 to the last cell of each row."""
_THEME_SLOTS = ("lt1", "dk1", "lt2", "dk2", *(f"accent{n}" for n in range(1, 7)))


@dataclass(frozen=True)
class Worksheet:
    name: str
    values: dict[Cell, str]
    fills: dict[Cell, Rgb]
    borders: set[int]
    """On how many sides its cells have one."""


def chosen_sheet(data: bytes, pick: str | None) -> tuple[Worksheet, bool]:
    """The sheet that was picked, else the only one with a grid; and whether others are in use."""
    sheets = _sheets(data)
    used = [sheet for sheet in sheets if sheet.values or sheet.fills] or sheets
    grids = sheets if pick else [sheet for sheet in used if not _is_prose(sheet)] or used
    return grids[picked([sheet.name for sheet in grids], [], pick, "sheet")], len(used) > 1


def _is_prose(sheet: Worksheet) -> bool:
    return len(sheet.fills) < 3 and all(map(is_title, sheet.values.values()))


@lru_cache(maxsize=1)  # a sheet is tried as a graph, and then as a maze
def _sheets(data: bytes) -> list[Worksheet]:
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:  # it unpacks no more than is stated
            if sum(part.file_size for part in archive.infolist()) > MAX_UNPACKED_BYTES:
                limit = MAX_UNPACKED_BYTES // 1_000_000
                raise MazescopeError(f"the workbook is too large: the limit is {limit} MB unpacked")
        with warnings.catch_warnings(action="ignore"):
            book = openpyxl.load_workbook(
                io.BytesIO(data), read_only=True, data_only=True, keep_links=False
            )
            return _read_sheets(book)
    except MazescopeError:
        raise
    except Exception as error:  # zipfile and openpyxl raise many kinds on damaged data
        cause = "the workbook is damaged, or declares XML entities; save it again as xlsx"
        raise MazescopeError(cause) from error


def _read_sheets(book: Any) -> list[Worksheet]:
    theme, sheets, cells = _theme(book.loaded_theme or b""), [], 0
    colours: dict[int, Rgb | None] = {}
    for source in book.worksheets:
        sheet, stated_rows = Worksheet(source.title, {}, {}, set()), source.max_row or 0
        source.reset_dimensions()  # other programs state them wrongly
        for y, row in enumerate(source.iter_rows()):
            progress.report("reading", y, max(stated_rows, y + 1))
            if (cells := cells + len(row) + 1) > MAX_CELLS:
                raise MazescopeError(f"the workbook is too large: the limit is {MAX_CELLS:,} cells")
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
    theme = {0: "FFFFFF", 1: "000000"}
    for number, slot in enumerate(_THEME_SLOTS):
        if colour := found.get(slot.encode()):
            theme[number] = colour.decode()
    return theme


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
