"""The comparison of two checkouts sees the smallest difference."""

import pygame

from tools.compare_release import compare, picture_difference, table_difference


def test_one_digit_or_a_missing_row_is_a_difference(tmp_path):
    ours, theirs = tmp_path / "a.csv", tmp_path / "b.csv"
    ours.write_bytes(b"t\n0.1\n")
    verdicts = []
    for data in (b"t\n0.1\n", b"t\n0.10\n", b"t\n", b"t\r\n0.1\r\n"):
        theirs.write_bytes(data)
        verdicts.append(table_difference(ours, theirs))
    assert verdicts == ["same", *(f"differs from line {line}" for line in (2, 2, 1))]


def test_one_shade_of_one_pixel_is_a_difference(tmp_path):
    ours, theirs, picture = tmp_path / "a.png", tmp_path / "b.png", pygame.Surface((4, 3))
    pygame.image.save(picture, ours)
    assert picture_difference(ours, ours) == "same"
    picture.set_at((3, 2), (0, 0, 1))
    pygame.image.save(picture, theirs)
    assert picture_difference(ours, theirs) == "1 pixels differ, by up to 1 of 255"


def test_a_command_that_fails_in_both_is_not_the_same(tmp_path):
    assert compare(tmp_path, ["simulate", "no-such-preset"], tmp_path).count("failed in") == 2
