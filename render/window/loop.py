"""The frame loop: input, update, draw, flip, and wait for the next deadline."""

import math
import sys
import time
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Protocol

import pygame

from render.draw.canvas import Canvas
from render.input import Event, Frame
from render.window.display import Display
from render.window.events import Translator
from render.window.pacing import USUAL_FPS, RefreshPacer, TimerPacer, natural_fps
from render.window.resting import Rest

_PHYSICS_SHARE = 0.45  # of a frame; a chain that needs more runs in slow motion
_LONGEST_CATCH_UP = 0.1  # s; after a longer stall, such as dragging the window, time just resumes
_POLL = 0.002  # s between looks at the input while waiting, which is how well it is timed
_HIDDEN_PERIOD = 0.2  # s between updates
_SPOILING = {
    *(pygame.WINDOWEXPOSED, pygame.WINDOWSIZECHANGED, pygame.WINDOWMOVED, pygame.WINDOWSHOWN),
    *(pygame.WINDOWRESTORED, pygame.WINDOWDISPLAYCHANGED, pygame.RENDER_DEVICE_RESET),
}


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
        self.has_news = False  # even if it is nothing to an app, as being uncovered is
        self.is_spoilt = False  # whether the screen or the surface may have lost the picture

    def look(self) -> None:
        arrived, now = self._display.events(), time.perf_counter()
        since, self._looked = max(self._looked, now - _LONGEST_CATCH_UP), now
        size, density = self._display.surface().size, self._display.density
        self.events += self._translator.read(arrived, size, density, since, now)
        self.has_news |= bool(arrived)
        self.is_spoilt |= any(event.type in _SPOILING for event in arrived)

    def wait_until(self, deadline: float) -> None:
        while time.perf_counter() < deadline:
            self.look()
            time.sleep(min(_POLL, max(0.0, deadline - time.perf_counter())))


def run_frames(
    display: Display,
    app: App,
    fps: float | None,
    duration: float | None = None,
    listeners: Sequence[FrameListener] = (),
    may_doze: Callable[[], bool] | None = None,
) -> None:
    """Until the app has finished, or `duration` seconds have passed. No `fps` suits the screen.

    With `may_doze`, a hidden window is not drawn and its time stands still. A picture that has
    stopped changing is then drawn seldom too, while `may_doze` says so.
    """
    sys.setswitchinterval(0.0005)  # so that a worker thread never waits long for the GIL
    inbox, rest, canvas = _Inbox(display), Rest(), Canvas(display.surface())
    first = time.perf_counter()
    pacer, waits = _pacer(display, fps, display.waits), display.waits
    end = math.inf if duration is None else first + duration
    seconds = work = 0.0
    while True:
        start, period = time.perf_counter(), pacer.period
        inbox.look()
        for event in inbox.events:
            app.handle(event)
        if app.finished:
            return
        if inbox.has_news or not (may_doze and may_doze()):
            rest.stir(start)
        inbox.events, inbox.has_news = [], False
        is_hidden = may_doze is not None and display.is_hidden
        is_drawn = not is_hidden and rest.wants_picture(start)
        frame = Frame(seconds, start, start + _PHYSICS_SHARE * period, work / period, period)
        app.update(replace(frame, seconds=0.0) if is_hidden else frame)
        if is_drawn:
            canvas.surface = display.surface()
            if inbox.is_spoilt:
                canvas.damage.add_all()
            inbox.is_spoilt = False
            app.draw(canvas)
            display.send(canvas.damage.take_changes())
        work = time.perf_counter() - start
        if is_drawn:
            rest.see(display.surface(), start)
            inbox.wait_until(pacer.hold)
            display.show()
        is_dozing = is_hidden or rest.is_still
        if waits != (display.waits and not is_dozing):
            pacer, waits = _pacer(display, fps, not waits), not waits
        pacer.shown(time.perf_counter(), work)
        for listener in listeners:
            listener(start - first, work)

        seconds = min(pacer.seconds, max(period, _LONGEST_CATCH_UP))
        due = max(pacer.start, start + _HIDDEN_PERIOD * is_hidden)
        if is_dozing:  # input is looked for once a frame, which is soon enough to wake
            time.sleep(max(0.0, min(due, end) - time.perf_counter()))
        inbox.wait_until(min(due, end))
        if due > end:
            return


def _pacer(display: Display, fps: float | None, waits: bool) -> TimerPacer:
    fps, now = fps or natural_fps(display.refresh_rate), time.perf_counter()
    refresh_rate = display.refresh_rate or USUAL_FPS
    return RefreshPacer(fps, refresh_rate, now) if waits else TimerPacer(fps, now)
