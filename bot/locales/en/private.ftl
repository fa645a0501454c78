### Private play: handouts, secret actions and the debrief.

line-handout-taken = { $seat } takes the handout { $handout }.
line-clue = A clue: { $text }
line-secrets-opened = The host has opened the story’s secrets.
title-secret-handout = The secret of { $handout }
title-from-the-host = From the host
sheet-handout = Handout: { $handout }.
sheet-handout-secret = Its secret, for you alone: { $secret }
sheet-unseen = Carried without the others knowing: { $list }

## What the storytelling roles are told.

prompt-private = (In private, known only to { $seats }) { $text }
prompt-shown = Read out word for word: { $text }
outcome-shown = A text has just been read out word for word, as the log shows. Do not repeat or sum it up.
approach-secret = act in secret
player-handout = Your secret handout, which the others must not guess. Work towards its goal, openly under some pretext, or in secret when a deed would give you away: { $text }
player-in-private = The others do not know that you have gone, and see nothing that you do until you go back to them.
author-part = Their part in the story, which all that you write has to fit: { $part }

## Refusals.

secret-not-now = Nothing can be done in secret during a council, a debate or a performance.
secret-needs-consent = harming or robbing { $seat } takes their player’s consent, so it cannot be done in secret.
talk-in-private = { $seat } is away in private, and everyone would read this. Put the words in an action, which stays secret.
handout-unknown = There is no handout “{ $name }” here. The handouts are: { $known }.
handout-taken = { $seat } has { $handout } already. If an AI plays them, you can take that seat with /join.
handout-has-one = { $seat } already has the handout { $handout }.
handout-read-another = You have read one secret handout, so you cannot have another. The host can allow it with /host swap.
handout-none-read = They have read no secret handout, so they can take any free seat as it is.
handout-without-a-seat = --handout is for a new session, with --as or --character.

## The debrief.

debrief-truth = The truth
debrief-handouts = Secret handouts
debrief-private = In private
debrief-blind = Blind rolls
debrief-missed = Clues that were missed
debrief-endings = Other endings
debrief-round = Round { $number }:
debrief-to = (for { $seats })
debrief-found-by = ({ $how })
debrief-unfinished = The secrets can be opened only once the story has ended, which is twenty seconds after its epilogue.
debrief-empty = This story has no secrets to open.
debrief-in-discord = Session { $id } was played on Discord, so its host opens it there, with /host debrief.
debrief-not-posted = The secrets are open, but Discord refused the post. /session export has them.
cli-debrief = Open the secrets of a story that has ended. Its exports then hold them too.

## Discord.

command-secret = Take an action that only the GM sees.
command-host-tell = Write to one player in private.
command-host-swap = Let someone who has read a secret handout take a seat with another.
command-host-debrief = After the story, open its truth, handouts, private play and missed clues to the channel.
option-tell = What only they will read
option-swapper = Who may change seats
option-handout = The scenario's handout to take, such as HO1
menu-handout = Pick a handout
button-debrief = Open the secrets
panel-lobby-open = 🪑 Waiting for players. Press Join. The story starts when the host presses Start, and AIs fill the empty seats.
discord-private-play = /secret is an action that only the GM sees. After the story, the host may open private play to everyone.
discord-pick-a-handout = Pick a handout below. Once you have read its secret, you cannot change to another.
discord-private-thread = -# What is for you alone comes here, and /act here is secret. Members with Manage Threads can read this thread too. After the story, the host may open private play to everyone.
discord-acted-in-secret = Only the GM sees this, and you get the result in private. An attack or a fight is seen by all. After the story, the host may open it.
discord-may-swap = They may now take one more seat with a secret handout.
discord-may-debrief = The host can open the secrets with /host debrief.
discord-debrief-sure = This posts for everyone here, and cannot be taken back: { $parts }.
discord-debrief-spoils = The story has not reached an ending, so this would spoil it if you go on.
discord-debriefed = The secrets are open, and /session export now holds them too.
discord-debriefed-in-part = The secrets are open. There are too many to post, and /session export has them all.
privacy-private-play = Members with Manage Threads can read your private thread. After a story, its host may open secret actions and handouts to everyone, but never your whispers.
change-shaken-veiled = { $seat } loses { $by } sanity.
change-steadied-veiled = { $seat } regains { $by } sanity.
roll-percentile-veiled = 🎲 { $dice } { $skill }: { $level }.
discord-acted-while-away = The others do not know where you are, so this is secret too, until you go back to them.
discord-secret-replaced = This takes the place of your secret action, since a round has one. To cover for a secret, use /say.
adjustment-in-private = Everyone sees a change to a sheet, so make it in the table’s channel.
line-handouts = Handouts, one for each character:
