"""Choosing how to call a solver: by trials of each likely form, with each use of the parameters."""

import builtins
import time
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from itertools import islice, takewhile
from pkgutil import resolve_name
from typing import Any

from core.model.named import NamedGraph
from core.solvers.access import keys_in
from core.solvers.adjacency import Adjacency
from core.solvers.failures import Failure
from core.solvers.forms import parameters, trial
from core.solvers.forms.answer_format import RESULT, AnswerFormat, number_at, possible_formats
from core.solvers.forms.call import Call
from core.solvers.forms.clues import Clues
from core.solvers.forms.form import Encoding, Form
from core.solvers.forms.graphs import Cells, Triple
from core.solvers.forms.grids import CostGrid, Cs50, NumberGrid
from core.solvers.forms.parameters import Binding, Role
from core.solvers.forms.table import FORMS
from core.solvers.forms.trial import COST, ENDS, FOUND, PARENTS, PATH, STATES, Trial, tiny_maze
from core.solvers.forms.wrapper import unsupported
from core.solvers.loading.code import StudentCode
from core.solvers.tasks import Task, Wanted
from core.solvers.watching.survey import find_todo
from core.solvers.watching.tracer import Tracer
from core.solvers.watching.watchers import TodoLocation

_NAMED: Any = {"A": {"B": 1, "C": 1}, "B": {"A": 1}, "C": {"A": 1, "D": 1}, "D": {"C": 1}}
_SECONDS, _MOST_CALLS, _MOST_WATCHED = 5, 2000, 16


