import io
import zipfile

import pytest
from openpyxl import Workbook
from openpyxl.styles import Border, Color, PatternFill, Side

from core import formats
from core.errors import MazescopeError
from core.formats import xlsx
from tests.core.formats.samples import walls_of
from tests.mazes import blocks

ROWS = ["#######", "#..#.S#", "#.##.##", "#.....#", "#.#Z#.#", "#######"]
MAZE = blocks(*ROWS)


def book(values=None, fills=None, at=(1, 1), rows=ROWS):
    made = Workbook()
    for y, row in enumerate(rows, at[1]):
        for x, symbol in enumerate(row, at[0]):
            cell = made.active.cell(y, x, (values or {}).get(symbol))
            if colour := (fills or {}).get(symbol):
                cell.fill = PatternFill("solid", fgColor=colour)
    return made


def saved(made):
    file = io.BytesIO()
    made.save(file)
    return file.getvalue()


def read(made, **options):
    return formats.parse(saved(made), **options)


ENDS = {"S": "S", "Z": "Z"}
NUMBERS = {"#": 1, ".": 0, **ENDS}
SHEETS = {
    "numbers": (NUMBERS, None),
    "numbers on colours": (NUMBERS, {"#": "FFCC00", ".": "000000"}),
    "ones and blanks": ({"#": 1.0, **ENDS}, None),
    "fills and letters": ({"S": "Start", "Z": "end"}, {"#": "000000"}),
    "fills and colours": (None, {"#": "404040", "S": "00B050", "Z": "FF0000"}),
    "a filled floor": (ENDS, {"#": "1F3864", ".": "FFF2CC"}),
    "theme colours": (ENDS, {"#": Color(theme=1), ".": Color(theme=0)}),
    "a tinted theme colour": (
        ENDS,
        {"#": Color(theme=0, tint=-0.5), ".": Color(theme=4, tint=0.8)},
    ),
    "indexed colours": (ENDS, {"#": Color(indexed=8), ".": Color(indexed=9)}),
}


@pytest.mark.parametrize("at", [(1, 1), (3, 4)])
@pytest.mark.parametrize("sheet", SHEETS)
def test_values_or_fills_are_read_wherever_they_stand(sheet, at):
    maze = read(book(*SHEETS[sheet], at=at))
    assert (maze.source.format, maze) == ("xlsx", MAZE)


def test_a_title_is_skipped_and_that_is_said():
    made = book(ENDS, {"#": "000000"}, at=(2, 3))
    made.active["A1"] = "Homework"
    made.active["A1"].fill = PatternFill("solid", fgColor="000000")
    maze = read(made)
    assert maze == MAZE
    assert "The text in 1 of the cells was skipped." in maze.source.assumed


@pytest.mark.parametrize("width", [3, 4, 9])
def test_the_row_and_column_numbers_that_pandas_writes_are_no_cells(width):
    made, rows = Workbook(), [[0, 1, 0] + [0] * (width - 3), [0] * width, [1] + [0] * (width - 1)]
    made.active.append([None, *range(width)])
    for number, row in enumerate(rows):
        made.active.append([number, *row])
    assert read(made).terrain == bytes(1 - wall for row in rows for wall in row)


def test_invert_makes_the_filled_cells_the_floor():
    maze = read(book(None, {".": "FFFF00"}, rows=["..#", "#.#", "#.."]), invert=True)
    assert walls_of(maze) == walls_of(blocks("S.#", "#.#", "#.Z"))


def test_a_sheet_of_notes_is_skipped_and_a_second_grid_is_asked_about():
    made = book(NUMBERS)
    made.create_sheet("Notes", 0)["A1"] = "Due on Monday"
    made.create_sheet("Empty")
    assert read(made) == MAZE
    assert "The maze is on the sheet Sheet." in read(made).source.assumed
    made["Notes"].append([0, 1, 0])
    with pytest.raises(formats.DoubtfulFileError) as doubt:
        read(made)
    assert list(map(str, doubt.value.choices)) == ["--pick Notes", "--pick Sheet"]
    assert read(made, pick="Sheet") == read(made, pick="2") == MAZE
    with pytest.raises(MazescopeError, match="it has Notes, Sheet, Empty"):
        read(made, pick="Maze")


