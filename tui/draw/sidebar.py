"""The column beside the maze: strategies or tools, the todo list, the cell and the result."""

from core.language import _
from core.model.named import NamedGraph
from core.scene.themes import Role
from tui.draw.code import code_height, code_pane
from tui.draw.colours import CURSOR
from tui.draw.inspector import inspector
from tui.draw.strategies import strategy_lines
from tui.draw.styles import Line, Segments, Styles, width_of, wrap_items
from tui.draw.todo import todo_list, todo_title
from tui.draw.verdict import verdict_ink, verdict_rows
from tui.state import brush
from tui.state.camera import LETTERS, Size, largest_fit
from tui.state.explorer import Explorer, Mode
from tui.state.figures.figure import why_only_tree

_WIDTHS = {170: 70, 110: 40, 64: 36, 0: 0}
"""Keyed by the terminal's least width."""
_CODE_SIDEBAR, _MOST_CODE_ROWS, _TODO_ROWS = 56, 22, 8


def sidebar(styles: Styles, explorer: Explorer, size: Size) -> list[Line]:
    if not explorer.runs:
        return styles.fit_height([], size)
    (width, height), (run, step) = size, explorer.shown(explorer.run)
    tall = height >= 30
    editing = explorer.mode is Mode.EDIT
    if editing:
        above = _tools(styles, explorer, width)
    elif explorer.making:
        idea = " ".join([run.scene.summary, _("Press enter to search the finished maze.")])
        lines = styles.paragraph(idea, (width - 4, 2 if width >= _CODE_SIDEBAR else 4))
        above = styles.box(width, styles.indented(lines, width - 2), [styles.strong(run.name)])
    else:
        above = _strategies(styles, explorer, width) if tall else []
    below = []
    if explorer.cursor is not None:
        below += inspector(styles, explorer, width, tall)
    if run.error or (run.verdict and run.scene.is_over(step)):
        below += _result(styles, explorer, (width, height - len(below)))
    if explorer.shows_code:
        above = _with_code(styles, explorer, above, (width, height - len(below)))
    if len(above) + len(below) > height:
        above = []
    if (rows_left := height - len(above) - len(below) - 2) > 0:
        body = todo_list(styles, run, step, (width - 2, rows_left), explorer.playback.playing)
        title = [*todo_title(styles, run.scene.todo, step, width - 6)]
        if run.scene.todo.seen and width_of(title) + len(label := _("todo:")) + 7 <= width:
            title.insert(0, styles.faint(f"{label} "))
        above += styles.box(width, body, title)
    return styles.fit_height(styles.fit_height(above, (width, height - len(below))) + below, size)


def sidebar_width(explorer: Explorer, columns: int) -> int:
    if explorer.shows_code:
        return _width_with_code(columns)
    if explorer.comparing and explorer.mode is not Mode.EDIT:
        return 0
    return next(width for least, width in _WIDTHS.items() if columns >= least)


def _width_with_code(columns: int) -> int:
    return max(_WIDTHS.values()) if columns >= 150 else min(_CODE_SIDEBAR, 2 * columns // 3)


def has_room_for_code(explorer: Explorer, terminal: Size) -> bool:
    """Whether the code pane fits whole, and leaves the figure as readable as it is."""
    columns, rows = terminal
    if columns < 120 or rows < 36 or explorer.comparing or not explorer.runs:
        return False
    if isinstance(named := explorer.problem, NamedGraph):
        from tui.state.figures.graph import fits_in_full, label_width  # a maze does without them

        pane = columns - _width_with_code(columns) - 2, rows - 7
        labels = label_width(named, explorer.runs, explorer.view)
        return not why_only_tree(named) and fits_in_full(named, pane, labels)
    if columns >= 150 or not explorer.run.scene.has_cells:
        return True
    with_code, without = (
        largest_fit(explorer.maze, (columns - width - 2, rows - 7)) for width in (_CODE_SIDEBAR, 40)
    )
    return with_code.scale >= min(without.scale, LETTERS.scale)


def _with_code(styles: Styles, explorer: Explorer, above: list[Line], size: Size) -> list[Line]:
    """The code pane, below the strategies if they leave it and the todo list enough rows."""
    (width, height), wanted = size, code_height(explorer, size[0])
    needed = min(wanted, _MOST_CODE_ROWS) if explorer.playback.line is None else wanted
    if len(above) + needed + _TODO_ROWS > height:
        above = []
    left = height - len(above)
    rows = min(wanted, max(left - _TODO_ROWS, 2 * left // 3))
    return above + code_pane(styles, explorer, (width, rows)) if rows > 2 else above


def _strategies(styles: Styles, explorer: Explorer, width: int) -> list[Line]:
    lines = strategy_lines(styles, explorer.selection.strategies, width - 2, 2)
    if not explorer.shows_code:
        summary = styles.paragraph(explorer.run.scene.summary, (width - 4, 2), Role.FAINT_INK)
        lines = lines + styles.indented(summary, width - 2)
    return styles.box(width, lines, [styles.strong(_("strategy"))])


def _tools(styles: Styles, explorer: Explorer, width: int) -> list[Line]:
    def tool(label: str, which: brush.Brush) -> Segments:
        command = f"brush {which.name}"
        if which is explorer.brush_state.brush:
            return [styles.chip(f" {label} ", CURSOR, command)]
        return [
            styles.strong(f" {label[0]}", command),
            styles.text(f"{label[1:]} ", command=command),
        ]

    lettered = [tool(f"{key} {_(it.name)}", it) for key, it in brush.BY_LETTER.items()]
    rows = wrap_items(lettered, width - 2)
    costs = [tool(str(cost), it) for cost, it in brush.COSTS.items()]
    rows += wrap_items([[styles.text(" " + _("cost"))], *costs], width - 2)
    hint = styles.faint(" " + _("shift+arrow or drag to draw"))
    if explorer.brush_state.awaiting_side:
        hint = styles.text(" " + _("Which side? Press an arrow."), CURSOR, bold=True)
    elif explorer.maze.thin:
        hint = styles.faint(" " + _("w, then an arrow: wall that side"))
    lines = [styles.line(width - 2, row) for row in [*rows, [hint]]]
    return styles.box(width, lines, [styles.strong(_("edit"))], ink=CURSOR)


def _result(styles: Styles, explorer: Explorer, size: Size) -> list[Line]:
    run, inner = explorer.run, size[0] - 2
    rows = verdict_rows(styles, run, (inner, max(size[1] - 2, 2)))
    on_estimates = wrap_items(
        ([styles.text(f" {word}")] for word in (run.estimates or "").split()), inner
    )
    if len(rows) + len(on_estimates) <= size[1] - 2:
        rows += on_estimates
    lines = [styles.line(inner, row) for row in rows]
    title = [styles.strong(_("error") if run.error else _("result"))]
    return styles.box(size[0], lines, title, ink=verdict_ink(run))
