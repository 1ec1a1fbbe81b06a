"""Recognising archives and documents, which hold no code to run."""

from pathlib import Path

from core.errors import MazescopeError
from core.language import N_

ARCHIVE = N_("it is an archive; unpack it")
DOCUMENT = N_("it is a document; save its code as a .py file")

_ARCHIVES = (".zip", ".7z", ".rar", ".tar", ".gz", ".tgz", ".bz2", ".xz", ".zst")
_DOCUMENTS = (".pdf", ".rtf", ".doc", ".docx", ".odt", ".pages")
_OFFICE = (".ppt", ".pptx", ".odp", ".xls", ".xlsx", ".ods")
_ARCHIVE_HEADS = (b"PK\3\4", b"\x1f\x8b", b"7z\xbc\xaf", b"Rar!\x1a")
_DOCUMENT_HEADS = (b"%PDF-", b"{\\rtf", b"\xd0\xcf\x11\xe0")


class NoCode(MazescopeError):
    """The file is not even meant to be Python."""


def why_foreign(file: str, head: bytes) -> str | None:
    """What the file is and what to do about it, going by its name and its first bytes."""
    suffix = Path(file).suffix.lower()
    # Documents come first, because many are zip files inside.
    if suffix in _DOCUMENTS + _OFFICE or head.startswith(_DOCUMENT_HEADS):
        return DOCUMENT
    if suffix in _ARCHIVES or head.startswith(_ARCHIVE_HEADS):
        return ARCHIVE
    return None
