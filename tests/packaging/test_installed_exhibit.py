"""The supervisor finds its drawing process's module however the program was installed."""

import shutil
import sys

import pytest

from tests.packaging.conftest import OFFLINE, PIP, Installation, call
from tests.render.apps.exhibit.unattended.kiosk import DUMMY, kiosk
from tests.support.folders import ROOT

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="stops the exhibit with SIGTERM")


@pytest.fixture
def editable(tmp_path):
    installed = Installation(tmp_path)
    call(*PIP, "--python", installed.python, "install", *OFFLINE, "--editable", ROOT)
    return installed


@pytest.mark.parametrize("way", ["from_wheel", "editable"])
def test_the_installed_exhibit_draws(way, request, tmp_path):
    installed = request.getfixturevalue(way)
    program = [shutil.which("swingchain", path=installed.scripts)]
    env = {**DUMMY, "PYTHONPATH": ""}
    if way == "from_wheel":  # the other runs the checkout's own files, whose kernels are cached
        env["NUMBA_CACHE_DIR"] = str(installed.folder / "kernels")
    with kiosk(tmp_path / "state", program=program, env=env, cwd=tmp_path) as exhibit:
        assert exhibit.status()["restarts"] == 0
        assert exhibit.stop() == ""
