"""What one server will take on."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Limits:
    workers: int = 2
    queue: int = 32
    """How many different pictures may wait for a worker. Any more get a 503."""
    seconds: float = 20
    """For a body to arrive, and again for its picture to be drawn."""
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
