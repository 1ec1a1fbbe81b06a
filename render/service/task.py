"""One picture to draw, and the worker process that draws it."""

import io
import json
import os
import signal
from contextlib import suppress
from importlib import import_module
from multiprocessing.connection import Connection
from typing import Any, NamedTuple

from core import language, progress
from core.errors import MazescopeError
from core.limits import CELLS_SETTING, TooLargeError
from render.export import write
from render.playground.lesson import Lesson
from render.playground.play import play
from render.playground.query import Query
from render.service.limits import Limits, Refusal

PLAY = "play"
"""The kind that the home page asks for. Its picture is JSON."""
Task = tuple[str, Query]
"""A kind of picture, and a query. That holds a maze's bytes or a bundled name, and no path."""


class Picture(NamedTuple):
    content: bytes
    notes: list[str]
    """What was assumed, made no difference, or could not be drawn as asked."""


def draw(kind: str, query: Query, limits: Limits) -> Picture:
    """The work stops once the picture passes its limit."""
    picture = io.BytesIO()

    def watch(*_: object) -> None:
        if picture.tell() > limits.picture_bytes:
            limit = limits.picture_bytes // 1_000_000
            raise Refusal(422, f"the picture passes this server's limit of {limit} MB")

    notes = []
    if kind == PLAY:
        picture.write(json.dumps(play(query, Lesson())).encode())
    else:
        with progress.listening(watch), language.using(query.wording):
            traces = query.request.traces(maze := query.problem({}))
            job = write(kind, traces, picture, query.looks, max_pixels=limits.pixels)
            notes = [*maze.source.assumptions, *query.request.notes(maze), *job.notes]
    watch()
    return Picture(picture.getvalue(), notes)


def work(pipe: "Connection[Any, Any]", limits: Limits) -> None:
    """Answer tasks with a Picture or a Refusal, until the server closes the pipe."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the server, which ends us
    os.environ[CELLS_SETTING] = str(limits.cells)
    import_module("render.writers.gif")  # pygame loads here, before any task's clock runs
    with suppress(EOFError, ConnectionError):
        pipe.send("ready")
        while True:
            try:
                kind, query = pipe.recv()
                pipe.send(draw(kind, query, limits))
            except Refusal as refusal:
                pipe.send(refusal)
            except TooLargeError as error:
                pipe.send(Refusal(422, error.fact))
            except MazescopeError as error:
                pipe.send(Refusal(422, str(error)))
