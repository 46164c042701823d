"""Screens and graphics cards that this computer may not have, as mocks."""

from types import SimpleNamespace

import pygame
import pytest

from render.window import loop, presenting
from render.window.display import Display


@pytest.fixture
def display(monkeypatch):
    """A window on the first of two screens, of 60 and 75 Hz."""
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setattr(pygame.display, "get_desktop_refresh_rates", lambda: [60, 75])
    display = Display((160, 120), False)
    yield display
    display.window.destroy()


def test_frames_take_the_rate_of_the_screen_that_the_window_moves_to(display):
    periods = []

    def update(frame):
        periods.append(frame.period)
        if len(periods) == 2:
            pygame.event.post(pygame.Event(pygame.WINDOWDISPLAYCHANGED, display_index=1))
        app.finished = len(periods) == 6

    app = SimpleNamespace(finished=False, update=update, handle=id, draw=id)
    loop.run_frames(display, app, None)
    assert (periods[0], periods[-1]) == pytest.approx((1 / 60, 1 / 75))


class Card:
    """A renderer and its texture. They draw only when a pixel is read, on a clock of their own."""

    def __init__(self, drawing, reading):
        self.now = self._queued = 0.0
        self._drawing = drawing
        self._reading = reading

    def get_viewport(self):
        return pygame.Rect(0, 0, 160, 120)

    def update(self, _surface):
        self._queued += self._drawing / 2

    def draw(self):
        self._queued += self._drawing / 2

    def to_surface(self, area):
        self.now += self._queued + self._reading
        self._queued = 0.0


@pytest.mark.parametrize(
    ("drawing", "reading", "rate", "is_slow"),
    [
        pytest.param(0.002, 0.012, 60, False, id="Direct3D 9 reads the whole buffer"),
        pytest.param(0.002, 0.0, 240, False, id="a fast screen shows every fourth refresh"),
        pytest.param(0.020, 0.0, 60, True, id="software OpenGL"),
        pytest.param(0.020, 0.012, 60, True, id="software Direct3D 9"),
    ],
)
def test_a_renderer_is_judged_by_its_drawing_alone(monkeypatch, drawing, reading, rate, is_slow):
    card = Card(drawing, reading)
    video = SimpleNamespace(Renderer=lambda *_, **__: card, Texture=lambda *_, **__: card)
    monkeypatch.setattr(presenting, "video", video)
    monkeypatch.setattr(presenting, "perf_counter", lambda: card.now)
    assert presenting.GpuPresenter(None, rate).is_slow == is_slow


def test_a_still_window_updates_seldom_and_wakes_at_input(display, monkeypatch):
    clock = SimpleNamespace(now=0.0)

    def sleep(seconds):
        if clock.now < 20 <= clock.now + seconds:
            pygame.event.post(pygame.Event(pygame.MOUSEMOTION, pos=(5, 5), buttons=(0, 0, 0)))
        clock.now += max(seconds, 1e-6)

    monkeypatch.setattr(loop, "time", SimpleNamespace(perf_counter=lambda: clock.now, sleep=sleep))
    frames = []
    app = SimpleNamespace(finished=False, update=frames.append, handle=id, draw=id)
    loop.run_frames(display, app, 60, 21, may_doze=lambda: True)
    dozing = [frame for frame in frames if 10 <= frame.wall < 20]
    awake = [frame for frame in frames if 20 <= frame.wall < 20.5]
    assert len(dozing) <= 26
    assert sum(frame.seconds for frame in dozing) == pytest.approx(10, abs=0.5)
    assert awake[0].wall < 20.04 and awake[0].seconds < 0.04
    assert len(awake) >= 27
