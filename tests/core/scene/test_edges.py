from core.scene.scene import Scene
from core.scene.themes import Role
from core.search.options import SearchOptions
from core.search.run import search
from tests.mazes import named


def roles(run, step):
    trace = search(named("SA AB BC CG"), SearchOptions(run))
    name = trace.graph.name
    return {name(a) + name(b): role for (a, b), role in Scene(trace).edge_roles(step).items()}


def test_edges_point_towards_the_goal_from_either_end():
    assert roles("bidirectional", 2) == {"SA": Role.TODO, "CG": Role.TODO_BACKWARD}
    assert roles("bidirectional", 3)["SA"] is Role.CURRENT


def test_the_path_found_covers_the_other_roles():
    assert roles("bfs", 5) == dict.fromkeys(["SA", "AB", "BC", "CG"], Role.PATH)
