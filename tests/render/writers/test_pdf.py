import io

import pytest
from pypdf import PdfReader

from core.errors import MazescopeError
from core.model.named import NamedGraph
from core.scene.sentences import sentence
from render import outputs
from tests.mazes import blocks
from tests.render.pictures import data, pages, runs


def test_a_deck_has_a_vector_page_for_each_step_with_its_sentence_and_code():
    (trace,) = runs(blocks("S..Z"))
    deck = data("slides", [trace])
    for step, text in zip(range(5), pages(io.BytesIO(deck)), strict=True):
        assert sentence(trace, step) in text
        assert "node = todo.take()" in text
    page = PdfReader(io.BytesIO(deck)).pages[0]
    assert page.mediabox.width / page.mediabox.height == 16 / 9
    assert not page.images
    assert b"IBMPlexMono" in deck
    assert b"IBMPlexSans" in deck


def test_steps_chooses_the_pages():
    first, last = pages(io.BytesIO(data("slides", runs(blocks("S....Z")), steps=(2, 3))))
    assert "Step 2:" in first
    assert "Step 3:" in last


def test_titles_and_names_stay_text():
    graph = NamedGraph({"#panic()": {"</svg>&": 1}, "</svg>&": {}}, True, "#panic()", ("</svg>&",))
    title = '#panic("x") </text> $a$'
    (page,) = pages(io.BytesIO(data("slides", runs(graph), title=title, steps=(1, 1))))
    assert title in page
    assert "took #panic() from the front; added </svg>&." in page


def test_too_many_slides_are_refused(monkeypatch):
    monkeypatch.setattr(outputs, "MAX_SLIDES", 4)
    with pytest.raises(MazescopeError, match=r"5 slides are too many.*--steps"):
        data("slides", runs(blocks("S..Z")))
