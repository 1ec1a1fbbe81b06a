"""The explorer's state: its parts, and the rules that keep them consistent."""

from collections.abc import Hashable
from enum import Enum
from pathlib import Path
from typing import TypeVar, cast

from core.english import capitalised
from core.errors import MazescopeError
from core.language import N_, _, labelled
from core.model.grid import Cell
from core.model.maze import Maze
from core.model.named import NamedGraph
from core.model.problem import DrawnAs, Problem
from core.request import Request
from core.scene.layout.positions import positions
from core.scene.lines import LineView
from core.scene.scene import View
from tui.figures.camera import Camera, Size
from tui.figures.figure import Figure
from tui.figures.maze import MazeFigure
from tui.run import QUICK_SEARCH_CELLS, PreparedRun, placeholder
from tui.state.document import NO_MAZE, Document, is_bundled
from tui.state.editing import Pen
from tui.state.playback import AfterSearch, Playback
from tui.state.selection import Selection

F = TypeVar("F", bound=Figure)
VIEWS = {
    View.SEARCH: N_("what is visited, and what is still to do"),
    View.REACHABLE: N_("the cells that the start can reach"),
    View.DISTANCE: N_("each cell's distance as a colour"),
    View.ARROWS: N_("an arrow from each cell to its parent"),
    View.MARKS: N_("each cell's distance as 0-9, A-Z, a-z"),
    View.JUMPS: N_("the moves that prove a path too long"),
    View.ORDER: N_("the number of the step that took each cell"),
    View.SCORES: N_("each cell's cost, estimate and their sum"),
    View.TREE: N_("the search tree, with the todo list as its leaves"),
    View.PATH: N_("only the path"),
    View.MAZE: N_("only the maze"),
}


class Mode(Enum):
    WATCH = "watch"
    INSPECT = "inspect"
    EDIT = "edit"


