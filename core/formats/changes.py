"""What a format did to a maze or a graph, in plain sentences."""

from collections.abc import Iterator

from core.formats.walls import as_blocks
from core.model.maze import Maze
from core.model.named import NamedGraph


def changes(before: Maze, after: Maze) -> Iterator[str]:
    """How the maze that was read back differs from the one that was written."""
    if before.thin and before.exits != before.entrances and after.exits == after.entrances:
        yield "One-way passages open both ways."
    if before.weights and not after.weights:
        yield "The weights of single moves are dropped."
    if before.thin and not after.thin:
        yield (
            f"Thin walls become wall cells, which doubles the grid from "
            f"{before.width}x{before.height} to {after.width}x{after.height}."
        )
        before = as_blocks(before)
    elif after.thin and not before.thin:
        closed = after.open_count > before.open_count
        yield "It becomes a thin-wall maze" + (
            ", with its wall cells closed in." if closed else "."
        )
    elif after.open_count > before.open_count:
        yield "Wall cells become ordinary cells, closed in by thin walls."
    if before.has_terrain and before.terrain != after.terrain:
        if after.has_terrain:
            yield "The costs of the cells under the start and the goals are dropped."
        elif after.weights:
            yield "The costs of cells become the weights of the moves into them."
        else:
            yield "The costs of cells are dropped."
    if before.gaps != after.gaps:
        yield "The gaps in the border are closed."
    if before.marks != after.marks:
        yield f"{'Some' if after.marks else 'The'} marks in the cells are dropped."
    if before.start != after.start:
        yield "The start is not kept; give --start {},{} when opening it.".format(*before.start)
    if set(before.goals) != set(after.goals):
        yield _lost_goals(before)


def _lost_goals(maze: Maze) -> str:
    if not maze.goals:
        return "It has no goal, but will be given one when it is opened."
    if len(maze.goals) == 1:
        return "The goal is not kept; give --goal {},{} when opening it.".format(*maze.goals[0])
    return "Not all goals are kept; give them with --goal when opening it."


def graph_changes(before: NamedGraph, after: NamedGraph, format: str) -> Iterator[str]:
    """The same for a graph."""
    edges = {str(a): {str(b): heads[b] for b in heads} for a, heads in before.edges.items()}
    if edges != after.edges:
        yield "Some names or edges are changed."
    elif any(list(edges[name]) != list(after.edges[name]) for name in edges):
        yield "The neighbours are listed in another order, which --order listed would show."
    if format == "adjacency":
        yield "The start and the goals are not kept; give --start and --goal when opening it."
    if before.estimates and not after.estimates:
        yield "The estimates are dropped."
    if before.positions and not after.positions:
        yield "The positions are dropped."
