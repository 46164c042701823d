"""A hand on the chain: an outside force that draws one point after a pointer."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from sim.chain import Chain, Floats
from sim.kernels.layout import HAND_FIELDS

_RESPONSE = 50.0  # 1/s as the viewer sees it
_FASTEST_RESPONSE = 2000.0  # 1/s; a stiffer hand would itself slow the simulation
_OVER_SWING = 12.0  # times the chain's own rate; its weight then sags the point by reach/2880


@dataclass(frozen=True)
class Hand:
    link: int  # from 0
    along: float  # m from that link's upper hinge
    aim: tuple[float, float]  # m, where the pointer is at `time`
    velocity: tuple[float, float] = (0.0, 0.0)  # m/s, of the pointer
    time: float = 0.0  # s
    pace: float = 1.0  # simulated seconds per second seen, so that slow motion feels as firm
    most_kinetic: float = math.inf  # J; the hand weakens to nothing as the chain gains this much


def hand_table(chain: Chain, hands: Sequence[Hand]) -> Floats:
    table = np.zeros((len(hands), HAND_FIELDS))
    for row, hand in zip(table, hands, strict=True):
        if not 0 <= hand.link < len(chain):
            raise ValueError(f"a chain of {len(chain)} links has no link {hand.link}")
        if not hand.pace > 0:
            raise ValueError(f"a hand's pace must be positive, not {hand.pace}")
        rate = max(min(_RESPONSE / hand.pace, _FASTEST_RESPONSE), _OVER_SWING * chain.swing_rate)
        most = min(max(hand.most_kinetic, 1e-300), 1e300)
        row[:9] = (hand.link, hand.along, *hand.aim, *hand.velocity, hand.time, rate, most)
    if not np.isfinite(table).all():
        raise ValueError("a hand's position and velocity must be finite")
    return table
