"""One-place slips in correct solvers, and the truth about each by brute force against NetworkX."""

import ast
from functools import cache
from itertools import pairwise, product
from random import Random
from typing import NamedTuple

import networkx as nx

from core.judge.in_process import check_source
from core.solvers.tasks import EXERCISES, task_named

_TRACE_BACK = """
            path = []
            while here is not None:
                path.append(here)
                here = parent[here]
            return path[::-1]"""
_FIRST_PATH = f"""
def solve(maze, start, goal):
    todo, parent = [start], {{start: None}}
    while todo:
        here = todo.pop(END)
        if here == goal:{_TRACE_BACK}
        for near, cost in moves(maze, here):
            if near not in parent:
                parent[near] = here
                todo.append(near)
"""
_CHEAPER_PATH = f"""
def solve(maze, start, goal):
    best, parent, heap = {{start: 0}}, {{start: None}}, [(0, 0, start)]
    while heap:
        rank, paid, here = heapq.heappop(heap)
        if paid > best[here]:
            continue
        if here == goal:{_TRACE_BACK}
        for near, cost in moves(maze, here):
            new = paid + cost
            if near not in best or new < best[near]:
                best[near] = new
                parent[near] = here
                heapq.heappush(heap, (RANK, new, near))
"""
_CLOSED_SET = """
def solve(maze, start, goal):
    heap, closed = [(0, 0, [start])], set()
    while heap:
        rank, paid, path = heapq.heappop(heap)
        here = path[-1]
        if here == goal:
            return path
        if here not in closed:
            closed.add(here)
            for near, cost in moves(maze, here):
                new = paid + cost
                heapq.heappush(heap, (RANK, new, path + [near]))
"""
_TABLES = f"""
def solve(maze, start, goal):
    best, parent, waiting = {{start: 0}}, {{start: None}}, [start]
    while waiting:
        here = min(waiting, key=lambda near: RANK)
        waiting.remove(here)
        if here == goal:{_TRACE_BACK}
        for near, cost in moves(maze, here):
            new = best[here] + cost
            if near not in best or new < best[near]:
                best[near] = new
                parent[near] = here
                if near not in waiting:
                    waiting.append(near)
"""
_ESTIMATE = """
def estimate(cell, goal):
    return abs(cell[0] - goal[0]) + abs(cell[1] - goal[1])
"""
_AROUND = "[(x + 1, y), (x, y + 1), (x - 1, y), (x, y - 1)]"
_MOVES = {
    "cells": f"x, y = here\n    return [(near, 1) for near in {_AROUND} if near in maze]",
    "terrain": f"x, y = here\n    return [(n, maze[n]) for n in {_AROUND} if n in maze]",
    "grid": f"x, y = here\n    return [((r, c), 1) for r, c in {_AROUND}\n"
    "        if 0 <= r < len(maze) and 0 <= c < len(maze[0]) and maze[r][c] == 0]",
    "adjacency": "return maze[here].items()",
    "triple": "return [(b, maze[2][a, b]) for a, b in sorted(maze[1]) if a == here]",
}
_OWN_GRID = "\nGRID = [[0, 1, 0], [0, 1, 0], [0, 0, 0]]\nstart = (0, 0)"
"""Without one, a slip in the test for walls makes a right solver for grids in which 0 is one."""
_A_STAR = "new + estimate(near, goal)"
ORIGINALS = {
    ("dfs", "adjacency"): _FIRST_PATH.replace("END", "-1"),
    ("dfs", "grid"): _FIRST_PATH.replace("END", "-1"),
    ("bfs", "cells"): _FIRST_PATH.replace("END", "0"),
    ("bfs", "adjacency"): _FIRST_PATH.replace("END", "0"),
    ("dijkstra", "terrain"): _CLOSED_SET.replace("RANK", "new"),
    ("dijkstra", "adjacency"): _CHEAPER_PATH.replace("RANK", "new"),
    ("dijkstra", "triple"): _TABLES.replace("RANK", "best[near]"),
    ("astar", "terrain"): _ESTIMATE + _CHEAPER_PATH.replace("RANK", _A_STAR),
    ("astar", "grid"): _ESTIMATE + _TABLES.replace("RANK", "best[near] + estimate(near, goal)"),
    ("astar", "triple"): _ESTIMATE + _CLOSED_SET.replace("RANK", _A_STAR),
    ("greedy", "cells"): _ESTIMATE + _CLOSED_SET.replace("RANK", "estimate(near, goal)"),
}
_ALIKE = [
    (ast.Lt, ast.LtE, ast.Gt, ast.NotEq),
    (ast.Eq, ast.NotEq),
    (ast.In, ast.NotIn),
    (ast.Add, ast.Sub, ast.Mult),
    (ast.And, ast.Or),
]
_NAMES = [("here", "near", "start", "goal"), ("new", "paid", "cost", "rank"), ("x", "y")]


class Mutant(NamedTuple):
    exercise: str
    form: str
    original: str
    place: int | None = None
    """Of the node that is replaced, in the order of `ast.walk`."""
    slip: ast.AST | None = None
    change: str = "none"

    @property
    def source(self):
        tree = ast.parse(self.original)
        return ast.unparse(_with(tree, self.place, self.slip)) if self.slip else self.original

    @property
    def file(self):
        return self.source + (_OWN_GRID if self.form == "grid" else "")

    def verdict(self, declared):
        form = self.form.replace("terrain", "cells") if declared else None
        return check_source(self.file, [task_named("solve", EXERCISES[self.exercise], form)])[0]


def source_of(exercise, form):
    return f"import heapq\ndef moves(maze, here):\n    {_MOVES[form]}{ORIGINALS[exercise, form]}"


