"""Each bundled maze does what its caption says."""

from pathlib import Path

import networkx as nx
import pytest

from core import bundled
from mazescope import load, search
from tests.mazes import as_networkx

ROOT = Path(__file__).parents[2]


def cycles(name):
    return len(nx.cycle_basis(as_networkx(load(name)).to_undirected()))


def test_every_file_has_a_caption_and_a_path():
    files = [*ROOT.glob("mazes/*.*"), *ROOT.glob("labs/*.txt")]
    assert {file.relative_to(ROOT).as_posix() for file in files} == set(bundled.CAPTIONS)
    assert all(search(load(name)).found for name in bundled.captions())


@pytest.mark.parametrize(
    "name", ["05x05-04", "05x05-04.txt", "labs/05x05-04.txt", "./labs/05x05-04"]
)
def test_a_bundled_maze_opens_from_any_folder(name, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert load(name) == load(ROOT / "labs" / "05x05-04.txt")


def test_a_real_file_wins(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("swamp").write_text("S#Z")
    assert load("swamp").width == 3


def test_random_maze_has_a_quarter_walls_and_a_pocket():
    maze = load("random-maze")
    pockets = sorted(map(len, nx.weakly_connected_components(as_networkx(maze))))[:-1]
    assert (maze.width, maze.height, maze.open_count) == (30, 30, 675)
    assert pockets[-1] > 5
    assert not any(search(maze, name).optimal for name in ("dfs", "greedy", "any", "round-robin"))


def test_the_slit_maze_has_one_gap_and_the_empty_maze_no_wall():
    assert [cell for cell in load("slit-maze").open_cells() if cell[0] == 17] == [(17, 6)]
    assert (load("slit-maze").open_count, load("empty_maze").open_count) == (871, 900)


@pytest.mark.parametrize("name", ["random-maze", "empty_maze", "slit-maze"])
def test_the_course_can_evaluate_our_files(name):
    assert eval(bundled.find(name).read_text()) == set(load(name).open_cells())


def test_labs_carry_only_s_and_have_loops_where_they_say_so():
    for file in ROOT.glob("labs/*.txt"):
        caption = bundled.captions()[file.stem]
        assert set(file.read_text()) == set("+-| \nS")
        assert (cycles(file) == 0) == ("no loops" in caption or "without loops" in caption)
    assert cycles("dense-maze") == 0


def test_greedy_falls_into_its_trap():
    greedy, astar = (search(load("greedy-trap"), name) for name in ("greedy", "astar"))
    assert astar.optimal
    assert greedy.moves > 1.5 * astar.moves


def test_in_the_swamp_bfs_has_fewer_moves_and_dijkstra_the_lower_cost():
    bfs, dijkstra = (search(load("swamp"), name) for name in ("bfs", "dijkstra"))
    assert bfs.moves < dijkstra.moves
    assert bfs.cost > 2 * dijkstra.cost


def test_the_wall_follower_goes_all_round_the_island():
    run = search(load("island"), "wall-follower")
    assert run.outcome == "gave up"
    assert run.distances.keys() >= {(8, 0), (8, 6), (0, 6)}
    assert search(load("island")).found


def test_an_overestimate_visits_less_and_walks_further():
    honest, hasty = (search(load("overestimate"), "astar", weight=weight) for weight in (1, 3))
    assert (honest.optimal, hasty.optimal) == (True, False)
    assert hasty.visited < honest.visited / 2


def test_round_robin_is_not_bfs():
    bfs, robin = (search(load("not-quite-bfs"), name) for name in ("bfs", "round-robin"))
    assert robin.moves == bfs.moves + 4


def overestimated(graph):
    """The nodes whose estimate is above their true distance to the goal."""
    edges = {a: {b: {"weight": w} for b, w in heads.items()} for a, heads in graph.edges.items()}
    true = nx.shortest_path_length(nx.DiGraph(edges), target="G", weight="weight")
    return [name for name in true if graph.estimates[name] > true[name]]


def inconsistent_edges(graph):
    h, edges = graph.estimates, graph.edges
    return [a + b for a in edges for b, cost in edges[a].items() if h[a] > cost + h[b]]


def test_letters_tells_four_strategies_apart():
    graph = load("letters")
    paths = ["".join(search(graph, name).path) for name in ("dfs", "bfs", "greedy", "astar")]
    assert paths == ["SAEG", "SBG", "SCFG", "SCHIG"]
    assert not inconsistent_edges(graph)


def test_one_high_estimate_misleads_astar():
    graph = load("inadmissible")
    assert overestimated(graph) == ["B"]
    assert (search(graph, "astar").cost, search(graph, "ucs").cost) == (9, 6)


def test_an_inconsistent_estimate_makes_astar_take_a_node_twice():
    graph = load("inconsistent")
    assert (overestimated(graph), inconsistent_edges(graph)) == ([], ["AC"])
    reopening, closed = search(graph, "astar"), search(graph, "astar", repeats="closed")
    assert (reopening.cost, len(reopening) - reopening.visited, closed.cost) == (8, 1, 10)


def test_the_published_figures_of_the_course_maze(corpus):
    maze = load(corpus / "course" / "random-maze.py")
    true, robin = (search(maze, name, explore=True).distances for name in ("bfs", "round-robin"))
    assert (maze.open_count, len(true), true[29, 29], max(true.values())) == (673, 650, 58, 60)
    assert sum(robin[cell] > true[cell] for cell in true) == 45
