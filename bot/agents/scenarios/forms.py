"""The forms in which a model indexes a scenario. Answers are read leniently, and checked later."""

from typing import Annotated, get_args

from bot.agents.authoring.region_form import Listed, Name, Names, Number, Prose
from bot.game.campaign.fields import Attitude, FoeGrade
from bot.game.campaign.format import LENGTHS, Length
from bot.game.rules import SYSTEMS
from bot.game.world.loose_fields import Flag
from bot.models.forms import Choice, Form

ADVENTURE, OTHER = "adventure", "other"
KINDS = (ADVENTURE, "rulebook", "lore", OTHER)
PUBLISHED_RULES = ("5e", "cthulhu6", "cthulhu7")

Source = Annotated[tuple[Number, ...], Listed]


class Survey(Form, name="scenario_survey"):
    kind: Annotated[str, Choice(KINDS, otherwise=ADVENTURE)]
    evidence: Prose = ""
    title: Name = ""
    premise: Prose = ""
    quest: Prose = ""
    tone: Name = ""
    written_for: Annotated[str, Choice((*PUBLISHED_RULES, OTHER), otherwise=OTHER)] = OTHER
    rules: Annotated[str, Choice(tuple(SYSTEMS), otherwise="light")] = "light"
    conversion: Prose = ""
    length: Annotated[Length, Choice(LENGTHS, otherwise="one-shot")] = "one-shot"
    party: Number = 0
    level: Number = 0
    hour: Number = 9
    currency: Name = ""


class Quote(Form):
    """A model only points at a text, so that it costs few tokens and cannot be misquoted."""

    first_words: Prose = ""
    last_words: Prose = ""


class WayEntry(Form):
    to: Name = ""
    minutes: Number = 0
    hidden: Flag = False


class ClueEntry(Form):
    found_by: Prose = ""
    text: Prose = ""


class PlaceEntry(Form):
    name: Name = ""
    source: Source = ()
    is_opening: Flag = False
    description: Prose = ""
    read_aloud: Quote | None = None
    sanity: Name = ""
    hinders: Name = ""
    ways: Annotated[tuple[WayEntry, ...], Listed] = ()
    clues: Annotated[tuple[ClueEntry, ...], Listed] = ()


class PersonEntry(Form):
    name: Name = ""
    source: Source = ()
    pronouns: Name = ""
    at: Name = ""
    description: Prose = ""
    manner: Prose = ""
    attitude: Annotated[Attitude, Choice(get_args(Attitude), otherwise="neutral")] = "neutral"
    wants: Prose = ""


class FoeEntry(Form):
    name: Name = ""
    source: Source = ()
    grade: Annotated[FoeGrade, Choice(get_args(FoeGrade), otherwise="ordinary")] = "ordinary"
    creature: Name = ""
    hit_points: Number = 0
    armour: Number = 0
    attack: Number = 0
    damage: Name = ""


class TextEntry(Form):
    title: Name = ""
    source: Source = ()
    kind: Annotated[str, Choice(("read_aloud", "document"), otherwise="read_aloud")] = "read_aloud"
    quote: Quote | None = None


class AbilityEntry(Form):
    name: Name = ""
    does: Prose = ""
    is_passive: Flag = False
    attack_bonus: Number = 0
    uses: Number = 0
    damage: Name = ""
    heal: Name = ""


class KitEntry(Form):
    hit_points: Number = 0
    items: Names = ()
    abilities: Annotated[tuple[AbilityEntry, ...], Listed] = ()
    choices: Prose = ""


class Picks(Form, name="scenario_picks"):
    """What one character has made of a kit's `choices`."""

    items: Names = ()
    abilities: Annotated[tuple[AbilityEntry, ...], Listed] = ()
    more_armour: Number = 0
    more_damage: Number = 0


class HandoutEntry(Form):
    id: Name = ""
    source: Source = ()
    text: Prose = ""
    secret: Quote | None = None
    items: Names = ()
    kit: KitEntry | None = None


class SecretEntry(Form):
    text: Prose = ""
    source: Source = ()


class EventEntry(Form):
    title: Name = ""
    source: Source = ()
    at: Name = ""
    then: Prose = ""


class EndingEntry(Form):
    name: Name = ""
    source: Source = ()
    outcome: Annotated[str, Choice(("win", "loss"), otherwise="loss")] = "loss"
    when: Prose = ""
    text: Prose = ""


class Doubt(Form):
    source: Source = ()
    why: Prose = ""


class Piece(Form, name="scenario_piece"):
    places: Annotated[tuple[PlaceEntry, ...], Listed]
    people: Annotated[tuple[PersonEntry, ...], Listed] = ()
    foes: Annotated[tuple[FoeEntry, ...], Listed] = ()
    texts: Annotated[tuple[TextEntry, ...], Listed] = ()
    handouts: Annotated[tuple[HandoutEntry, ...], Listed] = ()
    kit: KitEntry | None = None
    secrets: Annotated[tuple[SecretEntry, ...], Listed] = ()
    events: Annotated[tuple[EventEntry, ...], Listed] = ()
    endings: Annotated[tuple[EndingEntry, ...], Listed] = ()
    standing: Source = ()
    unclear: Annotated[tuple[Doubt, ...], Listed] = ()
