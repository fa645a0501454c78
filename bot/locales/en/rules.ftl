## What each rule system rolls.

stat-strength = strength
stat-strength-save = strength save
stat-dexterity = dexterity
stat-dexterity-save = dexterity save
stat-constitution = constitution
stat-constitution-save = constitution save
stat-intelligence = intelligence
stat-intelligence-save = intelligence save
stat-wisdom = wisdom
stat-wisdom-save = wisdom save
stat-charisma = charisma
stat-charisma-save = charisma save
stat-athletics = athletics
stat-acrobatics = acrobatics
stat-sleight-of-hand = sleight of hand
stat-stealth = stealth
stat-arcana = arcana
stat-history = history
stat-investigation = investigation
stat-nature = nature
stat-religion = religion
stat-animal-handling = animal handling
stat-insight = insight
stat-medicine = medicine
stat-perception = perception
stat-survival = survival
stat-deception = deception
stat-intimidation = intimidation
stat-performance = performance
stat-persuasion = persuasion
stat-fighting = fighting
stat-climb = climb
stat-intimidate = intimidate
stat-mechanics = mechanics
stat-dodge = dodge
stat-locksmith = locksmith
stat-drive = drive
stat-spot-hidden = spot hidden
stat-library-use = library use
stat-listen = listen
stat-occult = occult
stat-persuade = persuade
stat-psychology = psychology
stat-fast-talk = fast talk
stat-first-aid = first aid
stat-modifier = modifier
stat-attack = attack
stat-death-save = death save
stat-luck = luck
stat-sanity = sanity
stat-str = STR
stat-con = CON
stat-siz = SIZ
stat-dex = DEX
stat-app = APP
stat-int = INT
stat-pow = POW
stat-edu = EDU

## Rolls.

roll-hindrance = hindrance
roll-advantage = advantage
roll-disadvantage = disadvantage
roll-critical = A natural 20!
roll-percentile = 🎲 { $dice } { $skill } against { $target }: { $level }.
roll-again = Rerolled from { $first }.
roll-pushed = Pushed from { $first }.
roll-luck = Luck spent: { $points }.
sheet-d20 = level { $level }, armour class { $armour }, damage { $damage }

## Fights. $passes is yes or no.

line-foe = A foe: { $name }. { $about }
line-initiative = Initiative: { $order }
status-foe = { $name }: { $state }
approach-attack = attack { $name }
approach-demand = tell { $name } to surrender
approach-use = use the { $item }
approach-flee = flee
result-hit = { $seat } hits { $about }.
result-missed = { $seat } misses { $about }.
result-stunned = { $seat } is stunned, and loses the turn.
outcome-hit = { $seat } strikes { $about }.
outcome-missed = { $seat } misses { $about }.
outcome-stunned = { $seat } is too dazed to act.
outcome-shaken = { $seat } is unnerved.
tested-attack = { $passes ->
    [yes] { $who } hits { $about }.
   *[no] { $who } misses { $about }.
}
tested-sanity = { $passes ->
    [yes] { $who } holds steady.
   *[no] { $who } is badly frightened.
}
tested-death = { $passes ->
    [yes] { $who } clings to life.
   *[no] { $who } is slipping away.
}
tested-nerve = { $who } wavers.
tested-poison = Poison works on { $who }.
change-lost = { $seat } no longer has: { $item }.
change-shaken = { $seat } loses { $by } sanity ({ $now } left).
change-mad = { $seat }’s mind gives way.
change-saved = Saves made: { $made }, failed: { $failed }.
change-afflicted = { $who } is { $condition }.
change-cured = { $who } is no longer { $condition }.
change-appeared = { $name } joins the fight.
change-struck = { $by } damage.
change-foe-is = { $name } is { $health }.
change-defeated = { $name } falls.
change-fled = { $name } runs away.
change-surrendered = { $name } surrenders.
change-eluded = The party gets away from { $name }.
change-appeased = { $name } lets the party be.
health-unhurt = unhurt
health-hurt = hurt
health-bloodied = badly hurt
health-failing = nearly beaten
condition-shaken = shaken
condition-poisoned = poisoned
condition-stunned = stunned
condition-inspired = inspired
condition-gone = out of the story

## Choosing rules, and what they refuse.

option-rules = The rule system, for a story from a premise
option-boost = What to do if your roll fails
option-boost-luck = Spend luck
option-boost-push = Push the roll
boost-no-luck = The { $rules } rules have no luck to spend.
boost-no-push = The { $rules } rules have no pushed rolls.
boost-out-of-luck = You have no luck left.
seat-gone = { $seat } is out of the story for good.
rules-without-premise = Rules and a level can be chosen only for a new story from a premise. A campaign or a chronicle has its own.
chronicle-other-rules = This party plays by the { $rules } rules. Pick a campaign that does too.
correction-stat-unknown = These rules have no “{ $name }”. They have: { $known }.
correction-stat-range = { $name } goes from { $min } to { $max }.
campaign-rules-unknown = { $where }: there are no “{ $name }” rules. Use one of: { $suggestion }.
campaign-too-many-foes = { $where }: a scene can hold { $name } foes. Remove some.
campaign-out-of-range = { $where }: under these rules “{ $name }” has to be in { $suggestion }.
campaign-no-sanity = { $where }: the { $name } rules have no sanity. Remove this, or use cthulhu6 or cthulhu7.
campaign-formula = { $where }: “{ $name }” is not a sum of dice. Write it like { $suggestion }.
tested-pursuit = { $who } picks up the trail.
result-unopposed = { $seat } · their foe is already out of the fight.
outcome-unopposed = { $seat } finds nobody left to strike.
