"""One preset in play, behind a window, a recording or an exhibit.

Keys, buttons and timers act by calling its methods, or those of its `gestures` and `clock`. After
each `update`, its `snapshot` shows what they and the motion brought about.
"""

import math
import random
from collections.abc import Callable, Sequence
from contextlib import suppress
from time import perf_counter

from presets.errors import PresetError
from presets.mystery import another_planet
from presets.schema import Preset
from render.play import stepping
from render.play.clock import STEP, Clock
from render.play.events import EventKind, PlayEvent
from render.play.games.catalogue import GAMES
from render.play.games.game import ROUNDING, Game, OpenCount
from render.play.games.records import Records
from render.play.gestures import Gestures
from render.play.grab import PIVOT
from render.play.knob import Knob
from render.play.link_ids import LinkIds
from render.play.pendulum_snapshot import PendulumSnapshot, snapshot_of
from render.play.readiness import check_ready
from render.play.snapshot import Snapshot
from render.play.stage_state import POSE_DIGITS, StageState
from sim.chain import Floats
from sim.errors import SimulationError


class Session:
    snapshot: Snapshot  # as of the last `update` or `load`
    _state: StageState
    _level: Preset  # as it was loaded, which is what a record must be set on

    def __init__(
        self,
        preset: Preset,
        *,
        paused: bool = False,
        may_crawl: bool = True,
        plans_in_background: bool = False,
        records: Records | None = None,
        seed: int | None = 0,
    ) -> None:
        """A very costly chain runs in slow motion if it `may_crawl`, and otherwise stops.

        `seed` decides the chances in games; None makes them differ from run to run.
        Raises SimulationError, as `load` does, for a preset that cannot even start.
        """
        self.clock = Clock(paused)
        self.records = records or Records()
        self.chance = random.Random(seed)
        self.open_counts: dict[str, OpenCount] = {}
        # This returns the action that opens a game's next level, if there is one. The app sets it.
        self.next_level_action: Callable[[], Callable[[], object] | None] = _no_next_level
        self.loaded = 0  # how many presets have been loaded
        self.rewinds = 0  # how often time has been turned to a remembered moment
        self.knob: Knob | None = None  # An app that has a knob puts one here.
        self.chosen_link = 0  # It is measured by hand. Taking hold of a link chooses it.
        self._answers: dict[int, float] = {}  # m/s², by the number of each mystery planet
        self.shows_ghosts = True
        self.ghost_share = 1.0  # of the preset's count; a slow machine lowers it
        self.ghost_seconds = 0.0  # of wall time, that the last update spent on ghosts
        self._may_crawl = may_crawl
        self._plans_in_background = plans_in_background
        self._aspect = 16 / 9  # of the screen: width over height
        self._left_alone = 0.0  # s of wall time since the last touch, pause or edit
        self.load(preset)

    @property
    def preset(self) -> Preset:
        """With the poses and edits made since it was loaded."""
        return self._state.preset

    @property
    def game(self) -> Game | None:
        return self._state.game

    @property
    def chosen(self) -> PendulumSnapshot:
        """The chosen pendulum at this very moment, for code that is about to change it."""
        return snapshot_of(self._state.chosen)

    @property
    def chosen_index(self) -> int:
        return self._state.chosen.index

    @property
    def gestures(self) -> Gestures:
        return Gestures(self._state, self.clock)

    @property
    def link_ids(self) -> list[LinkIds]:
        """For each pendulum. Setting them goes on with an undo history from an earlier load."""
        return [pendulum.link_ids for pendulum in self._state.pendulums]

    @link_ids.setter
    def link_ids(self, link_ids: Sequence[LinkIds]) -> None:
        for pendulum, ids in zip(self._state.pendulums, link_ids, strict=True):
            pendulum.link_ids = ids

    def take_snapshot(self, events: Sequence[PlayEvent] = ()) -> Snapshot:
        """Show this very moment. Only input needs that; all else reads `snapshot`."""
        state, clock = self._state, self.clock
        pendulums = tuple(map(snapshot_of, state.pendulums))
        return Snapshot(
            preset=state.preset,
            pendulums=pendulums,
            chosen=pendulums[state.chosen.index],
            chosen_link=min(self.chosen_link, len(pendulums[state.chosen.index].chain) - 1),
            planet_answer=self._answers.get(state.preset.planet_number),
            game=state.game,
            events=tuple(events),
            time=state.time,
            elapsed=clock.elapsed,
            paused=clock.paused,
            speed=clock.speed,
            pace=clock.pace,
            keeping_up=clock.keeping_up,
            lifted=state.lifted,
            knob=self.knob,
            shows_ghosts=self.shows_ghosts,
            ghost_lag=max(pendulum.swarm.lag for pendulum in state.pendulums),
            trouble=state.trouble,
        )

    def load(self, preset: Preset) -> None:
        """Start another preset at its own pace. If that raises, nothing has changed."""
        if preset.mystery and not preset.planet_number:
            last = self.preset.planet_number if self.loaded else 0
            preset = preset.changed(planet_number=another_planet(last, self.chance))
        check_ready(each.chain for each in preset.each_pendulum())
        self._swap_in(self._build(preset, level=preset))
        self._answers = {}
        self.chosen_link = 0
        self._level = preset
        self.loaded += 1
        self.clock.speed = self.clock.keeping_up = 1.0
        self.shows_ghosts = True
        self._state.report(EventKind.LOADED)
        self.snapshot = self.take_snapshot()

    def restart(self) -> None:
        self.release_all()
        self._state.restart(self.preset)
        self.clock.steps_owed = 0.0

    def start_from(self, theta: Floats, digits: int = POSE_DIGITS) -> None:
        """Release the chosen chain from rest at these angles, to which `restart` then returns."""
        chosen = self._state.chosen
        posed = chosen.preset.posed(theta, digits)
        self._state.restart(self.preset.with_pendulum({chosen.index: posed}))
        self.clock.steps_owed = 0.0

    def edit(self, preset: Preset, link_ids: Sequence[Sequence[int]] | None = None) -> None:
        """Change the preset at once, leaving angles and speeds as they are.

        `link_ids` say which link is which, if links have not simply come or gone at the end.
        Another number of pendulums, or another challenge, starts again.
        Raises PresetError, and changes nothing, if a new chain is impossible.
        """
        state = self._state
        is_same_count = len(preset.specs()) == len(state.pendulums)
        try:
            check_ready(each.chain for each in preset.each_pendulum())
            _check_changed_pendulums(preset, self.preset)
            if is_same_count and preset.challenge == self.preset.challenge:
                state.edit(preset, link_ids)
                state.arrange(self._aspect)
                self.clock.time_scale = preset.time_scale
                if state.game:
                    state.game.edited(preset)
            else:
                self._swap_in(self._build(preset, self._level))
                self.choose(min(state.chosen.index, len(preset.specs()) - 1))
                self._state.report(EventKind.CHOSEN)
        except SimulationError as error:
            raise PresetError(str(error)) from error
        self._left_alone = 0.0
        self._state.report(EventKind.EDITED)

    def edit_chosen(self, part: Preset) -> None:
        """`part` is the chosen pendulum's part of the preset, changed."""
        self.edit(self.preset.with_parts({self._state.chosen.index: part}))

    def answer_planet(self, gravity: float) -> None:
        """Give an answer in m/s², after which the planet's gravity is no longer hidden."""
        if self.preset.mystery:
            self._answers.setdefault(self.preset.planet_number, gravity)
            self._state.report(EventKind.EDITED)

    def go_to_another_planet(self) -> None:
        """The pendulums stay as they were edited, and start again."""
        planet = another_planet(self.preset.planet_number, self.chance)
        self.edit(self.preset.changed(planet_number=planet))
        self._answers.pop(planet, None)
        self.restart()

    def fit_screen(self, aspect: float) -> None:
        """A long row of pendulums wraps to suit a screen of this width over height."""
        if aspect != self._aspect:
            self._aspect = aspect
            self._state.arrange(aspect)

    def rewind(self, time: float) -> None:
        """Pause at the remembered moment nearest to `time`. Later ones stay until play goes on."""
        self.release_all()
        self.clock.paused = True
        self.clock.steps_owed = 0.0
        self._state.rewind(time)
        self.rewinds += 1
        if self.game:
            self.game.edited(self.preset)
            self.game.rewound()

    def choose(self, index: int) -> None:
        state = self._state
        if index != state.chosen.index:
            self.gestures.push_cart(0)  # The keys drive only the chosen one.
            state.chosen = state.pendulums[index]
            state.report(EventKind.CHOSEN)

    def release_all(self) -> None:
        self.gestures.release_all()

    def set_paused(self, paused: bool) -> None:
        if paused != self.clock.paused:
            self.release_all()
            self.clock.paused = paused

    def toggle_pause(self) -> None:
        """In a game that waits for the player, it sets that going instead."""
        has_started_game = self.game is not None and self.game.act()
        self.set_paused(not (has_started_game or self.clock.paused))

    def step(self) -> None:
        """Pause, and move on by one small step."""
        self.release_all()
        self.clock.paused = True
        self.clock.steps_owed += STEP

    def turn_knob(self, angle: float) -> None:
        """By this angle in rad, counter-clockwise. It turns the first link of every pendulum."""
        self.knob = (self.knob or Knob()).turned(angle)
        if self.game:
            self.game.turn_knob(angle)
        else:
            self.set_paused(False)

    def set_robot(self, is_on: bool) -> None:
        """Switch the robot on or off. It stays off without a rail, or beyond three links."""
        pilots = self._state.chosen.pilots
        if is_on != pilots.robot_is_on:
            pilots.robot_is_on = is_on
            pilots.assign(self._state.chosen.simulation)
            self._state.report(EventKind.EDITED)

    def push_cart(self, direction: int) -> None:
        self.gestures.push_cart(direction)

    def report(self, event: PlayEvent) -> None:
        self._state.events.append(event)

    def update(self, seconds: float, wall: float, deadline: float = math.inf) -> None:
        """Let `seconds` of wall time pass, ending at `wall`. Physics stops at the `deadline`."""
        state, clock, game = self._state, self.clock, self.game
        is_touched = state.lifted is not None or any(each.is_touched for each in state.pendulums)
        clock.elapsed += seconds
        self._left_alone = 0.0 if is_touched or clock.paused else self._left_alone + seconds
        settings = self.preset.ghosts
        ghosts = math.ceil(settings.count * self.ghost_share) * self.shows_ghosts
        if game:
            game.update()
            ghosts = game.ghosts(ghosts)
            settings = settings if game.needs.ghosts_gather else settings.changed(gather=False)

        self.gestures.follow_presses(wall)
        is_clutched = self.knob and not clock.paused and (game is None or game.takes_pushes)
        for pendulum in state.pendulums:
            pendulum.holds.knob_speed = self.knob.speed if self.knob and is_clutched else 0.0
            pendulum.was_touched |= pendulum.holds.knob_speed != 0
            stepping.begin_frame(pendulum, state.preset)
            if pendulum.has_jumped and not pendulum.is_touched:  # Ghosts leave from the very start.
                stepping.follow_with_ghosts(pendulum, settings, ghosts, deadline)
            pendulum.has_jumped = False
        self._advance(seconds, wall, deadline)
        self.knob = self.knob and self.knob.after(seconds)
        began = perf_counter()
        for pendulum in state.pendulums:
            stepping.finish_frame(pendulum, settings, ghosts, seconds, deadline)
        self.ghost_seconds = perf_counter() - began

        if game:
            game.update()
        for hold in state.chosen.holds.shown():
            self.chosen_link = self.chosen_link if hold.spot == PIVOT else hold.spot.link
        self.snapshot = self.take_snapshot(state.events)
        state.events.clear()

    def _advance(self, seconds: float, wall: float, deadline: float) -> None:
        state, game = self._state, self.game
        start = state.time
        wanted = self.clock.wanted(seconds * (game.tempo if game else 1.0))
        if game and (room := game.stop - start) < wanted:
            wanted = room if room > ROUNDING else 0.0
        if wanted <= 0 or state.trouble or state.lifted is not None:
            return
        timing = self.clock.timing(start, seconds, wall)
        until = start + wanted
        stepping.advance(state.pendulums, until, timing, deadline, self._may_crawl, self._judge)
        state.remember()
        self.clock.note_progress(state.time - start, wanted, seconds)
        if not game and not state.trouble and self._is_due_to_restart():
            self.restart()

    def _judge(self) -> None:
        frame = self._state.chosen.last_frame
        if self.game and frame and len(frame.ticks.times):
            self.game.judge(frame.ticks)

    def _is_due_to_restart(self) -> bool:
        if any(pendulum.was_touched for pendulum in self._state.pendulums):
            return 0 < self.preset.recover <= self._left_alone
        return 0 < self.preset.replay <= self._state.time

    def _build(self, preset: Preset, level: Preset) -> StageState:
        rules = preset.challenge
        game = GAMES[rules.kind](self, preset, level) if rules else None
        return StageState.build(preset, game, self._aspect, self._plans_in_background)

    def _swap_in(self, state: StageState) -> None:
        if self.loaded:  # Events that no snapshot has carried yet must not be lost.
            state.events[:0] = self._state.events
        self._state = state
        self.clock.time_scale = state.preset.time_scale
        self.clock.steps_owed = 0.0
        if state.game:
            state.game.began()


def _no_next_level() -> None:
    return None


def _check_changed_pendulums(preset: Preset, known: Preset) -> None:
    """Raises SimulationError if a changed pendulum could not restart, or overflows a scale."""
    unchanged = known.each_pendulum()
    for index, pendulum in enumerate(preset.each_pendulum()):
        if unchanged[index : index + 1] == [pendulum]:
            continue
        pendulum.simulation()
        with suppress(OverflowError):
            if math.isfinite(pendulum.chain.effective_gravity):
                continue
        raise SimulationError("the shake or spin is too large to compute with")
