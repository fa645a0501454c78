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
cthulhu-not-dice = { $name } has “{ $value }”, which cannot be rolled. Write it like 1d6+1.
