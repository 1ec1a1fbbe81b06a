"""The one scanner of Python, Java, JavaScript, C and JSON. A file is searched, never run.

It finds statements, and runs of rows. Python's own parser takes some 200 bytes for each character,
so the rows of a maze are matched by pattern, and only other literals go through that parser.
"""

import ast
import json
import re
import warnings
from bisect import bisect_right
from collections.abc import Iterable, Iterator
from functools import cached_property
from itertools import islice
from typing import Any, NamedTuple

from core.errors import MazescopeError
from core.formats import titles
from core.formats.text import PROGRAM, Lines, Span

# The patterns are compiled on first use, which saves every other kind of file some milliseconds.
STRING = r"""(?:(?<!\\)"(?>[^"\\\n]++|\\.)*+"|(?<!\\)'(?>[^'\\\n]++|\\.)*+')"""
_INFINITY = r"(?:(?:math|np)\.)?(?:inf|INF|Infinity)|float\('inf'\)"
_COMMENT = r"#[^\n]*+|//[^\n]*+|/\*(?>[^*]++|\*(?!/))*+(?:\*/)?"
_LONG_STRING = r"""(?:"{3}(?s:.*?)(?:"{3}|\Z)|'{3}(?s:.*?)(?:'{3}|\Z)|`[^`]*+`?)"""
_LIST = rf"""[\[({{](?>[^\[\](){{}}"'/:;=]++|{STRING})++[\])}}]"""
"""A list, tuple or initialiser with no other inside it."""
_TOKEN = rf"{STRING}|{_LIST}|[\w.]++|([(\[{{])|([)\]}}])"
_STATEMENT = (
    r"(?<!\w)(?:(?P<deleted>del )|(?P<type>(?:int|long|float|double) ))?(?P<name>[^\W\d]\w*+)"
    r"(?P<keys>(?>\[(?>[^\[\]\n]|\[[^\]\n]*+\]){0,80}+\]){0,3}+)"
    r"(?:(?:[ \t]*+:[^=\n]{1,80}+)?[ \t]*+(?P<sign>[-+*|^&]?=)(?![=>])[ \t]*+"
    r"(?:new \w++[\[\] ]*+|[\w.]++\(\s*+(?=[{\[]|dict\())?"
    r"|\.(?P<call>(?i:add_?(?:edge|weighted|path|cycle|node|vert)|remove|append|update|pop|extend"
    r"|clear|connect|insert|reverse|push|splice|unshift|fill)\w*+)(?=\()|(?(deleted)|(?!)))"
    r"|\A\s*+(?=[{\[])"
)
_FUNCTION = (
    r"(?:async |export )?(?:def|class|function|fn|func|fun)\b|[\w ]++= *+(?:async )?[\w(, )]*+=>"
    r"|(?!(?:for|while|if|else|elif|return|print)\b)\w[\w<>\[\]*&:]*+ [^=]*\)[\w {]*+$"
)
_PROSE = (
    r"(?m)^(?!\s|(?:if|for|while|assert|print|return|del)\b|.*(?:\w\(|[:,]$))"
    r"""(?=.*[a-z]{2})[^=;{}\[\]"'\n]++$"""
)
_MAKER = r"(?:new \w++ ?\[\] ?|list|(?:\w++\.)?array)"
_METHOD = r"""(?:\.\w++\((?:''|"")?\))"""
_KEY = r"""\{\s*+["']?\w++["']?\s*+:\s*+"""
_NEXT_OBJECT = rf"\s*+\}}\s*+,\s*+{_KEY}"
_NEXT_ROW = r"(?:self\.|this\.)?\w++(?:\[[0-9]++\] *+= *+|\.(?:append|push|add|push_back)\()"
_NEXT_LIST = rf"(?:{_NEXT_OBJECT}|\)?;?\s*+{_NEXT_ROW}|\s*+[,-]?\s*+){_MAKER}?{_LIST}"
_NEXT_STRING = rf"(?:{_NEXT_OBJECT}|\s*+[,+-]?\s*+){STRING}"
_LONE_LIST = rf"(?<=[\[({{])\s*+{_LIST}(?=,?\s*+[\])}}])"
_RUN = (
    rf"\\.|(?P<long>{_LONG_STRING})"
    rf"|(?P<lists>{_LIST}{_METHOD}?(?>{_NEXT_LIST}{_METHOD}?)++|{_LONE_LIST})"
    rf"|(?P<strings>{STRING}{_METHOD}?(?>{_NEXT_STRING}{_METHOD}?)*+)"
)
_EACH_LIST = rf"{_NEXT_ROW}|{_METHOD}|{STRING}|({_LIST})"
_EACH_STRING = rf"{_KEY}|{_METHOD}|({STRING})"
_EACH_LINE = r"((?>[^\\\n]++|\\[^n\n])*+)(?:\\n\\?\n?|\\?\n|\Z)"
_NAME = r"""\b(\w++)["']?+(?>\s*+\[[^\]\n]{0,40}+\])*+\s*+(?::[^=\n]{1,80}+=|[:=])"""
OBSTACLES = re.compile(
    r"(?i)(?<!un)(?:wall|obstacle|block(?:ed)?|barrier|forbidden|avoid|door|trap|portal|teleport)s?"
    r"(?:_?(?:at|pos|position|cell|node|edge|list|set))?s?$"
)
"""The names of variables and keys that list what is in the way."""


