"""Assembles the prompts of the roles that tell the story.

They all start with the same bytes, which change only by growing until the next summary, so an
endpoint can reuse its work. What is particular to one call comes last.
"""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from bot.agents.prompting.lines import as_data, block
from bot.agents.prompting.notes import about
from bot.agents.system_messages import system_message_for
from bot.game.audience import Only
from bot.game.session import events as ev
from bot.game.session.events import Entry
from bot.game.session.views import CharacterView, GmView, ModelView, Recollection, Setting, View
from bot.locales import Catalogue, catalogue
from bot.models.profiles import Profile, tokens_in
from bot.models.prompts import Prompt, clipped
from bot.presentation.events import revelation
from bot.presentation.sheets import ailments, foes
from bot.presentation.world import duration, fact_in_words, hour_in_words
from bot.text.names import counted
from bot.text.similarity import topic_in

OVERRUN = 1.5
"""How far the log may outgrow its budget while a summary is being written."""


def story_prompt(view: View, profile: Profile, *request: str) -> Prompt:
    """Build a prompt from the campaign's notes, the story so far and a request."""
    prompt = notes_prompt(view, profile, *request)
    return with_story(prompt, view, view.story.summary, newest_in_log(view.story.recent, profile))


def notes_prompt(view: View, profile: Profile, *request: str, is_talk: bool = False) -> Prompt:
    """Build a prompt with no story, for a role that may not have seen it all."""
    system = system_message_for(profile)(view, is_talk or view.discussion.is_talk)
    return Prompt(system, block(*request))


def with_story(prompt: Prompt, view: View, summary: str, entries: Iterable[Entry]) -> Prompt:
    say = catalogue(view.language)
    summary = summary and say("prompt-summary", summary=summary)
    return replace(prompt, summary=summary, log=retell(entries, say))


def newest_in_log(entries: Sequence[Entry], profile: Profile) -> Sequence[Entry]:
    return newest(entries, round(profile.log_tokens * OVERRUN))


def retell(entries: Iterable[Entry], say: Catalogue) -> str:
    pieces: list[str] = []
    for entry in entries:
        event = entry.event
        if isinstance(event, ev.Narrated) and not event.opens_paragraph and pieces:
            pieces += [say("sentence-gap"), event.text]
        elif line := _retold(event, say):
            if isinstance(entry.audience, Only):
                seats = say.listed(entry.audience.seats)
                line = say("prompt-private", seats=seats, text=" ".join(line.splitlines()))
            pieces += ["\n", line]
    return "".join(pieces[1:])


def newest(entries: Sequence[Entry], tokens: int) -> Sequence[Entry]:
    for start in reversed(range(len(entries))):
        tokens -= tokens_in(entries[start].event.text) + 2
        if tokens < 0:
            return entries[start + 1 :]
    return entries


def whereabouts(view: View) -> str:
    """List the facts that must hold, however long ago they were told."""
    say = catalogue(view.language)
    return block(
        say("prompt-hour", hour=hour_in_words(view.world.now, say)),
        *(_place(view, setting, say) for setting in view.settings),
        *foes(view),
        *party_status(view, view.party),
        the_dead(view),
        *(say("prompt-fact", text=as_data(fact_in_words(f, say))) for f in view.world.facts),
    )


def leads(view: View) -> str:
    """List where the party could go, and what it has taken on."""
    say = catalogue(view.language)
    ways = (
        say(
            "prompt-way",
            place=way.to,
            time=duration(way.minutes, say),
            is_new=str(not way.is_visited),
        )
        for way in view.setting.ways
    )
    return block(
        say("prompt-ways", ways=say.listed(ways)) if view.setting.ways else "",
        *(
            say("prompt-open-quest", title=quest.title, leads=say.prose(quest.leads[-2:]))
            for quest in view.world.quests
        ),
        *(say("prompt-pressing", clock=each.title) for each in view.world.clocks[:2]),
    )


def _place(view: View, setting: Setting, say: Catalogue) -> str:
    pronouns = (
        f"{name} ({view.party[name].character.pronouns})" for name in setting.seats or view.party
    )
    lying = say.listed(counted(item, count) for item, count in setting.items.items())
    return block(
        say("prompt-place", place=setting.title, party=say.listed(pronouns)),
        "" if is_in_the_log(view, setting) else setting.description,
        lying and say("prompt-lying", items=lying),
        *(
            say("prompt-npc", name=npc.name, about=say.prose([about(npc, say), npc.manner]))
            for npc in setting.nearest
        ),
        *(say("change-befriended", name=name) for name in setting.followers),
        *(
            say("prompt-about", name=f.name, text=f.description)
            for f in setting.foes
            if f.description
        ),
    )


