"""The legend below the figures."""

import math
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from core.language import _, labelled, number
from core.model import grid
from core.scene.labels import estimate_label
from core.scene.legend import COSTLY, all_colour_names, label_keys
from core.scene.scene import LABELLED, Scene, View
from core.scene.themes import RAMP, SETS, THEMES, Role, Theme, shaded
from render import font
from render.figures import symbols
from render.figures.figure import Figure
from render.figures.geometry import one_way_moves
from render.figures.labels import marks_terrain
from render.figures.nodes import NodeStyle
from render.figures.sketches import StripFigure
from render.options import PictureOptions
from render.panels.todo import POINTER
from render.picture import Picture
from render.shapes import CENTRE, Area, Box, Primitive, Text, moved, square

SIZE, SYMBOL, ROW = 14, 14, 24
_GAP, _SCALE = 16, 120
_ALIKE = 40
"""A colour that is nearer to the background, in RGB, gets an outline."""
_NODE, _DOT = NodeStyle(SIZE, labelled=False), Area(-5, -5, 10, 10)

LegendEntry = tuple[list[Primitive], float]
"""Shapes from x = 0 on, around y = 0, and their width."""


def legend(
    scenes: Sequence[Scene], options: PictureOptions, width: int, figures: Sequence[Figure] = ()
) -> tuple[list[Primitive], int]:
    """The legend from (0, 0) on, and its height.

    Without `figures`, it assumes that numbers fit the cells and that no tree is folded.
    """
    entries = list(_entries(scenes, options, figures))
    rows = _in_rows(entries, width)
    # The narrowest cut into as many rows leaves no entry alone on the last.
    if len(rows) > 1:
        cuts = (_in_rows(entries, room) for room in range(width % _GAP, width + 1, _GAP))
        rows = next(cut for cut in cuts if len(cut) == len(rows))
    middles = range(ROW // 2, len(rows) * ROW, ROW)
    shapes = [shape for row, y in zip(rows, middles, strict=True) for shape in moved(row, 0, y)]
    return shapes, len(rows) * ROW


def pictures(
    figures: Sequence[Figure], options: PictureOptions, more: Iterable[LegendEntry] = ()
) -> Iterator[Picture]:
    """Each entry on its own, for a browser to arrange."""
    for shapes, width in [*_entries([each.scene for each in figures], options, figures), *more]:
        yield Picture(
            (math.ceil(width) + 8, ROW), figures[0].palette, moved(shapes, 3, ROW / 2), []
        )


def _entries(
    scenes: Sequence[Scene], options: PictureOptions, figures: Sequence[Figure]
) -> Iterator[LegendEntry]:
    first, theme = scenes[0], figures[0].palette.theme if figures else THEMES[options.theme]
    if not figures and first.is_grid and marks_terrain(first, theme, symbols.LEGIBLE):
        theme = replace(theme, shades=False)
    if not any(isinstance(each, StripFigure) and each.whole for each in figures):
        yield from _ends(scenes, theme)
    if first.mapped:
        yield _scale(first.farthest)
    for role, name in all_colour_names(scenes, theme).items():
        yield entry(_symbol(role, theme, first.is_grid), name)
    yield from _labels(scenes, numbers=not figures or any(each.font_size for each in figures))
    if first.view is View.TREE and any(scene.trace.has_drops for scene in scenes):
        line = Box(-SYMBOL / 2, -1, SYMBOL, 2, Role.FAINT_INK)
        yield entry([*_NODE.body(_DOT.grown(2), Role.FLOOR), line], _("dropped"))
    if any(figure.folds for figure in figures):
        yield _sample("+9", _("nodes folded away"))
    strips = options.todo and not options.explain  # a slide has cards in their place
    if strips and any(scene.todo.seen and not scene.still for scene in scenes):
        yield entry(moved([POINTER], 0, -3), _("taken next"))
    mazes = [scene.maze for scene in scenes if scene.is_grid]
    if any(maze.thin and next(one_way_moves(maze), None) for maze in mazes):
        yield entry(symbols.one_way(grid.RIGHT, 2.4 * SYMBOL), _("one way"))


def _in_rows(entries: list[LegendEntry], width: int) -> list[list[Primitive]]:
    rows: list[list[Primitive]] = []
    x = 0
    for shapes, length in entries:
        if not rows or x + length > width:
            rows.append([])
            x = 0
        rows[-1] += moved(shapes, x, 0)
        x += round(length) + _GAP
    return rows


def _ends(scenes: Sequence[Scene], theme: Theme) -> Iterator[LegendEntry]:
    if not scenes[0].is_grid:
        start, goal = (
            [*_NODE.rings(_DOT, is_start, not is_start), *_NODE.body(_DOT, Role.FLOOR)]
            for is_start in (True, False)
        )
    elif theme.squares_only:
        return
    else:
        letter = scenes[0].maze.source.goal_letter
        start, goal = symbols.marker(SYMBOL + 4), symbols.marker(SYMBOL + 2, letter)
    yield entry(start, _("start"))
    if any(scene.graph.goals for scene in scenes):
        yield entry(goal, _("goal"))


def _labels(scenes: Sequence[Scene], numbers: bool) -> Iterator[LegendEntry]:
    """What is written in the cells or nodes."""
    view, in_cells = scenes[0].view, scenes[0].is_grid
    if view is View.ARROWS:
        yield entry(symbols.arrow(grid.LEFT, 22, Role.INK), _("came from"))
    elif view is View.MARKS and in_cells:
        if any(scene.todo.seen for scene in scenes):
            meaning = _("distance as a decimal number") if numbers else _("distance: 0-9, A-Z, a-z")
            yield _sample("12" if numbers else "7", meaning)
    elif view in (*LABELLED, View.TREE):
        for meaning, sample in label_keys(scenes).items():
            lacking = labelled(meaning, _("cells too small to show it"))
            yield _sample("", lacking) if in_cells and not numbers else _sample(sample, meaning)
    if scenes[0].numbers_takes:
        yield entry(_NODE.badge(8, -8, "3"), _("step that took it"))
    told = view is View.SCORES and any(scene.trace.method.ignores_costs for scene in scenes)
    estimated = any(estimate_label(scene, scene.graph.start) for scene in scenes)
    if estimated and view is not View.TREE and not told:
        yield _sample("h", _("estimate"))


def _symbol(role: int, theme: Theme, in_cells: bool) -> list[Primitive]:
    if role is Role.TERRAIN and not theme.shades:
        return [*_symbol(Role.FLOOR, theme, in_cells), *symbols.costly(20, SYMBOL, Role.INK)]
    if role is Role.PATH and not (theme.squares_only and in_cells):
        return [Box(-SYMBOL / 2 - 1, -2, SYMBOL + 2, 4, role, 2)]
    if role in SETS:
        half = SYMBOL // 2
        return [Box(-half * (n % 2), -half * (n // 2), half, half, SETS[n]) for n in range(4)]
    if role is Role.JUMP:
        return moved(symbols.jump(grid.RIGHT, 25), -5, 0)
    if math.dist(theme.palette[role], theme[Role.BACKGROUND]) < _ALIKE:
        return [square(SYMBOL, Role.FAINT_INK, 0.4), square(SYMBOL - 2, role, 0.3)]
    return [square(SYMBOL, shaded(Role.FLOOR, COSTLY) if role is Role.TERRAIN else role, 0.4)]


def entry(symbol: list[Primitive], name: str, width: float = SYMBOL) -> LegendEntry:
    text = _words(width + 6, name)
    return [*moved(symbol, width / 2, 0), text], text.x + font.width(name, SIZE, font.REGULAR)


def _sample(sample: str, name: str) -> LegendEntry:
    """An entry whose symbol is text."""
    width = max(font.width(sample, SIZE), SYMBOL)
    return entry([Text(0, 0, sample, SIZE, Role.INK, CENTRE)], name, width)


def _scale(farthest: float) -> LegendEntry:
    near, far = _("distance 0"), number(farthest)
    left = round(font.width(near, SIZE, font.REGULAR)) + 6
    width = left + _SCALE
    ramp = [
        Box(left + x, -5, 2, 10, RAMP[(len(RAMP) - 1) * x // (_SCALE - 2)])
        for x in range(0, _SCALE, 2)
    ]
    return entry(moved([_words(0, near), *ramp], -width / 2, 0), far, width)


def _words(x: float, text: str) -> Text:
    return Text(x, 0, text, SIZE, Role.FAINT_INK, face=font.REGULAR)
