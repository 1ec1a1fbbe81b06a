"""A problem that is neither a maze nor a named graph needs no branch in any view."""

import pytest

from core.model.problem import Source
from core.puzzles.own import Problem
from core.scene.facts import facts_about
from core.scene.scene import Scene, View
from render.explain import Explanation
from render.layout import Layout
from render.options import PictureOptions
from render.picture import Moment
from render.shapes import Text
from tests.render.page.pages import page_of, runs_in, traces_of
from tests.tui.driving import explorer_on, using

# Without a largest number, the table of all strategies would run dfs up to its limit.
DOUBLING = Problem(1, lambda n: [2 * n, n + 1] * (n < 20), lambda n: n == 6).with_source(
    Source("doubling")
)


@pytest.fixture
def traces():
    return traces_of(DOUBLING, "bfs")


@pytest.mark.parametrize("arrangement", [Layout, Explanation])
@pytest.mark.parametrize("view", [View.SEARCH, View.REACHABLE, View.JUMPS])
def test_a_picture_shows_its_search_tree(traces, arrangement, view):
    picture = arrangement(traces, PictureOptions(show=view, todo=True)).picture
    shapes = [*picture.fixed]
    for placed in picture.drawings:
        shapes += placed.drawing.shapes(Moment(len(traces[0])))
    said = " ".join(shape.text for shape in shapes if isinstance(shape, Text))
    assert all(words in said for words in ("doubling", "3 moves", "shortest", "the order listed"))


def test_a_page_and_an_inspector_tell_its_steps(traces):
    (run,) = runs_in(page_of(traces, practice=True))
    assert run["sentences"][2] == "Step 2: took 2 from the front; added 4 and 3."
    facts = {fact.name: fact.text for fact in facts_about(Scene(traces[0]), 3, 2)}
    assert (facts["path"], facts["moves"]) == ("3 ← 2 ← 1", "6 1, 4 1")


@pytest.mark.anyio
@pytest.mark.parametrize("anyio_backend", ["asyncio"])
async def test_the_explorer_plays_it_and_refuses_what_it_cannot_do(monkeypatch, tmp_path):
    monkeypatch.setenv("MAZESCOPE_STATE_DIR", str(tmp_path))
    async with using(explorer_on(DOUBLING, "bfs"), (120, 40)) as user:
        await user.press("home", ".", ".", "right_square_bracket", "i", "down", "enter", "i", "end")
        assert "3 moves, 7 states visited" in user.words
        await user.press("t", "escape", "r", "right", "down", "right", "escape", "c", "+", "c")
        for key, said in ("v", "only the search tree"), ("e", "your own"), ("d", "your own"):
            await user.press(key)
            assert said in user.messages[-1]
        await user.press("6")
        assert "backwards" in user.messages[-1]
