import pytest

from core.solvers.adjacency import Adjacency
from core.solvers.forms.form import Encoding
from core.solvers.forms.graphs import Cells
from core.solvers.forms.packing import RESULT, Packing, unpack
from tests.mazes import blocks

A, B, C = (0, 0), (1, 0), (2, 0)


@pytest.mark.parametrize(("goal", "path"), [(A, [A]), (B, [A, B]), (C, [])])
def test_a_dict_of_parents_is_read_as_the_path_to_the_goal(goal, path):
    encoding = Encoding(Cells(), Adjacency(blocks("S.Z").with_ends(goals=[goal])))
    assert unpack(Packing(reading="parents"), {RESULT: {A: None, B: A}}, encoding) == path
