"""An app in SDL's invisible window, used through SDL's own events. Frames pass when told to."""

import os
from unittest import mock

import pygame

from presets.library import find_preset
from render.draw.canvas import Canvas
from render.play.session import Session
from render.window.display import Display
from render.window.events import translate
from render.window.loop import Frame
from render.workbench.actions import Actions
from render.workbench.app import Workbench
from render.workbench.source import Source


def invisible_display(size):
    with mock.patch.dict(os.environ, SDL_VIDEODRIVER="dummy"):
        return Display(size, fullscreen=False)


class Player:
    def __init__(self, display, app, router):
        self.display, self.app, self.router = display, app, router
        self.canvas = Canvas(display.surface())
        self.wall = 0.0
        self.frame()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.display.close()

    @property
    def session(self):
        return self.app.session

    def post(self, kind, **attributes):
        pygame.event.post(pygame.Event(kind, attributes))

    def frame(self, seconds=1 / 60, draw=True):
        for raw in pygame.event.get():
            if event := translate(raw, self.display.surface().size, 1.0, self.wall):
                self.app.handle(event)
        self.wall += seconds
        self.app.update(Frame(seconds, self.wall))
        if draw:
            self.canvas.surface = self.display.surface()
            self.app.draw(self.canvas)

    def run(self, seconds, fps=20):
        for _ in range(round(seconds * fps)):
            self.frame(1 / fps, draw=False)
        self.frame(0.0)

    def joint(self, index=-1):
        session = self.session
        joints = session.simulation.chain.joints(session.now.theta)
        return tuple(self.app.scene.camera.to_pixels(joints)[index])

    def place(self, *key):
        """The rectangle of the control (owner, name)."""
        control = self.router.find(key)
        assert control, f"no {key} among {[c.key for c in self.router.controls]}"
        return control.rect

    def drag(self, *points):
        self.post(pygame.MOUSEMOTION, pos=points[0])
        self.post(pygame.MOUSEBUTTONDOWN, pos=points[0], button=1)
        for point in points[1:]:
            self.frame()
            self.post(pygame.MOUSEMOTION, pos=point)
        self.post(pygame.MOUSEBUTTONUP, pos=points[-1], button=1)
        self.frame()
        self.frame(0.0)

    def click(self, *key):
        self.post(pygame.MOUSEMOTION, pos=(0, 0))
        self.frame(0.0 if self.router.find(key) else 0.2)  # the toolbar may have to fade in
        self.drag(self.place(*key).center)

    def key(self, *names, mod=0):
        for name in names:
            self.post(pygame.KEYDOWN, key=pygame.key.key_code(name), mod=mod, unicode="")
            self.frame(0.0)

    def enter(self, key, text):
        self.click(*key)
        self.post(pygame.TEXTINPUT, text=text)
        self.key("return")


def workbench(preset="triple", size=(1280, 720), paused=False):
    source = Source(find_preset(preset), lambda preset: preset)
    display, actions = (
        invisible_display(size),
        Actions(Session(source.read(), paused=paused), source),
    )
    return Player(display, Workbench(display, actions), actions.router)
