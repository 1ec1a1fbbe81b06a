"""Judging the algorithm as well as the answer: by the order of its takes."""

from dataclasses import replace

from core.model.maze import Maze
from core.search.departure import first_departure
from core.search.options import SearchOptions
from core.search.run import search
from core.solvers.process.jobs import Result
from core.solvers.recording import trace_of
from core.solvers.review.result import Mistake
from core.solvers.tasks import Task

_LEEWAY = 0.5
"""An estimate is fair if it is at least this share of the Manhattan distance, as the Euclidean
and Chebyshev distances are."""
_HINTS = {
    "dfs": "does it take the newest entry?",
    "bfs": "does it take the oldest entry?",
    "dijkstra": "does it take the cheapest entry?",
    "astar": "does its priority include the estimate?",
    "greedy": "is its priority the estimate alone?",
}


def judged_by_takes(task: Task, maze: Maze, result: Result) -> Result:
    """A right answer becomes a mistake if the exercise's algorithm could not have got it so."""
    if not (task.algorithm and result.fine and result.observation):
        return result
    trace, model = trace_of(maze, task.name, result), search(maze, SearchOptions(task.algorithm))
    if trace.method.todo is None or not (departure := first_departure(trace, model, _LEEWAY)):
        return result
    words = f"the answer is right, but {departure.reason}; {_HINTS[task.algorithm]}"
    mistake = Mistake(words, maze.cell(departure.state), step=departure.step)
    return replace(result, review=replace(result.review, mistake=mistake))
