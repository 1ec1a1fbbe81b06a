"""Thin walls for a form whose walls are cells: each passage becomes a cell between two others."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import replace

from core.model.grid import Cell
from core.model.maze import Maze
from core.solvers.adjacency import Adjacency
from core.solvers.answers import Answer, Claim, Reached
from core.solvers.watching.steps import Observation, SeenEntry, SeenLine, SeenStep


def doubled(adjacency: Adjacency) -> Adjacency:
    """The block maze in which every path costs twice as much."""
    width, height = (2 * side - 1 for side in adjacency.size)
    terrain = bytearray(width * height)
    for (x, y), neighbours in adjacency.moves.items():
        terrain[2 * y * width + 2 * x] = 2 * adjacency.terrain((x, y)) - 1
        for to_x, to_y in neighbours:
            terrain[(y + to_y) * width + x + to_x] = 1
    start, *goal = ((2 * end[0], 2 * end[1]) for end in (adjacency.start, adjacency.goal) if end)
    return Adjacency(Maze.of_blocks(width, height, bytes(terrain), start, goal))


def halved_answer(answer: Answer) -> Answer:
    if isinstance(answer, Reached):
        return answer._replace(states=_halved(answer.states))
    if isinstance(answer, Claim):
        return Claim(answer.cost and answer.cost / 2)
    if isinstance(answer, dict):
        return {cell: _halved(path) for key, path in answer.items() for cell in _halved([key])}
    return _halved(answer) if isinstance(answer, list) else answer


def halved_observation(seen: Observation) -> Observation:
    """A passage in the todo list stands for the cell beyond it, until that cell is taken.

    A second passage to a cell counts only if the solver goes on through it. Otherwise it would,
    without the passages, have turned that cell down at once.
    """
    led_on = {step.taken for step in seen.steps if step.added}
    reached: set[Cell] = set()
    halved = replace(seen, entries=[], steps=[SeenStep()])
    own: dict[int | None, int] = {}
    """For an entry of `seen`, the one of `halved` that it stands for."""
    waiting = Counter[int]()
    lines: list[SeenLine] = []
    for step in seen.steps:
        lines += step.lines
        state = None if step.taken is None else seen.entries[step.taken].state
        taken = own.get(step.taken, -1)
        takes_cell = state is not None and _is_cell(state) and waiting.pop(taken, 0) > 0
        halved.steps += [SeenStep(taken)] if takes_cell else []
        if is_a_step := takes_cell or state is None:
            halved.steps[-1].lines, lines = lines, []
        for number in step.added:
            entry = _halved_entry(seen.entries[number], state, own.get(step.taken), halved)
            counts = number in led_on or _is_cell(seen.entries[number].state)
            if not entry or (entry.state in reached and not counts):
                continue
            reached.add(entry.state)
            if is_a_step:
                own[number] = len(halved.entries)
                halved.steps[-1].added.append(own[number])
                halved.entries.append(entry)
            elif taken in waiting and halved.entries[taken].state == entry.state:
                own[number] = taken
            else:
                continue
            waiting[own[number]] += 1
        for gone in map(own.get, [*step.dropped, *([] if takes_cell else [step.taken])]):
            if gone is not None and gone in waiting:
                waiting[gone] -= 1
                if not waiting[gone]:
                    del waiting[gone]
                    halved.steps[-1].dropped.append(gone)
    return halved


def _halved_entry(
    entry: SeenEntry, current: Cell | None, taken: int | None, halved: Observation
) -> SeenEntry | None:
    if entry.state == current:  # it was put back
        return None if taken is None else halved.entries[taken]
    if cells := _halved([entry.state]):
        return SeenEntry(cells[0], None, entry.priority)
    if current is None or entry.parent is None:
        return None
    (x, y), (from_x, from_y) = entry.state, current
    return SeenEntry((x - from_x // 2, y - from_y // 2), taken, entry.priority)


def _halved(cells: Iterable[Cell]) -> list[Cell]:
    return [(x // 2, y // 2) for x, y in filter(_is_cell, cells)]


def _is_cell(state: Cell) -> bool:
    """Whether it is one of the thin maze too, and no passage."""
    return state[0] % 2 == state[1] % 2 == 0
