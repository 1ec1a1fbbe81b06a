import pytest

from tui.state.generating import GeneratorOptions


@pytest.mark.parametrize("watch", [True, False])
def test_the_making_is_shown_only_if_that_was_asked_for(watch):
    assert bool(GeneratorOptions(width=3, height=2, watch=watch).make().making) == watch
