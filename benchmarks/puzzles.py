"""Puzzles: A* against a bare one, the memory of a node, and endless spaces."""

import heapq
import random
import time
import tracemalloc

from benchmarks.graphs import cost_of
from benchmarks.harness import figure, race, slower
from core import puzzles
from core.model.maze import Maze
from core.model.problem import Problem
from core.puzzles.all_goals import AllGoals
from core.search.options import SearchOptions
from core.search.run import search
from core.trace.trace import Trace

Board = tuple[int, ...]
HARDEST, GOAL = (8, 6, 7, 2, 5, 4, 3, 0, 1), (1, 2, 3, 4, 5, 6, 7, 8, 0)


def bare_astar(start: Board, goal: Board) -> int:
    """A good student's: tables for the moves and the estimate, and ties to the nearer board."""
    apart = [[abs(a // 3 - b // 3) + abs(a % 3 - b % 3) for b in range(9)] for a in range(9)]
    beside = [
        [b for b in (a - 3, a + 3, a - 1, a + 1) if 0 <= b < 9 and apart[a][b] == 1]
        for a in range(9)
    ]
    home = [goal.index(tile) for tile in range(9)]

    def estimate(board: Board) -> int:
        return sum(apart[at][home[tile]] for at, tile in enumerate(board) if tile)

    heap, best, age = [(estimate(start), 0, 0, 0, start)], {start: 0}, 0
    while True:
        _, _, _, cost, board = heapq.heappop(heap)
        if board == goal:
            return cost
        if cost > best[board]:
            continue
        blank = board.index(0)
        for place in beside[blank]:
            tiles = list(board)
            tiles[blank], tiles[place] = tiles[place], 0
            if cost + 1 < best.get(child := tuple(tiles), 99):
                best[child], age, h = cost + 1, age - 1, estimate(child)
                heapq.heappush(heap, (cost + 1 + h, h, age, cost + 1, child))


def ready(problem: Problem, strategy: str = "astar") -> Trace:
    trace = search(problem, SearchOptions(strategy))
    trace.at(len(trace) // 2)
    return trace


def dotted_maze(seed: int) -> Maze:
    """As large as Berkeley's trickySearch, with as many goals: 20x7 and 13."""
    rng = random.Random(seed)
    terrain = bytes(
        not (y % 2 and x % 3 and rng.random() < 0.8) for y in range(5) for x in range(18)
    )
    start, *goals = rng.sample([(at % 18, at // 18) for at in range(90) if terrain[at]], 14)
    return Maze.of_blocks(18, 5, terrain, start, goals)


def main() -> None:
    hardest = puzzles.load("8-puzzle", start=HARDEST, goals=[GOAL])
    assert ready(hardest).moves == bare_astar(HARDEST, GOAL) == 31
    works = lambda: ready(hardest), lambda: bare_astar(HARDEST, GOAL)
    ours, bare = race(*works, rounds=9, clock=time.process_time)
    slower("astar on the hardest 8-puzzle, ready to seek, against heapq", ours, bare, at_most=2)
    tracemalloc.start()
    trace = ready(hardest)
    nodes, (kept, peak) = trace.at(len(trace)).nodes.stop, tracemalloc.get_traced_memory()
    tracemalloc.stop()
    figure("  a node takes", peak / nodes, "bytes", at_most=400, detail=f"{kept // nodes} are kept")
    takes = max(len(ready(AllGoals.of(dotted_maze(seed)))) for seed in range(10))
    figure("--all-goals, the worst of 10 mazes with 13 goals", takes, "takes", at_most=7000)
    seconds, megabytes = cost_of("solve", "15-puzzle", "-s", "bfs", exit_code=1)
    figure("bfs on the 15-puzzle gives up", seconds, "s", at_most=20)
    figure("  and takes", megabytes, "MB", at_most=1000)


if __name__ == "__main__":
    main()
