"""The campaign format. Blank text is what the author agent has yet to write."""

from collections.abc import Iterator
from typing import Annotated, Any, Literal, get_args

from pydantic import Field, model_serializer
from pydantic.json_schema import SkipJsonSchema

from bot.game.campaign.fields import (
    MAX_MINUTES,
    MAX_MONEY,
    AnyCase,
    Difficulty,
    FileName,
    Formula,
    Id,
    Image,
    Key,
    KeyOrBlank,
    Level,
    LoreKey,
    Name,
    Part,
    Source,
    Text,
    Title,
    revised,
)
from bot.game.campaign.figures import Character, Enemy, Npc
from bot.game.campaign.plot import Clock, Ending, Fact, Quest
from bot.game.campaign.powers import Power, Spell
from bot.game.campaign.rulebook import CharacterClass, Creature
from bot.game.campaign.scenario import MAX_CLUES, MAX_PASSAGES, Clue, Handout, Kit, Passage
from bot.game.world.conditions import Condition
from bot.locales import Language

FORMAT = 2
"""Format 2 only added keys, so one reader serves both."""
MAX_ROUNDS = 10_000
MAX_PARTY_SIZE = 8
MAX_SCENES, MAX_NPCS, MAX_FACTS, MAX_QUESTS = 100, 12, 500, 50
MAX_WAYS, MAX_HANDOUTS, MAX_FOE_KINDS = 20, 20, 200
MAX_LORE = 1_000_000
"""Characters, in all of a campaign's lore and documents together."""
MAX_LORE_ENTRIES, MAX_DOCUMENTS = 2_000, 20
UNWRITTEN = "?"
"""An item, clue or secret that the author agent is to name, where blank would mean none."""


class Effects(Part):
    item: Name = ""
    clue: Text = ""
    reveal: Name = ""
    harm: int = Field(0, ge=0, le=99)
    heal: int = Field(0, ge=0, le=99)
    sanity: Formula = ""
    condition: Annotated[Condition | None, AnyCase] = None
    rounds: int = Field(2, ge=1, le=20)
    """How long the condition lasts."""
    dies: Name = ""
    money: int = Field(0, ge=0, le=MAX_MONEY)
    """What each of the party is paid."""
    milestone: bool = False
    """Whether the whole party gains a level, or whatever the rules have in place of one."""
    tick: KeyOrBlank = ""
    goto: KeyOrBlank = ""
    ending: KeyOrBlank = ""

    @property
    def leaves(self) -> bool:
        return bool(self.goto or self.ending)


class Need(Part):
    """Written as the item's name alone, unless several are needed or it is used up."""

    item: Id
    count: int = Field(1, ge=1, le=20)
    spend: bool = False

    short_for = "item"

    @model_serializer
    def _as_written(self) -> Any:
        written = {"item": self.item, "count": self.count}
        return (
            written | {"spend": True} if self.spend else self.item if self.count == 1 else written
        )


class Challenge(Part):
    id: Key
    title: Title = ""
    check: Key | None = None
    difficulty: Annotated[Difficulty, AnyCase] = "normal"
    needs: tuple[Need, ...] = Field((), max_length=20)
    success: Effects = Effects()
    failure: Effects = Effects()

    @property
    def is_exit(self) -> bool:
        return self.success.leaves or self.failure.leaves

    @property
    def results(self) -> tuple[Effects, Effects]:
        return self.success, self.failure


class Lore(Part):
    """A document from `file`, or an entry that comes up when one of its `keys` does."""

    title: Title = ""
    file: FileName = ""
    text: str = Field("", max_length=MAX_LORE, repr=False)
    keys: tuple[LoreKey, ...] = Field((), max_length=200)
    and_keys: tuple[LoreKey, ...] = Field((), max_length=200)
    not_keys: tuple[LoreKey, ...] = Field((), max_length=200)
    match_all: bool = False
    """Whether it takes all of `and_keys` to call the entry, or all of `not_keys` to rule it out."""
    constant: bool = False
    audience: Annotated[Literal["public", "gm"], AnyCase] = "public"

    @property
    def source(self) -> str:
        return self.title or self.file or ", ".join(self.keys[:3]) or self.text[:30]


class Side(Part):
    speaker: Name = ""
    stance: Text = ""
    description: Text = ""
    words: int | None = Field(None, ge=5, le=160)
    documents: tuple[FileName, ...] = Field((), max_length=MAX_DOCUMENTS)
    papers: SkipJsonSchema[tuple[Lore, ...]] = ()
    """The contents of `documents`."""


class Consumable(Part):
    heal: Formula = ""
    damage: Formula = ""
    cures: bool = False
    condition: Annotated[Condition | None, AnyCase] = None


class Branch(Part):
    """One way that a council, a debate or a performance can come out, and what follows."""

    title: Title = ""
    winner: Name = ""
    score: int = Field(0, ge=0, le=100)
    then: Effects = Effects()


