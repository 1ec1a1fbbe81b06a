"""The routes."""

import asyncio
import hashlib
from collections.abc import AsyncIterator, Awaitable, Callable, Coroutine
from contextlib import asynccontextmanager, suppress
from importlib.metadata import version
from typing import Any, NoReturn

from fastapi import FastAPI, Request, Response
from fastapi.responses import HTMLResponse, JSONResponse
from starlette.requests import ClientDisconnect

from core import bundled
from render.page import assets
from render.service import home, query
from render.service.limits import Limits, Refusal
from render.service.pool import Pool
from render.service.task import PictureTask, client_left

MEDIA_TYPES = {"gif": "image/gif", "png": "image/png", "svg": "image/svg+xml", "html": "text/html"}
_HEADERS = {
    "Cache-Control": "public, max-age=3600",
    "Content-Security-Policy": assets.policy(assets.script()),
    "X-Content-Type-Options": "nosniff",
}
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
    async def lifespan(app: FastAPI) -> AsyncIterator[dict[str, Pool]]:
        pool = Pool(limits)
        yield {"pool": pool}
        pool.close()

    app = FastAPI(
        title="Mazescope",
        summary="Pictures of maze searches. The parameters are the options of the commands.",
        version=version("mazescope"),
        lifespan=lifespan,
    )

    @app.get("/", include_in_schema=False)
    async def home_page() -> HTMLResponse:
        return HTMLResponse(home.page(), headers={"Content-Security-Policy": home.policy()})

    @app.get("/healthz")
    async def healthz() -> dict[str, str]:
        """Answers at once, however busy the workers are."""
        return {"status": "ok"}

    @app.get("/mazes")
    async def mazes() -> list[dict[str, str]]:
        """The bundled mazes."""
        return [{"name": name, "summary": text} for name, text in bundled.captions().items()]

    for kind in MEDIA_TYPES:
        route = _picture_route(kind, limits, stopping)
        for method in ("GET", "POST"):
            app.add_api_route(f"/render.{kind}", route, methods=[method], **_docs(kind, method))
        app.add_api_route(f"/render.{kind}", route, methods=["HEAD"], include_in_schema=False)
    return app


def _picture_route(
    kind: str, limits: Limits, stopping: asyncio.Event
) -> Callable[[Request], Awaitable[Response]]:
    async def draw(request: Request, body: AsyncIterator[bytes]) -> bytes:
        pool: Pool = request.state.pool
        with pool.place():
            task = await _task(kind, request, body, limits)
            return await _first(pool.draw(task), _refuse_when_gone(request))

    async def refuse_when_stopping() -> NoReturn:
        await stopping.wait()
        raise Refusal(503, "the server is stopping")

    async def route(request: Request) -> Response:
        body = aiter(request.stream())
        try:
            picture = await _first(draw(request, body), refuse_when_stopping())
        except Refusal as refusal:
            if not stopping.is_set():
                await _drain(request, body)
            retry = {"Retry-After": "1"} if refusal.status == 503 else {}
            return JSONResponse({"detail": refusal.cause}, refusal.status, retry)
        tag = f'"{hashlib.sha256(picture).hexdigest()[:32]}"'
        known = request.headers.get("if-none-match", "")
        headers = _HEADERS | {"ETag": tag}
        if tag in known or known == "*":
            return Response(status_code=304, headers=headers)
        return Response(picture, media_type=MEDIA_TYPES[kind], headers=headers)

    return route


async def _first(*works: Coroutine[Any, Any, bytes]) -> bytes:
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


async def _task(
    kind: str, request: Request, body: AsyncIterator[bytes], limits: Limits
) -> PictureTask:
    naming = "name" if request.method == "POST" else "maze"
    pairs = [pair for pair in request.query_params.multi_items() if pair[0] != naming]
    asked, options = query.parse(kind, pairs)
    if len(asked.strategies) > limits.strategies:
        raise Refusal(400, f"this server races at most {limits.strategies} strategies")
    name = request.query_params.get(naming)
    if request.method == "POST":
        return PictureTask(kind, name or "maze", await _read(request, body, limits), asked, options)
    if not name:
        raise Refusal(400, f"name a maze, as in ?maze={bundled.DEFAULT}, or POST a maze file")
    # `find` knows only the bundled files, so no name leads to any other.
    if (file := bundled.find(name)) is None:
        raise Refusal(404, f"no bundled maze is named {name!r}; GET /mazes lists them")
    return PictureTask(kind, file.name, file.read_bytes(), asked, options)


async def _read(request: Request, body: AsyncIterator[bytes], limits: Limits) -> bytes:
    too_large = Refusal(413, f"the body passes this server's limit of {limits.body_bytes:,} bytes")
    if int(request.headers.get("content-length", 0)) > limits.body_bytes:
        raise too_large
    if request.headers.get("content-type", "").startswith("multipart/"):
        raise Refusal(400, "send the maze file itself as the body, as with curl --data-binary")
    content = bytearray()
    try:
        async with asyncio.timeout(limits.seconds):
            async for piece in body:
                content += piece
                if len(content) > limits.body_bytes:
                    raise too_large
    except (TimeoutError, ClientDisconnect):
        raise Refusal(408, f"the body did not arrive within {limits.seconds:g} s") from None
    return bytes(content)


async def _drain(request: Request, body: AsyncIterator[bytes]) -> None:
    """Drop the rest of a refused body. A client that is cut off while sending sees no answer."""
    if "expect" not in request.headers:  # that client waits to be asked for its body
        with suppress(TimeoutError, StopAsyncIteration, ClientDisconnect):
            async with asyncio.timeout(5):
                while True:
                    await asyncio.wait_for(anext(body), 0.5)


def _docs(kind: str, method: str) -> dict[str, Any]:
    binary = {"schema": {"type": "string", "format": "binary"}}
    extra: dict[str, Any] = {}
    if method == "GET":
        names = {"type": "string", "enum": bundled.names()}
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
