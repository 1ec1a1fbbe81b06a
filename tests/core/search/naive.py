"""The textbook searches again, as slow and literal as can be, sharing no code with ours."""

import math
from dataclasses import dataclass
from itertools import count

from core.model.named import NamedGraph
from tests.mazes import as_networkx

LETTERS = {"R": (1, 0), "D": (0, 1), "L": (-1, 0), "U": (0, -1)}


class TooLong(Exception):
    pass


@dataclass
class Path:
    states: list
    cost: float
    age: int


class Textbook:
    def __init__(self, problem, order=None):
        self.start, self.goals = problem.start, problem.goals
        if isinstance(problem, NamedGraph):
            arrange = {"listed": list, "reversed": lambda pairs: list(pairs)[::-1]}
            arrange["z-to-a"] = lambda pairs: sorted(pairs)[::-1]
            edges = problem.edges
            self.moves = {a: arrange.get(order, sorted)(edges[a].items()) for a in edges}
            self.estimate, self.name = lambda at: problem.estimates.get(at, 0), str
        else:
            graph, steps = as_networkx(problem), [LETTERS[letter] for letter in order or "RDLU"]
            self.moves = {
                (x, y): [
                    (there, graph[x, y][there]["weight"])
                    for there in [(x + dx, y + dy) for dx, dy in steps]
                    if there in graph[x, y]
                ]
                for x, y in graph
            }
            least = min(cost for cost in problem.terrain if cost)
            self.estimate = lambda at: (
                least * min(abs(at[0] - x) + abs(at[1] - y) for x, y in self.goals)
            )
            self.name = lambda cell: cell[::-1]

    def priority(self, name, ties):
        def key(path):
            g, h = path.cost, self.estimate(path.states[-1])
            first = {"dijkstra": g, "astar": g + h, "greedy": h, "farthest": -g}[name]
            by_name = (self.name(path.states[-1]), path.age)
            default = (h, -path.age) if name == "astar" else path.age
            rules = {"oldest": path.age, "newest": -path.age, "name": by_name}
            rules["path"] = [*map(self.name, path.states)]
            return first, rules.get(ties, default)

        return key

    def search(self, name, repeats="reached", ties=None, goal_test="take", most=300):
        """The takes, the todo list after each step, and the path."""
        ages = count(1)
        todo, best, takes = [Path([self.start], 0, 0)], {self.start: 0}, []
        lists = [[self.start]]
        if goal_test == "add" and self.start in self.goals:
            return takes, lists, [self.start]
        while todo:
            if name in ("bfs", "dfs-stack", "dfs"):
                path = todo.pop(0 if name == "bfs" else -1)
            else:
                todo.remove(path := min(todo, key=self.priority(name, ties)))
            here = path.states[-1]
            if repeats == "closed" and here in takes:
                continue
            takes.append(here)
            if len(takes) > most:
                raise TooLong
            found = path.states if goal_test == "take" and here in self.goals else None
            moves = self.moves[here][::-1] if name == "dfs" else self.moves[here]
            for there, cost in [] if found else moves:
                child = Path([*path.states, there], path.cost + cost, next(ages))
                if repeats == "reached":
                    improves = name in ("dijkstra", "astar") and child.cost < best.get(there, 0)
                    if there in best and not improves:
                        continue
                    best[there] = child.cost
                    todo = [other for other in todo if other.states[-1] != there]
                elif repeats == "cheaper":
                    if child.cost >= best.get(there, math.inf):
                        continue
                    best[there] = child.cost
                elif there in {"closed": takes, "path": path.states, "allow": []}[repeats]:
                    continue
                todo.append(child)
                if goal_test == "add" and there in self.goals:
                    found = child.states
                    break
            lists.append([waiting.states[-1] for waiting in todo])
            if found:
                return takes, lists, found
        lists[-1] = []
        return takes, lists, []

    def deepen(self, name, repeats, limit=None, most=300):
        """The takes, the limit of each round, and the path; by recursion."""
        takes, limits = [], []

        def size(states, cost):
            return cost + self.estimate(states[-1]) if name == "idastar" else len(states) - 1

        def visit(states, cost):
            here = states[-1]
            mine = cost if name == "idastar" else len(states)
            if (repeats == "closed" and here in closed) or best.get(here, mine) < mine:
                return None
            closed.add(here)
            takes.append(here)
            if len(takes) > most:
                raise TooLong
            if here in self.goals:
                return states
            children = []
            for there, move in self.moves[here]:
                measure = cost + move if name == "idastar" else len(states) + 1
                if repeats == "reached":
                    if measure >= best.get(there, math.inf):
                        continue
                    best[there] = measure
                elif there in {"closed": closed, "path": states, "allow": []}[repeats]:
                    continue
                children.append(([*states, there], cost + move))
            beyond.extend(size(*child) for child in children if size(*child) > limits[-1])
            within = [child for child in children if size(*child) <= limits[-1]]
            return next(filter(None, (visit(*child) for child in within)), None)

        limits.append(size([self.start], 0) if limit is None else limit)
        while True:
            closed, beyond = set(), []
            best = {self.start: 0 if name == "idastar" else 1} if repeats == "reached" else {}
            if (found := visit([self.start], 0)) or not beyond or name == "depth-limited":
                return takes, limits, found or []
            limits.append(min(beyond))
