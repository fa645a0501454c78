### What everyone at the table reads.

language-name = English
list-gap = {", "}
sentence-gap = {" "}
full-stop = .
quoted = “{ $text }”
nothing = nothing
the-end = The End
the-endpoint = the endpoint

stat-might = might
stat-agility = agility
stat-wits = wits
stat-charm = charm

line-round = Round { $number } of { $of }
line-turn = { $seat }, what do you do?
line-present = { $name } is here. { $about }
line-seated = A player takes over { $seat }.
line-unseated = The AI takes over { $seat }.
line-missed = Time is up, so the AI stands in for { $seat } this round.
line-passed = { $seat } passes.
line-recovered = { $seat } is back on their feet, with { $now } HP.
line-revealed = A secret comes out: { $secret }
line-revealed-keeper = { $keeper }’s secret comes out: { $secret }
line-paused = The table is paused.
line-resumed = Play goes on.
line-confesses = I tell the others my secret.
line-chosen = I try this: { $challenge }.
line-asked = (to the GM) { $text }
confided-heading = For { $seat } alone
line-reminded = The table is waiting for { $seat }. Act or pass soon, or the AI will stand in.
confess-nothing = { $seat } has no secret left to tell.
confess-not-now = A secret can be told in an ordinary round, once this discussion is over.
line-consent = { $seat } wants to harm { $target }, whose player has to agree.
line-lobby = The table is waiting for players.
line-idle = Nobody seems to be watching, so the story waits here.
line-twist-chosen = The audience has chosen a twist: { $text }
line-twisted = The audience’s twist comes to pass.
line-twist-refused = The referee rules that the twist does not fit the story.
line-corrected = The host corrects { $seat }’s sheet: { $changes }.
line-rewound-undo = The host has taken back a round. The dice will fall the same way.
line-rewound-talk = The host has taken back the last exchange, and what came of it.
line-rewound-retell = The game master tells that again.
line-rewound-thinking = That was the game master thinking aloud. It is taken back.
line-rewound-xcard = Someone has played the X-card. The last passage is taken back, and the story goes another way.

## Results. $subject says whether there is a $challenge, someone it is $about, or neither.

result-success = { $subject ->
    [challenge] { $seat } · { $challenge } · success.
   *[none] { $seat } · success.
}
result-failure = { $subject ->
    [challenge] { $seat } · { $challenge } · failure.
   *[none] { $seat } · failure.
}
result-costly = { $subject ->
    [challenge] { $seat } · { $challenge } · success at a cost.
   *[none] { $seat } · success at a cost.
}
result-done = { $subject ->
    [challenge] { $seat } · { $challenge }.
   *[none] { $seat } · no roll needed.
}
result-talked = { $subject ->
    [about] { $seat } talks to { $about }.
   *[none] { $seat } talks.
}
result-helped = { $seat } helps { $about }.
result-lacking = { $seat } · { $challenge } · not without: { $about }.
result-impossible = { $subject ->
    [challenge] { $seat } · { $challenge } · that cannot be done.
   *[none] { $seat } · that cannot be done.
}
result-down = { $seat } is down, and can only speak.
result-overtaken = { $seat } · { $challenge } · the party has already found another way.
result-already = { $seat } · that has already been done.
result-deferred = { $subject ->
    [challenge] { $seat } · { $challenge } · waits for a player to lead the way.
   *[none] { $seat } · waits for a player to lead the way.
}
result-refused = { $seat } · { $about } cannot be harmed without their player’s consent.

roll = 🎲 { $sum } = { $total } against { $target }.
roll-help = help

change-gained = { $seat } gains: { $item }.
change-hurt = { $seat } loses { $by } HP ({ $now }/{ $max }).
change-downed = { $seat } loses { $by } HP and is down.
change-healed = { $seat } regains { $by } HP ({ $now }/{ $max }).
change-ticked = { $clock }: { $bar }.
change-learned = Clue: { $clue }
change-met = Someone new: { $name }.
change-reached = A new place: { $place }.
change-went = { $seat } goes to: { $place }.

ending-win = Victory!
ending-loss = The quest is lost.
ending-defeat = Defeat: the whole party is down.
ending-out_of_rounds = The last round has been played.
ending-stopped = The host has ended the session.

## Sheets and status.

sheet-condition = { $now }/{ $max } HP, carrying { $items }
sheet-secret = Your secret, which stays yours until you use /confess: { $secret }
sheet-whisper = In private: { $asked } The GM answered: { $answer }
status-playing = { $title } · round { $round } of { $rounds }
status-paused = { $title } · round { $round } of { $rounds } · paused
status-scene = Scene: { $scene }
status-seat = { $seat } ({ $holder ->
    [awaited] a player, yet to act
    [person] a player
   *[ai] AI
}) { $condition }
status-fight = The fight at { $place }:
status-options = You could try: { $options }

