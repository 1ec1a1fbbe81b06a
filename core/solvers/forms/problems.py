"""The forms in which a course hands over an object: `cs440`, `pyamaze`, `cs188` and `aima`."""

from collections.abc import Iterable
from types import SimpleNamespace
from typing import Any

from core.solvers.adjacency import Adjacency, State
from core.solvers.forms.form import Encoding, Estimates, Form

COMPASS = {(1, 0): "East", (0, 1): "South", (-1, 0): "West", (0, -1): "North"}


def action_for(adjacency: Adjacency, here: State, there: State) -> str:
    """A move's name: its direction in a maze, and its destination in a named graph."""
    if adjacency.is_named:
        return f"to {there}"
    return COMPASS[there[0] - here[0], there[1] - here[1]]


class _Problem(Form):
    def included_ends(self) -> set[str]:
        return {"start", "goal"}


class Cs440(_Problem):
    """Illinois' maze, by the names of both its editions."""

    name = "cs440"
    keywords = ("getStart", "getObjectives", "waypoints")
    walls_are_cells = True

    def label(self, adjacency: Adjacency, state: State) -> Any:
        return state[::-1]

    def maze(self, encoding: Encoding) -> Any:
        start, goal, (width, height) = encoding.start, encoding.goal, encoding.adjacency.size

        def neighbours(row: int, column: int) -> list[Any]:
            return list(encoding.neighbours((row, column)))

        def is_open(row: int, column: int) -> bool:
            return (row, column) in encoding.states

        return SimpleNamespace(
            getStart=lambda: start,
            getObjectives=lambda: [goal],
            getDimensions=lambda: (height, width),
            isObjective=lambda row, column: (row, column) == goal,
            isWall=lambda row, column: not is_open(row, column),
            isValidMove=is_open,
            getNeighbors=neighbours,
            rows=height,
            cols=width,
            start=start,
            waypoints=(goal,),
            size=SimpleNamespace(x=width, y=height),
            navigable=is_open,
            neighbors=neighbours,
            neighbors_all=neighbours,
        )

    def promises_path(self) -> bool:
        return True


class Pyamaze(_Problem):
    """Its searches go from (rows, cols) to (1, 1), so the maze is mirrored and shifted to fit."""

    name = "pyamaze"
    keywords = ("maze_map",)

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

    def promises_path(self) -> bool:
        return True


class Cs188(_Problem):
    """Berkeley's search problem."""

    name = "cs188"
    keywords = ("getStartState",)

    def maze(self, encoding: Encoding) -> Any:
        adjacency = encoding.adjacency

        def successors(state: State) -> list[tuple[State, str, float]]:
            moves = adjacency.moves[state].items()
            return [(near, action_for(adjacency, state, near), cost) for near, cost in moves]

        def cost_of(actions: Iterable[str]) -> float:
            state, total = adjacency.start, 0.0
            for action in actions:
                state, cost = _moves_by_action(adjacency, state)[action]
                total += cost
            return total

        return SimpleNamespace(
            getStartState=lambda: adjacency.start,
            isGoalState=lambda state: state == adjacency.goal,
            getSuccessors=successors,
            getCostOfActions=cost_of,
            goal=adjacency.goal,
        )

    def needs_grid(self) -> bool:
        return False

    def has_costs(self) -> bool:
        return True


class Aima(_Problem):
    """Russell and Norvig's problem, by the names of their third and fourth editions."""

    name = "aima"
    keywords = ("goal_test", "action_cost", "path_cost")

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

    def needs_grid(self) -> bool:
        return False

    def has_costs(self) -> bool:
        return True


def _moves_by_action(adjacency: Adjacency, state: State) -> dict[str, tuple[State, float]]:
    return {
        action_for(adjacency, state, near): (near, cost)
        for near, cost in adjacency.moves[state].items()
    }