class Statement(NamedTuple):
    """One that gives a name a value, or may change it."""

    start: int
    name: str
    keys: str
    """Such as `[1][2]`."""
    action: str
    """A sign such as `=` or `+=`, `del`, or a method in small letters and without underscores."""
    value: Span
    """Where its literal or its arguments are. The span is empty if other code comes next."""


class Script:
    """A program without its comments. All else keeps its position."""

    def __init__(self, text: str) -> None:
        self.with_docstrings = without_comments(text)  # a maze may be drawn in one
        self.code = re.sub(rf"(?m)^[ \t]*+{_LONG_STRING}", _blanked, self.with_docstrings)

    def statements(self, at: int = 0) -> Iterator[Statement]:
        """A file that begins with a literal gives it the name ""."""
        while found := re.compile(_STATEMENT).search(self.code, at):
            action = found["deleted"] or found["call"] or found["sign"] or "="
            keys = "" if found["type"] else found["keys"] or ""
            value = found.end(), self._end_of(found.end())
            action = action.strip().lower().replace("_", "")
            yield Statement(found.start(), found["name"] or "", keys, action, value)
            at = max(value[1], found.start() + 1)

    def notes(self) -> Lines:
        """The lines in words that were pasted with a literal. No program can have any."""
        found = [] if PROGRAM.search(self.code) else [*islice(re.finditer(_PROSE, self.code), 999)]
        return Lines(self.code, [each[0] for each in found], [each.start() for each in found])

    def function_at(self, position: int) -> str:
        """The line that begins the innermost function or class around a place, or ""."""
        starts, lines = self._functions
        return lines[bisect_right(starts, position) - 1]

    @cached_property
    def _functions(self) -> tuple[list[int], list[str]]:
        starts, functions, around = [0], [""], [(-1, "")]
        for line in re.finditer(r"(?m)^([ \t]*+)(?=[ \t{}]*+[^\n])(.{1,200})", self.code):
            around = [outer for outer in around if outer[0] < len(line[1])]
            around += [(len(line[1]), line[0])] if re.match(_FUNCTION, line[2].strip()) else []
            starts.append(line.start())
            functions.append(around[-1][1])
        return starts, functions

    def _end_of(self, start: int) -> int:
        """Where the string, the number or the brackets that begin at `start` end."""
        if not re.compile(r"""[{\["'\d(]|dict\(|[Tt]rue|[Ff]alse""").match(self.code, start):
            return start
        depth = 0
        for token in re.compile(_TOKEN).finditer(self.code, start):
            depth += bool(token[1]) - bool(token[2])
            if depth <= 0 and not self.code.startswith("(", token.end()):
                return token.end()
        return len(self.code)


def without_comments(code: str, at: int = 0) -> str:
    """With spaces in their place, so that all else keeps its line and position.

    >>> without_comments("a = '#'  # b")
    "a = '#'     "
    """
    if code.find("#", at) < 0 and code.find("/", at) < 0:  # which is far quicker to see
        return code
    pattern = f"(?=[\"'`#/])(?:({_LONG_STRING}|{STRING})|{_COMMENT})"  # looking ahead is quicker
    return code[:at] + re.sub(pattern, lambda found: found[1] or _blanked(found), code[at:])


def _blanked(found: re.Match[str]) -> str:
    return re.sub(".", " ", found[0])


class Run(NamedTuple):
    """Lists or strings that follow one another, or the lines of a string. Each may be a row."""

    lines: Lines
    are_lists: bool
    start: int
    end: int

    @property
    def name(self) -> str:
        """The variable or key that it is assigned to, or ""."""
        before = self.lines.text[max(0, self.start - 200) : self.start]
        names = re.findall(_NAME, re.sub(rf"{_KEY}\Z", "", before).rpartition(";")[2])
        return names[-1] if names else ""

    @property
    def is_enclosed(self) -> bool:
        """Whether a list opens just before the first row."""
        before = self.lines.text[max(0, self.start - 400) : self.start]
        return bool(re.search(rf"(?:[\[({{]|{_KEY})\s*+{_MAKER}?\Z", before))

    @property
    def is_whole(self) -> bool:
        """Whether the rows are all that their list has. One that is cut off is not."""
        text = self.lines.text
        if self.is_enclosed:
            return bool(re.compile(r"\s*+,?\s*+[\])}]").match(text, self.end))
        before, after = text[max(0, self.start - 99) : self.start], text[self.end : self.end + 99]
        return not before.rstrip().endswith(",") and not after.lstrip().startswith((",", "]", "}"))


