import pytest

from core.scene.themes import THEMES
from tui.figures.canvas import TextCanvas


@pytest.mark.parametrize(
    ("x", "text", "shown"),
    [(-1, "140+9", "…0+9"), (-1, " 140", "140"), (2, "1234", "12…"), (2, "123 ", "123")],
)
def test_an_ellipsis_marks_where_the_edge_cuts_a_label(x, text, shown):
    canvas = TextCanvas((5, 1), THEMES["dark"], colourless=False)
    canvas.write_whole(x, 0, text)
    assert canvas.glyphs[0][max(x, 0)][0] == shown
