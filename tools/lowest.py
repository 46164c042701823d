"""Try the lowest versions that pyproject.toml allows: `python -m tools.lowest`."""

import os
import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
# Between them these reach every dependency. The whole suite would double the time of all checks.
TESTS = (
    "tests/presets/reading",
    "tests/presets/test_pendulums.py",
    "tests/presets/test_shipped_schemas.py",
    "tests/presets/test_saved_names.py",
    "tests/render/cli/test_record.py",
    "tests/render/cli/test_plot_sheet.py",
    "tests/render/draw",
    "tests/render/play/games/test_records.py",
    "tests/render/window/test_real_window.py",
    "tests/sim/test_known_motions.py",
)


def main() -> int:
    with tempfile.TemporaryDirectory() as folder:
        uv, python = [sys.executable, "-m", "uv", "--quiet"], str(Path(folder, "env/bin/python"))
        subprocess.run([*uv, "venv", "--python", sys.executable, f"{folder}/env"], check=True)
        install = [*uv, "pip", "install", "--python", python, "-r", str(ROOT / "pyproject.toml")]
        extras = ["--extra", "plot", "--extra", "video", "--extra", "test"]
        subprocess.run([*install, *extras, "--resolution", "lowest-direct"], check=True)
        env = {**os.environ, "NUMBA_CACHE_DIR": f"{folder}/kernels"}
        return subprocess.call(
            [python, "-m", "pytest", "-q", "-n", "auto", *TESTS], cwd=ROOT, env=env
        )


if __name__ == "__main__":
    sys.exit(main())
