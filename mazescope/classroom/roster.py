"""The class list that Moodle or Canvas exports, and the same table with the points filled in."""

import csv
import io
import re
from collections import Counter
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cache

from core.english import first_few
from core.errors import MazescopeError
from core.files import read_bytes
from core.solvers.loading.renamed import Platform
from core.text import decode, encode_like
from mazescope.classroom.collect import sort_key
from mazescope.classroom.students import Student

_PARTICIPANT = re.compile(r"\s*[^\W\d][^\d,;\t]*(\d+)\s*")  # Participant 12, Teilnehmer/in12
_ASSIGNMENT = re.compile(r"(.+) \(\d+\)")
_MAXIMUM = re.compile(r"\d+[.,]\d\d+")
_NUMBER = re.compile(r"(\d[\d.,\s]*?)(?:[.,](\d\d?|\d{4,}))?")  # 1,000.00 or 1.000,00
_GRADE = ("grade", "bewertung", "note")


class Roster:
    def __init__(self, data: bytes, delimiter: str) -> None:
        """It has no `people`, unless it is one of the two tables."""
        self.data, self.delimiter = data, delimiter
        self.rows = list(csv.reader(io.StringIO(decode(data), newline=""), delimiter=delimiter))
        self.head, *below = [r for r in self.rows if sum(bool(c.strip()) for c in r) > 1] or [[""]]
        heads = [cell.strip().lower() for cell in self.head]
        self.platform = Platform.CANVAS if "id" in heads[1:3] else Platform.MOODLE
        if self.platform is Platform.CANVAS:
            at = heads.index("id")  # the name has one column or two
            found = [(" ".join(r[:at]), r[at], r) for r in below if "".join(r[at : at + 1]).strip()]
        else:
            found = [(r[1], m[1], r) for r in below if (m := _PARTICIPANT.fullmatch(r[0]))]
        namesakes = Counter(name for name, _, _ in found)
        self.people: dict[Student, list[str]] = {}  # with their rows
        for name, id, row in [] if _PARTICIPANT.fullmatch(self.head[0]) else found:
            shown = name if namesakes[name] == 1 else f"{name} ({id})"
            # In anonymous marking, the name's column has the status.
            if not name or 2 * len(namesakes) < len(found):
                shown = row[0]
            self.people[Student(shown.strip(), id.strip())] = row
        self.column = 0  # where the points go

    def enrol(self, students: Sequence[Student]) -> list[Student]:
        """Everyone on the list with their work, and then those whose work is nobody's on it."""
        strangers, is_doubtful = [], False
        for work in students:
            owners = self._owners(work)
            for person in owners:
                person.items += work.items
                person.late |= work.late
            if not owners:
                strangers.append(replace(work, on_roster=False))
            if work.platform is self.platform is Platform.CANVAS:
                # Of a group's work, Canvas gives the group's name and one member's number.
                is_known = any(_is_named_as(work, each) for each in owners or self.people)
                is_doubtful |= is_known != bool(owners) or work.name.startswith("anon_")
            else:
                is_doubtful |= not owners
        if len(strangers) == len(students):
            names = first_few([work.name for work in students])
            raise MazescopeError(f"nobody who handed in work is on the roster: {names}")
        for person in self.people:
            person.may_share = is_doubtful and not person.items
        return [*self.people, *strangers]

    def filled(self, points: Mapping[Student, float | None], out_of: float) -> bytes:
        """The table as it came, with the points scaled to its maximum, if it states one.

        A mark that is for the teacher to give stays as it was.
        """
        scale = (self.maximum() or out_of) / out_of
        for person, row in self.people.items():
            if (earned := points[person]) is not None:
                row += [""] * (self.column + 1 - len(row))
                row[self.column] = f"{round(earned * scale, 2 if scale != 1 else 6):g}"
        text = io.StringIO()
        csv.writer(text, delimiter=self.delimiter).writerows(self.rows)
        return encode_like(self.data, text.getvalue())

    def maximum(self) -> float | None:
        """The most that the platform gives for the assignment, if the table says so."""
        cells = [row[self.column + 1 :] for row in self.people.values()]
        if self.platform is Platform.CANVAS:
            cells = [r[self.column :] for r in self.rows if r[1:2] == [""] and "".join(r[:1])]
        most = cells[0][0].strip() if cells and cells[0] else ""
        number = _NUMBER.fullmatch(most)
        return float(re.sub(r"\D", "", number[1]) + f".{number[2] or 0}") if number else None

    def _owners(self, work: Student) -> list[Student]:
        """One person, or a group of Moodle's, whose number may be another's as a person."""

        def having(text: str) -> list[Student]:
            cells = {p: map(_letters, row) for p, row in self.people.items()}
            return [p for p in cells if _letters(text) and _letters(text) in cells[p]]

        if work.platform is self.platform:
            numbered = [person for person in self.people if person.id == work.id]
            if self.platform is Platform.CANVAS:
                return numbered
            named = [p for p in numbered if _is_named_as(work, p) or p.name in work.name]
            return named or [p for p in having(work.name) if not _fits(work.name, p.name)]
        found = having(work.id) or [p for p in self.people if _fits(work.name, p.name)]
        found = found or having(work.name)
        return found if len(found) == 1 else []


