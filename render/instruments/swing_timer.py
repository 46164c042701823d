"""The period of one pendulum, since it was last let go."""

from collections.abc import Sequence

import numpy as np

from render.instruments.numbers import Reading
from render.instruments.period import NoPeriod, measure_period
from render.instruments.trace import Trace
from render.play.events import BREAKS, NEW_ORIGINS, PlayEvent, any_of
from render.play.history import Origin, Track
from render.play.pendulum import Pendulum
from render.play.session import Session
from sim.angles import wrapped
from sim.chain import Floats
from sim.sample import Sample


class SwingTimer:
    def __init__(self, session: Session, pendulum: Pendulum) -> None:
        self._session, self._pendulum = session, pendulum
        self._origin: Origin | None = None
        self._links = 0, 0  # the one that is timed, and one that must keep step with it
        self._trace = Trace(session, pendulum, self._pick, 60.0, 14_400)
        self._reading: Reading[float | NoPeriod] = Reading()

    @property
    def period(self) -> float | NoPeriod:
        rows, chain = self._trace.rows, self._pendulum.chain
        rows = rows[rows[:, 0].searchsorted(self._pendulum.origin.sample.time) :]
        return measure_period(rows, is_simple=len(chain) == 1 and not chain.is_driven)

    @property
    def reading(self) -> float | NoPeriod:
        """The period, as it was a moment ago."""
        subject = self._session.paused and self._pendulum.now.time
        return self._reading.get(self._session.elapsed, subject, lambda: self.period)

    def notice(self, events: Sequence[PlayEvent]) -> None:
        self._trace.notice(events)
        if any_of(events, NEW_ORIGINS | BREAKS):
            self._reading = Reading()

    def update(self) -> None:
        if (origin := self._pendulum.origin) is not self._origin:
            timed = int(np.abs(wrapped(origin.sample.theta)).argmax())
            self._origin, self._links = (
                origin,
                (timed, 0 if timed else len(origin.sample.theta) - 1),
            )
        self._trace.update(self._links)

    def _pick(self, of: Sample | Track) -> Floats:
        timed, second = self._links
        return np.array([of.theta.T[timed], of.omega.T[timed], of.theta.T[second]])
