"""The frame loop: input, update, draw, flip, and wait for the next deadline."""

import math
import sys
import time
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Protocol

import numpy as np
import pygame

from render.draw.canvas import Canvas
from render.draw.easing import clamp
from render.input import Event, Frame
from render.window.display import Display
from render.window.events import Translator
from render.window.pacing import USUAL_FPS, RefreshPacer, TimerPacer, natural_fps

_PHYSICS_SHARE = 0.45  # of a frame; a chain that needs more runs in slow motion
_LONGEST_CATCH_UP = 0.1  # s; after a longer stall, such as dragging the window, time just resumes
_POLL = 0.002  # s between polls for input while waiting, and so the precision of its times
_IDLE_POLL = 0.03  # s, the same while the window is hidden or its picture is still
_IDLE_PERIOD = 0.4  # s between updates then
REPAINT_EVENTS = {
    *(pygame.WINDOWEXPOSED, pygame.WINDOWSIZECHANGED, pygame.WINDOWMOVED, pygame.WINDOWSHOWN),
    *(pygame.WINDOWRESTORED, pygame.WINDOWDISPLAYCHANGED, pygame.RENDER_DEVICE_RESET),
}
_IDLE_DELAY = 0.5  # s without input before the pictures are compared
# A still picture is drawn again after this share of the time since the last input, within limits.
_REDRAW_SHARE = 0.25
_REDRAW_INTERVALS = 1.0, 5.0  # s
_IDLE_FRAMES = 8  # equal frames in a row; in a slow fade, a few are equal too


class IdleDetector:
    """Tells when the picture has stopped changing, so that it may be drawn seldom."""

    def __init__(self) -> None:
        self._last_activity = self._last_compared = 0.0  # s
        self._row_sums = b""
        self._equal_frames = 0

    @property
    def is_still(self) -> bool:
        return self._equal_frames >= _IDLE_FRAMES

    def note_activity(self, now: float) -> None:
        self._last_activity = now
        self._equal_frames = 0

    def wants_picture(self, now: float) -> bool:
        """A still picture is drawn now and then too, in case something has started to move."""
        interval = clamp(_REDRAW_SHARE * (now - self._last_activity), *_REDRAW_INTERVALS)
        return not self.is_still or now >= self._last_compared + interval

    def compare(self, picture: pygame.Surface, now: float) -> None:
        if now >= self._last_activity + _IDLE_DELAY:
            # Compare each row's sum. Antialiasing changes it even when a shape moves sideways.
            rows = np.asarray(picture.get_view("0")).view(np.uint32).reshape(picture.height, -1)
            sums = rows.sum(axis=1, dtype=np.uint32).tobytes()
            self._equal_frames = self._equal_frames + 1 if sums == self._row_sums else 0
            self._row_sums = sums
            self._last_compared = now


class App(Protocol):
    """What the loop runs."""

    @property
    def finished(self) -> bool: ...
    def handle(self, event: Event) -> None: ...
    def update(self, frame: Frame) -> None: ...
    def draw(self, canvas: Canvas) -> None: ...


# Called with the seconds since the first frame began, and the seconds of work in this one.
FrameListener = Callable[[float, float], None]


class _EventQueue:
    """SDL does not say when an event came, so poll often and note the time."""

    def __init__(self, display: Display) -> None:
        self._display = display
        self._translator = Translator()
        self._last_poll = time.perf_counter()
        self.events: list[Event] = []
        self.has_events = False  # including those that an app does not get, such as exposure
        self.needs_repaint = False  # whether the screen or the surface may have lost the picture

    def poll(self) -> None:
        arrived = self._display.events()
        now = time.perf_counter()
        since = max(self._last_poll, now - _LONGEST_CATCH_UP)
        self._last_poll = now
        size = self._display.surface().size
        density = self._display.density
        self.events += self._translator.read(arrived, size, density, since, now)
        # An axis may tremble all day. One that turns the knob ends the pause, and so the doze.
        self.has_events |= any(event.type != pygame.JOYAXISMOTION for event in arrived)
        self.needs_repaint |= any(event.type in REPAINT_EVENTS for event in arrived)

    def doze_until(self, deadline: float) -> bool:
        """Returns True as soon as there is an event."""
        while (left := deadline - time.perf_counter()) > 0:
            time.sleep(min(_IDLE_POLL, left))
            self._last_poll = time.perf_counter()
            if pygame.event.peek():
                return True
        return False

    def wait_until(self, deadline: float) -> None:
        while time.perf_counter() < deadline:
            self.poll()
            time.sleep(min(_POLL, max(0.0, deadline - time.perf_counter())))


def run_frames(
    display: Display,
    app: App,
    fps: float | None,
    duration: float | None = None,
    listeners: Sequence[FrameListener] = (),
    may_doze: Callable[[], bool] | None = None,
) -> None:
    """Run until the app has finished, or `duration` seconds have passed.

    If `fps` is None, the frame rate is chosen to suit the screen.
    With `may_doze`, a hidden window is not drawn and its time stands still. A picture that has
    stopped changing is then drawn seldom too, while `may_doze` says so.
    """
    sys.setswitchinterval(0.0001)  # so that a worker thread never waits long for the GIL
    queue = _EventQueue(display)
    idle = IdleDetector()
    canvas = Canvas(display.surface())
    first = time.perf_counter()
    pacer = _pacer(display, fps, display.waits)
    paced_for = display.waits, display.refresh_rate
    end = math.inf if duration is None else first + duration
    seconds = work = 0.0
    while True:
        start = time.perf_counter()
        period = pacer.period
        queue.poll()
        for event in queue.events:
            app.handle(event)
        if app.finished:
            return
        if queue.has_events or not (may_doze and may_doze()):
            idle.note_activity(start)
        queue.events = []
        queue.has_events = False
        is_hidden = may_doze is not None and display.is_hidden
        is_drawn = not is_hidden and idle.wants_picture(start)
        frame = Frame(seconds, start, start + _PHYSICS_SHARE * period, work / period, period)
        app.update(replace(frame, seconds=0.0) if is_hidden else frame)
        if is_drawn:
            canvas.surface = display.surface()
            if queue.needs_repaint:
                canvas.damage.add_all()
            queue.needs_repaint = False
            with canvas.queue.allowed():
                app.draw(canvas)
            display.send(canvas.damage.take_changes())
        work = time.perf_counter() - start
        if is_drawn:
            idle.compare(display.surface(), start)
            queue.wait_until(pacer.hold)
            display.show()
        is_idle = is_hidden or idle.is_still
        waits = display.waits and not is_idle
        if paced_for != (waits, display.refresh_rate):
            paced_for = waits, display.refresh_rate
            pacer = _pacer(display, fps, waits)
        pacer.shown(time.perf_counter(), work)
        for listener in listeners:
            listener(start - first, work)

        seconds = min(pacer.seconds, max(period, _LONGEST_CATCH_UP))
        due = pacer.start
        if is_idle:
            due = start + _IDLE_PERIOD
            if queue.doze_until(min(due, end)):
                due = time.perf_counter()
            else:
                seconds = _IDLE_PERIOD
            pacer = _pacer(display, fps, waits)
        queue.wait_until(min(due, end))
        if due > end:
            return


def _pacer(display: Display, fps: float | None, waits: bool) -> TimerPacer:
    fps = fps or natural_fps(display.refresh_rate)
    now = time.perf_counter()
    refresh_rate = display.refresh_rate or USUAL_FPS
    return RefreshPacer(fps, refresh_rate, now) if waits else TimerPacer(fps, now)
