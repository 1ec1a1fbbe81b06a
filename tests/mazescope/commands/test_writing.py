import json
import re

import pytest

import mazescope as api
from tests.running import mazescope


def test_an_unseeded_run_prints_the_seed_that_repeats_it():
    first = mazescope("generate", "wilson", "9x7")
    seed = re.search(r"--seed (\d+)", first.stderr)[1]
    again = mazescope("generate", "wilson", "9x7", "--seed", seed)
    assert (again.stdout, again.stderr) == (first.stdout, "")


def test_costs_survive_a_pipe():
    made = mazescope("generate", "prim", "9x7", "--terrain", "--seed", 1).stdout
    solved = json.loads(mazescope("solve", "-", "--json", input=made).stdout)
    assert solved["cost"] == api.search(api.generate("prim", 9, 7, seed=1, terrain=True)).cost
    assert solved["cost"] > solved["moves"]


@pytest.mark.parametrize(
    ("args", "cause"),
    [
        (["prim", "9"], "30x20"),
        (["prim", "0x3"], "at least 1x1"),
        (["prim", "100000x100000"], "too large"),
        (["prim", "5000x5000", "--blocks"], "10001x10001"),
        (["prim", "3x3", "--loops", "10"], "from 0 to 1"),
        (["prim", "3x3", "--walls", "0.3"], "for scatter"),
        (["prim", "3x3", "maze.doc"], ".doc"),
    ],
)
def test_generate_refuses_with_the_cause(args, cause):
    result = mazescope("generate", *args)
    assert (result.exit_code, result.stdout) == (2, "")
    assert cause in result.stderr


def test_generate_says_what_it_replaced_and_how_to_keep_the_costs(tmp_path):
    (file := tmp_path / "m.txt").write_text("S.Z")
    told = mazescope("generate", "prim", "9x7", file, "--terrain").stderr
    assert told.startswith("Replaced")
    assert ".json keeps everything" in told


def test_convert_keeps_the_maze_and_the_given_ends(tmp_path):
    assert mazescope("convert", "swamp", tmp_path / "m.json", "--goal", "0,0").exit_code == 0
    assert api.load(tmp_path / "m.json") == api.load("swamp", goals=[(0, 0)])


def test_convert_says_what_changes(tmp_path):
    result = mazescope("convert", "island", tmp_path / "m.txt", "--to", "blocks")
    assert "19x15" in result.stderr
    assert api.load(tmp_path / "m.txt").width == 19


def test_convert_never_overwrites_its_input(tmp_path):
    (file := tmp_path / "m.txt").write_text("My maze\nS.#\n..Z\n")
    result = mazescope("convert", file, tmp_path / "." / "m.txt")
    assert (result.exit_code, "input" in result.stderr) == (2, True)
    assert file.read_text().startswith("My maze")
