"""The steps of a maze being made. Its todo list holds cells, walls or rooms, and walls move."""

import math
from dataclasses import dataclass, field
from enum import Enum, StrEnum, auto
from functools import cached_property
from itertools import accumulate
from typing import NamedTuple

from core.language import _
from core.model.maze import Maze
from core.trace.method import Method
from core.trace.recording import NONE, Recording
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
    """What it took, walked to or opened; or the cell in which a maze or a section begins."""
    added: list[TodoItem] = field(default_factory=list)
    erased: list[TodoItem] = field(default_factory=list)
    opened: TodoItem | None = None


class Carving(Steps):
    """Its graph is the finished maze, and it has an event for each step."""

    def __init__(
        self,
        maze: Maze,
        method: Method,
        events: list[Event],
        shape: ItemShape,
        arguments: list[str],
    ) -> None:
        super().__init__(Recording(maze.graph(), unknown_costs=True), method)
        self.events, self.shape, self.entry_noun = events, shape, shape
        self.keeps_sets = shape is ItemShape.WALL and not events[0].item
        """Whether it begins in no cell, as each is a set of its own."""
        self.arguments = arguments
        """What `mazescope generate` takes to make it again."""
        self.pitch = 1 if maze.thin else 2
        """How far apart the cells lie. In a block maze, the walls are states between them."""
        self.cell_count = (maze.width // self.pitch) * (maze.height // self.pitch)
        self._items: list[TodoItem] = []
        """One for each node."""
        self._record()

    def _record(self) -> None:
        """Every step must take a node, so one that takes nothing from the list adds its own."""
        recording, start, waiting = self._recording, self.graph.start, dict[TodoItem | None, int]()
        for step, event in enumerate(self.events):
            if event.action is Action.TAKE:
                recording.take(waiting.pop(event.item))
            elif step:
                recording.take(self._add(event.item or TodoItem(ItemShape.CELL, start, start)))
            for item in event.erased:
                recording.drop(waiting.pop(item))
            for item in event.added:
                waiting[item] = self._add(item)
            recording.end_step()

    def _add(self, item: TodoItem) -> int:
        self._items.append(item)
        state = item.first if item.shape is ItemShape.ROOM else item.last
        return self._recording.add(state, NONE, math.nan)

    @cached_property
    def walks(self) -> bool:
        """Whether the todo list is a random walk."""
        return any(event.action is Action.WALK for event in self.events)

    @cached_property
    def _passages(self) -> list[int]:
        return list(accumulate(int(event.opened is not None) for event in self.events))

    def count_at(self, step: int) -> int:
        return self._passages[step]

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
