import pytest

from core.request import Request
from render.options import PictureOptions
from render.service.limits import Limits, Refusal
from render.service.task import PictureTask, draw

TASK = PictureTask("gif", "maze", b"S..#\n.#..\n...Z\n", Request(), PictureOptions())


def test_drawing_stops_at_the_limit_on_bytes():
    with pytest.raises(Refusal, match="the picture passes this server's limit"):
        draw(TASK, Limits(picture_bytes=1000))
