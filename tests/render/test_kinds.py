import pytest

import mazescope
from core.errors import MazescopeError
from mazescope.cli import COMMANDS
from render import kinds
from render.cli import main
from render.kinds import KINDS

SUFFIXES = {suffix: kind.name for kind in reversed(KINDS.values()) for suffix in kind.suffixes}


@pytest.fixture(scope="module")
def run():
    return mazescope.search(mazescope.load("05x05-04"))


@pytest.mark.parametrize("name", [*KINDS, "worksheet"])
def test_each_kind_is_a_command_of_both_programs_and_a_function(name, monkeypatch, capsys):
    assert name in COMMANDS
    monkeypatch.setattr("sys.argv", ["render", name, "--help"])
    with pytest.raises(SystemExit, match="0"):
        main()
    assert f"python -m render {name}" in capsys.readouterr().out
    assert f"save_{name}" in mazescope.__all__


@pytest.mark.parametrize("name", KINDS)
def test_a_name_of_another_type_is_refused_with_the_command_for_it(name, run, tmp_path):
    for suffix, other in SUFFIXES.items():
        if suffix not in KINDS[name].suffixes:
            with pytest.raises(MazescopeError, match=f"use `mazescope {other}`"):
                getattr(mazescope, f"save_{name}")(run, tmp_path / f"out{suffix.upper()}")
    assert not list(tmp_path.iterdir())


def test_a_missing_library_gets_its_pip_line(run, tmp_path, monkeypatch):
    monkeypatch.setattr(kinds, "find_spec", lambda _: None)
    with pytest.raises(MazescopeError, match="`pip install av`"):
        mazescope.save_video(run, tmp_path / "out.mp4")
    with pytest.raises(MazescopeError, match="`pip install typst`"):
        mazescope.save_slides(run, tmp_path / "out.pdf")
    with pytest.raises(MazescopeError, match="`pip install typst`"):
        mazescope.save_worksheet("bfs", tmp_path / "out.pdf")
    assert not list(tmp_path.iterdir())
