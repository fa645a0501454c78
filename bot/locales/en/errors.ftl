### Each names the cause and the fix.

unexpected = Something went wrong inside Tablekeep. Nothing is lost: try again, and if it keeps happening, send the operator's log with a bug report.
usage = { $why } Run with --help for the options.

## Settings.

setting-invalid = { $name } cannot be “{ $value }”. { $why }.
env-file-unreadable = Cannot read { $path } ({ $cause }). Save it as UTF-8.
token-missing = DISCORD_TOKEN is not set. Copy the bot's token from the Discord Developer Portal into .env or the environment.
token-refused = Discord refused DISCORD_TOKEN. Reset the token on the Bot page of the Developer Portal, and copy the new one.
discord-unreachable = Cannot reach Discord ({ $cause }). Check the network and start again.

## The model.

model-without-endpoint = { $name } is set, but no endpoint is. Set OPENAI_API_KEY or OPENAI_BASE_URL too, or unset { $name } to use the embedded model.
model-twice = { $name } asks for the embedded model, but an endpoint ({ $host }) is set too. Unset one of them.
model-key-missing = OPENAI_BASE_URL points to OpenAI, but OPENAI_API_KEY is not set. Set it to your key.
model-key-malformed = { $name } holds characters that no key has. Copy the key again.
model-name-missing = OPENAI_BASE_URL is set, but TABLEKEEP_MODEL is not. Set it to the model's name at that endpoint.
model-azure-incomplete = The Azure OpenAI settings are incomplete. Set { $missing } too.
model-address-invalid = { $name } is not a web address. It should start with https:// or http://.
model-key-refused = { $host } refused the API key. Check { $name }.
model-not-offered = { $host } does not offer the model “{ $model }” to this key. Check TABLEKEEP_MODEL, the endpoint's address and { $name }.
model-quota-spent = The quota at { $host } is spent. Add credit or raise the limit there.
model-unreachable = The model at { $host } is not answering. Check the endpoint's address and the network, or wait a while.
model-too-slow = The model at { $host } keeps timing out. Raise TABLEKEEP_MODEL_TIMEOUT, or wait a while.
model-embedded-stopped = The embedded model has stopped, perhaps for lack of memory. It needs about 4 GB. Start Tablekeep again.
model-rejects = { $host } rejects the requests for “{ $model }”. Try another TABLEKEEP_STRUCTURED_OUTPUT, or unset the temperatures. The log has its reason.
model-unhelpful = “{ $model }” at { $host } keeps giving no usable reply. Try another TABLEKEEP_MODEL or TABLEKEEP_STRUCTURED_OUTPUT.
embedded-unknown = TABLEKEEP_LOCAL_MODEL is “{ $model }”, which is neither a file here nor a hub repository such as owner/name.
embedded-unfetchable = Cannot fetch the model { $model } ({ $cause }). Check the name, the network and the free disk space, or set OPENAI_API_KEY to use an endpoint.
embedded-unconvertible = { $model } has no GGUF file, and is not a model that Tablekeep can convert. Set TABLEKEEP_LOCAL_MODEL to a GGUF file or a repository that has one.
embedded-wont-start = The embedded model { $model } would not start. Check that it is a whole GGUF file and that about 4 GB of memory is free. Details are in { $log }.

## Campaigns. $where is a file, and often a line.

campaign-unknown = There is no campaign called “{ $name }”. Choose from: { $known }.
campaign-not-found = There is no campaign called “{ $name }”, and no such file. Give a path, or choose from: { $known }.
campaign-and-premise = Give a campaign or a premise, not both.
campaign-unreadable = Cannot read { $where }: { $cause }.
campaign-too-large = { $where } is over { $most } bytes. Make it shorter.
campaign-encoding = { $where } is not UTF-8 or UTF-16 text. Save it as UTF-8.
campaign-not-yaml = { $where }: this is not valid YAML ({ $why }). Check the indentation, and quote text that holds a colon.
campaign-too-complex = { $where }: too deeply nested, or its aliases expand too far. Write the values out.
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
campaign-rules-unplayable = This version cannot play the “{ $rules }” rules. Use “rules: light”.
campaign-kind-unplayable = The scene “{ $scene }” is a { $kind }, and this version plays adventure scenes only.
premise-empty = The premise is empty. Describe the story in a sentence.
premise-too-long = The premise has { $length } characters. Shorten it to { $most }.

## Sessions.

store-newer = { $path } was written by a newer Tablekeep. Upgrade to open it.
store-unusable = Cannot use the database { $path } ({ $cause }). Check TABLEKEEP_HOME, its permissions and the free disk space.
session-none = There is no session yet. Start one with “tablekeep play”.
session-unknown = There is no session “{ $id }”. Leave the id out for the latest one.
session-busy = Session { $id } is being played by another process. Stop that one first.
session-over = Session { $id } has ended. Read it with “tablekeep export { $id }”, or start a new one.
session-in-discord = Session { $id } belongs to a Discord channel, and goes on under “tablekeep serve”.
session-paused = { $why } The session is saved: go on with “tablekeep play --resume { $id }”.
resume-with-options = --resume goes on with a session as it was set up. Leave out the campaign, --premise, --language, --rounds and --seed.

## At the table.

table-none = No story is being played here. Start one with /play.
table-exists = A story is already being played here. Use /join, or finish it with /session end.
table-over = This story has ended. Start another with /play.
table-stopping = This table is starting up or shutting down. Try again in a moment.
table-paused = The table is paused. Go on with /session resume, then act again.
table-already-paused = The table is already paused. Go on with /session resume.
table-not-paused = The table is not paused, so there is nothing to resume.
seat-unknown = There is no character called “{ $name }”. Choose from: { $known }.
seat-name-invalid = A character's name needs 1 to { $most } printable characters, and cannot be “{ $gm }”.
seat-taken = Someone is already playing { $seat }. Choose from: { $free }.
seat-none-free = Every character is being played. Watch for now, and /join when someone leaves.
seat-not-written = The characters are still being written. Try again once they are introduced.
seat-already-yours = You are already playing { $seat }. Use /leave first to change character.
seat-not-held = You are not playing a character. Take one with /join.
turn-not-open = It is not your turn: the game master is telling the story. Act when the table calls on you.
turn-taken = { $seat } has already had a turn this round. Act when the table calls on you.
action-empty = The action is empty. Write what your character tries, or use /pass.
action-too-long = The action has { $length } characters. Shorten it to { $most }.
host-only = Only whoever started this story, or someone with Manage Server, can do that. Ask one of them.
host-or-player-only = Only a player, whoever started this story, or someone with Manage Server can do that. Take a seat with /join.
discord-permissions-missing = I cannot play here without these permissions: { $missing }. Ask an admin to grant them.
