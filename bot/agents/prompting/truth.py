"""The world as the referee is told it: what is here, what is open, and what is called to mind.

Every list has a limit, so the prompt is no longer in a large world than in a small one.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import islice

from bot.agents.prompting.lines import as_data, block
from bot.agents.prompting.notes import about
from bot.game.campaign.format import Challenge, Scene
from bot.game.engine.combatants import fighter
from bot.game.session.views import Member, RefereeView, Setting
from bot.game.world import search
from bot.game.world.calendar import moment
from bot.game.world.things import Countdown, Fact, Resident
from bot.game.world.unseen import secret_items
from bot.locales import Catalogue, catalogue
from bot.models.prompts import clipped
from bot.presentation.powers import power_in_words
from bot.presentation.sheet_figures import numbers, power_lines
from bot.presentation.world import duration, hour_in_words
from bot.text.names import counted

MAX_PREPARED_PLACES, MAX_PREPARED_PEOPLE, MAX_PREPARED_FACTS = 16, 24, 12
MAX_PEOPLE, MAX_GOODS, MAX_QUESTS, MAX_CLOCKS = 10, 24, 6, 6
MAX_HIDDEN_FACTS, MAX_KNOWN_FACTS, MAX_LATEST_FACTS = 10, 12, 4
MAX_OTHER_PLACES, MAX_OTHER_PEOPLE = 10, 4
BRIEFLY, A_FEW_WORDS = 60, 25
"""In tokens, for something that is not here."""
_EN = catalogue("en")


def prepared(view: RefereeView) -> str:
    """Describe the region and its secrets as they were written. It changes only with a reveal."""
    say, written = catalogue(view.language), view.written
    scenes = [scene for scene in written.scenes if scene.title][:MAX_PREPARED_PLACES]
    scenes = [] if written.passages else scenes  # A scenario's own text tells them better.
    people = [(npc, scene) for scene in scenes for npc in scene.npcs][:MAX_PREPARED_PEOPLE]
    lines = [
        *(
            say(
                "truth-prepared-place",
                name=s.title,
                about=clipped(s.description, BRIEFLY),
                ways=_ways(view, s),
            )
            for s in scenes
        ),
        *(
            say(
                "truth-prepared-person",
                name=npc.name,
                place=scene.title,
                about=say.prose(clipped(each, BRIEFLY) for each in (npc.description, npc.manner)),
                wants=npc.wants or "none",
            )
            for npc, scene in people
        ),
    ]
    secrets = [_fact(view, fact, say) for fact in _prepared_facts(view)]
    return block(
        *([say("truth-prepared"), *lines] if len(scenes) > 1 else []),
        *([say("truth-prepared-facts"), *secrets] if secrets else []),
        *(
            say("truth-own-power", name=each.name, figures=power_in_words(each, _EN))
            for each in (*written.spells, *written.features)[:MAX_PREPARED_PEOPLE]
        ),
    )


def sheets(view: RefereeView) -> str:
    say = catalogue(view.language)
    return block(*(_sheet(view, name, member, say) for name, member in view.party.items()))


def sites(view: RefereeView) -> Iterator[str]:
    """Describe each place where someone of the party is."""
    say = catalogue(view.language)
    for setting in (each for each in view.settings if each.id):
        place = view.truth.places[setting.id]
        ways = (f"{way.to} ({duration(way.minutes, _EN)})" for way in setting.ways)
        lying = [
            *_goods(view, place.items),
            *([say("truth-money", money=place.money)] if place.money else []),
        ]
        yield block(
            say(
                "truth-place",
                name=place.name,
                seats=", ".join(setting.seats),
                about=place.description,
            ),
            say("truth-ways", ways=", ".join(ways)) if setting.ways else "",
            say("truth-lying", items=", ".join(lying)) if lying else "",
            *(_person(view, each, say) for each in view.truth.people_at(place.id)[-MAX_PEOPLE:]),
            *_fighters(view, setting, say),
            *_challenges(view, setting, say),
        )


def called_to_mind(view: RefereeView, cues: Sequence[str]) -> str:
    """Give the people, places and facts that the actions name, or that bear on this place."""
    say, truth = catalogue(view.language), view.truth
    people = [each for each in search.people_named(truth, cues) if each.at not in truth.occupied]
    places = [each for each in search.places_named(truth, cues) if each.id not in truth.occupied]
    here = [person.name for place in truth.occupied for person in truth.people_at(place)]
    subjects = {
        *truth.occupied,
        *here,
        *(each.name for each in people),
        *(each.id for each in places),
    }
    listed = {fact.id for fact in _prepared_facts(view)}

    def is_hidden(fact: Fact) -> bool:
        is_given_elsewhere = fact.keeper in truth.sheets or fact.is_clue or fact.id in listed
        return truth.is_hidden(fact.id) and not is_given_elsewhere

    def is_known(fact: Fact) -> bool:
        return bool(fact.text) and not fact.is_hidden

    latest = list(islice(reversed(truth.facts.values()), MAX_KNOWN_FACTS))
    found = (
        *search.bearing_on(truth.facts, is_hidden, subjects, cues, MAX_HIDDEN_FACTS),
        *search.bearing_on(truth.facts, is_known, {*subjects, *view.party}, cues, MAX_KNOWN_FACTS),
        *islice(filter(is_known, latest), MAX_LATEST_FACTS),
        *islice((fact for fact in latest if is_hidden(fact) and not fact.keeper), MAX_LATEST_FACTS),
    )
    return block(
        *(
            say(
                "truth-far-place",
                name=p.name,
                about=clipped(p.description, BRIEFLY),
                people=_names(truth.people_at(p.id)) or "none",
            )
            for p in places
        ),
        _other_places(view, say),
        *(_person(view, each, say) for each in people),
        *_other_people(view, people, say),
        *(_fact(view, fact, say) for fact in {fact.id: fact for fact in found}.values()),
    )


def open_business(view: RefereeView) -> str:
    say, truth = catalogue(view.language), view.truth
    quests = [each for each in truth.quests.values() if each.status == "open" and each.title]
    return block(
        *(
            say("truth-quest", title=q.title, leads=" / ".join(q.leads[-2:]) or "none")
            for q in quests[-MAX_QUESTS:]
        ),
        *(_clock(view, clock, say) for clock in truth.running_clocks[:MAX_CLOCKS]),
        say("truth-dead", names=", ".join(truth.dead[-MAX_PEOPLE:])) if truth.dead else "",
    )


def _prepared_facts(view: RefereeView) -> list[Fact]:
    """List the hidden facts that matter wherever the party is: the story's, and companions'.

    The secret of a person's character is left out, or it could come back in other words.
    """
    written, truth = view.written, view.truth
    ids = [*(fact.id for fact in written.facts), *(scene.id for scene in written.scenes)]
    story = [truth.facts[each] for each in ids if truth.is_hidden(each)][:MAX_PREPARED_FACTS]
    companions = (seat for seat, member in view.party.items() if not member.held_by_person)
    return [*(truth.facts[seat] for seat in companions if truth.is_hidden(seat)), *story]


def _other_places(view: RefereeView, say: Catalogue) -> str:
    """Name the latest places that were made in play, so that none is made twice."""
    listed = {scene.id for scene in view.written.scenes} | set(view.truth.occupied)
    names = [place.name for place in view.truth.places.values() if place.id not in listed]
    return say("truth-other-places", names=", ".join(names[-MAX_OTHER_PLACES:])) if names else ""


def _other_people(view: RefereeView, named: Sequence[Resident], say: Catalogue) -> Iterator[str]:
    """Give the latest people who were made in play, since an action may only say `my brother`."""
    truth = view.truth
    listed = {npc.name for scene in view.written.scenes for npc in scene.npcs}
    listed |= {*truth.dead, *(each.name for each in named)}
    away = (p for p in reversed(truth.people.values()) if p.at not in truth.occupied)
    for person in islice((p for p in away if p.name not in listed), MAX_OTHER_PEOPLE):
        yield say(
            "truth-far-person",
            name=person.name,
            place=_whereabouts(view, person, say),
            about=clipped(person.npc.description, A_FEW_WORDS),
        )


def _whereabouts(view: RefereeView, person: Resident, say: Catalogue) -> str:
    places = view.truth.places
    return places[person.at].name if person.at in places else say("truth-gone")


def _ways(view: RefereeView, scene: Scene) -> str:
    titles = {each.id: each.title for each in view.written.scenes}
    return (
        ", ".join(
            f"{titles.get(way.to, way.to)} ({duration(way.minutes, _EN)})" for way in scene.ways
        )
        or "none"
    )


def _sheet(view: RefereeView, name: str, member: Member, say: Catalogue) -> str:
    if not (sheet := member.sheet) or member.is_gone:
        return ""
    state = [f"{sheet.hit_points}/{sheet.max_hit_points} HP", *member.conditions]
    state += [f"AC {member.armour}"] if sheet.build else []
    state += [f"{sheet.temporary} temporary HP"] if sheet.temporary else []
    state += [f"under {each}" for each in member.effects]
    state += [f"concentrating on {member.concentration}"] if member.concentration else []
    state += ["far behind the others"] if view.truth.zones.get(name, 0) < 0 else []
    unseen = ", ".join(secret_items(view.truth, name))
    state += [say("truth-in-private")] if view.truth.is_in_private(name) else []
    powers = [f"{each}." for each in power_lines(sheet, view.campaign.system, _EN) if each]
    head = say(
        "truth-sheet",
        name=name,
        by="person" if member.held_by_person else "ai",
        numbers=", ".join([*state, *numbers(sheet, view.campaign.system, _EN)]),
        money=f"{sheet.money}.{sheet.coppers:02}" if sheet.coppers else sheet.money,
        items=", ".join(_goods(view, Counter(sheet.items))) or say("truth-nothing"),
    )
    return " ".join(filter(None, [head, unseen and say("truth-unseen", items=unseen), *powers]))


def _goods(view: RefereeView, goods: Mapping[str, int]) -> Iterator[str]:
    for item, count in list(goods.items())[-MAX_GOODS:]:
        use = view.written.consumable(item) or view.campaign.system.consumable(item)
        written = (
            " ".join(
                k if v is True else f"{k} {v}"
                for k, v in use.model_dump(exclude_defaults=True, exclude={"name"}).items()
            )
            if use
            else ""
        )
        effect = written or view.truth.effects.get(item, "")
        yield counted(item, count) + (effect and f" ({effect})")


def _person(view: RefereeView, person: Resident, say: Catalogue) -> str:
    truth, npc = view.truth, person.npc
    where = _whereabouts(view, person, say)
    if npc.name in truth.dead:
        return say(
            "truth-body",
            name=npc.name,
            place=where,
            items=", ".join(_goods(view, person.items)) or "none",
        )
    is_down = bool(person.wounds) and not fighter(person, view.written).hit_points
    money = say("truth-money", money=person.money) if person.money or npc.money is not None else ""
    details = {
        "manner": npc.manner,
        "wants": npc.wants,
        "attitude": npc.attitude,
        "has": ", ".join(filter(None, [*_goods(view, person.items), money])),
        "follows": person.follows,
        "state": say("truth-down") if is_down else say("truth-hurt") if person.wounds else "",
        "grade": npc.creature or ("" if npc.grade == "ordinary" else npc.grade),
    }
    told = " ".join(f"{key}: {value.rstrip('.')}." for key, value in details.items() if value)
    key = "truth-person" if person.at in truth.occupied else "truth-far-person"
    return say(key, name=npc.name, place=where, about=say.prose([about(npc, say), told]))


def _fighters(view: RefereeView, setting: Setting, say: Catalogue) -> Iterator[str]:
    for each in (*view.truth.foes, *view.truth.allies):
        if each.at == setting.id:
            key = "truth-ally" if each.is_ally else "truth-foe"
            about = view.campaign.system.describe(view.truth, each)
            yield say(
                key, name=each.name, grade=about, now=each.hit_points, max=each.max_hit_points
            )


def _challenges(view: RefereeView, setting: Setting, say: Catalogue) -> Iterator[str]:
    scenes = (s for s in view.written.scenes if s.id in (setting.id, view.truth.scene_id))
    written = {each.title: each for scene in scenes for each in scene.challenges}
    for goal in (each for each in setting.goals if each.is_open):
        yield say(
            "truth-challenge",
            title=goal.title,
            check=goal.check or "none",
            lacking=", ".join(goal.lacking) or "none",
            gives=_prize(view, written[goal.title]) or "none",
        )


def _prize(view: RefereeView, challenge: Challenge) -> str:
    won = challenge.success.model_dump(
        exclude_defaults=True, include={"item", "reveal", "goto", "ending", "dies"}
    )
    if place := view.truth.places.get(challenge.success.goto):
        won["goto"] = place.name
    return ", ".join(f"{key} {value}" for key, value in won.items())


def _fact(view: RefereeView, fact: Fact, say: Catalogue) -> str:
    if fact.is_hidden and fact.keeper in view.party:
        return say("truth-own-secret", name=fact.keeper, text=as_data(fact.text))
    return say(
        "truth-secret" if fact.is_hidden else "truth-fact",
        id=fact.id,
        text=say("prompt-about", name=fact.keeper, text=as_data(fact.text))
        if fact.keeper
        else as_data(fact.text),
        knowers=", ".join(fact.known_to) or "none",
        clues=" / ".join(fact.clues) or "none",
    )


def _clock(view: RefereeView, clock: Countdown, say: Catalogue) -> str:
    due = "none" if clock.due is None else hour_in_words(moment(clock.due, view.written.hour), _EN)
    then = clock.then or (say("truth-clock-ends") if clock.ending else "none")
    return say(
        "truth-clock", title=clock.title, filled=clock.filled, size=clock.size, due=due, then=then
    )


def _names(people: Iterable[Resident]) -> str:
    return ", ".join([person.name for person in people][-MAX_PEOPLE:])
