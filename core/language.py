"""Sentences for pupils, through gettext.

A message is a whole sentence or label with named fields, and no code reads it again:

>>> _("Took {state}.").format(state="Arad")
'Took Arad.'
>>> ngettext("{count} move", "{count} moves", 2).format(count=2)
'2 moves'
"""

import gettext

_catalogue = gettext.NullTranslations()


def _(message: str) -> str:
    return _catalogue.gettext(message)


def ngettext(singular: str, plural: str, count: int) -> str:
    return _catalogue.ngettext(singular, plural, count)


def N_(message: str) -> str:
    """Marks a message in a table. `_` translates it where it is shown."""
    return message


def number(value: float) -> str:
    """A cost as people write it: 7, 3.41, 0.00025."""
    return f"{value:,.2f}".rstrip("0").rstrip(".") if 0.1 <= value < 1e12 else f"{value:.3g}"
