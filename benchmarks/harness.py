"""Time our work and a peer's in turns, in one run, and print the ratio beside its target."""

import gc
import statistics
import time
from collections.abc import Callable


def race(
    *works: Callable[[], object], rounds: int = 5, clock: Callable[[], float] = time.perf_counter
) -> list[float]:
    """The median seconds of each work. They take turns, so noise hits all alike."""
    times: list[list[float]] = [[] for _ in works]
    for _ in range(rounds):
        for work, seconds in zip(works, times, strict=True):
            gc.collect()
            began = clock()
            work()
            seconds.append(clock() - began)
    return [statistics.median(seconds) for seconds in times]


def faster(work: str, ours: float, theirs: float, at_least: float | None = None) -> None:
    """Print how many times faster than the peer we are."""
    figure(work, theirs / ours, "x faster", at_least=at_least, detail=_versus(ours, theirs))


def slower(work: str, ours: float, theirs: float, at_most: float | None = None) -> None:
    """Print how many times the peer's time we take."""
    figure(work, ours / theirs, "x its time", at_most=at_most, detail=_versus(ours, theirs))


def figure(
    work: str,
    value: float,
    unit: str,
    *,
    at_least: float | None = None,
    at_most: float | None = None,
    detail: str = "",
) -> None:
    """Print one row of the report."""
    value, target = round(value, 2), ""
    if at_least is not None:
        target = f"{'met' if value >= at_least else 'MISSED'} (>= {at_least:g})"
    elif at_most is not None:
        target = f"{'met' if value <= at_most else 'MISSED'} (<= {at_most:g})"
    print(f"{work:<66}{value:>9.2f} {unit:<11}{target:<17}{detail}", flush=True)


def _versus(ours: float, theirs: float) -> str:
    return f"{ours * 1000:,.1f} ms against {theirs * 1000:,.1f} ms"
