"""The real apps in SDL's invisible window, used through SDL's own events.

Frames pass when they are told to. The tests, the monkey, the soak and the pictures all play so.
"""

import math
import os
from collections.abc import Callable, Hashable
from pathlib import Path
from time import perf_counter
from typing import Generic, Self, TypeVar
from unittest import mock

import pygame

from presets.exhibit.inputs import KnobSettings
from presets.exhibit.programme import Programme
from presets.library import find_preset
from presets.speech import speak
from render.apps.exhibit.app import ExhibitApp
from render.apps.workbench.actions import Actions
from render.apps.workbench.app import Workbench
from render.apps.workbench.edits.preset_file import PresetFile
from render.draw.canvas import Canvas, Point
from render.input import Frame
from render.play.games.records import Records
from render.play.session import Session
from render.sound.speaker import Speaker
from render.window.display import Display
from render.window.events import Translator
from render.window.loop import REPAINT_EVENTS

Size = tuple[int, int]
AnyApp = TypeVar("AnyApp", Workbench, ExhibitApp)


class Player(Generic[AnyApp]):
    def __init__(self, display: Display, app: AnyApp, volume: float = 0.0) -> None:
        self.display = display
        self.router = app.stage.router
        self.app: AnyApp = app
        self.session: Session = app.session
        self.canvas = Canvas(display.surface())
        self.wall = 0.0
        self._translator = Translator()
        self.budget = math.inf  # s of physics in a frame
        self._volume = volume
        self._speaker = Speaker()
        if volume:  # for the process that plays it
            os.environ["SDL_AUDIODRIVER"] = "dummy"
        self.frame()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        if isinstance(self.app, Workbench):
            self.app.actions.quitting.close()
            speak("en")
        self._speaker.close()
        self.display.close()

    def post(self, kind: int, **attributes: object) -> None:
        pygame.event.post(pygame.Event(kind, attributes))

    def frame(self, seconds: float = 1 / 60, draw: bool = True) -> None:
        arrived = self.display.events()
        if any(event.type in REPAINT_EVENTS for event in arrived):
            self.canvas.damage.add_all()  # A surface that was resized and back may look the same.
        size = self.display.surface().size
        for event in self._translator.read(arrived, size, 1.0, self.wall, self.wall):
            self.app.handle(event)
        self.wall += seconds
        self.app.update(Frame(seconds, self.wall, perf_counter() + min(self.budget, 1e9)))
        self._speaker.update(self.session.snapshot, self._volume)
        if draw:
            self.canvas.surface = self.display.surface()
            with self.canvas.queue.allowed():
                self.app.draw(self.canvas)

    def run(self, seconds: float, fps: float = 20, draw: bool = False) -> None:
        """The last frame is always drawn."""
        for _ in range(round(seconds * fps)):
            self.frame(1 / fps, draw)
        self.frame(0.0)

    def joint(self, index: int = -1) -> Point:
        joints = [self.session.chosen.pivot, *self.session.chosen.ends]
        x, y = self.app.scene.camera.to_pixels(joints)[index].tolist()
        return x, y

    def place(self, *key: Hashable) -> pygame.FRect:
        """The rectangle of the control (owner, name)."""
        if control := self.router.find(key):
            return control.rect
        raise LookupError(f"no {key} among {[each.key for each in self.router.controls]}")

    def drag(self, *points: Point) -> None:
        self.post(pygame.MOUSEMOTION, pos=points[0])
        self.post(pygame.MOUSEBUTTONDOWN, pos=points[0], button=1)
        for point in points[1:]:
            self.frame()
            self.post(pygame.MOUSEMOTION, pos=point)
        self.post(pygame.MOUSEBUTTONUP, pos=points[-1], button=1)
        self.frame()
        self.frame(0.0)

    def click(self, *key: Hashable) -> None:
        self.post(pygame.MOUSEMOTION, pos=(0, 0))
        self.frame(0.0 if self.router.find(key) else 0.2)  # the toolbar may have to fade in
        self.drag(self.place(*key).center)

    def finger(self, kind: int, number: int, at: Point) -> None:
        width, height = self.display.surface().size
        self.post(kind, touch_id=1, finger_id=number, x=at[0] / width, y=at[1] / height)

    def key(self, *names: str, mod: int = 0) -> None:
        for name in names:
            self.post(pygame.KEYDOWN, key=pygame.key.key_code(name), mod=mod, unicode="")
            self.frame(0.0)

    def hold(self, name: str, seconds: float) -> None:
        """Keep a key down while frames pass."""
        key = {"key": pygame.key.key_code(name), "scancode": pygame.KSCAN_F15, "mod": 0}
        self.post(pygame.KEYDOWN, **key)  # any position will do that no layout changes
        self.run(seconds, fps=50)
        self.post(pygame.KEYUP, **key)
        self.frame(0.0)

    def enter(self, key: tuple[Hashable, ...], text: str) -> None:
        self.click(*key)
        self.key("a", mod=pygame.KMOD_CTRL)
        self.post(pygame.TEXTINPUT, text=text)
        self.key("return")


def _invisible_display(size: Size) -> Display:
    with mock.patch.dict(os.environ, SDL_VIDEODRIVER="dummy"):
        return Display(size, fullscreen=False)


def workbench(
    preset: str | Path = "triple",
    size: Size = (1280, 720),
    paused: bool = False,
    language: str = "en",
    knob: str | None = None,
) -> Player[Workbench]:
    speak(language)
    file = PresetFile(find_preset(preset), lambda preset: preset)
    display = _invisible_display(size)
    actions = Actions(Session(file.read(), paused=paused), file)
    return Player(display, Workbench(display, actions, KnobSettings(input=knob) if knob else None))


def exhibit(
    path: Path | None = None,
    size: Size = (1280, 720),
    on_visit: Callable[[str], object] = lambda name: None,
    records: Records | None = None,
) -> Player[ExhibitApp]:
    display = _invisible_display(size)
    app = ExhibitApp(display, Programme(path), on_visit, records=records)
    return Player(display, app, app.controller.programme.exhibit.volume)
