import pytest

from core.solvers.adjacency import Adjacency
from core.solvers.forms.answer_format import RESULT, AnswerFormat, read_answer
from core.solvers.forms.form import Encoding
from core.solvers.forms.graphs import Cells
from tests.mazes import blocks

A, B, C = (0, 0), (1, 0), (2, 0)


@pytest.mark.parametrize(("goal", "path"), [(A, [A]), (B, [A, B]), (C, [])])
def test_a_dict_of_parents_is_read_as_the_path_to_the_goal(goal, path):
    encoding = Encoding(Cells(), Adjacency(blocks("S.Z").with_ends(goals=[goal])))
    assert read_answer(AnswerFormat(reading="parents"), {RESULT: {A: None, B: A}}, encoding) == path


@pytest.mark.parametrize("reading", ["states", "actions", "nodes", "parents", "next", "cost"])
def test_at_the_goal_an_empty_list_is_a_path_and_no_word_for_none_is(reading):
    encoding = Encoding(Cells(), Adjacency(blocks("S.Z").with_ends(goals=[A])))

    def read(result):
        return read_answer(AnswerFormat(reading=reading), {RESULT: result}, encoding)

    assert read([]) == read([A]) == [A]
    assert [read(none) for none in (None, False, -1, float("inf"), "no path")] == [[]] * 5
