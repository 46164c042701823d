"""A download against an installed copy: `python -m tools.benchmark.download ARCHIVE`."""

import argparse
import os
import shutil
import statistics
import tempfile
from pathlib import Path
from unittest.mock import patch

import numpy as np

from render.stage.warm_up import warm_up
from tools.benchmark.window_run import Case, Run, play
from tools.scratch_home import user_folders

_TURNS = 5
_SECONDS = 5.0
_SHOWPIECE = Case("double", ghosts=10_000)


def _first_start(archive: Path) -> Run:
    """Freshly unpacked, with a new home and no kernel of its own."""
    with tempfile.TemporaryDirectory() as folder:
        shutil.unpack_archive(archive, folder)
        os.sync()  # or the disk would still be writing during the run
        fresh = user_folders(Path(folder, "home")) | {"NUMBA_CACHE_DIR": f"{folder}/kernels"}
        with patch.dict(os.environ, fresh):
            return play(_SHOWPIECE, _SECONDS, Path(folder, "swingchain"))


def report(archive: Path) -> None:
    warm_up()
    play(_SHOWPIECE, 1.0)  # fills the cache of bytecode too
    turns = [(_first_start(archive), play(_SHOWPIECE, _SECONDS)) for _ in range(_TURNS)]
    print("| Measure | Download's first start | Installed copy's later start | Ratio |")
    print("|---|---|---|---|")
    measures = {
        "Until the chain moves, s": [[run.launch for run in turn] for turn in turns],
        "A frame, ms": [[float(np.median(run.log["frame_ms"])) for run in turn] for turn in turns],
    }
    for name, pairs in measures.items():
        medians = [statistics.median(each) for each in zip(*pairs, strict=True)]
        ratio = statistics.median(download / installed for download, installed in pairs)
        print(f"| {name} | {medians[0]:.2f} | {medians[1]:.2f} | {ratio:.2f} |")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("archive", type=Path)
    report(parser.parse_args().archive)
