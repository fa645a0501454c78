# The SRD's creatures, the commonest first, in the format of bot/game/campaign/rulebook.py.
# An action with `time: bonus` is used beside the creature's action. It also stands for a legendary action.
# What the format cannot express, such as a charge or a curse, is named among the traits for the referee.

# The commonest foes
Goblin:
  {challenge: 0.25, size: small, armour: 15, hit_points: 7, stats: [8, 14, 10, 10, 8, 8], skills: {stealth: 6}, traits: [Nimble Escape],
   actions: [{name: Scimitar, attack: melee, bonus: 4, damage: 1d6+2 slashing}, {name: Shortbow, attack: ranged, bonus: 4, damage: 1d6+2 piercing}]}
Bandit:
  {challenge: 0.125, armour: 12, hit_points: 11, stats: [11, 12, 12, 10, 10, 10],
   actions: [{name: Scimitar, attack: melee, bonus: 3, damage: 1d6+1 slashing},
     {name: Light Crossbow, attack: ranged, bonus: 3, damage: 1d8+1 piercing}]}
Guard:
  {challenge: 0.125, armour: 16, hit_points: 11, stats: [13, 12, 12, 10, 11, 10], skills: {perception: 2},
   actions: [{name: Spear, attack: melee, bonus: 3, damage: 1d6+1 piercing}, {name: Thrown Spear, attack: ranged, bonus: 3, damage: 1d6+1 piercing}]}
Wolf:
  {challenge: 0.25, type: beast, armour: 13, hit_points: 11, stats: [12, 15, 12, 3, 12, 6], skills: {perception: 3, stealth: 4},
   traits: [Keen Senses, Pack Tactics],
   actions: [{name: Bite, attack: melee, bonus: 4, damage: 2d4+2 piercing, then: {save: str, dc: 11, condition: prone}}]}
Skeleton:
  {challenge: 0.25, type: undead, armour: 13, hit_points: 13, stats: [10, 14, 15, 6, 8, 5], immune: [poison, exhausted, poisoned],
   vulnerable: [bludgeoning],
   actions: [{name: Shortsword, attack: melee, bonus: 4, damage: 1d6+2 piercing}, {name: Shortbow, attack: ranged, bonus: 4, damage: 1d6+2 piercing}]}
Zombie:
  {challenge: 0.25, type: undead, armour: 8, hit_points: 22, stats: [13, 6, 16, 3, 6, 5], saves: {wis: 0}, immune: [poison, poisoned],
   traits: [Undead Fortitude],
   actions: [{name: Slam, attack: melee, bonus: 3, damage: 1d6+1 bludgeoning}]}
Orc:
  {challenge: 0.5, armour: 13, hit_points: 15, stats: [16, 12, 16, 7, 11, 10], skills: {intimidation: 2}, traits: [Aggressive],
   actions: [{name: Greataxe, attack: melee, bonus: 5, damage: 1d12+3 slashing}, {name: Javelin, attack: melee, bonus: 5, damage: 1d6+3 piercing},
     {name: Thrown Javelin, attack: ranged, bonus: 5, damage: 1d6+3 piercing}]}
Kobold:
  {challenge: 0.125, size: small, armour: 12, hit_points: 5, stats: [7, 15, 9, 8, 7, 8], traits: [Pack Tactics, Sunlight Sensitivity],
   actions: [{name: Dagger, attack: melee, bonus: 4, damage: 1d4+2 piercing}, {name: Sling, attack: ranged, bonus: 4, damage: 1d4+2 bludgeoning}]}
Cultist:
  {challenge: 0.125, armour: 12, hit_points: 9, stats: [11, 12, 10, 10, 11, 10], skills: {deception: 2, religion: 2}, traits: [Dark Devotion],
   actions: [{name: Scimitar, attack: melee, bonus: 3, damage: 1d6+1 slashing}]}
Giant Rat:
  {challenge: 0.125, type: beast, size: small, armour: 12, hit_points: 7, stats: [7, 15, 11, 2, 10, 4], traits: [Keen Senses, Pack Tactics],
   actions: [{name: Bite, attack: melee, bonus: 4, damage: 1d4+2 piercing}]}
Giant Spider:
  {challenge: 1, type: beast, size: large, armour: 14, hit_points: 26, stats: [14, 16, 12, 2, 11, 4], skills: {stealth: 7},
   traits: [Spider Climb, Web Sense],
   actions: [{name: Bite, attack: melee, bonus: 5, damage: 1d8+3 piercing, then: {save: con, dc: 11, half: true, damage: 2d8 poison}},
     {name: Web, attack: ranged, bonus: 5, recharge: 5, then: {condition: restrained, dc: 12}}]}
Hobgoblin:
  {challenge: 0.5, armour: 18, hit_points: 11, stats: [13, 12, 12, 10, 10, 9], traits: [Martial Advantage], sneak_attack: 2d6,
   actions: [{name: Longsword, attack: melee, bonus: 3, damage: 1d8+1 slashing}, {name: Longbow, attack: ranged, bonus: 3, damage: 1d8+1 piercing}]}
Bugbear:
  {challenge: 1, armour: 16, hit_points: 27, stats: [15, 14, 13, 8, 11, 9], skills: {stealth: 6, survival: 2}, traits: [Surprise Attack],
   actions: [{name: Morningstar, attack: melee, bonus: 4, damage: 2d8+2 piercing}, {name: Javelin, attack: melee, bonus: 4, damage: 2d6+2 piercing},
     {name: Thrown Javelin, attack: ranged, bonus: 4, damage: 1d6+2 piercing}]}
Gnoll:
  {challenge: 0.5, armour: 15, hit_points: 22, stats: [14, 12, 11, 6, 10, 7], traits: [Rampage],
   actions: [{name: Spear, attack: melee, bonus: 4, damage: 1d6+2 piercing}, {name: Bite, attack: melee, bonus: 4, damage: 1d4+2 piercing},
     {name: Longbow, attack: ranged, bonus: 3, damage: 1d8+1 piercing}]}
Ogre:
  {challenge: 2, type: giant, size: large, armour: 11, hit_points: 59, stats: [19, 8, 16, 5, 7, 7],
   actions: [{name: Greatclub, attack: melee, bonus: 6, damage: 2d8+4 bludgeoning}, {name: Javelin, attack: melee, bonus: 6, damage: 2d6+4 piercing},
     {name: Thrown Javelin, attack: ranged, bonus: 6, damage: 2d6+4 piercing}]}
Troll:
  {challenge: 5, type: giant, size: large, armour: 15, hit_points: 84, stats: [18, 13, 20, 7, 9, 7], skills: {perception: 2}, traits: [Keen Senses],
   regenerates: 10, multiattack: [Bite, Claw, Claw],
   actions: [{name: Bite, attack: melee, bonus: 7, damage: 1d6+4 piercing}, {name: Claw, attack: melee, bonus: 7, damage: 2d6+4 slashing}]}
Owlbear:
  {challenge: 3, type: monstrosity, size: large, armour: 13, hit_points: 59, stats: [20, 12, 17, 3, 12, 7], skills: {perception: 3},
   traits: [Keen Senses], multiattack: [Beak, Claws],
   actions: [{name: Beak, attack: melee, bonus: 7, damage: 1d10+5 piercing}, {name: Claws, attack: melee, bonus: 7, damage: 2d8+5 slashing}]}
Dire Wolf:
  {challenge: 1, type: beast, size: large, armour: 14, hit_points: 37, stats: [17, 15, 15, 3, 12, 7], skills: {perception: 3, stealth: 4},
   traits: [Keen Senses, Pack Tactics],
   actions: [{name: Bite, attack: melee, bonus: 5, damage: 2d6+3 piercing, then: {save: str, dc: 13, condition: prone}}]}
Ghoul:
  {challenge: 1, type: undead, armour: 12, hit_points: 22, stats: [13, 15, 10, 7, 10, 6], immune: [poison, charmed, exhausted, poisoned],
   actions: [{name: Claws, attack: melee, bonus: 4, damage: 2d4+2 slashing, then: {save: con, dc: 10, condition: paralyzed, lasts: 1, ends_on: save, never: [undead, elf]}},
     {name: Bite, attack: melee, bonus: 2, damage: 2d6+2 piercing}]}
Mimic:
  {challenge: 2, type: monstrosity, armour: 12, hit_points: 58, stats: [17, 12, 15, 5, 13, 8], skills: {stealth: 5}, immune: [acid, prone],
   traits: [Shapechanger, False Appearance, Adhesive],
   actions: [{name: Pseudopod, attack: melee, bonus: 5, damage: 1d8+3 bludgeoning, then: {condition: grappled, dc: 13}},
     {name: Bite, attack: melee, bonus: 5, damage: 1d8+3 piercing and 1d8 acid}]}

# People
Commoner:
  {challenge: 0, armour: 10, hit_points: 4, stats: [10, 10, 10, 10, 10, 10],
   actions: [{name: Club, attack: melee, bonus: 2, damage: 1d4 bludgeoning}]}
Thug:
  {challenge: 0.5, armour: 11, hit_points: 32, stats: [15, 11, 14, 10, 10, 11], skills: {intimidation: 2}, traits: [Pack Tactics],
   multiattack: [Mace, Mace],
   actions: [{name: Mace, attack: melee, bonus: 4, damage: 1d6+2 bludgeoning},
     {name: Heavy Crossbow, attack: ranged, bonus: 2, damage: 1d10 piercing}]}
Bandit Captain:
  {challenge: 2, armour: 15, hit_points: 65, stats: [15, 16, 14, 14, 11, 14], saves: {str: 4, dex: 5, wis: 2}, skills: {athletics: 4, deception: 4},
   traits: [Parry], multiattack: [Scimitar, Scimitar, Dagger],
   actions: [{name: Scimitar, attack: melee, bonus: 5, damage: 1d6+3 slashing}, {name: Dagger, attack: melee, bonus: 5, damage: 1d4+3 piercing},
     {name: Thrown Dagger, attack: ranged, bonus: 5, damage: 1d4+3 piercing, shots: 2}]}
Scout:
  {challenge: 0.5, armour: 13, hit_points: 16, stats: [11, 14, 12, 11, 13, 11], skills: {nature: 4, perception: 5, stealth: 6, survival: 5},
   traits: [Keen Senses], multiattack: [Shortsword, Shortsword],
   actions: [{name: Shortsword, attack: melee, bonus: 4, damage: 1d6+2 piercing},
     {name: Longbow, attack: ranged, bonus: 4, damage: 1d8+2 piercing, shots: 2}]}
Spy:
  {challenge: 1, armour: 12, hit_points: 27, stats: [10, 15, 10, 12, 14, 16],
   skills: {deception: 5, insight: 4, investigation: 5, perception: 6, persuasion: 5, sleight of hand: 4, stealth: 4}, traits: [Cunning Action],
   sneak_attack: 2d6, multiattack: [Shortsword, Shortsword],
   actions: [{name: Shortsword, attack: melee, bonus: 4, damage: 1d6+2 piercing},
     {name: Hand Crossbow, attack: ranged, bonus: 4, damage: 1d6+2 piercing}]}
Acolyte:
  {challenge: 0.25, armour: 10, hit_points: 9, stats: [10, 10, 10, 10, 14, 11], skills: {medicine: 4, religion: 2},
   actions: [{name: Club, attack: melee, bonus: 2, damage: 1d4 bludgeoning}],
   casts: {dc: 12, bonus: 4, level: 1, spells: {Bless: 1, Cure Wounds: 2, Sacred Flame: 0}}}
Priest:
  {challenge: 2, armour: 13, hit_points: 27, stats: [10, 10, 12, 13, 16, 13], skills: {medicine: 7, persuasion: 3, religion: 4},
   traits: [Divine Eminence],
   actions: [{name: Mace, attack: melee, bonus: 2, damage: 1d6 bludgeoning}],
   casts: {dc: 13, bonus: 5, level: 5, spells: {Spirit Guardians: 1, Spiritual Weapon: 1, Guiding Bolt: 2, Cure Wounds: 2, Sacred Flame: 0}}}
Cult Fanatic:
  {challenge: 2, armour: 13, hit_points: 33, stats: [11, 14, 12, 10, 13, 14], skills: {deception: 4, persuasion: 4, religion: 2},
   traits: [Dark Devotion], multiattack: [Dagger, Dagger],
   actions: [{name: Dagger, attack: melee, bonus: 4, damage: 1d4+2 piercing}],
   casts: {dc: 11, bonus: 3, level: 4, spells: {Hold Person: 2, Spiritual Weapon: 1, Inflict Wounds: 3, Sacred Flame: 0}}}
Noble:
  {challenge: 0.125, armour: 15, hit_points: 9, stats: [11, 12, 11, 12, 14, 16], skills: {deception: 5, insight: 4, persuasion: 5}, traits: [Parry],
   actions: [{name: Rapier, attack: melee, bonus: 3, damage: 1d8+1 piercing}]}
Knight:
  {challenge: 3, armour: 18, hit_points: 52, stats: [16, 11, 14, 11, 11, 15], saves: {con: 4, wis: 2}, traits: [Parry, Brave, Leadership],
   multiattack: [Greatsword, Greatsword],
   actions: [{name: Greatsword, attack: melee, bonus: 5, damage: 2d6+3 slashing},
     {name: Heavy Crossbow, attack: ranged, bonus: 2, damage: 1d10 piercing}]}
Veteran:
  {challenge: 3, armour: 17, hit_points: 58, stats: [16, 13, 14, 10, 11, 10], skills: {athletics: 5, perception: 2},
   multiattack: [Longsword, Longsword, Shortsword],
   actions: [{name: Longsword, attack: melee, bonus: 5, damage: 1d8+3 slashing}, {name: Shortsword, attack: melee, bonus: 5, damage: 1d6+3 piercing},
     {name: Heavy Crossbow, attack: ranged, bonus: 3, damage: 1d10+1 piercing}]}
Berserker:
  {challenge: 2, armour: 13, hit_points: 67, stats: [16, 12, 17, 9, 11, 9], traits: [Reckless],
   actions: [{name: Greataxe, attack: melee, bonus: 5, damage: 1d12+3 slashing}]}
Tribal Warrior:
  {challenge: 0.125, armour: 12, hit_points: 11, stats: [13, 11, 12, 8, 11, 8], traits: [Pack Tactics],
   actions: [{name: Spear, attack: melee, bonus: 3, damage: 1d6+1 piercing}, {name: Thrown Spear, attack: ranged, bonus: 3, damage: 1d6+1 piercing}]}
Druid:
  {challenge: 2, armour: 11, hit_points: 27, stats: [10, 12, 13, 12, 15, 11], skills: {medicine: 4, nature: 3, perception: 4},
   actions: [{name: Quarterstaff, attack: melee, bonus: 2, damage: 1d6 bludgeoning}],
   casts: {dc: 12, bonus: 4, level: 4, spells: {Thunderwave: 3, Entangle: 1, Produce Flame: 0}}}
Mage:
  {challenge: 6, armour: 12, hit_points: 40, stats: [9, 14, 11, 17, 12, 11], saves: {int: 6, wis: 4}, skills: {arcana: 6, history: 6},
   actions: [{name: Dagger, attack: melee, bonus: 5, damage: 1d4+2 piercing}],
   casts: {dc: 14, bonus: 6, level: 9, spells: {Cone of Cold: 1, Ice Storm: 2, Fireball: 3, Magic Missile: 2, Shield: 2, Fire Bolt: 0}}}
Gladiator:
  {challenge: 5, armour: 16, hit_points: 112, stats: [18, 15, 16, 10, 12, 15], saves: {str: 7, dex: 5, con: 6},
   skills: {athletics: 10, intimidation: 5}, traits: [Parry, Brave], multiattack: [Shield Bash, Spear, Spear],
   actions: [{name: Spear, attack: melee, bonus: 7, damage: 2d6+4 piercing},
     {name: Shield Bash, attack: melee, bonus: 7, damage: 2d4+4 bludgeoning, then: {save: str, dc: 15, condition: prone}},
     {name: Thrown Spear, attack: ranged, bonus: 7, damage: 2d6+4 piercing, shots: 2}]}
Assassin:
  {challenge: 8, armour: 15, hit_points: 78, stats: [11, 16, 14, 13, 11, 10], saves: {dex: 6, int: 4},
   skills: {acrobatics: 6, deception: 3, perception: 3, stealth: 9}, resists: [poison], traits: [Assassinate, Evasion], sneak_attack: 4d6,
   multiattack: [Shortsword, Shortsword],
   actions: [{name: Shortsword, attack: melee, bonus: 6, damage: 1d6+3 piercing, then: {save: con, dc: 15, half: true, damage: 7d6 poison}},
     {name: Light Crossbow, attack: ranged, bonus: 6, damage: 1d8+3 piercing, then: {save: con, dc: 15, half: true, damage: 7d6 poison}}]}
Archmage:
  {challenge: 12, armour: 12, hit_points: 99, stats: [10, 14, 12, 20, 15, 16], saves: {int: 9, wis: 6}, skills: {arcana: 13, history: 13},
   resists: [nonmagical], traits: [Magic Resistance],
   actions: [{name: Dagger, attack: melee, bonus: 6, damage: 1d4+2 piercing}],
   casts: {dc: 17, bonus: 9, level: 18, spells: {Cone of Cold: 3, Lightning Bolt: 3, Banishment: 1, Magic Missile: 4, Fire Bolt: 0}}}
Lizardfolk:
  {challenge: 0.5, armour: 15, hit_points: 22, stats: [15, 10, 13, 7, 12, 7], skills: {perception: 3, stealth: 4, survival: 5}, traits: [Swimming],
   multiattack: [Bite, Heavy Club],
   actions: [{name: Bite, attack: melee, bonus: 4, damage: 1d6+2 piercing}, {name: Heavy Club, attack: melee, bonus: 4, damage: 1d6+2 bludgeoning},
     {name: Javelin, attack: melee, bonus: 4, damage: 1d6+2 piercing}, {name: Thrown Javelin, attack: ranged, bonus: 4, damage: 1d6+2 piercing}]}
Drow:
  {challenge: 0.25, armour: 15, hit_points: 13, stats: [10, 14, 10, 11, 11, 12], skills: {perception: 2, stealth: 4},
   traits: [Fey Ancestry, Sunlight Sensitivity],
   actions: [{name: Shortsword, attack: melee, bonus: 4, damage: 1d6+2 piercing},
     {name: Hand Crossbow, attack: ranged, bonus: 4, damage: 1d6+2 piercing, then: {save: con, dc: 13, condition: poisoned, lasts: 60}}]}
