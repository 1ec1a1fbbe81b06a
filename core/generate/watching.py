"""Making a maze step by step, as a trace."""

from functools import partial

from core.english import series
from core.errors import MazescopeError
from core.generate import GENERATORS, carve_maze, checked_generator, finish_maze
from core.generate.randomness import Rng
from core.generate.recorder import RecordedGrid, RecordedList
from core.generate.todo import WallBag
from core.language import _, significant
from core.trace.carving import Carving, ItemShape
from core.trace.method import Method, Todo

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
    grid, shape = RecordedGrid(width, height, blocks, carver.function), ItemShape(carver.holds)
    todo = carver.todo(grid)
    with grid.noting_lines():
        maze = carve_maze(grid, carver, RecordedList(grid, todo, shape), rng, loops, blocks)
    order = Todo.BAG if isinstance(todo, WallBag) else Todo.STACK
    method = Method(kind, order, summary=carver.idea, load_rules=partial(_rules, seed, loops))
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
