"""An instrument is one object that gathers data, and two views that draw that data in a panel.

The workbench's view has axes and figures. The visitors' view has a large picture and a sentence.
"""

from abc import abstractmethod
from collections.abc import Hashable, Sequence
from functools import partial
from typing import Any, Generic, NamedTuple, TypeVar

from pygame import FRect

from presets.speech import say
from render.input import Frame
from render.instruments.large_print import LABEL, LABEL_ROW, write
from render.instruments.selection import PendulumSelector, colour_of, events_of, name_of
from render.instruments.trace import Picker, Trace
from render.play.events import PlayEvent
from render.play.pendulum_snapshot import PendulumSnapshot
from render.play.session import Session
from render.play.snapshot import Snapshot
from render.ui.panel import Panel
from render.ui.widgets import Ui, cut_bottom, cut_top

_PADDING = 24  # units, around a visitors' panel
_TITLE = 36  # units
_SENTENCE = 30  # units
_FULL_LOAD = 0.72  # share of a frame up to which background work fills the spare time
_LEAST_WORK = 0.08  # share of a frame that background work always gets
_FIRST_WORK = 0.25  # share of a frame that it gets until there is a fair picture


class PanelData:
    """What an instrument has measured, and what the viewer has chosen in it."""

    is_working = False  # whether it fills the spare time of each frame
    reveals_gravity = True  # whether its numbers would give a mystery planet away

    def __init__(self, session: Session) -> None:
        self.session = session  # Only controls call it. Everything else reads the snapshot.
        self.selector = PendulumSelector(session)

    @property
    def snapshot(self) -> Snapshot:
        return self.session.snapshot

    @property
    def pendulum(self) -> PendulumSnapshot:
        """The chosen pendulum."""
        return self.snapshot.chosen

    @property
    def is_withheld(self) -> bool:
        """Whether it must show nothing, until a mystery planet has had its answer."""
        return self.reveals_gravity and self.snapshot.hides_gravity

    def notice(self, events: Sequence[PlayEvent]) -> None:
        """Called in each frame in which something happened, even while the panel is closed."""

    def refresh(self) -> None:
        """Catch up with the session. It is called before each drawing, so it must be quick."""

    def update(self, frame: Frame) -> None:
        """Called in each frame while the panel is shown. Slow work belongs here."""
        self.refresh()

    def work_ahead(self, deadline: float) -> None:
        """As `Panel.work_ahead`."""

    def reset(self) -> None:
        """Forget what the viewer chose, as another preset has begun."""
        self.selector.reset()

    def stamp(self) -> Hashable:
        """The panel is drawn again when this changes."""
        return self.pendulum.now.time


class TracedData(PanelData):
    """The data of a panel that graphs the last few seconds."""

    def __init__(self, session: Session, pick: Picker, seconds: float, most_rows: int) -> None:
        """The last three arguments are those of each `Trace`."""
        super().__init__(session)
        self.traces: dict[int, Trace] = {}  # by the index of each pendulum on show
        self._new_trace = partial(Trace, pick, seconds, most_rows)

    @property
    def trace(self) -> Trace:
        return self.traces[self.pendulum.index]

    def traced(self) -> list[tuple[PendulumSnapshot, Trace]]:
        return [(self.snapshot.pendulums[index], trace) for index, trace in self.traces.items()]

    def notice(self, events: Sequence[PlayEvent]) -> None:
        for index, trace in self.traces.items():
            trace.notice(events_of(index, events))

    def update_traces(self, choice: Hashable = None) -> bool:
        """`choice` stands for what is picked. Returns whether any trace began afresh, or went."""
        before = self.traces
        shown = (pendulum.index for pendulum in self.selector.pendulums)
        self.traces = {index: before.get(index) or self._new_trace() for index in shown}
        time_scale = self.snapshot.preset.time_scale
        are_fresh = [trace.update(each, time_scale, choice) for each, trace in self.traced()]
        return any(are_fresh) or len(before) != len(self.traces)

    def scroll_stamp(self) -> Hashable:
        """Changes 30 times a second at most: a graph against time moves under 2 px in between."""
        snapshot = self.snapshot
        moment = self.pendulum.now.time if snapshot.paused else round(60 * snapshot.elapsed) // 2
        return moment, snapshot.paused


