"""The tuned loop over a bag."""

import random
from math import inf

from core.model.maze import MazeGraph
from core.search.budget import Checkpoint, each_step
from core.search.plan import Plan
from core.trace.recording import NONE, Recording


def relaxing(
    plan: Plan, graph: MazeGraph, recording: Recording, checkpoint: Checkpoint
) -> int | None:
    """`relax`, with cells in the bag."""
    exits, offsets, terrain = graph.exits, graph.exit_offsets, graph.maze.terrain
    states, parents, costs, taken, after = recording.columns()
    draw = random.Random(plan.options.seed).random
    best, latest, in_bag = graph.table(inf), graph.table(NONE), bytearray(graph.size)
    best[graph.start], latest[graph.start] = 0, recording.add(graph.start, NONE, 0)
    bag = [graph.start]
    after.append(nodes := 1)
    for _ in each_step(checkpoint):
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
    return min(reached, key=costs.__getitem__, default=None)
