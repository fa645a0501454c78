### The command line.

cli-tablekeep = Tabletop role-playing with an AI game master and AI players.
cli-verbose = Log retries and what the guard cuts.
cli-serve = Run the Discord bot.
cli-play = Play a session in the terminal. CAMPAIGN is a bundled campaign's id, or the path of a campaign or a scenario.
cli-premise = Build a new story from one sentence.
cli-language = The language to play in (default: the campaign's or the premise's).
cli-rounds = The most rounds that the session takes.
cli-seed = Fix the dice.
cli-as = Play this character, with one action a line from standard input.
cli-pace = Seconds between posts (default: by their length). 0 never waits.
cli-resume = Go on with a saved session (default: the latest).
cli-jsonl = Print each event as a line of JSON.
cli-export = Print a session's public events (default: the latest session).
cli-format = The format to print.

terminal-help = Type what you try. You can also use /say, /ask, /secret, /luck, /push, /pass, /confess, /sheet, /levelup, /journal, /wrap and /leave.
terminal-saved = The session is saved. Go on with “tablekeep play --resume { $id }”.

embedded-chosen = No model is configured, so Tablekeep is using its embedded one, Granite 3.3 2B. For faster and better stories, set OPENAI_API_KEY.
embedded-fetching = Fetching { $model } into { $folder }{ $size ->
    [default] {" "}(up to 5 GB to download, 1.5 GB to keep)
   *[other] {""}
}. This happens once, and it is safe to interrupt.
embedded-converting = Preparing the model
cli-campaign = Make, check and import campaigns.
cli-campaign-list = List the bundled campaigns.
cli-campaign-check = Report every problem in a campaign, then simulate it.
cli-check-json = Print the campaign as it was understood, and skip the simulation.
cli-campaign-schema = Print the JSON Schema of a campaign file.
cli-campaign-new = Draft a whole campaign from PREMISE.
cli-campaign-import = Compile a scenario, or read characters, lorebooks and lore documents.
cli-into = Add them to a copy of this campaign.
cli-output = Write the campaign here: a .yaml file, a .zip or a folder.
cli-import-json = Print what was read as JSON.
cli-shape = Fix the shape of the plot.
cli-review-draft = Regenerate or edit parts before finishing (default: in a terminal).
embedded-loading = Loading the model…
terminal-thinking = { $name } is thinking…
terminal-seconds = { $seconds } s
