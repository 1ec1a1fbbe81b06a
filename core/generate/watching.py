"""Making a maze step by step, as a trace."""

from contextlib import suppress
from functools import partial

from core.english import series
from core.errors import MazescopeError
from core.generate import GENERATORS, carve_maze, checked_generator, finish_maze
from core.generate.randomness import Rng
from core.generate.recorder import RecordedGrid, RecordedList
from core.language import _, significant
from core.model.maze import Maze
from core.trace.carving import Carving, ItemShape
from core.trace.line_log import Enough, LineLog, ValueLog
from core.trace.listing import listing_of
from core.trace.method import Code, CodeLine, Method, Todo, in_windows

MAX_WATCHED_CELLS = 10_000
"""In a larger maze, the walls are too small to be seen moving."""


def obstacle(kind: str, width: int, height: int) -> str | None:
    """Why such a maze cannot be watched being made, if it cannot."""
    if not GENERATORS[kind].carver:
        others = series(name for name, row in GENERATORS.items() if row.carver)
        return f"{kind} has no steps to watch; {others} have"
    if width * height > MAX_WATCHED_CELLS:
        return (
            f"{width}x{height} is too large to watch being made: "
            f"the limit is {MAX_WATCHED_CELLS:,} cells, such as 100x100"
        )
    return None


def watch(
    kind: str,
    width: int,
    height: int,
    *,
    seed: int,
    walls: float | None = None,
    loops: float = 0.0,
    terrain: bool = False,
    blocks: bool = False,
) -> Carving:
    """The making of the very maze that `generate` gives for these arguments."""
    carver, rng = checked_generator(kind, width, height, walls, loops, blocks).carver, Rng(seed)
    if cause := obstacle(kind, width, height):
        raise MazescopeError(cause)
    assert carver
    shape, function = ItemShape(carver.holds), carver.function
    listing = listing_of(function)

    def carve(grid: RecordedGrid, rng: Rng) -> Maze:
        todo = RecordedList(grid, carver.todo(grid), shape)
        return carve_maze(grid, carver, todo, rng, loops, blocks)

    def lines(steps: range) -> list[list[CodeLine]]:
        """The values of the variables are found by making the maze again, up to those steps."""
        grid = RecordedGrid(width, height, blocks)
        log = ValueLog(listing, function.__code__, grid, grid.done)
        with log, suppress(Enough):
            grid.on_step = log.listening_to(steps)
            carve(grid, Rng(seed))
        return [log.lines_by_step.get(step, []) for step in steps]

    grid = RecordedGrid(width, height, blocks)
    with LineLog(listing, function.__code__, grid, grid.done) as log:
        maze = carve(grid, rng)
    code = Code(kind, listing.text, in_windows(lines, 32), numbers_run=log.numbers_in)
    order = Todo.BAG if shape is ItemShape.WALL else Todo.STACK
    rules = partial(_rules, seed, loops)
    method = Method(kind, order, summary=carver.idea, load_rules=rules, load_code=lambda: code)
    maze = finish_maze(maze, f"{kind}-{seed}", rng, terrain)
    carving = grid.carving(maze, method, shape, carver.keeps_sets)
    flags = {f"--loops={loops}": loops, "--terrain": terrain, "--blocks": blocks}
    given = [flag for flag, value in flags.items() if value]
    carving.arguments = [kind, f"{width}x{height}", f"--seed={seed}", *given]
    return carving


def _rules(seed: int, loops: float) -> dict[str, str]:
    said = _("Every choice is random, and the seed {seed} fixes them all.")
    rules = {"seed": said.format(seed=seed)}
    if loops:
        said = _("Then {share}% of the inner walls are opened, which makes loops.")
        rules["loops"] = said.format(share=significant(100 * loops, 6))
    return rules
