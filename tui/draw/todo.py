"""The todo list, drawn as what it is: a stack, a queue, two queues or a bag."""

from collections.abc import Sequence
from itertools import chain, repeat, zip_longest

from rich.segment import Segment

from core.search.estimates import estimator
from core.search.strategies import Todo, lowest_sum
from core.themes import Role
from core.waiting import Item
from core.words import cell_name, count, number
from tui.draw.look import ACCENT, Line, Look, Words, flowed
from tui.state.camera import Size
from tui.state.runs import Run

_SORTED_IN_A_FRAME = 3000  # cells


def todo_title(look: Look, run: Run, step: int) -> Words:
    if run.waiting.kind is None:
        return [look.strong("todo")]
    size = run.waiting.timeline.todo_after[step]
    amount = "" if run.waiting.kind is Todo.ONE_CELL else f", {count(size, 'cell')}"
    return [look.strong(run.waiting.kind), look.faint(amount)]


def todo_list(look: Look, run: Run, step: int, size: Size, playing: bool) -> list[Line]:
    kind, (width, height) = run.waiting.kind, size
    waiting = run.waiting.timeline.todo_after[step]
    excuse = ""
    if kind is None:
        excuse = "A solver's todo list cannot be seen, only the cells that it marks."
        excuse = excuse if run.verdict else "No search to show yet."
    elif not waiting:
        excuse = "Empty."
    elif playing and waiting > _SORTED_IN_A_FRAME and kind not in (Todo.STACK, Todo.QUEUE):
        excuse = "Pause to see a list this long."
    if excuse or height < 1:
        lines = look.paragraph(excuse, (width - 2, height), Role.FAINT_INK)
        return [look.line(width, [look.text(" "), *line]) for line in lines]
    draw = {Todo.BAG: _bag, Todo.TWO_QUEUES: _two_queues}.get(kind or Todo.QUEUE, _column)
    return look.filled([look.line(width, row) for row in draw(look, run, step, size)], size)


