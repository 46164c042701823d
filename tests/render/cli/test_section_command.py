import math

import numpy as np
import pytest

from tests.support.cli import read_table, swingchain


def test_the_rows_of_a_driven_chain_are_those_of_simulate(tmp_path):
    preset, output = tmp_path / "shaken.yaml", tmp_path / "out.csv"
    preset.write_text(
        "{shake: {amplitude: 0.1, frequency: 2}, links: [{length: 1, mass: 1, angle: 9}]}"
    )
    assert swingchain("section", preset, "--duration", "3 s", "-o", output).stdout == ""
    header, _, *rows = swingchain("simulate", preset, "--duration", 3, "--rate", 2).stdout.split()
    assert output.read_text().split() == [header, *rows]
    assert len(rows) == 6


def test_a_free_chain_gives_a_row_each_time_that_it_passes_the_bottom():
    table = read_table(swingchain("section", "single").stdout)
    assert table["t"] == pytest.approx([2.25, 5.25, 8.25], abs=2e-3)
    assert np.abs(table["theta1"]).max() < 1e-13
    speed = math.sqrt(2 * 9.81 / 0.9579 * (1 - math.cos(math.radians(135))))
    assert table["omega1"] == pytest.approx(speed, abs=1e-9)


def test_no_crossing_leaves_the_header_alone():
    assert swingchain("section", "double", "--duration", 0).stdout.count("\n") == 1


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [("double --duration -1", "0 s or more"), ("upside-down --duration 1e308", "periods")],
)
def test_bad_input_is_refused_with_its_cause(arguments, cause):
    assert cause in swingchain("section", *arguments.split(), status=2).stderr
