import re
from itertools import combinations

import pytest
from pygame import Rect

from core import formats
from core.errors import MazescopeError
from core.generate import generate
from core.request import Request
from core.scene.sentences import sentence
from core.scene.themes import Role
from render.explain import Explanation
from render.job import frames_of
from render.options import PictureOptions
from render.panels.code import CodeListing
from render.panels.todo import TodoCards
from render.picture import Moment
from render.shapes import Box, Text
from render.writers.painter import pixels_of
from tests.mazes import blocks
from tests.render.pictures import check_frames_are_stills, data, decoded, runs, words

PADDING = "".join(f"    unused_{n} = {n}\n" for n in range(60))
SOLVER = f"""
def solve(maze, start, goal):
{PADDING}
    frontier, came_from = [start], {{start: None}}
    while frontier:
        x, y = here = frontier.pop(0)  # </text> #panic()
        for there in (x + 1, y), (x, y + 1), (x - 1, y), (x, y - 1):
            if there in maze and there not in came_from:
                came_from[there] = here
                frontier.append(there)
{PADDING}
    path = [goal]
    while came_from[path[0]]:
        path.insert(0, came_from[path[0]])
    return path
"""


def slide(traces, **options):
    return Explanation(traces, PictureOptions(explain=True, **options)).picture


def shapes_in(picture, panel, step):
    (drawing,) = (each.drawing for each in picture.drawings if isinstance(each.drawing, panel))
    return drawing.shapes(Moment(step))


def marked_lines(picture, step):
    shapes = shapes_in(picture, CodeListing, step)
    bands = [box for box in shapes if isinstance(box, Box) and box.colour == Role.VISITED]
    code = [text for text in shapes if isinstance(text, Text) and not text.text.isdigit()]
    return [text.text for text in code if any(b.y < text.y < b.y + b.height for b in bands)]


def test_the_cards_are_the_book_s_todo_list_with_its_priorities():
    shapes = shapes_in(slide(runs("romania", "astar")), TodoCards, 2)
    assert [shape.text for shape in shapes if isinstance(shape, Text)] == [
        "5 waiting",
        *("Rimnicu Vilcea", "220 + 193 = 413", "Fagaras", "239 + 176 = 415"),
        *("Timisoara", "118 + 329 = 447", "Zerind", "75 + 374 = 449", "Oradea", "291 + 380 = 671"),
    ]


def test_a_long_list_says_how_many_entries_it_leaves_out():
    (trace,) = runs("empty_maze", "bfs")
    shapes = shapes_in(slide([trace]), TodoCards, 450)
    texts = [shape.text for shape in shapes if isinstance(shape, Text)]
    names = [text for text in texts if text.startswith("(")]
    assert len(names) + int(texts[-1].removeprefix("+")) == trace.at(450).todo_count


def test_a_narrow_card_has_the_whole_number_of_the_entries_left_out():
    (trace,) = runs("8-puzzle", "bidirectional")
    *_, rest = shapes_in(slide([trace]), TodoCards, len(trace))
    assert re.fullmatch(r"\+\d,\d{3}", rest.text)


def test_only_the_lines_of_the_step_are_marked():
    picture = slide(runs(blocks("S.Z")))
    assert marked_lines(picture, 1)[-1] == "todo.add(child)"
    assert marked_lines(picture, 3)[-2:] == ["if graph.is_goal(node.state):", "return node"]


def test_a_long_solver_shows_its_loop_and_the_name_of_its_list(tmp_path):
    (tmp_path / "mine.py").write_text(SOLVER, encoding="utf-8")
    traces = Request(solvers=(str(tmp_path / "mine.py"),)).traces(formats.load("empty_maze"))
    assert "frontier.append(there)" in marked_lines(slide(traces), 2)
    said = " ".join(filter(None, words(data("svg", traces, explain=True, step=2))))
    assert "Todo list “frontier”: queue" in said
    assert "# </text> #panic()" in said


def test_a_race_has_each_sentence_and_each_run_s_own_rules():
    traces = runs("letters", "bfs", "astar")
    said = " ".join(filter(None, words(data("svg", traces, explain=True, step=2))))
    assert all(sentence(trace, 2) in said for trace in traces)
    assert said.count("Neighbours are tried in alphabetical order.") == 1
    assert "A*: Among equal priorities" in said


