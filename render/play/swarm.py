"""A pendulum's ghosts: when they gather on the chain, fan out, and gather again.

A fan is silk for only a few seconds, between being one thread and being noise. So a large swarm is
two fans that take turns: one starts afresh from the chain while the other is in full bloom.
"""

import math
from collections.abc import Sequence
from dataclasses import replace
from time import perf_counter

from presets.lights import GhostSpec
from render.play.fan import FEW, LONGEST_CHORD, Fan, FanSeed, FanState
from render.play.pivot_history import PivotHistory
from render.play.readiness import ghost_job, is_ready
from sim.chain import Floats
from sim.sample import Sample
from sim.simulation import Simulation

_FEWEST_FOR_TWO_FANS = 600
_OPEN_STRETCH = 0.1  # reaches, as in `Fan.stretch`
_BLOOMING_STRETCH = 1.2
_BURST_LIFE = 1.1  # s that a fan gets before a burst may replace it, so that fast taps leave silk
_GATHERING = 0.35  # s of wall time in which the ghosts fly to a chain that is caught
_LONGEST_REPEAT = 300.0  # s. A clip's fan that is older starts from the chain, to save the time.
_REPEAT_STRIDE = 0.1  # s, of the steps in which a clip's fan catches up


def _gathered_share(before: float, after: float) -> float:
    """The share of the remaining way that tips fly while `gathering` rises so."""
    return 1 - ((1 - after) / (1 - before)) ** 2


class Swarm:
    def __init__(self) -> None:
        self.fans: list[Fan] = []
        self.gathering = 0.0  # from 0 to 1 as the ghosts fly to a held chain
        self.lag = 0.0  # s that the ghosts are behind the chain
        self.next_time = -math.inf  # s: where the next frame should end, if that can be foreseen
        self._passed = 0.0  # s, in the last frame
        self._burst: Floats | None = None  # rad/s, of a burst that waits for a fan

    @property
    def count(self) -> int:
        return sum(fan.ghosts.count for fan in self.fans)

    def clear(self) -> None:
        """They start again from the chain at the next update."""
        self.fans = []
        self.gathering = self.lag = 0.0
        self._burst = None

    def burst(self, speeds: Floats) -> None:
        """The chain has been pushed. A fan starts again from it, with up to these extra `speeds`.

        The other fan flies on meanwhile. A swarm of one fan is there to show its own small spread,
        so it just starts again.
        """
        if len(self.fans) == 1:
            self.clear()
        for fan in self.fans:
            fan.is_stale = True
        self._burst = speeds if self.fans else None

    def gather(self, ends: Floats, seconds: float) -> None:
        """Call in place of `follow` for each frame, `seconds` long, in which the chain is held.

        `ends` (N, 2) are the far ends of its links, in m.
        """
        before = self.gathering
        self.lag = 0.0
        self.next_time = -math.inf
        self.gathering = min(1.0, before + seconds / _GATHERING)
        if self.gathering >= 1:
            self.fans = []
        for fan in self.fans:
            fan.fly_to(ends, _gathered_share(before, self.gathering))

    def follow(
        self,
        settings: GhostSpec,
        count: int,
        simulation: Simulation,
        pivot: PivotHistory,
        now: Sample,
        passed: float,
        deadline: float,
    ) -> None:
        """Keep `count` ghosts up with the chain, which has just moved on by `passed` seconds."""
        if count and not is_ready(ghost_job(simulation.chain, bool(simulation.brake))):
            count = 0
        if self.gathering or not count:
            self.clear()
        if not count:
            return
        fans = len(self.fans) or (2 if settings.gather and count >= _FEWEST_FOR_TWO_FANS else 1)
        counts = [max(1, (count + index) // fans) for index in range(fans)]

        def fresh(count: int, speeds: Floats | None = None) -> Fan:
            spread = math.radians(settings.spread)
            is_silk = settings.gather and count > FEW
            seed = FanSeed(simulation.chain, now, count, spread, simulation.brake, speeds, is_silk)
            return Fan(seed, pivot)

        self.fans = self.fans or [fresh(count) for count in counts]
        for index, fan in enumerate(self.fans):
            wanted = counts[index]
            self.fans[index] = fan.thinned(wanted) if fan.brightness > 0 else fresh(wanted)
        older = min(range(fans), key=lambda index: self.fans[index].born)
        if self._burst is not None and self._can_burst(now.time):
            self.fans[older] = fresh(counts[older], self._burst)
            self.fans[older].is_burst = True
            self._burst = None
        for index, fan in enumerate(self.fans):
            began = perf_counter()
            own_deadline = began + (deadline - began) / (fans - index)
            fan.follow(now.time, 3 * passed or LONGEST_CHORD, own_deadline)
        self.lag = max(0.0, now.time - min(fan.time for fan in self.fans))
        # Ghosts cannot run ahead of a pivot that may move, nor be thinned while they do.
        is_fixed = pivot.fixed_place is not None and simulation.rail is None
        is_level = self.lag <= passed  # Ghosts that trail far must catch up in strides.
        foreseen = min(passed, self._passed)  # One long frame says little about the next.
        self.next_time = (
            now.time + foreseen if is_fixed and is_level and self.count <= count else -math.inf
        )
        self._passed = passed
        if settings.gather and all(fan.fading_since is None for fan in self.fans):
            self._fade_out_when_due()

    def repeat(
        self,
        states: Sequence[FanState],
        gathering: float,
        pivot: PivotHistory,
        now: Sample,
        ends: Floats,
    ) -> None:
        """Call in place of `follow` and `gather`, to look as another swarm did in one frame."""
        grown = {fan.seed: fan for fan in self.fans}
        self.fans = []
        for seed, time, fading_since in states:
            fan = grown.get(seed)
            if fan is None:
                is_too_old = time - seed.sample.time > _LONGEST_REPEAT
                fan = Fan(seed, pivot, replace(seed, sample=now).ghosts() if is_too_old else None)
                fan.is_burst = seed.speeds is not None
                while fan.time < time - _REPEAT_STRIDE:
                    fan.follow(time, _REPEAT_STRIDE, math.inf)
            fan.follow(time, math.inf, math.inf)
            fan.fading_since = fading_since
            if gathering > self.gathering:
                fan.fly_to(ends, _gathered_share(self.gathering, gathering))
            self.fans.append(fan)
        self.gathering = gathering

    def _can_burst(self, time: float) -> bool:
        """The older fan has had its time, and the two fans keep half of that time apart."""
        ages = sorted(time - fan.born if fan.is_burst else math.inf for fan in self.fans)
        return ages[0] >= _BURST_LIFE / 2 and ages[-1] >= _BURST_LIFE

    def _fade_out_when_due(self) -> None:
        older, younger = sorted((self.fans[0], self.fans[-1]), key=lambda fan: fan.born)
        is_replaced = older.is_stale and younger.time - younger.born > _BURST_LIFE
        are_twins = older is not younger and older.born == younger.born
        if (
            older.stretch > _BLOOMING_STRETCH if are_twins else older.is_noise or is_replaced
        ) and younger.stretch > _OPEN_STRETCH:
            older.fading_since = older.time
        elif younger.is_noise:
            younger.fading_since = younger.time
