"""A few chosen quantities over the last seconds, thinned for drawing.

The past comes from the session's history. For a long chain the history has few rows, so each
frame that is seen adds one more.
"""

from collections.abc import Callable, Hashable, Sequence

import numpy as np

from presets.speech import say
from render.instruments.graph import Axis
from render.instruments.numbers import round_below
from render.play.events import BREAKS, EventKind, PlayEvent, any_of
from render.play.history import Track
from render.play.pendulum_snapshot import PendulumSnapshot
from sim.chain import Floats
from sim.sample import Sample

# Gives (columns,) for a sample and (columns, rows) for a track.
Picker = Callable[[Sample | Track], Floats]

_BREAKS = BREAKS - {EventKind.CHOSEN}  # a trace stays with its own pendulum


class Trace:
    """Follows one pendulum."""

    def __init__(self, pick: Picker, seconds: float, most_rows: int) -> None:
        """`seconds` is how much to keep, as seen at the preset's own pace."""
        self._pick = pick
        self._seconds = seconds
        self._most_rows = most_rows
        self._source: object = None
        self._latest: Sample | None = None
        self.span = seconds  # simulated s
        self._kept = self.rows = np.empty((0, 0))  # time first; the last of `rows` is the present

    def time_axis(self) -> Axis:
        start = max(0.0, float(self.rows[-1, 0]) - self.span)
        return Axis(start, start + self.span, say("Time"), "s")

    def notice(self, events: Sequence[PlayEvent]) -> None:
        """`events` are those of its pendulum."""
        if any_of(events, _BREAKS):
            self._source = None

    def update(self, pendulum: PendulumSnapshot, time_scale: float, choice: Hashable) -> bool:
        """`choice` stands for what the picker picks. Returns whether the trace began afresh."""
        history = pendulum.history
        now = pendulum.now
        span = self.span = self._seconds * round_below(max(time_scale, 0.1))
        source = len(now.theta), span, choice
        if source == self._source and now is self._latest:
            return False
        self._latest = now
        present = np.concatenate(([now.time], self._pick(now)))[None]
        spacing = span / self._most_rows
        is_fresh = source != self._source or bool(now.time < self.rows[-1, 0])
        self._source = source
        start = now.time - span - history.spacing
        kept = present[:0] if is_fresh else self._kept[self._kept[:, 0].searchsorted(start) :]
        if not len(kept) or now.time > self.rows[-1, 0] + 2 * history.spacing:
            past = history.track(kept[-1, 0] + spacing if len(kept) else start, now.time)
            missed = np.column_stack([past.time, self._pick(past).T])
            is_first_in_slot = np.diff(np.round(past.time / spacing), prepend=-1) > 0
            kept = np.concatenate([kept, missed[is_first_in_slot]])
        is_new = not len(kept) or now.time > kept[-1, 0]
        self.rows = np.concatenate([kept if is_new else kept[:-1], present])
        is_due = not len(kept) or round(now.time / spacing) > round(kept[-1, 0] / spacing)
        self._kept = self.rows if is_due else kept
        return is_fresh
