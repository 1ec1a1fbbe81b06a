"""What the two courses ask students to write."""

from dataclasses import dataclass
from enum import Enum, auto

SCRIPT = "<script>"


class Given(Enum):
    """The form in which a solver gets its maze."""

    CELLS = auto()
    """The set of open cells."""
    GRAPH = auto()
    """The triple (vertices, edges, weights)."""
    LAB = auto()
    """From `Laby.load`."""


class Wanted(Enum):
    CELLS = auto()
    PATHS = auto()
    SHORTEST_PATHS = auto()
    MARKS = auto()
    ANYTHING = auto()
    """A function of another name promises nothing."""


@dataclass(frozen=True)
class Task:
    name: str
    given: Given
    wanted: Wanted


TASKS = {
    task.name: task
    for task in (
        Task("reachable_cells", Given.CELLS, Wanted.CELLS),
        Task("path_from", Given.CELLS, Wanted.PATHS),
        Task("shortest_path_from", Given.CELLS, Wanted.SHORTEST_PATHS),
        Task("reachable_set", Given.GRAPH, Wanted.CELLS),
        Task("reachable_paths", Given.GRAPH, Wanted.PATHS),
        Task("shortest_paths", Given.GRAPH, Wanted.SHORTEST_PATHS),
        Task(SCRIPT, Given.LAB, Wanted.MARKS),
    )
}
"""In the order in which the courses set them."""
