"""The docs are run: each page's `sh` and `python` blocks in order, in a new folder."""

import re
import runpy
import shlex
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

import mazescope
from core.formats import FORMATS
from core.formats.table import GRAPH_FORMATS
from core.generate import GENERATORS
from core.scene.scene import View
from core.scene.themes import THEMES
from core.search.strategies import STRATEGIES
from core.solvers.forms.table import FORMS
from mazescope.cli import COMMANDS
from tests import running

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
every_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
SET_UP = ("git ", "pip ", ". .venv", "cd ")


def read(page):
    return page.read_text(encoding="utf-8")


def made_cheap(args):
    """An animation is cut to its first steps, and a huge maze made small. Others test those."""
    if args[:1] in (["gif"], ["video"], ["frames"], ["slides"]) and "--steps" not in args:
        return [*args, "--steps", ":3"]
    return [re.sub(r"^(\d{3,})x(\d{3,})$", "90x60", arg) for arg in args]


def run_command(command):
    """Our own commands run in this process, as most of their time would go into starting."""
    piped = None
    for stage in command.split(" | "):
        program, *args = shlex.split(stage, comments=True)
        if program == "make":
            if sys.platform != "win32":  # the docs give Windows its own steps
                subprocess.run(["make", "--dry-run", *args], cwd=ROOT, check=True)
        elif program == "python":
            assert running.python(*args).returncode == 0, command
        else:
            assert program == "mazescope", command
            args = made_cheap(args)
            result = running.mazescope(*args, input=piped)
            found_mistakes = result.exit_code == 1 and args[0] == "check"
            got_to_the_explorer = result.exit_code == 2 and "needs a terminal" in result.stderr
            assert result.exit_code == 0 or found_mistakes or got_to_the_explorer, result.output
            piped = result.stdout_bytes


@every_page
def test_the_examples_run(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / ".cache"))
    with zipfile.ZipFile("moodle.zip", "w") as download:  # the one file that a reader brings
        download.writestr("A_1_assignsubmission_file/a.py", "def astar(maze, start, goal): pass")
    for language, code in re.findall(r"^```(\w*)\n(.*?)^```", read(page), re.M | re.S):
        assert language, "a block must say whether it is sh, python or only text"
        if language == "python":
            named = re.match(r"# (\S+\.py)\n", code)
            script = Path(named[1] if named else "example.py")
            script.write_text(code, encoding="utf-8")
            runpy.run_path(str(script), run_name="__main__")
        elif language == "sh":
            for command in code.replace("\\\n", "").splitlines():
                if command.strip() and not command.startswith(SET_UP):
                    run_command(command)


@every_page
def test_every_link_leads_somewhere(page):
    for target, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", read(page)):
        file = page.parent / target if target else page
        assert file.exists(), target
        if anchor:
            headings = re.findall(r"^#+ (.*)", read(file), re.M)
            assert anchor in [re.sub(r"[^\w -]", "", h.lower()).replace(" ", "-") for h in headings]


def test_every_module_and_folder_of_the_architecture_exists():
    packages = ("core", "render", "tui", "mazescope", "mazes", "labs", "tests", "docs")
    found = [path for name in packages for path in (ROOT / name, *(ROOT / name).rglob("*"))]
    endings = "\n".join(path.as_posix() for path in found) + "\n"
    named = re.findall(r"`([\w/]+(?:\.py|/))`", read(ROOT / "docs" / "architecture.md"))
    assert named
    assert [name for name in named if f"/{name.rstrip('/')}\n" not in endings] == []


def test_the_readme_lists_every_page():
    assert [page.name for page in PAGES[1:] if f"docs/{page.name}" not in read(PAGES[0])] == []


@pytest.mark.parametrize(
    ("page", "names"),
    [
        ("commands", [*GENERATORS, *(set(COMMANDS) - {"explore"})]),
        ("formats", FORMATS),
        ("graphs", GRAPH_FORMATS),
        ("pictures", [*View, *THEMES]),
        ("solvers", FORMS),
        ("api", mazescope.__all__),
        ("api", [name for name in vars(mazescope.Run) if not name.startswith("_")]),
    ],
)
def test_every_name_is_documented(page, names):
    text = read(ROOT / "docs" / f"{page}.md")
    assert [name for name in names if not re.search(rf"`{name}[`(]", text)] == []


def test_the_table_of_strategies_agrees_with_the_code():
    text = read(ROOT / "docs" / "strategies.md")
    for s in STRATEGIES.values():
        assert re.search(rf"\| {s.key} ?\| `{s.name}` \| {s.todo}.*\| {s.shortest} \|\n", text)


def test_the_example_of_each_format_opens_in_that_format(tmp_path):
    text = read(ROOT / "docs" / "formats.md") + read(ROOT / "docs" / "graphs.md")
    examples = dict(re.findall(r"^#+ ([a-z]+)\n\n(?:.+\n\n)?```\w+\n([^`]*)```", text, re.M))
    assert {"cells", "mazescope", "edges"} <= set(examples)
    for name, example in examples.items():
        (tmp_path / "example.txt").write_text(example, encoding="utf-8")
        assert mazescope.load(tmp_path / "example.txt").source.format == name
