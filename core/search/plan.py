"""From a strategy and its rules to the algorithm that runs, and the todo list that it gets."""

import copy
import inspect
from dataclasses import dataclass
from functools import cached_property, partial
from typing import Any

from core.model.graph import Graph, as_on_paper
from core.model.graphs import graph_of
from core.model.maze_graph import MazeGraph
from core.model.problem import Problem
from core.search import algorithms, repeats
from core.search.both_ends import Meeting
from core.search.deepening import Measure, deepening, depth_limited
from core.search.heuristics import heuristic_for
from core.search.node import Node
from core.search.options import SearchOptions
from core.search.recorder import Closing, Recorder, Replacing, Returning, TwoSided
from core.search.rules import Rules, settle, without_idle_ties
from core.search.strategies import Algorithm, Strategy
from core.search.todo import Bag, PriorityQueue, Queue, Stack, TodoList
from core.trace.method import Heuristic, SortKey, Todo
from core.trace.recording import Recording

_REPEAT_RULES = {"closed": repeats.unclosed, "path": repeats.off_path, "allow": repeats.every}


@dataclass(frozen=True, eq=False)
class Plan:
    """One run, ready to be made any number of times."""

    graph: Graph
    strategy: Strategy
    options: SearchOptions
    rules: Rules

    @classmethod
    def of(cls, problem: Problem, options: SearchOptions) -> "Plan":
        graph = graph_of(problem, options.diagonal, options.order)
        strategy = options.strategy_for(graph)
        options = without_idle_ties(strategy, options)
        return cls(graph, strategy, options, settle(graph, strategy, options))

    @cached_property
    def algorithm(self) -> Algorithm:
        """The strategy's own, unless the rules call for another."""
        if self.strategy.is_limited:
            return self.strategy.algorithm
        if self.rules.goal_test == "add":
            return algorithms.early_goal_test
        if self.rules.repeats == "reached":
            return self.strategy.algorithm
        if self.strategy.algorithm is algorithms.backtracking:
            return algorithms.depth_first
        return algorithms.closed_set if self.rules.repeats == "closed" else algorithms.tree_search

    def run(self, todo: Recorder) -> Node | Meeting | None:
        """Call the algorithm. What else it needs, it asks for by the names of its parameters."""
        graph = self.graph
        if self.options.explore:  # the algorithm then sees no goal, and so never stops early
            graph = copy.copy(graph)
            graph.is_goal = frozenset[int]().__contains__
        wanted = inspect.signature(self.algorithm).parameters
        arguments: dict[str, Any] = {
            "children": self._children() if "children" in wanted else None,  # it takes memory
            "fresh_rule": self._children,
            "measure": self._measure,
            "limit": self.options.limit,
            "explore": self.options.explore,
        }
        needed = {name: value for name, value in arguments.items() if name in wanted}
        found: Node | Meeting | None = self.algorithm(graph, todo, **needed)
        return found

    @property
    def stops_at_goal(self) -> bool:
        return not (self.options.explore or self.algorithm is algorithms.relaxation)

    @property
    def has_duplicates(self) -> bool:
        return self.rules.repeats != "reached" or self.strategy.is_limited

    @property
    def improves_paths(self) -> bool:
        """Whether a better path to a state replaces the one that it had."""
        improving = algorithms.cheaper_path_wins, algorithms.relaxation, depth_limited, deepening
        return self.rules.repeats == "reached" and self.strategy.algorithm in improving

    @property
    def is_reference(self) -> bool:
        """Whether this is the search that the audit itself would run."""
        default = self.strategy is SearchOptions().strategy_for(self.graph)
        return default and self.algorithm is self.strategy.algorithm

    @cached_property
    def heuristic(self) -> Heuristic | None:
        if not self.strategy.uses_estimates:
            return None
        return heuristic_for(self.graph, self.options.heuristic, self.options.weight)

    @cached_property
    def sort_key(self) -> SortKey | None:
        if not (self.rules.priority and self.strategy.todo is Todo.PRIORITY_QUEUE):
            return None
        return self.rules.priority.sort_key(rounded=not isinstance(self.graph, MazeGraph))

    def recorder(self, recording: Recording) -> Recorder:
        """An empty todo list that writes to the recording."""
        todo = self._todo_list()
        if self.strategy.todo is Todo.TWO_QUEUES:
            return TwoSided(todo, recording, drain=self.options.explore)
        if self.strategy.todo is Todo.ONE_CELL or self.algorithm is algorithms.backtracking:
            return Returning(todo, recording)
        if self.rules.repeats == "closed":
            return Closing(todo, recording)
        return (Replacing if self.improves_paths else Recorder)(todo, recording)

    def _todo_list(self) -> TodoList:
        if (key := self.sort_key) and (estimate := self.heuristic):
            return PriorityQueue(lambda n: key(n.cost, estimate(n.state), n.state, n.number))
        if key:
            return PriorityQueue(lambda n: key(n.cost, 0, n.state, n.number))
        if self.strategy.todo is Todo.BAG:
            return Bag(self.options.seed)
        if self.strategy.todo is Todo.STACK:
            return Stack()
        return Queue()

    def _children(self) -> repeats.Children:
        rule: repeats.Rule = repeats.unreached
        if self.rules.repeats != "reached":
            rule = _REPEAT_RULES[self.rules.repeats]
        elif self.improves_paths:
            rule = partial(repeats.unreached, measure=_cost if self.rules.priority else _depth)
        return rule(self.graph)

    @property
    def _measure(self) -> Measure:
        """What the limit of a round bounds."""
        if not (estimate := self.heuristic):
            return _cost if self.rules.priority else _depth
        # Rounded, so that sums which differ only by rounding make one bound.
        return lambda node: as_on_paper(node.cost + estimate(node.state))


def _cost(node: Node) -> float:
    return node.cost


def _depth(node: Node) -> float:
    return node.depth
