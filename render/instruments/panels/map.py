"""The chaos map: touch a point to release the chain from it, drag to pan, and zoom.

Visitors see it with no axes, a bar of its colours and two large buttons.
"""

import math
from collections.abc import Hashable
from functools import partial
from time import perf_counter

import numpy as np
import pygame
from pygame import FRect

from presets.speech import number, say
from render.draw.colour import Colour, mix
from render.draw.text import wrap_lines
from render.draw.theme import Theme
from render.input import Frame
from render.instruments.chaos_map.atlas import Atlas
from render.instruments.chaos_map.palette import LATEST, RANGE, painted, unsure_colour
from render.instruments.chaos_map.picture import Picture
from render.instruments.chaos_map.view import DEEPEST_ZOOM, Gestures, angles_at, place_of
from render.instruments.graph import Axis, draw_start_ring
from render.instruments.instrument import (
    Instrument,
    PanelData,
    VisitorView,
    WorkbenchView,
    work_seconds,
)
from render.instruments.large_print import LABEL, LABEL_ROW, write
from render.play.session import Session
from render.ui.control import Control
from render.ui.icons import draw_icon
from render.ui.widgets import ROW, Ui, cut_bottom, cut_top, split
from sim import flip_map
from sim.angles import wrapped
from sim.errors import SimulationError

_OVERFULL = 0.85  # share of a frame above which the map works only in every other one
_FAIR_PICTURE = 4  # tiles
_REDRAW_EVERY = 0.1  # s, while it fills in
_SAME_ANGLE = 1e-9  # rad
_LINE = 24  # units
_GUTTER = 48  # units; it is wider when zoomed in, for the longer numbers
_BUTTON = 88  # units; this and the next three are for visitors
_GAP = 14  # units
_BAR = 20  # units
_MARGIN = 24  # units
_WIDE = 1.5  # a card's width over its height, from which the words stand beside the map


