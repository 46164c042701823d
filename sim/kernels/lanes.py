"""Stepping many chains at once, in blocks of LANES that share a step.

A block has no ticks. It takes the steps that its worst lane needs, and is read between their ends
by cubic interpolation. So its motion depends neither on when it is read nor on any other block.
Only where a carried pivot changes its acceleration must a step end.
"""

import numpy as np
from numba import float64
from numpy.typing import NDArray

from sim.chain import Floats, Integers
from sim.kernels import layout as at
from sim.kernels import mechanism as parts
from sim.kernels.contacts import lowest_lane
from sim.kernels.dynamics import find_slope, prepare_step
from sim.kernels.layout import World
from sim.kernels.mechanism import Mechanism, get, put
from sim.kernels.rk4 import accept_step, resized_step, try_step, worst_lane
from sim.kernels.trig import quick_sincos
from sim.native.jit import inline, kernel
from sim.native.simd import Value, lane, load, stack_floats, store, to_float32, width_of, zeros

LANES = 8

# A block keeps its STATE and SLOPE, then the same two from before its last step.
BLOCK_STATES = 4
# Its clock: the times of those two states; the next step to try, or 0 before the first; how many
# of the present times it has been read at; and how many steps it has taken.
BEFORE, AFTER, NEXT_STEP, READINGS, STEPS = range(5)
CLOCK_FIELDS = 5

FIRST_STEP = 1e-3  # s
_AIM = 0.5  # of the tolerance; long steps change fast, and a rejected one wastes every lane

lanes = zeros(float64, LANES)


def memory_size(links: int) -> int:
    """Floats of working memory that one thread needs."""
    return (2 * at.MEMORY_STATES + at.SCRATCH_ROWS) * links * LANES


_pair_memory = stack_floats(memory_size(2))


@inline
def _copy(source: Floats, start: int, target: Floats, to: int, count: int) -> None:
    for j in range(0, count, LANES):
        store(target, to + j, load(lanes(), source, start + j))


@inline
def try_lanes(
    links: Floats,
    mechanism: Mechanism | None,
    world: World,
    time: Value,
    step: Value,
    memory: Floats,
) -> Value:
    """`try_step`, with a second copy for two links under gravity alone, the commonest map.

    There the compiler sees every count and index, so it unrolls the loops and drops the stores.
    """
    zero = lanes()
    if mechanism is not None:
        return try_step(zero, zero, links, mechanism, world, None, time, step, memory)
    if len(links) != 2 or not world.feels_gravity_alone:
        return try_step(zero, zero, links, None, world, None, time, step, memory)
    size, own = 2 * 2 * LANES, _pair_memory()
    plain = at.gravity_alone(world)
    _copy(memory, 0, own, 0, 2 * size)
    errors = try_step(zero, zero, links, None, plain, None, time, step, own)
    _copy(own, at.TRIAL * size, memory, at.TRIAL * size, 2 * size)
    return errors


@inline
def _between(now: Floats, block: Floats, index: int, size: int, share: float, step: float) -> Value:
    """Hermite's cubic through one row's values and slopes at both ends of the last step."""
    after, after_slope = load(lanes(), now, index), load(lanes(), now, size + index)
    before = load(lanes(), block, 2 * size + index)
    before_slope = load(lanes(), block, 3 * size + index)
    rest = 1 - share
    bend = before_slope * (rest * rest * share * step) - after_slope * (rest * share * share * step)
    return before + (after - before) * (share * share * (3 - 2 * share)) + bend


@inline
def _share(clock: Floats, time: float) -> tuple[float, float]:
    step = clock[AFTER] - clock[BEFORE]
    return (time - clock[BEFORE]) / step if step > 0 else 1.0, step


@inline
def retire_worst(errors: Value, memory: Floats, floats: int, alive: NDArray[np.bool_]) -> bool:
    """Give up the lane that holds its block back. It mirrors a living one, if any is left."""
    worst, living = worst_lane(errors), -1
    for index in range(width_of(errors)):
        if lane(errors, index) >= worst:
            alive[index] = False
        elif alive[index]:
            living = index
    for index in range(width_of(errors)):
        if living >= 0 and not alive[index]:
            for j in range(0, floats, width_of(errors)):
                memory[j + index] = memory[j + living]
    return living >= 0


@inline
def store_tips(tips: NDArray[np.float32], index: int, left: int, values: Value) -> None:
    """From tips.flat[index] on. Only so many chains are `left`, and a last block may be wider."""
    if left >= width_of(values):
        store(tips, index, values)
    else:
        for each in range(left):
            store(tips, index + each, lane(values, each))


