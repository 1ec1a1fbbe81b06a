"""Every goal of a maze. A state is a cell, and a letter for each goal that is left."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache, cached_property
from math import inf
from string import ascii_uppercase as LETTERS
from typing import Any, Self

from core.errors import MazescopeError
from core.language import N_, _
from core.model.grid import Cell, cell_name
from core.model.maze import Maze, MazeGraph
from core.model.problem import Problem, Source, distances_to
from core.model.puzzle import Estimate, Puzzle
from core.model.sketch import Sketch
from core.puzzles.small_maze import maze_sketch, walk_sketch

State = tuple[Cell, str]


@dataclass(frozen=True)
class AllGoals(Puzzle):
    moves_said = N_("A move goes right, down, left or up, and every goal must be visited.")

    maze: Maze
    start: State
    goals: tuple[Cell, ...]
    source: Source = field(compare=False, repr=False)

    @classmethod
    def of(cls, problem: Problem) -> Self:
        maze = Maze.needed(problem, "--all-goals")
        if not 0 < (count := len(maze.goals)) <= len(LETTERS):
            raise MazescopeError(
                f"--all-goals takes 1 to {len(LETTERS)} goals, as each one doubles the states, and "
                f"{maze.source.name} has {count:,}; choose some with --goal X,Y"
            )
        left = (letter for letter, at in zip(LETTERS, maze.goals, strict=False) if at != maze.start)
        return cls(maze, (maze.start, "".join(left)), maze.goals, maze.source)

    def with_ends(self, start: Any = None, goals: Iterable[Any] | None = None) -> Self:
        return self.of(self.maze.with_source(self.source).with_ends(start, goals))

    @cached_property
    def _graph(self) -> MazeGraph:
        return MazeGraph(self.maze)

    @cached_property
    def _letters(self) -> dict[Cell, str]:
        return dict(zip(self.goals, LETTERS, strict=False))

    def moves(self, state: State) -> Iterator[tuple[State, float]]:
        cell, left = state
        for index, cost in self._graph.successors(self.maze.index(cell)):
            cell = self.maze.cell(index)
            yield (cell, left.replace(self._letters.get(cell, " "), "")), cost

    def successors(self, state: State) -> list[State]:
        return [after for after, _cost in self.moves(state)]

    def is_goal(self, state: State) -> bool:
        return not state[1]

    @cached_property
    def unit_costs(self) -> bool:
        return self._graph.unit_costs

    @cached_property
    def _distances(self) -> dict[str, dict[int, float]]:
        """To each goal, from each cell that can reach it."""
        index = self.maze.index
        return {
            letter: dict(distances_to(self._graph, [index(goal)]))
            for goal, letter in self._letters.items()
        }

    @property
    def estimates(self) -> Mapping[str, Estimate]:
        """The way to the nearest goal that is left, and a minimum spanning tree of them all."""
        index = self.maze.index
        places = {letter: index(goal) for goal, letter in self._letters.items()}
        farthest = cache(lambda: max(max(each.values()) for each in self._distances.values()))

        def distance(cell: int, goal: str) -> float:
            return self._distances[goal].get(cell, farthest())

        @cache
        def between(a: str, b: str) -> float:
            return min(distance(places[a], b), distance(places[b], a))

        @cache
        def spanning(left: str) -> float:
            total, last, outside = 0.0, left[:1], dict.fromkeys(left[1:], inf)
            while outside:
                outside = {goal: min(d, between(last, goal)) for goal, d in outside.items()}
                total += outside.pop(last := min(outside, key=outside.__getitem__))
            return total

        def estimate(state: State) -> float:
            cell, left = index(state[0]), state[1]
            return min((distance(cell, goal) for goal in left), default=0) + spanning(left)

        return {"spanning-tree": estimate}

    @property
    def why_no_path(self) -> str:
        for goal, letter in self._letters.items():
            if self.maze.index(self.maze.start) not in self._distances[letter]:
                return _("the goal {name} cannot be reached").format(name=cell_name(goal))
        return ""

    def name(self, state: Any) -> str:
        """Of a state, or of one of the goals."""
        return (
            cell_name(state[0]) + state[1] if isinstance(state[1], str) else self.maze.name(state)
        )

    def sketch(self, state: State) -> Sketch | None:
        left = [goal for goal, letter in self._letters.items() if letter in state[1]]
        return maze_sketch(self.maze, state[0], left)

    def sketch_of_path(self, states: Sequence[State]) -> Sketch | None:
        return walk_sketch(self.maze, [cell for cell, _left in states])
