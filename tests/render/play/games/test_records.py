"""Best scores, and their files."""

import shutil

import pytest

from presets.library import parse_preset
from render.play.games.records import Best, Records, level_key
from tests.support.folders import ROOT

LEVEL = parse_preset("{links: [{length: 1, mass: 1, repeat: 2}], challenge: {kind: flips}}")


def kept(folder, key, best, **options):
    records = Records(folder, **options)
    is_record = records.offer(key, best)
    records.close()
    return is_record


def test_only_a_better_result_is_a_record(tmp_path):
    results = Best(1, 5), Best(1, 5), Best(1, 4), Best(1, 6), Best(2, -9)
    assert [kept(tmp_path, "a", each) for each in results] == [True, False, False, True, True]


@pytest.mark.parametrize("name", ["scores.json", "scores-copy.json"])
@pytest.mark.parametrize("damage", [b"", b"\0" * 80, b'{"best": {"a": [7, NaN]}}', b"[" * 9999])
def test_they_survive_a_damaged_file_which_the_next_record_mends(tmp_path, name, damage):
    kept(tmp_path, "a", Best(2, 9))
    (tmp_path / name).write_bytes(damage)
    kept(tmp_path, "b", Best(1, 1))
    (other,) = (path for path in tmp_path.glob("*.json") if path.name != name)
    other.unlink()
    assert Records(tmp_path).best("a") == (2, 9)


def test_two_windows_keep_each_others_records(tmp_path):
    windows = Records(tmp_path), Records(tmp_path)
    for records, key in zip(windows, "ab", strict=True):
        records.offer(key, Best(1, 1))
        records.close()
    assert [Records(tmp_path).best(key) for key in "ab"] == [(1, 1)] * 2


def test_a_folder_that_cannot_be_written_is_told_of_and_the_record_stands(tmp_path, caplog):
    (tmp_path / "file").touch()
    records = Records(tmp_path / "file" / "scores")
    assert records.offer("a", Best(1, 1))
    records.close()
    assert records.best("a") == (1, 1) and "could not be saved" in caplog.text


def test_a_new_period_forgets_the_last(tmp_path):
    days = ["monday"]
    kept(tmp_path, "a", Best(3, 9), period=lambda: days[-1])
    records = Records(tmp_path, lambda: days[-1])
    assert records.best("a") == (3, 9)
    days.append("tuesday")
    assert records.best("a") is None


def test_a_level_is_known_by_its_task_alone():
    same = LEVEL.posed([1, 2]).changed(title="Mine", theme="paper").with_ghosts(9)
    others = (
        LEVEL.changed(gravity=9.8),
        LEVEL.changed(time_scale=0.5),
        LEVEL.with_links(3),
        LEVEL.changed(challenge={"kind": "flips", "seconds": 21}),
    )
    assert level_key(same) == level_key(LEVEL) not in map(level_key, others)


def test_a_saved_file_of_version_1_still_gives_its_level_its_stars(tmp_path):
    shutil.copytree(ROOT / "tests/data/formats/v1/scores", tmp_path, dirs_exist_ok=True)
    assert Records(tmp_path).best(level_key(LEVEL)) == (2, 9)
