### Weapons, spells and abilities in use, under any rules.

result-using = { $seat } · { $using }.
result-using-trying = { $seat } · { $challenge } · { $using }.
outcome-using = { $seat } uses { $using }.
turn-given-back = Not this time: { $why } You still have your turn.
reason-rules = the rules do not allow it.
cannot-spent = { $seat } does not have enough left ({ $about }).
cannot-unknown = { $seat } does not have { $about }.
cannot-no-target = { $about } needs a target.

## What was done to whom. $passes is yes or no.

tested-strike = { $passes ->
    [yes] { $who } · { $using } · hits { $about }.
   *[no] { $who } · { $using } · misses { $about }.
}
tested-blow = { $passes ->
    [yes] { $who } · { $using } · hits { $about }.
   *[no] { $who } · { $using } · misses { $about }.
}
tested-effect = { $who } · { $using } → { $about }.
tested-uses = { $who } · { $using }.
tested-save = { $passes ->
    [yes] { $who } resists { $using }.
   *[no] { $who } fails to resist { $using }.
}
change-thrown = 🎲 { $sum } = { $total }.
change-used = { $seat }’s { $what }: { $now }/{ $max }.
change-regained = { $seat } regains: { $what }.
change-warded = { $seat } has { $now } temporary HP.
change-absorbed = { $seat } loses { $by } temporary HP ({ $now } left).
change-began = { $what } is on { $who }.
change-wore-off = { $what } ends for { $who }.
change-closes = { $who } closes with { $other }.
change-order-on = { $seat } will use { $what } whenever it would help.
change-order-off = { $seat } will no longer use { $what } unasked.
remark-ready = { $who } holds { $about } ready for this round.
roll-cancelled = advantage and disadvantage cancel
roll-critical-hit = A critical hit!
resource-slot = level-{ $size } slots
resource-pact-slot = level-{ $size } pact slots
resource-hit-dice = hit dice ({ $size })
money-silver = { $amount } sp
money-copper = { $amount } cp

## The conditions of the 5e rules.

condition-blinded = blinded
condition-charmed = charmed
condition-deafened = deafened
condition-exhausted = exhausted
condition-frightened = frightened
condition-grappled = grappled
condition-hidden = hidden
condition-incapacitated = incapacitated
condition-invisible = invisible
condition-paralyzed = paralyzed
condition-petrified = petrified
condition-prone = prone
condition-restrained = restrained
condition-unconscious = unconscious
change-used-one = { $seat } uses up one: { $item }.
