"""Build a download of swingchain: a folder that needs no Python, and an archive of it.

It needs Python 3.11 or later and the network. See docs/download.md.
"""

import argparse
import os
import subprocess
import sys
import tempfile
import tomllib
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
THIS_SYSTEM = {"win32": "windows", "darwin": "macos"}.get(sys.platform, "linux")


def parse(arguments: list[str]) -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add(
        "--system",
        choices=("linux", "windows", "macos"),
        default=THIS_SYSTEM,
        help="default: this computer's. Linux can also build for Windows, if it has Wine",
    )
    add("--video", action="store_true", help="add MP4 clips, whose encoders are under the GPL")
    add(
        "-o",
        "--output",
        required=True,
        type=Path,
        metavar="FOLDER",
        help="gets the folder swingchain, and its archive",
    )
    options = parser.parse_args(arguments)
    if options.system != THIS_SYSTEM and (THIS_SYSTEM, options.system) != ("linux", "windows"):
        parser.error(f"a download for {options.system} cannot be built on {THIS_SYSTEM}")
    return options


def main(arguments: list[str]) -> int:
    """The tools that it needs go into an environment of their own, which is deleted afterwards."""
    options = parse(arguments)
    sys.path.insert(0, str(ROOT))
    from tools.download.requirements import BuildError, check_build

    try:
        check_build(options.output, needs_wine=options.system != THIS_SYSTEM)
    except (BuildError, OSError) as error:
        print(f"bundle: {error}", file=sys.stderr)
        return 2
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    with tempfile.TemporaryDirectory() as folder:
        python = Path(folder, "Scripts/python.exe" if os.name == "nt" else "bin/python")
        tools = project["optional-dependencies"]["bundle"]
        print("bundle: installing the tools", file=sys.stderr, flush=True)
        for command in (
            [sys.executable, "-m", "venv", folder],
            [str(python), "-m", "pip", "install", "--quiet", "--disable-pip-version-check", *tools],
        ):
            if subprocess.call(command):
                print("bundle: the tools could not be installed; see above", file=sys.stderr)
                return 1
        environment = os.environ | {"PYTHONPATH": str(ROOT)}
        return subprocess.call([python, "-P", "-m", "tools.download", *arguments], env=environment)


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit("bundle: interrupted")
