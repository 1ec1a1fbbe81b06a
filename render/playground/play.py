"""The page's settings, and the answer that shows them. This runs in a browser or in the service."""

import io
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any
from urllib.parse import parse_qs

from core import bundled, formats, language, puzzles
from core.errors import MazescopeError
from core.formats.options import READING_OPTIONS
from core.language import N_, WORDING_OPTIONS, Wording, _
from core.limits import TooLargeError
from core.model.maze import Maze
from core.model.problem import Problem
from core.option import Option, as_argument
from core.puzzles.all_goals import AllGoals
from core.puzzles.tiles import Tiles
from core.request import Reading, Request
from core.scene.scene import View
from core.search.options import OPTIONS, SearchOptions
from core.trace.trace import Trace
from render.export import write
from render.job import Job
from render.options import PICTURE_OPTIONS, PictureOptions
from render.picture import Moment
from render.playground.lesson import Lesson
from render.writers import svg

READING = [option for option in READING_OPTIONS.values() if option.metavar != "FILE"]
LOOKS = [PICTURE_OPTIONS[name] for name in ("show", "theme", "title", "steps")]
_MOST_DRAWN = 100 * 100
"""Cells. On more, a finger hits none."""
_MOST_PREVIEWS = 8
_NEEDS_LIBRARY = N_(
    "This page cannot read pictures, spreadsheets, YAML or DOT. "
    "Draw or type the maze, or have `mazescope convert` turn the file into text."
)

Answer = dict[str, Any]
"""An `Answer` of engine.js."""


@dataclass(frozen=True)
class Settings:
    """What the page's address says, as the service's parameters do."""

    query: Mapping[str, Sequence[str]]
    content: bytes
    """The user's own file, unless the query names a maze."""
    lesson: Lesson

    @classmethod
    def of(cls, query: str, content: bytes, lesson: Lesson) -> "Settings":
        return cls(parse_qs(query), content, lesson)

    def one(self, name: str) -> str | None:
        return self.query[name][-1] if name in self.query else None

    def request(self) -> Request:
        reading, options = Reading(**self._values(READING)), self._values(OPTIONS.values())
        return Request(reading, SearchOptions(**options), tuple(self.query.get("strategy", ())))

    def wording(self) -> Wording:
        return Wording(**self._values(WORDING_OPTIONS.values())).for_course(self.one("course"))

    def looks(self) -> PictureOptions:
        return PictureOptions(**self._values([*LOOKS, PICTURE_OPTIONS["practice"]]))

    def problem(self, **answered: Any) -> Problem:
        reading = replace(self.request().reading, **answered)
        if (name := self.one("maze")) is None:
            try:
                return reading.parse(self.content, self.one("name") or "maze")
            except (ImportError, MazescopeError) as error:
                if not any(isinstance(each, ImportError) for each in (error, error.__context__)):
                    raise
                raise MazescopeError(_(_NEEDS_LIBRARY)) from None
        if name in self.lesson.mazes:
            problem = self.lesson.mazes[name].with_ends(reading.start, reading.goals or None)
            return AllGoals.of(problem) if reading.all_goals else problem
        if puzzles.is_named(name):
            return reading.puzzle(name)
        if not (file := bundled.find(name)):
            raise MazescopeError(_("This page has no maze named {name}.").format(name=name))
        return reading.parse(file.read_bytes(), file.name)

    def _values(self, table: Iterable[Option]) -> dict[str, Any]:
        values: dict[str, Any] = {}
        for option in table:
            if option.opposite and option.opposite.name in self.query:
                values[option.field] = False
            if texts := self.query.get(option.name):
                try:
                    typed = tuple(map(option.type, texts))
                except ValueError:
                    words = _("--{option} cannot be {value}.")
                    raise MazescopeError(words.format(option=option.name, value=texts[0])) from None
                values[option.field] = typed if option.repeated else typed[-1]
        return values


def as_settings(table: Iterable[Option], values: Mapping[str, Any]) -> list[tuple[str, str]]:
    """The pairs of a query that give these fields these values."""
    pairs = []
    for option in table:
        if (value := values.get(option.field)) is False and option.opposite:
            pairs.append((option.opposite.name, "true"))
        elif value is not None:
            each = value if option.repeated else [value]
            pairs += [(option.name, "true" if v is True else as_argument(v)) for v in each]
    return pairs


def play(settings: Settings) -> Answer:
    """The built-in searches that the settings ask for, or why there are none."""
    answer: Answer = {}
    try:
        with language.using(settings.wording()):
            problem, request = settings.problem(), settings.request()
            answer |= editable(problem)
            if isinstance(problem, Tiles):  # without an estimate, no page has room for the steps
                request = replace(request, strategies=request.strategies or ("astar",))
            traces = request.traces(problem)
            answer["strategies"] = [trace.label for trace in traces]
            answer |= {"page": page_of(traces, settings.looks()), "notes": request.notes(problem)}
            return answer
    except MazescopeError as error:
        return answer | refusal(settings, error)


def page_of(traces: Sequence[Trace], options: PictureOptions) -> str:
    write("html", traces, file := io.BytesIO(), options)
    return file.getvalue().decode()


def editable(problem: Problem) -> Answer:
    """The problem for drawing on, and for typing over."""
    if isinstance(problem, Maze) and problem.width * problem.height <= _MOST_DRAWN:
        drawing = formats.dump(problem, "mazescope").decode()
        return {"drawing": drawing, "text": formats.as_text(problem)}
    with suppress(MazescopeError):  # only a named graph can be written so
        return {"text": formats.dump(problem, "edges").decode()}
    return {}


def refusal(settings: Settings, error: MazescopeError) -> Answer:
    """For a file that can be read in several ways, it has a preview of each."""
    if isinstance(error, formats.DoubtfulFileError) and error.choices:
        question = MazescopeError(error.question, file=error.file, line=error.line)
        choices = [_preview(settings, choice) for choice in error.choices[:_MOST_PREVIEWS]]
        return {"refusal": str(question), "choices": choices}
    return {"refusal": error.fact if isinstance(error, TooLargeError) else str(error)}


def _preview(settings: Settings, choice: formats.Choice) -> Answer:
    pairs, picture = as_settings(READING, choice.options), ""
    # It may lead to a further question, and a very large maze takes Pillow.
    with suppress(MazescopeError, ImportError):
        traces = Request().traces(settings.problem(**choice.options))
        job = Job(traces, PictureOptions(View.MAZE, plain=True))
        picture = "".join(svg.markup(job.picture, Moment(0)))
    return {"label": choice.label, "settings": pairs, "picture": picture}
