### The Call of Cthulhu rules.

## What the rules would not allow on a sheet.

cthulhu-out-of-range = { $name } is { $value }, but goes from { $min } to { $max }.
cthulhu-stats-missing = The sheet has no { $names }. Each would count as { $value }.
cthulhu-too-sane = Sanity is { $value }, but cannot be over { $max }, which is 99 less Cthulhu Mythos.
cthulhu-no-sanity-left = Sanity is 0, so this investigator is out of the story.
cthulhu-overfull = { $name } is { $value }, which is over its maximum of { $max }.
cthulhu-hit-points = Maximum hit points are { $value }, but CON and SIZ give { $due }.
cthulhu-magic-points = Maximum magic points are { $value }, but POW gives { $due }.
cthulhu-damage-bonus = The damage bonus is { $value }, but STR and SIZ give { $due }, which would be used.
cthulhu-skill-points = The skills come to { $value } points over their bases, more than twice the { $due } that a new investigator has.
cthulhu-too-strong = { $name } can roll { $value }, and the limit is { $max }.
cthulhu-attack-without-skill = { $name } names no skill, and is no weapon that the rules know. It would be rolled as a punch.
cthulhu-not-dice = { $name } has “{ $value }”, which cannot be rolled. Write it like 1d6+1.

## Fights. $passes is yes or no.

cannot-unarmed = { $seat } carries no { $about }.
cannot-attack-twice = { $seat } has already attacked in this round.
cannot-too-big = { $about } is too big for { $seat } to hold.
tested-swing = { $who } · { $using } · goes for { $about }.
tested-dodge = { $passes ->
    [yes] { $who } dodges { $about }.
   *[no] { $who } cannot dodge { $about }.
}
tested-major-wound = { $passes ->
    [yes] { $who } stays conscious through a grave wound.
   *[no] { $who } blacks out for a moment from a grave wound.
}
remark-extreme = Maximum damage!
remark-impales = It impales!
remark-martial-arts = Martial arts doubles the blow.
remark-soaked = Armour stops { $amount }.
remark-unhurt = It does { $who } no harm.
remark-held = { $who } pins { $about }.

## Madness.

tested-understanding = { $passes ->
    [yes] { $who } understands too well, and goes mad for a time.
   *[no] { $who } shuts out what it meant, and stays sane.
}
tested-a-fifth-6 = { $who } has lost too much sanity within an hour, and falls into indefinite madness.
tested-a-fifth-7 = { $who } has lost too much sanity in one day, and falls into indefinite madness.
tested-bout = { $who } · a bout of madness · { $using }.
remark-mad-for-hours = For { $amount } h, any further loss brings another bout.
remark-bout-lasts = It lasts { $amount } min, or as many rounds of a fight.
remark-blind-panic = { $who } can think of nothing but getting away.
remark-cold-stupor = { $who } stares at nothing, and is slow to answer to their own name.
remark-wild-fury = { $who } wants to smash whatever is nearest.
remark-deep-suspicion = { $who } is sure that the others have known all along.
remark-lost-memory = { $who } cannot recall coming here, or why.
remark-false-visions = { $who } sees it again in every shadow and every face.
remark-helpless-laughter = { $who } laughs, then sobs, and cannot stop either.
remark-private-ritual = { $who } has to count and touch things in order, or it will come back.
remark-mythos = { $who } now has Cthulhu Mythos { $amount }, and can have at most { $about } sanity.

## Growth.

tested-growth = { $who } · improvement rolls.
tested-relief = { $who } has come through.
remark-growth-roll = { $about } 🎲 [{ $amount }]
remark-growth-none = stays at { $amount }.
remark-growth-gain = rises by { $amount } ({ $about }).
remark-mastery = Mastering a skill steadies the mind.
## Notes on a roll.

roll-bonus-dice = With bonus dice, the lowest counts: { $total }.
roll-penalty-dice = With penalty dice, the highest counts: { $total }.
roll-hard = It is a hard check, at half the skill.
roll-needs-2 = To win, it takes a hard success.
roll-needs-3 = To win, it takes an extreme success.
roll-needs-4 = To win, it takes a 1.
roll-needs-5 = No roll could beat the other’s.
sheet-derived = Sanity at most { $sanity } · damage bonus { $bonus }{ $build ->
    [none] {""}
   *[given] {" "}· build { $build }
}
remark-sanity-at-stake = At stake: { $about }.
