import sys
from collections import deque

from core.line_tracer import LineTracer, loop_start, short_text, values_of

LIMIT = 2


def count_down(todo):
    total = 0
    while todo:
        item = todo.pop()
        for _ in range(LIMIT):
            total += item
    return total


FIRST = count_down.__code__.co_firstlineno


class Log(LineTracer):
    def __init__(self):
        self.lines, self.values = [], []

    def follows(self, frame):
        return frame.f_code is count_down.__code__

    def on_line(self, frame):
        self.on_return(frame)
        self.lines.append(frame.f_lineno - FIRST)

    def on_return(self, frame):
        if self.lines:
            self.values.append(dict(values_of(frame, FIRST + self.lines[-1])))


def test_it_gives_each_line_with_the_values_that_it_leaves():
    outer = sys.gettrace()
    with Log() as log:
        count_down([5])
    assert sys.gettrace() is outer
    assert log.lines == [1, 2, 3, 4, 5, 4, 5, 4, 2, 6]
    assert log.values[2:5] == [
        {"item": "5", "todo": "[]"},
        {"_": "0", "LIMIT": "2"},
        {"total": "5", "item": "5"},
    ]


def test_a_paused_tracer_can_join_a_call_that_is_under_way():
    class Resuming(list):
        def pop(self):
            if len(self) == 1:
                log.resume()
            return super().pop()

    with Log() as log:
        log.pause()
        count_down(Resuming([1, 2, 3]))
    assert log.lines == [4, 5, 4, 5, 4, 2, 6]


def test_a_line_knows_the_start_of_its_innermost_loop():
    starts = [loop_start(count_down.__code__, FIRST + line) - FIRST for line in range(1, 7)]
    assert starts == [1, 2, 2, 4, 4, 6]


def test_a_value_is_shown_without_running_its_code():
    class Node:
        def __init__(self, state, parent):
            self.state, self.parent = state, parent

        def __repr__(self):
            raise AssertionError

    class Frontier(deque):
        __iter__ = __len__ = None

    circle = []
    circle.append(circle)
    assert short_text(Node((1, 2), None)) == "Node(state=(1, 2), parent=None)"
    assert short_text(Frontier("ab")) == "['a', 'b']"
    assert [short_text(circle), short_text(10**5000)] == ["[[…]]", "…"]


def test_a_value_is_written_in_python_alone_and_an_empty_set_is_no_dict():
    assert [*map(short_text, [set(), {}, [0] * 1234])] == ["set()", "{}", "[0, 0, 0, 0, … (1234)]"]
