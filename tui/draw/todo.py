"""The todo list, drawn as what it is: a stack, a queue, two queues or a bag."""

from collections.abc import Sequence
from itertools import chain, repeat, zip_longest

from rich.cells import cell_len, set_cell_size
from rich.segment import Segment

from core.english import count
from core.model.maze_graph import MazeGraph
from core.scene.priorities import formula, formula_name, taken_end
from core.scene.themes import Role
from core.trace.method import Todo
from core.trace.step import Entry, Step
from core.trace.trace import Trace
from tui.draw.styles import ACCENT, Line, Segments, Styles, width_of, wrap_items
from tui.state.camera import Size
from tui.state.runs import PreparedRun

_MAX_SORTED_PER_FRAME = 3000  # cells
_ENDS: dict[Todo | None, str] = {Todo.STACK: "↑ top ↓", Todo.QUEUE: "↑ front", Todo.LIST: "↑ next"}


def todo_title(styles: Styles, run: PreparedRun, step: int, width: int) -> Segments:
    if (kind := run.trace.method.todo) is None:
        return [styles.strong("todo")]
    size, noun = run.trace.at(step).todo_count, run.trace.entry_noun
    amounts = () if kind is Todo.ONE_CELL else (f", {count(size, noun)}", f", {size:,}")
    own = run.trace.method.todo_name  # a solver's variable
    titles = [f"{own} ({kind})", own[:width]] if own and kind not in own else [own or kind]
    title = next((title for title in titles if len(title) <= width), titles[-1])
    amount = next((amount for amount in amounts if len(title + amount) <= width), "")
    return [styles.strong(title), styles.faint(amount)]


def todo_list(styles: Styles, run: PreparedRun, step: int, size: Size, playing: bool) -> list[Line]:
    kind, (width, height) = run.trace.method.todo, size
    now = run.trace.at(step)
    waiting = now.todo_count
    notice = ""
    if kind is None:
        notice = "No todo list could be seen, only the cells that it marks or returns."
        if not run.verdict:
            notice = "Save the file to run it again." if run.error else "No search to show yet."
    elif not waiting:
        notice = "Empty."
    elif playing and waiting > _MAX_SORTED_PER_FRAME and kind not in (Todo.STACK, Todo.QUEUE):
        notice = "Pause to see a list this long."
    if notice or height < 1:
        lines = styles.paragraph(notice, (width - 2, height), Role.FAINT_INK)
        return styles.indented(lines, width)
    draw = {Todo.BAG: _bag, Todo.TWO_QUEUES: _two_queues}.get(kind or Todo.QUEUE, _column)
    return styles.fit_height(
        [styles.line(width, row) for row in draw(styles, run.trace, now, size)], size
    )


