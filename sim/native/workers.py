"""Share compiled work among the cores. Kernels release the GIL, so plain threads suffice.

numba's own `prange` is avoided: it aborts the process if two threads enter it at once.
"""

import os
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager
from typing import Any, TypeVar

Result = TypeVar("Result")

_MOST_THREADS = 8  # Waking more would take longer than a frame's work saves.


def _usable_cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


THREADS = min(_usable_cores(), _MOST_THREADS)

_pool = ThreadPoolExecutor(max(1, THREADS - 1), thread_name_prefix="worker")


def in_background(work: Callable[[], Result]) -> Future[Result]:
    """Start short work on another core, if there is one."""
    return _pool.submit(work)


def _wait_for(helpers: Sequence[Future[Any]]) -> None:
    """Call off those that have not started. The first error is raised once all have ended."""
    errors = [helper.exception() for helper in helpers if not helper.cancel()]
    for error in filter(None, errors):
        raise error


@contextmanager
def sharing(work: Callable[[int], object], parts: int, helpers: int) -> Iterator[None]:
    """Call work(0) … work(parts - 1). Helpers begin at once, and this thread after the block."""
    waiting = iter(range(parts))

    def take_parts() -> None:
        for part in waiting:
            work(part)

    asked = [_pool.submit(take_parts) for _ in range(helpers)]
    try:
        yield
        take_parts()
    finally:
        _wait_for(asked)
        # The pool may keep `take_parts` for a while, so release the arrays that `work` refers to.
        work = bool


def in_parallel(work: Callable[[int], object], parts: int, threads: int = THREADS) -> None:
    """Call work(0) … work(parts - 1), each on whichever thread is free, this one included."""
    if min(threads, parts) <= 1:
        for part in range(parts):
            work(part)
        return
    with sharing(work, parts, min(threads, parts) - 1):
        pass
