"""Real processes that crash, hang and are stopped. tools/recovery.py times the same faults."""

import os
import shutil
import signal
import sys
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.render.apps.exhibit.unattended.kiosk import DUMMY, kiosk
from tests.support.cli import heed_signals, swingchain, wait_for
from tools.processes import is_alive

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="looks at processes in /proc")


def with_fault(folder, code):
    """An environment in which the first drawing process runs `code` as Python starts."""
    (folder / "sitecustomize.py").write_text(
        "import os, sys, threading, time\n"
        f"if '-P' in sys.orig_argv and not os.path.exists({str(folder / 'done')!r}):\n"
        f"    os.mkdir({str(folder / 'done')!r})\n"
        f"    exec({code!r})\n"
    )
    return {**DUMMY, "PYTHONPATH": os.pathsep.join([str(folder), os.environ.get("PYTHONPATH", "")])}


def test_status_says_who_draws_what(tmp_path):
    with kiosk(tmp_path) as exhibit:
        first = exhibit.status()
        later = exhibit.status(lambda status: status != first)
        assert set(later) == {"pid", "preset", "mode", "fps", "restarts", "updated"}
        assert (later["preset"], later["mode"], later["restarts"]) == ("double", "attract", 0)
        assert later["pid"] == exhibit.child()
        assert later["fps"] > 0
        assert first["updated"] + 0.9 < later["updated"] <= time.time()
        with open(f"/proc/{exhibit.process.pid}/maps") as maps:  # noqa: PTH123
            assert [line for line in maps if "pygame" in line or "llvmlite" in line] == []
        assert exhibit.stop() == ""


def test_crashes_and_a_hang_in_a_row_are_each_followed_by_a_restart(tmp_path):
    faults = signal.SIGKILL, signal.SIGSEGV, signal.SIGSTOP, signal.SIGTERM
    with kiosk(tmp_path) as exhibit:
        pid = exhibit.status()["pid"]
        for count, fault in enumerate(faults, 1):
            os.kill(pid, fault)
            status = exhibit.status(lambda status, old=pid: status["pid"] != old)
            assert status["restarts"] == count
            assert not is_alive(pid)
            pid = status["pid"]
        assert "keeps failing" in exhibit.stop()
    log = exhibit.read("exhibit.log")
    for news in (
        "SIGKILL; restarting now",
        "SIGSEGV; restarting now",
        "SIGTERM; restarting in 1 s",
    ):
        assert news in log
    assert "hung while drawing; restarting now" in log
    assert "in run_frames" in log  # the stack at the segmentation fault


def test_an_exception_goes_to_the_log_and_not_the_terminal(tmp_path):
    env = with_fault(tmp_path, "import pygame; pygame.event.get = lambda: 1 / 0")
    with kiosk(tmp_path / "state", env=env) as exhibit:
        assert exhibit.status()["restarts"] == 1
        assert exhibit.stop() == ""
    assert "Traceback" in exhibit.read("exhibit.log")
    assert "ZeroDivisionError" in exhibit.read("exhibit.log")


LOADER = """
def run(thread, usual=threading.Thread.run):
    if thread.name == "warm-up":
        until = time.monotonic() + {seconds}
        while time.monotonic() < until: {work}
    usual(thread)
threading.Thread.run = run
"""


def a_loader_stuck_behind_the_splash_is_a_hang(tmp_path):
    env = with_fault(tmp_path, LOADER.format(seconds=1e6, work="time.sleep(1e3)"))
    with kiosk(tmp_path / "state", env=env) as exhibit:
        assert exhibit.status()["restarts"] == 1
        exhibit.logged("hung while loading")
    assert "in wait_for" in exhibit.read("exhibit.log")


def a_long_compile_is_no_hang_and_has_no_status(tmp_path):
    env = with_fault(
        tmp_path, LOADER.format(seconds=13, work="sum(range(9999)); time.sleep(0.002)")
    )
    began = time.time()
    with kiosk(tmp_path / "state", env=env) as exhibit:
        status = exhibit.status()
    assert status["restarts"] == 0
    assert status["updated"] > began + 13


def a_suspended_machine_is_no_hang(tmp_path):
    with kiosk(tmp_path) as exhibit:
        pid = exhibit.status()["pid"]
        for frozen in (pid, exhibit.process.pid):
            os.kill(frozen, signal.SIGSTOP)
        time.sleep(10)
        for frozen in (exhibit.process.pid, pid):
            os.kill(frozen, signal.SIGCONT)
            time.sleep(1)
        woken = time.time()
        assert exhibit.status(lambda status: status["updated"] > woken)["pid"] == pid


def test_a_hang_is_told_from_a_long_wait(tmp_path_factory):
    """Each case waits out the supervisor's patience, so they wait together."""
    cases = (
        a_loader_stuck_behind_the_splash_is_a_hang,
        a_long_compile_is_no_hang_and_has_no_status,
        a_suspended_machine_is_no_hang,
    )
    with ThreadPoolExecutor(len(cases)) as pool:
        runs = [pool.submit(case, tmp_path_factory.mktemp("wait")) for case in cases]
    for run in runs:
        run.result()


