"""A phase portrait: any angle or angular speed against any other."""

from collections.abc import Sequence

import numpy as np
from pygame import FRect

from render.draw.colour import mix
from render.input import Frame
from render.instruments.axis import Axis, Range
from render.instruments.graph import Graph, wrap_curve
from render.instruments.picker import SlotPicker
from render.instruments.trace import Trace
from render.play.events import PlayEvent
from render.play.history import Track
from render.play.session import Session
from render.ui.panel import Panel
from render.ui.widgets import Look, Ui
from sim.angles import wrapped
from sim.chain import Floats
from sim.sample import Sample

_AGES = 3  # shades, from the oldest part of the curve to the newest


class PhasePanel(Panel):
    """The picker's options are every angle, and then every speed."""

    name, title = "phase", "Phase portrait"
    least_height, most_height = 290.0, 500.0

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.picker = SlotPicker(0, ())
        self.trace = Trace(session, self._pick, 10.0, 600)
        self._ranges: list[Range] = []

    def notice(self, events: Sequence[PlayEvent]) -> None:
        self.trace.notice(events)

    def update(self, frame: Frame) -> None:
        self._follow()

    def draw(self, ui: Ui, area: FRect) -> None:
        self._follow()
        theme, (across, up) = ui.theme, self.picker.chosen
        chips = [(f"x: {self._symbol(across)}", theme.text), (f"y: {self._symbol(up)}", theme.text)]
        chips[self.picker.active] = chips[self.picker.active][0], theme.accent
        self.picker.draw(ui, ui.row(area), chips, 84)

        is_angle = self._is_angle(across), self._is_angle(up)
        points = wrap_curve(self.trace.rows[:, 1:], is_angle)
        x, y = (self._axis(ui.look, slot) for slot in (0, 1))
        graph = Graph(ui, area, x, y, caption_below=True)
        cuts = np.linspace(0, len(points) - 1, _AGES + 1).astype(int)
        for age in range(_AGES):
            colour = mix(theme.background, theme.series[0], 0.3 + 0.7 * (age / (_AGES - 1)) ** 1.5)
            graph.curve(points[cuts[age] : cuts[age + 1] + 1], colour, 1.6)
        graph.dot(points[-1], theme.accent, 5)

    def _axis(self, look: Look, slot: int) -> Axis:
        option, values = self.picker.chosen[slot], self.trace.rows[:, 1 + slot]
        if self._is_angle(option):
            name, unit = look.say("Angle of link {number}"), "°"
            values = wrapped(values, 360)
        else:
            name, unit = look.say("Angular speed of link {number}"), "°/s"
        low, high = self._ranges[slot].follow(values, self.session.elapsed)
        return Axis(low, high, name.format(number=self._link(option) + 1), unit)

    def _is_angle(self, option: int) -> bool:
        return option < self.picker.count // 2

    def _link(self, option: int) -> int:
        return option % (self.picker.count // 2)

    def _symbol(self, option: int) -> str:
        return f"{'θ' if self._is_angle(option) else 'ω'}{self._link(option) + 1}"

    def _pick(self, of: Sample | Track) -> Floats:
        chosen = self.picker.chosen
        return np.degrees(
            [(of.theta if self._is_angle(k) else of.omega).T[self._link(k)] for k in chosen]
        )

    def _follow(self) -> None:
        links = len(self.pendulum.now.theta)
        if 2 * links != self.picker.count:
            self.picker = SlotPicker(2 * links, (0, links))
        if self.trace.update(tuple(self.picker.chosen)):
            limits = (180 if self._is_angle(option) else np.inf for option in self.picker.chosen)
            self._ranges = [Range(limit, symmetric=True) for limit in limits]
