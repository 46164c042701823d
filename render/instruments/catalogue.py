"""Every panel and overlay that a preset can open. Menus, keys and the help card follow this."""

from typing import NamedTuple

from render.instruments.angles import AnglesPanel
from render.instruments.chaos_map.panel import MapPanel
from render.instruments.divergence import DivergencePanel
from render.instruments.energy import EnergyPanel
from render.instruments.modes import ModesPanel
from render.instruments.phase import PhasePanel
from render.instruments.section.panel import SectionPanel
from render.instruments.simple.angles import SimpleAngles
from render.instruments.simple.divergence import SimpleDivergence
from render.instruments.simple.energy import SimpleEnergy
from render.instruments.simple.map import SimpleMap
from render.instruments.simple.modes import SimpleModes
from render.instruments.simple.phase import SimplePhase
from render.instruments.simple.section import SimpleSection
from render.play.session import Session
from render.ui.panel import Panel


class Instrument(NamedTuple):
    panel: type[Panel]
    key: str  # that opens it in the workbench; those with a digit are in the Measure menu
    simple: type[Panel]  # for visitors


INSTRUMENTS = (
    Instrument(EnergyPanel, "1", SimpleEnergy),
    Instrument(AnglesPanel, "2", SimpleAngles),
    Instrument(PhasePanel, "3", SimplePhase),
    Instrument(DivergencePanel, "4", SimpleDivergence),
    Instrument(ModesPanel, "5", SimpleModes),
    Instrument(SectionPanel, "6", SimpleSection),
    Instrument(MapPanel, "m", SimpleMap),
)
IN_MENU = tuple(instrument for instrument in INSTRUMENTS if instrument.key.isdigit())

OVERLAYS = {
    "ruler": "Ruler and clock",
    "stopwatch": "Stopwatch",
    "velocity": "Velocity arrows",
    "force": "Force arrows",
}


def instrument_panels(session: Session, is_simple: bool = False) -> list[Panel]:
    return [(each.simple if is_simple else each.panel)(session) for each in INSTRUMENTS]
