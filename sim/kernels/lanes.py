"""Stepping many chains at once, in blocks of LANES that share a step.

A block has no ticks. It takes the steps that its worst lane needs, and is read between their ends by
cubic interpolation. So its motion depends neither on when it is read nor on any other block.
"""

import numpy as np
from numba import float64
from numpy.typing import NDArray

from sim.chain import Floats
from sim.kernels import layout as at
from sim.kernels.dynamics import find_slope
from sim.kernels.jit import inline, kernel
from sim.kernels.layout import World
from sim.kernels.rk4 import accept_step, resized_step, try_step, worst_lane
from sim.kernels.simd import Value, lane, load, store, zeros
from sim.kernels.trig import sincos

LANES = 8

# A block keeps its STATE and SLOPE, then the same two from before its last step.
BLOCK_STATES = 4
# Its clock: the times of those two states; the next step to try, or 0 before the first; and how
# many of the present times it has been read at.
BEFORE, AFTER, NEXT_STEP, READINGS = range(4)
CLOCK_FIELDS = 4

lanes = zeros(float64, LANES)


def memory_size(links: int) -> int:
    """Floats of working memory that one thread needs."""
    return (2 * at.MEMORY_STATES + at.SCRATCH_ROWS) * links * LANES


@inline
def _copy(source: Floats, start: int, target: Floats, to: int, count: int) -> None:
    for j in range(0, count, LANES):
        store(target, to + j, load(lanes(), source, start + j))


@inline
def _between(block: Floats, index: int, size: int, share: float, step: float) -> Value:
    """Hermite's cubic through one row's values and slopes at both ends of the last step."""
    after, after_slope = load(lanes(), block, index), load(lanes(), block, size + index)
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
def _retire_worst(errors: Value, memory: Floats, size: int, alive: NDArray[np.bool_]) -> bool:
    """Give up the lane that holds its block back, and let it mirror a living one, if any is left."""
    worst, living = worst_lane(errors), -1
    for index in range(LANES):
        if lane(errors, index) >= worst:
            alive[index] = False
        elif alive[index]:
            living = index
    for index in range(LANES):
        if living >= 0 and not alive[index]:
            for j in range(0, 2 * size, LANES):
                memory[j + index] = memory[j + living]
    return living >= 0


@kernel
def advance(
    links: Floats,
    world: World,
    blocks: Floats,
    clocks: Floats,
    alive: NDArray[np.bool_],
    memory: Floats,
    times: Floats,
    tips: NDArray[np.float32],
    tolerance: float,
    shortest: float,
    longest: float,
    first: int,
    stop: int,
    most_steps: int,
) -> int:
    """Take the blocks from `first` to `stop` through `times`, writing `tips` (times, 2, chains).

    Gives up after `most_steps`, and returns the first block that has not finished. A lane that
    needs a step under `shortest` is no longer `alive` (blocks, LANES), and its tip is NaN.
    """
    zero, span = lanes(), len(links) * LANES
    size = 2 * span
    for number in range(first, stop):
        block, clock, living = blocks[number], clocks[number], alive[number]
        loaded = False
        while clock[READINGS] < len(times):
            reading = int(clock[READINGS])
            if clock[AFTER] >= times[reading]:
                if reading < len(tips):
                    share, step = _share(clock, times[reading])
                    x = y = zero
                    for i in range(len(links)):
                        sin, cos = sincos(_between(block, i * LANES, size, share, step))
                        x, y = x + links[i, at.LENGTH] * sin, y - links[i, at.LENGTH] * cos
                    for index in range(LANES):
                        chain = number * LANES + index
                        tips[reading, 0, chain] = lane(x, index) if living[index] else np.nan
                        tips[reading, 1, chain] = lane(y, index)
                clock[READINGS] += 1
                continue
            if most_steps <= 0:
                return number
            most_steps -= 1

            if not loaded:
                _copy(block, 0, memory, 0, 2 * size)
                loaded = True
            if clock[NEXT_STEP] == 0:
                find_slope(zero, zero, links, world, None, clock[AFTER], memory, 0, size)
                _copy(memory, size, block, size, size)
                clock[NEXT_STEP] = max(shortest, min(longest, 1e-3))
            step = min(clock[NEXT_STEP], longest)
            errors = try_step(zero, zero, links, world, None, clock[AFTER], step, memory)
            error = worst_lane(errors)
            clock[NEXT_STEP] = max(shortest, resized_step(step, error, tolerance))
            if error <= tolerance:
                _copy(memory, 0, block, 2 * size, 2 * size)
                accept_step(zero, size, memory)
                clock[BEFORE], clock[AFTER] = clock[AFTER], clock[AFTER] + step
            elif step <= shortest and not _retire_worst(errors, memory, size, living):
                clock[AFTER] = np.inf
            _copy(memory, 0, block, 0, 2 * size)
    return stop


@kernel
def read_states(blocks: Floats, clocks: Floats, time: float, states: Floats) -> None:
    """Fill `states` (blocks, 2, links, LANES) for a time inside every block's last step."""
    size = blocks.shape[1] // BLOCK_STATES
    for number in range(len(blocks)):
        share, step = _share(clocks[number], time)
        for j in range(0, size, LANES):
            store(states, number * size + j, _between(blocks[number], j, size, share, step))
