# The SRD's spells by level, in the format of bot/game/campaign/powers.py.
# Where a spell offers a choice, the figures are those of its usual use in a fight.

# Cantrips
Acid Splash: {level: 0, classes: [sorcerer, wizard], range: far, targets: 2, save: dex, damage: 1d6 acid, upcast: {damage: 1d6}}
Chill Touch: {level: 0, classes: [sorcerer, warlock, wizard], range: far, attack: ranged, damage: 1d8 necrotic, lasts: turn, upcast: {damage: 1d8}}
Dancing Lights: {level: 0, classes: [bard, sorcerer, wizard], range: far, concentration: true, lasts: 1}
Druidcraft: {level: 0, classes: [druid], range: near}
Eldritch Blast: {level: 0, classes: [warlock], range: far, attack: ranged, damage: 1d10 force, upcast: {shots: 1}}
Fire Bolt: {level: 0, classes: [sorcerer, wizard], range: far, attack: ranged, damage: 1d10 fire, upcast: {damage: 1d10}}
Guidance: {level: 0, classes: [cleric, druid], range: engaged, concentration: true, lasts: 1, gives: {adds: {check: 1d4}, once: true}}
Light: {level: 0, classes: [bard, cleric, sorcerer, wizard], range: engaged, save: dex, lasts: 60}
Mage Hand: {level: 0, classes: [bard, sorcerer, warlock, wizard], range: near, lasts: 1}
Mending: {level: 0, classes: [bard, cleric, druid, sorcerer, wizard], minutes: 1, range: engaged}
Message: {level: 0, classes: [bard, sorcerer, wizard], range: far, lasts: turn}
Minor Illusion: {level: 0, classes: [bard, sorcerer, warlock, wizard], range: near, lasts: 1}
Poison Spray: {level: 0, classes: [druid, sorcerer, warlock, wizard], range: near, save: con, damage: 1d12 poison, upcast: {damage: 1d12}}
Prestidigitation: {level: 0, classes: [bard, sorcerer, warlock, wizard], range: near, lasts: 60}
Produce Flame: {level: 0, classes: [druid], range: near, attack: ranged, damage: 1d8 fire, lasts: 10, upcast: {damage: 1d8}}
Ray of Frost: {level: 0, classes: [sorcerer, wizard], range: far, attack: ranged, damage: 1d8 cold, upcast: {damage: 1d8}}
Resistance: {level: 0, classes: [cleric, druid], range: engaged, concentration: true, lasts: 1, gives: {adds: {save: 1d4}, once: true}}
Sacred Flame: {level: 0, classes: [cleric], range: far, save: dex, damage: 1d8 radiant, upcast: {damage: 1d8}}
Shillelagh: {level: 0, classes: [druid], time: bonus, range: self, lasts: 1, gives: {adds: {shillelagh: 1}}}
Shocking Grasp: {level: 0, classes: [sorcerer, wizard], range: engaged, attack: melee, damage: 1d8 lightning, upcast: {damage: 1d8}}
Spare the Dying: {level: 0, classes: [cleric], range: engaged, never: [undead, construct], does_also: stabilise}
Thaumaturgy: {level: 0, classes: [cleric], range: near, lasts: 1}
True Strike: {level: 0, classes: [bard, sorcerer, warlock, wizard], range: self, concentration: true, lasts: next turn, gives: {advantage: attack, once: true}}
Vicious Mockery: {level: 0, classes: [bard], range: far, save: wis, damage: 1d4 psychic, lasts: turn, gives: {disadvantage: attack, once: true}, upcast: {damage: 1d4}}

