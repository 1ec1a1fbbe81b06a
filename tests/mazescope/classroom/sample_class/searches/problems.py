"""Right searches in the forms `cs440`, `pyamaze`, `cs188` and `aima`."""

from tests.mazescope.classroom.sample_class.searches.sample import Search

CS440_BFS = Search(
    """\
def bfs(maze):
    paths, todo = {maze.getStart(): [maze.getStart()]}, [maze.getStart()]
    for cell in todo:
        for near in maze.getNeighbors(*cell):
            if near not in paths:
                paths[near] = paths[cell] + [near]
                if maze.isObjective(*near):
                    return paths[near]
                todo.append(near)
    return paths[maze.getObjectives()[0]]
""",
    "bfs",
    "cs440",
    "todo",
)

PYAMAZE_DFS = Search(
    """\
from pyamaze import maze, agent
def DFS(m):
    first = (m.rows, m.cols)
    pile, back = [first], {first: None}
    while (cell := pile.pop()) != (1, 1):
        for side, (dr, dc) in zip("ESNW", [(0, 1), (1, 0), (-1, 0), (0, -1)]):
            near = cell[0] + dr, cell[1] + dc
            if m.maze_map[cell][side] and near not in back:
                back[near] = cell
                pile.append(near)
    onward = {}
    while back[cell]:
        onward[back[cell]], cell = cell, back[cell]
    return onward
m = maze(5, 5)
m.CreateMaze()
m.tracePath({agent(m): DFS(m)})
m.run()
""",
    "DFS=dfs",
    "pyamaze",
    "pile",
)

UTIL = """\
import heapq
class PriorityQueue:
    def __init__(self):
        self.heap, self.count = [], 0
    def push(self, item, priority):
        self.count += 1
        heapq.heappush(self.heap, (priority, self.count, item))
    def pop(self):
        return heapq.heappop(self.heap)[2]
    def isEmpty(self):
        return not self.heap
"""

CS188_ASTAR = Search(
    """\
import util
def nullHeuristic(state, problem=None):
    return 0
def aStarSearch(problem, heuristic=nullHeuristic):
    fringe, closed = util.PriorityQueue(), set()
    fringe.push((problem.getStartState(), []), 0)
    while not fringe.isEmpty():
        state, actions = fringe.pop()
        if problem.isGoalState(state):
            return actions
        if state not in closed:
            closed.add(state)
            for child, action, _ in problem.getSuccessors(state):
                g = problem.getCostOfActions(actions + [action])
                fringe.push((child, actions + [action]), g + heuristic(child, problem))
    return []
""",
    "aStarSearch=astar",
    "cs188",
    "fringe",
)

AIMA_UCS = Search(
    """\
from dataclasses import dataclass
@dataclass
class Node:
    state: object
    parent: object = None
    path_cost: float = 0
def uniform_cost(problem):
    frontier, reached = {problem.initial: Node(problem.initial)}, {}
    while frontier:
        node = frontier.pop(min(frontier, key=lambda state: frontier[state].path_cost))
        reached[node.state] = node
        if problem.is_goal(node.state):
            return node
        for action in problem.actions(node.state):
            state = problem.result(node.state, action)
            cost = node.path_cost + problem.action_cost(node.state, action, state)
            if state not in reached and (state not in frontier or cost < frontier[state].path_cost):
                frontier[state] = Node(state, node, cost)
""",
    "uniform_cost=dijkstra",
    "aima",
    "frontier",
)
