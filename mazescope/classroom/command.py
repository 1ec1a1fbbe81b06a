"""What `mazescope check` does with its options."""

import json
import math
from collections.abc import Sequence
from dataclasses import replace

import click

from core import formats
from core.assignment import Assignment, read_assignment, task_for
from core.cli.running import showing_progress, tell
from core.errors import MazescopeError
from core.files import STREAM
from core.judge.findings import Verdict
from core.judge.judge import likely_tasks
from core.shell import expand_patterns
from core.solvers.tasks import EXERCISES, SCRIPT, TASKS, Task
from mazescope.classroom import terminal
from mazescope.classroom.batch import check_class
from mazescope.classroom.marks import Marks
from mazescope.classroom.options import CheckOptions
from mazescope.classroom.outputs import Outputs
from mazescope.classroom.roster import choose_column, read_roster
from mazescope.classroom.students import Student, is_private, opening

_OTHER_NAMES = "For a function of another name, add --function NAME=EXERCISE. The exercises are"


def run(paths: Sequence[str], options: CheckOptions) -> bool:
    """Whether all passed."""
    if not 0 < (timeout := options.timeout) < math.inf:
        raise MazescopeError(f"--timeout is a number of seconds above 0, not {timeout:g}")
    printed = [f"--{name} -" for name in ("csv", "gradebook") if vars(options)[name] == STREAM]
    if len(printed := printed + ["--json"] * options.as_json) > 1:
        both = " and ".join(printed[:2])
        raise MazescopeError(f"{both} cannot both have standard output; name a file")
    assignment, cases = _assignment(options), tuple(map(formats.load, options.on))
    roster = read_roster(options.roster) if options.roster else None
    outputs = Outputs(options.csv, options.gradebook, options.report, roster)
    if outputs.roster:
        choose_column(outputs.roster, assignment.title, options.column)
    elif options.column:
        tell("--column makes no difference without --roster and a .csv gradebook")
    inputs = [*filter(None, (options.assignment, options.roster)), *options.on]
    skipped: dict[str, str] = {}
    try:
        with showing_progress(), opening(expand_patterns(paths), assignment, skipped) as students:
            work = [path for student in students for path in student.sources]
            helpers = [file for file in skipped if file.endswith(".py")]
            outputs.refuse_early([*inputs, *assignment.files, *work, *helpers])
            tasks = assignment.tasks or _unasked_tasks(students, must_be_known=bool(cases))
            tasks = [replace(task, cases=task.cases + cases) for task in tasks]
            for source in (case.source for task in tasks for case in task.cases):
                outputs.notes += [f"{source.name}: {each}" for each in source.assumptions]
            students = roster.enrol(students) if roster else students
            private = [*filter(is_private, skipped), *inputs, *outputs.tables]
            check_class(students, replace(assignment, tasks=tasks), timeout, private)
            marks = Marks(students, assignment.points)
            commands = outputs.write(marks, assignment, commands_wanted=not printed)
    finally:
        for file, why in skipped.items():
            tell(f"skipped {file}: {why}")
    if options.as_json:
        click.echo(json.dumps([finding.record() for finding in marks.findings], indent=2))
    elif not printed:
        terminal.show(students, commands)
        of_code = (finding for s in students if s.has_code for finding in s.findings)
        if any(f.verdict is Verdict.MISSING and not f.function for f in of_code):
            tell(_OTHER_NAMES, f"{', '.join(EXERCISES)}.")
    tell(*dict.fromkeys(outputs.notes))
    if outputs.failures:
        raise MazescopeError("; ".join(map(str, outputs.failures)))
    return all(f.passed for f in marks.findings) and all(s.on_roster for s in students)


def tasks_from(
    functions: Sequence[str], form: str | None = None, solvable: bool = False
) -> list[Task]:
    """A task for each `NAME[=EXERCISE]`, in the order given."""
    if (form or solvable) and (not functions or SCRIPT in functions):
        option = "--form" if form else "--solvable"
        raise MazescopeError(f"{option} is for the functions that --function names; add that")
    tasks: dict[str, Task] = {}
    for function in functions:
        name, equals, exercise = (part.strip() for part in function.partition("="))
        try:
            task = task_for(name, exercise if equals else None, form, solvable)
        except MazescopeError as error:
            cause = f"--function {function}: {error.cause}; write NAME=EXERCISE"
            raise MazescopeError(cause) from None
        if tasks.setdefault(task.name, task) != task:
            raise MazescopeError(f"--function gives {task.name} two exercises; keep one")
    return list(tasks.values())


def _assignment(options: CheckOptions) -> Assignment:
    solvable = options.solvable
    if not options.assignment:
        return Assignment(tasks_from(options.functions, options.form, solvable))
    if options.functions or options.form:
        option = "--function" if options.functions else "--form"
        raise MazescopeError(f"{option} and --assignment both say what to judge; keep one")
    read = read_assignment(options.assignment)
    return replace(read, tasks=[replace(t, solvable=t.solvable or solvable) for t in read.tasks])


def _unasked_tasks(students: Sequence[Student], must_be_known: bool) -> list[Task]:
    """Without any, each file is judged on the courses' exercises that it has."""
    authors = [[code for item in student.items for code in item.code] for student in students]
    done = {name for files in authors for code in files for name in code.tasks}
    tasks = likely_tasks(authors) + [TASKS[n] for n in TASKS if must_be_known and n in done]
    if names := [
        t.name if t.algorithm in ("", t.name) else f"{t.name}={t.algorithm}" for t in tasks
    ]:
        tell(f"Judging as with --function {' --function '.join(names)}")
    return tasks