class Chooser:
    def __init__(self, code: StudentCode, task: Task, first: Adjacency) -> None:
        """`first` is the first problem that the solver is to get."""
        self.code, self.task, self._is_named = code, task, first.is_named
        self.clues = Clues(code.body, task.wanted is Wanted.CHEAPEST_PATHS or first.has_costs)

    def call(self) -> Call | Failure:
        if isinstance(call := self._best(), Failure):
            return call
        if call.answer and call.answer.keys[0] == RESULT and call.answer.keys[1:]:
            call = self._with_cost(call, call.answer)
        if "goal" in call.binding.roles():
            function = self.code.target(self.code.load({}))[1]
            call = replace(call, names_an_end=parameters.names_an_end(function))
        if call.form.needs_grid or not self.task.algorithm:
            return call
        # A form may hold a named graph, and the solver still compute with its states as cells.
        named = Adjacency(NamedGraph(_NAMED, False, "A", ("D",), {"A": 2, "B": 3, "C": 1, "D": 0}))
        return replace(call, named_graphs=Trial(self.code, call, named).points(call) >= FOUND)

    def todo_list(self, call: Call) -> tuple[TodoLocation | None, int]:
        """Where the solver keeps its todo list, and a score for how clearly that was seen."""
        maze = tiny_maze(call, trial.FIRST)

        def finds_goal(tracer: Tracer) -> bool:
            points = Trial(self.code, call, maze, tracer).points(call, self.task.wanted)
            return points not in (0, STATES, ENDS)

        return find_todo(self.code, maze, Encoding(call.form, maze).decode, finds_goal)

    def _trial(self, call: Call, drawings: tuple[str, str] = trial.FIRST) -> Trial:
        return Trial(self.code, call, tiny_maze(call, drawings))

    def _further_trials(self, call: Call) -> list[Trial]:
        mazes = (tiny_maze(call, drawings) for drawings in (trial.TWO_WAYS, trial.SMALL))
        return [Trial(self.code, call, maze) for maze in mazes if not call.cannot_hold(maze)]

    def _best(self) -> Call | Failure:
        task, calls = self.task, []
        in_a_course = task.form in (Cells.name, Triple.name) and not task.declared
        if task.allows_goal or not in_a_course:
            calls = list(islice(self._candidates(), _MOST_CALLS))
        if in_a_course and not calls:
            calls = [Call(resolve_name(FORMS[task.form])())]
        if len(calls) == 1 and calls[0].answer is None:
            return calls[0]
        scores, first_trials = dict[Call, int](), dict[Call, Trial]()
        for call in _for_a_while(calls, _SECONDS):
            first_trials[call] = first = self._trial(call)
            if first.error is None:
                call, score, conclusive = self._scored(call, [first, *self._further_trials(call)])
                if conclusive:
                    return self._without_unread_costs(replace(call, sure=True))
                scores[call] = score
        if scores and scores[best := max(scores, key=scores.__getitem__)] >= FOUND:
            return self._without_unread_costs(best)
        return self._without_answer(first_trials)

    def _candidates(self) -> Iterator[Call]:
        """The likeliest come first."""
        task, names = self.task, self.code.load({})
        constructor, function = self.code.target(names)
        used = {n: names.get(n) for n in self.code.globals_used(names) if n not in vars(builtins)}
        # Top-level code may mark the start as visited.
        roles = {n: role for n, role in parameters.global_roles(names).items() if role == "start"}
        roles |= parameters.global_roles(used)
        # A heuristic that computes with coordinates is the student's own, and is judged.
        on_grids, on_graphs = (parameters.bindings(function, constructor, h) for h in (False, True))

        def bindings(form: Form) -> list[Binding]:
            if task.declared and not constructor and not isinstance(form, Cs50):
                return parameters.bindings_by_position(function, form)
            return on_grids if form.needs_grid else on_graphs

        pairs = [(form, *pair) for form in self._forms() for pair in enumerate(bindings(form))]
        # What relies on a square or a border comes after all that does not.
        for form, _rank, binding in sorted(pairs, key=lambda it: (len(it[0].remarks()), it[1])):
            call = Call(form, binding, tuple(_replaced(form, binding, roles, names)))
            if _fits(call):
                yield from self._with_ends(call)

    def _forms(self) -> list[Form]:
        names = [self.task.form] if self.task.form else FORMS
        forms = [form for name in names for form in resolve_name(FORMS[name]).variants(self.clues)]
        if self.task.wanted is not Wanted.CHEAPEST_PATHS:
            return forms
        if self.task.declared:
            return [form for form in forms if form.has_costs or not form.without_costs()]
        return [form for form in forms if form != Cells()]  # by the contract, they are then a dict

    def _with_ends(self, call: Call) -> Iterator[Call]:
        """A solver that is not told the goal searches all cells, or goes to the far corner."""
        task, has_goal = self.task, call.knows("goal")
        if call.knows("start"):
            if to_all := not has_goal and not task.algorithm:
                yield call
            if task.allows_goal and (not to_all or task.wanted is Wanted.ANYTHING):
                traverses = task.algorithm in ("bfs", "dfs") and not has_goal
                yield replace(call, answer=AnswerFormat(), traverses=traverses)
        if task.allows_goal and not has_goal and isinstance(call.form, NumberGrid):
            yield replace(call, answer=AnswerFormat(), corners=True)

    def _scored(self, call: Call, trials: list[Trial]) -> tuple[Call, int, bool]:
        """The call with its best format of answer, its score, and whether to look no further."""
        if call.answer is None:
            points = [each.points(call, self.task.wanted) for each in trials]
            return call, sum(points), min(points) == PATH and not self._must_show_costs(call)
        found = (possible_formats(t.outputs, t.encoding, call.knows("goal")) for t in trials)
        calls = dict.fromkeys(replace(call, answer=how) for each in found for how in each)
        table = {each: [t.points(each) for t in trials] for each in calls}
        if not (most := max(map(sum, table.values()), default=0)):
            return call, 0, False
        call, *tied = (each for each in table if sum(table[each]) == most)
        if tied:  # the order of its visits may have been a path, too
            call = max([call, *tied], key=self._trial(call, trial.MISLEADING).points)
        if self._must_show_costs(call) and not self._avoids_costs(call):
            return call, 0, False
        points = table[call]
        only_claims = max(points) in (COST, FOUND)
        if not call.form.promises_path and self._trial(call, trial.CUT_OFF).passes_walls(call):
            return call, 0 if only_claims else most, False  # a claim then says nothing for the form
        enough = FOUND if only_claims else PARENTS
        # A search that fails on some of the mazes still shows its form, if nothing else can be why.
        shows_form = sum(each >= enough for each in points) > only_claims
        sure = shows_form and not call.globals and not any(each.error for each in trials)
        return replace(call, sure=sure), most, min(points) >= enough

    def _must_show_costs(self, call: Call) -> bool:
        """Code for a grid of walls also runs on one of costs, so only its paths can tell."""
        return isinstance(call.form, CostGrid) and not self.task.form

    def _avoids_costs(self, call: Call) -> bool:
        mazes = trial.TWO_WAYS, trial.OTHER_WAY
        return all(self._trial(call, drawings).avoids_costs(call) for drawings in mazes)

    def _without_unread_costs(self, call: Call) -> Call:
        """Code that works as well without costs may have been written for a form that has none."""
        plain, task = call.form.without_costs(), self.task
        is_known = task.form or isinstance(self.clues.neighbours, dict)
        is_open = task.wanted is Wanted.CHEAPEST_PATHS and call.form.has_costs and not is_known
        if not (plain and is_open) or self._avoids_costs(call):
            return call
        other = replace(call, form=plain)
        return other if self._trial(other).points(other) >= FOUND else call

    def _without_answer(self, trials: dict[Call, Trial]) -> Call | Failure:
        """The form of a solver that answered in none: the one in which it was seen to search."""
        code, clues = self.code, self.clues
        calls = [call for call in trials if not self._must_show_costs(call)]
        calls.sort(key=lambda call: -len(trials[call].lines_run))
        furthest = (call for call in trials if call in calls[:_MOST_WATCHED])
        seen = {call: self.todo_list(call)[1] for call in _for_a_while(furthest, _SECONDS / 2)}
        if seen and seen[call := max(seen, key=seen.__getitem__)] > 3:
            returns_nothing = call.answer and trials[call].outputs.get(RESULT, "") is None
            prints = "print" in code.globals_used(code.load({}))
            if returns_nothing and prints and not self.task.declared:
                # A point for each state that it took, and one for each that it added from another.
                sees_all = (
                    call.traverses and seen[call] == 2 * len(trials[call].adjacency.moves) - 1
                )
                return replace(call, silent=True, traverses=sees_all, sure=sees_all)
        elif by_words := [call for call in calls if clues.words & set(call.form.keywords)]:
            call = by_words[0]
        elif calls and (self.task.form or trials[calls[0]].is_own_mistake()):
            call = calls[0]
        else:
            # A course's own object is not what a file without its words was written for.
            nearest = min(calls, key=lambda call: bool(call.form.keywords), default=None)
            error = trials[nearest].error if nearest else None
            return unsupported(code, error, self._is_named, clues.costs_matter)
        return replace(call, sure=trials[call].is_own_mistake() and not call.globals)

    def _with_cost(self, call: Call, how: AnswerFormat) -> Call:
        """A number beside the path is its cost if it is called so, or is that on costly cells."""
        trials = [self._trial(call), *self._further_trials(call)]
        costs = {
            each: each.adjacency.cost_of(path)
            for each in trials
            if isinstance(path := each.answer(call), list) and each.adjacency.is_path(path)
        }
        for key in keys_in(trials[0].outputs.get(RESULT), plain=True):
            right = sum(number_at(key, t.outputs, t.encoding) == costs[t] for t in costs)
            is_cost = self.clues.calls_cost(self.code.name, key) or (
                call.form.has_costs and right == 3
            )
            if is_cost and (key,) != how.keys[1:]:
                return replace(call, cost=key)
        return call


