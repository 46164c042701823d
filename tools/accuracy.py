"""Print the accuracy figures of docs/physics.md. The tests hold the same measures to their bounds.

Run `python -m tools.accuracy [FOLDER]` in a checkout. FOLDER holds the recordings.
"""

import sys
from pathlib import Path
from time import process_time

import numpy as np

from presets.library import load_preset
from sim.simulation import Simulation
from tools.physics_measures import (
    FORCES,
    REFERENCE,
    bobs,
    convergence_orders,
    double_silk_errors,
    forced_chain,
    ghost_errors,
    hand_errors,
    recording_error,
    reference_errors,
    relative_drift,
    released,
    rods,
    short_chains,
)


def _print_drift(title: str, simulations: list[Simulation], duration: float) -> None:
    drifts, costs = [], []
    for simulation in simulations:
        began = process_time()
        drifts.append(relative_drift(simulation, duration))
        costs.append((process_time() - began) / duration)
    print(f"  {title}, {duration} s: {max(drifts):.0e}, {max(costs):.2g} CPU s per s")


def main() -> None:
    print("Reference motions: largest error in angle, speed and energy")
    for path in sorted(REFERENCE.glob("*.yaml")):
        print(f"  {path.stem}:", *(f"{error:.0e}" for error in reference_errors(path.stem)))
    orders = convergence_orders("damped-triple", (1 / 400, 1 / 800, 1 / 1600))
    print("Order of convergence:", *(f"{order:.2f}" for order in orders))
    print("Relative drift at default settings: the worst of each group")
    _print_drift("2 bobs at 115°", [released(bobs(2), 115)], 60)
    _print_drift("45 random chains of 1 to 3 links", list(short_chains(45)), 60)
    twenty = [released(kind(20), angle) for kind in (bobs, rods) for angle in (115, 175)]
    _print_drift("20 bobs or rods at 115° or 175°", twenty, 60)
    _print_drift("100 rods at 115°", [released(rods(100), 115)], 10)
    print("Hand on the tip: miss at rest in reaches, and relative error of a throw")
    for count in (1, 2, 3, 20, 100):
        miss, throw = hand_errors(rods(count), count - 1, 2 / count)
        print(f"  {count} rods: {miss:.0e} {throw:.2%}")
    print("Ghosts against the single chain, under the worst force: error in angle and of the tip")
    for count in (1, 2, 3, 7, 20, 50):
        errors = np.max([ghost_errors(forced_chain(count, force)) for force in FORCES], axis=0)
        print(f"  {count} links:", *(f"{error:.0e}" for error in errors))
    print("Silk of `double` as a fan goes out, in px at 3840×2160: median, 90% and 99%")
    for spread in (6, 2, 0.5):
        errors = np.percentile(double_silk_errors(spread), [50, 90, 99])
        print(f"  {spread}°:", *(f"{error:.2f}" for error in errors))
    for folder in sys.argv[1:]:
        print("Recordings: median RMS error in rad")
        for path in sorted(Path(folder).glob("*.yaml")):
            error = recording_error(load_preset(path).chain(), path.with_suffix(".csv"))
            print(f"  {path.stem}: {error:.4f}")


if __name__ == "__main__":
    main()
