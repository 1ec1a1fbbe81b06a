"""From a sheet's values or fills to a maze."""

from collections import Counter
from collections.abc import Collection
from dataclasses import replace

from core.errors import MazescopeError
from core.formats import matrix
from core.formats.colours import colour_name, with_coloured_ends
from core.formats.draft import Draft
from core.formats.grids.inference import is_an_end
from core.formats.text import Input
from core.formats.xlsx.workbook import MAX_CELLS, Worksheet, chosen_sheet
from core.language import N_
from core.model.grid import Cell


def read(file: Input) -> Draft:
    sheet, among_others = chosen_sheet(file.data, file.pick)
    draft = _of_sheet(sheet, file)
    if among_others and file.pick is None:
        return replace(
            draft, assumed=(N_("The maze is on the sheet {name}.", name=sheet.name), *draft.assumed)
        )
    return draft


def as_table(file: Input) -> Input:
    """The values as text, which may be a graph; the file itself if it has mostly fills."""
    sheet = chosen_sheet(file.data, file.pick)[0]
    if len(sheet.fills) > len(sheet.values) or not sheet.values:
        return file
    text = "\n".join(map("\t".join, _values(sheet)))
    return replace(file, data=text.encode(), pick=None)


def _values(sheet: Worksheet) -> list[list[str]]:
    """From the first row, so that each keeps its number, and from the first column in use."""
    xs, ys = _extent(sheet.values)
    return [[]] * ys.start + [[sheet.values.get((x, y), "") for x in xs] for y in ys]


def _of_sheet(sheet: Worksheet, file: Input) -> Draft:
    """Fills are the walls if most filled cells are empty. Else they only decorate the values."""
    filled = [cell for cell, colour in sheet.fills.items() if min(colour) < 245]
    if 2 * sum(cell not in sheet.values for cell in filled) > len(filled) > 2:
        return _of_fills(sheet, filled, file)
    if not sheet.values:
        _refuse_borders(sheet)
        raise MazescopeError("the sheet has no values, and too few filled cells for a maze")
    draft = matrix.read_values(_values(sheet), file)
    if 0 not in draft.terrain:
        _refuse_borders(sheet)
    return draft


def _refuse_borders(sheet: Worksheet) -> None:
    """In a sheet without other walls, borders on only some sides of a cell are the walls."""
    if sheet.borders - {0, 4}:
        raise MazescopeError(
            "its walls seem to be cell borders, which are not read; fill the wall cells, or "
            "save a screenshot without gridlines"
        )


def _of_fills(sheet: Worksheet, filled: list[Cell], file: Input) -> Draft:
    """Each fill is a symbol, named by its hex digits. The darkest common one is the wall."""
    counts = Counter(sheet.fills[cell] for cell in filled)
    rare = {rgb: colour_name(*rgb) for rgb in counts if counts[rgb] <= 2}
    spots = {cell: name for cell in filled if (name := rare.get(sheet.fills[cell]))}
    # A rare dark colour is a drawn path or a heading, and no candidate for the walls.
    wall = min((rgb for rgb in counts if 3 * counts[rgb] >= max(counts.values())), key=sum)
    marks = {cell: text for cell, text in sheet.values.items() if is_an_end(text)}
    drawn = [cell for cell in filled if cell not in sheet.values or cell in marks]  # no title
    xs, ys = _extent(drawn)
    near = [
        (x, y) for x, y in marks if xs.start - 1 <= x <= xs.stop and ys.start - 1 <= y <= ys.stop
    ]
    xs, ys = _extent(drawn + near)
    symbols = {cell: bytes(sheet.fills[cell]).hex().upper() for cell in filled if cell not in spots}
    symbols |= {cell: "#" for cell in symbols if sheet.fills[cell] == wall}
    symbols |= {
        cell: text for cell, text in sheet.values.items() if cell in marks or text.isdigit()
    }
    rows = [[symbols.get((x, y), ".") for x in xs] for y in ys]
    draft = matrix.read_values([[]] * ys.start + rows, file)
    said = [f"The symbol # stands for the fill {bytes(wall).hex().upper()}."]
    if skipped := sum(text != symbols.get(cell) for cell, text in sheet.values.items()):
        said.append(f"The text in {skipped} of the cells was skipped.")
    draft = replace(draft, assumed=(*said, *draft.assumed))
    if near:
        return draft
    return with_coloured_ends(
        draft, {(x - xs.start, y - ys.start): name for (x, y), name in spots.items()}
    )


def _extent(cells: Collection[Cell]) -> tuple[range, range]:
    """The columns and the rows from the first to the last of the cells."""
    xs, ys = (range(min(axis), max(axis) + 1) for axis in zip(*cells, strict=True))
    if len(xs) * ys.stop > MAX_CELLS:
        raise MazescopeError(f"the sheet is too large: the limit is {MAX_CELLS:,} cells")
    return xs, ys
