"""A session, its scene and a mouse, with no window: frames pass when the test says."""

import math

import numpy as np
import pygame

from presets.library import load_preset, parse_preset
from render.draw.canvas import Canvas
from render.draw.surfaces import new_surface
from render.input import MOUSE, Phase, Pointer
from render.play.session import Session
from render.scene.scene import Scene
from render.stage.touch import StageTouch

HANGING = "links: [{length: 1, mass: 1, repeat: 2}]"


def picture(canvas):
    """(height, width, 3) levels."""
    return pygame.surfarray.array3d(canvas.surface).swapaxes(0, 1).astype(int)


class Stage:
    def __init__(self, preset=HANGING, size=(800, 600), fps=60, paused=False):
        if isinstance(preset, str):
            preset = parse_preset(preset) if ":" in preset else load_preset(preset)
        self.session = Session(preset, paused=paused)
        self.scene = Scene(self.session)
        self.touch = StageTouch(self.scene)
        self.canvas = Canvas(new_surface(size))
        self.wall, self.period = 0.0, 1 / fps
        self.draw()

    def draw(self):
        self.scene.draw(self.canvas, self.canvas.rect)

    def frame(self, draw=False):
        self.wall += self.period
        self.session.update(self.period, self.wall, math.inf)
        self.touch.update()
        if draw:
            self.draw()

    def run(self, seconds, draw=False):
        for _ in range(round(seconds / self.period)):
            self.frame(draw)

    def joint(self, index=-1):
        """In px."""
        session = self.session
        return self.scene.camera.to_pixels(session.simulation.chain.joints(session.now.theta))[
            index
        ]

    def send(self, phase, at, pointer=MOUSE, time=None):
        self.touch.handle(Pointer(pointer, phase, tuple(at), self.wall if time is None else time))

    def glide(self, start, end, seconds, rate=125):
        """Move the mouse steadily, reporting whole pixels `rate` times a second."""
        began, count = self.wall, round(seconds * rate)
        for report in range(1, count + 1):
            time = began + report / rate
            while self.wall + self.period < time:
                self.frame()
            at = np.round(np.add(start, np.subtract(end, start) * report / count))
            self.send(Phase.MOVE, at, time=time)
        self.frame()
