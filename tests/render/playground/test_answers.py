"""What Python answers the page. It is the same code outside a browser."""

import json
import subprocess
import sys
from pathlib import Path
from urllib.parse import urlencode

import pytest

import mazescope
from core.assignment import task_for
from render.playground import play, student, wording
from render.playground.lesson import Lesson, course_lessons
from tests.core.judge.fewer import thin_out
from tests.render.page.pages import runs_in

BFS, NO_LESSON = wording.starter(), Lesson()
SOLVERS = Path(__file__).parents[2] / "solvers"


def ask(action, query="maze=05x05-04", content=b"", lesson=NO_LESSON, **work):
    return json.loads(student.answer(lesson, action, query, content, json.dumps(work)))


IN_A_BROWSER = """
import sys
absent = "pygame PIL pygraphviz click subprocess fontTools yaml openpyxl defusedxml platformdirs"
sys.modules.update(dict.fromkeys(absent.split()))
from render.playground import lesson, student
doubtful = b"1,1,0,0\\n0,1,0,1\\n0,1,1,0\\n0,0,1,1"
for content in (doubtful, b"\\x89PNG\\r\\n\\x1a\\n" + bytes(99), b"graph {a--b}"):
    print(student.answer(lesson.Lesson(), "play", "", content, ""))
"""


def test_it_does_with_the_libraries_that_a_browser_has():
    done = subprocess.run([sys.executable, "-c", IN_A_BROWSER], capture_output=True, text=True)
    doubtful, *others = map(json.loads, done.stdout.splitlines())
    assert [choice["picture"][:4] for choice in doubtful["choices"]] == ["<svg", "<svg"]
    assert ["cannot read pictures" in each["refusal"] for each in others] == [True, True]


def test_a_page_is_that_of_the_api(tmp_path):
    run = mazescope.search(mazescope.load("romania"), "astar", ties="name", start="Zerind")
    mazescope.save_html(run, tmp_path / "page.html", show="tree")
    answer = ask("play", "maze=romania&strategy=astar&ties=name&start=Zerind&show=tree")
    assert answer["page"] == (tmp_path / "page.html").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    "content",
    [b"*1*****\n*   * *\n*** * *\n*     *\n*****2*\n", b"1,1,0,0\n0,1,0,1\n0,1,1,0\n0,0,1,1"],
)
def test_each_preview_of_a_doubtful_file_settles_it(content):
    choices = ask("play", "name=m.txt", content)["choices"]
    assert choices[0]["picture"].startswith("<svg")
    for choice in choices:
        answer = ask("play", urlencode(list(map(tuple, choice["settings"]))), content)
        assert ("page" in answer) == bool(choice["picture"])


@pytest.mark.parametrize(
    ("query", "words"),
    [
        ("maze=../README.md", "no maze named"),
        ("maze=swamp&limit=x", "--limit cannot be x"),
        ("maze=swamp&ties=x", "unknown ties"),
        ("maze=swamp&lang=xx", "unknown lang"),
        ("maze=swamp&strategy=bsf", "unknown strategy"),
        ("maze=hanoi:99", "discs"),
        ("maze=swamp&ties=name&ties=path", "leave one out"),
        ("maze=letters&directed&undirected", "not both"),
        ("maze=letters&solver=x.py", "unknown parameter 'solver'"),
        ("maze=letters&problem=1", "unknown parameter 'problem'"),
        ("maze=letters&estimates=x", "unknown parameter 'estimates'"),
    ],
)
def test_a_wrong_address_is_refused_with_its_cause(query, words):
    assert words in ask("play", query)["refusal"]


@pytest.mark.parametrize(
    ("setting", "words"), [("goal=G", "'G' is no cell"), ("invert", "--invert cannot be followed")]
)
def test_a_teachers_maze_refuses_what_it_cannot_follow(setting, words):
    lesson = Lesson(mazes={"mine": mazescope.load(["S.Z"])})
    assert words in ask("play", f"maze=mine&{setting}", lesson=lesson)["refusal"]


def test_of_a_long_search_tree_the_beginning_and_the_result_are_shown(monkeypatch):
    monkeypatch.setattr(play, "_MOST_TREE_STEPS", 5)
    run, answer = mazescope.search(mazescope.load("hanoi"), "bfs"), ask("play", "maze=hanoi")
    assert runs_in(answer["page"])[0]["sentences"] == list(map(run.explain, range(6)))
    assert f"first 5 of {len(run)} steps" in answer["notes"][0]
    assert "bfs: 7 moves" in answer["notes"][1]
    assert len(ask("run", "maze=hanoi", code=BFS)["steps"]) == 6
    assert len(runs_in(ask("play", "maze=hanoi&steps=2:9")["page"])[0]["sentences"]) == 8