def runs(script: Script) -> Iterator[Run]:
    """Every run of lists or of strings, and every string of several lines."""
    for found in re.finditer(_RUN, text := script.with_docstrings):
        start, end = found.span()
        if found.lastgroup == "lists":
            spans = _insides(_EACH_LIST, text, start, end)
            rows = [text[a:b].replace("\n", " ").rstrip().removesuffix(",") for a, b in spans]
            if not all(re.fullmatch(STRING, row.lstrip()) and row.lstrip()[4:] for row in rows):
                yield Run(Lines(text, rows, [a for a, _ in spans]), True, spans[0][0] - 1, end)
                continue
        if found.lastgroup == "long":
            quote = 1 if text[start] == "`" else 3
            spans = [(start + quote, max(start + quote, end - quote))]
        else:
            spans = _insides(_EACH_STRING, text, start, end) if found.lastgroup else []
        # A line ends with its string, or at a real or an escaped line end.
        each = (line for span in spans for line in re.compile(_EACH_LINE).finditer(text, *span))
        if len(kept := [line for line in each if line[0] not in ("", "\\\n")]) > 1:
            lines = Lines(text, [line[1] for line in kept], [line.start() for line in kept])
            yield Run(lines, False, start, end)


def _insides(pattern: str, text: str, start: int, end: int) -> list[Span]:
    """What is between the brackets or quotes of each match of the pattern's group."""
    matches = re.compile(pattern).finditer(text, start, end)
    return [(found.start() + 1, found.end() - 1) for found in matches if found.lastindex]


class _Repeating(dict[Any, Any]):
    """A dict that was written with one key twice, which lost the first value."""

    key: Any


def as_dict(pairs: Iterable[tuple[Any, Any]]) -> dict[Any, Any]:
    """It remembers a key that comes twice, which matters only if the dict is used."""
    found = dict(pairs := list(pairs))
    if len(found) < len(pairs) and (lost := [k for k, value in pairs if found[k] != value]):
        found = _Repeating(found)
        found.key = lost[0]
    return found


def refuse_repeated_keys(*values: Any) -> None:
    for value in values:
        if isinstance(value, _Repeating):
            raise MazescopeError(f"{value.key!r} is a key twice in one dict; keep one")


def value_of(literal: str) -> Any:
    """None if there is code in it. The arguments in `call(...)` are a tuple, keywords last.

    >>> value_of("{from: {2, 1}}"), value_of("call(1, cost=2)")
    ({'from': [2, 1]}, (1, {'cost': 2}))
    """
    bare_key = rf"({STRING})|(?<=[{{,])\s*+([^\W\d]\w*+)(?=\s*+:)"
    quoted = re.sub(bare_key, lambda found: found[1] or repr(found[2]), literal)
    try:
        with warnings.catch_warnings(action="ignore"):
            return _value(ast.parse(quoted, mode="eval").body)
    except (SyntaxError, ValueError, TypeError, RecursionError, MemoryError):
        return None


def _value(node: Any) -> Any:
    """Like `ast.literal_eval`, but a set keeps its order."""
    match node:
        case ast.Dict(keys, values):
            return as_dict(zip(map(_value, keys), map(_value, values), strict=True))
        case ast.List(items) | ast.Set(items):
            return [_value(item) for item in items]
        case ast.Tuple(items):
            return tuple(_value(item) for item in items)
        case ast.Name("true" | "false" | "null" as word):
            return json.loads(word)
        case ast.Call(ast.Name("dict"), [], keywords):
            return {keyword.arg: _value(keyword.value) for keyword in keywords}
        case ast.Call(ast.Name("call"), arguments, keywords):
            named = {keyword.arg: _value(keyword.value) for keyword in keywords}
            return (*map(_value, arguments), named) if named else tuple(map(_value, arguments))
        case ast.Call(ast.Name("set" | "frozenset" | "list"), arguments, []):
            return list(_value(arguments[0])) if arguments else []
    is_infinite = not isinstance(node, ast.Constant) and re.fullmatch(_INFINITY, ast.unparse(node))
    return float("inf") if is_infinite else ast.literal_eval(node)


def json_value(text: str) -> Any:
    """The JSON below any titles. It does not tell 1.0 from 1, since programs write either."""
    opening = re.search(r'(?m)^[ \t]*+(?=\{\s*+"|\[\s*+[\[{])', text)
    start = opening.end() if opening else 0
    titles.refuse_prose(Lines.of(text, 0, start))
    try:
        document = "\n" * text.count("\n", 0, start) + text[start:]
        return json.loads(document, object_pairs_hook=as_dict, parse_float=_number)
    except json.JSONDecodeError as error:
        cause = f"this is no JSON, or it is cut off: {error.msg.lower()}"
        raise MazescopeError(cause, line=error.lineno) from None
    except (RecursionError, ValueError):
        raise MazescopeError("the JSON is nested too deeply, or a number is too long") from None


def _number(text: str) -> float:
    return int(number) if (number := float(text)).is_integer() else number
