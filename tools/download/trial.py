"""Try a download as a new user would: `python -m tools.download.trial ARCHIVE`. Linux only.

It is unpacked to a path with spaces and accents, and runs with an empty PATH and a new home.
One for Windows runs under Wine.
"""

import argparse
import re
import shutil
import subprocess
import tempfile
from contextlib import ExitStack
from pathlib import Path

from tools import trials
from tools.trials import Copy, finish, wait_for
from tools.virtual_screen import x_server
from tools.wine.prefix import WinePrefix

_LARGEST_ARCHIVE = 130e6  # bytes
_GLIBC = re.compile(rb"\0GLIBC_2\.(\d+)")


def commands(copy: Copy) -> None:
    """A table, a figure and a film. MP4 is refused without a word of pip, unless it is there."""
    sweep = "sweep", "single", "--vary", "gravity", "1", "20", "--measure", "period", "--steps", "3"
    table = finish(copy.start(*copy.window, *sweep), "the sweep")
    if not table.startswith("value,period\n1"):
        raise SystemExit(f"the sweep wrote:\n{table}")
    for words in (
        (*sweep, "-o", "période.png"),
        ("plot", "tee", "--duration", "2", "-o", "sheet.pdf"),
        ("map", "double", "--size", "32x32", "-o", "map.png"),
        ("record", "robot", "--duration", "1", "--size", "320x180", "-o", "robot.webp"),
    ):
        finish(copy.start(*copy.window, *words), words[0])
        print(f"commands: wrote {words[-1]}, of {(copy.folder / words[-1]).stat().st_size} bytes")
    film = copy.start(*copy.window, "record", "single", "--duration", "0.2", "-o", "single.mp4")
    if "pip" in (answer := film.communicate()[0]) or "Traceback" in answer:
        raise SystemExit(f"record said:\n{answer}")


def dropped_files(copy: Copy) -> None:
    """On either launcher, a shared picture opens in the window, and a bad file in a message box."""
    picture, bad = copy.folder / "shared scene.png", copy.folder / "bad.yaml"
    finish(copy.start(*copy.window, "record", "tee", "--duration", "0.1", "-o", picture), "record")
    bad.write_text("links: [{length: -1}]\n")
    for launcher in (copy.window, copy.exhibit):
        for file, key, status in ((picture, "ctrl+q", 0), (bad, "Return", 2)):
            program = copy.start(*launcher, file, is_watched=False)
            shown = wait_for(lambda: _shown_window(copy), file.name, program)
            copy.xdotool("sleep", 4, "windowfocus", shown, "sleep", 0.5, "key", key)
            finish(program, file.name, status)
    print("dropped files: both launchers open a picture, and refuse a bad file in a box")


def _shown_window(copy: Copy) -> str | None:
    """xdotool cannot read the name of SDL's message box."""
    tree = subprocess.check_output(
        ["xwininfo", "-display", copy.environment["DISPLAY"], "-root", "-children"], text=True
    )
    found = re.search(r'(0x\w+) "[^"]*swingchain', tree)
    return found[1] if found else None


def check_glibc(folder: Path) -> None:
    """Its Python and its launchers need no newer glibc than its wheels do."""
    needs = {True: 0, False: 0}
    for path in (path for path in folder.rglob("*") if path.is_file()):
        if (contents := path.read_bytes()).startswith(b"\x7fELF"):
            is_wheel = "site-packages" in path.parts
            needs[is_wheel] = max([needs[is_wheel], *map(int, _GLIBC.findall(contents))])
    print(f"glibc: the wheels need 2.{needs[True]}, and the rest 2.{needs[False]}")
    if needs[False] > needs[True]:
        raise SystemExit("the download needs a newer glibc than its wheels")


def _listing(folder: Path) -> dict[Path, int]:
    return {path: path.stat().st_mtime_ns for path in [folder, *folder.rglob("*")]}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("archive", type=Path)
    archive = parser.parse_args().archive
    with ExitStack() as cleanup:
        scratch = Path(cleanup.enter_context(tempfile.TemporaryDirectory()))
        display = cleanup.enter_context(x_server("1280x720"))
        shutil.unpack_archive(archive, scratch / "Clé de l’école")
        folder, work, home = (
            scratch / "Clé de l’école/swingchain",
            scratch / "work",
            scratch / "home",
        )
        work.mkdir()
        home.mkdir()
        has_video = any(folder.rglob("av-*.dist-info"))
        names = "swingchain", "swingchain-exhibit"
        if (folder / "swingchain.exe").exists():
            wine = WinePrefix(home, display)
            cleanup.callback(wine.stop)
            wine.create()
            window, exhibit = (["wine", str(folder / f"{name}.exe")] for name in names)
            copy = Copy(window, exhibit, wine.environment, work, home, has_video)
        else:
            check_glibc(folder)
            window, exhibit = ([str(folder / name)] for name in names)
            bare = {"PATH": "", "HOME": str(home), "DISPLAY": display}
            copy = Copy(window, exhibit, bare, work, home, has_video)
        before = _listing(folder)
        for trial in (trials.window, commands, trials.exhibit, dropped_files):
            trial(copy)
        if _listing(folder) != before:
            raise SystemExit("the download wrote into its own folder")
        if compiled := copy.saved("*.nbc"):
            raise SystemExit(f"these kernels did not come compiled: {compiled}")
        if archive.stat().st_size > _LARGEST_ARCHIVE and not has_video:
            raise SystemExit("the archive is too large")
    print("all trials passed")


if __name__ == "__main__":
    main()
