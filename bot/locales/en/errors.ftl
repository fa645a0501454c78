### Each names the cause and the fix.

unexpected = Something went wrong inside Tablekeep. Nothing is lost: try again, and if it keeps happening, send the operator's log with a bug report.
usage = { $why } Run with --help for the options.

## Settings.

setting-invalid = { $name } cannot be “{ $value }”. { $why }.
env-file-unreadable = Cannot read { $path } ({ $cause }). Save it as UTF-8.
token-missing = DISCORD_TOKEN is not set. Copy the bot's token from the Discord Developer Portal into .env or the environment.
token-refused = Discord refused DISCORD_TOKEN. Reset the token on the Bot page of the Developer Portal, and copy the new one.
discord-unreachable = Cannot reach Discord ({ $cause }). Check the network and start again.

## The embedded model.

embedded-unknown = TABLEKEEP_LOCAL_MODEL is “{ $model }”, which is neither a file here nor a hub repository such as owner/name.
embedded-unfetchable = Cannot fetch the model { $model } ({ $cause }). Check the name, the network and the free disk space, or set OPENAI_API_KEY to use an endpoint.
embedded-unconvertible = { $model } has no GGUF file, and is not a model that Tablekeep can convert. Set TABLEKEEP_LOCAL_MODEL to a GGUF file or a repository that has one.
embedded-needs-openmp = The embedded model needs the OpenMP library, which is missing ({ $cause }). Install libgomp1 (Debian, Ubuntu) or libgomp (Fedora), or set OPENAI_API_KEY to use an endpoint.
embedded-runtime-broken = The embedded model's runtime, xllamacpp, does not load on this machine ({ $cause }). Install what is missing, or set OPENAI_API_KEY to use an endpoint.
embedded-wont-start = The embedded model { $model } would not start. Check that it is a whole GGUF file and that about 4 GB of memory is free. Details are in { $log }.

## Campaigns. $where is a file, and often a line.

campaign-unknown = There is no campaign called “{ $name }”. Choose from: { $known }.
campaign-not-found = There is no campaign called “{ $name }”, and no such file. Give a path, or choose from: { $known }.
campaign-and-premise = Give a campaign or a premise, not both.
campaign-unreadable = Cannot read { $where }: { $cause }.
campaign-not-yaml = { $where }: this is not valid YAML ({ $why }). Check the indentation, and quote text that holds a colon.
campaign-too-complex = { $where }: nested over { $depth } deep, or over { $values } values once its aliases are expanded. Make it simpler.
campaign-not-a-mapping = { $where }: a campaign is a set of keys and values. Start with a line such as “premise: …”.
campaign-key-missing = { $where }: “{ $name }” is missing. Add it.
campaign-key-unknown = { $where }: unknown key “{ $name }”. { $suggestion ->
    [none] Remove it.
   *[given] Did you mean “{ $suggestion }”?
}
campaign-wants-list = { $where }: “{ $name }” must be a list. Put it in [square brackets].
campaign-wants-mapping = { $where }: “{ $name }” must hold keys and values, written as “key: value”.
campaign-value-invalid = { $where }: “{ $name }” cannot be “{ $value }”. { $why }.
campaign-name-twice = { $where }: “{ $name }” is used twice. Rename or remove one.
campaign-dangling = { $where }: nothing is called “{ $name }”. { $suggestion ->
    [none] Define it, or remove this.
   *[given] Did you mean “{ $suggestion }”?
}
campaign-item-ungiven = { $where }: nothing gives the item “{ $name }”. { $suggestion ->
    [none] Have a challenge give it, or a character carry it.
   *[given] Did you mean “{ $suggestion }”?
}
premise-empty = The premise is empty. Describe the story in a sentence.
premise-too-long = The premise has { $length } characters. Shorten it to { $max }.

## Sessions.

store-newer = { $path } was written by a newer Tablekeep. Upgrade to open it.
store-unusable = Cannot use the database { $path } ({ $cause }). Check TABLEKEEP_HOME, its permissions and the free disk space.
session-none = There is no session yet. Start one with “tablekeep play”.
session-unknown = There is no session “{ $id }”. Leave the id out for the latest one.
session-busy = Session { $id } is being played by another process. Stop that one first.
session-over = Session { $id } has ended. Read it with “tablekeep export { $id }”, or start a new one.
session-in-discord = Session { $id } belongs to a Discord channel, and goes on under “tablekeep serve”.
session-paused = { $why } The session is saved: go on with “tablekeep play --resume { $id }”.
resume-with-options = --resume goes on with a session as it was set up. Leave out the campaign, --premise, --language, --rules, --length, --rounds, --seed and --continue.

## At the table.

