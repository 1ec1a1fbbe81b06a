"""A strategy's source, and the lines of it that each step ran.

The lines are found by running the search again with the line tracer switched on for some steps.
So they are the lines that really ran, and a search that nobody reads pays nothing.
"""

from contextlib import suppress

from core.model.problem import Graph
from core.search import budget
from core.search.algorithms.node import GaveUp
from core.search.event_log import EventLog
from core.search.plan import Plan
from core.search.recorder import Recorder
from core.trace.code import Code, CodeLine, Did, LineEvent, in_windows
from core.trace.line_log import Enough, LineLog, Listing

MOST_STEPS = 100_000
"""Later steps have no lines: running up to them again would take over half a second."""


def code_of(plan: Plan) -> Code:
    listing = Listing(plan.strategy.definition, plan.algorithm.loop)
    call = listing.text.index("") - 1
    listing.text[call] = _as_called(listing.text[call], plan)

    def numbers(steps: range) -> list[list[int]]:
        recorder = plan.recorder()
        log = LineLog(listing, recorder, recorder.states, _within_reach(steps))
        _run_again(plan, plan.searched_graph, recorder, log)
        found = log.numbers_in(steps)
        return [[call, *found[0]], *found[1:]] if 0 in steps else found

    def lines(steps: range) -> list[list[CodeLine]]:
        log = EventLog(listing, plan, recorder := plan.recorder(), _within_reach(steps))
        _run_again(plan, log.graph, recorder, log)
        first = CodeLine(call, event=LineEvent(Did.SET_UP))
        return [log.lines_of(step) if step else [first, *log.lines_of(0)] for step in steps]

    name = plan.strategy.definition.__name__
    return Code(name, listing.text, in_windows(lines, 32), numbers_run=numbers)


def _within_reach(steps: range) -> range:
    return range(steps.start, min(steps.stop, MOST_STEPS + 1))


def _as_called(line: str, plan: Plan) -> str:
    """A definition's last line, with the loop and the keywords that the rules make it call."""
    loop = line.replace(plan.strategy.algorithm.loop.__name__, plan.algorithm.loop.__name__)
    keywords = [f", {key}={getattr(to, '__name__', to)}" for key, to in plan.keywords.items()]
    return f"{loop.removesuffix(')')}{''.join(keywords)})"


def _run_again(plan: Plan, graph: Graph, recorder: Recorder, log: LineLog) -> None:
    """Up to the last of the log's steps."""
    limits, due = budget.of(plan), 0

    def checkpoint() -> int:
        nonlocal due
        log.before_step()
        if recorder.steps == due:  # at the same steps as the first time, so that it ends alike
            due += limits.steps_left(recorder.recording)
        stops = log.first, log.steps.stop, due
        return min(stop for stop in stops if stop > recorder.steps) - recorder.steps

    if log.steps and not plan.why_no_path:
        with log, suppress(Enough, GaveUp):
            plan.run(recorder, graph, checkpoint)
