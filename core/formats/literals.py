"""The strings, comments and brackets of Python, Java, JavaScript, C and JSON. Nothing is run."""

import re

# The patterns are compiled on first use, which saves every other kind of file some milliseconds.
COMMENT = r"(?:#[^\n]*+|//[^\n]*+|/\*(?>[^*]++|\*(?!/))*+(?:\*/)?)"
STRING = r"""(?:(?<!\\)"(?>[^"\\\n]++|\\.)*+"|(?<!\\)'(?>[^'\\\n]++|\\.)*+')"""
LONG_STRING = r"""(?:"{3}(?s:.*?)(?:"{3}|\Z)|'{3}(?s:.*?)(?:'{3}|\Z)|`[^`]*+`?)"""
_TOKEN = rf"{STRING}|{COMMENT}|[\w.]++|([(\[{{])|([)\]}}])"


def without_comments(code: str) -> str:
    """With spaces in their place, so that all else keeps its line and position.

    >>> without_comments("a = '#'  # b")
    "a = '#'     "
    """
    if "#" not in code and "/" not in code:
        return code
    pattern = f"({LONG_STRING}|{STRING})|{COMMENT}"
    return re.sub(pattern, lambda found: found[1] or re.sub(".", " ", found[0]), code)


def end_of(code: str, start: int) -> int:
    """Where the string, the number or the brackets that begin at `start` end.

    >>> end_of("a = [1, ']'] + b", 4)
    12
    """
    depth = 0
    for token in re.compile(_TOKEN).finditer(code, start):
        depth += bool(token[1]) - bool(token[2])
        if depth <= 0 and not code.startswith("(", token.end()):
            return token.end()
    return len(code)
