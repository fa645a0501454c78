## What members are told.

table-held-up = Play is paused, because I cannot save just now. Nothing is lost, and it will go on by itself.
not-saved = I cannot save just now, so that has not been done. Try again in a while.
table-unseen = I could not post here for a while, so nobody has lost a turn by it.
tables-all-taken = Every table that I can run is taken just now. Please try again in a few minutes.
privacy-kept = { $days ->
    [0] Stories are kept until I leave this server.
   *[other] A story is deleted { $days } days after it was last played, and everything when I leave this server.
}
privacy-scrub-pending = -# I am too busy to overwrite the last traces on disk just now, and will as soon as I can.
privacy-tracing = The operator also sends prompts to LangSmith, to find faults.
privacy-search = In a debate or a performance, your words may be searched for with { $service }.
privacy-policy = The operator’s policy: <{ $url }>

## What the operator is told.

tracing-key-missing = TABLEKEEP_TRACING is on, but LANGSMITH_API_KEY is not set.
metrics-port = Cannot offer metrics at { $address } ({ $cause }). Check TABLEKEEP_METRICS_PORT.
shards-invalid = Shard { $id } needs a --shard-count that is greater than { $id }.
store-damaged = { $path } is damaged. Stop the bot and restore a backup.
server-unknown = { $path } holds nothing of server { $id }.
backup-nothing = There is no database in { $path }. Check TABLEKEEP_HOME.
backup-exists = { $path } already exists. Pick another name.
backup-failed = Cannot use { $path } ({ $cause }). Nothing has been changed.
backup-done = The database is copied to { $path }.
restore-in-use = Tablekeep is running on { $path }. Stop it first.
restore-damaged = { $path } is damaged, or is not a Tablekeep backup. Nothing has been changed.
restore-server-here = Server { $id } already has data here. To replace it, run “tablekeep purge { $id }” first.
restore-replaced = The database that was there is now { $path }.
restore-done = Restored.
purge-sure = Delete all of this server’s stories, campaigns and settings?
purge-done = Deleted.
setup-public-bot = Warning: Public Bot is on, so anyone can add this bot to a server and use your model. In the Developer Portal, set Install Link to None under Installation and turn Public Bot off under Bot. Or list your servers in TABLEKEEP_SERVERS.
setup-no-bot-scope = Warning: “Add App” installs the commands without the bot, which then cannot post. In the Developer Portal, add the bot scope to Guild Install under Installation.
doctor-settings = They are complete.
doctor-database = { $path } is sound, and can be written.
doctor-pictures = “{ $model }” at { $host } is to paint up to { $session } a session, and { $server } a day for each server. It was not tried, since a picture costs money.
doctor-home-shared = Other users can look into { $path }. Give Tablekeep a folder of its own, or run chmod 700 on it.
doctor-token = Logged in as { $name }. Invite it with { $invite }
doctor-post = Tablekeep is testing this channel.
doctor-edit = Tablekeep has tested this channel.
doctor-channel = A message was posted, edited and deleted.
doctor-channel-refused = Discord answered “{ $cause }”. Check the channel’s id, and that the bot may see it and post in it.
doctor-failed = These checks failed: { $names }.
cli-doctor = Check the settings, database, model and token.
cli-channel = Also post, edit and delete a message in this channel.
cli-backup = Copy the database, even while the bot runs.
cli-restore = Bring back a backup.
cli-server = Add only this server’s data, and keep what is here.
cli-purge = Delete all that is stored of one server.
cli-yes = Do not ask first.
cli-shard-id = A shard for this process to run. It can be repeated, and by default is all.
cli-shard-count = How many shards the bot has in all.