table-none = No story is being played here. Start one with /play.
table-exists = A story is already being played here. Use /join, or finish it with /session end.
table-over = This story has ended. Start another with /play.
table-stopping = This table is starting up or shutting down. Try again in a moment.
table-paused = The table is paused. Go on with /session resume, then act again.
table-already-paused = The table is already paused. Go on with /session resume.
table-not-paused = The table is not paused, so there is nothing to resume.
table-finishing = The last story here is still being posted. Try again in a moment.
seat-unknown = There is no character called “{ $name }”. Choose from: { $known }.
seat-name-invalid = A character's name needs 1 to { $max } printable characters, and cannot be “{ $gm }”.
seat-taken = Someone is already playing { $seat }. Pick another character, or make a new one.
seat-none-free = Every character is spoken for. Make a new one with the “new” option of /join.
seat-not-written = The characters are still being written. Try again once they are introduced.
seat-already-yours = You are already playing { $seat }. Use /leave first to change character.
seat-not-held = You are not playing a character. Take one with /join.
seat-reserved = { $seat } is being kept for their player for { $minutes } more minutes. Pick someone else, or make a new character.
seat-being-written = Your new character is still being written. You will be seated when it is ready.
seat-empty = Nobody is playing { $seat }.
seat-barred = The host has unseated you. You can join again in { $minutes } minutes.
seat-already-made = You have already made a character in this story. Take over one that is free.
turn-not-open = It is not your turn: the game master is telling the story. Act when the table calls on you.
turn-taken = { $seat } has already had a turn this round. Act when the table calls on you.
turn-in-lobby = The story has not begun. Act once the host has pressed Start.
action-empty = The action is empty. Write what your character tries, or use /pass.
action-too-long = The action has { $length } characters. Shorten it to { $max }.
action-repeated = That action is already in. Send a different one to revise it.
action-revised-enough = An action can be revised { $max } times in a round, so this one stands.
host-only = Only whoever started this story, or someone with Manage Server, can do that. Ask one of them.
host-or-player-only = Only a player, whoever started this story, or someone with Manage Server can do that. Take a seat with /join.
discord-permissions-missing = I cannot play here without these permissions: { $missing }. Ask an admin to grant them.

## Talk, twists, hosting and admins.

stale = That was for an earlier moment of the story. Use the panel at the bottom of the channel.

text-empty = There is nothing there. Write a few words.
text-too-long = That has { $length } characters. Shorten it to { $max }.

party-full = A party holds { $max } characters. Take over one of them instead.

character-and-new = Name a character, describe a new one or send a card, but only one of those.

image-unusable = That image cannot be used: it is damaged, or is not a PNG, JPEG, WebP or GIF. Save it as one of those.
image-too-large = That image is over { $megabytes } MB. Make it smaller.
image-too-many-pixels = That image has too many pixels. Scale it down to { $max } megapixels, or { $photo } for a JPEG.

talk-cooldown = Give the others a moment. You can speak again in { $seconds } seconds.
talk-unanswered = Your last words are still being answered. Try again after that.

consent-not-yours = Only { $seat }’s player can answer that.

twist-spectators-only = Twists are for spectators. You shape the story with /act.
twist-already-yours = You already have a twist on this ballot. Suggest another after the vote.
twist-ballot-full = The ballot already has { $max } twists. Vote for one, and suggest yours after the vote.
twist-already-voted = Your vote for that twist is already counted.
twist-too-late = The story is in its last round, so there is no room for a twist. Keep it for the next one.

skip-nothing = The table is not waiting for anyone, so there is nothing to skip.

rewind-nothing = No round has been played yet, so there is nothing to take back.
rewind-under-way = The last take-back is still being posted. Look at the channel first, then try again.

correction-empty = Say what to correct: hit points, an item to give or take, or a stat.
correction-half-a-stat = Give both a stat and its value.
correction-out-of-range = Hit points go from 0 to { $max }.
correction-item-held = The party already has: { $item }. Take it from its holder first.
correction-item-lacking = { $seat } does not carry “{ $item }”. Check with /sheet.

admin-only = Only someone with Manage Server can do that.

intent-missing = I cannot read ordinary messages. The bot's operator has to turn on the Message Content intent and set TABLEKEEP_MESSAGE_CONTENT.
intent-refused = TABLEKEEP_MESSAGE_CONTENT is set, but the Message Content intent is off. Turn it on in the Developer Portal, or unset that.

thread-impossible = A thread can only be opened from a text channel. Leave that option out to play here.
thread-refused = Discord would not open a thread ({ $cause }). Leave that option out to play here.

export-too-large = This story is too large to upload here. The bot's operator can run “tablekeep export { $id } --format html”.
