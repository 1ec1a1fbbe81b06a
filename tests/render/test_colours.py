import math
from itertools import combinations

import pytest

from core.scene.legend import COSTLY, all_colour_names
from core.scene.scene import Scene, View
from core.scene.themes import RAMP, SHADED, THEMES, Role, shaded
from render.figures.symbols import ink_on
from tests.render.pictures import runs

DARK_BLOCKS = THEMES["dark"].recoloured(THEMES["dark"].for_blocks)
COLOURED = [THEMES["light"], THEMES["dark"], DARK_BLOCKS]
STATES = [Role.WALL, Role.FLOOR, Role.VISITED, Role.TODO, Role.CURRENT]
SEEN_TOGETHER = {
    *combinations([*STATES, Role.TODO_BACKWARD], 2),
    *combinations([Role.WALL, Role.REACHABLE, Role.CUT_OFF, Role.TODO], 2),
    *((Role.PATH, role) for role in (*STATES[:4], Role.VISITED_BACKWARD)),
    (Role.VISITED_BACKWARD, Role.FLOOR),
}
# Machado, Oliveira and Fernandes (2009), at full severity, on linear RGB.
EYES = {
    "usual": [(1, 0, 0), (0, 1, 0), (0, 0, 1)],
    "protan": [(0.152, 1.053, -0.205), (0.115, 0.786, 0.099), (-0.004, -0.048, 1.052)],
    "deutan": [(0.367, 0.861, -0.228), (0.280, 0.673, 0.047), (-0.012, 0.043, 0.969)],
    "tritan": [(1.256, -0.077, -0.179), (-0.078, 0.931, 0.148), (0.005, 0.691, 0.304)],
}
TO_XYZ = [(0.4339, 0.3762, 0.1899), (0.2126, 0.7152, 0.0722), (0.0177, 0.1095, 0.8728)]


def times(matrix, vector):
    return [min(max(sum(a * b for a, b in zip(row, vector, strict=True)), 0), 1) for row in matrix]


def xyz(colour, eye="usual"):
    linear = [c / 3294.6 if c < 11 else ((c / 255 + 0.055) / 1.055) ** 2.4 for c in colour]
    return times(TO_XYZ, times(EYES[eye], linear))


def lab(colour, eye="usual"):
    x, y, z = (t ** (1 / 3) if t > 0.008856 else 7.787 * t + 16 / 116 for t in xyz(colour, eye))
    return 116 * y - 16, 500 * (x - y), 200 * (y - z)


def contrast(a, b):
    darker, lighter = sorted(xyz(colour)[1] + 0.05 for colour in (a, b))
    return lighter / darker


@pytest.mark.parametrize("theme", [*COLOURED, THEMES["print"]])
def test_states_differ_in_lightness_so_they_survive_a_grey_printer(theme):
    for a, b in combinations(STATES, 2):
        assert abs(lab(theme[a])[0] - lab(theme[b])[0]) >= 10, (a, b)


@pytest.mark.parametrize("eye", EYES)
@pytest.mark.parametrize("theme", COLOURED)
def test_colours_that_meet_stay_apart_for_colour_blind_readers(theme, eye):
    apart = {(a, b): math.dist(lab(theme[a], eye), lab(theme[b], eye)) for a, b in SEEN_TOGETHER}
    assert {pair: round(distance) for pair, distance in apart.items() if distance < 12} == {}


@pytest.mark.parametrize("theme", [*THEMES.values(), DARK_BLOCKS])
def test_words_and_marks_have_enough_contrast(theme):
    for ink in (Role.INK, Role.FAINT_INK):
        assert contrast(theme[ink], theme[Role.BACKGROUND]) >= 4.5
    for role in (*STATES[1:], Role.TODO_BACKWARD, Role.VISITED_BACKWARD):
        assert contrast(theme[ink_on(theme, role)], theme[role]) >= 3, role


@pytest.mark.parametrize("theme", THEMES.values(), ids=THEMES)
def test_blocks_of_wall_are_darker_than_corridors(theme):
    theme = theme.recoloured(theme.for_blocks)
    assert lab(theme[Role.WALL])[0] + 20 < lab(theme[Role.FLOOR])[0]


@pytest.mark.parametrize("view", sorted(set(View) - {View.TREE}))
@pytest.mark.parametrize("strategy", ["astar", "bidirectional"])
def test_every_colour_of_a_maze_is_in_its_legend(strategy, view):
    (trace,) = runs("swamp", strategy)
    scene, cells = Scene(trace, view), range(trace.graph.size)
    sample = {shaded(role, cost): shaded(role, COSTLY) for role in SHADED for cost in range(2, 10)}
    drawn = {sample.get(c, c) for step in (40, len(trace)) for c in scene.colours(cells, step)}
    named = set(all_colour_names([scene], THEMES["light"]))
    if Role.TERRAIN in named:
        named.add(shaded(Role.FLOOR, COSTLY))
    assert drawn - named - set(RAMP) <= {Role.FLOOR}
