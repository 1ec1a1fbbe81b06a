"""Making a maze step by step, as a trace."""

from contextlib import suppress
from functools import partial

from core.errors import MazescopeError
from core.generate import GENERATORS, Recipe, carve_maze, finish_maze
from core.generate.randomness import Rng
from core.generate.recorder import RecordedGrid, RecordedList
from core.language import _, listed, number, whole
from core.model.maze import Maze
from core.trace.carving import Carving, ItemShape
from core.trace.code import Code, CodeLine, in_windows
from core.trace.line_log import Enough, LineLog, ValueLog
from core.trace.listing import listing_of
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
    kind, carver, rng = recipe.kind, recipe.generator.carver, Rng(recipe.seed)
    assert carver
    new_grid = partial(RecordedGrid, recipe.width, recipe.height, recipe.blocks)
    shape, function = ItemShape(carver.holds), carver.function
    listing = listing_of(function)

    def carve(grid: RecordedGrid, rng: Rng) -> Maze:
        todo = RecordedList(grid, carver.todo(grid), shape)
        return carve_maze(recipe, grid, carver, todo, rng)

    def lines(steps: range) -> list[list[CodeLine]]:
        """The values of the variables are found by making the maze again, up to those steps."""
        grid = new_grid()
        log = ValueLog(listing, function.__code__, grid, grid.done)
        with log, suppress(Enough):
            grid.on_step = log.listening_to(steps)
            carve(grid, Rng(recipe.seed))
        return [log.lines_by_step.get(step, []) for step in steps]

    grid = new_grid()
    with LineLog(listing, function.__code__, grid, grid.done) as log:
        maze = carve(grid, rng)
    code = Code(kind, listing.text, in_windows(lines, 32), numbers_run=log.numbers_in)
    order = Todo.BAG if shape is ItemShape.WALL else Todo.STACK
    rules = partial(_rules, recipe.seed, recipe.loops)
    method = Method(kind, order, summary=carver.idea, load_rules=rules, load_code=lambda: code)
    carving = grid.carving(finish_maze(recipe, maze, rng), method, shape, carver.keeps_sets)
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
