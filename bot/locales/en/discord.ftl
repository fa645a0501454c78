### Slash commands (100 characters at most) and the bot's replies.

command-play = Start a story in this channel
command-join = Take over a character
command-leave = Hand your character back to the AI
command-act = Say what your character tries this round
command-pass = Do nothing this round
command-session = Look at or control this channel's story
command-session-status = Show the scene, the party and your own sheet
command-session-pause = Pause the story
command-session-resume = Go on with a paused story
command-session-end = End the story now
option-campaign = A ready-made campaign
option-premise = Or one sentence to build a new story from
option-language = The language to play in
option-rounds = The most rounds that the story takes
option-character = Who to play (default: the first who is free)
option-action = What you try. Mark deeds with *asterisks* if you like

permission-view_channel = View Channel
permission-send_messages = Send Messages
permission-send_messages_in_threads = Send Messages in Threads

discord-ready = Logged in as { $name }. Invite the bot with { $invite }
discord-started = The story is starting. Watch it unfold, or take over a character with /join.
discord-joined = When the table calls on you, say what you try with /act. Use /leave to hand the character back.
discord-left = The AI has taken over your character. You can /join again at any time.
discord-acted = Your action is in.
discord-passed = You pass this round.
discord-paused = Paused. Go on with /session resume.
discord-resumed = Play goes on.
discord-ended = The story has been ended.
discord-turn = 👉 **{ $seat }**, what do you do? Answer with `/act` or `/pass`. The round closes { $when }.
discord-you-wrote = Here is what you wrote:
discord-withheld = -# Discord would not accept a line of the story here.
