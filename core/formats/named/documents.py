"""A graph in JSON or YAML: each node with its neighbours, or a list of edges, among other keys."""

import re
from typing import Any

from core.errors import MazescopeError
from core.formats.literals import as_dict, json_value
from core.formats.named import variables
from core.formats.named.draft import GraphDraft
from core.formats.named.fields import number
from core.formats.text import Input

_LONGEST_YAML = 500_000
"""Characters. The parser takes some seconds for so many."""


def recognises(file: Input) -> bool:
    try:
        return variables.has_graph(_variables(file.text))
    except MazescopeError:
        is_json = file.head.lstrip().startswith(("{", "["))
        return is_json and bool(
            re.search(r'"(?:links|edges|source)"\s*+:|"\s*+:\s*+\{\s*+"', file.head)
        )


def read(file: Input) -> GraphDraft:
    return variables.read(_variables(file.text), file)[1]


def _variables(text: str) -> dict[str, Any]:
    document = json_value(text) if re.match(r"\s*+[\[{]", text) else _yaml_value(text)
    holds_graph = isinstance(document, dict) and not variables.is_graph(document)
    return document if holds_graph else {"graph": document}


def _yaml_value(text: str) -> Any:
    """With its names as they are written: a node may be called `no` or `007`."""
    import yaml

    def value(node: Any) -> Any:
        if isinstance(node, yaml.MappingNode):
            return as_dict((key.value, value(item)) for key, item in node.value)
        if isinstance(node, yaml.SequenceNode):
            return list(map(value, node.value))
        if str(amount := number(node.value)) == node.value:
            return amount
        return {"": None, "~": None, "null": None, "true": True, "false": False}.get(
            node.value, node.value
        )

    if len(text) > _LONGEST_YAML or re.search(r"[-:,\[] *+&\w", text):
        raise MazescopeError("YAML may have 500 kB, and no anchors; save it as JSON")
    try:
        return value(yaml.compose(text, yaml.BaseLoader))
    except (yaml.YAMLError, RecursionError, TypeError, AttributeError) as error:
        raise MazescopeError(f"this is no YAML: {getattr(error, 'problem', error)}") from None
