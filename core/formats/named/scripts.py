"""A graph as a dict, a list of edges or calls inside a script. The file is searched, never run."""

import ast
import re
import warnings
from typing import Any

from core.errors import MazescopeError
from core.formats import literals
from core.formats.named import variables
from core.formats.named.draft import GraphDraft
from core.formats.text import Input, excerpt, line_at

_LONGEST = 500_000
"""Characters. Python's parser takes about 200 bytes for each."""
_STATEMENT = re.compile(
    r"(?<!\w)(?P<deleted>del )?(?P<name>\w++)(?P<keys>(?>\[[^\[\]\n]{1,80}+\]){0,3}+)"
    r"(?:(?:[ \t]*+:[^=\n]{1,80}+)?[ \t]*+(?P<sign>[-+*|]?=)(?!=)[ \t]*+"
    r"(?:[\w.]++\(\s*+(?=[{\[]|dict\())?"
    r"|\.(?P<call>(?i:add_?(?:edge|weighted|path|cycle|node|vert)|remove|append|update|pop|extend"
    r"|clear|connect|insert)\w*+)(?=\()|(?(deleted)|(?!)))|\A\s*+(?=[{\[])"
)
_LITERAL = re.compile(r"[{\[\"'\d(]|dict\(|True|False")
_DOCSTRING = rf"(?m)^[ \t]*+{literals.LONG_STRING}"
_OPERATOR = re.compile(r"[ \t]*+[-+*/|]")
_FUNCTION = re.compile(r"(?m)^([ \t]*+)(?:def|function) .*+(?>\n(?:\1[ \t].*+|[ \t]*+$))*+")
_KIND = re.compile(
    r"=\s*+(?:(?:nx|networkx)\.(?:Multi)?(?P<di>Di)?Graph\(|UndirectedGraph\(\s*+(?:dict|\{))"
)
_INFINITY = ("inf", "INF", "math.inf", "np.inf", "Infinity", "float('inf')")


class Script:
    """The literals that a script names, and the statements that change them."""

    def __init__(self, text: str) -> None:
        self.text = re.sub(_DOCSTRING, _blanked, literals.without_comments(text[:_LONGEST]))
        self.variables: dict[str, Any] = {}
        """A name's second graph is `name-2`."""
        self.changes: dict[str, int] = {}
        """Where code that cannot be followed first changes a variable."""
        self._latest: dict[str, str] = {}
        self._in_function = bytearray(len(self.text) + 1)
        for function in _FUNCTION.finditer(self.text):
            self._in_function[function.start() : function.end()] = b"\1" * len(function[0])
        at = 0
        while len(self.variables) < 1000 and (found := _STATEMENT.search(self.text, at)):
            at = max(self._follow(found), found.start() + 1)

    def _follow(self, found: re.Match[str]) -> int:
        """Do what a statement does, if it has only literals. Returns where it ends."""
        name, call = found["name"] or "graph", (found["call"] or "").lower().replace("_", "")
        end, value = _literal_at(self.text, found.end(), name + call, "call" if call else "")
        keys = [_parsed(key) for key in re.findall(r"\[(.*?)\]", found["keys"] or "")]
        if not (call or keys or found["deleted"]) and found["sign"] in (None, "="):
            self._assign(name, value)
            return end
        key = self._latest.get(name, name)
        before = self.text[found.start() - 1 : found.start()].strip("\n")
        is_plain = value is not None and None not in keys
        if is_plain and not keys and re.fullmatch("add(?:weighted)?edge(?:sfrom)?", call):
            edges = self.variables.setdefault(self._latest.setdefault(name, f"{name} edges"), [])
            if isinstance(edges, list) and (not call.endswith("from") or len(value) == 1):
                edges += value[0] if call.endswith("from") and type(value[0]) is list else [value]
                return end
        elif is_plain and found["sign"] == "=" and not before:
            table = self.variables.get(key)
            for step in keys[:-1]:
                table = table.get(step) if isinstance(table, dict) else None
            if isinstance(table, dict) and isinstance(keys[-1], str | int):
                table[keys[-1]] = value
                return end
        # A function has its own lists, and a method its own graph.
        is_own = not keys or (before == "." and not any(keys))
        is_general = self._in_function[found.start()] and is_own and not is_plain
        if not is_general and not call.startswith(("addnode", "addvert")):
            for changed in ["*"] if call.startswith(("removeedge", "removenode")) else [key, name]:
                self.changes.setdefault(changed, found.start())
        return end

    def _assign(self, name: str, value: Any) -> None:
        if value is None:  # code, such as `G = nx.Graph()`: edges that follow are a new graph's
            if (key := self._latest.get(name, "")).endswith(" edges"):
                self._latest[name] = f"{name}-{len(self.variables) + 1} edges"
            return
        key, count = name, 1
        while isinstance(value, dict | list) and (self.variables.get(key) or value) != value:
            key = f"{name}-{(count := count + 1)}"
        self._latest[name] = key
        if not self.variables.get(key) and self.variables.get(key) != 0:
            if key in self.variables:  # what filled the empty one is undone
                self.changes.pop(key, None)
            self.variables[key] = value


