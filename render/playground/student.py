"""Running and checking a student's code. Only worker.js calls this, in the student's browser."""

import io
import json
from collections.abc import Sequence
from dataclasses import dataclass, replace

from core import formats, language
from core.assignment import task_for
from core.errors import MazescopeError
from core.judge.findings import Finding
from core.judge.in_process import FILE, check_source, run_source, solvers_in, watch_source
from core.judge.replay import SolverResult
from core.language import _
from core.model.maze import Maze
from core.scene.scene import View
from core.solvers.tasks import SCRIPT, Task, Wanted, algorithm_named
from core.trace.trace import Trace
from render.mistake import mistake_html
from render.playground.lesson import Lesson, course_lessons
from render.playground.play import PARAMETERS, Answer, editable, play, player, problem_of, refusal
from render.playground.query import Query

_MOST_PRINTED = 100_000


@dataclass(frozen=True)
class Work:
    """A `Work` of engine.js: the code, and what the student said about it."""

    code: str = ""
    file: str = FILE
    chosen: str = ""
    """Of the searches that the last run found in it."""
    function: str = ""
    exercise: str = ""
    form: str = ""

    def tasks(self, lesson: Lesson) -> Sequence[Task]:
        """The assignment's, unless the code is one of the courses' lessons."""
        return lesson.tasks if self.file == FILE else ()


def answer(lesson: Lesson, action: str, address: str, content: bytes, work: str) -> str:
    """What the page asked for. It and `work` are JSON."""
    try:
        query = Query.of(address, content, PARAMETERS)
        with language.using(query.wording):
            if action == "play":
                return json.dumps(play(query, lesson))
            given = Work(**json.loads(work))
            found = run(query, lesson, given) if action == "run" else check(lesson, given)
    except MazescopeError as error:
        found = {"refusal": str(error)} if action == "play" else {"error": _error(error)}
    return json.dumps(found)


def run(query: Query, lesson: Lesson, work: Work) -> Answer:
    """The file as a program, and then its search on the page's maze."""
    try:
        problem = problem_of(query, lesson)
    except MazescopeError as error:
        return refusal(query, error)
    found, provided = editable(problem), _provided(lesson)
    tasks = work.tasks(lesson)
    forms = {task.name: task.form for task in tasks if task.wanted is not Wanted.ESTIMATES}
    solvers = list(forms) if tasks else solvers_in(work.code)
    chosen = work.chosen if work.chosen in solvers else next(reversed(solvers), None)
    function = work.function or chosen
    found |= {"solvers": solvers, "chosen": function}
    program, search = _Output(), _Output()
    if function != SCRIPT:  # a script is its own search
        try:
            run_source(work.code, provided, program)
        except MazescopeError as error:
            found["error"] = _error(error)
    if not function or work.exercise == "heuristic":
        found["refusal"] = _("There is no search in this code to show.")
    else:
        try:
            form = forms.get(function) or work.form or None
            trace = watch_source(work.code, problem, function, form, provided, search)
            found |= _shown(trace, query, function == SCRIPT)
        except MazescopeError as error:
            found |= {"error": _error(error), "refusal": _("There are no steps to show.")}
    return found | {"printed": program.getvalue() + search.getvalue()}


def check(lesson: Lesson, work: Work) -> Answer:
    if not (tasks := work.tasks(lesson)) and (work.function or work.exercise or work.form):
        names = [work.function] if work.function else solvers_in(work.code)[-1:]
        exercises = {name: work.exercise or algorithm_named(name) for name in names}
        tasks = [task_for(*pair, work.form or None, False) for pair in exercises.items()]
    return {"findings": list(map(_finding, check_source(work.code, tasks, _provided(lesson))))}


class _Output(io.StringIO):
    """It keeps the beginning, since a loop may print without end."""

    def write(self, text: str) -> int:
        if 0 <= (room := _MOST_PRINTED - self.tell()) < len(text):
            super().write("\n".join([text[:room], _("The rest of the output is left out."), ""]))
        elif room > 0:
            super().write(text)
        return len(text)


def _provided(lesson: Lesson) -> dict[str, str | bytes]:
    """The courses' later lessons import the earlier ones."""
    return {**course_lessons(), **lesson.provided}


def _error(error: MazescopeError) -> Answer:
    is_own = error.file == FILE
    words = MazescopeError(error.cause, line=error.line) if is_own else error
    return {"words": str(words), "line": error.line if is_own else None, "code": error.code}


def _shown(trace: Trace, query: Query, is_script: bool) -> Answer:
    """The player, and for each step the lines that ran, and the last values of their variables."""
    looks, notes = replace(query.looks, practice=False), []
    if is_script:
        looks = replace(looks, show=View.MARKS) if looks.show is View.SEARCH else looks
        notes = [_("Here, Laby.load gives the maze that is chosen above.")]
    shown = player([trace], looks, notes)
    if trace.failed and isinstance(trace.result, SolverResult):
        shown["error"] = {"words": trace.note, "line": trace.result.line, "code": ""}
    if code := trace.code:
        shown["steps"] = [
            {
                "lines": sorted({code.first_line + line.number for line in lines}),
                "values": dict(pair for line in lines for pair in line.values),
            }
            for lines in map(code.lines_run, range(shown["last"] + 1))
        ]
    return shown


def _finding(finding: Finding) -> Answer:
    shown: Answer = {
        "function": finding.function,
        "title": "" if finding.function == SCRIPT else finding.function,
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
