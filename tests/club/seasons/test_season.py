"""A season's dates, points and calendar."""

from datetime import UTC, date, datetime, time, timedelta
from itertools import combinations
from zoneinfo import ZoneInfo

import pytest
from hypothesis import given
from hypothesis import strategies as st
from icalendar import Calendar

from chalker.club.seasons.calendar import Entry, feed
from chalker.club.seasons.points import Score, check_points, standings
from chalker.club.seasons.schedule import moment, read_date, read_time, weekly, zone_named
from chalker.referee.errors import SetupError


@pytest.mark.parametrize("zone", ["America/Chicago", "Europe/London", "Australia/Lord_Howe"])
def test_nights_keep_their_hour_as_the_clocks_change(zone):
    moments = [moment(day, time(19, 30), zone) for day in weekly(date(2027, 1, 7), 52)]
    assert {f"{one.astimezone(ZoneInfo(zone)):%a %H:%M}" for one in moments} == {"Thu 19:30"}
    assert len({one.time() for one in moments}) == 2


def test_a_time_that_the_clocks_skip_or_repeat():
    assert f"{moment(date(2027, 3, 14), time(2, 30), 'America/Chicago'):%H:%M}" == "08:30"
    assert f"{moment(date(2027, 11, 7), time(1, 30), 'America/Chicago'):%H:%M}" == "06:30"


def test_a_skipped_week_lengthens_the_season():
    assert [day.day for day in weekly(date(2027, 3, 4), 3, {date(2027, 3, 11)})] == [4, 18, 25]


@pytest.mark.parametrize(
    ("mistake", "words"),
    [
        (lambda: weekly(date(2027, 3, 4), 3, {date(2027, 3, 12)}), "not a Thursday"),
        (lambda: weekly(date(2027, 3, 4), 3, {date(2027, 3, 25)}), "to 2027-03-18"),
        (lambda: weekly(date(2027, 3, 4), 0), "1 to 104 nights"),
        (lambda: zone_named("chicgo"), "did you mean 'America/Chicago'"),
        (lambda: zone_named("+02:00"), "name one like"),
        (lambda: read_date("4/3/27", "first"), "write it as 2027-03-04"),
        (lambda: read_date("9999-12-31", "first"), "not between"),
        (lambda: read_time("7pm"), "write it as 19:30"),
        (lambda: read_time("24:00"), "write it as 19:30"),
        (lambda: check_points([]), "first place first"),
        (lambda: check_points([1, 3, 5]), "more points than the one above"),
    ],
)
def test_mistakes_are_explained(mistake, words):
    with pytest.raises(SetupError, match=words):
        mistake()


def test_a_zone_may_be_typed_loosely():
    assert zone_named(" america/new york") == "America/New_York"


def test_the_best_nights_count_and_equal_totals_share_a_place():
    nights = [{"ann": 1, "bob": 2, "cy": 9}, {"ann": 2, "bob": 1}, {"ann": 2, "cy": 1}]
    lines = standings(nights, [5, 3, 1], 2, ["di"])
    assert [line[:3] for line in lines] == [
        (1, "ann", 8),
        (1, "bob", 8),
        (3, "cy", 6),
        (4, "di", 0),
    ]
    assert lines[0].scores == [Score(1, 5, True), Score(2, 3, True), Score(2, 3, False)]
    assert lines[2].scores == [Score(9, 1, True), None, Score(1, 5, True)]


@given(
    st.lists(st.dictionaries(st.sampled_from("abcde"), st.integers(1, 6)), max_size=7),
    st.none() | st.integers(1, 8),
)
def test_no_other_choice_of_nights_gives_more(nights, best):
    lines = standings(nights, [10, 6, 3, 1], best)
    for line in lines:
        won = [score.points for score in line.scores if score]
        assert line.total == max(map(sum, combinations(won, min(best or 99, len(won)))))
        assert line.place == 1 + sum(other.total > line.total for other in lines)


def entry(text):
    starts = datetime(2027, 3, 5, 1, 30, tzinfo=UTC)
    ends = starts + timedelta(hours=3)
    return Entry("1@chalker", 2, starts, starts, ends, text, text, "http://bar.test/", None)


@given(st.text(st.sampled_from('aZ ,;:"\\é🎯\n'), min_size=1, max_size=200))
def test_another_program_reads_any_name_back_from_the_feed(text):
    written = feed(text, [entry(text)])
    (event,) = Calendar.from_ical(written).walk("VEVENT")
    assert (event["SUMMARY"], event["LOCATION"]) == (text, text)
    assert (event.start, event.end, event.errors) == (entry(text).starts, entry(text).ends, [])
    for line in written.split(b"\r\n"):
        assert len(line) <= 75
        assert "\n" not in line.decode()


def test_line_breaks_and_control_characters_stay_within_their_line():
    written = feed("Spring", [entry("a\r\nEND:VEVENT\rb\x00c\u2028d")])
    assert b"SUMMARY:a\\nEND:VEVENT\\nb c\\nd\r\n" in written