# Level 1
Alarm: {level: 1, classes: [ranger, wizard], minutes: 1, ritual: true, range: near, lasts: 480}
Animal Friendship: {level: 1, classes: [bard, druid, ranger], range: near, save: wis, only: beast, condition: charmed, lasts: 1440, ends_on: harm, upcast: {targets: 1}}
Bane: {level: 1, classes: [bard, cleric], range: near, targets: 3, save: cha, concentration: true, lasts: 1, gives: {adds: {attack: -1d4, save: -1d4}}, upcast: {targets: 1}}
Bless: {level: 1, classes: [cleric, paladin], range: near, targets: 3, concentration: true, lasts: 1, gives: {adds: {attack: 1d4, save: 1d4}}, upcast: {targets: 1}}
Burning Hands: {level: 1, classes: [sorcerer, wizard], range: near, area: true, targets: 3, save: dex, half: true, damage: 3d6 fire, upcast: {damage: 1d6}}
Charm Person: {level: 1, classes: [bard, druid, sorcerer, warlock, wizard], range: near, save: wis, only: humanoid, condition: charmed, lasts: 60, ends_on: harm, upcast: {targets: 1}}
Color Spray: {level: 1, classes: [sorcerer, wizard], range: near, area: true, targets: 4, pool: 6d10, never: blinded, condition: blinded, lasts: turn, upcast: {pool: 2d10}}
Command: {level: 1, classes: [cleric, paladin], range: far, save: wis, never: undead, lasts: turn, upcast: {targets: 1}}
Comprehend Languages: {level: 1, classes: [bard, sorcerer, warlock, wizard], ritual: true, range: self, lasts: 60}
Create or Destroy Water: {level: 1, classes: [cleric, druid], range: near}
Cure Wounds: {level: 1, classes: [bard, cleric, druid, paladin, ranger], range: engaged, heal: 1d8+mod, never: [undead, construct], upcast: {heal: 1d8}}
Detect Evil and Good: {level: 1, classes: [cleric, paladin], range: self, concentration: true, lasts: 10}
Detect Magic: {level: 1, classes: [bard, cleric, druid, paladin, ranger, sorcerer, wizard], ritual: true, range: self, concentration: true, lasts: 10}
Detect Poison and Disease: {level: 1, classes: [cleric, druid, paladin, ranger], ritual: true, range: self, concentration: true, lasts: 10}
Disguise Self: {level: 1, classes: [bard, sorcerer, wizard], range: self, lasts: 60}
Divine Favor: {level: 1, classes: [paladin], time: bonus, range: self, concentration: true, lasts: 1, gives: {adds: {damage: 1d4 radiant}}}
Entangle: {level: 1, classes: [druid], range: far, area: true, targets: 4, save: str, condition: restrained, concentration: true, lasts: 1}
Expeditious Retreat: {level: 1, classes: [sorcerer, warlock, wizard], time: bonus, range: self, concentration: true, lasts: 10}
Faerie Fire: {level: 1, classes: [bard, druid], range: far, area: true, targets: 4, save: dex, cures: invisible, concentration: true, lasts: 1, gives: {advantage: attacked, immune: invisible}}
False Life: {level: 1, classes: [sorcerer, wizard], range: self, temporary: 1d4+4, lasts: 60, upcast: {temporary: 5}}
Feather Fall: {level: 1, classes: [bard, sorcerer, wizard], time: reaction, range: far, targets: 5, lasts: 1}
Find Familiar: {level: 1, classes: [wizard], minutes: 60, ritual: true, range: near}
Floating Disk: {level: 1, classes: [wizard], ritual: true, range: near, lasts: 60}
Fog Cloud: {level: 1, classes: [druid, ranger, sorcerer, wizard], range: far, area: true, targets: 8, concentration: true, lasts: 60}
Goodberry: {level: 1, classes: [druid, ranger], range: engaged, shots: 10, heal: 1}
Grease: {level: 1, classes: [wizard], range: far, area: true, targets: 3, save: dex, condition: prone, lasts: 1}
Guiding Bolt: {level: 1, classes: [cleric], range: far, attack: ranged, damage: 4d6 radiant, lasts: next turn, gives: {advantage: attacked, once: true}, upcast: {damage: 1d6}}
Healing Word: {level: 1, classes: [bard, cleric, druid], time: bonus, range: far, heal: 1d4+mod, never: [undead, construct], upcast: {heal: 1d4}}
Hellish Rebuke: {level: 1, classes: [warlock], time: reaction, trigger: harmed, range: far, save: dex, half: true, damage: 2d10 fire, upcast: {damage: 1d10}}
Heroism: {level: 1, classes: [bard, paladin], range: engaged, temporary: mod, cures: frightened, concentration: true, lasts: 1, gives: {immune: frightened}, upcast: {targets: 1}}
Hideous Laughter: {level: 1, classes: [bard, wizard], range: near, save: wis, condition: [prone, incapacitated], concentration: true, lasts: 1, ends_on: save}
Hunter's Mark: {level: 1, classes: [ranger], time: bonus, range: far, concentration: true, lasts: 60, again: bonus, gives: {adds: {marked: 1d6}}}
Identify: {level: 1, classes: [bard, wizard], minutes: 1, ritual: true, range: engaged}
Illusory Script: {level: 1, classes: [bard, warlock, wizard], minutes: 1, ritual: true, range: engaged, lasts: 14400}
Inflict Wounds: {level: 1, classes: [cleric], range: engaged, attack: melee, damage: 3d10 necrotic, upcast: {damage: 1d10}}
Jump: {level: 1, classes: [druid, ranger, sorcerer, wizard], range: engaged, lasts: 1}
Longstrider: {level: 1, classes: [bard, druid, ranger, wizard], range: engaged, lasts: 60, upcast: {targets: 1}}
Mage Armor: {level: 1, classes: [sorcerer, wizard], range: engaged, lasts: 480, gives: {adds: {base armour: 13}}}
Magic Missile: {level: 1, classes: [sorcerer, wizard], range: far, shots: 3, damage: 1d4+1 force, upcast: {shots: 1}}
Protection from Evil and Good: {level: 1, classes: [cleric, paladin, warlock, wizard], range: engaged, concentration: true, lasts: 10}
Purify Food and Drink: {level: 1, classes: [cleric, druid, paladin], ritual: true, range: near}
Sanctuary: {level: 1, classes: [cleric], time: bonus, range: near, lasts: 1, ends_on: attack}
Shield: {level: 1, classes: [sorcerer, wizard], time: reaction, trigger: hit, range: self, lasts: turn, gives: {adds: {armour: 5}}}
Shield of Faith: {level: 1, classes: [cleric, paladin], time: bonus, range: far, concentration: true, lasts: 10, gives: {adds: {armour: 2}}}
Silent Image: {level: 1, classes: [bard, sorcerer, wizard], range: far, concentration: true, lasts: 10}
Sleep: {level: 1, classes: [bard, sorcerer, wizard], range: far, area: true, targets: 8, pool: 5d8, never: [undead, charmed], condition: unconscious, lasts: 1, ends_on: harm, upcast: {pool: 2d8}}
Speak with Animals: {level: 1, classes: [bard, druid, ranger], ritual: true, range: self, lasts: 10}
Thunderwave: {level: 1, classes: [bard, druid, sorcerer, wizard], range: near, area: true, targets: 4, save: con, half: true, damage: 2d8 thunder, upcast: {damage: 1d8}}
Unseen Servant: {level: 1, classes: [bard, warlock, wizard], ritual: true, range: far, lasts: 60}

