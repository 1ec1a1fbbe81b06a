"""Tuned loops over a queue or a stack."""

from collections import deque
from itertools import islice

from core.model.grid import opposite
from core.model.maze import MazeGraph
from core.search.budget import Checkpoint, each_step
from core.search.plan import Plan
from core.trace.method import Todo
from core.trace.recording import NONE, Recording
from core.trace.rings import ROOT, RingRecording


def breadth_first(
    plan: Plan, graph: MazeGraph, recording: Recording, checkpoint: Checkpoint
) -> int | None:
    """`bfs`. A Python list that grows while it is read is the fastest queue there is."""
    assert isinstance(recording, RingRecording)
    exits, came_by, goals, goal = graph.exits, recording.came_by, set(graph.goals), None
    came_by[graph.start] = ROOT
    # For each move into a cell and each exits byte, the moves worth trying: never the one back.
    moves = [
        [
            tuple((graph.offsets[d], d + 1) for d in directions if opposite(d) != mark - 1)
            for directions in graph.directions
        ]
        for mark in range(ROOT + 1)
    ]
    recording.states.append(graph.start)
    queue = [graph.start]
    while queue:
        children: list[int] = []
        recorded = len(queue)
        for cell in islice(queue, checkpoint()):
            added = 0
            if cell in goals:
                goal, goals = recording.steps + len(children), set()
                if not plan.options.explore:
                    children.append(added)
                    break
            for offset, mark in moves[came_by[cell]][exits[cell]]:
                neighbour = cell + offset
                if not came_by[neighbour]:
                    came_by[neighbour] = mark
                    queue.append(neighbour)
                    added += 1
            children.append(added)
        recording.states.fromlist(queue[recorded:])
        recording.children.extend(children)
        del queue[: len(children)]
        if goal is not None and not plan.options.explore:
            break
    return goal


def one_at_a_time(
    plan: Plan, graph: MazeGraph, recording: Recording, checkpoint: Checkpoint
) -> int | None:
    """`dfs` and `round-robin`, with node numbers in the list."""
    exits, offsets, goals, goal = graph.exits, graph.exit_offsets, set(graph.goals), None
    states, parents, costs, taken, after = recording.columns()
    terrain, unseen = graph.maze.terrain, bytearray(b"\1") * graph.size
    unseen[graph.start] = 0
    todo = deque([recording.add(graph.start, NONE, 0)])
    take = todo.pop if plan.strategy.todo is Todo.STACK else todo.popleft
    after.append(nodes := 1)
    for _ in each_step(checkpoint):
        taken.append(node := take())
        if (cell := states[node]) in goals:
            goal, goals = node, set()
            if not plan.options.explore:
                after.append(nodes)
                break
        for offset in offsets[exits[cell]]:
            if unseen[neighbour := cell + offset]:
                unseen[neighbour] = 0
                states.extend((cell, neighbour))
                parents.extend((parents[node], nodes))
                costs.extend((costs[node], costs[node] + terrain[neighbour]))
                todo.extend((nodes, nodes + 1))
                nodes += 2
                break
        after.append(nodes)
        if not todo:
            break
    return goal
