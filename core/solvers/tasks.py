"""The exercises: what a solver is asked to do."""

import re
from dataclasses import dataclass, field, replace
from enum import Enum, auto

from core.model.problem import Problem

SCRIPT = "<script>"
SECONDS = 5
"""What a solver gets in a check, unless the teacher says otherwise."""
COURSE_SIDE = 30
"""Of the grid in the Labyrinthes course."""


class Wanted(Enum):
    CELLS = auto()
    PATHS = auto()
    SHORTEST_PATHS = auto()
    CHEAPEST_PATHS = auto()
    MARKS = auto()
    ESTIMATES = auto()
    ANYTHING = auto()
    """A function that is only watched promises nothing."""


@dataclass(frozen=True)
class Task:
    """One solver's name, and its exercise."""

    name: str
    wanted: Wanted
    form: str = ""
    """The form that it must have; empty if that is to be found."""
    thin: bool = False
    """Whether its course's mazes have thin walls."""
    algorithm: str = ""
    """The strategy whose takes it must be able to match, if any."""
    allows_goal: bool = False
    """Whether it may take a goal, and return one path."""
    solvable: bool = False
    """Whether it may count on there being a path to the goal."""
    as_first_written: bool = False
    """Whether to leave out later lines that redefine what the function uses."""
    cases: tuple[Problem, ...] = field(default=(), compare=False)
    """The teacher's own, which are judged as well as ours."""

    @property
    def declared(self) -> bool:
        """Whether the teacher set the form: arguments go by position, and a path must come back."""
        return bool(self.form) and self.name not in TASKS and self.wanted is not Wanted.ANYTHING


TASKS = {
    task.name: task
    for task in (
        Task("reachable_cells", Wanted.CELLS, "cells"),
        Task("path_from", Wanted.PATHS, "cells"),
        Task("shortest_path_from", Wanted.SHORTEST_PATHS, "cells"),
        Task("reachable_set", Wanted.CELLS, "triple", thin=True),
        Task("reachable_paths", Wanted.PATHS, "triple", thin=True),
        Task("shortest_paths", Wanted.SHORTEST_PATHS, "triple", thin=True),
        Task(SCRIPT, Wanted.MARKS, thin=True),
    )
}
"""Those of the two courses, in the order in which they set them. They are found by name."""

ALGORITHMS = {
    name: Task(name, wanted, algorithm=name)
    for name, wanted in {
        "dfs": Wanted.PATHS,
        "bfs": Wanted.SHORTEST_PATHS,
        "dijkstra": Wanted.CHEAPEST_PATHS,
        "astar": Wanted.CHEAPEST_PATHS,
        "greedy": Wanted.PATHS,
    }.items()
}
EXERCISES = {name: task for name, task in (TASKS | ALGORITHMS).items() if name != SCRIPT}
EXERCISES["heuristic"] = Task("heuristic", Wanted.ESTIMATES)
_LONG_NAMES = {
    "depthfirst": "dfs",
    "breadthfirst": "bfs",
    "ucs": "dijkstra",
    "uniformcost": "dijkstra",
    "greedybestfirst": "greedy",
}


def algorithm_named(function: str) -> str | None:
    """The algorithm that a function is named after.

    >>> [algorithm_named(name) for name in ("BFS", "a_star_search", "search_dfs", "bfs_helper")]
    ['bfs', 'astar', 'dfs', None]
    """
    name = re.sub(r"_|^search|search$", "", function.lower())
    return name if name in ALGORITHMS else _LONG_NAMES.get(name)


def task_named(name: str, like: Task | None = None, form: str | None = None) -> Task:
    """The task of a function that the user has picked, by the rules of an exercise or of none."""
    like = like or TASKS.get(name) or Task(name, Wanted.ANYTHING)
    # The third parameter of a `reachable_cells` is a set of visited cells, never a goal.
    floods = name in TASKS and like.wanted is Wanted.CELLS
    own_form = like.form if name in TASKS else ""
    return replace(like, name=name, form=form or own_form, allows_goal=not floods)
