"""Having Linux hold a process to its own files, by Landlock, which needs no privileges."""

import os
import sys
from collections.abc import Iterable
from contextlib import suppress

_CREATE_RULESET, _ADD_RULE, _RESTRICT_SELF = 444, 445, 446  # the system calls
_NO_NEW_PRIVILEGES = 38
_EXECUTE, _WRITE_FILE, _READ_FILE, _READ_FOLDER, _TRUNCATE = 1, 2, 4, 8, 1 << 14
_MAKE_DEVICE = 1 << 6 | 1 << 11
# How many rights each version of Landlock added: on files, on the network, and on processes.
_ADDED = {1: (13, 0, 0), 2: (1, 0, 0), 3: (1, 0, 0), 4: (0, 2, 0), 5: (1, 0, 0), 6: (0, 0, 2)}


def restrict(scratch: str, readable: Iterable[str], listable: str) -> None:
    """Hold this thread, and those that it starts. Where there is no Landlock, do nothing."""
    if sys.platform == "linux":
        import struct

        try:
            import ctypes
        except ImportError:  # Python was built without it
            return
        libc, number = ctypes.CDLL(None), ctypes.c_long

        def call(*given: int | bytes | None) -> int:
            return int(libc.syscall(*(number(n) if isinstance(n, int) else n for n in given)))

        version = call(_CREATE_RULESET, None, 0, 1)
        known = (counts for since, counts in _ADDED.items() if since <= version)
        handled = [(1 << sum(counts)) - 1 for counts in zip(*known, strict=True)]
        if not handled or (rules := call(_CREATE_RULESET, struct.pack("3Q", *handled), 24, 0)) < 0:
            return
        allowed = {listable: _READ_FOLDER}
        allowed |= {p: _READ_FILE | (_READ_FOLDER if os.path.isdir(p) else 0) for p in readable}
        allowed[os.devnull] = _READ_FILE | _WRITE_FILE | _TRUNCATE
        allowed[scratch] = ~(_EXECUTE | _MAKE_DEVICE)
        for path, rights in allowed.items():
            with suppress(OSError):  # it is not on this system
                opened = os.open(path, os.O_PATH)
                call(_ADD_RULE, rules, 1, struct.pack("=Qi", rights & handled[0], opened), 0)
                os.close(opened)
        libc.prctl(_NO_NEW_PRIVILEGES, *map(number, (1, 0, 0, 0)))
        call(_RESTRICT_SELF, rules, 0)
        os.close(rules)
