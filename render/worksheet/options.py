"""What a teacher asks of a set of worksheets, as one value."""

from dataclasses import dataclass

from core.errors import MazescopeError
from core.model.problem import Problem
from core.option import Option, Span, check_all, span
from core.search.options import SearchOptions
from core.search.strategies import Strategy, strategy_named

MAX_STUDENTS = 500
MAX_STEPS = 24
"""A table with more rows leaves no room to write in them."""
PAPERS = {"a4": "a4", "letter": "us-letter"}
"""With Typst's names."""

# fmt: off
SHEET_OPTIONS = [
    Option("students", "Sheets to make.", int, metavar="N", default="1", bounds=(1, MAX_STUDENTS)),
    Option("length", "The fewest and the most steps.", span, metavar="A:B", bounds=(2, MAX_STEPS)),
    Option("seed", "The same seed gives the same sheets.", int, metavar="N"),
    Option("graph", "Lettered graphs in place of mazes.", bool),
    Option("paper", "Its size", choices=tuple(PAPERS), default="a4"),
    Option("title", "The heading.", metavar="TEXT"),
]
# fmt: on


@dataclass(frozen=True)
class WorksheetOptions:
    """Each field is named as its command option."""

    search: SearchOptions
    students: int = 1
    length: Span | None = None
    """The fewest and the most steps. None leaves the choice to the strategy."""
    seed: int | None = None
    graph: bool = False
    maze: Problem | None = None
    """What every sheet shows, in place of a new one each."""
    paper: str = "a4"
    title: str | None = None

    @property
    def strategy(self) -> Strategy:
        return strategy_named(self.search.strategy)

    def __post_init__(self) -> None:
        check_all(SHEET_OPTIONS, self)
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
