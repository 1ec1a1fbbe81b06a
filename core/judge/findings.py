"""What `check` found out about one function of one file."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum

from core.english import count
from core.errors import printable
from core.model.maze import Maze
from core.model.problem import Problem
from core.solvers.adjacency import Adjacency, State
from core.solvers.process.jobs import FormReport, Result
from core.solvers.recording import trace_of
from core.solvers.review.result import joined
from core.solvers.tasks import Task
from core.trace.trace import Trace


class Verdict(StrEnum):
    PASS = "pass"
    UNSURE = "unsure"
    """It ran, but was not judged in full, or was called on a guess."""
    WRONG = "wrong"
    CRASH = "crash"
    TIMEOUT = "timeout"
    UNSUPPORTED = "unsupported"
    MISSING = "missing"


@dataclass(frozen=True)
class Example:
    """A maze on which a solver fails, and what it did there."""

    maze: Maze
    """Its goal is the cell at which the mistake shows, if there is one."""
    result: Result
    task: Task
    reproduces: bool = True
    """Whether a single run on this maze shows the mistake."""
    to_goal: bool = False
    """Whether the solver was given the goal."""

    @property
    def problem(self) -> Problem:
        return self.maze

    @property
    def returned(self) -> list[State]:
        """The path in question just as it came back. It may step on walls, or lack an end."""
        return self.result.review.path

    @property
    def best(self) -> list[State]:
        """A best path to the goal; empty if there is none."""
        adjacency = Adjacency(self.problem)
        return adjacency.best_path(adjacency.goal)

    @property
    def step(self) -> int | None:
        """The step at which the mistake is made, if it is in one."""
        return self.result.review.mistake.step if self.result.review.mistake else None

    @property
    def state(self) -> State | None:
        """Where the mistake shows."""
        return self.result.review.mistake.cell if self.result.review.mistake else None

    @property
    def takes(self) -> list[State]:
        return self.result.observation.takes() if self.result.observation else []

    @property
    def marks(self) -> dict[State, str]:
        """What a Laby script wrote in each cell."""
        return {cell: mark for cell, _, _, mark in self.result.review.seen if mark}

    def trace(self, label: str) -> Trace:
        return trace_of(self.problem, label, self.result)


@dataclass(frozen=True)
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
    form: FormReport | None = None
    observed: bool = False
    """Whether its todo list was seen."""

    @property
    def passed(self) -> bool:
        return self.verdict is Verdict.PASS

    def record(self) -> dict[str, str | bool]:
        """The finding for programs and spreadsheets."""
        if self.verdict is Verdict.UNSUPPORTED and self.code:
            reason = f"{printable(joined([self.cause, *self.remarks]))}\n{self.code}"
        else:
            cause = f"{self.cause} (at `{self.code}`)" if self.code else self.cause
            reason = printable(joined([cause, *self.remarks]))
        return {
            "file": self.file,
            "function": self.function,
            "verdict": self.verdict,
            "reason": reason,
            "student": self.student,
            "form": self.form.name if self.form else "",
            "observed": self.observed,
        }


def summary(findings: Sequence[Finding]) -> str:
    """Such as "6 verdicts on 3 files: 5 pass, 1 wrong"."""
    tally = Counter(finding.verdict for finding in findings)
    verdicts = ", ".join(f"{tally[verdict]} {verdict}" for verdict in Verdict if tally[verdict])
    files = count(len({finding.file for finding in findings}), "file")
    if (students := len({finding.student for finding in findings})) > 1:
        files += f" of {students} students"
    return f"{count(len(findings), 'verdict')} on {files}: {verdicts}"
