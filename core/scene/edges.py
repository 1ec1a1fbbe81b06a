"""What each edge of a named graph is to the search at a step."""

from itertools import pairwise

from core.scene.scene import Scene, View
from core.scene.themes import Role
from core.trace.step import Status

_ROLES = {
    Status.TODO: Role.TODO,
    Status.VISITED: Role.VISITED,
    Status.TODO_BACKWARD: Role.TODO_BACKWARD,
    Status.VISITED_BACKWARD: Role.VISITED_BACKWARD,
}


def edge_roles(scene: Scene, step: int) -> dict[tuple[int, int], Role]:
    """The edges that stand out, each as (from, to) in the direction of a path to the goal.

    The edge by which a state was reached has that state's role. Over those go CURRENT for the
    path to the current state, PATH for the path found, and JUMP. Later ones matter more.
    """
    trace, states = scene.trace, range(scene.graph.size)
    layers: list[tuple[tuple[int, int], Role]] = []
    if not scene.still and scene.view is not View.REACHABLE:
        now = trace.at(step)
        for state, status in zip(states, map(Status, now.statuses(states)), strict=True):
            if (parent := now.came_from(state)) is not None:
                edge = (parent, state) if status <= Status.VISITED else (state, parent)
                layers.append((edge, _ROLES[status]))
        if now.took and not trace.is_last(step) and not scene.mapped:
            branch = now.branch(now.took.node)
            if now.took.backward:
                branch = branch[::-1]
            layers += [(edge, Role.CURRENT) for edge in pairwise(branch)]
        layers += [((a, b), Role.JUMP) for a in states for b in scene.jumps(a, step)]
    layers += [(edge, Role.PATH) for edge in pairwise(scene.path(step))]
    roles: dict[tuple[int, int], Role] = {}
    for edge, role in layers:
        roles.pop(edge, None)
        roles[edge] = role
    return roles


def edge_at_work(scene: Scene, step: int, neighbour: int) -> list[tuple[int, int]]:
    """The edge between the current state, if there is one, and a neighbour that it looks at."""
    if (took := scene.trace.at(step).took) is None:
        return []
    return [(neighbour, took.state) if took.backward else (took.state, neighbour)]


def edges_to(scene: Scene, step: int, state: int) -> list[tuple[int, int]]:
    """Those by which a state was reached."""
    path, entry = scene.path_to(state, step), scene.trace.at(step).of(state)
    return list(pairwise(path[::-1] if entry and entry.backward else path))
