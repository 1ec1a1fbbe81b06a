"""The command line: help, suggestions, completion, and options that cannot apply."""

from importlib.metadata import version

import pytest

from mazescope.cli import COMMANDS
from mazescope.cli import mazescope as front_door
from tests.running import mazescope


@pytest.mark.parametrize("name", COMMANDS)
def test_every_help_has_an_example(name):
    assert "Example" in mazescope(name, "--help").stdout


def test_version():
    assert mazescope("--version").stdout == f"mazescope {version('mazescope')}\n"


def test_a_misspelt_command_gets_a_suggestion():
    assert "did you mean solve?" in mazescope("sovle", "swamp").stderr


@pytest.mark.parametrize(("typed", "meant"), [("A-*", "astar"), ("djikstra", "dijkstra")])
def test_a_misspelt_strategy_gets_a_suggestion(typed, meant):
    assert f"Did you mean {meant}?" in mazescope("solve", "swamp", "-s", typed).stderr


def test_help_works_as_a_word():
    assert mazescope("help", "solve").stdout == mazescope("solve", "--help").stdout


@pytest.mark.parametrize(
    ("typed", "offered"),
    [
        ("co", ["compare", "convert"]),
        ("s", ["solve", "svg", "slides", "serve", "slit-maze", "swamp"]),
        ("solve sw", ["swamp"]),
        ("swamp -s d", ["dfs", "dijkstra", "dfs-stack", "depth-limited"]),
        ("gif swamp x.gif --theme c", ["classic"]),
    ],
)
def test_the_shell_completes_commands_mazes_and_choices(typed, offered, monkeypatch):
    monkeypatch.setenv("_MAZESCOPE_COMPLETE", "bash_complete")
    monkeypatch.setenv("COMP_WORDS", f"mazescope {typed}")
    monkeypatch.setenv("COMP_CWORD", str(len(typed.split())))
    assert mazescope().stdout.split() == [f"plain,{word}" for word in offered]


@pytest.mark.parametrize("name", COMMANDS)
def test_two_values_of_any_option_are_refused(name):
    command = front_door.get_command(None, name)
    for option in command.params:
        if option.param_type_name != "option" or option.multiple or option.is_flag:
            continue
        kind = option.type
        values = getattr(kind, "choices", None) or (
            ["2:3", "3:4"] if option.metavar == "A:B" else "12"
        )
        twice = [f"{option.opts[0]}={value}" for value in values[:2]]
        result = mazescope(name, *twice)
        assert (result.exit_code, "; leave one out" in result.stderr) == (2, True), twice


def test_one_value_may_be_given_twice_however_it_is_spelled():
    twice = "--ties name --ties NAME --weight 2 --weight 2.0 --start 0,0 --start (0,0)"
    assert mazescope("solve", "empty_maze", "-s", "astar", *twice.split()).exit_code == 0


def test_the_help_groups_the_options():
    text = mazescope("gif", "--help").stdout
    parts = ["--theme", "Searching:", "--weight", "rules:", "--repeats", "file:", "--invert"]
    assert sorted(parts, key=text.index) == parts


@pytest.mark.parametrize(
    ("line", "note"),
    [
        ("solve swamp -s bfs --weight 3", "--weight makes no difference"),
        ("solve swamp -s bfs --ties name", "--ties makes no difference"),
        ("solve island --ties name", "--ties makes no difference"),
        ("solve swamp --ties name", None),
        ("solve swamp -s dfs:seed=2", "seed=2 makes no difference to dfs"),
        ("solve swamp -s astar:weight=2 --weight 3", "--weight makes no difference"),
        ("solve swamp --json --marks arrows", "--marks makes no difference"),
        ("compare swamp -s astar:weight=2 -s astar -s bfs --weight 3", None),
        ("svg swamp - -s bfs --heuristic zero", "--heuristic makes no difference"),
    ],
)
def test_an_option_that_makes_no_difference_gets_a_note(line, note):
    result = mazescope(*line.split())
    assert result.exit_code != 2
    assert note in result.stderr if note else "Note" not in result.stderr


def test_an_output_replaces_neither_a_solver_nor_the_estimates(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "mine").write_text("S 0", encoding="utf-8")
    for line in ["svg swamp mine --solver mine:f", "svg letters mine --estimates mine"]:
        assert "would be overwritten" in mazescope(*line.split()).stderr


@pytest.mark.parametrize("option", ["--repeats=closed", "--diagonal", "--explore"])
def test_a_rule_that_a_solver_cannot_follow_is_refused(option):
    refused = mazescope("solve", "swamp", "--solver", "mine.py", option)
    assert (refused.exit_code, "follows its own rules" in refused.stderr) == (2, True)
