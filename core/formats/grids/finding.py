"""Finding a drawing or a table among titles, comments, sizes and the names of columns."""

import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import replace
from functools import partial
from itertools import chain

from core.errors import MazescopeError
from core.formats import stated_ends, titles
from core.formats.doubt import MOST_PICKS, Choice, DoubtfulFileError, picked
from core.formats.grids.legend import BLOCKS, PACMAN, WALLS, parse
from core.formats.grids.sheet import EMPTY, Sheet, Tokens
from core.formats.text import Lines, runs_of
from core.language import N_
from core.limits import check_size

_OURS = {*BLOCKS, *PACMAN, "0"}
_END_LETTERS = "SAPZBEGFsapzbegf"
_COUNTING = {each[:n] for each in ("01234567", "12345678", "ABCDEFGH") for n in range(2, 9)}
_SAMPLE_WIDTH = 200
_ROW_OR_TITLE = "is this a row of the maze or a title? Make it as wide as the rows, or remove it"


def find(lines: Lines, separator: str, legend: str | None, pick: str | None = None) -> Sheet:
    """The grid among these lines, with what the others say of it. A drawing has no separator."""
    shape = Shape(lines, separator, parse(legend or ""))
    if not (groups := shape.groups()):
        raise MazescopeError(f"there is no maze in it, only text; {titles.HOW_TO_DRAW}")
    joined = list(chain.from_iterable(groups))
    may_be_one = set(lines.filled(joined[0], joined[-1]).starts) <= set(lines.only(joined).starts)
    if may_be_one and (pick == "all" or (not pick and len(groups) == len(joined) > 2)):
        groups, pick = [joined], None  # also where a blank line follows every row
    try:
        firsts = [lines.number(group[0]) for group in groups[:MOST_PICKS]]
        kept = groups[number := picked([""] * len(groups), firsts, pick)]
    except DoubtfulFileError as doubt:
        whole = [Choice("all rows, without the empty ones", {"pick": "all"})] * may_be_one
        choices = [*doubt.choices[:3], *whole, *doubt.choices[3:]]  # only four are told
        raise DoubtfulFileError(doubt.question, choices, line=doubt.line) from None
    sheet = shape.table(kept) if separator else shape.drawing(kept, pick)
    above = lines.filled(0, kept[len(kept) - sheet.height])  # a table's header is among them
    below = lines.filled(kept[-1] + 1)
    own = [lines.filled(groups[number - 1][-1] + 1 if number else 0, kept[0])]
    ends = stated_ends.in_titles(own + [below] * (len(groups) == 1), sheet.width, sheet.height)
    skipped = titles.skipped(above, below, understood=stated_ends.IN_TITLES)
    return replace(sheet, assumed=skipped + sheet.assumed, ends=ends)


