"""Reading the bodies of requests, within limits. An upload that stalls keeps nobody waiting."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

from fastapi import Request
from starlette.requests import ClientDisconnect

from render.service.limits import Limits, Refusal, busy

SMALL_BODY_BYTES = 256_000
"""There is always room for this much, which a connection's own buffers take anyway."""


class Uploads:
    """All bodies together may take the memory of a largest one for each place in the pool."""

    def __init__(self, limits: Limits) -> None:
        self._limits = limits
        self._room = (limits.workers + limits.queue) * limits.body_bytes

    @asynccontextmanager
    async def holding(self, request: Request, body: AsyncIterator[bytes]) -> AsyncIterator[bytes]:
        """The whole body. It takes room from when each piece arrives until the block ends."""
        self._check_length(int(request.headers.get("content-length", 0)))
        if request.headers.get("content-type", "").startswith("multipart/"):
            raise Refusal(400, "send the maze file itself as the body, as with curl --data-binary")
        pieces, length, seconds = [], 0, self._limits.seconds
        try:
            try:
                async with asyncio.timeout(seconds):
                    async for piece in body:
                        pieces.append(piece)
                        length, self._room = length + len(piece), self._room - len(piece)
                        self._check_length(length)
                        if self._room < 0 and length > SMALL_BODY_BYTES:
                            raise busy()
            except (TimeoutError, ClientDisconnect):
                raise Refusal(408, f"the body did not arrive within {seconds:g} s") from None
            pieces = [b"".join(pieces)]  # or both would stay in memory
            yield pieces[0]
        finally:
            self._room += length

    def _check_length(self, length: int) -> None:
        if length > (limit := self._limits.body_bytes):
            raise Refusal(413, f"the body passes this server's limit of {limit:,} bytes")


async def drain(request: Request, body: AsyncIterator[bytes]) -> None:
    """Drop the rest of a refused body. A client that is cut off while sending sees no answer."""
    if "expect" not in request.headers:  # that client waits to be asked for its body
        with suppress(TimeoutError, StopAsyncIteration, ClientDisconnect):
            async with asyncio.timeout(5):
                while True:
                    await asyncio.wait_for(anext(body), 0.5)
