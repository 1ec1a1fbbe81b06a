from core import formats
from core.scene.labels import label_values, node_label
from core.scene.legend import label_keys
from core.scene.scene import Scene, View
from core.scene.themes import Role
from core.search.options import SearchOptions
from core.search.run import search
from tests.mazes import named


def scene_of(problem, strategy, view=View.SEARCH):
    problem = formats.load(problem) if isinstance(problem, str) else problem
    return Scene(search(problem, SearchOptions(strategy)), view)


def labels(scene, step):
    """By each node's initial."""
    states = [s for s in range(scene.graph.size) if label_values(scene, s, step)]
    return {scene.graph.name(s)[0]: node_label(scene, s, step) for s in states}


def test_scores_are_those_of_the_book_and_follow_a_cheaper_path():
    scene = scene_of("romania", "astar", View.SCORES)
    first = {"A": "0+366=366", "S": "140+253=393", "T": "118+329=447", "Z": "75+374=449"}
    assert labels(scene, 1) == first
    assert [labels(scene, step)["B"] for step in (4, 5)] == ["450+0=450", "418+0=418"]


def test_greedy_shows_the_estimate_that_it_uses_and_no_sum():
    scene = scene_of("romania", "greedy", View.SCORES)
    assert labels(scene, 1) == {"A": "366", "S": "253", "T": "329", "Z": "374"}
    assert list(label_keys([scene])) == ["estimate"]
    assert labels(scene_of("romania", "greedy", View.MARKS), 1)["S"] == "140"


def test_order_numbers_the_takes_of_this_round_and_repeats_a_node_taken_twice():
    scene = scene_of("romania", "iddfs", View.ORDER)
    assert labels(scene, 6) == {"A": "6"}
    assert labels(scene, 14)["O"] == "9, 14"


def test_a_replaced_entry_was_not_taken():
    scene = scene_of(named("SA1 SG9 AG1"), "dijkstra", View.ORDER)
    assert labels(scene, 2) == {"S": "1", "A": "2"}


def test_edges_show_how_each_node_was_reached_and_then_the_path():
    scene = scene_of(named("SA1 SB2 AC5 BG1"), "dijkstra")

    def roles(step):
        name = scene.graph.name
        return {name(a) + name(b): role for (a, b), role in scene.edge_roles(step).items()}

    assert roles(3) == {"SA": Role.VISITED, "SB": Role.CURRENT, "AC": Role.TODO, "BG": Role.TODO}
    assert roles(4) == {"SA": Role.VISITED, "SB": Role.PATH, "AC": Role.TODO, "BG": Role.PATH}
