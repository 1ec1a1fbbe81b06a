"""Each loop with its traits. Other code asks for a trait, and never which loop it has."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any

from core.search.algorithms import loops
from core.search.algorithms.both_ends import both_ends
from core.search.algorithms.deepening import deepening, within_limit
from core.search.algorithms.wall_follower import right_hand


@dataclass(frozen=True, eq=False)
class Algorithm:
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
    under_repeats: Mapping[str, Algorithm] = field(default_factory=dict)
    """What runs in its place under another rule on repeats."""
    testing_on_add: Algorithm | None = None
    """What runs in its place if the goal test comes when a node is added."""
    steps_a_state: int = 1
    """Roughly how often it takes each state."""


_TREE_SEARCH = Algorithm(loops.tree_search, takes_rule=True)
_DEPTH_FIRST = Algorithm(loops.depth_first, takes_rule=True, first_on_top=True)
_EARLY = Algorithm(loops.early_goal_test, takes_rule=True)
_USUAL = {
    "path": _TREE_SEARCH,
    "allow": _TREE_SEARCH,
    "closed": Algorithm(loops.closed_set),
    "cheaper": Algorithm(loops.cheaper_path_wins),  # but its list keeps the dearer entries
}

# fmt: off
FIRST_PATH_WINS = Algorithm(
    loops.first_path_wins, under_repeats=_USUAL, testing_on_add=_EARLY)
CHEAPER_PATH_WINS = Algorithm(
    loops.cheaper_path_wins, improves_paths=True, under_repeats=_USUAL, testing_on_add=_EARLY)
BACKTRACKING = Algorithm(
    loops.backtracking, puts_back=True, steps_a_state=2,
    under_repeats=dict.fromkeys(_USUAL, _DEPTH_FIRST))
TAKING_TURNS = Algorithm(
    loops.backtracking, puts_back=True, steps_a_state=2)
RELAXATION = Algorithm(
    loops.relaxation, improves_paths=True, stops_at_goal=False, steps_a_state=10)
BOTH_ENDS = Algorithm(both_ends)
RIGHT_HAND = Algorithm(right_hand, follows_walls=True)
WITHIN_LIMIT = Algorithm(
    within_limit, improves_paths=True, first_on_top=True, takes_rule=True, takes_limit=True)
DEEPENING = Algorithm(
    deepening, improves_paths=True, first_on_top=True, takes_rule=True, has_rounds=True)
# fmt: on

LOOP_NAMES = {each.loop.__name__ for each in [*globals().values()] if isinstance(each, Algorithm)}
