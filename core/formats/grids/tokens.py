"""Rows whose cells are tokens with a separator between them: `0,1`, `'#', ' '`, `true false`."""

import re
from collections.abc import Sequence

from core import progress
from core.errors import MazescopeError
from core.formats.grids.sheet import EMPTY
from core.formats.lines import Lines, Span
from core.formats.separators import plain
from core.formats.text import excerpt

_FIRST_STAND_IN = 0xE000
"""The characters for private use stand in for tokens that are longer than one."""
_MOST_WORDS = 200


class Tokens(dict[str, str]):
    """The symbol, one character, for each field of a table, worked out on first use."""

    def __init__(self, separator: str) -> None:
        self.separator = separator
        self.words: dict[str, str] = {}

    def __missing__(self, field: str) -> str:
        token = plain(field)
        if len(token) > 1:
            if token not in self.words.values():
                if len(self.words) == _MOST_WORDS:
                    raise MazescopeError("it has too many different values to be a maze")
                if re.search(r"[\s,=]", token):
                    raise MazescopeError(
                        f"{excerpt(token)} is no cell; keep notes on lines of their own"
                    )
                self.words[chr(_FIRST_STAND_IN + len(self.words))] = token
            token = next(symbol for symbol, word in self.words.items() if word == token)
        self[field] = token or EMPTY
        return self[field]

    def rows(self, lines: Lines) -> list[str]:
        """Each row as one character a cell."""
        rows = []
        for index, row in enumerate(lines.rows):
            progress.report("reading", index, len(lines.rows))
            try:
                rows.append(self._row(row))
            except MazescopeError as error:
                raise lines.error(error.cause, index) from None
        return rows

    def _row(self, row: str) -> str:
        # Whole rows at once where every field is one character; else field by field.
        tight = row.strip(" ").replace(", ", ",")
        if tight[1::2] == self.separator * (len(tight) // 2) and len(tight) % 2:
            cells = tight[::2]
            if self.separator not in cells and cells.isprintable():
                return cells
        return "".join(map(self.__getitem__, self.fields(row)))

    def fields(self, row: str) -> list[str]:
        if self.separator == " ":
            return row.split() if "' '" not in row else re.findall(r"' '|\S++", row)
        return row.split(self.separator)

    def spans(self, row: str) -> Sequence[Span]:
        """Where each field is, without the space around it."""
        spans, at = [], 0
        for field in self.fields(row):
            at = row.index(field, at)
            start = at + len(field) - len(field.lstrip()) if field.strip() else at
            spans.append((start, start + len(field.strip() or field)))
            at += len(field) + 1
        return spans
