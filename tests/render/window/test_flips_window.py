"""A round of flips in the real window, read from its log."""

import numpy as np

from presets.library import parse_preset
from tests.render.play.games.test_flips_game import SHORT, oracle_count
from tests.support.logged import logged_window


def test_space_releases_it_and_the_log_has_the_true_count(screen, tmp_path):
    path = tmp_path / "flips.yaml"
    path.write_text(SHORT)
    with logged_window(screen, tmp_path / "log.csv", path, "--size", "640x480") as (window, log):
        waiting = log.after(0.3)
        assert (waiting["t"], waiting["score"]) == (0, 0)
        window.key("space")
        assert log.until(lambda row: row["t"] > 5.5)["score"] == oracle_count(parse_preset(SHORT))
        assert (np.diff(log.table()["score"]) >= 0).all()
