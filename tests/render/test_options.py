import math

import pytest

from core.errors import MazescopeError
from core.scene.scene import View
from render.cli import command_for
from render.kinds import KINDS
from render.options import PictureOptions


def parsed(kind, line):
    context = command_for(KINDS[kind]).make_context(kind, ["MAZE", "OUT", *line.split()])
    return PictureOptions.of(context.params)


def test_a_view_may_be_given_by_name():
    assert PictureOptions(show="distance").show is View.DISTANCE


@pytest.mark.parametrize(
    ("name", "value"),
    [
        *[("show", value) for value in ("nothing", None, [])],
        *[("theme", value) for value in ("pink", {})],
        *[("cell_size", value) for value in (0, -3, 2.5, "20", True, 10**9)],
        *[("fps", value) for value in (0, 51, math.nan, "10")],
        *[("duration", value) for value in (0, -1, math.inf)],
        *[("steps", value) for value in ("1:5", (5, 1), (-1, 4), (1, 2, 3), (0.5, None))],
        ("step", -1),
        ("steps_per_frame", 0),
        ("title", 7),
        ("plain", "no"),
    ],
)
def test_a_wrong_value_is_refused_with_a_message(name, value):
    with pytest.raises(MazescopeError, match=r"must be|choose from"):
        PictureOptions(**{name: value})


def test_only_two_of_the_three_timings_can_be_given():
    with pytest.raises(MazescopeError, match="leave one out"):
        PictureOptions(fps=10, duration=5, steps_per_frame=2)


@pytest.mark.parametrize("kind", KINDS)
def test_commands_have_the_defaults_of_the_python_api(kind):
    assert parsed(kind, "") == PictureOptions()


def test_command_options_become_the_fields_of_their_name():
    options = parsed("gif", "--steps 5: --no-loop --fps 2.5 --show arrows --cell-size 9 --todo")
    assert options == PictureOptions(
        steps=(5, None), loop=False, fps=2.5, show=View.ARROWS, cell_size=9, todo=True
    )
