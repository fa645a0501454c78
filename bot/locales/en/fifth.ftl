### The 5e rules in play. $passes is yes or no.

tested-concentration = { $passes ->
    [yes] { $who } keeps concentrating on { $using }.
   *[no] { $who } loses concentration on { $using }.
}
tested-shakes-off = { $passes ->
    [yes] { $who } shakes it off ({ $using }).
   *[no] { $who } cannot shake it off ({ $using }).
}
tested-tries = { $passes ->
    [yes] { $who } · { $using } · success.
   *[no] { $who } · { $using } · failure.
}
change-raised = { $name } returns to life.
remark-halved = Halved.
remark-resists = { $who } resists { $about } damage.
remark-immune = { $who } takes no { $about } damage.
remark-weak-to = { $who } suffers double from { $about } damage.
remark-unaffected = { $who } is not affected.
remark-evades = { $who } slips clear of all harm.
remark-helpless = { $who } is { $about }, and so fails the save whatever the die shows.
remark-legendary = { $who } uses legendary resistance.
remark-endures = { $about } ({ $amount } against { $against }) keeps { $who } standing.
remark-succumbs = { $about } fails ({ $amount } against { $against }).
remark-stable = { $who } is stable.
remark-countered = { $about } is countered.
remark-not-countered = { $about } goes ahead.
remark-image = It finds only a false image of { $who }.
remark-charmed = { $who } is charmed, and will not harm { $about }.
remark-advances = { $who } moves closer.
remark-dashes = { $who } spends the turn rushing at { $about }.
remark-breaks-off = { $who } breaks away.
remark-far = { $who } is now far from the fight.
remark-opportunity = { $who } strikes as { $about } moves away.
remark-recharged = { $who } can use { $about } again.
remark-shape = { $who } takes a new shape: { $about }.
remark-rested-lately = { $who } has had a long rest within the day, so this counts as a short one.
remark-level = { $who } reaches level { $amount }, with { $against } HP.
remark-feature = New: { $about }.
remark-choices = { $who } has choices to make with /levelup.
remark-chose = { $who } takes: { $about }.
remark-gave-up = { $who } gives up: { $about }.

## Why something cannot be used.

cannot-no-action = { $about } takes an action, and { $seat } has only one in a turn.
cannot-no-bonus = { $about } takes a bonus action, and { $seat } has only one in a turn.
cannot-second-spell = a turn with a bonus-action spell can hold no other spell but a cantrip, so not { $about } too.
cannot-too-slow = { $about } takes too long for a fight.
cannot-too-far = { $about } is out of reach this turn.
cannot-no-move = { $about } takes a move, and { $seat } has none to make.
cannot-rage-first = { $about } works only during a rage.
cannot-no-casting = { $seat } can cast no spell during { $about }.
cannot-no-need = { $about } would do nothing now.
cannot-attack-first = { $about } has to follow an attack in the same turn.
cannot-shape = { $seat } has to name a beast of challenge { $about } or less, that neither swims before level 4 nor flies before level 8.
cannot-no-choices = { $seat } has nothing to choose now.
cannot-not-a-choice = “{ $about }” is not among { $seat }’s choices. /levelup alone lists them.
cannot-swapped = { $seat } can exchange one spell at each level, and already has.

## What the rules have against a character.

objection-scores-missing = These ability scores are missing, and count as 10: { $names }.
objection-no-class = The sheet has no class, so the character has no class features.
objection-class = The rules have no class “{ $name }”, so it gives a d8 hit die, and no features or slots.
objection-levels = The level is { $level }, but the classes add up to { $total }.
objection-scores = The ability scores add up to { $given }. More than { $max } is hard to come by.
objection-hit-points = Hit points are { $given }, and the best rolls would give { $max }.
objection-armour = Armour class is { $given }, and the gear accounts for at most { $max }.
objection-total = The bonus for { $name } is { $given }, and the rules account for at most { $max }.
objection-skills = There are { $given } trained skills, and the rules account for at most { $max }.
objection-expertise = Skills with expertise: { $given }. The class gives { $max }.
objection-resource = “{ $name }” is { $given }, and the class gives { $max }.
objection-spell-level = { $name } is a spell of level { $given }, and the character’s slots go up to { $max }.
objection-spell-list = These are not on the class’s spell list: { $names }.
objection-cantrips = There are { $given } cantrips, and the rules account for at most { $max }.
objection-spells = There are { $given } spells, and the rules account for at most { $max }.
objection-feature = { $name } does not come with this class, level or species.
objection-dice = { $name } does about { $given } at a use. At this level, more than { $max } is out of scale.
## Faults in a campaign.

campaign-only-5e = { $where }: only the 5e rules have “{ $name }”. Remove it, or set “rules: 5e”.
campaign-ignored-here = { $where }: these rules make no use of “{ $name }”. Write powers under “abilities”, or set “rules: 5e”.
campaign-objection = { $where }: { $name }: { $suggestion }
campaign-spell-unlisted = { $where }: no table has the spell “{ $name }”, so the referee will rule on it.{ $suggestion ->
    [none] {""}
   *[given] {" "}Did you mean “{ $suggestion }”?
}
## The party's level.

option-level = The party’s level, for a story from a premise under 5e or d20
level-without-levels = Only the 5e and d20 rules have levels. Choose one of them too.
preview-milestone = the party advances
## A turn that is lost, or spoilt.

result-helpless = { $seat } is { $condition }, and loses the turn.
remark-surprised = { $who } is caught by surprise.
remark-pushed = { $who } is pushed out of reach.
tries-to-join-in = join the fight
preview-money = each is paid { $value }
remark-outside = { $who } is outside the area.
