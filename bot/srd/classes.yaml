# The twelve classes, in the format of bot/game/campaign/rulebook.py.
# A feature that is not in features.yaml is only a name, which the referee is told.
barbarian:
  hit_die: 12
  saves: [str, con]
  scores: [str, con, dex, wis, cha, int]
  skills: [athletics, intimidation]
  trained_in: [light, medium, shield, simple, martial]
  gear: [greataxe, handaxe, handaxe, javelin, explorer's pack]
  features:
    1: [Rage, Unarmored Defense]
    2: [Reckless Attack, Danger Sense]
    5: [Extra Attack, Fast Movement]
    7: [Feral Instinct]
    9: [Brutal Critical]
    11: [Relentless Rage]
    15: [Persistent Rage]
    18: [Indomitable Might]
    20: [Primal Champion]
  subclass:
    name: Berserker
    features: {3: [Frenzy], 6: [Mindless Rage], 10: [Intimidating Presence], 14: [Retaliation]}
bard:
  hit_die: 8
  saves: [dex, cha]
  scores: [cha, dex, con, wis, int, str]
  skills: [persuasion, performance, deception]
  expertise: {3: 2, 10: 4}
  trained_in: [light, simple, hand crossbow, longsword, rapier, shortsword]
  gear: [rapier, dagger, leather armour, lute]
  casts:
    score: cha
    cantrips: {1: 2, 4: 3, 10: 4}
    known: {1: 4, 2: 5, 3: 6, 4: 7, 5: 8, 6: 9, 7: 10, 8: 11, 9: 12, 10: 14, 11: 15, 13: 16, 14: 18, 15: 19, 17: 20, 18: 22}
    rituals: true
    favourites: [Vicious Mockery, Minor Illusion, Mage Hand, Message, Healing Word, Hideous Laughter, Thunderwave, Charm Person, Faerie Fire, Shatter, Invisibility, Hypnotic Pattern, Dispel Magic, Greater Invisibility, Dimension Door, Hold Monster, Mass Cure Wounds, Irresistible Dance, Teleport, Power Word Stun, Foresight]
  features:
    1: [Bardic Inspiration]
    2: [Jack of All Trades, Song of Rest]
    5: [Font of Inspiration]
    6: [Countercharm]
    10: [Magical Secrets]
    20: [Superior Inspiration]
  subclass:
    name: Lore
    features: {3: [Bonus Proficiencies, Cutting Words], 6: [Additional Magical Secrets], 14: [Peerless Skill]}
cleric:
  hit_die: 8
  saves: [wis, cha]
  scores: [wis, con, str, dex, cha, int]
  skills: [medicine, religion]
  trained_in: [light, medium, shield, simple]
  gear: [mace, scale mail, shield, light crossbow, holy symbol]
  casts:
    score: wis
    cantrips: {1: 3, 4: 4, 10: 5}
    rituals: true
    favourites: [Sacred Flame, Guidance, Light, Spare the Dying, Thaumaturgy, Healing Word, Guiding Bolt, Bless, Cure Wounds, Command, Shield of Faith, Spiritual Weapon, Hold Person, Aid, Spirit Guardians, Revivify, Dispel Magic, Banishment, Flame Strike, Mass Cure Wounds, Heal, Fire Storm, Holy Aura, Mass Heal]
  features:
    2: [Channel Divinity, Turn Undead]
    5: [Destroy Undead]
    10: [Divine Intervention]
    20: [Divine Intervention Improvement]
  subclass:
    name: Life
    trained_in: [heavy]
    features: {1: [Disciple of Life], 2: [Preserve Life], 6: [Blessed Healer], 8: [Divine Strike], 17: [Supreme Healing]}
    spells: {1: [Bless, Cure Wounds], 3: [Lesser Restoration, Spiritual Weapon], 5: [Beacon of Hope, Revivify], 7: [Death Ward, Guardian of Faith], 9: [Mass Cure Wounds, Raise Dead]}
druid:
  hit_die: 8
  saves: [int, wis]
  scores: [wis, con, dex, int, cha, str]
  skills: [nature, survival]
  trained_in: [light, medium, shield, club, dagger, dart, javelin, mace, quarterstaff, scimitar, sickle, sling, spear]
  gear: [scimitar, leather armour, shield, druidic focus]
  casts:
    score: wis
    cantrips: {1: 2, 4: 3, 10: 4}
    rituals: true
    favourites: [Produce Flame, Guidance, Shillelagh, Druidcraft, Healing Word, Entangle, Thunderwave, Faerie Fire, Cure Wounds, Speak with Animals, Moonbeam, Pass without Trace, Flaming Sphere, Call Lightning, Dispel Magic, Ice Storm, Blight, Mass Cure Wounds, Sunbeam, Heal, Fire Storm, Sunburst, Foresight]
  features:
    1: [Druidic]
    2: [Wild Shape]
    18: [Timeless Body, Beast Spells]
    20: [Archdruid]
  subclass:
    name: Land
    features: {2: [Bonus Cantrip, Natural Recovery], 3: [Circle Spells], 6: [Land's Stride], 10: [Nature's Ward], 14: [Nature's Sanctuary]}
fighter:
  hit_die: 10
  saves: [str, con]
  scores: [str, con, dex, wis, cha, int]
  skills: [athletics, perception]
  trained_in: [light, medium, heavy, shield, simple, martial]
  gear: [longsword, chain mail, shield, light crossbow]
  improvements: [4, 6, 8, 12, 14, 16, 19]
  picks:
    Fighting Style: {count: {1: 1}, options: [Dueling, Defense, Archery, Great Weapon Fighting, Protection, Two-Weapon Fighting]}
  features:
    1: [Second Wind]
    2: [Action Surge]
    5: [Extra Attack]
    9: [Indomitable]
    11: [Extra Attack (2)]
    20: [Extra Attack (3)]
  subclass:
    name: Champion
    features: {3: [Improved Critical], 7: [Remarkable Athlete], 10: [Additional Fighting Style], 15: [Superior Critical], 18: [Survivor]}
monk:
  hit_die: 8
  saves: [str, dex]
  scores: [dex, wis, con, str, int, cha]
  skills: [acrobatics, insight]
  trained_in: [simple, shortsword]
  gear: [shortsword, dart, explorer's pack]
  features:
    1: [Unarmored Defense, Martial Arts]
    2: [Ki, Flurry of Blows, Patient Defense, Step of the Wind, Unarmored Movement]
    3: [Deflect Missiles]
    4: [Slow Fall]
    5: [Extra Attack, Stunning Strike]
    6: [Ki-Empowered Strikes]
    7: [Evasion, Stillness of Mind]
    10: [Purity of Body]
    13: [Tongue of the Sun and Moon]
    14: [Diamond Soul]
    15: [Timeless Body]
    18: [Empty Body]
    20: [Perfect Self]
  subclass:
    name: Open Hand
    features: {3: [Open Hand Technique], 6: [Wholeness of Body], 11: [Tranquility], 17: [Quivering Palm]}
paladin:
  hit_die: 10
  saves: [wis, cha]
  scores: [str, cha, con, wis, dex, int]
  skills: [athletics, persuasion]
  trained_in: [light, medium, heavy, shield, simple, martial]
  gear: [longsword, chain mail, shield, javelin, holy symbol]
  casts:
    score: cha
    slots: half
    favourites: [Bless, Cure Wounds, Shield of Faith, Command, Divine Favor, Aid, Magic Weapon, Revivify, Death Ward, Banishment, Raise Dead]
  picks:
    Fighting Style: {count: {2: 1}, options: [Defense, Dueling, Great Weapon Fighting, Protection]}
  features:
    1: [Divine Sense, Lay on Hands]
    2: [Divine Smite]
    3: [Divine Health, Channel Divinity]
    5: [Extra Attack]
    6: [Aura of Protection]
    10: [Aura of Courage]
    11: [Improved Divine Smite]
    14: [Cleansing Touch]
    18: [Aura Improvements]
  subclass:
    name: Devotion
    features: {3: [Sacred Weapon, Turn the Unholy], 7: [Aura of Devotion], 15: [Purity of Spirit], 20: [Holy Nimbus]}
    spells: {3: [Protection from Evil and Good, Sanctuary], 5: [Lesser Restoration, Zone of Truth], 9: [Beacon of Hope, Dispel Magic], 13: [Freedom of Movement, Guardian of Faith], 17: [Commune, Flame Strike]}
ranger:
  hit_die: 10
  saves: [str, dex]
  scores: [dex, wis, con, str, int, cha]
  skills: [survival, perception, stealth]
  trained_in: [light, medium, shield, simple, martial]
  gear: [longbow, shortsword, shortsword, leather armour, explorer's pack]
  casts:
    score: wis
    slots: half
    known: {2: 2, 3: 3, 5: 4, 7: 5, 9: 6, 11: 7, 13: 8, 15: 9, 17: 10, 19: 11}
    favourites: [Hunter's Mark, Cure Wounds, Fog Cloud, Pass without Trace, Lesser Restoration, Protection from Energy, Stoneskin, Tree Stride]
  picks:
    Fighting Style: {count: {2: 1}, options: [Archery, Defense, Dueling, Two-Weapon Fighting]}
  features:
    1: [Favored Enemy, Natural Explorer]
    3: [Primeval Awareness]
    5: [Extra Attack]
    8: [Land's Stride]
    10: [Hide in Plain Sight]
    14: [Vanish]
    18: [Feral Senses]
    20: [Foe Slayer]
  subclass:
    name: Hunter
    features: {3: [Colossus Slayer], 7: [Steel Will], 11: [Volley], 15: [Evasion]}
rogue:
  hit_die: 8
  saves: [dex, int]
  scores: [dex, con, cha, wis, int, str]
  skills: [stealth, sleight of hand, acrobatics, deception]
  expertise: {1: 2, 6: 4}
  trained_in: [light, simple, hand crossbow, longsword, rapier, shortsword]
  gear: [rapier, shortbow, dagger, leather armour, thieves' tools]
  improvements: [4, 8, 10, 12, 16, 19]
  features:
    1: [Sneak Attack, Thieves' Cant]
    2: [Cunning Action]
    5: [Uncanny Dodge]
    7: [Evasion]
    11: [Reliable Talent]
    14: [Blindsense]
    15: [Slippery Mind]
    18: [Elusive]
    20: [Stroke of Luck]
  subclass:
    name: Thief
    features: {3: [Fast Hands, Second-Story Work], 9: [Supreme Sneak], 13: [Use Magic Device], 17: [Thief's Reflexes]}
sorcerer:
  hit_die: 6
  saves: [con, cha]
  scores: [cha, con, dex, wis, int, str]
  skills: [arcana, persuasion]
  trained_in: [dagger, dart, sling, quarterstaff, light crossbow]
  gear: [dagger, light crossbow, arcane focus]
  casts:
    score: cha
    cantrips: {1: 4, 4: 5, 10: 6}
    known: {1: 2, 2: 3, 3: 4, 4: 5, 5: 6, 6: 7, 7: 8, 8: 9, 9: 10, 10: 11, 11: 12, 13: 13, 15: 14, 17: 15}
    favourites: [Fire Bolt, Shocking Grasp, Mage Hand, Light, Prestidigitation, Ray of Frost, Magic Missile, Shield, Burning Hands, Scorching Ray, Misty Step, Fireball, Counterspell, Greater Invisibility, Ice Storm, Cone of Cold, Hold Monster, Chain Lightning, Finger of Death, Sunburst, Meteor Swarm]
  picks:
    Metamagic: {count: {3: 2, 10: 3, 17: 4}, options: [Quickened Spell, Twinned Spell, Empowered Spell, Heightened Spell, Careful Spell, Distant Spell, Extended Spell, Subtle Spell]}
  features:
    2: [Sorcery Points, Flexible Casting]
    20: [Sorcerous Restoration]
  subclass:
    name: Draconic
    features: {1: [Dragon Ancestor, Draconic Resilience], 6: [Elemental Affinity], 14: [Dragon Wings], 18: [Draconic Presence]}
warlock:
  hit_die: 8
  saves: [wis, cha]
  scores: [cha, con, dex, wis, int, str]
  skills: [arcana, deception]
  trained_in: [light, simple]
  gear: [dagger, light crossbow, leather armour, arcane focus]
  casts:
    score: cha
    slots: pact
    cantrips: {1: 2, 4: 3, 10: 4}
    known: {1: 2, 2: 3, 3: 4, 4: 5, 5: 6, 6: 7, 7: 8, 8: 9, 9: 10, 11: 12, 13: 14, 15: 16, 17: 18, 19: 19}
    favourites: [Eldritch Blast, Mage Hand, Minor Illusion, Chill Touch, Hellish Rebuke, Burning Hands, Charm Person, Scorching Ray, Misty Step, Fireball, Counterspell, Banishment, Blight, Hold Monster, Circle of Death, Finger of Death, Power Word Stun, Power Word Kill]
  picks:
    Eldritch Invocations:
      count: {2: 2, 5: 3, 7: 4, 9: 5, 12: 6, 15: 7, 18: 8}
      options: [Agonizing Blast, Devil's Sight, Armor of Shadows, Fiendish Vigor, Mask of Many Faces, Eldritch Sight, Repelling Blast, Misty Visions, Beast Speech, Beguiling Influence, Eldritch Spear, Eyes of the Rune Keeper, Gaze of Two Minds, Book of Ancient Secrets, One with Shadows, Thirsting Blade]
    Pact Boon: {count: {3: 1}, options: [Pact of the Tome, Pact of the Blade, Pact of the Chain]}
  features:
    11: [Mystic Arcanum]
    20: [Eldritch Master]
  subclass:
    name: Fiend
    features: {1: [Dark One's Blessing], 6: [Dark One's Own Luck], 10: [Fiendish Resilience], 14: [Hurl Through Hell]}
    may_learn: [Burning Hands, Command, Blindness/Deafness, Scorching Ray, Fireball, Stinking Cloud, Fire Shield, Wall of Fire, Flame Strike, Hallow]
wizard:
  hit_die: 6
  saves: [int, wis]
  scores: [int, con, dex, wis, cha, str]
  skills: [arcana, investigation]
  trained_in: [dagger, dart, sling, quarterstaff, light crossbow]
  gear: [quarterstaff, spellbook, component pouch]
  casts:
    score: int
    cantrips: {1: 3, 4: 4, 10: 5}
    book: true
    rituals: true
    favourites: [Fire Bolt, Mage Hand, Light, Ray of Frost, Minor Illusion, Magic Missile, Shield, Sleep, Mage Armor, Burning Hands, Detect Magic, Thunderwave, Feather Fall, Scorching Ray, Misty Step, Web, Hold Person, Fireball, Counterspell, Fly, Haste, Ice Storm, Greater Invisibility, Dimension Door, Cone of Cold, Wall of Force, Chain Lightning, Disintegrate, Finger of Death, Teleport, Sunburst, Meteor Swarm, Wish]
  features:
    1: [Arcane Recovery]
    18: [Spell Mastery]
    20: [Signature Spells]
  subclass:
    name: Evocation
    features: {2: [Evocation Savant, Sculpt Spells], 6: [Potent Cantrip], 10: [Empowered Evocation], 14: [Overchannel]}