def recognises(file: Input) -> bool:
    return variables.has_graph(Script(file.text).variables)


def read(file: Input) -> GraphDraft:
    if len(file.text) > _LONGEST:
        raise MazescopeError("a script may have 500 kB; save a larger graph as edges or JSON")
    script = Script(file.text)
    key, draft = variables.read(script.variables, file)
    names = key, key.removesuffix(" edges"), "*"
    if changes := [script.changes[name] for name in names if name in script.changes]:
        raise MazescopeError(
            f"{excerpt(script.text[min(changes) :])} changes the graph, and code is never run; "
            "write the graph out as it is in the end",
            line=line_at(script.text, min(changes)),
        )
    kinds = {bool(kind["di"]) for kind in _KIND.finditer(script.text)}
    if draft.directed is None and len(kinds) == 1:
        draft.directed = kinds.pop()
    elif kinds or re.search(r"(?i)(?:def|function|void) ++\w*?(?:add_?edge|graph)", script.text):
        draft.direction_in_doubt = "code decides how its edges are added"
    return draft


def _blanked(found: re.Match[str]) -> str:
    return "\n" * found[0].count("\n")


def _literal_at(text: str, start: int, name: str, before: str) -> tuple[int, Any]:
    """Where the literal ends, and its value; None if there is code in it."""
    if not _LITERAL.match(text, start):
        return start, None
    literal = text[start : (end := literals.end_of(text, start))]
    # A maze's cells would be slow to parse.
    are_cells = len(literal) > 999 and not re.search(r"""[:="']""", literal)
    if (are_cells and not variables.OF_NUMBERS.search(name)) or _OPERATOR.match(text, end):
        return end, None
    return end, _parsed(before + literal)


def _parsed(literal: str) -> Any:
    try:
        with warnings.catch_warnings(action="ignore"):
            return _value(ast.parse(literal, mode="eval").body)
    except (SyntaxError, ValueError, TypeError, RecursionError, MemoryError):
        return None


def _value(node: ast.expr | None) -> Any:
    """Like `ast.literal_eval`, but a set keeps its order, and a key needs no quotes."""
    match node:
        case ast.Dict(keys, values):
            names = [key.id if isinstance(key, ast.Name) else _value(key) for key in keys]
            return variables.without_repeats(zip(names, map(_value, values), strict=True))
        case ast.List(items) | ast.Set(items):
            return [_value(item) for item in items]
        case ast.Tuple(items):
            return tuple(_value(item) for item in items)
        case ast.Call(ast.Name("dict"), [], keywords):
            return {keyword.arg: _value(keyword.value) for keyword in keywords}
        case ast.Call(ast.Name("call"), arguments, keywords):
            named = {keyword.arg: _value(keyword.value) for keyword in keywords}
            return (*map(_value, arguments), named) if named else tuple(map(_value, arguments))
        case ast.Call(ast.Name("set" | "frozenset" | "list"), arguments, []):
            return list(_value(arguments[0])) if arguments else []
        case ast.Name() | ast.Attribute() | ast.Call() if ast.unparse(node) in _INFINITY:
            return float("inf")
        case None:
            raise ValueError("** in a dict")
    return ast.literal_eval(node)
