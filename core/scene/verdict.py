"""How a search ended, and how good its path is."""

from dataclasses import dataclass

from core.language import N_, _, counted, labelled, number
from core.model.maze import Maze
from core.nouns import NOUNS
from core.search.audit import audit_estimates, is_optimal, reference_for
from core.trace.trace import Outcome, Steps, Trace

_WITHOUT_A_PATH = {
    Outcome.FOUND: N_("found"),  # as by a solver that returns only the cells that it reached
    Outcome.NO_PATH: N_("no path"),
    Outcome.GAVE_UP: N_("gave up"),
    Outcome.STOPPED: N_("stopped"),
}


@dataclass(frozen=True)
class Verdict:
    path: list[str]
    """Its moves, and its cost where that says more; nothing without a path."""
    work: str
    brief_work: str
    judgement: str
    """How good the path is, such as "4 moves longer than the shortest", or why there is none."""
    brief_judgement: str
    note: str
    """Such as a solver's mistake."""
    good: bool
    """Whether it could not have ended better."""

    @property
    def summary(self) -> str:
        """All but the note."""
        return " · ".join([*self.path, self.work, self.judgement])

    @property
    def line(self) -> str:
        return labelled(self.summary, self.note)

    @property
    def full_judgement(self) -> str:
        return labelled(self.judgement, self.note)


def verdict_of(trace: Steps) -> Verdict:
    if not isinstance(trace, Trace):
        work = counted("{count} passage", "{count} passages", trace.count_at(len(trace)))
        made = _made(trace.maze)
        return Verdict([], work, work, made, made, "", good=True)
    path = [] if trace.moves is None else [counted("{count} move", "{count} moves", trace.moves)]
    if trace.cost is not None and not trace.graph.unit_costs:
        path.append(_("cost {cost}").format(cost=number(trace.cost)))
    work = brief = _("takes not seen")
    if trace.method.observed:
        work = counted(*NOUNS[trace.graph.noun].visited, trace.visited)
        brief = counted("{count} visited", "{count} visited", trace.visited)
    return Verdict(path, work, brief, *_judgement(trace), trace.note, bool(is_optimal(trace)))


def verdict_line(trace: Steps) -> str:
    """The result in one line: moves, cost, states visited and the judgement."""
    return verdict_of(trace).line


def _judgement(trace: Trace) -> tuple[str, str]:
    full, brief = _against_the_best(trace)
    problem = trace.graph.problem
    if trace.route and isinstance(problem, Maze) and len(problem.goals) > 1:
        # Translators: {judgement} is such as "shortest"
        full = counted(
            "{judgement}, to the nearest of {count} goal",
            "{judgement}, to the nearest of {count} goals",
            len(problem.goals),
            judgement=full,
        )
    return full, brief


def _against_the_best(trace: Trace) -> tuple[str, str]:
    if trace.moves is None or trace.cost is None:
        return (_(_WITHOUT_A_PATH[trace.outcome]),) * 2
    if is_optimal(trace):
        return (_("shortest") if trace.graph.equal_costs else _("cheapest"),) * 2
    if (best := reference_for(trace.graph).best) is None:
        if trace.graph.equal_costs:
            return _("not known to be the shortest"), _("found")
        return _("not known to be the cheapest"), _("found")
    moves, cost = trace.moves - best[0], number(trace.cost - best[1])
    if not trace.graph.equal_costs:
        full, brief = _("{cost} more than the cheapest"), _("costs {cost} more")
        return full.format(cost=cost), brief.format(cost=cost)
    full = counted(
        "{count} move longer than the shortest", "{count} moves longer than the shortest", moves
    )
    return full, counted("{count} move longer", "{count} moves longer", moves)


def _made(maze: Maze) -> str:
    exits = [sides.bit_count() for sides in maze.exits]
    loops = sum(exits) // 2 - (maze.open_count - 1)
    dead_ends = counted("{count} dead end", "{count} dead ends", exits.count(1))
    rounds = counted("{count} loop", "{count} loops", loops) if loops else _("no loops")
    return f"{dead_ends}, {rounds}"


def estimates_verdict(trace: Trace) -> str | None:
    """Whether a graph's or a user's estimates are admissible and consistent, or where not."""
    if (audit := audit_estimates(trace)) is None:
        return None
    name = trace.graph.name
    if over := audit.overestimate:
        return _(
            "the estimates are not admissible: {name} has {estimate}, "
            "but its cheapest path to a goal costs {cost}"
        ).format(name=name(over.state), estimate=number(over.estimate), cost=number(over.distance))
    if drop := audit.drop:
        return _(
            "the estimates are admissible, but not consistent: from {name} to {successor} "
            "they fall by {drop}, but the move costs {cost}"
        ).format(
            name=name(drop.state),
            successor=name(drop.successor),
            drop=number(drop.drop),
            cost=number(drop.cost),
        )
    return _("the estimates are admissible and consistent")
