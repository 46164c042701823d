"""The log, the usage counts and status.json, on good disks and bad."""

import csv
import logging
from contextlib import closing
from datetime import date
from pathlib import Path

import pytest

from render.apps.exhibit.unattended.claim import claim_folder
from render.apps.exhibit.unattended.state import StateFolder
from render.apps.exhibit.unattended.usage import add_visits
from tests.support.cli import PATIENCE, wait_for

DAY, NEXT_DAY = date(2030, 1, 31), date(2030, 2, 1)


@pytest.fixture(autouse=True)
def patient_close(monkeypatch):
    """Closing gives up on a slow disk, and a busy machine must not pass for one."""
    monkeypatch.setattr("render.apps.exhibit.unattended.state._LAST_WRITES", PATIENCE)


def test_visits_add_up_by_day_and_preset(tmp_path):
    path = tmp_path / "usage.csv"
    add_visits(path, {(DAY, "double"): 2, (DAY, 'a, "ü"'): 1})
    add_visits(path, {(DAY, "double"): 1, (DAY, 'a, "ü"'): 1, (NEXT_DAY, "double"): 1})
    assert path.read_text(encoding="utf-8").splitlines() == [
        "date,preset,visits",
        "2030-01-31,double,3",
        '2030-01-31,"a, ""ü""",2',
        "2030-02-01,double,1",
    ]


@pytest.mark.parametrize("name", ["=1+1", "+1", "-1", "@A1", " =1", "\t=1", "a\n=1", "a;=1"])
@pytest.mark.parametrize("delimiter", ",;")
def test_a_name_is_never_a_formula(tmp_path, name, delimiter):
    path = tmp_path / "usage.csv"
    for _ in range(2):
        add_visits(path, {(DAY, name): 1})
    _, row = csv.reader(path.read_text().splitlines(), delimiter=delimiter)
    assert not any(cell.lstrip().startswith(tuple("=+-@")) for cell in row)
    assert row[-1].endswith("2")


def test_what_a_person_did_to_the_file_is_kept(tmp_path):
    path = tmp_path / "usage.csv"
    edited = b"date;preset;visits\n30.01.2030;h\xe4ngend;4\n2030-01-31,double,many\n"
    path.write_bytes(edited)
    add_visits(path, {(DAY, "double"): 1})
    assert path.read_bytes() == edited + b"2030-01-31,double,1\n"


def test_a_damaged_file_is_set_aside(tmp_path):
    (tmp_path / "usage.csv").write_text('2030-01-30,"dou')
    add_visits(tmp_path / "usage.csv", {(DAY, "double"): 1})
    assert [path.read_text() for path in tmp_path.glob("*damaged*")] == ['2030-01-30,"dou']
    assert (tmp_path / "usage.csv").read_text() == "date,preset,visits\n2030-01-31,double,1\n"


def test_the_logs_are_bounded_and_keep_the_newest(tmp_path):
    with closing(StateFolder(tmp_path, print)) as state:
        for number in range(80):
            state.log(logging.INFO, f"{'x' * 100_000} line {number}")
    sizes = [path.stat().st_size for path in tmp_path.glob("exhibit.log*")]
    assert len(sizes) == 5
    assert max(sizes) <= 1_000_000
    assert (tmp_path / "exhibit.log").read_text().endswith("line 79\n")


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs /dev/full")
def test_a_full_disk_is_told_once_and_loses_nothing(tmp_path, capsys):
    told, full = [], [tmp_path / "exhibit.log", tmp_path / ".status.new"]
    for path in full:
        path.symlink_to("/dev/full")
    (tmp_path / "usage.csv").mkdir()
    with closing(StateFolder(tmp_path, told.append)) as state:
        state.count_visit(DAY, "double")
        state.log(logging.INFO, "while full")
        state.set_status({"pid": 1})
        wait_for(lambda: told, "the complaint")
        for path in full:
            path.unlink()
        (tmp_path / "usage.csv").rmdir()
        state.count_visit(DAY, "double")
        state.set_status({"pid": 2})
    assert len(told) == 1
    assert capsys.readouterr().err == ""
    assert (tmp_path / "exhibit.log").read_text().count("while full") == 1
    assert (tmp_path / "usage.csv").read_text().endswith("double,2\n")
    assert (tmp_path / "status.json").read_text() == '{"pid": 2}\n'


def test_two_exhibits_do_not_share_files(tmp_path):
    told = []
    with closing(StateFolder(tmp_path, told.append)) as first:
        first.set_status({"pid": 1})
        wait_for((tmp_path / "status.json").exists, "the status")
        with closing(StateFolder(tmp_path, told.append)) as second:
            second.set_status({"pid": 2})
    assert (tmp_path / "status.json").read_text() == '{"pid": 1}\n'
    assert (tmp_path / "2" / "status.json").read_text() == '{"pid": 2}\n'
    assert [str(tmp_path / "2") in news for news in told] == [True]


def test_a_folder_is_free_again_once_its_exhibit_has_ended(tmp_path):
    with claim_folder(tmp_path), claim_folder(tmp_path), claim_folder(tmp_path) as third:
        assert third == tmp_path / "3"
    with claim_folder(tmp_path) as again:
        assert again == tmp_path


def test_a_folder_that_takes_no_lock_counts_as_free(tmp_path):
    (tmp_path / ".lock").mkdir()
    with claim_folder(tmp_path) as place:
        assert place == tmp_path
