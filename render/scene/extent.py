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
_ROPE_LINKS = 5  # from here on the energy says little: all of it could go to the last link
_ROPE_HEADROOM = 0.16  # reaches above the pivot, at the least
_FORESIGHT = 0.3  # s of wall time
_SURROUNDS = {"moon": (0.42, 0.24), "stand": (0.0, 0.14)}  # reaches: to either side, and below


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
    box = _extent(pendulum, math.inf if is_still else _energy(chain, theta, kinetic))
    if _is_dropped_rope(pendulum) and not is_still:
        return _lowered(box, pendulum, float(chain.joints(theta)[:, 1].max()))
    return box


def present_extent(pendulum: Pendulum) -> Box:
    if _is_balanced(pendulum) and np.cos(pendulum.now.theta).max() < _STANDING:
        joints = pendulum.joints()
        standing = Box(*joints.min(axis=0).tolist(), *joints.max(axis=0).tolist())
        return union((_upright_extent(pendulum), standing))
    chain, now = pendulum.chain, pendulum.now
    box = _extent(pendulum, _energy(chain, now.theta, now.kinetic))
    if pendulum.was_touched or not _is_dropped_rope(pendulum):
        return box
    heights = chain.joints(now.theta)[1:, 1]
    rising = np.cumsum(chain.lengths * np.sin(now.theta) * now.omega).clip(0)
    # A joint rises about as a ball would. It matters only as far as it gets in the time foreseen.
    rises = np.minimum(
        rising**2 / (2 * chain.gravity), rising * _FORESIGHT * pendulum.preset.time_scale
    )
    tops = np.minimum(heights + rises, np.cumsum(chain.lengths))
    return _lowered(box, pendulum, float(tops.max()))


def _is_dropped_rope(pendulum: Pendulum) -> bool:
    """Such a chain seldom gets higher than it began, so it is framed by what it does."""
    chain, preset = pendulum.chain, pendulum.preset
    is_alone = preset.scenery == "none" and not (preset.challenge or preset.ghosts.count)
    is_falling = chain.is_passive and chain.gravity > 0 and not pendulum.simulation.rail
    return len(chain) >= _ROPE_LINKS and is_alone and is_falling and not preset.speeds().any()


def _lowered(box: Box, pendulum: Pendulum, highest: float) -> Box:
    """With no more room than a joint needs that is `highest` m above the pivot."""
    top = float(pendulum.home[1]) + max(highest, _ROPE_HEADROOM * pendulum.chain.reach)
    return box._replace(top=min(box.top, top))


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
    beside, below = _SURROUNDS.get(pendulum.preset.scenery, (0.0, 0.0))
    across, bottom = across + beside * reach, (1 + below) * reach
    return Box(x - across - rim, y - bottom - rim, x + across + rim, y + top + rim)


def _rim(pendulum: Pendulum) -> float:
    """In m: how far a game's rings stand out of the square of the chain's reach."""
    reach, rules = pendulum.chain.reach, pendulum.preset.challenge
    rings = rules.rings if rules else ()
    edges = [max(map(abs, ring.at)) + ring.radius_for(reach) for ring in rings]
    return min(max([reach, *edges]) - reach, 2 * reach)
