# The features of classes and species that have figures, in the format of bot/game/campaign/powers.py.
# `level` is the level in the class. A passive one with no figures is worked by code, under its name.

# Anyone
Dash: {range: self}
Disengage: {range: self, does_also: escape}
Dodge: {range: self, lasts: turn, gives: {disadvantage: attacked, advantage: dexterity save}}
Fall Back: {time: free, range: self}
Hide: {range: self}
Grapple: {range: engaged, condition: grappled}
Shove: {range: engaged, condition: prone}
Break Free: {range: self}
Stabilize: {range: engaged}

# Barbarian
Rage: {time: bonus, range: self, more_uses: {1: 2, 3: 3, 6: 4, 12: 5, 17: 6, 20: 99}, scale: {1: 2, 9: 3, 16: 4}, lasts: 1,
  gives: {adds: {strength damage: scale}, advantage: [strength check, strength save], resists: [bludgeoning, piercing, slashing]}}
Unarmored Defense: {time: passive}
Reckless Attack: {time: free, range: self, lasts: turn, gives: {advantage: [strength melee, attacked]}}
Danger Sense: {time: passive, gives: {advantage: dexterity save}}
Feral Instinct: {time: passive, gives: {advantage: initiative}}
Brutal Critical: {time: passive, scale: {9: 1, 13: 2, 17: 3}, gives: {adds: {critical dice: scale}}}
Frenzy: {time: free, range: self, lasts: 1, gives: {adds: {bonus attack: 1}}}
Relentless Rage: {time: passive}
Indomitable Might: {time: passive}
Intimidating Presence: {range: near, save: wis, condition: frightened, lasts: next turn}
Extra Attack: {time: passive, gives: {adds: {attacks: 1}}}
Extra Attack (2): {time: passive, gives: {adds: {attacks: 1}}}
Extra Attack (3): {time: passive, gives: {adds: {attacks: 1}}}

# Bard
Bardic Inspiration: {time: bonus, range: far, uses: cha, scale: {1: 1d6, 5: 1d8, 10: 1d10, 15: 1d12}, lasts: 10, gives: {adds: {failed roll: scale}, once: true}}
Font of Inspiration: {time: passive}
Jack of All Trades: {time: passive}
Song of Rest: {time: passive, scale: {2: 1d6, 9: 1d8, 13: 1d10, 17: 1d12}, heal: scale}
Cutting Words: {time: reaction, trigger: hit, range: far, cost: {Bardic Inspiration: 1}, scale: {1: 1d6, 5: 1d8, 10: 1d10, 15: 1d12}, gives: {adds: {attack: -scale}}}
Countercharm: {range: near, targets: 8, lasts: next turn, gives: {advantage: [frightened save, charmed save]}}

# Cleric
Channel Divinity: {time: passive, more_uses: {2: 1, 6: 2, 18: 3}, returns: short rest}
Turn Undead: {range: near, area: true, targets: 8, cost: {Channel Divinity: 1}, save: wis, only: undead, condition: [frightened, incapacitated], lasts: 1, ends_on: harm}
Destroy Undead: {time: passive}
Divine Intervention: {uses: 1}
Disciple of Life: {time: passive}
Blessed Healer: {time: passive}
Supreme Healing: {time: passive}
Preserve Life: {range: near, targets: 8, cost: {Channel Divinity: 1}, heal: level*5}
Divine Strike: {time: passive, scale: {8: 1d8, 14: 2d8}, gives: {adds: {damage once: scale radiant}}}

# Druid
Wild Shape: {range: self, more_uses: {2: 2, 20: 99}, returns: short rest}
Natural Recovery: {time: passive, uses: 1}
Nature's Ward: {time: passive, gives: {immune: [poison, poisoned]}}

# Fighter, and the fighting styles
Second Wind: {time: bonus, range: self, uses: 1, returns: short rest, heal: 1d10+level}
Action Surge: {time: free, range: self, more_uses: {2: 1, 17: 2}, returns: short rest}
Indomitable: {time: passive, more_uses: {9: 1, 13: 2, 17: 3}}
Improved Critical: {time: passive, gives: {adds: {critical range: 1}}}
Superior Critical: {time: passive, gives: {adds: {critical range: 1}}}
Remarkable Athlete: {time: passive}
Survivor: {time: passive, heal: 5+con}
Archery: {time: passive}
Defense: {time: passive}
Dueling: {time: passive}
Great Weapon Fighting: {time: passive}
Protection: {time: passive}
Two-Weapon Fighting: {time: passive}

