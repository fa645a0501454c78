### What the referee is told, after the standing rules in ruling.md. It is asked in English.

ruling-language = This table plays in { $language }. Write every text and new name in it.
ruling-skills = Skills for a check: { $skills }. Light harm or healing is about { $light }, and heavy about { $heavy }.
ruling-money = Money is in { $currency }. Unless the story says otherwise, a meal costs about 1.
ruling-sanity = `sanity` calls for a sanity roll at the sight of horrors, with `dice` such as "0/1d4". "+1d4" gives some back.
ruling-no-sanity = These rules have no `sanity`.
ruling-campaign = This is a campaign that goes on for months, so { $may_end ->
    [yes] use `end` only for a written ending.
   *[no] never use `end`.
}
ruling-one-shot = This is a one-shot. Steer it to a climax in its last rounds. When a step would settle the quest, for good or ill, put `end` in that branch, with a `reveal` for what should come out. In the first half of the rounds, that takes a hard check{ $may_end ->
    [yes] , unless it is a written ending.
   *[no] .
}

ruling-now = It is { $hour }. At most { $money } more money can come from strangers or finds today.
ruling-whisper = { $seat }'s player told you this in private. If their action points to it, rule on it in a step whose `to` is them alone. Nothing else that you write may show it: { $text }
ruling-the-world = the world
ruling-intention = Already ruled for { $who }, and not yet rolled. Do not count on it. If a new step happens at a place that this takes them to, give that place as its `at`. Only if a new action bears on it, as by stopping it, write all of their steps again, which then replace these: { $steps }
ruling-world-intention = The world's move, which will be played after every action. Any step that you now give the world replaces it. So give none, unless a new action stops it or it needs more, and then write it whole: { $steps }
ruling-settled = Already settled for { $who }, and not yet rolled. Do not repeat it: { $steps }
ruling-confession = { $who } tells their own secret this round, and everyone there hears it.
ruling-round-under-way = This is round { $number } of { $of }.
ruling-round-closing = This is round { $number } of { $of }. Bring the climax to the party now.
ruling-round-last = This is the last round. Every way that it can go has to reach an `end` that settles the quest.
ruling-clock-due = The clock “{ $title }” is full. Play this now, as the world's move, and let those whom it concerns see or hear of it: { $then }
ruling-stalled = The story has stood still for a while. Unless these actions move it on, or the players are enjoying a talk, make a move for the world that calls for an answer.
ruling-push = (They will push the roll if it fails, so its `failure` is the second one, and must really cost them.)
ruling-rolls = The latest rolls, as the table saw them. Code made them by the rules, so explain them, and never overrule one:
ruling-actions = Rule on these actions:
ruling-no-actions = There is no action to rule on. Give only the world's move, if it has one.
ruling-action = { $by ->
    [companion] { $seat } (an AI companion, who may not move the others, pass hours, kill or end the story)
   *[free] { $seat }
}: { $text }
ruling-talk = { $seat } speaks, between turns. Rule on the words alone: say in `talks_to` who answers, and `tell` what they say. Goods and money may change hands, and a lie or a plea may take a check. Nobody moves, waits, trains, or is harmed or healed. Write no `tell` for a companion. Make no move for the world. The words: { $text }
ruling-question = { $seat }'s player asks you this, between turns. Answer with a `tell`, from the truth, as far as { $seat } could see, know or guess it. If it takes noticing, remembering or reading someone, call for a check, and give each branch its answer. Note a new `fact` if you settle one. Nobody moves, waits, trains, or is harmed or healed. If the player has caught a mistake, own it, and put right what you can. The question: { $text }
ruling-twist = The audience has voted for a twist. Make it really happen now, in one step with a blank `who` and no check. Mark it `impossible` only if it ends the story, controls a player character or is not about the story. The twist: { $text }
ruling-correction = The host corrects the books. Give one step with a blank `who` and no check, whose operations do just this and nothing more, with no `tell`. They may reach anyone, anywhere, and `sheet` sets any number, as in "wisdom = 16". Mark it `impossible` if no operation can. The correction: { $text }

## The world. "none" leaves a part out.

