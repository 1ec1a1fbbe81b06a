"""Searches with everything written out, which makes them 1.5 to 15 times as fast.

A property test holds each to the very trace of its plain twin. Teach from `algorithms`.
"""

import heapq
import random
from collections import defaultdict, deque
from collections.abc import Callable, Iterator
from itertools import chain, islice
from math import inf
from typing import Any

from core.model.grid import opposite
from core.model.maze import MazeGraph
from core.model.problem import ROUNDING, Graph
from core.search.plan import Plan
from core.search.recorder import Checkpoint
from core.trace.method import Todo
from core.trace.recording import NONE, Recording
from core.trace.rings import ROOT, RingRecording

Goals = Iterator[int]
Twin = Callable[[Plan, Any, Recording, Checkpoint], Goals]
"""It gets the plan's graph and `recording_for`, and yields a node as soon as it takes a goal."""


def twin_of(plan: Plan) -> Twin | None:
    """The tuned loop that can stand in for a run, if there is one.

    Only `relaxing` takes a state again by a cheaper path, so estimates must be consistent.
    """
    graph, options, by_terrain = plan.graph, plan.options, plan.graph.costs_by_terrain
    # No key of a single node gives the order of these ties.
    if plan.algorithm is not plan.strategy.algorithm or options.ties in ("path", "heap"):
        return None
    own_ties = plan.priority == plan.strategy.priority
    is_manhattan = options.heuristic in (None, "manhattan") and options.weight == 1
    match plan.strategy.name:
        case "bfs" if plan.in_maze:
            return breadth_first
        case "dfs" | "round-robin" if by_terrain:
            return one_at_a_time
        case "relax" if by_terrain:
            return relaxing
        case "dijkstra" if by_terrain and own_ties:
            return breadth_first if graph.unit_costs else cheapest_first
        case "astar" if by_terrain and own_ties and is_manhattan and len(graph.goals) == 1:
            return astar_to_one_goal
        case "dijkstra" | "greedy" if plan.in_maze:
            return best_first
        case "astar" if plan.in_maze and options.heuristic is None and options.weight <= 1:
            return best_first
        case "dijkstra" | "astar" if plan.is_puzzle and plan.is_consistent and not options.explore:
            return best_first
    return None


def recording_for(twin: Twin, plan: Plan) -> Recording:
    return (RingRecording if twin is breadth_first else Recording.from_start)(plan.graph)


def run(twin: Twin, plan: Plan, recording: Recording, checkpoint: Checkpoint) -> int | None:
    """Gives the node at which the path ends."""
    goals = twin(plan, plan.graph, recording, checkpoint)
    goal = next(goals, None)
    if not plan.stops_at_goal:
        deque(goals, maxlen=0)  # runs it to its end
    elif goal is not None:
        recording.end_step()
    return goal


def _each_step(checkpoint: Checkpoint) -> Iterator[int]:
    """For a loop to go over. It calls the checkpoint when that is due, at no cost in between."""
    return chain.from_iterable(map(range, iter(checkpoint, None)))


def breadth_first(
    plan: Plan, graph: MazeGraph, recording: Recording, checkpoint: Checkpoint
) -> Goals:
    """`bfs`. A Python list that grows while it is read is the fastest queue there is."""
    assert isinstance(recording, RingRecording)
    exits, came_by, goals = graph.exits, recording.came_by, set(graph.goals)
    # For each move into a cell and each exits byte, the moves worth trying: never the one back.
    moves = [
        [
            tuple((graph.offsets[d], d + 1) for d in directions if opposite(d) != mark - 1)
            for directions in graph.directions
        ]
        for mark in range(ROOT + 1)
    ]
    queue = [graph.start]
    while queue:
        children: list[int] = []
        recorded = len(queue)
        for cell in islice(queue, checkpoint()):
            if cell in goals:
                break
            added = 0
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
        if queue and queue[0] in goals:
            goals = set()
            yield recording.steps


def one_at_a_time(
    plan: Plan, graph: MazeGraph, recording: Recording, checkpoint: Checkpoint
) -> Goals:
    """`dfs` and `round-robin`, with node numbers in the list."""
    exits, offsets, goals = graph.exits, graph.exit_offsets, set(graph.goals)
    states, parents, costs, taken, after = recording.columns()
    terrain, unseen = graph.maze.terrain, bytearray(b"\1") * graph.size
    unseen[graph.start] = 0
    todo, nodes = deque([0]), 1
    take = todo.pop if plan.strategy.todo is Todo.STACK else todo.popleft
    for _ in _each_step(checkpoint):
        taken.append(node := take())
        if (cell := states[node]) in goals:
            yield node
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


