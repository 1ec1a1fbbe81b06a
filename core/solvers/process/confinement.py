"""Keeping a student's code to its scratch copy and to its share of memory.

An audit hook refuses what Python's own functions would do outside it, and names each attempt.
Compiled code and ctypes pass the hook by. On Linux, Landlock holds those too.
"""

import errno
import os
import sys
import traceback
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path
from typing import Any

from core.language import N_, _
from core.solvers.process import landlock

ROOT = Path(__file__).resolve().parents[3]
"""The folder that holds our packages."""
TOP = "work"
"""The folder of the scratch copy that stands for the top of the student's work."""
STACK = 120 << 20
"""Bytes for the thread that runs a solver, which may recurse once for every cell."""
_MEMORY, _LARGEST_FILE = 1 << 30, 32 << 20
# Each thread of OpenBLAS would count for the memory.
_SETTINGS = {"SDL_VIDEODRIVER": "dummy", "MPLBACKEND": "agg", "OPENBLAS_NUM_THREADS": "1"}
_OURS = ("core", "render", "mazescope", "tui", "labs", "mazes")
_LIBRARY_FOLDERS = ("lib", "lib64", "share", "Library", "local/lib")
_SYSTEM = ("/lib", "/lib64", "/nix/store", "/etc/ld.so.cache", "/etc/localtime", "/dev/urandom")
_WRITING = os.O_WRONLY | os.O_RDWR | os.O_CREAT | os.O_TRUNC | os.O_APPEND
CHANGE = N_("it tried to change {target}, outside its own folder, which was refused")
READ = N_("it tried to read {target}, outside its own folder, which was refused")
NETWORK = N_("it tried to use the network, which was refused")
PROCESS = N_("it tried to start or stop a program, which was refused")
# Audit events by what they do, with how many of their first arguments are paths.
_EVENTS = {
    event: (act, paths)
    for act, paths, events in (
        (READ, 1, "open os.listdir os.scandir"),
        (CHANGE, 1, "os.remove os.rmdir os.mkdir os.truncate os.chmod os.chown os.utime"),
        (CHANGE, 1, "os.chflags os.setxattr os.removexattr shutil.rmtree sqlite3.connect"),
        (CHANGE, 1, "_winapi.CreateFile"),
        (CHANGE, 2, "os.rename os.link os.symlink _winapi.CreateJunction _winapi.CopyFile2"),
        (NETWORK, 0, "socket.connect socket.bind socket.sendto socket.sendmsg"),
        (NETWORK, 0, "socket.getaddrinfo socket.gethostbyname socket.gethostbyaddr"),
        (NETWORK, 0, "socket.getnameinfo"),
        (PROCESS, 0, "subprocess.Popen os.system os.exec os.spawn os.posix_spawn os.startfile"),
        (PROCESS, 0, "os.fork os.forkpty os.kill os.killpg _winapi.CreateProcess"),
    )
    for event in events.split()
}


def limit_resources() -> None:
    if sys.platform != "win32":
        import resource

        for kind, most in (
            (resource.RLIMIT_DATA, _MEMORY + STACK),
            (resource.RLIMIT_FSIZE, _LARGEST_FILE),
            (resource.RLIMIT_CORE, 0),
        ):
            with suppress(ValueError, OSError):  # it is lower already
                resource.setrlimit(kind, (most, most))


def is_over_memory() -> bool:
    if sys.platform == "darwin":  # it does not enforce RLIMIT_DATA
        import resource

        return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss > _MEMORY
    return False


def home_for(scratch: str) -> str:
    """What `~` is to a solver: a folder that is not there, and that it cannot make."""
    return f"{scratch}-home"


def libraries(private: Iterable[str]) -> list[str]:
    """What a solver may read: Python, its libraries and ours, but no folder with the `private`."""
    bases = ("/usr", sys.prefix, sys.base_prefix)
    places = [*sys.path, *_SYSTEM, *(Path(base, n) for base in bases for n in _LIBRARY_FOLDERS)]
    # In a checkout, a teacher may well keep a class beside our packages.
    kept = [*map(_real, private), *([_real(ROOT)] if (ROOT / "labs" / "kit").is_dir() else [])]
    shared = (
        place for place in map(_real, places) if not any(_is_within(k, [place]) for k in kept)
    )
    return [*shared, *(_real(ROOT / name) for name in _OURS)]


def confine(scratch: str, readable: list[str], tell: Callable[[str], object]) -> None:
    """From now on and for good. Call it before any thread starts. `tell` hears of refusals."""
    own, home = [_real(scratch), _real(os.devnull)], _real(home_for(scratch))
    # Even those of the teacher's variables go that Python needed to start.
    for name in os.environ.keys() - {"SYSTEMROOT"}:
        del os.environ[name]
    os.environ.update(_SETTINGS, HOME=home_for(scratch), USERPROFILE=home_for(scratch))
    os.environ.update(TMPDIR=scratch, TEMP=scratch, TMP=scratch)
    # An import must not find the original of a module that is in the copy.
    ours = _real(ROOT)
    sys.path[:] = [p for p in sys.path if _real(p) == ours or _is_within(_real(p), own + readable)]

    def refusal_of(event: str, arguments: tuple[Any, ...]) -> str | None:
        act, paths = _EVENTS[event]
        if event == "open" and arguments[2] & _WRITING:
            act = CHANGE
        for given in arguments[:paths]:
            if isinstance(given, int) or _is_within(path := _real(given or "."), own):
                continue
            if act is READ and (_is_within(path, readable) or path == ours):
                continue
            # To read a path of the student's own computer fails as it would anywhere.
            if act is CHANGE or os.path.exists(path):
                folder = "~" if _is_within(path, [home]) else "…"
                name = "~" if path == home else f"{folder}/{os.path.basename(path)}"
                return _(act).format(target=name)
        return None if paths else _(act)

    def hook(event: str, arguments: tuple[Any, ...]) -> None:
        if event in _EVENTS and (refusal := refusal_of(event, arguments)):
            if not _library_is_loading(scratch):
                tell(refusal)
            raise PermissionError(errno.EACCES, refusal)

    landlock.restrict(scratch, readable, ours)
    sys.addaudithook(hook)


def _library_is_loading(scratch: str) -> bool:
    """Many a library looks round the system as it is imported, which is not the student's doing."""
    for frame, _line in traceback.walk_stack(sys._getframe()):
        if (file := frame.f_code.co_filename).startswith((scratch, "<frozen importlib")):
            return not file.startswith(scratch)
    return False


def _real(path: Any) -> str:
    return os.path.normcase(os.path.realpath(os.fsdecode(path)))


def _is_within(path: str, folders: Iterable[str]) -> bool:
    return any(path == folder or path.startswith(os.path.join(folder, "")) for folder in folders)
