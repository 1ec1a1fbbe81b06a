"""A failing maze in a file, and the command that replays the failure on it."""

import hashlib
from pathlib import Path

import platformdirs

from core import formats, language
from core.judge.findings import Example, Finding
from core.model.maze import Maze
from core.shell import command_line
from core.solvers.tasks import SCRIPT, TASKS

# Each course's own format, so that the student can also open the maze in their own code.
_FORMATS = {"cells": "cells", "triple": "graph"}


def replay_commands(finding: Finding, folder: Path | None) -> list[str]:
    """Save the finding's maze in `folder`, or in the user's cache, and say how to replay it."""
    if not finding.example or not finding.example.reproduces:
        return []
    name, data = maze_file(finding.example)
    folder = folder or platformdirs.user_cache_path("mazescope", appauthor=False)
    try:
        folder.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)
    except OSError:  # the verdict and its drawing stand without a replay
        return []
    return commands_for(finding, str(folder / name))


def maze_file(example: Example) -> tuple[str, bytes]:
    """The name and the content of a file that holds the example's maze or graph."""
    problem, task = example.problem, example.task
    stem, kind = "graph", "edges"
    if isinstance(problem, Maze):
        stem, kind = f"{problem.width}x{problem.height}", "lab" if problem.thin else "blocks"
        kind = _FORMATS.get(task.form, kind) if task.name in TASKS else kind
        if problem.weights or problem.exits != problem.entrances:
            kind = "mazescope"
    data = formats.dump(problem, kind)
    # Named by its content, so that checking a class again and again adds no files.
    name = f"{stem}-{hashlib.sha256(data).hexdigest()[:8]}"
    return name + (".edges" if kind == "edges" else formats.FORMATS[kind].suffixes[0]), data


def commands_for(finding: Finding, file: str) -> list[str]:
    """The command that replays the finding on its maze, which is in `file`.

    For an algorithm, a second one plays it in the explorer, beside the strategy that it should be.
    """
    assert finding.example
    maze, task = finding.example.problem, finding.example.task
    words = [file, "--solver", f"{finding.file}:{finding.function}"]
    if task.form and task.name not in TASKS:
        words += ["--form", task.form]
    if task.name == SCRIPT:
        words += ["--marks", "distance" if _as_written(finding.example) else "arrows"]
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


def _as_written(example: Example) -> bool:
    """Whether the marks need `--marks distance`, which prints what a script wrote.

    `--marks arrows` prints only arrows that lead somewhere, and none on the start or the goal.
    """
    return example.state in example.marks or any(map(str.isdigit, example.marks.values()))
