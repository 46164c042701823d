"""Samples as CSV: the columns that `simulate`, the window's log and its export share."""

from collections.abc import Iterable
from typing import TextIO

from sim.sample import Sample

ENERGY_COLUMNS = ("kinetic", "potential", "total", "dissipated", "work", "drift")


def column_names(links: int) -> list[str]:
    numbers = range(1, links + 1)
    return ["t", *(f"theta{n}" for n in numbers), *(f"omega{n}" for n in numbers), *ENERGY_COLUMNS]


def format_row(sample: Sample) -> str:
    """One row with no line end. Each number has the fewest digits that read back exactly."""
    values = (
        sample.time,
        *sample.theta.tolist(),
        *sample.omega.tolist(),
        sample.kinetic,
        sample.potential,
        sample.total,
        sample.dissipated,
        sample.work,
        sample.drift,
    )
    return ",".join([repr(float(value)) for value in values])


def write_table(stream: TextIO, links: int, samples: Iterable[Sample]) -> None:
    """Write the header, then each row as it comes. Open a file with newline="\\n"."""
    stream.write(",".join(column_names(links)) + "\n")
    for sample in samples:
        stream.write(format_row(sample) + "\n")
