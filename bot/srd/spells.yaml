# The SRD's spells, in the format of bot/game/campaign/powers.py.
Bless: {level: 1, classes: [cleric, paladin], range: near, targets: 3, concentration: true, lasts: 1, gives: {adds: {attack: 1d4, save: 1d4}}, upcast: {targets: 1}}
Cure Wounds: {level: 1, classes: [bard, cleric, druid, paladin, ranger], range: engaged, heal: 1d8+mod, never: [undead, construct], upcast: {heal: 1d8}}
Fire Bolt: {level: 0, classes: [sorcerer, wizard], range: far, attack: ranged, damage: 1d10 fire, upcast: {damage: 1d10}}
Fireball: {level: 3, classes: [sorcerer, wizard], range: far, area: true, targets: 8, save: dex, half: true, damage: 8d6 fire, upcast: {damage: 1d6}}
Guiding Bolt: {level: 1, classes: [cleric], range: far, attack: ranged, damage: 4d6 radiant, lasts: next turn, gives: {advantage: attacked, once: true}, upcast: {damage: 1d6}}
Hold Person: {level: 2, classes: [bard, cleric, druid, sorcerer, warlock, wizard], range: far, save: wis, only: humanoid, condition: paralyzed, concentration: true, lasts: 1, ends_on: save, upcast: {targets: 1}}
Magic Missile: {level: 1, classes: [sorcerer, wizard], range: far, shots: 3, damage: 1d4+1 force, upcast: {shots: 1}}
Misty Step: {level: 2, classes: [sorcerer, warlock, wizard], time: bonus, range: self, does_also: escape}
Shield: {level: 1, classes: [sorcerer, wizard], time: reaction, trigger: hit, range: self, lasts: turn, gives: {adds: {armour: 5}}}
Sleep: {level: 1, classes: [bard, sorcerer, wizard], range: far, area: true, targets: 8, pool: 5d8, never: [undead, charmed], condition: unconscious, lasts: 1, ends_on: harm, upcast: {pool: 2d8}}
Spiritual Weapon: {level: 2, classes: [cleric], time: bonus, range: far, attack: melee, damage: 1d8+mod force, lasts: 1, again: bonus, upcast: {damage: 1d8, every: 2}}
