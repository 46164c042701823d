"""Many copies of one chain, each obeying the full equations, stepped in lanes on every core."""

import math
from collections.abc import Sequence
from time import perf_counter

import numpy as np
from numpy.typing import ArrayLike, NDArray

from sim.brake import Brake
from sim.chain import Chain, Floats
from sim.kernels import lanes, layout, pairs
from sim.kernels.lanes import LANES
from sim.kernels.mechanism import mechanism_of
from sim.native.memory import aligned_zeros
from sim.native.workers import THREADS, in_parallel
from sim.pivot import PivotState
from sim.pivot_table import PivotMotionTable
from sim.sample import Sample
from sim.simulation import LARGEST_ANGLE, TIGHTEST_TOLERANCE, default_tolerance

GHOST_TOLERANCE = 2e-6
_LEAST_FLOAT32_SPREAD = math.radians(2)  # Rounding would be seen in a narrower fan.
_MOST_FLOAT32_COUPLING = 0.99  # A lower bob of 100 times the upper one's mass reaches this.
_FASTEST_FLOAT32 = 200.0  # rad/s, of a swing or a start
_SHORTEST_STEP = 2e-7  # s; a ghost that needs less is given up, so that it cannot stall the rest
_SHORTEST_CONTACT_STEP = 1e-11  # s, the same where solids touch, which they do only briefly
MOST_TIPS = 8  # of one ghost that are followed
_RUNAWAY = 30.0  # times the usual speed; such a ghost would make its whole block crawl
_LEAST_SWING = 10.0  # rad/s that count as usual for any chain
_LINK_STEPS_PER_CALL = 6_000  # of whole blocks: a millisecond between looks at the deadline
_LINKS_PER_PART = 3200 // LANES  # of whole blocks; less work is not worth a thread
_PAIR_BLOCKS_PER_PART = 800

Tips = NDArray[np.float32]


def _is_within(values: Floats, limit: float) -> bool:
    return bool(-limit <= values.min() and values.max() <= limit)


@np.errstate(over="ignore", invalid="ignore")
def _can_start(chain: Chain, theta: Floats, omega: Floats) -> NDArray[np.bool_]:
    """Which ghosts are finite, and not far faster than the usual one or than a free swing."""
    slowest_runaway = _RUNAWAY * _LEAST_SWING * chain.reach / chain.lengths.sum()
    if _is_within(theta, LARGEST_ANGLE) and _is_within(omega, slowest_runaway):
        return np.ones(len(theta), dtype=np.bool_)
    speeds = np.abs(omega) @ (chain.lengths / chain.reach)  # rad/s; a cracking tip counts little
    sound: NDArray[np.bool_] = np.isfinite(speeds) & (np.abs(theta) <= LARGEST_ANGLE).all(axis=1)
    if sound.any():
        usual = np.quantile(speeds[sound], 0.5, method="lower")
        swing = math.sqrt(abs(chain.gravity) / chain.reach) + abs(chain.spin_rate)
        sound &= speeds <= _RUNAWAY * (usual + max(swing, _LEAST_SWING))
    return sound


