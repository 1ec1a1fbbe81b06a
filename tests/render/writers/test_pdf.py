import io

import pytest
from pypdf import PdfReader

from core.errors import MazescopeError
from core.model.named import NamedGraph
from core.scene.sentences import sentence
from render import outputs
from render.writers import pdf
from tests.mazes import blocks
from tests.render.pictures import data, pages, runs, still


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


def test_a_deck_that_is_typeset_in_parts_has_the_same_pages_and_title(monkeypatch):
    traces = runs(blocks("S..Z"))
    whole = pages(io.BytesIO(data("slides", traces)))
    monkeypatch.setattr(pdf, "_BATCH", 8000)
    joined = io.BytesIO(data("slides", traces, title="Über"))
    assert PdfReader(joined).metadata.title == "Über"
    assert pages(io.BytesIO(data("slides", traces))) == whole


def test_a_still_is_one_vector_page_of_the_picture_s_size():
    traces = runs(blocks("S..Z"))
    (page,) = PdfReader(io.BytesIO(data("pdf", traces, step=2))).pages
    size = (page.mediabox.width / 0.75, page.mediabox.height / 0.75)
    assert size == still(traces, step=2).size
    assert "visited" in page.extract_text()
    assert not page.images


def test_a_deck_that_is_going_to_be_too_large_is_refused(monkeypatch):
    monkeypatch.setattr(pdf, "_BATCH", 1)
    monkeypatch.setattr(pdf, "MAX_DECK_BYTES", 50_000)
    with pytest.raises(MazescopeError, match=r"would pass the limit.*--steps"):
        data("slides", runs(blocks("S..Z")))


def test_too_many_slides_are_refused(monkeypatch):
    monkeypatch.setattr(outputs, "MAX_SLIDES", 4)
    with pytest.raises(MazescopeError, match=r"5 slides are too many.*--steps"):
        data("slides", runs(blocks("S..Z")))
