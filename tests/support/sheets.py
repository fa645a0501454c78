"""Players' character sheets. All are model-written, in the shapes that their tools export."""

import io
import json
from pathlib import Path

from pypdf import PdfWriter
from pypdf.generic import DictionaryObject, NameObject, RectangleObject, TextStringObject

SHEETS = Path(__file__).parent.parent / "fixtures" / "sheets"

FEATURES = """=== FIGHTER FEATURES ===

* Hit Points • PHB 71

* Fighting Style • PHB 72
You have a way of fighting.

   | Defense • PHB
Armour protects you a little better.

* Second Wind • PHB 72
You catch your breath and

"""
MORE_FEATURES = """heal.

   | 1 / Short Rest • 1 Bonus Action

* Martial Archetype • PHB 72

   | Champion

=== WIZARD FEATURES ===

* Spellcasting • PHB 114

* Arcane Recovery • PHB 115
   | 1 / Long Rest • Special

=== ELF RACIAL TRAITS ===

* Darkvision • BR 23
You see in the dark.

=== FEATS ===

* Lucky • PHB 167
   | Luck Points: 3 / Long Rest • No Action
"""
ACTIONS = """=== ACTIONS ===
Standard Actions
     Attack, Dash, Dodge

=== BONUS ACTIONS ===
Second Wind • 1 / Short Rest
     You catch your breath and heal.

Ember Ring • 2 / Long Rest
     It lights a candle.
"""
MAREN = {
    "CharacterName": "Maren Voss",
    "CLASS  LEVEL": "Fighter 3 / Wizard 2",
    "PLAYER NAME": "someone",
    "RACE": "High Elf",
    "BACKGROUND": "Sailor",
    "EXPERIENCE POINTS": "(Milestone)",
    "STR": "16",
    "STRmod": "+3",
    "DEX": "14",
    "DEXmod ": "+2",
    "CON": "13",
    "CONmod": "+1",
    "INT": "15",
    "INTmod": "+2",
    "WIS": "10",
    "WISmod": "+0",
    "CHA": "8",
    "CHamod": "-1",
    "StrProf": "•",
    "ST Strength": "+6",
    "WisProf": "",
    "ST Wisdom": "+0",
    "AthleticsProf": "P",
    "Athletics": "+6",
    "AthleticsMod": "STR",
    "AnimalHandlingProf": "H",
    "Animal": "+1",
    "StealthProf": "E",
    "Stealth ": "+8",
    "SleightOfHandProf": "P",
    "SleightofHand": "+5",
    "Passive1": "10",
    "Init": "+2",
    "AC": "17",
    "ProfBonus": "+3",
    "Speed": "30 ft. (Walking)",
    "MaxHP": "35",
    "CurrentHP": "29",
    "TempHP": "--",
    "Total": "3d10 + 2d6",
    "Inspiration": "/Off",
    "ProficienciesLang": "=== TOOLS === \nNavigator's Tools\n\n=== LANGUAGES === \nCommon, Elvish",
    "Actions1": ACTIONS,
    "FeaturesTraits1": FEATURES,
    "FeaturesTraits2": MORE_FEATURES,
    "Wpn Name": "Longsword",
    "Wpn1 AtkBonus": "+6",
    "Wpn1 Damage": "1d8+3 Slashing",
    "Wpn Notes 1": "Martial, Versatile",
    "Wpn Name 2": "Fire Bolt",
    "Wpn2 AtkBonus ": "+5",
    "Wpn2 Damage ": "2d10 Fire",
    "Wpn Notes 2": "V/S",
    "Wpn Name 3": "Shortbow",
    "Wpn3 AtkBonus  ": "+5",
    "Wpn3 Damage ": "1d6+2 Piercing",
    "Wpn Notes 3": "Simple, Ammunition, Range (80/320)",
    "Wpn Name 4": "",
    "CP": "0",
    "SP": "14",
    "GP": "1,250",
    "Eq Name0": "Chain Mail",
    "Eq Qty0": "1",
    "Eq Weight0": "55 lb.",
    "Eq Name1": "Torch",
    "Eq Qty1": "3",
    "Eq Name10": "Arrows",
    "Eq Qty10": "20",
    "Attuned Name1": "Ember Ring",
    "Attuned Qty1": "1",
    "AGE": "112",
    "CharacterName4": "Maren Voss",
    "PersonalityTraits ": "I hum when I lie.",
    "Backstory": "Her ship sank.",
    "spellCastingClass0": "Wizard",
    "spellSaveDC0": "13",
    "spellHeader0": "=== CANTRIPS ===",
    "spellPrepared0": "O",
    "spellName0": "Fire Bolt",
    "spellSource0": "Wizard",
    "spellHeader1": "=== 1st LEVEL ===",
    "spellSlotHeader1": "3 Slots OOO",
    "spellPrepared1": "P",
    "spellName1": "Shield",
    "spellSource1": "Wizard",
    "spellPrepared2": "P",
    "spellName2": "Detect Magic [R]",
    "spellSource2": "Wizard",
    "spellPrepared3": "O",
    "spellName3": "Sleep",
    "spellSource3": "Wizard",
}


def form_pdf(fields):
    """A PDF as D&D Beyond's is: fields on the pages, and no list of them in the document."""
    writer, buffer = PdfWriter(), io.BytesIO()
    rows = list(fields.items())
    for first in range(0, len(rows), 70):
        page = writer.add_blank_page(612, 792)
        for at, (name, value) in reversed(list(enumerate(rows[first : first + 70]))):
            widget = {
                "/Subtype": NameObject("/Widget"),
                "/T": TextStringObject(name),
                "/V": NameObject(value) if value == "/Off" else TextStringObject(value),
                "/Rect": RectangleObject((20, 770 - 10 * at, 200, 780 - 10 * at)),
            }
            writer.add_annotation(
                page, DictionaryObject({NameObject(k): widget[k] for k in widget})
            )
    writer.write(buffer)
    return buffer.getvalue()


def piece(*commands, status=(), **params):
    data = {
        "name": "葵",
        "status": [dict(zip(("label", "value", "max"), row, strict=False)) for row in status],
        "params": [{"label": label, "value": value} for label, value in params.items()],
        "commands": "\n".join(commands),
    }
    return json.dumps({"kind": "character", "data": data}, ensure_ascii=False)


def fixture(name):
    return (SHEETS / name).read_text("utf-8")
