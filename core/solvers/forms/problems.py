"""The forms in which a course hands over an object: `cs440`, `pyamaze`, `cs188` and `aima`."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import partial
from itertools import product
from types import SimpleNamespace
from typing import Any

from core.solvers.adjacency import Adjacency, State
from core.solvers.forms.form import Encoding, Estimates, Form

COMPASS = {(1, 0): "East", (0, 1): "South", (-1, 0): "West", (0, -1): "North"}


def _moves_by_action(adjacency: Adjacency, here: State) -> dict[str, tuple[State, float]]:
    """A move's name is its direction in a maze, and its destination in a named graph."""
    moves = adjacency.moves[here].items()
    if adjacency.is_named:
        return {f"to {there}": (there, cost) for there, cost in moves}
    return {COMPASS[x - here[0], y - here[1]]: ((x, y), cost) for (x, y), cost in moves}


class _Problem(Form):
    def included_ends(self) -> set[str]:
        return {"start", "goal"}


@dataclass(frozen=True)
class Cs440(_Problem):
    """Illinois' maze, by the names of both its editions."""

    name = "cs440"
    keywords = ("getStart", "getObjectives", "waypoints")
    walls_are_cells = True
    row_first: bool = True
    promises_path: bool = True

    def label(self, adjacency: Adjacency, state: State) -> Any:
        return state[::-1]

    def maze(self, encoding: Encoding) -> Any:
        return _Cs440Maze(encoding)


class _Cs440Maze(SimpleNamespace):
    legend = SimpleNamespace(wall="%", start="P", waypoint=".")

    def __init__(self, encoding: Encoding) -> None:
        self._encoding, self.states_explored = encoding, 0
        self.start, self.waypoints = encoding.start, (encoding.goal,)
        self.cols, self.rows = encoding.adjacency.size
        self.size = SimpleNamespace(x=self.cols, y=self.rows)
        vars(self).update(
            getStart=lambda: self.start,
            setStart=lambda start: setattr(self, "start", start),
            getObjectives=lambda: list(self.waypoints),
            setObjectives=lambda cells: setattr(self, "waypoints", tuple(cells)),
            getDimensions=lambda: (self.rows, self.cols),
            getStatesExplored=lambda: self.states_explored,
            isObjective=lambda *cell: cell in self.waypoints,
            isWall=lambda *cell: not self.navigable(*cell),
            isValidMove=self.navigable,
            isValidPath=lambda path: self.validate_path(path) or "Valid",
            getNeighbors=self.neighbors,
            neighbors_all=self.neighbors,
            indices=lambda: product(range(self.rows), range(self.cols)),
        )

    def __getitem__(self, cell: tuple[int, int]) -> str:
        marks = dict.fromkeys(self.waypoints, ".") | {self.start: "P"}
        return marks.get(cell, " " if self.navigable(*cell) else "%")

    def navigable(self, row: int, column: int) -> bool:
        return (row, column) in self._encoding.states

    def neighbors(self, row: int, column: int) -> list[Any]:
        self.states_explored += 1
        return list(self._encoding.neighbours((row, column)))

    def validate_path(self, path: Iterable[Any]) -> str | None:
        is_path = self._encoding.adjacency.is_path(list(map(self._encoding.decode, path)))
        return None if is_path else "This is no path from the start to the goal"


@dataclass(frozen=True)
class Pyamaze(_Problem):
    """Its searches go from (rows, cols) to (1, 1), so the maze is mirrored and shifted to fit."""

    name = "pyamaze"
    keywords = ("maze_map",)
    promises_path: bool = True

    def label(self, adjacency: Adjacency, state: State) -> Any:
        x, y = (
            1 + (at - goal if start >= goal else goal - at)
            for at, start, goal in zip(state, adjacency.start, adjacency.goal, strict=True)
        )
        return y, x

    def maze(self, encoding: Encoding) -> Any:
        def sides(row: int, column: int) -> dict[str, int]:
            near = encoding.neighbours((row, column))
            return {
                name[0]: int((row + dy, column + dx) in near) for (dx, dy), name in COMPASS.items()
            }

        rows, columns = encoding.start
        return SimpleNamespace(
            rows=rows,
            cols=columns,
            grid=list(encoding.states),
            maze_map={cell: sides(*cell) for cell in encoding.states},
            _goal=encoding.goal,
            markCells=[],
        )


@dataclass(frozen=True)
class Cs188(_Problem):
    """Berkeley's search problem."""

    name = "cs188"
    keywords = ("getStartState",)
    needs_grid: bool = False
    has_costs: bool = True
    promises_path: bool = True

    def maze(self, encoding: Encoding) -> Any:
        adjacency = encoding.adjacency
        moves = partial(_moves_by_action, adjacency)

        def cost_of(actions: Iterable[str]) -> float:
            state, total = adjacency.start, 0.0
            for action in actions:
                state, cost = moves(state)[action]
                total += cost
            return total

        return SimpleNamespace(
            getStartState=lambda: adjacency.start,
            isGoalState=lambda state: state == adjacency.goal,
            getSuccessors=lambda state: [
                (to, name, cost) for name, (to, cost) in moves(state).items()
            ],
            getCostOfActions=cost_of,
            goal=adjacency.goal,
        )


@dataclass(frozen=True)
class Aima(_Problem):
    """Russell and Norvig's problem, by the names of their third and fourth editions."""

    name = "aima"
    keywords = ("goal_test", "action_cost", "path_cost")
    needs_grid: bool = False
    has_costs: bool = True

    def maze(self, encoding: Encoding) -> Any:
        adjacency = encoding.adjacency
        return SimpleNamespace(
            initial=adjacency.start,
            goal=adjacency.goal,
            actions=lambda state: list(_moves_by_action(adjacency, state)),
            result=lambda state, action: _moves_by_action(adjacency, state)[action][0],
            goal_test=lambda state: state == adjacency.goal,
            is_goal=lambda state: state == adjacency.goal,
            path_cost=lambda so_far, here, action, there: so_far + adjacency.moves[here][there],
            action_cost=lambda here, action, there: adjacency.moves[here][there],
            h=Estimates(encoding),
        )