# Level 2
Acid Arrow: {level: 2, classes: [wizard], range: far, attack: ranged, half: true, damage: 4d4 acid, each_turn: 2d4 acid, lasts: turn, upcast: {damage: 1d4}}
Aid: {level: 2, classes: [cleric, paladin], range: near, targets: 3, lasts: 480, gives: {adds: {hit points: 5}}, upcast: {heal: 5}}
Alter Self: {level: 2, classes: [sorcerer, wizard], range: self, concentration: true, lasts: 60}
Animal Messenger: {level: 2, classes: [bard, druid, ranger], ritual: true, range: near, lasts: 1440}
Arcane Lock: {level: 2, classes: [wizard], range: engaged}
Arcanist's Magic Aura: {level: 2, classes: [wizard], range: engaged, lasts: 1440}
Augury: {level: 2, classes: [cleric], minutes: 1, ritual: true, range: self}
Barkskin: {level: 2, classes: [druid, ranger], range: engaged, concentration: true, lasts: 60, gives: {adds: {least armour: 16}}}
Blindness/Deafness: {level: 2, classes: [bard, cleric, sorcerer, wizard], range: near, save: con, condition: blinded, lasts: 1, ends_on: save, upcast: {targets: 1}}
Blur: {level: 2, classes: [sorcerer, wizard], range: self, concentration: true, lasts: 1, gives: {disadvantage: attacked}}
Branding Smite: {level: 2, classes: [paladin], time: bonus, range: self, concentration: true, lasts: 1, gives: {adds: {damage: 2d6 radiant}, once: true}, upcast: {damage: 1d6}}
Calm Emotions: {level: 2, classes: [bard, cleric], range: far, area: true, targets: 8, save: cha, only: humanoid, concentration: true, lasts: 1}
Continual Flame: {level: 2, classes: [cleric, wizard], range: engaged}
Darkness: {level: 2, classes: [sorcerer, warlock, wizard], range: far, area: true, targets: 6, concentration: true, lasts: 10}
Darkvision: {level: 2, classes: [druid, ranger, sorcerer, wizard], range: engaged, lasts: 480}
Detect Thoughts: {level: 2, classes: [bard, sorcerer, wizard], range: near, save: wis, concentration: true, lasts: 1, again: action}
Enhance Ability: {level: 2, classes: [bard, cleric, druid, sorcerer], range: engaged, concentration: true, lasts: 60, upcast: {targets: 1}}
Enlarge/Reduce: {level: 2, classes: [sorcerer, wizard], range: near, save: con, concentration: true, lasts: 1}
Enthrall: {level: 2, classes: [bard, warlock], range: far, targets: 12, save: wis, never: charmed, lasts: 1, gives: {disadvantage: perception}}
Find Steed: {level: 2, classes: [paladin], minutes: 10, range: near}
Find Traps: {level: 2, classes: [cleric, druid, ranger], range: far}
Flame Blade: {level: 2, classes: [druid], time: bonus, range: engaged, attack: melee, damage: 3d6 fire, concentration: true, lasts: 10, again: action, upcast: {damage: 1d6, every: 2}}
Flaming Sphere: {level: 2, classes: [druid, wizard], range: far, save: dex, half: true, damage: 2d6 fire, concentration: true, lasts: 1, again: bonus, upcast: {damage: 1d6}}
Gentle Repose: {level: 2, classes: [cleric, wizard], ritual: true, range: engaged, lasts: 14400}
Gust of Wind: {level: 2, classes: [druid, sorcerer, wizard], range: far, area: true, targets: 4, save: str, concentration: true, lasts: 1}
Heat Metal: {level: 2, classes: [bard, druid], range: far, damage: 2d8 fire, then: {save: con, lasts: turn, gives: {disadvantage: [attack, check]}}, concentration: true, lasts: 1, again: bonus, upcast: {damage: 1d8}}
Hold Person: {level: 2, classes: [bard, cleric, druid, sorcerer, warlock, wizard], range: far, save: wis, only: humanoid, condition: paralyzed, concentration: true, lasts: 1, ends_on: save, upcast: {targets: 1}}
Invisibility: {level: 2, classes: [bard, sorcerer, warlock, wizard], range: engaged, condition: invisible, concentration: true, lasts: 60, ends_on: attack, upcast: {targets: 1}}
Knock: {level: 2, classes: [bard, sorcerer, wizard], range: far}
Lesser Restoration: {level: 2, classes: [bard, cleric, druid, paladin, ranger], range: engaged, cures: [blinded, deafened, paralyzed, poisoned]}
Levitate: {level: 2, classes: [sorcerer, wizard], range: far, save: con, concentration: true, lasts: 10}
Locate Animals or Plants: {level: 2, classes: [bard, druid, ranger], ritual: true, range: self}
Locate Object: {level: 2, classes: [bard, cleric, druid, paladin, ranger, wizard], range: self, concentration: true, lasts: 10}
Magic Mouth: {level: 2, classes: [bard, wizard], minutes: 1, ritual: true, range: near}
Magic Weapon: {level: 2, classes: [paladin, wizard], time: bonus, range: engaged, concentration: true, lasts: 60, gives: {adds: {weapon: 1, damage: 1}}}
Mirror Image: {level: 2, classes: [sorcerer, warlock, wizard], range: self, lasts: 1, gives: {adds: {images: 3}}}
Misty Step: {level: 2, classes: [sorcerer, warlock, wizard], time: bonus, range: self, does_also: escape}
Moonbeam: {level: 2, classes: [druid], range: far, area: true, targets: 2, save: con, half: true, each_turn: 2d10 radiant, concentration: true, lasts: 1, again: action, upcast: {damage: 1d10}}
Pass without Trace: {level: 2, classes: [druid, ranger], range: near, targets: 12, concentration: true, lasts: 60, gives: {adds: {stealth: 10}}}
Prayer of Healing: {level: 2, classes: [cleric], minutes: 10, range: near, targets: 6, heal: 2d8+mod, never: [undead, construct], upcast: {heal: 1d8}}
Protection from Poison: {level: 2, classes: [cleric, druid, paladin, ranger], range: engaged, cures: poisoned, lasts: 60, gives: {advantage: poisoned save, resists: poison}}
Ray of Enfeeblement: {level: 2, classes: [warlock, wizard], range: far, attack: ranged, then: {save: con, lasts: 1, ends_on: save}, concentration: true, lasts: 1}
Rope Trick: {level: 2, classes: [wizard], range: engaged, lasts: 60}
Scorching Ray: {level: 2, classes: [sorcerer, wizard], range: far, shots: 3, attack: ranged, damage: 2d6 fire, upcast: {shots: 1}}
See Invisibility: {level: 2, classes: [bard, sorcerer, wizard], range: self, lasts: 60}
Shatter: {level: 2, classes: [bard, sorcerer, warlock, wizard], range: far, area: true, targets: 4, save: con, half: true, damage: 3d8 thunder, upcast: {damage: 1d8}}
Silence: {level: 2, classes: [bard, cleric, ranger], ritual: true, range: far, area: true, targets: 8, condition: deafened, concentration: true, lasts: 10, gives: {immune: thunder}}
Spider Climb: {level: 2, classes: [sorcerer, warlock, wizard], range: engaged, concentration: true, lasts: 60}
Spike Growth: {level: 2, classes: [druid, ranger], range: far, area: true, targets: 8, each_turn: 2d4 piercing, concentration: true, lasts: 10}
Spiritual Weapon: {level: 2, classes: [cleric], time: bonus, range: far, attack: melee, damage: 1d8+mod force, lasts: 1, again: bonus, upcast: {damage: 1d8, every: 2}}
Suggestion: {level: 2, classes: [bard, sorcerer, warlock, wizard], range: near, save: wis, never: charmed, concentration: true, lasts: 480, ends_on: harm}
Warding Bond: {level: 2, classes: [cleric], range: engaged, lasts: 60, gives: {adds: {armour: 1, save: 1}}}
Web: {level: 2, classes: [sorcerer, wizard], range: far, area: true, targets: 4, save: dex, condition: restrained, concentration: true, lasts: 60}
Zone of Truth: {level: 2, classes: [bard, cleric, paladin], range: far, area: true, targets: 6, save: cha, lasts: 10}

