"""How fast nearby motions part: the distance to a twin, and the largest Lyapunov exponent.

Three chains run in lanes that share every substep: a reference, a free twin, and a probe that is
pulled back whenever it strays. Shared steps give all three nearly the same integration error, so
it cancels in their differences, even where the tolerance is far larger than the gap.

The reference starts from the given sample but takes its own steps. In chaos it therefore leaves
the motion on the screen in the end, and goes on as another motion with the same energy and laws.
"""

import math
from time import perf_counter

import numpy as np

from sim.angles import wrapped
from sim.brake import Brake
from sim.chain import Chain, Floats
from sim.errors import SimulationError
from sim.ghosts import Ghosts
from sim.sample import Sample
from sim.simulation import default_tolerance

_REFERENCE, _TWIN, _PROBE = range(3)
_PROBE_GAP = 1e-8  # rad: far above rounding, and far below where growth stops being linear
_STRAY = 30.0  # the probe is pulled back once its gap has grown or shrunk by this factor
_CHECKS_PER_RADIAN = 8  # of the chain's own swing
_LARGEST_ANGLE = 100.0  # rad; beyond it whole turns are dropped, to keep the gap's digits
_SMALLEST_DISTANCE = 1e-17  # rad: below rounding, but still on a log scale
_REGULAR_GROWTH = 30.0  # regular motion grows by less than this times (1 + rate · t)
_TIGHTEST = 1e-11
_LOOSEST = 1e-5


