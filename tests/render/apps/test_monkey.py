import pytest

from render.play.session import Session
from tools.monkey import Monkey, MonkeyError, lively_exhibit
from tools.player import exhibit, workbench


def test_the_workbench_survives_a_monkey(home):
    with workbench("double", (800, 600)) as player:
        monkey = Monkey(player, seed=1)
        monkey.play(4000)
        player.app.actions.exports.finish()
    assert monkey.frames_held > 50


def test_an_exhibit_survives_a_monkey_and_saves_nothing(home, tmp_path):
    with exhibit(lively_exhibit(tmp_path), (800, 600)) as player:
        monkey = Monkey(player, seed=1)
        monkey.play(4000)
    assert monkey.frames_held > 50
    assert not any(home.iterdir())


def test_the_monkey_would_notice_a_stuck_grab(home, monkeypatch):
    monkeypatch.setattr(Session, "release", lambda self, pointer: None)
    with workbench("triple", (800, 600)) as player, pytest.raises(MonkeyError, match="still hold"):
        Monkey(player, seed=1).play(4000)
