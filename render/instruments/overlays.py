"""The tools on the stage: scale bar, clock, stopwatch and arrows."""

import math
from collections.abc import Sequence

import numpy as np
import pygame
from pygame import FRect

from render.instruments.arrows import Arrows, ForceArrows, VelocityArrows
from render.instruments.keys import KeyPlate, ScaleKey
from render.instruments.stopwatch import BARE_SIZES, SIZES, Stopwatch
from render.play.events import PlayEvent
from render.scene.camera import Camera
from render.scene.scene import Scene
from render.ui.widgets import Ui

_MARGIN = 12  # units


class Overlays:
    """Shows those that the session's preset names."""

    def __init__(self, scene: Scene, has_buttons: bool = True) -> None:
        self.scene, self.session, self._has_buttons = scene, scene.session, has_buttons
        self.stopwatch = Stopwatch(self.session)
        self.arrows: dict[str, Arrows] = {
            "velocity": VelocityArrows(self.session),
            "force": ForceArrows(self.session),
        }

    def notice(self, events: Sequence[PlayEvent]) -> None:
        self.stopwatch.notice(events)
        for arrows in self.arrows.values():
            arrows.notice(events)

    def update(self) -> None:
        if "stopwatch" in self.session.preset.overlays:
            self.stopwatch.update()

    def draw(self, ui: Ui, stage: pygame.Rect) -> None:
        """Call it after the scene has been drawn, whose camera it uses."""
        shown = self.session.preset.overlays
        if not (shown or self.scene.framer.shows_ruler):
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
        if "ruler" in shown or self.scene.framer.shows_ruler:
            keys.append(ScaleKey(say("Length"), "m", camera.scale, theme.text, is_arrow=False))
        if "ruler" in shown:
            decimals = max(1, 1 - math.floor(math.log10(self.session.pace)))
            clock = f"{self.session.chosen.now.time:.{decimals}f}"

        room = FRect(stage).inflate(-2 * _MARGIN * ui.unit, -2 * _MARGIN * ui.unit)
        taken = FRect(room.bottomright, (0, 0))
        if keys:
            # Judged by a fixed size, so that the plate keeps its form as its numbers change.
            full = FRect(0, 0, 260 * ui.unit, 25 * (len(keys) + 1) * ui.unit)
            is_brief = _clearance(full.move_to(bottomright=room.bottomright), camera) < 0.95
            plate = KeyPlate(ui, keys, clock, is_brief)
            plate.rect.bottomright = room.bottomright
            plate.draw()
            taken = plate.rect
        if "stopwatch" in shown:
            sizes = np.multiply(SIZES if self._has_buttons else BARE_SIZES, ui.unit).tolist()
            self.stopwatch.draw(
                ui, _stopwatch_place(room, taken, camera, ui.unit, sizes), self._has_buttons
            )


def _stopwatch_place(
    room: FRect, keys: FRect, camera: Camera, unit: float, sizes: list[list[float]]
) -> FRect:
    """Top right, unless a place above the keys or a flatter plate keeps farther from the chain."""
    # On an upright stage the title may lie anywhere above the chain's square.
    top = max(room.top, room.centery - room.width / 2 - _MARGIN * unit)
    bottom = keys.top - _MARGIN / 2 * unit * bool(keys.height)
    places = []
    for width, height in sizes:
        watch = FRect(room.right - width, top, width, height)
        places += [watch, watch.move_to(bottom=bottom)]
    return max(places, key=lambda rect: -1 if rect.colliderect(keys) else _clearance(rect, camera))


def _clearance(rect: FRect, camera: Camera) -> float:
    """How far `rect` is from the pivot, as a share of the chain's reach; 1 if out of reach."""
    return min(round(camera.reaches_to(rect), 2), 1.0)
