"""Many copies of one chain, each obeying the full equations, stepped in lanes on every core."""

import math
from time import perf_counter

import numpy as np
from numpy.typing import ArrayLike, NDArray

from sim.chain import Chain, Floats
from sim.kernels import lanes, layout
from sim.kernels.lanes import LANES
from sim.sample import Sample
from sim.simulation import default_tolerance
from sim.workers import THREADS, in_parallel

GHOST_TOLERANCE = 1e-6
_SHORTEST_STEP = 2e-7  # s; a ghost that needs less is given up, so that it cannot stall the rest
_LONGEST_STEP = 0.05  # s
_LINK_STEPS_PER_CALL = 6_000  # of whole blocks: under a millisecond between looks at the deadline
_LINKS_PER_PART = 400  # of whole blocks; less work is not worth a thread

Tips = NDArray[np.float32]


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
    ) -> None:
        angles = np.asarray(theta, dtype=np.float64)
        if angles.ndim != 2 or angles.shape[1] != len(chain) or not len(angles):
            raise ValueError(f"theta must have a row of {len(chain)} angles for each ghost")
        self.chain, self.count, self.time, self.tolerance = chain, len(angles), time, tolerance
        self._threads = threads
        self._links, self._world = layout.link_table(chain), layout.world_of(chain)
        self._longest = min(_LONGEST_STEP, layout.longest_step(self._world, tolerance))

        blocks = -(-self.count // LANES)
        filled = np.minimum(
            np.arange(blocks * LANES), self.count - 1
        )  # spare lanes repeat the last
        memory = layout.aligned_zeros(blocks * lanes.BLOCK_STATES * 2 * len(chain) * LANES)
        rows = memory.reshape(blocks, lanes.BLOCK_STATES, 2, len(chain), LANES)
        for row, values in enumerate((angles, np.broadcast_to(omega, angles.shape))):
            in_lanes = values[filled].reshape(blocks, LANES, -1).transpose(0, 2, 1)
            rows[:, 0, row] = rows[:, 2, row] = in_lanes
        self._blocks = memory.reshape(blocks, -1)
        self._clocks = np.zeros((blocks, lanes.CLOCK_FIELDS))
        self._clocks[:, [lanes.BEFORE, lanes.AFTER]] = time
        self._alive = np.full((blocks, LANES), self._longest >= _SHORTEST_STEP)
        self._clocks[~self._alive[:, 0], lanes.AFTER] = math.inf

        parts = min(blocks, 2 * threads, -(-blocks * len(chain) // _LINKS_PER_PART))
        parts = max(parts, min(blocks, threads)) if len(chain) > 4 else parts
        self._edges = [blocks * part // parts for part in range(parts + 1)]
        self._memories = [layout.aligned_zeros(lanes.memory_size(len(chain))) for _ in range(parts)]
        self.aim([time])

    @staticmethod
    def around(chain: Chain, sample: Sample, count: int, spread: float) -> "Ghosts":
        """Like `sample`, with first angles evenly over `spread` (rad), centred on its own."""
        theta = np.tile(sample.theta, (count, 1))
        theta[:, 0] += np.linspace(-spread / 2, spread / 2, count) if count > 1 else spread
        # Their error must stay far below their spread, or it is what would part them.
        tolerance = max(min(GHOST_TOLERANCE, spread * 2e-4), 10 * default_tolerance(len(chain)))
        return Ghosts(chain, theta, sample.omega, sample.time, tolerance=tolerance)

    @property
    def alive(self) -> NDArray[np.bool_]:
        """(count,): false for a ghost that blew up."""
        return self._alive.ravel()[: self.count]

    def aim(self, times: ArrayLike, *, with_tips: bool = True) -> None:
        """Choose the rising times, none in the past, through which `work` is to take the ghosts."""
        self._times = np.array(times, dtype=np.float64, ndmin=1)
        if not (self._times[0] >= self.time and math.isfinite(self._times[-1])):
            raise ValueError(f"the ghosts are at t = {self.time} s, and only go forward")
        self._tips = np.empty((len(self._times) * with_tips, 2, self._alive.size), dtype=np.float32)
        self._clocks[:, lanes.READINGS] = 0
        self._next_blocks = self._edges[:-1]

    def work(self, deadline: float = math.inf) -> Tips | None:
        """The tips at those times, (times, 2, count) in m, or None if `perf_counter` passed
        `deadline` first; then call again. A ghost that blew up has a NaN x."""
        most_steps = max(1, _LINK_STEPS_PER_CALL // len(self.chain))

        def work_on(part: int) -> None:
            while self._next_blocks[part] < self._edges[part + 1]:
                self._next_blocks[part] = lanes.advance(
                    self._links, self._world, self._blocks, self._clocks, self._alive,
                    self._memories[part], self._times, self._tips, self.tolerance, _SHORTEST_STEP,
                    self._longest, self._next_blocks[part], self._edges[part + 1], most_steps,
                )  # fmt: skip
                if perf_counter() > deadline:
                    return

        in_parallel(work_on, len(self._memories), self._threads)
        if self._next_blocks != self._edges[1:]:
            return None
        self.time = float(self._times[-1])
        return self._tips[:, :, : self.count]

    def advance(self, time: float) -> None:
        self.aim([time], with_tips=False)
        self.work()

    def states(self, every: int = 1) -> tuple[Floats, Floats]:
        """Angles and speeds at `time`, each (count, links); NaN for a ghost that blew up.

        With `every`, only the first ghost of each so many blocks. Not while work is unfinished.
        """
        blocks, clocks = (np.ascontiguousarray(a[::every]) for a in (self._blocks, self._clocks))
        states = np.empty((len(blocks), 2, len(self.chain), LANES))
        lanes.read_states(blocks, clocks, self.time, states)
        by_ghost = states.transpose(1, 0, 3, 2)
        if not self._alive.all():
            by_ghost[:, ~self._alive[::every]] = math.nan
        if every > 1:
            return by_ghost[0, :, 0], by_ghost[1, :, 0]
        theta, omega = by_ghost.reshape(2, -1, len(self.chain))[:, : self.count]
        return theta, omega
