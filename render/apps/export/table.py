"""Samples as CSV: the columns that `simulate`, the window's log and its export share."""

from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING, TextIO

from sim.pivot import PivotState
from sim.sample import Sample

if TYPE_CHECKING:
    from sim.simulation import Simulation

Cart = Callable[[float], PivotState]  # at each row's time, which never goes back

CART_COLUMNS = ("cart_x", "cart_speed", "cart_acceleration")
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


def cart_of(simulation: "Simulation", start: float = 0.0) -> Cart | None:
    """For rows whose time counts from `start`; None without a rail.

    It follows in a copy, so the rows may come from a search that runs ahead and steps back.
    """
    if simulation.rail is None:
        return None
    follower = simulation.copy()

    def cart(time: float) -> PivotState:
        follower.advance(start + time, may_crawl=True)
        return follower.pivot_at(start + time)

    return cart


def write_table(
    stream: TextIO, links: int, samples: Iterable[Sample], cart: Cart | None = None
) -> None:
    """Write the header, then each row as it comes. Open a file with newline="\\n"."""
    stream.write(",".join([*column_names(links), *(CART_COLUMNS if cart else ())]) + "\n")
    for sample in samples:
        cells = [format_row(sample)]
        if cart:
            pivot = cart(sample.time)
            cells += [repr(float(value)) for value in (pivot.x, pivot.vx, pivot.ax)]
        stream.write(",".join(cells) + "\n")
