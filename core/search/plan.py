"""From a strategy and its rules to the algorithm that runs, and the todo list that it gets."""

from dataclasses import replace
from functools import cached_property
from types import FunctionType
from typing import Any, cast

from core.errors import MazescopeError
from core.model.problem import DrawnAs, Graph, Problem
from core.search.algorithms import repeats
from core.search.algorithms.loops import Meeting
from core.search.algorithms.node import Node
from core.search.algorithms.todo import PriorityQueue, Queue, Replacing, TodoList, TwoQueues
from core.search.heuristics import heuristic_for
from core.search.lists import ForgetfulQueue, TieBreakingQueue, WithoutDetours
from core.search.options import SearchOptions
from core.search.recorder import Checkpoint, ClosedSetRecorder, Recorder
from core.search.rules import obstacle, under_course
from core.search.strategies import STRATEGIES, Shortest, Strategy
from core.trace.method import Heuristic, Todo
from core.trace.recording import Recording

Found = Node | Meeting | None
_LOOP_NAMES = {strategy.algorithm.loop.__name__ for strategy in STRATEGIES.values()}
_REPEAT_RULES: dict[str, repeats.Rule] = {
    "never": repeats.unreached,
    "replaced": repeats.cheaper,
    "cheaper in round": repeats.cheaper,
    "shorter in round": repeats.shallower,
    "cheaper": repeats.cheaper,
    "closed": repeats.unclosed,
    "path": repeats.off_path,
    "allow": repeats.every,
}


