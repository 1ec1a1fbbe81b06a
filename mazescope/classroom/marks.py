"""Points, of which each function that passes earns its own, and the tables that show them."""

import csv
import io
from collections.abc import Iterable, Iterator, Mapping, Sequence

from core.errors import printable
from core.judge.findings import Finding, Verdict
from core.language import _
from core.solvers.tasks import TASKS
from mazescope.classroom.students import Student

BY_HAND = (Verdict.UNSURE, Verdict.UNSUPPORTED)
"""These may well be right, so their points are for the teacher to give."""
Row = Sequence[str | float | None]
_WIDEST_COLUMN = 70  # characters


class Marks:
    """Of a class that has been judged."""

    def __init__(self, students: Sequence[Student], worth: Mapping[str, float]) -> None:
        self.students = students
        self.findings = [finding for student in students for finding in student.findings]
        rows = [[f.function for f in student.findings if f.function] for student in students]
        judged = dict.fromkeys(name for row in rows for name in row)
        # As they were asked for, or else in the courses' order.
        order = judged if all(row == rows[0] for row in rows) else TASKS | judged
        self.worth = {name: worth.get(name, 1) for name in order if name in judged}
        self.out_of = round(sum(self.worth.values()), 6)

    def points(self, student: Student) -> dict[str, float | None]:
        """For each function; None if it is to be marked by hand."""
        points: dict[str, float | None] = dict.fromkeys(self.worth, 0)
        for name, worth in self.worth.items():
            best = verdict_on(name, student) or verdict_on("", student)
            if best and (best.passed or best.verdict in BY_HAND):
                points[name] = worth if best.passed else None
        return points

    def so_far(self, student: Student) -> float:
        return round(sum(filter(None, self.points(student).values())), 6)

    def total(self, student: Student) -> float | None:
        """If all its points are known."""
        return None if None in self.points(student).values() else self.so_far(student)

    def as_csv(self) -> bytes:
        """A row for each finding."""
        records = [finding.record() for finding in self.findings]
        return _csv([list(records[0]), *(list(record.values()) for record in records)]).encode()

    def gradebook(self, as_workbook: bool) -> bytes:
        """A row for each student. Without its byte-order mark, Excel misreads a CSV file."""
        rows: list[Row] = [["student", "id", *self.worth, "points", "out of", "notes"]]
        for student in self.students:
            points = [*self.points(student).values(), self.total(student), self.out_of]
            notes = "; ".join(dict.fromkeys(self._notes(student)))
            rows.append([student.name, student.id, *points, notes])
        return _workbook(rows) if as_workbook else _csv(rows).encode("utf-8-sig")

    def _notes(self, student: Student) -> Iterator[str]:
        own, names = student.findings, list(self.worth)
        if student.late:
            yield _("late")
        if not student.has_code or not any(finding.function for finding in own):
            yield f"{own[0].verdict.word}: {own[0].cause}"
            names = []
        for name in names:
            if not (finding := verdict_on(name, student)):
                yield f"{name}: {Verdict.MISSING.word}"
            elif finding.verdict in BY_HAND:
                verdict = _("{verdict}, so mark it by hand").format(verdict=finding.verdict.word)
                yield f"{name}: {verdict} ({finding.cause})"
            elif not finding.passed:
                yield f"{name}: {finding.verdict.word} ({finding.cause})"
        for finding in own:
            for remark in finding.remarks:
                is_common = all(remark in other.remarks for other in own)
                yield remark if is_common else f"{finding.function or finding.file}: {remark}"


def best_first(finding: Finding) -> tuple[bool, bool, int]:
    """To sort by: what passes, then what may be right, then what is not."""
    return not finding.passed, finding.verdict not in BY_HAND, list(Verdict).index(finding.verdict)


def verdict_on(function: str, student: Student) -> Finding | None:
    """The best of the findings on a function, which may be in several files."""
    own = (finding for finding in student.findings if finding.function == function)
    return min(own, key=best_first, default=None)


def _csv(rows: Iterable[Row]) -> str:
    writer = csv.writer(text := io.StringIO(), quoting=csv.QUOTE_NONNUMERIC)
    writer.writerows([_as_text(v) if isinstance(v, str) else v for v in row] for row in rows)
    return text.getvalue()


def _as_text(value: str) -> str:
    """A spreadsheet would run a file name like `=cmd.py` as a formula."""
    value = printable(value)
    return f"'{value}" if value.lstrip().startswith(tuple("=+-@＝＋－＠")) else value


def _workbook(rows: Sequence[Row]) -> bytes:
    from openpyxl import Workbook
    from openpyxl.styles import Font
    from openpyxl.utils import get_column_letter

    sheet = (book := Workbook()).worksheets[0]
    sheet.title, sheet.freeze_panes = "Gradebook", "B2"
    for x, column in enumerate(zip(*rows, strict=True), 1):
        for y, value in enumerate(column, 1):
            if isinstance(value, int | float):
                sheet.cell(y, x, value)
            elif value:
                sheet.cell(y, x, printable(value)).data_type = "s"  # even if it begins with =
        sheet.cell(1, x).font = Font(bold=True)
        width = max(len(str(value)) for value in column) + 2
        sheet.column_dimensions[get_column_letter(x)].width = min(width, _WIDEST_COLUMN)
    book.save(file := io.BytesIO())
    return file.getvalue()
