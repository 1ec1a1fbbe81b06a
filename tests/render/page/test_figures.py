from itertools import combinations

import pytest

from core.scene.scene import Scene, View
from render.options import PictureOptions
from render.page.document import page_figures
from tests.render.page.pages import traces_of


def separates(line, other):
    """Whether the ends of another line lie on two sides of a line."""
    first, second = (((end - line[0]) / (line[-1] - line[0])).imag for end in (other[0], other[-1]))
    return first * second < 0


@pytest.mark.parametrize("view", [View.SEARCH, View.SCORES, View.ORDER])
@pytest.mark.parametrize("strategy", ["astar", "bfs"])
def test_romania_is_compact_for_small_screens_and_no_roads_cross(strategy, view):
    (trace,) = traces_of("romania", strategy)
    (shown,) = page_figures([Scene(trace, view)], PictureOptions(show=view))
    assert shown.size[0] < 60 * shown.font_size
    for (ends, a), (other_ends, b) in combinations(shown.geometry.curves.items(), 2):
        if not {*ends} & {*other_ends}:
            assert not (separates(a, b) and separates(b, a))
