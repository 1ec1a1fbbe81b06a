"""Counts and lists in plain English, for the commands and for errors. Pupils get `language`."""

from collections.abc import Collection, Iterable
from itertools import islice


def count(amount: int, noun: str) -> str:
    return f"{amount:,} {noun}{'' if amount == 1 else 's'}"


def series(names: Iterable[str]) -> str:
    """One name or more.

    >>> series("A"), series("AB"), series("ABC")
    ('A', 'A and B', 'A, B and C')
    """
    *others, last = names
    return f"{', '.join(others)} and {last}" if others else last


def capitalised(text: str) -> str:
    """Unlike `str.capitalize`, it leaves names alone.

    >>> capitalised("from Arad")
    'From Arad'
    """
    return text[:1].upper() + text[1:]


def first_few(names: Collection[object], most: int = 8) -> str:
    """With an ellipsis for the rest.

    >>> first_few("AB", 2), first_few("ABC", 2)
    ('A, B', 'A, B, ...')
    """
    shown = ", ".join(map(str, islice(names, most)))
    return f"{shown}, ..." if len(names) > most else shown
