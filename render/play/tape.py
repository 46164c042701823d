"""The last half minute of snapshots, kept so that a clip can show them again.

Nothing is simulated twice but the ghosts, which are too many to keep. Each of their fans grows
again from its seed.
"""

import math
from collections import deque
from collections.abc import Iterable
from dataclasses import dataclass, fields
from typing import Any, NamedTuple, cast

from render.play.clock import Clock
from render.play.companions import COMPANIONS, Companion
from render.play.events import BREAKS, THROWS, EventKind, any_of
from render.play.fan import FanState
from render.play.games.game import Game, Host
from render.play.history import History, Moment, MomentSpacing, Origin
from render.play.pendulum import LastFrame
from render.play.pendulum_snapshot import PendulumSnapshot
from render.play.pivot_history import PivotHistory
from render.play.snapshot import Snapshot
from render.play.swarm import Swarm
from render.play.trail import Trail
from sim.pivot import PivotState

# These are in s on the tape, which stands still while nothing happens in a pause.
LONGEST_CLIP = 15.0
_BEFORE_CATCH = 1.0
_LEAD_IN = 15.0  # kept before a clip, since trails show what came before
_WITHOUT_THROW = 10.0  # the length of a clip of untouched motion
_ONE_THROW = 2.0  # Touches that lie closer together belong to one throw.
_LEAST_FLIGHT = 5.0  # that a clip leaves for what follows the last touch
_THROW_STAYS = 60.0  # on offer after its clip has ended
_POSE_JUMP = 0.2  # after a touch, in which a jump is the end of a pose and not a restart

_MOST_BYTES = 100_000_000  # With very many links or pendulums, this shortens the tape.
_BYTES_OF_A_POSE = 1500  # besides its arrays
_BYTES_OF_A_LINK = 48  # at one tick

_OWN_FIELDS = PendulumSnapshot._fields.index("origin")  # Those before it are not shared with play.
_STAGE_FIELDS = [
    field.name for field in fields(Snapshot) if field.name not in ("pendulums", "chosen", "game")
]


class Pose(NamedTuple):
    """One pendulum in one frame."""

    own_fields: tuple[Any, ...]  # the first fields of its snapshot
    last_frame: LastFrame | None
    pivot_states: list[PivotState]  # since the frame before
    has_new_pivot_history: bool
    has_new_trail: bool
    fans: list[FanState]
    gathering: float
    origin: Origin | None  # kept only for a companion


class TapeFrame(NamedTuple):
    time: float  # s on the tape
    stage_fields: dict[str, Any]  # those of its snapshot
    poses: list[Pose]
    chosen: int
    game: Game | None
    size: int  # bytes, roughly


class Take(NamedTuple):
    """The frames of a clip. Those before its `start` only lead in to it."""

    frames: list[TapeFrame]
    start: float  # s on the tape

    @property
    def seconds(self) -> float:
        return self.frames[-1].time - self.start


class Tape:
    def __init__(self) -> None:
        self._frames: deque[TapeFrame] = deque()
        self._size = 0  # bytes
        self._time = 0.0  # s
        self._before: Snapshot | None = None
        self._last_touch = -math.inf  # s
        self._throw_start: float | None = None  # s, while the clip of a throw still grows
        self._ended_throw: Take | None = None

    @property
    def has_throw(self) -> bool:
        return self._throw_start is not None or self._ended_throw is not None

    @property
    def seconds(self) -> float:
        """The length of the clip that `take` would give."""
        return self._ended_throw.seconds if self._ended_throw else self._time - self._start

    def take(self) -> Take:
        """The last throw, or else the last seconds. Later frames do not change it."""
        return self._ended_throw or Take(list(self._frames), self._start)

    def record(self, snapshot: Snapshot) -> None:
        """Call with each snapshot."""
        before = self._before
        self._before = snapshot
        if any_of(snapshot.events, (EventKind.LOADED,)):
            before = None
            self._forget()
        is_touched = snapshot.is_touched or any_of(snapshot.events, THROWS)
        is_touched |= bool(snapshot.knob and snapshot.knob.speed)
        is_still = snapshot.paused and before is not None and snapshot.time == before.time
        if is_still and not (is_touched or snapshot.events):
            return
        time = self._time + (snapshot.elapsed - before.elapsed if before else 0.0)
        self._follow_throw(time, is_touched, any_of(snapshot.events, BREAKS))
        self._time = time
        self._frames.append(_frame_of(snapshot, before, time))
        self._size += self._frames[-1].size
        oldest = time - LONGEST_CLIP - _LEAD_IN
        while len(self._frames) > 1 and (self._frames[0].time < oldest or self._size > _MOST_BYTES):
            if self._size > _MOST_BYTES and self._is_first_of_throw(self._frames[0], time):
                self._end_throw()
            self._size -= self._frames.popleft().size

    @property
    def _start(self) -> float:
        wanted = self._time - _WITHOUT_THROW if self._throw_start is None else self._throw_start
        return max(wanted, self._frames[0].time if self._frames else self._time)

    def _is_first_of_throw(self, frame: TapeFrame, time: float) -> bool:
        """A full tape cuts the end off a throw, and not its catch, once the hand has let go."""
        start = self._throw_start
        return start is not None and frame.time >= start and time > self._last_touch + _ONE_THROW

    def _follow_throw(self, time: float, is_touched: bool, has_jumped: bool) -> None:
        start = self._throw_start
        if is_touched:
            if start is None or time > self._last_touch + _ONE_THROW:
                start = time - _BEFORE_CATCH
            self._throw_start = max(start, time + _LEAST_FLIGHT - LONGEST_CLIP)
            self._last_touch = time
            self._ended_throw = None
        elif start is not None:
            is_restarted = has_jumped and time > self._last_touch + _POSE_JUMP
            if is_restarted or time > start + LONGEST_CLIP:
                self._end_throw()
        elif self._ended_throw and time > self._ended_throw.frames[-1].time + _THROW_STAYS:
            self._ended_throw = None

    def _end_throw(self) -> None:
        self._ended_throw = self.take()
        self._throw_start = None

    def _forget(self) -> None:
        self._frames.clear()
        self._size = 0
        self._throw_start = None
        self._ended_throw = None


