"""The routes, and uvicorn's server, made to stop at once and quietly."""

import asyncio
import hashlib
import json
import signal
import socket
import sys
from collections.abc import AsyncIterator, Coroutine
from contextlib import closing
from dataclasses import replace
from functools import partial
from importlib.metadata import version
from types import FrameType
from typing import Any, NoReturn

import uvicorn
from fastapi import APIRouter, FastAPI, HTTPException, Request, Response
from fastapi.responses import HTMLResponse, JSONResponse

from core import bundled, puzzles
from core.errors import MazescopeError
from core.option import Option
from render.page import assets
from render.playground import runtime
from render.playground.play import PARAMETERS
from render.playground.query import MAZE, NAME, Query, parameters
from render.service import pages
from render.service.limits import Limits, Refusal, client_left
from render.service.pool import Pool
from render.service.task import PLAY, Picture
from render.service.uploads import Uploads, drain

MEDIA_TYPES = {"gif": "image/gif", "png": "image/png", "svg": "image/svg+xml", "html": "text/html"}
_HEADERS = {
    "Cache-Control": "public, max-age=3600",
    "Content-Security-Policy": assets.policy(assets.script()),
    "X-Content-Type-Options": "nosniff",
}
_SECONDS_TO_ANSWER = 6
_ASK_AGAIN = {"Cache-Control": "no-cache"}
_JSON_TYPES: dict[object, str] = {bool: "boolean", int: "integer", float: "number"}
_REFUSALS = {
    400: "A parameter is unknown or wrong.",
    404: "No bundled maze has that name.",
    408: "The body came too slowly.",
    413: "The body is too large.",
    422: "The maze cannot be read, or the work passes a limit.",
    503: "The server is full, or is stopping.",
}

_router = APIRouter()
"""The routes that need no worker."""


class Server(uvicorn.Server):
    def __init__(self, limits: Limits) -> None:
        app = FastAPI(
            title="Mazescope",
            summary="Pictures of maze searches. The parameters are the options of the commands.",
            version=version("mazescope"),
            docs_url=None,
            redoc_url=None,
        )
        app.include_router(_router)
        super().__init__(
            uvicorn.Config(app, log_level="warning", timeout_graceful_shutdown=_SECONDS_TO_ANSWER)
        )
        self.limits, self.uploads, self.stopping = limits, Uploads(limits), asyncio.Event()
        self._stopped_by = 0
        for kind in MEDIA_TYPES:
            route = partial(app.add_api_route, f"/render.{kind}", self.picture, name=kind)
            route(methods=["GET"], **_docs(kind, "GET"))
            route(methods=["POST"], **_docs(kind, "POST"))
            route(methods=["HEAD"], include_in_schema=False)
        # The home page's own route is no part of the interface, and may change with the page.
        app.post(f"/{PLAY}", name=PLAY, include_in_schema=False)(self.picture)

    def serve_until_stopped(self, listener: socket.socket) -> NoReturn:
        signal.signal(signal.SIGINT, self.handle_exit)  # also before and after uvicorn's own time
        with closing(Pool(self.limits)) as self.pool:
            self.run([listener])
        signal.signal(signal.SIGINT, signal.SIG_IGN)
        sys.exit(128 + self._stopped_by if self._stopped_by else 1)

    def handle_exit(self, sig: int, frame: FrameType | None) -> None:
        """A second Ctrl-C does no more than the first. Uvicorn would not wait for the answers."""
        self.should_exit, self._stopped_by = True, self._stopped_by or sig

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        self.stopping.set()
        await super().shutdown(sockets)

    async def picture(self, request: Request) -> Response:
        kind, body = request.scope["route"].name, aiter(request.stream())
        try:
            picture, notes = await _first(self._draw(kind, request, body), self._refuse_at_stop())
        except Refusal as refusal:
            if not self.stopping.is_set():
                await drain(request, body)
            retry = {"Retry-After": "1"} if refusal.status == 503 else {}
            return JSONResponse({"detail": refusal.cause}, refusal.status, retry)
        headers = _HEADERS | ({"Mazescope-Notes": json.dumps(notes)} if notes else {})
        return _unless_known(request, picture, MEDIA_TYPES.get(kind, "application/json"), headers)

    async def _draw(self, kind: str, request: Request, body: AsyncIterator[bytes]) -> Picture:
        query = _query(request, kind, self.limits)
        async with self.uploads.holding(request, body) as content:
            task = kind, replace(query, content=content)
            return await _first(self.pool.draw(task), _refuse_when_gone(request))

    async def _refuse_at_stop(self) -> NoReturn:
        await self.stopping.wait()
        raise Refusal(503, "the server is stopping")