def test_run_prints_the_program_and_then_the_search_but_no_trial():
    code = BFS.replace("    while", "    print(start)\n    while") + "print('program')"
    answer = ask("run", "maze=romania", code=code)
    assert answer["printed"] == "program\nArad\n"
    assert answer["steps"][2]["values"]["here"] in ("'Zerind'", "'Sibiu'")
    assert code.splitlines()[answer["steps"][2]["lines"][1] - 1].strip() == "here = todo.pop(0)"


@pytest.mark.parametrize(
    ("code", "words", "line"),
    [
        ("x = 1\nprint(", "SyntaxError", 2),
        ("x = 1\nimport nothing_here", "ModuleNotFoundError", 2),
        (BFS.replace("todo.pop", "tudo.pop"), "NameError", 8),
    ],
)
def test_an_error_has_its_line(code, words, line):
    error = ask("run", code=code)["error"]
    assert (words in error["words"], error["line"]) == (True, line)
    assert "mazescope-" not in error["words"]


def test_a_function_that_is_only_begun_prints_what_it_gets():
    code = "def bfs(graph, start, goal):\n    print(start, graph[start])"
    answer = ask("run", "maze=letters", form="adjacency", code=code)
    assert answer["printed"].startswith("S {'A': 2")


def test_endless_printing_is_cut_off():
    printed = ask("run", code="for n in range(999): print('x' * 999)")["printed"]
    assert printed.endswith("x\n\nThe rest of the output is left out.\n")
    assert len(printed) < 101_000


@pytest.mark.parametrize("name", course_lessons())
def test_each_lesson_runs(name, monkeypatch):
    monkeypatch.setattr("labyrinthes.display._may_have_display", lambda: False)  # as in a browser
    answer = ask("run", code=course_lessons()[name])
    assert ("error" in answer, bool(answer["printed"])) == (False, True)


def test_a_script_shows_the_line_of_each_mark_and_its_own_todo_list():
    code = (
        "from laby import Laby\nLaby.load('first')[1, 0].mark = '<'\nlab = Laby.load('second')\n"
        "todo = [lab[0, 0]]\nfor x in (1, 2):\n    lab[x, 0].mark = '<'\n    todo += [lab[x, 0]]"
    )
    assert ask("run", "", b"S.Z", code=code.replace("[1, 0].mark = '<'", ""))["steps"] == [
        {"lines": [], "values": {}},
        {"lines": [6], "values": {"todo": "[(0,0)]", "x": "1"}},
        {"lines": [6], "values": {"todo": "[(0,0), (1,0)]", "x": "2"}},
    ]
    assert [step["lines"] for step in ask("run", "", b"S.Z", code=code)["steps"]] == [[], [2]]


def test_an_estimate_runs_as_a_program_and_is_not_taken_for_a_search():
    lesson = Lesson(tasks=[task_for("h", "heuristic", None, False)])
    answer = ask("run", "maze=8-puzzle", code="def h(state): return 0\nprint(h(0))", lesson=lesson)
    assert (answer["printed"], "error" in answer) == ("0\n", False)


def test_one_of_several_searches_can_be_chosen():
    code = BFS + BFS.replace("bfs", "dfs").replace("pop(0)", "pop()")
    assert ask("run", code=code)["solvers"] == ["bfs", "dfs"]
    assert ask("run", "maze=letters", chosen="bfs", code=code)["chosen"] == "bfs"
    assert ask("run", "maze=letters", chosen="gone", code=code)["chosen"] == "dfs"


def test_an_assignment_decides_what_is_checked_and_provides_its_files(monkeypatch):
    thin_out(monkeypatch, 20)
    tasks = [task_for("wide", "bfs", "adjacency", False), task_for("dfs", None, None, False)]
    lesson = Lesson(tasks=tasks, provided={"util.py": b"FRONT = 0"})
    code = "from util import FRONT\n" + BFS.replace("bfs", "wide").replace("(0)", "(FRONT)")
    findings = ask("check", code=code, lesson=lesson)["findings"]
    assert [(f["function"], f["verdict"]) for f in findings] == [
        ("wide", "pass"),
        ("dfs", "missing"),
    ]


@pytest.mark.parametrize("name", ["dijkstra_first_cost_is_final", "astar_overestimates"])
def test_the_failing_input_replays_the_mistake(name):
    code = (SOLVERS / f"{name}.py").read_text()
    (finding,) = ask("check", code=code)["findings"]
    example = finding["example"]
    answer = ask("run", "", example["text"].encode(), function=finding["function"], code=code)
    assert (example["step"] or 1) < len(answer["steps"])
