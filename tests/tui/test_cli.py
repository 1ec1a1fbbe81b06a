"""The command: what it refuses, and what it loads."""

import pytest

from tests.running import mazescope, python


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ([], "needs a terminal"),
        (["a[/x].txt"], "a[/x].txt: no such file"),
        (["05x05-01", "--diagonal"], "needs a block maze"),
        (["-s", "bfs"] * 5, "up to 4 searches"),
    ],
)
def test_what_cannot_be_shown_exits_2_with_the_cause(arguments, cause):
    result = mazescope("explore", *arguments)
    assert (result.exit_code, result.stdout) == (2, "")
    assert cause in result.stderr
    assert len(result.stderr.splitlines()) == 1


def test_each_part_loads_only_once_it_is_needed():
    code = (
        "import sys, tui.cli, tui.draw.panes, tui.draw.bars; print(*sys.modules);"
        "import tui.app; print(*sys.modules); import tui.actions; print(*sys.modules)"
    )
    command, app, dialogs = map(str.split, python("-c", code, text=True).stdout.splitlines())
    assert "textual" not in command
    assert not {"tui.dialogs", "tui.figures.graph", "core.scene.tree"} & set(app)
    assert "pygame" not in dialogs