class Way(Part):
    """A way to another scene and back, which takes no challenge. It may be written as its id."""

    to: Key
    minutes: int = Field(10, ge=0, le=MAX_MINUTES)
    hidden: bool = False
    """Whether the party has yet to find it."""

    short_for = "to"


Kind = Literal["adventure", "council", "debate", "performance"]
Strictness = Literal["strict", "balanced", "kind"]


class Scene(Part):
    id: Key
    kind: Annotated[Kind, AnyCase] = "adventure"
    title: Title = ""
    description: Text = ""
    arrival: Text = ""
    """What is happening when the party first comes. Unlike the description, it does not last."""
    read_aloud: Text = ""
    """Posted when the party first comes, in place of the two above."""
    secret: Text = ""
    hint: Text = ""
    image: FileName = ""
    picture: Image = Field("", repr=False)
    npcs: tuple[Npc, ...] = Field((), max_length=MAX_NPCS)
    ways: tuple[Way, ...] = Field((), max_length=MAX_WAYS)
    items: tuple[Id, ...] = Field((), max_length=40)
    """What lies here for the taking."""
    challenges: tuple[Challenge, ...] = Field((), max_length=20)
    foes: tuple[Enemy, ...] = Field((), max_length=8)
    sanity: Formula = ""
    hinders: Title = ""
    """What puts every attack there at a disadvantage, such as `ankle-deep water`."""
    clues: tuple[Clue, ...] = Field((), max_length=MAX_CLUES)
    source: Source = ()
    # The rest belongs to councils, debates and performances.
    topic: Text = ""
    turns: int | None = Field(None, ge=1, le=200)
    outcomes: tuple[Branch, ...] = Field((), max_length=8)
    speakers: tuple[Id, ...] = Field((), max_length=12)
    rotation: bool = False
    interval: int = Field(4, ge=1, le=200)
    sides: tuple[Side, ...] = Field((), max_length=4)
    as_written: bool = False
    roles: dict[Annotated[Literal["tsukkomi", "boke"], AnyCase], Id] = Field({})
    dialect: Title = ""
    judge: Annotated[Strictness, AnyCase] = "balanced"

    @property
    def is_talk(self) -> bool:
        return self.kind != "adventure"

    @property
    def named_speakers(self) -> list[str]:
        named = (*self.speakers, *(side.speaker for side in self.sides), *self.roles.values())
        return list(filter(None, named))


class GameMaster(Part):
    name: Id = "GM"
    description: Text = ""


Length = Literal["one-shot", "campaign"]
LENGTHS: tuple[Length, ...] = get_args(Length)


