"""The todo list, drawn as what it is: a stack, a queue, two queues or a bag."""

from collections.abc import Iterable, Sequence
from itertools import repeat, zip_longest

from rich.cells import cell_len, set_cell_size
from rich.segment import Segment

from core.language import _, whole
from core.scene.themes import Role
from core.scene.todo import TodoEntry, more, role_of
from tui.draw.styles import ACCENT, Line, Styles, width_of, wrap_items
from tui.figures.camera import Size
from tui.figures.canvas import shorten
from tui.run import PreparedRun

_MAX_SORTED_PER_FRAME = 3000  # cells
_BESIDE_A_NAME, _FRAME = len("││ 140+253=393"), len(" ▸││")


class TodoList:
    def __init__(self, styles: Styles, run: PreparedRun, step: int) -> None:
        self.styles, self.run, self.step, self.todo = styles, run, step, run.scene.todo
        self.now = run.scene.at(step)
        self.count, self.due = self.now.todo_count, self.now.next_node
        self.slot, self.border = cell_len(self.todo.widest_name) + 2, styles.text("│", Role.WALL)
        """The columns that each entry takes, and what stands on both sides of it."""

    def title(self, width: int) -> Line:
        todo, styles = self.todo, self.styles
        if not todo.seen:
            return [styles.strong(_("todo"))]
        title = _fitting(todo.short_titles, width) or todo.short_titles[-1]
        amounts = () if todo.kind.single else (todo.amount(self.step), whole(self.count))
        amount = _fitting((f", {amount}" for amount in amounts), width - len(title))
        return [styles.strong(title), styles.faint(amount)]

    def lines(self, size: Size, playing: bool) -> list[Line]:
        styles, kind, (width, height) = self.styles, self.todo.kind, size
        if notice := self._notice(playing):
            lines = styles.paragraph(notice, (width - 2, height), Role.FAINT_INK)
            return styles.indented(lines, width)
        draw = self._bag if kind.by_chance else self._queues if kind.two_sided else self._column
        return styles.fit_height(styles.lines(draw(width, height), width), size)

    def _notice(self, playing: bool) -> str:
        """What stands in the place of the list, if anything."""
        kind = self.todo.kind
        if self.run.error:
            return _("Save the file to run it again.")
        if not self.run.has_steps:
            return _("No search to show yet.")
        if not self.todo.seen:
            return _("No todo list could be seen, only the cells that it marks or returns.")
        if playing and self.count > _MAX_SORTED_PER_FRAME and not (kind.lifo or kind.fifo):
            return _("Pause to see a list this long.")
        return "" if self.count else _("Empty.")

    def _column(self, width: int, room: int) -> list[Line]:
        """One entry a row. A stack is closed below; a queue is open at both ends."""
        styles, todo, kind, border = self.styles, self.todo, self.todo.kind, self.border
        if heading := room > 4 and not kind.single:
            room -= 2 if kind.lifo or kind.foot else 1
        front, tail = self.now.todo_in_turn(room), []
        if cut := self.count > room > 1:
            tail = self._tail(min(3, (room - 1) // 2), front)
            front = front[: room - 1 - len(tail)]
        if (slot := self.slot) > width - _FRAME:  # the names are cut anyway, so scores get room
            slot = max(width - _FRAME - len(" 123"), 3)
        due, new = (f" {word} " for word in (_("next"), _("new")))
        if width < slot + max(len(due), len(new)) + _BESIDE_A_NAME:
            due, new = " ▸", ""
        margin, entries, rows = max(len(due), len(new)), front + tail, []
        indent, room_right = " " * margin, width - slot - margin - 3
        forms = list(zip(*map(todo.formulas, entries), strict=True))
        scores = next((form for form in forms if max(map(len, form)) <= room_right), None)
        for entry, score in zip(entries, scores or repeat(""), strict=False):
            label = styles.text(new.ljust(margin) if entry.new else indent, ACCENT)
            if entry.node == self.due:
                label = styles.strong(due.ljust(margin))
            rows.append([label, border, self._name(entry, slot), border, styles.text(f" {score}")])
        if cut:
            rest = more(self.count - len(entries))
            inside, outside = ("…", f" {rest}") if len(rest) <= room_right else (rest, "")
            gap = [border, styles.faint(inside.center(slot)), border, styles.faint(outside)]
            rows.insert(len(front), [styles.text(indent), *gap])
        if heading:
            name = _fitting(todo.measures, room_right) if any(forms[0]) else ""
            rows.insert(0, [styles.faint(f"{indent}{todo.head:^{slot + 2}} {name}")])
        if heading and kind.lifo:
            rows.append([styles.text(f"{indent}╰{'─' * slot}╯", Role.WALL)])
        elif heading and kind.foot:
            rows.append([styles.faint(f"{indent}{todo.foot + ' ':^{slot + 2}}")])
        return rows

    def _tail(self, most: int, front: Sequence[TodoEntry]) -> list[TodoEntry]:
        """What to show below the gap in a long list: a queue's back, or a heap's new entries."""
        if not self.todo.kind.ranked:
            return self.now.todo(most) if self.todo.kind.fifo else []
        added, nodes = self.todo.added_by_rank(self.step), [entry.node for entry in front]
        for rows in range(most + 1):  # a longer tail leaves less of the front
            tail = [entry for entry in added if entry.node not in nodes[: len(nodes) - 1 - rows]]
            if len(tail) <= rows:
                break
        return tail[:most]

    def _queues(self, width: int, height: int) -> list[Line]:
        """Side by side, or else one above the other."""
        entries, side_by_side = self.now.todo(), width >= 2 * (self.slot + 4)
        room = (height if side_by_side else height // 2) - 1
        ahead = self._queue(_("↑ start"), [it for it in entries if not it.backward], room)
        back = self._queue(_("↑ goal"), [it for it in entries if it.backward], room)
        pairs = zip_longest(ahead, back, fillvalue=self.styles.line(self.slot + 4))
        return [left + right for left, right in pairs] if side_by_side else ahead + back

    def _queue(self, heading: str, queue: list[TodoEntry], room: int) -> list[Line]:
        styles, slot, shown, tail = self.styles, self.slot, queue, 0
        if len(queue) > room:
            tail = min(sum(entry.new for entry in queue), max(room - 1, 0) // 2)
            shown = queue[: max(room - 1 - tail, 1)] + queue[len(queue) - tail :]
        cells = [self._name(entry, slot) for entry in shown]
        if rest := len(queue) - len(shown):
            cells.insert(len(cells) - tail, styles.faint(f"… {whole(rest)}".center(slot)))
        rows = [[styles.text("  "), self.border, cell, self.border] for cell in cells]
        if queue and queue[0].node == self.due:
            rows[0][0] = styles.strong(" ▸")
        return [[styles.faint(f"  {heading:^{slot + 2}}")], *rows]

    def _bag(self, width: int, height: int) -> list[Line]:
        styles, todo, heading, remarks = self.styles, self.todo, [], []
        entries = self.now.todo_in_turn(max(1, (width - 1) // self.slot) * max(1, height - 1))
        # Sorted, since a bag has no order; so the pick lands anywhere.
        cells = [[self._name(entry, self.slot)] for entry in sorted(entries, key=todo.place)]
        if rest := self.count - len(entries):
            remarks += [f" · {more(rest)}", f" +{whole(rest)}"]
        if self.due is not None:
            heading = [styles.strong(" " + _("next") + " "), styles.text(todo.name_of(entries[0]))]
            remarks.append(", " + _("by chance"))
        heading.append(styles.faint(_fitting(remarks, width - width_of(heading))))
        return [heading, *styles.indented(wrap_items(cells, width - 1), width)]

    def _name(self, entry: TodoEntry, width: int) -> Segment:
        name = ("+" if entry.new else " ") + self.todo.name_of(entry)
        text = set_cell_size(shorten(name, width), width)
        if entry.node == self.due:
            return self.styles.chip(text, role_of(entry))
        return self.styles.text(text, ACCENT if entry.new else Role.INK, bold=entry.new)


def _fitting(texts: Iterable[str], width: int) -> str:
    """The first that fits, or else nothing."""
    return next((text for text in texts if len(text) <= width), "")
