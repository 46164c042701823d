"""Release or throw so that the free tip collects every ring in one try."""

import math
from enum import Enum, auto
from typing import TYPE_CHECKING

import numpy as np

from presets.schema import Preset
from render.play.events import Kind, PlayEvent, any_of
from render.play.games.game import ROUNDING, Game, Phase, next_tick
from render.play.grab import PIVOT, Spot
from render.play.ticks import Batch
from sim.chain import Floats

if TYPE_CHECKING:
    from render.play.session import Session

RUN_UP = 0.15  # reaches beyond its edge: so far from a ring must the free tip have been
_USUAL_TRIES = math.inf, 6, 2  # for 1, 2 and 3 stars
_SHOWN = 1.4  # s for which a failed try stays


class Miss(Enum):
    TOO_STRONG = auto()
    TOUCHED = auto()  # a ring to avoid
    TIME_UP = auto()


class Targets(Game):
    _tip: Floats  # m, at the last tick

    def __init__(self, session: "Session", level: Preset) -> None:
        super().__init__(session, level)
        self.avoids = np.array([ring.avoid for ring in self.rules.rings])
        self.tries = 0
        self.miss: Miss | None = None  # of the last try
        self._end = 0.0  # s
        self._clear()

    @property
    def centres(self) -> Floats:
        """(rings, 2) m in the room."""
        return np.asarray(self.pendulum.home + [ring.at for ring in self.rules.rings])

    @property
    def radii(self) -> Floats:
        return np.array([ring.radius_for(self.pendulum.chain.reach) for ring in self.rules.rings])

    @property
    def wanted(self) -> int:
        return int((~self.avoids).sum())

    @property
    def seconds_left(self) -> float:
        is_running = self.phase is Phase.RUNNING
        return max(0.0, self._end - self.pendulum.now.time) if is_running else self.rules.duration

    def offers(self, spot: Spot) -> bool:
        return spot != PIVOT

    def began(self) -> None:
        """The tries go on counting until the level is won, and so does any foul play."""
        was_spoiled = self._is_spoiled and self.tries > 0 and self.phase is not Phase.OVER
        self._new_try()
        super().began()
        self._is_spoiled = was_spoiled

    def nudge(self, right: int, up: int, is_fine: bool) -> None:
        self._turn_link(right, up, is_fine)

    def update(self, events: list[PlayEvent]) -> None:
        if self.pendulum.is_held and not self.session.paused:
            if self.phase is not Phase.AIMING:
                self._new_try()
                self._enter(Phase.AIMING)
        elif self.phase is Phase.AIMING and (
            any_of(events, (Kind.THROWN,)) or not self.session.paused
        ):
            self._go()
        elif self.phase is Phase.SHOWING and self.age > _SHOWN:
            self.session.restart()
        super().update(events)

    def see(self, ticks: Batch) -> None:
        if self.phase is not Phase.RUNNING or self.pendulum.is_held:
            return
        centres, radii = self.centres, self.radii
        for time, tip in zip(ticks.times, ticks.joints[:, -1], strict=True):
            start, self._tip = self._tip, tip
            touched = _gaps(start, tip, centres) <= radii
            if (touched & self.avoids).any():
                return self._fail(Miss.TOUCHED, time, tip)
            for ring in np.flatnonzero(touched & self.is_armed & ~self.is_collected):
                self.is_collected[ring], self.score = True, self.score + 1
                self._tell(Kind.SCORED, time, centres[ring])
            if self.score == self.wanted:
                stars = sum(self.tries <= most for most in self.rules.stars or _USUAL_TRIES)
                return self._finish(time, tip, stars, -self.tries)
            if time >= self._end - ROUNDING:
                return self._fail(Miss.TIME_UP, time, tip)
            self._arm()

    def _go(self) -> None:
        super()._go()
        now, self._tip = self.pendulum.now, self.pendulum.joints()[-1]
        self.tries, self.miss, self._end = (
            self.tries + 1,
            None,
            next_tick(now.time) + self.rules.duration,
        )
        self._arm()
        if self.has_too_much_energy:
            self._fail(Miss.TOO_STRONG, now.time, self._tip)

    def _arm(self) -> None:
        clear = self.radii + RUN_UP * self.pendulum.chain.reach
        self.is_armed |= np.hypot(*(self.centres - self._tip).T) > clear

    def _fail(self, why: Miss, time: float, place: Floats) -> None:
        self.miss = why
        self._enter(Phase.SHOWING)
        self._tell(Kind.MISSED, time, place)

    def _new_try(self) -> None:
        if self.phase is Phase.OVER:
            self.tries, self.is_record, self._is_spoiled = 0, False, False
        self._clear()

    def _clear(self) -> None:
        self.is_collected, self.is_armed = np.zeros((2, len(self.avoids)), dtype=np.bool_)
        self._tip = self.pendulum.joints()[-1]


def _gaps(start: Floats, end: Floats, points: Floats) -> Floats:
    """From each point to the segment, so that a fast tip cannot jump a ring."""
    along = end - start
    shares = np.clip((points - start) @ along / (along @ along or 1.0), 0, 1)
    return np.asarray(np.hypot(*(points - start - shares[:, None] * along).T))
