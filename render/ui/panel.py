"""What a panel must offer to be placed in the dock."""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Sequence

from pygame import FRect

from render.input import Frame
from render.play.events import PlayEvent
from render.play.pendulum_snapshot import PendulumSnapshot
from render.play.session import Session
from render.ui.widgets import Ui

TITLE_HEIGHT = 48  # units
PADDING = 16  # units


class Panel(ABC):
    """Sizes are in units and are those of the whole card, with its title and padding."""

    name: str  # as a preset's `panels` spells it
    title: str
    width = 480.0  # the preferred width; it must also work at 420
    least_height = 250.0
    most_height = 420.0
    is_exclusive = False  # hides the other panels while it is open
    has_own_title = False  # then `draw` gets the whole card, and it cannot be closed
    is_working = False  # it fills the frame's spare time, so a full frame means no slow machine

    def __init__(self, session: Session) -> None:
        self.session = session

    @property
    def pendulum(self) -> PendulumSnapshot:
        """The chosen pendulum at this very moment, for a control that is about to change it."""
        return self.session.chosen

    def notice(self, events: Sequence[PlayEvent]) -> None:  # noqa: B027
        """Called in each frame in which something happened, even while the panel is closed."""

    def update(self, frame: Frame) -> None:  # noqa: B027 - most panels have nothing to do
        """Called in each frame while the panel is shown, after the session has moved on."""

    def work_ahead(self, deadline: float) -> None:  # noqa: B027
        """Called once a live frame is drawn. It may use another core until this `perf_counter`."""

    def reset(self) -> None:  # noqa: B027
        """Forget what the viewer chose in it, as another preset has begun."""

    def stamp(self) -> Hashable:
        """It is drawn again when this changes, a control is used, or the session is changed."""
        return self.session.snapshot.chosen.now.time

    @abstractmethod
    def draw(self, ui: Ui, area: FRect) -> None:
        """Fill `area`, which lies below the title."""
