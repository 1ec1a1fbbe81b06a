import networkx as nx
import pytest
from hypothesis import given

from core.judge.answers import Review
from core.judge.arrows import review_labs
from core.search.options import SearchOptions
from core.search.run import search
from core.solvers.adjacency import Adjacency
from core.solvers.answers import Claim, read_for_all_cells
from core.solvers.forms.answer_format import RESULT, AnswerFormat, read_answer
from core.solvers.forms.form import Encoding
from core.solvers.forms.graphs import AdjacencyDict, Cells
from core.solvers.tasks import Wanted
from tests.mazes import as_networkx, block_mazes, blocks, named, thin_mazes

A, B, C = (0, 0), (1, 0), (2, 0)
ROW = Adjacency(blocks("S.Z"))


def mistake_in(adjacency, result, wanted):
    locate = Encoding(Cells(), adjacency).locate
    return Review(adjacency, wanted).read(read_for_all_cells(result, wanted, locate))


@given(block_mazes(costs=False) | thin_mazes(costs=False))
def test_networkxs_answers_are_right(maze):
    paths = nx.single_source_shortest_path(as_networkx(maze), maze.start)
    assert not mistake_in(Adjacency(maze), paths, Wanted.SHORTEST_PATHS)
    assert not mistake_in(Adjacency(maze), set(paths), Wanted.CELLS)


@given(block_mazes(costs=False))
def test_paths_are_called_too_long_exactly_when_one_is(maze):
    trace = search(maze, SearchOptions("dfs", explore=True))
    routes = [trace.at(len(trace)).path_to(cell) for cell in trace.reached()]
    paths = {maze.cell(route[-1]): list(map(maze.cell, route)) for route in routes}
    best = nx.single_source_shortest_path_length(as_networkx(maze), maze.start)
    shortest = all(len(path) - 1 == best[cell] for cell, path in paths.items())
    assert not mistake_in(Adjacency(maze), paths, Wanted.PATHS)
    assert (mistake_in(Adjacency(maze), paths, Wanted.SHORTEST_PATHS) is None) == shortest


@pytest.mark.parametrize(
    ("result", "words"),
    [
        ({A: [A], C: [A, C]}, "jumps from (0,0) to (2,0)"),
        ({A: [A], B: [A, B], C: [A, A, B, C]}, "twice in a row"),
        ({A: [A], B: [B]}, "begins at (1,0), not at the source (0,0)"),
        ({A: [A], B: {A, B}}, "not a list of cells"),
        ({A: [A], B: A}, "is (0, 0), not a list of cells"),
        ({A: [A], B: [A, (0.5, 0)]}, "not a list of cells"),
        ({A: [A], (5, 5): []}, "leave out the cells that cannot be reached"),
        ({"00": [A]}, "which is no cell"),
        ([A, B, C], "not a dict"),
    ],
)
def test_what_is_no_path_is_named(result, words):
    assert words in str(mistake_in(ROW, result, Wanted.PATHS))


@pytest.mark.parametrize(
    ("row", "result", "words"),
    [
        ("S.Z", (A, B, C), None),
        ("S#Z", None, None),
        ("S#Z", [], None),
        ("S.Z", None, "you return no path to (2,0), though there is one"),
        ("S#Z", [A], "but there is none, so return None"),
        ("S#Z", [A, B, C], "steps on (1,0), which is a wall"),
        ("S.Z", [C, B, A], "is backwards"),
        ("S.Z", [A, B, A, B, C], "has 4 moves; 2 are enough"),
        ("S.Z", [B, C], "begins at (1,0)"),
        ("S.Z", {A, B, C}, "not a list of cells"),
        *(("S#Z", none, None) for none in (False, -1, float("inf"), "No path", (None, 2))),
    ],
)
def test_one_path_is_legal_and_found_exactly_if_there_is_one(row, result, words):
    adjacency = Adjacency(blocks(row))
    path = read_answer(AnswerFormat(), {RESULT: result}, Encoding(Cells(), adjacency))
    mistake = Review(adjacency, Wanted.SHORTEST_PATHS).read(path)
    assert words in str(mistake) if words else mistake is None


