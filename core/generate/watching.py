"""Making a maze step by step, with a grid and a todo list that note what is done to them."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import Any

from core import progress
from core.errors import MazescopeError
from core.generate import GENERATORS, Recipe
from core.generate.cell_grid import CellGrid
from core.generate.randomness import Rng
from core.generate.todo import Walk
from core.language import _, listed, number, whole
from core.model.maze import Maze
from core.trace.carving import Action, Carving, Event, ItemShape, TodoItem
from core.trace.code import Code, CodeLine, in_windows
from core.trace.line_log import LineLog, Listing, ValueLog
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
    generator = recipe.generator
    assert generator.carver
    listing, grid = Listing(generator.carver), RecordedGrid(recipe)
    log = LineLog(listing, grid, grid.done)
    maze = log.follow(grid.make)
    assert maze

    def lines(steps: range) -> list[list[CodeLine]]:
        """The values of the variables are found by making the maze again, up to those steps."""
        again = RecordedGrid(recipe)
        values = ValueLog(listing, again, again.done, steps)
        again.on_step = values.before_step
        values.follow(again.make)
        return values.lines_in(steps)

    code = Code(recipe.kind, listing.text, in_windows(lines, 32), numbers_run=log.numbers_in)
    method = Method(
        recipe.kind,
        Todo.BAG if grid.shape is ItemShape.WALL else Todo.STACK,
        summary=generator.idea,
        load_rules=partial(_rules, recipe.seed, recipe.loops),
        load_code=lambda: code,
    )
    events = [*grid.events, Event(Action.FINISH)]
    return Carving(maze, method, events, grid.shape, _arguments(recipe))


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
    """It notes each cell as its state in the finished maze, which differs in a block maze."""

    def __init__(self, recipe: Recipe) -> None:
        super().__init__(recipe.width, recipe.height)
        self.recipe, self.shape = recipe, ItemShape(recipe.generator.holds)
        self.states: Sequence[int] = range(self.size)
        if recipe.blocks:
            row, rows = 2 * self.width + 1, range(1, 2 * self.height, 2)
            self.states = [y * row + x for y in rows for x in range(1, row, 2)]
        self.events, self.steps = [Event(Action.BEGIN)], 0
        self.done: list[TodoItem] = []
        """Each item that was added or opened."""
        self.on_step: Callable[[], None] | None = None
        self._passages_needed = self.size - 1

    def make(self) -> Maze:
        return self.recipe.make(self, RecordedList(self, self.recipe.generator.todo(self)))

    def begin_step(self, event: Event) -> None:
        if self.on_step:
            self.on_step()
        self.events.append(event)
        self.steps += 1
        if not self.steps % 1024:
            progress.report("generating", self.size - self._passages_needed, self.size)

    def join(self, cell: int) -> None:
        super().join(cell)
        if self.events[-1].item:
            self.begin_step(Event(Action.BEGIN))
        self.events[-1].item = TodoItem(ItemShape.CELL, self.states[cell], self.states[cell])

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

    def __init__(self, grid: RecordedGrid, todo: Any) -> None:
        self._grid, self._events, self._todo = grid, grid.events, todo
        # A walk passes each cell many times, and one item serves for all.
        cells = grid.states if grid.shape is ItemShape.CELL else ()
        self._cells = [TodoItem(grid.shape, state, state) for state in cells]
        if isinstance(todo, Walk):
            self.holds = todo.holds

    def __len__(self) -> int:
        return len(self._todo)

    def add(self, value: Any) -> None:
        self._todo.add(value)
        item, event = self._item(value), self._events[-1]
        if event.action is Action.ERASE and not event.added:
            event.item = item
        elif isinstance(self._todo, Walk):
            self._grid.begin_step(event := Event(Action.WALK, item))
        event.added.append(item)
        self._grid.done.append(item)

    def extend(self, walls: Iterable[int]) -> None:
        for wall in walls:
            self._todo.append(wall)
            cell, direction = divmod(wall, 4)
            self._events[-1].added.append(self._item((cell, cell + self._grid.offsets[direction])))

    def take(self, *rng: Rng) -> Any:
        value = self._todo.take(*rng)
        self._grid.begin_step(Event(Action.TAKE, self._item(value)))
        return value

    def erase_last(self) -> Any:
        if self._events[-1].action is not Action.ERASE or self._events[-1].added:
            self._grid.begin_step(Event(Action.ERASE))
        self._events[-1].erased.append(self._item(cell := self._todo.erase_last()))
        return cell

    def _item(self, value: Any) -> TodoItem:
        grid = self._grid
        if isinstance(value, int):
            return self._cells[value]
        if grid.shape is ItemShape.ROOM:
            x, y, width, height = value
            value = y * grid.width + x, (y + height - 1) * grid.width + x + width - 1
        return TodoItem(grid.shape, grid.states[value[0]], grid.states[value[1]])