# Level 3
Animate Dead: {level: 3, classes: [cleric, wizard], minutes: 1, range: near}
Beacon of Hope: {level: 3, classes: [cleric], range: near, targets: 12, concentration: true, lasts: 1, gives: {advantage: [wisdom save, death save]}}
Bestow Curse: {level: 3, classes: [bard, cleric, wizard], range: engaged, save: wis, concentration: true, lasts: 1}
Blink: {level: 3, classes: [sorcerer, wizard], range: self, lasts: 1}
Call Lightning: {level: 3, classes: [druid], range: far, area: true, targets: 2, save: dex, half: true, damage: 3d10 lightning, concentration: true, lasts: 10, again: action, upcast: {damage: 1d10}}
Clairvoyance: {level: 3, classes: [bard, cleric, sorcerer, wizard], minutes: 10, range: far, concentration: true, lasts: 10}
Conjure Animals: {level: 3, classes: [druid, ranger], range: far, concentration: true, lasts: 60}
Counterspell: {level: 3, classes: [sorcerer, warlock, wizard], time: reaction, trigger: spell, range: far}
Create Food and Water: {level: 3, classes: [cleric, paladin], range: near}
Daylight: {level: 3, classes: [cleric, druid, paladin, ranger, sorcerer], range: far, lasts: 60}
Dispel Magic: {level: 3, classes: [bard, cleric, druid, paladin, sorcerer, warlock, wizard], range: far, does_also: dispel}
Fear: {level: 3, classes: [bard, sorcerer, warlock, wizard], range: near, area: true, targets: 6, save: wis, condition: frightened, concentration: true, lasts: 1}
Fireball: {level: 3, classes: [sorcerer, wizard], range: far, area: true, targets: 8, save: dex, half: true, damage: 8d6 fire, upcast: {damage: 1d6}}
Fly: {level: 3, classes: [sorcerer, warlock, wizard], range: engaged, concentration: true, lasts: 10, upcast: {targets: 1}}
Gaseous Form: {level: 3, classes: [sorcerer, warlock, wizard], range: engaged, concentration: true, lasts: 60, gives: {advantage: [strength save, dexterity save, constitution save], resists: nonmagical}}
Glyph of Warding: {level: 3, classes: [bard, cleric, wizard], minutes: 60, range: engaged, area: true, targets: 8, save: dex, half: true, damage: 5d8, upcast: {damage: 1d8}}
Haste: {level: 3, classes: [sorcerer, wizard], range: near, concentration: true, lasts: 1, gives: {adds: {armour: 2, attacks: 1}, advantage: dexterity save}}
Hypnotic Pattern: {level: 3, classes: [bard, sorcerer, warlock, wizard], range: far, area: true, targets: 8, save: wis, never: charmed, condition: [charmed, incapacitated], concentration: true, lasts: 1, ends_on: harm}
Lightning Bolt: {level: 3, classes: [sorcerer, wizard], range: far, area: true, targets: 4, save: dex, half: true, damage: 8d6 lightning, upcast: {damage: 1d6}}
Magic Circle: {level: 3, classes: [cleric, paladin, warlock, wizard], minutes: 1, range: near, area: true, targets: 4, save: cha, only: [celestial, elemental, fey, fiend, undead], lasts: 60}
Major Image: {level: 3, classes: [bard, sorcerer, warlock, wizard], range: far, concentration: true, lasts: 10}
Mass Healing Word: {level: 3, classes: [cleric], time: bonus, range: far, targets: 6, heal: 1d4+mod, never: [undead, construct], upcast: {heal: 1d4}}
Meld into Stone: {level: 3, classes: [cleric, druid], ritual: true, range: self, lasts: 480}
Nondetection: {level: 3, classes: [bard, ranger, wizard], range: engaged, lasts: 480}
Phantom Steed: {level: 3, classes: [wizard], minutes: 1, ritual: true, range: near, lasts: 60}
Plant Growth: {level: 3, classes: [bard, druid, ranger], range: far, area: true, targets: 20}
Protection from Energy: {level: 3, classes: [cleric, druid, ranger, sorcerer, wizard], range: engaged, concentration: true, lasts: 60}
Remove Curse: {level: 3, classes: [cleric, paladin, warlock, wizard], range: engaged}
Revivify: {level: 3, classes: [cleric, paladin], range: engaged, heal: 1, does_also: revive}
Sending: {level: 3, classes: [bard, cleric, wizard], range: far, lasts: turn}
Sleet Storm: {level: 3, classes: [druid, sorcerer, wizard], range: far, area: true, targets: 16, save: dex, condition: prone, concentration: true, lasts: 1}
Slow: {level: 3, classes: [sorcerer, wizard], range: far, targets: 6, save: wis, concentration: true, lasts: 1, ends_on: save, gives: {adds: {armour: -2, dexterity save: -2}}}
Speak with Dead: {level: 3, classes: [bard, cleric], range: near, lasts: 10}
Speak with Plants: {level: 3, classes: [bard, druid, ranger], range: self, lasts: 10}
Spirit Guardians: {level: 3, classes: [cleric], range: near, area: true, targets: 6, save: wis, half: true, each_turn: 3d8 radiant, concentration: true, lasts: 10, again: action, upcast: {damage: 1d8}}
Stinking Cloud: {level: 3, classes: [bard, sorcerer, wizard], range: far, area: true, targets: 8, save: con, never: poisoned, condition: incapacitated, concentration: true, lasts: 1, ends_on: save}
Tiny Hut: {level: 3, classes: [bard, wizard], minutes: 1, ritual: true, range: near, area: true, targets: 10, lasts: 480}
Tongues: {level: 3, classes: [bard, cleric, sorcerer, warlock, wizard], range: engaged, lasts: 60}
Vampiric Touch: {level: 3, classes: [warlock, wizard], range: engaged, attack: melee, damage: 3d6 necrotic, does_also: drain, concentration: true, lasts: 1, again: action, upcast: {damage: 1d6}}
Water Breathing: {level: 3, classes: [druid, ranger, sorcerer, wizard], ritual: true, range: near, targets: 10, lasts: 1440}
Water Walk: {level: 3, classes: [cleric, druid, ranger, sorcerer], ritual: true, range: near, targets: 10, lasts: 60}
Wind Wall: {level: 3, classes: [druid, ranger], range: far, area: true, targets: 6, save: str, half: true, damage: 3d8 bludgeoning, concentration: true, lasts: 1}

