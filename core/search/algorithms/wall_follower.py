"""The wall follower, which needs a maze: a named graph has no left and right."""
# ruff: noqa: B020

from core.language import N_
from core.model.grid import RIGHT
from core.model.maze import MazeGraph
from core.search.algorithms.node import GaveUp, Node
from core.search.algorithms.todo import TodoList

TURNS = [[(facing + turn) % 4 for turn in (1, 0, 3, 2)] for facing in range(4)]
"""For each direction that one may face: those to the right, straight on, to the left and back."""
STUCK = N_("The walk would never get further, so it ends here.")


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
