"""The verdict on one solver that is known to be there."""

import ast
from collections.abc import Iterator
from dataclasses import replace

from core.judge import inputs
from core.judge.attempts import SECONDS_PER_TRY, Attempt, Attempts
from core.judge.cases import TINY, area
from core.judge.doubts import doubt_about_failure, doubt_about_pass
from core.judge.findings import Example, Finding, Verdict
from core.judge.mistakes import Doubt, Kind, Mistake, joined
from core.judge.replay import USUAL_DEPTH
from core.judge.steps import Rule, cause_of, rules_for, rules_for_priorities
from core.language import N_, _, counted, listed, ngettext
from core.solvers.adjacency import Adjacency
from core.solvers.answers import Claim
from core.solvers.failures import NEVER_ENDS, FailureKind
from core.solvers.loading.submission import called_in
from core.solvers.tasks import SCRIPT, Wanted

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


class SolverJudge:
    """Of one solver: its answers, how its takes grow, its steps, and then the other inputs."""

    def __init__(self, file: str, body: list[ast.stmt], attempts: Attempts) -> None:
        self.file, self.body, self.attempts, self.task = file, body, attempts, attempts.task
        self.observed = self.reads_priorities = False
        self.remarks: list[str] = []
        self.not_held = ""  # the name of a teacher's case that could not be given to it

    def finding(self) -> Finding:
        if wrong := self.attempts.first_wrong_answer():
            is_slow = wrong.is_late and area(wrong.case) > TINY
            finding = (self._exponential_growth() if is_slow else None) or self._failure(wrong)
        else:
            finding = (
                self._exponential_growth()
                or (self._wrong_step() or self._wrong_when_large() if self.task.algorithm else None)
                or self._wrong_on_the_teachers()
                or self._wrong_at_the_goal()
                or self._passed()
            )
        form = self.attempts.call.form
        remarks = [*self._remarks([wrong] if wrong else self.attempts.right), *self.remarks]
        remarks += [_(_AXES_SWAPPED)] if form.row_first and finding.example else []
        return replace(finding, remarks=tuple(remarks), form=form.name, observed=self.observed)

    def _remarks(self, attempts: list[Attempt]) -> Iterator[str]:
        results, call = [attempt.result for attempt in attempts], self.attempts.call
        if not self.task.form and str(call) not in ("", _USUAL_FORM):
            yield _("called in the form {form}").format(form=call)
        yield from map(str, next((result.skipped for result in results if result.skipped), ()))
        if claim := next((r.answer for r in results if isinstance(r.answer, Claim)), None):
            whether = _("it returns no path, only whether there is one")
            yield whether if claim.cost is None else _("it returns no path, only its cost")
        if detour := next((a.review.detour for a in attempts if a.review.detour), None):
            yield str(detour)
        if any(result.changed for result in results):
            yield _("it changes the maze that it is given")
        yield from map(_, call.form.remarks())

    def _exponential_growth(self) -> Finding | None:
        attempts, shape, recursive = self.attempts, (self.task.thin, self.attempts.to_goal), False
        rooms = inputs.rooms(inputs.ROOM_SIDE, *shape) if self.task.name != SCRIPT else []
        for attempt in attempts.each(rooms, attempts.timeout, watch=True):
            if not (seen := attempt.result.observation) or attempt.is_late:
                break
            self.observed, recursive = True, seen.recursive
            if attempt.failure and attempt.failure.kind is FailureKind.REPEATS:
                mistake = Mistake(
                    Kind.EXPONENTIAL, got=inputs.ROOM_SIDE, text=attempt.failure.words
                )
                small = attempts.run(inputs.rooms(4, *shape)[0], SECONDS_PER_TRY)
                return self._doubted(self._wrong(self._example(small), mistake), attempt)
        if recursive and "setrecursionlimit" not in called_in(*self.body):
            deep = attempts.run(inputs.long_corridor(), SECONDS_PER_TRY, depth=USUAL_DEPTH)
            if deep.failure and deep.failure.error == "RecursionError":
                self.remarks.append(_(_RECURSES))
        return None

    def _wrong_step(self) -> Finding | None:
        watched = self._watched()
        runs = [attempt.run for attempt in watched if attempt.run]
        self.observed, self.reads_priorities = bool(runs), bool(rules_for_priorities(runs))
        can_estimate = self.task.form or self.attempts.call.can_estimate
        for rule in rules_for(self.task.algorithm, runs):
            for attempt, mistake in zip(watched, map(rule, runs), strict=True):
                if mistake and mistake.kind is Kind.TAKES_UNREACHED:
                    self.observed = False  # what was watched is not the list that it searches by
                    return None
                if mistake and mistake.kind is Kind.ESTIMATE_MISSING and not can_estimate:
                    return self._right().doubted(Doubt.ESTIMATES)
                if mistake:
                    return self._of_step(rule, attempt)
        return None

    def _watched(self) -> list[Attempt]:
        """Some of the inputs again, with their steps; none, unless those can always be seen."""
        attempts, right = self.attempts, self.attempts.right
        cases = [attempt.case for attempt in right[:: 1 + len(right) // _WATCHED]]
        if self.task.algorithm in ("astar", "greedy"):
            cases += inputs.fields(inputs.judges_costs(self.task, attempts.call))
        for case in self._teachers_cases():
            # Thin walls may reach it as a doubled maze, in which it takes in another order.
            if len(case.moves) <= _MOST_WATCHED_STATES and (case.is_named or not case.maze.thin):
                cases.append(case)
        watched = []
        for attempt in attempts.each(cases, attempts.timeout, watch=True):
            if attempt.is_late:  # slowness is no fault
                break
            if attempt.fine and not attempt.run:
                return []
            watched += [attempt] if attempt.fine else []
        return watched

    def _of_step(self, rule: Rule, attempt: Attempt) -> Finding:
        def slip(attempt: Attempt) -> Mistake | None:
            return rule(attempt.run) if attempt.run and attempt.fine else None

        attempt = self.attempts.shrunk(attempt, slip, watch=True)
        finding = self._wrong(replace(self._example(attempt), slip=slip(attempt)))
        cause = _("the answer is right, but {mistake}").format(mistake=finding.cause)
        return self._doubted(replace(finding, cause=cause), attempt)

    def _wrong_when_large(self) -> Finding | None:
        attempts = self.attempts
        cases = inputs.large_inputs(self.task, attempts.call, self.reads_priorities)
        attempts.spent = 0
        for attempt in attempts.each(cases, min(attempts.timeout, _SECONDS_WHEN_LARGE), False):
            if attempt.is_late:
                self.remarks.append(_("it is too slow to be tried on a large maze"))
                break
            if attempt.fine:
                attempts.right.append(attempt)
            elif not attempt.failure or attempt.failure.error not in ("", "RecursionError"):
                return self._failure(attempt)
            if attempt.result.seconds and attempts.spent > 2 * attempts.timeout:
                break
        return None

    def _teachers_cases(self) -> Iterator[Adjacency]:
        for problem in self.task.cases:
            if case := inputs.teachers_case(problem, self.task, self.attempts.call.form):
                yield case
            else:
                self.not_held = problem.source.name

    def _wrong_on_the_teachers(self) -> Finding | None:
        for attempt in map(self.attempts.run, self._teachers_cases()):
            if attempt.fine:
                self.attempts.right.append(attempt)
            elif attempt.result.failure_kind in (FailureKind.UNFIT, FailureKind.NO_GOAL):
                self.not_held = attempt.case.problem.source.name
            else:
                return self._failure(attempt)
        return None

    def _wrong_at_the_goal(self) -> Finding | None:
        call = self.attempts.call
        marks_both_ends = call.form.needs_grid and len(call.form.included_ends()) == 2
        if not self.task.algorithm or not call.knows("goal") or marks_both_ends:
            return None
        for attempt in map(self.attempts.run, inputs.at_the_goal()):
            if not attempt.fine and attempt.result.failure_kind is not FailureKind.UNFIT:
                self.remarks.append(_("it fails only where the start is the goal"))
                return self._failure(attempt)
        return None

    def _passed(self) -> Finding:
        task, doubt = self.task, doubt_about_pass(self.attempts, self.observed)
        if doubt := doubt or (Doubt.CASE if self.not_held else None):
            exercise = "path_from" if task.wanted is Wanted.PATHS else "shortest_path_from"
            return self._right().doubted(
                doubt, name=task.name, exercise=exercise, case=self.not_held
            )
        if not task.algorithm:
            return self._right()
        cause = counted(
            "right on {count} input, and takes as {algorithm} does",
            "right on all {count} inputs, and takes as {algorithm} does",
            len(self.attempts.right),
            algorithm=task.algorithm,
        )
        return replace(self._right(), cause=cause)

    def _right(self) -> Finding:
        count = len(self.attempts.right)
        cause = counted("right on {count} input", "right on all {count} inputs", count)
        return Finding(self.file, self.task.name, Verdict.PASS, cause)

    def _failure(self, attempt: Attempt) -> Finding:
        attempts, result, name = self.attempts, attempt.result, self.task.name
        if result.failure and result.failure.kind in _NO_INPUT_TO_BLAME:
            return self._doubted(Finding.of_failure(self.file, name, result.failure), attempt)
        if result.call and result.call.silent and not result.call.sure:
            return Finding(self.file, name, Verdict.WRONG, _(_ONLY_PRINTS)).doubted(Doubt.NO_PATH)
        reproduces = True
        if result.failure_kind in (None, FailureKind.CRASH):
            alone = attempts.run(attempt.case)
            if reproduces := not alone.fine:
                kind = alone.result.failure_kind
                attempt = attempts.shrunk(
                    alone, lambda a: not a.fine and a.result.failure_kind is kind, watch=False
                )
        example = self._example(attempt, reproduces)
        finding = self._wrong(example, attempt.mistake)
        if attempt.failure:
            question = NEVER_ENDS if area(attempt.case) <= TINY else _MAY_BE_SLOW
            failure = attempt.failure.after(attempts.timeout, question)
            finding = replace(Finding.of_failure(self.file, name, failure), example=example)
        if not reproduces:
            finding = replace(finding, cause=joined([_kept(result.kept), finding.cause]))
        return self._doubted(finding, attempt)

    def _wrong(self, example: Example, mistake: Mistake | None = None) -> Finding:
        found = tuple(filter(None, [mistake, example.slip]))
        finding = Finding(self.file, self.task.name, Verdict.WRONG, joined(map(str, found)))
        return replace(finding, example=example, mistakes=found)

    def _doubted(self, finding: Finding, attempt: Attempt) -> Finding:
        """A failure counts only if it is beyond doubt the student's."""
        reproduces = not finding.example or finding.example.reproduces
        return finding.doubted(doubt_about_failure(self.attempts, attempt, self.body, reproduces))

    def _example(self, attempt: Attempt, reproduces: bool = True) -> Example:
        """With a goal and with its steps, so that a picture shows what is in question."""
        case, mistake, to_goal = attempt.case, attempt.mistake, self.attempts.to_goal
        if not to_goal:
            states = [*((mistake.end, mistake.state) if mistake else ()), [*case.fewest_moves][-1]]
            goal = next(state for state in states if state in case.moves)
            case = Adjacency(case.problem.with_ends(goals=[goal]))
            attempt = Attempt(case, attempt.result, self.task)
        if reproduces and not attempt.is_late:
            again = self.attempts.run(case, watch=True, lines=True)
            attempt = again if again.mistake == mistake else attempt
            self.observed |= bool(attempt.run)
        example = Example(attempt, self.task, reproduces, to_goal)
        if not (mistake and attempt.run):
            return example
        slip = cause_of(mistake, example.returned, self.task.algorithm, attempt.run)
        return replace(example, slip=slip)


def _kept(names: tuple[str, ...]) -> str:
    if not names:
        return _("something is kept from call to call, so only a first call is right")
    return ngettext(
        "{names} is kept from call to call, so only a first call is right",
        "{names} are kept from call to call, so only a first call is right",
        len(names),
    ).format(names=listed([f"`{name}`" for name in names[:3]]))
