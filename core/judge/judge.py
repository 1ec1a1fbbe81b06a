"""Which solvers a file has, and the verdict on each."""

import ast
import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from core.judge.attempts import Attempts, NotJudged, Runs
from core.judge.findings import Finding, Verdict
from core.judge.heuristic import judge_estimate
from core.judge.mistakes import Doubt
from core.judge.one_solver import SolverJudge
from core.language import _
from core.solvers.loading.submission import Submission
from core.solvers.tasks import ALGORITHMS, TASKS, Task, Wanted, algorithm_named, task_named


def judge(
    code: Submission, runs: Runs, timeout: float, tasks: Sequence[Task] = ()
) -> list[Finding]:
    """A finding for each of the tasks; by default for each solver, or for a file without one."""
    wanted = tasks or [TASKS[name] for name in code.tasks]
    findings = [_in_file(code, Attempts(task, runs, timeout)) for task in wanted]
    if tasks:
        return findings
    if present := [finding for finding in findings if finding.verdict is not Verdict.MISSING]:
        return [replace(f, remarks=(*code.near_misses(), *f.remarks)) for f in present]
    if failure := code.syntax_error():
        return [Finding.of_failure(code.file, "", failure)]
    return [
        Finding(code.file, "", Verdict.MISSING, findings[0].cause if findings else code.lacks())
    ]


def finding_on(file: str, body: list[ast.stmt], attempts: Attempts) -> Finding:
    """By the rules of its exercise."""
    try:
        if attempts.task.wanted is Wanted.ESTIMATES:
            return judge_estimate(file, attempts)
        finding = SolverJudge(file, body, attempts).finding()
    except NotJudged as error:
        return Finding(file, attempts.task.name, Verdict.CRASH, str(error)).doubted(Doubt.OURS)
    if finding.example and not finding.example.problem.can_be_listed:
        return replace(finding, example=None)  # no file or picture holds all of a puzzle
    return finding


def defined_in(code: Submission) -> list[str]:
    """Its functions, methods and classes, in code that parses or not."""
    nodes = (node for statement in code.body for node in ast.walk(statement))
    names = [node.name for node in nodes if isinstance(node, ast.FunctionDef | ast.ClassDef)]
    return names + re.findall(r"\bdef\s+(\w+)", "\n".join(code.broken.values()))


def algorithms_in(*files: Submission) -> list[str]:
    """The functions and methods that are named after an algorithm."""
    named = ((code, name) for code in files for name in defined_in(code) if algorithm_named(name))
    return [*{name: 0 for code, name in named if code.may_have(name) or code.syntax_error(name)}]


def likely_tasks(authors: Sequence[Sequence[Submission]]) -> list[Task]:
    """What these students seem to have been set, unless that is one of the two courses.

    Each algorithm goes by its commonest name. One that few wrote is an extra, which the others
    must not be blamed for lacking.
    """
    if any(code.tasks for files in authors for code in files):
        return []
    counts = Counter(name for files in authors for name in algorithms_in(*files))
    common = [name for name, count in counts.most_common() if 2 * count >= max(counts.values())]
    names = {algorithm_named(name): name for name in reversed(common)}
    return [task_named(names[each], task) for each, task in ALGORITHMS.items() if each in names]


def _in_file(code: Submission, attempts: Attempts) -> Finding:
    file, name = code.file, attempts.task.name
    if failure := code.syntax_error(name):
        return Finding.of_failure(file, name, failure)
    finding = finding_on(file, code.body, attempts) if code.may_have(name) else None
    if not finding or (finding.verdict is Verdict.MISSING and name not in code.tasks):
        if not code.statements and (failure := code.syntax_error()):
            return Finding.of_failure(file, name, failure)
        return Finding(file, name, Verdict.MISSING, code.lacks(name))
    if finding.verdict not in (Verdict.PASS, Verdict.TIMEOUT) and code.redefines(name):
        task = replace(attempts.task, as_first_written=True)
        first = finding_on(file, code.body, Attempts(task, attempts.runs, attempts.timeout))
        if first.passed:
            finding = first.remarking(_("skipped later lines that redefine names it uses"))
    return finding.remarking(*code.remarks(name))
