"""The project, built and installed outside the checkout with no network."""

import os
import shutil
import site
import subprocess
import sys
import sysconfig
import venv
from pathlib import Path

import pytest

from tests.support.cli import PATIENCE, swingchain
from tests.support.folders import ROOT

PIP = (sys.executable, "-m", "pip", "--quiet", "--disable-pip-version-check")
OFFLINE = ("--no-deps", "--no-index", "--no-build-isolation", "--no-cache-dir")


def call(*command, **settings):
    result = subprocess.run(
        command, capture_output=True, text=True, timeout=PATIENCE, check=False, **settings
    )
    assert result.returncode == 0, result.stdout + result.stderr


class Installation:
    """An empty virtual environment that borrows the dependencies of the one running the tests."""

    def __init__(self, folder):
        self.folder = folder
        venv.create(folder / "env", symlinks=os.name != "nt")
        paths = sysconfig.get_paths("venv", {"base": folder / "env", "platbase": folder / "env"})
        self.packages = Path(paths["purelib"])
        self.scripts = Path(paths["scripts"])
        self.python = shutil.which("python", path=self.scripts)
        # The .pth files of a folder named like this are not read, so the checkout stays hidden.
        (self.packages / "borrowed.pth").write_text("\n".join(site.getsitepackages()))
        self.source = None

    def install(self, source):
        if source != self.source:
            shutil.rmtree(self.packages / "swingchain", ignore_errors=True)
            call(*PIP, "--python", self.python, "install", *OFFLINE, "--ignore-installed", source)
            # With the same paths and dates, numba compiles once for all the ways of installing.
            for path in (self.packages / "swingchain").rglob("*.py"):
                os.utime(path, (1e9, 1e9))
            self.source = source
        return self

    def run(self, program, *arguments, env=None, **settings):
        env = {"NUMBA_CACHE_DIR": str(self.folder / "kernels"), "PYTHONPATH": "", **(env or {})}
        settings.setdefault("cwd", self.folder)
        command = [shutil.which(program, path=self.scripts)]
        return swingchain(*arguments, program=command, env=env, **settings)


@pytest.fixture(scope="session")
def source(tmp_path_factory):
    """A copy of the checkout as it is now, committed or not."""
    copy = tmp_path_factory.mktemp("source") / "swingchain"
    litter = shutil.ignore_patterns(".git", ".venv", ".*_cache", ".hypothesis", "__pycache__")
    for name in ("presets", "render", "sim", "tools"):
        shutil.copytree(ROOT / name, copy / name, ignore=litter)
    for name in ("main.py", "pyproject.toml", "README.md", ".gitignore"):
        shutil.copy(ROOT / name, copy)
    return copy


@pytest.fixture(scope="session")
def wheel(source, tmp_path_factory):
    folder = tmp_path_factory.mktemp("wheel")
    call(*PIP, "wheel", *OFFLINE, "--wheel-dir", folder, source)
    (built,) = folder.glob("*.whl")
    return built


@pytest.fixture(scope="session")
def git_url(source):
    if shutil.which("git") is None:
        (pytest.fail if os.environ.get("CI") else pytest.skip)("needs git")
    author = ("-c", "user.name=Test", "-c", "user.email=test@example.invalid")
    env = {name: value for name, value in os.environ.items() if not name.startswith("GIT_")}
    for words in (["init"], ["add", "."], [*author, "commit", "-m", "Copy the checkout"]):
        call("git", *words, cwd=source, env=env)
    return f"git+{source.as_uri()}"


@pytest.fixture(scope="session")
def installation(tmp_path_factory):
    return Installation(tmp_path_factory.mktemp("installed"))


@pytest.fixture
def from_wheel(installation, wheel):
    return installation.install(wheel)


@pytest.fixture
def from_git(installation, git_url):
    return installation.install(git_url)
