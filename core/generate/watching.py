"""Making a maze step by step, with a grid and a todo list that note what is done to them."""

from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from functools import partial
from typing import Any

from core import progress
from core.errors import MazescopeError
from core.generate import GENERATORS, Recipe
from core.generate.cell_grid import CellGrid
from core.generate.randomness import Rng
from core.generate.todo import Walk, WallBag
from core.language import _, listed, number, whole
from core.trace.carving import Action, Carving, Event, ItemShape, TodoItem
from core.trace.code import Code, CodeLine, in_windows
from core.trace.line_log import Enough, LineLog, Listing, ValueLog
from core.trace.method import Method, Todo

MAX_WATCHED_CELLS = 10_000
"""In a larger maze, the walls are too small to be seen moving."""


def obstacle(recipe: Recipe) -> str | None:
    """Why a maze cannot be watched being made, if it cannot."""
    if not recipe.generator.carver:
        others = listed([name for name, row in GENERATORS.items() if row.carver])
        cause = _("{kind} has no steps to watch; {others} have")
        return cause.format(kind=recipe.kind, others=others)
    if recipe.width * recipe.height > MAX_WATCHED_CELLS:
        return _(
            "{size} is too large to watch being made: the limit is {most} cells, such as 100x100"
        ).format(size=f"{recipe.width}x{recipe.height}", most=whole(MAX_WATCHED_CELLS))
    return None


def watch(recipe: Recipe) -> Carving:
    """The making of the very maze that the recipe gives."""
    if cause := obstacle(recipe):
        raise MazescopeError(cause)
    carver = recipe.generator.carver
    assert carver
    listing, shape = Listing(carver.function), ItemShape(carver.holds)

    def lines(steps: range) -> list[list[CodeLine]]:
        """The values of the variables are found by making the maze again, up to those steps."""
        grid = RecordedGrid(recipe.width, recipe.height, recipe.blocks)
        with ValueLog(listing, grid, grid.done, steps) as log, suppress(Enough):
            grid.on_step = log.before_step
            recipe.make(grid, RecordedList(grid, carver.todo(grid), shape))
        return [log.lines_of(step) for step in steps]

    grid = RecordedGrid(recipe.width, recipe.height, recipe.blocks)
    with LineLog(listing, grid, grid.done) as log:
        maze = recipe.make(grid, RecordedList(grid, carver.todo(grid), shape))
    code = Code(recipe.kind, listing.text, in_windows(lines, 32), numbers_run=log.numbers_in)
    method = Method(
        recipe.kind,
        Todo.BAG if shape is ItemShape.WALL else Todo.STACK,
        summary=carver.idea,
        load_rules=partial(_rules, recipe.seed, recipe.loops),
        load_code=lambda: code,
    )
    carving = Carving(maze, method, [*grid.events, Event(Action.FINISH)], shape, carver.keeps_sets)
    carving.arguments = _arguments(recipe)
    return carving


def _arguments(recipe: Recipe) -> list[str]:
    """The words after `mazescope generate` that make the same maze."""
    flags = {f"--loops={recipe.loops}": recipe.loops}
    flags |= {"--terrain": recipe.terrain, "--blocks": recipe.blocks}
    given = [flag for flag, value in flags.items() if value]
    return [recipe.kind, f"{recipe.width}x{recipe.height}", f"--seed={recipe.seed}", *given]


def _rules(seed: int, loops: float) -> dict[str, str]:
    said = _("Every choice is random, and the seed {seed} fixes them all.")
    rules = {"seed": said.format(seed=seed)}
    if loops:
        said = _("Then {share}% of the inner walls are opened, which makes loops.")
        rules["loops"] = said.format(share=number(100 * loops))
    return rules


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
