"""One frame's physics for all pendulums: their hands, their ticks and what follows them."""

from bisect import bisect_right
from collections.abc import Callable, Sequence
from itertools import pairwise

import numpy as np

from presets.lights import GhostSpec
from presets.schema import Preset
from render.play.clock import FrameTiming
from render.play.companions import COMPANIONS
from render.play.events import EventKind
from render.play.history import Origin
from render.play.knob import clutch_torque
from render.play.pendulum import LastFrame, Pendulum
from render.play.pilots import ManualPilot
from render.play.pushes import burst_speeds
from render.play.trail import Ticks, flips
from sim.chain import Floats
from sim.group import SimulationGroup, TickBuffer
from sim.overlaps import dent_share
from sim.sample import Sample
from sim.simulation import TICK, Simulation


def begin_frame(pendulum: Pendulum, preset: Preset) -> None:
    """Show a pose that is being made, and give the pivot its pilot. `preset` is the stage's."""
    posed = pendulum.holds.posed_angles
    if posed is not None and not np.array_equal(posed, pendulum.now.theta):
        simulation = Simulation(pendulum.chain, posed, rail=pendulum.simulation.rail)
        pendulum.begin(pendulum.preset, simulation)
        pendulum.remember(preset)
    pendulum.pilots.assign(pendulum.simulation)
    pendulum.last_frame = None


def advance(
    pendulums: Sequence[Pendulum],
    until: float,
    timing: FrameTiming,
    deadline: float,
    may_crawl: bool,
    judge: Callable[[], object],
) -> None:
    """Move on to `until`, or as far as the deadline allows. A failure is kept in `trouble`.

    `judge` is called whenever the pendulums' `last_frame` has new ticks.
    """
    steering = {each.index: _Steering(each, timing) for each in pendulums if _is_steered(each)}
    listeners = {index: each.on_tick for index, each in steering.items()}
    group = SimulationGroup([pendulum.simulation for pendulum in pendulums])
    starts = [pendulum.now for pendulum in pendulums]
    ticks, is_full = group.advance(until, deadline, may_crawl, listeners)
    while is_full:
        _take_ticks(pendulums, starts, group, ticks)
        judge()
        ticks, is_full = group.advance(until, deadline, may_crawl, listeners)
    impacts = group.impacts()
    for pendulum, now in zip(pendulums, group.samples(until, starts), strict=True):
        pendulum.now = now
    for each in steering.values():
        each.pendulum.pivot_history.add(each.pendulum.simulation.pivot)
    _take_ticks(pendulums, starts, group, ticks)
    for index, time, link, place, speed in impacts:
        place_in_room = pendulums[index].pivot + place
        pendulums[index].report(EventKind.COLLIDED, link, time, place_in_room, speed=speed)
    for index, error in group.errors.items():
        pendulums[index].stop(str(error))
    judge()
    for index in sorted(steering.keys() - group.errors.keys()):
        steering[index].finish()


def follow_with_ghosts(
    pendulum: Pendulum, settings: GhostSpec, count: int, deadline: float
) -> None:
    now, frame = pendulum.now, pendulum.last_frame
    passed = now.time - frame.start.time if frame else 0.0
    pendulum.swarm.follow(
        settings, count, pendulum.simulation, pendulum.pivot_history, now, passed, deadline
    )


def finish_frame(
    pendulum: Pendulum, settings: GhostSpec, count: int, seconds: float, deadline: float
) -> None:
    """Bring the ghosts and the companion up to the chain, after `seconds` of wall time."""
    holds = pendulum.holds
    # The ghosts fly on under a knob, and under a hand that may yet turn out to be a tap.
    if pendulum.is_held and not (holds.presses or (holds.knob_speed and not holds.has_link)):
        pendulum.swarm.gather(pendulum.segments[:, 1], seconds)
    elif count or pendulum.swarm.fans:
        follow_with_ghosts(pendulum, settings, count, deadline)
    _follow_with_companion(pendulum, deadline)


def _follow_with_companion(pendulum: Pendulum, deadline: float) -> None:
    if new_companion := COMPANIONS.get(pendulum.preset.scenery):
        if pendulum.companion is None or pendulum.companion.origin is not pendulum.origin:
            pendulum.companion = new_companion(pendulum.origin)
        pendulum.companion.follow(pendulum.now.time, deadline)


def _is_steered(pendulum: Pendulum) -> bool:
    simulation = pendulum.simulation
    return simulation.is_steered or simulation.is_held or pendulum.holds.has_hands


