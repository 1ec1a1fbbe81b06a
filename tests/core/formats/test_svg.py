import pytest
from PIL import Image

from core import formats
from core.errors import MazescopeError
from core.formats import svg
from core.formats.walls import as_blocks
from tests.core.formats.samples import perfect_maze, walls_of

MAZE = perfect_maze(7, 5)


def walls(pitch=16.0):
    for index, sides in enumerate(MAZE.open_sides):
        x, y = MAZE.cell(index)
        ends = [(x + 1, y, x + 1, y + 1), (x, y + 1, x + 1, y + 1), (x, y, x, y + 1)]
        for way, wall in enumerate([*ends, (x, y, x + 1, y)]):
            if not sides >> way & 1:
                yield [round(pitch * at, 2) for at in wall]


def lines(pitch=16.0):
    return "".join('<line x1="{}" y1="{}" x2="{}" y2="{}"/>'.format(*at) for at in walls(pitch))


def read(body, head="", size='viewBox="0 0 240 170"'):
    text = f'{head}<svg xmlns="http://www.w3.org/2000/svg" {size}>{body}</svg>'
    return formats.parse(text.encode())


BLACK = f'<g stroke="#000" stroke-width="2">{lines()}</g>'
PATH = "".join("M{} {}L{} {}z".format(*wall) for wall in walls())
DRAWINGS = {
    "lines": BLACK,
    "a fractional pitch": f'<g stroke="black" stroke-width="5">{lines(100 / 3)}</g>',
    "a pitch of one": f'<g stroke="black" stroke-width=".1">{lines(1)}</g>'.replace(
        "<g", '<g transform="scale(20)"'
    ),
    "one path, after an empty one": f'<path d="z"/><path stroke="black" d="{PATH}"/>',
    "a style sheet": f"<style>line {{ stroke: navy }}</style>{lines()}",
    "no style": lines(),
    "transforms": f'<g transform="rotate(90) scale(2)"><g transform="rotate(-90)">{BLACK}</g></g>',
    "use": f'<defs><g id="m">{BLACK}</g></defs><use href="#m" x="40"/>',
    "white on nothing": f'<g stroke="white">{lines()}</g>',
    "light on dark": f'<rect width="112" height="80" fill="#222"/><g stroke="#fff">{lines()}</g>',
    "a page": f'<rect x="-9" y="-9" width="200" height="99" fill="#fff"/>{BLACK}<text>A</text>',
    "a solution": f'{BLACK}<polyline fill="none" stroke="red" points="8,-8 8,8 8,12"/>',
    "a hidden line": f'{BLACK}<path d="M0 0H16" stroke="black" display="none"/>',
    "a gap painted in white": f'<path d="M0 0H16" stroke="black"/>{BLACK}'
    '<path d="M2 0H14" stroke="white" stroke-width="2"/>',
}


@pytest.mark.parametrize("drawing", DRAWINGS)
def test_straight_lines_are_thin_walls(drawing):
    maze = read(DRAWINGS[drawing], head='<?xml version="1.0"?>\n<!-- a maze -->\n')
    assert (maze.source.format, walls_of(maze)) == ("svg", walls_of(MAZE))


@pytest.mark.parametrize(
    "size", ['width="112px" height="80"', 'width="9cm" viewBox="0,0,112,80"', 'width="100%"']
)
def test_walls_along_the_edge_of_any_page_are_whole(size):
    assert walls_of(read(BLACK, size=size)) == walls_of(MAZE)


def test_a_background_may_fill_the_page():
    body = f'<rect width="100%" height="100%" fill="ivory"/>{BLACK}'
    assert walls_of(read(body, size='viewBox="-1 -1 114 82"')) == walls_of(MAZE)


def test_a_picture_in_a_drawing_is_never_opened(tmp_path):
    Image.new("L", (9, 9)).save(black := tmp_path / "black.png")
    body = f'{BLACK}<image href="{black}" width="99" height="99"/>'
    assert walls_of(read(body)) == walls_of(MAZE)


@pytest.mark.parametrize("rule", ["rect", "nonzero", "evenodd"])
def test_filled_squares_are_blocks(rule):
    maze = as_blocks(MAZE)
    cells = list(maze.open_cells())
    holes = "".join(f"M{x} {y}v1h1v-1z" for x, y in cells)
    body = f'<path fill-rule="{rule}" d="M0 0h15v11h-15z{holes}"/>'
    if rule == "rect":
        squares = (f'<rect x="{x}" y="{y}" width="1" height="1" fill="#fff"/>' for x, y in cells)
        body = '<rect width="15" height="11"/>' + "".join(squares)
    assert walls_of(read(body, size='viewBox="0 0 15 11"')) == walls_of(maze)


def test_two_coloured_circles_are_the_ends():
    dots = '<circle cx="88" cy="24" r="4" fill="green"/><circle cx="24" cy="56" r="4" fill="red"/>'
    maze = read(BLACK + dots)
    assert (walls_of(maze), maze.start, maze.goals) == (walls_of(MAZE), (5, 1), ((1, 3),))


NESTED = "".join(f'<g id="g{n + 1}">' + f'<use href="#g{n}"/>' * 9 + "</g>" for n in range(12))


@pytest.mark.parametrize(
    ("body", "head", "cause"),
    [
        ("&a;", '<!DOCTYPE svg [<!ENTITY a SYSTEM "other.txt">]>', "entities"),
        (f'<g id="g0"/>{NESTED}', "", "too large"),
        ('<g id="a"><use href="#a"/></g>', "", "uses itself"),
        ("<line", "", "line 1: .*damaged"),
        ("<text>Hello</text>", "", "no lines"),
        ('<circle r="9" stroke="black" fill="none"/>', "", "grid"),
        (f'<g transform="rotate(20)">{BLACK}</g>', "", "grid"),
    ],
    ids=["entity", "unfolding", "cycle", "cut off", "empty", "round", "tilted"],
)
def test_a_drawing_that_is_no_maze_is_refused(body, head, cause, monkeypatch):
    monkeypatch.setattr(svg, "_MANY_PIXELS", 800)
    with pytest.raises(MazescopeError, match=cause):
        read(body, head)