def _column(look: Look, run: Run, step: int, size: Size) -> list[Words]:
    """One cell a row, between rails. A stack is closed below; a queue is open at both ends."""
    kind, waiting = run.waiting.kind, run.waiting.timeline.todo_after[step]
    heading = size[1] > 4 and kind is not Todo.ONE_CELL
    room = size[1] - heading - (heading and kind in (Todo.STACK, Todo.QUEUE))
    items: list[Item | None] = [*run.waiting.next_first(step, room)]
    if waiting > room > 1:
        tail = _tail(run, step, min(3, (room - 1) // 2), items)
        items = [*items[: room - 1 - len(tail)], None, *tail]
    wide, rail = _cell_width(run), look.text("│", Role.WALL)
    rows: list[Words] = []
    room_right = size[0] - wide - 9
    if heading:
        end = {Todo.STACK: "↑ top ↓", Todo.QUEUE: "↑ front"}.get(kind or Todo.BAG, "↑ least")
        rows.append(
            [look.faint(f"{'':6}{end:^{wide + 2}} {_squeezed(_measure_name(run), room_right)}")]
        )
    for place, item in enumerate(items):
        if item is None:
            more = f" {waiting - len(items) + 1:,} more"
            rows.append(
                [look.text(" " * 6), rail, look.faint("…".center(wide)), rail, look.faint(more)]
            )
            continue
        is_next = place == 0 and step < len(run.trace)
        label = (
            look.strong(" next ")
            if is_next
            else look.text(" new  " if item.new else " " * 6, ACCENT)
        )
        cell = _cell(look, item, wide, is_next)
        rows.append(
            [label, rail, cell, rail, look.text(f" {_squeezed(_measure(run, item), room_right)}")]
        )
    if heading and kind is Todo.STACK:
        rows.append([look.text(f"{'':6}╰{'─' * wide}╯", Role.WALL)])
    elif heading and kind is Todo.QUEUE:
        rows.append([look.faint(f"{'':6}{'↑ back ':^{wide + 2}}")])
    return rows


def _two_queues(look: Look, run: Run, step: int, size: Size) -> list[Words]:
    items, wide = run.waiting.oldest_first(step), _cell_width(run)
    upcoming = run.waiting.timeline.taken[step : step + 1]
    rail, room, columns = look.text("│", Role.WALL), size[1] - 1, []
    for backward in (False, True):
        queue = [item for item in items if item.backward == backward]
        cut = len(queue) > room
        tail = min(sum(item.new for item in queue), (room - 1) // 2) if cut else 0
        shown = queue[: max(room - 1 - tail, 1)] + queue[len(queue) - tail :] if cut else queue
        cells = [_cell(look, i, wide, run.trace.maze.index(i.cell) in upcoming) for i in shown]
        if cut:
            cells.insert(
                len(cells) - tail, look.faint(f"… {len(queue) - len(shown):,}".center(wide))
            )
        first = bool(queue) and run.trace.maze.index(queue[0].cell) in upcoming
        signs = chain([look.strong(" ▸" if first else "  ")], repeat(look.text("  ")))
        columns.append([[sign, rail, cell, rail] for sign, cell in zip(signs, cells, strict=False)])
    heading = look.faint(f"  {'↑ start':^{wide + 2}}  {'↑ goal':^{wide + 2}}")
    blank = [look.text(" " * (wide + 4))]
    return [[heading], *([*a, *b] for a, b in zip_longest(*columns, fillvalue=blank))]


def _bag(look: Look, run: Run, step: int, size: Size) -> list[Words]:
    wide, waiting = _cell_width(run), run.waiting.timeline.todo_after[step]
    room = max(1, (size[0] - 1) // wide) * max(1, size[1] - 1)
    items = run.waiting.next_first(step, room)
    pick = items[0] if step < len(run.trace) else None
    # In the order of the maze, since a bag has none; so the pick lands anywhere.
    cells = [[_cell(look, i, wide, i is pick)] for i in sorted(items, key=lambda item: item.cell)]
    more = f" · {waiting - len(items):,} more" if waiting > len(items) else ""
    heading = [look.strong(" next "), look.text(cell_name(pick.cell))] if pick else []
    rows = [[look.text(" "), *row] for row in flowed(cells, size[0] - 1)]
    return [[*heading, look.faint(more or ", by chance" * bool(pick))], *rows]


def _cell_width(run: Run) -> int:
    maze = run.trace.maze
    return len(cell_name((maze.width - 1, maze.height - 1))) + 2


def _cell(look: Look, item: Item, width: int, is_next: bool) -> Segment:
    text = f"{'+' if item.new else ' '}{cell_name(item.cell)}".ljust(width)
    if is_next:
        return look.chip(text, Role.TODO_BACKWARD if item.backward else Role.TODO)
    return look.text(text, ACCENT if item.new else Role.INK, bold=item.new)


def _tail(run: Run, step: int, most: int, front: Sequence[Item | None]) -> list[Item]:
    """What to show below the gap in a long list: a queue's back, or a heap's new cells."""
    strategy, made = run.trace.strategy, run.waiting.timeline.new_entries(step)
    if run.waiting.kind is Todo.QUEUE:
        return _items(run, step, range(made.stop - most, made.stop))
    if not (strategy and (priority := strategy.priority)):
        return []
    new = _items(run, step, made)
    in_turn = sorted(new, key=lambda i: priority(i.cost, i.estimate or 0, new.index(i)))
    for length in range(most + 1):  # a longer tail leaves less of the front
        tail = [item for item in in_turn if item not in front[: len(front) - 1 - length]]
        if len(tail) <= length:
            break
    return tail[:most]


def _items(run: Run, step: int, entries: range) -> list[Item]:
    trace, timeline, guess = run.trace, run.waiting.timeline, None
    if trace.strategy and trace.strategy.estimates:
        guess = estimator(trace.graph, trace.options.heuristic, trace.options.weight)
    return [
        Item(
            cell=trace.maze.cell(timeline.cells[entry]),
            cost=timeline.costs[entry],
            estimate=guess(timeline.cells[entry]) if guess else None,
            new=entry in timeline.new_entries(step),
            backward=False,
        )
        for entry in entries
    ]


def _squeezed(formula: str, width: int) -> str:
    """As much of "1 + 2 = 3" as fits: without its spaces, or only its result."""
    forms = formula, formula.replace(" ", ""), formula.rpartition("= ")[2]
    return next((form for form in forms if len(form) <= width), forms[-1])


def _measure_name(run: Run) -> str:
    strategy = run.trace.strategy
    if strategy and strategy.estimates:
        return "cost + estimate" if strategy.priority is lowest_sum else "estimate"
    by_cost = run.waiting.kind is Todo.PRIORITY_QUEUE or not run.trace.graph.unit_costs
    return "cost" if by_cost else "distance"


def _measure(run: Run, item: Item) -> str:
    if item.estimate is None:
        return number(item.cost)
    if run.trace.strategy and run.trace.strategy.priority is lowest_sum:
        return (
            f"{number(item.cost)} + {number(item.estimate)} = {number(item.cost + item.estimate)}"
        )
    return number(item.estimate)
