"""Uvicorn's server, made to stop at once and quietly."""

import asyncio
import signal
import socket
import sys
from types import FrameType
from typing import NoReturn

import uvicorn

from render.service.app import create_app
from render.service.limits import Limits

_SECONDS_TO_ANSWER = 6


class Server(uvicorn.Server):
    def __init__(self, limits: Limits) -> None:
        self._stopping = asyncio.Event()
        self._stopped_by = 0
        app = create_app(limits, self._stopping)
        super().__init__(
            uvicorn.Config(app, log_level="warning", timeout_graceful_shutdown=_SECONDS_TO_ANSWER)
        )

    def serve_until_stopped(self, listener: socket.socket) -> NoReturn:
        signal.signal(signal.SIGINT, self.handle_exit)  # also before and after uvicorn's own time
        self.run([listener])
        signal.signal(signal.SIGINT, signal.SIG_IGN)
        sys.exit(128 + self._stopped_by if self._stopped_by else 1)

    def handle_exit(self, sig: int, frame: FrameType | None) -> None:
        """A second Ctrl-C does no more than the first. Uvicorn would skip ending the workers."""
        self.should_exit, self._stopped_by = True, self._stopped_by or sig

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        self._stopping.set()
        await super().shutdown(sockets)
