"""A graph's axis: its range, which follows the data calmly, and its round ticks."""

import math
from dataclasses import dataclass

from render.instruments.numbers import plain, power_of_ten, round_above
from sim.chain import Floats

_HEADROOM = 0.1  # of the data's span, added on a side that has grown
_SLACK = 0.3  # of the span; a side with more to spare starts to shrink
_SHRINKING = 1.2  # s of wall time
_NOISE = 1e-100  # anything smaller is drawn as zero


@dataclass(frozen=True)
class Axis:
    low: float
    high: float
    name: str = ""
    unit: str = ""
    is_log: bool = False  # then `low`, `high` and the data are logarithms to base ten

    @property
    def caption(self) -> str:
        unit = f"{power_of_ten(self._exponent)} {self.unit}" if self._exponent else self.unit
        return f"{self.name} ({unit})"

    @property
    def _exponent(self) -> int:
        """The power of ten that moves from the ticks into the caption, to keep them short."""
        size = max(abs(self.low), abs(self.high))
        is_scrolling = size > 2 * (self.high - self.low)
        if self.is_log or is_scrolling or 0.03 <= size < 10_000:
            return 0
        return 3 * math.floor(math.log10(size / 0.3) / 3)

    def ticks(self, most_steps: float) -> list[tuple[float, str]]:
        """Places and labels, at least two, about 1/`most_steps` of the axis apart or more."""
        step = self._round((self.high - self.low) / max(most_steps, 1.0))
        while len(counts := self._multiples(step)) < 2 and not (self.is_log and step == 1):
            step = self._round(step / 2.6)
        if self.is_log:
            return [(k * step, power_of_ten(round(k * step))) for k in counts]
        return [(k * step, plain(k * step / 10.0**self._exponent)) for k in counts]

    def _multiples(self, step: float) -> range:
        return range(math.ceil(self.low / step - 1e-9), math.floor(self.high / step + 1e-9) + 1)

    def _round(self, step: float) -> float:
        if self.is_log:
            return 3 * math.ceil(step / 3) if step > 1.2 else 1
        if self.unit == "°" and 20 < step <= 180:
            return next(part for part in (30, 45, 90, 180) if part >= step)
        return round_above(step)


class Range:
    """Always includes zero. It grows at once and shrinks gently, so that it does not jitter."""

    def __init__(self, limit: float = math.inf, *, symmetric: bool = False) -> None:
        self._limit, self._symmetric = limit, symmetric
        self._sides = [0.0, 0.0]  # how far it reaches below and above zero
        self._clock = 0.0

    def follow(self, values: Floats, clock: float) -> tuple[float, float]:
        """`clock` is wall time in s."""
        needs = [-float(values.min(initial=0.0)), float(values.max(initial=0.0))]
        if self._symmetric:
            needs = [max(needs)] * 2
        span, passed = sum(needs), min(max(clock - self._clock, 0.0), 0.2)
        self._clock = clock
        for side, need in enumerate(needs):
            spare = self._sides[side] - need
            if spare < 0.2 * _HEADROOM * span:
                self._sides[side] = need + _HEADROOM * span
            elif spare > _SLACK * span:
                self._sides[side] -= (spare - _HEADROOM * span) * passed / _SHRINKING
        below, above = (min(side, self._limit) for side in self._sides)
        return (-below, above) if below + above > _NOISE else (-1.0, 1.0)
