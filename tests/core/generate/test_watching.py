import hashlib
from itertools import pairwise, product

import networkx as nx
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from core.errors import MazescopeError
from core.generate import Recipe, generate
from core.generate.watching import watch
from core.model.marks import ARROWS
from core.scene.choose import scene_of
from core.scene.scene import Scene, View
from core.scene.sentences import sentence
from core.scene.themes import SETS, Role
from core.scene.verdict import verdict_line
from core.trace.carving import Action

RELEASED = {
    "backtracker": "c0f6083f1866dcb0",
    "prim": "077279b0c567e2be",
    "kruskal": "79afe8c6f5da9ccf",
    "wilson": "e54e38179780d8e4",
    "division": "5a8437c3d7e6e990",
}
"""What version 1.0 makes of SIZES and MODIFIERS."""
SIZES = [(1, 1), (1, 7), (7, 1), (9, 6), (70, 2), (3, 75), (1, 33)]
MODIFIERS = [{}, {"loops": 0.3}, {"terrain": True}, {"blocks": True, "loops": 1, "terrain": True}]


def watched(kind, *size, **options):
    trace = watch(Recipe(kind, *size, **{"seed": 3, **options}))
    return trace, scene_of(trace, View.SEARCH)


def cells_in(scene, step, *roles):
    colours = scene.colours(range(scene.graph.size), step)
    return {cell for cell, colour in enumerate(colours) if colour in roles}


def passages(scene, step):
    graph, offsets = nx.empty_graph(scene.graph.size), scene.graph.offsets
    for (cell, sides), direction in product(enumerate(scene.open_sides(step)), range(4)):
        if sides >> direction & 1:
            graph.add_edge(cell, cell + offsets[direction])
    return graph


def statements(trace, step):
    return [trace.code.text[line.number].strip() for line in trace.code.lines_run(step)]


@pytest.mark.parametrize("kind", RELEASED)
@pytest.mark.parametrize(
    "make", [generate, lambda *a, **k: watch(Recipe(*a, **k)).maze], ids=["", "watch"]
)
def test_a_seed_gives_the_maze_that_it_gave_in_the_release(kind, make):
    digest = hashlib.sha256()
    for size, modifiers in product(SIZES, MODIFIERS):
        maze = make(kind, *size, seed=sum(size), **modifiers)
        digest.update(maze.exits + maze.terrain)
    assert digest.hexdigest()[:16] == RELEASED[kind]


@pytest.mark.parametrize("kind", RELEASED)
@settings(max_examples=12)
@given(st.sampled_from([(1, 1), (1, 4), (5, 4), (34, 1)]), st.integers(0, 99), st.data())
def test_the_steps_build_the_maze_and_name_every_cell_that_they_change(kind, size, seed, data):
    trace, scene = watched(kind, *size, seed=seed, **data.draw(st.sampled_from(MODIFIERS)))
    maze, last, cells = trace.maze, len(trace), range(trace.graph.size)
    if maze.thin:
        assert scene.open_sides(last - 1) == scene.open_sides(last) == maze.exits
    else:
        assert cells_in(scene, last - 1, Role.WALL) == {c for c in cells if not maze.terrain[c]}
    assert scene.colours(cells, last) == Scene(trace, View.MAZE).ground
    assert trace.at(last).todo_count == 0

    def looks(step):
        marks = [scene.mark(cell, step) for cell in cells]
        return list(zip(scene.colours(cells, step), scene.open_sides(step), marks, strict=True))

    for a, b in pairwise(data.draw(st.lists(st.integers(0, last), min_size=4, max_size=4))):
        pairs = zip(cells, looks(a), looks(b), strict=True)
        assert {cell for cell, one, other in pairs if one != other} <= scene.changed(a, b)
    assert all(sentence(trace, step).endswith(".") for step in range(last + 1))


def test_the_backtrackers_stack_is_the_way_back_to_its_first_cell():
    trace, scene = watched("backtracker", 6, 5)
    for step in range(len(trace) - 1):
        stack = trace.at(step).todo_states()
        assert stack == nx.shortest_path(passages(scene, step), stack[0], stack[-1])
        assert cells_in(scene, step, Role.TODO) == set(stack) - {trace.at(step).current}


