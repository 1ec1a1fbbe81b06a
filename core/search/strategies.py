"""The table of strategies. It drives the commands' choices, the keys, the help and the tests."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import StrEnum

from core.search.rules import (
    Rule,
    all_unmarked,
    cheaper,
    first_unmarked,
    from_both_ends,
    right_hand,
)
from core.search.todo import Priority


class Todo(StrEnum):
    """The kinds of todo list, by the names that users see."""

    STACK = "stack"
    QUEUE = "queue"
    PRIORITY_QUEUE = "priority queue"
    TWO_QUEUES = "two queues"
    ONE_CELL = "one cell"
    BAG = "bag"


class Shortest(StrEnum):
    """What a strategy promises about its path."""

    YES = "yes"
    IN_MOVES = "in moves"
    NO = "no"


def lowest_cost(cost: float, estimate: float, age: int) -> Priority:
    return cost, age


def lowest_estimate(cost: float, estimate: float, age: int) -> Priority:
    return estimate, age


def lowest_sum(cost: float, estimate: float, age: int) -> Priority:
    # Among equals, the cell nearest the goal and then the newest: A* presses on, not sideways.
    return cost + estimate, estimate, -age


@dataclass(frozen=True)
class Strategy:
    """A todo list, and a rule for what a step adds to it."""

    key: str
    name: str
    todo: Todo
    rule: Rule
    shortest: Shortest
    summary: str
    priority: Callable[[float, float, int], Priority] | None = None
    stops_at_goal: bool = True

    @property
    def comes_back(self) -> bool:
        """Whether a cell goes back on the list before the neighbour that it adds."""
        return self.rule is first_unmarked

    @property
    def estimates(self) -> bool:
        return self.priority in (lowest_sum, lowest_estimate)


# fmt: off
STRATEGIES = {strategy.name: strategy for strategy in [
    Strategy("1", "dfs", Todo.STACK, first_unmarked, Shortest.NO,
             "Goes deep, and backs up at dead ends."),
    Strategy("2", "bfs", Todo.QUEUE, all_unmarked, Shortest.IN_MOVES,
             "Spreads ring by ring."),
    Strategy("3", "dijkstra", Todo.PRIORITY_QUEUE, cheaper, Shortest.YES,
             "Takes the lowest cost first.", lowest_cost),
    Strategy("4", "astar", Todo.PRIORITY_QUEUE, cheaper, Shortest.YES,
             "Takes the lowest cost + estimate first.", lowest_sum),
    Strategy("5", "greedy", Todo.PRIORITY_QUEUE, all_unmarked, Shortest.NO,
             "Takes the lowest estimate first.", lowest_estimate),
    Strategy("6", "bidirectional", Todo.TWO_QUEUES, from_both_ends, Shortest.IN_MOVES,
             "Spreads from both ends until they meet."),
    Strategy("7", "wall-follower", Todo.ONE_CELL, right_hand, Shortest.NO,
             "Keeps its right hand on the wall; may circle."),
    Strategy("8", "any", Todo.BAG, all_unmarked, Shortest.NO,
             "Takes any cell, and keeps the first path to each."),
    Strategy("9", "relax", Todo.BAG, cheaper, Shortest.YES,
             "Takes any cell, until no path can be improved.", stops_at_goal=False),
    Strategy("0", "round-robin", Todo.QUEUE, first_unmarked, Shortest.NO,
             "Looks like bfs, but adds one neighbour a step."),
]}
# fmt: on