def _column(styles: Styles, trace: Trace, now: Step, size: Size) -> list[Segments]:
    """One cell a row. A stack is closed below; a queue is open at both ends."""
    kind, waiting = trace.method.todo, now.todo_count
    heading = size[1] > 4 and kind is not Todo.ONE_CELL
    room = size[1]
    if heading:
        room -= 2 if kind in (Todo.STACK, Todo.QUEUE) else 1  # those two have a foot as well
    entries: list[Entry | None] = [*now.todo_in_turn(room)]
    if waiting > room > 1:
        tail = _tail(trace, now, min(3, (room - 1) // 2), entries)
        entries = [*entries[: room - 1 - len(tail)], None, *tail]
    slot, border = _slot_width(trace), styles.text("│", Role.WALL)
    rows: list[Segments] = []
    margin = 6 if size[0] >= slot + 18 else 2  # for "next" and "new", or only for a pointer
    indent, room_right = " " * margin, size[0] - slot - margin - 3
    scores = [formula(trace, entry) if entry else "" for entry in entries]
    if heading:
        end = _ENDS.get(kind, "↑ most" if taken_end(trace) == "highest" else "↑ least")
        (score,) = _shortened([formula_name(trace) if any(scores) else ""], room_right)
        rows.append([styles.faint(f"{indent}{end:^{slot + 2}} {score}")])
    for entry, score in zip(entries, _shortened(scores, room_right), strict=True):
        if entry is None:
            more = f"{waiting - len(entries) + 1:,} more"
            inside, outside = ("…", f" {more}") if len(more) <= room_right else (more, "")
            gap = styles.faint(inside.center(slot))
            rows.append([styles.text(indent), border, gap, border, styles.faint(outside)])
            continue
        is_next = entry.node == now.next_node
        label = styles.text(" new  " if entry.new and margin > 2 else indent, ACCENT)
        if is_next:
            label = styles.strong(" next " if margin > 2 else " ▸")
        rows.append(
            [
                label,
                border,
                _name(styles, trace, now, entry, slot),
                border,
                styles.text(f" {score}"),
            ]
        )
    if heading and kind is Todo.STACK:
        rows.append([styles.text(f"{indent}╰{'─' * slot}╯", Role.WALL)])
    elif heading and kind is Todo.QUEUE:
        rows.append([styles.faint(f"{indent}{'↑ back ':^{slot + 2}}")])
    return rows


def _two_queues(styles: Styles, trace: Trace, now: Step, size: Size) -> list[Segments]:
    """Side by side, or else one above the other."""
    entries, slot = now.todo(), _slot_width(trace)
    side_by_side = size[0] >= 2 * (slot + 4)
    border, columns = styles.text("│", Role.WALL), []
    room = (size[1] if side_by_side else size[1] // 2) - 1
    for backward in (False, True):
        queue = [entry for entry in entries if entry.backward == backward]
        cut = len(queue) > room
        tail = min(sum(entry.new for entry in queue), max(room - 1, 0) // 2) if cut else 0
        shown = queue[: max(room - 1 - tail, 1)] + queue[len(queue) - tail :] if cut else queue
        cells = [_name(styles, trace, now, entry, slot) for entry in shown]
        if cut:
            cells.insert(
                len(cells) - tail, styles.faint(f"… {len(queue) - len(shown):,}".center(slot))
            )
        first = bool(queue) and queue[0].node == now.next_node
        signs = chain([styles.strong(" ▸" if first else "  ")], repeat(styles.text("  ")))
        columns.append(
            [[sign, border, cell, border] for sign, cell in zip(signs, cells, strict=False)]
        )
    for column, end in zip(columns, ("↑ start", "↑ goal"), strict=True):
        column.insert(0, [styles.faint(f"  {end:^{slot + 2}}")])
    if not side_by_side:
        return [*chain(*columns)]
    blank = [styles.text(" " * (slot + 4))]
    return [[*a, *b] for a, b in zip_longest(*columns, fillvalue=blank)]


def _bag(styles: Styles, trace: Trace, now: Step, size: Size) -> list[Segments]:
    slot, waiting = _slot_width(trace), now.todo_count
    room = max(1, (size[0] - 1) // slot) * max(1, size[1] - 1)
    entries = now.todo_in_turn(room)
    pick = None if now.next_node is None else entries[0]
    # Sorted, since a bag has no order; so the pick lands anywhere.
    in_order = sorted(entries, key=lambda entry: _sort_key(trace, entry.state))
    cells = [[_name(styles, trace, now, entry, slot)] for entry in in_order]
    more = f" · {waiting - len(entries):,} more" if waiting > len(entries) else ""
    heading = [styles.strong(" next "), styles.text(trace.entry_name(pick))] if pick else []
    rows = [[styles.text(" "), *row] for row in wrap_items(cells, size[0] - 1)]
    suffixes = more, more.replace(" · ", " +").removesuffix(" more"), ", by chance" if pick else ""
    suffix = next((it for it in suffixes if 0 < len(it) <= size[0] - width_of(heading)), "")
    return [[*heading, styles.faint(suffix)], *rows]


def _slot_width(trace: Trace) -> int:
    """The columns that each entry takes in the list."""
    return cell_len(trace.widest_entry) + 2


def _name(styles: Styles, trace: Trace, now: Step, entry: Entry, width: int) -> Segment:
    name, is_next = trace.entry_name(entry), entry.node == now.next_node
    text = set_cell_size(f"{'+' if entry.new else ' '}{name}", width)
    if is_next:
        return styles.chip(text, Role.TODO_BACKWARD if entry.backward else Role.TODO)
    return styles.text(text, ACCENT if entry.new else Role.INK, bold=entry.new)


def _tail(trace: Trace, now: Step, most: int, front: Sequence[Entry | None]) -> list[Entry]:
    """What to show below the gap in a long list: a queue's back, or a heap's new entries."""
    if trace.method.todo is Todo.QUEUE:
        return now.todo(most)
    if trace.method.todo is not Todo.PRIORITY_QUEUE:
        return []
    in_turn = sorted(now.added, key=lambda entry: now.rank(entry.node))
    for rows in range(most + 1):  # a longer tail leaves less of the front
        tail = [entry for entry in in_turn if entry not in front[: len(front) - 1 - rows]]
        if len(tail) <= rows:
            break
    return tail[:most]


def _shortened(texts: list[str], width: int) -> list[str]:
    """As much of each "1 + 2 = 3" as fits all: without its spaces, only its result, or nothing."""
    tight = [text.replace(" ", "") for text in texts]
    abridged = [text.replace("estimate", "est.") for text in tight]
    for form in texts, tight, abridged, [text.rpartition("= ")[2] for text in texts]:
        if all(len(text) <= width for text in form):
            return form
    return [""] * len(texts)


def _sort_key(trace: Trace, state: int) -> tuple[int, ...]:
    return trace.maze.cell(state) if isinstance(trace.graph, MazeGraph) else (state,)
