"""Points: one for each function that passes."""

from collections.abc import Sequence

from core.judge.findings import Finding, Verdict
from core.solvers.tasks import TASKS
from mazescope.check.students import Student

Results = dict[Student, list[Finding]]
"""The rows of each student, in the order of the class."""
_BY_HAND = (Verdict.UNSURE, Verdict.UNSUPPORTED)


def functions_in(results: Results) -> list[str]:
    """The functions that anyone has a verdict on: as asked for, or in the courses' order."""
    rows = [[finding.function for finding in own if finding.function] for own in results.values()]
    if all(row == rows[0] for row in rows):
        return list(dict.fromkeys(rows[0]))
    judged = dict.fromkeys(name for row in rows for name in row)
    return [name for name in TASKS | judged if name in judged]


def best_first(finding: Finding) -> tuple[bool, bool, int]:
    """To sort by: what passes, then what may be right, then what is not."""
    verdict = finding.verdict
    return not finding.passed, verdict not in _BY_HAND, list(Verdict).index(verdict)


def verdict_on(function: str, findings: Sequence[Finding]) -> Finding | None:
    """The best of a student's findings on a function, which may be in several files."""
    own = (finding for finding in findings if finding.function == function)
    return min(own, key=best_first, default=None)


def points_of(findings: Sequence[Finding], functions: Sequence[str]) -> int:
    return len({finding.function for finding in findings if finding.passed} & set(functions))


def unjudged(findings: Sequence[Finding], functions: Sequence[str]) -> list[str]:
    """The functions that may well be right, so that their points are for the teacher to give."""
    best = (verdict_on(name, findings) for name in functions)
    return [each.function for each in best if each and each.verdict in _BY_HAND]
