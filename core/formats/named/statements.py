"""The lines of the edges format that are no edges: start, goal, h, at and so on."""

from collections.abc import Collection, Sequence

from core.errors import MazescopeError
from core.formats.named.draft import GraphDraft
from core.formats.named.fields import Quoted, Row, number
from core.formats.text import excerpt

FORMS = {
    "directed": "directed",
    "undirected": "undirected",
    "start": "start NAME",
    "goal": "goal NAME",
    "node": "node NAME",
    "h": "h NAME ESTIMATE",
    "at": "at NAME X Y",
}


def keyword_of(fields: Sequence[str], keywords: Collection[str] = FORMS) -> str | None:
    """The keyword that a line begins with, also as `Start:`."""
    first = fields[0]
    word = first[:-1].lower() if first.endswith(":") else first
    return word if word in keywords and not isinstance(first, Quoted) else None


def read_all(draft: GraphDraft, rows: Sequence[Row], header: Row | None) -> list[Row]:
    """Put the statements of other people's file into the draft, and return the other rows."""
    if not any(fields[0] in FORMS or fields[0][-1:] == ":" for _, fields in rows):
        return list(rows)  # which is far quicker to see
    keywords, others = _keywords_in([row for row in rows[:1000] if row != header]), []
    for line, fields in rows:
        if (keyword := keyword_of(fields, keywords)) and (line, fields) != header:
            read(draft, keyword, fields[1:], line)
        else:
            others.append((line, fields))
    return others


def _keywords_in(rows: Sequence[Row]) -> set[str]:
    """The keywords that a file does not use as names. Other people know nothing of our quotes."""
    names = {name for _, fields in rows for name in fields[1:] if not isinstance(name, Quoted)}
    firsts = [fields[0] for _, fields in rows if keyword_of(fields)]
    names |= {fields[0] for _, fields in rows if keyword_of(fields) and not _fits(fields)}
    if firsts.count("start") > 1:
        names.add("start")
    return FORMS.keys() - names


def _fits(fields: Sequence[str]) -> bool:
    if (keyword := keyword_of(fields)) == "goal":
        return True
    numbers = all(number(field) is not None for field in fields[2:])
    return keyword is not None and numbers and len(fields) == len(FORMS[keyword].split())


def read(draft: GraphDraft, keyword: str, rest: Sequence[str], line: int) -> None:
    """Put a statement into the draft."""
    if not _fits([keyword, *rest]):
        raise MazescopeError(
            f"write {FORMS[keyword]}, with quotes round a name that has spaces; a node that is "
            f'called {keyword} is written "{keyword}"',
            line=line,
        )
    names = [str(field) for field in rest]
    amounts = [amount for field in rest[1:] if (amount := number(field)) is not None]
    if keyword == "goal":
        draft.goals = [*(draft.goals or ()), *names]
    elif keyword == "node":
        draft.nodes[names[0]] = None
    elif keyword == "h":
        draft.add_estimate(names[0], rest[1], line)
    elif keyword == "at":
        draft.add_position(names[0], amounts, line)
    elif keyword == "start":
        if draft.start not in (None, names[0]):
            raise MazescopeError("this is a second start; a search has one", line=line)
        draft.start = names[0]
    else:
        if draft.directed not in (None, keyword == "directed"):
            raise MazescopeError("a graph cannot be both directed and undirected", line=line)
        draft.directed = keyword == "directed"


def no_edge(fields: Sequence[str], line: int, form: str = "FROM TO COST") -> MazescopeError:
    """The error for a line that is neither an edge nor a statement."""
    return MazescopeError(
        f"{excerpt(' '.join(fields))} is no edge in a known layout of graphs; write {form}, "
        "with quotes round a name that has spaces, or # before a comment",
        line=line,
    )
