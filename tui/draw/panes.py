"""The maze, graph or tree in its box, or two to four of them side by side."""

from itertools import chain

from core.language import _
from core.scene.headings import view_name
from core.scene.themes import Role
from tui.draw.canvas import LineRenderer, TextCanvas
from tui.draw.frame import Frame, PaneMoment
from tui.draw.layout import PaneLayout
from tui.draw.legend import legend, take_line
from tui.draw.maze import paint
from tui.draw.notes import notes
from tui.draw.strategies import strategy_lines
from tui.draw.styles import ACCENT, Line, Segments, Styles, width_of
from tui.state.camera import Size
from tui.state.explorer import Explorer, Mode
from tui.state.figures.figure import PaneFigure
from tui.state.figures.maze import PaneMaze
from tui.state.runs import PreparedRun


def panes(
    explorer: Explorer, layout: PaneLayout, renderers: list[LineRenderer], size: Size
) -> list[Line]:
    styles = renderers[0].styles
    if layout.pane[0] < 6 or layout.pane[1] < 3 + layout.below:
        return styles.paragraph(_("The terminal is too small."), size)
    if not explorer.comparing:
        return _single_pane(explorer, layout.pane[0], renderers[0])
    # The panes share one legend, which continues along their bottom borders.
    room, drawn = layout.pane[0] - 6, []
    items = list[Segments]()
    for at in range(len(explorer.runs)):
        items = items or legend(styles, explorer, room)
        drawn.append(_compared_pane(explorer, at, layout, renderers[at], items))
    lines = strategy_lines(styles, explorer.selection.strategies, size[0], 1) * layout.top
    divider = [styles.text("│" * layout.gap, Role.WALL)]
    for first in range(0, len(drawn), layout.across):
        row = drawn[first : first + layout.across]
        rest = styles.line(size[0] - len(row) * (layout.pane[0] + layout.gap) + layout.gap)
        for left, *others in zip(*row, strict=True):
            lines.append([*left, *chain(*(divider + other for other in others)), *rest])
    return styles.fit_height(lines, size)


def _single_pane(explorer: Explorer, width: int, renderer: LineRenderer) -> list[Line]:
    styles, run, figure = renderer.styles, explorer.run, explorer.figure
    title = [styles.strong(view_name(explorer.view), "next view"), *_limit(styles, explorer, run)]
    if explorer.making:
        title = [styles.strong(_("making"))]
    items = legend(styles, explorer, width - 6)
    foot = take_line(styles, items, width - 6)
    corner = _corner(styles, figure, items, width - width_of(title))
    body = figure_lines(explorer, run, figure, renderer)
    return styles.box(width, body, title, corner=corner, foot=foot)


def _compared_pane(
    explorer: Explorer, at: int, layout: PaneLayout, renderer: LineRenderer, items: list[Segments]
) -> list[Line]:
    styles, run, width = renderer.styles, explorer.runs[at], layout.pane[0]
    touching = not (layout.sides or layout.gap or layout.beside) and (at + 1) % layout.across > 0
    figure = explorer.figure_of(run)
    body = figure_lines(explorer, run, figure, renderer, right_edge=touching)
    note_lines, foot = notes(styles, explorer, run, layout)
    if layout.beside:
        body = [left + right for left, right in zip(body, note_lines, strict=True)]
    else:
        body += note_lines
    title, ink = [styles.strong(run.name)], Role.WALL
    if run is explorer.run:
        title, ink = [styles.chip(f" {run.name} ", Role.TODO)], Role.INK
    title += _limit(styles, explorer, run)
    return styles.box(
        width,
        body,
        title,
        corner=_corner(styles, figure, items if foot else [], width - width_of(title)),
        foot=foot or take_line(styles, items, width - 6),
        ink=Role.JUMP if run.error else ink,
        sides=bool(layout.sides),
    )


def _paint(figure: PaneFigure, moment: PaneMoment, styles: Styles) -> TextCanvas:
    if isinstance(figure, PaneMaze):
        return paint(Frame(**vars(moment), viewport=figure.viewport), styles)
    # A maze's first paint does without these.
    from tui.draw.graph import paint_graph
    from tui.draw.tree import paint_tree
    from tui.state.figures.graph import PaneGraph
    from tui.state.figures.tree import PaneTree

    if isinstance(figure, PaneGraph):
        return paint_graph(figure, moment, styles)
    assert isinstance(figure, PaneTree)
    return paint_tree(figure, moment, styles)


def figure_lines(
    explorer: Explorer,
    run: PreparedRun,
    figure: PaneFigure,
    renderer: LineRenderer,
    right_edge: bool = False,
) -> list[Line]:
    cursor = None if explorer.cursor is None else run.scene.graph.state(explorer.cursor)
    neighbour = explorer.neighbour_at_work if run is explorer.run else None
    editing = explorer.mode is Mode.EDIT
    run, step = explorer.shown(run)
    moment = PaneMoment(run, explorer.view, step, cursor, neighbour, editing)
    canvas = _paint(figure, moment, renderer.styles)
    if right_edge:
        for row in range(canvas.rows):
            if canvas.width - 1 not in canvas.glyphs[row]:
                canvas.write(canvas.width - 1, 2 * row, "▕", Role.INK)
    return renderer.lines(canvas)


def _limit(styles: Styles, explorer: Explorer, run: PreparedRun) -> Segments:
    """The limit of the round on screen, for a pane's title."""
    limit = run.scene.limit(explorer.shown(run)[1])
    return [styles.text(" "), styles.chip(f" {limit} ", ACCENT)] if limit else []


def _corner(styles: Styles, figure: PaneFigure, items: list[Segments], width: int) -> Segments:
    """The zoom, after what fits of the legend that the foot had no room for."""
    state = "" if figure.is_whole else _("following") if figure.camera.following else _("panned")
    zoom = f"{figure.caption} {state}".strip()
    if not (zoom := zoom if len(zoom) + 10 <= width else state or zoom):
        return take_line(styles, items, width - 9)
    rest = take_line(styles, items, width - len(zoom) - 11)
    return [*rest, styles.faint(f"  {zoom}" if rest else zoom, "fit")]
