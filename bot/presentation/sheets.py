"""Puts a character's sheet, a recap and a table's status into words."""

from collections.abc import Iterable, Sequence
from itertools import groupby

from bot.game.campaign.figures import Character
from bot.game.rules.base import RuleSystem
from bot.game.session.events import Narrated, SpeechGiven
from bot.game.session.speakers import Source
from bot.game.session.views import CharacterView, Member, View
from bot.game.session.views.parts import Thought, Threat
from bot.game.world.sheets import Sheet
from bot.locales import Catalogue, catalogue
from bot.presentation.changes import bar
from bot.presentation.effects import term
from bot.presentation.fights import fighters
from bot.presentation.powers import GAP
from bot.presentation.sheet_figures import career, choices_left, figure_lines
from bot.presentation.world import fact_in_words, hour_in_words, money


def sheet(view: View, seat: str, thoughts: Sequence[Thought] = ()) -> list[str]:
    """Give a sheet's lines. Only the character's own view adds their secret and last whisper.

    `thoughts` are an AI character's, of which its view of itself and its plan are shown.
    """
    say, member = catalogue(view.language), view.party[seat]
    found, system = [seat, member.character.job, member.character.description], view.campaign.system
    if own := member.sheet:
        found += [career(own, say), *_state(view, member), *figure_lines(own, system, say)]
        found.append(say("sheet-carries", list=say.listed(own.counted_items) or say("nothing")))
        found.append((member.held_by_person and choices_left(own, system, say)) or "")
    if handout := member.handout:
        found.append(say.prose([say("sheet-handout", handout=handout.id), handout.text]))
    if not member.character.imported:
        found.append(say.listed(f"{k} {value}" for k, value in member.character.sheet.items()))
    if not member.held_by_person:
        mind = {"plan": member.character.goal} | {each.aspect: each.text for each in thoughts}
        found += [say(f"sheet-{key}", text=mind[key]) for key in ("self", "plan") if mind.get(key)]
    if isinstance(view, CharacterView) and view.name == seat:
        found.append(view.secret and say("sheet-secret", secret=view.secret))
        found.append(
            view.handout_secret and say("sheet-handout-secret", secret=view.handout_secret)
        )
        found += [say("sheet-unseen", list=say.listed(view.secret_items))] * bool(view.secret_items)
        found += [say("sheet-whisper", asked=w.said, answer=w.answer) for w in view.whispers[-1:]]
    return list(filter(None, [*found, *(options(view) if _brief(view) else ())]))


def character_lines(character: Character, system: RuleSystem, say: Catalogue) -> list[str]:
    """Give the lines of a character who is at no table, as they would start. None is secret."""
    lines = (character.name, character.description, *character_figures(character, system, say))
    return list(filter(None, lines))


def character_figures(character: Character, system: RuleSystem, say: Catalogue) -> list[str]:
    own = system.first_sheet(character)
    purse = money(own.money, system.currency, say, own.coppers)
    lines = [
        career(own, say),
        GAP.join([*_health(own, system.armour(own), say), purse]),
        *figure_lines(own, system, say),
        (own.items and say("sheet-carries", list=say.listed(own.counted_items))) or "",
    ]
    return list(filter(None, lines))


def _health(own: Sheet, armour: int, say: Catalogue) -> list[str]:
    hit_points = say("sheet-hit-points", now=own.hit_points, max=own.max_hit_points)
    temporary = [say("sheet-temporary", now=own.temporary)] if own.temporary else []
    return [hit_points, *temporary, *([say("sheet-armour", armour=armour)] if own.build else [])]


def _state(view: View, member: Member) -> list[str]:
    """Word how a character is now: their health and purse, and then whatever is on them."""
    say, own = catalogue(view.language), member.sheet
    assert own
    purse = money(own.money, view.campaign.currency, say, own.coppers)
    held = member.concentration and say("sheet-concentrating", name=say.name(member.concentration))
    now = [ailments(member, say), *(term(each, say) for each in member.effects), held]
    states = say.listed(filter(None, now))
    head = GAP.join(filter(None, [*_health(own, member.armour, say), purse, member.away]))
    return [head, states and say("sheet-now", list=states)]


