"""The monkey's checks that no edit and no file is lost."""

import random
import tempfile
from pathlib import Path

import pygame

from presets.library import list_presets, user_folder
from render.apps.workbench.app import Workbench
from render.apps.workbench.drafts import Drafts
from tools.player import Player


class MonkeyError(AssertionError):
    """The product broke one of its promises."""


def check_edits_survive(player: Player[Workbench], chance: random.Random) -> None:
    """Add an edit to whatever the monkey has done, leave the preset, and come back."""
    actions, session = player.app.actions, player.session
    player.frame(0.0, draw=False)
    trail = session.preset.trail.changed(seconds=chance.uniform(1, 3))
    session.edit(session.preset.changed(trail=trail))
    path, edited = actions.source.path, session.preset
    offered = [draft.preset for draft in actions.keeper.offers]
    other = chance.choice([entry.path for entry in list_presets() if entry.path != path])
    for file in (other, path):
        player.post(pygame.DROPFILE, file=str(file))
        player.frame(0.0, draw=False)
    if session.preset != edited:
        raise MonkeyError(f"edits to {path.stem} were lost on a visit to {other.stem}")
    actions.keeper.drafts.flush()
    on_disk = [draft.preset for draft in Drafts().find(path)]
    if any(preset not in on_disk for preset in (edited, *offered)):
        raise MonkeyError(f"edits to {path.stem} would be lost at the next start")


def check_scratch_home() -> None:
    """The monkey renames, replaces and deletes presets, so they must not be anyone's."""
    if not user_folder().resolve().is_relative_to(Path(tempfile.gettempdir()).resolve()):
        raise RuntimeError(f"the monkey needs a temporary home, but presets go to {user_folder()}")


def check_no_file_is_erased(before: int) -> int:
    """Returns how many presets the user has, with those that are deleted but can come back."""
    count = sum(1 for _ in user_folder().rglob("*.yaml"))
    if count < before:
        raise MonkeyError(f"{before - count} of the user's presets were erased")
    return count
