"""A ball that is let go with the chain's end, and a record of their race to the bottom."""

import math
from time import perf_counter
from weakref import WeakKeyDictionary

import numpy as np

from render.draw.canvas import Canvas
from render.draw.colour import mix
from render.draw.theme import Theme
from render.play.history import Origin
from render.play.session import Session
from render.scene.camera import Camera
from sim.chain import Floats
from sim.errors import SimulationError
from sim.simulation import TICK, Simulation

_BESIDE, _FINISH = 0.36, -0.94  # reaches: from the chain's end to the ball, and the line's height
_FLASHES = 10  # in the time that a ball takes to fall one reach
_LONGEST_RACE = 4.0  # in that same time
_LONGEST_RECORD = 10.0  # s
_BUDGET = 0.002  # s of each frame
_BALL = 21.0  # camera units, in radius


def ball_heights(session: Session, times: Floats) -> Floats:
    """In m. The ball leaves with the height and upward speed that the end had when let go."""
    chain, start = session.simulation.chain, session.origin.sample
    height = chain.joints(start.theta)[-1, 1]
    rising = float(chain.lengths @ (np.sin(start.theta) * start.omega))
    ages = times - start.time
    return np.asarray(height + (rising - 0.5 * chain.gravity * ages) * ages)


class _Course:
    """The path of the chain's end, from a copy of the motion: the history's is too coarse."""

    def __init__(self, origin: Origin) -> None:
        self._twin, self._chain = origin.simulation.copy(), origin.simulation.chain
        reach, gravity = self._chain.reach, self._chain.gravity
        self._fall = math.sqrt(2 * reach / gravity) if gravity > 0 else math.inf
        self._start = origin.sample.time
        self._end = self._start + min(_LONGEST_RACE * self._fall, _LONGEST_RECORD)
        self._rows: list[tuple[float, float, float]] = []  # time, x, y
        self.finish = math.inf  # s, when the end crossed the line
        self._note(self._start, origin.sample.theta)

    def follow(self, now: float, deadline: float) -> None:
        """Go on to the simulated time `now`, or until `perf_counter` passes `deadline`."""
        if self._twin.time < min(now, self._end, self.finish):
            try:
                self._twin.advance(min(now, self._end), deadline=deadline, on_tick=self._note)
            except SimulationError:  # the session reports it
                self._end = self._start

    def flashes(self, now: float) -> tuple[Floats, Floats]:
        """Times (n,) and places (n, 2) so far, as under a strobe light, and at the finish."""
        known, *path = np.array(self._rows).T
        gap = min(max(self._fall / _FLASHES, TICK), _LONGEST_RECORD)
        times = np.append(np.arange(self._start, self._end, gap), self.finish)
        times = times[(times < self.finish - 0.3 * gap) | (times == self.finish)]
        times = times[times <= min(now, known[-1])]
        return times, np.column_stack([np.interp(times, known, part) for part in path])

    def _note(self, time: float, theta: Floats) -> None:
        (x, y), line = self._chain.joints(theta)[-1], _FINISH * self._chain.reach
        if y <= line and self.finish == math.inf:
            before, _, above = self._rows[-1] if self._rows else (time, x, y)
            self.finish = float(np.interp(line, (y, above), (time, before)))
        self._rows.append((time, x, y))


_courses: WeakKeyDictionary[Simulation, _Course] = WeakKeyDictionary()  # by the origin's simulation


def _course_of(origin: Origin) -> _Course:
    if origin.simulation not in _courses:
        _courses[origin.simulation] = _Course(origin)
    return _courses[origin.simulation]


def catch_up_race(session: Session) -> None:
    """Work out all of the race so far, of which drawing does only a little in each frame."""
    _course_of(session.origin).follow(session.now.time, math.inf)


def draw_race(canvas: Canvas, theme: Theme, camera: Camera, session: Session) -> None:
    chain, unit, blue = session.simulation.chain, camera.unit, theme.series[0]
    reach, finish = chain.reach, _FINISH * chain.reach
    start = chain.joints(session.origin.sample.theta)[-1, 0]
    lane = start + math.copysign(_BESIDE * reach, start)
    lane = min(max(lane, -reach), reach)

    side = round(11 * unit)  # of a square of the chequered line
    grey = mix(theme.line, theme.muted, 0.4)
    left, level = camera.to_pixels((-0.8 * reach, finish))
    squares = np.arange(int(1.6 * camera.radius / side))
    for square in squares.tolist():
        x, y = left + square * side, level + square % 2 * side
        canvas.surface.fill(grey, (round(x), round(y), side, side))

    # Rungs join where the two were at the same moment. They tilt as one gets ahead.
    course = _course_of(session.origin)
    course.follow(session.now.time, perf_counter() + _BUDGET)
    times, tips = course.flashes(session.now.time)
    racing = ball_heights(session, times) >= finish
    times, tips = times[racing], tips[racing]
    balls = camera.to_pixels(
        np.column_stack([np.full_like(times, lane), ball_heights(session, times)])
    )
    ends = camera.to_pixels(tips)
    rungs = np.stack([ends, balls, np.full_like(ends, np.nan)], axis=1)
    canvas.line(rungs, 1.8 * unit, theme.muted, 0.55)
    canvas.discs(balls, 7 * unit, blue, 0.75)
    canvas.discs(ends, 7 * unit, theme.accent, 0.85)
    if len(times) > 1 and times[-1] == course.finish:  # the photo finish
        canvas.line(rungs[-1], 3 * unit, theme.text)
        canvas.discs(balls[-1], _BALL * unit, blue, rim=3 * unit)
        canvas.discs(ends[-1], _BALL * unit, theme.accent, rim=3 * unit)

    height = float(ball_heights(session, np.array(session.now.time)))
    floor = finish + _BALL * unit / camera.scale
    ball = camera.to_pixels((lane, min(max(height, floor), 2 * reach)))
    canvas.discs(ball, _BALL * unit, mix(blue, theme.bob[0], 0.55), lower=blue)
