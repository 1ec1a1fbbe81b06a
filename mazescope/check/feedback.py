"""A page for one student. It names no other student and none of the teacher's folders."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from core.english import count, first_and_count
from core.judge.findings import Finding
from mazescope.check.cards import FindingCard, bar, command_box, data_url, page, safe
from mazescope.check.points import points_of, unjudged, verdict_on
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
        number = 1
        while name.casefold() in taken or _DEVICE.fullmatch(name):
            number += 1
            name = f"{stem}-{number}"
        taken.add(name.casefold())
        paths[student] = f"{FOLDER}/{name}.html"
    return paths


def as_html(student: Student, cards: Sequence[FindingCard], functions: Sequence[str]) -> bytes:
    """The student's points, then a card for each verdict."""
    findings = [card.finding for card in cards]
    paths = student.own_paths()
    points = f"{points_of(findings, functions)} of {count(len(functions), 'point')}"
    body = ["<main><p class=kind>Feedback on your search</p>", f"<h1>{safe(student.name)}</h1>"]
    if left := unjudged(findings, functions):
        note = f"{safe(', '.join(left))} could not be judged, and is for your teacher to mark"
        body.append(f"<p class=summary>{points} so far: {note}</p>")
    elif functions:
        body.append(f"<p class=summary>{points}: one for each function that passes</p>")
    if len(findings) > 1:
        body.append(bar(findings))
    for card in cards:
        finding = replace(card.finding, file=paths.get(card.finding.file, ""))
        heading = f"<code>{safe(finding.function)}</code> <small>{safe(finding.file)}</small>"
        body.append(card.as_html(heading, _how_to_replay(finding)))
    if any(finding.function for finding in findings):
        absent = [name for name in functions if not verdict_on(name, findings)]
        body.extend(f"<p class=remark>Not found: <code>{safe(name)}</code></p>" for name in absent)
    body.extend(_received(student))
    return page(f"Feedback for {student.name}", [*body, "</main>"])


def _how_to_replay(finding: Finding) -> str:
    if not finding.example or not finding.example.reproduces:
        return ""
    name, data = maze_file(finding.example)
    link = f'<a download="{name}" href="{data_url("text/plain", data)}">save this maze</a>'
    commands = commands_for(replace(finding, file=finding.file.rpartition("/")[2]), name)
    advice = f"<p class=replay>To see it again, {link} beside your file and run:</p>"
    return advice + "".join(map(command_box, commands))


def _received(student: Student) -> Iterator[str]:
    files = [file for file in student.files if file.items is None]
    if files:
        names = [f"<code>{safe(student.own_paths()[file.name])}</code>" for file in files]
        yield f"<p class=received>Handed in{' late' if student.late else ''}:"
        yield f"{first_and_count(names, _MOST_FILES)}</p>"
