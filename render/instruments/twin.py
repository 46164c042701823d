"""Follows a twin of the motion on screen, and keeps what it showed."""

import math
from bisect import bisect_right
from collections.abc import Sequence
from time import perf_counter
from typing import NamedTuple

from render.play.events import NEW_ORIGINS, PlayEvent, any_of
from render.play.history import SPAN
from render.play.session import Session
from sim.divergence import Divergence
from sim.errors import SimulationError

ERROR = math.radians(0.1)  # in the start, for which the horizon is given
_FIRST_SPACING = 0.05  # s between notes; it doubles whenever there are too many
_MOST_NOTES = 320
_BUDGET = 0.003  # s of a frame, when catching up


class Note(NamedTuple):
    time: float  # s, on the session's clock
    distance: float  # rad
    exponent: float  # 1/s
    horizon: float  # s in which ERROR grows to 1 rad; infinity without chaos


class Twin:
    def __init__(self, session: Session) -> None:
        self.session = session
        self.trouble = ""
        self._divergence: Divergence | None = None
        self._notes: list[Note] = []
        self._spacing = _FIRST_SPACING
        self._seen = 0.0  # the latest time that it was asked to reach

    @property
    def notes(self) -> list[Note]:
        """Up to the present. Later ones are kept after a rewind, since play repeats them."""
        return self._notes[
            : bisect_right(self._notes, self.session.chosen.now.time, key=lambda n: n.time)
        ]

    @property
    def is_behind(self) -> bool:
        """Whether it trails the motion by more than one would notice."""
        lag = self.session.chosen.now.time - self._notes[-1].time if self._notes else 0.0
        return lag > 1 + 2 * self._spacing

    def notice(self, events: Sequence[PlayEvent]) -> None:
        if any_of(events, NEW_ORIGINS):
            self._divergence, self._notes = None, []

    def update(self, deadline: float) -> None:
        if not self.session.chosen.is_free:
            return
        if math.isfinite(deadline):
            deadline = min(deadline, perf_counter() + _BUDGET)
        try:
            self._follow(deadline)
        except SimulationError as error:
            self.trouble = str(error)

    def _follow(self, deadline: float) -> None:
        session, now = self.session, self.session.chosen.now
        longest_gap = SPAN * max(1.0, session.preset.time_scale)  # more is not worth catching up
        divergence = self._divergence
        if divergence is None or not divergence.start_time <= now.time <= self._seen + longest_gap:
            start = session.chosen.origin.sample
            start = start if now.time <= start.time + longest_gap else now
            chain, brake = session.chosen.chain, session.chosen.simulation.brake
            self._divergence = divergence = Divergence(chain, start, brake=brake)
            self._spacing, self.trouble = _FIRST_SPACING, ""
            self._notes, self._seen = [_note(divergence)], now.time
        self._seen = max(self._seen, now.time)
        while not self.trouble and (due := self._notes[-1].time + self._spacing) <= now.time:
            if not divergence.advance(due, deadline):
                return
            self._notes.append(_note(divergence))
            if len(self._notes) > _MOST_NOTES:
                self._notes, self._spacing = self._notes[::2], 2 * self._spacing
            if perf_counter() > deadline:
                return


def _note(of: Divergence) -> Note:
    return Note(of.time, of.distance, of.exponent, of.horizon(ERROR))
