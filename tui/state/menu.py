"""The menu of strategies: their order, and the keys that choose them."""

from string import ascii_lowercase

from core.search.strategies import STRATEGIES, TEXTBOOK_NAMES

OPENING_KEY = "s"


def _menu() -> dict[str, str]:
    keys: dict[str, str] = {}
    for name in dict.fromkeys([*TEXTBOOK_NAMES, *STRATEGIES]):
        free = (key for key in name + ascii_lowercase if key.isalpha() and key not in keys.values())
        keys[name] = STRATEGIES[name].key or next(free)
    return keys


MENU = _menu()
"""Every strategy with its key in the menu, those of the textbooks first.

That is its digit, which works outside the menu too, or else the first free letter of its name.
"""


def keys_for(name: str) -> str:
    """What to press for a strategy while watching, such as "4" or "s i"."""
    return STRATEGIES[name].key or f"{OPENING_KEY} {MENU[name]}"
