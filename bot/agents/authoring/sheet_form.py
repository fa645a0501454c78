"""The form into which a model copies what a player states about their character."""

from typing import Annotated, get_args

from bot.agents.authoring.region_form import Lines, Listed, Name, Number
from bot.game.campaign.fields import MAX_TEXT_LENGTH
from bot.game.campaign.powers import SCORES, Recovery
from bot.game.world.conditions import Condition
from bot.models.forms import Choice, Form, Words

FIGURES = (
    *("other", "level", "age", "hit points", "current hit points", "armour", "sanity", "luck"),
    *("initiative", "money", "gp", "sp", "cp", "ep", "pp"),
)
Passage = Annotated[str, Words(MAX_TEXT_LENGTH)]
Returns = Annotated[str, Choice(("unstated", *get_args(Recovery)), otherwise="unstated")]

DURATIONS: dict[str, int | str] = {
    "unstated": "next turn",
    "until my next turn starts": "turn",
    "until my next turn ends": "next turn",
    "a minute": 1,
    "an hour": 60,
}


class TermDraft(Form):
    """A word of the rules. The one shows that it was stated, and the other finds it in a table."""

    written: Name = ""
    english: Name = ""


class ClassDraft(TermDraft):
    level: Name = ""


class FigureDraft(Form):
    name: Annotated[str, Choice(FIGURES, otherwise="other")] = "other"
    value: Name = ""


class CheckDraft(TermDraft):
    value: Name = ""
    rank: Annotated[str, Choice(("unstated", "proficient", "expert"), "unstated")] = "unstated"


class ItemDraft(Form):
    name: Name = ""
    count: Number = 1


class ResourceDraft(Form):
    name: Name = ""
    max: Name = ""
    now: Name = ""
    returns: Returns = "unstated"


class AttackDraft(Form):
    name: Name = ""
    to_hit: Name = ""
    skill: Name = ""
    damage: Name = ""
    kind: Annotated[str, Choice(("melee", "ranged"), otherwise="melee")] = "melee"


class AbilityDraft(Form):
    name: Name = ""
    does: Passage = ""
    uses: Name = ""
    returns: Returns = "unstated"
    spends: Name = ""
    cost: Name = ""
    time: Annotated[str, Choice(("action", "bonus", "reaction", "passive"), "action")] = "action"
    damage: Name = ""
    heal: Name = ""
    save: Annotated[str, Choice(("none", *SCORES), otherwise="none")] = "none"
    dc: Name = ""
    condition: Annotated[str, Choice(("none", *get_args(Condition)), otherwise="none")] = "none"
    lasts: Annotated[str, Choice(tuple(DURATIONS), otherwise="unstated")] = "unstated"


class SheetDraft(Form, name="character_sheet"):
    """A number is asked for as text, so that it can be left blank."""

    name: Name
    pronouns: Name = ""
    job: Name = ""
    secret: Passage = ""
    description: Passage = ""
    voice: Passage = ""
    goal: Passage = ""
    classes: Annotated[tuple[ClassDraft, ...], Listed] = ()
    subclass: Annotated[tuple[TermDraft, ...], Listed] = ()
    species: Annotated[tuple[TermDraft, ...], Listed] = ()
    figures: Annotated[tuple[FigureDraft, ...], Listed] = ()
    stats: Annotated[tuple[CheckDraft, ...], Listed] = ()
    skills: Annotated[tuple[CheckDraft, ...], Listed] = ()
    spells: Annotated[tuple[TermDraft, ...], Listed] = ()
    items: Annotated[tuple[ItemDraft, ...], Listed] = ()
    resources: Annotated[tuple[ResourceDraft, ...], Listed] = ()
    attacks: Annotated[tuple[AttackDraft, ...], Listed] = ()
    abilities: Annotated[tuple[AbilityDraft, ...], Listed] = ()
    unread: Lines = ()
