"""Right searches in the forms `grid`, `text`, `costs` and `cs50`."""

from tests.mazescope.classroom.sample_class.searches.sample import Search

GRID_BFS = Search(
    """\
def bfs(grid, start, end):
    queue, visited = [[start]], {start}
    while queue:
        path = queue.pop(0)
        r, c = path[-1]
        if (r, c) == end:
            return path
        for nr, nc in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
            if 0 <= nr < len(grid) and 0 <= nc < len(grid[0]) and grid[nr][nc] == 0:
                if (nr, nc) not in visited:
                    visited.add((nr, nc))
                    queue.append(path + [(nr, nc)])
    return -1
""",
    "bfs",
    "grid",
    "queue",
    "1 is a wall, (row, column)",
)

MARKS_ON_TAKE = GRID_BFS.but("                    visited.add((nr, nc))\n", "").but(
    "        for nr", "        visited.add((r, c))\n        for nr"
)

RECURSIVE_DFS = Search(
    """\
def dfs(maze, row, col, goal, visited, path):
    if not (0 <= row < len(maze) and 0 <= col < len(maze[0])):
        return False
    if not maze[row][col] or (row, col) in visited:
        return False
    visited.add((row, col))
    path.append((row, col))
    if (row, col) == goal:
        return True
    for dr, dc in [(0, 1), (1, 0), (0, -1), (-1, 0)]:
        if dfs(maze, row + dr, col + dc, goal, visited, path):
            return True
    path.pop()
    return False
""",
    "dfs",
    "grid",
    "call stack",
    "usual depth",
)

NODE_ASTAR = Search(
    """\
import math
class Node:
    def __init__(self, x, y, parent, g, f):
        self.x, self.y, self.parent, self.g, self.f = x, y, parent, g, f
    def __eq__(self, other):
        return (self.x, self.y) == (other.x, other.y)
def a_star(start, goal, world):
    open_list, closed = [Node(*start, None, 0, 0)], []
    while open_list:
        current = min(open_list, key=lambda node: node.f)
        if (current.x, current.y) == goal:
            return current
        for x, y in [(current.x + d, current.y + e) for d, e in STEPS]:
            if 0 <= y < len(world) and 0 <= x < len(world[y]) and world[y][x] != 1:
                g = current.g + 1
                child = Node(x, y, current, g, g + math.dist((x, y), goal))
                if child in open_list and open_list[open_list.index(child)].g > g:
                    open_list.remove(child)
                if child not in closed and child not in open_list:
                    open_list.append(child)
        open_list.remove(current)
        closed.append(current)
STEPS = [(1, 0), (0, 1), (-1, 0), (0, -1)]
""",
    "a_star=astar",
    "grid",
    "open_list",
    "costs are not judged",
    "unsure",
)

GLOBAL_DFS = Search(
    """\
grid = [[0, 0, 1, 0], [1, 0, 0, 0], [0, 0, 1, 0]]
ROWS, COLS = len(grid), len(grid[0])
start, goal = (0, 0), (2, 3)
seen = [[False] * COLS for _ in range(ROWS)]
def dfs():
    stack = [start]
    while stack:
        r, c = stack[-1]
        seen[r][c] = True
        if (r, c) == goal:
            return stack
        for a, b in [(r + 1, c), (r, c + 1), (r - 1, c), (r, c - 1)]:
            if 0 <= a < ROWS and 0 <= b < COLS and grid[a][b] != 1 and not seen[a][b]:
                stack.append((a, b))
                break
        else:
            stack.pop()
    return False
print(dfs())
""",
    "dfs",
    "grid",
    "stack",
    "the global `grid`",
)

COUNTS_MOVES = Search(
    """\
from collections import deque
class Solution:
    def shortest(self, grid):
        n = len(grid)
        self.todo, seen = deque([(0, 0, 1)]), {(0, 0)}
        while self.todo:
            r, c, cells = self.todo.popleft()
            if r == c == n - 1:
                return cells
            for a, b in [(r + 1, c), (r, c + 1), (r - 1, c), (r, c - 1)]:
                if 0 <= a < n and 0 <= b < n and not grid[a][b] and (a, b) not in seen:
                    seen.add((a, b))
                    self.todo.append((a, b, cells + 1))
        return -1
""",
    "shortest=bfs",
    "grid",
    "self.todo",
    "only its cost",
    "unsure",
)

TEXT_BFS = Search(
    """\
MAZE = ["#####", "#S  #", "# #E#", "#####"]
def find(maze, mark):
    return next((r, row.index(mark)) for r, row in enumerate(maze) if mark in row)
def solve(maze):
    ring, routes = [find(maze, "S")], {find(maze, "S"): ""}
    while ring:
        further = []
        for r, c in ring:
            if maze[r][c] == "E":
                return routes[r, c]
            for move, near in zip("UDLR", [(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)]):
                if maze[near[0]][near[1]] != "#" and near not in routes:
                    routes[near] = routes[r, c] + move
                    further.append(near)
        ring = further
    return "No path"
""",
    "solve=bfs",
    "text",
    "ring",
    "a wall all round",
)

COSTS_DIJKSTRA = Search(
    """\
from queue import PriorityQueue
def dijkstra(grid, start, goal):
    pq, best, came_from = PriorityQueue(), {start: 0}, {}
    pq.put((0, start[0], start[1]))
    while not pq.empty():
        cost, r, c = pq.get()
        if (r, c) == goal:
            path = [goal]
            while path[-1] != start:
                path.append(came_from[path[-1]])
            return cost, path[::-1]
        for a, b in [(r + 1, c), (r, c + 1), (r - 1, c), (r, c - 1)]:
            if 0 <= a < len(grid) and 0 <= b < len(grid[0]) and grid[a][b] != 0:
                new = cost + grid[a][b]
                if new < best.get((a, b), float("inf")):
                    best[a, b], came_from[a, b] = new, (r, c)
                    pq.put((new, a, b))
    return float("inf"), []
EXAMPLE = [[1, 1, 5], [0, 7, 1], [1, 1, 1]]
""",
    "dijkstra",
    "costs",
    "pq",
)

CS50_BFS = Search(
    """\
import sys
class Line:
    def __init__(self):
        self.frontier = []
    def remove(self):
        first, self.frontier = self.frontier[0], self.frontier[1:]
        return first
class Maze:
    def __init__(self, filename):
        rows = open(filename).read().splitlines()
        self.open = {(r, c): mark for r, row in enumerate(rows) for c, mark in enumerate(row)}
        self.start = next(cell for cell, mark in self.open.items() if mark == "A")
    def solve(self):
        waiting, seen = Line(), {self.start}
        waiting.frontier.append((self.start, [], []))
        while True:
            if not waiting.frontier:
                raise Exception("no solution")
            (r, c), actions, cells = waiting.remove()
            if self.open[r, c] == "B":
                self.solution = actions, cells
                return
            around = [(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)]
            for action, near in zip(["up", "down", "left", "right"], around):
                if self.open.get(near, "#") != "#" and near not in seen:
                    seen.add(near)
                    waiting.frontier.append((near, actions + [action], cells + [near]))
Maze(sys.argv[1]).solve()
""",
    "Maze.solve=bfs",
    "cs50",
    "waiting",
)