truth-prepared = The region as it was written. Where the books below differ, they are right.
truth-prepared-place = Place: { $name }. { $about }{ $ways ->
    [none] {""}
   *[given] {" "}Ways: { $ways }.
}
truth-prepared-person = Person: { $name }, at { $place }. { $about }{ $wants ->
    [none] {""}
   *[given] {" "}Wants: { $wants }
}
truth-prepared-facts = What is really going on:
truth-own-power = This campaign's own, which code plays like any other: { $name }: { $figures }.
truth-sheet = { $name } ({ $by ->
    [person] a person's character
   *[ai] played by an AI
}): { $numbers }. Money: { $money }. Carries: { $items }.
truth-nothing = nothing
truth-money = { $money } money
truth-place = At { $name }: { $seats }. { $about }
truth-ways = Ways: { $ways }.
truth-lying = Lying here: { $items }.
truth-person = Here: { $name }. { $about }
truth-far-person = Not here, but at { $place }: { $name }. { $about }
truth-far-place = Elsewhere: { $name }. { $about }{ $people ->
    [none] {""}
   *[given] {" "}There now: { $people }.
}
truth-gone = a place of your choosing
truth-body = Dead, at { $place }: { $name }.{ $items ->
    [none] {""}
   *[given] {" "}On the body: { $items }.
}
truth-down = beaten senseless
truth-hurt = wounded
truth-foe = Fighting the party: { $name } ({ $grade }, { $now }/{ $max } HP).
truth-ally = Fighting for the party: { $name } ({ $grade }, { $now }/{ $max } HP).
truth-challenge = Written challenge: { $title }{ $check ->
    [none] {""}
   *[given] {" "}({ $check })
}.{ $lacking ->
    [none] {""}
   *[given] {" "}Needs what the party lacks: { $lacking }.
}{ $gives ->
    [none] {""}
   *[given] {" "}Gives: { $gives }.
}
truth-fact = Fact [{ $id }]: { $text }{ $knowers ->
    [none] {""}
   *[given] {" "}Seen only by { $knowers }.
}
truth-secret = Hidden fact [{ $id }]: { $text }{ $knowers ->
    [none] {""}
   *[given] {" "}Known to { $knowers }.
}{ $clues ->
    [none] {""}
   *[given] {" "}Clues: { $clues }
}
truth-own-secret = { $name }'s own secret, which only they can tell. The world may brush against it, but never give it away: { $text }
truth-other-places = Other places: { $names }.
truth-quest = Open quest: { $title }.{ $leads ->
    [none] {""}
   *[given] {" "}Leads: { $leads }
}
truth-clock = Clock: { $title }, { $filled } of { $size }{ $due ->
    [none] {""}
   *[given] , due { $due }
}.{ $then ->
    [none] {""}
   *[given] {" "}Then: { $then }
}
truth-clock-ends = the story ends.
truth-dead = Dead: { $names }.
ruling-fair-fights = Fights for this party when rested. { $fights }.{ $own ->
    [none] {""}
   *[given] {" "}This campaign's own creatures: { $own }.
}
ruling-secret = (In secret. Code keeps their steps from the other players, but for an attack, so write them as usual. A thing that they take and keep is an `item` as ever. One that they leave hidden somewhere is used up, and kept as a `fact`. An errand ends with a `move` back, unless they mean to stay away. What the others would notice goes in a step of the world's, which does not say who caused it. Nothing else that you write may show it.)
truth-in-private = away without the others knowing, so that every step for them needs `to`, which lists the whole party once they rejoin it
truth-unseen = The others do not know of: { $items }.

## A written scenario.

scenario-places = The scenario's places: { $names }.
scenario-on-arrival = {" "}(code rolls sanity { $loss } on first arrival)
scenario-people = Its people, where they start: { $names }.
scenario-ending = Ending [{ $id }], a { $outcome }. When: { $when } Then: { $text }
scenario-handout = { $id } is { $seat }.{ $secret ->
    [none] {""}
   *[given] {" "}Their secret, which only they may tell: { $secret }
}
scenario-standing = The author's text, for you alone:
scenario-at-hand = The author's text that bears on this moment, for you alone:
scenario-passage = [{ $id }] { $title }: { $text }
scenario-to-show = To `show`: [{ $id }] { $title }, which begins { $text }
scenario-shown = Shown already: { $ids }.
scenario-foes = Foes whose numbers code has, under these names: { $names }.
scenario-source = { $place } is told in: { $ids }.
scenario-hidden-ways = Ways from { $place } that the party has not found: { $names }.
scenario-clue = Clue [{ $id }] at { $place }, found by { $how }: { $text }{ $knowers ->
    [none] {""}
   *[given] {" "}Known to { $knowers }.
}
scenario-dice = Rolled for this round, in case the text has you roll on a table or for a chance: { $rolls }.
scenario-hinders = At { $place }, code hinders every attack, the foes' too, for { $what }. Hinder other physical checks yourself.
