"""Ghosts that left the chain together, and their way through each frame."""

import math
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np

from render.play.pivot_history import PivotHistory
from sim.brake import Brake
from sim.chain import Chain, Floats
from sim.ghosts import Ghosts, Tips
from sim.sample import Sample

FEW = 24  # so many ghosts or fewer are shown as whole chains
LONGEST_CHORD = 1 / 150  # s between the points of a tip's path
_SHARPEST_CHORD = 0.07  # rad that a link may turn between them: under 0.3 px off the arc at 1080p
_MOST_CHORDS = 8  # in one frame
_MOST_FAST_CHORDS = 24  # in one frame, for ghosts that turn fast
_SHOWN_CHAINS = 60  # About so many ghosts of a large fan show their whole chain, faintly.
_MOST_GAPS = 1000  # Between closer ghosts than so many of a fan, rounding would count as stretch.
_FORESIGHT_SLACK = 0.02  # of a frame. A foreseen frame that ends so near the real one is taken.

# A fan's stretch is the length of the line through its tips, in reaches, judged by its median gap.
_NOISE_STRETCH = 8.0
_FADING = 0.3  # s over which a fan's light comes on, and goes out before it starts again
_LINGER = 6.0  # s for which a few ghosts stay after they have parted


@dataclass(frozen=True, eq=False)
class FanSeed:
    """All that decides how a fan moves, besides the motion of its pivot."""

    chain: Chain
    sample: Sample
    count: int
    spread: float  # rad
    brake: Brake | None
    speeds: Floats | None  # rad/s, of a burst
    is_silk: bool  # It is a crowd that starts again once it has scattered.

    def ghosts(self) -> Ghosts:
        return Ghosts.around(
            self.chain,
            self.sample,
            self.count,
            self.spread,
            self.brake,
            self.speeds,
            is_only_seen=self.is_silk,
        )


class FanState(NamedTuple):
    """A fan in one frame, in a few bytes."""

    seed: FanSeed
    time: float  # s
    fading_since: float | None


def _levers(ghosts: Ghosts) -> Floats:
    """(N, free ends) m: how much of each link lies on the way from the pivot to each free end."""
    chain, tips = ghosts.chain, ghosts.tip_links
    if chain.linkage.is_row:
        return chain.lengths[:, None]
    levers = np.abs(chain.linkage.arms[tips].T)
    levers[tips, np.arange(len(tips))] = chain.lengths[tips]
    return levers


@dataclass(frozen=True, eq=False)
class Move:
    """A fan's way from one time to the next, and how it is at the end."""

    time: float  # s
    paths: Tips  # (points, 2, free ends · count) m, in the room: all ghosts for each end in turn
    segments: Floats  # (some of the ghosts, links, 2, 2) m
    turning: float  # rad/s
    stretch: float  # the most so far


