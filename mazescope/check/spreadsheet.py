"""The findings as a table, and the gradebook."""

import csv
import io
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from core.errors import printable
from core.judge.findings import Finding, Verdict
from core.language import _
from mazescope.check.points import BY_HAND, Results, Scheme, mark, out_of, verdict_on
from mazescope.check.students import Student

Row = Sequence[str | float | None]
_WIDEST_COLUMN = 70  # characters


def as_csv(findings: Sequence[Finding]) -> bytes:
    records = [finding.record() for finding in findings]
    return _csv([list(records[0]), *(list(record.values()) for record in records)]).encode()


def gradebook(results: Results, scheme: Scheme, file: str) -> bytes:
    """A row for each student, as a workbook if the file's name asks for one, or else as CSV."""
    rows: list[Row] = [["student", "id", *scheme, "points", "out of", "notes"]]
    for student, own in results.items():
        each = [mark(own, {name: points}) for name, points in scheme.items()]
        notes = "; ".join(dict.fromkeys(_notes(student, own, scheme)))
        rows.append([student.name, student.id, *each, mark(own, scheme), out_of(scheme), notes])
    if Path(file).suffix.lower() == ".xlsx":
        return _workbook(rows)
    return _csv(rows).encode("utf-8-sig")  # without the mark, Excel assumes a local code page


def _notes(student: Student, own: Sequence[Finding], scheme: Scheme) -> Iterator[str]:
    if student.late:
        yield _("late")
    if not student.has_code or not any(f.function for f in own):
        yield f"{own[0].verdict.word}: {own[0].cause}"
        scheme = {}
    for name in scheme:
        if not (finding := verdict_on(name, own)):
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


def _csv(rows: Iterable[Row]) -> str:
    text = io.StringIO()
    writer = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)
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

    book, file = Workbook(), io.BytesIO()
    sheet = book.worksheets[0]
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
    book.save(file)
    return file.getvalue()
