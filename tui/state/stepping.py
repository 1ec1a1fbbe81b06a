"""Moving through a search by its lines of code, and to a step of interest."""

from core.errors import MazescopeError
from core.language import _
from core.search.options import SearchOptions
from core.search.run import search
from tui.state.explorer import Explorer


def toggle_code(explorer: Explorer) -> None:
    explorer.wants_code = not explorer.shows_code


def step_line(explorer: Explorer, by: int) -> None:
    """Go to the next line or the one before, into another step if need be.

    A whole step counts as its last line.
    """
    trace, playback = explorer.run.trace, explorer.playback
    if trace.code is None:
        raise MazescopeError(_("{name} has no code to go through").format(name=explorer.run.name))
    step, lines_run = explorer.playback_step_of(explorer.run), trace.code.lines_run
    last = len(lines_run(step)) - 1
    line = last + (by > 0) if playback.line is None else playback.line + by
    if line > last and step < len(trace):
        step, line = step + 1, 0
    elif line < 0 and step > 0:
        step, line = step - 1, len(lines_run(step - 1)) - 1
    playback.seek(step)
    explorer.wants_code = True
    if lines := lines_run(step):
        playback.line = max(0, min(line, len(lines) - 1))


def run_to_cursor(explorer: Explorer) -> str:
    """Go to the next step that takes the state under the cursor, or else to the first."""
    trace = explorer.run.trace
    if explorer.cursor is None:
        return _("Point at the figure first, or press i for a cursor.")
    state = trace.graph.state(explorer.cursor)
    if not (steps := trace.at(len(trace)).takes_of(state, all_rounds=True)):
        said = _("{search} never takes {name}.")
        return said.format(search=explorer.run.name, name=trace.graph.name(state))
    explorer.playback.seek(next((s for s in steps if s > explorer.playback.step), steps[0]))
    return ""


def go_to_departure(explorer: Explorer) -> str:
    """Go to where a solver goes wrong, or leaves the strategy beside it.

    With none beside it, that is the strategy after which its function is named.
    """
    from core.judge import one_run  # it would delay the first paint

    runs = sorted(explorer.runs, key=lambda run: run is not explorer.run)  # the focused one first
    own = next((run for run in runs if run.solver and not run.error), None)
    beside = next((run for run in runs if not run.solver), None)
    if not own:
        return _("This needs your own --solver, and a strategy beside it.")
    if not explorer.searched or (beside and beside.under_way):
        return _("The search is still under way.")
    if beside:
        model = beside.search
    elif strategy := one_run.strategy_named_by(own.search):
        model = search(own.trace.graph.problem, SearchOptions(strategy, explore=True))
    else:
        return _("Which strategy should it follow? Add that with s, then press w again.")
    if not (objection := one_run.first_objection(own.search, model)):
        said = _("{strategy} could have taken every step of {solver}.")
        return said.format(strategy=model.label, solver=own.name)
    explorer.focus_on(explorer.runs.index(own))
    explorer.playback.seek(objection.step)
    return objection.words