Data = TypeVar("Data", bound=PanelData)


class InstrumentView(Panel, Generic[Data]):
    """Passes the dock's calls on to the data."""

    def __init__(self, name: str, data: Data) -> None:
        super().__init__(data.session)
        self.name = name
        self.data = data

    @property
    def snapshot(self) -> Snapshot:
        return self.data.snapshot

    def notice(self, events: Sequence[PlayEvent]) -> None:
        self.data.notice(events)

    def update(self, frame: Frame) -> None:
        if not self.data.is_withheld:
            self.data.update(frame)
        self.is_working = self.data.is_working and not self.data.is_withheld

    def work_ahead(self, deadline: float) -> None:
        if self.is_working:
            self.data.work_ahead(deadline)

    def reset(self) -> None:
        self.data.reset()

    def stamp(self) -> Hashable:
        return self.data.stamp()

    def draw(self, ui: Ui, area: FRect) -> None:
        if self.data.is_withheld:
            text = say("This would give the gravity away. It shows once you have answered.")
            style = ui.style(LABEL if ui.look.is_simple else 20, ui.theme.muted)
            write(ui, area.inflate(-2 * _PADDING * ui.unit, 0), text, style)
            return
        self.data.refresh()
        self.draw_picture(ui, self.draw_frame(ui, area))

    @abstractmethod
    def draw_frame(self, ui: Ui, area: FRect) -> FRect:
        """Draw what surrounds the picture, and return the room that is left for it."""

    @abstractmethod
    def draw_picture(self, ui: Ui, area: FRect) -> None: ...


class WorkbenchView(InstrumentView[Data]):
    def draw_frame(self, ui: Ui, area: FRect) -> FRect:
        self.data.selector.draw(ui, area, self.title)
        return area


class VisitorView(InstrumentView[Data]):
    has_own_title = True
    width = 720.0
    least_height = 460.0
    most_height = 740.0

    @abstractmethod
    def sentence(self) -> str:
        """What the picture shows just now, in plain words."""

    def draw_frame(self, ui: Ui, area: FRect) -> FRect:
        """The sentence has a fixed height, so that the picture keeps still when it changes."""
        unit = ui.unit
        size = _SENTENCE if area.height > 560 * unit else _SENTENCE - 4
        area = area.inflate(-2 * _PADDING * unit, -1.4 * _PADDING * unit)
        title = cut_top(area, 54 * unit)
        write(ui, title, say(self.title), ui.style(_TITLE, bold=True), centred=False)
        if len(self.snapshot.pendulums) > 1 and not self.data.selector.is_comparing:
            pendulum = self.data.pendulum
            style = ui.style(LABEL, colour_of(pendulum, self.snapshot, ui.theme), bold=True)
            name = name_of(pendulum)
            write(ui, cut_top(area, LABEL_ROW * unit), name, style, centred=False)
        lines = 2 if area.width > 900 * unit else 3 if area.width > 600 * unit else 4
        below = cut_bottom(area, lines * ui.style(size).line_height + 1)
        write(ui, below, self.sentence(), ui.style(size), centred=False)
        return area.inflate(0, -20 * unit)


class Instrument(NamedTuple):
    data: type[PanelData]
    workbench_view: type[WorkbenchView[Any]]
    visitor_view: type[VisitorView[Any]]
    key: str  # opens it in the workbench; those with a digit are in the Measure menu

    def view(self, is_simple: bool) -> type[InstrumentView[Any]]:
        return self.visitor_view if is_simple else self.workbench_view


def work_seconds(frame: Frame, last_worked: float, has_fair_picture: bool) -> float:
    """How long a panel may compute in this frame, if it took `last_worked` s in the one before."""
    least = _LEAST_WORK if has_fair_picture else _FIRST_WORK
    spare = (_FULL_LOAD - frame.load) * frame.period + last_worked
    return max(least * frame.period, min(spare, frame.period / 2))
