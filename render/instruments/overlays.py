"""The tools on the stage: scale bar, clock, stopwatch and arrows."""

import math

import pygame
from pygame import FRect

from render.instruments.arrows import Arrows, ForceArrows, VelocityArrows
from render.instruments.keys import ScaleKey, draw_keys, keys_size
from render.instruments.stopwatch import SIZES, Stopwatch
from render.scene.camera import Camera
from render.scene.scene import Scene
from render.widgets.ui import Ui

_MARGIN = 12  # units


class Overlays:
    """Shows those that the session's preset names."""

    def __init__(self, scene: Scene) -> None:
        self.scene, self.session = scene, scene.session
        self.stopwatch = Stopwatch(self.session)
        self.arrows: dict[str, Arrows] = {
            "velocity": VelocityArrows(self.session),
            "force": ForceArrows(self.session),
        }

    def update(self) -> None:
        if "stopwatch" in self.session.preset.overlays:
            self.stopwatch.update()

    def draw(self, ui: Ui, stage: pygame.Rect) -> None:
        """Call it after the scene has been drawn, whose camera it uses."""
        shown = self.session.preset.overlays
        if not shown:
            return
        say, theme, camera = ui.look.say, ui.theme, self.scene.camera
        keys, clock = [], ""
        for name, label, unit, colour in (
            ("force", say("Rod force"), "N", theme.series[1]),
            ("velocity", say("Velocity"), "m/s", theme.series[0]),
        ):
            if name in shown:
                arrows = self.arrows[name]
                arrows.update()
                arrows.draw(ui.canvas, camera, colour)
                keys.append(ScaleKey(label, unit, arrows.scale(camera), colour))
        if "ruler" in shown:
            keys.append(ScaleKey(say("Length"), "m", camera.scale, theme.text, is_arrow=False))
            decimals = max(1, 1 - math.floor(math.log10(self.session.pace)))
            clock = say("Time {seconds} s").format(seconds=f"{self.session.now.time:.{decimals}f}")

        room = FRect(stage).inflate(-2 * _MARGIN * ui.unit, -2 * _MARGIN * ui.unit)
        plate = FRect(room.bottomright, (0, 0))
        if keys:
            plate = FRect((0, 0), keys_size(ui, keys, clock)).move_to(bottomright=room.bottomright)
            draw_keys(ui, plate, keys, clock)
        if "stopwatch" in shown:
            self.stopwatch.update()  # it may have been switched on since `update`
            self.stopwatch.draw(ui, _stopwatch_place(room, plate, camera, ui.unit))


def _stopwatch_place(room: FRect, keys: FRect, camera: Camera, unit: float) -> FRect:
    """Top right, unless a place above the keys or a flatter plate keeps farther from the chain."""
    # On an upright stage the title may lie anywhere above the chain's square.
    top = max(room.top, room.centery - room.width / 2 - _MARGIN * unit)
    bottom = keys.top - _MARGIN / 2 * unit * bool(keys.height)
    places = []
    for width, height in SIZES:
        watch = FRect(room.right - width * unit, top, width * unit, height * unit)
        places += [watch, watch.move_to(bottom=bottom)]

    def clearance(rect: FRect) -> int:
        x, y = camera.pivot
        nearest = min(max(x, rect.left), rect.right), min(max(y, rect.top), rect.bottom)
        distance = min(math.dist(nearest, camera.pivot), camera.radius)
        return -1 if rect.colliderect(keys) else round(distance)

    return max(places, key=clearance)
