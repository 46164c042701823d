"""One preset in play: the state behind a window, a recording or an exhibit.

Keys, buttons and timers all act by calling its verbs. What they and the motion brought about is in
`events` after each `update`.
"""

import math
from collections.abc import Hashable, Sequence
from typing import NamedTuple, get_args

import numpy as np
from numpy.typing import ArrayLike

from presets.schema import Preset, Theme
from render.play.events import Kind, PlayEvent
from render.play.grab import PIVOT, Spot
from render.play.hands import FrameClock
from render.play.pendulum import Pendulum
from sim.chain import Floats
from sim.simulation import TICK

SPEEDS = (1 / 16, 1 / 8, 1 / 4, 1 / 2, 1.0, 2.0, 4.0)
STEP = 4 * TICK  # s, for a single step while paused
_LONGEST_ADVANCE = 60.0  # s of motion in one frame, whatever the time scale
_GHOST_LINKS = 16_000  # ghosts × links² when switched on: longer chains also need more steps
_POSE_DIGITS = 2  # decimals of a degree; a pointer gives no more
_SETTLING = 0.4  # s of wall time over which `keeping_up` is averaged
_SLOWEST_HAND = 0.25  # of the pace asked for; a firmer hand would slow a costly chain further


class Setup(NamedTuple):
    """All that `edit` needs to bring back a setup."""

    preset: Preset
    serials: tuple[int, ...]


