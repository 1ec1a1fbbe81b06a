from hypothesis import given
from hypothesis import strategies as st

from core.scene.themes import THEMES, Role
from render.palette import LEVELS, Palette

PALETTE = Palette(THEMES["light"], None)


@given(st.lists(st.tuples(st.integers(0, 40), st.integers(0, LEVELS)), max_size=120))
def test_many_pixels_are_mixed_as_each_one_alone(pixels):
    ground, levels = (bytes(pixel[part] for pixel in pixels) for part in (0, 1))
    alone = [PALETTE.mix(Role.INK, bytes([colour]), bytes([level])) for colour, level in pixels]
    assert PALETTE.mix(Role.INK, ground, levels) == b"".join(alone)
