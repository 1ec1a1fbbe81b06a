import pytest

from core.request import Reading
from render.playground.query import Query
from render.service.limits import Limits, Refusal
from render.service.task import draw

QUERY = Query.of("", b"S..#\n.#..\n...Z\n", [])


def test_drawing_stops_at_the_limit_on_bytes():
    with pytest.raises(Refusal, match="the picture passes this server's limit"):
        draw("gif", QUERY, Limits(picture_bytes=1000))


def test_a_query_opens_no_file_of_estimates_even_if_a_table_offered_it():
    query = Query.of("estimates=private.txt", b"S A 1\nA G 1", Reading.offered())
    assert query.problem({}).estimates == {}