class Fan:
    latest: Move  # It is what the fan shows. Its ghosts may be on their way to the next frame.

    def __init__(self, seed: FanSeed, pivot: PivotHistory, ghosts: Ghosts | None = None) -> None:
        """It has the seed's own ghosts, unless others are given."""
        self.seed = seed
        self.ghosts = ghosts = seed.ghosts() if ghosts is None else ghosts
        self._pivot = pivot
        self._times = np.array([ghosts.time])  # s, to which the ghosts are on their way
        self._pivots = pivot.places(self._times)  # m, at those times
        self._last_pivot_time = -math.inf  # s, of the last state of the pivot that they were given
        self.born = ghosts.time
        self.is_burst = False  # Then it is bright from the start.
        self.is_stale = False  # The chain has been pushed since this fan left it.
        self.fading_since: float | None = None
        self.moves: list[Move] = []  # in this frame
        self.upcoming: Move | None = None  # once the ghosts have come to where they were aimed
        self._noisy_since = math.inf
        self._is_working = False
        self._is_ahead = False  # whether that frame was only foreseen
        self._levers = _levers(ghosts)
        paths = ghosts.work()
        assert paths is not None
        self._arrive(self._read(paths, stretch=0.0))

    @property
    def time(self) -> float:
        return self.latest.time

    @property
    def tips(self) -> Tips:
        """(2, free ends · count) m."""
        tips: Tips = self.latest.paths[-1]
        return tips

    @property
    def stretch(self) -> float:
        return self.latest.stretch

    @property
    def state(self) -> FanState:
        return FanState(self.seed, self.time, self.fading_since)

    @property
    def brightness(self) -> float:
        return self.brightness_at(self.time)

    def brightness_at(self, time: float) -> float:
        if self.fading_since is not None:
            return max(0.0, 1 - (time - self.fading_since) / _FADING) ** 2
        if self.is_burst or self.ghosts.count <= FEW:
            return 1.0
        return min(1.0, 0.02 + (time - self.born) / _FADING)

    @property
    def is_noise(self) -> bool:
        """A few whole chains are still worth watching for a while after they part."""
        return self.time >= self._noisy_since + (_LINGER if self.ghosts.count <= FEW else 0)

    def follow(self, time: float, stride: float, deadline: float) -> None:
        """Move toward `time`, by no more than `stride`."""
        start = self.time
        self.moves = []
        # The last move may have ended a little short, and a pause must not make up for that.
        slack = _FORESIGHT_SLACK * (self._times[-1] - start) if self._is_ahead else 0.0
        if time <= start + slack:
            return
        was_ahead = self._is_ahead
        self._is_ahead = False
        if not self._is_working:
            self._aim(min(time, start + stride))
        self._finish(deadline)
        is_short = time - self.time > _FORESIGHT_SLACK * (self.time - start)
        if was_ahead and self.moves and is_short:
            self._aim(min(time, self.time + stride))
            self._finish(deadline)

    def foresee(self, time: float) -> None:
        """Aim at the end of the next frame, unless the last one is unfinished."""
        if not self._is_working and time > self.time:
            self._aim(time)
            self._is_ahead = True

    def work(self, deadline: float) -> bool:
        """Returns whether the ghosts have arrived. It changes nothing that the fan shows."""
        if self.upcoming is None and (paths := self.ghosts.work(deadline)) is not None:
            paths[0] = self.tips
            self.upcoming = self._read(paths, self.stretch)
        return self.upcoming is not None

    def fly_to(self, ends: Floats, share: float) -> None:
        """Close `share` of each tip's distance to its own link's end, of the `ends` (N, 2).

        This is a picture, not physics.
        """
        goals = ends[self.ghosts.tip_links].T.astype(np.float32).repeat(self.ghosts.count, axis=1)
        moved = self.tips + (goals - self.tips) * np.float32(share)
        paths = np.stack([self.tips, moved])
        self.latest = replace(self.latest, paths=paths, segments=self.latest.segments[:0])
        self.moves = [self.latest]

    def thinned(self, count: int) -> "Fan":
        """The same fan with fewer ghosts, or itself while its ghosts are at different times."""
        old = self.ghosts
        if self._is_working or count >= old.count:
            return self
        kept = np.linspace(0, old.count - 1, count).round().astype(np.intp)
        theta, omega = (values[kept] for values in old.states())
        fewer = Ghosts(
            old.chain,
            theta,
            omega,
            old.time,
            tolerance=old.tolerance,
            brake=old.brake,
            allows_float32=old.is_float32,
        )
        fan = Fan(self.seed, self._pivot, fewer)
        fan.born = self.born
        fan.is_burst, fan.is_stale = self.is_burst, self.is_stale
        fan.fading_since = self.fading_since
        return fan

    def _aim(self, end: float) -> None:
        start = self.time
        chords = min(_MOST_CHORDS, math.ceil((end - start) / LONGEST_CHORD))
        turning = math.ceil((end - start) * self.latest.turning / _SHARPEST_CHORD)
        chords = max(chords, min(turning, _MOST_FAST_CHORDS))
        chord = (end - start) / chords
        self._times = np.array([*(start + chord * k for k in range(1, chords)), end])
        self._pivots = self._pivot.places(self._times)
        self._pass_on_pivot_motion(start)
        self.ghosts.aim(self._times, spare_rows=1)
        self._is_working = True

    def _finish(self, deadline: float) -> None:
        """Arrive where the ghosts were aimed, unless the deadline comes first."""
        self.work(deadline)
        if move := self.upcoming:
            self.upcoming = None
            self._is_working = False
            self.moves.append(move)
            self._arrive(move)

    def _arrive(self, move: Move) -> None:
        self.latest = move
        if move.stretch > _NOISE_STRETCH:
            self._noisy_since = min(self._noisy_since, move.time)

    def _pass_on_pivot_motion(self, start: float) -> None:
        """The ghosts hang from the chain's pivot, so a robot makes no corrections for them."""
        states = [state for state in self._pivot.since(start) if state.time > self._last_pivot_time]
        if states and not (
            math.isinf(self._last_pivot_time) and all(state.is_still for state in states)
        ):
            self.ghosts.ride(states)
            self._last_pivot_time = states[-1].time

    def _read(self, paths: Tips, stretch: float) -> Move:
        ghosts = self.ghosts
        pivots = self._pivots
        if pivots.any():
            paths[-len(self._times) :] += pivots[..., None].astype(np.float32)
        every = 1 if ghosts.count <= FEW else max(2, ghosts.count // (ghosts.lanes * _SHOWN_CHAINS))
        theta, omega = ghosts.states(every)
        segments = ghosts.chain.segments(theta, pivots.reshape(-1, 2)[-1])
        # This is how fast a straight chain would turn if its tip had the same acceleration.
        # `fmax` passes over the NaN of a ghost that blew up.
        bending = np.fmax.reduce(
            omega.astype(np.float64) ** 2 @ self._levers, axis=None, initial=0.0
        )
        turning = min(math.sqrt(bending / ghosts.chain.reach), 1e9)
        return Move(
            ghosts.time, paths, segments, turning, max(stretch, self._stretch_of(paths[-1]))
        )

    def _stretch_of(self, tips: Tips) -> float:
        count = self.ghosts.count
        if count == 1:
            return 0.0
        stride = max(1, count // 64)
        by_end = tips.reshape(2, -1, count)
        apart = 1 + count // _MOST_GAPS
        gaps = np.sort(np.hypot(*(by_end[..., apart::stride] - by_end[..., :-apart:stride])))
        # Of several free ends, the one whose ghosts have parted most counts.
        median = float(gaps[:, gaps.shape[1] // 2].max()) / apart / self.ghosts.chain.reach
        # A line through a few tips is never long, so a few ghosts count as twenty.
        stretch = median * max(count, 2.5 * _NOISE_STRETCH)
        return stretch if math.isfinite(stretch) else math.inf
