"""Every message that calls a state by its noun, with a row for each `Graph.noun`.

In other languages a noun has a gender and a case, so it is never a field of a message.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field

from core.language import N_, N_plural, Plural


@dataclass(frozen=True, kw_only=True)
class Noun:
    name: str
    count: Plural
    visited: Plural
    reachable: Plural
    path: str
    question: str
    repeats: Mapping[str, str]
    """When a state is added again: by the value of `--repeats`, or by what the strategy does."""
    summaries: Mapping[str, str] = field(default_factory=dict)
    """In place of those strategies' summaries that speak of cells."""


NOUNS = {
    "cell": Noun(
        name=N_("cell"),
        count=N_plural("{count} cell", "{count} cells"),
        visited=N_plural("{count} cell visited", "{count} cells visited"),
        reachable=N_plural(
            "{reachable} of {count} cell reachable", "{reachable} of {count} cells reachable"
        ),
        path=N_("cell's path"),
        question=N_("Pick the cell that is taken next."),
        repeats={
            "closed": N_(
                "A cell is never taken twice, and not added once it has been taken. Until then, "
                "duplicates wait in the list; dropping one is no step."
            ),
            "path": N_("A cell is left out only if it is already on the path that leads to it."),
            "allow": N_("No cell is left out, however often it has been seen."),
            "never": N_("A cell keeps the first path that reaches it."),
            "cheaper": N_(
                "A cell is added again only by a cheaper path. Its older entry stays in the list, "
                "and is taken in its turn."
            ),
            "replaced": N_(
                "A cell is added again only by a cheaper path, which replaces its entry."
            ),
            "cheaper in round": N_("Within a round, a cell is added again only by a cheaper path."),
            "shorter in round": N_("Within a round, a cell is added again only by a shorter path."),
        },
    ),
    "node": Noun(
        name=N_("node"),
        count=N_plural("{count} node", "{count} nodes"),
        visited=N_plural("{count} node visited", "{count} nodes visited"),
        reachable=N_plural(
            "{reachable} of {count} node reachable", "{reachable} of {count} nodes reachable"
        ),
        path=N_("node's path"),
        question=N_("Pick the node that is taken next."),
        repeats={
            "closed": N_(
                "A node is never taken twice, and not added once it has been taken. Until then, "
                "duplicates wait in the list; dropping one is no step."
            ),
            "path": N_("A node is left out only if it is already on the path that leads to it."),
            "allow": N_("No node is left out, however often it has been seen."),
            "never": N_("A node keeps the first path that reaches it."),
            "cheaper": N_(
                "A node is added again only by a cheaper path. Its older entry stays in the list, "
                "and is taken in its turn."
            ),
            "replaced": N_(
                "A node is added again only by a cheaper path, which replaces its entry."
            ),
            "cheaper in round": N_("Within a round, a node is added again only by a cheaper path."),
            "shorter in round": N_("Within a round, a node is added again only by a shorter path."),
        },
        summaries={
            "any": N_("Takes any node, and keeps the first path to each."),
            "relax": N_("Takes any node, until no path can be improved."),
        },
    ),
    "state": Noun(
        name=N_("state"),
        count=N_plural("{count} state", "{count} states"),
        visited=N_plural("{count} state visited", "{count} states visited"),
        reachable=N_plural(
            "{reachable} of {count} state reachable", "{reachable} of {count} states reachable"
        ),
        path=N_("state's path"),
        question=N_("Pick the state that is taken next."),
        repeats={
            "closed": N_(
                "A state is never taken twice, and not added once it has been taken. Until then, "
                "duplicates wait in the list; dropping one is no step."
            ),
            "path": N_("A state is left out only if it is already on the path that leads to it."),
            "allow": N_("No state is left out, however often it has been seen."),
            "never": N_("A state keeps the first path that reaches it."),
            "cheaper": N_(
                "A state is added again only by a cheaper path. Its older entry stays in the list, "
                "and is taken in its turn."
            ),
            "replaced": N_(
                "A state is added again only by a cheaper path, which replaces its entry."
            ),
            "cheaper in round": N_(
                "Within a round, a state is added again only by a cheaper path."
            ),
            "shorter in round": N_(
                "Within a round, a state is added again only by a shorter path."
            ),
        },
        summaries={
            "any": N_("Takes any state, and keeps the first path to each."),
            "relax": N_("Takes any state, until no path can be improved."),
        },
    ),
}
