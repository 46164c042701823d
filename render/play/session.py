"""One preset in play: the state behind a window, a recording or an exhibit.

Keys, buttons and timers all act by calling its verbs.
"""

import math
from collections.abc import Hashable, Sequence
from typing import get_args

import numpy as np

from presets.errors import PresetError
from presets.schema import Preset, Theme
from render.play.grab import Grab, Pose, Spot
from render.play.history import History, Moment, Origin
from render.play.pointer_path import PointerPath
from render.play.swarm import Swarm
from render.play.trail import Trail
from sim.angles import wrapped
from sim.chain import Floats
from sim.errors import SimulationError
from sim.sample import Sample
from sim.simulation import TICK, Simulation

SPEEDS = (1 / 16, 1 / 8, 1 / 4, 1 / 2, 1.0, 2.0, 4.0)
STEP = 4 * TICK  # s, for a single step while paused
_LONGEST_ADVANCE = 60.0  # s of motion in one frame, whatever the time scale
_GHOST_LINKS = (
    16_000  # ghosts × links² when they are switched on: longer chains also need more steps
)
_SETTLING = 0.4  # s of wall time over which `keeping_up` is averaged
_SLOWEST_HAND = 0.25  # of the pace asked for; a firmer hand would slow a costly chain further


class Session:
    preset: Preset  # with the pose and edits made since it was loaded
    simulation: Simulation
    now: Sample  # what is on screen
    origin: Origin
    history: History
    trail: Trail
    trouble: str  # why the motion cannot go on
    _owed: float  # s of single steps not yet taken
    _is_new: bool  # nothing has been updated since the last jump
    _posed: Floats | None  # the angles of a pose in the making

    def __init__(self, preset: Preset, *, paused: bool = False) -> None:
        """Raises SimulationError, as `load` does, for a preset that cannot even start."""
        self.paused = paused
        self.grabs: dict[Hashable, Grab] = {}  # by pointer
        self.poses: dict[Hashable, Pose] = {}
        self.swarm = Swarm()
        self.elapsed = 0.0  # s of wall time, paused or not
        self.take = 0  # counts the jumps in the motion, after which old light means nothing
        self.load(preset)

    @property
    def pace(self) -> float:
        """Simulated seconds asked for in each second of wall time."""
        return self.preset.time_scale * self.speed

    @property
    def is_touched(self) -> bool:
        return bool(self.grabs or self.poses)

    @property
    def has_ghosts(self) -> bool:
        return self.swarm.is_shown and self.preset.ghosts.count > 0

    @property
    def held_spots(self) -> list[Spot]:
        holds: list[Grab | Pose] = [*self.grabs.values(), *self.poses.values()]
        return [hold.spot for hold in holds]

    @property
    def held_link(self) -> int:
        """The number, from 1, of the first link that is held or being posed; 0 for none."""
        return spots[0].link + 1 if (spots := self.held_spots) else 0

    def load(self, preset: Preset) -> None:
        """Start another preset at its own pace."""
        self._begin(preset, preset.simulation())
        self.speed, self.swarm.is_shown = 1.0, True
        self.keeping_up = 1.0  # the share of the pace that the processor achieves
        self._let_go()

    def restart(self) -> None:
        self.release_all()
        self._begin(self.preset, self.preset.simulation())

    def start_from(self, theta: Floats, digits: int = 2) -> None:
        """Release the chain from rest at these angles, to which `restart` then returns."""
        preset = self.preset.posed(theta, digits)
        self._begin(preset, preset.simulation())
        self._let_go()

    def edit(self, preset: Preset, kept: Sequence[int] | None = None) -> None:
        """Change the setup at once, leaving angles and speeds as they are.

        `kept` are the old links that the new ones go on from, if not simply the first.
        Raises PresetError, and changes nothing, if the new chain is impossible.
        """
        chain, before = preset.chain(), self.preset
        is_new_chain = chain != self.simulation.chain
        try:
            preset.simulation()  # it must also be able to start again
            if is_new_chain:
                self.simulation.change(chain, self.now.time, kept)
        except SimulationError as error:
            raise PresetError(str(error)) from error
        if is_new_chain:
            self._let_go()
            self.now, self.trouble = self.simulation.sample(self.now.time), ""
            self.origin = Origin(self.simulation.copy(), self.now)
            self.swarm.clear()
        self.preset = preset
        if (len(preset.links), preset.time_scale) != (len(before.links), before.time_scale):
            self.history = History(len(chain), preset.time_scale)
        if (preset.ghosts.count, preset.ghosts.spread) != (
            before.ghosts.count,
            before.ghosts.spread,
        ):
            self.swarm.clear()
        if (preset.links, preset.trail) != (before.links, before.trail):
            self._retrace()
        self._remember()

    def rewind(self, time: float) -> None:
        """Pause at the remembered moment nearest to `time`. Later ones stay until play goes on."""
        self.set_paused(True)
        self.release_all()
        moment = self.history.moments[self.history.nearest(time)]
        if moment.sample is self.now:
            return
        if moment.simulation.chain != self.simulation.chain:
            self.preset = moment.preset
        self.simulation, self.now, self.origin = (
            moment.simulation.copy(),
            moment.sample,
            moment.origin,
        )
        self._jump()

    def set_paused(self, paused: bool) -> None:
        if paused != self.paused:
            self.release_all()
            self.paused = paused

    def toggle_pause(self) -> None:
        self.set_paused(not self.paused)

    def step(self) -> None:
        """Pause, and move on by one small step."""
        self.release_all()
        self.paused = True
        self._owed += STEP

    def change_speed(self, notches: int) -> None:
        index = SPEEDS.index(self.speed) + notches
        self.speed = SPEEDS[min(max(index, 0), len(SPEEDS) - 1)]

    def press(self, pointer: Hashable, spot: Spot, place: Floats, wall: float) -> None:
        """Take hold of `spot` with a pointer that is at `place`, in m."""
        self.release(pointer)
        chain, theta = self.simulation.chain, self.now.theta
        if self.paused:
            self.poses[pointer] = Pose(spot, chain, theta, place)
        else:
            offset = spot.place(chain, theta) - place
            self.grabs[pointer] = Grab(spot, offset, PointerPath(wall, place))
            self._was_touched = True

    def drag(
        self, pointer: Hashable, place: Floats, wall: float, snap: bool = False, rigid: bool = False
    ) -> None:
        """In a pose, `snap` rounds the angle, and `rigid` turns the links below along with it."""
        if pointer in self.grabs:
            self.grabs[pointer].path.add(wall, place)
        elif pose := self.poses.get(pointer):
            theta = wrapped(self.now.theta if self._posed is None else self._posed)
            link = pose.spot.link
            angle = pose.turned(self.simulation.chain, theta, place, snap)
            if rigid:
                theta[link:] = wrapped(theta[link:] + (angle - theta[link]))
            theta[link] = angle
            self._posed = theta

    def release(self, pointer: Hashable) -> None:
        self.grabs.pop(pointer, None)
        if self.poses.pop(pointer, None) and self._posed is not None:
            theta, self._posed = self._posed, None
            preset = self.preset.posed(theta)
            self._begin(preset, preset.simulation())

    def release_all(self) -> None:
        for pointer in [*self.grabs, *self.poses]:
            self.release(pointer)

    def update(self, seconds: float, wall: float, deadline: float = math.inf) -> None:
        """Let `seconds` of wall time pass, ending at `wall`. Physics stops at the `deadline`.

        With no deadline nobody is watching, so a chain that cannot go on raises SimulationError.
        """
        self.elapsed += seconds
        take, start = self.take, self.now.time
        self._move_chain(seconds, wall, deadline)
        chain = self.simulation.chain
        if self.is_touched or self.simulation.is_held:
            self.swarm.gather(chain, self.now, seconds)
        else:
            passed = self.now.time - start if take == self.take else 0.0
            self.swarm.follow(self.preset.ghosts, chain, self.now, passed, deadline)

    def toggle_ghosts(self) -> None:
        """A preset that has none gets some."""
        if self.preset.ghosts.count:
            self.swarm.is_shown = not self.swarm.is_shown
        else:
            self.preset = self.preset.with_ghosts(max(8, _GHOST_LINKS // len(self.now.theta) ** 2))
            self.swarm.is_shown = True

    def next_theme(self) -> None:
        names = get_args(Theme)
        following = names[(names.index(self.preset.theme) + 1) % len(names)]
        self.preset = self.preset.changed(theme=following)

    def toggle_exposure(self) -> None:
        trail = self.preset.trail
        self.preset = self.preset.changed(trail=trail.changed(exposure=not trail.exposure))

    def _move_chain(self, seconds: float, wall: float, deadline: float) -> None:
        if self._posed is not None and not np.array_equal(self._posed, self.now.theta):
            self._begin(self.preset, Simulation(self.simulation.chain, self._posed))
        if self._is_new and not self.is_touched:  # so that the ghosts leave from the very start
            self.swarm.follow(self.preset.ghosts, self.simulation.chain, self.now, 0.0, deadline)
        self._is_new = False
        start = self.now.time
        wanted = self._owed if self.paused else min(seconds * self.pace, _LONGEST_ADVANCE)
        if wanted <= 0 or self.trouble:
            return
        pace = self.pace * max(self.keeping_up, _SLOWEST_HAND)
        middle = wall - seconds / 2, start + wanted * self.keeping_up / 2
        self.simulation.hold([grab.hand(*middle, pace) for grab in self.grabs.values()])
        was_held = self.simulation.is_held
        try:
            self._advance(start + wanted, deadline)
        except SimulationError as error:
            if math.isinf(deadline):
                raise
            self.trouble = str(error)
            self._let_go()
        if was_held:
            self.origin = Origin(self.simulation.copy(), self.now)
        self._remember()
        done = self.now.time - start
        self._owed = wanted - done if self.paused and done < 0.999 * wanted else 0.0
        if not self.paused:
            self.keeping_up += (done / wanted - self.keeping_up) * min(1.0, seconds / _SETTLING)
        if 0 < self.preset.replay <= self.now.time and not self._was_touched:
            self.restart()

    def _advance(self, until: float, deadline: float) -> None:
        simulation = self.simulation
        if not simulation.advance(until, deadline=deadline, on_tick=self.trail.add):
            until = simulation.time
        if until > self.now.time:
            self.now = simulation.sample(until)

    def _remember(self) -> None:
        if self.history.is_due(self.now.time):
            self.history.add(Moment(self.simulation.copy(), self.now, self.preset, self.origin))

    def _begin(self, preset: Preset, simulation: Simulation) -> None:
        self.preset, self.simulation, self.now = preset, simulation, simulation.sample(0.0)
        self.origin = Origin(simulation.copy(), self.now)
        self.history = History(len(simulation.chain), preset.time_scale)
        self._remember()
        self._was_touched = False
        self._jump()

    def _jump(self) -> None:
        """The motion goes on from somewhere else."""
        self.trouble, self._owed, self._is_new = "", 0.0, True
        self.take += 1
        self.swarm.clear()
        self._retrace()

    def _retrace(self) -> None:
        preset, now = self.preset, self.now
        self.trail = Trail(self.simulation.chain, preset.traced_joints(), preset.trail.seconds)
        past = self.history.track(now.time - self.trail.seconds, now.time)
        self.trail.fill(past.time, past.theta)

    def _let_go(self) -> None:
        """Drop every hold, and the pose in the making."""
        self.grabs.clear()
        self.poses.clear()
        self._posed = None
