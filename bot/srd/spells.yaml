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
Entangle: {level: 1, classes: [druid], range: far, area: true, targets: 4, save: str, condition: restrained, concentration: true, lasts: 1, ends_on: save}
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
Hunter's Mark: {level: 1, classes: [ranger], time: bonus, range: far, concentration: true, lasts: 60, gives: {adds: {marked: 1d6}}}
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
Moonbeam: {level: 2, classes: [druid], range: far, area: true, targets: 2, save: con, half: true, each_turn: 2d10 radiant, concentration: true, lasts: 1, upcast: {damage: 1d10}}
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
Web: {level: 2, classes: [sorcerer, wizard], range: far, area: true, targets: 4, save: dex, condition: restrained, concentration: true, lasts: 60, ends_on: save}
Zone of Truth: {level: 2, classes: [bard, cleric, paladin], range: far, area: true, targets: 6, save: cha, lasts: 10}
