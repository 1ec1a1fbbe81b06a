import pytest

from core.scene.sentences import sentence
from core.search.options import SearchOptions
from tests.tui.driving import explorer_on, search_now
from tui.state.rules import FIELDS, change_rule, reset_rules, rule_rows

ADDING = "Step 1: {} Arad from the front; added Sibiu, Timisoara and Zerind."


@pytest.mark.parametrize("maze", ["05x05-04", "letters"])
def test_every_rule_has_another_value_that_runs_and_a_reset_undoes_them(maze):
    explorer = explorer_on(maze, "astar")
    for field in (field for field in FIELDS if field not in ("strategy", "limit")):
        before = rule_rows(explorer)[FIELDS.index(field)].value
        change_rule(explorer, field, 1)
        search_now(explorer)
        assert rule_rows(explorer)[FIELDS.index(field)].value != before
    reset_rules(explorer)
    assert explorer.selection.request.options == SearchOptions()


def test_a_course_brings_its_rules_and_its_terms_until_others_are_chosen():
    explorer = explorer_on("romania", "bfs")

    def first_step():
        search_now(explorer)
        return sentence(explorer.run.trace, 1), len(explorer.run.trace)

    assert first_step() == (usual := (ADDING.format("took"), 9))
    change_rule(explorer, "course", 1)
    assert first_step() == (ADDING.format("expanded"), 5)
    change_rule(explorer, "terms", 1)
    assert first_step() == (ADDING.format("took"), 5)
    reset_rules(explorer)
    assert first_step() == usual