def with_sheet_xml(change):
    out = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(saved(book(NUMBERS)))) as old, zipfile.ZipFile(out, "w") as new:
        for name in old.namelist():
            data = old.read(name)
            new.writestr(name, change(data) if "sheet1" in name else data, zipfile.ZIP_DEFLATED)
    return out.getvalue()


def test_entities_are_refused():
    data = with_sheet_xml(lambda xml: b'<!DOCTYPE a [<!ENTITY e "1">]>' + xml)
    with pytest.raises(MazescopeError, match="entities"):
        formats.parse(data)


def test_the_unpacked_size_is_limited(monkeypatch):
    monkeypatch.setattr(xlsx, "MAX_UNPACKED_BYTES", 1_000_000)
    with pytest.raises(MazescopeError, match="1 MB unpacked"):
        formats.parse(with_sheet_xml(lambda xml: xml + b" " * 1_000_000))


def test_a_cell_in_the_far_corner_is_refused_without_filling_the_sheet():
    made = book(NUMBERS)
    made.active["XFD9999"] = 1
    with pytest.raises(MazescopeError, match="too large"):
        read(made)


def test_a_workbook_that_is_cut_off_is_refused():
    with pytest.raises(MazescopeError, match="damaged"):
        formats.parse(saved(book(NUMBERS))[:-40])


def test_two_starts_among_filled_cells_are_refused_until_one_is_chosen():
    made = book({"S": "start", "Z": "start"}, {"#": "000000"})
    with pytest.raises(MazescopeError, match="two starts are marked"):
        read(made)
    assert read(made, start=(3, 4)).start == (3, 4)


def test_a_second_fill_beside_unfilled_floor_is_asked_about():
    made = book(ENDS, {"#": "000000", "~": "9DC3E6"}, rows=["S.~#", "#~~#", "#..Z"])
    with pytest.raises(formats.DoubtfulFileError, match="9DC3E6") as doubt:
        read(made)
    assert {read(made, **choice.options).open_count for choice in doubt.value.choices} == {5, 8}


def test_walls_that_are_borders_are_refused_and_a_grid_of_borders_is_no_wall():
    made, line = book(ENDS, rows=["S.", ".Z"]), Side("thin")
    for cell in ("A1", "A2", "B1", "B2"):
        made.active[cell].border = Border(line, line, line, line)
    assert read(made).open_count == 4
    made.active["A1"].border = Border(right=line)
    with pytest.raises(MazescopeError, match="cell borders"):
        read(made)


@pytest.mark.parametrize(
    "rows",
    [
        [["From", "To", "km"], ["S", "La Crosse", 1], ["La Crosse", "G", 2.5]],
        [[None, "S", "La Crosse", "G"], ["S", 0, 1], ["La Crosse", 1, 0, 2.5], ["G", 0, 2.5, 0]],
    ],
    ids=["edges", "a matrix"],
)
def test_a_sheet_may_hold_a_graph(rows):
    made = Workbook()
    for row in rows:
        made.active.append(row)
    assert formats.parse_problem(saved(made)).edges["La Crosse"] == {"S": 1, "G": 2.5}


def test_a_sheet_that_is_a_maze_and_a_graph_is_asked_about():
    data = saved(book(NUMBERS, rows=[".##.", "#..#", "#..#", ".##."]))
    with pytest.raises(MazescopeError, match="--format adjacency or --format xlsx"):
        formats.parse_problem(data)
    assert formats.parse_problem(data, format="xlsx").width == 4
    assert formats.parse_problem(data, start="0").edges["0"] == {"1": 1, "2": 1}
