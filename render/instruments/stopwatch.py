"""A stopwatch on the simulated clock, with the period of the swing."""

from collections.abc import Sequence

import numpy as np
from pygame import FRect

from render.instruments.keys import PLATE_OPACITY
from render.instruments.numbers import Reading
from render.instruments.period import NoPeriod, measure_period
from render.instruments.trace import Trace
from render.play.events import BREAKS, NEW_ORIGINS, PlayEvent, any_of
from render.play.history import Track
from render.play.session import Session
from render.ui.widgets import ROW, Look, Ui, cut_bottom, cut_top
from sim.angles import wrapped
from sim.chain import Floats
from sim.sample import Sample

SIZES = (196, 130), (278, 56)  # units: the usual plate, and a flat one for a cramped stage
BARE_SIZES = (196, 84), (156, 56)  # without the buttons


class Stopwatch:
    """It starts from zero whenever the chain is let go."""

    def __init__(self, session: Session) -> None:
        self.session = session
        self.is_running = True
        self._is_stale = True  # the chain has been let go since the count began
        self._banked = self._since = 0.0  # s counted before `_since`, a simulated time
        self._links = 0, 0  # the one that is timed, and one that must keep step with it
        self._trace = Trace(session, self._pick, 60.0, 14_400)
        self._verdict: Reading[str] = Reading()

    @property
    def seconds(self) -> float:
        return self._banked + (
            self.session.chosen.now.time - self._since if self.is_running else 0.0
        )

    @property
    def period(self) -> float | NoPeriod:
        session, rows = self.session, self._trace.rows
        chain = session.chosen.chain
        rows = rows[rows[:, 0].searchsorted(session.chosen.origin.sample.time) :]
        return measure_period(rows, is_simple=len(chain) == 1 and not chain.is_driven)

    def toggle(self) -> None:
        self._banked, self._since = self.seconds, self.session.chosen.now.time
        self.is_running = not self.is_running

    def reset(self) -> None:
        self._banked, self._since = 0.0, self.session.chosen.now.time

    def notice(self, events: Sequence[PlayEvent]) -> None:
        self._trace.notice(events)
        if any_of(events, NEW_ORIGINS):
            self._is_stale = True
        if any_of(events, NEW_ORIGINS | BREAKS):
            self._verdict = Reading()

    def update(self) -> None:
        origin = self.session.chosen.origin
        if (
            self._is_stale
            or self.session.chosen.simulation.is_held
            or self.session.chosen.mount.is_held
            or self.session.chosen.now.time < self._since
        ):
            self._is_stale, self.is_running = False, True
            self._banked, self._since = 0.0, origin.sample.time
            widest, last = np.abs(wrapped(origin.sample.theta)), len(origin.sample.theta) - 1
            timed = int(widest.argmax())
            self._links = timed, 0 if timed else last
        self._trace.update(self._links)

    def verdict(self, look: Look) -> str:
        match period := self.period:
            case NoPeriod.AT_REST:
                return look.say("At rest")
            case NoPeriod.TOO_EARLY:
                return look.say("Timing the swing…")
            case NoPeriod.TOO_FAST:
                return look.say("Too fast to time")
            case NoPeriod.UNSTEADY:
                return look.say("No steady period")
        return look.fill(look.say("Period {seconds} s"), seconds=f"{period:.3f}")

    def draw(self, ui: Ui, rect: FRect, has_buttons: bool) -> None:
        """`rect` has one of SIZES, or of BARE_SIZES."""
        session, unit, say = self.session, ui.unit, ui.look.say
        is_flat = rect.height < 1.5 * ROW * unit
        ui.canvas.box(rect, 12 * unit, ui.theme.panel, PLATE_OPACITY)
        area = rect.inflate(-16 * unit, -12 * unit)
        buttons: list[FRect] = []
        if is_flat and has_buttons:
            area, *buttons = ui.columns(area, 142, 52, 56)
        elif has_buttons:
            buttons = ui.columns(cut_bottom(area, ROW * unit).inflate(0, -4 * unit), 1, 1)
        digits = ui.style(21 if is_flat else 32, bold=True)
        words = ui.style(16 if is_flat else 19, ui.theme.accent)
        subject = ui.look, session.paused and session.chosen.now.time
        verdict = self._verdict.get(session.elapsed, subject, lambda: self.verdict(ui.look))
        reading = ui.look.number(f"{self.seconds:.2f} s")
        ui.label(cut_top(area, 0.56 * area.height), reading, digits, "center")
        ui.label(area, verdict, words, "center")
        if buttons:
            verb = say("Stop") if self.is_running else say("Start")
            ui.button("start-stop", buttons[0], self.toggle, verb)
            ui.button("reset", buttons[1], self.reset, say("Reset"))

    def _pick(self, of: Sample | Track) -> Floats:
        timed, second = self._links
        return np.array([of.theta.T[timed], of.omega.T[timed], of.theta.T[second]])
