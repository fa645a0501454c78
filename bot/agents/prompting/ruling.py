"""Assembles the referee's prompt, with what changes least first, so that a service can cache it."""

import json
from collections.abc import Iterator
from dataclasses import replace

from bot.agents.prompting import scenario, truth
from bot.agents.prompting.lines import as_data, block, paragraphs
from bot.agents.prompting.notes import campaign_notes
from bot.agents.prompting.story import direction, newest_in_log, remembered, with_story, x_cards
from bot.agents.protocols import Case
from bot.game.engine.rulings import Step
from bot.game.session import events as ev
from bot.game.session.views import RefereeView
from bot.locales import Catalogue, catalogue, referee_guide
from bot.models.profiles import Profile
from bot.models.prompts import Prompt
from bot.presentation.rolls import result_parts
from bot.presentation.world import hour_in_words

CLOSING_ROUNDS, ROLLS_EXPLAINED = 4, 10


def ruling_prompt(view: RefereeView, case: Case, profile: Profile) -> Prompt:
    say, cues = catalogue(view.language), list(case.lines.values())
    system = paragraphs(
        referee_guide("ruling"),
        referee_guide(view.campaign.system.guide),
        referee_guide("ruling-scenario") if view.written.passages else "",
        _table(view, say),
        campaign_notes(view),
        truth.prepared(view),
        scenario.standing(view),
    )
    request = paragraphs(
        say(
            "ruling-now",
            hour=hour_in_words(view.world.now, catalogue("en")),
            money=view.allowance.money,
        ),
        truth.sheets(view),
        _fair_fights(view, say),
        *truth.sites(view),
        truth.called_to_mind(view, cues),
        scenario.at_hand(view, cues),
        truth.open_business(view),
        remembered(view, profile),
        block(direction(view), x_cards(view), *_whispers(view, case, say)),
        block(*_pending(view, case, say)),
        block(*_demands(view, say)) if case.kind == "actions" else "",
        _latest_rolls(view, say) if case.kind == "question" else "",
        _case(view, case, say),
    )
    recent = newest_in_log(view.story.recent, profile)
    prompt = Prompt(system, request)
    if view.written.passages:
        prompt = replace(prompt, system_share=scenario.SYSTEM_SHARE)
    return with_story(prompt, view, view.story.summary, recent)


def _table(view: RefereeView, say: Catalogue) -> str:
    system, campaign = view.campaign.system, view.campaign
    weak, deadly = (system.foe_stats[grade].damage for grade in ("weak", "deadly"))
    may_end = "yes" if any(each.when for each in view.written.endings.values()) else "no"
    return block(
        say("ruling-language", language=say("language-name")),
        say("ruling-skills", skills=", ".join(system.checks), light=weak, heavy=deadly),
        say("ruling-money", currency=campaign.currency or say("coins")),
        say("ruling-sanity" if system.has_sanity else "ruling-no-sanity"),
        say("ruling-campaign" if campaign.open_ended else "ruling-one-shot", may_end=may_end),
    )


def _fair_fights(view: RefereeView, say: Catalogue) -> str:
    levels = [view.truth.sheets[seat].level for seat in view.truth.living]
    fights = view.campaign.system.fair_fights(levels)
    own = ", ".join(f"{each.name} (CR {each.challenge:g})" for each in view.written.creatures[:20])
    return fights and say("ruling-fair-fights", fights=fights, own=own or "none")


def _whispers(view: RefereeView, case: Case, say: Catalogue) -> Iterator[str]:
    for seat in case.lines:
        for said in view.whispers.get(seat, ()):
            yield say("ruling-whisper", seat=seat, text=as_data(said))


def _pending(view: RefereeView, case: Case, say: Catalogue) -> Iterator[str]:
    """List the rulings already made in this round. None is rolled yet, so each is an intention."""
    if case.kind != "actions":
        return
    for seat, ruling in view.intentions.items():
        if ruling.confesses:
            yield say("ruling-confession", who=seat)
        if ruling.steps and seat not in case.lines:
            may_change = "ruling-intention" if seat else "ruling-world-intention"
            yield say(
                may_change if ruling.position else "ruling-settled",
                who=seat or say("ruling-the-world"),
                steps=json.dumps([_as_written(step) for step in ruling.steps], ensure_ascii=False),
            )


def _as_written(step: Step) -> dict[str, object]:
    """Put a step as the referee would write it again, without its blank fields."""
    written = {"success": step.success, "failure": step.failure, "fumble": step.fumble}
    branches = {
        name: [{"op": each.op, **each.model_dump(exclude_defaults=True)} for each in operations]
        for name, operations in written.items()
        if operations
    }
    return step.model_dump(exclude_defaults=True) | branches


def _demands(view: RefereeView, say: Catalogue) -> Iterator[str]:
    """Say what the world has to do in this round, unless it has made its move."""
    if not view.campaign.open_ended:
        left = view.round.left
        key = (
            "last" if view.needs_an_ending else "closing" if left < CLOSING_ROUNDS else "under-way"
        )
        yield say(f"ruling-round-{key}", number=view.round.number, of=view.round.of)
    for clock in view.clocks_to_play:
        yield say("ruling-clock-due", title=clock.title, then=clock.then)
    if view.has_stalled and "" not in view.intentions:
        yield say("ruling-stalled")


def _case(view: RefereeView, case: Case, say: Catalogue) -> str:
    if case.kind != "actions":
        ((seat, text),) = case.lines.items()
        return say(f"ruling-{case.kind}", seat=seat, text=as_data(text))
    lines = (
        say("ruling-action", seat=seat, by=_player(view, seat), text=as_data(text))
        + _remarks(view, seat, say)
        for seat, text in case.lines.items()
    )
    return block(say("ruling-actions" if case.lines else "ruling-no-actions"), *lines)


def _remarks(view: RefereeView, seat: str, say: Catalogue) -> str:
    action = view.round.results.actions.get(seat)
    wanted = {"push": action and action.boost == "push", "secret": action and action.is_secret}
    return "".join(f" {say(f'ruling-{key}')}" for key, is_wanted in wanted.items() if is_wanted)


def _latest_rolls(view: RefereeView, say: Catalogue) -> str:
    """Give the numbers behind the last results, which the story's log leaves out."""
    events = (entry.event for entry in view.story.recent)
    rolls = [e for e in events if isinstance(e, ev.Resolved | ev.AutomaticRoll) and e.roll]
    lines = [say.prose(result_parts(each, say)) for each in rolls[-ROLLS_EXPLAINED:]]
    return block(say("ruling-rolls"), *lines) if lines else ""


def _player(view: RefereeView, seat: str) -> str:
    action = view.round.results.actions.get(seat)
    is_a_companion = action is not None and not action.by_person and view.round.is_led_by_people
    return "companion" if is_a_companion else "free"