@pytest.mark.parametrize("number", ["SIGTERM", "SIGINT"])
@pytest.mark.parametrize("child", ["starting", "drawing", "stopped"])
def test_a_signal_stops_both(tmp_path, number, child):
    with kiosk(tmp_path, preexec_fn=heed_signals) as exhibit:
        pid = exhibit.child() if child == "starting" else exhibit.status()["pid"]
        if child == "stopped":
            os.kill(pid, signal.SIGSTOP)
        assert exhibit.stop(getattr(signal, number)) == ""
        wait_for(lambda: not is_alive(pid), "the child's end", patience=30)
    assert "stopped by a signal" in exhibit.read("exhibit.log")


@pytest.mark.parametrize("child", ["starting", "drawing", "stopped"])
def test_the_child_does_not_outlive_a_killed_supervisor(tmp_path, child):
    with kiosk(tmp_path) as exhibit:
        pid = exhibit.child() if child == "starting" else exhibit.status()["pid"]
        if child == "stopped":
            os.kill(pid, signal.SIGSTOP)
        exhibit.process.kill()
        wait_for(lambda: not is_alive(pid), "the child's end", patience=30)


def test_a_child_that_hangs_with_the_gil_does_not_outlive_it_either(tmp_path):
    hang = "lambda: (print('hanging'), ctypes.PyDLL(None).sleep(600))"
    env = with_fault(tmp_path, f"import ctypes, pygame; pygame.event.get = {hang}")
    with kiosk(tmp_path / "state", env=env) as exhibit:
        exhibit.logged("hanging")
        pid = exhibit.child()
        exhibit.process.kill()
        wait_for(lambda: not is_alive(pid), "the child's end", patience=30)


def test_a_broken_preset_is_logged_and_skipped(tmp_path):
    (tmp_path / "broken.yaml").write_text("links: [{lenght: 1}]")
    (tmp_path / "sound.yaml").write_text("links: [{length: 1, mass: 1}]")
    (tmp_path / "hall.yaml").write_text("presets: [broken.yaml, absent.yaml, sound.yaml]")
    with kiosk(tmp_path / "state", "hall.yaml", cwd=tmp_path) as exhibit:
        status = exhibit.status()
        assert (status["preset"], status["restarts"]) == ("sound.yaml", 0)
        exhibit.logged("lenght")
        exhibit.logged("absent.yaml")


@pytest.mark.parametrize(("text", "mention"), [(None, "hall.yaml"), ("secnds: 5", "seconds")])
def test_a_bad_exhibit_file_is_bad_input(tmp_path, text, mention):
    if text:
        (tmp_path / "hall.yaml").write_text(f"presets: [double]\n{text}")
    arguments = "exhibit", tmp_path / "hall.yaml", "--state-dir", tmp_path / "state"
    assert mention in swingchain(*arguments, status=2).stderr
    assert mention in (tmp_path / "state" / "exhibit.log").read_text()


@pytest.mark.parametrize("mistake", [("--size", "big"), ("--fulscreen",)])
def test_a_mistyped_option_is_logged(tmp_path, mistake):
    swingchain("exhibit", *mistake, "--state-dir", tmp_path, status=2)
    assert mistake[0] in (tmp_path / "exhibit.log").read_text()


def test_a_broken_package_is_logged(tmp_path):
    (tmp_path / "pydantic.py").write_text("raise ImportError('half upgraded')")
    arguments = "exhibit", tmp_path / "hall.yaml", "--state-dir", tmp_path
    swingchain(*arguments, status=1, env={"PYTHONPATH": str(tmp_path)})
    assert "half upgraded" in (tmp_path / "exhibit.log").read_text()


def test_the_exhibit_comes_back_from_a_damaged_kernel(tmp_path):
    with kiosk(tmp_path / "before") as exhibit:
        exhibit.status()
    cache = shutil.copytree(os.environ["NUMBA_CACHE_DIR"], tmp_path / "cache")
    kernels = list(cache.rglob("energy.energies-*.nbc"))
    for path in kernels:
        with path.open("r+b") as file:
            file.seek(4096)
            file.write(bytes(4096))
    damaged = [path.read_bytes() for path in kernels]
    settings = {"SDL_VIDEODRIVER": "dummy", "NUMBA_CACHE_DIR": str(cache)}
    with kiosk(tmp_path / "after", env=settings) as exhibit:
        assert exhibit.status()["restarts"] == 0
    assert [path.read_bytes() for path in kernels] != damaged


def test_modules_in_the_current_folder_are_not_taken_for_ours(tmp_path):
    (tmp_path / "pygame.py").write_text("raise SystemExit(3)")
    with kiosk(tmp_path / "state", cwd=tmp_path) as exhibit:
        assert exhibit.status()["restarts"] == 0


def test_the_show_goes_on_without_a_state_folder(tmp_path):
    obstacle = tmp_path / "obstacle"
    obstacle.touch()  # even root can make no folder inside a file
    with kiosk(obstacle / "state") as exhibit:
        assert "cannot write" in exhibit.process.stderr.readline()
        pid = exhibit.child()
        obstacle.unlink()
        assert exhibit.status()["pid"] == pid
        exhibit.logged("starting the built-in tour")
        assert exhibit.stop() == ""


def test_a_disk_that_never_answers_holds_up_neither_restarts_nor_the_end(tmp_path):
    os.mkfifo(tmp_path / "exhibit.log")  # opening it waits for ever
    with kiosk(tmp_path) as exhibit:
        pid = exhibit.child()
        os.kill(pid, signal.SIGKILL)
        exhibit.until(lambda: exhibit.child() != pid, "another child")
        exhibit.stop()