class Session:
    preset: Preset  # with the pose and edits made since it was loaded
    pendulums: list[Pendulum]
    chosen: Pendulum  # the one last touched, which the instruments show

    def __init__(
        self,
        preset: Preset,
        *,
        pivots: Sequence[ArrayLike] = ((0.0, 0.0),),
        paused: bool = False,
        may_crawl: bool = True,
        plans_in_background: bool = False,
    ) -> None:
        """A pendulum hangs from each of `pivots`, in m. They share one clock.

        A very costly chain runs in slow motion if it `may_crawl`, and otherwise stops in `trouble`.
        Raises SimulationError, as `load` does, for a preset that cannot even start.
        """
        self.paused, self._may_crawl = paused, may_crawl
        self._plans_in_background = plans_in_background
        self._pivots = [np.array(pivot, dtype=np.float64) for pivot in pivots]
        self.elapsed = 0.0  # s of wall time, paused or not
        self.ghost_share = 1.0  # of the preset's count; a slow machine lowers it
        self.events: list[PlayEvent] = []  # of the last frame
        self._coming: list[PlayEvent] = []
        self.load(preset)

    @property
    def time(self) -> float:
        """In simulated s. After a missed deadline, some pendulums wait a frame ahead of it."""
        return min(pendulum.now.time for pendulum in self.pendulums)

    @property
    def setup(self) -> Setup:
        return Setup(self.preset, self.chosen.links.serials)

    @property
    def pace(self) -> float:
        """Simulated seconds asked for in each second of wall time."""
        return self.preset.time_scale * self.speed

    @property
    def trouble(self) -> str:
        """Why the motion cannot go on; empty while it can."""
        return next((each.trouble for each in self.pendulums if each.trouble), "")

    @property
    def holders(self) -> list[Hashable]:
        """The pointers that hold a link or a pivot, pose a link, or held one until it slipped."""
        links = [pointer for each in self.pendulums for pointer in (*each.hands.grabs, *each.poses)]
        return links + [each.mount.carry.pointer for each in self.pendulums if each.mount.carry]

    @property
    def is_touched(self) -> bool:
        return any(pendulum.is_touched for pendulum in self.pendulums)

    @property
    def held_link(self) -> int:
        """The number, from 1, of the chosen pendulum's first held or posed link; 0 for none."""
        return spots[0].link + 1 if (spots := self.chosen.held_spots) else 0

    @property
    def has_ghosts(self) -> bool:
        return self.shows_ghosts and self.preset.ghosts.count > 0

    @property
    def ghost_lag(self) -> float:
        """In s: how far the ghosts are behind their chains."""
        return max(pendulum.swarm.lag for pendulum in self.pendulums)

    def load(self, preset: Preset) -> None:
        """Start another preset at its own pace."""
        self.pendulums = [
            Pendulum(index, preset, pivot, self._coming.append, self._plans_in_background)
            for index, pivot in enumerate(self._pivots)
        ]
        self.preset, self.chosen = preset, self.pendulums[0]
        self.speed, self.shows_ghosts = 1.0, True
        self.keeping_up = 1.0  # the share of the pace that the processor achieves
        self._owed = 0.0  # s of single steps not yet taken

    def restart(self) -> None:
        self.release_all()
        self._begin(self.preset)

    def start_from(self, theta: Floats, digits: int = _POSE_DIGITS) -> None:
        """Release the chain from rest at these angles, to which `restart` then returns."""
        self._begin(self.preset.posed(theta, digits))

    def edit(self, preset: Preset, serials: Sequence[int] | None = None) -> None:
        """Change the setup at once, leaving angles and speeds as they are.

        `serials` say which link is which, as `setup` does, if they are not simply the first ones.
        Raises PresetError, and changes nothing, if the new chain is impossible.
        """
        for pendulum in self.pendulums:
            pendulum.edit(preset, serials)
        self.preset = preset
        self._tell(Kind.EDITED)

    def remove_link(self, link: int) -> None:
        serials = self.chosen.links.serials
        self.edit(self.preset.without_link(link), serials[:link] + serials[link + 1 :])

    def rewind(self, time: float) -> None:
        """Pause at the remembered moment nearest to `time`. Later ones stay until play goes on."""
        self.set_paused(True)
        self.release_all()
        for pendulum in self.pendulums:
            pendulum.rewind(time)
        self.preset, self._owed = self.chosen.preset, 0.0

    def choose(self, pendulum: Pendulum) -> None:
        if pendulum is not self.chosen:
            self.chosen = pendulum
            self._tell(Kind.CHOSEN)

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

    def toggle_ghosts(self) -> None:
        """A preset that has none gets some."""
        self.shows_ghosts = not self.has_ghosts
        if not self.preset.ghosts.count:
            self.edit(self.preset.with_ghosts(max(8, _GHOST_LINKS // len(self.chosen.chain) ** 2)))

    def next_theme(self) -> None:
        names = get_args(Theme)
        following = names[(names.index(self.preset.theme) + 1) % len(names)]
        self.edit(self.preset.changed(theme=following))

    def toggle_exposure(self) -> None:
        trail = self.preset.trail
        self.edit(self.preset.changed(trail=trail.changed(exposure=not trail.exposure)))

    def toggle_robot(self) -> None:
        """It can be on wherever a chain of up to three links is on a rail."""
        mount = self.chosen.mount
        mount.robot_is_on = not mount.robot_is_on
        mount.appoint(self.chosen.simulation, self.chosen.preset)
        self._tell(Kind.EDITED)

    def push_cart(self, direction: int) -> None:
        """Drive it to the left (-1) or the right (1), until this is called with 0."""
        self.chosen.mount.push = direction if self.chosen.simulation.rail else 0
        self.chosen.was_touched |= self.chosen.mount.push != 0

    def press(self, pointer: Hashable, spot: Spot, place: Floats, wall: float) -> None:
        """Take hold of `spot` on the chosen pendulum, with a pointer that is at `place`, in m."""
        self.release(pointer)
        if spot == PIVOT:
            if not self.paused:
                self.chosen.carry(pointer, place, wall)
        elif self.paused:
            self.chosen.pose(pointer, spot, place)
        else:
            self.chosen.grab(pointer, spot, place, wall)

    def drag(
        self, pointer: Hashable, place: Floats, wall: float, snap: bool = False, rigid: bool = False
    ) -> None:
        """In a pose, `snap` rounds the angle, and `rigid` turns the links below along with it."""
        for pendulum in self.pendulums:
            pendulum.drag(pointer, place, wall, snap, rigid)

    def release(self, pointer: Hashable) -> None:
        for pendulum in self.pendulums:
            if (theta := pendulum.release(pointer)) is not None:
                self.preset, self._owed = self.preset.posed(theta, _POSE_DIGITS), 0.0
                for each in self.pendulums:
                    each.start_posed(self.preset)

    def release_all(self) -> None:
        for pointer in self.holders:
            self.release(pointer)

    def update(self, seconds: float, wall: float, deadline: float = math.inf) -> None:
        """Let `seconds` of wall time pass, ending at `wall`. Physics stops at the `deadline`."""
        self.elapsed += seconds
        ghosts = math.ceil(self.preset.ghosts.count * self.ghost_share) * self.shows_ghosts
        for pendulum in self.pendulums:
            pendulum.prepare_frame(ghosts, deadline)
        wanted = self._owed if self.paused else min(seconds * self.pace, _LONGEST_ADVANCE)
        if wanted > 0 and not self.trouble:
            self._advance(wanted, seconds, wall, deadline)
            is_untouched = not any(pendulum.was_touched for pendulum in self.pendulums)
            if 0 < self.preset.replay <= self.time and is_untouched and not self.trouble:
                self.restart()
        for pendulum in self.pendulums:
            pendulum.finish_frame(seconds, ghosts, deadline)
        self.events = self._coming.copy()
        self._coming.clear()

    def _advance(self, wanted: float, seconds: float, wall: float, deadline: float) -> None:
        start = self.time
        until, pace = start + wanted, self.pace * max(self.keeping_up, 1e-6)
        clock = FrameClock(start, wall - seconds, wall, pace, max(pace, self.pace * _SLOWEST_HAND))
        for pendulum in self.pendulums:
            pendulum.advance(until, clock, deadline, self._may_crawl)
            until = min(until, pendulum.now.time)
        done = until - start
        self._owed = wanted - done if self.paused and done < 0.999 * wanted else 0.0
        if not self.paused:
            self.keeping_up += (done / wanted - self.keeping_up) * min(1.0, seconds / _SETTLING)

    def _begin(self, preset: Preset) -> None:
        for pendulum in self.pendulums:
            pendulum.begin(preset)
        self.preset, self._owed = preset, 0.0

    def _tell(self, kind: Kind) -> None:
        self._coming.append(PlayEvent(kind, self.chosen.index, self.time))
