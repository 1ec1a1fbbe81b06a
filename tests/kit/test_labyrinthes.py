from itertools import pairwise

import networkx as nx
import pytest
from hypothesis import given
from PIL import Image

from core.errors import MazescopeError
from labyrinthes import (
    BLACK,
    BOTTOM_RIGHT,
    LIGHT_GREEN,
    PINK,
    TOP_LEFT,
    WHITE,
    colormap,
    display,
    display_maze,
    load_maze,
    maze_to_graph,
    path_from,
    reachable_cells,
    save_maze,
    shortest_path_from,
)
from tests.mazes import as_networkx, block_mazes

BEND = {(0, 0), (1, 0), (2, 0), (2, 1)}


def jumps(maze, paths):
    return [
        (a, b)
        for a, b in maze_to_graph(maze)[1]
        if a in paths and len(paths[b]) > len(paths[a]) + 1
    ]


@given(block_mazes(costs=False))
def test_the_searches_agree_with_networkx(maze):
    cells, graph = set(maze.open_cells()), as_networkx(maze)
    distances = nx.single_source_shortest_path_length(graph, maze.start)
    assert maze_to_graph(cells) == (cells, set(graph.edges), dict.fromkeys(graph.edges, 1))
    assert reachable_cells(cells, maze.start) == set(distances)
    some, shortest = path_from(cells, maze.start), shortest_path_from(cells, maze.start)
    assert {cell: len(path) - 1 for cell, path in shortest.items()} == distances
    assert set(some) == set(distances)
    for cell, path in [*some.items(), *shortest.items()]:
        assert (path[0], path[-1]) == (maze.start, cell)
        assert all(graph.has_edge(*move) for move in pairwise(path))


def test_a_source_that_is_a_wall_reaches_nothing():
    assert reachable_cells(BEND, (0, 1)) == reachable_cells(set(), TOP_LEFT) == set()
    assert path_from(BEND, (9, 9)) == shortest_path_from(BEND, (0, 1)) == {}


def test_only_path_from_has_jumps_on_the_bundled_maze():
    maze = load_maze("mazes/random-maze.py")
    assert jumps(maze, path_from(maze, TOP_LEFT))
    assert not jumps(maze, shortest_path_from(maze, TOP_LEFT))


def test_the_courses_own_maze_gives_its_published_figures(corpus):
    maze = load_maze(corpus / "course" / "random-maze.py")
    moves = {cell: len(path) - 1 for cell, path in shortest_path_from(maze, TOP_LEFT).items()}
    assert (len(maze), len(moves), moves[BOTTOM_RIGHT], max(moves.values())) == (673, 650, 58, 60)


def test_the_colours_are_the_courses():
    assert [colormap(x) for x in (0, 0.5, 1)] == [[68, 1, 84], [32, 145, 140], [254, 231, 36]]
    assert (LIGHT_GREEN, PINK) == ((128, 255, 128), (255, 128, 128))


@pytest.mark.parametrize("maze", [BEND, {(7, 3)}, set()])
def test_a_saved_maze_is_read_back_by_eval_and_by_load_maze(maze, tmp_path):
    save_maze(maze, tmp_path / "maze.py")
    assert eval((tmp_path / "maze.py").read_text()) == load_maze(tmp_path / "maze.py") == maze


@pytest.mark.parametrize("maze", [{(0, 0), (-1, 0)}, {(0, 0), (1, 2, 3)}, {(0, 0), "ab"}])
def test_what_is_no_set_of_cells_is_refused(maze):
    with pytest.raises(MazescopeError, match="pairs of whole numbers"):
        reachable_cells(maze, TOP_LEFT)


def test_the_picture_has_cells_under_the_map_under_the_path(tmp_path):
    maze = {(x, 0) for x in range(5)}
    numbers = {(2, 0): 2, (3, 0): 4, (4, 0): 1, (1, 0): float("inf")}
    display_maze(maze, maze - {TOP_LEFT}, [(4, 0)], numbers, out=tmp_path / "x.png")
    with Image.open(tmp_path / "x.png") as picture:
        assert picture.size == (600, 600)
        row = [picture.getpixel((20 * x + 19, 19)) for x in range(6)]
    assert row == [WHITE, LIGHT_GREEN, (32, 145, 140), (254, 231, 36), PINK, BLACK]


def test_without_a_display_the_maze_is_printed_even_with_a_map_of_zeros(capsys, monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    display_maze(BEND, cells={(1, 0)}, path=[(2, 1)], map={TOP_LEFT: 0})
    assert capsys.readouterr().out == "0o.\n##*\n"


def test_the_window_has_the_courses_title_and_stays_until_it_is_closed(monkeypatch, capsys):
    import pygame

    frames = []

    def events():
        screen = pygame.display.get_surface()
        frames.append((pygame.display.get_caption()[0], tuple(screen.get_at((5, 5)))[:3]))
        return [pygame.event.Event(pygame.QUIT)] if len(frames) == 2 else []

    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setattr(display, "_may_have_display", lambda: True)
    monkeypatch.setattr(pygame.display, "get_driver", lambda: "x11")
    monkeypatch.setattr(pygame.event, "get", events)
    display_maze(BEND, path=[TOP_LEFT])
    assert frames[1:] == [("Labyrinthes", PINK)]
    assert not capsys.readouterr().out
