"""The verdict on one solver that is known to be there."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from core.judge import mazes
from core.judge.attempts import SECONDS_PER_TRY, Attempt, Attempts
from core.judge.cases import TINY, Case
from core.judge.doubts import Source, doubt_about_failure, doubt_about_pass
from core.judge.findings import Example, Finding, Verdict
from core.judge.inputs import judges_costs, large_inputs, teachers_case
from core.judge.mistakes import Doubt, Kind, Mistake, joined
from core.judge.priorities import Priorities
from core.judge.recording import USUAL_DEPTH
from core.judge.steps import Rule, cause_of, rules_for, rules_for_priorities
from core.language import N_, _, counted, listed, ngettext
from core.solvers.answers import Claim, Unreadable
from core.solvers.failures import NEVER_ENDS, FailureKind
from core.solvers.tasks import SCRIPT, Task, Wanted

_NO_INPUT_TO_BLAME = (FailureKind.SIGNATURE, FailureKind.NOT_THERE, FailureKind.UNSUPPORTED)
_MAY_BE_SLOW = N_(
    "it was right on smaller mazes, so it may only be slow (--timeout gives it longer)"
)
_RECURSES = N_(
    "it recurses for each cell, so a large maze passes Python's usual depth of 1,000 calls"
)
_ONLY_PRINTS = N_("it prints what it finds and returns nothing; let it return its path as a list")
_AXES_SWAPPED = N_("cells are written (x,y) here, which is your (row, column) turned round")
_USUAL_FORM = "cells"
_WATCHED = 120
_SECONDS_WHEN_LARGE = 2
_MOST_WATCHED_STATES = 5000


@dataclass
class SolverJudge:
    """Of one solver: its answers, how its takes grow, its steps, and then the larger inputs."""

    file: str
    source: Source
    attempts: Attempts
    observed: bool = False
    reads_priorities: bool = False
    remarks: list[str] = field(default_factory=list)
    not_held: str = ""
    """The name of a teacher's case that could not be given to it."""

    @property
    def task(self) -> Task:
        return self.attempts.task

    def finding(self) -> Finding:
        attempts = self.attempts
        if wrong := attempts.first_wrong_answer():
            is_slow = wrong.is_late and wrong.case.size > TINY
            finding = (self._exponential_growth() if is_slow else None) or self._failure(wrong)
        else:
            finding = (
                self._exponential_growth()
                or self._wrong_step()
                or self._wrong_when_large()
                or self._wrong_on_the_teachers()
                or self._wrong_at_the_goal()
                or self._passed()
            )
        call, remarks = attempts.call, self._remarks([wrong] if wrong else attempts.right)
        if not self.task.form and str(call) not in ("", _USUAL_FORM):
            remarks.insert(0, _("called in the form {form}").format(form=call))
        if call.form.row_first and finding.example:
            remarks.append(_(_AXES_SWAPPED))
        return replace(finding, remarks=tuple(remarks), form=call.form.name, observed=self.observed)

    def _remarks(self, attempts: list[Attempt]) -> list[str]:
        results, form = [attempt.result for attempt in attempts], self.attempts.call.form
        remarks = [*next((result.skipped for result in results if result.skipped), ())]
        if claim := next((r.answer for r in results if isinstance(r.answer, Claim)), None):
            whether = _("it returns no path, only whether there is one")
            only_cost = _("it returns no path, only its cost")
            remarks.append(whether if claim.cost is None else only_cost)
        if detour := next((a.review.detour for a in attempts if a.review.detour), None):
            remarks.append(str(detour))
        if any(result.changed for result in results):
            remarks.append(_("it changes the maze that it is given"))
        return [*remarks, *map(_, form.remarks()), *self.remarks]

    def _exponential_growth(self) -> Finding | None:
        if self.task.name == SCRIPT:
            return None
        attempts, thin, to_goal = self.attempts, self.task.thin, self.attempts.to_goal
        recursive = False
        for attempt in attempts.each(mazes.rooms(thin, to_goal), attempts.timeout, watch=True):
            failure, seen = attempt.result.failure, attempt.result.observation
            if not seen or attempt.is_late:
                break
            self.observed, recursive = True, seen.recursive
            if failure and failure.kind is FailureKind.REPEATS:
                mistake = Mistake(Kind.EXPONENTIAL, got=mazes.ROOM_SIDE, text=failure.words)
                example = self._example(attempts.run(mazes.room(4, thin, to_goal), SECONDS_PER_TRY))
                return self._doubted(self._wrong([mistake], example), attempt)
        if recursive and not self.source.raises_recursion_limit:
            deep = attempts.run(mazes.long_corridor(), SECONDS_PER_TRY, depth=USUAL_DEPTH)
            if deep.result.failure and deep.result.failure.error == "RecursionError":
                self.remarks.append(_(_RECURSES))
        return None

    def _wrong_step(self) -> Finding | None:
        attempts, algorithm = self.attempts, self.task.algorithm
        if not algorithm or not (watched := self._watched()):
            self.observed &= not algorithm
            return None
        self.observed, runs = True, list(filter(None, map(_priorities, watched)))
        self.reads_priorities = any(rules_for_priorities(runs))
        can_estimate = self.task.form or attempts.call.can_estimate
        for rule in rules_for(algorithm, runs):
            for attempt, run in zip(watched, runs, strict=True):
                if (mistake := rule(run)) and mistake.kind is Kind.TAKES_UNREACHED:
                    self.observed = False  # what was watched is not the list that it searches by
                    return None
                if mistake and mistake.kind is Kind.ESTIMATE_MISSING and not can_estimate:
                    return self._unsure(Doubt.ESTIMATES)
                if mistake:
                    return self._of_step(rule, attempt, attempts)
        return None

    def _watched(self) -> list[Attempt]:
        """Some of the inputs again, with their steps; none, unless those can always be seen."""
        attempts = self.attempts
        tried = [attempt.case for attempt in attempts.right]
        cases = tried[:: 1 + len(tried) // _WATCHED]
        if self.task.algorithm in ("astar", "greedy"):
            cases += mazes.fields(judges_costs(self.task, attempts.call))
        for case in self._teachers_cases():
            # Thin walls may reach it as a doubled maze, in which it takes in another order.
            is_thin = not case.adjacency.is_named and case.adjacency.maze.thin
            cases += [case] if case.size <= _MOST_WATCHED_STATES and not is_thin else []
        watched = []
        for attempt in attempts.each(cases, attempts.timeout, watch=True):
            if attempt.is_late:  # slowness is no fault
                break
            if attempt.fine and not attempt.result.observation:
                return []
            watched += [attempt] if attempt.fine else []
        return watched

    def _of_step(self, rule: Rule, attempt: Attempt, attempts: Attempts) -> Finding:
        def slip(attempt: Attempt) -> Mistake | None:
            run = _priorities(attempt)
            return rule(run) if run and attempt.fine else None

        attempt = attempts.shrunk(attempt, slip, watch=True)
        mistake = slip(attempt)
        assert mistake
        finding = self._wrong([mistake], replace(self._example(attempt), slip=mistake))
        cause = _("the answer is right, but {mistake}").format(mistake=mistake)
        return self._doubted(replace(finding, cause=cause), attempt)

    def _wrong_when_large(self) -> Finding | None:
        attempts = self.attempts
        if not self.task.algorithm:
            return None
        cases, attempts.spent = large_inputs(self.task, attempts.call, self.reads_priorities), 0
        seconds = min(attempts.timeout, _SECONDS_WHEN_LARGE)
        for attempt in attempts.each(cases, seconds):
            failure = attempt.result.failure
            if attempt.is_late:
                self.remarks.append(_("it is too slow to be tried on a large maze"))
                break
            if attempt.fine:
                attempts.right.append(attempt)
            elif not failure or failure.error not in ("", "RecursionError"):
                return self._failure(attempt)
            if attempt.result.seconds and attempts.spent > 2 * attempts.timeout:
                break
        return None

    def _wrong_at_the_goal(self) -> Finding | None:
        """No exercise says what a path of no moves looks like, so any word for "none" will do."""
        attempts, form = self.attempts, self.attempts.call.form
        marks_both_ends = form.needs_grid and len(form.included_ends()) == 2
        if not self.task.algorithm or not attempts.call.knows("goal") or marks_both_ends:
            return None
        for case in mazes.at_the_goal():
            attempt = attempts.run(case, attempts.timeout)
            if attempt.result.answer == [] or isinstance(attempt.result.answer, Unreadable):
                self.remarks.append(_("where the start is the goal, it returns no path"))
                break
            if not attempt.fine and attempt.result.failure_kind is not FailureKind.UNFIT:
                self.remarks.append(_("it fails only where the start is the goal"))
                return self._failure(attempt)
        return None

    def _teachers_cases(self) -> Iterator[Case]:
        for problem in self.task.cases:
            if case := teachers_case(problem, self.task, self.attempts.call.form):
                yield case
            else:
                self.not_held = problem.source.name

    def _wrong_on_the_teachers(self) -> Finding | None:
        for case in self._teachers_cases():
            attempt = self.attempts.run(case, self.attempts.timeout)
            if attempt.result.failure_kind in (FailureKind.UNFIT, FailureKind.NO_GOAL):
                self.not_held = case.problem.source.name
            elif not attempt.fine:
                return self._failure(attempt)
            else:
                self.attempts.right.append(attempt)
        return None

    def _passed(self) -> Finding:
        attempts = self.attempts
        if doubt := doubt_about_pass(attempts, self.observed, bool(self.not_held)):
            return self._unsure(doubt)
        cause = self._right_on()
        if self.task.algorithm:
            cause = counted(
                "right on {count} input, and takes as {algorithm} does",
                "right on all {count} inputs, and takes as {algorithm} does",
                len(attempts.right),
                algorithm=self.task.algorithm,
            )
        return Finding(self.file, self.task.name, Verdict.PASS, cause)

    def _right_on(self) -> str:
        count = len(self.attempts.right)
        return counted("right on {count} input", "right on all {count} inputs", count)

    def _unsure(self, doubt: Doubt) -> Finding:
        """Of a solver in which nothing wrong was found."""
        exercise = "path_from" if self.task.wanted is Wanted.PATHS else "shortest_path_from"
        words = doubt.words(name=self.task.name, exercise=exercise, case=self.not_held)
        cause = joined([self._right_on(), words])
        return Finding(self.file, self.task.name, Verdict.UNSURE, cause, doubt=doubt)

    def _failure(self, attempt: Attempt) -> Finding:
        attempts, result, name = self.attempts, attempt.result, self.task.name
        if result.failure and result.failure.kind in _NO_INPUT_TO_BLAME:
            return self._doubted(Finding.of_failure(self.file, name, result.failure), attempt)
        if result.call and result.call.silent and not result.call.sure:
            cause = joined([_(_ONLY_PRINTS), Doubt.NO_PATH.words()])
            return Finding(self.file, name, Verdict.UNSURE, cause, doubt=Doubt.NO_PATH)
        reproduces = True
        if result.failure_kind in (None, FailureKind.CRASH):
            alone = attempts.run(attempt.case, attempts.timeout)
            if reproduces := not alone.fine:
                kind = alone.result.failure_kind
                attempt = attempts.shrunk(
                    alone, lambda a: not a.fine and a.result.failure_kind is kind, watch=False
                )
        example = self._example(attempt, reproduces)
        if failure := attempt.result.failure:
            question = NEVER_ENDS if attempt.case.size <= TINY else _MAY_BE_SLOW
            finding = Finding.of_failure(self.file, name, failure.after(attempts.timeout, question))
            finding = replace(finding, example=example)
        else:
            finding = self._wrong([attempt.review.mistake, example.slip], example)
        if not reproduces:
            words = _("something is kept from call to call, so only a first call is right")
            if kept := [f"`{name}`" for name in result.kept[:3]]:
                words = ngettext(
                    "{names} is kept from call to call, so only a first call is right",
                    "{names} are kept from call to call, so only a first call is right",
                    len(kept),
                ).format(names=listed(kept))
            finding = replace(finding, cause=joined([words, finding.cause]))
        return self._doubted(finding, attempt)

    def _wrong(self, mistakes: list[Mistake | None], example: Example) -> Finding:
        found = tuple(filter(None, mistakes))
        cause = joined(map(str, found))
        return Finding(
            self.file, self.task.name, Verdict.WRONG, cause, example=example, mistakes=found
        )

    def _doubted(self, finding: Finding, attempt: Attempt) -> Finding:
        """A failure counts only if it is beyond doubt the student's."""
        reproduces = not finding.example or finding.example.reproduces
        if not (doubt := doubt_about_failure(self.task, attempt, self.source, reproduces)):
            return finding
        cause = joined([finding.cause, doubt.words()])
        return replace(finding, verdict=Verdict.UNSURE, cause=cause, doubt=doubt)

    def _example(self, attempt: Attempt, reproduces: bool = True) -> Example:
        """With a goal and with its steps, so that a picture shows what is in question."""
        attempts, adjacency, mistake = self.attempts, attempt.adjacency, attempt.review.mistake
        if not attempts.to_goal:
            in_question = (mistake.end, mistake.state) if mistake else ()
            states = [*in_question, *reversed(adjacency.fewest_moves)]
            goal = next(state for state in states if state in adjacency.moves)
            attempt = replace(attempt, case=Case(adjacency.problem.with_ends(goals=[goal])))
        if reproduces and not attempt.is_late:
            again = attempts.run(attempt.case, attempts.timeout, watch=True, lines=True)
            if again.review.mistake == mistake:
                attempt = again
                self.observed |= again.result.observation is not None
        example = Example(attempt, self.task, reproduces, attempts.to_goal)
        if mistake and (run := _priorities(attempt)):
            slip = cause_of(mistake, example.returned, self.task.algorithm, run)
            example = replace(example, slip=slip)
        return example


def _priorities(attempt: Attempt) -> Priorities | None:
    seen = attempt.result.observation
    return Priorities(attempt.adjacency, seen) if seen else None
