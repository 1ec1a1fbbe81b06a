"""Tuned loops over a priority queue."""

import heapq
from collections import defaultdict
from math import inf

from core.model.maze import MazeGraph
from core.model.problem import ROUNDING, Graph
from core.search.budget import Checkpoint, each_step
from core.search.plan import Plan
from core.trace.recording import NONE, Recording


def cheapest_first(
    plan: Plan, graph: MazeGraph, recording: Recording, checkpoint: Checkpoint
) -> int | None:
    """`dijkstra`, with a bucket for each cost in place of a heap.

    A move costs what the cell that it enters does, so the first path to a cell is the cheapest.
    """
    exits, offsets, goals, goal = graph.exits, graph.exit_offsets, set(graph.goals), None
    states, parents, costs, taken, after = recording.columns()
    unseen = bytearray(graph.maze.terrain)  # a cell's cost, until it is reached
    unseen[graph.start] = 0
    buckets = defaultdict(list, {0: [recording.add(graph.start, NONE, 0)]})
    after.append(nodes := 1)
    due = 0
    while buckets:
        if len(taken) >= due:
            due = len(taken) + checkpoint()
        cost = min(buckets)
        for node in buckets.pop(cost):
            taken.append(node)
            if (cell := states[node]) in goals:
                goal, goals = node, set()
                if not plan.options.explore:
                    after.append(nodes)
                    return goal
            for offset in offsets[exits[cell]]:
                if entering := unseen[neighbour := cell + offset]:
                    unseen[neighbour] = 0
                    states.append(neighbour)
                    parents.append(node)
                    costs.append(total := cost + entering)
                    buckets[total].append(nodes)
                    nodes += 1
            after.append(nodes)
    return goal


def astar_to_one_goal(
    plan: Plan, graph: MazeGraph, recording: Recording, checkpoint: Checkpoint
) -> int | None:
    """`astar`, with a bucket for each cost + estimate.

    A child with its parent's sum is nearer the goal than all that wait, so a bucket that is
    sorted once stays sorted as a stack.
    """
    exits, offsets, terrain = graph.exits, graph.exit_offsets, graph.maze.terrain
    states, parents, costs, taken, after = recording.columns()
    (goal_cell,), width, scale = graph.goals, graph.maze.width, int(min(graph.move_costs))
    across = [scale * abs(x - goal_cell % width) for x in range(width)]
    down = [scale * abs(y - goal_cell // width) for y in range(graph.maze.height)]
    unsettled, goal = bytearray(terrain), None  # a cell's cost, until it is taken
    waiting = {graph.start: recording.add(graph.start, NONE, 0)}
    buckets = defaultdict(list, {across[graph.start % width] + down[graph.start // width]: [0]})
    after.append(nodes := 1)
    due = checkpoint()
    while buckets:
        now = buckets[least := min(buckets)]
        now.sort(key=costs.__getitem__)  # among equal sums, the dearest path is the nearest
        while now:
            node = now.pop()
            cell, so_far = states[node], costs[node]
            if not unsettled[cell]:
                continue  # a cheaper node has replaced it
            unsettled[cell] = 0
            del waiting[cell]
            taken.append(node)
            if cell == goal_cell:
                goal = node
                if not plan.options.explore:
                    after.append(nodes)
                    return goal
            for offset in offsets[exits[cell]]:
                neighbour = cell + offset
                if unsettled[neighbour]:
                    cost = so_far + unsettled[neighbour]
                    if neighbour in waiting:
                        if costs[waiting[neighbour]] <= cost:
                            continue
                        recording.drop(waiting[neighbour])
                    waiting[neighbour] = nodes
                    states.append(neighbour)
                    parents.append(node)
                    costs.append(cost)
                    estimate = across[neighbour % width] + down[neighbour // width]
                    buckets[cost + estimate].append(nodes)
                    nodes += 1
            after.append(nodes)
            if nodes > due:
                due = nodes + checkpoint()
        del buckets[least]
    return goal


def best_first(
    plan: Plan, graph: Graph, recording: Recording, checkpoint: Checkpoint
) -> int | None:
    """Any other search by priority that takes no state twice, with no object for each node."""
    key, estimate, improves = plan.sort_key, plan.heuristic or (lambda _: 0), plan.improves_paths
    assert key
    states, parents, costs, taken, after = recording.columns()
    best, is_goal, goal = graph.table(inf), graph.is_goal, None
    best[graph.start] = 0
    waiting = {graph.start: recording.add(graph.start, NONE, 0)}
    heap = [key(0, estimate(graph.start), graph.start, 0)]
    after.append(nodes := 1)
    for _ in each_step(checkpoint):
        while True:  # past the nodes that cheaper ones have replaced
            node = abs(heapq.heappop(heap)[-1])  # a key ends with the node's age
            if waiting.get(cell := states[node]) == node:
                break
        del waiting[cell]
        taken.append(node)
        if is_goal(cell) and goal is None:
            goal = node
            if not plan.options.explore:
                recording.end_step()
                break
        so_far = costs[node]
        for neighbour, move in graph.successors(cell):
            if (cost := so_far + move) < best[neighbour]:
                best[neighbour] = cost * (1 - ROUNDING) if improves else 0
                if neighbour in waiting:
                    recording.drop(waiting[neighbour])
                waiting[neighbour] = nodes
                states.append(neighbour)
                parents.append(node)
                costs.append(cost)
                heapq.heappush(heap, key(cost, estimate(neighbour), neighbour, nodes))
                nodes += 1
        after.append(nodes)
        if not waiting:
            break
    return goal