def recap(view: View) -> list[str]:
    """Word the story so far from a view, with no model call."""
    say = catalogue(view.language)
    told = [entry for entry in view.story.recent if isinstance(entry.event, Narrated)]
    said = (
        [entry.event for entry in view.story.recent if isinstance(entry.event, SpeechGiven)]
        if view.discussion.topic
        else []
    )
    latest = (e.event for e in told if e.round >= told[-1].round - 1)
    lately = _with_speakers((e for e in latest if isinstance(e, Narrated)), view, say)
    found = [
        say("prompt-quest", quest=view.campaign.quest or view.campaign.premise),
        view.story.summary and say("prompt-summary", summary=view.story.summary),
        view.setting.title and say("status-scene", scene=view.setting.title),
        (lately and say("recap-lately", text=lately)) or view.setting.description,
        *(say("prompt-about", name=each.speaker, text=each.text) for each in said[-3:]),
        *(fact_in_words(fact, say) for fact in view.world.facts),
    ]
    return list(filter(None, found))


def _with_speakers(told: Iterable[Narrated], view: View, say: Catalogue) -> str:
    """Run narration together, naming each non-player character who speaks in it."""
    parts = []
    for name, passages in groupby(told, key=lambda each: each.speaker):
        text = say.prose(each.text for each in passages)
        is_gm = name == view.campaign.gm.name
        parts.append(text if is_gm else say("prompt-about", name=name, text=text))
    return say.prose(parts)


def status(view: View) -> list[str]:
    say = catalogue(view.language)
    key = "status-paused" if view.round.is_paused else "status-playing"
    found = [
        say(
            key,
            title=view.campaign.title or view.campaign.premise,
            round=view.round.number,
            rounds=view.round.of,
        )
    ]
    if view.setting.title:
        where = f"{view.setting.title} · {hour_in_words(view.world.now, say)}"
        found.append(say("status-scene", scene=where))
    found += [f"{clock.title} {bar(clock.filled, clock.size)}" for clock in view.world.clocks]
    for name, member in view.party.items():
        holder = "awaited" if member.awaited else "person" if member.held_by_person else "ai"
        found.append(
            say("status-seat", seat=name, holder=holder, condition=_condition(view, member))
        )
    for setting in view.settings:
        found += [say("status-fight", place=setting.title)] if setting.foes else []
        for each in fighters(view, setting):
            place = f"{each.turn}. " if each.turn else ""
            found.append(f"{place}{each.name} {each.bar} {each.state}")
    found += [fact_in_words(fact, say) for fact in view.world.facts]
    return found + options(view)


def options(view: View) -> list[str]:
    say = catalogue(view.language)
    if view.discussion.topic:
        stances = (
            say("prompt-about", name=s.name, text=s.stance)
            for s in view.discussion.speakers
            if s.stance
        )
        sources = (f"[{n}] {s.title}: {s.text}" for n, s in enumerate(_brief(view), start=1))
        return [say("status-topic", topic=view.discussion.topic), *stances, *sources]
    goals = [say("approach-attack", name=foe.name) for foe in view.setting.foes]
    goals += [goal.title for goal in view.setting.goals if goal.is_open and not goal.lacking]
    return [say("status-options", options=" · ".join(goals))] if goals else []


def _brief(view: View) -> tuple[Source, ...]:
    return view.brief if isinstance(view, CharacterView) else ()


def foes(view: View) -> list[str]:
    say = catalogue(view.language)
    return [
        say(
            "status-foe",
            name=foe.name,
            state=say.listed(
                [
                    say(foe.health),
                    *(say(f"condition-{c}") for c in foe.conditions),
                    *_range(foe, say),
                ]
            ),
        )
        for setting in view.settings
        for foe in setting.foes
    ]


def _range(foe: Threat, say: Catalogue) -> list[str]:
    if foe.engaged:
        return [say("range-engaged", names=say.listed(foe.engaged))]
    return [say("range-far")] if foe.is_far else []


def ailments(member: Member, say: Catalogue) -> str:
    return (
        say("condition-gone")
        if member.is_gone
        else say.listed(say(f"condition-{c}") for c in member.conditions)
    )


def _condition(view: View, member: Member) -> str:
    if member.sheet is None:
        return ""
    say = catalogue(view.language)
    body = say(
        "sheet-condition",
        now=member.sheet.hit_points,
        max=member.sheet.max_hit_points,
        items=say.listed(member.sheet.counted_items) or say("nothing"),
    )
    purse = money(member.sheet.money, view.campaign.currency, say, member.sheet.coppers)
    return " · ".join(filter(None, [body, purse, ailments(member, say), member.away]))
