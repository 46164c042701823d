"""The part of the room that a pendulum can get to."""

import math
from collections.abc import Iterable
from typing import NamedTuple

import numpy as np

from render.play.pendulum import Pendulum
from sim.chain import Chain, Floats

_HIGHEST_LOW_SWING = 0.25  # reaches above the pivot
_HEADROOM, _NARROWEST = 0.05, 0.35  # reaches: above the pivot of a low swing, and to either side
_BEYOND_RAIL, _BELOW_RAIL = 0.2, 0.15  # reaches in view while a chain is balanced
_STANDING = -0.4  # the cosine of a link's angle


class Box(NamedTuple):
    """In m, with y up."""

    left: float
    bottom: float
    right: float
    top: float

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.top - self.bottom

    def holds(self, other: "Box") -> bool:
        slack = 1e-9 * self.width
        return bool((np.subtract(other, self) * (1, 1, -1, -1) >= -slack).all())


def union(boxes: Iterable[Box]) -> Box:
    lefts, bottoms, rights, tops = zip(*boxes, strict=True)
    return Box(min(lefts), min(bottoms), max(rights), max(tops))


def roaming(pendulum: Pendulum) -> float:
    """In m: how far a machine may take the pivot to either side."""
    rail, chain = pendulum.simulation.rail, pendulum.chain
    sway = abs(chain.sway_amplitude) * chain.is_swayed
    return min(rail.travel if rail else sway, 1e3 * chain.reach)


def starting_extent(pendulum: Pendulum) -> Box:
    """A chain that starts hanging still is there to be thrown, so it gets all of its reach."""
    chain, preset = pendulum.chain, pendulum.preset
    theta, omega = preset.angles(), preset.speeds()
    kinetic = preset.simulation(robot=False).sample(0.0).kinetic if omega.any() else 0.0
    if _is_balanced(pendulum):
        return _upright_extent(pendulum)
    is_still = not kinetic and bool((np.cos(theta) == 1).all())
    return _extent(pendulum, math.inf if is_still else _energy(chain, theta, kinetic))


def present_extent(pendulum: Pendulum) -> Box:
    if _is_balanced(pendulum) and np.cos(pendulum.now.theta).max() < _STANDING:
        joints = pendulum.joints()
        chain = Box(*joints.min(axis=0).tolist(), *joints.max(axis=0).tolist())
        return union((_upright_extent(pendulum), chain))
    return _extent(pendulum, _energy(pendulum.chain, pendulum.now.theta, pendulum.now.kinetic))


def _is_balanced(pendulum: Pendulum) -> bool:
    challenge = pendulum.preset.challenge
    return challenge is not None and challenge.kind == "balance"


def _upright_extent(pendulum: Pendulum) -> Box:
    """The rail and what is above it."""
    (x, y), reach = pendulum.home.tolist(), pendulum.chain.reach
    across = roaming(pendulum) + _BEYOND_RAIL * reach
    return Box(x - across, y - _BELOW_RAIL * reach, x + across, y + (1 + _HEADROOM) * reach)


def _energy(chain: Chain, theta: Floats, kinetic: float) -> float:
    """In J above hanging."""
    return kinetic + chain.gravity * float(chain.carried_moments @ (1 - np.cos(theta)))


def _extent(pendulum: Pendulum, energy: float) -> Box:
    chain, (x, y), reach = pendulum.chain, pendulum.home.tolist(), pendulum.chain.reach
    across, top = reach + roaming(pendulum), reach
    moments = chain.carried_moments
    is_bounded = chain.is_passive and chain.gravity > 0 and (moments > 0).all()
    is_plain = pendulum.preset.scenery == "none" and not pendulum.preset.challenge
    if is_bounded and not pendulum.simulation.rail and is_plain:
        # The energy bounds Σh(1 − cos θ). A height is largest when the cheapest links rise first,
        # and Cauchy and Schwarz bound the sideways reach.
        budget, lengths = energy / chain.gravity, chain.lengths
        order = np.argsort(moments / lengths)
        costs, rises = (np.append(0, np.cumsum(2 * each[order])) for each in (moments, lengths))
        highest = max(float(np.interp(budget, costs, rises)) - reach, 0.0)
        if highest <= _HIGHEST_LOW_SWING * reach and budget <= 1.25 * moments[0]:
            sideways = math.sqrt(2 * budget * float((lengths * lengths / moments).sum()))
            across, top = min(reach, max(sideways, _NARROWEST * reach)), highest + _HEADROOM * reach
    rim = _rim(pendulum)
    return Box(x - across - rim, y - reach - rim, x + across + rim, y + top + rim)


def _rim(pendulum: Pendulum) -> float:
    """In m: how far a game's rings stand out of the square of the chain's reach."""
    reach, rules = pendulum.chain.reach, pendulum.preset.challenge
    rings = rules.rings if rules else ()
    edges = [max(map(abs, ring.at)) + ring.radius_for(reach) for ring in rings]
    return min(max([reach, *edges]) - reach, 2 * reach)
