"""The sheet names every force, so that a reader can repeat the run."""

from presets.library import load_preset
from render.apps.export.sheet_data import observe
from render.apps.export.sheet_text import energy_facts, link_table, setup_facts
from sim import Chain, Link, Simulation
from sim.pivot import Rail
from tests.sim.test_carried_forces import Circling
from tools.physics_measures import REFERENCE


def test_sway_drive_and_dry_friction():
    run = observe(load_preset(REFERENCE / "swayed-and-driven.yaml").simulation(), 0.1)
    facts, (rows, _) = dict(setup_facts(run)), link_table(run)
    assert (facts["Sway"], facts["Drive"]) == ("±0.05 m at 1.5 Hz", "±0.8 N·m at 0.7 Hz")
    assert [row[rows[0].index("Dry friction\n(N·m)")] for row in rows[1:]] == ["0.03", "0.01"]


def test_a_cart_and_its_work():
    simulation = Simulation(Chain([Link(1, 1)]), [0], rail=Rail(0.7, 3, 22), pilot=Circling())
    run = observe(simulation, 0.1)
    assert dict(setup_facts(run))["Rail"] == "±0.7 m, up to 3 m/s, 22 m/s²"
    assert "Work" in dict(energy_facts(run))
