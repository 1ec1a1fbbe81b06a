"""A graph in JSON: each node with its neighbours, or a list of edges, alone or beside others."""

import json
import re
from typing import Any

from core.errors import MazescopeError
from core.formats.named import variables
from core.formats.named.draft import GraphDraft
from core.formats.text import Input


def recognises(file: Input) -> bool:
    try:
        return variables.has_graph(_variables(file.text))
    except MazescopeError:
        return bool(re.search(r'"(?:links|edges|source)"\s*+:|"\s*+:\s*+\{\s*+"', file.head))


def read(file: Input) -> GraphDraft:
    return variables.read(_variables(file.text), file)[1]


def _variables(text: str) -> dict[str, Any]:
    try:
        document = json.loads(text, object_pairs_hook=variables.without_repeats)
    except json.JSONDecodeError as error:
        raise MazescopeError(f"this is no JSON: {error.msg.lower()}", line=error.lineno) from None
    except (ValueError, RecursionError):
        raise MazescopeError("the JSON is nested too deeply, or a number is too long") from None
    holds_graph = isinstance(document, dict) and not variables.is_graph(document)
    return document if holds_graph else {"graph": document}
