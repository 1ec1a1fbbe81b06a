"""The assignment that a teacher's options stand for, or that a class seems to have had."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from core.assignment import Assignment, read_assignment, task_for
from core.errors import MazescopeError
from core.solvers.loading.submission import Submission
from core.solvers.tasks import ALGORITHMS, SCRIPT, TASKS, Task, algorithm_named
from mazescope.check.students import Student


def assignment_from(
    file: str | None, functions: Sequence[str], form: str | None, solvable: bool
) -> Assignment:
    if not file:
        return Assignment(tasks_from(functions, form, solvable))
    if functions or form:
        option = "--function" if functions else "--form"
        raise MazescopeError(f"{option} and --assignment both say what to judge; keep one")
    read = read_assignment(file)
    return replace(read, tasks=[replace(t, solvable=t.solvable or solvable) for t in read.tasks])


def tasks_from(
    options: Sequence[str], form: str | None = None, solvable: bool = False
) -> list[Task]:
    """A task for each `NAME[=EXERCISE]`, in the order given."""
    if (form or solvable) and (not options or SCRIPT in options):
        option = "--form" if form else "--solvable"
        raise MazescopeError(f"{option} is for the functions that --function names; add that")
    tasks: dict[str, Task] = {}
    for option in options:
        name, equals, exercise = (part.strip() for part in option.partition("="))
        try:
            task = task_for(name, exercise if equals else None, form, solvable)
        except MazescopeError as error:
            cause = f"--function {option}: {error.cause}; write NAME=EXERCISE"
            raise MazescopeError(cause) from None
        if tasks.setdefault(task.name, task) != task:
            raise MazescopeError(f"--function gives {task.name} two exercises; keep one")
    return list(tasks.values())


def courses_functions(students: Sequence[Student]) -> list[str]:
    """The exercises of the two courses that anyone in the class has done."""
    submissions = (file.submission for student in students for file in student.files)
    done = {name for code in submissions if isinstance(code, Submission) for name in code.tasks}
    return [name for name in TASKS if name in done]


def likely_functions(students: Sequence[Student]) -> list[str]:
    """What `--function` would say for a class in which nobody has an exercise of the courses.

    Each algorithm goes by its commonest name. One that few wrote is an extra, which the others
    must not be blamed for lacking.
    """
    if courses_functions(students):
        return []
    own = ({name for file in student.files for name in file.algorithms()} for student in students)
    authors = Counter(name for names in own for name in sorted(names))
    options = []
    for algorithm in ALGORITHMS:
        names = [name for name, _ in authors.most_common() if algorithm_named(name) == algorithm]
        if names and 2 * authors[names[0]] >= max(authors.values()):
            options.append(algorithm if names[0] == algorithm else f"{names[0]}={algorithm}")
    return options
