"""What a compared pane says of its run: counters or the verdict, and the todo list."""

from collections.abc import Sequence
from itertools import chain

from core.language import number
from core.scene import counters
from tui.draw.layout import PaneLayout
from tui.draw.styles import Line, Segments, Styles, wrap_items
from tui.draw.todo import todo_list, todo_title
from tui.draw.verdict import verdict_rows
from tui.state.camera import Size
from tui.state.explorer import Explorer
from tui.state.runs import PreparedRun


def notes(
    styles: Styles, explorer: Explorer, run: PreparedRun, layout: PaneLayout
) -> tuple[list[Line], Segments]:
    """The lines, and what does not fit them, for the pane's bottom border."""
    width = layout.beside or layout.maze_size[0]
    height = layout.maze_size[1] if layout.beside else layout.below
    so_far, step = explorer.shown(run)
    rows: Sequence[Segments]
    if not (so_far.scene.is_over(step) and (run.verdict or run.error)):
        rows = _progress(styles, so_far, step, width, layout.lists)[: max(height, 1)]
    elif height > 1:
        rows = verdict_rows(styles, run, (width, height))
    else:
        rows = verdict_rows(styles, run, (width - 4, height + 1))
    lines = styles.fit_height([styles.line(width, row) for row in rows], (width, max(len(rows), 2)))
    if layout.lists and run.scene.todo.seen and height - len(lines) > 2:
        lines += _list(styles, explorer, run, (width, height - len(lines)))
    return styles.fit_height(lines, (width, height)), [*chain(*rows[height:])]


def _progress(
    styles: Styles, run: PreparedRun, step: int, width: int, lists: bool
) -> list[Segments]:
    work, waiting, items = counters.work(run.scene), counters.waiting(run.scene), []
    if work.known:
        items.append([styles.faint(f" {work.name} "), styles.text(f"{number(work.at(step))} ")])
    if waiting.known and not lists:
        items.append([styles.faint(f" {waiting.name} "), styles.text(number(waiting.at(step)))])
    rows: list[Segments] = [*wrap_items(items, width)]
    if 0 < len(summary := run.scene.summary) < width:
        rows.append([styles.faint(f" {summary}")])
    return rows


def _list(styles: Styles, explorer: Explorer, run: PreparedRun, size: Size) -> list[Line]:
    (width, height), (run, step) = size, explorer.shown(run)
    name = todo_title(styles, run.scene.todo, step, width - 1)
    title = styles.line(width, [styles.text(" "), *name])
    return [title, *todo_list(styles, run, step, (width, height - 1), explorer.playback.playing)]
