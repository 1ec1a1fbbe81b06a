"""Running a command: plain errors, the right exit status, and progress on a terminal."""

import atexit
import gc
import os
import signal
import sys
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from typing import NoReturn

import click

from core import progress
from core.cli.console import adapt_streams
from core.errors import MazescopeError, printable
from core.files import is_closed_pipe, reason_for
from core.language import _
from core.shell import expand_home

BAD_INPUT = 2
INTERRUPTED = 130
CONTEXT = {"help_option_names": ["-h", "--help"], "max_content_width": 100}
"""The `context_settings` of every top-level command."""
_STOP_SIGNALS = [n for n in signal.Signals if n.name in ("SIGTERM", "SIGHUP", "SIGBREAK")]


def run(command: click.Command, name: str) -> NoReturn:
    """Run a command from `sys.argv`, and exit."""
    adapt_streams()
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
    except click.ClickException as error:
        _fail(str(error))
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


@contextmanager
def showing_progress() -> Iterator[None]:
    """Show a bar on standard error for work that takes over a second, if that is a terminal."""
    if not sys.stderr.isatty():
        yield
        return
    began = time.monotonic()
    show: progress.Listener | None = None

    def listen(task: str, done: int, total: int) -> None:
        nonlocal show
        if show is None and time.monotonic() - began > 1:
            show = stack.enter_context(_bar())
        if show:
            show(_(task), done, total)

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
