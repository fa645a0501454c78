"""What the control panel shows."""

from collections import defaultdict
from collections.abc import Hashable, Iterator
from dataclasses import dataclass

from discord import ButtonStyle

from bot.discord_app.ui.controls import Button, Control
from bot.discord_app.ui.markup import escaped, split
from bot.discord_app.ui.situation import situation
from bot.game.session.panel_view import PanelView
from bot.locales import Catalogue, catalogue

MAX_SUGGESTIONS = 3
SUGGESTION_ROW, CHOICE_ROW, MAIN_ROW, BALLOT_ROW, BEARINGS_ROW = range(5)


@dataclass(frozen=True)
class Panel:
    content: str
    buttons: tuple[Button, ...]
    calls: frozenset[Hashable]
    """What the table is waiting for. Nothing else tells people, so a new one cannot wait."""


def panel(session: int, table: PanelView, *, suggests: bool) -> Panel:
    """Lay out the panel's text and buttons."""
    story, now, say = table.story, table.now, catalogue(table.now.language)
    where = _discussion(table, say) if story.discussion.is_talk else situation(story, now, say)
    lines = filter(None, [*where, " · ".join(_waits(table, say)), *_ballot(table, say)])
    buttons = [
        *_choices(session, table, say),
        *_main(session, table, say),
        *_votes(session, table, say),
        *_sides(session, table),
        *_bearings(session, table, say),
    ]
    if suggests and not table.is_paused and any(member.awaited for member in now.party.values()):
        buttons += _suggestions(session, table)
    return Panel(split("\n".join(f"> {line}" for line in lines))[0], tuple(buttons), _calls(table))


def _discussion(table: PanelView, say: Catalogue) -> list[str]:
    progress = table.discussion
    heading = escaped(progress.topic if progress else table.now.campaign.title)[:300]
    turns = f" · {progress.turns_taken}/{progress.max_turns}" if progress else ""
    names = progress.speakers if progress else table.cast
    held = {name for name, member in table.now.party.items() if member.held_by_person}
    seats = " · ".join(f"{'👤' if name in held else '🤖'} {escaped(name)}" for name in names)
    brief = say("panel-brief") if progress and progress.has_brief else ""
    return list(filter(None, [f"**{heading}**{turns}", seats, brief]))


def _sides(session: int, table: PanelView) -> Iterator[Button]:
    for i, name in enumerate(table.sides):
        yield Button(Control("back", session, table.round_seq, str(i)), f"🗳️ {name}", SUGGESTION_ROW)


def _waits(table: PanelView, say: Catalogue) -> Iterator[str]:
    if table.is_paused:
        yield say("panel-resting" if table.wakes_on_a_word else "panel-paused")
        return
    if table.lobby and table.lobby.deadline is None:
        yield say("panel-lobby-open")
    elif table.lobby:
        yield say("panel-lobby", when=_when(table.lobby.deadline))
    by_deadline: dict[int, list[str]] = defaultdict(list)
    for name, member in table.now.party.items():
        if member.awaited:
            by_deadline[int(member.deadline or 0)].append(escaped(name))
    for deadline, names in by_deadline.items():
        key = "panel-awaited" if deadline else "panel-invited"
        yield say(key, seat=say.listed(names), when=_when(deadline))
    for asking in table.consents:
        seat, target = escaped(asking.seat), escaped(asking.target)
        yield say("panel-consent", seat=seat, target=target, when=_when(asking.deadline))


def _calls(table: PanelView) -> frozenset[Hashable]:
    party = table.now.party.items()
    turns = ((name, table.round_seq, member.deadline) for name, member in party if member.awaited)
    calls = (
        ["paused"] if table.is_paused else [table.lobby, *turns, *table.consents, table.readings]
    )
    return frozenset(filter(None, calls))


def _ballot(table: PanelView, say: Catalogue) -> Iterator[str]:
    if ballot := table.ballot:
        yield say("panel-ballot", when=_when(ballot.closes))
        for number, twist in enumerate(ballot.options, start=1):
            yield say("panel-twist", number=number, text=escaped(twist.text), votes=twist.votes)


def _suggestions(session: int, table: PanelView) -> list[Button]:
    """A way out is always among them, so that the buttons alone can finish a story."""
    goals = [(i, g) for i, g in enumerate(table.now.setting.goals) if g.is_open and not g.lacking]
    ways_out = sorted(
        (pair for pair in goals if pair[1].is_exit),
        key=lambda pair: (pair[1].is_detour, bool(pair[1].check)),
    )
    attacks = [
        Button(
            Control("attack", session, table.round_seq, str(i)),
            f"⚔️ {foe.name}",
            SUGGESTION_ROW,
        )
        for i, foe in enumerate(table.now.setting.foes[: MAX_SUGGESTIONS + 1])
    ]
    picked = dict([*ways_out[:1], *([] if attacks else goals)])
    return attacks + [
        Button(
            Control("choose", session, table.round_seq, str(i)),
            picked[i].title,
            SUGGESTION_ROW,
        )
        for i in sorted(list(picked)[:MAX_SUGGESTIONS])
    ]


def _choices(session: int, table: PanelView, say: Catalogue) -> Iterator[Button]:
    def choice(verb: str, style: ButtonStyle, target_id: int = 0) -> Button:
        return Button(Control(verb, session, target_id), say(f"button-{verb}"), CHOICE_ROW, style)

    if table.is_paused:
        yield choice("continue", ButtonStyle.success)
    elif table.lobby:
        yield choice("start", ButtonStyle.success)
    elif asking := [each.action_seq for each in table.consents]:
        yield choice("allow", ButtonStyle.danger, max(asking))
        yield choice("refuse", ButtonStyle.success, max(asking))
    for i, text in enumerate(() if table.is_paused else table.readings):
        control = Control("reading", session, table.round_seq, str(i))
        yield Button(
            control, say("reading", number=i + 1, text=text), CHOICE_ROW, ButtonStyle.success
        )


def _main(session: int, table: PanelView, say: Catalogue) -> Iterator[Button]:
    for verb in ("act", "say", "pass", "sheet", "join"):
        style = (
            ButtonStyle.primary
            if verb == ("act" if table.has_people else "join")
            else ButtonStyle.secondary
        )
        target_id = table.round_seq if verb == "pass" else 0
        label = say(
            "button-speak" if verb == "act" and table.is_in_discussion else f"button-{verb}"
        )
        yield Button(Control(verb, session, target_id), label, MAIN_ROW, style)


def _bearings(session: int, table: PanelView, say: Catalogue) -> Iterator[Button]:
    """Offer a newcomer the way in, once there is something to have missed."""
    if table.story.round.number > 1 and not table.story.discussion.is_talk:
        for verb in ("map", "missed"):
            yield Button(Control(verb, session), say(f"button-{verb}"), BEARINGS_ROW)


def _votes(session: int, table: PanelView, say: Catalogue) -> Iterator[Button]:
    for number, twist in enumerate(table.ballot.options if table.ballot else (), start=1):
        yield Button(
            Control("vote", session, twist.seq), say("button-vote", number=number), BALLOT_ROW
        )


def _when(deadline: float | None) -> str:
    return f"<t:{int(deadline or 0)}:R>"
