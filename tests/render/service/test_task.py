import pytest

from core.request import Request
from render.options import PictureOptions
from render.service.limits import Limits, Refusal
from render.service.task import PictureTask, draw

TASK = PictureTask("gif", "maze", b"S..#\n.#..\n...Z\n", Request(), PictureOptions())


@pytest.mark.parametrize(
    ("limits", "abandoned", "cause"),
    [
        (Limits(picture_bytes=1000), False, "the picture passes this server's limit"),
        (Limits(seconds=-1), False, "takes longer"),
        (Limits(), True, "has left"),
    ],
)
def test_drawing_stops_at_a_limit_or_when_nobody_waits(limits, abandoned, cause):
    with pytest.raises(Refusal, match=cause):
        draw(TASK, limits, lambda: abandoned)
