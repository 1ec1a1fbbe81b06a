"""The figure in its box, or two to four side by side, each with notes on its run."""

from collections.abc import Sequence
from itertools import chain

from core.language import _, listed, number
from core.nouns import NOUNS
from core.scene import counters
from core.scene.headings import view_name
from core.scene.legend import colour_names, label_keys
from core.scene.scene import View
from core.scene.themes import RAMP, Role
from tui.draw.layout import PaneLayout
from tui.draw.sidebar import strategy_lines, verdict_rows
from tui.draw.styles import ACCENT, Line, Segments, Styles, width_of, wrap_items
from tui.draw.todo import TodoList
from tui.figures.camera import Size
from tui.figures.colours import CURSOR_PATH
from tui.figures.figure import DROPPED_MARK, GOAL_MARK, START_MARK, Figure
from tui.run import PreparedRun
from tui.state.explorer import Explorer, Mode


def panes(styles: Styles, explorer: Explorer, size: Size, layout: PaneLayout) -> list[Line]:
    (width, height), drawn, items = layout.pane, [], list[Segments]()
    if width < 6 or height < 3 + layout.below:
        return styles.paragraph(_("The terminal is too small."), size)
    for at in range(len(explorer.runs)):
        # The panes share one legend, which continues along their borders.
        items = items or legend(styles, explorer, width - 6)
        drawn.append(_pane(styles, explorer, at, layout, items))
    if len(drawn) == 1:
        return drawn[0]
    lines = strategy_lines(styles, explorer.selection.strategies, size[0], 1) * layout.top
    divider = [styles.text("│" * layout.gap, Role.WALL)]
    for first in range(0, len(drawn), layout.across):
        row = drawn[first : first + layout.across]
        rest = styles.line(size[0] - len(row) * (width + layout.gap) + layout.gap)
        for left, *others in zip(*row, strict=True):
            lines.append([*left, *chain(*(divider + other for other in others)), *rest])
    return styles.fit_height(lines, size)


def _pane(
    styles: Styles, explorer: Explorer, at: int, layout: PaneLayout, items: list[Segments]
) -> list[Line]:
    run, width, ink = explorer.runs[at], layout.pane[0], Role.WALL
    touching = not (layout.sides or layout.gap or layout.beside) and (at + 1) % layout.across > 0
    body = styles.figure(figure := explorer.figure_of(run), at, right_edge=touching)
    foot: Segments = ()
    if explorer.comparing:
        notes, foot = _notes(styles, explorer, run, layout)
        if layout.beside:
            body = [left + right for left, right in zip(body, notes, strict=True)]
        else:
            body += notes
        title = [styles.strong(run.name)]
        if run is explorer.run:
            title, ink = [styles.chip(f" {run.name} ", Role.TODO)], Role.INK
        ink = Role.JUMP if run.error else ink
    elif explorer.making:
        title = [styles.strong(_("making"))]
    else:
        title = [styles.strong(view_name(explorer.view), "next view")]
    if limit := run.scene.limit(figure.step):
        title += [styles.text(" "), styles.chip(f" {limit} ", ACCENT)]
    rest = items if foot or not explorer.comparing else []  # or else the next pane has room
    foot = foot or _take_line(styles, items, width - 6)
    corner = _corner(styles, figure, rest, width - width_of(title))
    return styles.box(width, body, title, corner, foot, ink, sides=bool(layout.sides))


def _corner(styles: Styles, figure: Figure, items: list[Segments], width: int) -> Segments:
    """The zoom, after what fits of the legend that the foot had no room for."""
    state = "" if figure.is_whole() else _("following") if figure.camera.following else _("panned")
    zoom = f"{figure.caption()} {state}".strip()
    if not (zoom := zoom if len(zoom) + 10 <= width else state or zoom):
        return _take_line(styles, items, width - 9)
    rest = _take_line(styles, items, width - len(zoom) - 11)
    return [*rest, styles.faint(f"  {zoom}" if rest else zoom, "fit")]


