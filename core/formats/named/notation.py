"""The signs that people put between the names of an edge list: arrows, colons and brackets."""

import re

from core.errors import MazescopeError
from core.formats.named.draft import GraphDraft
from core.formats.named.fields import QUOTED, UNITS
from core.formats.text import line_at

_LINK = r"<-{1,3}>|-{1,3}>|→|--|(?<=\s)-(?=\s)|:"
_ARROW = r"(?<![<-])-{1,3}>|→"
_PUNCTUATION = re.compile(rf"({QUOTED}|#.*)|{_LINK}|[,;()\[\]=\t]")
_HYPHENATED = r"(?m)^([ \t]*+[^\W\d]\w*+)-(?=\w++(?:[ \t,:]++[\d.]++)?[ \t]*+$)"
_PAIRS = r"^[ \t]*+\w++(?>[ \t]++\w++,[\d.]++)++[ \t]*+$"
"""A node, and each neighbour with its cost: `1  2,40  3,900`."""
NEIGHBOURS = re.compile(rf"^\s*+(?:{QUOTED}|[^\s:,;]++)\s*+:|{_PAIRS}")
_WORDS = r"\b[^\W\d]\w*+ [^\W\d]\w*+"
_UNIT = re.compile(rf"(?m)(?<=\d) (?={UNITS}[ \t]*+$)")
_TELLS_NOTHING = re.compile(r"\s*+(?:#.*|\w++:?)?\s*+")


def plain(text: str) -> str:
    """`A -> B: 3 km`, `A: B(3), C(4)` and `A-B 3` as plain fields."""
    if text.startswith("%"):  # the comments of Matrix Market and KONECT
        text = re.sub(r"(?m)^%", "#", text)
    if _is_usual(rf" \S+ [\d.,]+ {UNITS}\s*+$", text):
        text = _UNIT.sub("", text)
    if _is_usual(_HYPHENATED, text):
        return re.sub(_HYPHENATED, r"\1 ", text).replace(",", " ").replace(":", " ")
    return _PUNCTUATION.sub(lambda found: found[1] or " ", text) if _has_signs(text) else text


def refuse_spaced_names(text: str) -> None:
    """Signs become spaces, which would cut `New York` in two."""
    # Without commas, spaces part the neighbours, and only a line's first name shows the fault.
    reach = r'[^#"\n]*?' if "," in text else r"[ \t(]*+"
    pattern = rf"(?m)^(?=.*(?:{_LINK}|\()){reach}({_WORDS})"
    if _has_signs(text) and (spaced := re.search(pattern, text)):
        cause = f"put quotes round {spaced[1]!r} if it is one name, or # before a comment"
        raise MazescopeError(cause, line=line_at(text, spaced.start()))


def _has_signs(text: str) -> bool:
    return _is_usual(rf"^\s*+(?:\(|(?:{QUOTED}|[^\s,;\"]+?)\s*+(?:{_LINK}))|{_PAIRS}", text)


def lists_neighbours(text: str) -> bool:
    """Whether the signs show that a line is a node and all its neighbours."""
    return _is_usual(NEIGHBOURS.pattern, text)


def lists_costs(text: str) -> bool:
    """Whether they show that each neighbour has a cost: `2(5)`, `2:5`, `2 5,` or `2,5`."""
    return bool(re.search(rf"(?m)^\s*+\d++\s*+:.*(?:[(:]|\d \d[\d.]*+,)|{_PAIRS}", text[:8000]))


def read_direction(draft: GraphDraft, text: str) -> None:
    """Arrows state the direction, and so does a comment such as `# Directed graph`."""
    if re.search(rf"(?m)^[^#%\n]*?(?:{_ARROW})", text[:8000]):
        draft.directed = True
        odd = r"(?m)^[^#\n]*?(?:(?:->|→)[^#\n]*?(?:->|→)|<-|--(?![->])|\s-\s)"
        if found := re.search(odd, text):
            cause = "among arrows, write each edge as FROM -> TO, on a line of its own"
            raise MazescopeError(cause, line=line_at(text, found.start()))
    elif len(said := set(re.findall(r"\b(un|)directed graph", text[:500].lower()))) == 1:
        draft.directed = said == {""}
        draft.assumed.append(f"The graph is {said.pop()}directed, as its first lines say.")


def _is_usual(pattern: str, text: str) -> bool:
    """Whether most of the first lines have this in them."""
    lines = [line for line in text[:8000].split("\n") if not _TELLS_NOTHING.fullmatch(line)]
    cut = (line if len(line) < 200 else line[:200].rsplit(None, 1)[0] for line in lines)
    return 2 * sum(bool(re.search(pattern, line)) for line in cut) > len(lines)
