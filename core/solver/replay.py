"""From a student's file to a trace of what its solver was seen to do."""

from dataclasses import replace
from pathlib import Path

from core.errors import MazescopeError, printable
from core.maze import Maze
from core.solver.jobs import Job, Mishap, Result, Trouble
from core.solver.review import Ground
from core.solver.runner import Runner
from core.solver.submission import Submission, read_submission
from core.solver.tasks import SCRIPT, TASKS, Given, Task, Wanted
from core.trace import Outcome, Sighting, Trace

SECONDS = 10
"""What a solver gets on a small maze. Each thousand cells add a second, up to two minutes."""
MOST_CELLS = 300_000  # as sets and dicts, more would not fit into a child's memory


def replay(maze: Maze, file: str, name: str | None) -> Trace:
    if file == "-":
        raise MazescopeError("a solver must be a file; it cannot come from standard input")
    if maze.open_count > MOST_CELLS:
        cause = f"a solver gets at most {MOST_CELLS:,} open cells, and this maze has more"
        raise MazescopeError(cause, file=file)
    submission = read_submission(file)
    seconds = min(SECONDS + maze.open_count // 1000, 120)
    first, *others = _jobs(submission, maze, name, seconds)
    with Runner(file) as runner:
        result = runner.run(first)
        if not result.fine and not (result.trouble and result.trouble.mishap is Mishap.TIMEOUT):
            result = next((again for again in map(runner.run, others) if again.fine), result)
    result = replace(result, trouble=result.trouble and result.trouble.after(seconds))
    if result.trouble and not result.review.seen:
        raise _error(file, result.trouble, *result.skipped[:1])
    label = Path(file).name if first.task.name == SCRIPT else first.task.name
    return trace_of(maze, label, result)


def trace_of(maze: Maze, label: str, result: Result) -> Trace:
    """The trace of a job's result."""
    review = result.review
    sightings = [Sighting(*seen) for seen in review.seen]
    note = str(result.trouble) if result.trouble else review.flaw.words if review.flaw else ""
    if result.trouble or (review.flaw and review.flaw.stops):
        outcome = Outcome.STOPPED
    elif review.path:
        outcome = Outcome.FOUND
    elif Ground(maze).fewest_moves.keys().isdisjoint(maze.goals):
        outcome = Outcome.NO_PATH
    elif review.flaw or all(seen.cell not in maze.goals for seen in sightings):
        outcome = Outcome.GAVE_UP
    else:
        outcome, note = Outcome.FOUND, "it reaches the goal, but tells no path to it"
    return Trace.observed(maze, printable(label), sightings, review.path, outcome, printable(note))


def _jobs(submission: Submission, maze: Maze, name: str | None, seconds: float) -> list[Job]:
    """The way to run the solver, and other ways that may be what its author meant."""
    file = submission.program.file
    forms = [Given.GRAPH, Given.CELLS] if maze.thin else [Given.CELLS, Given.GRAPH]
    if name is None:
        # The last task of a course is its crown; the edition that suits the maze goes first.
        suited = [task for task in submission.tasks if TASKS[task].given is forms[0]]
        name = next(reversed(suited or submission.tasks), None)
    if trouble := submission.syntax_error(name):
        raise _error(file, trouble)
    if name is None:
        raise MazescopeError(f"{submission.lacks()}; FILE:FUNCTION names another", file=file)
    if name != SCRIPT and not any({name, "*"} & s.binds for s in submission.statements):
        raise _error(
            file,
            submission.syntax_error() or Trouble(Mishap.NOT_THERE, f"it has no function {name}"),
        )
    tasks = (
        [TASKS[name]] if name in TASKS else [Task(name, form, Wanted.ANYTHING) for form in forms]
    )
    if tasks[0].given is Given.CELLS and maze.exits != maze.entrances:
        cause = f"{name} takes a set of cells, which cannot hold this maze's one-way passages"
        raise MazescopeError(cause, file=file)
    jobs = [Job(task, maze, seconds) for task in tasks]
    return jobs + [
        replace(job, as_first_written=True) for job in jobs if submission.redefines(name)
    ]


def _error(file: str, trouble: Trouble, *more: str) -> MazescopeError:
    place = trouble.place
    cause = "; ".join(
        [trouble.cause + (f" (at `{place.code[:200]}`)" if place and place.code else ""), *more]
    )
    within = f"{file}, {place.within}" if place and place.within else file
    return MazescopeError(cause, file=within, line=place.line if place else None)
