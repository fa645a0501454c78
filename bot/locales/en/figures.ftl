## Commands.

cli-character = Keep characters of your own, to bring to any table.
cli-lookup = Show the figures of a fifth-edition spell or monster.
cli-lookup-json = Print a JSON array, with null for a name that is not known.
cli-lookup-language = The language to answer in. A name is understood in any.
command-lookup = Show the figures of a fifth-edition spell or creature
option-lookup-name = The name of a spell or a creature

## Lookups. $kind is spell, monster or any.

lookup-unknown = No { $kind ->
    [spell] spell
    [monster] monster
   *[any] spell or creature
} is called “{ $name }”. Only those of the SRD 5.1 are built in.
lookup-misspelt = No { $kind ->
    [spell] spell
    [monster] monster
   *[any] spell or creature
} is called “{ $name }”. The closest name is “{ $closest }”.
lookup-srd = Adapted from the SRD 5.1 by Wizards of the Coast LLC, under CC BY 4.0.
lookup-title = { $name } ({ $english })
lookup-classes = Classes: { $what }
lookup-creature = { $size } { $type } · challenge { $challenge } · AC { $armour } · { $hit_points } HP
lookup-size-tiny = Tiny
lookup-size-small = Small
lookup-size-medium = Medium
lookup-size-large = Large
lookup-size-huge = Huge
lookup-size-gargantuan = Gargantuan
lookup-saves = Saves: { $what }
lookup-skills = Skills: { $what }
lookup-resists = Resists: { $what }
lookup-immune = Immune: { $what }
lookup-vulnerable = Vulnerable: { $what }
lookup-traits = Traits: { $what }
lookup-regenerates = regains { $count } HP a turn
lookup-sneak-attack = { $amount } extra damage once a turn
lookup-multiattack = Multiattack: { $what }
lookup-action = { $name }: { $figures }
lookup-casts = Spells (DC { $dc }, { $bonus } to hit): { $what }

## A power's time and aim.

power-cantrip = cantrip
power-level = level { $level }
power-ritual = ritual
power-takes = takes { $time }
power-hours = { $count ->
    [one] 1 hour
   *[other] { $count } hours
}
power-days = { $count ->
    [one] 1 day
   *[other] { $count } days
}
power-time-action = action
power-time-bonus = bonus action
power-time-reaction = reaction
power-time-free = no action
power-time-rider = added to a hit
power-time-passive = always on
power-trigger-hit = reaction to being hit
power-trigger-harmed = reaction to being hurt
power-trigger-spell = reaction to a spell
power-range-self = self
power-range-engaged = engaged
power-range-near = near
power-range-far = far
power-area = area
power-area-of = area, up to { $count } targets
power-targets = up to { $count } targets
power-shots = { $count } times
power-attack-melee = melee attack
power-attack-ranged = ranged attack
power-skill = with { $skill }
power-pool = { $amount } HP of targets, weakest first
power-below = at { $count } HP or less
power-only = only: { $what }
power-never = not: { $what }
power-never-immune = those who cannot be { $condition }

## A power's effects.

power-save = { $of } save
power-check = { $of } checks
power-dc = DC { $dc } { $save }
power-half = { $save } for half
power-half-on-miss = half on a miss
power-each-turn = { $damage } each turn
power-heal = heals { $amount }
power-heal-all = heals fully
power-temporary = { $amount } temporary HP
power-condition = { $what }
power-cures = cures: { $what }
power-also-kill = kills
power-also-revive = raises the dead
power-also-stabilise = stabilises
power-also-drain = regains half the damage
power-also-escape = leaves melee unharmed
power-also-dispel = ends spells
power-advantage = advantage: { $what }
power-disadvantage = disadvantage: { $what }
power-resists = resists: { $what }
power-immune = immune: { $what }
power-once = once
power-adds-base-armour = AC { $amount }+DEX
power-adds-least-armour = AC at least { $amount }
power-adds-images = { $amount } decoys
power-adds-thorns = { $amount } to whoever hits in melee
power-adds-shillelagh = a club or staff does 1d8, and uses the casting score
power-then = then { $effect }

## How long a power lasts, how it grows and what it costs.

power-concentration = concentration
power-lasts = lasts { $time }
power-lasts-turn = until your next turn
power-lasts-next-turn = until your next turn ends
power-ends-on-save = a save each turn ends it
power-ends-on-harm = damage ends it
power-ends-on-attack = attacking or casting ends it
power-again = each { $time } can repeat it
power-upcast = { $more } { $every ->
    [one] per higher slot
   *[other] per { $every } higher slots
}
power-tiers = { $more } at levels 5, 11 and 17
power-more-damage = +{ $amount } damage
power-more-heal = +{ $amount } HP
power-more-temporary = +{ $amount } temporary HP
power-more-pool = +{ $amount } HP of targets
power-more-targets = targets +{ $amount }
power-more-shots = shots +{ $amount }
power-cost = costs { $amount } { $resource }
power-uses-turn = { $uses } per turn
power-uses-short-rest = { $uses } per short rest
power-uses-long-rest = { $uses } per long rest
power-uses-session = { $uses } per session
power-uses-never = { $uses } in all
power-recharge = recharge { $faces }

## The words in amounts, and the names of rolls and of creatures' types.

power-variable-mod = mod
power-variable-level = level
power-variable-proficiency = proficiency
power-variable-scale = scale
power-variable-db = DB
power-variable-str = STR
power-variable-dex = DEX
power-variable-con = CON
power-variable-int = INT
power-variable-wis = WIS
power-variable-cha = CHA
power-term-attack = attack rolls
power-term-melee = melee attacks
power-term-ranged = ranged attacks
power-term-weapon = weapon attacks
power-term-attacked = attacks against the target
power-term-save = saves
power-term-check = checks
power-term-initiative = initiative
power-term-armour = AC
power-term-damage = weapon damage
power-term-marked = your weapon damage to it
power-term-attacks = attacks a turn
power-term-hit-points = maximum HP
power-term-nonmagical = nonmagical weapons
power-term-aberration = aberration
power-term-beast = beast
power-term-celestial = celestial
power-term-construct = construct
power-term-dragon = dragon
power-term-elemental = elemental
power-term-fey = fey
power-term-fiend = fiend
power-term-giant = giant
power-term-humanoid = humanoid
power-term-monstrosity = monstrosity
power-term-ooze = ooze
power-term-plant = plant
power-term-swarm = swarm
power-term-undead = undead
