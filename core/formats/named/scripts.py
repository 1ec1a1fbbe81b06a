"""A graph as a dict, a list of edges or calls inside a script. The file is searched, never run."""

import re
from typing import Any

from core.errors import MazescopeError
from core.formats.literals import Script, Statement, value_of
from core.formats.named import documents, edges, tables
from core.formats.named.draft import GraphDraft
from core.formats.text import Input, excerpt, line_at

_OPERATOR = re.compile(r"[ \t]*+[-+*/|]")
_KIND = r"=\s*+(?:(?:nx|networkx)\.(?:Multi)?(Di)?Graph\(|UndirectedGraph\(\s*+(?:dict|\{))"
_OF_NUMBERS = re.compile(r"(?i)edge|graph|adj|link|road|arcs|dist|cost|weight")
"""Under such a name, even a very long list of numbers may be a graph."""
_NODE = r"""('[^'\n]*+'|"[^"\n]*+"|\d++)"""
_SEARCH = r"(?i:[bd]fs|ucs|search|star|dijkstra|path)\("
_TWO_AT_ONCE = rf"\b(\w++), *+(\w++) *+= *+{_NODE}, *+{_NODE}"
_COST_FIRST = r"\bfor \(?(?:w|wt|weight|c|cost|d|dist|distance), *+\w++(, *+\w++)?\)? in .*\b"


class Variables(dict[str, Any]):
    """The literals that a script names, after its statements. A name's second is `name-2`."""

    def __init__(self, text: str) -> None:
        self.script = Script(re.sub(_TWO_AT_ONCE, r"\1=\3;\2=\4", text[: documents.LONGEST]))
        self.changes: dict[str, int] = {}
        """Where code that cannot be followed first changes a variable."""
        self._latest: dict[str, str] = {}
        self._functions: dict[str, str] = {}
        """In which each name was last given a literal."""
        for statement in self.script.statements():
            if len(self) < 1000:
                self._follow(statement)

    def _follow(self, statement: Statement) -> None:
        """Do what a statement does, if it has only literals."""
        name, action, value = statement.name or "graph", statement.action, self._value(statement)
        keys = [value_of(key) for key in re.findall(r"\[(.*?)\]", statement.keys)]
        function = self.script.function_at(statement.start)
        is_attribute = bool(keys) and self.script.code.endswith(".", 0, statement.start)
        is_plain = value is not None and None not in keys
        if action == "=" and not keys:
            self._assign(name, value)
        elif is_plain and not is_attribute and self._changed(name, keys, action, value):
            self._functions[name] = function
        elif not action.startswith(("addnode", "addvert")):
            # A function has its own lists, and a method its own graph.
            is_own = not keys or (is_attribute and not any(keys))
            if is_plain or not is_own or function in ("", self._functions.get(name)):
                of_any = action.startswith(("removeedge", "removenode", "addpath", "addcycle"))
                for changed in ["*"] if of_any else [self._latest.get(name, name), name]:
                    self.changes.setdefault(changed, statement.start)

    def _value(self, statement: Statement) -> Any:
        start, end = statement.value
        literal, name = self.script.code[start:end], statement.name + statement.action
        # A maze's cells would be slow to parse.
        are_cells = len(literal) > 20_000 and not re.search(r"""[:="']""", literal)
        if are_cells and not _OF_NUMBERS.search(name):
            return None
        is_computed = _OPERATOR.match(self.script.code, end) or statement.action == "del"
        return None if is_computed else value_of("call" * statement.action.isalpha() + literal)

    def _assign(self, name: str, value: Any) -> None:
        if value is None:  # code, such as `G = nx.Graph()`: edges that follow are a new graph's
            if self._latest.get(name, "").endswith(" edges"):
                self._latest[name] = f"{name}-{len(self) + 1} edges"
            return
        key, count = name, 1
        while isinstance(value, dict | list) and (self.get(key) or value) != value:
            key = f"{name}-{(count := count + 1)}"
        self._latest[name] = key
        if not self.get(key) and self.get(key) != 0:
            if key in self:  # what filled the empty one is undone
                self.changes.pop(key, None)
            self[key] = value

    def _changed(self, name: str, keys: list[Any], action: str, value: Any) -> bool:
        """Add the edges or set the item, and return whether the statement was of that kind."""
        if not keys and re.fullmatch("add(?:weighted)?edge(?:sfrom)?", action):
            edges = self.setdefault(self._latest.setdefault(name, f"{name} edges"), [])
            if not isinstance(edges, list) or (action.endswith("from") and len(value) != 1):
                return False
            edges += value[0] if action.endswith("from") and type(value[0]) is list else [value]
            return True
        table = self.get(self._latest.get(name, name))
        for step in keys[:-1]:
            table = table.get(step) if isinstance(table, dict) else None
        if action == "=" and isinstance(table, dict) and isinstance(keys[-1], str | int):
            table[keys[-1]] = value
            return True
        return False


def recognises(file: Input) -> bool:
    return bool(documents.graphs_among(Variables(file.text)))


def read(file: Input) -> GraphDraft:
    if len(file.text) > documents.LONGEST:
        raise MazescopeError("a script may have 500 kB; save a larger graph as edges or JSON")
    found = Variables(file.text)
    code, (key, draft) = found.script.code, documents.from_variables(found, file)
    notes = found.script.notes()
    rows = [(notes.number(at), row.split()) for at, row in enumerate(notes.rows)]
    edges.account_for(draft, code, rows)
    names = key, key.removesuffix(" edges"), "*"
    if changes := [found.changes[name] for name in names if name in found.changes]:
        cause = f"{excerpt(code[min(changes) :])} changes the graph, and code is never run"
        line = line_at(code, min(changes))
        raise MazescopeError(f"{cause}; write the graph out as it is in the end", line=line)
    if not file.columns and (loop := re.search(rf"{_COST_FIRST}{re.escape(key)}\b", code)):
        tables.ask_about_order(draft, "2,3,1" if loop[1] else "1,3,2")
    calls = set(re.findall(rf"(?:\({re.escape(key)}, *+|{_SEARCH}){_NODE}, *+{_NODE}\)", code))
    ends = [str(value_of(end)) for call in calls for end in call]  # search(graph, "S", "G")
    if len(ends) == 2 and draft.nodes.keys() >= set(ends):
        draft.start, draft.goals = draft.start or ends[0], draft.goals or [ends[1]]
    kinds = set(map(bool, re.findall(_KIND, code)))
    if draft.directed is None and len(kinds) == 1:
        draft.directed = kinds.pop()
    elif kinds or re.search(r"(?i)(?:def|function|void) ++\w*?(?:add_?edge|graph)", code):
        draft.direction_in_doubt = "code decides how its edges are added"
    return draft
