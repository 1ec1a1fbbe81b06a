"""Running a student's own search, unchanged.

`loading` reads a messy file, `forms` calls the solver in the way that its course does, `watching`
sees it work, and `process` keeps it in a child with limits. What it did goes to `core.judge`.
"""

import os
import re
from pathlib import Path


def solver_file(spec: str) -> Path:
    """The FILE of FILE or FILE:FUNCTION."""
    return Path(split_spec(spec)[0])


def split_spec(spec: str) -> tuple[str, str | None]:
    """The file, and the function if it names one."""
    parts = re.fullmatch(r"(.+):(\w+(?:\.\w+)?|<script>)", spec, re.DOTALL)
    if not parts or os.path.isfile(spec) or os.path.splitdrive(spec)[1] == parts[2]:
        return spec, None
    return parts[1], parts[2]
