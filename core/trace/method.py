"""How a search worked, in terms that any view can show without knowing which search it was."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import Any

from core.language import _
from core.model.problem import as_on_paper
from core.trace.code import Code

Heuristic = Callable[[int], float]
"""From a state to an estimate of the cost that is still to come."""
SortKey = Callable[[float, float, int, int], tuple[Any, ...]]
"""From (cost, estimate, state, age) to what a priority queue sorts by, which ends with ±age."""


class Todo(StrEnum):
    """The kinds of todo list, by the names that users see."""

    STACK = "stack"
    QUEUE = "queue"
    PRIORITY_QUEUE = "priority queue"
    TWO_QUEUES = "two queues"
    ONE_CELL = "one cell"
    BAG = "bag"
    LIST = "list"
    """A solver's, whose order is none of the others."""


@dataclass(frozen=True)
class Priority:
    """What a priority queue sorts by: the cost so far, the estimate, or their sum."""

    cost: bool = False
    estimate: bool = False
    ties: str = "oldest"
    """A value of `--ties`, or `nearest`: the lower estimate, and then the newest."""

    @property
    def name(self) -> str:
        if self.cost and self.estimate:
            # Translators: these names fill {measure}, where they get no article and no adjective
            return _("cost + estimate")
        return _("cost") if self.cost else _("estimate") if self.estimate else _("priority")

    def terms(self, cost: float, estimate: float | None) -> list[float]:
        """The numbers whose sum is a node's priority."""
        terms = [cost] if self.cost else []
        return [*terms, estimate] if self.estimate and estimate is not None else terms

    def sort_key(self, rounded: bool = False, rank: Callable[[int], Any] = int) -> SortKey:
        """The lowest key is taken first. If `rounded`, 0.1 + 0.2 ties with 0.3, as on paper."""
        ties, per_cost, per_estimate = self.ties, int(self.cost), int(self.estimate)

        def key(cost: float, estimate: float, state: int, age: int) -> tuple[float, ...]:
            priority = per_cost * cost + per_estimate * estimate
            if rounded:
                priority = as_on_paper(priority)
            if ties == "oldest":
                return priority, age
            if ties == "nearest":
                return priority, estimate, -age
            return (priority, -age) if ties == "newest" else (priority, rank(state), age)

        return key


@dataclass(frozen=True, eq=False)
class Method:
    label: str
    """The strategy's name with its own options, or the solver's file."""
    todo: Todo | None = None
    """None if the list could not be seen; then a step only marks a state."""
    todo_name: str = ""
    """The variable that holds the list, in a user's code."""
    summary: str = ""
    priority: Priority | None = None
    sort_key: SortKey | None = None
    heuristic: Heuristic | None = None
    own_estimates: bool = False
    """Whether the heuristic is a graph's or a user's, and so worth judging."""
    limit: Priority | None = None
    """What the limit of a round bounds; None for the number of moves."""
    repeats: str = "never"
    """When it adds a state again: a key of `Noun.repeats`."""
    settings: Sequence[str] = ()
    """The options that change what it does and that `label` leaves out, such as "weight 3"."""
    load_rules: Callable[[], Mapping[str, str]] = dict
    """They are worded when they are shown, in the language of that moment."""
    load_code: Callable[[], Code] | None = None
    form: str | None = None
    """How a user's function was called."""
    textbook_name: str = ""
    observed: bool = True
    """If not, its steps only replay its result, and no count of them means anything."""

    @property
    def title(self) -> str:
        return f"{self.label} ({', '.join(self.settings)})" if self.settings else self.label

    @property
    def ignores_costs(self) -> bool:
        """Whether it sorts by the estimate alone."""
        return bool(self.priority and self.priority.estimate and not self.priority.cost)

    @property
    def rules(self) -> Mapping[str, str]:
        """Each rule that it follows, by its option's name, as a sentence."""
        return self.load_rules()
