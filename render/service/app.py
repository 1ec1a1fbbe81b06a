"""The routes."""

import asyncio
import hashlib
import json
from collections.abc import AsyncIterator, Awaitable, Callable, Coroutine
from contextlib import asynccontextmanager, nullcontext
from importlib.metadata import version
from pathlib import Path
from typing import Any, NoReturn

from fastapi import FastAPI, HTTPException, Request, Response
from fastapi.responses import HTMLResponse, JSONResponse

from core import bundled, puzzles
from render.page import assets
from render.playground import runtime
from render.service import pages, query
from render.service.limits import Limits, Refusal, client_left
from render.service.pool import Pool
from render.service.task import Picture, PictureTask, PlayTask
from render.service.uploads import Uploads, drain

MEDIA_TYPES = {"gif": "image/gif", "png": "image/png", "svg": "image/svg+xml", "html": "text/html"}
_HEADERS = {
    "Cache-Control": "public, max-age=3600",
    "Content-Security-Policy": assets.policy(assets.script()),
    "X-Content-Type-Options": "nosniff",
}
_ASK_AGAIN = {"Cache-Control": "no-cache"}
_PLAY = "play"
"""The home page's own route. It is no part of the interface, and may change with the page."""
_REFUSALS = {
    400: "A parameter is unknown or wrong.",
    404: "No bundled maze has that name.",
    408: "The body came too slowly.",
    413: "The body is too large.",
    422: "The maze cannot be read, or the work passes a limit.",
    503: "The server is full, or is stopping.",
}


def create_app(limits: Limits, stopping: asyncio.Event) -> FastAPI:
    """Once `stopping` is set, every picture that is still wanted is refused."""

    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[dict[str, object]]:
        pool = Pool(limits)
        yield {"pool": pool, "uploads": Uploads(limits)}
        pool.close()

    app = FastAPI(
        title="Mazescope",
        summary="Pictures of maze searches. The parameters are the options of the commands.",
        version=version("mazescope"),
        lifespan=lifespan,
        docs_url=None,
        redoc_url=None,
    )

    @app.get("/", include_in_schema=False)
    def home_page(request: Request) -> Response:
        return _unless_known(request, pages.home(), "text/html", _ASK_AGAIN)

    @app.get("/runtime/{name}", include_in_schema=False)
    def runtime_part(request: Request, name: str) -> Response:
        if name not in runtime.PARTS or not runtime.is_installed():
            raise HTTPException(404)
        return _unless_known(request, pages.runtime_part(name), "application/gzip", _ASK_AGAIN)

    @app.get("/docs", include_in_schema=False)
    @app.get("/redoc", include_in_schema=False)
    async def docs() -> HTMLResponse:
        return HTMLResponse(pages.docs(app.openapi()))

    @app.get("/healthz")
    async def healthz() -> dict[str, str]:
        """Answers at once, however busy the workers are."""
        return {"status": "ok"}

    @app.get("/mazes")
    async def mazes() -> list[dict[str, str]]:
        """The bundled mazes and puzzles."""
        captions = bundled.captions() | puzzles.captions()
        return [{"name": name, "summary": text} for name, text in captions.items()]

    for kind in MEDIA_TYPES:
        route = _picture_route(kind, limits, stopping)
        for method in ("GET", "POST"):
            app.add_api_route(f"/render.{kind}", route, methods=[method], **_docs(kind, method))
        app.add_api_route(f"/render.{kind}", route, methods=["HEAD"], include_in_schema=False)
    play = _picture_route(_PLAY, limits, stopping)
    app.add_api_route(f"/{_PLAY}", play, methods=["POST"], include_in_schema=False)
    return app


def _picture_route(
    kind: str, limits: Limits, stopping: asyncio.Event
) -> Callable[[Request], Awaitable[Response]]:
    async def draw(request: Request, body: AsyncIterator[bytes]) -> Picture:
        pool: Pool = request.state.pool
        uploads: Uploads = request.state.uploads
        posted = request.method == "POST"
        pairs = request.query_params.multi_items()
        if len(request.query_params.getlist("strategy")) > limits.strategies:
            raise Refusal(400, f"this server races at most {limits.strategies} strategies")
        if kind == _PLAY:
            async with uploads.holding(request, body) as content:
                drawing = pool.draw(PlayTask(request.url.query, content))
                return await _first(drawing, _refuse_when_gone(request))
        name, asked, options = query.parse(kind, pairs, "name" if posted else "maze")
        if not posted and name and puzzles.is_named(name):
            task = PictureTask(kind, name, None, asked, options)
            return await _first(pool.draw(task), _refuse_when_gone(request))
        file = None if posted else _bundled(name)
        reading = nullcontext(file.read_bytes()) if file else uploads.holding(request, body)
        async with reading as content:
            task = PictureTask(kind, file.name if file else name or "maze", content, asked, options)
            return await _first(pool.draw(task), _refuse_when_gone(request))

    async def refuse_when_stopping() -> NoReturn:
        await stopping.wait()
        raise Refusal(503, "the server is stopping")

    async def route(request: Request) -> Response:
        body = aiter(request.stream())
        try:
            picture, notes = await _first(draw(request, body), refuse_when_stopping())
        except Refusal as refusal:
            if not stopping.is_set():
                await drain(request, body)
            retry = {"Retry-After": "1"} if refusal.status == 503 else {}
            return JSONResponse({"detail": refusal.cause}, refusal.status, retry)
        headers = _HEADERS | ({"Mazescope-Notes": json.dumps(notes)} if notes else {})
        return _unless_known(request, picture, MEDIA_TYPES.get(kind, "application/json"), headers)

    return route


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


def _bundled(name: str | None) -> Path:
    if not name:
        raise Refusal(400, f"name a maze, as in ?maze={bundled.DEFAULT}, or POST a maze file")
    # `find` knows only the bundled files, so no name leads to any other.
    if (file := bundled.find(name)) is None:
        raise Refusal(404, f"no bundled maze is named {name!r}; GET /mazes lists them")
    return file


def _docs(kind: str, method: str) -> dict[str, Any]:
    binary = {"schema": {"type": "string", "format": "binary"}}
    extra: dict[str, Any] = {}
    if method == "GET":
        names = {"type": "string", "enum": [*bundled.names(), *puzzles.PUZZLES]}
        source = query.parameter("maze", "A bundled maze.", names) | {"required": True}
    else:
        source = query.parameter("name", "The file's name, for the title.", {"type": "string"})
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
        "openapi_extra": extra | {"parameters": [source, *query.describe(kind)]},
    }
