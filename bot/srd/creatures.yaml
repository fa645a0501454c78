# The SRD's creatures, the commonest first, in the format of bot/game/campaign/rulebook.py.
Goblin:
  {challenge: 0.25, size: small, armour: 15, hit_points: 7, stats: [8, 14, 10, 10, 8, 8], skills: {stealth: 6}, traits: [Nimble Escape],
   actions: [{name: Scimitar, attack: melee, bonus: 4, damage: 1d6+2 slashing}, {name: Shortbow, attack: ranged, bonus: 4, damage: 1d6+2 piercing}]}
Wolf:
  {challenge: 0.25, type: beast, armour: 13, hit_points: 11, stats: [12, 15, 12, 3, 12, 6], skills: {perception: 3, stealth: 4}, traits: [Keen Senses, Pack Tactics],
   actions: [{name: Bite, attack: melee, bonus: 4, damage: 2d4+2 piercing, then: {save: str, dc: 11, condition: prone}}]}