class Explorer:
    """Commands change it through `controls`; `tui.draw` only reads it."""

    def __init__(self, request: Request, view: View = View.SEARCH, theme: str = "dark") -> None:
        self.document = Document(NO_MAZE)
        self.selection = Selection(request)
        self.runs: list[PreparedRun] = []
        """One for each pane; none until the first maze has loaded."""
        self.focus = 0
        """Which run the todo list and the sentence explain."""
        self.playback = Playback()
        self.camera = Camera()
        self.view, self.theme, self.colourless = view, theme, False
        self.mode = Mode.WATCH
        self.wants_code: bool | None = None
        """Whether the code pane is on. Until the user says, it is if there is room."""
        self.has_room_for_code = False
        self.cursor: Hashable | None = None
        """A cell, or the name of a node."""
        self.notices: list[str] = []
        """Sentences on what was assumed, or could not be kept or drawn, when it was last read."""
        self.pen = Pen()
        self.export_commands: list[str] = []
        """The commands that repeat this session's exports. They are printed on exit."""
        self._seconds_since_followed = 0.0

    @property
    def problem(self) -> Problem:
        return self.document.problem

    @property
    def maze(self) -> Maze:
        """For what only a maze can do. A named graph refuses, and says where it is edited."""
        return self.document.maze

    @property
    def run(self) -> PreparedRun:
        return self.runs[self.focus]

    @property
    def searched(self) -> bool:
        return any(run.has_steps for run in self.runs)

    @property
    def making(self) -> bool:
        """Whether it shows the maze being made, and no search yet."""
        return bool(self.runs) and self.run is self.document.making

    @property
    def errors(self) -> list[MazescopeError]:
        """What is wrong with the maze's file and the solvers' files at present."""
        return list(filter(None, [self.document.error, *(run.error for run in self.runs)]))

    @property
    def comparing(self) -> bool:
        return len(self.runs) > 1

    @property
    def effective_request(self) -> Request:
        return self.selection.request_for(self.problem)

    @property
    def current(self) -> Hashable:
        """The cell or the node that the focused run took in this step, or else the start."""
        run, step = self.shown(self.run)
        graph, current = run.trace.graph, run.trace.at(step).current
        return graph.value(graph.start if current is None else current)

    @property
    def cursor_cell(self) -> Cell:
        """In a maze, the cursor or else the start."""
        return cast(Cell, self.cursor or self.maze.start)

    @property
    def shows_code(self) -> bool:
        wanted = self.has_room_for_code if self.wants_code is None else self.wants_code
        return wanted and self.mode is not Mode.EDIT

    @property
    def line_view(self) -> LineView | None:
        """While going line by line, the line at work."""
        if (line := self.playback.line) is None:
            return None
        return self.run.at_line(self.playback.step, line)[0]

    def playback_step_of(self, run: PreparedRun) -> int:
        """All runs share the playback; a shorter one waits at its end."""
        return min(self.playback.step, len(run.trace))

    def shown(self, run: PreparedRun) -> tuple[PreparedRun, int]:
        """The run and the step to draw. While going line by line, they end at the line at work."""
        if run is self.run and self.playback.line is not None:
            line, so_far = run.at_line(self.playback.step, self.playback.line)
            return so_far, line.step
        return run, self.playback_step_of(run)

    def focus_on(self, pane: int) -> None:
        if pane % len(self.runs) != self.focus:
            self.focus, self.playback.line = pane % len(self.runs), None
            self.selection.suggested = None

    # The maze and its runs

    def open(self, document: Document) -> None:
        self.document = document
        self.camera = Camera(self.camera.size)
        self.mode, self.cursor, self.pen = Mode.WATCH, None, Pen()
        self.playback.after_search = AfterSearch.RESTART
        self._adapt_to_problem()
        source = self.problem.source
        if source.assumptions and not (source.path and is_bundled(Path(source.path))):
            self.notices.insert(0, labelled(_("Assumed"), " ".join(source.assumptions)))
        self.show_placeholder()
        if document.making:
            self.runs, self.view = [document.making], View.SEARCH
            self.playback.load(len(document.making.trace))

    def go_on_to_search(self) -> None:
        """Leave the making of the maze, if that is on screen."""
        if self.making:
            self.playback.after_search = AfterSearch.RESTART
            self.show_placeholder()

    def _adapt_to_problem(self) -> None:
        problem, self.notices = self.problem, []
        if problem.drawn_as is not DrawnAs.GRID:  # every strategy can search a maze
            self.notices = self.selection.drop_inapplicable(problem)
        if cause := self.document.why_only_tree:
            self.view = View.TREE
            if problem.drawn_as is not DrawnAs.TREE:  # nothing else is expected of a puzzle
                self.notices.append(f"{capitalised(cause)}.")
        elif isinstance(problem, NamedGraph) and (note := positions(problem).note):
            self.notices.append(note)

    def show_placeholder(self) -> None:
        self.runs, self.focus = [placeholder(self.problem)], 0
        self.selection.default, self.playback.line, self.playback.growing = None, None, False

    def show(self, runs: list[PreparedRun]) -> None:
        """Show the result of a search. If just one run is new, it gets the focus."""
        known = {id(run.trace): run for run in self.runs}
        for run in runs:
            if self.shows_tree and (before := known.get(id(run.trace))):  # so that it never blinks
                run.tree_layout.latest = before.tree_layout.latest
        new = [pane for pane, run in enumerate(runs) if id(run.trace) not in known]
        self.focus = new[0] if len(new) == 1 else min(self.focus, len(runs) - 1)
        self.runs = runs
        self.selection.default = None if runs[0].solver else runs[0].name
        end, growing = max(len(run.trace) for run in runs), any(run.under_way for run in runs)
        opening = self.playback.after_search is AfterSearch.RESTART
        self.playback.load(end, expected=runs[0].trace.graph.open_count if growing else 0)
        if opening and self.document.why_only_tree:  # any faster, and a tree only flickers
            self.playback.chosen_speed = min(self.playback.chosen_speed, 2)
        self.follow()

    def maze_changed(self) -> None:
        """Call after an edit. The old runs stay on screen only if the new search will be quick."""
        new, old = self.problem, self.run.trace.graph.problem
        if new is old:
            return
        self.playback.stay_at_end()
        self._adapt_to_problem()
        if type(new) is not type(old):
            self.camera, self.mode = Camera(self.camera.size), Mode.WATCH
        elif isinstance(new, Maze) and isinstance(old, Maze):
            if (new.width, new.height, new.thin) == (old.width, old.height, old.thin):
                if len(new.terrain) > QUICK_SEARCH_CELLS:
                    self.show_placeholder()
                return
            self.camera.fit()
        self.cursor, self.pen.stroke = None if self.mode is Mode.WATCH else new.start, None
        self.show_placeholder()

    # The camera

    @property
    def shows_tree(self) -> bool:
        return self.view is View.TREE and self.mode is not Mode.EDIT

    @property
    def shows_grid(self) -> bool:
        return self.problem.drawn_as is DrawnAs.GRID and not self.shows_tree

    def figure_of(self, run: PreparedRun) -> Figure:
        if self.shows_grid:
            return self._figure(MazeFigure, run)
        # A maze's first paint does without these.
        from tui.figures.graph import GraphFigure
        from tui.figures.tree import TreeFigure

        return self._figure(TreeFigure if self.shows_tree else GraphFigure, run)

    def _figure(self, kind: type[F], run: PreparedRun) -> F:
        at_work = self.line_view if run is self.run else None
        neighbour, editing = at_work.child if at_work else None, self.mode is Mode.EDIT
        camera, runs, view, (run, step) = self.camera, self.runs, self.view, self.shown(run)
        return kind(camera, runs, view, self.cursor, editing, self.colourless, run, step, neighbour)

    @property
    def figure(self) -> Figure:
        return self.figure_of(self.run)

    @property
    def maze_figure(self) -> MazeFigure:
        return self._figure(MazeFigure, self.run)

    def graph_fits(self, size: Size) -> bool:
        """Whether it has a named graph that a pane of this size would show in full detail."""
        if not isinstance(named := self.problem, NamedGraph) or self.document.why_only_tree:
            return False
        from tui.figures.diagram import fits_in_full
        from tui.figures.graph import label_width

        return fits_in_full(named, size, label_width(named, self.runs, self.view))

    def resize(self, size: Size) -> None:
        if size != self.camera.size:
            self.camera.size = size
            self.follow()

    def advance(self, seconds: float, behind_dialog: bool = False) -> None:
        """Let time pass, and take in the steps that a search under way has made since."""
        self.playback.unsettled = max(self.playback.unsettled - seconds, 0)
        if self.playback.growing:
            self.playback.end = max(len(run.trace) for run in self.runs)
        if self.searched and self.playback.playing and not behind_dialog:
            self.playback.advance(seconds)
            self._seconds_since_followed += seconds
            # Successive cells of a queue lie far apart, so following each would flicker.
            pause = 1 if self.shows_grid else 0.4
            if self._seconds_since_followed > pause or not self.playback.playing:
                self.follow()

    def follow(self) -> None:
        """Bring the cursor into view, or else what the search is at."""
        if self.mode is not Mode.WATCH and self.cursor is not None:
            self.figure.follow([self.cursor])
        elif self.runs and self.camera.following and self.figure.follow(self._values_at_work()):
            self._seconds_since_followed = 0

    def _values_at_work(self) -> list[Hashable]:
        """The neighbour that the line looks at, and what the focused run takes and adds."""
        graph, now = self.run.trace.graph, self.run.trace.at(self.playback_step_of(self.run))
        looked_at = [] if (state := self.figure.neighbour) is None else [graph.value(state)]
        return [*looked_at, self.current, *(graph.value(entry.state) for entry in now.children)]