def legend(styles: Styles, explorer: Explorer, width: int) -> list[Segments]:
    """The items for all runs on screen, the most needed first. None is wider than `width`."""
    scenes, items = [run.scenes[explorer.view] for run in explorer.runs], list[Segments]()
    if mapped := [scene for scene in scenes if scene.mapped]:
        far, room = number(mapped[0].farthest), max(2, min(width - 16, 24))
        ramp = [styles.swatch(RAMP[(len(RAMP) - 1) * at // (room - 1)], "█") for at in range(room)]
        items.append([styles.faint("0 "), *ramp, styles.faint(f" {far}")])
    if explorer.view in (View.ORDER, View.SCORES, View.TREE):
        items.append([styles.text(listed(list(label_keys(scenes)), either=True))])
    names = colour_names(scenes)
    if explorer.cursor is not None and explorer.mode is not Mode.EDIT and not explorer.shows_tree:
        names[CURSOR_PATH] = _(NOUNS[scenes[0].graph.noun].path)
    items += [[styles.swatch(colour), styles.faint(f" {name}")] for colour, name in names.items()]
    if explorer.shows_tree and any(scene.trace.has_drops for scene in scenes):
        items.append([styles.strong(DROPPED_MARK), styles.faint(" " + _("dropped"))])
    start, goal = styles.strong(START_MARK), styles.strong(GOAL_MARK)
    if explorer.shows_grid:
        start = styles.text("S", Role.START, bold=True)
        goal = styles.text(scenes[0].maze.source.goal_letter, Role.GOAL, bold=True)
    start_name, goal_name = " " + _("start") + " ", " " + _("goal")
    items.append([start, styles.faint(start_name), goal, styles.faint(goal_name)])
    return [item for item in items if width_of(item) <= width]


def _take_line(styles: Styles, items: list[Segments], width: int) -> Segments:
    """Remove as many items from the front as fit, and set them in a line."""
    gap = "  " if sum(width_of(item) + 2 for item in items) <= width + 2 else " "
    line: Line = []
    while items and width_of([*line, *items[0]]) <= width:
        line += [*items.pop(0), styles.text(gap)]
    return line[:-1]


def _notes(
    styles: Styles, explorer: Explorer, run: PreparedRun, layout: PaneLayout
) -> tuple[list[Line], Segments]:
    """Counters or the verdict, and the todo list; and what does not fit, for the bottom border."""
    width = layout.beside or layout.maze_size[0]
    height = layout.maze_size[1] if layout.beside else layout.below
    so_far, step = explorer.shown(run)
    rows: Sequence[Segments]
    if so_far.scene.is_over(step) and (run.verdict or run.error):
        rows = verdict_rows(styles, run, (width, height) if height > 1 else (width - 4, height + 1))
    else:
        rows = _progress(styles, so_far, step, width, layout.lists)[: max(height, 1)]
    lines = styles.fit_height(styles.lines(rows, width), (width, max(len(rows), 2)))
    if layout.lists and run.scene.todo.seen and height - len(lines) > 2:
        todo = TodoList(styles, so_far, step)
        lines += styles.indented([todo.title(width - 1)], width)
        lines += todo.lines((width, height - len(lines)), explorer.playback.playing)
    return styles.fit_height(lines, (width, height)), [*chain(*rows[height:])]


def _progress(styles: Styles, run: PreparedRun, step: int, width: int, lists: bool) -> list[Line]:
    work, waiting, items = counters.work(run.scene), counters.waiting(run.scene), []
    if work.known:
        items.append([styles.faint(f" {work.name} "), styles.text(f"{number(work.at(step))} ")])
    if waiting.known and not lists:
        items.append([styles.faint(f" {waiting.name} "), styles.text(number(waiting.at(step)))])
    rows = wrap_items(items, width)
    if 0 < len(summary := run.scene.summary) < width:
        rows.append([styles.faint(f" {summary}")])
    return rows
