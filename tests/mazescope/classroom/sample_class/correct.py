"""Solvers that are right, each in a way of its own."""

QUEUE = """\
def shortest_path_from(maze, source):
    paths = {source: [source]}
    todo = [source]
    while todo:
        cell = todo.pop(0)
        x, y = cell
        for near in [(x + 1, y), (x, y + 1), (x - 1, y), (x, y - 1)]:
            if near in maze and near not in paths:
                paths[near] = paths[cell] + [near]
                todo.append(near)
    return paths
"""

TO_GOAL = """\
from heapq import heappop, heappush
def astar(maze, start, goal):
    todo, done = [(0, start, [start])], set()
    while todo:
        _, (x, y), path = heappop(todo)
        if (x, y) == goal:
            return path
        for near in [(x + 1, y), (x, y + 1), (x - 1, y), (x, y - 1)]:
            if near in maze and (x, y) not in done:
                estimate = abs(near[0] - goal[0]) + abs(near[1] - goal[1])
                heappush(todo, (len(path) + estimate, near, path + [near]))
        done.add((x, y))
"""

FLOOD = """\
def reachable_cells(maze, source):
    seen = set()
    def visit(x, y):
        if (x, y) in maze and (x, y) not in seen:
            seen.add((x, y))
            any(visit(x + dx, y + dy) for dx, dy in [(0, -1), (-1, 0), (0, 1), (1, 0)])
    visit(*source)
    return seen
"""

EDGES = """\
def reachable_paths(maze, origin):
    vertices, edges, weights = maze
    paths, todo = {origin: [origin]}, [origin]
    while todo:
        here = todo.pop()
        for a, b in edges:
            if a == here and b not in paths:
                paths[b] = paths[a] + [b]
                todo.append(b)
    return paths
"""

ARROWS = """\
import time
from laby import Laby, naechsteMarkierung
from zelle import Zelle
lab = Laby.load("labs/05x05-04.txt")
start = lab.finde("S")
todo = [start]
while todo:
    zelle = todo.pop()
    for d in range(4):
        if zelle.offen(d) and zelle.nachbar(d).mark == " ":
            neu = zelle.nachbar(d)
            neu.mark = ">v<^"[neu.dirTo(zelle)]
            todo.append(zelle)
            todo.append(neu)
            break
    print(lab)
    time.sleep(0.1)
"""

DISTANCES = (
    ARROWS.replace("pop()", "pop(0)")
    .replace("todo = [start]", 'start.mark = "0"\ntodo = [start]')
    .replace('">v<^"[neu.dirTo(zelle)]', "naechsteMarkierung(zelle.mark)")
)

CORRECT = {
    "queue.py": QUEUE,
    "recursive_flood.py": FLOOD,
    "scans_all_edges.py": EDGES,
    "arrows_with_a_stack.py": ARROWS,
    "distances_one_neighbour_a_step.py": DISTANCES,
    "quadratic.py": """\
def graph(maze):
    return [(a, b) for a in maze for b in maze if abs(a[0] - b[0]) + abs(a[1] - b[1]) == 1]

def reachable_cells(maze, source):
    edges, done = graph(maze), [source]
    for cell in done:
        done += [v for v in maze if (cell, v) in edges and v not in done]
    return done

def shortest_path_from(maze, source):
    edges, best, changed = graph(maze), {source: [source]}, True
    while changed:
        changed = False
        for a, b in edges:
            if a in best and (b not in best or len(best[a]) + 1 < len(best[b])):
                best[b], changed = best[a] + [b], True
    return best
""",
    "recursive_relaxing.py": """\
def shortest_path_from(maze, source, path=(), best=None):
    best = {} if best is None else best
    path += (source,)
    if source in maze and (source not in best or len(path) < len(best[source])):
        best[source] = path
        for d in (1, -1):
            shortest_path_from(maze, (source[0], source[1] + d), path, best)
            shortest_path_from(maze, (source[0] + d, source[1]), path, best)
    return best

path_from = shortest_path_from
""",
    "heap_and_parents.py": """\
from heapq import heappop, heappush

def shortest_paths(maze, origin):
    vertices, edges, weights = maze
    parent, heap = {}, [(0, origin, None)]
    while heap:
        cost, cell, before = heappop(heap)
        if cell not in parent:
            parent[cell] = before
            for v in vertices:
                if (cell, v) in edges:
                    heappush(heap, (cost + weights[cell, v], v, cell))
    def back(cell):
        return back(parent[cell]) + [cell] if cell else []
    return {cell: back(cell) for cell in sorted(parent)}

def reachable_set(maze, origin):
    return shortest_paths(maze, origin).keys()
""",
    "random_order.py": QUEUE.replace("shortest_path_from", "path_from").replace(
        "pop(0)", "pop(random.randrange(len(todo)))"
    )
    + "import random\n",
    "rings_within_bounds.py": """\
WIDTH, HEIGHT = 30, 30

def shortest_path_from(maze, source):
    walls = {(x, y) for x in range(WIDTH) for y in range(HEIGHT)} - maze
    paths = ring = {source: [source]}
    while ring:
        ring = {
            (x, y): path + [(x, y)]
            for (a, b), path in ring.items()
            for x, y in [(a - 1, b), (a + 1, b), (a, b - 1), (a, b + 1)]
            if 0 <= x < WIDTH and 0 <= y < HEIGHT and (x, y) not in walls and (x, y) not in paths
        }
        paths = {**paths, **ring}
    return paths
""",
    "with_a_dataclass.py": """\
from dataclasses import dataclass
from labyrinthes import *

@dataclass
class Node:
    cell: tuple
    parent: "Node | None" = None
    def path(self):
        return (self.parent.path() if self.parent else []) + [list(self.cell)]

def path_from(maze: set, source: Undefined) -> dict:
    edges, nodes = maze_to_graph(maze)[1], [Node(source)]
    for node in nodes:
        known = {n.cell for n in nodes}
        nodes += [Node(b, node) for a, b in edges if a == node.cell and b not in known]
    return {node.cell: node.path() for node in nodes}
""",
    "recursive_arrows_then_a_trail.py": """\
import laby

def explore(zelle):
    for d in (3, 2, 1, 0):
        if zelle.offen(d) and zelle.nachbar(d).mark == " ":
            zelle.nachbar(d).mark = "<^>v"[d]
            last.append(zelle.nachbar(d))
            explore(zelle.nachbar(d))

if __name__ == "__main__":
    lab = laby.Laby.load(input("Which lab? "))
    last = [lab.finde("S")]
    explore(last[0])
    zelle = last[-1]
    while zelle.mark != "S":
        zelle.mark, zelle = "*", zelle.nachbar(">v<^".index(zelle.mark))
    lab.save("results/done.txt")
    exit()
""",
}
