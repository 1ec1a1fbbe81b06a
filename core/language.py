"""Sentences for pupils, through gettext.

A message is a whole sentence, clause or label with named fields, and no code reads it again:

>>> _("Took {state}.").format(state="Arad")
'Took Arad.'
>>> counted("{count} move", "{count} moves", 1200)
'1,200 moves'

A field holds a name, a number, or a label that needs no article. A noun that would need one has
messages of its own, as in `core.nouns`. To extract them all, add Babel's keywords `N_`,
`N_plural:1,2`, `counted:1,2` and `report` (the tasks of `progress`), and the tag `Translators:`.
"""

import gettext
from collections.abc import Sequence

Plural = tuple[str, str]
"""A message for one and for several, as `counted` takes it."""

_catalogue = gettext.NullTranslations()


def code() -> str:
    """The language in use, as HTML names it."""
    return _catalogue.info().get("language", "en")


def _(message: str) -> str:
    return message and _catalogue.gettext(message)  # gettext gives its header for ""


def pgettext(context: str, message: str) -> str:
    """For a short message that means different things in different places."""
    return _catalogue.pgettext(context, message)


def ngettext(singular: str, plural: str, count: int) -> str:
    return _catalogue.ngettext(singular, plural, count)


def counted(singular: str, plural: str, count: int, **fields: object) -> str:
    """The message for a count, with its fields filled in. The count's own is `{count}`."""
    return ngettext(singular, plural, count).format(count=whole(count), **fields)


def N_(message: str) -> str:
    """Marks a message in a table. `_` translates it where it is shown."""
    return message


def N_plural(singular: str, plural: str) -> Plural:
    """The same for `counted`."""
    return singular, plural


def whole(count: int) -> str:
    """A count as people write it: 1,200."""
    return f"{count:,}"


def number(value: float, grouped: bool = True) -> str:
    """A cost as people write it: 7, 3.41, 0.00025, and 1,200 or, if not `grouped`, 1200."""
    if not 0.1 <= value < 1e12:
        return significant(value, 3)
    return format(value, ",.2f" if grouped else ".2f").rstrip("0").rstrip(".")


def significant(value: float, digits: int) -> str:
    return f"{value:.{digits}g}"


def listed(names: Sequence[str], either: bool = False) -> str:
    """One name or more.

    >>> listed("A"), listed("AB"), listed("ABC", either=True)
    ('A', 'A and B', 'A, B or C')
    """
    if len(names) == 1:
        return names[0]
    message = _("{others} or {last}") if either else _("{others} and {last}")
    return message.format(others=", ".join(names[:-1]), last=names[-1])


def clauses(*parts: str) -> str:
    """Clauses that each could stand alone, as one sentence. Empty ones are left out."""
    # Translators: between two clauses, as in "took A; added B"
    return _("; ").join(filter(None, parts))


def labelled(label: str, text: str) -> str:
    """Such as "cost: 7". Without a text, the label alone."""
    return _("{label}: {text}").format(label=label, text=text) if text else label
