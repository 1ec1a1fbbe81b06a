"""The command line: help, suggestions, completion, and options that cannot apply."""

from importlib.metadata import version

import pytest

from mazescope.cli import COMMANDS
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


def test_an_option_given_twice_is_refused_or_if_it_was_released_so_is_remarked_on():
    twice = mazescope("solve", "swamp", "--ties", "name", "--ties=oldest")
    assert twice.exit_code == 2
    assert "--ties is given as 'name' and as 'oldest'" in twice.stderr
    assert mazescope("solve", "swamp", "--ties", "name", "--ties", "name").exit_code == 0
    released = mazescope("solve", "swamp", "-s", "any", "--seed", "1", "--seed", "2")
    assert released.stdout == mazescope("solve", "swamp", "-s", "any", "--seed", "2").stdout
    assert "the last counts" in released.stderr


def test_the_help_groups_the_options():
    text = mazescope("gif", "--help").stdout
    parts = ["--theme", "Searching:", "--weight", "rules:", "--repeats", "file:", "--invert"]
    assert sorted(parts, key=text.index) == parts


def test_an_option_that_no_search_uses_is_not_dropped_in_silence():
    released = mazescope("solve", "swamp", "-s", "bfs", "--weight", "3")
    assert (released.exit_code, "--weight makes no difference" in released.stderr) == (0, True)
    assert "Note" not in mazescope("compare", "swamp", "--weight", "3", "--seed", "1").stderr
    refused = mazescope("solve", "swamp", "--solver", "mine.py", "--repeats", "closed")
    assert (refused.exit_code, "follows its own rules" in refused.stderr) == (2, True)