# Monk
Martial Arts: {time: passive, scale: {1: 1d4, 5: 1d6, 11: 1d8, 17: 1d10}, damage: scale}
Ki: {time: passive, uses: level, returns: short rest}
Flurry of Blows: {time: bonus, range: engaged, cost: {Ki: 1}, attack: melee, shots: 2}
Patient Defense: {time: bonus, range: self, cost: {Ki: 1}, lasts: turn, gives: {disadvantage: attacked, advantage: dexterity save}}
Step of the Wind: {time: bonus, range: self, cost: {Ki: 1}, does_also: escape}
Deflect Missiles: {time: reaction, trigger: hit, range: self, heal: 1d10+dex+level}
Stunning Strike: {time: rider, range: engaged, cost: {Ki: 1}, save: con, condition: stunned, lasts: next turn}
Open Hand Technique: {time: rider, save: dex, condition: prone}
Ki-Empowered Strikes: {time: passive}
Evasion: {time: passive}
Stillness of Mind: {range: self, cures: [charmed, frightened]}
Purity of Body: {time: passive, gives: {immune: [poison, poisoned]}}
Diamond Soul: {time: passive}
Wholeness of Body: {range: self, uses: 1, heal: level*3}
Empty Body: {range: self, cost: {Ki: 4}, condition: invisible, lasts: 1,
  gives: {resists: [bludgeoning, piercing, slashing, acid, cold, fire, lightning, necrotic, poison, psychic, radiant, thunder]}}

# Paladin
Divine Sense: {range: self, uses: 1+cha}
Lay on Hands: {range: engaged, uses: level*5, never: [undead, construct]}
Divine Smite: {time: rider, range: engaged, damage: 2d8 radiant, upcast: {damage: 1d8}}
Aura of Protection: {time: passive}
Aura of Courage: {time: passive, gives: {immune: frightened}}
Aura of Devotion: {time: passive, gives: {immune: charmed}}
Improved Divine Smite: {time: passive, gives: {adds: {melee damage: 1d8 radiant}}}
Cleansing Touch: {range: engaged, uses: cha, does_also: dispel}
Sacred Weapon: {range: self, cost: {Channel Divinity: 1}, lasts: 1, gives: {adds: {weapon: cha}}}
Turn the Unholy: {range: near, area: true, targets: 8, cost: {Channel Divinity: 1}, save: wis, only: [undead, fiend], condition: [frightened, incapacitated], lasts: 1, ends_on: harm}

# Ranger
Colossus Slayer: {time: passive, damage: 1d8}
Steel Will: {time: passive, gives: {advantage: frightened save}}

# Rogue
Sneak Attack: {time: passive, scale: {1: 1d6, 3: 2d6, 5: 3d6, 7: 4d6, 9: 5d6, 11: 6d6, 13: 7d6, 15: 8d6, 17: 9d6, 19: 10d6}, damage: scale}
Cunning Action: {time: passive}
Uncanny Dodge: {time: reaction, trigger: hit, range: self}
Reliable Talent: {time: passive}
Slippery Mind: {time: passive}
Elusive: {time: passive}
Stroke of Luck: {time: free, uses: 1, returns: short rest}
Supreme Sneak: {time: passive, gives: {advantage: stealth}}

# Sorcerer
Sorcery Points: {time: passive, uses: level}
Flexible Casting: {time: bonus, range: self}
Quickened Spell: {time: rider, cost: {Sorcery Points: 2}}
Twinned Spell: {time: rider, cost: {Sorcery Points: 1}}
Empowered Spell: {time: rider, cost: {Sorcery Points: 1}}
Heightened Spell: {time: rider, cost: {Sorcery Points: 3}}
Careful Spell: {time: rider, cost: {Sorcery Points: 1}}
Distant Spell: {time: rider, cost: {Sorcery Points: 1}}
Extended Spell: {time: rider, cost: {Sorcery Points: 1}}
Subtle Spell: {time: rider, cost: {Sorcery Points: 1}}
Draconic Resilience: {time: passive, gives: {adds: {base armour: 13, hit points: level}}}
Elemental Affinity: {time: passive}

# Warlock
Agonizing Blast: {time: passive}
Armor of Shadows: {range: self, lasts: 480, gives: {adds: {base armour: 13}}}
Fiendish Vigor: {range: self, temporary: 1d4+4}
Thirsting Blade: {time: passive, gives: {adds: {attacks: 1}}}
Dark One's Blessing: {time: passive, temporary: cha+level}
Dark One's Own Luck: {time: free, range: self, uses: 1, returns: short rest, lasts: 10, gives: {adds: {check: 1d10, save: 1d10}, once: true}}
Hurl Through Hell: {time: rider, uses: 1, damage: 10d10 psychic}

# Wizard
Arcane Recovery: {time: passive, uses: 1}
Sculpt Spells: {time: passive}
Potent Cantrip: {time: passive}
Empowered Evocation: {time: passive}

# Species
Dwarven Resilience: {time: passive, gives: {advantage: poisoned save, resists: poison}}
Dwarven Toughness: {time: passive, gives: {adds: {hit points: level}}}
Fey Ancestry: {time: passive, gives: {advantage: charmed save, immune: sleep}}
Halfling Luck: {time: passive}
Brave: {time: passive, gives: {advantage: frightened save}}
Breath Weapon: {range: near, area: true, targets: 3, uses: 1, returns: short rest, save: dex, half: true, scale: {1: 2d6, 6: 3d6, 11: 4d6, 16: 5d6}, damage: scale fire}
Draconic Resistance: {time: passive, gives: {resists: fire}}
Gnome Cunning: {time: passive, gives: {advantage: [intelligence magic save, wisdom magic save, charisma magic save]}}
Relentless Endurance: {time: passive, uses: 1}
Savage Attacks: {time: passive, gives: {adds: {critical dice: 1}}}
Hellish Resistance: {time: passive, gives: {resists: fire}}
