"""A page for one student. It names no other student and none of the teacher's folders."""

import math
import re
from collections.abc import Iterable, Sequence
from dataclasses import replace

from core.judge.findings import Finding
from core.language import _, listed, ngettext, number
from mazescope.check.cards import FindingCard, bar, command_box, data_url, page, safe
from mazescope.check.points import Scheme, earned, out_of, unjudged, verdict_on
from mazescope.check.replays import commands_for, maze_file
from mazescope.check.students import Student

FOLDER = "students"
_LONGEST_NAME = 60  # a character may take four of the 255 bytes that a file's name can have
_MOST_FILES = 12
_DEVICE = re.compile(r"con|prn|aux|nul|com\d|lpt\d", re.IGNORECASE)


def paths_for(students: Iterable[Student]) -> dict[Student, str]:
    """A file in the report for each student, with a name that any system takes."""
    paths: dict[Student, str] = {}
    taken: set[str] = set()
    for student in students:
        stem = name = "-".join(re.findall(r"\w+", student.name))[:_LONGEST_NAME] or "student"
        copy = 1
        while name.casefold() in taken or _DEVICE.fullmatch(name):
            copy += 1
            name = f"{stem}-{copy}"
        taken.add(name.casefold())
        paths[student] = f"{FOLDER}/{name}.html"
    return paths


def as_html(student: Student, cards: Sequence[FindingCard], scheme: Scheme, title: str) -> bytes:
    """The student's points, then a card for each verdict."""
    findings, paths = [card.finding for card in cards], student.own_paths()
    title = title or _("Feedback on your search")
    body = [f"<main><p class=kind>{safe(title)}</p>"]
    body.append(f"<h1>{safe(student.name)}</h1>")
    if scheme:
        body.append(f"<p class=summary>{safe(_points(findings, scheme))}</p>")
    if len(findings) > 1:
        body.append(bar(findings))
    for card in cards:
        finding = replace(card.finding, file=paths.get(card.finding.file, ""))
        heading = f"<code>{safe(finding.function)}</code> <small>{safe(finding.file)}</small>"
        body.append(card.as_html(heading, _how_to_replay(finding)))
    if any(finding.function for finding in findings):
        absent = (name for name in scheme if not verdict_on(name, findings))
        notes = (_("{function} was not found.").format(function=name) for name in absent)
        body.extend(f"<p class=remark>{safe(note)}</p>" for note in notes)
    if files := [paths[file.name] for file in student.files if file.items is None]:
        words = _("Handed in late: {files}") if student.late else _("Handed in: {files}")
        names = ", ".join(files[:_MOST_FILES] + ["…"] * (len(files) > _MOST_FILES))
        body.append(f"<p class=received>{safe(words.format(files=names))}</p>")
    return page(_("Feedback for {name}").format(name=student.name), [*body, "</main>"])


def _points(findings: Sequence[Finding], scheme: Scheme) -> str:
    most, left = out_of(scheme), unjudged(findings, scheme)
    words = ngettext("{points} of {most} point", "{points} of {most} points", math.ceil(most))
    if left:
        words = ngettext(
            "{points} of {most} so far. {functions} was not judged; your teacher marks it.",
            "{points} of {most} so far. {functions} were not judged; your teacher marks them.",
            len(left),
        )
    points = number(earned(findings, scheme))
    return words.format(points=points, most=number(most), functions=left and listed(left))


def _how_to_replay(finding: Finding) -> str:
    if not finding.example or not finding.example.reproduces:
        return ""
    name, data = maze_file(finding.example)
    link = f'<a download="{name}" href="{data_url("text/plain", data)}">{name}</a>'
    commands = commands_for(replace(finding, file=finding.file.rpartition("/")[2]), name)
    advice = safe(_("To see it again, save {file} beside your code and run:")).format(file=link)
    return f"<p class=replay>{advice}</p>" + "".join(map(command_box, commands))
