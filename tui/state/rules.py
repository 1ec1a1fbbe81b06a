"""The rules that can be changed while watching, and the values that each goes through."""

from dataclasses import replace
from functools import partial
from typing import Any, NamedTuple

from core.language import N_, Wording, _, has_terms, in_use, number, use
from core.search.courses import COURSES
from core.search.heuristics import HEURISTICS, lack_of_estimates
from core.search.options import SearchOptions
from core.search.strategies import STRATEGIES
from tui.state.explorer import Explorer
from tui.state.selection import ORDERS_FOR

_LABELS = {
    "strategy": N_("strategy"),
    "order": N_("order"),
    "ties": N_("ties"),
    "repeats": N_("repeats"),
    "goal_test": N_("goal-test"),
    "heuristic": N_("heuristic"),
    "weight": N_("weight"),
    "limit": N_("limit"),
    "course": N_("course"),
    "terms": N_("terms"),
}
FIELDS = tuple(_LABELS)
_OF_ESTIMATES = {
    "heuristic": N_("The estimate in a maze."),
    "weight": N_("Multiply the estimate by this."),
}
_WEIGHTS = (0.0, 0.5, 1.0, 1.2, 1.5, 2.0, 3.0, 5.0, 10.0)


class RuleRow(NamedTuple):
    name: str
    value: str
    meaning: str
    """The rule in words, or why it has no effect now."""
    applies: bool = True


def rule_rows(explorer: Explorer) -> list[RuleRow]:
    return [_row(explorer, field) for field in FIELDS]


def change_rule(explorer: Explorer, field: str, by: int) -> None:
    """Go to a rule's next value, or to the one before."""
    selection = explorer.selection
    if field == "limit":
        selection.set_options(limit=max(0, (selection.request.options.limit or 0) + by))
        return
    values, current = _values(explorer, field), _value(explorer, field)
    if current not in values:
        values = sorted([*values, current]) if field == "weight" else [current, *values]
    value = values[(values.index(current) + by) % len(values)]
    if field == "strategy":
        selection.replace_strategy(explorer.focus, value)
    else:
        _set(explorer, {field: value})


def reset_rules(explorer: Explorer) -> None:
    usual = SearchOptions(limit=explorer.selection.request.options.limit)
    _set(explorer, {field: getattr(usual, field, None) for field in FIELDS[1:]})


def _set(explorer: Explorer, rules: dict[str, Any]) -> None:
    """A course brings its terms along."""
    selection = explorer.selection
    terms = rules.pop("terms", selection.request.wording.terms)
    selection.set_options(**rules)
    wording = replace(selection.request.wording, terms=terms)
    selection.request = replace(selection.request, wording=wording)
    use(replace(wording, lang=in_use().lang).for_course(selection.request.options.course))


def _value(explorer: Explorer, field: str) -> Any:
    if field == "strategy":
        return explorer.selection.strategy_in(explorer.focus)
    request = explorer.selection.request
    return getattr(request.wording if field == "terms" else request.options, field)


def _values(explorer: Explorer, field: str) -> list[Any]:
    problem = explorer.run.trace.graph.problem
    if field == "strategy":
        return [name for name in STRATEGIES if explorer.selection.can_search(problem, name)]
    if field == "weight":
        return list(_WEIGHTS)
    if field == "order":
        orders = ORDERS_FOR.get(problem.drawn_as, ())
        return [None, *(orders if _value(explorer, "course") else orders[1:])]
    if field == "heuristic":
        return [None, *(name for name in HEURISTICS if not lack_of_estimates(problem, name))]
    return [None, *(SearchOptions.by_field() | Wording.by_field())[field].choices]


def _row(explorer: Explorer, field: str) -> RuleRow:
    value, method = _value(explorer, field), explorer.run.trace.method
    shown = _("usual") if value is None else number(value) if field == "weight" else str(value)
    row = partial(RuleRow, _(_LABELS[field]), shown)
    if field == "strategy":
        return RuleRow(_(_LABELS[field]), value or _("none"), explorer.run.scene.summary)
    if field == "terms" and not has_terms("textbook"):
        return row(_("This language has one set of terms."), applies=False)
    if field == "terms":
        return row(_("Textbooks say frontier, expand and heuristic."))
    if field == "course":
        if not value:
            return row(_("A course sets the rules above."))
        said = _("The rules of {course}, where none is chosen above.")
        return row(said.format(course=COURSES[value].title))
    if field in _OF_ESTIMATES and method.heuristic is None:
        return row(_("It is for searches with an estimate."), applies=False)
    if field in _OF_ESTIMATES:
        return row(_(_OF_ESTIMATES[field]))
    if cause := explorer.selection.set_aside(explorer.run.trace.graph.problem).get(field):
        return row(f"{cause}.", applies=False)
    if meaning := method.rules.get(field.replace("_", "-")):
        return row(meaning)
    return row(_("{name} has no use for it.").format(name=explorer.run.name), applies=False)
