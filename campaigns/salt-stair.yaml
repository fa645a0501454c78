title: The Salt Stair
language: en
rules: 5e
premise: The salt carts have stopped coming down from Ketter's Mine, and winter is a week off. Four adventurers climb the old pilgrim stair to find out why.
genre: heroic fantasy
tone: Cold air, quick steel and dry jokes. Every foe has a reason, and most would rather live.
quest: Reach Ketter's Mine, free whoever is alive in it, and get the salt moving before the herring catch rots. The reeve of Lowmere pays 200 gp.
past: You have taken three jobs together, and been paid for two.
rounds: 30
hour: 10
gm:
  description: Knows the rules cold and never hides behind them. Gives every blow a sound.
cast:
  - name: Hadrik
    pronouns: he/him
    role: protagonist
    description: A dwarf who sold his share in a mine to buy his armour, and still taps every wall.
    voice: Slow, exact and gloomy about ceilings.
    greeting: That stair was cut by amateurs. Walk on the left.
    secret: The share that he sold was in Ketter's Mine, and he knew that the lowest gallery sounded hollow.
    class: fighter
    species: dwarf
    level: 3
    stats: {strength: 16, dexterity: 10, constitution: 16, intelligence: 10, wisdom: 13, charisma: 8}
    skills: [athletics, perception, history, intimidation]
    abilities: [Dueling]
    items: [warhammer, chain mail, shield, handaxe, handaxe, rope, potion of healing]
    money: 14
  - name: Wren
    pronouns: she/her
    role: sidekick
    description: A halfling locksmith who treats every door as a personal remark.
    voice: Fast and sunny. Names her knives after aunts.
    greeting: A mine is only a cellar with ambitions.
    secret: She has a second fee, from a Lowmere fishmonger who profits while salt is dear.
    class: rogue
    species: halfling
    level: 3
    stats: {strength: 8, dexterity: 17, constitution: 13, intelligence: 12, wisdom: 12, charisma: 14}
    skills: {stealth: 2, sleight of hand: 2, acrobatics: 1, deception: 1, perception: 1, investigation: 1}
    items: [shortsword, shortbow, dagger, dagger, leather armour, thieves' tools]
    money: 31
  - name: Ysmene
    pronouns: she/her
    role: sidekick
    description: An elf on leave from a library, who takes notes during ambushes.
    voice: Precise, and delighted by anything that disproves a book.
    greeting: Salt keeps things. I do wonder what it has been keeping.
    secret: Her leave ended two years ago, and she has the library's only copy of the pilgrims' rite.
    class: wizard
    species: elf
    level: 3
    stats: {strength: 8, dexterity: 15, constitution: 13, intelligence: 16, wisdom: 12, charisma: 10}
    skills: [arcana, history, investigation, religion, perception]
    spells: [Fire Bolt, Ray of Frost, Mage Hand, Magic Missile, Shield, Sleep, Mage Armor, Burning Hands, Detect Magic, Feather Fall, Scorching Ray, Misty Step, Web]
    items: [quarterstaff, spellbook, component pouch]
    money: 9
  - name: Brother Tam
    pronouns: he/him
    role: sidekick
    description: A broad, out-of-breath priest of the hearth, who carries the party's soup pot.
    voice: Warm and practical. Blesses things by their first names.
    greeting: Nobody dies on an empty stomach. Not while I am here.
    secret: His sister cooks at the mine, and he has not answered her last three letters.
    class: cleric
    species: human
    level: 3
    stats: {strength: 14, dexterity: 10, constitution: 14, intelligence: 9, wisdom: 16, charisma: 13}
    skills: [medicine, insight, religion, persuasion]
    spells: [Sacred Flame, Guidance, Light, Healing Word, Guiding Bolt, Command, Shield of Faith, Prayer of Healing, Hold Person]
    items: [mace, chain mail, shield, holy symbol, soup pot]
    money: 6
spells:
  - {name: Salt Circle, level: 1, classes: [cleric, wizard], range: near, area: true, targets: 3, save: cha, only: undead, condition: restrained, lasts: 1, ends_on: save, concentration: true}
creatures:
  - name: Salt Abbot
    challenge: 2
    type: undead
    armour: 13
    hit_points: 45
    stats: [15, 10, 15, 11, 14, 14]
    immune: [poison, poisoned, charmed, exhausted]
    vulnerable: [thunder]
    multiattack: [Crozier, Crozier]
    actions:
      - {name: Crozier, attack: melee, bonus: 4, damage: 1d6+2 bludgeoning}
      - {name: Parching Breath, range: near, area: true, targets: 3, save: con, dc: 12, half: true, damage: 3d6 necrotic, recharge: 6}
clocks:
  thirst: {title: The miners' water runs out, size: 4, hours: 12, ending: late}
quests:
  - {title: Get the salt moving, leads: [The Pilgrim Stair is the only way up to the mine.]}
facts:
  - id: bell
    text: The abbot woke because the miners took the chapel's bronze bell, and the goblins stole it from them. If it is rung in the chapel, he lies down again.
    about: [gallery, Nib, Marta]
    hidden: true
    clues: [A bell is missing from its hook over the sealed door., The goblins have been cooking in something large and bronze., The dead cup their ears when metal rings.]
scenes:
  - id: stair
    title: The Pilgrim Stair
    description: Nine hundred steps, white with spilt salt. At the second landing a cart lies on its side, and one wheel is still turning.
    arrival: Something behind the cart says “now?”, and something else says “no, not now”.
    hint: The goblins are hungry, and no braver than their boss. Beat them, frighten them or feed them, and climb on.
    foes:
      - {name: Goblin, creature: goblin, count: 3, description: "Thin, salt-cracked and far from home."}
      - {name: Grukka, creature: hobgoblin, description: "Their sergeant, who wears a miner's helmet over her own.", loot: scroll of Salt Circle}
      - {name: Wolf, creature: wolf, description: "Grukka's, and better fed than the goblins."}
    ways: [{to: shrine, minutes: 30}]
  - id: shrine
    title: The Halfway Shrine
    description: A dry cave with a spring, a bench and a faceless saint. A bronze pot hangs over the ashes of a goblin fire. It is a good place to bind wounds.
    hint: Rest here, and ask the goblin what her people were running from.
    items: [bronze pot, potion of healing]
    npcs:
      - name: Nib
        pronouns: she/her
        description: A goblin cook with a splinted leg, left to mind the camp.
        manner: Surrenders to each person separately. Haggles over everything, including her name.
        wants: To be carried down the mountain, and to keep her good pot.
        attitude: wary
        creature: goblin
        secret: Her pot is a bell turned upside down, taken from the mine's office. She has the clapper in her boot.
    ways: [{to: mine, minutes: 40}]
  - id: mine
    title: Ketter's Mine
    description: A yard of idle carts, and a black mouth in the hill. The lift cage hangs empty. Far below, someone is knocking on a pipe in threes.
    hint: The voice in the pipe knows what is down there. The lift can be mended, or the shaft climbed.
    npcs:
      - name: Marta
        pronouns: she/her
        description: The mine's cook, a voice in the speaking pipe. She is barricaded in the lamp room with eleven miners.
        manner: Hoarse, organised and furious. Counts the water aloud.
        wants: Everyone out alive, and a word with her brother.
        attitude: friendly
        secret: The foreman broke into a buried chapel, and sent its bell up to the office to be sold.
    challenges:
      - {id: lift, title: Free the jammed lift, check: sleight of hand, success: {goto: gallery, milestone: true}, failure: {tick: thirst}}
      - {id: shaft, title: Climb down the shaft, check: athletics, success: {goto: gallery, milestone: true}, failure: {harm: 4}}
  - id: gallery
    title: The Salt Chapel
    description: Pews, pillars and a whole altar, carved out of grey salt. An empty hook hangs over the door. Behind a wall of ore carts, lamps are burning low.
    arrival: The congregation turns round. They have been kept very well.
    hint: Destroy the abbot, or hang his bell and ring it. Then the barricade can come down.
    foes:
      - {name: The Abbot, creature: Salt Abbot, description: "A tall man in a mitre of crystals, who keeps asking what hour it is.", loot: abbot's crozier}
      - {name: Pilgrim, creature: skeleton, count: 3, description: "White bones in whiter robes."}
    challenges:
      - {id: ring, title: Hang the bell and ring it, check: religion, needs: [bronze pot], success: {reveal: bell, money: 50, ending: rest}, failure: {harm: 5}}
      - {id: out, title: Pull down the barricade and lead the miners up, needs: [abbot's crozier], success: {money: 50, ending: freed}}
endings:
  rest: {outcome: win, text: "The note goes through the salt like water. The congregation sits, and stays seated. The first cart reaches Lowmere two days later."}
  freed: {outcome: win, text: "Twelve people climb into the daylight and ask for beer. The first cart reaches Lowmere two days later, with the herring only slightly turned."}
  late: {outcome: loss, text: "The knocking in the pipe has stopped. When the barricade comes down, the congregation is larger by twelve."}