def test_a_path_may_walk_back_and_forth_unless_it_must_be_shortest():
    paths = {A: [A], B: [A, B], C: [A, B, A, B, C]}
    assert not mistake_in(ROW, paths, Wanted.PATHS)
    assert not Review(ROW, Wanted.PATHS).read(paths[C])
    words = str(mistake_in(ROW, paths, Wanted.SHORTEST_PATHS))
    assert words == "your path to (2,0) has 4 moves; 2 are enough"


@pytest.mark.parametrize(
    ("markings", "words"),
    [
        ([(C, "<"), (B, "<")], None),
        ([(B, "←"), (C, "←"), (B, "*")], None),
        ([(B, "1"), (C, "2")], None),
        ([(B, "1"), (C, "2"), (C, "<")], None),
        ([(B, "<"), (C, "<"), (C, "1")], None),
        ([(A, ">"), (B, "<"), (C, "<"), (A, "S")], None),
        ([(B, ">"), (C, "<")], "run in a circle"),
        ([(B, "<"), (C, "<"), (C, " ")], "no mark on (2,0)"),
        ([(B, "<"), (C, "<"), (C, " "), (C, "x")], "(2,0) is marked 'x', not with an arrow"),
        ([(B, "<"), (C, "<"), ((9, 9), " ")], None),
        ([(B, "x"), (C, "x")], "(1,0) is marked 'x', not with an arrow"),
        ([(B, "<"), (C, "x")], "(2,0) is marked 'x', not with an arrow"),
        ([(B, "^")], "points at a wall"),
        ([(A, "1"), (B, "2"), (C, "3")], "count from 0"),
        ([(A, "0"), (B, "1"), (C, "1")], "its distance from the start is 2"),
    ],
)
def test_marks_must_lead_home(markings, words):
    mistake = review_labs(ROW, [markings]).mistake
    assert words in str(mistake) if words else mistake is None


def test_a_count_may_pass_s_and_v_and_wrap_round():
    adjacency = Adjacency(blocks("S" + "." * 68 + "Z"))
    alphabet = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz" * 2
    review = review_labs(adjacency, [[((x, 0), alphabet[x]) for x in range(70)]])
    assert (review.mistake, review.detour, len(review.path)) == (None, None, 70)
    assert [cost for _, _, cost, _ in review.seen] == list(range(70))


def test_of_several_searches_in_one_script_a_bad_one_counts():
    good = [(B, "<"), (C, "<")]
    assert not review_labs(ROW, [[], good]).mistake
    assert review_labs(ROW, [good[:1], good]).mistake


def test_a_path_that_costs_only_a_little_more_is_not_the_cheapest():
    adjacency = Adjacency(named("SG2.5 SA1 AG1"))
    mistake = Review(adjacency, Wanted.CHEAPEST_PATHS).read(["S", "G"])
    assert "costs 2.5; the cheapest costs 2" in str(mistake)


@pytest.mark.parametrize(
    ("cost", "wanted", "is_right"),
    [
        (2, Wanted.CHEAPEST_PATHS, True),
        (1, Wanted.CHEAPEST_PATHS, False),
        (1, Wanted.SHORTEST_PATHS, True),
        (3, Wanted.SHORTEST_PATHS, False),
        (3, Wanted.PATHS, True),
    ],
)
def test_a_cost_alone_must_be_the_least_where_the_path_must_be_a_best_one(cost, wanted, is_right):
    mistake = Review(Adjacency(named("SG5 SA1 AG1")), wanted).read(Claim(cost))
    assert (mistake is None) == is_right


@pytest.mark.parametrize(
    ("form", "right"), [(Cells(), {2, 3, 20}), (AdjacencyDict(needs_grid=False), {2})]
)
def test_only_a_grid_may_count_the_start_or_ten_a_move(form, right):
    review = Review(ROW, Wanted.SHORTEST_PATHS, path=[A, B, C])
    assert {told for told in range(30) if not review.cost_beside(told, form)} == right
