"""Right searches in the forms `cells`, `triple` and `adjacency`."""

from tests.mazescope.classroom.sample_class.searches.sample import Search

CELLS_BFS = Search(
    """\
from collections import deque
def bfs(maze, start, goal):
    todo, parent = deque([start]), {start: None}
    while todo:
        cell = todo.popleft()
        if cell == goal:
            path = []
            while cell:
                path, cell = [cell, *path], parent[cell]
            return path
        x, y = cell
        for near in [(x + 1, y), (x, y + 1), (x - 1, y), (x, y - 1)]:
            if near in maze and near not in parent:
                parent[near] = cell
                todo.append(near)
    return None
""",
    "bfs",
    "cells",
    "todo",
)

CELLS_ASTAR = Search(
    """\
import heapq
def estimate(a, b):
    return abs(a[0] - b[0]) + abs(a[1] - b[1])
def astar(maze, start, goal):
    frontier, closed = [(0, 0, [start])], set()
    while frontier:
        _, cost, path = heapq.heappop(frontier)
        x, y = cell = path[-1]
        if cell == goal:
            return path, len(closed)
        if cell in closed:
            continue
        closed.add(cell)
        for near in [(x, y - 1), (x, y + 1), (x - 1, y), (x + 1, y)]:
            if near in maze and near not in closed:
                g = cost + maze[near]
                heapq.heappush(frontier, (g + estimate(near, goal), g, path + [near]))
    return None, len(closed)
""",
    "astar",
    "cells",
    "frontier",
)

TRIPLE_DIJKSTRA = Search(
    """\
from heapq import heappop, heappush
def dijkstra(maze, source, goal=None):
    vertices, edges, weights = maze
    heap, done = [(0, [source])], {}
    while heap and goal not in done:
        cost, path = heappop(heap)
        if done.setdefault(path[-1], path) is path:
            for a, b in sorted(edges):
                if a == path[-1]:
                    heappush(heap, (cost + weights[a, b], path + [b]))
    return {"path": done.get(goal)}
""",
    "dijkstra",
    "triple",
    "heap",
)

ADJACENCY_DIJKSTRA = Search(
    """\
def dijkstra(graph, source):
    distances, paths = dict.fromkeys(graph, float("inf")), {source: [source]}
    distances[source] = 0
    unvisited = list(graph)
    while unvisited:
        node = min(unvisited, key=distances.get)
        unvisited.remove(node)
        for other, weight in graph[node].items():
            if distances[node] + weight < distances[other]:
                distances[other], paths[other] = distances[node] + weight, paths[node] + [other]
    return paths, distances
""",
    "dijkstra",
    "adjacency",
    "unvisited",
)

ADJACENCY_GREEDY = Search(
    """\
def greedy(graph, h, start, goal):
    fringe, seen = [[(start, 0)]], {start}
    while fringe:
        fringe.sort(key=lambda path: h[path[-1][0]])
        path = fringe.pop(0)
        if path[-1][0] == goal:
            return path
        for name, cost in graph[path[-1][0]]:
            if name not in seen:
                seen.add(name)
                fringe.append(path + [(name, cost)])
""",
    "greedy",
    "adjacency",
    "fringe",
)
