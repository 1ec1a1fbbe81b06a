"""A file's graph, once its names are checked: a name that is spelled twice would split a node."""

import re
from collections.abc import Sequence
from unicodedata import normalize

from core.errors import MazescopeError
from core.formats.doubt import Choice, DoubtfulFileError
from core.formats.named import edges
from core.formats.named.draft import GraphDraft, settle
from core.formats.named.fields import folded
from core.formats.table import Format
from core.formats.text import Input
from core.model.named import Name, NamedGraph


def settle_file(
    draft: GraphDraft,
    file: Input,
    format: Format,
    is_given: bool,
    start: Name | None,
    goals: Sequence[Name] | None,
    directed: bool | None,
) -> NamedGraph:
    """The graph. `is_given` says whether the user named the format."""
    if format.name == "edges" and not (is_given or edges.states_direction(file)):
        for node in map(str, draft.nodes):
            parts = () if node.isalnum() else re.split(r"[,; ]++", node)
            if parts[1:] and all(part in draft.nodes for part in parts):
                raise MazescopeError(f"{node!r} is several nodes; give each edge a line")
    if draft.directed is None:
        # An edge list would go both ways, and anything else as it is written.
        other = r"(?<!un)directed|one.?way" if draft.is_edge_list else r"undirected|symmetri\w++"
        if word := re.search(other, file.head, re.IGNORECASE):
            draft.is_edge_list, draft.direction_in_doubt = True, f"it has the word {word[0]!r}"
    is_odd = any(_composed(name) != name for name in (*draft.nodes, *draft.estimates))
    if (is_odd or _twins(draft)) and not edges.is_as_saved(file):
        if is_odd:
            draft.rename(_composed)
        if twins := _twins(draft):
            said = "{!r} and {!r} differ only in case, spaces or form".format(*twins)
            if not is_given:
                line = next(
                    (line for *ends, _, line in draft.written if twins[1] in ends[:2]), None
                )
                two = Choice("they are two nodes", {"format": format.name})
                question = f"{said}; if they are one node, spell them alike. Are they two?"
                raise DoubtfulFileError(question, [two], line=line)
            draft.assumed.append(f"{said}, and are two nodes.")
    start, *ends = (n if n in draft.nodes else _composed(n) for n in (start, *(goals or ())))
    return settle(draft, start, goals and ends, directed)


def _composed(name: Name) -> Name:
    """Unicode has two ways to write é."""
    return normalize("NFC", name) if isinstance(name, str) else name


def _twins(draft: GraphDraft) -> tuple[Name, Name] | None:
    seen: dict[str, Name] = {}
    for name in draft.nodes:
        if (other := seen.setdefault(folded(name), name)) != name:
            return other, name
    return None
