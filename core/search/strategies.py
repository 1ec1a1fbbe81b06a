"""The table of strategies. It drives the commands' choices, the keys, the help and the tests."""

from __future__ import annotations

import difflib
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import Any

from core.errors import MazescopeError
from core.language import N_
from core.search.algorithms import definitions, loops
from core.trace.method import Priority, Todo


@dataclass(frozen=True, eq=False)
class Algorithm:
    """A loop with its traits. Other code asks for a trait, and never which loop it has."""

    loop: Callable[..., Any]
    improves_paths: bool = False
    """Whether a better path to a state replaces the one that it had."""
    stops_at_goal: bool = True
    puts_back: bool = False
    """Whether it adds one neighbour a step, and the node that it took again."""
    first_on_top: bool = False
    """Whether it adds the neighbours in reverse, so that a stack gives the first one first."""
    follows_walls: bool = False
    takes_limit: bool = False
    has_rounds: bool = False
    """Whether it finds its own limits, and starts over with each."""
    takes_rule: bool = False
    """Whether it is handed the rule on repeated states."""
    variants: Mapping[str, Algorithm] = field(default_factory=dict)
    """What runs in its place under another value of `--repeats`, or of `--goal-test`."""
    steps_a_state: int = 1
    """Roughly how often it takes each state."""


_TREE_SEARCH = Algorithm(loops.tree_search, takes_rule=True)
_DEPTH_FIRST = Algorithm(loops.depth_first, takes_rule=True, first_on_top=True)
_REPEATS = {
    "path": _TREE_SEARCH,
    "allow": _TREE_SEARCH,
    "closed": Algorithm(loops.closed_set),
    "cheaper": Algorithm(loops.cheaper_path_wins),  # but its list keeps the dearer entries
}
_VARIANTS = _REPEATS | {"add": Algorithm(loops.early_goal_test, takes_rule=True)}

FIRST_PATH_WINS = Algorithm(loops.first_path_wins, variants=_VARIANTS)
CHEAPER_PATH_WINS = Algorithm(loops.cheaper_path_wins, improves_paths=True, variants=_VARIANTS)
TAKING_TURNS = Algorithm(loops.backtracking, puts_back=True, steps_a_state=2)
BACKTRACKING = replace(TAKING_TURNS, variants=dict.fromkeys(_REPEATS, _DEPTH_FIRST))
RELAXATION = Algorithm(loops.relaxation, improves_paths=True, stops_at_goal=False, steps_a_state=10)
BOTH_ENDS = Algorithm(loops.both_ends)
RIGHT_HAND = Algorithm(loops.right_hand, follows_walls=True)
WITHIN_LIMIT = replace(_DEPTH_FIRST, loop=loops.within_limit, improves_paths=True, takes_limit=True)
DEEPENING = replace(_DEPTH_FIRST, loop=loops.deepening, improves_paths=True, has_rounds=True)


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
    algorithm: Algorithm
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

    @property
    def adds_again(self) -> str:
        """When it adds a state that it has reached before, unless a rule says otherwise."""
        if self.is_limited:
            return "cheaper in round" if self.priority else "shorter in round"
        return "replaced" if self.algorithm.improves_paths else "never"


COST, ESTIMATE = Priority(cost=True), Priority(estimate=True)
# Among equals, the node nearest the goal and then the newest: A* presses on, not sideways.
SUM = Priority(cost=True, estimate=True, ties="nearest")

# fmt: off
STRATEGIES = {strategy.name: strategy for strategy in [
    Strategy("1", "dfs", definitions.dfs, BACKTRACKING, Todo.STACK,
             Shortest.NO, N_("Goes deep, and backs up at dead ends.")),
    Strategy("2", "bfs", definitions.bfs, FIRST_PATH_WINS, Todo.QUEUE,
             Shortest.IN_MOVES, N_("Spreads ring by ring.")),
    Strategy("3", "dijkstra", definitions.dijkstra, CHEAPER_PATH_WINS, Todo.PRIORITY_QUEUE,
             Shortest.YES, N_("Takes the lowest cost first."), COST),
    Strategy("4", "astar", definitions.astar, CHEAPER_PATH_WINS, Todo.PRIORITY_QUEUE,
             Shortest.YES, N_("Takes the lowest cost + estimate first."), SUM),
    Strategy("5", "greedy", definitions.greedy, FIRST_PATH_WINS, Todo.PRIORITY_QUEUE,
             Shortest.NO, N_("Takes the lowest estimate first."), ESTIMATE),
    Strategy("6", "bidirectional", definitions.bidirectional, BOTH_ENDS, Todo.TWO_QUEUES,
             Shortest.IN_MOVES, N_("Spreads from both ends until they meet.")),
    Strategy("7", "wall-follower", definitions.wall_follower, RIGHT_HAND, Todo.ONE_CELL,
             Shortest.NO, N_("Keeps its right hand on the wall; may circle.")),
    Strategy("8", "any", definitions.any_order, FIRST_PATH_WINS, Todo.BAG,
             Shortest.NO, N_("Takes any cell, and keeps the first path to each.")),
    Strategy("9", "relax", definitions.relax, RELAXATION, Todo.BAG,
             Shortest.YES, N_("Takes any cell, until no path can be improved.")),
    Strategy("0", "round-robin", definitions.round_robin, TAKING_TURNS, Todo.QUEUE,
             Shortest.NO, N_("Looks like bfs, but adds one neighbour a step.")),
    Strategy("", "dfs-stack", definitions.dfs_stack, FIRST_PATH_WINS, Todo.STACK,
             Shortest.NO, N_("Is bfs with a stack: the last neighbour goes first.")),
    Strategy("", "depth-limited", definitions.depth_limited, WITHIN_LIMIT, Todo.STACK,
             Shortest.NO, N_("Goes deep, but only as far as its limit.")),
    Strategy("", "iddfs", definitions.iddfs, DEEPENING, Todo.STACK,
             Shortest.IN_MOVES, N_("Goes deep again and again, one move further each time.")),
    Strategy("", "idastar", definitions.idastar, DEEPENING, Todo.STACK,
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
