"""Before 3.11.5, Python gets `(?:ab?c)*+` wrong, and Debian 12 has 3.11.2. `(?>ab?c)*+` is safe."""

import ast
import re
from pathlib import Path
from re import _parser as parser

ROOT = Path(__file__).parents[1]
SAFE = (parser.ATOMIC_GROUP, parser.LITERAL, parser.NOT_LITERAL, parser.IN, parser.ANY)


def strings_in(node):
    """What an f-string fills in counts as a group."""
    if isinstance(node, ast.JoinedStr):
        yield "".join(
            part.value if isinstance(part, ast.Constant) else "(?:xy)" for part in node.values
        )
    elif isinstance(node, ast.Constant) and isinstance(node.value, str | bytes):
        yield node.value if isinstance(node.value, str) else node.value.decode("latin-1")
    else:
        for child in ast.iter_child_nodes(node):
            yield from strings_in(child)


def is_safe(part):
    match part:
        case (parser.POSSESSIVE_REPEAT, (_, _, body)) if len(body) > 1 or body[0][0] not in SAFE:
            return False
        case parser.SubPattern() | list() | tuple():
            return all(map(is_safe, part))
    return True


def test_the_check_tells_the_two_apart():
    patterns = r"(?:ab?c)*+", r"x|((?:ab){1,3}+)", r"(?>ab?c)*+", r"[ab]++\s*+"
    assert [is_safe(parser.parse(pattern)) for pattern in patterns] == [False, False, True, True]


def test_every_group_that_is_repeated_possessively_is_atomic():
    unsafe = []
    for package in ("core", "render", "tui", "mazescope", "labs"):
        for file in (ROOT / package).rglob("*.py"):
            if re.search(possessive := r"[)}][*+?}]\+|\}\+", text := file.read_text("utf-8")):
                patterns = (s for s in strings_in(ast.parse(text)) if re.search(possessive, s))
                unsafe += [pattern for pattern in patterns if not is_safe(parser.parse(pattern))]
    assert unsafe == []
