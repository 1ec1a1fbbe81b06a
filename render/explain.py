"""The `--explain` layout: a 16:9 slide with the figure, todo list, code and sentence."""

import math
from collections.abc import Sequence

from core.errors import MazescopeError
from core.scene.headings import rules_of
from core.scene.scene import Scene, View
from core.scene.themes import THEMES, Role
from render import font
from render.figures.choose import figure_for
from render.layout import Arrangement
from render.panels import captions
from render.panels.code import CodeListing
from render.panels.legend import ROW, legend
from render.panels.status import ProgressBar
from render.panels.todo import TodoCards
from render.shapes import Area, Size, Text

SIZES = [(1280, 720), (1600, 900), (1920, 1080)]
"""In points. More runs and larger figures take a later one, where the words come out smaller."""
MAX_RUNS = 4
_MARGIN, _GAP, _TOP = 32, 32, 92
_CAPTION_SIZE = 18
_CAPTION, _SENTENCE, _RULES, _TODO = 24, 62, 40, 136
"""The heights of these parts."""
_COLUMNS = {1280: 610, 1600: 610, 1920: 820}
"""By the slide's width, that of the column with the list and the code."""
_RULER = 22
_FEW = 12
"""A graph of more nodes needs the larger share that it has of a larger slide."""


class Explanation(Arrangement):
    def _arrange(self) -> Size:
        if (runs := len(self.scenes)) > MAX_RUNS:
            raise MazescopeError(
                f"a slide explains at most {MAX_RUNS} runs, not {runs}; leave some out"
            )
        size = self._smallest_slide()
        width, zoom, rooms = size[0] - 2 * _MARGIN, self.zoom, self._rooms(size)
        for figure, room in zip(self.figures, rooms, strict=True):
            corner = room.centre * zoom - complex(*figure.size) / 2
            self._add_figure(figure, int(corner.real), int(corner.imag))
        heading, _height = captions.heading(self.scenes, self.names[0], self.options.title, width)
        self._put(heading, _MARGIN, 24)
        said = [" ".join(rules_of(self.scenes))]
        small_print = captions.paragraphs(said, (width, _RULES), range(14, 10, -1), Role.FAINT_INK)
        self._put(small_print, _MARGIN, _bottom(size))
        if runs == 1:
            self._arrange_one(size)
        else:
            self._arrange_race(size, rooms)
        return size

    def _smallest_slide(self) -> Size:
        """The first size that has room for the figures. It sets them and the `zoom`."""
        scene = self.scenes[0]
        many_nodes = scene.view is View.TREE or not (scene.has_cells or scene.graph.size <= _FEW)
        first = max(len(self.scenes) - 1, int(many_nodes))
        sizes, zoom = SIZES[min(first, len(SIZES) - 1) :], 1
        rulers = 2 * _RULER if self.scenes[0].is_grid else 0
        while True:
            size = sizes.pop(0) if sizes else SIZES[-1]
            self._check_size(size[0] * zoom, size[1] * zoom)
            room = self._rooms(size)[0]
            box = (int(room.width - rulers) * zoom, int(room.height - rulers) * zoom)
            figures = [figure_for(scene, box, self.options) for scene in self.scenes]
            excess = max(figure.size[axis] / box[axis] for figure in figures for axis in (0, 1))
            if excess <= 1:
                self.zoom, self.figures = zoom, figures
                return size
            if not sizes:
                zoom = math.ceil(zoom * excess)

    def _rooms(self, size: Size) -> list[Area]:
        """Where the figures go."""
        width, runs = size[0] - 2 * _MARGIN, len(self.scenes)
        if runs == 1:
            width -= _COLUMNS[size[0]] + _GAP
            key = legend(self.scenes, self.options, width)[1]
            key += ROW if self.scenes[0].view is View.TREE else 0  # for the signs of its folds
            return [Area(_MARGIN, _TOP, width, _bottom(size) - _SENTENCE - 24 - key - _TOP)]
        column, top = (width + _GAP) // runs - _GAP, _TOP + _CAPTION + 8
        beside_the_list, height = column - max(column // 5, 116) - 12, (_bottom(size) - top) // 2
        lefts = range(_MARGIN, _MARGIN + runs * (column + _GAP), column + _GAP)
        return [Area(left, top, beside_the_list, height) for left in lefts]

    def _arrange_one(self, size: Size) -> None:
        """The figure is on the left, the list and the code on the right, the sentence below."""
        scene, column = self.scenes[0], _COLUMNS[size[0]]
        x = size[0] - _MARGIN - column
        bottom = _bottom(size) - _SENTENCE - 24
        self._add_legend(x - _GAP - _MARGIN, bottom)
        self._add_sentence(scene, _MARGIN, bottom + 8, (size[0] - 2 * _MARGIN, _SENTENCE))
        self._add_caption(scene.todo.heading, _CAPTION_SIZE, x, _TOP + 10, column)
        y = _TOP + _CAPTION
        height = _TODO + (size[1] - SIZES[0][1]) // 2 if scene.trace.code else bottom - y
        y += self._add_todo(scene, x, y, (column, height))
        self._add_code(scene, x, y + 12, (column, bottom - y - 12))

    def _arrange_race(self, size: Size, rooms: Sequence[Area]) -> None:
        """A column for each run: its figure beside its list, then its sentence and its code."""
        bottom = self._add_legend(size[0] - 2 * _MARGIN, _bottom(size) - 4)
        column = int(rooms[1].x - rooms[0].x) - _GAP
        for scene, room, name in zip(self.scenes, rooms, self.names, strict=True):
            x, top, width, height = map(int, room)
            self._add_caption(name, 22, x, _TOP - 12, column)
            self._add_caption(scene.todo.heading, _CAPTION_SIZE, x, _TOP + 14, column)
            self._add_todo(scene, x + width + 12, top, (column - width - 12, height))
            y = top + height + 10
            self._add_sentence(scene, x, y, (column, _SENTENCE + 8))
            y += _SENTENCE + 24
            self._add_code(scene, x, y, (column, bottom - y - 4))

    def _add_legend(self, width: int, bottom: int) -> int:
        """Place the legend so that it ends at `bottom`, and give its top."""
        key, height = legend(self.scenes, self.options, width, self.figures)
        self._put(key, _MARGIN, bottom - height)
        return bottom - height

    def _add_todo(self, scene: Scene, x: int, y: int, room: Size) -> int:
        """Give the height that the cards take."""
        if not scene.todo.seen:
            return 0
        self._add(cards := TodoCards(scene, THEMES[self.options.theme], room), x, y)
        return cards.height

    def _add_sentence(self, scene: Scene, x: int, y: int, room: Size) -> None:
        self._add(ProgressBar(scene, self.last, room[0]), x, y)
        self._add(captions.StepSentence(scene, room), x, y + 12)

    def _add_code(self, scene: Scene, x: int, y: int, room: Size) -> None:
        if scene.trace.code:
            self._add(CodeListing(scene, room), x, y)

    def _add_caption(self, text: str, size: int, x: int, y: int, width: int) -> None:
        self._put([Text(0, 0, font.abridged(text, size, width), size, Role.INK)], x, y)


def _bottom(size: Size) -> int:
    """Where the rules begin."""
    return size[1] - 16 - _RULES
