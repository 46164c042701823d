"""What a build needs of its computer and its folder. This is checked before anything is fetched."""

import shutil
from pathlib import Path

NAME = "swingchain"  # of the download's folder


class BuildError(Exception):
    """The message says what the builder can do about it."""


def check_build(output: Path, needs_wine: bool) -> None:
    """Raises BuildError or OSError."""
    if needs_wine and not shutil.which("wine"):
        raise BuildError(
            "the physics for Windows is compiled under Wine, which is missing.\n"
            "On Debian or Ubuntu, run: sudo apt install wine wine64"
        )
    folder = output / NAME
    is_earlier_download = (folder / "runtime").is_dir() and (folder / "licences").is_dir()
    if folder.exists() and not is_earlier_download and (folder.is_file() or any(folder.iterdir())):
        raise BuildError(f"{folder} exists, and is not a download. Choose another folder.")
    output.mkdir(parents=True, exist_ok=True)


def replace_download(built: Path, folder: Path) -> None:
    """Whatever else lies in an earlier download's folder stays, such as its exhibit.yaml."""
    folder.mkdir(exist_ok=True)
    for new in built.iterdir():
        old = folder / new.name
        if old.is_dir():
            shutil.rmtree(old)
        new.replace(old)
