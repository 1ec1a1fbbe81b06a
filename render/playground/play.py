"""The answer that shows built-in searches. This runs in a browser or in the service."""

import io
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any

from core import formats, language
from core.errors import MazescopeError
from core.language import N_, _, whole
from core.limits import TooLargeError
from core.model.maze import Maze
from core.model.problem import Problem
from core.puzzles.tiles import Tiles
from core.request import Reading, Request
from core.scene.scene import Scene, View
from core.scene.verdict import verdict_line
from core.trace.trace import Trace
from render.export import write
from render.job import Job
from render.options import PictureOptions
from render.picture import Moment
from render.playground.lesson import Lesson
from render.playground.query import MAZE, NAME, Query, as_pairs, parameters
from render.timing import steps_within
from render.writers import svg

PARAMETERS = parameters("html", MAZE, NAME)
"""Of the page's address."""
_MOST_DRAWN = 100 * 100
"""Cells. On more, a finger hits none."""
_MOST_PREVIEWS = 8
_MOST_TREE_STEPS = 200
"""A search tree is drawn anew for each step, which for the 8-puzzle would take minutes."""
_NEEDS_LIBRARY = N_(
    "This page cannot read pictures, spreadsheets, YAML or DOT. "
    "Draw or type the maze, or have `mazescope convert` turn the file into text."
)

Answer = dict[str, Any]
"""An `Answer` of engine.js."""


def play(query: Query, lesson: Lesson) -> Answer:
    """The built-in searches that are asked for, or why there are none."""
    answer: Answer = {}
    with language.using(query.wording):
        try:
            problem, request = problem_of(query, lesson), query.request
            answer |= editable(problem)
            if isinstance(problem, Tiles):  # without an estimate, a search keeps a class waiting
                request = replace(request, strategies=request.strategies or ("astar",))
            traces = request.traces(problem)
            answer["strategies"] = [trace.label for trace in traces]
            return answer | player(traces, query.looks, request.notes(problem))
        except MazescopeError as error:
            return answer | refusal(query, error)


def problem_of(query: Query, lesson: Lesson) -> Problem:
    try:
        return query.problem(lesson.mazes)
    except (ImportError, MazescopeError) as error:
        if not any(isinstance(each, ImportError) for each in (error, error.__context__)):
            raise
        raise MazescopeError(_(_NEEDS_LIBRARY)) from None


def player(traces: Sequence[Trace], looks: PictureOptions, notes: Sequence[str]) -> Answer:
    last, is_tree = max(map(len, traces)), Scene(traces[0], looks.show).view is View.TREE
    if is_tree and last > _MOST_TREE_STEPS and not looks.steps:
        looks = replace(looks, steps=(0, _MOST_TREE_STEPS))
        words = _("These are the first {shown} of {all} steps; --steps chooses others.")
        ends = (language.labelled(trace.label, verdict_line(trace)) for trace in traces)
        notes = [words.format(shown=_MOST_TREE_STEPS, all=whole(last)), *ends, *notes]
    write("html", traces, file := io.BytesIO(), looks)
    shown = steps_within(looks.steps, last)
    return {"page": file.getvalue().decode(), "notes": notes, "last": shown[-1]}


def editable(problem: Problem) -> Answer:
    """The problem for drawing on, and for typing over."""
    if isinstance(problem, Maze) and problem.width * problem.height <= _MOST_DRAWN:
        drawing = formats.dump(problem, "mazescope").decode()
        return {"drawing": drawing, "text": formats.as_text(problem)}
    with suppress(MazescopeError):  # only a named graph can be written so
        return {"text": formats.dump(problem, "edges").decode()}
    return {}


def refusal(query: Query, error: MazescopeError) -> Answer:
    """For a file that can be read in several ways, it has a preview of each."""
    if isinstance(error, formats.DoubtfulFileError) and error.choices:
        question = MazescopeError(error.question, file=error.file, line=error.line)
        choices = [_preview(query, choice) for choice in error.choices[:_MOST_PREVIEWS]]
        return {"refusal": str(question), "choices": choices}
    return {"refusal": error.fact if isinstance(error, TooLargeError) else str(error)}


def _preview(query: Query, choice: formats.Choice) -> Answer:
    pairs, picture = as_pairs(Reading(**choice.options)), ""
    # It may lead to a further question, and a very large maze takes Pillow.
    with suppress(MazescopeError, ImportError):
        traces = Request().traces(query.problem({}, **choice.options))
        job = Job(traces, PictureOptions(View.MAZE, plain=True))
        picture = "".join(svg.markup(job.picture, Moment(0)))
    return {"label": choice.label, "settings": pairs, "picture": picture}