# Level 4
Arcane Eye: {level: 4, classes: [wizard], range: near, concentration: true, lasts: 60}
Banishment: {level: 4, classes: [cleric, paladin, sorcerer, warlock, wizard], range: far, save: cha, condition: incapacitated, concentration: true, lasts: 1, upcast: {targets: 1}}
Black Tentacles: {level: 4, classes: [wizard], range: far, area: true, targets: 4, save: dex, each_turn: 3d6 bludgeoning, condition: restrained, concentration: true, lasts: 1}
Blight: {level: 4, classes: [druid, sorcerer, warlock, wizard], range: near, save: con, half: true, damage: 8d8 necrotic, never: [undead, construct], upcast: {damage: 1d8}}
Compulsion: {level: 4, classes: [bard], range: near, targets: 12, save: wis, never: charmed, concentration: true, lasts: 1, ends_on: save}
Confusion: {level: 4, classes: [bard, druid, sorcerer, wizard], range: far, area: true, targets: 4, save: wis, concentration: true, lasts: 1, ends_on: save}
Conjure Minor Elementals: {level: 4, classes: [druid, wizard], minutes: 1, range: far, concentration: true, lasts: 60}
Conjure Woodland Beings: {level: 4, classes: [druid, ranger], range: far, concentration: true, lasts: 60}
Control Water: {level: 4, classes: [cleric, druid, wizard], range: far, area: true, targets: 12, save: str, half: true, damage: 2d8 bludgeoning, concentration: true, lasts: 10, again: action}
Death Ward: {level: 4, classes: [cleric, paladin], range: engaged, lasts: 480}
Dimension Door: {level: 4, classes: [bard, sorcerer, warlock, wizard], range: self, does_also: escape}
Divination: {level: 4, classes: [cleric], ritual: true, range: self}
Dominate Beast: {level: 4, classes: [druid, sorcerer], range: far, save: wis, only: beast, condition: charmed, concentration: true, lasts: 1}
Fabricate: {level: 4, classes: [wizard], minutes: 10, range: far}
Faithful Hound: {level: 4, classes: [wizard], range: near, attack: melee, damage: 4d8 piercing, lasts: 480, again: bonus}
Fire Shield: {level: 4, classes: [wizard], range: self, lasts: 10, gives: {adds: {thorns: 2d8 fire}, resists: cold}}
Freedom of Movement: {level: 4, classes: [bard, cleric, druid, ranger], range: engaged, cures: grappled, lasts: 60, gives: {immune: [paralyzed, restrained]}}
Giant Insect: {level: 4, classes: [druid], range: near, concentration: true, lasts: 10}
Greater Invisibility: {level: 4, classes: [bard, sorcerer, wizard], range: engaged, condition: invisible, concentration: true, lasts: 1}
Guardian of Faith: {level: 4, classes: [cleric], range: near, area: true, targets: 3, save: dex, half: true, damage: 20 radiant, lasts: 480}
Hallucinatory Terrain: {level: 4, classes: [bard, druid, warlock, wizard], minutes: 10, range: far, lasts: 1440}
Ice Storm: {level: 4, classes: [druid, sorcerer, wizard], range: far, area: true, targets: 8, save: dex, half: true, damage: 2d8 bludgeoning and 4d6 cold, upcast: {damage: 1d8}}
Locate Creature: {level: 4, classes: [bard, cleric, druid, paladin, ranger, wizard], range: self, concentration: true, lasts: 60}
Phantasmal Killer: {level: 4, classes: [wizard], range: far, save: wis, each_turn: 4d10 psychic, condition: frightened, concentration: true, lasts: 1, ends_on: save, upcast: {damage: 1d10}}
Polymorph: {level: 4, classes: [bard, druid, sorcerer, wizard], range: far, save: wis, concentration: true, lasts: 60}
Private Sanctum: {level: 4, classes: [wizard], minutes: 10, range: far, lasts: 1440}
Resilient Sphere: {level: 4, classes: [wizard], range: near, save: dex, concentration: true, lasts: 1}
Secret Chest: {level: 4, classes: [wizard], range: engaged}
Stone Shape: {level: 4, classes: [cleric, druid, wizard], range: engaged}
Stoneskin: {level: 4, classes: [druid, ranger, sorcerer, wizard], range: engaged, concentration: true, lasts: 60, gives: {resists: nonmagical}}
Wall of Fire: {level: 4, classes: [druid, sorcerer, wizard], range: far, area: true, targets: 6, save: dex, half: true, damage: 5d8 fire, each_turn: 5d8 fire, concentration: true, lasts: 1, upcast: {damage: 1d8}}

