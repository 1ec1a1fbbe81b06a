"""The words around the mazes: the heading, and what stands below each maze."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from core import words
from core.audit import truth_of
from core.scene import Scene, View
from core.themes import Role, Theme
from core.trace import Trace
from render import font, strip
from render.shapes import RIGHT, Box, Shape, Text

TITLE, NAME, SMALL = 24, 17, 13
ROW = 22
_GAP = 16


class Field(NamedTuple):
    """An area whose content changes from step to step, with that content."""

    area: tuple[int, int, int, int]
    shapes: Sequence[Shape]
    """Relative to the area."""


def heading(scenes: Sequence[Scene], title: str | None, width: int) -> tuple[list[Shape], int]:
    """The title and a line of facts from (0, 0) on, and their height."""
    mazes = [scene.maze for scene in scenes]
    facts = list(dict.fromkeys(f for m in mazes for f in (m.source.name, f"{m.width}×{m.height}")))
    trace = scenes[0].trace
    if len(scenes) == 1 and scenes[0].view is not View.MAZE:
        facts = [label_of(trace), *filter(None, [_keeps(trace)]), *facts]
    title = title if title and title.strip() else facts.pop(0)
    size = next((s for s in range(TITLE, NAME, -1) if font.width(title[:300], s) <= width), NAME)
    return [
        Text(0, 12, font.fitted(title, size, width), size, Role.INK),
        Text(0, 39, font.fitted(" · ".join(facts), SMALL, width), SMALL, Role.FAINT_INK),
    ], 60


def name_tag(trace: Trace, width: int) -> list[Shape]:
    """The line above one maze of a race."""
    name, keeps = font.fitted(label_of(trace), NAME, width), _keeps(trace)
    shapes: list[Shape] = [Text(0, 10, name, NAME, Role.INK)]
    if font.width(name, NAME) + _GAP + font.width(keeps, SMALL) <= width:
        shapes.append(Text(width, 11, keeps, SMALL, Role.FAINT_INK, RIGHT))
    return shapes


def label_of(trace: Trace) -> str:
    """The strategy's name, with the options that change what it does."""
    options, notes = trace.options, []
    if trace.strategy and trace.strategy.estimates:
        notes += [options.heuristic] if options.heuristic else []
        notes += [f"weight {words.number(options.weight)}"] if options.weight != 1 else []
    return f"{trace.label} ({', '.join(notes)})" if notes else trace.label


def _keeps(trace: Trace) -> str:
    return trace.strategy.todo.value if trace.strategy else ""


def _verdict(scene: Scene) -> str:
    trace = scene.trace
    if scene.view is View.MAZE:
        return ""
    parts = [] if trace.moves is None else [words.count(trace.moves, "move")]
    if trace.cost is not None and not trace.graph.unit_costs:
        parts.append(f"cost {words.number(trace.cost)}")
    parts.append(words.judgement(trace) if trace.maze.goals or trace.note else "no goal")
    if scene.view is View.REACHABLE:
        reachable = truth_of(trace).reachable_count
        parts = [f"{reachable:,} of {words.count(trace.maze.open_count, 'cell')} reachable"]
    return " · ".join(parts) + (f": {trace.note}" if trace.note else "")


class Status:
    """What stands below a maze: a progress bar, the todo list, counters and the verdict.

    `rivals` are all the scenes of the picture. They share scales and rows, so they line up.
    """

    def __init__(
        self, scene: Scene, rivals: Sequence[Scene], theme: Theme, width: int, todo: bool
    ) -> None:
        self.scene, self.width = scene, width
        self.clock = max(len(rival.trace) for rival in rivals)
        self.verdict = _verdict(scene)
        self.strip = None
        self.counters: list[tuple[str, Sequence[int], int, int, int]] = []
        """(name, the value at each step, left, top, width)"""
        x, y = 0, 8
        if not scene.still:
            y += 10
            longest = max(max(rival.timeline.todo_after) for rival in rivals)
            if todo and longest:
                self.strip = strip.Strip(scene.trace, theme, width, longest)
                y += strip.HEIGHT + 8
            most = max(rival.timeline.visited_after[-1] for rival in rivals)
            for name, values, largest in [
                ("step", range(self.clock + 1), self.clock),
                ("visited", scene.timeline.visited_after, most),
                ("todo", scene.timeline.todo_after, longest),
            ][: 3 if longest else 2]:
                room = round(font.width(f"{name} {largest:,}", SMALL)) + 2
                x, y = (0, y + ROW) if x + room > width else (x, y)
                if name != "todo" or scene.trace.strategy:
                    self.counters.append((name, values, x, y, room))
                x += room + _GAP - 2
        needed = max(font.width(_verdict(rival)[:300], SMALL) for rival in rivals)
        self.beside = x > 0 and x + needed <= width
        rows = 0 if not needed else 1 if needed <= width else 2
        x, y = (x, y) if self.beside or not x else (0, y + ROW)
        self.verdict_area = (x, y, width - x, ROW + (rows - 1) * (ROW - 4))
        self.height = y + self.verdict_area[3] if rows else 0

    def fixed(self) -> list[Shape]:
        """What never changes."""
        return [
            Text(x, y + ROW // 2, name, SMALL, Role.FAINT_INK) for name, _, x, y, _ in self.counters
        ]

    def at(self, step: int, ended: bool) -> Iterator[Field]:
        """Every field, in the same order at each step."""
        if not self.scene.still:
            done = round(self.width * step / (self.clock or 1))
            bar = [Box(0, 0, self.width, 4, Role.GRID), Box(0, 0, done, 4, Role.FAINT_INK)]
            yield Field((0, 10, self.width, 4), bar)
        if self.strip:
            yield Field((0, 22, self.width, strip.HEIGHT), self.strip.at(step))
        for name, values, x, y, room in self.counters:
            indent = round(font.width(f"{name} ", SMALL))
            number = Text(0, ROW // 2, f"{values[step]:,}", SMALL, Role.INK)
            yield Field((x + indent, y, room - indent, ROW), [number])
        if self.verdict:
            yield Field(self.verdict_area, list(self._verdict_lines()) if ended else [])

    def _verdict_lines(self) -> Iterator[Shape]:
        _, _, room, height = self.verdict_area
        colour = Role.INK
        if self.beside:
            yield Text(
                room - 1, ROW // 2, font.fitted(self.verdict, SMALL, room), SMALL, colour, RIGHT
            )
            return
        for row, line in enumerate(
            _wrapped(self.verdict, room) if height > ROW else [self.verdict]
        ):
            yield Text(0, ROW // 2 + row * (ROW - 4), font.fitted(line, SMALL, room), SMALL, colour)


def _wrapped(text: str, room: int) -> list[str]:
    """Two lines, if need be, parted where the sense allows."""
    first = font.fitted(text, SMALL, room)
    if not first.endswith("…"):
        return [first]
    for gap in (" · ", " "):
        if (at := first.rfind(gap)) > 0:
            return [text[:at], text[at + len(gap) :]]
    return [text]
