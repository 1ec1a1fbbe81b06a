"""A class of our own making. Each submission is named for what it does."""

import io
import zipfile

from core.assignment import Assignment
from mazescope.classroom.batch import check_class
from mazescope.classroom.replays import commands_for, maze_file
from mazescope.classroom.students import opening
from tests.mazescope.classroom.sample_class.correct import CORRECT
from tests.mazescope.classroom.sample_class.messy import MESSY
from tests.mazescope.classroom.sample_class.mistakes import MISTAKES

__all__ = ["CORRECT", "MESSY", "MISTAKES", "check_files", "files_in", "hand_in", "zipped"]


def hand_in(folder, submissions):
    """Write {file name: text or bytes} into the folder, and return it."""
    for name, content in submissions.items():
        file = folder / name
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(content if isinstance(content, bytes) else content.encode())
    return folder


def zipped(submissions):
    """A zip file of {file name or ZipInfo: text or bytes}."""
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in submissions.items():
            archive.writestr(name, content)
    return file.getvalue()


def files_in(paths):
    """The files of code that are found."""
    with opening(paths, Assignment(), {}) as students:
        return [file.name for student in students for file in student.files if file.submission]


def check_files(paths, timeout, tasks=()):
    """All rows on these files and folders."""
    with opening(paths, Assignment(tasks), {}) as students:
        check_class(students, Assignment(tasks), timeout)
    return [row for student in students for row in student.findings]


def replay_commands(finding, folder):
    """Save the failing input in the folder, and say how to replay it."""
    name, data = maze_file(finding.example)
    (folder / name).write_bytes(data)
    return commands_for(finding.example, str(folder / name), finding.file)
