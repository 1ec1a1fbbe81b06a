"""The query of an address, read by the commands' own tables of options, so that none drift apart.

The service and the playground share it. It needs no Click, which a browser lacks.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any
from urllib.parse import parse_qsl

from core import bundled, puzzles
from core.errors import MazescopeError, check_choice
from core.formats.options import FileOptions
from core.language import Wording, _
from core.model.problem import Problem
from core.option import Option, Options, as_argument
from core.puzzles.all_goals import AllGoals
from core.request import Request
from core.search.options import SearchOptions
from core.search.strategies import STRATEGIES
from render.kinds import KINDS
from render.options import PictureOptions

MAZE = Option("maze", "A bundled maze.")
NAME = Option("name", "The file's name, for the title.")
READING = [option for option in FileOptions.offered() if option.metavar != "FILE"]
"""An address never names a file."""
_STRATEGY = Option(
    "strategy",
    f"{', '.join(STRATEGIES)}; with its own options, astar:weight=3.",
    lambda run: SearchOptions().for_run(run).run_name,
    repeated=True,
)
_YES, _NO = ("true", "1", "t", "yes", "y", "on"), ("false", "0", "f", "no", "n", "off")


@dataclass(frozen=True)
class Query:
    maze: str | None
    """The name of a bundled one, or of one that the teacher put into the page."""
    name: str
    content: bytes
    """Of the user's own file, if no maze is named."""
    request: Request
    looks: PictureOptions

    @classmethod
    def of(cls, text: str, content: bytes, table: Sequence[Option]) -> "Query":
        values = _values(text, {option.name: option for option in table})
        request, looks = Request.of(values), PictureOptions.of(values)
        return cls(values.get("maze"), values.get("name") or "maze", content, request, looks)

    @property
    def wording(self) -> Wording:
        return self.request.wording.for_course(self.request.options.course)

    def problem(self, known: Mapping[str, Problem], **answered: Any) -> Problem:
        """`answered` has further options for reading it."""
        reading = replace(self.request.reading, **answered, estimates=None)  # it opens no path
        if self.maze is None:
            return reading.parse(self.content, self.name)
        if self.maze in known:
            if too_late := list(replace(reading, start=None, goals=(), all_goals=False).given()):
                words = _("This maze has been read already, so --{option} cannot be followed.")
                raise MazescopeError(words.format(option=too_late[0].name))
            problem = known[self.maze].with_ends(reading.start, reading.goals or None)
            return AllGoals.of(problem) if reading.all_goals else problem
        if puzzles.is_named(self.maze):
            return puzzles.load(self.maze, **reading.keywords())
        # `find` knows only the bundled files, so no name leads to any other.
        if not (file := bundled.find(self.maze)):
            raise MazescopeError(_("This page has no maze named {name}.").format(name=self.maze))
        return reading.parse(file.read_bytes(), file.name)


def parameters(kind: str, *naming: Option) -> list[Option]:
    """For a kind of picture. None of them runs anyone's code."""
    looks = PictureOptions.offered(*KINDS[kind].options)
    return [*naming, _STRATEGY, *SearchOptions.offered(), *READING, *Wording.offered(), *looks]


def as_pairs(options: Options) -> list[tuple[str, str]]:
    """The pairs of a query that give these values."""
    return [(name, "true" if text is None else text) for name, text in options.settings()]


def _values(text: str, table: Mapping[str, Option]) -> dict[str, Any]:
    """By key. A flag that is turned off counts as not given."""
    values: dict[str, Any] = {}
    for key, typed in parse_qsl(text, keep_blank_values=True):
        check_choice("parameter", name := key.replace("_", "-"), table)
        value = _value(option := table[name], typed)
        if option.repeated:
            values[option.key] = (*values.get(option.key, ()), value)
        elif (first := values.setdefault(option.key, value)) != value:
            said = f"{as_argument(first)} and as {typed}"
            raise MazescopeError(f"--{name} is given as {said}; leave one out")
    return {key: value for key, value in values.items() if value is not False}


def _value(option: Option, typed: str) -> Any:
    if option.type is bool:
        check_choice(f"value of {option.name}", word := typed.lower() or "true", _YES + _NO)
        return word in _YES
    if option.choices:
        check_choice(option.name, typed := typed.lower(), option.choices)
    try:
        return option.type(typed)
    except MazescopeError:
        raise
    except ValueError:
        words = _("--{option} cannot be {value}.")
        raise MazescopeError(words.format(option=option.name, value=typed)) from None
