from collections import deque
from heapq import heappop, heappush

from hypothesis import given
from hypothesis import strategies as st

from core.solvers.watching.contents import Contents


@given(st.lists(st.integers(0, 9) | st.none(), max_size=40), st.sampled_from([list, deque, "heap"]))
def test_each_change_of_a_container_is_told_exactly(actions, kind):
    container, contents = deque() if kind is deque else [], Contents()
    for number, action in enumerate(actions):
        if action is not None:
            item = (action, number)
            heappush(container, item) if kind == "heap" else container.append(item)
            assert contents.change(container)[:2] == ([], [item])
        elif container:
            take = {list: list.pop, deque: deque.popleft, "heap": heappop}[kind]
            item = take(container)
            assert contents.change(container)[:2] == ([item], [])
        assert contents.change(container) is None


def test_one_of_two_entries_that_are_the_same_object_is_seen_to_leave():
    cell, first, last, contents = (1, 1), (0, 0), (2, 2), Contents()
    contents.change([first, cell, cell, last])
    assert contents.change([first, cell, last])[:2] == ([cell], [])