class Plan:
    """One run with every rule settled, ready to be made any number of times."""

    def __init__(self, graph: Graph, strategy: Strategy, options: SearchOptions) -> None:
        self.graph, self.strategy, self.options = graph, strategy, options
        self.asked = options
        """The options without those that their course has settled."""
        self.in_maze = graph.problem.drawn_as is DrawnAs.GRID
        self.is_puzzle = not graph.problem.can_be_listed

        # Leaving out only a node's own path is exponential in a maze.
        usual = "path" if strategy.is_limited and not self.in_maze else "reached"
        self.repeats = options.repeats or usual
        self.tests_on_add = options.goal_test == "add"
        self.priority = strategy.priority
        if self.priority and options.ties:
            self.priority = replace(self.priority, ties=options.ties)

        own = strategy.algorithm
        self.algorithm = own.variants.get("add" if self.tests_on_add else self.repeats, own)
        self.stops_at_goal = own.stops_at_goal and not options.explore
        self.has_duplicates = self.repeats != "reached" or strategy.is_limited
        self.improves_paths = self.repeats == "reached" and own.improves_paths
        self.adds_again = strategy.adds_again if self.repeats == "reached" else self.repeats

        self.searched_graph = graph
        rule = _REPEAT_RULES[self.adds_again]
        self.keywords: dict[str, Any] = {"rule": rule} if self.algorithm.takes_rule else {}
        """What the rules hand to the loop, besides what the definition does."""
        if options.explore:  # the loop is shown no goal, and so never stops early
            self.searched_graph = graph.altered(is_goal=frozenset[int]().__contains__)
        if options.explore and strategy.todo is Todo.TWO_QUEUES:
            self.keywords["explore"] = True

    @classmethod
    def of(cls, problem: Problem, asked: SearchOptions) -> "Plan":
        """A rule that cannot be followed is refused."""
        options = asked
        if asked.course:
            name = asked.strategy or asked.strategy_for(problem.graph(None, asked.diagonal)).name
            options = under_course(replace(asked, strategy=name), problem.drawn_as)
        graph = problem.graph(options.order, options.diagonal)
        strategy = options.strategy_for(graph)
        if options.ties and strategy.todo is not Todo.PRIORITY_QUEUE:  # no title speaks of them
            own = tuple(field for field in options.own if field != "ties")
            options = replace(options, ties=None, own=own)
        if cause := obstacle(problem, strategy, options):
            raise MazescopeError(cause)
        plan = cls(graph, strategy, options)
        plan.asked = asked
        return plan

    def recorder(self) -> Recorder:
        recording = Recording(self.graph, duplicates=self.has_duplicates)
        return (ClosedSetRecorder if self.repeats == "closed" else Recorder)(recording)

    def run(self, recorder: Recorder, graph: Graph, checkpoint: Checkpoint) -> Found:
        """Call the strategy's definition on `searched_graph`, or on a stand-in for it."""
        strategy, recorder.checkpoint = self.strategy, checkpoint

        def recorded_loop(graph: Graph, todo: TodoList, *rest: Any) -> Any:
            recorder.todo = self._under_the_rules(todo, recorder)
            return self.algorithm.loop(graph, recorder, *rest, **self.keywords)

        # A definition reads as in a textbook, which knows neither our rules nor the recorder. So
        # it runs with the name of its loop standing for the loop that has both.
        names = strategy.definition.__globals__ | dict.fromkeys(_LOOP_NAMES, recorded_loop)
        seed = self.options.seed if strategy.todo is Todo.BAG else None
        given = [each for each in (self.heuristic, self.options.limit, seed) if each is not None]
        definition = FunctionType(strategy.definition.__code__, names)
        try:
            return cast(Found, definition(graph, *given))
        finally:
            recorder.finish()

    def _under_the_rules(self, todo: TodoList, recorder: Recorder) -> TodoList:
        """The definition's empty list, set to break ties and to treat repeats as the rules say."""
        if isinstance(todo, PriorityQueue) and self.priority:
            ties, rounded = self.priority.ties, self.rounds_sums
            if ties != "oldest" or rounded:
                todo = TieBreakingQueue(todo.priority, ties, self.graph, self.heuristic, rounded)
        if isinstance(todo, TwoQueues):
            recorder.recording.backward, recorder.both_wait = todo.sides, todo.both_wait
        if isinstance(todo, Queue) and self.algorithm.puts_back:
            return ForgetfulQueue()
        if self.algorithm.follows_walls:
            return WithoutDetours(self.graph, recorder.recording.costs)
        return Replacing(todo, recorder.recording.drop) if self.improves_paths else todo

    @cached_property
    def heuristic(self) -> Heuristic | None:
        if not self.strategy.uses_estimates:
            return None
        return heuristic_for(self.graph, self.options.heuristic, self.options.weight)

    @property
    def has_own_estimates(self) -> bool:
        """Whether it uses estimates that come from the user or the graph, and so may be wrong."""
        given = self.options.heuristic
        ours = self.graph.problem.trusts_estimates if given is None else isinstance(given, str)
        return self.strategy.uses_estimates and not ours

    @property
    def is_consistent(self) -> bool:
        """Whether a puzzle's estimates, if it uses any, are known to be so."""
        return not (self.has_own_estimates or (self.heuristic and self.options.weight > 1))

    @property
    def rounds_sums(self) -> bool:
        """A maze's sums are exact, and so are those of a puzzle's own whole numbers."""
        whole = self.is_puzzle and self.graph.unit_costs and self.options.weight % 1 == 0
        return not (self.in_maze or (whole and not self.has_own_estimates))

    @property
    def why_no_path(self) -> str:
        """The reason, if nothing needs to be searched."""
        return "" if self.options.explore else self.graph.problem.why_no_path

    @property
    def is_reference(self) -> bool:
        """Whether its path needs no audit: the audit would run this search, or cannot run any."""
        strategy = self.strategy
        if not self.is_puzzle:
            default = strategy is SearchOptions().strategy_for(self.graph)
            return default and self.repeats == "reached" and not self.tests_on_add
        if strategy.is_limited and self.repeats == "closed":
            return False  # a state may be closed by too long a path
        if strategy.shortest is Shortest.IN_MOVES:
            return self.graph.equal_costs
        return strategy.shortest is Shortest.YES and self.is_consistent and not self.tests_on_add