def _suits_float32(pair: Chain, omega: Floats) -> bool:
    """Whether its series stay far from overflow. A light upper link cracks like a whip."""
    upper, lower = pair.links
    coupling = (upper.length * lower.moment) ** 2 / lower.inertia
    is_balanced = coupling < _MOST_FLOAT32_COUPLING * (upper.inertia + lower.mass * upper.length**2)
    swing = math.sqrt(abs(pair.gravity) * max(abs(lower.moment) / lower.inertia, 1 / upper.length))
    usual_speed = np.abs(omega[len(omega) // 2]).max()
    return bool(is_balanced and swing + usual_speed < _FASTEST_FLOAT32)


class Ghosts:
    """Chains that start at `time` with angles `theta` and speeds `omega`, both (count, links)."""

    def __init__(
        self,
        chain: Chain,
        theta: ArrayLike,
        omega: ArrayLike = 0.0,
        time: float = 0.0,
        *,
        tolerance: float = GHOST_TOLERANCE,
        threads: int = THREADS,
        brake: Brake | None = None,
        allows_float32: bool = False,
    ) -> None:
        """Two links under gravity alone can step in float32. Their angles then lose whole turns."""
        angles = np.asarray(theta, dtype=np.float64)
        if angles.ndim != 2 or angles.shape[1] != len(chain) or not len(angles):
            raise ValueError(f"theta must have a row of {len(chain)} angles for each ghost")
        if not (TIGHTEST_TOLERANCE <= tolerance <= 1 and math.isfinite(time) and threads >= 1):
            raise ValueError(
                f"ghosts need a tolerance from {TIGHTEST_TOLERANCE} to 1, a finite time, "
                "and at least one thread"
            )
        speeds = np.broadcast_to(np.asarray(omega, dtype=np.float64), angles.shape)
        angles, speeds = chain.welded(angles, speeds)
        self.chain = chain
        self.count = len(angles)
        self.brake = brake if brake and time < brake.until else None
        self.time = float(time)
        self.tolerance = float(tolerance)
        self._threads = threads
        self._links, self._world = layout.link_table(chain), layout.world_of(chain, self.brake)
        self._longest = layout.longest_lane_step(self._world, tolerance)
        self._shortest = _SHORTEST_CONTACT_STEP if chain.has_contacts else _SHORTEST_STEP
        tips = chain.tip_links
        self.tip_links = np.array(tips[:: -(-len(tips) // MOST_TIPS)], dtype=np.intp)
        self._are_pairs = len(chain) == 2 and bool(self._world.feels_gravity_alone)

        is_float32 = allows_float32 and self._are_pairs and _suits_float32(chain, speeds)
        self.is_float32 = is_float32
        self.lanes = pairs.FLOAT32_LANES if is_float32 else LANES
        blocks = -(-self.count // self.lanes)
        self._alive = np.zeros((blocks, self.lanes), dtype=np.bool_)
        if self._longest >= _SHORTEST_STEP:
            self.alive[:] = _can_start(chain, angles, speeds)
        if is_float32 and not _is_within(angles, math.tau):
            with np.errstate(invalid="ignore"):
                angles = angles - math.tau * np.rint(angles / math.tau)
        self._blocks = self._first_blocks(angles, speeds, np.float32 if is_float32 else np.float64)
        self._clocks = np.zeros((blocks, lanes.CLOCK_FIELDS))
        self._clocks[:, [lanes.BEFORE, lanes.AFTER]] = time
        self._clocks[~self._alive.any(axis=1), lanes.AFTER] = math.inf
        self._furthest = self.time  # s; some blocks may be here while work is unfinished

        per_part = _PAIR_BLOCKS_PER_PART if self._are_pairs else _LINKS_PER_PART / len(chain)
        parts = min(blocks, 2 * threads, math.ceil(blocks / per_part))
        parts = max(parts, min(blocks, threads)) if len(chain) > 4 else parts
        self._edges = [blocks * part // parts for part in range(parts + 1)]
        self._memories = [aligned_zeros(lanes.memory_size(len(chain))) for _ in range(parts)]
        self._mechanisms = [mechanism_of(chain, LANES) for _ in range(parts)]
        self._pivot_motion = PivotMotionTable()
        self._legs = self._pivot_motion.table(time)
        self.aim([time])

    def _first_blocks(self, theta: Floats, omega: Floats, dtype: type[np.floating]) -> Floats:
        """A spare or dead lane mirrors the first living one of its block, and so costs no steps."""
        blocks, width = self._alive.shape
        links = len(self.chain)
        vectors = pairs.BLOCK_VECTORS if self._are_pairs else lanes.BLOCK_STATES * 2 * links
        memory = aligned_zeros(blocks * vectors * width, dtype)
        rows = memory.reshape(blocks, -1, 2, links, width)
        whole = self.count // width
        block, lane = np.divmod(np.flatnonzero(~self._alive), width)
        mirrored = block * width + self._alive[block].argmax(axis=1)
        for row, values in enumerate((theta, omega)):
            state = rows[:, 0, row].transpose(0, 2, 1)  # (blocks, lanes, links)
            with np.errstate(over="ignore"):  # Only a dead ghost is too large for float32.
                state[:whole] = values[: whole * width].reshape(whole, width, links)
                state[whole:, : self.count % width] = values[whole * width :]
                state[block, lane] = values[mirrored]
            if not self._are_pairs:
                rows[:, 2, row] = rows[:, 0, row]
        return memory.reshape(blocks, -1)

    @staticmethod
    def around(
        chain: Chain,
        sample: Sample,
        count: int,
        spread: float,
        brake: Brake | None = None,
        speeds: Floats | None = None,
        *,
        is_only_seen: bool = False,
    ) -> "Ghosts":
        """Like `sample`, with first angles evenly over `spread` (rad), centred on its own.

        Where solids can touch, that might put one inside another. There the first speeds differ
        instead, by as much as would move the angles so far in a swing. With `speeds` (N,) in rad/s,
        all speeds also run from so much less to so much more.

        A fan that `is_only_seen`, until it has scattered, may step in float32.
        """
        # Each link's values lie together, because numpy is slow along a short axis.
        theta, omega = (each[:, None].repeat(count, 1).T for each in (sample.theta, sample.omega))
        offsets = np.linspace(-spread / 2, spread / 2, count) if count > 1 else spread
        if chain.has_contacts:
            omega[:, 0] += offsets * (chain.swing_rate or 1.0)
        else:
            theta[:, 0] += offsets
        if speeds is not None:
            omega += (speeds[:, None] * np.linspace(-1, 1, count)).T
        # Their error must stay far below their spread, or it is what would part them.
        tolerance = max(min(GHOST_TOLERANCE, spread * 2e-4), 10 * default_tolerance(len(chain)))
        return Ghosts(
            chain,
            theta,
            omega,
            sample.time,
            tolerance=tolerance,
            brake=brake,
            allows_float32=is_only_seen and spread >= _LEAST_FLOAT32_SPREAD,
        )

    @property
    def alive(self) -> NDArray[np.bool_]:
        """(count,): false for a ghost that blew up."""
        return self._alive.ravel()[: self.count]

    @property
    def steps(self) -> int:
        """How many steps the living ghosts have taken, all together. Rejected ones do not count."""
        return int(self._clocks[:, lanes.STEPS] @ self._alive.sum(axis=1))

    def ride(self, pivots: Sequence[PivotState]) -> None:
        """Carry the ghosts' pivot through these ticks, in rising order, from the next `aim` on.

        Each holds until the next one's time. The last holds for one tick, and then the pivot
        rests. A tick may be given twice. Tips are still measured from the pivot.
        """
        self._pivot_motion.add(pivots, self._furthest)

    def aim(self, times: ArrayLike, *, with_tips: bool = True, spare_rows: int = 0) -> None:
        """Choose the rising times, none in the past, through which `work` is to take the ghosts.

        The tips then start with `spare_rows` that are unset, which saves the caller a large copy.
        """
        wanted = np.array(times, dtype=np.float64, ndmin=1)
        if wanted.ndim != 1 or not len(wanted) or not np.isfinite(wanted).all():
            raise ValueError("the ghosts need a list of one or more finite times")
        if wanted[0] < self._furthest or (wanted[1:] < wanted[:-1]).any():
            raise ValueError(f"the ghosts are at t = {self._furthest} s, and only go forward")
        self._times = wanted
        rows = spare_rows + len(wanted) * with_tips
        self._all_tips = np.empty((rows, 2, len(self.tip_links) * self.count), dtype=np.float32)
        self._tips = self._all_tips[spare_rows:]
        self._states = np.empty((0, 2, len(self.chain), self._alive.size), self._blocks.dtype)
        self._clocks[:, lanes.READINGS] = 0
        self._next_blocks = self._edges[:-1]
        self._is_newly_aimed = True

    def work(self, deadline: float = math.inf) -> Tips | None:
        """The tips at those times, (times, 2, count) in m, or None if `perf_counter` passed
        `deadline` first; then call again. A ghost that has blown up is NaN throughout.

        With several `tip_links`, the last axis has all ghosts for each of those in turn.
        """

        def work_on(part: int) -> None:
            while self._next_blocks[part] < self._edges[part + 1]:
                self._next_blocks[part] = self._advance_part(part)
                if perf_counter() > deadline:
                    return

        if self._is_newly_aimed and self._pivot_motion.first_change < math.inf:
            self._follow_pivot()
        self._furthest = float(self._times[-1])
        self._is_newly_aimed = False
        in_parallel(work_on, len(self._memories), self._threads)
        if self._next_blocks != self._edges[1:]:
            return None
        self.time = self._furthest
        if not self.alive.all():
            self._tips[..., np.tile(~self.alive, len(self.tip_links))] = math.nan
        return self._all_tips

    def _advance_part(self, part: int) -> int:
        """For about a millisecond. Returns its first block that has not finished."""
        first = self._next_blocks[part]
        stop = self._edges[part + 1]
        most_steps = max(1, _LINK_STEPS_PER_CALL // len(self.chain))
        if self._are_pairs:
            return pairs.advance(
                self._links, self._world.gravity, self._legs, self._blocks, self._clocks,
                self._alive, self._times, self._tips, self._states, self.tolerance, _SHORTEST_STEP,
                first, stop, most_steps,
            )  # fmt: skip
        return lanes.advance(
            self._links, self._mechanisms[part], self.tip_links, self._world, self._legs,
            self._blocks, self._clocks, self._alive, self._memories[part], self._times, self._tips,
            self._states, self.tolerance, self._shortest, self._longest, first, stop, most_steps,
        )  # fmt: skip

    def _follow_pivot(self) -> None:
        """A block whose last step reached past a change of the pivot takes that back."""
        before = self._clocks[:, lanes.BEFORE]
        after = self._clocks[:, lanes.AFTER]
        living = after < math.inf
        beyond = living & (after > self._pivot_motion.first_change)
        if self._are_pairs:  # a series holds for any part of its step
            after[beyond] = np.maximum(before[beyond], self._pivot_motion.first_change)
        elif beyond.any():
            half = self._blocks.shape[1] // 2
            self._blocks[beyond, :half] = self._blocks[beyond, half:]
            after[beyond] = before[beyond]
        self._legs = self._pivot_motion.table(
            float(before.min(where=living, initial=self._furthest))
        )

    def advance(self, time: float) -> None:
        self.aim([time], with_tips=False)
        self.work()

    def trace(self, times: ArrayLike) -> Floats:
        """Advance through `times`, and give the angles and speeds as (times, 2, links, count)."""
        self.aim(times, with_tips=False)
        self._states = np.empty((len(self._times), *self._states.shape[1:]), self._blocks.dtype)
        states = self._states[..., : self.count]
        self.work()
        self.aim([self.time], with_tips=False)
        states[..., ~self.alive] = math.nan
        return states

    def states(self, every: int = 1) -> tuple[Floats, Floats]:
        """Angles and speeds at `time`, each (count, links); NaN for a ghost that blew up.

        With `every`, only the first ghost of each so many blocks. Not while work is unfinished.
        """
        if self._furthest != self.time:
            raise ValueError("the ghosts are at different times until their work is finished")
        blocks, clocks = (np.ascontiguousarray(a[::every]) for a in (self._blocks, self._clocks))
        states = np.empty((len(blocks), 2, len(self.chain), self.lanes), blocks.dtype)
        (pairs if self._are_pairs else lanes).read_states(blocks, clocks, self.time, states)
        by_ghost = states.transpose(1, 0, 3, 2)
        if not self.alive.all():
            by_ghost[:, ~self._alive[::every]] = math.nan
        if every > 1:
            return by_ghost[0, :, 0], by_ghost[1, :, 0]
        theta, omega = by_ghost.reshape(2, -1, len(self.chain))[:, : self.count]
        return theta, omega
