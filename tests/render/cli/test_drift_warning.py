"""`simulate` says when the step or the tolerance that was asked for spoils the energy."""

import re

import numpy as np
import pytest

from tests.support.cli import read_table, swingchain


@pytest.mark.parametrize("option", [("--step", 0.1), ("--tolerance", 1)])
def test_lost_or_gained_energy_is_told(option):
    preset = "double" if option[0] == "--step" else "rope"
    result = swingchain("simulate", preset, *option, "--duration", 5)
    drift = read_table(result.stdout)["drift"]
    worst = drift[np.abs(drift).argmax()]
    verb, joules = re.search(r"warning: .* (lost|gained) (\S+) J", result.stderr).groups()
    assert float(joules) * (-1 if verb == "lost" else 1) == pytest.approx(worst, rel=0.01)
    assert option[0] in result.stderr


@pytest.mark.parametrize(
    ("angle", "step", "is_told"), [(1, 0.3, True), (1, 0.001, False), (0, 0.3, False)]
)
def test_a_small_swing_is_judged_by_its_own_energy(angle, step, is_told, tmp_path):
    path = tmp_path / "small.yaml"
    path.write_text(f"links: [{{length: 1, mass: 1, angle: {angle}}}]")
    assert ("lost" in swingchain("simulate", path, "--step", step).stderr) == is_told


def test_what_friction_takes_is_no_cause():
    assert swingchain("simulate", "damped-triple", "--step", 0.0005).stderr == ""