Duergar:
  {challenge: 1, armour: 16, hit_points: 26, stats: [14, 11, 14, 11, 10, 9], resists: [poison], traits: [Enlarge, Invisibility, Sunlight Sensitivity],
   actions: [{name: War Pick, attack: melee, bonus: 4, damage: 1d8+2 piercing}, {name: Javelin, attack: melee, bonus: 4, damage: 1d6+2 piercing},
     {name: Thrown Javelin, attack: ranged, bonus: 4, damage: 1d6+2 piercing}]}
Sahuagin:
  {challenge: 0.5, armour: 12, hit_points: 22, stats: [13, 11, 12, 12, 13, 9], skills: {perception: 5}, traits: [Blood Frenzy, Swimming],
   multiattack: [Bite, Spear],
   actions: [{name: Bite, attack: melee, bonus: 3, damage: 1d4+1 piercing}, {name: Claws, attack: melee, bonus: 3, damage: 1d4+1 slashing},
     {name: Spear, attack: melee, bonus: 3, damage: 1d6+1 piercing}, {name: Thrown Spear, attack: ranged, bonus: 3, damage: 1d6+1 piercing}]}
Merfolk:
  {challenge: 0.125, armour: 11, hit_points: 11, stats: [10, 13, 12, 11, 11, 12], skills: {perception: 2}, traits: [Swimming],
   actions: [{name: Spear, attack: melee, bonus: 2, damage: 1d6 piercing}, {name: Thrown Spear, attack: ranged, bonus: 2, damage: 1d6 piercing}]}
Grimlock:
  {challenge: 0.25, armour: 11, hit_points: 11, stats: [16, 12, 12, 9, 8, 6], skills: {athletics: 5, perception: 3, stealth: 3}, immune: [blinded],
   traits: [Blindsight, Keen Senses],
   actions: [{name: Spiked Bone Club, attack: melee, bonus: 5, damage: 1d4+3 bludgeoning and 1d4 piercing}]}
Werewolf, Hybrid Form:
  {challenge: 3, armour: 12, hit_points: 58, stats: [15, 13, 14, 10, 11, 10], skills: {perception: 4, stealth: 3}, immune: [unsilvered],
   traits: [Shapechanger, Lycanthropy, Keen Senses], multiattack: [Bite, Claws],
   actions: [{name: Bite, attack: melee, bonus: 4, damage: 1d8+2 piercing}, {name: Claws, attack: melee, bonus: 4, damage: 2d4+2 slashing}]}
Wererat, Hybrid Form:
  {challenge: 2, armour: 12, hit_points: 33, stats: [10, 15, 12, 11, 10, 8], skills: {perception: 2, stealth: 4}, immune: [unsilvered],
   traits: [Shapechanger, Lycanthropy, Keen Senses], multiattack: [Bite, Shortsword],
   actions: [{name: Bite, attack: melee, bonus: 4, damage: 1d4+2 piercing}, {name: Shortsword, attack: melee, bonus: 4, damage: 1d6+2 piercing},
     {name: Hand Crossbow, attack: ranged, bonus: 4, damage: 1d6+2 piercing}]}
Wereboar, Hybrid Form:
  {challenge: 4, armour: 11, hit_points: 78, stats: [17, 10, 15, 10, 11, 8], skills: {perception: 2}, immune: [unsilvered],
   traits: [Shapechanger, Lycanthropy, Charge, Relentless], multiattack: [Maul, Tusks],
   actions: [{name: Maul, attack: melee, bonus: 5, damage: 2d6+3 bludgeoning}, {name: Tusks, attack: melee, bonus: 5, damage: 2d6+3 slashing}]}
Weretiger, Hybrid Form:
  {challenge: 4, armour: 12, hit_points: 120, stats: [17, 15, 16, 10, 13, 11], skills: {perception: 5, stealth: 4}, immune: [unsilvered],
   traits: [Shapechanger, Lycanthropy, Pounce], multiattack: [Claw, Claw],
   actions: [{name: Bite, attack: melee, bonus: 5, damage: 1d10+3 piercing}, {name: Claw, attack: melee, bonus: 5, damage: 1d8+3 slashing},
     {name: Longbow, attack: ranged, bonus: 4, damage: 1d8+2 piercing, shots: 2}]}
Werebear, Hybrid Form:
  {challenge: 5, size: large, armour: 11, hit_points: 135, stats: [19, 10, 17, 11, 12, 12], skills: {perception: 7}, immune: [unsilvered],
   traits: [Shapechanger, Lycanthropy, Keen Senses], multiattack: [Claw, Claw],
   actions: [{name: Bite, attack: melee, bonus: 7, damage: 2d10+4 piercing}, {name: Claw, attack: melee, bonus: 7, damage: 2d8+4 slashing},
     {name: Greataxe, attack: melee, bonus: 7, damage: 1d12+4 slashing}]}

# Undead
Ghast:
  {challenge: 2, type: undead, armour: 13, hit_points: 36, stats: [16, 17, 10, 11, 10, 8], resists: [necrotic],
   immune: [poison, charmed, exhausted, poisoned], traits: [Stench, Turning Defiance],
   actions: [{name: Claws, attack: melee, bonus: 5, damage: 2d6+3 slashing, then: {save: con, dc: 10, condition: paralyzed, lasts: 1, ends_on: save, never: undead}},
     {name: Bite, attack: melee, bonus: 3, damage: 2d8+3 piercing}]}
Shadow:
  {challenge: 0.5, type: undead, armour: 12, hit_points: 16, stats: [6, 14, 13, 6, 10, 8], skills: {stealth: 4},
   resists: [acid, cold, fire, lightning, thunder, nonmagical],
   immune: [necrotic, poison, exhausted, frightened, grappled, paralyzed, petrified, poisoned, prone, restrained], vulnerable: [radiant],
   traits: [Amorphous, Shadow Stealth, Sunlight Weakness],
   actions: [{name: Strength Drain, attack: melee, bonus: 4, damage: 2d6+2 necrotic}]}
Specter:
  {challenge: 1, type: undead, armour: 12, hit_points: 22, stats: [1, 14, 11, 10, 10, 11],
   resists: [acid, cold, fire, lightning, thunder, nonmagical],
   immune: [necrotic, poison, charmed, exhausted, grappled, paralyzed, petrified, poisoned, prone, restrained, unconscious],
   traits: [Flying, Incorporeal Movement, Sunlight Sensitivity],
   actions: [{name: Life Drain, attack: melee, bonus: 4, damage: 3d6 necrotic}]}
Wight:
  {challenge: 3, type: undead, armour: 14, hit_points: 45, stats: [15, 14, 16, 10, 13, 15], skills: {perception: 3, stealth: 4},
   resists: [necrotic, unsilvered], immune: [poison, exhausted, poisoned], traits: [Sunlight Sensitivity], multiattack: [Longsword, Longsword],
   actions: [{name: Longsword, attack: melee, bonus: 4, damage: 1d8+2 slashing}, {name: Life Drain, attack: melee, bonus: 4, damage: 1d6+2 necrotic},
     {name: Longbow, attack: ranged, bonus: 4, damage: 1d8+2 piercing, shots: 2}]}
Ghost:
  {challenge: 4, type: undead, armour: 11, hit_points: 45, stats: [7, 13, 10, 10, 12, 17], resists: [acid, fire, lightning, thunder, nonmagical],
   immune: [cold, necrotic, poison, charmed, exhausted, grappled, paralyzed, petrified, poisoned, prone, restrained, frightened],
   traits: [Flying, Incorporeal Movement, Etherealness, Possession],
   actions: [{name: Withering Touch, attack: melee, bonus: 5, damage: 4d6+3 necrotic},
     {name: Horrifying Visage, range: far, area: true, targets: 4, save: wis, dc: 13, condition: frightened, lasts: 1, ends_on: save, never: undead, uses: 1}]}
Wraith:
  {challenge: 5, type: undead, armour: 13, hit_points: 67, stats: [6, 16, 16, 12, 14, 15],
   resists: [acid, cold, fire, lightning, thunder, unsilvered],
   immune: [necrotic, poison, charmed, exhausted, grappled, paralyzed, petrified, poisoned, prone, restrained],
   traits: [Flying, Incorporeal Movement, Sunlight Sensitivity, Create Specter],
   actions: [{name: Life Drain, attack: melee, bonus: 6, damage: 4d8+3 necrotic}]}
Mummy:
  {challenge: 3, type: undead, armour: 11, hit_points: 58, stats: [16, 8, 15, 6, 10, 12], saves: {wis: 2}, resists: [nonmagical],
   immune: [necrotic, poison, charmed, exhausted, frightened, paralyzed, poisoned], vulnerable: [fire], traits: [Mummy Rot],
   actions: [{name: Rotting Fist, attack: melee, bonus: 5, damage: 2d6+3 bludgeoning and 3d6 necrotic},
     {name: Dreadful Glare, time: bonus, range: far, save: wis, dc: 11, condition: frightened, lasts: next turn}]}
Ogre Zombie:
  {challenge: 2, type: undead, size: large, armour: 8, hit_points: 85, stats: [19, 6, 18, 3, 6, 5], saves: {wis: 0}, immune: [poison, poisoned],
   traits: [Undead Fortitude],
   actions: [{name: Morningstar, attack: melee, bonus: 6, damage: 2d8+4 bludgeoning}]}
Minotaur Skeleton:
  {challenge: 2, type: undead, size: large, armour: 12, hit_points: 67, stats: [18, 11, 15, 6, 8, 5], immune: [poison, exhausted, poisoned],
   vulnerable: [bludgeoning], traits: [Charge],
   actions: [{name: Greataxe, attack: melee, bonus: 6, damage: 2d12+4 slashing}, {name: Gore, attack: melee, bonus: 6, damage: 2d8+4 piercing}]}
Warhorse Skeleton:
  {challenge: 0.5, type: undead, size: large, armour: 13, hit_points: 22, stats: [18, 12, 15, 2, 8, 5], immune: [poison, exhausted, poisoned],
   vulnerable: [bludgeoning],
   actions: [{name: Hooves, attack: melee, bonus: 6, damage: 2d6+4 bludgeoning}]}
Will-o'-Wisp:
  {challenge: 2, type: undead, size: tiny, armour: 19, hit_points: 22, stats: [1, 28, 10, 13, 14, 11],
   resists: [acid, cold, fire, necrotic, thunder, nonmagical],
   immune: [lightning, poison, exhausted, grappled, paralyzed, poisoned, prone, restrained, unconscious],
   traits: [Flying, Incorporeal Movement, Invisibility, Consume Life],
   actions: [{name: Shock, attack: melee, bonus: 4, damage: 2d8 lightning}]}
Vampire Spawn:
  {challenge: 5, type: undead, armour: 15, hit_points: 82, stats: [16, 16, 16, 11, 10, 12], saves: {dex: 6, wis: 3},
   skills: {perception: 3, stealth: 6}, resists: [necrotic, nonmagical], traits: [Spider Climb, Vampire Weaknesses], regenerates: 10,
   multiattack: [Claws, Bite],
   actions: [{name: Claws, attack: melee, bonus: 6, damage: 2d4+3 slashing},
     {name: Bite, attack: melee, bonus: 6, damage: 1d6+3 piercing and 2d6 necrotic, does_also: drain}]}
Vampire, Vampire Form:
  {challenge: 13, type: undead, armour: 16, hit_points: 144, stats: [18, 18, 18, 17, 15, 18], saves: {dex: 9, wis: 7, cha: 9},
   skills: {perception: 7, stealth: 9}, resists: [necrotic, nonmagical],
   traits: [Legendary Resistance, Legendary Actions, Shapechanger, Misty Escape, Spider Climb, Vampire Weaknesses], regenerates: 20,
   multiattack: [Unarmed Strike, Unarmed Strike],
   actions: [{name: Unarmed Strike, attack: melee, bonus: 9, damage: 1d8+4 bludgeoning},
     {name: Bite, attack: melee, bonus: 9, damage: 1d6+4 piercing and 3d6 necrotic, time: bonus, does_also: drain},
     {name: Charm, range: near, save: wis, dc: 17, condition: charmed, lasts: 1440, ends_on: harm, only: humanoid}]}
Mummy Lord:
  {challenge: 15, type: undead, armour: 17, hit_points: 97, stats: [18, 10, 17, 11, 18, 16], saves: {con: 8, int: 5, wis: 9, cha: 8},
   skills: {history: 5, religion: 5}, immune: [necrotic, poison, nonmagical, charmed, exhausted, frightened, paralyzed, poisoned], vulnerable: [fire],
   traits: [Magic Resistance, Legendary Actions, Rejuvenation, Mummy Rot],
   actions: [{name: Rotting Fist, attack: melee, bonus: 9, damage: 3d6+4 bludgeoning and 6d6 necrotic},
     {name: Dreadful Glare, time: bonus, range: far, save: wis, dc: 16, condition: frightened, lasts: next turn}],
   casts: {dc: 17, bonus: 9, level: 10, spells: {Harm: 1, Insect Plague: 1, Hold Person: 2, Guiding Bolt: 4, Sacred Flame: 0}}}
Lich:
  {challenge: 21, type: undead, armour: 17, hit_points: 135, stats: [11, 16, 16, 20, 14, 16], saves: {con: 10, int: 12, wis: 9},
   skills: {arcana: 19, history: 12, insight: 9, perception: 9}, resists: [cold, lightning, necrotic],
   immune: [poison, nonmagical, charmed, exhausted, frightened, paralyzed, poisoned],
   traits: [Legendary Resistance, Legendary Actions, Rejuvenation, Turn Resistance, Truesight],
   actions: [{name: Paralyzing Touch, attack: melee, bonus: 12, damage: 3d6 cold, then: {save: con, dc: 18, condition: paralyzed, lasts: 1, ends_on: save}},
     {name: Disrupt Life, time: bonus, range: near, area: true, targets: 3, save: con, dc: 18, half: true, damage: 6d6 necrotic, never: undead}],
   casts: {dc: 20, bonus: 12, level: 18, spells: {Power Word Kill: 1, Power Word Stun: 1, Finger of Death: 1, Disintegrate: 1, Blight: 3, Fireball: 3, Shield: 4, Ray of Frost: 0}}}

# Beasts
Brown Bear:
  {challenge: 1, type: beast, size: large, armour: 11, hit_points: 34, stats: [19, 10, 16, 2, 13, 7], skills: {perception: 3}, traits: [Keen Senses],
   multiattack: [Bite, Claws],
   actions: [{name: Bite, attack: melee, bonus: 5, damage: 1d8+4 piercing}, {name: Claws, attack: melee, bonus: 5, damage: 2d6+4 slashing}]}
Black Bear:
  {challenge: 0.5, type: beast, armour: 11, hit_points: 19, stats: [15, 10, 14, 2, 12, 7], skills: {perception: 3}, traits: [Keen Senses],
   multiattack: [Bite, Claws],
   actions: [{name: Bite, attack: melee, bonus: 3, damage: 1d6+2 piercing}, {name: Claws, attack: melee, bonus: 3, damage: 2d4+2 slashing}]}
Polar Bear:
  {challenge: 2, type: beast, size: large, armour: 12, hit_points: 42, stats: [20, 10, 16, 2, 13, 7], skills: {perception: 3},
   traits: [Keen Senses, Swimming], multiattack: [Bite, Claws],
   actions: [{name: Bite, attack: melee, bonus: 7, damage: 1d8+5 piercing}, {name: Claws, attack: melee, bonus: 7, damage: 2d6+5 slashing}]}
Boar:
  {challenge: 0.25, type: beast, armour: 11, hit_points: 11, stats: [13, 11, 12, 2, 9, 5], traits: [Charge, Relentless],
   actions: [{name: Tusk, attack: melee, bonus: 3, damage: 1d6+1 slashing}]}
Giant Boar:
  {challenge: 2, type: beast, size: large, armour: 12, hit_points: 42, stats: [17, 10, 16, 2, 7, 5], traits: [Charge, Relentless],
   actions: [{name: Tusk, attack: melee, bonus: 5, damage: 2d6+3 slashing}]}
Mastiff:
  {challenge: 0.125, type: beast, armour: 12, hit_points: 5, stats: [13, 14, 12, 3, 12, 7], skills: {perception: 3}, traits: [Keen Senses],
   actions: [{name: Bite, attack: melee, bonus: 3, damage: 1d6+1 piercing, then: {save: str, dc: 11, condition: prone}}]}
Panther:
  {challenge: 0.25, type: beast, armour: 12, hit_points: 13, stats: [14, 15, 10, 3, 14, 7], skills: {perception: 4, stealth: 6},
   traits: [Keen Senses, Pounce, Climbing],
   actions: [{name: Bite, attack: melee, bonus: 4, damage: 1d6+2 piercing}, {name: Claw, attack: melee, bonus: 4, damage: 1d4+2 slashing}]}
Lion:
  {challenge: 1, type: beast, size: large, armour: 12, hit_points: 26, stats: [17, 15, 13, 3, 12, 8], skills: {perception: 3, stealth: 6},
   traits: [Keen Senses, Pack Tactics, Pounce],
   actions: [{name: Bite, attack: melee, bonus: 5, damage: 1d8+3 piercing}, {name: Claw, attack: melee, bonus: 5, damage: 1d6+3 slashing}]}
Tiger:
  {challenge: 1, type: beast, size: large, armour: 12, hit_points: 37, stats: [17, 15, 14, 3, 12, 8], skills: {perception: 3, stealth: 6},
   traits: [Keen Senses, Pounce],
   actions: [{name: Bite, attack: melee, bonus: 5, damage: 1d10+3 piercing}, {name: Claw, attack: melee, bonus: 5, damage: 1d8+3 slashing}]}
Saber-Toothed Tiger:
  {challenge: 2, type: beast, size: large, armour: 12, hit_points: 52, stats: [18, 14, 15, 3, 12, 8], skills: {perception: 3, stealth: 6},
   traits: [Keen Senses, Pounce],
   actions: [{name: Bite, attack: melee, bonus: 6, damage: 1d10+5 piercing}, {name: Claw, attack: melee, bonus: 6, damage: 2d6+5 slashing}]}
Ape:
  {challenge: 0.5, type: beast, armour: 12, hit_points: 19, stats: [16, 14, 14, 6, 12, 7], skills: {athletics: 5, perception: 3}, traits: [Climbing],
   multiattack: [Fist, Fist],
   actions: [{name: Fist, attack: melee, bonus: 5, damage: 1d6+3 bludgeoning}, {name: Rock, attack: ranged, bonus: 5, damage: 1d6+3 bludgeoning}]}
Giant Ape:
  {challenge: 7, type: beast, size: huge, armour: 12, hit_points: 157, stats: [23, 14, 18, 7, 12, 7], skills: {athletics: 9, perception: 4},
   traits: [Climbing], multiattack: [Fist, Fist],
   actions: [{name: Fist, attack: melee, bonus: 9, damage: 3d10+6 bludgeoning}, {name: Rock, attack: ranged, bonus: 9, damage: 7d6+6 bludgeoning}]}
