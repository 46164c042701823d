"""From a preset to its whole motion, in one call."""

from pathlib import Path

from presets.library import load_preset
from presets.schema import Preset
from sim.motion import Motion, motion_of


def simulate(
    preset: Preset | str | Path,
    duration: float = 10.0,
    rate: float = 60.0,
    *,
    pendulum: int = 1,
    tolerance: float | None = None,
) -> Motion:
    """The numbers of `swingchain simulate --positions`, as arrays. `pendulum` counts from 1."""
    whole = preset if isinstance(preset, Preset) else load_preset(preset)
    return motion_of(whole.part(pendulum - 1).simulation(tolerance=tolerance), duration, rate)