# Level 5
Animate Objects: {level: 5, classes: [bard, sorcerer, wizard], range: far, concentration: true, lasts: 1}
Antilife Shell: {level: 5, classes: [druid], range: self, concentration: true, lasts: 60}
Arcane Hand: {level: 5, classes: [wizard], range: far, attack: melee, damage: 4d8 force, concentration: true, lasts: 1, again: bonus, upcast: {damage: 2d8}}
Awaken: {level: 5, classes: [bard, druid], minutes: 480, range: engaged, only: [beast, plant], condition: charmed, lasts: 43200, ends_on: harm}
Cloudkill: {level: 5, classes: [sorcerer, wizard], range: far, area: true, targets: 8, save: con, half: true, each_turn: 5d8 poison, concentration: true, lasts: 10, upcast: {damage: 1d8}}
Commune: {level: 5, classes: [cleric], minutes: 1, ritual: true, range: self, lasts: 1}
Commune with Nature: {level: 5, classes: [druid, ranger], minutes: 1, ritual: true, range: self}
Cone of Cold: {level: 5, classes: [sorcerer, wizard], range: near, area: true, targets: 12, save: con, half: true, damage: 8d8 cold, upcast: {damage: 1d8}}
Conjure Elemental: {level: 5, classes: [druid, wizard], minutes: 1, range: far, concentration: true, lasts: 60}
Contact Other Plane: {level: 5, classes: [warlock, wizard], minutes: 1, ritual: true, range: self, save: int, dc: 15, damage: 6d6 psychic, lasts: 1}
Contagion: {level: 5, classes: [cleric, druid], range: engaged, attack: melee, then: {save: con, lasts: 10080}, lasts: 10080}
Creation: {level: 5, classes: [sorcerer, wizard], minutes: 1, range: near, lasts: 1440}
Dispel Evil and Good: {level: 5, classes: [cleric, paladin], range: engaged, attack: melee, only: [celestial, elemental, fey, fiend, undead], then: {save: cha}, concentration: true, lasts: 1}
Dominate Person: {level: 5, classes: [bard, sorcerer, wizard], range: far, save: wis, only: humanoid, condition: charmed, concentration: true, lasts: 1}
Dream: {level: 5, classes: [bard, warlock, wizard], minutes: 1, range: far, save: wis, damage: 3d6 psychic, lasts: 480}
Flame Strike: {level: 5, classes: [cleric], range: far, area: true, targets: 4, save: dex, half: true, damage: 4d6 fire and 4d6 radiant, upcast: {damage: 1d6}}
Geas: {level: 5, classes: [bard, cleric, druid, paladin, wizard], minutes: 1, range: far, save: wis, condition: charmed, lasts: 43200}
Greater Restoration: {level: 5, classes: [bard, cleric, druid], range: engaged, cures: [charmed, petrified, exhausted]}
Hallow: {level: 5, classes: [cleric], minutes: 1440, range: engaged, area: true, targets: 20, save: cha}
Hold Monster: {level: 5, classes: [bard, sorcerer, warlock, wizard], range: far, save: wis, never: undead, condition: paralyzed, concentration: true, lasts: 1, ends_on: save, upcast: {targets: 1}}
Insect Plague: {level: 5, classes: [cleric, druid, sorcerer], range: far, area: true, targets: 8, save: con, half: true, damage: 4d10 piercing, each_turn: 4d10 piercing, concentration: true, lasts: 10, upcast: {damage: 1d10}}
Legend Lore: {level: 5, classes: [bard, cleric, wizard], minutes: 10, range: self}
Mass Cure Wounds: {level: 5, classes: [bard, cleric, druid], range: far, targets: 6, heal: 3d8+mod, never: [undead, construct], upcast: {heal: 1d8}}
Mislead: {level: 5, classes: [bard, wizard], range: self, condition: invisible, concentration: true, lasts: 60, ends_on: attack}
Modify Memory: {level: 5, classes: [bard, wizard], range: near, save: wis, never: charmed, condition: [charmed, incapacitated], concentration: true, lasts: 1, ends_on: harm}
Passwall: {level: 5, classes: [wizard], range: near, lasts: 60}
Planar Binding: {level: 5, classes: [bard, cleric, druid, wizard], minutes: 60, range: far, save: cha, only: [celestial, elemental, fey, fiend], lasts: 1440}
Raise Dead: {level: 5, classes: [bard, cleric, paladin], minutes: 60, range: engaged, heal: 1, never: undead, does_also: revive}
Reincarnate: {level: 5, classes: [druid], minutes: 60, range: engaged, heal: 999, only: humanoid, does_also: revive}
Scrying: {level: 5, classes: [bard, cleric, druid, warlock, wizard], minutes: 10, range: far, save: wis, concentration: true, lasts: 10}
Seeming: {level: 5, classes: [bard, sorcerer, wizard], range: near, targets: 20, save: cha, lasts: 480}
Telekinesis: {level: 5, classes: [sorcerer, wizard], range: far, save: str, then: {condition: restrained, lasts: next turn}, concentration: true, lasts: 10, again: action}
Telepathic Bond: {level: 5, classes: [wizard], ritual: true, range: near, targets: 8, lasts: 60}
Teleportation Circle: {level: 5, classes: [bard, sorcerer, wizard], minutes: 1, range: near, lasts: next turn}
Tree Stride: {level: 5, classes: [druid, ranger], range: self, concentration: true, lasts: 1}
Wall of Force: {level: 5, classes: [wizard], range: far, concentration: true, lasts: 10}
Wall of Stone: {level: 5, classes: [druid, sorcerer, wizard], range: far, area: true, targets: 6, save: dex, concentration: true, lasts: 10}