Riding Horse:
  {challenge: 0.25, type: beast, size: large, armour: 10, hit_points: 13, stats: [16, 10, 12, 2, 11, 7],
   actions: [{name: Hooves, attack: melee, bonus: 5, damage: 2d4+3 bludgeoning}]}
Warhorse:
  {challenge: 0.5, type: beast, size: large, armour: 11, hit_points: 19, stats: [18, 12, 13, 2, 12, 7], traits: [Trampling Charge],
   actions: [{name: Hooves, attack: melee, bonus: 6, damage: 2d6+4 bludgeoning}]}
Draft Horse:
  {challenge: 0.25, type: beast, size: large, armour: 10, hit_points: 19, stats: [18, 10, 12, 2, 11, 7],
   actions: [{name: Hooves, attack: melee, bonus: 6, damage: 2d4+4 bludgeoning}]}
Pony:
  {challenge: 0.125, type: beast, armour: 10, hit_points: 11, stats: [15, 10, 13, 2, 11, 7],
   actions: [{name: Hooves, attack: melee, bonus: 4, damage: 2d4+2 bludgeoning}]}
Mule:
  {challenge: 0.125, type: beast, armour: 10, hit_points: 11, stats: [14, 10, 13, 2, 10, 5], traits: [Sure-Footed],
   actions: [{name: Hooves, attack: melee, bonus: 2, damage: 1d4+2 bludgeoning}]}
Camel:
  {challenge: 0.125, type: beast, size: large, armour: 9, hit_points: 15, stats: [16, 8, 14, 2, 8, 5],
   actions: [{name: Bite, attack: melee, bonus: 5, damage: 1d4 bludgeoning}]}
Cat:
  {challenge: 0, type: beast, size: tiny, armour: 12, hit_points: 2, stats: [3, 15, 10, 3, 12, 7], skills: {perception: 3, stealth: 4},
   traits: [Keen Senses, Climbing],
   actions: [{name: Claws, attack: melee, bonus: 0, damage: 1 slashing}]}
Rat:
  {challenge: 0, type: beast, size: tiny, armour: 10, hit_points: 1, stats: [2, 11, 9, 2, 10, 4], traits: [Keen Senses],
   actions: [{name: Bite, attack: melee, bonus: 0, damage: 1 piercing}]}
Bat:
  {challenge: 0, type: beast, size: tiny, armour: 12, hit_points: 1, stats: [2, 15, 8, 2, 12, 4], traits: [Flying, Echolocation],
   actions: [{name: Bite, attack: melee, bonus: 0, damage: 1 piercing}]}
Owl:
  {challenge: 0, type: beast, size: tiny, armour: 11, hit_points: 1, stats: [3, 13, 8, 2, 12, 7], skills: {perception: 3, stealth: 3},
   traits: [Flying, Flyby, Keen Senses],
   actions: [{name: Talons, attack: melee, bonus: 3, damage: 1 slashing}]}
Hawk:
  {challenge: 0, type: beast, size: tiny, armour: 13, hit_points: 1, stats: [5, 16, 8, 2, 14, 6], skills: {perception: 4},
   traits: [Flying, Keen Senses],
   actions: [{name: Talons, attack: melee, bonus: 5, damage: 1 slashing}]}
Eagle:
  {challenge: 0, type: beast, size: small, armour: 12, hit_points: 3, stats: [6, 15, 10, 2, 14, 7], skills: {perception: 4},
   traits: [Flying, Keen Senses],
   actions: [{name: Talons, attack: melee, bonus: 4, damage: 1d4+2 slashing}]}
Raven:
  {challenge: 0, type: beast, size: tiny, armour: 12, hit_points: 1, stats: [2, 14, 8, 2, 12, 6], skills: {perception: 3}, traits: [Flying, Mimicry],
   actions: [{name: Beak, attack: melee, bonus: 4, damage: 1 piercing}]}
Spider:
  {challenge: 0, type: beast, size: tiny, armour: 12, hit_points: 1, stats: [2, 14, 8, 1, 10, 2], skills: {stealth: 4}, traits: [Spider Climb],
   actions: [{name: Bite, attack: melee, bonus: 4, damage: 1 piercing, then: {save: con, dc: 9, damage: 1d4 poison}}]}
Weasel:
  {challenge: 0, type: beast, size: tiny, armour: 13, hit_points: 1, stats: [3, 16, 8, 2, 12, 3], skills: {perception: 3, stealth: 5},
   traits: [Keen Senses],
   actions: [{name: Bite, attack: melee, bonus: 5, damage: 1 piercing}]}
Deer:
  {challenge: 0, type: beast, armour: 13, hit_points: 4, stats: [11, 16, 11, 2, 14, 5],
   actions: [{name: Bite, attack: melee, bonus: 2, damage: 1d4 piercing}]}
Goat:
  {challenge: 0, type: beast, armour: 10, hit_points: 4, stats: [12, 10, 11, 2, 10, 5], traits: [Charge, Sure-Footed],
   actions: [{name: Ram, attack: melee, bonus: 3, damage: 1d4+1 bludgeoning}]}
Hyena:
  {challenge: 0, type: beast, armour: 11, hit_points: 5, stats: [11, 13, 12, 2, 12, 5], skills: {perception: 3}, traits: [Pack Tactics],
   actions: [{name: Bite, attack: melee, bonus: 2, damage: 1d6 piercing}]}
Elk:
  {challenge: 0.25, type: beast, size: large, armour: 10, hit_points: 13, stats: [16, 10, 12, 2, 10, 6], traits: [Charge],
   actions: [{name: Ram, attack: melee, bonus: 5, damage: 1d6+3 bludgeoning}]}
Giant Elk:
  {challenge: 2, type: beast, size: huge, armour: 14, hit_points: 42, stats: [19, 16, 14, 7, 14, 10], skills: {perception: 4}, traits: [Charge],
   actions: [{name: Ram, attack: melee, bonus: 6, damage: 2d6+4 bludgeoning}]}
Giant Goat:
  {challenge: 0.5, type: beast, size: large, armour: 11, hit_points: 19, stats: [17, 11, 12, 3, 12, 6], traits: [Charge, Sure-Footed],
   actions: [{name: Ram, attack: melee, bonus: 5, damage: 2d4+3 bludgeoning}]}
Giant Hyena:
  {challenge: 1, type: beast, size: large, armour: 12, hit_points: 45, stats: [16, 14, 14, 2, 12, 7], skills: {perception: 3}, traits: [Rampage],
   actions: [{name: Bite, attack: melee, bonus: 5, damage: 2d6+3 piercing}]}
Giant Badger:
  {challenge: 0.25, type: beast, armour: 10, hit_points: 13, stats: [13, 10, 15, 2, 12, 5], traits: [Keen Senses, Burrowing],
   multiattack: [Bite, Claws],
   actions: [{name: Bite, attack: melee, bonus: 3, damage: 1d6+1 piercing}, {name: Claws, attack: melee, bonus: 3, damage: 2d4+1 slashing}]}
Giant Weasel:
  {challenge: 0.125, type: beast, armour: 13, hit_points: 9, stats: [11, 16, 10, 4, 12, 5], skills: {perception: 3, stealth: 5},
   traits: [Keen Senses],
   actions: [{name: Bite, attack: melee, bonus: 5, damage: 1d4+3 piercing}]}
Giant Bat:
  {challenge: 0.25, type: beast, size: large, armour: 13, hit_points: 22, stats: [15, 16, 11, 2, 12, 6], traits: [Flying, Echolocation],
   actions: [{name: Bite, attack: melee, bonus: 4, damage: 1d6+2 piercing}]}
Giant Eagle:
  {challenge: 1, type: beast, size: large, armour: 13, hit_points: 26, stats: [16, 17, 13, 8, 14, 10], skills: {perception: 4},
   traits: [Flying, Keen Senses], multiattack: [Beak, Talons],
   actions: [{name: Beak, attack: melee, bonus: 5, damage: 1d6+3 piercing}, {name: Talons, attack: melee, bonus: 5, damage: 2d6+3 slashing}]}
Giant Owl:
  {challenge: 0.25, type: beast, size: large, armour: 12, hit_points: 19, stats: [13, 15, 12, 8, 13, 10], skills: {perception: 5, stealth: 4},
   traits: [Flying, Flyby, Keen Senses],
   actions: [{name: Talons, attack: melee, bonus: 3, damage: 2d6+1 slashing}]}
Giant Vulture:
  {challenge: 1, type: beast, size: large, armour: 10, hit_points: 22, stats: [15, 10, 15, 6, 12, 7], skills: {perception: 3},
   traits: [Flying, Keen Senses, Pack Tactics], multiattack: [Beak, Talons],
   actions: [{name: Beak, attack: melee, bonus: 4, damage: 2d4+2 piercing}, {name: Talons, attack: melee, bonus: 4, damage: 2d6+2 slashing}]}
Blood Hawk:
  {challenge: 0.125, type: beast, size: small, armour: 12, hit_points: 7, stats: [6, 14, 10, 3, 14, 5], skills: {perception: 4},
   traits: [Flying, Keen Senses, Pack Tactics],
   actions: [{name: Beak, attack: melee, bonus: 4, damage: 1d4+2 piercing}]}
Stirge:
  {challenge: 0.125, type: beast, size: tiny, armour: 14, hit_points: 2, stats: [4, 16, 11, 2, 8, 6], traits: [Flying],
   actions: [{name: Blood Drain, attack: melee, bonus: 5, damage: 1d4+3 piercing}]}
Poisonous Snake:
  {challenge: 0.125, type: beast, size: tiny, armour: 13, hit_points: 2, stats: [2, 16, 11, 1, 10, 3], traits: [Swimming],
   actions: [{name: Bite, attack: melee, bonus: 5, damage: 1 piercing, then: {save: con, dc: 10, half: true, damage: 2d4 poison}}]}
Giant Poisonous Snake:
  {challenge: 0.25, type: beast, armour: 14, hit_points: 11, stats: [10, 18, 13, 2, 10, 3], skills: {perception: 2}, traits: [Swimming],
   actions: [{name: Bite, attack: melee, bonus: 6, damage: 1d4+4 piercing, then: {save: con, dc: 11, half: true, damage: 3d6 poison}}]}
Constrictor Snake:
  {challenge: 0.25, type: beast, size: large, armour: 12, hit_points: 13, stats: [15, 14, 12, 1, 10, 3], traits: [Swimming],
   actions: [{name: Constrict, attack: melee, bonus: 4, damage: 1d8+2 bludgeoning, then: {condition: [grappled, restrained], dc: 14}},
     {name: Bite, attack: melee, bonus: 4, damage: 1d6+2 piercing}]}
Giant Constrictor Snake:
  {challenge: 2, type: beast, size: huge, armour: 12, hit_points: 60, stats: [19, 14, 12, 1, 10, 3], skills: {perception: 2}, traits: [Swimming],
   actions: [{name: Constrict, attack: melee, bonus: 6, damage: 2d8+4 bludgeoning, then: {condition: [grappled, restrained], dc: 16}},
     {name: Bite, attack: melee, bonus: 6, damage: 2d6+4 piercing}]}
Crocodile:
  {challenge: 0.5, type: beast, size: large, armour: 12, hit_points: 19, stats: [15, 10, 13, 2, 10, 5], skills: {stealth: 2}, traits: [Swimming],
   actions: [{name: Bite, attack: melee, bonus: 4, damage: 1d10+2 piercing, then: {condition: [grappled, restrained], dc: 12}}]}
Giant Crocodile:
  {challenge: 5, type: beast, size: huge, armour: 14, hit_points: 85, stats: [21, 9, 17, 2, 10, 7], skills: {stealth: 5}, traits: [Swimming],
   multiattack: [Bite, Tail],
   actions: [{name: Bite, attack: melee, bonus: 8, damage: 3d10+5 piercing, then: {condition: [grappled, restrained], dc: 16}},
     {name: Tail, attack: melee, bonus: 8, damage: 2d8+5 bludgeoning, then: {save: str, dc: 16, condition: prone}}]}
Giant Lizard:
  {challenge: 0.25, type: beast, size: large, armour: 12, hit_points: 19, stats: [15, 12, 13, 2, 10, 5], traits: [Climbing],
   actions: [{name: Bite, attack: melee, bonus: 4, damage: 1d8+2 piercing}]}
Giant Frog:
  {challenge: 0.25, type: beast, armour: 11, hit_points: 18, stats: [12, 13, 11, 2, 10, 3], skills: {perception: 2, stealth: 3},
   traits: [Swimming, Swallow],
   actions: [{name: Bite, attack: melee, bonus: 3, damage: 1d6+1 piercing, then: {condition: [grappled, restrained], dc: 11}}]}
Giant Toad:
  {challenge: 1, type: beast, size: large, armour: 11, hit_points: 39, stats: [15, 13, 13, 2, 10, 3], traits: [Swimming, Swallow],
   actions: [{name: Bite, attack: melee, bonus: 4, damage: 1d10+2 piercing and 1d10 poison, then: {condition: [grappled, restrained], dc: 13}}]}
Giant Wolf Spider:
  {challenge: 0.25, type: beast, armour: 13, hit_points: 11, stats: [12, 16, 13, 3, 12, 4], skills: {perception: 3, stealth: 7},
   traits: [Spider Climb, Web Sense],
   actions: [{name: Bite, attack: melee, bonus: 3, damage: 1d6+1 piercing, then: {save: con, dc: 11, half: true, damage: 2d6 poison}}]}
Giant Centipede:
  {challenge: 0.25, type: beast, size: small, armour: 13, hit_points: 4, stats: [5, 14, 12, 1, 7, 3], traits: [Climbing],
   actions: [{name: Bite, attack: melee, bonus: 4, damage: 1d4+2 piercing, then: {save: con, dc: 11, damage: 3d6 poison}}]}
Giant Scorpion:
  {challenge: 3, type: beast, size: large, armour: 15, hit_points: 52, stats: [15, 13, 15, 1, 9, 3], traits: [Blindsight],
   multiattack: [Claw, Claw, Sting],
   actions: [{name: Claw, attack: melee, bonus: 4, damage: 1d8+2 bludgeoning, then: {condition: grappled, dc: 12}},
     {name: Sting, attack: melee, bonus: 4, damage: 1d10+2 piercing, then: {save: con, dc: 12, half: true, damage: 4d10 poison}}]}
Giant Wasp:
  {challenge: 0.5, type: beast, armour: 12, hit_points: 13, stats: [10, 14, 10, 1, 10, 3], traits: [Flying],
   actions: [{name: Sting, attack: melee, bonus: 4, damage: 1d6+2 piercing, then: {save: con, dc: 11, half: true, damage: 3d6 poison}}]}
Giant Fire Beetle:
  {challenge: 0, type: beast, size: small, armour: 13, hit_points: 4, stats: [8, 10, 12, 1, 7, 3], traits: [Illumination],
   actions: [{name: Bite, attack: melee, bonus: 1, damage: 1d6-1 slashing}]}
Giant Crab:
  {challenge: 0.125, type: beast, armour: 15, hit_points: 13, stats: [13, 15, 11, 1, 9, 3], skills: {stealth: 4}, traits: [Swimming],
   actions: [{name: Claw, attack: melee, bonus: 3, damage: 1d6+1 bludgeoning, then: {condition: grappled, dc: 11}}]}
Giant Octopus:
  {challenge: 1, type: beast, size: large, armour: 11, hit_points: 52, stats: [17, 13, 13, 4, 10, 4], skills: {perception: 4, stealth: 5},
   traits: [Swimming, Ink Cloud],
   actions: [{name: Tentacles, attack: melee, bonus: 5, damage: 2d6+3 bludgeoning, then: {condition: [grappled, restrained], dc: 16}}]}
Reef Shark:
  {challenge: 0.5, type: beast, armour: 12, hit_points: 22, stats: [14, 13, 13, 1, 10, 4], skills: {perception: 2}, traits: [Swimming, Pack Tactics],
   actions: [{name: Bite, attack: melee, bonus: 4, damage: 1d8+2 piercing}]}
Hunter Shark:
  {challenge: 2, type: beast, size: large, armour: 12, hit_points: 45, stats: [18, 13, 15, 1, 10, 4], skills: {perception: 2},
   traits: [Swimming, Blood Frenzy],
   actions: [{name: Bite, attack: melee, bonus: 6, damage: 2d8+4 piercing}]}
Giant Shark:
  {challenge: 5, type: beast, size: huge, armour: 13, hit_points: 126, stats: [23, 11, 21, 1, 10, 5], skills: {perception: 3},
   traits: [Swimming, Blood Frenzy],
   actions: [{name: Bite, attack: melee, bonus: 9, damage: 3d10+6 piercing}]}
Killer Whale:
  {challenge: 3, type: beast, size: huge, armour: 12, hit_points: 90, stats: [19, 10, 13, 3, 12, 7], skills: {perception: 3},
   traits: [Swimming, Echolocation],
   actions: [{name: Bite, attack: melee, bonus: 6, damage: 5d6+4 piercing}]}
Rhinoceros:
  {challenge: 2, type: beast, size: large, armour: 11, hit_points: 45, stats: [21, 8, 15, 2, 12, 6], traits: [Charge],
   actions: [{name: Gore, attack: melee, bonus: 7, damage: 2d8+5 bludgeoning}]}
Elephant:
  {challenge: 4, type: beast, size: huge, armour: 12, hit_points: 76, stats: [22, 9, 17, 3, 11, 6], traits: [Trampling Charge],
   actions: [{name: Gore, attack: melee, bonus: 8, damage: 3d8+6 piercing}]}
Mammoth:
  {challenge: 6, type: beast, size: huge, armour: 13, hit_points: 126, stats: [24, 9, 21, 3, 11, 6], traits: [Trampling Charge],
   actions: [{name: Gore, attack: melee, bonus: 10, damage: 4d8+7 piercing}]}
Triceratops:
  {challenge: 5, type: beast, size: huge, armour: 13, hit_points: 95, stats: [22, 9, 17, 2, 11, 5], traits: [Trampling Charge],
   actions: [{name: Gore, attack: melee, bonus: 9, damage: 4d8+6 piercing}]}
Tyrannosaurus Rex:
  {challenge: 8, type: beast, size: huge, armour: 13, hit_points: 136, stats: [25, 10, 19, 2, 12, 9], skills: {perception: 4},
   multiattack: [Bite, Tail],
   actions: [{name: Bite, attack: melee, bonus: 10, damage: 4d12+7 piercing, then: {condition: [grappled, restrained], dc: 17}},
     {name: Tail, attack: melee, bonus: 10, damage: 3d8+7 bludgeoning}]}
