"""Every goal of a maze. A state is a cell, and a letter for each goal that is left."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache, cached_property
from itertools import pairwise
from math import inf
from string import ascii_uppercase as LETTERS
from typing import Any, Self

from core.errors import MazescopeError
from core.language import N_, _
from core.model import grid
from core.model.grid import Cell, cell_name
from core.model.maze import Maze, MazeGraph
from core.model.problem import Problem, Source, distances_to
from core.model.puzzle import Estimate, Puzzle
from core.model.sketch import Fill, Part, Sketch

State = tuple[Cell, str]
_MOST_CELLS, _MOST_FOR_A_WALK = 48, 100
"""Along a side of a maze that is sketched."""
_THIN = 0.15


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
        """Small enough to stand in each node of a search tree."""
        maze, (here, left) = self.maze, state
        if (longest := max(maze.width, maze.height)) > _MOST_CELLS:
            return None
        goals = [goal for goal, letter in self._letters.items() if letter in left]
        side = min(0.5, 8 / longest)
        dots = (Part(x + 0.2, y + 0.2, 0.6, 0.6, Fill.WATER) for x, y in goals)
        parts = [*_walls(maze), *dots, Part(*here, 1, 1, Fill.MARKED)]
        small = [
            Part(x * side, y * side, w * side, h * side, fill) for x, y, w, h, fill, _ in parts
        ]
        lines = [] if maze.thin else _rows(maze, dict.fromkeys(goals, "•") | {here: "S"})
        return Sketch(maze.width * side, maze.height * side, small, lines)

    def sketch_of_path(self, states: Sequence[State]) -> Sketch | None:
        """The goals are numbered in the order in which the walk comes to them."""
        maze, cells = self.maze, [cell for cell, _left in states]
        if max(maze.width, maze.height) > _MOST_FOR_A_WALK:
            return None
        parts = list(_walls(maze))
        for (x, y), (to_x, to_y) in map(sorted, pairwise(cells)):
            parts.append(Part(x + 0.38, y + 0.38, to_x - x + 0.24, to_y - y + 0.24, Fill.MARKED))
        met = [cell for cell in dict.fromkeys(cells) if cell in maze.goals]
        labels = dict.fromkeys(maze.goals, "") | {cell: str(n) for n, cell in enumerate(met, 1)}
        for (x, y), label in (labels | {maze.start: "S"}).items():
            parts.append(Part(x + 0.06, y + 0.06, 0.88, 0.88, Fill.WATER, label))
        return Sketch(maze.width, maze.height, parts, ())


def _rows(maze: Maze, marks: dict[Cell, str]) -> list[str]:
    def mark(cell: Cell) -> str:
        return marks.get(cell) or (" " if maze.is_open(cell) else "█")

    return ["".join(mark((x, y)) for x in range(maze.width)) for y in range(maze.height)]


def _walls(maze: Maze) -> Iterator[Part]:
    for y, row in enumerate(_rows(maze, {})):
        yield from (
            Part(run.start(), y, len(run[0]), 1, Fill.FRAME) for run in re.finditer("█+", row)
        )
    for x, y in maze.open_cells() if maze.thin else ():
        sides = maze.open_sides[maze.index((x, y))]
        if not sides >> grid.RIGHT & 1 and x + 1 < maze.width:
            yield Part(x + 1 - _THIN / 2, y, _THIN, 1, Fill.FRAME)
        if not sides >> grid.DOWN & 1 and y + 1 < maze.height:
            yield Part(x, y + 1 - _THIN / 2, 1, _THIN, Fill.FRAME)