def mutants():
    for exercise, form in ORIGINALS:
        source = ast.unparse(ast.parse(source_of(exercise, form)))
        tree, lines = ast.parse(source), source.splitlines()
        yield Mutant(exercise, form, source)
        for number, node in enumerate(ast.walk(tree)):
            for slip in _slips(node, source):
                old = lines[node.lineno - 1].strip()
                change = f"{old}: {ast.unparse(node).splitlines()[0]} -> {ast.unparse(slip)}"
                yield Mutant(exercise, form, source, number, slip, change)


def _slips(node, source):
    def others(operator):
        group = next((group for group in _ALIKE if type(operator) in group), ())
        return [kind() for kind in group if kind is not type(operator)]

    match node:
        case ast.Compare(left, [first, *rest], right):
            yield from (ast.Compare(left, [op, *rest], right) for op in others(first))
        case ast.BinOp(left, operator, right):
            yield from (ast.BinOp(left, op, right) for op in others(operator))
            yield from (left, right)
        case ast.BoolOp(operator, values):
            yield from (ast.BoolOp(op, values) for op in others(operator))
            yield from values
        case ast.Constant(int(value)):
            yield from (ast.Constant(value + by) for by in (-1, 1))
        case ast.Name(name, ast.Load()):
            group = next((group for group in _NAMES if name in group), ())
            yield from (ast.Name(n, ast.Load()) for n in group if n != name and n in source)
        case ast.Call(ast.Name("estimate" | "abs")):
            yield from (ast.BinOp(ast.Constant(by), ast.Mult(), node) for by in (0.5, 1.1, 2))
        case ast.Call(ast.Attribute(ast.Name("heapq"), method), [heap, *item]):
            plain = "append" if method == "heappush" else "pop"
            yield ast.Call(ast.Attribute(heap, plain, ast.Load()), item, [])
        case ast.Assign([ast.Subscript(table, key)], value):
            yield ast.Pass()
            yield ast.Expr(ast.Call(ast.Attribute(table, "setdefault"), [key, value], []))
        case ast.Expr() | ast.Continue():
            yield from (ast.Pass(), *([ast.Break()] if isinstance(node, ast.Continue) else []))


def _with(tree, number, slip):
    target = list(ast.walk(tree))[number]

    class Replace(ast.NodeTransformer):
        def visit(self, node):
            return slip if node is target else self.generic_visit(node)

    return Replace().visit(tree)


@cache
def _inputs(form, weighted, count):
    """(the maze in that form, start, goal, the graph, the least cost to each state)."""
    random, inputs = Random(f"{form} {weighted}"), []
    for number in range(count):
        width, height = random.sample(
            [random.randint(n, 4 + number * 8 // count) for n in (1, 2)], 2
        )
        most = random.choice([2, 3, 9]) if weighted else 1
        terrain = {cell: random.randint(1, most) for cell in product(range(width), range(height))}
        start, goal = random.sample(sorted(terrain), 2)
        goal = goal if number % 50 != 49 else start
        walls = {cell for cell in terrain if random.random() < 0.2} - {start, goal}
        graph = nx.grid_2d_graph(width, height).to_directed()
        graph.remove_nodes_from(walls)
        for a, b in list(graph.edges):
            graph[a][b]["weight"] = terrain[b]
            if form in ("adjacency", "triple"):
                graph[a][b]["weight"] = random.randint(1, most)
                graph.remove_edges_from([(a, b)] * (random.random() < 0.1))
        if form == "adjacency":
            graph.add_edge(*random.choices(sorted(graph), k=2), weight=random.randint(1, most))
            graph.remove_edges_from(list(nx.selfloop_edges(graph)))
        weights = nx.get_edge_attributes(graph, "weight")
        maze = {
            "cells": set(graph),
            "terrain": {cell: terrain[cell] for cell in graph},
            "grid": [[int((x, y) in walls) for y in range(height)] for x in range(width)],
            "adjacency": {a: {b: weights[a, b] for b in graph[a]} for a in graph},
            "triple": (set(graph), set(weights), weights),
        }[form]
        inputs.append(
            (maze, start, goal, graph, nx.shortest_path_length(graph, start, None, "weight"))
        )
    return inputs


def _expansions(mutant, count):
    """The states that it expands on each input; None if it ever gives a wrong answer."""
    names, runs, turns = {}, [], iter(())
    names["turn"] = lambda: next(turns)  # ends a loop that would not end
    exec(mutant.file.replace("while ", "while turn() and "), names)
    moves = names["moves"]
    names["moves"] = lambda maze, here: runs[-1].append(here) or moves(maze, here)
    weighted = mutant.exercise in ("dijkstra", "astar") and mutant.form != "grid"
    for maze, start, goal, graph, least in _inputs(mutant.form, weighted, count):
        runs.append([])
        turns = iter(range(1, 2000))
        try:
            path = names["solve"](maze, start, goal)
            cost = path and sum(graph[a][b]["weight"] for a, b in pairwise(path))
        except Exception:
            return None
        if not path and not least.get(goal):
            continue
        is_best = mutant.exercise in ("dfs", "greedy") or cost == least.get(goal)
        if not (path and (path[0], path[-1]) == (start, goal) and is_best):
            return None
    return runs


def truth(mutant, count):
    """ "wrong" if an answer is; "right" if it also expands as its original does; else "other"."""
    if (runs := _expansions(mutant, count)) is None:
        return "wrong"
    return "right" if runs == _original_runs(mutant.exercise, mutant.form, count) else "other"


@cache
def _original_runs(exercise, form, count):
    return _expansions(Mutant(exercise, form, source_of(exercise, form)), count)
