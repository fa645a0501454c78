"""A scheduled session or serial, and the answers to its card. The fields are a stored format."""

from collections import Counter
from collections.abc import Collection
from datetime import datetime
from typing import Self

from pydantic import Field

from bot.errors import UserError
from bot.game.frozen_model import Value
from bot.locales import Language
from bot.meetings.times import repeated_after

REMINDER_SECONDS = 30 * 60
GRACE_SECONDS = 30 * 60
"""How late a session may still open, after an outage or while it waits for its channel."""
MAX_IDLE = 3
"""A schedule stops after this many times in a row that nobody came to, or touched."""
MAX_ANSWERS, MAX_TWISTS = 24, 5


class Twist(Value):
    text: str
    user_id: int = 0
    """Who suggested it, if it does not come from the story."""


class Meeting(Value):
    id: int = 0
    guild_id: int
    channel_id: int
    host_id: int
    title: str
    language: Language
    campaign: str = ""
    """The name of the campaign to start, when there is no session to go on from."""
    session_id: int = 0
    """A session of its chronicle. The latest one that follows it is what goes on."""
    is_serial: bool = False
    rounds: int = 0
    zone: str
    first: datetime
    """The first time as the wall clock shows it, which every repeat keeps."""
    repeat_days: int = 0
    held: int = 0
    idle: int = 0
    """How often it has been held, and how often in a row nobody cared."""
    is_confirmed: bool = False
    stopped_for: str = ""
    """The key of the reason, if it has stopped and its channel could not be told."""

    # The next time alone
    starts_at: float
    card_id: int = 0
    event_id: int = 0
    answers: dict[int, bool] = Field(default_factory=dict)
    """Whether each member is coming."""
    reminded: frozenset[int] = frozenset()
    twists: tuple[Twist, ...] = ()
    votes: dict[int, str] = Field(default_factory=dict)
    """The text of the twist that each member has voted for."""
    is_held_up: bool = False

    @property
    def coming(self) -> list[int]:
        return [user_id for user_id, is_coming in self.answers.items() if is_coming]

    @property
    def winner(self) -> Twist | None:
        """The earliest wins a tie."""
        counts = Counter(self.votes.values())
        return max(
            (e for e in self.twists if counts[e.text]), key=lambda e: counts[e.text], default=None
        )

    def changed(self, **changes: object) -> Self:
        return self.model_copy(update=changes)

    def stopped(self, why: str) -> Self:
        """Keep the reason for `/schedule` to list, and nobody's answers."""
        return self.changed(stopped_for=why, answers={}, reminded=frozenset(), twists=(), votes={})

    def answered(self, user_id: int, *, is_coming: bool) -> Self:
        if user_id not in self.answers and len(self.answers) >= MAX_ANSWERS:
            raise UserError("meeting-full", max=MAX_ANSWERS)
        return self.changed(answers=self.answers | {user_id: is_coming})

    def suggested(self, user_id: int, text: str) -> Self:
        """Add a twist, with its author's vote."""
        if all(each.text != text for each in self.twists):
            if any(each.user_id == user_id for each in self.twists):
                raise UserError("twist-already-yours")
            if len(self.twists) >= MAX_TWISTS:
                raise UserError("twist-ballot-full", max=MAX_TWISTS)
            self = self.changed(twists=(*self.twists, Twist(text=text, user_id=user_id)))
        return self.changed(votes=self.votes | {user_id: text})

    def without(self, user_id: int, titles: Collection[str]) -> Self:
        """Take out a member, and the story's twists that repeat `titles` made from their words."""

        def is_theirs(twist: Twist) -> bool:
            if twist.user_id:
                return twist.user_id == user_id
            return any(title in twist.text for title in titles)

        twists = tuple(each for each in self.twists if not is_theirs(each))
        texts = {each.text for each in twists}
        return self.changed(
            host_id=0 if user_id == self.host_id else self.host_id,
            answers={who: answer for who, answer in self.answers.items() if who != user_id},
            reminded=self.reminded - {user_id},
            twists=twists,
            votes={
                who: text for who, text in self.votes.items() if who != user_id and text in texts
            },
        )

    def next_time(self, now: float) -> Self:
        """Move on to the first repeat that is still ahead, with a blank card."""
        starts_at = repeated_after(
            self.first, self.zone, self.repeat_days, max(now, self.starts_at)
        )
        blank = ("card_id", "event_id", "answers", "reminded", "twists", "votes", "is_held_up")
        return self.model_validate(self.model_dump(exclude=set(blank)) | {"starts_at": starts_at})