class Shape:
    """What the rows of a grid have in common, told from a sample of the lines."""

    def __init__(self, lines: Lines, separator: str = "", named: Iterable[str] = ()) -> None:
        """`named` has the symbols that the user's legend names."""
        self.lines, self.tokens, self.named = lines, Tokens(separator), set(named)
        self.rows = self.tokens.rows(lines)
        sample = [self.rows[index] for index in titles.likely_rows(lines.rows)] or [""]
        votes, self.width = _commonest(len(row.rstrip()) for row in sample)
        padded_votes, self.padded = _commonest(map(len, sample))
        if padded_votes > votes:  # blanks are floor at the right edge
            self.width = max(len(row.rstrip()) for row in sample if len(row) == self.padded)
        indent = min(len(row) - len(row.lstrip()) for row in sample)
        sample = [row[indent : self.width][:_SAMPLE_WIDTH] for row in sample]
        text = "".join(sample)
        usual = {symbol for symbol in set(text) if sum(symbol in row for row in sample) > 1}
        common = sum(sorted(map(text.count, usual))[-3:])
        self.is_a_grid = max(votes, padded_votes) > 1 < self.width and common > 0.6 * len(text)
        self.has_blanks = EMPTY in text
        self.has_floor = "." in text
        """Whether open cells have a symbol of their own, and so are not left blank."""
        if separator:
            self.has_floor |= "0" in text or (len(usual) > 1 and not self.has_blanks)
            usual |= {"0", "1"}
        self._usual = "".join(usual)
        # Distances run through the whole alphabet, so their rows look like words.
        self._has_distances = not separator and all(digit in lines.text for digit in "0123456789")
        self._is_ours = usual <= _OURS and ("0" not in usual or "#" in usual)
        self._solid = {*usual, *WALLS, ".", *self.named} - {EMPTY}
        ends = _END_LETTERS + "".join(self.tokens[word] for word in titles.CELL_WORDS.split("|"))
        self._known = {*self._solid, *f" \t{ends}", *(_OURS if self._is_ours else ())}
        full = [row.strip() for row in self.rows if self._fits(row) and row.strip()]
        self._is_open_ground = self.has_blanks and not all(map(_is_a_wall, full[:1] + full[-1:]))

    def groups(self) -> list[list[int]]:
        """The indices of the rows of each grid."""
        runs = runs_of(filter(self._is_row, range(len(self.rows))))
        groups = [group for run in runs for group in self._split_at_blanks(run)]
        filled = len(self.lines.filled(0, 400).rows)
        if filled > 2 * sum(map(len, groups)) + 6:  # odd lines among prose
            return [group for group in groups if len(group) > 2]
        if any(len(group) > 1 for group in groups):  # a stray line of another width is no maze
            return [group for group in groups if len(group) > 1 or self._fits(self.rows[group[0]])]
        return groups

    def _fits(self, row: str) -> bool:
        """Whether it is as wide as the rows, with or without the blanks at its end."""
        return len(row) == self.padded or len(row.rstrip()) == self.width

    def _is_row(self, index: int) -> bool:
        """Whether a line is a row or blank. One that could be a row or a title is refused."""
        line, row = self.lines.rows[index], self.rows[index]
        cells, fits = row.strip()[:_SAMPLE_WIDTH], self._fits(row)
        if not cells or (fits and not cells.strip(self._usual)):  # most lines end here
            return True
        if titles.is_underline(self.lines.rows, index) or self._has_numbers(index):
            return False
        solid, is_known = sum(map(cells.count, self._solid)), set(cells) <= self._known
        if fits and (is_known or (EMPTY not in cells and self._has_distances)):
            return True
        if titles.COMMENT.fullmatch(line.strip()):
            return False
        if fits:
            is_spaced = EMPTY in cells and not self.has_blanks
            has_few = not solid if self.tokens.separator else is_spaced or solid * 3 < len(cells)
            return not (has_few and titles.is_title(line))
        if not is_known and titles.is_title(line):
            head = cells[: self.width + 1]
            if head.endswith(EMPTY) and set(head) <= self._known and solid * 2 >= self.width > 3:
                raise self.lines.error(_ROW_OR_TITLE, index)  # a row with a note after it
            return False
        if solid * 2 >= len(cells.replace(EMPTY, "")) or cells[0] in self._solid:
            return True
        is_label = re.search(r"\S\S", cells)  # such as A1 or BFS, unlike a start on open ground
        if is_label and is_known and self._is_open_ground:
            raise self.lines.error(_ROW_OR_TITLE, index)
        return is_known and self.has_blanks and not is_label

    def _has_numbers(self, index: int) -> bool:
        """Whether a line has a size, a count or the ends, or begins with the size."""
        line, row = self.lines.rows[index], self.rows[index].rstrip()
        if re.search("[0-9], ?[0-9]", row[:_SAMPLE_WIDTH]):
            return "," not in self._solid and "#" not in row.lstrip("#")
        size = re.match("([0-9]{1,9})[x ]([0-9]{1,9})", row)
        if size and str(self.width) in size.groups() and not set(size[0]) <= set(self._usual):
            return True
        numbers = titles.numbers_in(line.replace('"', ""))
        is_padded = self._fits(self.rows[index]) and not (self.has_floor or self.width in numbers)
        if not numbers or len(row) == self.width or is_padded or "  " in row:
            return False
        is_cut_off = self._is_open_ground or (index and self._fits(self.rows[index - 1]))
        return not set(row) <= set(self._usual) or (len(row) < 3 and not is_cut_off)

    def _split_at_blanks(self, run: list[int]) -> list[list[int]]:
        """A blank line is a row if it has the grid's width, or lies in a field with open sides."""
        rows = self.rows
        kept = filled = [index for index in run if rows[index].strip()]
        if filled and len(filled) < len(run) and not self.has_floor:
            indent = min(len(rows[index]) - len(rows[index].lstrip()) for index in filled)
            open_sides = sum(rows[index][indent] != EMPTY for index in filled) * 2 <= len(filled)

            def is_row(blank: int) -> bool:
                fits = len(rows[blank]) in (self.width, self.padded)
                if filled[0] < blank < filled[-1]:
                    return fits or open_sides
                edge = rows[filled[0] if blank < filled[0] else filled[-1]]
                return fits and not _is_a_wall(edge.ljust(self.width)[indent:])

            kept = [index for index in run if rows[index].strip() or is_row(index)]
        return [group for group in runs_of(kept) if any(rows[index].strip() for index in group)]

    def drawing(self, kept: list[int], pick: str | None) -> Sheet:
        indent, rows = titles.unindented(lines := self.lines.only(kept))
        width = max(map(len, rows))
        check_size(width, len(rows))
        has_blanks = any(EMPTY in row[indent : indent + width] for row in lines.rows)
        if not has_blanks and (self.has_floor or not self._is_ours):
            lines.refuse_ragged(rows)  # elsewhere, an editor has trimmed the floor from short rows
        step = 2 if _is_spaced(rows, width) else 1
        cells = "".join(row.ljust(width)[::step] for row in rows)
        spans = [(column, column + 1) for column in range(indent, indent + width, step)]
        if pick is None:
            titles.refuse_side_by_side(cells, len(spans), lines)
        return Sheet(len(spans), cells, lines, lambda _: spans)

    def table(self, kept: list[int]) -> Sheet:
        left = self._header(kept)
        kept, tokens = kept[left is not None :], self.tokens
        said = (N_("The first column numbers the rows."),) if left else ()
        lines, rows = self.lines.only(kept), [self.rows[index][left:] for index in kept]
        lengths = [len(row.rstrip()) for row in rows]
        margin, right, is_tabbed = 0, max(map(len, rows)), tokens.separator == "\t"
        if self.has_floor:
            margin, right = min(len(row) - len(row.lstrip()) for row in rows), max(lengths)
        elif set(lengths) == {1} and right == 2:  # a lone column ends in separators
            right = 1
        elif is_tabbed and min(lengths) and lengths.count(max(lengths)) * 2 > len(rows):
            right = max(lengths)  # a tab follows the right wall
        check_size(width := right - margin, len(rows))
        if is_tabbed and not self.has_floor:  # trimming lines takes empty cells along
            rows = [row.ljust(right) for row in rows]
        lines.refuse_ragged(rows := [row[margin:right] for row in rows])
        spans = partial(tokens.spans, first=(left or 0) + margin)
        return Sheet(width, "".join(rows), lines, spans, tokens.stand_ins, said)

    def _header(self, kept: list[int]) -> int | None:
        """How many columns number the rows, if the first row names the columns."""
        first, *below = (self.rows[index][:8].rstrip() for index in kept[:9])
        names, numbers, cells = first.lstrip(), "".join(r[:1] for r in below), set("".join(below))
        if names != first and names in _COUNTING and numbers in _COUNTING:
            return 1  # as pandas writes it
        if not below or len(names) < 3 or names[-1] in self.named:
            return None
        if names == "012" and cells == {"0", "1"} and not self.named:
            header = Choice("it names the columns", {"legend": "wall=1"})
            choices = [header, Choice("it is a row, with the goal", {"legend": "goal=2"})]
            raise DoubtfulFileError("what is 0,1,2?", choices, line=self.lines.number(kept[0]))
        are_words = names.isalpha() or set(names) <= set(self.tokens.stand_ins.values())
        are_letters = are_words and len(set(names) - cells) == len(names)
        are_numbers = names in _COUNTING and len(cells & set(names[2:])) < max(1, len(names) - 3)
        return 0 if are_letters or are_numbers else None


def _commonest(lengths: Iterable[int]) -> tuple[int, int]:
    """How often it occurs, and the length."""
    return max((count, length) for length, count in Counter(lengths).items())


def _is_a_wall(row: str) -> bool:
    """Whether it has a gap or two at most."""
    return row[0] != EMPTY and row.count(EMPTY) <= 2 < len(row) > 2 * row.count(EMPTY)


def _is_spaced(rows: list[str], width: int) -> bool:
    """Whether a space follows every cell. Open ground may only happen to look like that."""
    if width < 5 or len(rows) < 3 or any(row[1::2].strip() for row in rows):
        return False
    blanks = [row.ljust(width)[::2].count(" ") for row in rows]
    return not any(blanks) or blanks[0] + blanks[-1] <= (2 if width > 5 else 0)