def _frame_of(snapshot: Snapshot, before: Snapshot | None, time: float) -> TapeFrame:
    earlier = before.pendulums if before else ()
    poses = []
    size = 0
    for pendulum in snapshot.pendulums:
        old = earlier[pendulum.index] if pendulum.index < len(earlier) else None
        poses.append(_pose_of(pendulum, old))
        ticks = len(pendulum.last_frame.ticks.times) if pendulum.last_frame else 0
        size += _BYTES_OF_A_POSE + _BYTES_OF_A_LINK * (ticks + 1) * len(pendulum.segments)
    stage_fields = {name: getattr(snapshot, name) for name in _STAGE_FIELDS}
    game = snapshot.game.copy_on(None) if snapshot.game else None
    return TapeFrame(time, stage_fields, poses, snapshot.chosen.index, game, size)


def _pose_of(pendulum: PendulumSnapshot, old: PendulumSnapshot | None) -> Pose:
    goes_on = old is not None and old.pivot_history is pendulum.pivot_history
    return Pose(
        pendulum[:_OWN_FIELDS],
        pendulum.last_frame,
        pendulum.pivot_history.since(old.now.time if old and goes_on else -math.inf),
        not goes_on,
        old is None or old.trail is not pendulum.trail,
        [fan.state for fan in pendulum.ghosts.fans],
        pendulum.ghosts.gathering,
        pendulum.origin if pendulum.companion else None,
    )


@dataclass
class _StillHost:
    """All that the picture of a game reads of its session."""

    chosen: PendulumSnapshot
    clock: Clock


def replay(frames: Iterable[TapeFrame], ghosts_from: float = math.inf) -> Iterable[Snapshot]:
    """A snapshot for each frame. Those from the time `ghosts_from` on have their ghosts."""
    players: dict[int, _PosePlayer] = {}
    for frame in frames:
        pendulums = []
        for index, pose in enumerate(frame.poses):
            if index not in players:
                players[index] = _PosePlayer()
            pendulums.append(players[index].show(pose, frame, frame.time >= ghosts_from))
        chosen = pendulums[frame.chosen]
        clock = Clock(frame.stage_fields["paused"])
        clock.elapsed = frame.stage_fields["elapsed"]  # A game has noted its times by this clock.
        game = frame.game.copy_on(cast(Host, _StillHost(chosen, clock))) if frame.game else None
        stage_fields: dict[str, Any] = frame.stage_fields | {"elapsed": frame.time}
        yield Snapshot(pendulums=tuple(pendulums), chosen=chosen, game=game, **stage_fields)


class _PosePlayer:
    """Builds up again what one pendulum shared with play: its trail, history and ghosts."""

    _pivot_history: PivotHistory
    _trail: Trail
    _history: History
    _origin: Origin  # It stands in for the true one, which no picture needs.

    def __init__(self) -> None:
        self._has_begun = False
        self._swarm = Swarm()
        self._companion: Companion | None = None

    def show(self, pose: Pose, frame: TapeFrame, has_ghosts: bool) -> PendulumSnapshot:
        own = dict(zip(PendulumSnapshot._fields, pose.own_fields, strict=False))
        now = own["now"]
        preset = own["preset"]
        chain = own["chain"]
        segments = own["segments"]
        stage_preset = frame.stage_fields["preset"]
        if pose.has_new_pivot_history or not self._has_begun:
            self._pivot_history = PivotHistory(own["home"], chain, pose.pivot_states[0])
        for state in pose.pivot_states:
            self._pivot_history.add(state)
        if pose.has_new_trail or not self._has_begun:
            self._trail = Trail(preset.traced_links, preset.trail_seconds)
            self._history = History(len(chain), MomentSpacing.of(stage_preset))
            self._origin = Origin(preset.simulation(), now)
        self._has_begun = True

        if pose.last_frame:
            self._trail.extend(pose.last_frame.ticks.times, pose.last_frame.ticks.segments)
        self._trail.end_at(now.time, segments)
        if self._history.is_due(now.time):
            moment = Moment(self._origin.simulation, now, stage_preset, self._origin)
            self._history.add(moment, chain.origin(segments) - own["home"])
        if has_ghosts:
            self._swarm.repeat(pose.fans, pose.gathering, self._pivot_history, now, segments[:, 1])
        self._follow_with_companion(pose.origin, preset.scenery, now.time)
        return PendulumSnapshot(
            **own,
            origin=self._origin,
            last_frame=pose.last_frame,
            trail=self._trail,
            history=self._history,
            ghosts=self._swarm,
            companion=self._companion,
            pivot_history=self._pivot_history,
            copy_simulation=self._origin.simulation.copy,
        )

    def _follow_with_companion(self, origin: Origin | None, scenery: str, time: float) -> None:
        if origin is None or scenery not in COMPANIONS:
            self._companion = None
            return
        if self._companion is None or self._companion.origin is not origin:
            self._companion = COMPANIONS[scenery](origin)
        self._companion.follow(time, math.inf)
