"""Stepping crowds of ghosts through the next frame on another core, while this frame is shown.

Hands act on the chain and not on its ghosts, so this does not delay them.
"""

import threading
from collections.abc import Callable, Sequence
from concurrent.futures import Future
from time import perf_counter

from render.play.fan import FEW, Fan
from render.play.snapshot import Snapshot
from sim.native.workers import THREADS, in_background

_SLICE = 5e-4  # s of work between looks at whether to stop


class LookAhead:
    def __init__(self) -> None:
        self._job: Future[None] | None = None
        self._stopping = threading.Event()

    def start(self, snapshot: Snapshot, then: Callable[[], object]) -> None:
        """That core calls `then` once the fans have their `upcoming` moves, if it has time."""
        self.stop()
        aims = [
            (fan, swarm.next_time)
            for swarm in (each.ghosts for each in snapshot.pendulums if not each.is_touched)
            for fan in swarm.fans
            if fan.ghosts.count > FEW and swarm.next_time > fan.time
        ]
        if aims and THREADS > 1:
            self._stopping.clear()
            self._job = in_background(lambda: self._work(aims, then))

    def stop(self) -> None:
        """Call before the fans are used again. They finish what is left on all cores."""
        job = self._job
        self._job = None
        if job and not job.cancel():
            self._stopping.set()
            job.result()

    def _work(self, aims: Sequence[tuple[Fan, float]], then: Callable[[], object]) -> None:
        for fan, time in aims:
            fan.foresee(time)
        fans = [fan for fan, _ in aims]
        while fans and not self._stopping.is_set():
            fans = [fan for fan in fans if not fan.work(perf_counter() + _SLICE)]
        if not self._stopping.is_set():
            then()