class MapData(PanelData):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.gestures = Gestures(self._release)
        self.atlas = Atlas(self.pendulum.chain, self.pendulum.preset.angles())
        self.picture: Picture | None = None
        self.is_too_stiff = False
        self._worked = 0.0  # s, in the last frame
        self._skips_frame = False
        self._shown_at = 0.0  # s of wall time at which new tiles were last shown
        self._showings = 0  # It counts those moments, since a film's clock may stand still.

    def reset(self) -> None:
        self.gestures = Gestures(self._release)

    def refresh(self) -> None:
        chain = self.pendulum.chain
        if chain != self.atlas.chain or self._has_other_pose():
            self.atlas = Atlas(chain, self.pendulum.preset.angles())
            self.picture = None
            self.is_too_stiff = False
        self.atlas.chain = chain  # the very same object is quick to compare

    def _has_other_pose(self) -> bool:
        """Whether a link that the map does not vary now starts at another angle."""
        chain = self.pendulum.chain
        if not chain.is_mechanism:
            return False
        poses = flip_map.start_poses(chain, self.pendulum.preset.angles())
        return bool(np.abs(wrapped(poses - self.atlas.poses)).max() > _SAME_ANGLE)

    def axis_titles(self) -> tuple[str, str]:
        """Across, and upward."""
        chain = self.pendulum.chain
        across = say("Starting angle of the first link (°)")
        if not chain.is_mechanism:
            return across, say("Starting angle of the lower links (°)")
        if len(links := chain.linkage.free_links) == 1:
            return across, say("Only one link can turn.")
        return across, say("Starting angle of link {number} (°)", number=int(links[1]) + 1)

    def update(self, frame: Frame) -> None:
        self.refresh()
        atlas = self.atlas
        start = perf_counter()
        is_fair = len(atlas.tiles) >= _FAIR_PICTURE
        self._skips_frame = frame.load > _OVERFULL and not self._skips_frame
        try:
            finished = atlas.finish_ahead()
            self.is_working = not (atlas.is_complete or self.is_too_stiff)
            if finished is None and self.is_working and self.picture and not self._skips_frame:
                finished = atlas.work(start + work_seconds(frame, self._worked, is_fair))
        except SimulationError:
            self.is_too_stiff = True
            finished = []
        if finished is not None and self.picture:
            self.picture.add(finished)
            is_due = self.snapshot.elapsed > self._shown_at + _REDRAW_EVERY
            if is_due or not is_fair or atlas.is_complete or self.is_too_stiff:
                self._shown_at = self.snapshot.elapsed
                self._showings += 1
        self._worked = perf_counter() - start

    def work_ahead(self, deadline: float) -> None:
        """The first rough picture is left to `update`, which has all cores."""
        if self.is_working and not self.is_too_stiff and len(self.atlas.tiles) >= _FAIR_PICTURE:
            self.atlas.work_ahead(deadline)

    def stamp(self) -> Hashable:
        return self._showings, self.gestures.view

    def picture_of_width(self, pixels: int) -> Picture:
        view = self.gestures.view
        if self.picture is None or (self.picture.view, self.picture.pixels) != (view, pixels):
            self.atlas.look_at(view, pixels)
            self.picture = Picture(self.atlas, view, pixels)
        return self.picture

    def start_in_view(self) -> tuple[float, float]:
        """Where the chain's present start lies, as shares of the view."""
        angles = self.session.chosen.preset.angles()  # An arrow key may just have changed them.
        view = self.gestures.view
        varied = self.session.chosen.chain.linkage.free_links[:2]
        x, y = place_of(angles[varied[0]], angles[varied[-1]])
        return (x - view.left) / view.side, (y - view.top) / view.side

    def zoom(self, factor: float) -> None:
        """Zoom about the present start, if that is in view."""
        start = self.start_in_view()
        about = start if all(0 <= share <= 1 for share in start) else (0.5, 0.5)
        self.gestures.view = self.gestures.view.zoomed(factor, *about)

    def _release(self, x: float, y: float) -> None:
        chosen = self.session.chosen
        poses = flip_map.start_poses(chosen.chain, chosen.preset.angles())
        theta = flip_map.angles_at(poses, np.array(angles_at(x, y)))
        self.session.start_from(theta, digits=2 + math.ceil(-math.log10(self.gestures.view.side)))
        self.session.set_paused(False)

    def nudge(self, right: int, up: int) -> None:
        """Start a little to one side, and keep that in view."""
        across, down = self.start_in_view()
        across, down = min(max(across, 0), 1) + right / 50, min(max(down, 0), 1) - up / 50
        view = self.gestures.view
        self._release(*(min(max(value, 1e-9), 1 - 1e-9) for value in view.place(across, down)))
        if not (0 < across < 1 and 0 < down < 1):
            self.gestures.view = view.moved(right / 4, -up / 4)


def _draw_map(ui: Ui, data: MapData, plot: pygame.Rect, edge: Colour, middle: Colour) -> None:
    """The colours are those of the ring that marks the start."""
    gestures = data.gestures
    ui.canvas.blit(data.picture_of_width(plot.width).surface(ui.theme), plot)
    gestures.rect = FRect(plot).move(ui.origin)
    ui.add(Control("map", FRect(plot), drag=gestures.point, wheel=gestures.roll, nudge=data.nudge))
    start = np.multiply(data.start_in_view(), plot.width) + plot.topleft
    with ui.canvas.clipped(plot):
        draw_start_ring(ui, start, edge, middle)


def _colour_bar(width: float, height: float, theme: Theme) -> pygame.Surface:
    ramp = np.linspace(0, LATEST, max(1, int(width))).astype(np.uint8)
    return painted(np.tile(ramp, (max(1, int(height)), 1)), theme)


