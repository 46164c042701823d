"""The frame loop: input, update, draw, flip, and wait for the next deadline."""

import math
import sys
import time
from collections.abc import Callable, Sequence
from typing import Protocol

from render.draw.canvas import Canvas
from render.input import Event, Frame
from render.window.display import Display
from render.window.events import Translator

_PHYSICS_SHARE = 0.45  # of a frame; a chain that needs more runs in slow motion
_LONGEST_CATCH_UP = 0.1  # s; after a longer stall, such as dragging the window, time just resumes
_POLL = 0.002  # s between looks at the input while waiting, which is how well it is timed


class App(Protocol):
    """What the loop runs."""

    @property
    def finished(self) -> bool: ...
    def handle(self, event: Event) -> None: ...
    def update(self, frame: Frame) -> None: ...
    def draw(self, canvas: Canvas) -> None: ...


# Told the seconds since the first frame began, and the seconds of work in this one.
FrameListener = Callable[[float, float], None]


class _Inbox:
    """SDL does not say when an event came, so look often and note the time."""

    def __init__(self, display: Display) -> None:
        self._display, self._translator = display, Translator()
        self._looked = time.perf_counter()
        self.events: list[Event] = []

    def look(self) -> None:
        arrived, now = self._display.events(), time.perf_counter()
        since, self._looked = max(self._looked, now - _LONGEST_CATCH_UP), now
        size, density = self._display.surface().size, self._display.density
        self.events += self._translator.read(arrived, size, density, since, now)

    def wait_until(self, deadline: float) -> None:
        while time.perf_counter() < deadline:
            self.look()
            time.sleep(min(_POLL, max(0.0, deadline - time.perf_counter())))


def run_frames(
    display: Display,
    app: App,
    fps: float,
    duration: float | None = None,
    listeners: Sequence[FrameListener] = (),
) -> None:
    """Until the app has finished, or `duration` seconds have passed."""
    sys.setswitchinterval(0.0005)  # so that a worker thread never waits long for the GIL
    period, inbox = 1 / fps, _Inbox(display)
    canvas = Canvas(display.surface())
    first = due = time.perf_counter()
    end = math.inf if duration is None else first + duration
    seconds = work = 0.0
    while True:
        start = time.perf_counter()
        inbox.look()
        for event in inbox.events:
            app.handle(event)
        inbox.events.clear()
        if app.finished:
            return
        app.update(Frame(seconds, start, start + _PHYSICS_SHARE * period, work / period, period))
        canvas.surface = display.surface()
        app.draw(canvas)
        display.flip()
        work = time.perf_counter() - start
        for listener in listeners:
            listener(start - first, work)

        # Deadlines keep the rate exact. One that is over half a period past is given up.
        periods = max(1, math.ceil((time.perf_counter() - due) / period - 0.5))
        seconds = min(periods * period, max(period, _LONGEST_CATCH_UP))
        due += periods * period
        inbox.wait_until(min(due, end))
        if due > end:
            return
