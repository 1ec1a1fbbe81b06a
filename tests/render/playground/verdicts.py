"""The solvers that need only the standard library, and what the command says of each."""

import csv
import json
from functools import cache
from pathlib import Path
from typing import NamedTuple

from click.testing import CliRunner

from mazescope.classroom.cli import check

SOLVERS = Path(__file__).parents[2] / "solvers"


class Judged(NamedTuple):
    code: str
    function: str
    exercise: str
    verdicts: list[str]


@cache
def by_the_command():
    found = {}
    for row in csv.DictReader((SOLVERS / "answers.tsv").read_text().splitlines(), delimiter="\t"):
        file, options = SOLVERS / row["file"], row["options"].split()
        if "import numpy" not in (code := file.read_text()):
            findings = json.loads(CliRunner().invoke(check, [str(file), *options, "--json"]).stdout)
            function, _, exercise = "".join(options[1:]).partition("=")
            verdicts = [f"{each['verdict']} {each['function']}" for each in findings]
            found[row["file"]] = Judged(code, function, exercise, verdicts)
    assert len(found) > 20
    return found


def differences(in_a_browser):
    """By file, the browser's verdicts and the command's, where they differ."""
    both = {name: (in_a_browser(each), each.verdicts) for name, each in by_the_command().items()}
    return {name: pair for name, pair in both.items() if pair[0] != pair[1]}