@pytest.mark.parametrize(
    ("problem", "strategies", "options"),
    [
        ("romania", ["astar"], {"show": "scores"}),
        ("romania", ["iddfs", "bidirectional"], {"show": "tree"}),
        ("swamp", ["dfs", "greedy", "idastar", "wall-follower"], {}),
        ("05x05-04", ["bfs"], {"cell_size": 150}),
        (generate("empty", 1500, 2, seed=1), ["bfs"], {}),
    ],
)
def test_a_slide_is_16_to_9_and_nothing_overlaps_or_sticks_out(problem, strategies, options):
    picture = slide(runs(problem, *strategies), **options)
    areas = [Rect((x, y), drawing.size) for x, y, drawing in picture.drawings]
    assert picture.size[0] * 9 == picture.size[1] * 16
    assert all(Rect((0, 0), picture.size).contains(area) for area in areas)
    assert not any(a.colliderect(b) for a, b in combinations(areas, 2))
    for _, _, drawing in picture.drawings:
        for text in (shape for shape in drawing.shapes(Moment(5)) if isinstance(shape, Text)):
            assert Rect((0, 0), drawing.size).contains(pixels_of(text)[0]), text


def test_each_frame_equals_the_still_of_its_step():
    check_frames_are_stills(runs(blocks("S.", ".Z")), 2, explain=True)


def test_an_animation_leaves_time_to_read_each_step():
    frames = decoded(data("gif", runs(blocks("S.Z")), explain=True))
    assert [delay for _, delay in frames] == [2000] * 4


@pytest.mark.parametrize(
    ("count", "options", "cause"),
    [
        (5, {}, "at most 4 runs"),
        (1, {"plain": True}, "choose one"),
        (1, {"show": "maze"}, "no steps"),
    ],
)
def test_what_a_slide_cannot_show_is_refused(count, options, cause):
    with pytest.raises(MazescopeError, match=cause):
        slide(runs(blocks("SZ")) * count, **options)


@pytest.mark.parametrize(
    ("strategies", "names"),
    [
        (["astar"], ["A*"]),
        (["bfs", "astar:weight=3"], ["Breadth-first search", "A* (weight 3)"]),
        (["dfs", "dfs-stack"], ["dfs", "dfs-stack"]),
        (["round-robin"], ["round-robin"]),
    ],
)
def test_a_slide_names_searches_as_a_textbook_does_if_that_tells_them_apart(strategies, names):
    traces = Request(strategies=tuple(strategies)).traces(blocks("SZ"))
    assert set(names) <= {shape.text for shape in slide(traces).fixed if isinstance(shape, Text)}


def test_the_legend_has_no_pointer_since_a_slide_has_no_strip():
    assert "taken next" not in words(data("svg", runs(blocks("SZ")), explain=True, todo=True))


def test_a_long_animation_explains_some_60_steps_spread_over_the_search():
    (trace,) = runs("random-maze")
    frames = frames_of(Explanation([trace], PictureOptions(explain=True)))
    assert 50 <= len(frames) <= 61
    assert (frames[0].step, frames[-1].step) == (0, len(trace))


@pytest.mark.parametrize("strategy", ["bfs", "dfs", "astar"])
def test_code_and_scores_are_at_least_a_fortieth_of_a_slide_high_and_whole(strategy):
    picture = Explanation(runs("letters", strategy), PictureOptions(explain=True)).picture
    panels = [d for _, _, d in picture.drawings if isinstance(d, CodeListing | TodoCards)]
    texts = [
        text
        for d in panels
        for text in [*d.shapes(Moment(0)), *d.shapes(Moment(2))]
        if isinstance(text, Text)
    ]
    assert min(text.size for text in texts) >= picture.size[1] / 40
    assert not any("…" in text.text for text in texts)
    later = [text.text for text in panels[-1].shapes(Moment(2)) if isinstance(text, Text)]
    assert any("Queue(" in text or "Stack(" in text for text in later)


@pytest.mark.parametrize(("problem", "show"), [("romania", "scores"), ("8-puzzle", "tree")])
def test_the_numbers_in_a_figure_are_at_least_a_sixtieth_of_a_slide_high(problem, show):
    picture = slide(runs(problem, "astar"), show=show)
    assert picture.drawings[0].drawing.font_size >= picture.size[1] / 60
