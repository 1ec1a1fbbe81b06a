"""What a teacher puts into a playground. It reaches the browser's Python as a pickle."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from core import bundled
from core.assignment import Assignment
from core.files import read_bytes
from core.model.problem import Problem
from core.solvers.tasks import Task
from core.text import decode


@dataclass(frozen=True)
class Lesson:
    name: str = ""
    """Of the assignment's file. With the title, it keeps the work on two assignments apart."""
    title: str = ""
    text: str = ""
    starter: str | None = None
    tasks: Sequence[Task] = ()
    provided: Mapping[str, bytes] = field(default_factory=dict)
    mazes: Mapping[str, Problem] = field(default_factory=dict)
    """Already read, since a browser lacks the libraries for pictures, spreadsheets and DOT."""
    settings: Sequence[tuple[str, str]] = ()
    """The rules and terms that the page opens with."""
    lang: str | None = None
    """None follows the browser."""


def lesson_of(assignment: Assignment, file: str, problems: Sequence[Problem]) -> Lesson:
    provided = {
        each.relative_to(path.parent).as_posix(): read_bytes(each)
        for path in assignment.provided
        for each in (path, *sorted(path.rglob("*")))
        if each.is_file() and "__pycache__" not in each.parts
    }
    mazes: dict[str, Problem] = {}
    for problem in problems:
        name = problem.source.name
        mazes[f"{name} ({len(mazes) + 1})" if name in mazes else name] = _without_path(problem)
    tasks = [replace(t, cases=tuple(map(_without_path, t.cases))) for t in assignment.tasks]
    starter = decode(read_bytes(assignment.starter)) if assignment.starter else None
    return Lesson(
        Path(file).stem, assignment.title, assignment.text, starter, tasks, provided, mazes
    )


def course_lessons() -> dict[str, str]:
    """The code of the two courses' lessons, by file name."""
    files = sorted((bundled.ROOT / "labs" / "lessons").glob("*.py"))
    return {file.name: file.read_text(encoding="utf-8") for file in files}


def _without_path(problem: Problem) -> Problem:
    """Students are not to see the teacher's folders."""
    return problem.with_source(replace(problem.source, path=None))
