### Slash commands (100 characters at most) and the bot's replies.

command-play = Start a story in this channel
command-join = Take over a character, or make a new one
command-leave = Hand your character back to the AI
command-act = Say what your character tries this round
command-confess = Spend your turn telling everyone your character’s secret
command-pass = Do nothing this round
command-session = Look at or control this channel's story
command-session-status = Show the scene, the clocks and the party
command-session-pause = Pause the story
command-session-resume = Go on with a paused story
command-session-end = End the story now
command-help = How to play
command-say = Talk in character, without spending your turn
command-ask = Ask the game master a question
command-whisper = Talk to the game master in private
command-sheet = Show a character's sheet
command-recap = Catch up on the story, with no spoilers
command-suggest = Suggest a twist for the audience to vote on
command-xcard = Stop the story and steer it elsewhere. Nobody is told who asked
command-session-export = Download the story as Markdown and as a web page
command-host = Tools for whoever started the story, and for admins
command-host-skip = Stop waiting for whoever is late
command-host-unseat = Hand a character back to the AI
command-host-direct = Give the game master a private direction
command-host-retell = Have the last narration told again
command-host-undo = Take back the last round
command-host-correct = Correct a character's sheet
command-config = This server's settings
command-config-suggestions = Whether the panel suggests challenges
command-config-messages = Whether players' ordinary messages are read as play
option-campaign = A ready-made campaign
option-premise = Or one sentence to build a new story from
option-language = The language to play in
option-rounds = The most rounds that the story takes
option-character = Who to play (default: the first who is free)
option-action = What you try. Mark deeds with *asterisks* if you like
option-thread = Play in a new thread
option-lobby = Wait for friends before the first scene
option-pacing = How long people have for a turn
option-pacing-free = Free: nobody is hurried outside a fight
option-pacing-live = Live: minutes
option-pacing-post = Play by post: a day
option-new = Or describe a new one. Every number, spell and item that you state is kept
option-join-file = Or a character sheet or card, as a file
option-image = A picture for your character
option-words = What your character says
option-question = What you want to know
option-whisper = What only the game master should hear
option-sheet = Whose sheet (default: yours, or everyone's)
option-twist = Something that could happen next
option-topic = What to avoid from now on, if you want to say
option-whose = Which character
option-direction = How the telling should go for the next few rounds
option-hit-points = The hit points that they should have
option-give = An item to give them
option-take = An item to take away
option-stat = Any value on the sheet, such as a skill, sanity, a slot or the level
option-value = Its new number
option-enabled = On or off

permission-view_channel = View Channel
permission-send_messages = Send Messages
permission-send_messages_in_threads = Send Messages in Threads
permission-create_public_threads = Create Public Threads
permission-connect = Connect
permission-manage_webhooks = Manage Webhooks
permission-read_message_history = Read Message History

discord-ready = Logged in as { $name }. Invite the bot with { $invite }
discord-started = The story is starting in { $where }. Watch it unfold, or press Join to take a part.
discord-joined = You are { $seat }.
discord-left = The AI has taken over. Your seat is kept for a while, so you can /join again.
discord-acted = Your action is in. Until the dice are rolled, you can act again to revise it.
discord-carried = Your action is kept for the next round, which starts once the GM has finished. Act again to replace it.
discord-passed = You pass this round.
discord-paused = Paused. Go on with /session resume.
discord-resumed = Play goes on.
discord-ended = The story has been ended.
discord-you-wrote = Here is what you wrote:
discord-withheld = -# Discord would not accept a line of the story here.
discord-confided = -# 🔒 The GM has something for { $seat } alone.
discord-not-for-you = That is only for whoever plays { $seat }.
discord-ai-name = { $name } · AI
discord-permissions-lacking = -# Stories look better if an admin also grants me: { $missing }.
discord-bot-missing = This server has my commands but not me, so I cannot post here. Ask an admin to add me with this link:
discord-thread-private = I am not in this private thread, so I cannot post here. Mention @{ $name } in it to add me, or ask an admin to grant me Manage Threads.
discord-thread-locked = This thread is locked, so I cannot post here. Ask an admin to unlock it, or to grant me Manage Threads.
discord-role-unread = That mentions my role, and Discord hides such messages from me. Use /act, or pick the @{ $name } that is marked APP.
discord-reply-unread = Discord hides that reply from me. If it was your action, use /act or mention @{ $name }.
discord-pick-a-story = What shall we play?
discord-pick-a-seat = Who will you be?
discord-recruiting = Your character is being written…
discord-how-to-play = Press Act or use /act to try something, and /say to talk. Use /leave to hand the character back.
discord-portrayed = Your character has a new picture.
discord-held-up = The table has paused. Once it goes on, you will find the answer with /sheet.
discord-said = An answer is on its way. Your turn is not spent.
discord-suggested = Your twist is on the ballot, with your vote.
discord-voted = Your vote is in.
discord-xcarded = Done. Nobody is told that it was you.
discord-directed = The game master will keep that in mind for three rounds.
discord-done = Done.
discord-exported = Here is the story. Open the HTML file in a browser for the replay.
discord-afterwards = Keep it with /session export, go on with /play continue, or /play another.
discord-untranslated = -# This campaign is written in another language, and its own text stays that way. A premise gives a story wholly in yours.

## Talk, watching, hosting, buttons and the panel.

button-act = Act
button-say = Say
button-pass = Pass
button-sheet = Sheet
button-join = Join
button-new = New character
button-premise = Write your own premise
button-start = Start
button-continue = Continue
button-allow = Allow it
button-vote = Vote for { $number }
button-refuse = Refuse
button-read = Read it

menu-campaign = Pick a campaign

form-act = What do you try?
form-say = What do you say?
form-new = Who are they? Add any numbers that you have
form-premise = What is the story about?

panel-moved = -# ⤵️ The panel has moved down.
panel-paused = ⏸️ Paused
panel-resting = ⏸️ The story waits. Act or speak to go on.
panel-lobby = 🪑 Waiting for players. Press Join. The story starts { $when }, or when the host presses Start.
panel-awaited = ⏳ **{ $seat }** to act, { $when }
panel-invited = 💭 **{ $seat }**, what do you do?
panel-consent = ⚔️ **{ $target }**, may { $seat } harm you or take what is yours? Silence means no, { $when }.
panel-ballot = 🗳️ Twist vote ends { $when }
panel-twist = **{ $number }** · { $text } · 👍 { $votes }


discord-help =
    ## How to play
    An AI game master runs the story, and AI characters (marked · AI) play it until people take over. The dice are real and rolled in the open.
    {"**"}Start** with `/play`: pick a campaign, write a premise, or attach a scenario. `/schedule` sets a game night.
    {"**"}Join** with the panel's button or `/join`: take a character, make one, or bring your own (`/character`). `/leave` any time.
    {"**"}Each round**, say what you *try*: press Act, use `/act`, or mention me. Go anywhere and try anything, or just listen. `/secret` acts unseen.
    {"**"}Any time**: `/say` to anyone, `/ask` the GM, `/whisper` in private, `/sheet`, `/journal`, `/map`, `/recap`, `/roll`.
    {"**"}Watching?** `/catchup` on the story, `/suggest` a twist, and vote on the panel.
    {"**"}Uncomfortable?** `/xcard` stops the GM and changes course. Nobody learns who asked.
    {"**"}Hosting**: `/host` skips, unseats, directs, retells, corrects and undoes. `/host wrap` stops for the night, and `/play continue` goes on. `/session` pauses, ends and exports.