Swarm of Rats:
  {challenge: 0.25, type: swarm, armour: 10, hit_points: 24, stats: [9, 11, 9, 2, 10, 3], resists: [bludgeoning, piercing, slashing],
   immune: [charmed, frightened, grappled, paralyzed, petrified, prone, restrained, stunned], traits: [Keen Senses],
   actions: [{name: Bites, attack: melee, bonus: 2, damage: 2d6 piercing}]}
Swarm of Bats:
  {challenge: 0.25, type: swarm, armour: 12, hit_points: 22, stats: [5, 15, 10, 2, 12, 4], resists: [bludgeoning, piercing, slashing],
   immune: [charmed, frightened, grappled, paralyzed, petrified, prone, restrained, stunned], traits: [Flying, Echolocation],
   actions: [{name: Bites, attack: melee, bonus: 4, damage: 2d4 piercing}]}
Swarm of Insects:
  {challenge: 0.5, type: swarm, armour: 12, hit_points: 22, stats: [3, 13, 10, 1, 7, 1], resists: [bludgeoning, piercing, slashing],
   immune: [charmed, frightened, grappled, paralyzed, petrified, prone, restrained, stunned], traits: [Climbing],
   actions: [{name: Bites, attack: melee, bonus: 3, damage: 4d4 piercing}]}
Swarm of Ravens:
  {challenge: 0.25, type: swarm, armour: 12, hit_points: 24, stats: [6, 14, 8, 3, 12, 6], skills: {perception: 5},
   resists: [bludgeoning, piercing, slashing], immune: [charmed, frightened, grappled, paralyzed, petrified, prone, restrained, stunned],
   traits: [Flying],
   actions: [{name: Beaks, attack: melee, bonus: 4, damage: 2d6 piercing}]}
Swarm of Poisonous Snakes:
  {challenge: 2, type: swarm, armour: 14, hit_points: 36, stats: [8, 18, 11, 1, 10, 3], resists: [bludgeoning, piercing, slashing],
   immune: [charmed, frightened, grappled, paralyzed, petrified, prone, restrained, stunned], traits: [Swimming],
   actions: [{name: Bites, attack: melee, bonus: 6, damage: 2d6 piercing, then: {save: con, dc: 10, half: true, damage: 4d6 poison}}]}

# Monstrosities
Worg:
  {challenge: 0.5, type: monstrosity, size: large, armour: 13, hit_points: 26, stats: [16, 13, 13, 7, 11, 8], skills: {perception: 4},
   traits: [Keen Senses],
   actions: [{name: Bite, attack: melee, bonus: 5, damage: 2d6+3 piercing, then: {save: str, dc: 13, condition: prone}}]}
Harpy:
  {challenge: 1, type: monstrosity, armour: 11, hit_points: 38, stats: [12, 13, 12, 7, 10, 13], traits: [Flying], multiattack: [Claws, Club],
   actions: [{name: Claws, attack: melee, bonus: 3, damage: 2d4+1 slashing}, {name: Club, attack: melee, bonus: 3, damage: 1d4+1 bludgeoning},
     {name: Luring Song, range: far, area: true, targets: 4, save: wis, dc: 11, condition: [charmed, incapacitated], lasts: 1, ends_on: save, only: [humanoid, giant], uses: 1}]}
Minotaur:
  {challenge: 3, type: monstrosity, size: large, armour: 14, hit_points: 76, stats: [18, 11, 16, 6, 16, 9], skills: {perception: 7},
   traits: [Reckless, Charge, Labyrinthine Recall],
   actions: [{name: Greataxe, attack: melee, bonus: 6, damage: 2d12+4 slashing}, {name: Gore, attack: melee, bonus: 6, damage: 2d8+4 piercing}]}
Griffon:
  {challenge: 2, type: monstrosity, size: large, armour: 12, hit_points: 59, stats: [18, 15, 16, 2, 13, 8], skills: {perception: 5},
   traits: [Flying, Keen Senses], multiattack: [Beak, Claws],
   actions: [{name: Beak, attack: melee, bonus: 6, damage: 1d8+4 piercing}, {name: Claws, attack: melee, bonus: 6, damage: 2d6+4 slashing}]}
Hippogriff:
  {challenge: 1, type: monstrosity, size: large, armour: 11, hit_points: 19, stats: [17, 13, 13, 2, 12, 8], skills: {perception: 5},
   traits: [Flying, Keen Senses], multiattack: [Beak, Claws],
   actions: [{name: Beak, attack: melee, bonus: 5, damage: 1d10+3 piercing}, {name: Claws, attack: melee, bonus: 5, damage: 2d6+3 slashing}]}
Basilisk:
  {challenge: 3, type: monstrosity, armour: 15, hit_points: 52, stats: [16, 8, 15, 2, 8, 7], traits: [Gradual Petrification],
   actions: [{name: Bite, attack: melee, bonus: 5, damage: 2d6+3 piercing and 2d6 poison},
     {name: Petrifying Gaze, time: bonus, range: near, save: con, dc: 12, condition: restrained, lasts: 1, ends_on: save}]}
Cockatrice:
  {challenge: 0.5, type: monstrosity, size: small, armour: 11, hit_points: 27, stats: [6, 12, 12, 2, 13, 5], traits: [Flying, Gradual Petrification],
   actions: [{name: Bite, attack: melee, bonus: 3, damage: 1d4+1 piercing, then: {save: con, dc: 11, condition: restrained, lasts: 1, ends_on: save}}]}
Manticore:
  {challenge: 3, type: monstrosity, size: large, armour: 14, hit_points: 68, stats: [17, 16, 17, 7, 12, 8], traits: [Flying],
   multiattack: [Bite, Claw, Claw],
   actions: [{name: Bite, attack: melee, bonus: 5, damage: 1d8+3 piercing}, {name: Claw, attack: melee, bonus: 5, damage: 1d6+3 slashing},
     {name: Tail Spike, attack: ranged, bonus: 5, damage: 1d8+3 piercing, shots: 3}]}
Doppelganger:
  {challenge: 3, type: monstrosity, armour: 14, hit_points: 52, stats: [11, 18, 14, 11, 12, 14], skills: {deception: 6, insight: 3},
   immune: [charmed], traits: [Shapechanger, Read Thoughts, Ambusher, Surprise Attack], multiattack: [Slam, Slam],
   actions: [{name: Slam, attack: melee, bonus: 6, damage: 1d6+4 bludgeoning}]}
Ankheg:
  {challenge: 2, type: monstrosity, size: large, armour: 14, hit_points: 39, stats: [17, 11, 13, 1, 13, 6], traits: [Burrowing, Tremorsense],
   actions: [{name: Bite, attack: melee, bonus: 5, damage: 2d6+3 slashing and 1d6 acid, then: {condition: grappled, dc: 13}},
     {name: Acid Spray, range: near, area: true, targets: 2, save: dex, dc: 13, half: true, damage: 3d6 acid, recharge: 6}]}
Ettercap:
  {challenge: 2, type: monstrosity, armour: 13, hit_points: 44, stats: [14, 15, 13, 7, 12, 8], skills: {perception: 3, stealth: 4, survival: 3},
   traits: [Spider Climb, Web Sense], multiattack: [Bite, Claws],
   actions: [{name: Bite, attack: melee, bonus: 4, damage: 1d8+2 piercing and 1d8 poison, then: {save: con, dc: 11, condition: poisoned, lasts: 1, ends_on: save}},
     {name: Claws, attack: melee, bonus: 4, damage: 2d4+2 slashing},
     {name: Web, attack: ranged, bonus: 4, recharge: 5, then: {condition: restrained, dc: 11}}]}
Centaur:
  {challenge: 2, type: monstrosity, size: large, armour: 12, hit_points: 45, stats: [18, 14, 14, 9, 13, 11],
   skills: {athletics: 6, perception: 3, survival: 3}, traits: [Charge], multiattack: [Pike, Hooves],
   actions: [{name: Pike, attack: melee, bonus: 6, damage: 1d10+4 piercing}, {name: Hooves, attack: melee, bonus: 6, damage: 2d6+4 bludgeoning},
     {name: Longbow, attack: ranged, bonus: 4, damage: 1d8+2 piercing, shots: 2}]}
Rust Monster:
  {challenge: 0.5, type: monstrosity, armour: 14, hit_points: 27, stats: [13, 12, 13, 2, 13, 6], traits: [Rust Metal, Iron Scent],
   actions: [{name: Bite, attack: melee, bonus: 3, damage: 1d8+1 piercing}]}
Darkmantle:
  {challenge: 0.5, type: monstrosity, size: small, armour: 11, hit_points: 22, stats: [16, 12, 13, 2, 10, 5], skills: {stealth: 3},
   traits: [Flying, Echolocation, False Appearance, Darkness Aura, Attach],
   actions: [{name: Crush, attack: melee, bonus: 5, damage: 1d6+3 bludgeoning}]}
Death Dog:
  {challenge: 1, type: monstrosity, armour: 12, hit_points: 39, stats: [15, 14, 14, 3, 13, 6], skills: {perception: 5, stealth: 4},
   traits: [Two-Headed], multiattack: [Bite, Bite],
   actions: [{name: Bite, attack: melee, bonus: 4, damage: 1d6+2 piercing, then: {save: con, dc: 12, condition: poisoned, lasts: 1440}}]}
Grick:
  {challenge: 2, type: monstrosity, armour: 14, hit_points: 27, stats: [14, 14, 11, 3, 14, 5], resists: [nonmagical],
   traits: [Climbing, Stone Camouflage], multiattack: [Tentacles, Beak],
   actions: [{name: Tentacles, attack: melee, bonus: 4, damage: 2d6+2 slashing}, {name: Beak, attack: melee, bonus: 4, damage: 1d6+2 piercing}]}
Merrow:
  {challenge: 2, type: monstrosity, size: large, armour: 13, hit_points: 45, stats: [18, 10, 15, 8, 10, 9], traits: [Swimming],
   multiattack: [Bite, Harpoon],
   actions: [{name: Bite, attack: melee, bonus: 6, damage: 1d8+4 piercing}, {name: Claws, attack: melee, bonus: 6, damage: 2d4+4 slashing},
     {name: Harpoon, attack: melee, bonus: 6, damage: 2d6+4 piercing}, {name: Thrown Harpoon, attack: ranged, bonus: 6, damage: 2d6+4 piercing}]}
Phase Spider:
  {challenge: 3, type: monstrosity, size: large, armour: 13, hit_points: 32, stats: [15, 15, 12, 6, 10, 6], skills: {stealth: 6},
   traits: [Ethereal Jaunt, Spider Climb],
   actions: [{name: Bite, attack: melee, bonus: 4, damage: 1d10+2 piercing, then: {save: con, dc: 11, half: true, damage: 4d8 poison}}]}
Winter Wolf:
  {challenge: 3, type: monstrosity, size: large, armour: 13, hit_points: 75, stats: [18, 13, 14, 7, 12, 8], skills: {perception: 5, stealth: 3},
   immune: [cold], traits: [Keen Senses, Pack Tactics],
   actions: [{name: Bite, attack: melee, bonus: 6, damage: 2d6+4 piercing, then: {save: str, dc: 14, condition: prone}},
     {name: Cold Breath, range: near, area: true, targets: 2, save: dex, dc: 12, half: true, damage: 4d8 cold, recharge: 5}]}
Lamia:
  {challenge: 4, type: monstrosity, size: large, armour: 13, hit_points: 97, stats: [16, 13, 15, 14, 15, 16],
   skills: {deception: 7, insight: 4, stealth: 3}, traits: [Illusions and Charms, Intoxicating Touch], multiattack: [Claws, Dagger],
   actions: [{name: Claws, attack: melee, bonus: 5, damage: 2d10+3 slashing}, {name: Dagger, attack: melee, bonus: 5, damage: 1d4+3 piercing}]}
Bulette:
  {challenge: 5, type: monstrosity, size: large, armour: 17, hit_points: 94, stats: [19, 11, 21, 2, 10, 5], skills: {perception: 6},
   traits: [Burrowing, Tremorsense, Deadly Leap],
   actions: [{name: Bite, attack: melee, bonus: 7, damage: 4d12+4 piercing}]}
Gorgon:
  {challenge: 5, type: monstrosity, size: large, armour: 19, hit_points: 114, stats: [20, 11, 18, 2, 12, 7], skills: {perception: 4},
   immune: [petrified], traits: [Trampling Charge, Gradual Petrification],
   actions: [{name: Gore, attack: melee, bonus: 8, damage: 2d12+5 piercing}, {name: Hooves, attack: melee, bonus: 8, damage: 2d10+5 bludgeoning},
     {name: Petrifying Breath, range: near, area: true, targets: 3, save: con, dc: 13, condition: restrained, lasts: 1, ends_on: save, recharge: 5}]}
Roper:
  {challenge: 5, type: monstrosity, size: large, armour: 20, hit_points: 93, stats: [18, 8, 17, 7, 16, 6], skills: {perception: 6, stealth: 5},
   traits: [False Appearance, Spider Climb, Reel], multiattack: [Tendril, Tendril, Tendril, Tendril, Bite],
   actions: [{name: Bite, attack: melee, bonus: 7, damage: 4d8+4 piercing},
     {name: Tendril, attack: melee, bonus: 7, then: {condition: [grappled, restrained], dc: 15}}]}
Chimera:
  {challenge: 6, type: monstrosity, size: large, armour: 14, hit_points: 114, stats: [19, 11, 19, 3, 14, 10], skills: {perception: 8},
   traits: [Flying], multiattack: [Bite, Horns, Claws],
   actions: [{name: Bite, attack: melee, bonus: 7, damage: 2d6+4 piercing}, {name: Horns, attack: melee, bonus: 7, damage: 1d12+4 bludgeoning},
     {name: Claws, attack: melee, bonus: 7, damage: 2d6+4 slashing},
     {name: Fire Breath, range: near, area: true, targets: 2, save: dex, dc: 15, half: true, damage: 7d8 fire, recharge: 5}]}
Medusa:
  {challenge: 6, type: monstrosity, armour: 15, hit_points: 127, stats: [10, 15, 16, 12, 13, 15],
   skills: {deception: 5, insight: 4, perception: 4, stealth: 5}, traits: [Gradual Petrification], multiattack: [Snake Hair, Shortsword, Shortsword],
   actions: [{name: Snake Hair, attack: melee, bonus: 5, damage: 1d4+2 piercing and 4d6 poison},
     {name: Shortsword, attack: melee, bonus: 5, damage: 1d6+2 piercing},
     {name: Longbow, attack: ranged, bonus: 5, damage: 1d8+2 piercing and 2d6 poison, shots: 2},
     {name: Petrifying Gaze, time: bonus, range: near, area: true, targets: 2, save: con, dc: 14, condition: restrained, lasts: 1, ends_on: save}]}
Drider:
  {challenge: 6, type: monstrosity, size: large, armour: 19, hit_points: 123, stats: [16, 16, 18, 13, 14, 12], skills: {perception: 5, stealth: 9},
   traits: [Fey Ancestry, Spider Climb, Sunlight Sensitivity], multiattack: [Longsword, Longsword, Bite],
   actions: [{name: Bite, attack: melee, bonus: 6, damage: 1d4 piercing and 2d8 poison},
     {name: Longsword, attack: melee, bonus: 6, damage: 1d8+3 slashing},
     {name: Longbow, attack: ranged, bonus: 6, damage: 1d8+3 piercing and 1d8 poison, shots: 3}]}
Hydra:
  {challenge: 8, type: monstrosity, size: huge, armour: 15, hit_points: 172, stats: [20, 12, 20, 2, 10, 7], skills: {perception: 6},
   traits: [Multiple Heads, Swimming, Wakeful], multiattack: [Bite, Bite, Bite, Bite, Bite],
   actions: [{name: Bite, attack: melee, bonus: 8, damage: 1d10+5 piercing}]}
Spirit Naga:
  {challenge: 8, type: monstrosity, size: large, armour: 15, hit_points: 75, stats: [18, 17, 14, 16, 15, 16], saves: {dex: 6, con: 5, wis: 5, cha: 6},
   immune: [poison, charmed, poisoned], traits: [Rejuvenation],
   actions: [{name: Bite, attack: melee, bonus: 7, damage: 1d6+4 piercing, then: {save: con, dc: 13, half: true, damage: 7d8 poison}}],
   casts: {dc: 14, bonus: 6, level: 10, spells: {Blight: 3, Lightning Bolt: 3, Hold Person: 2, Ray of Frost: 0}}}
Behir:
  {challenge: 11, type: monstrosity, size: huge, armour: 17, hit_points: 168, stats: [23, 16, 18, 7, 14, 12], skills: {perception: 6, stealth: 7},
   immune: [lightning], traits: [Climbing, Swallow], multiattack: [Bite, Constrict],
   actions: [{name: Bite, attack: melee, bonus: 10, damage: 3d10+6 piercing},
     {name: Constrict, attack: melee, bonus: 10, damage: 2d10+6 bludgeoning and 2d10+6 slashing, then: {condition: [grappled, restrained], dc: 16}},
     {name: Lightning Breath, range: near, area: true, targets: 2, save: dex, dc: 16, half: true, damage: 12d10 lightning, recharge: 5}]}
Remorhaz:
  {challenge: 11, type: monstrosity, size: huge, armour: 17, hit_points: 195, stats: [24, 13, 21, 4, 10, 5], immune: [cold, fire],
   traits: [Burrowing, Heated Body, Swallow],
   actions: [{name: Bite, attack: melee, bonus: 11, damage: 6d10+7 piercing and 3d6 fire, then: {condition: [grappled, restrained], dc: 17}}]}
Roc:
  {challenge: 11, type: monstrosity, size: gargantuan, armour: 15, hit_points: 248, stats: [28, 10, 20, 3, 10, 9],
   saves: {dex: 4, con: 9, wis: 4, cha: 3}, skills: {perception: 4}, traits: [Flying, Keen Senses], multiattack: [Beak, Talons],
   actions: [{name: Beak, attack: melee, bonus: 13, damage: 4d8+9 piercing},
     {name: Talons, attack: melee, bonus: 13, damage: 4d6+9 slashing, then: {condition: [grappled, restrained], dc: 19}}]}
Gynosphinx:
  {challenge: 11, type: monstrosity, size: large, armour: 17, hit_points: 136, stats: [18, 15, 16, 18, 18, 18],
   skills: {arcana: 12, history: 12, perception: 8, religion: 8}, resists: [nonmagical], immune: [psychic, charmed, frightened],
   traits: [Flying, Magic Weapons, Legendary Actions, Inscrutable, Truesight], multiattack: [Claw, Claw],
   actions: [{name: Claw, attack: melee, bonus: 8, damage: 2d8+4 slashing}],
   casts: {dc: 16, bonus: 8, level: 9, spells: {Banishment: 2, Shield: 4}}}
