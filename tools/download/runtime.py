"""The download's own Python, with swingchain and its dependencies, less what they never use.

The Python is conda-forge's. It can be moved, and it runs on an older glibc than the wheels do.
"""

import asyncio
import re
import shutil
import subprocess
import sys
from collections.abc import Iterable
from pathlib import Path

from tools.bundle import ROOT
from tools.download.systems import PYTHON, System

# The shared libraries of these packages go beside Python. readline, which is GPL, stays out.
_LIBRARIES = "bzip2", "libexpat", "libffi", "liblzma", "libzlib", "ucrt", "vc14_runtime"
_SHARED = re.compile(
    r"lib/lib\w+(\.so\.\d+(\.0)?|\.\d+\.dylib)|(Library/bin/)?(?!api-ms-)[\w.-]+\.dll"
)

_UNUSED_STANDARD = (
    *("config-*", "curses", "dbm", "distutils", "ensurepip", "idlelib", "lib2to3", "pydoc_data"),
    *("sqlite3", "test", "tkinter", "turtledemo", "venv", "site-packages", "**/__pycache__"),
)
_UNUSED_EXTENSIONS = (
    *(
        "_crypt*",
        "_curses*",
        "*dbm*",
        "_hashlib*",
        "_sqlite3*",
        "_ssl*",
        "_tkinter*",
        "nis*",
        "_uuid*",
    ),
    *("readline*", "*_test*", "xx*", "*.pdb"),
)
_UNUSED_SOUND = (
    *("FLAC", "SDL2_mixer", "fluidsynth", "mpg123", "ogg", "opus", "portmidi", "sndfile"),
    *("vorbis", "wavpack", "xmp"),
)
_UNUSED_IN_PACKAGES = (
    *("bin", "share", ".lock", "**/tests", "**/*.pyi", "**/*.pyx", "**/*.pxd", "**/*.c", "**/*.h"),
    *("**/*.lib", "**/*.a", "*.dist-info/direct_url.json", "*.dist-info/uv_*.json"),
    *("pygame/docs", "pygame/examples", "pygame/mixer*", "pygame/pypm*", "pygame/midi*"),
    "pygame/freesansbold.ttf",  # It is GPL, and swingchain has fonts of its own.
    *(f"{folder}/*{name}*" for folder in ("pygame_ce.libs", "pygame") for name in _UNUSED_SOUND),
    *("PIL/_avif*", "PIL/_imagingtk*", "pillow.libs/libavif*", "matplotlib/mpl-data/sample_data"),
    *("lxml/objectify*", "lxml/html", "lxml/isoschematron", "lxml/includes", "numpy/f2py"),
    *("numba/cuda", "numba/pycc", "numba/testing", "matplotlib/backends/web_backend"),
    *(
        f"font_source_sans_pro/files/*{style}"
        for style in (".otf", "It.ttf", "Light.ttf", "Black.ttf")
    ),
    *("fontTools/**/*.so", "fontTools/**/*.pyd"),  # Each has a twin in Python.
)


def add_python(runtime: Path, system: System, scratch: Path) -> list[Path]:
    """Returns the unpacked conda packages from which it took files."""
    packages = asyncio.run(_fetch_python(system, scratch))
    python = packages["python"]
    if system.is_windows:
        _copy(python, runtime, ["python.exe", "pythonw.exe", "python3*.dll", "DLLs", "Lib"])
    else:
        _copy(python, runtime, [system.interpreter.as_posix(), system.library.as_posix()])
    extensions = runtime / ("DLLs" if system.is_windows else system.library / "lib-dynload")
    _remove(runtime / system.library, _UNUSED_STANDARD)
    _remove(extensions, _UNUSED_EXTENSIONS)

    libraries = [packages[name] for name in _LIBRARIES if name in packages]
    for package in libraries:
        for path in package.rglob("*"):
            if _SHARED.fullmatch(path.relative_to(package).as_posix()):
                # Links are copied as files, since a USB stick may not hold links.
                shutil.copy(path, runtime if system.is_windows else runtime / "lib")
    return [python, *libraries]


def add_packages(runtime: Path, system: System, has_video: bool) -> None:
    subprocess.run(
        [
            *(sys.executable, "-m", "uv", "pip", "install", "--quiet", "--link-mode", "copy"),
            *("--python", sys.executable, "--python-version", PYTHON),
            *("--python-platform", system.wheel_platform, "--target", runtime / system.packages),
            *("--only-binary", ":all:", "--no-binary", "swingchain"),
            *("--refresh-package", "swingchain", ".[plot,video]" if has_video else ".[plot]"),
        ],
        cwd=ROOT,
        check=True,
    )


def remove_unused(runtime: Path, system: System) -> None:
    """Call once the licences are gathered, since some lie among what goes."""
    _remove(runtime / system.packages, _UNUSED_IN_PACKAGES)


async def _fetch_python(system: System, scratch: Path) -> dict[str, Path]:
    """The folder of each unpacked package, by its name."""
    import rattler

    # Python asks for the system's own version of these, which says nothing of the user's.
    oldest = {"__glibc": "2.17", "__unix": "0", "__linux": "3.10", "__osx": "12", "__win": "10"}
    build = rattler.BuildString("0")
    given = [
        rattler.GenericVirtualPackage(rattler.PackageName(name), rattler.Version(version), build)
        for name, version in oldest.items()
    ]
    platform = rattler.Platform(system.conda_platform)
    records = await rattler.solve(
        ["conda-forge"],
        [f"python={PYTHON}"],
        platforms=[platform, rattler.Platform("noarch")],
        virtual_packages=given,
    )
    wanted = [each for each in records if each.name.normalized in ("python", *_LIBRARIES)]
    cache = scratch / "conda"
    await rattler.install(
        wanted, scratch / "prefix", cache_dir=cache, platform=platform, show_progress=False
    )
    return {
        each.name.normalized: cache / f"{each.name.normalized}-{each.version}-{each.build}"
        for each in wanted
    }


def _copy(source: Path, target: Path, patterns: Iterable[str]) -> None:
    for path in (path for pattern in patterns for path in source.glob(pattern)):
        copy = target / path.relative_to(source)
        copy.parent.mkdir(parents=True, exist_ok=True)
        (shutil.copytree if path.is_dir() else shutil.copy)(path, copy)


def _remove(folder: Path, patterns: Iterable[str]) -> None:
    for pattern in patterns:
        for path in sorted(folder.glob(pattern), reverse=True):  # A folder comes after its files.
            (shutil.rmtree if path.is_dir() else Path.unlink)(path)
