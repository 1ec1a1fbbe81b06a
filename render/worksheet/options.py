"""What a teacher asks of a set of worksheets, as one value."""

from dataclasses import dataclass, replace

from core.errors import MazescopeError
from core.generate import fresh_seed
from core.model.problem import DrawnAs, Problem
from core.option import Options, Span, option, span
from core.search.options import SearchOptions
from core.search.rules import under_course
from core.search.strategies import Strategy, strategy_named

MAX_STUDENTS = 500
MAX_STEPS = 24
"""A table with more rows leaves no room to write in them."""
MAX_NODES = {"nodes": MAX_STEPS + 1, "steps": 15}
"""The same for the tables that have a row or a column for each."""
PAPERS = {"a4": "a4", "letter": "us-letter"}
"""With Typst's names."""


@dataclass(frozen=True)
class WorksheetOptions(Options):
    search: SearchOptions
    maze: Problem | None = None
    """What every sheet shows, in place of a new one each."""
    # fmt: off
    students: int = option(1, "Sheets to make.", int, metavar="N", default="1",
                           bounds=(1, MAX_STUDENTS))
    length: Span | None = option(None, "The fewest and the most steps.", span, metavar="A:B",
                                 bounds=(2, MAX_STEPS))
    seed: int | None = option(None, "The same seed gives the same sheets.", int, metavar="N")
    graph: bool = option(False, "Lettered graphs in place of mazes.", bool)
    table: str = option("todo", "Its table; nodes and steps are for dijkstra, and imply --graph",
                        choices=("todo", "nodes", "steps"), default="todo")
    paper: str = option("a4", "Its size", choices=tuple(PAPERS), default="a4")
    title: str | None = option(None, "The heading.", metavar="TEXT")
    # fmt: on

    @property
    def strategy(self) -> Strategy:
        return strategy_named(self.search.strategy)

    def __post_init__(self) -> None:
        self.check()
        if self.length and not any(self.length):
            raise MazescopeError("--length needs the fewest or the most steps, as in 8:10")
        if not isinstance(self.maze, Problem | None):
            raise MazescopeError(f"the maze must come from load or generate, not be {self.maze!r}")
        if not isinstance(self.search.heuristic, str | None):
            raise MazescopeError(
                "a sheet cannot state a heuristic of your own; name a built-in one"
            )
        if self.maze and (self.graph or self.seed is not None):
            other = "--graph" if self.graph else "--seed"
            raise MazescopeError(f"{other} is for making new ones, and --maze gives one; choose")
        if self.search.ties == "heap":
            raise MazescopeError("nobody can trace --ties heap by hand; choose another rule")
        if not self.maze:
            object.__setattr__(self, "graph", self.graph or self.table != "todo")
            object.__setattr__(self, "seed", fresh_seed() if self.seed is None else self.seed)
        object.__setattr__(self, "search", self._rules_by_hand())
        if self.table != "todo" and self.strategy.name != "dijkstra":
            raise MazescopeError(f"--table {self.table} is for dijkstra, not {self.strategy.name}")
        if self.table != "todo" and self.search.repeats in ("path", "allow", "cheaper"):
            raise MazescopeError(
                f"--table {self.table} takes each node once; give --repeats reached"
            )

    def _rules_by_hand(self) -> SearchOptions:
        """Nobody can foresee a course's heap, and only a table of the todo list shows ages."""
        search, drawn_as = self.search, DrawnAs.NODES if self.graph else DrawnAs.GRID
        if search.course:
            search = under_course(search, self.maze.drawn_as if self.maze else drawn_as)
        if self.table != "todo" and search.ties in (None, "heap"):
            return replace(search, ties="name")
        return replace(search, ties="oldest") if search.ties == "heap" else search