Purple Worm:
  {challenge: 15, type: monstrosity, size: gargantuan, armour: 18, hit_points: 247, stats: [28, 7, 22, 1, 8, 4], saves: {con: 11, wis: 4},
   traits: [Burrowing, Tremorsense, Swallow], multiattack: [Bite, Tail Stinger],
   actions: [{name: Bite, attack: melee, bonus: 9, damage: 3d8+9 piercing},
     {name: Tail Stinger, attack: melee, bonus: 9, damage: 3d6+9 piercing, then: {save: con, dc: 19, half: true, damage: 12d6 poison}}]}
Kraken:
  {challenge: 23, type: monstrosity, size: gargantuan, armour: 18, hit_points: 472, stats: [30, 11, 25, 22, 18, 20],
   saves: {str: 17, dex: 7, con: 14, int: 13, wis: 11}, immune: [lightning, nonmagical, frightened, paralyzed],
   traits: [Swimming, Legendary Actions, Siege Monster, Swallow, Fling, Truesight], multiattack: [Tentacle, Tentacle, Tentacle],
   actions: [{name: Bite, attack: melee, bonus: 17, damage: 3d8+10 piercing},
     {name: Tentacle, attack: melee, bonus: 17, damage: 3d6+10 bludgeoning, then: {condition: [grappled, restrained], dc: 18}},
     {name: Lightning Storm, time: bonus, range: far, save: dex, dc: 23, half: true, damage: 4d10 lightning, targets: 3}]}
Tarrasque:
  {challenge: 30, type: monstrosity, size: gargantuan, armour: 25, hit_points: 676, stats: [30, 11, 30, 3, 11, 11], saves: {int: 5, wis: 9, cha: 9},
   immune: [fire, poison, nonmagical, charmed, frightened, paralyzed, poisoned],
   traits: [Legendary Resistance, Legendary Actions, Magic Resistance, Reflective Carapace, Siege Monster, Swallow],
   multiattack: [Bite, Claw, Claw, Horns, Tail],
   actions: [{name: Bite, attack: melee, bonus: 19, damage: 4d12+10 piercing, then: {condition: [grappled, restrained], dc: 20}},
     {name: Claw, attack: melee, bonus: 19, damage: 4d8+10 slashing}, {name: Horns, attack: melee, bonus: 19, damage: 4d10+10 piercing},
     {name: Tail, attack: melee, bonus: 19, damage: 4d6+10 bludgeoning, then: {save: str, dc: 20, condition: prone}},
     {name: Frightful Presence, time: bonus, range: far, area: true, targets: 4, save: wis, dc: 17, condition: frightened, lasts: 1, ends_on: save, uses: 1}]}

# Oozes, plants and constructs
Gelatinous Cube:
  {challenge: 2, type: ooze, size: large, armour: 6, hit_points: 84, stats: [14, 3, 20, 1, 6, 1],
   immune: [blinded, charmed, deafened, exhausted, frightened, prone], traits: [Transparent, Blindsight],
   actions: [{name: Pseudopod, attack: melee, bonus: 4, damage: 3d6 acid},
     {name: Engulf, range: engaged, save: dex, dc: 12, damage: 3d6 acid, condition: [grappled, restrained]}]}
Gray Ooze:
  {challenge: 0.5, type: ooze, armour: 8, hit_points: 22, stats: [12, 6, 16, 1, 6, 2], skills: {stealth: 2}, resists: [acid, cold, fire],
   immune: [blinded, charmed, deafened, exhausted, frightened, prone], traits: [Amorphous, Corrode Metal, False Appearance],
   actions: [{name: Pseudopod, attack: melee, bonus: 3, damage: 1d6+1 bludgeoning and 2d6 acid}]}
Ochre Jelly:
  {challenge: 2, type: ooze, size: large, armour: 8, hit_points: 45, stats: [15, 6, 14, 2, 6, 1], resists: [acid],
   immune: [lightning, slashing, blinded, charmed, deafened, exhausted, frightened, prone], traits: [Amorphous, Spider Climb, Split],
   actions: [{name: Pseudopod, attack: melee, bonus: 4, damage: 2d6+2 bludgeoning and 1d6 acid}]}
Black Pudding:
  {challenge: 4, type: ooze, size: large, armour: 7, hit_points: 85, stats: [16, 5, 16, 1, 6, 1],
   immune: [acid, cold, lightning, slashing, blinded, charmed, deafened, exhausted, frightened, prone],
   traits: [Amorphous, Corrosive Form, Spider Climb, Split],
   actions: [{name: Pseudopod, attack: melee, bonus: 5, damage: 1d6+3 bludgeoning and 4d8 acid}]}
Awakened Shrub:
  {challenge: 0, type: plant, size: small, armour: 9, hit_points: 10, stats: [3, 8, 11, 10, 10, 6], resists: [piercing], vulnerable: [fire],
   traits: [False Appearance],
   actions: [{name: Rake, attack: melee, bonus: 1, damage: 1d4-1 slashing}]}
Awakened Tree:
  {challenge: 2, type: plant, size: huge, armour: 13, hit_points: 59, stats: [19, 6, 15, 10, 10, 7], resists: [bludgeoning, piercing],
   vulnerable: [fire], traits: [False Appearance],
   actions: [{name: Slam, attack: melee, bonus: 6, damage: 3d6+4 bludgeoning}]}
Violet Fungus:
  {challenge: 0.25, type: plant, armour: 5, hit_points: 18, stats: [3, 1, 10, 1, 3, 1], immune: [blinded, deafened, frightened],
   traits: [False Appearance], multiattack: [Rotting Touch, Rotting Touch],
   actions: [{name: Rotting Touch, attack: melee, bonus: 2, damage: 1d8 necrotic}]}
Shambling Mound:
  {challenge: 5, type: plant, size: large, armour: 15, hit_points: 136, stats: [18, 8, 16, 5, 10, 5], skills: {stealth: 2}, resists: [cold, fire],
   immune: [lightning, blinded, deafened, exhausted], traits: [Lightning Absorption, Engulf], multiattack: [Slam, Slam],
   actions: [{name: Slam, attack: melee, bonus: 7, damage: 2d8+4 bludgeoning}]}
Treant:
  {challenge: 9, type: plant, size: huge, armour: 16, hit_points: 138, stats: [23, 8, 21, 12, 16, 12], resists: [bludgeoning, piercing],
   vulnerable: [fire], traits: [False Appearance, Animate Trees, Siege Monster], multiattack: [Slam, Slam],
   actions: [{name: Slam, attack: melee, bonus: 10, damage: 3d6+6 bludgeoning}, {name: Rock, attack: ranged, bonus: 10, damage: 4d10+6 bludgeoning}]}
Animated Armor:
  {challenge: 1, type: construct, armour: 18, hit_points: 33, stats: [14, 11, 13, 1, 3, 1],
   immune: [poison, psychic, blinded, charmed, deafened, frightened, paralyzed, petrified, poisoned, exhausted],
   traits: [False Appearance, Antimagic Susceptibility], multiattack: [Slam, Slam],
   actions: [{name: Slam, attack: melee, bonus: 4, damage: 1d6+2 bludgeoning}]}
Flying Sword:
  {challenge: 0.25, type: construct, size: small, armour: 17, hit_points: 17, stats: [12, 15, 11, 1, 5, 1], saves: {dex: 4},
   immune: [poison, psychic, blinded, charmed, deafened, frightened, paralyzed, petrified, poisoned],
   traits: [Flying, False Appearance, Antimagic Susceptibility],
   actions: [{name: Longsword, attack: melee, bonus: 3, damage: 1d8+1 slashing}]}
Rug of Smothering:
  {challenge: 2, type: construct, size: large, armour: 12, hit_points: 33, stats: [17, 14, 10, 1, 3, 1],
   immune: [poison, psychic, blinded, charmed, deafened, frightened, paralyzed, petrified, poisoned],
   traits: [False Appearance, Antimagic Susceptibility, Damage Transfer],
   actions: [{name: Smother, attack: melee, bonus: 5, damage: 2d6+3 bludgeoning, then: {condition: [grappled, restrained], dc: 13}}]}
Homunculus:
  {challenge: 0, type: construct, size: tiny, armour: 13, hit_points: 5, stats: [4, 15, 11, 10, 10, 7], immune: [poison, charmed, poisoned],
   traits: [Flying, Telepathic Bond],
   actions: [{name: Bite, attack: melee, bonus: 4, damage: 1 piercing, then: {save: con, dc: 10, condition: poisoned, lasts: 1}}]}
Flesh Golem:
  {challenge: 5, type: construct, armour: 9, hit_points: 93, stats: [19, 9, 18, 6, 10, 5],
   immune: [lightning, poison, nonmagical, charmed, exhausted, frightened, paralyzed, petrified, poisoned],
   traits: [Magic Resistance, Magic Weapons, Berserk, Aversion of Fire, Lightning Absorption], multiattack: [Slam, Slam],
   actions: [{name: Slam, attack: melee, bonus: 7, damage: 2d8+4 bludgeoning}]}
Shield Guardian:
  {challenge: 7, type: construct, size: large, armour: 17, hit_points: 142, stats: [18, 8, 18, 7, 10, 3],
   immune: [poison, charmed, exhausted, frightened, paralyzed, poisoned], traits: [Bound, Spell Storing], regenerates: 10, multiattack: [Fist, Fist],
   actions: [{name: Fist, attack: melee, bonus: 7, damage: 2d6+4 bludgeoning}]}
Clay Golem:
  {challenge: 9, type: construct, size: large, armour: 14, hit_points: 133, stats: [20, 9, 18, 3, 8, 1],
   immune: [acid, poison, psychic, nonmagical, charmed, exhausted, frightened, paralyzed, petrified, poisoned],
   traits: [Magic Resistance, Magic Weapons, Berserk, Acid Absorption, Haste], multiattack: [Slam, Slam],
   actions: [{name: Slam, attack: melee, bonus: 8, damage: 2d10+5 bludgeoning}]}
Stone Golem:
  {challenge: 10, type: construct, size: large, armour: 17, hit_points: 178, stats: [22, 9, 20, 3, 11, 1],
   immune: [poison, psychic, nonmagical, charmed, exhausted, frightened, paralyzed, petrified, poisoned],
   traits: [Magic Resistance, Magic Weapons, Slow], multiattack: [Slam, Slam],
   actions: [{name: Slam, attack: melee, bonus: 10, damage: 3d8+6 bludgeoning}]}
Iron Golem:
  {challenge: 16, type: construct, size: large, armour: 20, hit_points: 210, stats: [24, 9, 20, 3, 11, 1],
   immune: [fire, poison, psychic, nonmagical, charmed, exhausted, frightened, paralyzed, petrified, poisoned],
   traits: [Magic Resistance, Magic Weapons, Fire Absorption], multiattack: [Sword, Sword],
   actions: [{name: Slam, attack: melee, bonus: 13, damage: 3d8+7 bludgeoning}, {name: Sword, attack: melee, bonus: 13, damage: 3d10+7 slashing},
     {name: Poison Breath, range: near, area: true, targets: 2, save: con, dc: 19, half: true, damage: 10d8 poison, recharge: 6}]}

# Giants
Hill Giant:
  {challenge: 5, type: giant, size: huge, armour: 13, hit_points: 105, stats: [21, 8, 19, 5, 9, 6], skills: {perception: 2},
   multiattack: [Greatclub, Greatclub],
   actions: [{name: Greatclub, attack: melee, bonus: 8, damage: 3d8+5 bludgeoning},
     {name: Rock, attack: ranged, bonus: 8, damage: 3d10+5 bludgeoning}]}
Ettin:
  {challenge: 4, type: giant, size: large, armour: 12, hit_points: 85, stats: [21, 8, 17, 6, 10, 8], skills: {perception: 4},
   traits: [Two-Headed, Wakeful], multiattack: [Battleaxe, Morningstar],
   actions: [{name: Battleaxe, attack: melee, bonus: 7, damage: 2d8+5 slashing}, {name: Morningstar, attack: melee, bonus: 7, damage: 2d8+5 piercing}]}
Oni:
  {challenge: 7, type: giant, size: large, armour: 16, hit_points: 110, stats: [19, 11, 16, 14, 12, 15], saves: {dex: 3, con: 6, wis: 4, cha: 5},
   skills: {arcana: 5, deception: 8, perception: 4}, traits: [Flying, Shapechanger, Invisibility, Magic Weapons], regenerates: 10,
   multiattack: [Glaive, Glaive],
   actions: [{name: Glaive, attack: melee, bonus: 7, damage: 2d10+4 slashing}, {name: Claw, attack: melee, bonus: 7, damage: 1d8+4 slashing}],
   casts: {dc: 13, bonus: 5, level: 7, spells: {Cone of Cold: 1, Sleep: 1}}}
Stone Giant:
  {challenge: 7, type: giant, size: huge, armour: 17, hit_points: 126, stats: [23, 15, 20, 10, 12, 9], saves: {dex: 5, con: 8, wis: 4},
   skills: {athletics: 12, perception: 4}, traits: [Stone Camouflage, Rock Catching], multiattack: [Greatclub, Greatclub],
   actions: [{name: Greatclub, attack: melee, bonus: 9, damage: 3d8+6 bludgeoning},
     {name: Rock, attack: ranged, bonus: 9, damage: 4d10+6 bludgeoning, then: {save: str, dc: 17, condition: prone}}]}
Frost Giant:
  {challenge: 8, type: giant, size: huge, armour: 15, hit_points: 138, stats: [23, 9, 21, 9, 10, 12], saves: {con: 8, wis: 3, cha: 4},
   skills: {athletics: 9, perception: 3}, immune: [cold], multiattack: [Greataxe, Greataxe],
   actions: [{name: Greataxe, attack: melee, bonus: 9, damage: 3d12+6 slashing}, {name: Rock, attack: ranged, bonus: 9, damage: 4d10+6 bludgeoning}]}
Fire Giant:
  {challenge: 9, type: giant, size: huge, armour: 18, hit_points: 162, stats: [25, 9, 23, 10, 14, 13], saves: {dex: 3, con: 10, cha: 5},
   skills: {athletics: 11, perception: 6}, immune: [fire], multiattack: [Greatsword, Greatsword],
   actions: [{name: Greatsword, attack: melee, bonus: 11, damage: 6d6+7 slashing},
     {name: Rock, attack: ranged, bonus: 11, damage: 4d10+7 bludgeoning}]}
Cloud Giant:
  {challenge: 9, type: giant, size: huge, armour: 14, hit_points: 200, stats: [27, 10, 22, 12, 16, 16], saves: {con: 10, wis: 7, cha: 7},
   skills: {insight: 7, perception: 7}, traits: [Keen Senses, Weather Magic], multiattack: [Morningstar, Morningstar],
   actions: [{name: Morningstar, attack: melee, bonus: 12, damage: 3d8+8 piercing},
     {name: Rock, attack: ranged, bonus: 12, damage: 4d10+8 bludgeoning}]}
Storm Giant:
  {challenge: 13, type: giant, size: huge, armour: 16, hit_points: 230, stats: [29, 14, 20, 16, 18, 18], saves: {str: 14, con: 10, wis: 9, cha: 9},
   skills: {arcana: 8, athletics: 14, history: 8, perception: 9}, resists: [cold], immune: [lightning, thunder], traits: [Swimming, Weather Magic],
   multiattack: [Greatsword, Greatsword],
   actions: [{name: Greatsword, attack: melee, bonus: 14, damage: 6d6+9 slashing},
     {name: Rock, attack: ranged, bonus: 14, damage: 4d12+9 bludgeoning},
     {name: Lightning Strike, range: far, area: true, targets: 2, save: dex, dc: 17, half: true, damage: 12d8 lightning, recharge: 5}]}

# Elementals
Gargoyle:
  {challenge: 2, type: elemental, armour: 15, hit_points: 52, stats: [15, 11, 16, 6, 11, 7], resists: [nonmagical],
   immune: [poison, exhausted, petrified, poisoned], traits: [Flying, False Appearance], multiattack: [Bite, Claws],
   actions: [{name: Bite, attack: melee, bonus: 4, damage: 1d6+2 piercing}, {name: Claws, attack: melee, bonus: 4, damage: 1d6+2 slashing}]}
Air Elemental:
  {challenge: 5, type: elemental, size: large, armour: 15, hit_points: 90, stats: [14, 20, 14, 6, 10, 6], resists: [lightning, thunder, nonmagical],
   immune: [poison, exhausted, grappled, paralyzed, petrified, poisoned, prone, restrained, unconscious], traits: [Flying, Air Form],
   multiattack: [Slam, Slam],
   actions: [{name: Slam, attack: melee, bonus: 8, damage: 2d8+5 bludgeoning},
     {name: Whirlwind, range: engaged, area: true, targets: 2, save: str, dc: 13, half: true, damage: 3d8+2 bludgeoning, condition: prone, recharge: 4}]}
Earth Elemental:
  {challenge: 5, type: elemental, size: large, armour: 17, hit_points: 126, stats: [20, 8, 20, 5, 10, 5], resists: [nonmagical],
   immune: [poison, exhausted, paralyzed, petrified, poisoned, unconscious], vulnerable: [thunder], traits: [Earth Glide, Siege Monster, Tremorsense],
   multiattack: [Slam, Slam],
   actions: [{name: Slam, attack: melee, bonus: 8, damage: 2d8+5 bludgeoning}]}
Fire Elemental:
  {challenge: 5, type: elemental, size: large, armour: 13, hit_points: 102, stats: [10, 17, 16, 6, 10, 7], resists: [nonmagical],
   immune: [fire, poison, exhausted, grappled, paralyzed, petrified, poisoned, prone, restrained, unconscious],
   traits: [Fire Form, Ignites, Water Susceptibility], multiattack: [Touch, Touch],
   actions: [{name: Touch, attack: melee, bonus: 6, damage: 2d6+3 fire}]}
Water Elemental:
  {challenge: 5, type: elemental, size: large, armour: 14, hit_points: 114, stats: [18, 14, 18, 5, 10, 8], resists: [acid, nonmagical],
   immune: [poison, exhausted, grappled, paralyzed, petrified, poisoned, prone, restrained, unconscious], traits: [Swimming, Water Form, Freeze],
   multiattack: [Slam, Slam],
   actions: [{name: Slam, attack: melee, bonus: 7, damage: 2d8+4 bludgeoning},
     {name: Whelm, range: engaged, area: true, targets: 2, save: str, dc: 15, damage: 2d8+4 bludgeoning, condition: [grappled, restrained], recharge: 4}]}
Dust Mephit:
  {challenge: 0.5, type: elemental, size: small, armour: 12, hit_points: 17, stats: [5, 14, 10, 9, 11, 10], skills: {perception: 2, stealth: 4},
   immune: [poison, poisoned], vulnerable: [fire], traits: [Flying, Death Burst],
   actions: [{name: Claws, attack: melee, bonus: 4, damage: 1d4+2 slashing},
     {name: Blinding Breath, range: near, area: true, targets: 2, save: dex, dc: 10, condition: blinded, lasts: 1, ends_on: save, recharge: 6}],
   casts: {dc: 10, bonus: 2, level: 1, spells: {Sleep: 1}}}
