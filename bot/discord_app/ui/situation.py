"""The top of an adventure's panel: four lines at most, and in a fight one more for each fighter."""

from bot.discord_app.ui.controls import clipped
from bot.discord_app.ui.markup import escaped
from bot.game.session.views import Setting, View
from bot.locales import Catalogue
from bot.presentation.changes import bar
from bot.presentation.fights import fighters
from bot.presentation.sheets import ailments
from bot.presentation.world import hour_in_words

MAX_CLOCKS, MAX_FIGHTERS, MAX_TITLE_LENGTH = 3, 14, 70
SIDE_MARKS = {"ally": "🤝", "foe": "💢"}
LAST_ROUNDS = 3
"""Where rounds are not counted, the count still shows for this many before the session ends."""


def situation(story: View, now: View, say: Catalogue) -> list[str]:
    """Word the place and hour, what is pressing, who is here or fighting, and who is away."""
    away = [name for setting in story.elsewhere for name in setting.seats]
    here = [name for name, member in story.party.items() if member.sheet and name not in away]
    return [
        _place_and_hour(story, say),
        _pressing(story) if story.round.number else "",
        *(_fight(story, now) or [_seats(here, story, now, say)]),
        " ".join(_elsewhere(setting, story, now, say) for setting in story.elsewhere),
    ]


def _place_and_hour(story: View, say: Catalogue) -> str:
    parts, current = (
        [f"**{_title(story.setting.title or story.campaign.title or '…')}**"],
        story.round,
    )
    if story.setting.id:
        parts.append(hour_in_words(story.world.now, say))
    if current.number and (current.is_counted or current.left < LAST_ROUNDS):
        parts.append(say("line-round", number=current.number, of=current.of))
    return " · ".join(parts)


def _pressing(story: View) -> str:
    """Show the fullest clocks or, with none, the latest quest."""
    clocks = [f"{bar(c.filled, c.size)} {_title(c.title)}" for c in story.world.clocks[:MAX_CLOCKS]]
    return " · ".join(clocks or [f"🎯 {_title(quest.title)}" for quest in story.world.quests[-1:]])


def _elsewhere(setting: Setting, story: View, now: View, say: Catalogue) -> str:
    foes = f" 💢 ×{len(setting.foes)}" if setting.foes else ""
    return f"📍 **{_title(setting.title)}** {_seats(list(setting.seats), story, now, say)}{foes}"


def _seats(names: list[str], story: View, now: View, say: Catalogue) -> str:
    return " · ".join(_seat(name, story, now, say) for name in names)


def _seat(name: str, story: View, now: View, say: Catalogue) -> str:
    member, mark = story.party[name], _mark(name, now)
    assert member.sheet
    parts = [
        f"{mark} {escaped(name)} ❤️ {member.sheet.hit_points}/{member.sheet.max_hit_points}",
        "" if member.sheet.sanity is None else f"🧠 {member.sheet.sanity}",
        (ills := ailments(member, say)) and f"({ills})",
    ]
    return " ".join(filter(None, parts))


def _fight(story: View, now: View) -> list[str]:
    """Give each fighter a line, in the order of turns. In a crowd the last are only counted."""
    order = fighters(story, story.setting)
    shown = sorted(order, key=lambda each: each.side != "party")[:MAX_FIGHTERS]
    lines = []
    for each in sorted(shown, key=order.index):
        mark, name = SIDE_MARKS.get(each.side) or _mark(each.name, now), _title(each.name)
        lines.append(f"`{each.turn or '·'}` {mark} **{name}** {each.bar} {_title(each.state)}")
    return lines + [f"💢 +{len(order) - len(shown)}"] * (len(order) > len(shown))


def _mark(seat: str, now: View) -> str:
    return "👤" if now.party[seat].held_by_person else "🤖"


def _title(text: str) -> str:
    return escaped(clipped(" ".join(text.split()), MAX_TITLE_LENGTH))
