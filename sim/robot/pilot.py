"""What the robot does at each tick. It chooses the cart's acceleration, and nothing else.

Calming damps a wide swing, in turns with model-predictive control. Near hanging, a linear-quadratic
regulator (LQR) takes over. Swinging up follows the plan with time-varying LQR. Balancing is LQR
about upright, and with dry friction the cart also trembles, which keeps the hinges slipping.
"""

import math
from enum import Enum
from functools import lru_cache
from operator import mul

import numpy as np

from sim.chain import Chain, Floats
from sim.pivot import PivotState, Rail
from sim.robot import regulators
from sim.robot.plan import Plan
from sim.robot.predictive_control import Course, PredictiveController
from sim.robot.rig import MOST_LINKS, TICK, Rig

# In the rig's units, and angles in rad.
_DAMPING = 0.67
_CENTRING = 0.135
_CART_DAMPING = 0.45
_DAMPING_SHARE = 0.6  # of the rail's acceleration
# Within these two, a regulator is better than damping.
_SMALL_SWING = 0.5
_SMALL_TURNING = 3.0
STILL_ANGLE = 0.08
STILL_TURNING = 0.1
STILL_CART = 0.1  # as a share of the rail's limits
# Dry friction may keep the chain from hanging straight, so "still" widens after each such wait.
_PATIENCE = 25.0
_MOST_LENIENCE = 5.0
# Damping and predictive control take turns, as the latter alone may hold one link upright.
_DAMPING_TURN = 8.0
_PREDICTIVE_TURN = 16.0
_STIR = 0.05  # rocks a link that rests upright, where neither method has any effect
_OFF_PLAN = 1.0  # rad from the planned angle, beyond which the swing-up is given up
# Balancing starts within the first two and ends beyond the last two. A share is of the rail's
# limits, and is above 1 because a recovery often survives some clipping.
_CATCH_LEAN = 0.4
_CATCH_SHARE = 1.5
_LOST_LEAN = 0.8
_LOST_SHARE = 4.0


class RobotPhase(Enum):
    CALMING = "calming"
    SWINGING_UP = "swinging up"
    BALANCING = "balancing"


class _Tuning:
    """The constants for one chain on one rail, in SI units. Plain floats are quickest here."""

    def __init__(self, chain: Chain, rail: Rail) -> None:
        rig = Rig(chain, rail)
        n = rig.links
        speed = rig.length / rig.time
        self.time = rig.time
        self.hanging: list[float] = rig.hanging.tolist()
        self.upright = [math.pi] * n
        self.settling = regulators.about_hanging(rig)
        self.balancing = regulators.about_upright(rig)
        self.predictive = PredictiveController(rig)
        self.damping: list[float] = (_DAMPING * speed * rig.moments).tolist()
        self.most_damping = _DAMPING_SHARE * float(rig.limits[2]) * rig.acceleration
        size, self.dither_ticks = regulators.dither(rig)
        self.dither = size * rig.acceleration
        self.stir = _STIR * rig.acceleration
        self.centring = _CENTRING / rig.time**2
        self.cart_damping = _CART_DAMPING / rig.time
        still = [STILL_ANGLE] * n + [STILL_TURNING] * n + [*(STILL_CART * rig.limits[:2])]
        self.per_still: list[float] = (1 / (still * rig.units)).tolist()


_tuning = lru_cache(maxsize=32)(_Tuning)


