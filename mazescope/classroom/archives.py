"""Unpacking zip files into a scratch folder, within limits."""

import os
import re
import stat
import tempfile
import unicodedata
import zipfile
import zlib
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from pathlib import Path
from shutil import copyfileobj

from charset_normalizer import from_bytes

from core import progress
from core.errors import MazescopeError
from core.files import reason_for
from core.language import N_

MB = 1_000_000
MOST_NESTED = 4
"""Archives within archives, the outermost included."""
MOST_FOLDERS = 32
"""Folders within folders."""
LARGEST_FILE = 50 * MB

Parts = tuple[str, ...]
"""A path inside an archive or a folder."""

_NOT_ON_WINDOWS = re.compile(
    r'[\x00-\x1f<>:"|?*]|[. ]$|^(?=(?:con|prn|aux|nul|com\d|lpt\d)\b)', re.I
)
_DAMAGE = (zipfile.BadZipFile, zlib.error, EOFError, ValueError, NotImplementedError, OverflowError)
_ENCRYPTED, _UTF_8 = 0x1, 0x800  # the flags of a zip's entries
_CODE_PAGES = ["utf_8", "cp437", "cp932"]
_TOO_LARGE = N_("the archive is over the limit of {most} MB; unpack it to have it checked")
_TOO_MANY = N_("the archive is over the limit of {most} files; unpack it to have it checked")


@dataclass
class Allowance:
    """How much may be unpacked. What it spends also counts against the allowance it is `within`."""

    most_bytes: int
    most_files: int
    within: "Allowance | None" = None
    spent_bytes: int = 0
    spent_files: int = 0

    def spend(self, size: int, files: int) -> None:
        if self.spent_bytes + size > self.most_bytes:
            raise MazescopeError(N_(_TOO_LARGE, most=self.most_bytes // MB))
        if self.spent_files + files > self.most_files:
            raise MazescopeError(N_(_TOO_MANY, most=self.most_files))
        if self.within:
            self.within.spend(size, files)
        self.spent_bytes += size
        self.spent_files += files


def for_a_run() -> Allowance:
    return Allowance(2000 * MB, 100_000)


def for_a_student(run: Allowance) -> Allowance:
    """For an archive in a class, with those in it, so that it cannot use up the others' share."""
    return Allowance(100 * MB, 2000, within=run)


def unpack(
    archive: Path,
    scratch: Path,
    allowance: Allowance,
    choose: Callable[[Collection[Parts]], set[Parts]],
) -> dict[Parts, Path | str | None]:
    """For each path that `choose` keeps: its file, or why it is left packed, or None for a folder.

    No link is made, and no name leads out of `scratch`.
    """
    try:
        with zipfile.ZipFile(archive) as zipped:
            names = _names(zipped.infolist())
            entries = {_parts(name): entry for entry, name in names.items()}
            chosen = choose(entries)
            files = {p: e for p, e in entries.items() if p in chosen and names[e][-1:] != "/"}
            # zipfile reads no more of an entry than its stated size, so the sum can be trusted.
            size = sum(entry.file_size for entry in files.values() if not _why_left(entry))
            allowance.spend(size, len(chosen))
            folder, found = Path(tempfile.mkdtemp(dir=scratch)), dict.fromkeys(chosen)
            for done, (parts, entry) in enumerate(files.items()):
                progress.report("unpacking", done, len(files))
                found[parts] = _why_left(entry) or _write(zipped, entry, folder, parts)
            return found
    except MazescopeError:
        raise
    except OSError as error:
        cause = N_("the archive cannot be read: {cause}", cause=reason_for(error))
        raise MazescopeError(cause) from error
    except _DAMAGE as error:
        raise MazescopeError(N_("the archive is damaged; pack it again")) from error


def _write(
    zipped: zipfile.ZipFile, entry: zipfile.ZipInfo, folder: Path, parts: Parts
) -> Path | str:
    names = [_NOT_ON_WINDOWS.sub("_", part) for part in parts] if os.name == "nt" else parts
    file = folder.joinpath(*names)
    try:
        if file.exists():  # two names that this disk does not tell apart
            file = Path(tempfile.mkdtemp(dir=folder), names[-1])
        file.parent.mkdir(parents=True, exist_ok=True)
        with zipped.open(entry) as packed, open(file, "xb") as stream:
            copyfileobj(packed, stream)
    except OSError as error:
        return N_("it cannot be unpacked: {cause}", cause=reason_for(error))
    except _DAMAGE:
        return N_("it is damaged in its archive; pack it again")
    return file


def _why_left(entry: zipfile.ZipInfo) -> str | None:
    if entry.flag_bits & _ENCRYPTED:
        return N_("its archive has a password; pack it without one")
    if stat.S_ISLNK(entry.external_attr >> 16):
        return N_("it is a link in an archive; pack the file itself")
    # Of the other methods, zipfile expands a whole block in memory, whatever its size.
    if entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        return N_("it is compressed by a rare method; pack it as a plain zip")
    if entry.file_size > LARGEST_FILE:
        most = LARGEST_FILE // MB
        return N_("it is over the limit of {most} MB for a file in an archive", most=most)
    return None


def _names(entries: Sequence[zipfile.ZipInfo]) -> dict[zipfile.ZipInfo, str]:
    """Each entry's path. macOS writes UTF-8 and Windows its code page, and neither says so."""
    names = {entry: entry.orig_filename for entry in entries}
    raw = {e: names[e].encode("cp437") for e in entries if not e.flag_bits & _UTF_8}
    if not (sample := b"\n".join(raw.values())).isascii():
        matches = from_bytes(sample, cp_isolation=_CODE_PAGES, threshold=float("inf"))
        best = min(matches, key=lambda m: (m.chaos, _CODE_PAGES.index(m.encoding)))
        for entry, name in raw.items():
            if best.encoding == "cp437":  # in a code page that we do not know, it is half a letter
                name = re.sub(rb"(?<=[\x80-\xff])\\", b"%5C", name)
            names[entry] = name.decode(best.encoding)
    return {entry: name.replace("\\", "/") for entry, name in names.items()}


def _parts(name: str) -> Parts:
    """The path without anything that would lead upwards or to a root."""
    parts = re.split(r"(?:/|^(?=\w:))(?:\w:)*", unicodedata.normalize("NFC", name))
    kept = [part for part in parts if part not in ("", ".", "..")]
    return (*kept[:-1][:MOST_FOLDERS], *kept[-1:])
