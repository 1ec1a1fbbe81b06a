import pytest

from render.playground.query import Query
from render.service.limits import Limits, Refusal
from render.service.task import draw

QUERY = Query.of("", b"S..#\n.#..\n...Z\n", [])


def test_drawing_stops_at_the_limit_on_bytes():
    with pytest.raises(Refusal, match="the picture passes this server's limit"):
        draw("gif", QUERY, Limits(picture_bytes=1000))
