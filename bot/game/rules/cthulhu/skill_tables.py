"""Each edition's skills with their base percentages, and how the two lists answer to each other.

`names/cthulhu.toml` in each language has what people call them. Four have an odd name here, since
other rules translate the usual one differently: charm, medicine, sleight of hand and survival.
"""

CHARACTERISTICS = ("str", "con", "siz", "dex", "app", "int", "pow", "edu")
BRAWL, FIST, CHARM = "fighting (brawl)", "fist/punch", "charming"
MYTHOS, CREDIT = "cthulhu mythos", "credit rating"
STAT_ROLLS = {"idea": "int", "knowledge": "edu", "luck": "pow"}
"""What is rolled like a skill, but is a characteristic's percentage and is never trained."""
DERIVED = ("dodge", "own language", *STAT_ROLLS)
"""These have no fixed base."""

SCIENCES = ("astronomy", "biology", "chemistry", "geology", "pharmacy", "physics")
_IN_BOTH = {
    0: (*DERIVED, MYTHOS),
    1: (
        *("anthropology", "archaeology", "electronics", "locksmith", "operate heavy machinery"),
        *("other language", "pilot", "psychoanalysis", *SCIENCES),
    ),
    5: ("fast talk", "law", "occult", "ride"),
    10: ("electrical repair", "navigate", "track"),
    15: ("intimidate",),  # The 6th edition's book has none, but campaigns here may call for it.
    20: ("drive",),
    25: ("spot hidden",),
    30: ("first aid",),
}
_IN_THE_SIXTH = {
    1: ("computer use", "disguise", "martial arts"),
    5: ("art", "bargain", "craft", "general medicine", "psychology"),
    10: ("accounting", "bow", "head butt", "hide", "natural history", "photography", "sneak"),
    15: ("conceal", CREDIT, "machine gun", "persuade", "spear", "submachine gun", "sword"),
    20: ("axe", "handgun", "history", "mechanics"),
    25: (
        *("club", "grapple", "jump", "kick", "knife", "library use", "listen", "rifle", "swim"),
        "throw",
    ),
    30: ("shotgun",),
    40: ("climb",),
    50: (FIST,),
}
_IN_THE_SEVENTH = {
    0: (CREDIT,),
    1: (
        *("artillery", "demolitions", "diving", "general medicine", "hypnosis", "lore"),
        *("read lips", "science"),
    ),
    5: (
        *("accounting", "animal handling", "appraise", "art/craft", "computer use", "disguise"),
        *("fighting (whip)", "history", "photography"),
    ),
    10: (
        *("fighting (chainsaw)", "fighting (flail)", "firearms (flamethrower)"),
        *("firearms (heavy weapons)", "firearms (machine gun)", "mechanics", "natural world"),
        *("outdoor survival", "persuade", "psychology", "sleight"),
    ),
    15: (
        *(CHARM, "fighting (axe)", "fighting (garrote)", "firearms (bow)"),
        "firearms (submachine gun)",
    ),
    20: (
        *("climb", "fighting (spear)", "fighting (sword)", "firearms (handgun)", "jump"),
        *("library use", "listen", "stealth", "swim", "throw"),
    ),
    25: (BRAWL, "firearms (rifle/shotgun)"),
}


def _by_skill(own: dict[int, tuple[str, ...]]) -> dict[str, int]:
    rows = (*_IN_BOTH.items(), *own.items())
    return dict(sorted((skill, base) for base, skills in rows for skill in skills))


SIXTH, SEVENTH = _by_skill(_IN_THE_SIXTH), _by_skill(_IN_THE_SEVENTH)

_IN_THE_SIXTH_IT_IS = {
    BRAWL: (FIST,),
    "art/craft": ("art", "craft"),
    "natural world": ("natural history",),
    "sleight": ("conceal",),
    "stealth": ("sneak", "hide"),
    "firearms (rifle/shotgun)": ("rifle", "shotgun"),
    **{f"fighting ({each})": (each,) for each in ("axe", "spear", "sword")},
    **{f"firearms ({e})": (e,) for e in ("bow", "handgun", "machine gun", "submachine gun")},
}
GUNS = ("handgun", "rifle", "shotgun", "submachine gun", "machine gun")
SAME: dict[str, tuple[str, ...]] = {
    **_IN_THE_SIXTH_IT_IS,
    **{sixth: (seventh,) for seventh, all_of in _IN_THE_SIXTH_IT_IS.items() for sixth in all_of},
    "firearms": (*GUNS, "firearms (handgun)", "firearms (rifle/shotgun)"),
}
"""What a skill is in an edition that lacks it. A sheet that has the one has the others."""
NEAREST: dict[str, tuple[str, ...]] = {
    **dict.fromkeys(("club", "grapple", "head butt", "kick", "knife", "martial arts"), (BRAWL,)),
    **dict.fromkeys(("animal handling", "outdoor survival"), ("natural history",)),
    "appraise": ("accounting",),
    "bargain": ("persuade", "fast talk"),
    CHARM: ("persuade", "fast talk"),
    "diving": ("swim",),
    "lore": ("occult",),
    "science": SCIENCES,
}
"""What is rolled for a skill that an edition lacks, unless the sheet lists it."""

MEMBERS: dict[str, tuple[str, ...]] = {
    BRAWL: ("axe", "club", "kick", "knife", "spear", "sword", FIST),
    "firearms": (*GUNS, "bow"),
    "science": SCIENCES,
    **dict.fromkeys(("art", "art/craft"), ("photography",)),
}
"""The specialities that are skills in their own right."""
SPECIALITIES = {
    **dict.fromkeys(("acting", "painting", "piano", "singing", "violin"), "art"),
    **dict.fromkeys(
        (
            *("arabic", "chinese", "english", "french", "german", "greek", "japanese", "korean"),
            *("latin", "russian", "spanish"),
        ),
        "other language",
    ),
}
"""Other specialities that are understood in every language, each with its skill."""
ALL_SKILLS = tuple(sorted({*SIXTH, *SEVENTH, *SAME}))