# Level 6
Blade Barrier: {level: 6, classes: [cleric], range: far, area: true, targets: 8, save: dex, half: true, each_turn: 6d10 slashing, concentration: true, lasts: 10}
Chain Lightning: {level: 6, classes: [sorcerer, wizard], range: far, targets: 4, save: dex, half: true, damage: 10d8 lightning, upcast: {targets: 1}}
Circle of Death: {level: 6, classes: [sorcerer, warlock, wizard], range: far, area: true, targets: 20, save: con, half: true, damage: 8d6 necrotic, upcast: {damage: 2d6}}
Conjure Fey: {level: 6, classes: [druid, warlock], minutes: 1, range: far, concentration: true, lasts: 60}
Contingency: {level: 6, classes: [wizard], minutes: 10, range: self, lasts: 14400}
Create Undead: {level: 6, classes: [cleric, warlock, wizard], minutes: 1, range: near}
Disintegrate: {level: 6, classes: [sorcerer, wizard], range: far, save: dex, damage: 10d6+40 force, upcast: {damage: 3d6}}
Eyebite: {level: 6, classes: [bard, sorcerer, warlock, wizard], range: far, save: wis, condition: unconscious, concentration: true, lasts: 1, ends_on: harm, again: action}
Find the Path: {level: 6, classes: [bard, cleric, druid], minutes: 1, range: self, concentration: true, lasts: 1440}
Flesh to Stone: {level: 6, classes: [warlock, wizard], range: far, save: con, condition: restrained, concentration: true, lasts: 1}
Forbiddance: {level: 6, classes: [cleric], minutes: 10, ritual: true, range: engaged, area: true, targets: 20, each_turn: 5d10 radiant, only: [celestial, elemental, fey, fiend, undead], lasts: 1440}
Freezing Sphere: {level: 6, classes: [wizard], range: far, area: true, targets: 20, save: con, half: true, damage: 10d6 cold, upcast: {damage: 1d6}}
Globe of Invulnerability: {level: 6, classes: [sorcerer, wizard], range: near, area: true, targets: 4, concentration: true, lasts: 1}
Guards and Wards: {level: 6, classes: [bard, wizard], minutes: 10, range: engaged, lasts: 1440}
Harm: {level: 6, classes: [cleric], range: far, save: con, half: true, damage: 14d6 necrotic}
Heal: {level: 6, classes: [cleric, druid], range: far, heal: 70, cures: [blinded, deafened], never: [undead, construct], upcast: {heal: 10}}
Heroes' Feast: {level: 6, classes: [cleric, druid], minutes: 10, range: near, targets: 13, cures: [poisoned, frightened], lasts: 1440, gives: {adds: {hit points: 2d10}, advantage: wisdom save, immune: [poison, poisoned, frightened]}}
Instant Summons: {level: 6, classes: [wizard], minutes: 1, ritual: true, range: engaged}
Irresistible Dance: {level: 6, classes: [bard, wizard], range: near, never: charmed, concentration: true, lasts: 1, gives: {advantage: attacked, disadvantage: [attack, dexterity save]}}
Magic Jar: {level: 6, classes: [wizard], minutes: 1, range: far, save: cha, only: humanoid}
Mass Suggestion: {level: 6, classes: [bard, sorcerer, warlock, wizard], range: far, targets: 12, save: wis, never: charmed, lasts: 1440, ends_on: harm}
Move Earth: {level: 6, classes: [druid, sorcerer, wizard], range: far, concentration: true, lasts: 120}
Planar Ally: {level: 6, classes: [cleric], minutes: 10, range: far}
Programmed Illusion: {level: 6, classes: [bard, wizard], range: far}
Sunbeam: {level: 6, classes: [druid, sorcerer, wizard], range: far, area: true, targets: 4, save: con, half: true, damage: 6d8 radiant, then: {condition: blinded, lasts: turn}, concentration: true, lasts: 1, again: action}
Transport via Plants: {level: 6, classes: [druid], range: near, lasts: turn}
True Seeing: {level: 6, classes: [bard, cleric, sorcerer, warlock, wizard], range: engaged, lasts: 60}
Wall of Ice: {level: 6, classes: [wizard], range: far, area: true, targets: 6, save: dex, half: true, damage: 10d6 cold, concentration: true, lasts: 10, upcast: {damage: 2d6}}
Wall of Thorns: {level: 6, classes: [druid], range: far, area: true, targets: 6, save: dex, half: true, damage: 7d8 piercing, concentration: true, lasts: 10, upcast: {damage: 1d8}}
Wind Walk: {level: 6, classes: [druid], minutes: 1, range: near, targets: 11, lasts: 480, gives: {resists: nonmagical}}
Word of Recall: {level: 6, classes: [cleric], range: engaged, targets: 6}

