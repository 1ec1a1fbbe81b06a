"""From a problem to the graph that a search sees in it."""

from core.errors import MazescopeError
from core.model.graph import Graph
from core.model.maze import Maze
from core.model.maze_graph import MazeGraph
from core.model.named import EdgeGraph, NamedGraph
from core.model.problem import Problem
from core.model.puzzle import Puzzle, PuzzleGraph


def graph_of(problem: Problem, diagonal: bool = False, order: str | None = None) -> Graph:
    if isinstance(problem, Maze):
        return MazeGraph(problem, diagonal, order)
    if diagonal:
        raise MazescopeError(f"--diagonal needs a block maze, and this is {problem.kind}")
    if isinstance(problem, NamedGraph):
        return EdgeGraph(problem, order)
    assert isinstance(problem, Puzzle)
    return PuzzleGraph(problem, order)
