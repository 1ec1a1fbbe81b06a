"""`mazescope serve`."""

import socket
from importlib.util import find_spec
from typing import Any

import click

from core.cli.command import Command, params_for
from core.cli.running import tell
from core.errors import MazescopeError
from render.service.limits import Limits


@click.command(cls=Command, context_settings={"show_default": True})
@click.option("--host", default="127.0.0.1", help="Listen here.")
@click.option("--port", type=click.IntRange(0, 65535), default=8000, help="0 picks a free one.")
def serve(host: str, port: int, **values: Any) -> None:
    """Serve a page on which a class plays searches, and pictures that a wiki can embed.

    \b
    Example:
      mazescope serve --port 8000
      curl -o bfs.gif "http://127.0.0.1:8000/render.gif?maze=random-maze&strategy=bfs"
    """
    (limits := Limits.of(values)).check()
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
    Server(limits).serve_until_stopped(listener)


serve.params += params_for(Limits.offered())
