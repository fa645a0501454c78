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
## Changing a sheet.

remark-set = { $who }’s { $about } is now { $amount }.
adjustment-host-only = You can lower your own values, but only the host can raise one, with /host correct.
adjustment-same = That would leave { $name } at { $now }.
correction-no-spells = Only the 5e rules have lists of spells.
correction-one-at-a-time = Correct the spell and the value one at a time.
option-spell = A spell to add to their list, or to take off it
command-levelup = Make the choices that your level allows, or exchange a spell
option-choice = Such as “dexterity +2” or “misty step”. Leave it out to see what is open
option-instead-of = The spell to give up for it
levelup-how = Pick with /levelup and a name, which it completes. A score rises by 1, or write “dexterity +2”. Separate several with commas.
levelup-nothing = There is nothing left to choose.
levelup-in-a-fight = That has to wait until the fight is over.

## What /help adds at a table, by its rules.

help-light = {"**"}This table's rules** are `light`: 2d6 plus a stat, against 6, 8 or 10. `/roll wits` uses your sheet, and `/act if_it_fails` spends your one point of luck.
help-d20 = {"**"}This table's rules** are `d20`: a d20 plus a skill, against 10, 13 or 16. `/roll stealth` uses your sheet. At 0 HP you make death saves.
help-5e = {"**"}This table's rules** are fifth edition. Name your weapon, spell or feature, and the slots, saves and damage are done for you: an action and a bonus action a turn. Say “always cast Shield” for a standing order. `/roll stealth adv` uses your sheet, `/lookup` shows a spell, and `/levelup` makes a new level's choices.
help-cthulhu6 = {"**"}This table's rules** are Call of Cthulhu, 6th edition: d100, at or under your skill. Name a skill or a weapon in your action to use it. The keeper calls for sanity. `/roll spot hidden` uses your sheet, and `:SAN-2` lowers a value on it.
help-cthulhu7 = {"**"}This table's rules** are Call of Cthulhu, 7th edition: d100, at or under your skill, or half of it when it is hard. `/act if_it_fails` spends luck or pushes the roll. The keeper calls for sanity. `/roll spot hidden` uses your sheet, and `:SAN-2` lowers a value on it.
sheet-bonuses = Proficiency +{ $proficiency } · initiative { $initiative }
sheet-saves = Saves: { $list }
sheet-casting = Spell save DC { $dc } · spell attack { $bonus }
sheet-now = Now: { $list }
sheet-concentrating = concentrating on { $name }
player-health = Health: { $list }.
range-near = near
fight-down = down