def _for_a_while(calls: Iterable[Call], seconds: float) -> Iterator[Call]:
    deadline = time.process_time() + seconds
    return takewhile(lambda _: time.process_time() <= deadline, calls)


def _replaced(
    form: Form, binding: Binding, roles: Mapping[str, Role], values: Mapping[str, Any]
) -> Iterator[tuple[str, Role]]:
    """A global is left alone where a parameter has its role: using it is then a mistake."""
    given = parameters.kinds_of(binding.roles())
    if "start path" in binding.roles():
        given.discard("start")
    for name, role in roles.items():
        if role in ("rows", "columns"):
            is_own = isinstance(form, Cells | Triple)
        else:
            is_mark = role in ("start", "goal") and isinstance(values.get(name), str | int)
            computes = role == "estimates" and callable(values.get(name))
            is_own = role.split()[0] in given or (form.needs_grid and (is_mark or computes))
        if not is_own:
            yield name, role


def _fits(call: Call) -> bool:
    form, roles = call.form, call.roles()
    if ("file" in roles) != isinstance(form, Cs50):
        return False
    if not {"maze", "file"} & set(roles) and not call.binding.constructor:
        return False
    if not form.needs_grid and any(role[-1] in "01" for role in roles):
        return False
    return not isinstance(form, NumberGrid) or form.included_ends().isdisjoint(call.binding.roles())
