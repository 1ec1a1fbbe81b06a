"""The verdict on each solver of one file."""

from collections.abc import Sequence
from dataclasses import replace

from core.judge.attempts import Attempts, NotJudged, Runs
from core.judge.doubts import Source
from core.judge.findings import Finding, Verdict
from core.judge.heuristic import judge_estimate
from core.judge.mistakes import Doubt, joined
from core.judge.one_solver import SolverJudge
from core.language import _
from core.solvers.loading.submission import Submission
from core.solvers.tasks import TASKS, Task, Wanted


def judge(
    submission: Submission, runner: Runs, timeout: float, tasks: Sequence[Task] = ()
) -> list[Finding]:
    """A finding for each of the tasks; by default for each solver, or for a file without one."""
    file, wanted = submission.file, tasks or map(TASKS.__getitem__, submission.tasks)
    findings = [_in_file(submission, Attempts(task, runner, timeout)) for task in wanted]
    if tasks:
        return findings
    if present := [finding for finding in findings if finding.verdict is not Verdict.MISSING]:
        return [replace(f, remarks=(*submission.near_misses(), *f.remarks)) for f in present]
    if failure := submission.syntax_error():
        return [Finding.of_failure(file, "", failure)]
    cause = findings[0].cause if findings else submission.lacks()
    return [Finding(file, "", Verdict.MISSING, cause)]


def finding_on(file: str, source: Source, attempts: Attempts) -> Finding:
    """By the rules of its exercise."""
    try:
        if attempts.task.wanted is Wanted.ESTIMATES:
            return judge_estimate(file, attempts)
        finding = SolverJudge(file, source, attempts).finding()
    except NotJudged as error:
        cause = joined([str(error), Doubt.OURS.words()])
        return Finding(file, attempts.task.name, Verdict.UNSURE, cause, doubt=Doubt.OURS)
    if finding.example and not finding.example.problem.can_be_listed:
        return replace(finding, example=None)  # no file or picture holds all of a puzzle
    return finding


def _in_file(submission: Submission, attempts: Attempts) -> Finding:
    file, name = submission.file, attempts.task.name
    source = Source(submission.body, name)
    if failure := submission.syntax_error(name):
        return Finding.of_failure(file, name, failure)
    finding = finding_on(file, source, attempts) if submission.may_have(name) else None
    if not finding or (finding.verdict is Verdict.MISSING and name not in submission.tasks):
        if not submission.statements and (failure := submission.syntax_error()):
            return Finding.of_failure(file, name, failure)
        return Finding(file, name, Verdict.MISSING, submission.lacks(name))
    if not finding.passed and finding.verdict is not Verdict.TIMEOUT and submission.redefines(name):
        task = replace(attempts.task, as_first_written=True)
        first = Attempts(task, attempts.runner, attempts.timeout)
        if (other := finding_on(file, source, first)).passed:
            finding = replace(
                other,
                remarks=(*other.remarks, _("skipped later lines that redefine names it uses")),
            )
    return replace(finding, remarks=(*finding.remarks, *submission.remarks(name)))
