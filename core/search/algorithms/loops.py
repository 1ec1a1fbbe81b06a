"""The loops. Each takes a node from the todo list, looks at its neighbours, and adds some.

Each returns the goal's node, or None if there is no path. This is the code that the explorer, the
slides and the pages show, and it runs whenever they mark its lines. The steps themselves often
come from a quicker loop in `core.search.tuned`, which records the very same.
"""
# ruff: noqa: B020

from collections.abc import Callable
from math import inf

from core.language import N_
from core.model.grid import RIGHT
from core.model.maze import MazeGraph
from core.model.problem import Graph, is_cheaper
from core.search.algorithms.node import GaveUp, Node, expand
from core.search.algorithms.repeats import Rule, off_path
from core.search.algorithms.todo import LimitedStack, TodoList, TwoQueues

UNSEEN, FROM_START, FROM_GOAL = range(3)
Meeting = tuple[Node, Node]
"""A node, and its child whose state the other side has reached."""
Measure = Callable[[Node], float]
CUT_OFF = N_("The limit cut off some paths.")
TURNS = [[(facing + turn) % 4 for turn in (1, 0, 3, 2)] for facing in range(4)]
"""For each direction that one may face: those to the right, straight on, to the left and back."""
STUCK = N_("The walk would never get further, so it ends here.")


def first_path_wins(graph: Graph, todo: TodoList) -> Node | None:
    """Add each state once, when it is first reached."""
    todo.add(Node(graph.start))
    reached = graph.table(False)
    reached[graph.start] = True
    while todo:
        node = todo.take()
        if graph.is_goal(node.state):
            return node
        for child in expand(graph, node):
            if not reached[child.state]:
                reached[child.state] = True
                todo.add(child)
    return None


def cheaper_path_wins(graph: Graph, todo: TodoList) -> Node | None:
    """Add a state again if its path is cheaper."""
    todo.add(Node(graph.start))
    best = graph.table(inf)
    best[graph.start] = 0
    while todo:
        node = todo.take()
        if graph.is_goal(node.state):
            return node
        for child in expand(graph, node):
            if is_cheaper(child.cost, best[child.state]):
                best[child.state] = child.cost
                todo.add(child)
    return None


def closed_set(graph: Graph, todo: TodoList) -> Node | None:
    """Take each state once. Until then, duplicates wait."""
    todo.add(Node(graph.start))
    closed = graph.table(False)
    while todo:
        node = todo.take()
        if closed[node.state]:
            continue
        closed[node.state] = True
        if graph.is_goal(node.state):
            return node
        for child in expand(graph, node):
            if not closed[child.state]:
                todo.add(child)
    return None


def tree_search(graph: Graph, todo: TodoList, rule: Rule) -> Node | None:
    """Add whichever children the rule on repeats allows."""
    children = rule(graph)
    todo.add(Node(graph.start))
    while todo:
        node = todo.take()
        if graph.is_goal(node.state):
            return node
        for child in children(node):
            todo.add(child)
    return None


def depth_first(graph: Graph, todo: TodoList, rule: Rule) -> Node | None:
    """Stack the children so that the first is on top."""
    children = rule(graph)
    todo.add(Node(graph.start))
    while todo:
        node = todo.take()
        if graph.is_goal(node.state):
            return node
        for child in reversed([*children(node)]):
            todo.add(child)
    return None


def early_goal_test(graph: Graph, todo: TodoList, rule: Rule) -> Node | None:
    """Stop when a goal is added, without waiting to take it."""
    children = rule(graph)
    todo.add(root := Node(graph.start))
    if graph.is_goal(root.state):
        return root
    while todo:
        node = todo.take()
        for child in children(node):
            todo.add(child)
            if graph.is_goal(child.state):
                return child
    return None


def backtracking(graph: Graph, todo: TodoList) -> Node | None:
    """Try one new neighbour, and come back for the others."""
    todo.add(Node(graph.start))
    reached = graph.table(False)
    reached[graph.start] = True
    while todo:
        node = todo.take()
        if graph.is_goal(node.state):
            return node
        for child in expand(graph, node):
            if not reached[child.state]:
                reached[child.state] = True
                todo.add(node)
                todo.add(child)
                break
    return None


def relaxation(graph: Graph, todo: TodoList) -> Node | None:
    """Improve paths in any order, until none can be."""
    todo.add(Node(graph.start))
    best = graph.table(inf)
    best[graph.start] = 0
    while todo:
        node = todo.take()
        for child in expand(graph, node):
            if is_cheaper(child.cost, best[child.state]):
                best[child.state] = child.cost
                todo.add(child)  # in place of a dearer one
    goals = [goal for goal in graph.goals if best[goal] < inf]
    goals.sort(key=lambda goal: best[goal])
    return Node(goals[0], cost=best[goals[0]]) if goals else None


def both_ends(graph: Graph, todo: TwoQueues, explore: bool = False) -> Node | Meeting | None:
    """Grow ring by ring from both ends, until they meet."""
    side, meeting = graph.table(UNSEEN), None
    for root in dict.fromkeys([graph.start, *graph.goals]):
        side[root] = FROM_START if root == graph.start else FROM_GOAL
        todo.add(Node(root))
    while todo if explore else todo.both_wait() and not meeting:
        node = todo.take()
        if graph.is_goal(node.state) and node.state == graph.start:
            return node
        for child in expand(graph, node, side[node.state] == FROM_GOAL):
            if side[child.state] == UNSEEN:
                side[child.state] = side[node.state]
                todo.add(child)
            elif side[child.state] != side[node.state]:
                meeting = meeting or (node, child)
    return meeting


def within_limit(
    graph: Graph, todo: LimitedStack, limit: int, rule: Rule = off_path
) -> Node | None:
    """Go deep, but no more than `limit` moves."""
    todo.start(Node(graph.start), limit)
    children, cut_off = rule(graph), False
    while todo:
        node = todo.take()
        if graph.is_goal(node.state):
            return node
        for child in reversed([*children(node)]):
            if child.depth <= limit:
                todo.add(child)
            else:
                cut_off = True
    if cut_off:
        raise GaveUp(CUT_OFF)
    return None


def deepening(
    graph: Graph, todo: LimitedStack, measure: Measure, rule: Rule = off_path
) -> Node | None:
    """Go deep within a limit. Then raise it just enough."""
    limit = measure(Node(graph.start))
    while limit < inf:
        todo.start(Node(graph.start), limit)
        children, next_limit = rule(graph), inf
        while todo:
            node = todo.take()
            if graph.is_goal(node.state):
                return node
            for child in reversed([*children(node)]):
                if measure(child) <= limit:
                    todo.add(child)
                else:
                    next_limit = min(next_limit, measure(child))
        limit = next_limit
    return None


def right_hand(maze: MazeGraph, todo: TodoList) -> Node | None:
    """Turn right if you can; else straight, left or back."""
    todo.add(Node(maze.start))
    facing, walked = RIGHT, [maze.table(False) for _ in TURNS]
    while todo:
        node = todo.take()
        if maze.is_goal(node.state):
            return node
        for facing in TURNS[facing]:
            if maze.can_move(node.state, facing):
                if walked[facing][node.state]:
                    raise GaveUp(STUCK)  # it walks in a circle
                walked[facing][node.state] = True
                todo.add(forward(maze, node, facing))
                break
    if node.state != maze.start:
        raise GaveUp(STUCK)  # behind a one-way passage
    return None


def forward(maze: MazeGraph, node: Node, facing: int) -> Node:
    state, cost = maze.move(node.state, facing)
    return Node(state, node, node.cost + cost)
