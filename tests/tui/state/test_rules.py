import pytest

from core.search.options import SearchOptions
from tests.tui.driving import explorer_on, search_now
from tui.state.rules import FIELDS, change_rule, reset_rules, rule_rows


@pytest.mark.parametrize("maze", ["05x05-04", "letters"])
def test_every_rule_has_another_value_that_runs_and_a_reset_undoes_them(maze):
    explorer = explorer_on(maze, "astar")
    for field in FIELDS[1:-1]:
        before = rule_rows(explorer)[FIELDS.index(field)].value
        change_rule(explorer, field, 1)
        search_now(explorer)
        assert rule_rows(explorer)[FIELDS.index(field)].value != before
    reset_rules(explorer)
    assert explorer.selection.request.options == SearchOptions()
