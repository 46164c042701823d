"""Tells a preset's start, which play changes too, from the rest of it."""

from dataclasses import replace
from typing import TypeVar

from presets.pendulums import PendulumSpec
from presets.schema import Preset

_RHYTHMS = ("shake", "sway", "drive")

Linked = TypeVar("Linked", Preset, PendulumSpec)


def start_of(preset: Preset) -> tuple[tuple[float, ...], ...]:
    """The angles, speeds and phases of each pendulum."""
    return tuple(
        (*part.angles(), *part.speeds(), *(getattr(part, key).phase for key in _RHYTHMS))
        for part in preset.parts()
    )


def without_start(preset: Preset) -> Preset:
    """Equal for presets that differ only in how they start."""
    pendulums = tuple(map(_at_rest, preset.pendulums))
    return _at_rest(preset).model_copy(update={"pendulums": pendulums, "angles_from": "down"})


def physics_of(preset: Preset) -> object:
    """Equal for presets whose pendulums obey the same laws, however they start and look."""
    parts = preset.parts()
    chains = [replace(p.chain(), shake_phase=0, sway_phase=0, drive_phase=0) for p in parts]
    return chains, preset.rail, preset.robot


def _at_rest(model: Linked) -> Linked:
    links = tuple(link.model_copy(update={"angle": 0.0, "speed": 0.0}) for link in model.links)
    rhythms = {key: rhythm for key in _RHYTHMS if (rhythm := getattr(model, key))}
    rhythms = {key: rhythm.model_copy(update={"phase": 0.0}) for key, rhythm in rhythms.items()}
    return model.model_copy(update={"links": links, **rhythms})
