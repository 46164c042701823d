"""Stepping blocks of two-link chains under gravity alone, the commonest swarm, by Taylor series.

Blocks and clocks work as in `lanes`, but a block holds its angles as polynomials in the time since
its last step began. Their highest terms say how long the step may be, so none is ever rejected.
A carried pivot only tilts and scales gravity.

The kernels are compiled for blocks of 8 float64 lanes, and again for blocks of 16 float32 lanes.
"""

import math

import numpy as np
from numpy.typing import NDArray

from sim.chain import Floats
from sim.kernels import layout as at
from sim.kernels.lanes import (
    AFTER,
    BEFORE,
    FIRST_STEP,
    NEXT_STEP,
    READINGS,
    STEPS,
    retire_worst,
    store_tips,
)
from sim.kernels.pair_series import DEGREE, higher_terms
from sim.kernels.rk4 import HOPELESS
from sim.kernels.trig import nearest_whole, quick_sincos, rough_half_sincos
from sim.native.jit import inline, kernel
from sim.native.simd import (
    Value,
    absolute,
    larger,
    largest_lane,
    line_of,
    load,
    smaller,
    store,
    width_of,
)

# A block has these vectors: both angles' constant terms, then both terms in t, and so on.
BLOCK_VECTORS = 2 * (DEGREE + 1)
FLOAT32_LANES = 16

_LONGEST_STEP = 0.1  # s
_FIRST_FLOAT32_STEP = 8e-3  # s; with a shorter one, a huge swarm's first frame would stutter
_SPEED_SCALE = 10.0  # rad/s, as in RK4's estimate
_AIM = 0.1  # of the tolerance, for the terms in t⁸; this makes the error no larger than RK4's
# The highest terms may vanish by chance, as on a level link at rest, so steps only grow gently.
_GROWTH = 1.5


@inline
def _link_at(blocks: Floats, start: int, age: float) -> tuple[Value, Value]:
    """The angle and speed from the polynomial at `start`, by Horner's rule."""
    zero = line_of(blocks)
    row = 2 * width_of(zero)
    speed = load(zero, blocks, start + DEGREE * row)
    angle = speed * age + load(zero, blocks, start + (DEGREE - 1) * row)
    for k in range(DEGREE - 2, -1, -1):
        speed = speed * age + angle
        angle = angle * age + load(zero, blocks, start + k * row)
    return angle, speed


@inline
def _expand(
    links: Floats, push: float, gravity: float, blocks: Floats, start: int, age: float
) -> Value:
    """Replace a block by the series about its state at `age`. Returns the error over step⁸."""
    zero = line_of(blocks)
    width = width_of(zero)
    theta1, omega1 = _link_at(blocks, start, age)
    theta2, omega2 = _link_at(blocks, start + width, age)
    if width == FLOAT32_LANES:  # Whole turns would use up the few digits.
        theta1 -= math.tau * nearest_whole(theta1 * (1 / math.tau))
        theta2 -= math.tau * nearest_whole(theta2 * (1 / math.tau))
    sin1, cos1 = quick_sincos(theta1)
    sin, cos = quick_sincos(theta1 - theta2)
    length, moment = links[0, at.LENGTH], links[1, at.MOMENT]
    upper = 1 / (links[0, at.INERTIA] + links[1, at.MASS] * length * length)
    lower = 1 / links[1, at.INERTIA]
    terms = higher_terms((
        omega1, omega2, sin, cos, gravity * sin1 + push * cos1, gravity * cos1 - push * sin1,
        zero + length * moment * upper, zero + length * moment * lower,
        zero + links[0, at.CARRIED] * upper, zero + moment * lower,
    ))  # fmt: skip
    rows = (theta1, theta2, omega1, omega2) + terms  # noqa: RUF005
    for j in range(BLOCK_VECTORS):
        store(blocks, start + j * width, rows[j])

    # Angles and speeds give neighbouring orders, which do not both vanish at a turning point.
    in_angle = larger(absolute(terms[-4]), absolute(terms[-3]))
    in_speed1 = absolute(terms[-2]) / (_SPEED_SCALE + absolute(omega1))
    in_speed2 = absolute(terms[-1]) / (_SPEED_SCALE + absolute(omega2))
    poison = 0.0 * (in_speed1 + in_speed2)  # NaN unless both are finite
    return smaller(larger(in_angle, DEGREE * larger(in_speed1, in_speed2)) + poison, HOPELESS)


