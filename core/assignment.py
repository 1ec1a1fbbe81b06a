"""The assignment file, in which a teacher declares what would otherwise be guessed."""

import difflib
import math
import tomllib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from core import bundled, formats, puzzles
from core.errors import MazescopeError, check_choice
from core.files import StrPath, read_bytes
from core.model.problem import Problem
from core.solvers.forms.table import FORMS
from core.solvers.tasks import EXERCISES, SCRIPT, TASKS, Task, task_named
from core.text import decode

_TEXT, _NAMES = ((str,), "text in quotes"), ((list,), 'a list such as ["a", "b"]')
_KEYS = {
    "title": _TEXT,
    "text": _TEXT,
    "starter": _TEXT,
    "provided": _NAMES,
    "solvable": ((bool,), "true or false"),
    "task": ((list,), "a table under [[task]], with two brackets"),
}
_TASK_KEYS = {
    "function": _TEXT,
    "exercise": _TEXT,
    "form": _TEXT,
    "points": ((int, float), "a number"),
    "cases": _NAMES,
}


@dataclass(frozen=True)
class Assignment:
    tasks: Sequence[Task] = ()
    points: Mapping[str, float] = field(default_factory=dict)
    """By function. One that is not here earns one point."""
    title: str = ""
    text: str = ""
    starter: Path | None = None
    provided: Sequence[Path] = ()
    """The teacher's files and folders, which are put beside every solver."""

    @property
    def files(self) -> list[Path]:
        """What students were given."""
        return [*self.provided, *filter(None, [self.starter])]


def read_assignment(file: StrPath) -> Assignment:
    """The paths in it are relative to the file."""
    try:
        text = "\n".join(decode(read_bytes(file)).splitlines())
        return _assignment(tomllib.loads(text), Path(file).parent)
    except (tomllib.TOMLDecodeError, RecursionError) as error:
        raise MazescopeError(f"it is not TOML: {error}", file=str(file)) from None
    except MazescopeError as error:
        error.file = error.file or str(file)
        raise


def task_for(name: str, exercise: str | None, form: str | None, solvable: bool) -> Task:
    """The task of a function. Its exercise is by default the one of the same name."""
    if name == SCRIPT:
        return TASKS[SCRIPT]
    if name.count(".") > 1 or not all(map(str.isidentifier, name.split("."))):
        raise MazescopeError(f"{name!r} is no name of a function")
    if (meant := name.rpartition(".")[2] if exercise is None else exercise) not in EXERCISES:
        fault = "say what it must do" if exercise is None else f"there is no exercise {meant!r}"
        raise MazescopeError(f"{fault}; give {name} an exercise, one of {', '.join(EXERCISES)}")
    return replace(task_named(name, EXERCISES[meant], known_form(form)), solvable=solvable)


def known_form(form: str | None) -> str | None:
    if form is not None:
        check_choice("form", form, FORMS)
    return form


def _assignment(table: dict[str, Any], folder: Path) -> Assignment:
    _check_keys(table, _KEYS)
    tasks, points = [], dict[str, float]()
    for row in table.get("task") or [{}]:
        _check_keys(row, _TASK_KEYS)
        if not (name := row.get("function")):
            raise MazescopeError('each task needs a line [[task]], and then function = "NAME"')
        if name in points:
            raise MazescopeError(f"{name} has two tasks; keep one")
        points[name] = row.get("points", 1)
        if not 0 <= points[name] < math.inf:
            raise MazescopeError(f"{name} has {points[name]} points; give 0 or more")
        task = task_for(name, row.get("exercise"), row.get("form"), table.get("solvable", False))
        tasks.append(replace(task, cases=tuple(_case(folder, c) for c in row.get("cases", ()))))
    starter = _existing(folder, table["starter"]) if "starter" in table else None
    provided = [_existing(folder, name) for name in table.get("provided", ())]
    title, text = table.get("title", ""), table.get("text", "")
    return Assignment(tasks, points, title, text, starter, provided)


def _check_keys(table: dict[str, Any], keys: Mapping[str, tuple[tuple[type, ...], str]]) -> None:
    for key, value in table.items():
        if key not in keys:
            close = difflib.get_close_matches(key.lower(), keys, n=1)
            advice = f"did you mean {close[0]!r}?" if close else f"the keys are {', '.join(keys)}"
            if key in _KEYS or key in _TASK_KEYS:
                advice = f"it belongs {'above the first' if key in _KEYS else 'below a'} [[task]]"
            raise MazescopeError(f"unknown key {key!r}; {advice}")
        kinds, words = keys[key]
        members = {type(each) for each in value} if isinstance(value, list) else set()
        if type(value) not in kinds or members - {dict if key == "task" else str}:
            raise MazescopeError(f"{key} must be {words}")


def _existing(folder: Path, name: str) -> Path:
    if not name or not (folder / name).exists():
        raise MazescopeError(f"there is no file {name!r} beside it")
    return folder / name


def _case(folder: Path, name: str) -> Problem:
    if not (folder / name).exists() and puzzles.is_named(name):
        return puzzles.load(name)
    is_bundled = not (folder / name).exists() and bundled.find(name)
    return formats.load(is_bundled or _existing(folder, name))
