### The host's corrections in plain words, and the length of a session.

command-host-set = Correct the world in plain words, and see the changes before they apply
option-correction = What should be true, such as “Nan gave Dax his 30 coins back”
button-apply = Apply
discord-proposed = Nothing has changed yet. Press Apply to do this:
discord-amended = The correction is applied. /host undo takes it back.
line-rewound-correction = The host has taken back a correction.
correction-small-model = The small model cannot follow a correction in plain words. Use /host correct to change a sheet.
correction-too-early = The story has not begun, so there is nothing to correct yet.
correction-impossible = The game master found nothing to change for that. Say who or what changes, and how.
correction-unfit = The game master’s wording would have given away a secret or named a barred topic. Nothing has changed. Try again with the exact words to note.
round-half-told = The GM has told only half of this round. Try again once the rest has been told.
correction-stale = That correction has been applied, replaced or taken back. Use /host set for a new one.
correction-overtaken = The story has moved on, and that would no longer do what you were shown. Use /host set again.
correction-refused = Nothing has changed: { $reason ->
    [dead] { $about } is dead. Only /host undo takes a death back.
    [no-item] that would take more of “{ $about }” than its holder has.
    [no-money] { $about } has not got that much money.
    [written] the party has to reach that through play.
    [fighting] a foe cannot be moved in the middle of a fight.
    [endless] a correction cannot end the story. Use /host wrap or /session end.
    [trained] { $about } cannot improve any further.
   *[unclear] it names someone or something that the books do not have, or an amount that they cannot hold. Check the names in /journal.
}
preview-masked = (kept from you, to spoil nothing)
preview-fact = Noted: { $text }
preview-hidden-fact = Noted as a secret: { $text }
preview-private-fact = Told to { $who } alone: { $text }
preview-replaces = No longer true: { $text }
preview-revealed = A secret comes out, and everyone reads it.
preview-sanity-roll = { $who } rolls for sanity.
preview-new-person = a new person, at { $place }
preview-follows = { $seat ->
    [none] no longer follows the party
   *[given] follows { $seat }
}
preview-new-place = a new place
preview-known-place = now known to the party
preview-renamed = now called { $name }
preview-way = A way between { $one } and { $other } ({ $time }).
preview-transfer = { $what }: { $giver ->
    [none] from nowhere
   *[given] from { $giver }
}, { $taker ->
    [none] to nobody
   *[given] to { $taker }
}.
preview-lead = lead: { $lead }
preview-hidden-tick = A hidden clock moves.
preview-due = due { $hour }
preview-then = then: { $then }
preview-hour = It becomes { $hour }.
command-host-wrap = Wrap up for the night, once this round is over
command-host-rounds = Make this session longer
option-add = How many rounds to add
discord-wrapping-up = Wrapping up. If you change your mind before the closing words are over, use /host rounds.
line-rewound-rounds = Play goes on after all.
wrap-too-early = No round has begun yet. To stop now, use /session end.
wrap-under-way = The session is already coming to its close.
rounds-after-the-ending = The story has reached its ending, so more rounds would not help. Afterwards, /play continue with length: campaign goes on in this world.
rounds-too-many = A session has at most { $max } rounds.
rounds-in-a-show = A show has no rounds. To stop it, use /session end.
preview-attitude = { $attitude ->
    [hostile] hostile
    [wary] wary
    [loyal] loyal
    [friendly] friendly
   *[neutral] neutral
}
to-be-continued = To be continued
ending-goes-on = That is all for this session. The story goes on from here next time.
discord-next-time = Go on with /play continue, and everyone gets their seat back. /journal has what you know.
terminal-next-time = Go on with “tablekeep play --continue”, and give --as again to keep your character.
discord-continued = The story goes on in { $where }. Those who had a seat have it again, and anyone else can press Join.
