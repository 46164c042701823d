"""What the panels that graph the recent motion share."""

from collections.abc import Sequence

from render.instruments.subject import Subject
from render.instruments.trace import Trace, Traces
from render.play.events import PlayEvent
from render.ui.panel import Panel


class TracedPanel(Panel):
    subject: Subject
    traces: Traces

    @property
    def trace(self) -> Trace:
        return self.traces.chosen

    def reset(self) -> None:
        self.subject.reset()

    def notice(self, events: Sequence[PlayEvent]) -> None:
        self.traces.notice(events)