def cheapest_first(
    plan: Plan, graph: MazeGraph, recording: Recording, checkpoint: Checkpoint
) -> Goals:
    """`dijkstra`, with a bucket for each cost in place of a heap.

    A move costs what the cell that it enters does, so the first path to a cell is the cheapest.
    """
    exits, offsets, goals = graph.exits, graph.exit_offsets, set(graph.goals)
    states, parents, costs, taken, after = recording.columns()
    unseen = bytearray(graph.maze.terrain)  # a cell's cost, until it is reached
    unseen[graph.start] = 0
    buckets, nodes, due = defaultdict(list, {0: [0]}), 1, 0
    while buckets:
        if len(taken) >= due:
            due = len(taken) + checkpoint()
        cost = min(buckets)
        for node in buckets.pop(cost):
            taken.append(node)
            if (cell := states[node]) in goals:
                yield node
            for offset in offsets[exits[cell]]:
                if entering := unseen[neighbour := cell + offset]:
                    unseen[neighbour] = 0
                    states.append(neighbour)
                    parents.append(node)
                    costs.append(total := cost + entering)
                    buckets[total].append(nodes)
                    nodes += 1
            after.append(nodes)


def astar_to_one_goal(
    plan: Plan, graph: MazeGraph, recording: Recording, checkpoint: Checkpoint
) -> Goals:
    """`astar`, with a bucket for each cost + estimate.

    A child with its parent's sum is nearer the goal than all that wait, so a bucket that is
    sorted once stays sorted as a stack.
    """
    exits, offsets, terrain = graph.exits, graph.exit_offsets, graph.maze.terrain
    states, parents, costs, taken, after = recording.columns()
    (goal_cell,), width, scale = graph.goals, graph.maze.width, int(min(graph.move_costs))
    across = [scale * abs(x - goal_cell % width) for x in range(width)]
    down = [scale * abs(y - goal_cell // width) for y in range(graph.maze.height)]
    unsettled = bytearray(terrain)  # a cell's cost, until it is taken
    waiting, nodes, due = {graph.start: 0}, 1, checkpoint()
    buckets = defaultdict(list, {across[graph.start % width] + down[graph.start // width]: [0]})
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
                yield node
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


def best_first(plan: Plan, graph: Graph, recording: Recording, checkpoint: Checkpoint) -> Goals:
    """Any other search by priority that takes no state twice, with no object for each node."""
    assert plan.priority
    key, estimate = (
        plan.priority.sort_key(plan.rounds_sums, graph.rank),
        plan.heuristic or (lambda _: 0),
    )
    states, parents, costs, taken, after = recording.columns()
    best, is_goal, improves = graph.table(inf), graph.is_goal, plan.improves_paths
    best[graph.start] = 0
    waiting, nodes = {graph.start: 0}, 1
    heap = [key(0, estimate(graph.start), graph.start, 0)]
    for _ in _each_step(checkpoint):
        while True:  # past the nodes that cheaper ones have replaced
            node = abs(heapq.heappop(heap)[-1])  # a key ends with the node's age
            if waiting.get(cell := states[node]) == node:
                break
        del waiting[cell]
        taken.append(node)
        if is_goal(cell):
            yield node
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


def relaxing(plan: Plan, graph: MazeGraph, recording: Recording, checkpoint: Checkpoint) -> Goals:
    """`relax`, with cells in the bag."""
    exits, offsets, terrain = graph.exits, graph.exit_offsets, graph.maze.terrain
    states, parents, costs, taken, after = recording.columns()
    draw = random.Random(plan.options.seed).random
    best, latest, in_bag = graph.table(inf), graph.table(NONE), bytearray(graph.size)
    best[graph.start], latest[graph.start] = 0, 0
    bag, nodes = [graph.start], 1
    for _ in _each_step(checkpoint):
        pick = int(draw() * len(bag))
        cell, bag[pick] = bag[pick], bag[-1]
        bag.pop()
        in_bag[cell] = False
        taken.append(node := latest[cell])
        so_far = costs[node]
        for offset in offsets[exits[cell]]:
            neighbour = cell + offset
            if (cost := so_far + terrain[neighbour]) < best[neighbour]:
                if in_bag[neighbour]:
                    recording.drop(latest[neighbour])
                else:
                    in_bag[neighbour] = True
                    bag.append(neighbour)
                best[neighbour], latest[neighbour] = cost, nodes
                states.append(neighbour)
                parents.append(node)
                costs.append(cost)
                nodes += 1
        after.append(nodes)
        if not bag:
            break
    reached = [latest[goal] for goal in graph.goals if best[goal] < inf]
    yield from sorted(reached, key=costs.__getitem__)
