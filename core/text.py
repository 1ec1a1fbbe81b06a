"""From a file's bytes to its text, for mazes, graphs, solvers and rosters alike."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from charset_normalizer import CharsetMatch

_ENCODINGS = ["utf_8", "utf_16", "utf_32", "cp1252", "latin_1"]
"""What editors, shells and spreadsheets save. Any bytes are Latin-1, so one always fits."""


def decode(data: bytes) -> str:
    """The text, without a byte-order mark and with its own line ends.

    >>> decode("très".encode("cp1252")), decode("très".encode("utf-16"))
    ('très', 'très')
    """
    return str(_match(data))


def encode_like(original: bytes, text: str) -> bytes:
    """The text in the encoding of another file. Raises UnicodeError if that cannot hold it."""
    match = _match(original)
    return text.encode("utf_8_sig" if match.bom and match.encoding == "utf_8" else match.encoding)


def _match(data: bytes) -> "CharsetMatch":
    from charset_normalizer import from_bytes

    # A maze is no prose. Given a longer sample to judge, the library finds its blocks a mess.
    return from_bytes(
        data,
        cp_isolation=_ENCODINGS,
        steps=1,
        chunk_size=1,
        threshold=float("inf"),
        preemptive_behaviour=False,
    )[0]
