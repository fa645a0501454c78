"""What a control panel may show: the public story, and what the table is waiting for."""

from dataclasses import dataclass

from bot.game.engine.discussions import turn_limit
from bot.game.session.state import State
from bot.game.session.views import View, view


@dataclass(frozen=True)
class Lobby:
    deadline: float | None


@dataclass(frozen=True)
class ConsentRequest:
    seat: str
    target: str
    deadline: float | None
    action_seq: int
    """The entry of the action that needs consent."""


@dataclass(frozen=True)
class BallotOption:
    """A suggested twist, without who suggested it or voted for it."""

    seq: int
    text: str
    votes: int


@dataclass(frozen=True)
class OpenBallot:
    closes: float
    options: tuple[BallotOption, ...]


@dataclass(frozen=True)
class DiscussionProgress:
    topic: str
    speakers: tuple[str, ...]
    turns_taken: int
    max_turns: int
    has_brief: bool
    """Whether sources have been looked up for the person who speaks next."""


@dataclass(frozen=True)
class PanelView:
    """The story as far as it has been posted, and the table as it is now.

    The table can be a turn ahead of its readers, and the panel must not spoil that turn.
    """

    story: View
    cast: tuple[str, ...]
    """The characters who have been introduced."""
    discussion: DiscussionProgress | None
    now: View
    round_seq: int
    """The entry that opened the current round, which its buttons carry."""
    is_paused: bool
    wakes_on_a_word: bool
    """Whether it is paused only because those who are seated have been silent."""
    has_people: bool
    is_in_discussion: bool
    lobby: Lobby | None
    consents: tuple[ConsentRequest, ...]
    readings: tuple[str, ...]
    """What a player may pick from, unless it is secret or several have been asked."""
    ballot: OpenBallot | None
    sides: tuple[str, ...]
    """The sides of a debate, while they can be voted for."""


def panel_view(shown: State, live: State) -> PanelView:
    """Build the panel's view from the state that has been posted and the current one."""
    discussion, lobby = live.round.discussion, live.seats.lobby
    return PanelView(
        story=view(shown),
        cast=tuple(shown.world.sheets),
        discussion=_progress(shown),
        now=view(live),
        round_seq=live.round.opened_seq,
        is_paused=live.paused is not None,
        wakes_on_a_word=bool(live.paused and live.paused.idle and live.seats.holders),
        has_people=bool(live.seats.holders),
        is_in_discussion=discussion is not None,
        lobby=Lobby(lobby.deadline) if lobby else None,
        consents=tuple(
            ConsentRequest(asking.seat, asking.target, asking.deadline, turn.action_seq)
            for turn in live.round.turns.values()
            if (asking := turn.asking)
        ),
        readings=_readings(live),
        ballot=_ballot(live),
        sides=_sides(live),
    )


def _progress(state: State) -> DiscussionProgress | None:
    if not (discussion := state.round.discussion):
        return None
    return DiscussionProgress(
        topic=discussion.topic,
        speakers=tuple(discussion.names),
        turns_taken=len(discussion.order),
        max_turns=turn_limit(state.scene, len(discussion.names)),
        has_brief=bool(discussion.brief and discussion.brief.sources),
    )


def _readings(state: State) -> tuple[str, ...]:
    offers = [turn.offer for turn in state.round.turns.values() if turn.offer and turn.awaited]
    if len(offers) != 1 or offers[0].action.is_secret:
        return ()
    return tuple(each.text for each in offers[0].readings)


def _ballot(state: State) -> OpenBallot | None:
    if not (ballot := state.spectators.ballot):
        return None
    options = (BallotOption(seq, t.text, ballot.count(seq)) for seq, t in ballot.twists.items())
    return OpenBallot(ballot.closes, tuple(options))


def _sides(state: State) -> tuple[str, ...]:
    discussion = state.round.discussion
    if discussion and state.scene.kind == "debate" and not discussion.is_polled:
        return tuple(discussion.names)
    return ()
