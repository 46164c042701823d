"""However `simulate` ends, a file is whole or absent, and an older one is unharmed."""

import os
import signal
import stat
import time

import pytest

from render.cli.interrupts import catch_interrupts
from tests.support.cli import PATIENCE, heed_signals, running, swingchain, wait_for

ENDLESS = ("simulate", "double", "--duration", "1e9")
posix = pytest.mark.skipif(os.name != "posix", reason="needs POSIX signals, limits or pipes")


@pytest.fixture
def old(tmp_path):
    """An earlier result, which must be all that its folder holds when the test ends."""
    path = tmp_path / "results" / "old.csv"
    path.parent.mkdir()
    path.write_text("precious")
    yield path
    assert list(path.parent.iterdir()) == [path]
    assert path.read_text() == "precious"


def small_disk():
    import resource

    resource.setrlimit(resource.RLIMIT_FSIZE, (1_000_000, 1_000_000))


def test_rows_stream_and_a_closed_pipe_is_no_error():
    with running(*ENDLESS) as process:
        assert process.stdout.readline().startswith("t,theta1")
        assert process.stdout.readline().startswith("0.0,")
        process.stdout.close()
        assert (process.wait(PATIENCE), process.stderr.read()) == (0, "")


@pytest.mark.parametrize(
    ("arguments", "status"), [("list", 0), ("--help", 0), ("check double gone.yaml", 2)]
)
def test_a_pipe_closed_from_the_start_leaves_the_status_as_it_is(arguments, status):
    reader, writer = os.pipe()
    os.close(reader)
    with os.fdopen(writer) as pipe:
        assert "pipe" not in swingchain(*arguments.split(), stdout=pipe, status=status).stderr


@posix
@pytest.mark.parametrize("name", ["SIGINT", "SIGTERM", "SIGHUP"])
def test_a_request_to_stop(name, old):
    with running(*ENDLESS, "-o", old, preexec_fn=heed_signals) as process:
        wait_for(
            lambda: any(path.stat().st_size > 1000 for path in old.parent.iterdir()),
            "rows",
            process=process,
        )
        process.send_signal(getattr(signal, name))
        assert process.communicate(timeout=PATIENCE) == ("", "swingchain: interrupted\n")
        assert process.returncode == 1


def test_an_interrupt_that_python_drops_is_raised_again():
    class Finaliser:
        def __del__(self):
            signal.raise_signal(signal.SIGTERM)

    with pytest.raises(KeyboardInterrupt), catch_interrupts():
        Finaliser()
        for _ in range(1000):
            time.sleep(0.01)


def test_an_interrupt_in_disguise_is_still_an_interrupt():
    with pytest.raises(KeyboardInterrupt), catch_interrupts():
        try:
            signal.raise_signal(signal.SIGTERM)
        except KeyboardInterrupt:
            raise SystemError from None


@posix
def test_a_full_disk(old):
    result = swingchain(*ENDLESS, "-o", old, status=1, preexec_fn=small_disk)
    assert result.stderr == f"swingchain: cannot write {old}: File too large\n"


@posix
def test_a_full_disk_behind_standard_output(tmp_path):
    with (tmp_path / "redirected.csv").open("w") as file:
        result = swingchain(*ENDLESS, stdout=file, status=1, preexec_fn=small_disk)
    assert result.stderr == "swingchain: File too large\n"


def test_a_diverging_step(old):
    result = swingchain(*ENDLESS, "--links", 20, "--step", 0.2, "-o", old, status=1)
    assert "diverged" in result.stderr


def test_a_missing_folder(old):
    result = swingchain(*ENDLESS, "-o", old.parent / "gone" / "new.csv", status=1)
    assert "gone does not exist" in result.stderr


def test_a_folder_as_the_output(old):
    assert "is a folder" in swingchain(*ENDLESS, "-o", old.parent, status=2).stderr


def test_the_preset_as_the_output(tmp_path):
    preset, text = tmp_path / "mine.yaml", "links: [{length: 1, mass: 1}]"
    preset.write_text(text)
    assert "is the preset" in swingchain("simulate", preset, "-o", preset, status=2).stderr
    assert preset.read_text() == text


@posix
def test_a_named_pipe_is_written_to_and_not_replaced(tmp_path):
    pipe = tmp_path / "pipe"
    os.mkfifo(pipe)
    with os.fdopen(os.open(pipe, os.O_RDONLY | os.O_NONBLOCK)) as reader:
        swingchain("simulate", "double", "--duration", 0, "-o", pipe)
        assert len(reader.readlines()) == 2
    assert stat.S_ISFIFO(pipe.stat().st_mode)
