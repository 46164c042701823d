"""Wrapping loses nothing without saying so."""

from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from render.draw.text import Style, balanced, forget_text, is_whole, shortened, wrap_lines

STYLE = Style(20, (255, 255, 255))
SENTENCE = "The rules are simple, but nobody can predict it for long. "


@given(
    st.text("aW é\u0301-.\n\tשל振\u200d1(", max_size=80),
    st.integers(-5, 300),
    st.none() | st.integers(1, 5),
    st.sampled_from([wrap_lines, balanced]),
)
def test_lines_that_are_called_whole_hold_all_and_fit(text, width, most, wrap):
    lines = wrap(text, STYLE, width, most)
    assert len(lines) <= (most or len(text))
    if is_whole(lines):
        kept = "".join(line.lstrip("\u200e\u200f") for line in lines)
        assert "".join(kept.split()) == "".join(text.split())
        assert all(STYLE.width(line) <= width for line in lines)


def test_a_story_is_wrapped_whole_with_work_in_proportion(monkeypatch):
    measured, width = [], Style.width
    monkeypatch.setattr(Style, "width", lambda s, text: measured.append(text) or width(s, text))
    forget_text()
    for story in (SENTENCE * 345, "x" * 20_000, "振り子" * 6667):
        measured.clear()
        lines = wrap_lines(story, STYLE, 600, None)
        assert "".join(lines).replace(" ", "") == story.replace(" ", "")
        assert sum(map(len, measured)) < 30 * len(story)
        assert is_whole(lines) == ("xx" not in story)


def test_lines_are_as_full_as_they_can_be():
    lines = wrap_lines(SENTENCE * 20, STYLE, 333, None)
    for line, following in pairwise(lines):
        assert STYLE.width(f"{line} {following.split()[0]}") > 333


@pytest.mark.parametrize("width", range(200, 400, 23))
def test_what_does_not_fit_ends_after_a_whole_word_and_says_so(width):
    for lines in (wrap_lines(SENTENCE * 9, STYLE, width, 2), [shortened(SENTENCE, STYLE, width)]):
        assert not is_whole(lines)
        assert lines[-1].endswith("…")
        assert STYLE.width(lines[-1]) <= width
        assert lines[-1][:-1].split()[-1] in [word.strip(",.") for word in SENTENCE.split()]


def test_a_long_word_is_broken_at_its_hyphen():
    lines = wrap_lines("Ljapunow-Exponent", STYLE, STYLE.width("Ljapunow-Expo"))
    assert lines == ("Ljapunow-", "Exponent")
    assert is_whole(lines)


def test_a_megabyte_in_one_line_is_not_measured_but_marked():
    assert not is_whole([shortened("a " * 500_000, STYLE, 1e9)])
