"""One way to read a doubtful file, as a card: the maze, its path, and the options that give it."""

from core.formats import Choice
from core.language import _
from core.model.maze import Maze
from core.model.named import NamedGraph
from core.scene.scene import View
from core.scene.themes import Role
from tui.draw.canvas import LineRenderer, TextCanvas
from tui.draw.frame import PaneMoment
from tui.draw.graph import paint_graph
from tui.draw.maze import paint_maze
from tui.draw.styles import Line, Styles
from tui.state.camera import Camera, Size, largest_fit
from tui.state.doubt import Preview
from tui.state.figures.figure import why_not_drawn
from tui.state.figures.graph import PaneGraph
from tui.state.figures.maze import PaneMaze
from tui.state.runs import PreparedRun

_OPTION_LINES = 2


def card(
    styles: Styles, title: str, choice: Choice, preview: Preview | None, size: Size, chosen: bool
) -> list[Line]:
    width, height = size[0] - 2, size[1] - 2 - _OPTION_LINES
    if width < 4 or height < 1:
        return styles.paragraph(title, size)
    foot = []
    if preview and preview.run:
        canvas = _paint(styles, preview.run, (width, height))
        body, foot = LineRenderer(styles).lines(canvas), [styles.text(preview.caption)]
    else:
        body = styles.paragraph(preview.caption if preview else _("Reading…"), (width, height))
    body += styles.paragraph(str(choice), (width, _OPTION_LINES))
    heading = styles.chip(f" {title} ", Role.TODO) if chosen else styles.strong(title)
    return styles.box(size[0], body, [heading], foot=foot, ink=Role.INK if chosen else Role.WALL)


def _paint(styles: Styles, run: PreparedRun, size: Size) -> TextCanvas:
    problem, camera = run.scene.graph.problem, Camera(size)
    moment = PaneMoment(run, View.PATH, run.scene.last)
    if isinstance(problem, Maze):
        return paint_maze(PaneMaze(camera, problem, largest_fit(problem, size)), moment, styles)
    if not isinstance(problem, NamedGraph) or why_not_drawn(problem):
        return TextCanvas(size)
    return paint_graph(PaneGraph(camera, problem, [run], View.PATH), moment, styles)