def test_prims_list_holds_every_wall_on_the_rim():
    trace, scene = watched("prim", 6, 5)
    grid, name = nx.grid_2d_graph(6, 5), "({0[0]},{0[1]})|({1[0]},{1[1]})".format
    for step in range(len(trace)):
        inside = nx.node_connected_component(passages(scene, step), trace.events[0].item.first)
        rim = list(nx.edge_boundary(grid, map(trace.maze.cell, inside)))
        assert {name(*wall) for wall in rim} <= set(map(trace.entry_name, trace.at(step).todo()))
        assert cells_in(scene, step, Role.TODO) == {trace.maze.index(far) for _, far in rim}


def test_each_of_kruskals_sets_has_one_colour_that_no_set_beside_it_has():
    trace, scene = watched("kruskal", 12, 9)
    walls = [tuple(map(trace.maze.index, wall)) for wall in nx.grid_2d_graph(12, 9).edges]
    for step in range(0, len(trace), 3):
        colours = scene.colours(range(108), step)
        sets = nx.connected_components(passages(scene, step))
        set_of = {cell: each for each in sets for cell in each}
        for cell in cells_in(scene, step, Role.FLOOR, *SETS):
            assert (colours[cell] == Role.FLOOR) == (len(set_of[cell]) == 1)
        for a, b in walls:
            if colours[a] in SETS and colours[b] in SETS:
                assert (colours[a] == colours[b]) == (set_of[a] is set_of[b])


def test_wilsons_walk_never_crosses_itself_and_shows_the_loop_that_it_erases():
    trace, scene = watched("wilson", 6, 5)
    erasures = 0
    for step in range(1, len(trace)):
        before, walk = (trace.at(each).todo_states() for each in (step - 1, step))
        assert len(set(walk)) == len(walk)
        for earlier, cell in pairwise(walk):
            assert cell + trace.grid.offsets[ARROWS.index(scene.mark(cell, step))] == earlier
        erases = trace.events[step].action is Action.ERASE
        assert erases == any("erase_last" in line for line in statements(trace, step))
        assert cells_in(scene, step, Role.CUT_OFF) == (set(before) - set(walk) if erases else set())
        erasures += erases
    assert erasures > 5


def test_division_begins_open_and_only_adds_walls_in_the_room_that_it_splits():
    trace, scene = watched("division", 6, 5)
    assert passages(scene, 0).number_of_edges() == nx.grid_2d_graph(6, 5).number_of_edges()
    assert len(cells_in(scene, 1, Role.CURRENT)) == 30
    for step in range(1, len(trace)):
        before, now = passages(scene, step - 1), passages(scene, step)
        assert nx.is_connected(now)
        assert not nx.difference(now, before).edges
        walled = {cell for wall in nx.difference(before, now).edges for cell in wall}
        assert walled <= cells_in(scene, step, Role.CURRENT)


@pytest.mark.parametrize("kind", RELEASED)
def test_a_step_has_the_line_that_carves_just_if_it_opens_a_wall(kind):
    trace = watch(Recipe(kind, 5, 4, seed=1))
    assert trace.code.name == kind
    assert max(map(len, trace.code.text)) <= 72  # it fits a slide
    for step, event in enumerate(trace.events):
        carves = any(
            line.startswith(("grid.carve", "grid.door")) for line in statements(trace, step)
        )
        assert carves == bool(event.opened)


def test_the_verdict_counts_passages_dead_ends_and_loops():
    trace, scene = watched("prim", 7, 7, loops=0.5)
    graph = passages(scene, len(trace))
    dead_ends = sum(degree == 1 for _, degree in graph.degree)
    assert verdict_line(trace) == f"{len(graph.edges)} passages · {dead_ends} dead ends, 18 loops"
    assert sentence(trace, len(trace) - 1).endswith("which makes a loop.")


@pytest.mark.parametrize(
    ("kind", "size", "cause"),
    [("scatter", 5, "no steps"), ("empty", 5, "no steps"), ("prim", 101, "limit is 10,000 cells")],
)
def test_what_cannot_be_watched_is_refused(kind, size, cause):
    with pytest.raises(MazescopeError, match=cause):
        watch(Recipe(kind, size, size, seed=1))


@pytest.mark.parametrize(("size", "place"), [((2, 1), "left of (1,0)"), ((1, 2), "above (0,1)")])
def test_division_says_on_which_side_of_a_cell_it_splits(size, place):
    assert f"split it {place}" in sentence(watch(Recipe("division", *size, seed=1)), 1)
