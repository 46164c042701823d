"""Optional packages: when one is missing, give the command that installs it."""

import os
import shlex
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.util import find_spec

from render.errors import Failure

# For each extra of pyproject.toml: the name that is imported, and the name that is installed.
EXTRAS = {
    "plot": {"matplotlib": "matplotlib"},
    "video": {"av": "av"},
}
DOWNLOAD_VARIABLE = "SWINGCHAIN_DOWNLOAD"  # A download's launchers set it.


def is_download() -> bool:
    """Whether this is a download, into which nothing can be installed."""
    return DOWNLOAD_VARIABLE in os.environ


@contextmanager
def needs_extra(extra: str) -> Iterator[None]:
    """Put this around the imports that need the extra."""
    try:
        yield
    except ModuleNotFoundError as error:
        missing = EXTRAS[extra].get((error.name or "").partition(".")[0])
        if missing is None:
            raise
        if is_download() and extra == "video":
            raise Failure("this download cannot write MP4. Write a .webp or a .gif") from error
        if is_download():  # It was built with all other extras, so it is damaged.
            raise
        raise Failure(
            f"this needs {missing}, from the '{extra}' extra. Install it with:\n"
            f"    {install_command(extra)}"
        ) from error


def install_command(extra: str) -> str:
    """It names the packages, not `swingchain[extra]`, which no registry holds."""
    if find_spec("pip") is not None:
        installer = [sys.executable, "-m", "pip", "install"]
    else:  # The environments that uv makes have no pip.
        installer = ["uv", "pip", "install", "--python", sys.executable]
    words = [*installer, *EXTRAS[extra].values()]
    return subprocess.list2cmdline(words) if os.name == "nt" else shlex.join(words)
