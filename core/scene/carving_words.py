"""A sentence on each step of a maze being made."""

from core.language import _, counted
from core.trace.carving import Action, Carving, Event, ItemShape, TodoItem
from core.trace.trace import Steps


def carving_sentence(carving: Steps, step: int) -> str:
    assert isinstance(carving, Carving)
    event, name = carving.events[step], carving.graph.name
    if event.action is Action.FINISH:
        if carving.maze.has_terrain:
            return _("the maze is finished, with hills on it.")
        return _("the maze is finished.")
    if event.action is Action.BEGIN or (item := event.item) is None:
        return _beginning(carving, event, step)
    fields = {"first": name(item.first), "last": name(item.last)}
    if event.action is Action.ADD_LOOP:
        said = _("opened the wall between {first} and {last}, which makes a loop.")
    elif event.action is Action.LINK:
        said = _(
            "opened the wall between {first} and {last}, "
            "which links this section to the one before."
        )
    elif carving.walks:
        return _walking(carving, event, fields["first"], carving.events[step - 1])
    elif item.shape is ItemShape.ROOM:
        return _splitting(carving, event, item)
    elif item.shape is ItemShape.WALL:
        # Translators: {outcome} is a clause, such as "A is in the maze already, so it stays."
        said = _("picked the wall between {first} and {last}; {outcome}")
        fields["outcome"] = _deciding(carving, event, fields["last"], step)
    elif event.opened:
        said = _("took {first} from the top; carved through to {last}, and added both.")
        fields["last"] = name(event.opened.last)
    else:
        said = _("took {first} from the top; no neighbour is outside the maze, so back up.")
    return said.format(**fields)


def _beginning(carving: Carving, event: Event, step: int) -> str:
    if carving.shape is ItemShape.ROOM:
        return _("the maze begins as one open room.")
    if event.item is None:
        return counted(
            "every cell is a set of its own, and the bag holds {count} wall.",
            "every cell is a set of its own, and the bag holds {count} walls.",
            len(event.added),
        )
    name = carving.graph.name(event.item.first)
    if carving.shape is ItemShape.WALL:
        return counted(
            "the maze begins in {name}, and the bag holds its {count} wall.",
            "the maze begins in {name}, and the bag holds its {count} walls.",
            len(event.added),
            name=name,
        )
    said = _("the next section begins in {name}.") if step else _("the maze begins in {name}.")
    return said.format(name=name)


def _deciding(carving: Carving, event: Event, beyond: str, step: int) -> str:
    if carving.keeps_sets and event.opened:
        return counted(
            "it parts two sets, so opened it. That leaves {count} set.",
            "it parts two sets, so opened it. That leaves {count} sets.",
            carving.cell_count - carving.count_at(step),
        )
    if carving.keeps_sets:
        return _("they are in one set already, so it stays.")
    if not event.opened:
        return _("{name} is in the maze already, so it stays.").format(name=beyond)
    if not event.added:
        return _("{name} is new, so opened it and added no wall.").format(name=beyond)
    return counted(
        "{name} is new, so opened it and added {count} wall.",
        "{name} is new, so opened it and added {count} walls.",
        len(event.added),
        name=beyond,
    )


def _walking(carving: Carving, event: Event, name: str, before: Event) -> str:
    under_way = before.action in (Action.WALK, Action.ERASE)
    if event.action is Action.ERASE:
        return counted(
            "the walk came back to {name}, so erased that loop of {count} cell.",
            "the walk came back to {name}, so erased that loop of {count} cells.",
            len(event.erased),
            name=name,
        )
    if not event.opened:
        said = _("walked on to {name}.") if under_way else _("a walk begins in {name}.")
        return said.format(name=name)
    if under_way:
        said = _("the walk met the maze in {source}; carved from there back to {name}.")
    else:
        said = _("carved along the walk, from {source} back to {name}.")
    return said.format(name=name, source=carving.graph.name(event.opened.first))


def _splitting(carving: Carving, event: Event, room: TodoItem) -> str:
    name, cell = carving.item_name(room), carving.maze.cell
    if not (door := event.opened):
        return _("took the room {room}; one cell cannot be split.").format(room=name)
    upright = cell(door.first)[1] == cell(door.last)[1]
    (left, top), (right, bottom) = cell(room.first), cell(room.last)
    # Translators: {place} is "left of A" or "above A"
    if left == right or top == bottom:
        said = _(
            "took the room {room}; split it {place}, where the wall is all door, "
            "and added both parts."
        )
    else:
        said = _(
            "took the room {room}; split it by a wall with a door {place}, and added both parts."
        )
    place = _("left of {name}") if upright else _("above {name}")
    return said.format(room=name, place=place.format(name=carving.graph.name(door.last)))
