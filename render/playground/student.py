"""Running and checking a student's code. Only worker.js calls this, in the student's browser."""

import io
import json
from collections.abc import Sequence
from dataclasses import replace

from core import formats, language
from core.assignment import task_for
from core.errors import MazescopeError
from core.judge.findings import Finding
from core.judge.in_process import FILE, check_source, run_source, solvers_in, watch_source
from core.judge.recording import SolverResult
from core.language import _
from core.model.maze import Maze
from core.scene.scene import View
from core.solvers.tasks import SCRIPT, Task, algorithm_named
from core.trace.trace import Trace
from render.mistake import mistake_html
from render.playground.lesson import Lesson, course_lessons
from render.playground.play import Answer, Settings, editable, page_of, play, refusal

_MOST_PRINTED = 100_000


def answer(lesson: Lesson, action: str, query: str, content: bytes, code: str) -> str:
    """What the page asked for, in JSON."""
    settings = Settings.of(query, content, lesson)
    try:
        with language.using(settings.wording()):
            found = play(settings) if action == "play" else _ACTIONS[action](settings, code)
    except MazescopeError as error:
        found = {"error": _error(error)}
    return json.dumps(found)


def run(settings: Settings, code: str) -> Answer:
    """The file as a program, and then its search on the page's maze."""
    try:
        problem = settings.problem()
    except MazescopeError as error:
        return refusal(settings, error)
    found, provided = editable(problem), _provided(settings.lesson)
    forms = {task.name: task.form for task in _tasks(settings)}
    solvers, chosen = list(forms) or solvers_in(code), settings.one("chosen")
    function = settings.one("function") or (chosen if chosen in solvers else None)
    function = function or next(reversed(solvers), None)
    found |= {"solvers": solvers, "chosen": function}
    program, search = _Output(), _Output()
    if function != SCRIPT:  # a script is its own search
        try:
            run_source(code, provided, program)
        except MazescopeError as error:
            found["error"] = _error(error)
    if not function:
        found["refusal"] = _("There is no search in this code to show.")
    else:
        try:
            form = forms.get(function) or settings.one("form")
            trace = watch_source(code, problem, function, form, provided, search)
            if trace.failed and isinstance(trace.result, SolverResult):
                found["error"] = {"words": trace.note, "line": trace.result.line, "code": ""}
            looks = replace(settings.looks(), practice=False)
            if function == SCRIPT:
                looks = looks if settings.one("show") else replace(looks, show=View.MARKS)
                found["notes"] = [_("Here, Laby.load gives the maze that is chosen above.")]
            found |= {"page": page_of([trace], looks), "steps": _steps(trace)}
        except MazescopeError as error:
            found |= {"error": _error(error), "refusal": _("There are no steps to show.")}
    return found | {"printed": program.getvalue() + search.getvalue()}


def check(settings: Settings, code: str) -> Answer:
    tasks = _tasks(settings)
    function, exercise, form = map(settings.one, ("function", "exercise", "form"))
    if not tasks and (function or exercise or form):
        names = [function] if function else solvers_in(code)[-1:]
        tasks = [task_for(name, exercise or algorithm_named(name), form, False) for name in names]
    return {"findings": list(map(_finding, check_source(code, tasks, _provided(settings.lesson))))}


_ACTIONS = {"run": run, "check": check}


class _Output(io.StringIO):
    """It keeps the beginning, since a loop may print without end."""

    def write(self, text: str) -> int:
        if 0 <= (room := _MOST_PRINTED - self.tell()) < len(text):
            super().write("\n".join([text[:room], _("The rest of the output is left out."), ""]))
        elif room > 0:
            super().write(text)
        return len(text)


def _tasks(settings: Settings) -> Sequence[Task]:
    """The assignment's, unless the code is one of the courses' lessons."""
    return () if settings.one("lesson") else settings.lesson.tasks


def _provided(lesson: Lesson) -> dict[str, str | bytes]:
    """The courses' later lessons import the earlier ones."""
    return {**course_lessons(), **lesson.provided}


def _error(error: MazescopeError) -> Answer:
    is_own = error.file == FILE
    words = MazescopeError(error.cause, line=error.line) if is_own else error
    return {"words": str(words), "line": error.line if is_own else None, "code": error.code}


def _steps(trace: Trace) -> list[Answer]:
    """For each step, the lines of the file that ran, and the last values of their variables."""
    if not (code := trace.code):
        return []
    return [
        {
            "lines": sorted({code.first_line + line.number for line in lines}),
            "values": dict(pair for line in lines for pair in line.values),
        }
        for lines in map(code.lines_run, range(len(trace) + 1))
    ]


def _finding(finding: Finding) -> Answer:
    shown: Answer = {
        "function": finding.function,
        "verdict": finding.verdict,
        "word": finding.verdict.word,
        "words": finding.cause,
        "code": finding.code,
        "line": finding.line,
        "remarks": finding.remarks,
    }
    if example := finding.example:
        shown["picture"] = mistake_html(example)
    if example and example.reproduces:
        kind = "mazescope" if isinstance(example.problem, Maze) else "edges"
        text = formats.dump(example.problem, kind).decode()
        shown["example"] = {"text": text, "step": example.step}
    return shown
