"""The sound of the motion itself: the air, the links' notes and the whip's crack."""

import math

import numpy as np

from render.play.pendulum import Pendulum
from render.play.session import Session
from render.sound.cues import DEGREES, Cue, Note, Timbre, frequency
from render.sound.voices import Voices
from sim.chain import Floats

# Speeds are in units of √(g·reach) on Earth, so that a small chain sounds like a large one.
_STILL, _GALE = 0.08, 2.5  # where the air begins, and where it has half its level
_CRACKING = 3.5  # a tip that falls freely from the top reaches 2
_LASH = 2.5  # the tip's speed over the middle's; a straight chain that whirls has 2
_FEWEST_WHIP_LINKS = 6
_LEAST_SWING = math.radians(2)  # a link that only trembles about the bottom has no note
_NOTE_LEVEL, _CRACK_LEVEL = 0.2, 0.3
_PITCH_GAP, _CRACK_GAP = 0.2, 0.6  # s before the same sound may come again
_LONE, _CROWDED = (5.0, 3.0), (18.0, 20.0)  # notes a second, and notes at once
_MEMORY = 0.5  # s over which earlier notes soften the next


class Motion:
    """It compares each frame with the last. Make a new one when the motion jumps."""

    def __init__(self, session: Session) -> None:
        self._session, self.voices = session, Voices(session.pendulums)
        self._time = session.time
        self._angles, self._tips, _ = self._look()
        self._swings = _from_bottom(self._angles)  # rad: the widest since each one's last pass
        self._rate, self._most = _CROWDED if self.voices.is_crowd else _LONE
        self._allowed, self._ringing = self._most, 0.0  # notes
        self._clock, self._cracked = 0.0, -math.inf  # s of wall time
        self._struck = [-math.inf] * DEGREES  # when each pitch last sounded

    def hear(self, seconds: float) -> Cue:
        """The frame that has just been computed, which lasted `seconds` of wall time."""
        start, self._time = self._time, self._session.time
        passed, voices = self._time - start, self.voices
        if passed <= 0 or seconds <= 0:
            return Cue(seconds)
        angles, tips, places = self._look()
        speeds = np.abs(tips - self._tips) / (passed * voices.brisk)
        fastest = int(speeds.argmax())
        notes = self._notes(angles, places, seconds)
        notes += self._crack(self._session.pendulums[fastest], start, seconds)
        self._angles, self._tips, self._clock = angles, tips, self._clock + seconds

        speed = float(speeds[fastest]) * math.sqrt(passed / seconds)  # slow motion is softer
        if speed <= _STILL:
            return Cue(seconds, tuple(notes))
        rush = ((speed - _STILL) / _GALE) ** 2
        weights = speeds * speeds
        pan = voices.pan(weights @ tips.real / weights.sum())
        return Cue(seconds, tuple(notes), rush / (1 + rush), pan)

    def _look(self) -> tuple[Floats, np.ndarray, Floats]:
        """The voices' angles, the tips as x + iy, and the x of each voice's link's end."""
        voices, chosen = self.voices, self._session.chosen
        theta = np.concatenate([each.now.theta for each in self._session.pendulums])
        steps = -1j * voices.lengths * np.exp(1j * theta)
        pivots = voices.homes.copy()
        pivots[chosen.index] = complex(*chosen.path.places(chosen.now.time))
        ends = steps.real.cumsum()
        origins = pivots.real - (ends - steps.real)[voices.firsts]
        places = ends[voices.links] + origins[voices.owners]
        return theta[voices.links], pivots + np.add.reduceat(steps, voices.firsts), places

    def _notes(self, angles: Floats, places: Floats, seconds: float) -> list[Note]:
        """For each pass through the bottom, and an octave higher for a turn over the top."""
        self._allowed = min(self._most, self._allowed + self._rate * seconds)
        self._ringing *= math.exp(-seconds / _MEMORY)
        before, after = self._angles / math.pi, angles / math.pi  # in half turns
        passes = []
        for voice in (np.floor(before) != np.floor(after)).nonzero()[0].tolist():
            old, new = float(before[voice]), float(after[voice])
            line = math.floor(old) + (new > old)
            is_top = line % 2 == 1
            swing = max(float(self._swings[voice]), abs(new - old) * math.pi)
            if is_top:  # a link that is balanced there crosses it all the time
                swing = math.pi if abs(new - old) * math.pi > 1.5 * seconds else 0.0
            else:
                self._swings[voice] = 0.0
            if swing > _LEAST_SWING and not (self.voices.is_crowd and new > old and not is_top):
                passes.append((seconds * (line - old) / (new - old), voice, is_top, swing))
        np.maximum(self._swings, _from_bottom(angles), out=self._swings)

        notes = []
        for delay, voice, is_top, swing in sorted(passes):
            degree = self.voices.degrees[voice]
            degree += 5 * (is_top and degree + 5 < DEGREES)
            if self._allowed < 1 or self._clock + delay - self._struck[degree] < _PITCH_GAP:
                continue
            self._allowed, self._ringing = self._allowed - 1, self._ringing + 1
            self._struck[degree] = self._clock + delay
            level = _NOTE_LEVEL * math.sin(min(swing, math.pi) / 2) ** 0.6
            level *= min(1.0, 400 / frequency(degree)) ** 0.6 / self._ringing**0.4
            notes.append(Note(delay, Timbre.MALLET, degree, level, self.voices.pan(places[voice])))
        return notes

    def _crack(self, pendulum: Pendulum, start: float, seconds: float) -> list[Note]:
        """Where the tip's speed peaks far above the middle's. That is brief, so it reads ticks."""
        chain, swept = pendulum.chain, pendulum.swept
        if len(chain) < _FEWEST_WHIP_LINKS or self._clock - self._cracked < _CRACK_GAP:
            return []
        if len(swept) < 2 or len(swept[1][0]) < 2:
            return []
        times, theta = swept[1]
        turns = np.exp(1j * theta) * chain.lengths
        moves = (turns[1:] - turns[:-1]).cumsum(axis=1)
        tip = np.abs(moves[:, -1])
        tick = int(tip.argmax())
        speed = tip[tick] / (times[tick + 1] - times[tick]) / self.voices.brisk[pendulum.index]
        is_rising = 0 < tick == len(tip) - 1
        if is_rising or speed < _CRACKING or tip[tick] < _LASH * abs(moves[tick, len(chain) // 2]):
            return []
        self._cracked = self._clock
        delay = seconds * min(1.0, max(0.0, (times[tick] - start) / (self._time - start)))
        level = _CRACK_LEVEL * min(1.0, speed / (2 * _CRACKING))
        pan = self.voices.pan(pendulum.joints()[-1, 0])
        return [Note(float(delay), Timbre.CRACK, 0, float(level), pan)]


def _from_bottom(angles: Floats) -> Floats:
    return np.abs((angles + math.pi) % math.tau - math.pi)
