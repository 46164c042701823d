"""A chain's state and its energy ledger at one instant."""

from typing import NamedTuple

from sim.chain import Floats


class Sample(NamedTuple):
    time: float  # s
    theta: Floats  # (N,) rad from straight down, not wrapped
    omega: Floats  # (N,) rad/s
    kinetic: float  # J, of the motion in the plane, relative to the pivot
    potential: float  # J, of gravity and spin
    total: float  # J
    dissipated: float  # J, taken by drag and friction
    work: float  # J, given by hands, shaking and changes to the chain
    drift: float  # J, total + dissipated - work - the first total: the integrator's error
