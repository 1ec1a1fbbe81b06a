"""The maze in its frame, or two to four of them side by side."""

from dataclasses import dataclass
from itertools import chain
from math import ceil

from rich.segment import Segment

from core.maze import Maze
from core.scene import View
from core.themes import RAMP, Role
from core.words import number
from tui.draw.canvas import Printer
from tui.draw.look import Line, Look, Words, flowed, length
from tui.draw.maze import paint
from tui.draw.shot import Shot
from tui.draw.side import strategy_chips, verdict_rows
from tui.draw.todo import todo_list, todo_title
from tui.state.camera import Size, largest_fit
from tui.state.explorer import Explorer, Mode
from tui.state.runs import Run

_ALL_STRATEGIES_FIT = 106  # columns


@dataclass(frozen=True)
class Arrangement:
    """Equal panes in rows. Below its maze, a pane may have a caption and a todo list."""

    across: int
    pane: Size
    top: int = 0
    """Rows above the panes, for the strategies' keys."""
    caption: int = 0
    todo: int = 0

    @property
    def maze_size(self) -> Size:
        return max(self.pane[0] - 2, 1), max(self.pane[1] - 2 - self.caption - self.todo, 1)

    def pane_at(self, column: int, row: int) -> int:
        return (row - self.top) // self.pane[1] * self.across + column // self.pane[0]

    def within(self, pane: int, column: int, row: int) -> tuple[int, int]:
        """A character's place in the maze of a pane."""
        down, along = divmod(pane, self.across)
        return column - along * self.pane[0] - 1, row - self.top - down * self.pane[1] - 1


def arrange(maze: Maze, panes: int, size: Size) -> Arrangement:
    """The arrangement that shows the maze largest. Rows that it leaves go to the todo lists."""
    if panes == 1:
        return Arrangement(1, (max(size[0], 1), max(size[1], 1)))
    top, options = int(size[0] >= _ALL_STRATEGIES_FIT), []
    for across in (panes, 2, 1):
        width, height = max(size[0] // across, 1), max((size[1] - top) // ceil(panes / across), 1)
        options.append(
            Arrangement(across, (width, height), top, 2 if width >= 36 else 4 if width >= 26 else 5)
        )
    best = max(options, key=lambda option: largest_fit(maze, option.maze_size).scale)
    zoom = largest_fit(maze, best.maze_size)
    spare = best.maze_size[1] - ceil(maze.height * zoom.scale / 2) - 1
    todo = min(spare, 18) if spare >= 5 and best.pane[0] >= 28 else 0
    return Arrangement(best.across, best.pane, top, best.caption, todo)


def panes(
    explorer: Explorer, layout: Arrangement, printers: list[Printer], size: Size
) -> list[Line]:
    look = printers[0].look
    if layout.pane[0] < 6 or layout.pane[1] < 3 + layout.caption:
        return look.paragraph("The terminal is too small.", size)
    drawn = [_pane(explorer, run, layout, printers[at]) for at, run in enumerate(explorer.runs)]
    if len(drawn) == 1:
        return drawn[0]
    chips = [word for chip in strategy_chips(look, explorer) for word in chip]
    lines = [look.line(size[0], chips)] * layout.top
    for first in range(0, len(drawn), layout.across):
        row = drawn[first : first + layout.across]
        rest = look.line(size[0] - len(row) * layout.pane[0])
        lines += [list(chain(*parts, rest)) for parts in zip(*row, strict=True)]
    return look.filled(lines, size)


def _pane(explorer: Explorer, run: Run, layout: Arrangement, printer: Printer) -> list[Line]:
    look, step, width = printer.look, explorer.step_of(run), layout.pane[0]
    window, editing = explorer.window, explorer.mode is Mode.EDIT
    body = printer.lines(
        paint(Shot(run, explorer.view, step, window, explorer.cursor, editing), look)
    )
    title, ink = [look.strong(explorer.view, "next view")], Role.WALL
    if explorer.comparing:
        body += _caption(look, run, step, (width - 2, layout.caption))
        title = [look.strong(run.trace.label)]
        if run is explorer.run:
            title, ink = [look.chip(f" {run.trace.label} ", Role.TODO)], Role.INK
    if layout.todo:
        body.append(look.rule(width - 2, "──", todo_title(look, run, step)))
        body += todo_list(look, run, step, (width - 2, layout.todo - 1), explorer.clock.playing)
    whole = window.shows((0, 0)) and window.shows(
        (explorer.maze.width - 1, explorer.maze.height - 1)
    )
    state = "" if whole else " following" if explorer.camera.following else " panned"
    corner = [look.faint(f"{window.zoom}{state}", "fit")]
    foot = _legend(look, run, explorer.view, width - 6)
    return look.box(width, body, title, corner=corner, foot=foot, ink=ink)


def _caption(look: Look, run: Run, step: int, size: Size) -> list[Line]:
    timeline, rows = run.waiting.timeline, list[list[Segment]]()
    if step == len(run.trace):
        rows = verdict_rows(look, run.verdict, Role.START if run.optimal else Role.GOAL, size[0])
    else:
        counters = [[look.faint(" visited "), look.text(f"{timeline.visited_after[step]:,} ")]]
        if strategy := run.trace.strategy:
            counters += [[look.faint(" todo "), look.text(f"{timeline.todo_after[step]:,}")]]
        rows = flowed(counters, size[0])
        if strategy and len(strategy.summary) < size[0]:
            rows.append([look.faint(f" {strategy.summary}")])
    return look.filled([look.line(size[0], row) for row in rows], size)


def _legend(look: Look, run: Run, view: View, width: int) -> Words:
    """As much of the legend as fits."""
    scene, items = run.scenes[view], list[Words]()
    if scene.view in (View.DISTANCE, View.JUMPS):
        far, room = number(scene.farthest), max(2, min(width - 16, 24))
        ramp = [look.swatch(RAMP[(len(RAMP) - 1) * at // (room - 1)], "█") for at in range(room)]
        items.append([look.faint("0 "), *ramp, look.faint(f" {far}")])
    items += [[look.swatch(role), look.faint(f" {name}")] for role, name in scene.legend()]
    legend: list[Segment] = []
    gap = "  " if sum(length(item) + 2 for item in items) <= width + 2 else " "
    for item in items:
        if length(legend) + len(gap) * bool(legend) + length(item) <= width:
            legend += [look.text(gap * bool(legend)), *item]
    return legend