@inline
def _write_state(
    blocks: Floats, start: int, age: float, states: Floats, to: int, stride: int
) -> None:
    for link in range(2):
        angle, speed = _link_at(blocks, start + link * width_of(line_of(blocks)), age)
        store(states, to + link * stride, angle)
        store(states, to + (2 + link) * stride, speed)


@kernel
def advance(
    links: Floats,
    gravity: float,
    legs: Floats,
    blocks: Floats,
    clocks: Floats,
    alive: NDArray[np.bool_],
    times: Floats,
    tips: NDArray[np.float32],
    states: Floats,
    tolerance: float,
    shortest: float,
    first: int,
    stop: int,
    most_steps: int,
) -> int:
    """As `lanes.advance`."""
    twice1, twice2 = 2 * links[0, at.LENGTH], 2 * links[1, at.LENGTH]
    reach = links[0, at.LENGTH] + links[1, at.LENGTH]
    width, size, count = width_of(line_of(blocks)), blocks.shape[1], tips.shape[2]
    first_step = _FIRST_FLOAT32_STEP if width == FLOAT32_LANES else FIRST_STEP
    for number in range(first, stop):
        start, chain, leg = number * size, number * width, 0
        before, after = clocks[number, BEFORE], clocks[number, AFTER]
        reading = int(clocks[number, READINGS])
        while reading < len(times):
            if after >= times[reading]:
                age = times[reading] - before
                if reading < len(tips):
                    sin1, cos1 = rough_half_sincos(_link_at(blocks, start, age)[0])
                    sin2, cos2 = rough_half_sincos(_link_at(blocks, start + width, age)[0])
                    arm1, arm2, to = twice1 * sin1, twice2 * sin2, 2 * reading * count + chain
                    store_tips(tips, to, count - chain, arm1 * cos1 + arm2 * cos2)
                    store_tips(tips, to + count, count - chain, arm1 * sin1 + (arm2 * sin2 - reach))
                if reading < len(states):
                    stride = states.shape[3]
                    _write_state(blocks, start, age, states, 4 * reading * stride + chain, stride)
                reading += 1
                continue
            if most_steps <= 0:
                break
            most_steps -= 1

            while legs[leg + 1, at.LEG_START] <= after:  # the last one starts at infinity
                leg += 1
            push, lift = legs[leg, at.LEG_AX], legs[leg, at.LEG_AY]
            errors = _expand(links, push, gravity + lift, blocks, start, after - before)
            step = math.sqrt(math.sqrt(math.sqrt(_AIM * tolerance / largest_lane(errors))))
            before = after
            if step >= shortest:
                step = min(step, clocks[number, NEXT_STEP] or first_step)
                after = min(before + step, legs[leg + 1, at.LEG_START])
                clocks[number, NEXT_STEP] = min(_GROWTH * step, _LONGEST_STEP)
                clocks[number, STEPS] += 1
            elif not retire_worst(errors, blocks[number], size, alive[number]):
                after = np.inf
        clocks[number, BEFORE], clocks[number, AFTER] = before, after
        clocks[number, READINGS] = reading
        if reading < len(times):
            return number
    return stop


@kernel
def read_states(blocks: Floats, clocks: Floats, time: float, states: Floats) -> None:
    """As `lanes.read_states`."""
    width = states.shape[3]
    for number in range(len(blocks)):
        age = time - clocks[number, BEFORE]
        _write_state(blocks, number * blocks.shape[1], age, states, number * 4 * width, width)
