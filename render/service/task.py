"""One picture to draw, and the worker process that draws it."""

import io
import json
import os
import signal
from contextlib import suppress
from dataclasses import dataclass
from importlib import import_module
from multiprocessing.connection import Connection
from typing import Any, NamedTuple

from core import language, progress
from core.errors import MazescopeError
from core.limits import CELLS_SETTING, TooLargeError
from core.request import Request
from render.export import write
from render.options import PictureOptions
from render.playground.lesson import Lesson
from render.playground.play import Settings, play
from render.service.limits import Limits, Refusal


@dataclass(frozen=True)
class PictureTask:
    """It holds the maze's bytes and no path, so a worker has nothing to open."""

    kind: str
    name: str
    content: bytes | None
    """None for a bundled puzzle."""
    request: Request
    options: PictureOptions


@dataclass(frozen=True)
class PlayTask:
    """What the home page asks. Its picture is JSON."""

    query: str
    content: bytes


Task = PictureTask | PlayTask


class Picture(NamedTuple):
    content: bytes
    notes: list[str]
    """What was assumed in reading the maze, and the options that made no difference."""


def draw(task: Task, limits: Limits) -> Picture:
    """The work stops once the picture passes its limit."""
    picture = io.BytesIO()

    def watch(*_: object) -> None:
        if picture.tell() > limits.picture_bytes:
            limit = limits.picture_bytes // 1_000_000
            raise Refusal(422, f"the picture passes this server's limit of {limit} MB")

    if isinstance(task, PlayTask):
        picture.write(json.dumps(play(Settings.of(task.query, task.content, Lesson()))).encode())
        watch()
        return Picture(picture.getvalue(), [])
    wording = task.request.wording.for_course(task.request.options.course)
    with progress.listening(watch), language.using(wording):
        reading, content = task.request.reading, task.content
        maze = reading.puzzle(task.name) if content is None else reading.parse(content, task.name)
        traces = task.request.traces(maze)
        write(task.kind, traces, picture, task.options, max_pixels=limits.pixels)
        watch()
        return Picture(picture.getvalue(), [*maze.source.assumptions, *task.request.notes(maze)])


def work(pipe: "Connection[Any, Any]", limits: Limits) -> None:
    """Answer tasks with a Picture or a Refusal, until the server closes the pipe."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the server, which ends us
    os.environ[CELLS_SETTING] = str(limits.cells)
    import_module("render.writers.gif")  # pygame loads here, before any task's clock runs
    with suppress(EOFError, ConnectionError):
        pipe.send("ready")
        while True:
            try:
                pipe.send(draw(pipe.recv(), limits))
            except Refusal as refusal:
                pipe.send(refusal)
            except TooLargeError as error:
                pipe.send(Refusal(422, error.fact))
            except MazescopeError as error:
                pipe.send(Refusal(422, str(error)))