@inline
def _read(
    links: Floats,
    mechanism: Mechanism | None,
    tip_links: Integers,
    memory: Floats,
    block: Floats,
    clock: Floats,
    time: float,
    tips: NDArray[np.float32],
    states: Floats,
    reading: int,
    chain: int,
) -> None:
    """Write one reading of the block whose first lane is number `chain`."""
    size = 2 * len(links) * LANES
    share, step = _share(clock, time)
    if reading < len(tips):
        x = y = zero = lanes()
        span, tip = len(links) * LANES, 0
        for i in range(len(links)):
            sin, cos = quick_sincos(_between(memory, block, i * LANES, size, share, step))
            if mechanism is not None:
                rows, parent = mechanism.rows, int(links[i, at.PARENT])
                x, y = zero + links[i, at.PIVOT_X], zero + links[i, at.PIVOT_Y]
                if parent >= 0:  # Between steps, the rows for velocities are free for directions.
                    along = links[i, at.ON_PARENT]
                    x = get(zero, rows, parts.HINGE_X, parent, span)
                    y = get(zero, rows, parts.HINGE_Y, parent, span)
                    x += along * get(zero, rows, parts.HINGE_VX, parent, span)
                    y -= along * get(zero, rows, parts.HINGE_VY, parent, span)
                put(rows, parts.HINGE_X, i, span, x)
                put(rows, parts.HINGE_Y, i, span, y)
                put(rows, parts.HINGE_VX, i, span, sin)
                put(rows, parts.HINGE_VY, i, span, cos)
            x, y = x + links[i, at.LENGTH] * sin, y - links[i, at.LENGTH] * cos
            if tip < len(tip_links) and tip_links[tip] == i:
                count = tips.shape[2] // len(tip_links)
                to = 2 * reading * tips.shape[2] + tip * count + chain
                store_tips(tips, to, count - chain, to_float32(x))
                store_tips(tips, to + tips.shape[2], count - chain, to_float32(y))
                tip += 1
    if reading < len(states):
        row_count = 2 * len(links)
        for row in range(row_count):
            values = _between(memory, block, row * LANES, size, share, step)
            store(states, (reading * row_count + row) * states.shape[3] + chain, values)


@kernel
def advance(
    links: Floats,
    mechanism: Mechanism | None,
    tip_links: Integers,
    world: World,
    legs: Floats,
    blocks: Floats,
    clocks: Floats,
    alive: NDArray[np.bool_],
    memory: Floats,
    times: Floats,
    tips: NDArray[np.float32],
    states: Floats,
    tolerance: float,
    shortest: float,
    longest: float,
    first: int,
    stop: int,
    most_steps: int,
) -> int:
    """Take the blocks from `first` to `stop` through `times`, and along the pivot's `legs`.

    Writes `tips` (times, 2, tip_links × chains) and `states` (times, 2, links, chains); either
    may have no times. Gives up after `most_steps`, and returns the first block that has not
    finished. A lane that needs a step under `shortest` is no longer `alive` (blocks, LANES).
    """
    zero, size = lanes(), 2 * len(links) * LANES
    for number in range(first, stop):
        block, clock = blocks[number], clocks[number]
        _copy(block, 0, memory, 0, 2 * size)
        reading, stepped = int(clock[READINGS]), False
        leg = 0
        while reading < len(times):
            if clock[AFTER] >= times[reading]:
                _read(
                    links, mechanism, tip_links, memory, block, clock, times[reading], tips,
                    states, reading, number * LANES,
                )  # fmt: skip
                reading += 1
                continue
            if most_steps <= 0:
                break
            most_steps -= 1
            stepped = True

            now = clock[AFTER]
            while legs[leg + 1, at.LEG_START] <= now:  # the last one starts at infinity
                leg += 1
            here, leg_end = at.during_leg(world, legs, leg), legs[leg + 1, at.LEG_START]
            is_first = clock[NEXT_STEP] == 0
            if is_first:
                clock[NEXT_STEP] = max(shortest, min(longest, FIRST_STEP))
            step = wanted = min(clock[NEXT_STEP], longest)
            if mechanism is not None:
                if mechanism.stiffness:
                    safe = prepare_step(zero, zero, links, mechanism, None, zero + step, memory)
                    step = wanted = max(shortest, min(step, lowest_lane(safe)))
            if is_first or now == legs[leg, at.LEG_START]:
                find_slope(zero, zero, links, mechanism, here, None, now, memory, np.intp(0), size)
            end = now + step
            if end >= leg_end:
                step, end = min(step, leg_end - now), leg_end
            errors = try_step(zero, zero, links, mechanism, here, None, now, step, memory)
            error = worst_lane(errors)
            if step == wanted or error > tolerance:  # a step that was cut short says little
                clock[NEXT_STEP] = max(shortest, resized_step(step, error, _AIM * tolerance))
            if error <= tolerance:
                if end >= times[reading]:  # no other step is ever read
                    _copy(memory, 0, block, 2 * size, 2 * size)
                accept_step(zero, size, memory)
                clock[BEFORE], clock[AFTER] = now, end
                clock[STEPS] += 1
            elif step <= shortest and not retire_worst(errors, memory, 2 * size, alive[number]):
                clock[AFTER] = np.inf
        if stepped:
            _copy(memory, 0, block, 0, 2 * size)
        clock[READINGS] = reading
        if reading < len(times):
            return number
    return stop


@kernel
def read_states(blocks: Floats, clocks: Floats, time: float, states: Floats) -> None:
    """Fill `states` (blocks, 2, links, LANES) for a time inside every block's last step."""
    size = blocks.shape[1] // BLOCK_STATES
    for number in range(len(blocks)):
        block = blocks[number]
        share, step = _share(clocks[number], time)
        for j in range(0, size, LANES):
            store(states, number * size + j, _between(block, block, j, size, share, step))
