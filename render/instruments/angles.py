"""The angles and angular speeds of up to three links over time."""

from collections.abc import Hashable, Sequence
from functools import partial

import numpy as np
from pygame import FRect

from render.draw.colour import mix
from render.input import Frame
from render.instruments.axis import Axis, Range
from render.instruments.graph import Graph, wrap_curve
from render.instruments.picker import SlotPicker, draw_chip
from render.instruments.trace import Trace
from render.play.events import PlayEvent
from render.play.history import Track
from render.play.session import Session
from render.ui.panel import Panel
from render.ui.widgets import Ui, cut_top
from sim.angles import wrapped
from sim.chain import Floats
from sim.sample import Sample

_MOST_CURVES = 3


class AnglesPanel(Panel):
    name, title = "angles", "Angles and speeds"
    least_height, most_height = 300.0, 480.0

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.picker = SlotPicker(0, ())
        self.hidden: set[int] = set()  # slots
        self.trace = Trace(session, self._pick, 8.0, 240)
        self._ranges = _new_ranges()

    def notice(self, events: Sequence[PlayEvent]) -> None:
        self.trace.notice(events)

    def update(self, frame: Frame) -> None:
        self._follow()

    def stamp(self) -> Hashable:
        return self.trace.scroll_stamp()

    def draw(self, ui: Ui, area: FRect) -> None:
        self._follow()
        self._draw_chips(ui, ui.row(area))
        say, clock, rows = ui.look.say, self.session.elapsed, self.trace.rows
        slots = len(self.picker.chosen)
        shown = [slot for slot in range(slots) if slot not in self.hidden]
        upper = cut_top(area, (area.height - 20 * ui.unit) / 2)
        cut_top(area, 3 * ui.unit)
        time = self.trace.time_axis(ui.look)

        angles, speeds = rows[:, 1 : 1 + slots][:, shown], rows[:, 1 + slots :][:, shown]
        y = Axis(*self._ranges[0].follow(wrapped(angles, 360), clock), say("Angle"), "°")
        above = Graph(ui, upper, time, y, labels_x=False)
        y = Axis(*self._ranges[1].follow(speeds, clock), say("Angular speed"), "°/s")
        below = Graph(ui, area, time, y)
        for slot in shown:
            angle = wrap_curve(rows[:, (0, 1 + slot)], (False, True))
            for graph, points in (above, angle), (below, rows[:, (0, 1 + slots + slot)]):
                graph.curve(points, ui.theme.series[slot])
                graph.dot(points[-1], ui.theme.series[slot])

    def _draw_chips(self, ui: Ui, row: FRect) -> None:
        theme, picker = ui.theme, self.picker
        if picker.count > _MOST_CURVES:
            label = ui.look.say("Links")
            style = ui.style(16, theme.muted)
            ui.label(row, label, style)
            taken = style.width(label) + 8 * ui.unit
            row.update(row.left + taken, row.top, row.width - taken, row.height)
            chips = [(str(link + 1), theme.series[s]) for s, link in enumerate(picker.chosen)]
            picker.draw(ui, row, chips, 48)
            return
        cells = ui.columns(row, *[1] * _MOST_CURVES)
        for slot in range(picker.count):
            on, text = slot not in self.hidden, ui.look.say("Link {number}").format(number=slot + 1)
            colour = theme.series[slot] if on else mix(theme.muted, theme.control, 0.3)
            draw_chip(ui, slot, cells[slot], text, colour, on, partial(self._toggle, slot))

    def _toggle(self, slot: int) -> None:
        self.hidden ^= {slot}

    def _pick(self, of: Sample | Track) -> Floats:
        links = self.picker.chosen
        radians: Floats = np.concatenate([of.theta.T[links], of.omega.T[links]])
        return np.degrees(radians)

    def _follow(self) -> None:
        count = len(self.pendulum.now.theta)
        if count != self.picker.count:
            self.picker = SlotPicker(count, sorted({0, (count - 1) // 2, count - 1}))
            self.hidden = set()
        if self.trace.update(tuple(self.picker.chosen)):
            self._ranges = _new_ranges()


def _new_ranges() -> tuple[Range, Range]:
    return Range(180, symmetric=True), Range(symmetric=True)
