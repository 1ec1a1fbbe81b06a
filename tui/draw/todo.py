"""The todo list, drawn as what it is: a stack, a queue, two queues or a bag."""

from collections.abc import Sequence
from itertools import chain, repeat, zip_longest

from rich.cells import cell_len, set_cell_size
from rich.segment import Segment

from core.language import _, whole
from core.scene.themes import Role
from core.scene.todo import TodoEntry, TodoView, more, role_of
from tui.draw.styles import ACCENT, Line, Segments, Styles, width_of, wrap_items
from tui.state.camera import Size
from tui.state.figures.figure import shorten
from tui.state.runs import PreparedRun

_MAX_SORTED_PER_FRAME = 3000  # cells
_BESIDE_A_NAME, _FRAME = len("││ 140+253=393"), len(" ▸││")


def todo_title(styles: Styles, todo: TodoView, step: int, width: int) -> Segments:
    if not todo.seen:
        return [styles.strong(_("todo"))]
    titles = todo.short_titles
    amounts = () if todo.kind.single else (f", {todo.amount(step)}", f", {whole(todo.count(step))}")
    title = next((title for title in titles if len(title) <= width), titles[-1])
    amount = next((amount for amount in amounts if len(title + amount) <= width), "")
    return [styles.strong(title), styles.faint(amount)]


def todo_list(styles: Styles, run: PreparedRun, step: int, size: Size, playing: bool) -> list[Line]:
    todo, (width, height) = run.scene.todo, size
    kind, notice = todo.kind, ""
    if not todo.seen:
        notice = _("No todo list could be seen, only the cells that it marks or returns.")
        if not run.verdict:
            notice = (
                _("Save the file to run it again.") if run.error else _("No search to show yet.")
            )
    elif not todo.count(step):
        notice = _("Empty.")
    elif playing and todo.count(step) > _MAX_SORTED_PER_FRAME and not (kind.lifo or kind.fifo):
        notice = _("Pause to see a list this long.")
    if notice or height < 1:
        lines = styles.paragraph(notice, (width - 2, height), Role.FAINT_INK)
        return styles.indented(lines, width)
    draw = _bag if kind.by_chance else _two_queues if kind.two_sided else _column
    return styles.fit_height(
        [styles.line(width, row) for row in draw(styles, todo, step, size)], size
    )


