"""When a verdict is `unsure`: something was not judged, or a failure may be ours."""

import ast
from collections.abc import Iterator
from dataclasses import dataclass

from core.judge.attempts import Attempt, Attempts
from core.judge.mistakes import Doubt, Kind
from core.solvers.answers import Claim, Reached
from core.solvers.loading.submission import called_in
from core.solvers.tasks import Task, Wanted

_AT_THE_ENDS = (Kind.BACKWARDS, Kind.WRONG_BEGINNING, Kind.WRONG_END)
_LARGE = 500
"""States. A crash that needs so many comes from a table of a fixed size."""


@dataclass(frozen=True)
class Source:
    """What the code around a solver says about how it is meant to be used."""

    body: list[ast.stmt]
    name: str

    @property
    def raises_recursion_limit(self) -> bool:
        return "setrecursionlimit" in called_in(*self.body)

    @property
    def goes_on_with_the_path(self) -> bool:
        """Whether other code keeps the result, and so may turn it round or add an end."""
        name = self.name.rpartition(".")[2]
        others = [statement for statement in self.body if getattr(statement, "name", "") != name]
        return name in called_in(*(node for node in _nodes(others) if isinstance(node, ast.Assign)))

    def has_a_number_near(self, side: int) -> bool:
        values = (node.value for node in _nodes(self.body) if isinstance(node, ast.Constant))
        return any(type(value) is int and 4 < value <= side <= value + 2 for value in values)


def doubt_about_failure(task: Task, wrong: Attempt, source: Source, alone: bool) -> Doubt | None:
    """`alone` is whether a first call fails too."""
    result, mistake = wrong.result, wrong.review.mistake
    error = result.failure.error if result.failure else ""
    if error == "ModuleNotFoundError" or (error == "NameError" and result.lacks_something):
        return Doubt.NOT_LOADED
    if task.form or not result.call:
        return None
    if not alone:
        return Doubt.KEPT
    if not result.call.sure or (mistake and mistake.kind is Kind.DIAGONAL):
        return Doubt.FORM
    if mistake and mistake.kind in _AT_THE_ENDS and wrong.review.path:
        is_open = source.goes_on_with_the_path or not result.call.names_an_end
        return Doubt.ENDS if is_open else None
    adjacency = wrong.adjacency
    if error and len(adjacency.moves) > _LARGE:
        return Doubt.SIZE
    sides = [len(adjacency.moves)] if adjacency.is_named else adjacency.size
    lacks = error or (mistake and mistake.kind is Kind.NO_PATH)
    return Doubt.SIZE if lacks and any(map(source.has_a_number_near, sides)) else None


def doubt_about_pass(attempts: Attempts, observed: bool, lacks_a_case: bool) -> Doubt | None:
    task, call = attempts.task, attempts.call
    answers = (attempt.result.answer for attempt in attempts.right)
    pathless = next((answer for answer in answers if isinstance(answer, Claim | Reached)), None)
    if pathless and attempts.to_goal:
        # Without a goal, the visits are the answer of bfs and dfs, and the costs that of dijkstra.
        has_costs = isinstance(pathless, Claim) and pathless.cost is not None
        suffices = task.algorithm in ("bfs", "dfs") or (task.algorithm == "dijkstra" and has_costs)
        if call.knows("goal") or not suffices:
            return Doubt.NO_PATH
    if task.wanted is Wanted.CHEAPEST_PATHS and not (call.form.has_costs or task.form):
        return Doubt.COSTS
    if task.algorithm and not observed:
        return Doubt.TAKES
    return Doubt.CASE if lacks_a_case else None


def _nodes(trees: list[ast.stmt]) -> Iterator[ast.AST]:
    return (node for tree in trees for node in ast.walk(tree))
