"""The progress bar is for terminals only."""

import os
import select
import time

import pytest

from tests.support.cli import running, wait_for

termios = pytest.importorskip("termios")
ENDLESS = ("simulate", "double", "--duration", "1e9")


@pytest.fixture
def terminal():
    """The end that a program writes to, and a function that gives all that it has shown."""
    screen, line = os.openpty()
    termios.tcsetwinsize(line, (24, 100))
    shown = bytearray()

    def read():
        if select.select([screen], [], [], 0.1)[0]:
            shown.extend(os.read(screen, 1 << 16))
        return shown.decode(errors="replace")

    yield line, read
    os.close(screen)
    os.close(line)


def test_the_bar_moves_and_is_wiped_before_a_message(terminal, tmp_path):
    line, read = terminal
    with running(*ENDLESS, "-o", tmp_path / "a.csv", stderr=line) as process:
        wait_for(
            lambda: len({bar for bar in read().split("\r") if "% |" in bar}) > 2,
            "the bar",
            process=process,
        )
        process.terminate()
        wait_for(lambda: "interrupted\r\n" in read(), "the message")
    *_, wiped, message, _ = read().split("\r")
    assert (wiped.strip(), message) == ("", "swingchain: interrupted")


def test_no_bar_among_rows_on_a_terminal(terminal):
    line, read = terminal
    with running(*ENDLESS, stdout=line, stderr=line) as process:
        wait_for(lambda: read().count("\n") > 2, "rows", process=process)
        time.sleep(1)  # Longer than the bar's delay.
        wait_for(lambda: read().count("\n") > 1500, "rows", process=process)
    assert "%" not in read()
