"""A first start, with no kernel cached: `python -m tools.benchmark.start [CHECKOUT …]`."""

import os
import sys
import tempfile
from pathlib import Path
from unittest.mock import patch

import numpy as np

from tools.benchmark.window_run import HERE, Case, play

_PLAYED = 45.0  # s, in which the kernels that the first scene does not need are compiled


def report(*others: Path) -> None:
    print("| Checkout | Until the chain moves, s | fps after that | Longest frame, ms |")
    print("|---|---|---|---|")
    for checkout in (*others, HERE):
        with tempfile.TemporaryDirectory() as cache, patch.dict(os.environ, NUMBA_CACHE_DIR=cache):
            run = play(Case("double", is_full=False), _PLAYED, checkout)
        rate, longest = 1 / np.diff(run.log["wall"]).mean(), run.log["frame_ms"].max()
        print(f"| {checkout.name} | {run.launch:.1f} | {rate:.1f} | {longest:.0f} |", flush=True)


if __name__ == "__main__":
    report(*(Path(each).resolve() for each in sys.argv[1:]))