class Campaign(Part):
    format: int = Field(FORMAT, ge=1, le=FORMAT)
    title: Title = ""
    language: Annotated[Language, AnyCase] = "en"
    premise: Text = Field(min_length=1)
    genre: Title = ""
    tone: Title = ""
    art: Title = ""
    """The style of the pictures that an image model makes."""
    quest: Text = ""
    past: Text = ""
    rules: Key = "light"
    level: Level = 1
    """The level of the party that the author makes up, if there is no cast."""
    rounds: int = Field(12, ge=1, le=MAX_ROUNDS)
    open_ended: bool = False
    prepare: bool = False
    """Whether the author is yet to add places, people, secrets and threats to what is written."""
    hour: int = Field(9, ge=0, le=23)
    """The hour of the first day at which the story starts."""
    currency: Name = ""
    gm: GameMaster = GameMaster()
    cast: tuple[Character, ...] = Field((), max_length=MAX_PARTY_SIZE)
    clocks: dict[Key, Clock] = Field({})
    items: dict[Key, Consumable] = Field({}, max_length=50)
    spells: tuple[Spell, ...] = Field((), max_length=100)
    creatures: tuple[Creature, ...] = Field((), max_length=100)
    classes: tuple[CharacterClass, ...] = Field((), max_length=20)
    features: tuple[Power, ...] = Field((), max_length=200)
    """With the three above, what the campaign adds to the tables of the `5e` rules."""
    scenes: tuple[Scene, ...] = Field((), max_length=MAX_SCENES)
    facts: tuple[Fact, ...] = Field((), max_length=MAX_FACTS)
    quests: tuple[Quest, ...] = Field((), max_length=MAX_QUESTS)
    endings: dict[Key, Ending] = Field({})
    kit: Kit = Kit()
    """What every player character starts with."""
    handouts: tuple[Handout, ...] = Field((), max_length=MAX_HANDOUTS)
    foes: tuple[Enemy, ...] = Field((), max_length=MAX_FOE_KINDS)
    """The numbers of those whom the referee may bring into a fight anywhere."""
    lore: tuple[Lore, ...] = Field((), max_length=MAX_LORE_ENTRIES)
    passages: tuple[Passage, ...] = Field((), max_length=MAX_PASSAGES, repr=False)

    @property
    def is_scenario(self) -> bool:
        """Whether it comes with an author's text, or with parts for the players to take."""
        return bool(self.passages or self.handouts)

    def without_documents(self) -> "Campaign":
        """Leave out the long texts, which a session stores only once."""
        return revised(self, lore=(), passages=())

    def with_newcomer(self, character: Character) -> "Campaign":
        """Add a character to the cast, in the place of the first who is yet to be made up."""
        at = next((i for i, each in enumerate(self.cast) if not each.name), len(self.cast))
        return revised(self, cast=(*self.cast[:at], character, *self.cast[at + 1 :]))

    @property
    def handed_out(self) -> list[str]:
        """List the items that kits and handouts give."""
        return [*self.kit.items, *(e for h in self.handouts for e in (*h.items, *h.kit.items))]

    def handout(self, handout_id: str) -> Handout | None:
        return next((each for each in self.handouts if each.id == handout_id), None)

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(character.name for character in self.cast if character.name)

    @property
    def length(self) -> Length:
        return "campaign" if self.open_ended else "one-shot"

    def character(self, name: str) -> Character:
        return next(character for character in self.cast if character.name == name)

    def scene(self, scene_id: str) -> Scene:
        return next(scene for scene in self.scenes if scene.id == scene_id)

    def find_scene(self, scene_id: str) -> Scene | None:
        """Like `scene`, for a place that may have been made in play."""
        return next((scene for scene in self.scenes if scene.id == scene_id), None)

    def secrets(self) -> dict[str, str]:
        """Return each secret by its id: a hidden fact's own, its scene's, or its keeper's name."""
        found = [(character.name, character.secret) for character in self.cast]
        for scene in self.scenes:
            found += [(scene.id, scene.secret), *((npc.name, npc.secret) for npc in scene.npcs)]
            found += [(clue.id, clue.text) for clue in scene.clues]
        found += [(fact.id, fact.text) for fact in self.facts if fact.hidden]
        return {secret_id: text for secret_id, text in found if text}

    @property
    def is_show(self) -> bool:
        return bool(self.scenes) and all(scene.is_talk for scene in self.scenes)

    @property
    def has_written_endings(self) -> bool:
        return any(effects.ending for effects in self.effects())

    @property
    def is_open_region(self) -> bool:
        """Whether the referee runs it as a place to roam, and not only from written challenges."""
        has_a_plot = any(scene.challenges or scene.is_talk for scene in self.scenes)
        has_ways = any(scene.ways for scene in self.scenes)
        return (
            self.prepare
            or has_ways
            or bool(self.passages)
            or (bool(self.scenes) and not has_a_plot)
        )

    @property
    def hidden_ways(self) -> list[set[str]]:
        """List the two ends of each way that is hidden from either."""
        return [{s.id, way.to} for s in self.scenes for way in s.ways if way.hidden]

    def ways_from(self, scene_id: str, *, with_hidden: bool = True) -> dict[str, int]:
        """Return the minutes to each neighbouring scene, whichever of the two lists the way."""
        hidden = () if with_hidden else self.hidden_ways
        ways = [(s.id, w) for s in self.scenes for w in s.ways if {s.id, w.to} not in hidden]
        back = {start: way.minutes for start, way in ways if way.to == scene_id}
        return {way.to: way.minutes for start, way in ways if start == scene_id} | back

    def branches(self, scene: Scene) -> tuple[Branch, ...]:
        """List a discussion's outcomes. One that leads nowhere goes to the next scene, if any."""
        ids = [each.id for each in self.scenes]
        onward = next(iter(ids[ids.index(scene.id) + 1 :]), "")
        given = list(scene.outcomes)
        # A side may lose, and an act may flop, without the campaign saying what then.
        if scene.kind == "debate" and len(given) < max(len(scene.sides), 2):
            given.append(Branch())
        if not given or (scene.kind == "performance" and all(each.score for each in given)):
            given.append(Branch())
        return tuple(
            b if b.then.leaves else revised(b, then=revised(b.then, goto=onward)) for b in given
        )

    def options(self, scene: Scene) -> tuple[Challenge, ...]:
        """List a scene's challenges, or a discussion's outcomes in the form of challenges."""
        if not scene.is_talk:
            return scene.challenges
        return tuple(
            Challenge(id=str(i), success=b.then) for i, b in enumerate(self.branches(scene))
        )

    def effects(self) -> Iterator[Effects]:
        for scene in self.scenes:
            yield from (effects for challenge in scene.challenges for effects in challenge.results)
            yield from (branch.then for branch in scene.outcomes)
            yield from (Effects(item=enemy.loot) for enemy in scene.foes if enemy.loot)

    def consumable(self, item: str) -> Consumable | None:
        return self.items.get(item.lower())

    def challenges(self) -> Iterator[Challenge]:
        return (challenge for scene in self.scenes for challenge in scene.challenges)

    def plot_items(self) -> set[str]:
        """Return the items that only a challenge may give."""
        given = {effects.item for effects in self.effects()}
        needed = {need.item for c in self.challenges() for need in c.needs}
        return (given | needed | self.items.keys()) - {"", UNWRITTEN}

    def max_needed(self, item: str) -> int:
        counts = (need.count for c in self.challenges() for need in c.needs if need.item == item)
        return max(counts, default=0)
