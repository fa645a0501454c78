"""What the post of a scheduled session shows."""

from collections import Counter
from collections.abc import Iterable, Iterator
from datetime import datetime
from zlib import crc32
from zoneinfo import ZoneInfo

from discord import ButtonStyle

from bot.discord_app.ui.controls import Button, Control
from bot.discord_app.ui.markup import MEETING_MARK, escaped
from bot.locales import Catalogue, catalogue
from bot.meetings.meeting import MAX_IDLE, REMINDER_SECONDS, Meeting

PREFIX = "meet-"


def control(verb: str, meeting: Meeting, detail: object = "") -> Control:
    """It carries the time, so that last week's card cannot answer for this week's."""
    return Control(f"{PREFIX}{verb}", 0, meeting.id, f"{meeting.starts_at:.0f}.{detail}")


def twist_id(text: str) -> str:
    return str(crc32(text.encode()))


def heading(meeting: Meeting) -> str:
    return f"{MEETING_MARK} **{escaped(meeting.title)}**"


def on_the_wall(moment: datetime, say: Catalogue) -> str:
    """Word a time as the clocks of its own zone show it."""
    return say(
        "wall-time",
        weekday=say("weekdays").split()[moment.weekday()],
        day=str(moment.day),
        month=say("months").split()[moment.month - 1],
        time=f"{moment:%H:%M}",
    )


def time_lines(meeting: Meeting, say: Catalogue) -> list[str]:
    """Give the time for each reader's own clock, and then as it was set."""
    stamp, moment = (
        int(meeting.starts_at),
        datetime.fromtimestamp(meeting.starts_at, ZoneInfo(meeting.zone)),
    )
    repeat = [say(f"repeat-{meeting.repeat_days}")] if meeting.repeat_days else []
    as_set = " · ".join([f"{on_the_wall(moment, say)} ({escaped(meeting.zone)})", *repeat])
    return [f"<t:{stamp}:F> · <t:{stamp}:R>", f"-# {as_set}"]


def mentions(user_ids: Iterable[int]) -> str:
    return " ".join(f"<@{each}>" for each in user_ids)


def card(meeting: Meeting) -> tuple[str, list[Button]]:
    say = catalogue(meeting.language)
    body = _ballot(meeting, say) if meeting.is_serial else _answers(meeting, say)
    return "\n".join([heading(meeting), *time_lines(meeting, say), *body]), [
        *_buttons(meeting, say)
    ]


def _answers(meeting: Meeting, say: Catalogue) -> Iterator[str]:
    away = [user_id for user_id, is_coming in meeting.answers.items() if not is_coming]
    yield say("card-coming", count=len(meeting.coming), who=mentions(meeting.coming) or "–")
    yield from [say("card-away", who=mentions(away))] if away else []
    yield f"-# {say('card-how', minutes=REMINDER_SECONDS // 60)}"


def _ballot(meeting: Meeting, say: Catalogue) -> Iterator[str]:
    counts = Counter(meeting.votes.values())
    yield say("card-episode", number=meeting.held + 1)
    for number, twist in enumerate(meeting.twists, start=1):
        yield say("panel-twist", number=number, text=escaped(twist.text), votes=counts[twist.text])
    yield f"-# {say('card-serial', max=MAX_IDLE)}"


def _buttons(meeting: Meeting, say: Catalogue) -> Iterator[Button]:
    def button(verb: str, row: int, style: ButtonStyle = ButtonStyle.secondary) -> Button:
        return Button(control(verb, meeting), say(f"button-{verb}"), row, style)

    if meeting.is_serial:
        for number, twist in enumerate(meeting.twists, start=1):
            vote = control("vote", meeting, twist_id(twist.text))
            yield Button(vote, say("button-vote", number=number), 0)
        yield button("twist", 1, ButtonStyle.primary)
    else:
        yield from (button("coming", 1, ButtonStyle.success), button("away", 1))
    yield from [button("missed", 1)] if meeting.session_id else []
    yield from [button("skip", 2)] if meeting.repeat_days else []
    yield button("call-off", 2, ButtonStyle.danger)
