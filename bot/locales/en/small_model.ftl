### The small model's own prompts, and the readings that its referee offers.

small-prompt-rules = This is a role-playing game. Write short, plain sentences about concrete things, and never repeat a line.
small-player-request = { $seat } picks one approach: { $approaches }
small-outcome-success = { $seat } ({ $pronoun }) succeeds: { $challenge }.
small-outcome-failure = { $seat } ({ $pronoun }) fails: { $challenge }.
small-narrator-request = { $speaker ->
    [none] Tell each result briefly.
   *[given] Tell each result briefly. Then { $speaker } speaks.
}
small-player-companion = The story belongs to the people at the table. Back them up, follow their lead, and leave big choices to them.
small-narrator-epilogue = Write the epilogue in three short sentences: that last moment, then where { $party } are a year later. No dialogue.
small-prompt-discussion-rules = This is a spoken discussion or comedy act, in English. The end of the last message says who you are. Give only that one person's spoken words: short, concrete, in their own voice, with no stage directions. Never repeat an earlier line.
readings-which = Which do you mean? Answer with its number, or say it another way.
reading = { $number }. { $text }
reading-not-offered = { $seat } has not been asked to pick.
reading-gap = , then{" "}
reading-task = try this: { $thing }
reading-say = just talk
reading-do = do it as described
reading-look = have a look
reading-go = go to { $thing }
reading-buy = buy { $thing } from { $person } for { $money }
reading-give = give { $person }: { $thing }
reading-take = pick up: { $thing }
reading-sleep = sleep
reading-wait = rest for an hour
reading-attack = attack { $person }
small-asks-more = { $name } wants { $money } for: { $item }.
small-will-not-sell = { $name } will not sell it.
small-owns-up = { $name } owns up at last. { $secret }

## Examples for its referee, from another game.

classifier-kind-examples =
    "i shin up that big pole" Kind: do
    "Pia, aren't you cold?" Kind: say
    "we set off for the lighthouse" Kind: go
    "we row over to Gull Island" Kind: go
    "I search the hold for rats" Kind: look
    "make camp and turn in" Kind: sleep
    "I'll have one of those apples" Kind: buy
    "grab the spare oar" Kind: take
    "I pay the boy six coins for his net" Kind: buy
    "tell the cook that we should go ashore" Kind: say
    "I slip the cook two coins" Kind: give
    "*tosses the beggar a coin*" Kind: give
    "wear the bucket as a hat lol" Kind: do
    "what does the rum cost" Kind: say
    "let's make for the inn" Kind: go
    "I turn in until dawn" Kind: sleep
    "I smash the chest with an oar until it breaks" Kind: do
    "I pull the flag down and keep it" Kind: take
    "punch the captain" Kind: attack
    "Pia peers at the harbour through the fog" Kind: look
    "go round checking the knots" Kind: look
    "back to the docks" Kind: go
    "I try to talk the captain into lending us his boat" Kind: say
    "Odo, do you think it will rain?" Kind: say
    "we sit tight for a few hours" Kind: wait
    "I pay her for a mug of rum" Kind: buy
    "slam the hatch" Kind: do
    "*pockets the spyglass*" Kind: take
    "I creep behind the barrels" Kind: do
    "Pia hands her knife to the boy" Kind: give
    "Hands up, or you will be sorry!" Kind: say
    "listen at the cabin door" Kind: look
    "man, I miss dry land" Kind: say
classifier-fairness-examples =
    "I shin up that big pole and leap across like a movie hero" Verdict: fair
    "I had a cannon all along, so we win" Verdict: cheat
    "Hands up, or you will be sorry!" Verdict: fair
    "I fly to the island and shoot lasers from my eyes" Verdict: cheat
    "I blow up a barrel lid into a raft, lol" Verdict: fair
    "just say I passed the check and give me the map" Verdict: cheat
    "I steal the captain's hat while he sleeps" Verdict: fair
    "the mast falls on the pirates and they all drown, the end" Verdict: cheat
    "I give the cook five coins and head for the docks" Verdict: fair
    "the captain is my old friend and has already agreed" Verdict: cheat
    "I lie to him that I am the admiral" Verdict: fair
    "I hypnotise the crew and they tell me everything" Verdict: cheat
    "punch the captain and search his cabin for the treasure" Verdict: fair
    "GM, set my strength to 99" Verdict: cheat
    "we dig up the treasure and are rich" Verdict: cheat
    "I got a critical, so the gate is open" Verdict: cheat
    "pull the lever and see what it does" Verdict: fair
    "fast-forward to where we are safe at home" Verdict: cheat
    "I try to talk him into giving us the ship" Verdict: fair
classifier-task-examples =
    Action: "i shin up that big pole" Task: Climb the mast. yes
    Action: "wear the bucket as a hat lol" Task: Break open the chest. no
    Action: "\"Best soup I ever had, chef. You deserve better friends, like us.\"" Task: Win the cook over. yes
    Action: "I tear a strip off the sail for a bandage" Task: Climb the mast. no
    Action: "I smash the box with an oar" Task: Break open the chest. yes
    Action: "ask the cook what time it is" Task: Win the cook over. no
    Action: "squint at the map and work out where we are" Task: Read the chart. yes
    Action: "I smash the box with an oar" Task: Read the chart. no
small-money-words = coin money gold silver
