"""Running one solver on the inputs of its exercise, and shrinking the one on which it fails."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field, replace
from typing import Any

from core.judge.answers import Review
from core.judge.arrows import review_labs
from core.judge.cases import SmallCase, area, is_cut_off
from core.judge.inputs import drawn_mazes, tiny_inputs
from core.judge.mistakes import Kind, Mistake
from core.judge.steps import Run
from core.solvers.adjacency import Adjacency
from core.solvers.answers import Claim, Reached
from core.solvers.failures import TIMED_OUT, FailureKind
from core.solvers.forms.call import Call
from core.solvers.forms.form import Form
from core.solvers.jobs import Result, SolverJob
from core.solvers.tasks import Task, Wanted
from core.solvers.watching.marks import Marks

Runs = Callable[[SolverJob], Result]
"""In a child process, or in this one."""
SECONDS_PER_TRY = 0.5
"""While shrinking. A smaller maze may send a solver into an endless loop of its own."""
NOT_CALLED = Call(Form())
_MOST_AT_ONCE, _SAMPLE = 256, 8
_EFFORT = 30_000
"""States in all the inputs that are tried while shrinking one."""


class NotJudged(Exception):
    """We failed, and not the solver. The argument says how."""


class Attempt:
    """One run, with the review of its answer."""

    def __init__(self, case: Adjacency, result: Result, task: Task) -> None:
        self.case, self.result, self.failure = case, result, result.failure
        if isinstance(result.answer, Marks):
            review = review_labs(case, result.answer.labs)
        else:
            review = Review(case, task.wanted)
            review.mistake = review.read(result.answer)
        needs_path = task.declared and task.wanted is not Wanted.CELLS
        if needs_path and isinstance(result.answer, Claim | Reached) and not review.mistake:
            review.mistake = Mistake(Kind.ONLY_A_CLAIM, end=case.goal)
        if result.cost is not None and result.call and review.path and not review.mistake:
            review.mistake = review.cost_beside(result.cost, result.call.form)
        self.review = Review(case, seen=review.seen) if result.failure else review
        self.mistake = self.review.mistake
        self.run = Run(case, result.observation) if result.observation else None
        self.fine = not self.failure and not self.mistake
        self.is_late = bool(result.failure and result.failure.is_limit)


@dataclass
class Attempts:
    task: Task
    runs: Runs
    timeout: float
    to_goal: bool = False
    """Whether the solver has turned out to take a goal."""
    call: Call = NOT_CALLED
    """How it is called, once that has been found."""
    right: list[Attempt] = field(default_factory=list)
    spent: float = 0

    def run(self, case: Adjacency, seconds: float = 0, **job: Any) -> Attempt:
        """With the solver loaded anew, and by default with all its time."""
        return Attempt(case, self._result(case, seconds or self.timeout, **job), self.task)

    def each(self, cases: Iterable[Adjacency], seconds: float, watch: bool) -> Iterator[Attempt]:
        """Many to a job, which saves most of the time. Globals are kept from case to case."""
        waiting, fresh, at_once, most = list(filter(self.allows, cases)), True, 1, _MOST_AT_ONCE
        while batch := waiting[: min(at_once, most)]:
            more = tuple(case.problem for case in batch[1:])
            last = self._result(batch[0], seconds, watch=watch, fresh=fresh, more=more)
            if more and last.failure and not last.call:  # Python went down, on one of them
                most = 1
                continue
            results = (*last.earlier, last)
            del waiting[: len(results)]
            fresh, at_once = False, 4 * len(results)
            for case, result in zip(batch, results, strict=False):
                if (attempt := Attempt(case, result, self.task)).mistake or last.skipped:
                    attempt.result = replace(result, kept=last.kept, skipped=last.skipped)
                yield attempt

    def allows(self, case: Adjacency) -> bool:
        """An algorithm starts at the goal only at the end, after all that it is mainly for."""
        if self.task.algorithm and case.start in case.goals:
            return False
        return not ((self.task.solvable or self.call.form.promises_path) and is_cut_off(case))

    def first_wrong_answer(self) -> Attempt | None:
        """Small inputs come first. When its time is up, a slow solver gets a sample of the rest."""
        first = self.run(drawn_mazes(self.task.thin)[0])
        self.to_goal = first.result.failure_kind is FailureKind.NO_GOAL
        if not first.fine and (not first.result.call or first.is_late):
            return first
        cases = [*filter(self.allows, tiny_inputs(self.task, self.call, self.to_goal))]
        # A path of no moves is the odd case, so a mistake is first looked for in the others.
        cases.sort(key=lambda case: (case.start in case.goals, area(case)))
        for step in (1, _SAMPLE):
            self.spent = 0
            for attempt in self.each(cases[len(self.right) :: step], self.timeout, watch=False):
                if attempt.fine:
                    self.right.append(attempt)
                elif attempt.result.failure_kind is not FailureKind.UNFIT:
                    return attempt
                if attempt.result.seconds and self.spent > self.timeout:  # the last of its job
                    break
            else:
                return None
        late = Result(failure=TIMED_OUT, call=first.result.call, skipped=first.result.skipped)
        return Attempt(attempt.case, late, self.task)

    def shrunk(self, attempt: Attempt, fails: Callable[[Attempt], object], watch: bool) -> Attempt:
        """One that `fails` too and from which nothing can be taken, if the effort gets that far."""
        effort, patience = _EFFORT, self.timeout
        candidates = attempt.case.simpler() if isinstance(attempt.case, SmallCase) else iter(())
        while effort > 0 and patience >= 0 and (problem := next(candidates, None)):
            effort -= area(case := SmallCase(problem))
            if self.allows(case):
                smaller = self.run(case, SECONDS_PER_TRY, watch=watch)
                patience -= SECONDS_PER_TRY * smaller.is_late
                if fails(smaller):
                    attempt, candidates = smaller, case.simpler()
        return attempt

    def result(self, job: SolverJob) -> Result:
        result = self.runs(job)
        if result.failure_kind is FailureKind.OURS:
            raise NotJudged(result.failure)
        self.call, self.spent = result.call or self.call, self.spent + result.seconds
        return result

    def _result(self, case: Adjacency, seconds: float, lines: bool = False, **job: Any) -> Result:
        task = replace(self.task, cases=())
        return self.result(SolverJob(task, case.problem, seconds, lines=lines, **job))