class Robot:
    """A `Pilot`. Without a plan it only calms the chain, or balances one that is upright."""

    def __init__(self, chain: Chain, rail: Rail, plan: Plan | None = None) -> None:
        if len(chain) > MOST_LINKS:
            raise ValueError(f"the robot handles 1 to {MOST_LINKS} links, not {len(chain)}")
        self.plan = plan
        self.phase = RobotPhase.CALMING
        self._rail = rail
        self._tuning = _tuning(chain, rail)
        self._began = 0.0  # s, the time at which the swing-up began
        self._knot = -1
        self._held = 0.0
        self._swung = 0.0  # s for which it has been calming a wide swing
        self._course: Course | None = None
        self._waited = 0.0  # s for which the chain has swung only a little

    def copy(self) -> "Robot":
        twin = object.__new__(type(self))
        vars(twin).update(vars(self))
        return twin

    def steer(self, theta: Floats, omega: Floats, pivot: PivotState) -> tuple[float, float]:
        angles = theta.tolist()
        rest = [*omega.tolist(), pivot.x, pivot.vx]
        wanted = None
        if self.phase is RobotPhase.SWINGING_UP:
            wanted = self._swing_up(angles, rest, pivot.time)
        if wanted is None:
            wanted = self._balance(angles, rest, pivot.time)
        if wanted is None:
            wanted = self._calm(angles, rest, pivot.time)
        return self._rail.allowed(pivot.x, pivot.vx, wanted, TICK), 0.0

    def _swing_up(self, angles: list[float], rest: list[float], time: float) -> float | None:
        """None once the plan is over, or the chain is too far from it."""
        if (plan := self.plan) is None:
            return None
        knot = math.floor((time - self._began + TICK / 1000) / plan.interval)
        if knot == self._knot:
            return self._held
        if not 0 <= knot < len(plan.accelerations):
            self.phase = RobotPhase.BALANCING
            return None
        n = len(angles)
        planned = plan.states[knot].tolist()
        offset = _angle_offsets(angles, planned)
        if max(map(abs, offset)) > _OFF_PLAN:
            return None
        offset += [now - meant for now, meant in zip(rest, planned[n:], strict=True)]
        correction = _dot(plan.gains[knot].tolist(), offset)
        self._knot = knot
        self._held = float(plan.accelerations[knot]) - correction
        return self._held

    def _balance(self, angles: list[float], rest: list[float], time: float) -> float | None:
        """None if it cannot balance. The limits widen once it does, so the phase is stable."""
        regulator = self._tuning.balancing
        holds = self.phase is RobotPhase.BALANCING
        most_lean, most_share = (_LOST_LEAN, _LOST_SHARE) if holds else (_CATCH_LEAN, _CATCH_SHARE)
        offset = _angle_offsets(angles, self._tuning.upright)
        if regulator is None or max(map(abs, offset)) > most_lean:
            return None
        offset += rest
        if np.abs(regulator.forecast.dot(offset)).max() > most_share:
            return None
        self.phase = RobotPhase.BALANCING
        self._waited = 0.0
        self._swung = 0.0
        quarter = round(time / TICK) // self._tuning.dither_ticks % 4
        return self._tuning.dither * (1, -1, -1, 1)[quarter] - _dot(regulator.gains, offset)

    def _calm(self, angles: list[float], rest: list[float], time: float) -> float:
        self.phase = RobotPhase.CALMING
        tuning = self._tuning
        *speeds, x, v = rest
        offset = _angle_offsets(angles, tuning.hanging)
        if (
            max(map(abs, offset)) < _SMALL_SWING
            and max(map(abs, speeds)) * tuning.time < _SMALL_TURNING
        ):
            offset += rest
            lenience = min(1 + self._waited / (_PATIENCE * tuning.time), _MOST_LENIENCE)
            self._waited += TICK
            if self.plan and max(map(abs, map(mul, offset, tuning.per_still))) < lenience:
                self.phase = RobotPhase.SWINGING_UP
                self._began = time
                self._knot = -1
                self._waited = self._swung = 0.0
                return self._swing_up(angles, rest, time) or 0.0
            if tuning.settling:
                return -_dot(tuning.settling.gains, offset)
        else:
            self._waited = 0.0
            self._swung += TICK
            if self._swung / tuning.time % (_DAMPING_TURN + _PREDICTIVE_TURN) > _DAMPING_TURN:
                self._course = tuning.predictive.course(self._course, angles + rest, time)
                if (foreseen := tuning.predictive.acceleration(self._course, time)) is not None:
                    return foreseen
        # The chain loses energy while the cart accelerates the way that its mass is moving.
        sideways = _dot(tuning.damping, list(map(mul, speeds, map(math.cos, angles))))
        damping = min(max(sideways, -tuning.most_damping), tuning.most_damping)
        if max(map(abs, speeds)) * tuning.time < STILL_TURNING:
            damping += tuning.stir * math.cos(time / tuning.time)
        return damping - tuning.centring * x - tuning.cart_damping * v


def _angle_offsets(angles: list[float], pose: list[float]) -> list[float]:
    """How far each link is from the pose, the short way round."""
    return [math.remainder(angle - pose[link], math.tau) for link, angle in enumerate(angles)]


def _dot(gains: list[float] | tuple[float, ...], values: list[float]) -> float:
    return float(sum(map(mul, gains, values)))
