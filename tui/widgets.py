"""Widgets draw the state, and say what the mouse asks for. They use Textual's Line API."""

from collections.abc import Callable
from functools import cache, partial
from typing import Any

from textual import events
from textual.app import App
from textual.geometry import Offset, Region
from textual.strip import Strip
from textual.widget import Widget

from tui.commands import COMMANDS, Handler
from tui.draw.bars import track_length
from tui.draw.layout import choose_layout
from tui.draw.panes import panes
from tui.draw.styles import Line, Styles, styles_for
from tui.figures.camera import Size
from tui.state import controls
from tui.state.explorer import Explorer, Mode

Draw = Callable[[Styles, Explorer, Size], list[Line]]
Perform = Callable[[Handler], object]
_LEFT_BUTTON = 1


def styles_in(app: App[Any], explorer: Explorer) -> Styles:
    """The explorer's theme, in as many colours as the terminal has."""
    return styles_for(explorer.theme, app.no_color, few_colours=app.console.color_system == "256")


class LinesWidget(Widget):
    """Shows the lines that a function draws, and repaints only those that changed."""

    ALLOW_SELECT = False

    def __init__(self, draw: Callable[[Size], list[Line]], id: str) -> None:
        super().__init__(id=id)
        self.auto_links = False
        self._draw = draw
        self._drawn_for: Size | None = None
        self._lines: list[Line] = []

    def redraw(self) -> None:
        if (size := self.size) != self._drawn_for or not size:
            self._drawn_for = None  # Textual asks for every line once it has a size again
            return
        before, self._lines = self._lines, self._draw(size)
        changed: list[Region] = []
        for y, (old, new) in enumerate(zip(before, self._lines, strict=True)):
            if old != new:
                # Textual's work grows with the number of regions, so adjacent lines share one.
                top = changed.pop().y if changed and changed[-1].bottom == y else y
                changed.append(Region(0, top, size.width, y + 1 - top))
        if changed:
            self.refresh(*changed)

    def render_lines(self, crop: Region) -> list[Strip]:
        # Not render_line: the lines are finished, and Textual's styling would double their cost.
        if (size := self.size) != self._drawn_for:
            self._drawn_for, self._lines = size, self._draw(size) if size else []
        strips = (Strip(line, size.width) for line in self._lines[crop.y : crop.bottom])
        return [strip.crop(crop.x, crop.right) for strip in strips]


class Panel(LinesWidget):
    """A part of the main screen. A click on a command's words performs it."""

    def __init__(self, explorer: Explorer, perform: Perform, draw: Draw, id: str) -> None:
        super().__init__(lambda size: draw(styles_in(self.app, explorer), explorer, size), id)
        self._explorer, self._perform = explorer, perform

    def on_click(self, event: events.Click) -> None:
        if name := event.style.meta.get("command"):
            self._perform(COMMANDS[name].action)


class SeekBar(Panel):
    """A click or a drag on its bar goes to that step."""

    def on_mouse_down(self, event: events.MouseDown) -> None:
        if event.x <= track_length(self._explorer, self.size.width) + 1:
            self.capture_mouse()
            self._seek(event.x)

    def on_mouse_move(self, event: events.MouseMove) -> None:
        if self.app.mouse_captured is self:
            self._seek(event.x)

    def on_mouse_up(self) -> None:
        self.release_mouse()

    def _seek(self, column: int) -> None:
        share = (column - 1) / (track_length(self._explorer, self.size.width) - 1)
        self._perform(lambda e: e.playback.seek(round(share * e.playback.end)))


class MazeArea(Panel):
    """The maze. The mouse inspects, pans and zooms it, and draws on it in an edit."""

    def __init__(self, explorer: Explorer, perform: Perform) -> None:
        super().__init__(explorer, perform, self._panes, "maze-area")
        self._drag_from: Offset | None = None
        self._pane, self._drawing = 0, False
        self.pane_layout = cache(partial(choose_layout, explorer))
        """By the size. It is too slow for every frame, so the screen clears it after events."""

    def _panes(self, styles: Styles, explorer: Explorer, size: Size) -> list[Line]:
        if not explorer.runs:
            return styles.fit_height([], size)
        explorer.resize(self.pane_layout(size).maze_size)
        return panes(styles, explorer, size, self.pane_layout(size))

    def _place(self, at: Offset) -> tuple[int, int] | None:
        """Where the mouse is in a pane's maze. A drag stays with the pane that it began in."""
        pane_layout = self.pane_layout(self.size)
        if self._drag_from is None:
            self._pane = pane_layout.pane_at(*at)
        (x, y), (width, height) = pane_layout.within(self._pane, *at), pane_layout.maze_size
        inside = 0 <= self._pane < len(self._explorer.runs) and 0 <= x < width and 0 <= y < height
        return (x, y) if inside else None

    def on_mouse_down(self, event: events.MouseDown) -> None:
        self._drag_from = None
        if place := self._place(event.offset):
            self._drag_from = event.offset
            self._drawing = self._explorer.mode is Mode.EDIT and event.button == _LEFT_BUTTON
            self.capture_mouse()
            self._perform(lambda e: controls.press(e, self._pane, place, self._drawing))

    def on_mouse_move(self, event: events.MouseMove) -> None:
        if not event.button:  # it was let go outside the terminal
            self.on_mouse_up()
        place = self._place(event.offset)
        if self._drag_from is None:
            self._perform(lambda e: controls.hover(e, self._pane, place))
        elif not self._drawing:
            moved, self._drag_from = self._drag_from - event.offset, event.offset
            self._perform(lambda e: e.figure.pan(*moved))
        elif place:
            self._perform(lambda e: controls.drag_to(e, place))

    def on_mouse_up(self) -> None:
        if self._drag_from is not None:
            self._drag_from = None
            self.release_mouse()

    def on_leave(self) -> None:
        self._perform(lambda e: controls.hover(e, self._pane, None))

    def on_mouse_scroll_up(self) -> None:
        self._perform(COMMANDS["zoom in"].action)

    def on_mouse_scroll_down(self) -> None:
        self._perform(COMMANDS["zoom out"].action)
