"""From a strategy and its rules to the algorithm that runs, and the todo list that it gets."""

from dataclasses import dataclass, replace
from functools import cached_property
from types import FunctionType
from typing import Any

from core.model.maze import MazeGraph
from core.model.problem import Graph, Problem
from core.search.algorithms import repeats
from core.search.algorithms.both_ends import Meeting, TwoQueues
from core.search.algorithms.node import Node
from core.search.algorithms.todo import PriorityQueue, Queue, Replacing, TodoList
from core.search.heuristics import are_own, heuristic_for
from core.search.lists import ForgetfulQueue, TieBreakingQueue, WithoutDetours
from core.search.options import SearchOptions
from core.search.recorder import ClosedSetRecorder, Recorder
from core.search.rules import Rules, settle, under_course, without_idle_ties
from core.search.strategies import Shortest, Strategy
from core.search.traits import LOOP_NAMES, Algorithm
from core.trace.method import Heuristic, SortKey, Todo
from core.trace.recording import Recording

_REPEAT_RULES = {
    "closed": repeats.unclosed,
    "path": repeats.off_path,
    "allow": repeats.every,
    "cheaper": repeats.cheaper,
}


@dataclass(frozen=True, eq=False)
class Plan:
    """One run, ready to be made any number of times."""

    graph: Graph
    strategy: Strategy
    options: SearchOptions
    rules: Rules
    asked: SearchOptions
    """The options without those that their course has settled."""

    @classmethod
    def of(cls, problem: Problem, options: SearchOptions) -> "Plan":
        asked = options
        if options.course:
            name = (
                options.strategy or options.strategy_for(problem.graph(None, options.diagonal)).name
            )
            options = under_course(replace(options, strategy=name), problem.drawn_as)
        graph = problem.graph(options.order, options.diagonal)
        strategy = options.strategy_for(graph)
        options = without_idle_ties(strategy, options)
        return cls(graph, strategy, options, settle(graph, strategy, options), asked)

    @cached_property
    def algorithm(self) -> Algorithm:
        """The strategy's own, unless the rules call for another."""
        own = self.strategy.algorithm
        if self.rules.goal_test == "add" and own.testing_on_add:
            return own.testing_on_add
        return own.under_repeats.get(self.rules.repeats, own)

    @property
    def keywords(self) -> dict[str, Any]:
        """What the rules hand to the loop, besides what the definition does."""
        if self.algorithm.takes_rule:
            return {"rule": self._rule}
        two_sided = self.strategy.todo is Todo.TWO_QUEUES
        return {"explore": True} if two_sided and self.options.explore else {}

    @cached_property
    def searched_graph(self) -> Graph:
        """To explore, the algorithm is shown no goal, and so never stops early."""
        if not self.options.explore:
            return self.graph
        return self.graph.altered(is_goal=frozenset[int]().__contains__)

    def run(self, recorder: Recorder, graph: Graph) -> Node | Meeting | None:
        """Call the strategy's definition on `searched_graph`, or on a stand-in for it."""
        strategy = self.strategy

        def recorded_loop(graph: Graph, todo: TodoList, *rest: Any) -> Any:
            recorder.todo = self._under_the_rules(todo, recorder)
            return self.algorithm.loop(graph, recorder, *rest, **self.keywords)

        # A definition reads as in a textbook, which knows neither our rules nor the recorder. So
        # it runs with the name of its loop standing for the loop that has both.
        names = strategy.definition.__globals__ | dict.fromkeys(LOOP_NAMES, recorded_loop)
        seed = self.options.seed if strategy.todo is Todo.BAG else None
        given = [each for each in (self.heuristic, self.options.limit, seed) if each is not None]
        definition = FunctionType(strategy.definition.__code__, names)
        found: Node | Meeting | None = definition(graph, *given)
        return found

    @property
    def stops_at_goal(self) -> bool:
        return self.algorithm.stops_at_goal and not self.options.explore

    @property
    def has_duplicates(self) -> bool:
        return self.rules.repeats != "reached" or self.strategy.is_limited

    @property
    def improves_paths(self) -> bool:
        """Whether a better path to a state replaces the one that it had."""
        return self.rules.repeats == "reached" and self.strategy.algorithm.improves_paths

    @property
    def is_puzzle(self) -> bool:
        return not self.graph.problem.can_be_listed

    @property
    def _trusts_estimates(self) -> bool:
        return not (self.heuristic and are_own(self.graph.problem, self.options.heuristic))

    @property
    def is_consistent(self) -> bool:
        """Whether a puzzle's estimates, if it uses any, are known to be so."""
        return self._trusts_estimates and not (self.heuristic and self.options.weight > 1)

    @property
    def is_reference(self) -> bool:
        """Whether its path needs no audit: the audit would run this search, or cannot run any."""
        strategy, rules = self.strategy, self.rules
        if not self.is_puzzle:
            default = strategy is SearchOptions().strategy_for(self.graph)
            return default and (rules.repeats, rules.goal_test) == ("reached", "take")
        if strategy.is_limited and rules.repeats == "closed":
            return False  # a state may be closed by too long a path
        if strategy.shortest is Shortest.IN_MOVES:
            return self.graph.equal_costs
        return (
            strategy.shortest is Shortest.YES and rules.goal_test == "take" and self.is_consistent
        )

    @cached_property
    def heuristic(self) -> Heuristic | None:
        if not self.strategy.uses_estimates:
            return None
        return heuristic_for(self.graph, self.options.heuristic, self.options.weight)

    @cached_property
    def sort_key(self) -> SortKey | None:
        if not (self.rules.priority and self.strategy.todo is Todo.PRIORITY_QUEUE):
            return None
        return self.rules.priority.sort_key(self._rounds_sums, self.graph.rank)

    @property
    def _rounds_sums(self) -> bool:
        """A maze's sums are exact, and so are those of a puzzle's own whole numbers."""
        whole = self.is_puzzle and self.graph.unit_costs and self.options.weight % 1 == 0
        return not (isinstance(self.graph, MazeGraph) or (whole and self._trusts_estimates))

    def recorder(self) -> Recorder:
        recording = Recording(self.graph, duplicates=self.has_duplicates)
        return (ClosedSetRecorder if self.rules.repeats == "closed" else Recorder)(recording)

    def _under_the_rules(self, todo: TodoList, recorder: Recorder) -> TodoList:
        """The definition's empty list, set to break ties and to treat repeats as the rules say."""
        if isinstance(todo, PriorityQueue) and (priority := self.rules.priority):
            ties, rounded = priority.ties, self._rounds_sums
            if ties != "oldest" or rounded:
                todo = TieBreakingQueue(todo.priority, ties, self.graph, self.heuristic, rounded)
        if isinstance(todo, TwoQueues):
            recorder.recording.backward, recorder.both_wait = todo.sides, todo.both_wait
        if isinstance(todo, Queue) and self.algorithm.puts_back:
            return ForgetfulQueue()
        if self.algorithm.follows_walls:
            return WithoutDetours(self.graph, recorder.recording.costs)
        return Replacing(todo, recorder.recording.drop) if self.improves_paths else todo

    @property
    def _rule(self) -> repeats.Rule:
        if self.improves_paths:
            return repeats.cheaper if self.rules.priority else repeats.shallower
        return _REPEAT_RULES.get(self.rules.repeats, repeats.unreached)
