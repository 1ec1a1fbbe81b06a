"""A class of our own making. Each submission is named for what it does."""

from tests.mazescope.check.sample_class.correct import CORRECT
from tests.mazescope.check.sample_class.messy import MESSY
from tests.mazescope.check.sample_class.mistakes import MISTAKES

__all__ = ["CORRECT", "MESSY", "MISTAKES", "hand_in"]


def hand_in(folder, submissions):
    """Write {file name: text or bytes} into the folder, and return it."""
    for name, content in submissions.items():
        file = folder / name
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(content if isinstance(content, bytes) else content.encode())
    return folder