class _Steering:
    """Passes people's holds on to one simulation, tick by tick, for one frame."""

    def __init__(self, pendulum: Pendulum, timing: FrameTiming) -> None:
        self.pendulum = pendulum
        self._timing = timing
        self._was_held = self._is_held  # at any tick of this frame
        if self._was_held or pendulum.holds.has_hands:
            self._steer(pendulum.now.time, pendulum.now.theta, pendulum.now.omega)

    @property
    def _is_held(self) -> bool:
        simulation = self.pendulum.simulation
        return simulation.is_held or isinstance(simulation.pilot, ManualPilot)

    def on_tick(self) -> None:
        pendulum, simulation = self.pendulum, self.pendulum.simulation
        pendulum.pivot_history.add(simulation.pivot)
        if pendulum.holds.has_hands or pendulum.holds.has_pivot:
            self._steer(simulation.time, simulation.state.theta, simulation.state.omega)

    def finish(self) -> None:
        pendulum = self.pendulum
        if self._was_held:
            pendulum.origin = Origin(pendulum.simulation.copy(), pendulum.now)
            if pendulum.holds.knob_speed:
                pendulum.swarm.burst(burst_speeds(pendulum, 0))
            if not self._is_held:
                pendulum.report(EventKind.THROWN)

    def _steer(self, time: float, theta: Floats, omega: Floats) -> None:
        """Set the pilot's aim, the hands and the knob for the tick that begins at `time`."""
        pendulum, simulation = self.pendulum, self.pendulum.simulation
        slipped = [grab for grab in pendulum.holds.grabs.values() if grab.has_slipped]
        pendulum.pilots.steer(simulation, pendulum.home, time, self._timing, pendulum.now.kinetic)
        segments = pendulum.chain.segments(theta, pendulum.pivot_history.places(time))
        dent = dent_share(pendulum.chain, theta)
        hands = pendulum.holds.hands(time, self._timing, pendulum.chain, segments, dent)
        torque = None
        if knob_speed := pendulum.holds.knob_speed / self._timing.pace:
            kinetic = pendulum.chain.kinetic_energy(theta, omega)
            torque = clutch_torque(pendulum.chain, knob_speed, float(omega[0]), kinetic)
        simulation.hold(hands, torque)
        if hands:
            pendulum.held_until = simulation.time + TICK
        self._was_held |= simulation.is_held
        for grab in slipped:
            if not grab.has_slipped:
                pendulum.report(EventKind.CAUGHT, grab.spot.link)


def _take_ticks(
    pendulums: Sequence[Pendulum],
    starts: Sequence[Sample],
    group: SimulationGroup,
    ticks: TickBuffer,
) -> None:
    """Give each pendulum its part of the buffer. numpy handles all of them for the price of one."""
    counts = ticks.counts.tolist()
    # The first row is the tick before these, and the last row is the present.
    angles = np.empty((max(counts) + 2, ticks.angles.shape[1]))
    np.concatenate([pendulum.last_tick_angles for pendulum in pendulums], out=angles[0])
    angles[1:-1] = ticks.angles[: max(counts)]
    np.concatenate([pendulum.now.theta for pendulum in pendulums], out=angles[-1])
    segments = group.segments(angles[1:])
    fixed_pivots = [pendulum.pivot_history.fixed_place for pendulum in pendulums]
    offsets = np.array([(0.0, 0.0) if place is None else place for place in fixed_pivots])
    segments += offsets.repeat(group.first_links[1:] - group.first_links[:-1], axis=0)[:, None]

    first_links = group.first_links.tolist()
    for index, (first, end) in enumerate(pairwise(first_links)):
        pendulum = pendulums[index]
        count = counts[index]
        times = ticks.times[index, :count]
        past = segments[:count, first:end]
        pendulum.segments = segments[-1, first:end]
        if fixed_pivots[index] is None:
            past += pendulum.pivot_history.places(times)[..., None, None, :]
            pendulum.segments += pendulum.pivot_history.places(pendulum.now.time)
        theta = angles[: count + 1, first:end]
        pendulum.last_tick_angles = theta[-1]
        pendulum.last_frame = LastFrame(starts[index], Ticks(times, theta[:-1], theta[1:], past))
        pendulum.trail.extend(times, past)
        pendulum.trail.end_at(pendulum.now.time, pendulum.segments)
    for row, link in flips(angles[:-2], angles[1:-1]):
        index = bisect_right(first_links, link) - 1
        if row < counts[index]:
            time = float(ticks.times[index, row])
            pendulums[index].report(EventKind.FLIPPED, link - first_links[index], time)
