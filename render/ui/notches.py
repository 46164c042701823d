"""Whole notches of a wheel, for what moves in steps. A trackpad sends small fractions of one."""

import math

_SLACK = 1e-4  # of a notch: SDL's fractions have single precision


class Notches:
    def __init__(self) -> None:
        self._spare = 0.0

    def add(self, notches: float) -> int:
        """How many are now complete. A change of direction starts afresh."""
        total = notches + (self._spare if self._spare * notches >= 0 else 0.0)
        whole = int(total + math.copysign(_SLACK, total))
        self._spare = total - whole
        return whole
