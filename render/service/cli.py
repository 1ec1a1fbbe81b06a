"""`mazescope serve`."""

import socket
from importlib.util import find_spec
from typing import Any

import click

from core.cli.command import Command
from core.cli.running import tell
from core.errors import MazescopeError
from render.service.limits import Limits


def _limit(flag: str, field: str, allowed: click.ParamType[Any], help: str) -> click.Option:
    default = getattr(Limits, field)
    return click.Option([flag, field], type=allowed, default=default, show_default=True, help=help)


@click.command(
    cls=Command,
    params=[
        click.Option(["--host"], default="127.0.0.1", show_default=True, help="Listen here."),
        click.Option(
            ["--port"],
            type=click.IntRange(0, 65535),
            default=8000,
            show_default=True,
            help="0 picks a free one.",
        ),
        _limit("--workers", "workers", click.IntRange(1, 64), "Processes that draw."),
        _limit("--queue", "queue", click.IntRange(0), "Different pictures that may wait."),
        _limit("--timeout", "seconds", click.FloatRange(0.1, 3600), "Seconds for one picture."),
    ],
)
def serve(host: str, port: int, **limits: Any) -> None:
    """Serve a page on which a class plays searches, and pictures that a wiki can embed.

    \b
    Example:
      mazescope serve --port 8000
      curl -o bfs.gif "http://127.0.0.1:8000/render.gif?maze=random-maze&strategy=bfs"
    """
    if not (find_spec("fastapi") and find_spec("uvicorn")):
        raise MazescopeError(
            'serving needs the serve extra: in the checkout, run `pip install ".[serve]"` '
            "or `make serve`; elsewhere, `pip install fastapi uvicorn`"
        )
    from render.service.app import Server

    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        listener = socket.create_server((host, port), family=family)
    except (OSError, TypeError) as error:
        reason = str(getattr(error, "strerror", None) or error).split(" (while")[0].lower()
        raise MazescopeError(
            f"cannot listen on {host}:{port}: {reason}; choose another --host or --port"
        ) from error
    bound, port = listener.getsockname()[:2]
    tell(f"Serving on http://{f'[{host}]' if ':' in host else host}:{port} until Ctrl-C")
    if bound in ("0.0.0.0", "::"):
        others = f"http://{socket.gethostname()}:{port}"
        tell(f"Others open {others}, or this computer's IP address and port")
    else:
        tell("Open it in a browser. For other computers too, add --host 0.0.0.0")
    Server(Limits(**limits)).serve_until_stopped(listener)