def _column(styles: Styles, todo: TodoView, step: int, size: Size) -> list[Segments]:
    """One entry a row. A stack is closed below; a queue is open at both ends."""
    kind, room = todo.kind, size[1]
    if heading := size[1] > 4 and not kind.single:
        room -= 2 if kind.lifo or kind.foot else 1
    entries: list[TodoEntry | None] = [*(front := todo.in_turn(step, room))]
    if todo.count(step) > room > 1:
        tail = _tail(todo, step, min(3, (room - 1) // 2), front)
        entries = [*front[: room - 1 - len(tail)], None, *tail]
    slot, border = _slot_width(todo), styles.text("│", Role.WALL)
    if slot > size[0] - _FRAME:  # the names are cut anyway, so their scores get room
        slot = max(size[0] - _FRAME - len(" 123"), 3)
    rows: list[Segments] = []
    due, new = (f" {word} " for word in (_("next"), _("new")))
    wide = max(len(due), len(new))
    margin = wide if size[0] >= slot + wide + _BESIDE_A_NAME else 2  # or else only a pointer
    indent, room_right = " " * margin, size[0] - slot - margin - 3
    scores = [todo.formulas(entry) if entry else ("", "", "") for entry in entries]
    if heading:
        names = todo.measures if any(full for full, *_briefer in scores) else []
        name = next((name for name in names if len(name) <= room_right), "")
        rows.append([styles.faint(f"{indent}{todo.head:^{slot + 2}} {name}")])
    for entry, score in zip(entries, _fullest(scores, room_right), strict=True):
        if entry is None:
            rest = more(todo.count(step) - len(entries) + 1)
            inside, outside = ("…", f" {rest}") if len(rest) <= room_right else (rest, "")
            gap = styles.faint(inside.center(slot))
            rows.append([styles.text(indent), border, gap, border, styles.faint(outside)])
            continue
        label = styles.text(new.ljust(wide) if entry.new and margin > 2 else indent, ACCENT)
        if entry.node == todo.due(step):
            label = styles.strong(due.ljust(wide) if margin > 2 else " ▸")
        rows.append(
            [
                label,
                border,
                _name(styles, todo, step, entry, slot),
                border,
                styles.text(f" {score}"),
            ]
        )
    if heading and kind.lifo:
        rows.append([styles.text(f"{indent}╰{'─' * slot}╯", Role.WALL)])
    elif heading and kind.foot:
        rows.append([styles.faint(f"{indent}{todo.foot + ' ':^{slot + 2}}")])
    return rows


def _two_queues(styles: Styles, todo: TodoView, step: int, size: Size) -> list[Segments]:
    """Side by side, or else one above the other."""
    entries, slot = todo.by_age(step), _slot_width(todo)
    side_by_side = size[0] >= 2 * (slot + 4)
    border, columns = styles.text("│", Role.WALL), []
    room = (size[1] if side_by_side else size[1] // 2) - 1
    for backward in (False, True):
        queue = [entry for entry in entries if entry.backward == backward]
        cut = len(queue) > room
        tail = min(sum(entry.new for entry in queue), max(room - 1, 0) // 2) if cut else 0
        shown = queue[: max(room - 1 - tail, 1)] + queue[len(queue) - tail :] if cut else queue
        cells = [_name(styles, todo, step, entry, slot) for entry in shown]
        if cut:
            cells.insert(
                len(cells) - tail, styles.faint(f"… {whole(len(queue) - len(shown))}".center(slot))
            )
        first = bool(queue) and queue[0].node == todo.due(step)
        signs = chain([styles.strong(" ▸" if first else "  ")], repeat(styles.text("  ")))
        columns.append(
            [[sign, border, cell, border] for sign, cell in zip(signs, cells, strict=False)]
        )
    for column, end in zip(columns, (_("↑ start"), _("↑ goal")), strict=True):
        column.insert(0, [styles.faint(f"  {end:^{slot + 2}}")])
    if not side_by_side:
        return [*chain(*columns)]
    blank = [styles.text(" " * (slot + 4))]
    return [[*a, *b] for a, b in zip_longest(*columns, fillvalue=blank)]


def _bag(styles: Styles, todo: TodoView, step: int, size: Size) -> list[Segments]:
    slot = _slot_width(todo)
    entries = todo.in_turn(step, max(1, (size[0] - 1) // slot) * max(1, size[1] - 1))
    # Sorted, since a bag has no order; so the pick lands anywhere.
    cells = [[_name(styles, todo, step, entry, slot)] for entry in sorted(entries, key=todo.place)]
    rows = [[styles.text(" "), *row] for row in wrap_items(cells, size[0] - 1)]
    heading, remarks, word = list[Segment](), [], _("next")
    if rest := todo.count(step) - len(entries):
        remarks += [f" · {more(rest)}", f" +{whole(rest)}"]
    if todo.due(step) is not None:
        heading = [styles.strong(f" {word} "), styles.text(todo.name_of(entries[0]))]
        remarks.append(", " + _("by chance"))
    remark = next((it for it in remarks if len(it) <= size[0] - width_of(heading)), "")
    return [[*heading, styles.faint(remark)], *rows]


def _slot_width(todo: TodoView) -> int:
    """The columns that each entry takes in the list."""
    return cell_len(todo.widest_name) + 2


def _name(styles: Styles, todo: TodoView, step: int, entry: TodoEntry, width: int) -> Segment:
    text = set_cell_size(shorten(f"{'+' if entry.new else ' '}{todo.name_of(entry)}", width), width)
    if entry.node == todo.due(step):
        return styles.chip(text, role_of(entry))
    return styles.text(text, ACCENT if entry.new else Role.INK, bold=entry.new)


def _tail(todo: TodoView, step: int, most: int, front: Sequence[TodoEntry]) -> list[TodoEntry]:
    """What to show below the gap in a long list: a queue's back, or a heap's new entries."""
    if not todo.kind.ranked:
        return todo.by_age(step, most) if todo.kind.fifo else []
    added, nodes = todo.added_by_rank(step), [entry.node for entry in front]
    for rows in range(most + 1):  # a longer tail leaves less of the front
        tail = [entry for entry in added if entry.node not in nodes[: len(nodes) - 1 - rows]]
        if len(tail) <= rows:
            break
    return tail[:most]


def _fullest(scores: Sequence[Sequence[str]], width: int) -> Sequence[str]:
    """The first form in which all scores fit, or else nothing of any."""
    forms = zip(*scores, strict=True)
    return next((form for form in forms if max(map(len, form)) <= width), [""] * len(scores))
