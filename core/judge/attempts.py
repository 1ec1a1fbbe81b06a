"""Running one solver on the inputs of its exercise, and shrinking the one on which it fails."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field, replace
from typing import Protocol

from core.judge.answers import review_answer
from core.judge.cases import Case, shrink
from core.judge.inputs import inputs_for
from core.judge.mazes import mazes_for
from core.judge.mistakes import Kind, Mistake, Review
from core.judge.paths import not_its_cost
from core.solvers.adjacency import Adjacency
from core.solvers.answers import Claim, Reached
from core.solvers.failures import NO_ANSWER, Failure, FailureKind
from core.solvers.forms.call import Call
from core.solvers.forms.form import Form
from core.solvers.jobs import Result, SolverJob
from core.solvers.tasks import Task

SECONDS_PER_TRY = 0.5
"""While shrinking. A smaller maze may send a solver into an endless loop of its own."""
_MOST_AT_ONCE, _SAMPLE = 256, 8
_NOT_CALLED = Call(Form())


class NotJudged(Exception):
    """We failed, and not the solver. The argument says how."""


class Runs(Protocol):
    """A child process, or this one."""

    def run(self, job: SolverJob) -> Result: ...


@dataclass(frozen=True)
class Attempt:
    """One run, with the review of its answer."""

    case: Case
    result: Result
    review: Review

    @classmethod
    def of(cls, case: Case, result: Result, task: Task) -> "Attempt":
        review = review_answer(case.adjacency, result.answer, task.wanted)
        if result.failure:
            review = Review(review.seen)
        elif task.declared and isinstance(result.answer, Claim | Reached) and not review.mistake:
            review.mistake = Mistake(Kind.ONLY_A_CLAIM, end=case.adjacency.goal)
        elif result.cost is not None and result.call and review.path and not review.mistake:
            form = result.call.form
            review.mistake = not_its_cost(case.adjacency, review.path, result.cost, form, task)
        return cls(case, result, review)

    @property
    def adjacency(self) -> Adjacency:
        return self.case.adjacency

    @property
    def fine(self) -> bool:
        return not self.result.failure and not self.review.mistake

    @property
    def is_late(self) -> bool:
        return self.result.failure_kind in (FailureKind.TIMEOUT, FailureKind.MEMORY)


@dataclass
class Attempts:
    task: Task
    runner: Runs
    timeout: float
    to_goal: bool = False
    """Whether the solver has turned out to take a goal."""
    call: Call = _NOT_CALLED
    """How it is called, once that has been found."""
    right: list[Attempt] = field(default_factory=list)
    spent: float = 0

    def run(self, case: Case, seconds: float, watch: bool = False, **more: bool | int) -> Attempt:
        """With the solver loaded anew. `more` has further fields of the job."""
        job = replace(self._job(case, seconds, watch), **more)  # type: ignore[arg-type]
        return Attempt.of(case, self.result(job), self.task)

    def each(self, cases: Iterable[Case], seconds: float, watch: bool = False) -> Iterator[Attempt]:
        """Many to a job, which saves most of the time. Globals are kept from case to case."""
        waiting, fresh, at_once, most = list(filter(self.allows, cases)), True, 1, _MOST_AT_ONCE
        while batch := waiting[: min(at_once, most)]:
            more = tuple(case.problem for case in batch[1:])
            last = self.result(replace(self._job(batch[0], seconds, watch), fresh=fresh, more=more))
            if more and last.failure and not last.call:  # Python went down, on one of them
                most = 1
                continue
            results = (*last.earlier, last)
            del waiting[: len(results)]
            fresh, at_once = False, 4 * len(results)
            for case, result in zip(batch, results, strict=False):
                attempt = Attempt.of(case, result, self.task)
                if attempt.review.mistake:
                    told = replace(result, kept=last.kept, skipped=last.skipped)
                    attempt = replace(attempt, result=told)
                yield attempt

    def allows(self, case: Case) -> bool:
        """An algorithm starts at the goal only at the end, where more of its answers are right."""
        if self.task.algorithm and case.problem.start in case.problem.goals:
            return False
        solvable = self.task.solvable or self.call.form.promises_path
        return not (solvable and case.is_cut_off)

    def first_wrong_answer(self) -> Attempt | None:
        """Small inputs come first. When its time is up, a slow solver gets a sample of the rest."""
        first = self.run(mazes_for(self.task.thin)[0], self.timeout)
        self.to_goal = first.result.failure_kind is FailureKind.NO_GOAL
        if not first.fine and (not first.result.call or first.is_late):
            return first
        cases = [*filter(self.allows, inputs_for(self.task, self.call, self.to_goal))]
        # A path of no moves is the odd case, so a mistake is first looked for in the others.
        cases.sort(key=lambda case: (case.problem.start in case.problem.goals, case.size))
        for step in (1, _SAMPLE):
            self.spent = 0
            for attempt in self.each(cases[len(self.right) :: step], self.timeout):
                if attempt.fine:
                    self.right.append(attempt)
                elif attempt.result.failure_kind is not FailureKind.UNFIT:
                    return attempt
                if attempt.result.seconds and self.spent > self.timeout:  # the last of its job
                    break
            else:
                return None
        late = Result(failure=Failure(FailureKind.TIMEOUT, NO_ANSWER), call=first.result.call)
        return Attempt(attempt.case, late, Review())

    def shrunk(self, attempt: Attempt, fails: Callable[[Attempt], object], watch: bool) -> Attempt:
        """The simplest that `fails` too."""
        attempts, time_outs = {attempt.case: attempt}, 0

        def fails_on(case: Case) -> bool:
            nonlocal time_outs
            if not self.allows(case) or time_outs * SECONDS_PER_TRY > self.timeout:
                return False
            if case not in attempts:
                attempts[case] = self.run(case, SECONDS_PER_TRY, watch)
                time_outs += attempts[case].is_late
            return bool(fails(attempts[case]))

        return attempts[shrink(attempt.case, fails_on)]

    def _job(self, case: Case, seconds: float, watch: bool) -> SolverJob:
        task = replace(self.task, cases=()) if self.task.cases else self.task
        return SolverJob(task, case.problem, seconds, watch=watch, lines=False)

    def result(self, job: SolverJob) -> Result:
        result = self.runner.run(job)
        if result.failure_kind is FailureKind.OURS:
            raise NotJudged(result.failure)
        self.call, self.spent = result.call or self.call, self.spent + result.seconds
        return result
