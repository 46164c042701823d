"""The one place where a frame is put together, for every app that shows a preset."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from time import perf_counter
from typing import Literal

import pygame

from presets.schema import Preset
from render.draw.canvas import Canvas
from render.draw.text import BOLD, REGULAR
from render.input import Event, Frame
from render.instruments.catalogue import instrument_panels
from render.instruments.games import scoreboard
from render.instruments.name_tags import draw_labels
from render.instruments.overlays.overlays import Overlays
from render.instruments.robot import draw_robot_plate
from render.instruments.stage_controls import LIFTER_STRIP, draw_fit_button, draw_lifter
from render.play.readiness import are_panels_ready
from render.play.session import Session
from render.scene.lighting import LARGEST_GLOW
from render.scene.scene import Scene
from render.stage.arrow_keys import ArrowKeys
from render.stage.governor import Governor
from render.stage.look_ahead import LookAhead
from render.stage.touch import StageTouch
from render.ui.dock import Dock
from render.ui.header import Header, Words, window_header
from render.ui.pace import draw_pace
from render.ui.panel import Panel
from render.ui.router import Router
from render.ui.widgets import Look, Ui

# What a slow machine may lower: the glow and then the ghosts, the glow alone, or nothing.
Quality = Literal["adaptive", "all ghosts", "full"]

_USABLE = 0.9  # of a frame's period, after which panels leave the other cores to the next frame


@dataclass(frozen=True)
class Layout:
    free: pygame.Rect  # all that the light may cover
    header: Header | None = None  # None for a bare picture
    is_room_bare: bool = False  # True if no words or buttons reach into the chain's room.

    @property
    def chain_room(self) -> pygame.Rect:
        return self.header.stage if self.header else self.free


class Stage:
    """In each frame: `handle` the input, `update`, `lay_out`, `draw_scene` and `draw_over`."""

    dock: Dock
    overlays: Overlays
    is_simple = False  # whether the next `load` brings the visitors' simple panels
    has_lifter = True  # whether several pendulums get the handle that lifts them all

    def __init__(
        self,
        session: Session,
        router: Router | None = None,
        *,
        own_panels: Sequence[Panel] = (),
        for_visitors: bool = True,
        has_input: bool = True,
        quality: Quality = "full",
        largest_glow: float = LARGEST_GLOW,
    ) -> None:
        """Visitors get no buttons that close a panel or work the stopwatch."""
        self.session = session
        self.router = router or Router()
        self._has_input = has_input
        self.scoreboard = scoreboard.Scoreboard(
            self.router, session.toggle_pause, is_daily=for_visitors and has_input
        )
        self.scene = Scene(session.snapshot, largest_glow)
        self.touch = StageTouch(session, self.scene)
        self.arrow_keys = ArrowKeys(session)
        self._governor = Governor(session, self.scene.lighting, quality == "all ghosts")
        self._look_ahead = LookAhead()
        self._own_panels = own_panels
        self._for_visitors = for_visitors
        self._quality = quality
        self._spare_until: float | None = None  # the `perf_counter`; None unless frames are live
        self._set_up_instruments()

    @property
    def are_panels_ready(self) -> bool:
        """On a first start, the panels wait for their kernels."""
        return are_panels_ready(each.chain for each in self.session.snapshot.pendulums)

    def load(self, preset: Preset) -> None:
        """Raises SimulationError, and changes nothing, for a preset that cannot start."""
        self.session.load(preset)
        self.router.cancel()
        self._governor.reset()
        if self._for_visitors:
            # A visitor's choices are forgotten, and the panels' memory is freed.
            self._set_up_instruments()

    def handle(self, event: Event) -> None:
        """For the controls first, and then for the chain."""
        self.touch.handle_beneath(self.router, event)

    def update(self, frame: Frame) -> None:
        session = self.session
        is_live = math.isfinite(frame.deadline)
        self._spare_until = perf_counter() + _USABLE * frame.period if is_live else None
        began = perf_counter()
        self._look_ahead.stop()
        waited = perf_counter() - began
        session.update(frame.seconds, frame.wall, frame.deadline)
        self.scene.show(session.snapshot)
        self.dock.notice(session.snapshot.events)
        self.overlays.notice(session.snapshot.events)
        if self._quality != "full" and not self.dock.is_working:
            ghost_seconds = waited + session.ghost_seconds + self.scene.lighting.shining_seconds
            self._governor.update(frame.load, frame.seconds, ghost_seconds / frame.period)
        if self.are_panels_ready:
            self.dock.update(frame)
        self.overlays.update()
        self.touch.update()

    def fit_screen(self, size: tuple[int, int]) -> None:
        """Call before `update`, since it may move the pendulums."""
        self.session.fit_screen(16 / 9 if size[0] >= size[1] else 3 / 4)

    def lay_out(self, area: pygame.Rect, unit: float, words: Words) -> Layout:
        """The panels take their share of `area`, then the words, and the chain has the rest."""
        free = self.dock.arrange(area, unit)
        return Layout(free, self.header(words, free, unit))

    def header(
        self,
        words: Words,
        area: pygame.Rect,
        unit: float,
        fonts: tuple[Path, Path] = (REGULAR, BOLD),
    ) -> Header:
        footer = LIFTER_STRIP if self._has_input and len(self.scene.snapshot.pendulums) > 1 else 0
        footer += scoreboard.HEIGHT + 8 if self.session.game else 0
        theme = self.scene.theme
        aspect = self.scene.framer.aspect
        has_board = bool(self.session.game)
        return window_header(words, area, theme, unit, fonts, aspect, footer, has_board)

    def draw_scene(self, canvas: Canvas, layout: Layout) -> None:
        """Paint every pixel. Light builds up from one call to the next."""
        self._look_ahead.stop()
        canvas.damage.keep(self.dock.places.values() if layout.header else ())
        self.scene.draw(canvas, layout.chain_room, layout.free)
        if self._spare_until is not None:
            shine = self.scene.lighting.shine_ahead
            canvas.queue.add(partial(self._look_ahead.start, self.scene.snapshot, shine))

    def draw_over(
        self,
        canvas: Canvas,
        layout: Layout,
        look: Look,
        *,
        shift: tuple[int, int] = (0, 0),
        title_only: bool = False,
        take_turns: bool = True,
    ) -> None:
        """Draw the words, moved by `shift`, the overlays and the panels with their controls."""
        if layout.header is None:
            return
        layout.header.draw(canvas, shift, title_only)
        ui = Ui(canvas, look, self.router, owner="stage")
        labels = draw_labels(ui, self.scene, layout.free, whole=self._for_visitors)
        room = layout.chain_room.copy()
        if layout.header.has_pace:
            below = draw_pace(
                canvas, look, self.session.snapshot, layout.header, layout.free.move(shift)
            )
            room.height -= min(max(0, below - shift[1] - room.top), room.height // 2)
            room.bottom = layout.chain_room.bottom
        self.overlays.draw(ui, room, labels, layout.is_room_bare)
        if self._has_input:
            if self.has_lifter:
                draw_lifter(ui, self.session, layout.header, layout.chain_room)
            draw_fit_button(ui, self.scene, layout.chain_room)
        if not (game := self.session.game):
            draw_robot_plate(ui, self.session, layout.header, layout.chain_room, self._has_input)
        self.router.controls = []
        self.dock.draw(canvas, look, take_turns)
        self.router.controls += ui.controls
        if game:
            self.scoreboard.draw(canvas, look, game, layout.header, self._has_input)
        if self._spare_until is not None:
            canvas.queue.add(partial(self.dock.work_ahead, self._spare_until))

    def _set_up_instruments(self) -> None:
        panels = (*self._own_panels, *instrument_panels(self.session, self.is_simple))
        self.overlays = Overlays(self.scene, has_buttons=not self._for_visitors)
        self.dock = Dock(panels, self.router, self._for_visitors)
        self.dock.show_only(self.session.preset.panels)
