### The open world: time, money, changes to the books, and what the roles are told of them.

hour = day { $day }, { $time }
duration-minutes = { $count } min
duration-hours = { $count } hours
duration-days = { $count } days
coins = coins
money = { $amount } { $currency }
result-blocked = { $subject ->
    [challenge] { $seat } · { $challenge } · { $why }
   *[none] { $seat } · { $why }
}
result-hit-trying = { $seat } · { $challenge } · hits { $about }.
result-missed-trying = { $seat } · { $challenge } · misses { $about }.
result-already-trying = { $seat } · { $challenge } · that has already been done.
result-refused-trying = { $seat } · { $challenge } · { $about }’s player has not agreed to it.
result-unopposed-trying = { $seat } · { $challenge } · their foe is already out of the fight.
outcome-blocked = It does not come off, and nothing changes hands: { $why }
reason-unclear = the GM could not enter that in the books. Try it again in other words.
reason-absent = { $about } is not here.
reason-dead = { $about } is dead.
reason-no-item = { $about ->
    [none] they have not got that.
   *[given] they have not got: { $about }.
}
reason-no-money = { $about } has not got that much money.
reason-windfall = there is not that much to be had today.
reason-written = it will take more than that.
reason-fighting = not in the middle of a fight.
reason-words = that takes an action, and not only words.
reason-trained = { $about } can learn no more for now.
reason-endless = the story goes on.
change-gave = { $seat } gives { $name }: { $what }.
change-spent = { $seat } spends { $item }.
change-put-down = { $seat } puts down: { $item }.
change-departed = Leaving: { $who }.
change-travelled = { $time ->
    [none] { $who } → { $place }.
   *[given] { $who } → { $place } ({ $time }).
}
change-waited = Time passes: { $time }.
change-rested = A rest: { $time }.
change-quest-open = New quest: { $title }.
change-quest-done = Quest done: { $title }.
change-quest-failed = Quest failed: { $title }.
change-clock-set = Under way: { $clock }.
change-clock-over = No longer pending: { $clock }.
change-trained = { $seat } has improved.
change-steadied = { $seat } regains { $by } sanity ({ $now }).
change-sided = { $name } fights on the party’s side.
change-many-appeared = { $names } join the fight.
tested-ally = { $passes ->
    [yes] { $who } hits { $about }.
   *[no] { $who } misses { $about }.
}
tested-group = { $passes ->
    [yes] { $who } keeps up.
   *[no] { $who } slips up.
}
tested-opposed = { $who } opposes { $about }.
roll-to-beat = 🎲 { $sum } = { $total }.
roll-group-success = Enough of the others make it.
roll-group-failure = Too many of the others slip up.
line-amended = The host corrects the books.
line-rounds-set = The session now runs to round { $rounds }.
line-wrapping-up = The host is wrapping up. No new round will begin.
seat-elsewhere = { $seat } is somewhere else. Say what they do with /act.
outcome-arrival = Arriving at { $place }: { $who }. Its description has just been shown, so go on from there, with who is about.
outcome-meanwhile = Meanwhile:
stance-evade = { $name } dodges the question.
approach-go = go to { $place }
prompt-hour = It is { $hour }.
prompt-fact = Known: { $text }
prompt-lying = Lying here: { $items }.
prompt-ways = Ways from here: { $ways }.
prompt-way = { $is_new ->
    [True] { $place } ({ $time }, not yet seen)
   *[False] { $place } ({ $time })
}
prompt-open-quest = Open quest: { $title }. { $leads }
prompt-pressing = Pressing: { $clock }.
player-purse = You have { $money }.
player-lead = Nobody else will drive this story. Chase your goal and the best lead: question someone, search, use what you carry, or lead everyone to the next place once this one has given what it has. Never repeat a try.
player-finale = The end is near. Go straight for what settles the quest.
narrator-winding-down = The session is nearly over, so start nothing big.
narrator-pause = Play stops here for tonight, and goes on from this very moment next time. Close with two or three sentences that hold the scene and leave a question open. No time passes, and nobody speaks.
narrator-answer-talk = { $seat } has just said: { $text }
    Give only the answer, by these results: the spoken line of whoever was addressed, and one gesture at most. Use { $limit }.
narrator-answer-question = { $seat }’s player asks you: { $text }
    If it is about the rules, you may speak of them.
    Answer them directly, as “you”, from these results and what is already known. Move nothing on. Use { $limit }.
outcome-goes-badly = It goes badly.
change-taken = { $name } takes from { $seat }: { $what }.
line-consent-or-rob = { $seat } wants to harm { $target } or take from them, and their player has to agree.
result-blind = { $seat } · { $challenge } · the GM rolls in secret.
result-narrow = { $seat } · { $challenge } · a near miss, which just succeeds.
