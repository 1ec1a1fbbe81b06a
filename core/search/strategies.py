"""The table of strategies. It drives the commands' choices, the keys, the help and the tests."""

import difflib
from collections.abc import Callable
from dataclasses import dataclass
from enum import StrEnum
from typing import Any

from core.errors import MazescopeError
from core.language import N_
from core.search import traits
from core.search.algorithms import definitions
from core.trace.method import Priority, Todo


class Shortest(StrEnum):
    """What a strategy promises about its path."""

    YES = "yes"
    IN_MOVES = "in moves"
    NO = "no"


@dataclass(frozen=True)
class Strategy:
    """A definition, and what others may know of it without running it."""

    key: str
    """The explorer's key, if it has one."""
    name: str
    definition: Callable[..., Any]
    """It gets the graph, and then whichever it has a use for: the estimate, the limit, the seed."""
    algorithm: traits.Algorithm
    """The loop that the definition calls."""
    todo: Todo
    shortest: Shortest
    summary: str
    priority: Priority | None = None
    """What a priority queue sorts by, or what `deepening` limits if not the number of moves."""

    @property
    def uses_estimates(self) -> bool:
        return bool(self.priority and self.priority.estimate)

    @property
    def is_limited(self) -> bool:
        """Whether it adds only the nodes within a limit."""
        return self.algorithm.takes_limit or self.algorithm.has_rounds


COST, ESTIMATE = Priority(cost=True), Priority(estimate=True)
# Among equals, the node nearest the goal and then the newest: A* presses on, not sideways.
SUM = Priority(cost=True, estimate=True, ties="nearest")

# fmt: off
STRATEGIES = {strategy.name: strategy for strategy in [
    Strategy("1", "dfs", definitions.dfs, traits.BACKTRACKING, Todo.STACK,
             Shortest.NO, N_("Goes deep, and backs up at dead ends.")),
    Strategy("2", "bfs", definitions.bfs, traits.FIRST_PATH_WINS, Todo.QUEUE,
             Shortest.IN_MOVES, N_("Spreads ring by ring.")),
    Strategy("3", "dijkstra", definitions.dijkstra, traits.CHEAPER_PATH_WINS, Todo.PRIORITY_QUEUE,
             Shortest.YES, N_("Takes the lowest cost first."), COST),
    Strategy("4", "astar", definitions.astar, traits.CHEAPER_PATH_WINS, Todo.PRIORITY_QUEUE,
             Shortest.YES, N_("Takes the lowest cost + estimate first."), SUM),
    Strategy("5", "greedy", definitions.greedy, traits.FIRST_PATH_WINS, Todo.PRIORITY_QUEUE,
             Shortest.NO, N_("Takes the lowest estimate first."), ESTIMATE),
    Strategy("6", "bidirectional", definitions.bidirectional, traits.BOTH_ENDS, Todo.TWO_QUEUES,
             Shortest.IN_MOVES, N_("Spreads from both ends until they meet.")),
    Strategy("7", "wall-follower", definitions.wall_follower, traits.RIGHT_HAND, Todo.ONE_CELL,
             Shortest.NO, N_("Keeps its right hand on the wall; may circle.")),
    Strategy("8", "any", definitions.any_order, traits.FIRST_PATH_WINS, Todo.BAG,
             Shortest.NO, N_("Takes any cell, and keeps the first path to each.")),
    Strategy("9", "relax", definitions.relax, traits.RELAXATION, Todo.BAG,
             Shortest.YES, N_("Takes any cell, until no path can be improved.")),
    Strategy("0", "round-robin", definitions.round_robin, traits.TAKING_TURNS, Todo.QUEUE,
             Shortest.NO, N_("Looks like bfs, but adds one neighbour a step.")),
    Strategy("", "dfs-stack", definitions.dfs_stack, traits.FIRST_PATH_WINS, Todo.STACK,
             Shortest.NO, N_("Is bfs with a stack: the last neighbour goes first.")),
    Strategy("", "depth-limited", definitions.depth_limited, traits.WITHIN_LIMIT, Todo.STACK,
             Shortest.NO, N_("Goes deep, but only as far as its limit.")),
    Strategy("", "iddfs", definitions.iddfs, traits.DEEPENING, Todo.STACK,
             Shortest.IN_MOVES, N_("Goes deep again and again, one move further each time.")),
    Strategy("", "idastar", definitions.idastar, traits.DEEPENING, Todo.STACK,
             Shortest.YES, N_("Goes deep again and again, within a bound on cost + estimate."),
             SUM),
]}
# fmt: on
KEYED = {name: strategy for name, strategy in STRATEGIES.items() if strategy.key}
"""Those that the explorer has a key for, and that `compare` takes unasked."""

TEXTBOOK_NAMES = {
    "dfs": N_("depth-first search"),
    "bfs": N_("breadth-first search"),
    "dijkstra": N_("Dijkstra's algorithm"),
    "astar": N_("A*"),
    "greedy": N_("greedy best-first search"),
    "bidirectional": N_("bidirectional search"),
    "depth-limited": N_("depth-limited search"),
    "iddfs": N_("iterative deepening"),
    "idastar": N_("IDA*"),
    "dfs-stack": N_("depth-first search"),
}
"""For readers who never see a command, as on a worksheet. The explorer offers these first."""

OTHER_NAMES = {
    "ucs": "dijkstra",
    "uniform-cost": "dijkstra",
    "a*": "astar",
    "ids": "iddfs",
    "ida*": "idastar",
}


def strategy_named(name: object) -> Strategy:
    """The strategy of a name, in any case. A near miss is told what was probably meant."""
    typed = str(name).lower()
    if strategy := STRATEGIES.get(OTHER_NAMES.get(typed, typed)):
        return strategy
    close = difflib.get_close_matches(typed.replace("*", "star"), STRATEGIES, n=1, cutoff=0.7)
    hint = f". Did you mean {close[0]}?" if close else ""
    raise MazescopeError(f"unknown strategy {name!r}; choose from {', '.join(STRATEGIES)}{hint}")