Ice Mephit:
  {challenge: 0.5, type: elemental, size: small, armour: 11, hit_points: 21, stats: [7, 13, 10, 9, 11, 12], skills: {perception: 2, stealth: 3},
   immune: [cold, poison, poisoned], vulnerable: [bludgeoning, fire], traits: [Flying, Death Burst, False Appearance],
   actions: [{name: Claws, attack: melee, bonus: 3, damage: 1d4+1 slashing and 1d4 cold},
     {name: Frost Breath, range: near, area: true, targets: 2, save: dex, dc: 10, half: true, damage: 2d4 cold, recharge: 6}]}
Magma Mephit:
  {challenge: 0.5, type: elemental, size: small, armour: 11, hit_points: 22, stats: [8, 12, 12, 7, 10, 10], skills: {stealth: 3},
   immune: [fire, poison, poisoned], vulnerable: [cold], traits: [Flying, Death Burst, False Appearance],
   actions: [{name: Claws, attack: melee, bonus: 3, damage: 1d4+1 slashing and 1d4 fire},
     {name: Fire Breath, range: near, area: true, targets: 2, save: dex, dc: 11, half: true, damage: 2d6 fire, recharge: 6}]}
Steam Mephit:
  {challenge: 0.25, type: elemental, size: small, armour: 10, hit_points: 21, stats: [5, 11, 10, 11, 10, 12], immune: [fire, poison, poisoned],
   traits: [Flying, Death Burst],
   actions: [{name: Claws, attack: melee, bonus: 2, damage: 1d4 slashing and 1d4 fire},
     {name: Steam Breath, range: near, area: true, targets: 2, save: dex, dc: 10, half: true, damage: 1d8 fire, recharge: 6}]}
Magmin:
  {challenge: 0.5, type: elemental, size: small, armour: 14, hit_points: 9, stats: [7, 15, 12, 8, 11, 10], resists: [nonmagical], immune: [fire],
   traits: [Death Burst, Ignites],
   actions: [{name: Touch, attack: melee, bonus: 4, damage: 2d6 fire}]}
Azer:
  {challenge: 2, type: elemental, armour: 17, hit_points: 39, stats: [17, 12, 15, 12, 13, 10], saves: {con: 4}, immune: [fire, poison, poisoned],
   traits: [Heated Body],
   actions: [{name: Warhammer, attack: melee, bonus: 5, damage: 1d8+3 bludgeoning and 1d6 fire}]}
Salamander:
  {challenge: 5, type: elemental, size: large, armour: 15, hit_points: 90, stats: [18, 14, 15, 11, 10, 12], resists: [nonmagical], immune: [fire],
   vulnerable: [cold], traits: [Heated Body], multiattack: [Spear, Tail],
   actions: [{name: Spear, attack: melee, bonus: 7, damage: 2d6+4 piercing and 1d6 fire},
     {name: Tail, attack: melee, bonus: 7, damage: 2d6+4 bludgeoning and 2d6 fire, then: {condition: [grappled, restrained], dc: 14}},
     {name: Thrown Spear, attack: ranged, bonus: 7, damage: 2d6+4 piercing and 1d6 fire}]}
Xorn:
  {challenge: 5, type: elemental, armour: 19, hit_points: 73, stats: [17, 10, 22, 11, 10, 11], skills: {perception: 6, stealth: 3},
   resists: [nonmagical], traits: [Earth Glide, Treasure Sense, Tremorsense], multiattack: [Claw, Claw, Claw, Bite],
   actions: [{name: Claw, attack: melee, bonus: 6, damage: 1d6+3 slashing}, {name: Bite, attack: melee, bonus: 6, damage: 3d6+3 piercing}]}
Invisible Stalker:
  {challenge: 6, type: elemental, armour: 14, hit_points: 104, stats: [16, 19, 14, 10, 15, 11], skills: {perception: 8, stealth: 10},
   resists: [nonmagical], immune: [poison, exhausted, grappled, paralyzed, petrified, poisoned, prone, restrained, unconscious],
   traits: [Flying, Invisibility, Faultless Tracker], multiattack: [Slam, Slam],
   actions: [{name: Slam, attack: melee, bonus: 6, damage: 2d6+3 bludgeoning}]}
Djinni:
  {challenge: 11, type: elemental, size: large, armour: 17, hit_points: 161, stats: [21, 15, 22, 15, 16, 20], saves: {dex: 6, wis: 7, cha: 9},
   immune: [lightning, thunder], traits: [Flying, Create Whirlwind, Invisibility], multiattack: [Scimitar, Scimitar, Scimitar],
   actions: [{name: Scimitar, attack: melee, bonus: 9, damage: 2d6+5 slashing and 1d6 lightning}],
   casts: {dc: 17, bonus: 9, level: 11, spells: {Thunderwave: 0}}}
Efreeti:
  {challenge: 11, type: elemental, size: large, armour: 17, hit_points: 200, stats: [22, 12, 24, 16, 15, 16], saves: {int: 7, wis: 6, cha: 7},
   immune: [fire], traits: [Flying, Invisibility], multiattack: [Scimitar, Scimitar],
   actions: [{name: Scimitar, attack: melee, bonus: 10, damage: 2d6+6 slashing and 2d6 fire},
     {name: Hurl Flame, attack: ranged, bonus: 7, damage: 5d6 fire, shots: 2}],
   casts: {dc: 15, bonus: 7, level: 11, spells: {Wall of Fire: 1}}}

# Fey, celestials and aberrations
Dryad:
  {challenge: 1, type: fey, armour: 11, hit_points: 22, stats: [10, 12, 11, 14, 15, 18], skills: {perception: 4, stealth: 5},
   traits: [Magic Resistance, Tree Stride],
   actions: [{name: Club, attack: melee, bonus: 2, damage: 1d4 bludgeoning},
     {name: Fey Charm, range: near, save: wis, dc: 14, condition: charmed, lasts: 1440, ends_on: harm, only: [humanoid, beast]}],
   casts: {dc: 14, bonus: 6, level: 1, spells: {Entangle: 3}}}
Satyr:
  {challenge: 0.5, type: fey, armour: 14, hit_points: 31, stats: [12, 16, 11, 12, 10, 14], skills: {perception: 2, performance: 6, stealth: 5},
   traits: [Magic Resistance],
   actions: [{name: Shortsword, attack: melee, bonus: 5, damage: 1d6+3 piercing}, {name: Ram, attack: melee, bonus: 3, damage: 2d4+1 bludgeoning},
     {name: Shortbow, attack: ranged, bonus: 5, damage: 1d6+3 piercing}]}
Sprite:
  {challenge: 0.25, type: fey, size: tiny, armour: 15, hit_points: 2, stats: [3, 18, 10, 14, 13, 11], skills: {perception: 3, stealth: 8},
   traits: [Flying, Invisibility, Heart Sight],
   actions: [{name: Longsword, attack: melee, bonus: 2, damage: 1 slashing},
     {name: Shortbow, attack: ranged, bonus: 6, damage: 1 piercing, then: {save: con, dc: 10, condition: poisoned, lasts: 1}}]}
Blink Dog:
  {challenge: 0.25, type: fey, armour: 13, hit_points: 22, stats: [12, 17, 12, 10, 13, 11], skills: {perception: 3, stealth: 5},
   traits: [Keen Senses, Teleport],
   actions: [{name: Bite, attack: melee, bonus: 3, damage: 1d6+1 piercing}]}
Green Hag:
  {challenge: 3, type: fey, armour: 17, hit_points: 82, stats: [18, 12, 16, 13, 14, 14], skills: {arcana: 3, deception: 4, perception: 4, stealth: 3},
   traits: [Illusory Appearance, Invisible Passage, Mimicry],
   actions: [{name: Claws, attack: melee, bonus: 6, damage: 2d8+4 slashing}],
   casts: {dc: 12, bonus: 4, level: 1, spells: {Vicious Mockery: 0}}}
Sea Hag:
  {challenge: 2, type: fey, armour: 14, hit_points: 52, stats: [16, 13, 16, 12, 12, 13], traits: [Swimming, Illusory Appearance, Death Glare],
   actions: [{name: Claws, attack: melee, bonus: 5, damage: 2d6+3 slashing},
     {name: Horrific Appearance, time: bonus, range: near, area: true, targets: 4, save: wis, dc: 11, condition: frightened, lasts: 1, ends_on: save, only: humanoid, uses: 1}]}
Pegasus:
  {challenge: 2, type: celestial, size: large, armour: 12, hit_points: 59, stats: [18, 15, 16, 10, 15, 13], saves: {dex: 4, wis: 4, cha: 3},
   skills: {perception: 6}, traits: [Flying],
   actions: [{name: Hooves, attack: melee, bonus: 6, damage: 2d6+4 bludgeoning}]}
Unicorn:
  {challenge: 5, type: celestial, size: large, armour: 12, hit_points: 67, stats: [18, 14, 15, 11, 17, 16],
   immune: [poison, charmed, paralyzed, poisoned], traits: [Magic Resistance, Magic Weapons, Legendary Actions, Charge, Healing Touch, Teleport],
   multiattack: [Hooves, Horn],
   actions: [{name: Hooves, attack: melee, bonus: 7, damage: 2d6+4 bludgeoning}, {name: Horn, attack: melee, bonus: 7, damage: 1d8+4 piercing}],
   casts: {dc: 14, bonus: 6, level: 5, spells: {Entangle: 1}}}
Couatl:
  {challenge: 4, type: celestial, armour: 19, hit_points: 97, stats: [16, 20, 17, 18, 20, 18], saves: {con: 5, wis: 7, cha: 6}, resists: [radiant],
   immune: [psychic, nonmagical], traits: [Flying, Magic Weapons, Shapechanger, Truesight],
   actions: [{name: Bite, attack: melee, bonus: 8, damage: 1d6+5 piercing, then: {save: con, dc: 13, condition: [poisoned, unconscious], lasts: 1440}},
     {name: Constrict, attack: melee, bonus: 6, damage: 2d6+3 bludgeoning, then: {condition: [grappled, restrained], dc: 15}}],
   casts: {dc: 14, bonus: 6, level: 4, spells: {Bless: 3, Cure Wounds: 3, Shield: 3}}}
Deva:
  {challenge: 10, type: celestial, armour: 17, hit_points: 136, stats: [18, 18, 18, 17, 20, 20], saves: {wis: 9, cha: 9},
   skills: {insight: 9, perception: 9}, resists: [radiant, nonmagical], immune: [charmed, exhausted, frightened],
   traits: [Flying, Magic Resistance, Magic Weapons, Shapechanger, Healing Touch], multiattack: [Mace, Mace],
   actions: [{name: Mace, attack: melee, bonus: 8, damage: 1d6+4 bludgeoning and 4d8 radiant}]}
Planetar:
  {challenge: 16, type: celestial, size: large, armour: 19, hit_points: 200, stats: [24, 20, 24, 19, 22, 25], saves: {con: 12, wis: 11, cha: 12},
   skills: {perception: 11}, resists: [radiant, nonmagical], immune: [charmed, exhausted, frightened],
   traits: [Flying, Magic Resistance, Magic Weapons, Healing Touch, Truesight], multiattack: [Greatsword, Greatsword],
   actions: [{name: Greatsword, attack: melee, bonus: 12, damage: 4d6+7 slashing and 5d8 radiant}],
   casts: {dc: 20, bonus: 12, level: 16, spells: {Blade Barrier: 3, Flame Strike: 3, Insect Plague: 1}}}
Gibbering Mouther:
  {challenge: 2, type: aberration, armour: 9, hit_points: 67, stats: [10, 8, 16, 3, 10, 6], immune: [prone], traits: [Aberrant Ground, Gibbering],
   actions: [{name: Bites, attack: melee, bonus: 2, damage: 5d6 piercing, then: {save: str, dc: 10, condition: prone}},
     {name: Blinding Spittle, time: bonus, range: near, area: true, targets: 2, save: dex, dc: 13, condition: blinded, lasts: next turn, recharge: 5}]}
Chuul:
  {challenge: 4, type: aberration, size: large, armour: 16, hit_points: 93, stats: [19, 10, 16, 5, 11, 5], skills: {perception: 4},
   immune: [poison, poisoned], traits: [Swimming, Sense Magic, Paralyzing Tentacles], multiattack: [Pincer, Pincer],
   actions: [{name: Pincer, attack: melee, bonus: 6, damage: 2d6+4 bludgeoning, then: {condition: grappled, dc: 14}}]}
Otyugh:
  {challenge: 5, type: aberration, size: large, armour: 14, hit_points: 114, stats: [16, 11, 19, 6, 13, 6], saves: {con: 7},
   traits: [Limited Telepathy, Tentacle Slam], multiattack: [Bite, Tentacle, Tentacle],
   actions: [{name: Bite, attack: melee, bonus: 6, damage: 2d8+3 piercing, then: {save: con, dc: 15, condition: poisoned, lasts: 1440}},
     {name: Tentacle, attack: melee, bonus: 6, damage: 1d8+3 bludgeoning and 1d8 piercing, then: {condition: [grappled, restrained], dc: 13}}]}
Cloaker:
  {challenge: 8, type: aberration, size: large, armour: 14, hit_points: 78, stats: [17, 15, 12, 13, 12, 14], skills: {stealth: 5},
   traits: [Flying, False Appearance, Damage Transfer, Light Sensitivity, Phantasms, Attach], multiattack: [Bite, Tail],
   actions: [{name: Bite, attack: melee, bonus: 6, damage: 2d6+3 piercing}, {name: Tail, attack: melee, bonus: 6, damage: 1d8+3 slashing},
     {name: Moan, range: far, area: true, targets: 4, save: wis, dc: 13, condition: frightened, lasts: next turn, never: aberration, uses: 1}]}
Aboleth:
  {challenge: 10, type: aberration, size: large, armour: 17, hit_points: 135, stats: [21, 9, 15, 18, 15, 18], saves: {con: 6, int: 8, wis: 6},
   skills: {history: 12, perception: 10}, traits: [Swimming, Legendary Actions, Mucous Cloud, Probing Telepathy],
   multiattack: [Tentacle, Tentacle, Tentacle],
   actions: [{name: Tentacle, attack: melee, bonus: 9, damage: 2d6+5 bludgeoning},
     {name: Tail, attack: melee, bonus: 9, damage: 3d6+5 bludgeoning, time: bonus},
     {name: Enslave, range: near, save: wis, dc: 14, condition: charmed, lasts: 1440, ends_on: harm, uses: 3}]}

# Fiends
Imp:
  {challenge: 1, type: fiend, size: tiny, armour: 13, hit_points: 10, stats: [6, 17, 13, 11, 12, 14],
   skills: {deception: 4, insight: 3, persuasion: 4, stealth: 5}, resists: [cold, unsilvered], immune: [fire, poison, poisoned],
   traits: [Flying, Magic Resistance, Shapechanger, Invisibility],
   actions: [{name: Sting, attack: melee, bonus: 5, damage: 1d4+3 piercing, then: {save: con, dc: 11, half: true, damage: 3d6 poison}}]}
Quasit:
  {challenge: 1, type: fiend, size: tiny, armour: 13, hit_points: 7, stats: [5, 17, 10, 7, 10, 10], skills: {stealth: 5},
   resists: [cold, fire, lightning, nonmagical], immune: [poison, poisoned], traits: [Magic Resistance, Shapechanger, Invisibility],
   actions: [{name: Claws, attack: melee, bonus: 4, damage: 1d4+3 piercing, then: {save: con, dc: 10, damage: 2d4 poison, condition: poisoned, lasts: 1, ends_on: save}},
     {name: Scare, range: near, save: wis, dc: 10, condition: frightened, lasts: 1, ends_on: save, uses: 1}]}
Dretch:
  {challenge: 0.25, type: fiend, size: small, armour: 11, hit_points: 18, stats: [11, 11, 12, 5, 8, 3], resists: [cold, fire, lightning],
   immune: [poison, poisoned], multiattack: [Bite, Claws],
   actions: [{name: Bite, attack: melee, bonus: 2, damage: 1d6 piercing}, {name: Claws, attack: melee, bonus: 2, damage: 2d4 slashing},
     {name: Fetid Cloud, range: near, area: true, targets: 2, save: con, dc: 11, condition: poisoned, lasts: turn, uses: 1}]}
Lemure:
  {challenge: 0, type: fiend, armour: 7, hit_points: 13, stats: [10, 5, 11, 1, 11, 3], resists: [cold],
   immune: [fire, poison, charmed, frightened, poisoned], traits: [Hellish Rejuvenation],
   actions: [{name: Fist, attack: melee, bonus: 3, damage: 1d4 bludgeoning}]}
Hell Hound:
  {challenge: 3, type: fiend, armour: 15, hit_points: 45, stats: [17, 12, 14, 6, 13, 6], skills: {perception: 5}, immune: [fire],
   traits: [Keen Senses, Pack Tactics],
   actions: [{name: Bite, attack: melee, bonus: 5, damage: 1d8+3 piercing and 2d6 fire},
     {name: Fire Breath, range: near, area: true, targets: 2, save: dex, dc: 12, half: true, damage: 6d6 fire, recharge: 5}]}
Nightmare:
  {challenge: 3, type: fiend, size: large, armour: 13, hit_points: 68, stats: [18, 15, 16, 10, 13, 15], immune: [fire],
   traits: [Flying, Ethereal Stride],
   actions: [{name: Hooves, attack: melee, bonus: 6, damage: 2d8+4 bludgeoning and 2d6 fire}]}
Succubus/Incubus:
  {challenge: 4, type: fiend, armour: 15, hit_points: 66, stats: [8, 17, 13, 15, 12, 20],
   skills: {deception: 9, insight: 5, perception: 5, persuasion: 9, stealth: 7}, resists: [cold, fire, lightning, poison, nonmagical],
   traits: [Flying, Shapechanger, Etherealness, Draining Kiss],
   actions: [{name: Claw, attack: melee, bonus: 5, damage: 1d6+3 slashing},
     {name: Charm, range: near, save: wis, dc: 15, condition: charmed, lasts: 1440, ends_on: harm, only: humanoid}]}
Night Hag:
  {challenge: 5, type: fiend, armour: 17, hit_points: 112, stats: [18, 15, 16, 16, 14, 16],
   skills: {deception: 7, insight: 6, perception: 6, stealth: 6}, resists: [cold, fire, unsilvered], immune: [charmed],
   traits: [Magic Resistance, Shapechanger, Etherealness, Nightmare Haunting],
   actions: [{name: Claws, attack: melee, bonus: 7, damage: 2d8+4 slashing}],
   casts: {dc: 14, bonus: 6, level: 5, spells: {Magic Missile: 0, Ray of Enfeeblement: 2, Sleep: 2}}}
