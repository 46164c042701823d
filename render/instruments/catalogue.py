"""Every panel and overlay that a preset can open. Menus, keys and the help card follow this."""

from typing import NamedTuple

from render.instruments.angles import AnglesPanel
from render.instruments.chaos_map.panel import MapPanel
from render.instruments.divergence import DivergencePanel
from render.instruments.energy import EnergyPanel
from render.instruments.modes import ModesPanel
from render.instruments.phase import PhasePanel
from render.instruments.section.panel import SectionPanel
from render.play.session import Session
from render.ui.panel import Panel


class Instrument(NamedTuple):
    panel: type[Panel]
    key: str  # that opens it in the workbench; those with a digit are in the Measure menu


INSTRUMENTS = (
    Instrument(EnergyPanel, "1"),
    Instrument(AnglesPanel, "2"),
    Instrument(PhasePanel, "3"),
    Instrument(DivergencePanel, "4"),
    Instrument(ModesPanel, "5"),
    Instrument(SectionPanel, "6"),
    Instrument(MapPanel, "m"),
)
IN_MENU = tuple(instrument for instrument in INSTRUMENTS if instrument.key.isdigit())

OVERLAYS = {
    "ruler": "Ruler and clock",
    "stopwatch": "Stopwatch",
    "velocity": "Velocity arrows",
    "force": "Force arrows",
}


def instrument_panels(session: Session) -> list[Panel]:
    return [instrument.panel(session) for instrument in INSTRUMENTS]
