"""Bring the catalogues in line with the source, and say what they lack: `make catalogues`.

A language's code as an argument starts its catalogue.
"""

import re
import sys
from collections.abc import Iterator
from pathlib import Path
from string import Formatter

from babel.messages import Catalog, Message, extract
from babel.messages.pofile import read_po, write_po

from core.language import CATALOGUES
from render.page.assets import MESSAGE

ROOT = Path(__file__).parents[1]
PACKAGES = ("core", "render", "tui", "mazescope")
KEYWORDS = extract.DEFAULT_KEYWORDS | {"N_plural": (1, 2), "counted": (1, 2), "report": None}
PLAIN_TERMS = re.compile(
    r"(?<![{\w-])(todo|takes?|taken|taking|took|(un)?visit\w*|estimates?|est\.)(?![\w}])", re.I
)
"""The words that `en@textbook.po` may have to replace. It holds only the messages with one."""


def messages() -> Catalog:
    """All that the source marks, each with its files."""
    found = Catalog()
    for file in sorted(file for name in PACKAGES for file in (ROOT / name).rglob("*.py")):
        if not re.search(rb"core\.language|gettext|report\(", file.read_bytes()):
            continue
        place = [(file.relative_to(ROOT).as_posix(), None)]
        marked = extract.extract_from_file("python", file, KEYWORDS, ["Translators:"], None, True)
        for _line, text, comments, context in marked:
            found.add(text, locations=place, auto_comments=comments, context=context)
    for file in sorted((ROOT / "render").rglob("*.html")):
        place = [(file.relative_to(ROOT).as_posix(), None)]
        for context, text in MESSAGE.findall(file.read_text(encoding="utf-8")):
            found.add(text, locations=place, context=context or None)
    return found


def read(file: Path) -> Catalog:
    with file.open("rb") as po:
        return read_po(po, abort_invalid=True)


def updated(file: Path, source: Catalog) -> Catalog:
    """A catalogue with the source's messages, and the translations that it had for them."""
    lang, _, terms = file.stem.partition("@")
    old = read(file) if file.exists() else Catalog(lang)
    new = Catalog(lang, header_comment=old.header_comment, fuzzy=False)
    new.mime_headers = old.mime_headers
    for each in filter(lambda each: each.id, source):
        had = old.get(each.id, each.context)
        if had or not terms or (lang == "en" and PLAIN_TERMS.search(" ".join(_forms(each.id)))):
            new[each.id] = message = each.clone()
            message.flags = {"fuzzy"} if had and had.fuzzy else set()
            message.string = had.string if had and had.id == each.id else ""
    return new


def faults(catalogue: Catalog) -> Iterator[str]:
    """A line on each gap, and on each translation whose fields are not its message's."""
    for message in filter(lambda each: each.id, catalogue):
        forms = _forms(message.string)
        wanted = catalogue.num_plurals if message.pluralizable else 1
        if message.fuzzy or len(forms) != wanted or not all(forms):
            yield f"not translated: {message.id!r}"
        elif not all(_has_the_fields_of(message, form) for form in forms):
            yield f"other fields than in {message.id!r}"


def _has_the_fields_of(message: Message, translation: str) -> bool:
    def fields(text: str) -> set[tuple[str | None, ...]]:
        return {part[1:] for part in Formatter().parse(text) if part[1] is not None}

    try:
        return fields(translation) in map(fields, _forms(message.id))
    except ValueError:  # a stray brace
        return False


def _forms(text: str | tuple[str, ...] | list[str] | None) -> list[str]:
    return [text] if isinstance(text, str) else list(text or ())


def write(catalogue: Catalog, file: Path) -> None:
    """Sorted, and without line numbers or dates, so that two people's changes merge."""
    head = [f"Language: {catalogue.locale}", f"Plural-Forms: {catalogue.plural_forms}"]
    head.append("Content-Type: text/plain; charset=utf-8")
    with file.open("wb") as po:
        po.write(f'{catalogue.header_comment}\nmsgid ""\nmsgstr ""\n'.encode())
        po.write("".join(f'"{line}\\n"\n' for line in head).encode() + b"\n")
        write_po(po, catalogue, width=0, omit_header=True, sort_output=True, include_lineno=False)


def main(new_languages: list[str]) -> int:
    source, found = messages(), []
    for file in sorted(
        {*CATALOGUES.glob("*.po"), *(CATALOGUES / f"{n}.po" for n in new_languages)}
    ):
        write(catalogue := updated(file, source), file)
        found += [f"{file.name}: {fault}" for fault in faults(catalogue)]
    print("\n".join(found) or "The catalogues are complete.")
    return 1 if found else 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
