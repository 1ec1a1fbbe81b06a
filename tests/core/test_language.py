"""In a made-up language, which writes every message in Greek letters, no English is left.

In it and in each real language, nothing is cut off that is whole in English.
"""

import gettext
import html
import re
import string

import pytest

from core import language
from core.generate import GENERATORS, Recipe
from core.generate.watching import watch
from core.language import Wording
from core.request import Reading
from core.scene.scene import View
from render.explain import Explanation
from render.layout import Layout
from render.options import PictureOptions
from render.page import assets
from render.panels.code import CodeListing
from render.picture import Moment
from render.playground import wording
from render.shapes import Text
from render.worksheet.tables import TABLES
from render.writers import pdf
from tests.core.test_catalogues import source
from tests.mazes import blocks, named
from tests.render.page.pages import page_of, runs_in, traces_of
from tests.running import mazescope
from tests.tui.draw.test_panels import STYLES, text
from tests.tui.driving import explorer_on, using
from tui.draw import bars
from tui.draw.panes import legend
from tui.draw.sidebar import sidebar, strategy_lines
from tui.state.rules import FIELDS
from tui.state.selection import MENU

MAZE, GRAPH = blocks("S.3.", ".#..", "2..Z"), named("SA1 SB3 AB1 BG5", S=2, A=1, B=1)
RUNS = [(MAZE, "dfs"), (MAZE, "bidirectional"), (MAZE, "wall-follower"), (GRAPH, "astar")]
NAMES = {"maze", *re.findall(r"\w+", " ".join(MENU))}
OTHERS = language.LANGUAGES[1:]
_GREEK = str.maketrans(string.ascii_letters, "αβγδεζηθικλμνξοπρστυφχψωάέ" * 2)


class Greek(gettext.NullTranslations):
    """It knows only the messages that can be extracted, and may be a fifth longer than English."""

    def __init__(self, stretched):
        super().__init__()
        self.stretched = stretched

    def gettext(self, message):
        if not source().get(message):
            return message
        return self.pgettext(None, message)

    def ngettext(self, singular, plural, count):
        return self.pgettext(None, plural) if source().get(singular) else plural

    def pgettext(self, context, message):
        if self.stretched:
            message = re.sub(r"(\{.*?\})|[a-z]{4}", lambda it: it[1] or it[0] + "a", message)
        return re.sub(r"(\{.*?\})|\w", lambda it: it[1] or it[0].translate(_GREEK), message)


@pytest.fixture
def speak(monkeypatch):
    def switch(lang):
        if lang.endswith("Greek"):
            monkeypatch.setattr(language, "_translations", lambda *_: Greek(lang != "Greek"))
        language.use(Wording(None if lang.endswith("Greek") else lang))
        forget()

    def forget():  # an explorer keeps its language, and so some of its lines
        strategy_lines.cache_clear()
        bars._key_bar.cache_clear()

    yield switch
    forget()


def english_in(texts):
    said = " ".join(texts)
    assert "α" in said
    return set(re.findall(r"[A-Za-z]{2,}", said)) - NAMES


@pytest.mark.parametrize(("problem", "strategy"), [*RUNS, (GRAPH, "iddfs")])
def test_a_picture_is_worded_when_it_is_drawn_and_not_when_searched(speak, problem, strategy):
    traces = traces_of(problem, strategy)
    speak("Greek")
    assert not english_in(texts_of_pictures(traces))


@pytest.mark.parametrize("view", [view for view in View if view is not View.SCORES])
def test_so_is_every_other_view(speak, view):
    traces = traces_of(MAZE, "astar")
    speak("Greek")
    assert not english_in(texts_of_pictures(traces, view))


def test_so_are_the_folds_of_a_tree_and_the_ends_of_a_puzzle(speak):
    deep, jugs = traces_of(blocks("S" + "." * 30 + "Z"), "dfs"), traces_of("jugs", "bfs")
    speak("Greek")
    folded = Layout(deep, PictureOptions(show="tree")).picture.shapes(Moment(30))
    assert not english_in(shape.text for shape in folded if isinstance(shape, Text))
    assert english_in(texts_of_pictures(jugs, View.MAZE)) == {"jugs"}


@pytest.mark.parametrize("kind", [name for name, row in GENERATORS.items() if row.carver])
def test_so_is_a_maze_being_made(speak, kind):
    carving = watch(Recipe(kind, 3, 2, 1))
    speak("Greek")
    assert english_in(texts_of_pictures([carving], View.SEARCH)) <= {kind}


def texts_of_pictures(traces, view=View.SCORES):
    options = PictureOptions(show=view, todo=True)
    for picture in Layout(traces, options).picture, Explanation(traces, options).picture:
        shapes = list(picture.fixed)
        for _x, _y, drawing in picture.drawings:
            if not isinstance(drawing, CodeListing):
                for step in range(min(len(traces[0]), 12) + 1):
                    shapes += drawing.shapes(Moment(step))
        yield from (shape.text for shape in shapes if isinstance(shape, Text))


@pytest.mark.parametrize(
    ("problem", "strategies"),
    [
        *((problem, [strategy]) for problem, strategy in RUNS),
        (MAZE, ["idastar", "greedy"]),
        (Reading().load("letters"), ["astar", "dfs", "iddfs"]),
    ],
)
@pytest.mark.parametrize("lang", ["longer Greek", *OTHERS])
def test_no_text_of_a_picture_is_cut_off(speak, lang, problem, strategies):
    traces = traces_of(problem, *strategies)
    speak(lang)
    assert not {text for text in texts_of_pictures(traces) if re.search(r"\w…", text)}


