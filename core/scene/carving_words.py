"""What is said of a maze being made: a sentence on each step, and the result."""

from core.english import count
from core.trace.carving import Action, Carving, Event, ItemShape, TodoItem


def carving_sentence(trace: Carving, step: int) -> str:
    event = trace.events[step]
    if event.action is Action.FINISH:
        hills = ", with hills on it" if trace.maze.has_terrain else ""
        return f"the maze is finished{hills}."
    if (item := event.item) is None:
        return _beginning(trace, event, step)
    if event.action is Action.ADD_LOOP:
        return f"opened {_wall(trace, item)}, which makes a loop."
    if event.action is Action.LINK:
        return f"opened {_wall(trace, item)}, which links this section to the one before."
    if trace.walks:
        return _walking(trace, event, item, trace.events[step - 1])
    if item.shape is ItemShape.ROOM:
        return _splitting(trace, event, item)
    if item.shape is ItemShape.WALL:
        return f"picked {_wall(trace, item)}; {_deciding(trace, event, item, step)}"
    took = f"took {trace.item_name(item)} from the top"
    if event.opened:
        return f"{took}; carved through to {trace.graph.name(event.opened.last)}, and added both."
    return f"{took}; no neighbour is outside the maze, so back up."


def _wall(trace: Carving, wall: TodoItem) -> str:
    return f"the wall between {trace.graph.name(wall.first)} and {trace.graph.name(wall.last)}"


def _beginning(trace: Carving, event: Event, step: int) -> str:
    walls = count(len(event.added), "wall")
    if trace.shape is ItemShape.ROOM:
        return "the maze begins as one open room."
    if event.joined is None:
        return f"every cell is a set of its own, and the bag holds {walls}."
    what = "the next section" if step else "the maze"
    said = f"{what} begins in {trace.graph.name(event.joined)}"
    return (
        f"{said}, and the bag holds its {walls}." if trace.shape is ItemShape.WALL else f"{said}."
    )


def _deciding(trace: Carving, event: Event, wall: TodoItem, step: int) -> str:
    if trace.keeps_sets and event.opened:
        left = count(trace.cell_count - trace.count_at(step), "set")
        return f"it parts two sets, so opened it. That leaves {left}."
    if trace.keeps_sets:
        return "they are in one set already, so it stays."
    beyond = trace.graph.name(wall.last)
    if not event.opened:
        return f"{beyond} is in the maze already, so it stays."
    added = count(len(event.added), "wall") if event.added else "no wall"
    return f"{beyond} is new, so opened it and added {added}."


def _walking(trace: Carving, event: Event, cell: TodoItem, before: Event) -> str:
    name, under_way = trace.item_name(cell), before.action in (Action.WALK, Action.ERASE)
    if event.action is Action.ERASE:
        loop = count(len(event.erased), "cell")
        return f"the walk came back to {name}, so erased that loop of {loop}."
    if not event.opened:
        return f"walked on to {name}." if under_way else f"a walk begins in {name}."
    source = trace.graph.name(event.opened.first)
    if under_way:
        return f"the walk met the maze in {source}; carved from there back to {name}."
    return f"carved along the walk, from {source} back to {name}."


def _splitting(trace: Carving, event: Event, room: TodoItem) -> str:
    took = f"took the room {trace.item_name(room)}"
    if not (door := event.opened):
        return f"{took}; one cell cannot be split."
    upright = trace.maze.cell(door.first)[1] == trace.maze.cell(door.last)[1]
    place = f"{'left of' if upright else 'above'} {trace.graph.name(door.last)}"
    (left, top), (right, bottom) = map(trace.maze.cell, room[1:])
    if left == right or top == bottom:
        return f"{took}; split it {place}, where the wall is all door, and added both parts."
    return f"{took}; split it by a wall with a door {place}, and added both parts."
