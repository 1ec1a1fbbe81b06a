"""Running a command: plain errors, the right exit status, and progress on a terminal."""

import atexit
import codecs
import gc
import io
import os
import signal
import sys
import time
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager
from functools import cache
from typing import NoReturn

import click

from core import progress
from core.errors import MazescopeError, printable
from core.files import is_closed_pipe, reason_for
from core.language import _, labelled
from core.shell import expand_home

BAD_INPUT = 2
INTERRUPTED = 130
CONTEXT = {"help_option_names": ["-h", "--help"], "max_content_width": 100}
"""The `context_settings` of every top-level command."""
_STOP_SIGNALS = [n for n in signal.Signals if n.name in ("SIGTERM", "SIGHUP", "SIGBREAK")]
_PLAINER = dict(zip("·×…→↘↙↖↗█", "-x~>\\/\\/#", strict=True))
"""For consoles that lack these characters."""


def run(command: click.Command, name: str) -> NoReturn:
    """Run a command from `sys.argv`, and exit."""
    _adapt_streams()
    atexit.register(gc.freeze)  # spares the last search for garbage, a twentieth of a small job
    # Being told to stop should clean up half-written files and child processes, as Ctrl-C does.
    before = {
        number: signal.signal(number, lambda number, _: sys.exit(128 + number))
        for number in _STOP_SIGNALS
        if signal.getsignal(number) is not signal.SIG_IGN  # as under nohup
    }
    try:
        # Left to read `sys.argv` on Windows, click takes `--title "A*"` for a pattern of files.
        status = command.main(expand_home(sys.argv[1:]), prog_name=name, standalone_mode=False)
        if sys.stdout:
            sys.stdout.flush()
    except click.exceptions.NoArgsIsHelpError as error:
        error.show()
        sys.exit(BAD_INPUT)
    except click.UsageError as error:
        hint = f"Try '{error.ctx.command_path} --help'." if error.ctx else None
        _fail(error.format_message(), hint)
    except MazescopeError as error:
        _fail(str(error), "\n".join(map(printable, error.code.splitlines())))
    except MemoryError:
        _fail("out of memory; try a smaller maze or picture")
    except OSError as error:
        if is_closed_pipe(error):  # as after `| head`; Python would complain once more at exit
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
            sys.exit(1)
        _fail(f"{error.filename or 'cannot go on'}: {reason_for(error)}")
    except (click.Abort, KeyboardInterrupt):
        sys.exit(INTERRUPTED)
    finally:
        for number, handler in before.items():
            signal.signal(number, handler)
    sys.exit(status or 0)


def _fail(cause: str, hint: str | None = None) -> NoReturn:
    click.echo(f"Error: {printable(cause)}" + (f"\n{hint}" if hint else ""), err=True)
    sys.exit(BAD_INPUT)


def tell(*lines: str) -> None:
    """Print to standard error. A line may hold a user's text."""
    for line in lines:
        click.echo(printable(line), err=True)


def print_notes(notes: Iterable[str]) -> None:
    tell(*(labelled(_("Note"), note) for note in notes))


def print_assumptions(assumptions: Iterable[str]) -> None:
    if text := " ".join(assumptions):
        tell(labelled(_("Assumed"), text))


@contextmanager
def showing_progress() -> Iterator[None]:
    """Show a bar on standard error for work that takes over a second, if that is a terminal."""
    began, is_terminal = time.monotonic(), sys.stderr.isatty()
    bar = cache(lambda: stack.enter_context(_bar()))

    def listen(task: str, done: int, total: int) -> None:
        if is_terminal and time.monotonic() - began > 1:
            bar()(_(task), done, total)

    with ExitStack() as stack, progress.listening(listen):
        yield


@contextmanager
def _bar() -> Iterator[progress.Listener]:
    from rich.console import Console
    from rich.progress import BarColumn, Progress, TaskProgressColumn, TextColumn

    columns = TextColumn("{task.description}", markup=False), BarColumn(), TaskProgressColumn()
    console = Console(stderr=True)
    with Progress(*columns, console=console, transient=True, redirect_stdout=False) as bar:
        row = bar.add_task("")
        yield lambda task, done, total: bar.update(
            row, description=task, completed=done, total=total
        )


def _adapt_streams() -> None:
    """From here on, no character makes writing to the console fail."""
    codecs.register_error("plainer", _plainer)
    codecs.register(_true_ascii)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            is_ascii = codecs.lookup(stream.encoding).name == "ascii"
            stream.reconfigure(encoding="true_ascii" if is_ascii else None, errors="plainer")


def _plainer(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    lacking = error.object[error.start : error.end]
    return "".join(_PLAINER.get(character, "?") for character in lacking), error.end


def _true_ascii(name: str) -> codecs.CodecInfo | None:
    # click takes a stream named "ascii" for a mistake, and sends it UTF-8.
    if name != "true_ascii":
        return None
    real = codecs.lookup("ascii")
    return codecs.CodecInfo(
        real.encode, real.decode, incrementalencoder=real.incrementalencoder, name=name
    )
