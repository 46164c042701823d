"""Opening hours as people write them."""

from datetime import datetime, timedelta, timezone

import pytest
from hypothesis import given
from hypothesis import strategies as st

from presets.errors import PresetError
from presets.exhibit.schema import Exhibit
from presets.reading.document import parse_document

MONDAY = datetime(2024, 1, 1)
DAYS = ["mon", "tue", "wed", "thu", "fri", "sat", "sun"]


def exhibit(hours):
    return parse_document(f"presets: [double]\nhours: {hours}\n", "show.yaml", Exhibit)


def changes(hours):
    """Each minute of a week at which the exhibit opens (+) or closes (-)."""
    show, minute = exhibit(hours), timedelta(minutes=1)
    return [
        f"{'+' if show.is_open(now) else '-'}{DAYS[now.weekday()]} {now:%H:%M}"
        for now in (MONDAY + count * minute for count in range(7 * 24 * 60))
        if show.is_open(now) != show.is_open(now - minute)
    ]


@pytest.mark.parametrize(
    ("typed", "opens", "closes"),
    [
        ("9:00-17:30", "09:00", "17:30"),
        ("09.00 – 17.30 Uhr", "09:00", "17:30"),
        ("9h-17h30", "09:00", "17:30"),
        ("0900-1730", "09:00", "17:30"),
        ("“9 a.m. to 5:30 P.M.”", "09:00", "17:30"),
        ("9-17", "09:00", "17:00"),
        ("9-5pm", "09:00", "17:00"),
        ("1-5pm", "13:00", "17:00"),
        ("10-12pm", "10:00", "12:00"),
        ("noon-6pm", "12:00", "18:00"),
        ("1:30-2:45", "01:30", "02:45"),  # YAML 1.1 reads 1:30 as 90
    ],
)
def test_one_span_holds_for_every_day(typed, opens, closes):
    assert changes(typed) == [c for day in DAYS for c in (f"+{day} {opens}", f"-{day} {closes}")]


@pytest.mark.parametrize(
    ("typed", "expected"),
    [
        ("{fri: 18:00-1:30}", "+fri 18:00,-sat 01:30"),
        ("{sun: 10pm-2am}", "-mon 02:00,+sun 22:00"),
        ("{fri: 9:00-05:30}", "+fri 09:00,-sat 05:30"),
        ("{wed: 6pm-midnight}", "+wed 18:00,-thu 00:00"),
        ("{Tues - Wednesday: all day}", "+tue 00:00,-thu 00:00"),
        ("{sun-mon: 9-10}", "+mon 09:00,-mon 10:00,+sun 09:00,-sun 10:00"),
        ("{mon: [9-12, 13-17]}", "+mon 09:00,-mon 12:00,+mon 13:00,-mon 17:00"),
        ("\n  Mondays: 9-12 and 13-17", "+mon 09:00,-mon 12:00,+mon 13:00,-mon 17:00"),
        ("\n  sat, sun: 9-10\n  sat: closed", "+sun 09:00,-sun 10:00"),
        ("{weekdays: off, daily: 9-10, sun: 8-9}", "+sat 09:00,-sat 10:00,+sun 08:00,-sun 09:00"),
        ("Mo 9-10; Sa 11-12", "+mon 09:00,-mon 10:00,+sat 11:00,-sat 12:00"),
        ("\n  - Mo 9-10\n  - Sa 11-12", "+mon 09:00,-mon 10:00,+sat 11:00,-sat 12:00"),
        ("\n  mon:9:00-10:00\n  sat:11-12", "+mon 09:00,-mon 10:00,+sat 11:00,-sat 12:00"),
    ],
)  # fmt: skip
def test_days_have_their_own_hours(typed, expected):
    assert changes(typed) == expected.split(",")


@pytest.mark.parametrize(
    ("typed", "is_open"), [("", True), ("0:00-24:00", True), ("24/7", True), ("closed", False)]
)
def test_always_and_never(typed, is_open):
    assert (changes(typed), exhibit(typed).is_open(MONDAY)) == ([], is_open)


def test_a_moment_with_a_time_zone_is_taken_in_local_time():
    local = MONDAY.replace(hour=9, minute=30).astimezone()
    elsewhere = local.astimezone(timezone(local.utcoffset() + timedelta(hours=5)))
    assert exhibit("9-10").is_open(elsewhere)


@pytest.mark.parametrize(
    ("typed", "said"),
    [
        ("9-5", "ambiguous: end it with 17:00 for the same day, or with 05:00"),
        ("9:00-5:30", "ambiguous"),
        ("6pm-11", "ambiguous"),
        ("1:30", "found '1:30', but hours such as 9:00-17:30"),
        ("9:00-25:00", "0:00 to 24:00"),
        ("9:60-17:00", "0:00 to 24:00"),
        ("9am-17pm", "1 to 12 am or pm"),
        ("9:5-17", "hours such as"),
        ("9:00-9:00", "opens as it closes"),
        ("9-17 except Monday", "after their days"),
        ("{thrusday: 9-17}", "hours.thrusday: found 'thrusday' (did you mean 'thursday'?)"),
        ("{t: 9-17}", "days in English"),
        ("{mon-wed: 9-17, wed-fri: 9-18}", "Wednesday is given twice"),
        ("{mon: [9-12, closed]}", "either closed or has hours"),
    ],
)
def test_doubtful_hours_are_refused_with_their_cause(typed, said):
    with pytest.raises(PresetError) as caught:
        exhibit(typed)
    (problem,) = caught.value.problems
    assert problem.startswith("show.yaml:2: hours")
    assert said in problem


@given(st.integers(0, 1439), st.integers(1, 1439), st.integers(0, 7 * 1440))
def test_any_span_is_open_for_its_length(start, length, moment):
    ends = (MONDAY + timedelta(minutes=minute) for minute in (start, start + length))
    show = exhibit("-".join(f"{end:%I:%M}{'ap'[end.hour // 12]}m" for end in ends))
    assert show.is_open(MONDAY + timedelta(minutes=moment)) == ((moment - start) % 1440 < length)
