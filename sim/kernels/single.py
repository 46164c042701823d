"""Stepping the single chain: error-controlled substeps of a fixed tick."""

import math

from numba import float64

from sim.chain import Floats
from sim.kernels import layout as at
from sim.kernels.dynamics import find_slope, row_span, state_size
from sim.kernels.jit import kernel
from sim.kernels.layout import World
from sim.kernels.rk4 import HOPELESS, accept_step, resized_step, try_step, worst_lane
from sim.kernels.simd import zeros

# The clock: whole ticks done; seconds into the next one; the length of the next substep to try;
# substeps tried in this tick; and 1 if SLOPE belongs to STATE.
TICKS, INTO_TICK, NEXT_STEP, TRIES, SLOPE_KNOWN = range(5)
CLOCK_FIELDS = 5

ARRIVED, TICKED, INTERRUPTED, COLLAPSED, DIVERGED = range(5)

SHORTEST_STEP = 1e-14  # s

_row = zeros(float64, at.VECTOR)


@kernel
def advance(
    links: Floats,
    world: World,
    hands: Floats,
    memory: Floats,
    clock: Floats,
    tick: float,
    tolerance: float,
    longest: float,
    until: float,
    most_steps: int,
    each_tick: bool,
    land: bool,
) -> int:
    """Take every substep that ends by `until`. With an infinite tolerance each is a whole tick.

    Returns early after `most_steps`, or at the end of a tick with `each_tick`. No stop changes the
    substeps, except `land`, which cuts the last one to end on `until` and is meant for a copy.
    """
    wide = _row()
    size = state_size(row_span(0.0, wide, links), hands)
    for _ in range(most_steps):
        into = clock[INTO_TICK]
        time = clock[TICKS] * tick + into
        if not clock[SLOPE_KNOWN]:
            find_slope(0.0, wide, links, world, hands, time, memory, 0, at.SLOPE * size)
            clock[SLOPE_KNOWN] = 1.0

        step, ends_tick = tick - into, True
        wanted = min(clock[NEXT_STEP], longest)
        if wanted < step:  # share the rest of the tick evenly, so that no sliver is left
            step, ends_tick = step / math.ceil(step / max(wanted, SHORTEST_STEP)), False
        rounding = 4e-16 * until
        if time + step > until + rounding:
            if not land or until - time <= rounding:
                return ARRIVED
            step, ends_tick = until - time, False

        error = worst_lane(try_step(0.0, wide, links, world, hands, time, step, memory))
        clock[TRIES] += 1
        if math.isinf(tolerance):
            if error >= HOPELESS:
                return DIVERGED
        else:
            clock[NEXT_STEP] = resized_step(step, error, tolerance)
            if error > tolerance:
                if step < SHORTEST_STEP:
                    return COLLAPSED
                continue

        accept_step(wide, size, memory)
        clock[INTO_TICK] = into + step
        if ends_tick:
            clock[TICKS] += 1
            clock[INTO_TICK] = clock[TRIES] = 0.0
            if each_tick:
                return TICKED
    return INTERRUPTED
