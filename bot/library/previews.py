"""Formats a campaign and its sections for an author to read."""

from collections import Counter
from collections.abc import Iterator

from bot.game.campaign.figures import Character, Enemy
from bot.game.campaign.format import Campaign, Lore, Scene
from bot.game.campaign.plot import Clock, Fact, Quest
from bot.game.campaign.scenario import Handout, Passage
from bot.game.campaign.sections import Section
from bot.game.rules import SYSTEMS, system_of
from bot.game.rules.base import check_name
from bot.library.reports import contents
from bot.library.scene_previews import details, duration, foe_lines, labelled, scene_lines, title_of
from bot.locales import Catalogue
from bot.presentation.sheets import character_figures
from bot.text.names import counted

LORE_SHOWN = 300


def blurb(campaign: Campaign, say: Catalogue) -> list[str]:
    """Return only what players are told when a session opens, or what any local could tell them."""
    cast = (say("prompt-about", name=c.name, text=c.description) for c in campaign.cast if c.name)
    found = [campaign.premise, campaign.quest, campaign.past, *cast]
    if campaign.scenes and (
        near := campaign.ways_from(first := campaign.scenes[0].id, with_hidden=False)
    ):
        titles = (title_of(each, campaign) for each in (first, *near))
        found.append(labelled(say, "places", say.listed(titles)))
    found += [f"📌 {quest.title}" for quest in campaign.quests]
    found += [f"⏳ {c.title}" for c in campaign.clocks.values() if c.title and not c.hidden]
    found += [say("prompt-about", name=each.id, text=each.text) for each in campaign.handouts]
    return list(filter(None, [*found, contents(campaign, say)]))


def preview(campaign: Campaign, section: Section, say: Catalogue) -> list[str]:
    """Return a section's text, including its spoilers."""
    return list(filter(None, _lines(campaign, section, say)))


def _lines(campaign: Campaign, section: Section, say: Catalogue) -> Iterator[str]:
    match section.of(campaign):
        case Campaign():
            yield from _story(campaign, say)
        case Character() as character:
            yield from _character(character, campaign, say)
        case Scene() as scene:
            yield from scene_lines(scene, campaign, say)
        case Fact() as fact:
            yield fact.text
            yield say("fact-hidden" if fact.hidden else "fact-public")
            yield labelled(say, "about", say.listed(title_of(a, campaign) for a in fact.about))
            yield from (f"🔎 {clue}" for clue in fact.clues)
        case Quest() as quest:
            yield from (f"• {lead}" for lead in quest.leads)
        case Lore() as lore:
            yield say(f"audience-{lore.audience}")
            yield say.listed(lore.keys)
            yield lore.text[:LORE_SHOWN]
        case Handout() as handout:
            yield handout.text
            yield labelled(say, "secret", handout.secret)
            yield labelled(say, "carries", say.listed(handout.items))
        case Enemy() as foe:
            yield from foe_lines(foe, say)
        case Passage() as passage:
            yield passage.text


def _story(campaign: Campaign, say: Catalogue) -> Iterator[str]:
    yield from (campaign.premise, campaign.quest, campaign.past)
    yield labelled(say, "gm", campaign.gm.description)
    if campaign.is_open_region:
        length = say(f"length-{campaign.length}").capitalize()
        yield say("preview-length", length=length, rounds=campaign.rounds, hour=campaign.hour)
        yield labelled(say, "money", campaign.currency)
        yield labelled(say, "places", say.listed(scene.title for scene in campaign.scenes))
        yield say("preview-unprepared") * campaign.prepare
    yield from (f"📌 {quest.title}" for quest in campaign.quests)
    for name, clock in campaign.clocks.items():
        yield _clock(name, clock, say)
        yield from details(say, then=clock.then)
    for ending in campaign.endings.values():
        yield "🏁 " + say("prompt-about", name=say(f"preview-{ending.outcome}"), text=ending.text)
        yield from details(say, when=ending.when)


def _clock(name: str, clock: Clock, say: Catalogue) -> str:
    title = clock.title or name
    head = (
        say("preview-timed-clock", title=title, time=duration(clock.hours * 60, say))
        if clock.hours
        else say("preview-clock", title=title, size=clock.size)
    )
    head = f"{title} ({clock.at})" if clock.at else head
    return f"⏳ {head} {say('preview-hidden-clock')}" if clock.hidden else f"⏳ {head}"


def _character(character: Character, campaign: Campaign, say: Catalogue) -> Iterator[str]:
    yield labelled(say, "unread", say.listed(say("quoted", text=each) for each in character.unread))
    yield character.description
    yield character.greeting and say("quoted", text=character.greeting)
    if character.stats and campaign.rules in SYSTEMS and SYSTEMS[campaign.rules].is_detailed:
        yield from character_figures(character, system_of(campaign), say)
    else:
        yield from sheet_lines(character, say, campaign.currency)
    yield from (labelled(say, key, getattr(character, key)) for key in ("goal", "voice", "secret"))


def sheet_lines(character: Character, say: Catalogue, currency: str = "") -> list[str]:
    """Return a character's numbers, powers and belongings as they are written, a kind to a line."""
    numbers = character.stats | character.skills
    attacks = (f"{each.name} {each.damage}".strip() for each in character.attacks)
    items = (counted(item, count) for item, count in Counter(character.items).items())
    lines = [
        labelled(say, "class", _class(character, say)),
        say.listed(f"{check_name(stat, say)} {n}" for stat, n in numbers.items()),
        say.listed(_pools(character, say)),
        labelled(say, "attacks", say.listed(filter(None, (character.damage, *attacks)))),
        labelled(say, "abilities", say.listed(each.name for each in character.abilities)),
        labelled(say, "spells", say.listed(map(say.name, character.spells))),
        labelled(say, "carries", say.listed(items)),
        labelled(say, "money", say.listed(_money(character, currency, say))),
    ]
    return list(filter(None, lines))


def _class(character: Character, say: Catalogue) -> str:
    level = character.character_class and say("preview-level", level=character.level)
    parts = (character.species, character.character_class, character.subclass)
    return say.listed(filter(None, (*map(say.name, parts), level)))


def _pools(character: Character, say: Catalogue) -> Iterator[str]:
    if full := character.hit_points:
        yield f"HP {full - character.wounds}/{full}"
    for key in ("sanity", "luck"):
        if (value := getattr(character, key)) is not None:
            yield f"{check_name(key, say)} {value}"
    if character.armour is not None:
        yield say("preview-armour", armour=character.armour)
    yield from (f"{say.name(name)} {r.left}/{r.max}" for name, r in character.resources.items())


def _money(character: Character, unit: str, say: Catalogue) -> Iterator[str]:
    if character.money is not None:
        money = str(character.money)
        yield say("preview-aside", name=money, text=unit) if unit else money
    yield from (f"{count} {coin}" for coin, count in character.coins.items())
