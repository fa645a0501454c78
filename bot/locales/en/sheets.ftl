### A character's sheet.

sheet-hit-points = { $now }/{ $max } HP
sheet-temporary = +{ $now } temporary
sheet-armour = AC { $armour }
sheet-level = level { $level }
sheet-skills = Skills: { $list }
sheet-attacks = Attacks: { $list }
sheet-resources = Left: { $list }
sheet-spells = { $level ->
    [0] Cantrips: { $names }
   *[other] Level { $level }: { $names }
}
sheet-features = Abilities: { $list }
sheet-orders = Standing orders: { $list }
sheet-carries = Carrying: { $list }
sheet-choices = To choose with /levelup: { $list }
sheet-self = Sees themself as: { $text }
sheet-plan = Plans: { $text }
score-strength = STR
score-dexterity = DEX
score-constitution = CON
score-intelligence = INT
score-wisdom = WIS
score-charisma = CHA
choice-score = ability points ({ $count })
choice-subclass = a subclass
choice-feature = class options ({ $count })
choice-expertise = expertise ({ $count })
choice-cantrip = cantrips ({ $count })
choice-spell = spells ({ $count })
range-engaged = engaged with { $names }
range-far = far
player-powers = Use these when they would help, by name. Save what runs out for when it matters. In a fight the first approaches listed are the strongest.