@pytest.mark.parametrize(("problem", "strategy"), RUNS)
def test_a_page_has_no_words_of_its_own(speak, problem, strategy):
    traces = traces_of(problem, strategy)
    speak("Greek")
    page = page_of(traces, practice=True)
    (run,) = runs_in(page)
    body = re.sub(r"(?s)<(script|pre)\b.*?</\1>|<small>\w+</small>", "", page.split("</head>")[1])
    texts = re.findall(r">([^<]+)<", body) + re.findall(r'(?:title|aria-label)="(.*?)"', body)
    texts += [*run["sentences"], *run["counterNames"], run["verdict"]]
    whys = [*run["answers"]["reasons"].values(), *run["answers"]["state_reasons"].values()]
    texts += [each[1] for reasons in whys for each in reasons]
    assert not english_in(map(html.unescape, texts))


@pytest.mark.parametrize(("problem", "strategy"), [*RUNS, (GRAPH, "any")])
def test_the_explorers_panels_have_none_either(speak, problem, strategy):
    speak("Greek")
    explorer = explorer_on(problem, strategy)
    explorer.cursor = problem.goals[0]
    for step in range(explorer.playback.end + 1):
        explorer.playback.seek(step)
        lines = [*sidebar(STYLES, explorer, (72, 40)), *legend(STYLES, explorer, 70)]
        assert not english_in(text(lines))


@pytest.mark.anyio
@pytest.mark.parametrize("anyio_backend", ["asyncio"])
async def test_nor_have_its_titles_captions_menus_and_messages(speak, monkeypatch, tmp_path):
    monkeypatch.setenv("MAZESCOPE_STATE_DIR", str(tmp_path))
    speak("Greek")
    keys = "- v w enter i enter escape s escape r escape g escape c v v"
    async with using(explorer_on(GRAPH, "astar")) as user:
        for key in keys.split():
            await user.press(key)
            assert english_in([user.screen, *user.messages]) <= {"Mazescope", "graph", *GENERATORS}


@pytest.mark.anyio
@pytest.mark.parametrize("anyio_backend", ["asyncio"])
@pytest.mark.parametrize("lang", OTHERS)
async def test_nothing_is_cut_off_in_a_small_terminal(speak, lang):
    speak(lang)
    rules = ["r", *["down"] * len(FIELDS), "escape"]
    dialogs = [key for opening in "?sgx" for key in (opening, "escape")]
    cut = set()
    async with using(explorer_on(MAZE, "astar", repeats="closed"), (80, 24)) as user:
        for key in [*rules, *dialogs, "right", "i", "escape", "e", "escape", "end", "c", "end"]:
            await user.press(key)
            whole = user.screen.replace(language._("more…"), "")
            cut |= set(re.findall(r"[^│╭╮╰╯─\n]*…", whole))
    assert not cut


def strings_in(value):
    if isinstance(value, dict | list | tuple):
        for each in value.values() if isinstance(value, dict) else value:
            yield from strings_in(each)
    elif isinstance(value, str) and not value.startswith("<"):  # as a drawing does
        yield value


@pytest.mark.parametrize(
    "options", ["-s idastar", "-s astar --graph --course mit", "-s ucs --graph --table steps"]
)
def test_a_worksheet_and_its_key_have_no_english(speak, monkeypatch, tmp_path, options):
    contents = []
    monkeypatch.setattr(pdf, "typeset", lambda template, content: contents.append(content) or b"%")
    speak("Greek")
    assert not mazescope("worksheet", tmp_path / "a.pdf", "--seed", 1, *options.split()).exit_code
    assert not english_in(strings_in(contents)) - {"en", *TABLES}


@pytest.mark.parametrize("command", ["solve letters --explain", "compare empty_maze"])
def test_a_search_in_the_terminal_has_none(speak, command):
    speak("Greek")
    assert english_in([mazescope(*command.split()).stdout]) <= {
        "letters",
        "edges",
        "empty",
        "cells",
    }


def test_the_playground_has_none(speak):
    speak("Greek")
    fields = re.findall(r"\$(\w+)", assets.asset("body.html", "render.playground"))
    body = assets.filled("body.html", "render.playground", **dict.fromkeys(fields, ""))
    texts = re.findall(r">([^<]+)<", body) + re.findall(r'(?:title|label|holder)="(.*?)"', body)
    texts += wording.for_scripts().values()
    assert not english_in(re.sub(r"\{\w+\}|&.+?;", "", text) for text in texts)


WRONG = """
def path_from(cells, source):
    return {cell: [source, source, cell] for cell in cells}
"""


def test_feedback_has_none(speak, tmp_path):
    (tmp_path / "1.py").write_text(WRONG, encoding="utf-8")
    speak("Greek")
    said = mazescope("check", tmp_path / "1.py", "--report", tmp_path / "2").stdout
    (page,) = (tmp_path / "2").glob("*/*.html")
    body = re.sub("</?span>", "", page.read_text("utf-8").split("</head>")[1])
    texts = [*map(html.unescape, re.findall(r">([^<]+)<", body)), *said.splitlines()]
    words = (re.sub(r"mazescope .*|\S*\.\w+|path_from", "", text) for text in texts)
    assert not english_in(words)


def test_a_solvers_own_process_speaks_the_language_and_so_does_its_replay(tmp_path):
    (file := tmp_path / "mine.py").write_text(f"size = input(){WRONG}    size", encoding="utf-8")
    said = " ".join(mazescope("check", file, "--lang", "de").stdout.split())
    assert "der Code wartet auf eine Eingabe" in said
    assert "--lang de" in said