class Divergence:
    """Follows `chain` from `start`, with a twin that starts `gap` rad away."""

    def __init__(
        self,
        chain: Chain,
        start: Sample,
        gap: float = 1e-9,
        brake: Brake | None = None,
        checks_per_radian: int = _CHECKS_PER_RADIAN,
    ) -> None:
        if not 0 < gap < math.inf:
            raise ValueError(f"the gap must be positive and finite, not {gap}")
        self.chain = chain
        self.gap = gap
        self.start_time = start.time
        self._norm = _Norm(chain, start)
        self._tolerance = min(max(100 * default_tolerance(len(chain)), _TIGHTEST), _LOOSEST)
        self._checks = 0
        self._check_rate = checks_per_radian * self._norm.rate  # 1/s
        self._brake = brake
        self._earlier_growth = 0.0  # the logarithm of all that pulling back has taken away
        self._is_aimed = False

        states = np.tile([start.theta, start.omega], (3, 1, 1))  # (chain, θ or ω, link)
        states[:, 0] = wrapped(states[:, 0])
        # A bend as well as a turn, since without gravity a turn alone would never grow.
        nudge = np.array([np.linspace(1, 0, len(chain), endpoint=False), np.zeros(len(chain))])
        nudge = nudge[:, chain.linkage.bodies]
        nudge /= self._norm(nudge, start.theta)
        states[_TWIN] += gap * nudge
        states[_PROBE] += _PROBE_GAP * nudge
        self._launch(states, start.time)

    @property
    def time(self) -> float:
        """In s, on the clock of `start`: the instant that the readings describe."""
        return self._ghosts.time

    @property
    def distance(self) -> float:
        """In rad, to the free twin. It is never 0, and levels off at a few rad."""
        return max(self._distance_to(_TWIN), _SMALLEST_DISTANCE)

    @property
    def exponent(self) -> float:
        """In 1/s: the mean rate at which a tiny error has grown since the start."""
        elapsed = self.time - self.start_time
        return self._growth() / elapsed if elapsed > 0 else 0.0

    def horizon(self, error: float) -> float:
        """The seconds in which `error` rad grows to 1 rad; infinity if no chaos has shown."""
        if not error > 0:
            raise ValueError(f"the error must be positive, not {error}")
        regular = _REGULAR_GROWTH * (1 + self._norm.rate * (self.time - self.start_time))
        # One undriven link cannot be chaotic, however much it shears when it nears the top.
        can_be_chaotic = len(self.chain.linkage.free_links) > 1 or self.chain.is_driven
        if not can_be_chaotic or self._growth() <= math.log(regular):
            return math.inf
        return max(0.0, -math.log(error)) / self.exponent

    def advance(self, time: float, deadline: float = math.inf) -> bool:
        """Go on to `time`. Returns False if `perf_counter` passed `deadline` first; call again.

        The readings at a given time do not depend on the calls that led there.
        """
        if not time < math.inf:
            raise ValueError(f"cannot advance to t = {time} s")
        while self.time < time:
            check = self.start_time + (self._checks + 1) / self._check_rate
            if not self._is_aimed:
                self._ghosts.aim([min(time, check)], with_tips=False)
            self._is_aimed = self._ghosts.work(deadline) is None
            if self._is_aimed:
                return False
            self._read()
            if self.time >= check:
                self._checks += 1
                self._pull_back()
            if perf_counter() > deadline:
                break
        return self.time >= time

    def _launch(self, states: Floats, time: float) -> None:
        self._states = states
        self._ghosts = Ghosts(
            self.chain,
            states[:, 0],
            states[:, 1],
            time,
            tolerance=self._tolerance,
            threads=1,
            brake=self._brake,
        )

    def _read(self) -> None:
        states = np.stack(self._ghosts.states(), axis=1)
        if not np.isfinite(states).all():
            raise SimulationError(
                f"the twin chains cannot be followed to t = {self.time:.6g} s: "
                "the chain is too stiff or too fast"
            )
        self._states = states

    def _pull_back(self) -> None:
        states = self._states.copy()
        stretch = self._stretch()
        if 1 / _STRAY < stretch < _STRAY and np.abs(states[_REFERENCE, 0]).max() < _LARGEST_ANGLE:
            return
        offset = (states[_PROBE] - states[_REFERENCE])[:, self.chain.linkage.bodies] / stretch
        states[:, 0] = wrapped(states[:, 0])
        states[_PROBE] = states[_REFERENCE] + offset
        self._earlier_growth += math.log(stretch)
        self._launch(states, self.time)

    def _growth(self) -> float:
        return self._earlier_growth + math.log(self._stretch())

    def _stretch(self) -> float:
        return max(self._distance_to(_PROBE), _SMALLEST_DISTANCE) / _PROBE_GAP

    def _distance_to(self, other: int) -> float:
        offset = self._states[other] - self._states[_REFERENCE]
        offset[0] = wrapped(offset[0])
        return self._norm(offset, self._states[_REFERENCE, 0])


class _Norm:
    """The size in rad of a small offset in angles and speeds: the root of the energy it holds.

    Turning every link by x has the size x. Small swings conserve the norm, so they show no growth,
    and it is the same for a chain of any size and weight.

    Its square is (δθ·C·δθ + δω·M·δω / g) / ΣC, where C holds the carried moments and M is the mass
    matrix. The motors and the starting speed add to g, so that it also works without gravity.
    """

    def __init__(self, chain: Chain, start: Sample) -> None:
        self._chain = chain
        inertias = np.array([link.inertia for link in chain.links])
        # The second term gives a weight to a link that is balanced on its hinge.
        weights = np.maximum(np.abs(chain.carried_moments), inertias / chain.reach / 2)
        self._weights = weights / weights.sum()
        pull = float(chain.effective_gravity + 2 * start.kinetic / weights.sum())  # m/s²
        pull = pull or chain.reach
        self._energy = pull * float(weights.sum())  # J: twice that of a turn by 1 rad
        self.rate = math.sqrt(pull / chain.reach)  # 1/s

    def __call__(self, offset: Floats, theta: Floats) -> float:
        angles, speeds = offset
        twice_kinetic = 2 * self._chain.kinetic_energy(theta, speeds)
        return math.sqrt(self._weights @ angles**2 + max(twice_kinetic, 0.0) / self._energy)
