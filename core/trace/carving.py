"""The steps of a maze being made. Its todo list holds cells, walls or rooms, and walls move."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import Enum, StrEnum, auto
from functools import cached_property
from itertools import accumulate
from typing import NamedTuple

from core.language import _
from core.trace.method import Method
from core.trace.recording import Recording
from core.trace.step import Entry
from core.trace.trace import Steps


class ItemShape(StrEnum):
    CELL = "cell"
    WALL = "wall"
    ROOM = "room"


class TodoItem(NamedTuple):
    """A cell twice, the two sides of a wall, or two corners of a room: states of the maze."""

    shape: ItemShape
    first: int
    last: int


class Action(Enum):
    BEGIN = auto()
    TAKE = auto()
    WALK = auto()
    ERASE = auto()
    """The walk came back to one of its cells."""
    LINK = auto()
    """A door between two sections of a long strip."""
    ADD_LOOP = auto()
    FINISH = auto()


@dataclass(slots=True)
class Event:
    """What one step did."""

    action: Action
    item: TodoItem | None = None
    added: list[TodoItem] = field(default_factory=list)
    erased: list[TodoItem] = field(default_factory=list)
    opened: TodoItem | None = None
    joined: int | None = None
    """The cell in which the maze, or a section of it, begins."""


class Carving(Steps):
    """Its graph is the finished maze. `items` has one for each node, and `events` for each step."""

    arguments: Sequence[str] = ()
    """What `mazescope generate` takes to make it again."""

    def __init__(
        self,
        recording: Recording,
        method: Method,
        items: Sequence[TodoItem],
        events: Sequence[Event],
        *,
        shape: ItemShape,
        keeps_sets: bool,
    ) -> None:
        super().__init__(recording, method)
        self._items, self.events, self.shape, self.keeps_sets = items, events, shape, keeps_sets
        self.pitch = 1 if self.maze.thin else 2
        """How far apart the cells lie. In a block maze, the walls are states between them."""
        self.cell_count = (self.maze.width // self.pitch) * (self.maze.height // self.pitch)

    @cached_property
    def walks(self) -> bool:
        """Whether the todo list is a random walk."""
        return any(event.action is Action.WALK for event in self.events)

    @cached_property
    def _passages(self) -> list[int]:
        return list(accumulate(int(event.opened is not None) for event in self.events))

    def count_at(self, step: int) -> int:
        return self._passages[step]

    @property
    def entry_noun(self) -> str:
        return self.shape

    def entry_name(self, entry: Entry) -> str:
        return self.item_name(self._items[entry.node])

    @property
    def widest_entry(self) -> str:
        last = self.graph.size - 1
        if self.shape is ItemShape.ROOM:
            return _room(self.maze.width, self.maze.height, self.graph.name(last))
        return self.item_name(TodoItem(self.shape, last, last))

    def item_name(self, item: TodoItem) -> str:
        name = self.graph.name
        if item.shape is ItemShape.ROOM:
            (left, top), (right, bottom) = self.maze.cell(item.first), self.maze.cell(item.last)
            return _room(right - left + 1, bottom - top + 1, name(item.first))
        if item.shape is ItemShape.WALL:
            return f"{name(item.first)}|{name(item.last)}"
        return name(item.first)


def _room(width: int, height: int, corner: str) -> str:
    return _("{width}×{height} at {corner}").format(width=width, height=height, corner=corner)
