"""The cost of one link in one step, as the chain grows."""

from functools import partial

import numpy as np

from tools.benchmark.measure import best_times
from tools.benchmark.step import released
from tools.physics_measures import rods

_COUNTS = (10, 20, 50, 100, 200, 500, 1000)
_LINK_STEPS = 200_000


def run() -> None:
    print("Cost per link and RK4 step")
    starts = (partial(released, rods(n), np.full(n, 1.0), _LINK_STEPS // n) for n in _COUNTS)
    times = best_times(*starts)
    for count, time in zip(_COUNTS, times, strict=True):
        print(f"  {count:4} links: {time / _LINK_STEPS * 1e9:.1f} ns")
    print(f"  dearest over cheapest: {max(times) / min(times):.2f}×")
