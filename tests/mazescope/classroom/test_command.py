import base64
import csv
import io
import json
import os
import subprocess
import sys
from html.parser import HTMLParser
from operator import itemgetter
from pathlib import Path

import pytest
from click.testing import CliRunner
from PIL import Image

from core.errors import MazescopeError
from core.shell import command_line
from mazescope.classroom.cli import check
from tests.mazescope.classroom.sample_class import MISTAKES, hand_in
from tests.mazescope.classroom.sample_class.correct import ARROWS, FLOOD, QUEUE
from tests.mazescope.classroom.sample_class.messy import notebook

STACK = MISTAKES["stack_for_a_queue.py"].text
SHOUTS = "def path_from(maze, source):\n    raise ValueError('<script>[/x]' + chr(27) + '[2J')\n"
posix_only = pytest.mark.skipif(os.name != "posix", reason="Windows allows no such file name")


def rows(result):
    return list(map(itemgetter("file", "function", "verdict", "reason"), json.loads(result.stdout)))


def test_a_class_that_passes_exits_with_0(checked):
    result = checked({"a.py": QUEUE + FLOOD}, "--json")
    assert result.exit_code == 0
    assert list(json.loads(result.stdout)[0]) == [
        "file",
        "function",
        "verdict",
        "reason",
        "student",
        "form",
        "observed",
        "kind",
    ]
    assert [row[:3] for row in rows(result)] == [
        ("a.py", "reachable_cells", "pass"),
        ("a.py", "shortest_path_from", "pass"),
    ]


@pytest.mark.parametrize(
    ("text", "function", "verdict", "words"),
    [
        ("", "", "missing", "no known function; it defines none"),
        ("from labyrinthes import *\n", "", "missing", "no known function"),
        ("import labyrinthes as kit\npath_from = kit.path_from", "", "missing", "no function of"),
        ("def reachable_path(maze, origin): pass", "", "missing", "mean reachable_paths?"),
        ("x = 1\ny = (", "", "crash", "line 2: SyntaxError"),
        (FLOOD + "return 1", "reachable_cells", "crash", "line 9: SyntaxError"),
        (notebook("x = 1", FLOOD + "("), "reachable_cells", "crash", "cell 3, line 9: Syntax"),
        ('{"cells": [', "", "crash", "the notebook is damaged"),
        (
            "import absent\n" + FLOOD.replace("set()", "absent.bag()"),
            "reachable_cells",
            "unsure",
            "line 1 was skipped: ModuleNotFoundError",
        ),
        (
            FLOOD.replace("source):\n    seen = set()", "source, seen=set()):"),
            "reachable_cells",
            "wrong",
            "`seen` is kept from call to call",
        ),
        (
            QUEUE.replace("near in maze", "near in maze and near[0] < 29"),
            "shortest_path_from",
            "wrong",
            "no path to (29,0)",
        ),
    ],
    ids=lambda value: value[:20],
)
@pytest.mark.usefixtures("in_process")
def test_a_file_gets_the_verdict_and_the_reason_that_fit(checked, text, function, verdict, words):
    result = checked({"a.py": text}, "--json", "--timeout", "60")
    ((_, *found, reason),) = rows(result)
    assert (result.exit_code, found) == (1, [function, verdict])
    assert words in reason


def test_the_first_time_out_is_the_verdict(checked):
    text = "def path_from(maze, source):\n    n = 0\n    while True: pass\n"
    result = checked(
        {"a.py": text, "b.py": ARROWS.replace("pop()", "copy()[0]")}, "--json", "--timeout", "0.3"
    )
    assert [row[2] for row in rows(result)] == ["timeout", "timeout"]
    assert rows(result)[0][3].startswith("line 3: no answer in 0.3 s")


@pytest.mark.parametrize("mistake", ["stack_for_a_queue.py", "overwrites_the_start.py"])
def test_the_printed_command_replays_the_failure_when_pasted(checked, mistake):
    output = checked({"l'élève $1.py": MISTAKES[mistake].text}).stdout.splitlines()
    (command,) = (line for line in output if line.startswith("  mazescope solve"))
    pasted = f"{command_line([sys.executable])} -m {command}"
    replay = subprocess.run(pasted, shell=True, capture_output=True, text=True)
    assert output[1].strip() in replay.stderr


def test_a_failure_is_drawn_with_the_students_path(checked, in_process):
    output = checked({"a.py": STACK}).stdout
    assert "your path to (2,0) has 4 moves; 2 are enough" in output
    assert "       0 1 2\n     0 S . Z\n     1 * * *\n" in output
    assert output.endswith("1 verdict on 1 file: 1 wrong\n")


@posix_only
def test_names_and_messages_stay_text_everywhere(checked):
    name = '=1+<b x="">[bold]\x1b.py'
    shown = name.replace("\x1b", "\ufffd")
    submissions = {name: SHOUTS, "stack.py": STACK, "z.py": ""}
    output = checked(submissions, "--csv", "marks.csv", "--report", "report").stdout
    assert shown in output
    assert "<script>[/x]" in output
    assert "\x1b" not in output

    table = list(csv.DictReader(io.StringIO(Path("marks.csv").read_text())))
    assert [row["file"] for row in table] == [f"'{shown}", "stack.py", "z.py"]

    page, tags, words = HTMLParser(), [], []
    page.handle_starttag = lambda tag, attributes: tags.append((tag, dict(attributes)))
    page.handle_data = words.append
    page.feed(Path("report/index.html").read_text())
    assert not {"script", "b", "link"} & {tag for tag, _ in tags}
    assert shown in words
    sources = [attributes["src"].partition(",")[2] for tag, attributes in tags if tag == "img"]
    pictures = [Image.open(io.BytesIO(base64.b64decode(source))) for source in sources]
    assert [(p.format, p.n_frames > 1) for p in pictures] == [("GIF", True)]


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["gone.py"], "no such file or folder"),
        (["a.py:bfs"], "add --function bfs=EXERCISE"),
        (["a.py", "--function", "mine"], "one of reachable_cells.*write NAME=EXERCISE"),
        (["a.py", "--function", "bfs=<script>"], "there is no exercise"),
        (["a.py", "--function", "=path_from"], "is no name"),
        (["a.py", "--function", "f=path_from", "--function", "f=shortest_paths"], "two exercises"),
        (["a.py", "--form", "grid"], "--form is for the functions that --function names"),
        (["empty"], "holds no Python file"),
        (["submission_metadata.yml", "--csv", "marks.csv"], "no student's work"),
        (["a.py", "--timeout", "0"], "seconds above 0"),
        (["a.py", "--timeout", "nan"], "seconds above 0"),
        (["a.py", "--csv", "a.py"], "would be overwritten"),
        (["a.py", "--csv", "gone/marks.csv"], "folder does not exist"),
        (["a.py", "--csv", "-", "--json"], "both have standard output"),
        (["a.py", "--report", "a.py/report"], "cannot write it"),
    ],
)
def test_bad_input_is_refused_before_any_solver_runs(tmp_path, arguments, words):
    hand_in(tmp_path, {"a.py": QUEUE, "empty/notes.md": "", "submission_metadata.yml": "a: b"})
    with pytest.raises(MazescopeError, match=words):
        CliRunner().invoke(check, arguments, catch_exceptions=False)


def test_the_command_loads_no_heavy_library_before_it_runs():
    code = "import sys, mazescope.classroom.cli; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert not {"pygame", "textual", "rich", "PIL", "core.solvers.forms.form"} & set(loaded)