# Level 7
Arcane Sword: {level: 7, classes: [bard, wizard], range: far, attack: melee, damage: 3d10 force, concentration: true, lasts: 1, again: bonus}
Conjure Celestial: {level: 7, classes: [cleric], minutes: 1, range: far, concentration: true, lasts: 60}
Delayed Blast Fireball: {level: 7, classes: [sorcerer, wizard], range: far, area: true, targets: 8, save: dex, half: true, damage: 12d6 fire, concentration: true, lasts: 1, upcast: {damage: 1d6}}
Divine Word: {level: 7, classes: [cleric], time: bonus, range: near, targets: 12, save: cha, below: 50, condition: deafened, lasts: 1, then: {below: 20, does_also: kill}}
Etherealness: {level: 7, classes: [bard, cleric, sorcerer, warlock, wizard], range: self, does_also: escape, lasts: 480}
Finger of Death: {level: 7, classes: [sorcerer, warlock, wizard], range: far, save: con, half: true, damage: 7d8+30 necrotic}
Fire Storm: {level: 7, classes: [cleric, druid, sorcerer], range: far, area: true, targets: 16, save: dex, half: true, damage: 7d10 fire}
Forcecage: {level: 7, classes: [bard, warlock, wizard], range: far, area: true, targets: 4, lasts: 60}
Magnificent Mansion: {level: 7, classes: [bard, wizard], minutes: 1, range: far, lasts: 1440}
Mirage Arcane: {level: 7, classes: [bard, druid, wizard], minutes: 10, range: far, lasts: 14400}
Plane Shift: {level: 7, classes: [cleric, druid, sorcerer, warlock, wizard], range: engaged, attack: melee, then: {save: cha}}
Prismatic Spray: {level: 7, classes: [sorcerer, wizard], range: near, area: true, targets: 12, save: dex, half: true, damage: 10d6}
Project Image: {level: 7, classes: [bard, wizard], range: far, concentration: true, lasts: 1440}
Regenerate: {level: 7, classes: [bard, cleric, druid], minutes: 1, range: engaged, heal: 4d8+15, lasts: 60}
Resurrection: {level: 7, classes: [bard, cleric], minutes: 60, range: engaged, heal: 999, never: undead, does_also: revive}
Reverse Gravity: {level: 7, classes: [druid, sorcerer, wizard], range: far, area: true, targets: 20, save: dex, concentration: true, lasts: 1}
Sequester: {level: 7, classes: [wizard], range: engaged, condition: [invisible, unconscious], ends_on: harm}
Simulacrum: {level: 7, classes: [wizard], minutes: 720, range: engaged}
Symbol: {level: 7, classes: [bard, cleric, wizard], minutes: 1, range: engaged, area: true, targets: 20, save: con, half: true, damage: 10d10 necrotic}
Teleport: {level: 7, classes: [bard, sorcerer, wizard], range: near, targets: 9}

# Level 8
Animal Shapes: {level: 8, classes: [druid], range: near, targets: 20, concentration: true, lasts: 1440}
Antimagic Field: {level: 8, classes: [cleric, wizard], range: self, concentration: true, lasts: 60}
Antipathy/Sympathy: {level: 8, classes: [druid, wizard], minutes: 60, range: far, area: true, targets: 20, save: wis, condition: frightened, lasts: 14400, ends_on: save}
Clone: {level: 8, classes: [wizard], minutes: 60, range: engaged}
Control Weather: {level: 8, classes: [cleric, druid, wizard], minutes: 10, range: self, concentration: true, lasts: 480}
Demiplane: {level: 8, classes: [warlock, wizard], range: far, lasts: 60}
Dominate Monster: {level: 8, classes: [bard, sorcerer, warlock, wizard], range: far, save: wis, condition: charmed, concentration: true, lasts: 60}
Earthquake: {level: 8, classes: [cleric, druid, sorcerer], range: far, area: true, targets: 20, save: dex, condition: prone, concentration: true, lasts: 1}
Feeblemind: {level: 8, classes: [bard, druid, warlock, wizard], range: far, damage: 4d6 psychic, then: {save: int}}
Glibness: {level: 8, classes: [bard, warlock], range: self, lasts: 60}
Holy Aura: {level: 8, classes: [cleric], range: near, targets: 12, concentration: true, lasts: 1, gives: {advantage: save, disadvantage: attacked}}
Incendiary Cloud: {level: 8, classes: [sorcerer, wizard], range: far, area: true, targets: 8, save: dex, half: true, damage: 10d8 fire, each_turn: 10d8 fire, concentration: true, lasts: 1}
Maze: {level: 8, classes: [wizard], range: far, condition: incapacitated, concentration: true, lasts: 10}
Mind Blank: {level: 8, classes: [bard, wizard], range: engaged, lasts: 1440, gives: {immune: [psychic, charmed]}}
Power Word Stun: {level: 8, classes: [bard, sorcerer, warlock, wizard], range: far, below: 150, condition: stunned, lasts: turn, then: {save: con, condition: stunned, ends_on: save}}
Sunburst: {level: 8, classes: [druid, sorcerer, wizard], range: far, area: true, targets: 20, save: con, half: true, damage: 12d6 radiant, condition: blinded, lasts: 1, ends_on: save}

# Level 9
Astral Projection: {level: 9, classes: [cleric, warlock, wizard], minutes: 60, range: near, targets: 9}
Foresight: {level: 9, classes: [bard, druid, warlock, wizard], minutes: 1, range: engaged, lasts: 480, gives: {advantage: [attack, check, save], disadvantage: attacked}}
Gate: {level: 9, classes: [cleric, sorcerer, wizard], range: far, concentration: true, lasts: 1}
Imprisonment: {level: 9, classes: [warlock, wizard], minutes: 1, range: near, save: wis, condition: restrained}
Mass Heal: {level: 9, classes: [cleric], range: far, targets: 12, heal: 700, cures: [blinded, deafened], never: [undead, construct]}
Meteor Swarm: {level: 9, classes: [sorcerer, wizard], range: far, area: true, targets: 20, save: dex, half: true, damage: 20d6 fire and 20d6 bludgeoning}
Power Word Kill: {level: 9, classes: [bard, sorcerer, warlock, wizard], range: far, below: 100, does_also: kill}
Prismatic Wall: {level: 9, classes: [wizard], range: far, area: true, targets: 12, save: con, then: {condition: blinded, lasts: 1}, lasts: 10}
Shapechange: {level: 9, classes: [druid, wizard], range: self, concentration: true, lasts: 60}
Storm of Vengeance: {level: 9, classes: [druid], range: far, area: true, targets: 20, save: con, damage: 2d6 thunder, then: {condition: deafened, lasts: 5}, concentration: true, lasts: 1}
Time Stop: {level: 9, classes: [sorcerer, wizard], range: self}
True Polymorph: {level: 9, classes: [bard, warlock, wizard], range: near, save: wis, concentration: true, lasts: 60}
True Resurrection: {level: 9, classes: [cleric, druid], minutes: 60, range: engaged, heal: 999, does_also: revive}
Weird: {level: 9, classes: [wizard], range: far, area: true, targets: 12, save: wis, each_turn: 4d10 psychic, condition: frightened, concentration: true, lasts: 1, ends_on: save}
Wish: {level: 9, classes: [sorcerer, wizard], range: self}
