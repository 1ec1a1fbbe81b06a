"""Sentences for pupils, through gettext.

A message is a whole sentence, clause or label with named fields, and no code reads it again:

>>> _("Took {state}.").format(state="Arad")
'Took Arad.'
>>> counted("{count} move", "{count} moves", 1200)
'1,200 moves'

A field holds a name, a number, or a label that needs no article. A noun that would need one has
messages of its own, as in `core.nouns`. The translations are in `core/catalogues`.
"""

import gettext
import io
import os
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from core.errors import MazescopeError, check_choice
from core.option import Options, option

Plural = tuple[str, str]
"""A message for one and for several, as `counted` takes it."""

SETTING = "MAZESCOPE_LANG"
CATALOGUES = Path(__file__).with_name("catalogues")
"""It holds LANG.po, and LANG@TERMS.po with only the messages that other terms change."""
LANGUAGES = ("en", *sorted(file.stem for file in CATALOGUES.glob("*.po") if "@" not in file.stem))


@dataclass(frozen=True)
class Wording(Options):
    """None leaves it to the environment, or to the course."""

    # fmt: off
    lang: str | None = option(None, "The language of all that a pupil reads", choices=LANGUAGES,
                              default=f"{SETTING}, or en")
    terms: str | None = option(None, "Say todo list and take, or frontier and expand",
                               choices=("plain", "textbook"),
                               default="plain, or textbook with --course")
    # fmt: on

    def __post_init__(self) -> None:
        self.check()

    def for_course(self, course: str | None) -> "Wording":
        return Wording(self.lang, self.terms or ("textbook" if course else None))


_wording, _lang, _catalogue = Wording(), "en", gettext.NullTranslations()


def use(wording: Wording) -> None:
    """Word every message so from now on, in all threads."""
    global _wording, _lang, _catalogue
    if not (lang := wording.lang):
        tag = os.environ.get(SETTING, "").strip() or "en"  # such as de-CH or fr_FR.UTF-8
        lang = tag if tag in LANGUAGES else re.split("[-_.]", tag)[0].lower()
        check_choice(SETTING, lang, LANGUAGES)
    _wording, _lang, _catalogue = wording, lang, _translations(lang, wording.terms)


def in_use() -> Wording:
    return Wording(_lang, _wording.terms)


@contextmanager
def using(wording: Wording) -> Iterator[None]:
    """The same for a block. What it leaves open stays as it is."""
    before = _wording
    use(Wording(wording.lang or before.lang, wording.terms or before.terms))
    try:
        yield
    finally:
        use(before)


def has_terms(terms: str) -> bool:
    """Whether the language in use has such terms."""
    return terms == "plain" or (CATALOGUES / f"{_lang}@{terms}.po").exists()


@cache
def _translations(lang: str, terms: str | None) -> gettext.NullTranslations:
    """Compiled in memory, so that no build step can be forgotten."""
    file = CATALOGUES / (f"{lang}@{terms}.po" if terms else f"{lang}.po")
    usual = _translations(lang, None) if terms else gettext.NullTranslations()
    if not file.exists():
        return usual
    import polib  # plain English does without

    found = gettext.GNUTranslations(io.BytesIO(polib.pofile(file.read_text("utf-8")).to_binary()))
    found.add_fallback(usual)
    return found


with suppress(MazescopeError):  # a bad setting is reported by the command or function that is run
    use(_wording)


def code() -> str:
    """The language in use, as HTML names it."""
    return _lang.replace("_", "-")


class _Filled(str):
    """An English sentence that remembers its message and its fields."""

    message: str
    fields: dict[str, object]


def _fill(message: str, fields: dict[str, object], digits: Callable[[str], str]) -> str:
    numbers = {k: digits(f"{v:,.12g}") for k, v in fields.items() if isinstance(v, int | float)}
    return message.format_map(fields | numbers)


def _(message: str) -> str:
    if isinstance(message, _Filled):
        return _fill(_(message.message), message.fields, in_local_digits)
    return message and _catalogue.gettext(message)  # gettext gives its header for ""


def pgettext(context: str, message: str) -> str:
    """For a short message that means different things in different places."""
    return _catalogue.pgettext(context, message)


def ngettext(singular: str, plural: str, count: int) -> str:
    return _catalogue.ngettext(singular, plural, count)


def counted(singular: str, plural: str, count: int, **fields: object) -> str:
    """The message for a count, with its fields filled in. The count's own is `{count}`."""
    return ngettext(singular, plural, count).format(count=whole(count), **fields)


def N_(message: str, /, **fields: object) -> str:
    """Marks a message that is kept, as in a table or a trace. `_` translates it where it is shown.

    >>> N_("outgrew {count} nodes", count=1200)
    'outgrew 1,200 nodes'
    """
    if not fields:
        return message
    filled = _Filled(_fill(message, fields, str))
    filled.message, filled.fields = message, fields
    return filled


def N_plural(singular: str, plural: str) -> Plural:
    """The same for `counted`."""
    return singular, plural


def whole(count: int) -> str:
    """A count as people write it: 1,200."""
    return in_local_digits(f"{count:,}")


def number(value: float, grouped: bool = True, extra: int = 0) -> str:
    """A cost as people write it. One that has more digits than anybody types is rounded.

    >>> number(1200), number(1200, grouped=False), number(1.409 + 0.1), number(0.00025)
    ('1,200', '1200', '1.509', '0.00025')
    >>> number(2**0.5), number(2**0.5, extra=1)
    ('1.41', '1.414')
    """
    if value < 1e6 and value % 1 and f"{value:.8g}" == f"{value:.12g}":
        extra = max(extra, 6)
    if not 0.1 <= value < 1e12:
        return in_local_digits(f"{value:.{3 + extra}g}")
    written = format(value, f"{',' if grouped else ''}.{2 + extra}f")
    return in_local_digits(written.rstrip("0").rstrip("."))


def to_tell_apart(values: Iterable[float]) -> int:
    """The `extra` digits with which numbers that differ on paper are written differently.

    >>> to_tell_apart([2**0.5, 1.999**0.5]), to_tell_apart([0.1 + 0.2, 0.3])
    (2, 0)
    """
    different = {f"{value:.12g}": value for value in values}.values()
    for extra in range(12):
        if len({round(value, 2 + extra) for value in different}) == len(different):
            break
    return extra


def in_local_digits(english: str) -> str:
    """A number that Python wrote, with the language's own marks: 1,200.5 is 1.200,5 in German."""
    if "," not in english and "." not in english:
        return english
    group, point = pgettext("between thousands", ","), pgettext("before decimals", ".")
    return english.translate({ord(","): group, ord("."): point})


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
