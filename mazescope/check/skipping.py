"""What lies among the students of a class and is nobody's work."""

import re
from collections.abc import Collection, Sequence
from contextlib import suppress
from pathlib import Path

from core import bundled
from core.solvers.loading.dependencies import KIT
from mazescope.check.items import Item

# A lesson's page has the same generator, but never this policy.
_PAGE = re.compile(
    rb'<title>Mazescope check<|(?s:"Mazescope".*)'
    rb"content=\"default-src 'none'; img-src data:; style-src 'unsafe-inline'\">"
)
_TABLE = re.compile(rb'^"file","function",|^\W*student","id",')
# Whole names only, for lab3_uno.pdf is somebody's.
_USUAL_NAME = re.compile(
    r"(?:readme|licen[cs]e|makefile|requirements|notes|out|output|reports?|results?|feedback"
    r"|index|mazes?|grades|labs?|data|docs?|images?|tests?|v?env)[\W_]?\d?",
    re.IGNORECASE,
)
_TABLES = (".csv", ".json", ".xlsx", ".log", ".toml", ".lock", ".yml")


def skipped_among(items: Sequence[Item], functions: Collection[str]) -> dict[Item, str]:
    """Those items of a class that are no student's, and why. In doubt, an item is a student's."""
    files = [item for item in items if item.items is None]
    imported = {module for file in files for module in file.imports - {file.stem}}
    modules = {file.stem for file in files if file.submission}
    reasons = {item: _why_skipped(item, functions, imported, modules) for item in items}
    outputs = [item for item in items if _is_earlier_output(item)]
    if any(item.own_name == "index.html" for item in outputs):  # the report went into the class
        outputs += [item for item in items if item.own_name == "code"]
    reasons |= dict.fromkeys(outputs, "an earlier check wrote it")
    return {item: why for item, why in reasons.items() if why}


def _why_skipped(
    item: Item, functions: Collection[str], imported: set[str], modules: set[str]
) -> str | None:
    if item.is_test and any(file.imports & (modules - {file.stem}) for file in item.files()):
        return "it is a test"
    if item.solvers(functions):
        return None
    if item.has_code and item.stem in (*imported, *KIT, "__init__", "setup"):
        return "it is a helper module"
    if item.is_test and item.modules & {"pytest", "unittest"}:
        return "it is a test"
    is_table = item.items is None and Path(item.name).suffix.lower() in _TABLES
    is_usual = _USUAL_NAME.fullmatch(item.stem) or bundled.find(item.own_name)
    return "it is no student's work" if is_table or (is_usual and not item.has_code) else None


def is_private(skipped: str) -> bool:
    """Whether something among the students may hold marks or others' code."""
    path = Path(skipped)
    return path.suffix.lower() in (".csv", ".xlsx", ".yml") or is_report_page(path / "index.html")


def is_report_page(file: Path) -> bool:
    return bool(_PAGE.search(_head(file)))


def _is_earlier_output(item: Item) -> bool:
    """Whether an earlier `check` wrote this page or table, or this folder of pages."""
    files = [file for file in item.items or [] if file.own_name == "index.html"] or item.files()
    heads = (_head(file.path) if file.why_no_code and file.path else b"" for file in files)
    return all(_PAGE.search(head) or _TABLE.search(head) for head in heads)


def _head(file: Path) -> bytes:
    with suppress(OSError), open(file, "rb") as stream:
        return stream.read(1000)
    return b""