def read_roster(file: str) -> Roster:
    data = read_bytes(file)
    for delimiter in ",;\t":
        with suppress(csv.Error):
            if (roster := Roster(data, delimiter)).people:
                id, count = Counter(person.id for person in roster.people).most_common(1)[0]
                if count > 1:
                    raise MazescopeError(f"it lists {id} twice; keep one row", file=file)
                return roster
    cause = (
        "it lists nobody as Moodle's grading worksheet does (Participant 12, then the name) or "
        "Canvas's gradebook (Student, then ID); export one of them as CSV"
    )
    raise MazescopeError(cause, file=file)


def choose_column(roster: Roster, title: str, declared: str | None) -> None:
    """Settle where the points go: in the column that is declared, or is beyond doubt."""
    heads = {n: head.strip() for n, head in enumerate(roster.head)}
    titles = {n: found[1] for n, head in heads.items() if (found := _ASSIGNMENT.fullmatch(head))}
    if declared:
        columns = [n for n in heads if declared in (heads[n], titles.get(n))]
    elif roster.platform is Platform.CANVAS:
        columns = [n for n in titles if _letters(titles[n]) == _letters(title)] or list(titles)
    else:  # in every language, the maximum follows the grade
        rows = roster.people.values()
        most = [n for n in heads if all(_MAXIMUM.fullmatch("".join(r[n : n + 1])) for r in rows)]
        columns = [n for n in heads if heads[n].lower() in _GRADE] or [n - 1 for n in most[-1:]]
    if len(columns) != 1:
        known = first_few([heads[n] for n in titles or heads], 12)
        raise MazescopeError(f"--column must say where in the roster the points go: {known}")
    (roster.column,) = columns


@cache
def _letters(text: str) -> str:
    return "".join(filter(str.isalnum, sort_key(text)[0]))


def _is_named_as(work: Student, person: Student) -> bool:
    """A download has only the number of one whose name has no Latin letters."""
    is_left_out = work.name == work.id and not re.search("[A-Za-z]", person.name)
    return is_left_out or _fits(work.name, person.name)


def _fits(one: str, other: str) -> bool:
    """Whether two names are one, as "smithann", "Smith, Ann" and "ann_smith (12)" are."""
    return not _spellings(one).isdisjoint(_spellings(other))


@cache
def _spellings(name: str) -> set[str]:
    words = re.findall(r"[^\W_]+", sort_key(re.sub(r" \(\w+\)$", "", name))[0])
    return {"".join(words[n:] + words[:n]) for n in range(len(words))}
