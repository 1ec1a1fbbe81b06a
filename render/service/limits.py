"""What one server will take on."""

from dataclasses import dataclass
from math import inf

from core.option import Options, option


@dataclass(frozen=True)
class Limits(Options):
    # fmt: off
    workers: int = option(2, "Processes that draw.", int, metavar="N", default="2", bounds=(1, 64))
    queue: int = option(32, "Different pictures that may wait.", int, metavar="N", default="32",
                        bounds=(0, inf))
    seconds: float = option(20, "Seconds for one picture.", float, name="timeout",
                            metavar="SECONDS", default="20", bounds=(0.1, 3600))
    """For a body to arrive, and again for its picture to be drawn."""
    # fmt: on
    body_bytes: int = 8_000_000
    cells: int = 1_100_000
    pixels: int = 4096 * 4096
    picture_bytes: int = 32_000_000
    strategies: int = 10


class Refusal(Exception):
    """A request that gets no picture: an HTTP status, and the cause."""

    def __init__(self, status: int, cause: str) -> None:
        super().__init__(status, cause)
        self.status, self.cause = status, cause


def client_left() -> Refusal:
    return Refusal(499, "the client has left")


def busy() -> Refusal:
    return Refusal(503, "the server is busy; try again in a moment")
