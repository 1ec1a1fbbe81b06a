"""`make bench`: every benchmark, or those named, each in a process of its own."""

import platform
import subprocess
import sys

NAMES = (
    "search",
    "release",
    "formats",
    "graphs",
    "puzzles",
    "pictures",
    "page",
    "playground",
    "lessons",
    "explorer",
    "classroom",
    "mutation",
)

if unknown := set(sys.argv[1:]) - set(NAMES):
    sys.exit(f"There is no benchmark {unknown.pop()}; choose from {', '.join(NAMES)}.")
print(f"Python {platform.python_version()} on {platform.system()} {platform.machine()}")
for name in sys.argv[1:] or NAMES:
    print(f"\n{name}", flush=True)
    subprocess.run([sys.executable, "-m", f"benchmarks.{name}"], check=True)
