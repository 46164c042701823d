"""What `simulate` writes."""

import io
import math

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from render.apps.export.table import write_table
from sim import Chain, Link
from sim.sample import Sample
from tests.support.cli import read_table, swingchain

TWO_SECOND_PENDULUM = "gravity: 13.750371636040746\nlinks:\n  - {length: 1, mass: 1, angle: 90}\n"


def simulate(*arguments):
    result = swingchain("simulate", *arguments)
    assert result.stderr == ""
    return read_table(result.stdout)


@pytest.fixture
def pendulum(tmp_path):
    path = tmp_path / "pendule à deux.yaml"
    path.write_text(TWO_SECOND_PENDULUM)
    return path


def test_the_two_second_pendulum(pendulum):
    table = simulate(pendulum, "--duration", 2, "--rate", 2)
    assert table["theta1"] == pytest.approx(np.array([1, 0, -1, 0, 1]) * math.pi / 2, abs=1e-8)
    assert table["kinetic"][1] == pytest.approx(13.750371636040746)


def test_columns_and_times():
    table = simulate("n-link", "--links", 3, "--duration", "290 ms", "--rate", 100)
    assert ",".join(table) == (
        "t,theta1,theta2,theta3,omega1,omega2,omega3,kinetic,potential,total,dissipated,work,drift"
    )
    assert table["t"].tolist() == [row / 100 for row in range(30)]


def test_step_and_tolerance_reach_the_integrator(pendulum):
    def error(*options):
        table = simulate(pendulum, "--duration", 0.5, "--rate", 2, *options)
        return abs(table["theta1"][-1])

    assert error("--step", 0.01) / error("--step", 0.005) == pytest.approx(16, rel=0.2)
    assert error("--tolerance", "1e-14") < error("--tolerance", "1e-3") / 100


def test_a_file_holds_the_same_bytes_as_standard_output_with_lf_line_ends(tmp_path):
    arguments = ("simulate", "double", "--duration", 0.1)
    printed = swingchain(*arguments, encoding=None).stdout
    assert swingchain(*arguments, "-o", tmp_path / "a b.csv").stdout == ""
    assert (tmp_path / "a b.csv").read_bytes() == printed
    assert (printed.count(b"\n"), printed.count(b"\r")) == (8, 0)


@given(st.lists(st.floats(allow_nan=False, allow_infinity=False), min_size=11, max_size=11))
def test_numbers_read_back_exactly(values):
    array = np.array(values)
    stream = io.StringIO()
    write_table(
        stream, Chain([Link(1, 1)] * 2), [Sample(array[0], array[1:3], array[3:5], *array[5:])]
    )
    assert np.concatenate(list(read_table(stream.getvalue()).values())).tobytes() == array.tobytes()
