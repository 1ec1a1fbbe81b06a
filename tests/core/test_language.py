"""In a made-up language, which writes every message in Greek letters, no English is left."""

import gettext
import html
import re
import string

import pytest

from core import language
from core.scene.scene import View
from render.explain import Explanation
from render.layout import Layout
from render.options import PictureOptions
from render.panels.code import CodeListing
from render.picture import Moment
from render.shapes import Text
from tests.mazes import blocks, named
from tests.render.page.pages import page_of, runs_in, traces_of
from tests.tui.draw.test_panels import STYLES, text
from tests.tui.driving import explorer_on, using
from tui.draw.legend import legend
from tui.draw.sidebar import sidebar
from tui.state.menu import MENU

MAZE, GRAPH = blocks("S.3.", ".#..", "2..Z"), named("SA1 SB3 AB1 BG5", S=2, A=1, B=1)
RUNS = [(MAZE, "dfs"), (MAZE, "bidirectional"), (MAZE, "wall-follower"), (GRAPH, "astar")]
NAMES = {"maze", *re.findall(r"\w+", " ".join(MENU))}
_GREEK = str.maketrans(string.ascii_letters, "αβγδεζηθικλμνξοπρστυφχψωάέ" * 2)


class Greek(gettext.NullTranslations):
    def gettext(self, message):
        return re.sub(r"(\{.*?\})|\w", lambda it: it[1] or it[0].translate(_GREEK), message)

    def ngettext(self, singular, plural, count):
        return self.gettext(plural)

    def pgettext(self, context, message):
        return self.gettext(message)


@pytest.fixture
def speak_greek(monkeypatch):
    return lambda: monkeypatch.setattr(language, "_catalogue", Greek())


def english_in(texts):
    said = " ".join(texts)
    assert "α" in said
    return set(re.findall(r"[A-Za-z]{2,}", said)) - NAMES


@pytest.mark.parametrize(("problem", "strategy"), [*RUNS, (GRAPH, "iddfs")])
def test_a_picture_is_worded_when_it_is_drawn_and_not_when_searched(speak_greek, problem, strategy):
    traces = traces_of(problem, strategy)
    speak_greek()
    options = PictureOptions(show=View.SCORES, todo=True)
    for picture in Layout(traces, options).picture, Explanation(traces, options).picture:
        shapes = list(picture.fixed)
        for _x, _y, drawing in picture.drawings:
            if not isinstance(drawing, CodeListing):
                shapes += [
                    it for n in range(len(traces[0]) + 1) for it in drawing.shapes(Moment(n))
                ]
        assert not english_in(shape.text for shape in shapes if isinstance(shape, Text))


@pytest.mark.parametrize(("problem", "strategy"), RUNS)
def test_a_page_has_no_words_of_its_own(speak_greek, problem, strategy):
    traces = traces_of(problem, strategy)
    speak_greek()
    page = page_of(traces, practice=True)
    (run,) = runs_in(page)
    body = re.sub(r"(?s)<(script|pre)\b.*?</\1>|<small>\w+</small>", "", page.split("</head>")[1])
    texts = re.findall(r">([^<]+)<", body) + re.findall(r'(?:title|aria-label)="(.*?)"', body)
    texts += [*run["sentences"], *run["counterNames"], run["verdict"]]
    texts += [each[1] for reasons in run["answers"]["reasons"].values() for each in reasons]
    assert not english_in(map(html.unescape, texts))


@pytest.mark.parametrize(("problem", "strategy"), [*RUNS, (GRAPH, "any")])
def test_the_explorers_panels_have_none_either(speak_greek, problem, strategy):
    speak_greek()
    explorer = explorer_on(problem, strategy)
    explorer.cursor = problem.goals[0]
    for step in range(explorer.playback.end + 1):
        explorer.playback.seek(step)
        lines = [*sidebar(STYLES, explorer, (72, 40)), *legend(STYLES, explorer, 70)]
        assert not english_in(text(lines))


@pytest.mark.anyio
@pytest.mark.parametrize("anyio_backend", ["asyncio"])
async def test_nor_have_its_titles_captions_menus_and_messages(speak_greek, monkeypatch, tmp_path):
    monkeypatch.setenv("MAZESCOPE_STATE_DIR", str(tmp_path))
    speak_greek()
    async with using(explorer_on(GRAPH, "astar")) as user:
        for key in [
            "-",
            "v",
            "w",
            "enter",
            "i",
            "enter",
            "escape",
            "s",
            "escape",
            "r",
            "escape",
            "c",
            "v",
            "v",
        ]:
            await user.press(key)
            assert english_in([user.screen, *user.messages]) <= {"Mazescope", "graph"}