Bearded Devil:
  {challenge: 3, type: fiend, armour: 13, hit_points: 52, stats: [16, 15, 15, 9, 11, 11], saves: {str: 5, con: 4, wis: 2},
   resists: [cold, unsilvered], immune: [fire, poison, poisoned], traits: [Magic Resistance, Infernal Wound], multiattack: [Beard, Glaive],
   actions: [{name: Beard, attack: melee, bonus: 5, damage: 1d8+2 piercing, then: {save: con, dc: 12, condition: poisoned, lasts: 1, ends_on: save}},
     {name: Glaive, attack: melee, bonus: 5, damage: 1d10+3 slashing}]}
Barbed Devil:
  {challenge: 5, type: fiend, armour: 15, hit_points: 110, stats: [16, 17, 18, 12, 14, 14], saves: {str: 6, con: 7, wis: 5, cha: 5},
   skills: {deception: 5, insight: 5, perception: 8}, resists: [cold, unsilvered], immune: [fire, poison, poisoned],
   traits: [Magic Resistance, Barbed Hide], multiattack: [Tail, Claw, Claw],
   actions: [{name: Claw, attack: melee, bonus: 6, damage: 1d6+3 piercing}, {name: Tail, attack: melee, bonus: 6, damage: 2d6+3 piercing},
     {name: Hurl Flame, attack: ranged, bonus: 5, damage: 3d6 fire, shots: 2}]}
Chain Devil:
  {challenge: 8, type: fiend, armour: 16, hit_points: 85, stats: [18, 15, 18, 11, 12, 14], saves: {con: 7, wis: 4, cha: 5},
   resists: [cold, unsilvered], immune: [fire, poison, poisoned], traits: [Magic Resistance, Animate Chains, Unnerving Mask],
   multiattack: [Chain, Chain],
   actions: [{name: Chain, attack: melee, bonus: 8, damage: 2d6+4 slashing, then: {condition: [grappled, restrained], dc: 14}}]}
Bone Devil:
  {challenge: 9, type: fiend, size: large, armour: 19, hit_points: 142, stats: [18, 16, 18, 13, 14, 16], saves: {int: 5, wis: 6, cha: 7},
   skills: {deception: 7, insight: 6}, resists: [cold, unsilvered], immune: [fire, poison, poisoned], traits: [Flying, Magic Resistance],
   multiattack: [Claw, Claw, Sting],
   actions: [{name: Claw, attack: melee, bonus: 8, damage: 1d8+4 slashing},
     {name: Sting, attack: melee, bonus: 8, damage: 2d8+4 piercing and 5d6 poison, then: {save: con, dc: 14, condition: poisoned, lasts: 1, ends_on: save}}]}
Horned Devil:
  {challenge: 11, type: fiend, size: large, armour: 18, hit_points: 178, stats: [22, 17, 21, 12, 16, 17], saves: {str: 10, dex: 7, wis: 7, cha: 7},
   resists: [cold, unsilvered], immune: [fire, poison, poisoned], traits: [Flying, Magic Resistance, Infernal Wound], multiattack: [Fork, Fork, Tail],
   actions: [{name: Fork, attack: melee, bonus: 10, damage: 2d8+6 piercing}, {name: Tail, attack: melee, bonus: 10, damage: 1d8+6 piercing},
     {name: Hurl Flame, attack: ranged, bonus: 7, damage: 4d6 fire, shots: 3}]}
Erinyes:
  {challenge: 12, type: fiend, armour: 18, hit_points: 153, stats: [18, 16, 18, 14, 14, 18], saves: {dex: 7, con: 8, wis: 6, cha: 8},
   resists: [cold, unsilvered], immune: [fire, poison, poisoned], traits: [Flying, Magic Resistance, Magic Weapons, Parry, Truesight],
   multiattack: [Longsword, Longsword, Longsword],
   actions: [{name: Longsword, attack: melee, bonus: 8, damage: 1d8+4 slashing and 3d8 poison},
     {name: Longbow, attack: ranged, bonus: 7, damage: 1d8+3 piercing and 3d8 poison, shots: 3, then: {save: con, dc: 14, condition: poisoned}}]}
Ice Devil:
  {challenge: 14, type: fiend, size: large, armour: 18, hit_points: 180, stats: [21, 14, 18, 18, 15, 18], saves: {dex: 7, con: 9, wis: 7, cha: 9},
   resists: [unsilvered], immune: [cold, fire, poison, poisoned], traits: [Magic Resistance, Wall of Ice], multiattack: [Bite, Claws, Tail],
   actions: [{name: Bite, attack: melee, bonus: 10, damage: 2d6+5 piercing and 3d6 cold},
     {name: Claws, attack: melee, bonus: 10, damage: 2d4+5 slashing and 3d6 cold},
     {name: Tail, attack: melee, bonus: 10, damage: 2d6+5 bludgeoning and 3d6 cold}]}
Pit Fiend:
  {challenge: 20, type: fiend, size: large, armour: 19, hit_points: 300, stats: [26, 14, 24, 22, 18, 24], saves: {dex: 8, con: 13, wis: 10},
   resists: [cold, unsilvered], immune: [fire, poison, poisoned], traits: [Flying, Magic Resistance, Magic Weapons, Truesight],
   multiattack: [Bite, Claw, Mace, Tail],
   actions: [{name: Bite, attack: melee, bonus: 14, damage: 4d6+8 piercing, then: {save: con, dc: 21, condition: poisoned, each_turn: 6d6 poison, lasts: 1, ends_on: save}},
     {name: Claw, attack: melee, bonus: 14, damage: 2d8+8 slashing}, {name: Mace, attack: melee, bonus: 14, damage: 2d6+8 bludgeoning and 6d6 fire},
     {name: Tail, attack: melee, bonus: 14, damage: 3d10+8 bludgeoning},
     {name: Fear Aura, time: bonus, range: near, area: true, targets: 3, save: wis, dc: 21, condition: frightened, lasts: 1, ends_on: save, uses: 1}],
   casts: {dc: 21, bonus: 13, level: 20, spells: {Fireball: 0, Hold Monster: 3, Wall of Fire: 3}}}
Vrock:
  {challenge: 6, type: fiend, size: large, armour: 15, hit_points: 104, stats: [17, 15, 18, 8, 13, 8], saves: {dex: 5, wis: 4, cha: 2},
   resists: [cold, fire, lightning, nonmagical], immune: [poison, poisoned], traits: [Flying, Magic Resistance], multiattack: [Beak, Talons],
   actions: [{name: Beak, attack: melee, bonus: 6, damage: 2d6+3 piercing}, {name: Talons, attack: melee, bonus: 6, damage: 2d10+3 slashing},
     {name: Spores, range: near, area: true, targets: 2, save: con, dc: 14, condition: poisoned, each_turn: 1d10 poison, lasts: 1, ends_on: save, recharge: 6},
     {name: Stunning Screech, range: near, area: true, targets: 3, save: con, dc: 14, condition: stunned, lasts: next turn, uses: 1}]}
Hezrou:
  {challenge: 8, type: fiend, size: large, armour: 16, hit_points: 136, stats: [19, 17, 20, 5, 12, 13], saves: {str: 7, con: 8, wis: 4},
   resists: [cold, fire, lightning, nonmagical], immune: [poison, poisoned], traits: [Magic Resistance, Stench], multiattack: [Bite, Claws, Claws],
   actions: [{name: Bite, attack: melee, bonus: 7, damage: 2d10+4 piercing}, {name: Claws, attack: melee, bonus: 7, damage: 2d6+4 slashing}]}
Glabrezu:
  {challenge: 9, type: fiend, size: large, armour: 17, hit_points: 157, stats: [20, 15, 21, 19, 17, 16], saves: {str: 9, con: 9, wis: 7, cha: 7},
   resists: [cold, fire, lightning, nonmagical], immune: [poison, poisoned], traits: [Magic Resistance, Truesight],
   multiattack: [Pincer, Pincer, Fist, Fist],
   actions: [{name: Pincer, attack: melee, bonus: 9, damage: 2d10+5 bludgeoning, then: {condition: grappled, dc: 15}},
     {name: Fist, attack: melee, bonus: 9, damage: 2d4+2 bludgeoning}],
   casts: {dc: 16, bonus: 8, level: 9, spells: {Power Word Stun: 1, Confusion: 1}}}
Nalfeshnee:
  {challenge: 13, type: fiend, size: large, armour: 18, hit_points: 184, stats: [21, 10, 22, 19, 12, 15], saves: {con: 11, int: 9, wis: 6, cha: 7},
   resists: [cold, fire, lightning, nonmagical], immune: [poison, poisoned], traits: [Flying, Magic Resistance, Teleport, Truesight],
   multiattack: [Bite, Claw, Claw],
   actions: [{name: Bite, attack: melee, bonus: 10, damage: 5d10+5 piercing}, {name: Claw, attack: melee, bonus: 10, damage: 3d6+5 slashing},
     {name: Horror Nimbus, time: bonus, range: near, area: true, targets: 3, save: wis, dc: 15, condition: frightened, lasts: 1, ends_on: save, recharge: 5}]}
Rakshasa:
  {challenge: 13, type: fiend, armour: 16, hit_points: 110, stats: [14, 17, 18, 13, 16, 20], skills: {deception: 10, insight: 8},
   immune: [nonmagical], traits: [Limited Magic Immunity, Illusions and Charms, Cursing Claws], multiattack: [Claw, Claw],
   actions: [{name: Claw, attack: melee, bonus: 7, damage: 2d6+2 slashing}],
   casts: {dc: 18, bonus: 10, level: 13, spells: {Dominate Person: 1, Charm Person: 3}}}
Marilith:
  {challenge: 16, type: fiend, size: large, armour: 18, hit_points: 189, stats: [18, 20, 20, 18, 16, 20], saves: {str: 9, con: 10, wis: 8, cha: 10},
   resists: [cold, fire, lightning, nonmagical], immune: [poison, poisoned], traits: [Magic Resistance, Magic Weapons, Parry, Teleport, Truesight],
   multiattack: [Longsword, Longsword, Longsword, Longsword, Longsword, Longsword, Tail],
   actions: [{name: Longsword, attack: melee, bonus: 9, damage: 2d8+4 slashing},
     {name: Tail, attack: melee, bonus: 9, damage: 2d10+4 bludgeoning, then: {condition: [grappled, restrained], dc: 19}}]}
Balor:
  {challenge: 19, type: fiend, size: huge, armour: 19, hit_points: 262, stats: [26, 15, 22, 20, 16, 22], saves: {str: 14, con: 12, wis: 9, cha: 12},
   resists: [cold, lightning, nonmagical], immune: [fire, poison, poisoned],
   traits: [Flying, Magic Resistance, Magic Weapons, Death Throes, Teleport, Truesight], multiattack: [Longsword, Whip],
   actions: [{name: Longsword, attack: melee, bonus: 14, damage: 3d8+8 slashing and 3d8 lightning},
     {name: Whip, attack: melee, bonus: 14, damage: 2d6+8 slashing and 3d6 fire},
     {name: Fire Aura, time: bonus, range: engaged, area: true, targets: 2, damage: 3d6 fire}]}

# Dragons
Wyvern:
  {challenge: 6, type: dragon, size: large, armour: 13, hit_points: 110, stats: [19, 10, 16, 5, 12, 6], skills: {perception: 4}, traits: [Flying],
   multiattack: [Bite, Stinger],
   actions: [{name: Bite, attack: melee, bonus: 7, damage: 2d6+4 piercing}, {name: Claws, attack: melee, bonus: 7, damage: 2d8+4 slashing},
     {name: Stinger, attack: melee, bonus: 7, damage: 2d6+4 piercing, then: {save: con, dc: 15, half: true, damage: 7d6 poison}}]}
Pseudodragon:
  {challenge: 0.25, type: dragon, size: tiny, armour: 13, hit_points: 7, stats: [6, 15, 13, 10, 12, 10], skills: {perception: 3, stealth: 4},
   traits: [Flying, Magic Resistance, Keen Senses, Limited Telepathy],
   actions: [{name: Bite, attack: melee, bonus: 4, damage: 1d4+2 piercing},
     {name: Sting, attack: melee, bonus: 4, damage: 1d4+2 piercing, then: {save: con, dc: 11, condition: poisoned, lasts: 60}}]}
Red Dragon Wyrmling:
  {challenge: 4, type: dragon, armour: 17, hit_points: 75, stats: [19, 10, 17, 12, 11, 15], saves: {dex: 2, con: 5, wis: 2, cha: 4},
   skills: {perception: 4, stealth: 2}, immune: [fire], traits: [Flying],
   actions: [{name: Bite, attack: melee, bonus: 6, damage: 1d10+4 piercing and 1d6 fire},
     {name: Fire Breath, range: near, area: true, targets: 2, save: dex, dc: 13, half: true, damage: 7d6 fire, recharge: 5}]}
Black Dragon Wyrmling:
  {challenge: 2, type: dragon, armour: 17, hit_points: 33, stats: [15, 14, 13, 10, 11, 13], saves: {dex: 4, con: 3, wis: 2, cha: 3},
   skills: {perception: 4, stealth: 4}, immune: [acid], traits: [Flying, Swimming],
   actions: [{name: Bite, attack: melee, bonus: 4, damage: 1d10+2 piercing and 1d4 acid},
     {name: Acid Breath, range: near, area: true, targets: 2, save: dex, dc: 11, half: true, damage: 5d8 acid, recharge: 5}]}
Blue Dragon Wyrmling:
  {challenge: 3, type: dragon, armour: 17, hit_points: 52, stats: [17, 10, 15, 12, 11, 15], saves: {dex: 2, con: 4, wis: 2, cha: 4},
   skills: {perception: 4, stealth: 2}, immune: [lightning], traits: [Flying, Burrowing],
   actions: [{name: Bite, attack: melee, bonus: 5, damage: 1d10+3 piercing and 1d6 lightning},
     {name: Lightning Breath, range: near, area: true, targets: 2, save: dex, dc: 12, half: true, damage: 4d10 lightning, recharge: 5}]}
Green Dragon Wyrmling:
  {challenge: 2, type: dragon, armour: 17, hit_points: 38, stats: [15, 12, 13, 14, 11, 13], saves: {dex: 3, con: 3, wis: 2, cha: 3},
   skills: {perception: 4, stealth: 3}, immune: [poison, poisoned], traits: [Flying, Swimming],
   actions: [{name: Bite, attack: melee, bonus: 4, damage: 1d10+2 piercing and 1d6 poison},
     {name: Poison Breath, range: near, area: true, targets: 2, save: con, dc: 11, half: true, damage: 6d6 poison, recharge: 5}]}
White Dragon Wyrmling:
  {challenge: 2, type: dragon, armour: 16, hit_points: 32, stats: [14, 10, 14, 5, 10, 11], saves: {dex: 2, con: 4, wis: 2, cha: 2},
   skills: {perception: 4, stealth: 2}, immune: [cold], traits: [Flying, Swimming],
   actions: [{name: Bite, attack: melee, bonus: 4, damage: 1d10+2 piercing and 1d4 cold},
     {name: Cold Breath, range: near, area: true, targets: 2, save: con, dc: 12, half: true, damage: 5d8 cold, recharge: 5}]}
Young Red Dragon:
  {challenge: 10, type: dragon, size: large, armour: 18, hit_points: 178, stats: [23, 10, 21, 14, 11, 19], saves: {dex: 4, con: 9, wis: 4, cha: 8},
   skills: {perception: 8, stealth: 4}, immune: [fire], traits: [Flying], multiattack: [Bite, Claw, Claw],
   actions: [{name: Bite, attack: melee, bonus: 10, damage: 2d10+6 piercing and 1d6 fire},
     {name: Claw, attack: melee, bonus: 10, damage: 2d6+6 slashing},
     {name: Fire Breath, range: near, area: true, targets: 3, save: dex, dc: 17, half: true, damage: 16d6 fire, recharge: 5}]}
Young Black Dragon:
  {challenge: 7, type: dragon, size: large, armour: 18, hit_points: 127, stats: [19, 14, 17, 12, 11, 15], saves: {dex: 5, con: 6, wis: 3, cha: 5},
   skills: {perception: 6, stealth: 5}, immune: [acid], traits: [Flying, Swimming], multiattack: [Bite, Claw, Claw],
   actions: [{name: Bite, attack: melee, bonus: 7, damage: 2d10+4 piercing and 1d8 acid},
     {name: Claw, attack: melee, bonus: 7, damage: 2d6+4 slashing},
     {name: Acid Breath, range: near, area: true, targets: 2, save: dex, dc: 14, half: true, damage: 11d8 acid, recharge: 5}]}
Young Blue Dragon:
  {challenge: 9, type: dragon, size: large, armour: 18, hit_points: 152, stats: [21, 10, 19, 14, 13, 17], saves: {dex: 4, con: 8, wis: 5, cha: 7},
   skills: {perception: 9, stealth: 4}, immune: [lightning], traits: [Flying, Burrowing], multiattack: [Bite, Claw, Claw],
   actions: [{name: Bite, attack: melee, bonus: 9, damage: 2d10+5 piercing and 1d10 lightning},
     {name: Claw, attack: melee, bonus: 9, damage: 2d6+5 slashing},
     {name: Lightning Breath, range: far, area: true, targets: 2, save: dex, dc: 16, half: true, damage: 10d10 lightning, recharge: 5}]}
Young Green Dragon:
  {challenge: 8, type: dragon, size: large, armour: 18, hit_points: 136, stats: [19, 12, 17, 16, 13, 15], saves: {dex: 4, con: 6, wis: 4, cha: 5},
   skills: {deception: 5, perception: 7, stealth: 4}, immune: [poison, poisoned], traits: [Flying, Swimming], multiattack: [Bite, Claw, Claw],
   actions: [{name: Bite, attack: melee, bonus: 7, damage: 2d10+4 piercing and 2d6 poison},
     {name: Claw, attack: melee, bonus: 7, damage: 2d6+4 slashing},
     {name: Poison Breath, range: near, area: true, targets: 3, save: con, dc: 14, half: true, damage: 12d6 poison, recharge: 5}]}
Young White Dragon:
  {challenge: 6, type: dragon, size: large, armour: 17, hit_points: 133, stats: [18, 10, 18, 6, 11, 12], saves: {dex: 3, con: 7, wis: 3, cha: 4},
   skills: {perception: 6, stealth: 3}, immune: [cold], traits: [Flying, Swimming, Ice Walk], multiattack: [Bite, Claw, Claw],
   actions: [{name: Bite, attack: melee, bonus: 7, damage: 2d10+4 piercing and 1d8 cold},
     {name: Claw, attack: melee, bonus: 7, damage: 2d6+4 slashing},
     {name: Cold Breath, range: near, area: true, targets: 3, save: con, dc: 15, half: true, damage: 10d8 cold, recharge: 5}]}
