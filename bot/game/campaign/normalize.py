"""Rewrites each reference in a campaign with the exact name of what it refers to."""

from collections.abc import Callable, Collection, Iterable
from difflib import get_close_matches
from functools import lru_cache
from heapq import nlargest
from itertools import pairwise

from bot.game.campaign.fields import MAX_NAME_LENGTH, revised
from bot.game.campaign.format import Campaign, Challenge, Effects, Scene
from bot.text.normalize import plain

MAX_COMPARED = 40

Matcher = Callable[[str, Collection[str]], str]
"""Returns the known name that a word means, or else the word itself."""


def match_ignoring_case(word: str, known: Collection[str]) -> str:
    return _by_plain_spelling(tuple(known)).get(plain(word), word)


@lru_cache(maxsize=16)
def _by_plain_spelling(names: tuple[str, ...]) -> dict[str, str]:
    return {plain(name): name for name in reversed(names)}


def closest(word: str, known: Iterable[str]) -> str:
    """Find the known name that is most like a word, or return a blank.

    Comparing is slow, so only the names that share the most pairs of letters are compared.
    """
    pairs = _letter_pairs(word)
    likely = nlargest(MAX_COMPARED, known, key=lambda name: len(pairs & _letter_pairs(name)))
    return next(iter(get_close_matches(word, likely, n=1)), "")


@lru_cache(maxsize=8192)
def _letter_pairs(word: str) -> frozenset[tuple[str, str]]:
    return frozenset(pairwise(word[:MAX_NAME_LENGTH]))


def match_closest(word: str, known: Collection[str]) -> str:
    return word if word in known else closest(word, known) or word


def items_given(campaign: Campaign) -> list[str]:
    carried = [item for character in campaign.cast for item in character.items]
    won = [effects.item for effects in campaign.effects()]
    lying = [item for scene in campaign.scenes for item in items_in(scene)]
    carried += campaign.handed_out
    return list(filter(None, carried + won + lying))


def items_in(scene: Scene) -> list[str]:
    """List what can be had in a scene with no challenge: what lies there, and people's goods."""
    return [*scene.items, *(item for npc in scene.npcs for item in npc.goods)]


def subjects(campaign: Campaign) -> list[str]:
    """List what a fact can be about: each scene's id, and everyone's name."""
    people = (npc.name for scene in campaign.scenes for npc in scene.npcs)
    foes = (foe.name for scene in campaign.scenes for foe in scene.foes)
    return [*(scene.id for scene in campaign.scenes), *campaign.names, *people, *foes]


def targets(campaign: Campaign) -> dict[str, Collection[str]]:
    """Return the names that each field of `Effects` may refer to."""
    return {
        "goto": [scene.id for scene in campaign.scenes],
        "ending": campaign.endings,
        "tick": campaign.clocks,
        "dies": [npc.name for scene in campaign.scenes for npc in scene.npcs],
        "reveal": [*campaign.secrets(), *campaign.names],
    }


def resolve_references(campaign: Campaign, spell: Matcher = match_ignoring_case) -> Campaign:
    """Pass every reference in a campaign through `spell`."""
    items, handouts = items_given(campaign), [each.id for each in campaign.handouts]
    known, about = targets(campaign) | {"item": items}, subjects(campaign)

    def spelled(words: Iterable[str], names: Collection[str]) -> tuple[str, ...]:
        return tuple(spell(word, names) for word in words)

    def effects(each: Effects) -> Effects:
        words = {field: getattr(each, field) for field in known}
        return revised(each, **{f: spell(word, known[f]) for f, word in words.items() if word})

    def challenge(each: Challenge) -> Challenge:
        needs = tuple(revised(need, item=spell(need.item, items)) for need in each.needs)
        return revised(
            each, needs=needs, success=effects(each.success), failure=effects(each.failure)
        )

    def scene(each: Scene) -> Scene:
        names = [*campaign.names, *(npc.name for npc in each.npcs)]

        def name(word: str) -> str:
            return word and spell(word, names)

        return revised(
            each,
            ways=tuple(revised(way, to=spell(way.to, known["goto"])) for way in each.ways),
            items=spelled(each.items, items),
            npcs=tuple(revised(npc, goods=spelled(npc.goods, items)) for npc in each.npcs),
            challenges=tuple(map(challenge, each.challenges)),
            foes=tuple(revised(foe, loot=foe.loot and spell(foe.loot, items)) for foe in each.foes),
            sides=tuple(revised(side, speaker=name(side.speaker)) for side in each.sides),
            roles={role: name(word) for role, word in each.roles.items()},
            speakers=tuple(map(name, each.speakers)),
            outcomes=tuple(
                revised(b, winner=name(b.winner), then=effects(b.then)) for b in each.outcomes
            ),
        )

    return revised(
        campaign,
        scenes=tuple(map(scene, campaign.scenes)),
        cast=tuple(
            revised(
                each,
                items=spelled(each.items, items),
                handout=each.handout and spell(each.handout, handouts),
            )
            for each in campaign.cast
        ),
        facts=tuple(revised(fact, about=spelled(fact.about, about)) for fact in campaign.facts),
        clocks={
            name: revised(clock, ending=clock.ending and spell(clock.ending, campaign.endings))
            for name, clock in campaign.clocks.items()
        },
    )
