"""Every panel that a preset can open, in the order in which they are offered."""

from render.instruments.angles import AnglesPanel
from render.instruments.chaos_map.panel import MapPanel
from render.instruments.divergence import DivergencePanel
from render.instruments.energy import EnergyPanel
from render.instruments.modes import ModesPanel
from render.instruments.phase import PhasePanel
from render.play.session import Session
from render.ui.panel import Panel


def instrument_panels(session: Session) -> list[Panel]:
    return [
        EnergyPanel(session),
        AnglesPanel(session),
        PhasePanel(session),
        DivergencePanel(session),
        ModesPanel(session),
        MapPanel(session),
    ]
