"""The names that learning platforms give to students' files, and the files' own names."""

import os
import re
from contextlib import suppress
from dataclasses import dataclass
from enum import Enum, auto
from pathlib import Path


class Platform(Enum):
    MOODLE = auto()
    BLACKBOARD = auto()
    BRIGHTSPACE = auto()
    GRADESCOPE = auto()
    CANVAS = auto()
    """Its names are so plain that a student's own may look like them."""


_CANVAS_FILE = r"_(?:(?P<upload>\d+)_|(?=(?:text|link)\.html$))(?P<own>.+)"
_CANVAS_STUDENT = r"(?P<student>|\d*[^\d_].*?)_(?P<late>LATE_|late_)?(?P<id>\d+)"
_SHAPES = (
    (Platform.MOODLE, r"(?P<student>.*?)_(?P<id>\d+)_assignsubmission_[a-z]+_?(?P<own>.*)"),
    (
        Platform.BLACKBOARD,  # a task's name may hold a _ too, so the receipt has the last word
        r".+?_(?P<student>(?P<id>.+?))_attempt_(?P<attempt>\d{4}(?:-\d\d){5})_?(?P<own>.+)",
    ),
    (
        Platform.BRIGHTSPACE,
        r"(?P<id>\d+)-\d+ - (?P<student>.+?) - (?P<attempt>[^-]*\d{4} [^-]+?)(?: - (?P<own>.+))?",
    ),
    (Platform.CANVAS, r"(?P<late>LATE_)?(?P<student>anon_(?P<id>[^\W_]{5}))" + _CANVAS_FILE),
    (Platform.CANVAS, _CANVAS_STUDENT + _CANVAS_FILE),
)
_UPLOADED_AGAIN = re.compile(r"(?:-[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}|-\d+)+(?=\.\w+$)")
_MONTHS = ("Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec")
_CLOCK = re.compile(rf"({'|'.join(_MONTHS)})\w* (\d+), (\d+) (\d\d?)[:_]?(\d\d)\s([AP]M)")
RECEIPT = "receipt.txt"
"""What we call the file that Blackboard writes for each attempt."""


@dataclass(frozen=True)
class Renamed:
    """What the name of a downloaded file or folder tells."""

    platform: Platform
    student: str
    id: str
    own_name: str
    """As the student named the file; empty for a folder that the platform made."""
    late: bool = False
    attempt: tuple[int, ...] = ()
    """When it was handed in, if the platform keeps each attempt and the date can be read."""
    upload: int = 0
    """Canvas numbers its uploads, so the greatest is the latest."""


def renamed(name: str) -> Renamed | None:
    """The parts of a name that a platform gave.

    >>> renamed("testuno_LATE_1234_5678_solver-1.py").own_name
    'solver.py'
    """
    for platform, shape in _SHAPES:
        if found := re.fullmatch(shape, name):
            parts = found.groupdict("")
            own = RECEIPT if parts["own"] == ".txt" else parts["own"]
            return Renamed(
                platform,
                parts["student"] or parts["id"],  # a name without Latin letters may be left out
                parts["id"],
                _UPLOADED_AGAIN.sub("", own) if platform is Platform.CANVAS else own,
                late=bool(parts.get("late")),
                attempt=_time(parts.get("attempt", "")),
                upload=int(parts.get("upload") or 0),
            )
    return None


def _time(date: str) -> tuple[int, ...]:
    if found := _CLOCK.fullmatch(date):
        month, day, year, hour, minute, half = found.groups()
        hours = int(hour) % 12 + (12 if half == "PM" else 0)
        return int(year), _MONTHS.index(month) + 1, int(day), hours, int(minute)
    return tuple(map(int, date.split("-"))) if re.fullmatch(r"[\d-]+", date) else ()


def own_names(file: Path) -> dict[str, Path]:
    """What lies beside a file, by the names that its student knows, without others' uploads."""
    owner, plain, uploads = renamed(file.name), {}, []
    with suppress(OSError):
        for name in os.listdir(file.parent):
            if not (owner and (parts := renamed(name))):
                plain[name] = file.parent / name
            elif (parts.student, parts.id) == (owner.student, owner.id):
                uploads.append((parts.attempt, parts.upload, parts.own_name, name))
    for _, upload, own_name, name in sorted(uploads):
        as_it_is = name.partition(f"_{upload}_")[2] or own_name  # lab-2.txt may be its own name
        plain[own_name] = plain[as_it_is] = file.parent / name
    return plain