def is_in_the_log(view: View, setting: Setting) -> bool:
    """Whether the prompt's log already describes a place, as it now is."""
    events = (entry.event for entry in view.story.recent)
    return any(
        isinstance(e, ev.SceneEntered) and e.scene == setting.id and setting.description in e.text
        for e in events
    )


def remembered(view: ModelView, profile: Profile) -> str:
    return recalled(view, view.recollection, profile.memory_tokens)


def recalled(view: ModelView, found: Recollection, tokens_each: int) -> str:
    """Quote memories and lore, because much of them was once typed by a person."""
    say = catalogue(view.language)
    memories = (
        as_data(clipped(text, tokens_each))
        for text in found.memories
        if not topic_in(text, view.avoided)
    )
    return block(
        *(say("prompt-lore", text=as_data(text)) for text in found.lore),
        *(say("prompt-fact", text=as_data(text)) for text in found.facts),
        *([say("prompt-memories"), *memories] if found.memories else []),
        mind(view),
        found.reminder and say("prompt-reminder", text=as_data(found.reminder)),
    )


def mind(view: ModelView) -> str:
    say = catalogue(view.language)
    return block(
        *(
            say(
                f"mind-{each.aspect}",
                name=each.owner or view.campaign.gm.name,
                about=each.about,
                text=each.text,
            )
            for each in view.recollection.thoughts
        )
    )


def persona(view: View, seat: str) -> str:
    character = view.party[seat].character
    role, voice = character.role or "sidekick", as_data(character.voice)
    return catalogue(view.language)("player-persona", seat=seat, role=role, voice=voice)


def secret_part(view: CharacterView) -> str:
    """Tell an AI player what its character alone has been handed, carries and is doing."""
    say = catalogue(view.language)
    return block(
        view.handout_secret and say("player-handout", text=as_data(view.handout_secret)),
        say("sheet-unseen", list=say.listed(view.secret_items)) if view.secret_items else "",
        say("player-in-private") if view.is_in_private else "",
    )


def admitted(view: View, name: str) -> str:
    """Remind a speaker of the secret that they have given up."""
    say = catalogue(view.language)
    own = (fact.text for fact in view.world.facts if name and fact.keeper == name)
    return block(*(say("prompt-admitted", name=name, secret=secret) for secret in own))


def the_dead(view: View) -> str:
    say = catalogue(view.language)
    return say("prompt-dead", names=say.listed(view.world.dead)) if view.world.dead else ""


def steering(view: GmView) -> str:
    return block(direction(view), x_cards(view))


def direction(view: GmView) -> str:
    say = catalogue(view.language)
    return view.direction and say("prompt-direction", direction=as_data(view.direction))


def x_cards(view: ModelView) -> str:
    say = catalogue(view.language)
    topics = say.listed(as_data(topic) for topic in view.avoided)
    return block(
        say("prompt-xcard") if view.story.x_card_played else "",
        topics and say("prompt-avoid", topics=topics),
    )


def party_status(view: View, seats: Iterable[str]) -> Iterable[str]:
    say = catalogue(view.language)
    for name, member in ((seat, view.party[seat]) for seat in seats):
        if (sheet := member.sheet) and sheet.items:
            yield say("prompt-carries", seat=name, items=say.listed(sheet.counted_items[-12:]))
        if ills := ailments(member, say):
            yield say("prompt-about", name=name, text=ills)
        if sheet and not member.is_gone and sheet.hit_points <= sheet.max_hit_points // 2:
            yield say("prompt-down" if sheet.is_down else "prompt-wounded", seat=name)


def _retold(event: ev.Event, say: Catalogue) -> str:
    """Give an event's line in the prompt's log.

    Results are left out: the narration has told them, and `whereabouts` keeps the facts.
    """
    match event:
        case ev.SceneEntered():
            return say("prompt-scene", title=event.title, description=event.text)
        case ev.Declared():
            return say(
                "prompt-about",
                name=event.seat,
                text=as_data(event.text) if event.by_person else event.text,
            )
        case ev.Talked():
            key = "prompt-asked" if event.is_question else "prompt-about"
            return say(key, name=event.seat, text=as_data(event.text))
        case ev.SpeechGiven(by_person=True):
            return say("prompt-about", name=event.speaker, text=as_data(event.text))
        case ev.Queried() if event.readings:
            return ""
        case ev.Shown():
            return say("prompt-shown", text=as_data(event.text))
        case ev.Concealed():
            return _retold(event.event, say)
        case ev.Decided():
            return event.text and say("line-decided", title=event.text)
        case (
            ev.Narrated()
            | ev.Answered()
            | ev.Confided()
            | ev.Queried()
            | ev.DiscussionOpened()
            | ev.SpeechGiven()
            | ev.DiscussionClosed()
            | ev.Judged()
        ):
            return event.text and say("prompt-about", name=event.speaker, text=event.text)
        case ev.Revealed():
            return revelation(event, say)
    return ""
