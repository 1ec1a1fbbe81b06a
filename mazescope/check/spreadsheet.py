"""The findings as CSV."""

import csv
import io
from collections.abc import Sequence

from core.errors import printable
from mazescope.check.findings import Finding


def as_csv(findings: Sequence[Finding]) -> bytes:
    text = io.StringIO()
    writer = csv.writer(text, quoting=csv.QUOTE_ALL)
    writer.writerow(findings[0].record())
    writer.writerows(map(_as_text, finding.record().values()) for finding in findings)
    return text.getvalue().encode()


def _as_text(value: str) -> str:
    """A spreadsheet would run a file name like `=cmd.py` as a formula."""
    value = printable(value)
    return f"'{value}" if value.lstrip().startswith(tuple("=+-@＝＋－＠")) else value
