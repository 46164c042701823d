"""Runs of levels: each names the next."""

from collections.abc import Iterator
from pathlib import Path

from presets.library import find_listed, read_preset
from presets.schema import Preset


def next_level(preset: Preset, path: Path) -> Path | None:
    """What follows the preset that was read from `path`. Raises PresetError if it is missing."""
    typed = preset.challenge.next.strip() if preset.challenge else ""
    return find_listed(typed, path.parent) if typed else None


def levels_after(preset: Preset, path: Path) -> Iterator[tuple[Path, Preset]]:
    """Until the run ends or comes round. Raises PresetError at one that is missing or broken."""
    seen = {path.resolve()}
    while (following := next_level(preset, path)) and following.resolve() not in seen:
        path, preset = following, read_preset(following)
        seen.add(path.resolve())
        yield path, preset
