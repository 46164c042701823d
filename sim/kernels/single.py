"""Stepping the single chain: error-controlled substeps of a fixed tick."""

import math

import numpy as np
from numba import float64

from sim.chain import Floats
from sim.kernels import layout as at
from sim.kernels.dynamics import find_slope, row_span, state_size
from sim.kernels.layout import World
from sim.kernels.rk4 import HOPELESS, accept_step, resized_step, try_step, worst_lane
from sim.native.jit import inline, kernel
from sim.native.simd import Value, load, store, zeros

# The clock: whole ticks done; seconds into the next one; the length of the next substep to try;
# substeps tried in this tick; and 1 if SLOPE belongs to STATE.
TICKS, INTO_TICK, NEXT_STEP, TRIES, SLOPE_KNOWN = range(5)
CLOCK_FIELDS = 5

ARRIVED, TICKED, INTERRUPTED, COLLAPSED, DIVERGED = range(5)

SHORTEST_STEP = 1e-14  # s

_row = zeros(float64, at.VECTOR)


@inline
def _restore_rounding(wide: Value, span: int, size: int, step: float, memory: Floats) -> None:
    """Kahan's summation for the trial angles, which lose digits as a link winds up many turns."""
    owed = at.MEMORY_STATES * size + at.SCRATCH_ROWS * span
    for j in range(0, span, at.VECTOR):
        slopes = load(wide, memory, at.SLOPE_SUM * size + j)
        slopes += load(wide, memory, at.LAST_SPEED_SLOPE * size + j)
        rounded = load(wide, memory, at.TRIAL * size + j)
        lost = step * (slopes * (1 / 6)) - (rounded - load(wide, memory, j))
        lost += load(wide, memory, owed + j)
        angle = rounded + lost
        store(memory, at.TRIAL * size + j, angle)
        store(memory, owed + j, lost - (angle - rounded))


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
    span = row_span(0.0, wide, links)
    size = state_size(span, hands)
    for _ in range(most_steps):
        into = clock[INTO_TICK]
        time = clock[TICKS] * tick + into
        if not clock[SLOPE_KNOWN]:
            find_slope(0.0, wide, links, world, hands, time, memory, np.intp(0), at.SLOPE * size)
            clock[SLOPE_KNOWN] = 1.0

        step, ends_tick = tick - into, True
        wanted = min(clock[NEXT_STEP], longest)
        if wanted < step:  # share the rest of the tick evenly, so that no sliver is left
            step, ends_tick = step / math.ceil(step / max(wanted, SHORTEST_STEP)), False
        rounding = 1e-15 * until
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
                if step < 2 * SHORTEST_STEP:  # even shares come out a hair to either side
                    return COLLAPSED
                continue

        _restore_rounding(wide, span, size, step, memory)
        accept_step(wide, size, memory)
        clock[INTO_TICK] = into + step
        if ends_tick:
            clock[TICKS] += 1
            clock[INTO_TICK] = clock[TRIES] = 0.0
            if each_tick:
                return TICKED
    return INTERRUPTED
