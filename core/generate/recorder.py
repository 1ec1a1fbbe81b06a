"""A grid and a todo list that note what a generator does with them."""

import math
from collections.abc import Callable, Iterable, Sequence
from typing import Any

from core import progress
from core.generate.cell_grid import CellGrid
from core.generate.randomness import Rng
from core.generate.todo import Walk, WallBag
from core.model.maze import Maze, MazeGraph
from core.trace.carving import Action, Carving, Event, ItemShape, TodoItem
from core.trace.method import Method
from core.trace.recording import NONE, Recording


class RecordedGrid(CellGrid):
    """With `blocks`, it notes each cell as the state that it will be in the block maze."""

    def __init__(self, width: int, height: int, blocks: bool) -> None:
        super().__init__(width, height)
        self.states: Sequence[int] = range(self.size)
        if blocks:
            row = 2 * width + 1
            self.states = [y * row + x for y in range(1, 2 * height, 2) for x in range(1, row, 2)]
        self.events, self.steps = [Event(Action.BEGIN)], 0
        self.done: list[TodoItem] = []
        """Each item that was added or opened."""
        self.on_step: Callable[[], None] | None = None
        self._passages_needed = self.size - 1

    def begin_step(self, event: Event) -> None:
        if self.on_step:
            self.on_step()
        self.events.append(event)
        self.steps += 1
        if not self.steps % 1024:
            progress.report("generating", self.size - self._passages_needed, self.size)

    def join(self, cell: int) -> None:
        super().join(cell)
        if self.events[-1].action is not Action.BEGIN or self.events[-1].joined is not None:
            self.begin_step(Event(Action.BEGIN))
        self.events[-1].joined = self.states[cell]

    def carve(self, cell: int, neighbour: int) -> None:
        super().carve(cell, neighbour)
        wall = TodoItem(ItemShape.WALL, self.states[cell], self.states[neighbour])
        event = self.events[-1]
        if self._passages_needed <= 0 or event.opened or event.action is not Action.TAKE:
            action = Action.LINK if self._passages_needed > 0 else Action.ADD_LOOP
            self.begin_step(Event(action, wall))
        self.events[-1].opened = wall
        self.done.append(wall)
        self._passages_needed -= 1

    def carving(self, maze: Maze, method: Method, shape: ItemShape, keeps_sets: bool) -> Carving:
        """The trace, once the maze is made."""
        events = [*self.events, Event(Action.FINISH)]
        recording, items = _nodes(maze, events)
        return Carving(recording, method, items, events, shape=shape, keeps_sets=keeps_sets)


class RecordedList:
    """Stands in for any of the todo lists."""

    def __init__(self, grid: RecordedGrid, todo: Any, shape: ItemShape) -> None:
        self._grid, self._todo, self._shape = grid, todo, shape
        # A walk passes each cell many times, and one item serves for all.
        self._cells = [TodoItem(shape, at, at) for at in grid.states if shape is ItemShape.CELL]
        if isinstance(todo, Walk):
            self.holds = todo.holds

    def __len__(self) -> int:
        return len(self._todo)

    def add(self, value: Any) -> None:
        self._todo.add(value)
        item, event = self._item(value), self._grid.events[-1]
        if event.action is Action.ERASE and not event.added:
            event.item = item
        elif isinstance(self._todo, Walk):
            self._grid.begin_step(event := Event(Action.WALK, item))
        event.added.append(item)
        self._grid.done.append(item)

    def extend(self, walls: Iterable[int]) -> None:
        assert isinstance(self._todo, WallBag)
        for wall in walls:
            self._todo.append(wall)
            cell, direction = divmod(wall, 4)
            sides = cell, cell + self._grid.offsets[direction]
            self._grid.events[-1].added.append(self._item(sides))

    def take(self, *rng: Rng) -> Any:
        value = self._todo.take(*rng)
        self._grid.begin_step(Event(Action.TAKE, self._item(value)))
        return value

    def erase_last(self) -> Any:
        if self._grid.events[-1].action is not Action.ERASE or self._grid.events[-1].added:
            self._grid.begin_step(Event(Action.ERASE))
        self._grid.events[-1].erased.append(self._item(cell := self._todo.erase_last()))
        return cell

    def _item(self, value: Any) -> TodoItem:
        if self._cells:
            return self._cells[value]  # type: ignore[no-any-return]
        if self._shape is ItemShape.ROOM:
            x, y, width, height = value
            corner = y * self._grid.width + x
            value = corner, corner + (height - 1) * self._grid.width + width - 1
        first, last = value
        return TodoItem(self._shape, self._grid.states[first], self._grid.states[last])


def _nodes(maze: Maze, events: Iterable[Event]) -> tuple[Recording, list[TodoItem]]:
    """The todo list through time, and the item of each node.

    Every step of a trace takes a node, so a step that takes nothing from the list adds its own.
    """
    graph = MazeGraph(maze)
    recording, items = Recording(graph, unknown_costs=True), list[TodoItem]()
    waiting: dict[TodoItem | None, int] = {}

    def add(item: TodoItem) -> int:
        items.append(item)
        is_room = item.shape is ItemShape.ROOM
        return recording.add(item.first if is_room else item.last, NONE, math.nan)

    for step, event in enumerate(events):
        if event.action is Action.TAKE:
            recording.take(waiting.pop(event.item))
        elif step:
            state = graph.start if event.joined is None else event.joined
            recording.take(add(event.item or TodoItem(ItemShape.CELL, state, state)))
        for item in event.erased:
            recording.drop(waiting.pop(item))
        for item in event.added:
            waiting[item] = add(item)
        recording.end_step()
    return recording, items
