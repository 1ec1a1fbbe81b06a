"""The loops. Each takes a node from the todo list, looks at its neighbours, and adds some.

Each returns the goal's node, or None if there is no path. This is the code that the explorer, the
slides and the pages show, and it runs whenever they mark its lines. The steps themselves often
come from a quicker loop in `core.search.tuned`, which records the very same.
"""

from math import inf

from core.model.problem import Graph, is_cheaper
from core.search.algorithms.node import Node, expand
from core.search.algorithms.repeats import Rule
from core.search.algorithms.todo import TodoList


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
