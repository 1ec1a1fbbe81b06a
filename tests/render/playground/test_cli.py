import base64
import gzip
import json
import pickle
import re

import pytest
from click.testing import CliRunner

import mazescope
from core.errors import MazescopeError
from render.playground import document, runtime
from render.playground.cli import playground
from render.playground.lesson import Lesson
from tests.render.playground.browsing import need_runtime

ASSIGNMENT = """
title = "Week 5 </title><script>"
text = "Write <b>astar</b>."
starter = "starter.py"
provided = ["util.py"]
[[task]]
function = "astar"
cases = ["exam.txt"]
"""


def run(*words):
    return CliRunner().invoke(playground, list(map(str, words)), catch_exceptions=False)


def test_the_file_holds_the_assignment_the_mazes_and_the_licences(tmp_path):
    need_runtime()
    files = {
        "week5.toml": ASSIGNMENT,
        "starter.py": "# </script>",
        "util.py": "",
        "exam.txt": "S.Z",
    }
    for name, text in files.items():
        (tmp_path / name).write_text(text)
    mazescope.save(lab := mazescope.load("05x05-01"), picture := tmp_path / "lab.png")
    options = ["--assignment", tmp_path / "week5.toml", "--lang", "de", "--course", "cs188"]
    run(out := tmp_path / "week5.html", picture, "jugs", *options)
    page = out.read_text(encoding="utf-8")
    config = json.loads(re.search(r'id="config".*?>(.*?)</script>', page)[1])
    assert (config["told"], config["first"]) == ("de", "maze=lab&course=cs188")
    german = config["languages"]["de"]
    assert (german["starter"], "Write &lt;b&gt;" in german["body"]) == ("# </script>", True)
    assert '<html lang="de">' in german["first"]["page"]
    data = gzip.decompress(base64.b64decode(re.search(r'"lesson.pickle">(.*?)<', page)[1]))
    lesson = pickle.loads(data)
    assert (list(lesson.mazes), lesson.mazes["lab"].exits) == (["lab", "jugs"], lab.exits)
    assert (list(lesson.provided), lesson.tasks[0].cases[0].width) == (["util.py"], 3)
    assert tmp_path.name not in page + str(data)
    for name in ("Pyodide", "@codemirror/view", "networkx", "polib"):
        assert f"== {name}" in page


def test_it_opens_on_the_lab_that_the_starter_loads(monkeypatch):
    monkeypatch.setattr(runtime, "parts", lambda lesson: {})
    page = document.whole_file(Lesson(starter="lab = Laby.load('labs/05x05-02.txt')"))
    assert '"first": "maze=05x05-02"' in page


def test_without_npm_it_says_so_and_writes_nothing(tmp_path, monkeypatch):
    monkeypatch.setattr(runtime, "folder", lambda: tmp_path / "cache")
    monkeypatch.setenv("PATH", "")
    with pytest.raises(MazescopeError, match="needs npm"):
        run(tmp_path / "out.html")
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["out.gif"], "writes HTML"),
        (["o.html", "--invert"], "need a MAZE"),
        (["o.html", "no"], "no such"),
    ],
)
def test_bad_input_is_refused(words, cause, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with pytest.raises(MazescopeError, match=cause):
        run(*words)
