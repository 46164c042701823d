"""The tools on the stage: scale bar, clock, stopwatch and arrows."""

import math
from collections.abc import Sequence

import numpy as np
import pygame
from pygame import FRect

from render.instruments.arrows import Arrows, ForceArrows, VelocityArrows
from render.instruments.clearance import Clearance, label_places, low_swings
from render.instruments.keys import KeyPlate, ScaleKey
from render.instruments.numbers import Reading
from render.instruments.period_tags import draw_period_tags
from render.instruments.simple.overlays import SimpleKeyPlate, arrow_names
from render.instruments.simple.stopwatch import SIMPLE_SIZES, draw_simple_stopwatch
from render.instruments.stopwatch import BARE_SIZES, SIZES, Stopwatch
from render.play.events import CHANGES, PlayEvent, any_of
from render.scene.scene import Scene
from render.ui.widgets import Ui
from sim.chain import Floats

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
        self._swings: Reading[Floats | None] = Reading()
        self._watch_place: Reading[FRect] = Reading()

    def notice(self, events: Sequence[PlayEvent]) -> None:
        self.stopwatch.notice(events)
        for arrows in self.arrows.values():
            arrows.notice(events)
        if any_of(events, CHANGES):
            self._swings = Reading()

    def update(self) -> None:
        if "stopwatch" in self.session.preset.overlays:
            self.stopwatch.update()

    def draw(self, ui: Ui, stage: pygame.Rect) -> None:
        """Call it after the scene has been drawn, whose camera it uses."""
        shown = self.session.preset.overlays
        if not (shown or self.scene.framer.shows_ruler):
            return
        say, theme, camera = ui.look.say, ui.theme, self.scene.camera
        keys, clock, is_simple = [], "", ui.look.is_simple
        for name, label, symbol, colour in (
            ("force", say("Rod force"), "N", theme.series[1]),
            ("velocity", say("Velocity"), "m/s", theme.series[0]),
        ):
            if name in shown:
                arrows = self.arrows[name]
                arrows.update()
                arrows.draw(ui.canvas, camera, colour)
                label = arrow_names(ui.look)[name] if is_simple else label
                keys.append(ScaleKey(label, symbol, arrows.scale(camera), colour))
        if "ruler" in shown or self.scene.framer.shows_ruler:
            keys.append(ScaleKey(say("Length"), "m", camera.scale, theme.text, is_arrow=False))
        if "ruler" in shown:
            decimals = max(1, 1 - math.floor(math.log10(self.session.pace)))
            clock = f"{self.session.chosen.now.time:.{decimals}f}"

        room = FRect(stage).inflate(-2 * _MARGIN * ui.unit, -2 * _MARGIN * ui.unit)
        session, unit = self.session, ui.unit
        taken = label_places(ui, session, camera)
        if "stopwatch" in shown and session.chosen not in self.stopwatch.timers:
            self.stopwatch.update()  # chosen since the frame began
        swings = self._swings.get(session.elapsed, None, lambda: low_swings(session))
        clearance = Clearance(self.scene, swings, taken)
        if "stopwatch" in shown and len(session.pendulums) > 1:
            taken += draw_period_tags(ui, self.scene, self.stopwatch.timers, room, clearance)
        # On an upright stage the title may lie anywhere above the framed view.
        framed = room.width / max(1.0, self.scene.framer.aspect)
        top = max(room.top, room.centery - framed / 2 - _MARGIN * unit)
        free = FRect(room.left, top, room.width, room.bottom - top)
        if keys:
            # Judged by a fixed size, so that the plate keeps its form as its numbers change.
            full = FRect(0, 0, 260 * unit, (44 if is_simple else 25) * (len(keys) + 1) * unit)
            low, high = (
                full.move_to(bottomright=free.bottomright),
                full.move_to(topright=free.topright),
            )
            is_high = swings is not None and clearance.of(high) > clearance.of(low)
            plate: KeyPlate | SimpleKeyPlate
            if is_simple:  # one clock is enough
                has_clock = clock and "stopwatch" not in shown
                plate = SimpleKeyPlate(ui, keys, session.chosen.now.time if has_clock else None)
            else:
                plate = KeyPlate(ui, keys, clock, clearance.of(high if is_high else low) < 0.95)
            plate.rect.right = free.right
            step = plate.rect.height + _MARGIN / 2 * unit
            plate.rect.top = free.top if is_high else free.bottom - plate.rect.height
            plate.draw()
            taken.append(plate.rect)
            free.update(free.left, free.top + step * is_high, free.width, free.height - step)
        if "stopwatch" in shown:
            usual = SIZES if self._has_buttons else BARE_SIZES
            sizes = np.multiply(SIMPLE_SIZES if is_simple else usual, unit).tolist()
            # Left of the pivots the words may stand.
            left = math.inf if swings is None else camera.pivots[0]
            place = self._watch_place.get(
                session.elapsed,
                (tuple(free), unit, camera.pivots),
                lambda: max(_stopwatch_places(free, sizes, left), key=clearance.of),
            )
            if is_simple:
                draw_simple_stopwatch(ui, self.stopwatch, place)
            else:
                self.stopwatch.draw(ui, place, self._has_buttons)


def _stopwatch_places(free: FRect, sizes: list[list[float]], left: float) -> list[FRect]:
    """The best first: the right corners, the right edge, then along the top as far as `left`."""
    tops = [FRect(free.right - width, free.top, width, height) for width, height in sizes]
    places = [place for top in tops for place in (top, top.move_to(bottom=free.bottom))]
    if left < free.right:
        places += [top.move(0, k * free.height / 8) for top in tops for k in (1, 2, 3)]
        slid = (top.move(-k * free.width / 16, 0) for top in tops for k in range(1, 12))
        places += [place for place in slid if place.left > max(left, free.left)]
    return places
