"""Points: each function that passes earns its own."""

from collections.abc import Mapping, Sequence

from core.judge.findings import Finding, Verdict
from core.solvers.tasks import TASKS
from mazescope.check.students import Student

Results = dict[Student, list[Finding]]
"""The rows of each student, in the order of the class."""
Scheme = Mapping[str, float]
"""What each function is worth."""
BY_HAND = (Verdict.UNSURE, Verdict.UNSUPPORTED)
"""These may well be right, so their points are for the teacher to give."""


def scheme_for(results: Results, points: Mapping[str, float]) -> Scheme:
    """For the functions that anyone has a verdict on: as asked for, or in the courses' order."""
    rows = [[finding.function for finding in own if finding.function] for own in results.values()]
    judged = dict.fromkeys(name for row in rows for name in row)
    order = judged if all(row == rows[0] for row in rows) else TASKS | judged
    return {name: points.get(name, 1) for name in order if name in judged}


def best_first(finding: Finding) -> tuple[bool, bool, int]:
    """To sort by: what passes, then what may be right, then what is not."""
    verdict = finding.verdict
    return not finding.passed, verdict not in BY_HAND, list(Verdict).index(verdict)


def verdict_on(function: str, findings: Sequence[Finding]) -> Finding | None:
    """The best of a student's findings on a function, which may be in several files."""
    own = (finding for finding in findings if finding.function == function)
    return min(own, key=best_first, default=None)


def earned(findings: Sequence[Finding], scheme: Scheme) -> float:
    passed = {finding.function for finding in findings if finding.passed}
    return round(sum(points for name, points in scheme.items() if name in passed), 6)


def unjudged(findings: Sequence[Finding], scheme: Scheme) -> list[str]:
    """The functions that are to be marked by hand."""
    best = {name: verdict_on(name, findings) or verdict_on("", findings) for name in scheme}
    return [name for name, finding in best.items() if finding and finding.verdict in BY_HAND]


def mark(findings: Sequence[Finding], scheme: Scheme) -> float | None:
    """The points, if all of them are known."""
    return None if unjudged(findings, scheme) else earned(findings, scheme)


def out_of(scheme: Scheme) -> float:
    return round(sum(scheme.values()), 6)