## Outcomes in words: the narrator's briefing, and the narration itself when the model has none.

outcome-nothing = The party waits and watches, and time passes.
outcome-attempt = { $seat } ({ $pronoun }) tries this: { $attempt }.
outcome-failed-attempt = { $seat } ({ $pronoun }) fails, and does not manage to: { $attempt }. Show what goes wrong.
outcome-challenge = { $seat } sets to it: { $challenge }.
outcome-said = Nothing comes of { $seat }’s turn beyond itself. Do not repeat their words.
outcome-talked = { $seat }’s words are heard.
outcome-success = { $seat } succeeds.
outcome-failure = { $seat } fails. It does not work.
outcome-costly = { $seat } only just manages it.
outcome-done = { $seat } does so without trouble.
outcome-helped = { $seat } lends { $about } a hand.
outcome-lacking = { $seat } cannot do it without this: { $about }.
outcome-impossible = { $seat } cannot do that, and nothing comes of it.
outcome-down = { $seat } is too badly hurt to act.
outcome-overtaken = { $seat } has no need to, as the way is already open.
outcome-reply = { $name } answers { $seat } in quotation marks.
outcome-hurt = { $seat } gets hurt.
outcome-downed = { $seat } is hurt and collapses.
outcome-healed = { $seat } feels better.
outcome-clock = This draws nearer: { $clock }.
outcome-clock-full = Its time has come: { $clock }.
outcome-already = There is no need, as that is already done.
outcome-deferred = { $seat } holds back, and stays where they are.
outcome-refused = { $seat } stops short, and { $about } is unharmed.
outcome-twist = Then this happens: { $text }

## Plain words for when the model has none. Names are parted by |.

plain-attempt = I give it a try: { $approach }.
plain-wait = I keep watch, and wait for my moment.
plain-epilogue = Here the story leaves { $party }.
plain-title = An Untold Tale
plain-quest = See this venture through before time runs out.
plain-past = They have been through hard times together before.
plain-gm = Fair, brisk and fond of a twist.
plain-danger = Time running out
plain-win = The quest is done.
plain-loss = Time has run out.
plain-name = Ash|Bryn|Cato|Dara|Eli|Fern|Gus|Hale|Ines|Jory
plain-description = A traveller who finishes what they start.
plain-voice = Plain and to the point.
plain-greeting = Count me in.
plain-secret = They are more afraid than they let on.
plain-scene-title = The way ahead
plain-scene-description = The party presses on, and finds the way barred.
plain-npc-name = The keeper|The watcher|The stranger|The steward|The rival|The hermit|The envoy
plain-npc-description = A wary figure who stands in the way.
plain-npc-manner = Says little and listens hard.
plain-npc-secret = They would rather be anywhere else.
plain-item = iron key|sealed pass|old chart|signet ring|coil of rope|brass token|silver whistle
plain-clue = Someone has come this way before.
plain-feature = tracks
plain-holder = strongbox
plain-obstacle = gate
plain-feat = finish the quest
plain-nod = I nod.
plain-silence = The words hang in the air.
plain-unknown = That is for you to find out.

## The challenges of a generated scene, made from the things that the author has named.

task-study = Study the { $feature }
task-wrest = Force open the { $holder } for the { $item }
task-search = Reach into the { $holder } for the { $item }
task-persuade = Talk { $npc } into giving up the { $item }
task-steal = Steal the { $item } from { $npc }
task-overpower = Wrestle the { $item } from { $npc }
task-open = Use the { $item } to get past the { $obstacle }
task-cross = Force a way past the { $obstacle } with the { $item }
task-finish = Use the { $item } to { $feat }

## People at the table: talk, stakes, twists and the host.

correction-hit-points = { $now } HP
correction-gives = gains { $item }
correction-takes = loses { $item }

stakes = To win: { $won }. At risk: { $risked }.
stakes-won = To win: { $won }.
stakes-risked = At risk: { $risked }.
stakes-item = an item
stakes-clue = a clue
stakes-secret = a secret
stakes-healing = healing
stakes-way = the way onward
stakes-ending = the ending
stakes-harm = { $by } HP

recap-heading = The story so far
recap-lately = Lately: { $text }
erased = (erased)
change-died = { $name } is dead.
previously-on = Previously on { $title }
chronicle-premise = The party of “{ $title }” sets out on a new adventure, which grows from what they left unfinished.
plain-no-answer = I would rather not say.
change-altered = From now on: { $fact }.
change-befriended = { $name } is on the party’s side.
outcome-means = { $action }, in order to: { $aim }
eval-question = { $name }, what do you know about all this?
eval-search = I look around for anything out of place.
eval-walk = We walk on to { $place }.
eval-errand = I buy the { $item }, and we walk on to { $place }.
