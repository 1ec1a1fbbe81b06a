"""Rebuild the pictures in this folder by running the commands that docs/gallery.md shows."""

import re
import shlex
import subprocess
import sys
from pathlib import Path

FOLDER = Path(__file__).resolve().parent


def run(pipeline: str) -> None:
    piped = b""
    for command in pipeline.split(" | "):
        arguments = [sys.executable, "-m", *shlex.split(command)]
        done = subprocess.run(
            arguments, cwd=FOLDER, input=piped, stdout=subprocess.PIPE, check=True
        )
        piped = done.stdout


def main() -> None:
    page = FOLDER.with_suffix(".md").read_text(encoding="utf-8")
    for pipeline in re.findall(r"^mazescope .*", page, re.MULTILINE):
        run(pipeline)


if __name__ == "__main__":
    main()
