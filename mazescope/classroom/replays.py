"""The command that replays a failure, and the files that it needs."""

import hashlib
from collections.abc import Sequence
from pathlib import Path

from core import formats, language
from core.files import read_bytes
from core.judge.cases import is_plain_maze
from core.judge.findings import Example, Finding
from core.model.maze import Maze
from core.shell import command_line
from core.solvers.tasks import SCRIPT, TASKS
from mazescope.classroom.students import Student

Commands = dict[Finding, list[str]]
Files = dict[Path, bytes]
# Each course's own format, so that the student can also open the maze in their own code.
_FORMATS = {"cells": "cells", "triple": "graph"}


def replays(
    students: Sequence[Student], mazes: Path, code: Path | None, provided: Sequence[Path] = ()
) -> tuple[Commands, Files]:
    """Without a folder for `code`, none is kept, and a solver from an archive has no command."""
    commands, files = Commands(), Files()
    for student, finding in ((s, finding) for s in students for finding in s.findings):
        if not (finding.example and finding.example.reproduces):
            continue
        solver = next(file for file in student.files if file.name == finding.file)
        where = finding.file
        if code and solver.path and (solver.unpacked or provided):
            copies = _needed_by(solver.path, student, provided)
            folder = code / _digest(repr(sorted(copies.items())).encode())
            files |= {folder / path: data for path, data in copies.items()}
            where = str(folder / solver.path.name)
        elif solver.unpacked:
            continue
        name, data = maze_file(finding.example)
        files[mazes / name] = data
        commands[finding] = commands_for(finding.example, str(mazes / name), where)
    return commands, files


def _needed_by(solver: Path, student: Student, provided: Sequence[Path]) -> Files:
    """The code and the data beside it, and the teacher's files."""
    paths = {
        file.path.relative_to(solver.parent): file.path
        for file in student.files
        if file.path and file.path.is_relative_to(solver.parent)
        if file.submission or file.own_name.lower().endswith((".py", ".txt", ".csv", ".json"))
    }
    paths |= {Path(p.name): p for p in provided if p.is_file() and p.name != solver.name}
    return {name: read_bytes(path) for name, path in paths.items()}


def _digest(data: bytes) -> str:
    """Files are named by their content, so that checking a class again adds none."""
    return hashlib.sha256(data).hexdigest()[:8]


def maze_file(example: Example) -> tuple[str, bytes]:
    """The name and the content of a file that holds the example's maze or graph."""
    problem, task = example.problem, example.task
    stem, kind = "graph", "edges"
    if isinstance(problem, Maze):
        stem, kind = f"{problem.width}x{problem.height}", "lab" if problem.thin else "blocks"
        kind = _FORMATS.get(task.form, kind) if task.name in TASKS else kind
        kind = kind if is_plain_maze(problem) else "mazescope"
    data = formats.dump(problem, kind)
    suffix = ".edges" if kind == "edges" else formats.FORMATS[kind].suffixes[0]
    return f"{stem}-{_digest(data)}{suffix}", data


def commands_for(example: Example, file: str, solver: str) -> list[str]:
    """The command that replays the example, whose maze is in `file`.

    For an algorithm, a second one plays it in the explorer, beside the strategy that it should be.
    """
    maze, task = example.problem, example.task
    words = [file, "--solver", f"{solver}:{task.name}"]
    if task.form and task.name not in TASKS:
        words += ["--form", task.form]
    if task.name == SCRIPT:
        # `arrows` prints only those that lead somewhere, and none on the start or the goal.
        as_written = example.state in example.marks or any(map(str.isdigit, example.marks.values()))
        words += ["--marks", "distance" if as_written else "arrows"]
    is_drawing = task.name == SCRIPT or task.name not in TASKS
    if is_drawing and isinstance(maze, Maze) and maze.goals == (maze.start,):
        words += ["--goal", "{},{}".format(*maze.start)]  # its cell has no room for both letters
    wording = language.in_use()
    words += ["--lang", str(wording.lang)] if wording.lang != "en" else []
    words += ["--terms", wording.terms] if wording.terms else []
    if not task.algorithm:
        return [command_line(["mazescope", "solve", *words])]
    return [
        command_line(["mazescope", "solve", *words, "--explain"]),
        command_line(["mazescope", "explore", *words, "-s", task.algorithm]),
    ]
