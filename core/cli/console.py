"""Consoles that lack some characters get plainer ones."""

import codecs
import io
import sys

_PLAINER = dict(zip("·×…→↘↙↖↗█", "-x~>\\/\\/#", strict=True))


def adapt_streams() -> None:
    """From here on, no character makes writing to the console fail."""
    codecs.register_error("plainer", _plainer)
    codecs.register(_true_ascii)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            is_ascii = codecs.lookup(stream.encoding).name == "ascii"
            stream.reconfigure(encoding="true_ascii" if is_ascii else None, errors="plainer")


def _plainer(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    lacking = error.object[error.start : error.end]
    return "".join(_PLAINER.get(character, "?") for character in lacking), error.end


def _true_ascii(name: str) -> codecs.CodecInfo | None:
    # click takes a stream named "ascii" for a mistake, and sends it UTF-8.
    if name != "true_ascii":
        return None
    real = codecs.lookup("ascii")
    return codecs.CodecInfo(
        real.encode, real.decode, incrementalencoder=real.incrementalencoder, name=name
    )
