"""Times as people type them, on a Tuesday afternoon in New York."""

from datetime import datetime
from zoneinfo import ZoneInfo

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.errors import UserError
from bot.meetings.times import repeated_after, when_typed

ZONE = "America/New_York"
NOW = datetime(2027, 1, 5, 15, tzinfo=ZoneInfo(ZONE)).timestamp()


def read(typed, language="en", now=NOW):
    return [f"{each:%m-%d %H:%M}" for each in when_typed(typed, now, ZONE, language).moments]


@pytest.mark.parametrize(
    "typed",
    [
        *("Friday 8pm", "fri at 20:00", "this Friday, 8 p.m.", "8p friday", "friday 2000"),
        *("Jan 8 8pm", "8 January 2027, 20.00", "Fri, Jan 8th at 8:00 PM", "the 8th at 20h"),
        *("2027-01-08T20:00", "8.1. 20:00", "in 3 days at 8pm", "friday evening at 8 o'clock"),
        *(
            "金曜20時",
            "金曜日の夜8時から",
            "1月8日(金) 20:00",
            "１／８　２０時",
            "今週の金曜 午後八時",
        ),
        *(
            "금요일 저녁 8시",
            "1월 8일 20시에",
            "이번 주 금요일 밤 여덟 시",
            "2027. 1. 8. 오후 8:00",
        ),
    ],
)
def test_one_evening_in_many_spellings(typed):
    assert read(typed) == ["01-08 20:00"]
    assert when_typed(typed, NOW, ZONE, "en").repeat_days == 0


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("8pm", "01-05 20:00"),
        ("tonight 8ish", "01-05 20:00"),
        ("in half an hour", "01-05 15:30"),
        ("in an hour and a half", "01-05 16:30"),
        ("9am", "01-06 09:00"),
        ("tuesday 2pm", "01-12 14:00"),
        ("tonight at half past 8", "01-05 20:30"),
        ("noon tomorrow", "01-06 12:00"),
        ("the day after tomorrow 08:15", "01-07 08:15"),
        ("friday midnight", "01-09 00:00"),
        ("in 1h 30m", "01-05 16:30"),
        ("friday next week 8pm", "01-15 20:00"),
        ("1/15 8pm", "01-15 20:00"),
        ("15/1 8pm", "01-15 20:00"),
        ("金曜25時", "01-09 01:00"),
        ("金曜の深夜1時", "01-09 01:00"),
        ("再来週の土曜 昼2時半", "01-23 14:30"),
        ("2時間半後", "01-05 17:30"),
        ("다음 주 토요일 낮 열두 시 반", "01-16 12:30"),
        ("내일모레 새벽 1시", "01-07 01:00"),
        ("30분 후", "01-05 15:30"),
    ],
)
def test_what_is_left_out_is_the_next_that_suits(typed, meant):
    assert read(typed) == [meant]


@pytest.mark.parametrize(
    ("typed", "readings"),
    [
        ("friday at 8", ["01-08 20:00", "01-08 08:00"]),
        ("next friday 8pm", ["01-08 20:00", "01-15 20:00"]),
        ("3/4 8pm", ["03-04 20:00", "04-03 20:00"]),
        ("来週の日曜20時", ["01-17 20:00", "01-10 20:00"]),
        ("nov 7 1:30am", ["11-07 01:30", "11-07 01:30"]),
    ],
)
def test_an_ambiguous_time_has_every_reading(typed, readings):
    assert read(typed) == readings


def test_the_month_comes_first_for_those_who_write_it_so():
    assert read("3/4 20:00", "ja") == read("3/4 20:00", "ko") == ["03-04 20:00"]


@pytest.mark.parametrize(
    ("typed", "days"),
    [
        *(
            (each, 7)
            for each in ("every Sat 8pm", "Saturdays 20:00", "毎週土曜20時", "토요일마다 20시")
        ),
        *((each, 1) for each in ("daily 9pm", "every night at 9", "毎晩9時", "매일 21시")),
    ],
)
def test_a_repeat_can_be_typed(typed, days):
    assert when_typed(typed, NOW, ZONE, "en").repeat_days == days


@pytest.mark.parametrize(
    "typed", ["8pm Berlin", "20:00 europe/berlin", "8pm CET", "8pm paris time"]
)
def test_a_zone_can_be_typed(typed):
    (moment,) = when_typed(typed, NOW, ZONE, "en").moments
    assert moment == datetime(2027, 1, 6, 19, tzinfo=ZoneInfo("UTC"))


@pytest.mark.parametrize(
    ("typed", "said"),
    [
        (
            "today 9am",
            "2027-01-05 09:00 has passed. It is now 2027-01-05 15:00 in America/New_York",
        ),
        ("dec 24 8pm", "2026-12-24 20:00 has passed"),
        ("昨日の20時", "has passed"),
        ("friday", "At what time"),
        ("next week 8pm", "which day"),
        ("feb 30 8pm", "no such day"),
        ("fri jan 9 8pm", "falls on the weekday"),
        ("mar 14 2:30am", "clocks jump"),
        ("fryday 8pm", "“fryday”"),
        ("friday 20:75", "“20:75”"),
        ("9999-12-31 29:00", "a year ahead"),
    ],
)
def test_a_time_that_cannot_be_used_says_why(typed, said):
    with pytest.raises(UserError, match=said):
        read(typed)


@given(
    st.lists(
        st.sampled_from(
            [*"0139:/.- 月日時分十半후시", "pm", "jan", "in ", " hours", "next ", "fri", "2027"]
        ),
        max_size=9,
    )
)
def test_any_text_gives_future_times_or_a_clear_error(pieces):
    try:
        moments = when_typed("".join(pieces), NOW, ZONE, "en").moments
    except UserError as error:
        moments, said = [], error.words("ja")
    assert all(each.timestamp() > NOW for each in moments) if moments else said


def test_a_weekly_time_that_the_clocks_jump_over_comes_back_the_week_after():
    first, stamps = datetime(2027, 3, 7, 2, 30), [NOW]
    for _ in range(2):
        stamps.append(repeated_after(first, ZONE, 7, stamps[-1]))
    walls = [f"{datetime.fromtimestamp(each, ZoneInfo(ZONE)):%d %H:%M}" for each in stamps[1:]]
    assert walls == ["14 03:30", "21 02:30"]