Young Gold Dragon:
  {challenge: 10, type: dragon, size: large, armour: 18, hit_points: 178, stats: [23, 14, 21, 16, 13, 20], saves: {dex: 6, con: 9, wis: 5, cha: 9},
   skills: {insight: 5, perception: 9, persuasion: 9, stealth: 6}, immune: [fire], traits: [Flying, Swimming, Weakening Breath],
   multiattack: [Bite, Claw, Claw],
   actions: [{name: Bite, attack: melee, bonus: 10, damage: 2d10+6 piercing}, {name: Claw, attack: melee, bonus: 10, damage: 2d6+6 slashing},
     {name: Fire Breath, range: near, area: true, targets: 3, save: dex, dc: 17, half: true, damage: 10d10 fire, recharge: 5}]}
Young Silver Dragon:
  {challenge: 9, type: dragon, size: large, armour: 18, hit_points: 168, stats: [23, 10, 21, 14, 11, 19], saves: {dex: 4, con: 9, wis: 4, cha: 8},
   skills: {arcana: 6, history: 6, perception: 8, stealth: 4}, immune: [cold], traits: [Flying, Paralyzing Breath], multiattack: [Bite, Claw, Claw],
   actions: [{name: Bite, attack: melee, bonus: 10, damage: 2d10+6 piercing}, {name: Claw, attack: melee, bonus: 10, damage: 2d6+6 slashing},
     {name: Cold Breath, range: near, area: true, targets: 3, save: con, dc: 17, half: true, damage: 12d8 cold, recharge: 5}]}
Young Bronze Dragon:
  {challenge: 8, type: dragon, size: large, armour: 18, hit_points: 142, stats: [21, 10, 19, 14, 13, 17], saves: {dex: 3, con: 7, wis: 4, cha: 6},
   skills: {insight: 4, perception: 7, stealth: 3}, immune: [lightning], traits: [Flying, Swimming, Repulsion Breath],
   multiattack: [Bite, Claw, Claw],
   actions: [{name: Bite, attack: melee, bonus: 8, damage: 2d10+5 piercing}, {name: Claw, attack: melee, bonus: 8, damage: 2d6+5 slashing},
     {name: Lightning Breath, range: far, area: true, targets: 2, save: dex, dc: 15, half: true, damage: 10d10 lightning, recharge: 5}]}
Young Copper Dragon:
  {challenge: 7, type: dragon, size: large, armour: 17, hit_points: 119, stats: [19, 12, 17, 16, 13, 15], saves: {dex: 4, con: 6, wis: 4, cha: 5},
   skills: {deception: 5, perception: 7, stealth: 4}, immune: [acid], traits: [Flying, Slowing Breath], multiattack: [Bite, Claw, Claw],
   actions: [{name: Bite, attack: melee, bonus: 7, damage: 2d10+4 piercing}, {name: Claw, attack: melee, bonus: 7, damage: 2d6+4 slashing},
     {name: Acid Breath, range: far, area: true, targets: 2, save: dex, dc: 14, half: true, damage: 9d8 acid, recharge: 5}]}
Young Brass Dragon:
  {challenge: 6, type: dragon, size: large, armour: 17, hit_points: 110, stats: [19, 10, 17, 12, 11, 15], saves: {dex: 3, con: 6, wis: 3, cha: 5},
   skills: {perception: 6, persuasion: 5, stealth: 3}, immune: [fire], traits: [Flying, Burrowing, Sleep Breath], multiattack: [Bite, Claw, Claw],
   actions: [{name: Bite, attack: melee, bonus: 7, damage: 2d10+4 piercing}, {name: Claw, attack: melee, bonus: 7, damage: 2d6+4 slashing},
     {name: Fire Breath, range: far, area: true, targets: 2, save: dex, dc: 14, half: true, damage: 12d6 fire, recharge: 5}]}
Adult Red Dragon:
  {challenge: 17, type: dragon, size: huge, armour: 19, hit_points: 256, stats: [27, 10, 25, 16, 13, 21], saves: {dex: 6, con: 13, wis: 7, cha: 11},
   skills: {perception: 13, stealth: 6}, immune: [fire], traits: [Flying, Legendary Resistance, Legendary Actions], multiattack: [Bite, Claw, Claw],
   actions: [{name: Bite, attack: melee, bonus: 14, damage: 2d10+8 piercing and 2d6 fire},
     {name: Claw, attack: melee, bonus: 14, damage: 2d6+8 slashing}, {name: Tail, attack: melee, bonus: 14, damage: 2d8+8 bludgeoning, time: bonus},
     {name: Fire Breath, range: far, area: true, targets: 4, save: dex, dc: 21, half: true, damage: 18d6 fire, recharge: 5},
     {name: Frightful Presence, time: bonus, range: far, area: true, targets: 4, save: wis, dc: 19, condition: frightened, lasts: 1, ends_on: save, uses: 1}]}
Adult Black Dragon:
  {challenge: 14, type: dragon, size: huge, armour: 19, hit_points: 195, stats: [23, 14, 21, 14, 13, 17], saves: {dex: 7, con: 10, wis: 6, cha: 8},
   skills: {perception: 11, stealth: 7}, immune: [acid], traits: [Flying, Swimming, Legendary Resistance, Legendary Actions],
   multiattack: [Bite, Claw, Claw],
   actions: [{name: Bite, attack: melee, bonus: 11, damage: 2d10+6 piercing and 1d8 acid},
     {name: Claw, attack: melee, bonus: 11, damage: 2d6+6 slashing}, {name: Tail, attack: melee, bonus: 11, damage: 2d8+6 bludgeoning, time: bonus},
     {name: Acid Breath, range: far, area: true, targets: 2, save: dex, dc: 18, half: true, damage: 12d8 acid, recharge: 5},
     {name: Frightful Presence, time: bonus, range: far, area: true, targets: 4, save: wis, dc: 16, condition: frightened, lasts: 1, ends_on: save, uses: 1}]}
Adult Blue Dragon:
  {challenge: 16, type: dragon, size: huge, armour: 19, hit_points: 225, stats: [25, 10, 23, 16, 15, 19], saves: {dex: 5, con: 11, wis: 7, cha: 9},
   skills: {perception: 12, stealth: 5}, immune: [lightning], traits: [Flying, Burrowing, Legendary Resistance, Legendary Actions],
   multiattack: [Bite, Claw, Claw],
   actions: [{name: Bite, attack: melee, bonus: 12, damage: 2d10+7 piercing and 1d10 lightning},
     {name: Claw, attack: melee, bonus: 12, damage: 2d6+7 slashing}, {name: Tail, attack: melee, bonus: 12, damage: 2d8+7 bludgeoning, time: bonus},
     {name: Lightning Breath, range: far, area: true, targets: 2, save: dex, dc: 19, half: true, damage: 12d10 lightning, recharge: 5},
     {name: Frightful Presence, time: bonus, range: far, area: true, targets: 4, save: wis, dc: 17, condition: frightened, lasts: 1, ends_on: save, uses: 1}]}
Adult Green Dragon:
  {challenge: 15, type: dragon, size: huge, armour: 19, hit_points: 207, stats: [23, 12, 21, 18, 15, 17], saves: {dex: 6, con: 10, wis: 7, cha: 8},
   skills: {deception: 8, insight: 7, perception: 12, persuasion: 8, stealth: 6}, immune: [poison, poisoned],
   traits: [Flying, Swimming, Legendary Resistance, Legendary Actions], multiattack: [Bite, Claw, Claw],
   actions: [{name: Bite, attack: melee, bonus: 11, damage: 2d10+6 piercing and 2d6 poison},
     {name: Claw, attack: melee, bonus: 11, damage: 2d6+6 slashing}, {name: Tail, attack: melee, bonus: 11, damage: 2d8+6 bludgeoning, time: bonus},
     {name: Poison Breath, range: far, area: true, targets: 4, save: con, dc: 18, half: true, damage: 16d6 poison, recharge: 5},
     {name: Frightful Presence, time: bonus, range: far, area: true, targets: 4, save: wis, dc: 16, condition: frightened, lasts: 1, ends_on: save, uses: 1}]}
Adult White Dragon:
  {challenge: 13, type: dragon, size: huge, armour: 18, hit_points: 200, stats: [22, 10, 22, 8, 12, 12], saves: {dex: 5, con: 11, wis: 6, cha: 6},
   skills: {perception: 11, stealth: 5}, immune: [cold], traits: [Flying, Swimming, Ice Walk, Legendary Resistance, Legendary Actions],
   multiattack: [Bite, Claw, Claw],
   actions: [{name: Bite, attack: melee, bonus: 11, damage: 2d10+6 piercing and 1d8 cold},
     {name: Claw, attack: melee, bonus: 11, damage: 2d6+6 slashing}, {name: Tail, attack: melee, bonus: 11, damage: 2d8+6 bludgeoning, time: bonus},
     {name: Cold Breath, range: far, area: true, targets: 4, save: con, dc: 19, half: true, damage: 12d8 cold, recharge: 5},
     {name: Frightful Presence, time: bonus, range: far, area: true, targets: 4, save: wis, dc: 14, condition: frightened, lasts: 1, ends_on: save, uses: 1}]}
Adult Gold Dragon:
  {challenge: 17, type: dragon, size: huge, armour: 19, hit_points: 256, stats: [27, 14, 25, 16, 15, 24], saves: {dex: 8, con: 13, wis: 8, cha: 13},
   skills: {insight: 8, perception: 14, persuasion: 13, stealth: 8}, immune: [fire],
   traits: [Flying, Swimming, Shapechanger, Weakening Breath, Legendary Resistance, Legendary Actions], multiattack: [Bite, Claw, Claw],
   actions: [{name: Bite, attack: melee, bonus: 14, damage: 2d10+8 piercing}, {name: Claw, attack: melee, bonus: 14, damage: 2d6+8 slashing},
     {name: Tail, attack: melee, bonus: 14, damage: 2d8+8 bludgeoning, time: bonus},
     {name: Fire Breath, range: far, area: true, targets: 4, save: dex, dc: 21, half: true, damage: 12d10 fire, recharge: 5},
     {name: Frightful Presence, time: bonus, range: far, area: true, targets: 4, save: wis, dc: 21, condition: frightened, lasts: 1, ends_on: save, uses: 1}]}
Adult Silver Dragon:
  {challenge: 16, type: dragon, size: huge, armour: 19, hit_points: 243, stats: [27, 10, 25, 16, 13, 21], saves: {dex: 5, con: 12, wis: 6, cha: 10},
   skills: {arcana: 8, history: 8, perception: 11, stealth: 5}, immune: [cold],
   traits: [Flying, Shapechanger, Paralyzing Breath, Legendary Resistance, Legendary Actions], multiattack: [Bite, Claw, Claw],
   actions: [{name: Bite, attack: melee, bonus: 13, damage: 2d10+8 piercing}, {name: Claw, attack: melee, bonus: 13, damage: 2d6+8 slashing},
     {name: Tail, attack: melee, bonus: 13, damage: 2d8+8 bludgeoning, time: bonus},
     {name: Cold Breath, range: far, area: true, targets: 4, save: con, dc: 20, half: true, damage: 13d8 cold, recharge: 5},
     {name: Frightful Presence, time: bonus, range: far, area: true, targets: 4, save: wis, dc: 18, condition: frightened, lasts: 1, ends_on: save, uses: 1}]}
Ancient Red Dragon:
  {challenge: 24, type: dragon, size: gargantuan, armour: 22, hit_points: 546, stats: [30, 10, 29, 18, 15, 23],
   saves: {dex: 7, con: 16, wis: 9, cha: 13}, skills: {perception: 16, stealth: 7}, immune: [fire],
   traits: [Flying, Legendary Resistance, Legendary Actions], multiattack: [Bite, Claw, Claw],
   actions: [{name: Bite, attack: melee, bonus: 17, damage: 2d10+10 piercing and 4d6 fire},
     {name: Claw, attack: melee, bonus: 17, damage: 2d6+10 slashing}, {name: Tail, attack: melee, bonus: 17, damage: 2d8+10 bludgeoning, time: bonus},
     {name: Fire Breath, range: far, area: true, targets: 4, save: dex, dc: 24, half: true, damage: 26d6 fire, recharge: 5},
     {name: Frightful Presence, time: bonus, range: far, area: true, targets: 4, save: wis, dc: 21, condition: frightened, lasts: 1, ends_on: save, uses: 1}]}
Ancient Black Dragon:
  {challenge: 21, type: dragon, size: gargantuan, armour: 22, hit_points: 367, stats: [27, 14, 25, 16, 15, 19],
   saves: {dex: 9, con: 14, wis: 9, cha: 11}, skills: {perception: 16, stealth: 9}, immune: [acid],
   traits: [Flying, Swimming, Legendary Resistance, Legendary Actions], multiattack: [Bite, Claw, Claw],
   actions: [{name: Bite, attack: melee, bonus: 15, damage: 2d10+8 piercing and 2d8 acid},
     {name: Claw, attack: melee, bonus: 15, damage: 2d6+8 slashing}, {name: Tail, attack: melee, bonus: 15, damage: 2d8+8 bludgeoning, time: bonus},
     {name: Acid Breath, range: far, area: true, targets: 3, save: dex, dc: 22, half: true, damage: 15d8 acid, recharge: 5},
     {name: Frightful Presence, time: bonus, range: far, area: true, targets: 4, save: wis, dc: 19, condition: frightened, lasts: 1, ends_on: save, uses: 1}]}
Ancient Blue Dragon:
  {challenge: 23, type: dragon, size: gargantuan, armour: 22, hit_points: 481, stats: [29, 10, 27, 18, 17, 21],
   saves: {dex: 7, con: 15, wis: 10, cha: 12}, skills: {perception: 17, stealth: 7}, immune: [lightning],
   traits: [Flying, Burrowing, Legendary Resistance, Legendary Actions], multiattack: [Bite, Claw, Claw],
   actions: [{name: Bite, attack: melee, bonus: 16, damage: 2d10+9 piercing and 2d10 lightning},
     {name: Claw, attack: melee, bonus: 16, damage: 2d6+9 slashing}, {name: Tail, attack: melee, bonus: 16, damage: 2d8+9 bludgeoning, time: bonus},
     {name: Lightning Breath, range: far, area: true, targets: 3, save: dex, dc: 23, half: true, damage: 16d10 lightning, recharge: 5},
     {name: Frightful Presence, time: bonus, range: far, area: true, targets: 4, save: wis, dc: 20, condition: frightened, lasts: 1, ends_on: save, uses: 1}]}
Ancient Green Dragon:
  {challenge: 22, type: dragon, size: gargantuan, armour: 21, hit_points: 385, stats: [27, 12, 25, 20, 17, 19],
   saves: {dex: 8, con: 14, wis: 10, cha: 11}, skills: {deception: 11, insight: 10, perception: 17, persuasion: 11, stealth: 8},
   immune: [poison, poisoned], traits: [Flying, Swimming, Legendary Resistance, Legendary Actions], multiattack: [Bite, Claw, Claw],
   actions: [{name: Bite, attack: melee, bonus: 15, damage: 2d10+8 piercing and 3d6 poison},
     {name: Claw, attack: melee, bonus: 15, damage: 4d6+8 slashing}, {name: Tail, attack: melee, bonus: 15, damage: 2d8+8 bludgeoning, time: bonus},
     {name: Poison Breath, range: far, area: true, targets: 4, save: con, dc: 22, half: true, damage: 22d6 poison, recharge: 5},
     {name: Frightful Presence, time: bonus, range: far, area: true, targets: 4, save: wis, dc: 19, condition: frightened, lasts: 1, ends_on: save, uses: 1}]}
Ancient White Dragon:
  {challenge: 20, type: dragon, size: gargantuan, armour: 20, hit_points: 333, stats: [26, 10, 26, 10, 13, 14],
   saves: {dex: 6, con: 14, wis: 7, cha: 8}, skills: {perception: 13, stealth: 6}, immune: [cold],
   traits: [Flying, Swimming, Ice Walk, Legendary Resistance, Legendary Actions], multiattack: [Bite, Claw, Claw],
   actions: [{name: Bite, attack: melee, bonus: 14, damage: 2d10+8 piercing and 2d8 cold},
     {name: Claw, attack: melee, bonus: 14, damage: 2d6+8 slashing}, {name: Tail, attack: melee, bonus: 14, damage: 2d8+8 bludgeoning, time: bonus},
     {name: Cold Breath, range: far, area: true, targets: 4, save: con, dc: 22, half: true, damage: 16d8 cold, recharge: 5},
     {name: Frightful Presence, time: bonus, range: far, area: true, targets: 4, save: wis, dc: 16, condition: frightened, lasts: 1, ends_on: save, uses: 1}]}
Ancient Gold Dragon:
  {challenge: 24, type: dragon, size: gargantuan, armour: 22, hit_points: 546, stats: [30, 14, 29, 18, 17, 28],
   saves: {dex: 9, con: 16, wis: 10, cha: 16}, skills: {insight: 10, perception: 17, persuasion: 16, stealth: 9}, immune: [fire],
   traits: [Flying, Swimming, Shapechanger, Weakening Breath, Legendary Resistance, Legendary Actions], multiattack: [Bite, Claw, Claw],
   actions: [{name: Bite, attack: melee, bonus: 17, damage: 2d10+10 piercing}, {name: Claw, attack: melee, bonus: 17, damage: 2d6+10 slashing},
     {name: Tail, attack: melee, bonus: 17, damage: 2d8+10 bludgeoning, time: bonus},
     {name: Fire Breath, range: far, area: true, targets: 4, save: dex, dc: 24, half: true, damage: 13d10 fire, recharge: 5},
     {name: Frightful Presence, time: bonus, range: far, area: true, targets: 4, save: wis, dc: 24, condition: frightened, lasts: 1, ends_on: save, uses: 1}]}
Dragon Turtle:
  {challenge: 17, type: dragon, size: gargantuan, armour: 20, hit_points: 341, stats: [25, 10, 20, 10, 12, 12], saves: {dex: 6, con: 11, wis: 7},
   resists: [fire], traits: [Swimming], multiattack: [Bite, Claw, Claw],
   actions: [{name: Bite, attack: melee, bonus: 13, damage: 3d12+7 piercing}, {name: Claw, attack: melee, bonus: 13, damage: 2d8+7 slashing},
     {name: Tail, attack: melee, bonus: 13, damage: 3d12+7 bludgeoning, then: {save: str, dc: 20, condition: prone}},
     {name: Steam Breath, range: far, area: true, targets: 4, save: con, dc: 18, half: true, damage: 15d6 fire, recharge: 5}]}