@_router.get("/", include_in_schema=False)
def home_page(request: Request) -> Response:
    return _unless_known(request, pages.home(), "text/html", _ASK_AGAIN)


@_router.get("/runtime/{name}", include_in_schema=False)
def runtime_part(request: Request, name: str) -> Response:
    if name not in runtime.PARTS or not runtime.is_installed():
        raise HTTPException(404)
    return _unless_known(request, pages.runtime_part(name), "application/gzip", _ASK_AGAIN)


@_router.get("/docs", include_in_schema=False)
@_router.get("/redoc", include_in_schema=False)
async def docs(request: Request) -> HTMLResponse:
    return HTMLResponse(pages.docs(request.app.openapi()))


@_router.get("/healthz")
async def healthz() -> dict[str, str]:
    """Answers at once, however busy the workers are."""
    return {"status": "ok"}


@_router.get("/mazes")
async def mazes() -> list[dict[str, str]]:
    """The bundled mazes and puzzles."""
    captions = bundled.captions() | puzzles.captions()
    return [{"name": name, "summary": text} for name, text in captions.items()]


def _unless_known(request: Request, content: bytes, kind: str, headers: dict[str, str]) -> Response:
    """With an ETag, and without the content for a client that has it."""
    tag = f'"{hashlib.sha256(content).hexdigest()[:32]}"'
    known, headers = request.headers.get("if-none-match", ""), headers | {"ETag": tag}
    if tag in known or known == "*":
        return Response(status_code=304, headers=headers)
    return Response(content, media_type=kind, headers=headers)


async def _first(*works: Coroutine[Any, Any, Picture]) -> Picture:
    """The outcome of the work that ends first. The others are cancelled."""
    tasks = [asyncio.create_task(work) for work in works]
    try:
        done, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
        return next(task for task in tasks if task in done).result()
    finally:
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)


async def _refuse_when_gone(request: Request) -> NoReturn:
    while (await request.receive())["type"] != "http.disconnect":
        pass
    raise client_left()


def _query(request: Request, kind: str, limits: Limits) -> Query:
    """Without its content, so that a wrong one is refused before that arrives."""
    posted = request.method == "POST"
    table = PARAMETERS if kind == PLAY else parameters(kind, NAME if posted else MAZE)
    try:
        query = Query.of(request.url.query, b"", table)
    except MazescopeError as error:
        raise Refusal(400, str(error)) from None
    if len(query.request.strategies) > limits.strategies:
        raise Refusal(400, f"this server races at most {limits.strategies} strategies")
    if not (posted or query.maze):
        raise Refusal(400, f"name a maze, as in ?maze={bundled.DEFAULT}, or POST a maze file")
    if query.maze and not (puzzles.is_named(query.maze) or bundled.find(query.maze)):
        raise Refusal(404, f"no bundled maze is named {query.maze!r}; GET /mazes lists them")
    return query


def _docs(kind: str, method: str) -> dict[str, Any]:
    binary = {"schema": {"type": "string", "format": "binary"}}
    names = *bundled.captions(), *puzzles.PUZZLES
    naming = replace(MAZE, choices=names) if method == "GET" else NAME
    extra: dict[str, Any] = {"parameters": list(map(_parameter, parameters(kind, naming)))}
    if method == "POST":
        extra["requestBody"] = {"required": True, "content": {"application/octet-stream": binary}}
    return {
        "operation_id": f"{method.lower()}_{kind}",
        "summary": f"{kind.upper()} of {'a bundled' if method == 'GET' else 'the posted'} maze",
        "response_class": Response,
        "responses": {
            200: {"description": "The picture.", "content": {MEDIA_TYPES[kind]: binary}},
            304: {"description": "The picture still has the ETag in If-None-Match."},
            **{status: {"description": text} for status, text in _REFUSALS.items()},
        },
        "openapi_extra": extra,
    }


def _parameter(option: Option) -> dict[str, Any]:
    schema: dict[str, Any] = {"type": _JSON_TYPES.get(option.type, "string")}
    schema |= {"enum": option.choices} if option.choices else {}
    return {
        "name": option.name,
        "in": "query",
        "required": option.name == MAZE.name,
        "description": option.help + (f" (default: {option.default})" if option.default else ""),
        "schema": {"type": "array", "items": schema} if option.repeated else schema,
    }