class MapWithAxes(WorkbenchView[MapData]):
    title = "Chaos map"
    width = 860.0
    least_height = 440.0
    most_height = 1000.0

    def draw_picture(self, ui: Ui, area: FRect) -> None:
        unit = ui.unit
        view = self.data.gestures.view
        digits = max(0, math.ceil(-math.log10(view.side * 360 / 8)))
        gutter = (_GUTTER + 9 * digits + 5 * bool(digits)) * unit
        side = int(
            max(1, min(area.width - gutter - 8 * unit, area.height - (4 * _LINE + ROW + 22) * unit))
        )
        footer = cut_bottom(area, (ROW + 4) * unit)
        self._draw_unsure_key(ui, cut_bottom(area, _LINE * unit))
        area.top += (area.height - side - (3 * _LINE + 18) * unit) / 2
        plot = pygame.Rect(
            area.centerx - (side - gutter) / 2, area.top + (_LINE + 8) * unit, side, side
        )

        style = ui.style(16, ui.theme.muted)
        across, upward = self.data.axis_titles()
        ui.label(FRect(plot.left - gutter, area.top, area.width, _LINE * unit), upward, style)
        below = FRect(area.left, plot.bottom + (_LINE + 2) * unit, area.width, _LINE * unit)
        ui.label(below.move_to(centerx=plot.centerx), across, style, "center")
        _draw_map(ui, self.data, plot, (0, 0, 0), (255, 255, 255))
        if self.data.is_too_stiff:
            warning = ui.style(18, ui.theme.warning)
            lines = wrap_lines(say("This chain is too stiff to map."), warning, plot.width)
            ui.canvas.paragraph(lines, warning, plot.center, "midtop")
        self._draw_ticks(ui, plot, digits)

        zoom = cut_top(footer.copy(), ROW * unit).move(0, 4 * unit)
        legend, out, closer, whole = ui.columns(zoom, zoom.width / unit - 174, 46, 46, 64)
        self._draw_legend(ui, legend)
        can_widen = view.side < 1
        can_narrow = view.side > 1 / DEEPEST_ZOOM
        ui.button("out", out, partial(self.data.zoom, 0.4) if can_widen else None, icon="minus")
        ui.button("in", closer, partial(self.data.zoom, 2.5) if can_narrow else None, icon="plus")
        ui.button("whole", whole, self.reset if can_widen else None, say("All"))

    def _draw_ticks(self, ui: Ui, plot: pygame.Rect, digits: int) -> None:
        view = self.data.gestures.view
        unit = ui.unit
        style = ui.style(16, ui.theme.muted)
        left, top = np.degrees(angles_at(view.left, view.top))
        span = 360 * view.side
        steps = plot.width / unit / (70 + 12 * digits)
        for low, is_across in ((left, True), (top - span, False)):
            for value, _ in Axis(low, low + span, unit="°").ticks(min(steps, 8)):
                label = number(f"{value:.{digits}f}".replace("-", "−"))
                along = (value - low) / span * plot.width
                if is_across:
                    x = min(plot.left + along, plot.right + 14 * unit - style.width(label) / 2)
                    tick = (
                        (plot.left + along, plot.bottom),
                        (plot.left + along, plot.bottom + 4 * unit),
                    )
                    ui.canvas.text(label, style, (x, plot.bottom + 4 * unit), "midtop")
                else:
                    tick = (
                        (plot.left - 4 * unit, plot.bottom - along),
                        (plot.left, plot.bottom - along),
                    )
                    ui.canvas.text(label, style, (plot.left - 7 * unit, tick[0][1]), "midright")
                ui.canvas.line(tick, 1.5 * unit, ui.theme.muted)

    def _draw_unsure_key(self, ui: Ui, row: FRect) -> None:
        unit = ui.unit
        swatch = FRect(row.left, row.centery - 8 * unit, 16 * unit, 16 * unit)
        ui.canvas.box(swatch, 0, unsure_colour(ui.theme))
        words = row.move_to(left=row.left + 24 * unit, width=row.width - 24 * unit)
        ui.label(words, say("Unsure, as rounding decides"), ui.style(16, ui.theme.muted))

    def _draw_legend(self, ui: Ui, area: FRect) -> None:
        unit = ui.unit
        style = ui.style(16, ui.theme.muted)
        duration = self.data.atlas.duration
        never = say("No flip")
        bar = pygame.Rect(area.left, area.top + 3 * unit, area.width - 10 * unit, 16 * unit)
        swatch = bar.move_to(width=style.width(never), right=bar.right)
        bar.width = max(1, bar.width - swatch.width - round(12 * unit))
        ui.canvas.blit(_colour_bar(*bar.size, ui.theme), bar)
        ui.canvas.fill(ui.theme.background, swatch)
        ui.canvas.box(swatch, 0, ui.theme.line, rim=max(1.0, unit))
        ui.canvas.text(never, style, swatch.bottomleft)
        ui.canvas.text(number(f"{duration:g} s"), style, bar.bottomright, "topright")
        words = FRect(bar.left, bar.bottom, bar.width - 40 * unit, style.line_height)
        fastest = say("Flips in {time} s", time=number(f"{duration / RANGE:.2g}"))
        ui.label(words, fastest, style)


