"""What `check` found out about one function of one file."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import StrEnum

from core.errors import printable
from core.judge.attempts import Attempt
from core.judge.mistakes import Doubt, Mistake, joined
from core.judge.replay import trace_of
from core.language import N_, _, counted, labelled, whole
from core.model.problem import Problem
from core.solvers.adjacency import State
from core.solvers.failures import Failure, FailureKind, with_code
from core.solvers.tasks import Task, Wanted
from core.trace.trace import Trace


class Verdict(StrEnum):
    PASS = N_("pass")
    UNSURE = N_("unsure")
    """It ran, but was not judged in full, or was called on a guess."""
    WRONG = N_("wrong")
    CRASH = N_("crash")
    TIMEOUT = N_("timeout")
    UNSUPPORTED = N_("unsupported")
    MISSING = N_("missing")

    @property
    def word(self) -> str:
        return _(self.value)


_VERDICTS = {
    FailureKind.TIMEOUT: Verdict.TIMEOUT,
    FailureKind.REPEATS: Verdict.WRONG,
    FailureKind.UNSUPPORTED: Verdict.UNSUPPORTED,
    FailureKind.NOT_THERE: Verdict.MISSING,
}
"""Every other failure is a crash."""


@dataclass(frozen=True)
class Example:
    """An input on which a solver fails, and what it did there."""

    attempt: Attempt
    task: Task
    reproduces: bool = True
    """Whether a single run on it shows the mistake."""
    to_goal: bool = False
    """Whether the solver was given the goal. If not, the goal is the state in question."""
    slip: Mistake | None = None
    """The step at which the mistake is made, if that is known."""

    @property
    def problem(self) -> Problem:
        return self.attempt.case.problem

    @property
    def returned(self) -> list[State]:
        """The path in question just as it came back. It may step on walls, or lack an end."""
        answer = self.attempt.result.answer
        if isinstance(answer, dict):
            return answer.get(self.attempt.case.goal, [])
        return answer if isinstance(answer, list) else []

    @property
    def best(self) -> list[State]:
        """A best path to the goal, as the exercise counts; empty if there is none."""
        case = self.attempt.case
        return case.best_path(case.goal, self.task.wanted is not Wanted.SHORTEST_PATHS)

    @property
    def step(self) -> int | None:
        return self.slip.step if self.slip else None

    @property
    def state(self) -> State | None:
        """Where the mistake shows."""
        mistake = self.slip or self.attempt.mistake
        return mistake.state if mistake else None

    @property
    def takes(self) -> list[State]:
        return self.attempt.run.takes if self.attempt.run else []

    @property
    def marks(self) -> dict[State, str]:
        """What a script wrote."""
        return {cell: mark for cell, *_, mark in self.attempt.review.seen if mark}

    def trace(self, label: str) -> Trace:
        return trace_of(self.attempt, label)


@dataclass(frozen=True, repr=False)
class Finding:
    file: str
    function: str
    """Empty where the verdict is on the whole file."""
    verdict: Verdict
    cause: str
    code: str = ""
    """The student's own line, after a crash or a time-out; or the wrapper that it needs."""
    remarks: tuple[str, ...] = ()
    example: Example | None = None
    student: str = ""
    form: str = ""
    observed: bool = False
    """Whether its todo list was seen."""
    mistakes: tuple[Mistake, ...] = ()
    """That in its answer, and then that in its steps, as far as there are any."""
    doubt: Doubt | None = None
    line: int | None = None
    """At which it crashed or was stopped."""

    @classmethod
    def of_failure(cls, file: str, function: str, failure: Failure) -> "Finding":
        verdict = _VERDICTS.get(failure.kind, Verdict.CRASH)
        return cls(file, function, verdict, str(failure), failure.code, line=failure.line)

    def doubted(self, doubt: Doubt | None, **fields: str) -> "Finding":
        """The same as `unsure`, if there is a doubt. The fields are for its sentence."""
        if not doubt:
            return self
        cause = joined([self.cause, _(doubt.value).format(**fields)])
        return replace(self, verdict=Verdict.UNSURE, cause=cause, doubt=doubt)

    def remarking(self, *remarks: str) -> "Finding":
        return replace(self, remarks=(*self.remarks, *remarks))

    def __str__(self) -> str:
        return labelled(self.verdict.word, str(self.record()["reason"]))

    def __repr__(self) -> str:
        return f"<{self}>"

    @property
    def kind(self) -> str:
        """The name of its doubt, or of its mistake at the root: "missed_cheaper_path"."""
        found = self.doubt or (self.mistakes[-1].kind if self.mistakes else None)
        return found.name.lower() if found else ""

    @property
    def passed(self) -> bool:
        return self.verdict is Verdict.PASS

    def record(self) -> dict[str, str | bool]:
        """The finding for programs and spreadsheets."""
        if "\n" in self.code:  # a wrapper, which an `unsure` may have too
            reason = f"{printable(joined([self.cause, *self.remarks]))}\n{self.code}"
        else:
            reason = printable(joined([with_code(self.cause, self.code), *self.remarks]))
        return {
            "file": self.file,
            "function": self.function,
            "verdict": self.verdict,
            "reason": reason,
            "student": self.student,
            "form": self.form,
            "observed": self.observed,
            "kind": self.kind,
        }


def summary(findings: Sequence[Finding]) -> str:
    """Such as "6 verdicts on 3 files: 5 pass, 1 wrong"."""
    tally = Counter(finding.verdict for finding in findings)
    verdicts = ", ".join(f"{tally[each]} {each.word}" for each in Verdict if tally[each])
    files = counted("{count} file", "{count} files", len({f.file for f in findings if f.file}))
    if (students := len({finding.student for finding in findings})) > 1:
        files = _("{files} of {count} students").format(files=files, count=whole(students))
    # Translators: {files} is such as "3 files"
    said = counted(
        "{count} verdict on {files}", "{count} verdicts on {files}", len(findings), files=files
    )
    return labelled(said, verdicts)