class VisitorMap(VisitorView[MapData]):
    title = "When will it flip?"
    width = MapWithAxes.width
    most_height = MapWithAxes.most_height
    _legend: FRect  # the place that `draw_frame` keeps for the bar of colours

    def sentence(self) -> str:
        if self.data.is_too_stiff:
            return say("This pendulum is too hard to map.")
        return say(
            "Each spot is a way to start. Its colour shows how soon it flips over. Touch one!"
        )

    def draw_frame(self, ui: Ui, area: FRect) -> FRect:
        unit = ui.unit
        legend_height = (_BAR + LABEL_ROW) * unit
        if area.width > _WIDE * area.height:
            spare = area.width - area.height - (_BUTTON + _GAP) * unit
            words = area.move_to(width=max(0.4 * area.width, spare))
            self._legend = cut_bottom(super().draw_frame(ui, words), legend_height)
            area = FRect(words.topright, (area.width - words.width, area.height))
            return area.inflate(-_MARGIN * unit, -2 * _MARGIN * unit).move(-_MARGIN * unit / 2, 0)
        area = super().draw_frame(ui, area)
        self._legend = cut_bottom(area, legend_height)
        area.height -= _GAP * unit
        return area

    def draw_picture(self, ui: Ui, area: FRect) -> None:
        unit = ui.unit
        view = self.data.gestures.view
        legend = self._legend
        beside = (_BUTTON + _GAP) * unit
        side = int(max(1, min(area.width - beside, area.height)))
        plot = pygame.Rect(area.centerx - (side + beside) / 2, area.centery - side / 2, side, side)
        _draw_map(ui, self.data, plot, ui.theme.background, ui.theme.text)
        _draw_visitor_legend(
            ui, legend.inflate(min(0, max(side + beside, 600 * unit) - legend.width), 0)
        )
        button = FRect(plot.right + _GAP * unit, 0, _BUTTON * unit, min(_BUTTON * unit, side / 2.2))
        for name, icon, factor, can, place in (
            ("in", "plus", 2.5, view.side > 1 / DEEPEST_ZOOM, plot.bottom - 1.15 * button.height),
            ("out", "minus", 0.4, view.side < 1, plot.bottom),
        ):
            rect = button.move_to(bottom=place)
            ui.button(name, rect, partial(self.data.zoom, factor) if can else None)
            ink = ui.theme.text if can else mix(ui.theme.muted, ui.theme.control, 0.5)
            draw_icon(ui.canvas, icon, rect.center, 40 * unit, ink)


def _draw_visitor_legend(ui: Ui, area: FRect) -> None:
    theme = ui.theme
    unit = ui.unit
    style = ui.style(LABEL)
    bar, grey, swatch = split(cut_top(area, _BAR * unit), 1.75, 1, 1.25, gap=_GAP * unit)
    ui.canvas.blit(_colour_bar(*bar.size, theme), bar)
    ui.canvas.box(grey, 0, unsure_colour(theme))
    ui.canvas.box(swatch, 0, theme.background)
    ui.canvas.box(swatch, 0, theme.line, rim=2 * unit)
    # Long words shrink, so that the two ends of the bar never run into each other.
    words = style.width(say("Soon")) + style.width(say("Later"))
    ends = ui.style(LABEL * min(1.0, 0.9 * max(bar.width, 1) / words))
    ui.canvas.text(say("Soon"), ends, area.midleft, "midleft")
    ui.canvas.text(say("Later"), ends, (bar.right, area.centery), "midright")
    write(ui, FRect(grey.left, area.top, grey.width, area.height), say("Unsure"), style)
    write(ui, FRect(swatch.left, area.top, swatch.width, area.height), say("Not yet"), style)


INSTRUMENT = Instrument(MapData, MapWithAxes, VisitorMap, key="m")
