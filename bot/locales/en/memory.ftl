### Memory, reflection, interviews and chronicles: prompts first, then what people read.

prompt-memories = You remember from earlier:
prompt-lore = Background, to use if it fits: { $text }
prompt-reminder = This is still unfinished. Bring it up now, in your own words: { $text }
prompt-dead = Dead, and never to speak or act again: { $names }.
mind-self = { $name } sees themself so: { $text }
mind-plan = { $name }'s plan: { $text }
mind-status = { $name } right now: { $text }
mind-opinion = What { $name } thinks of { $about }: { $text }
mind-memory = { $name } remembers: { $text }
approach-silent = keep silent
weigh-request = You keep the record. Score how much each of these will matter later, from 1 (scenery, small talk) through 5 (a deed or a find) to 10 (a death, a promise, a betrayal, a secret).
reflect-who = You are { $name }, alone with your thoughts. You remember:
reflect-gm = You are the game master, thinking over the story between rounds. You remember:
reflect-question = question: the one question that matters most to you now ({ $limit }).
reflect-request = Think about this, in the first person: { $question }
    because, and_because: the numbers of the memories that bear on it most.
reflect-insight = insight: what you conclude from them, naming names ({ $limit }).
reflect-myself = myself: who you are by now ({ $limit }).
reflect-plan = plan: what you mean to do next ({ $limit }).
reflect-status = status: how you feel ({ $limit }).
reflect-opinion = opinion: what you now think of the person you pick ({ $limit }).
recap-request = You are the game master. The lines above are from the party's last adventure.
    previously: tell what happened, in the past tense, like the opening of a serial ({ $limit }).
recap-thread = { $key }: is this still open, or settled? { $text }
interview-persona = You are { $name }, and a visitor is talking with you outside the game. Your manner: { $manner }
interview-secret = The visitor already knows your secret: { $secret }
interview-nothing = You have seen nothing of this adventure yet.
interview-earlier = They asked { $question } and you said: { $answer }
interview-request = They ask: { $question }
    remembered: yes only if the lines above tell the answer.
    answer: your spoken reply, as "I", { $limit }. If the lines above do not tell it, say that you do not know, and invent nothing.
    then: stay, unless they insult you or say goodbye.

## Shown to people.

interview-ended = { $name } ends the talk.
interview-dead = { $name } is dead, and has nothing more to say.
interview-over = That talk is over. Start another with /interview.
interview-no-story = No story has been played here. Name a campaign to meet its party beforehand.
campaign-and-session = Give --campaign or --session, not both.
chronicle-unfinished = That session has not ended. Finish it first.
chronicle-no-party = That session ended before it had a party. Start a new story instead.
chronicle-unknown = You have no finished story “{ $id }” to continue here. Pick one from the list.
embeddings-off = Embeddings are off, so memories and lore are found by their words alone.
embeddings-unavailable = Embeddings are unavailable ({ $cause }), so memories and lore are found by their words alone. Check TABLEKEEP_EMBEDDINGS.
embeddings-fetching = Fetching { $model } into { $folder }, for memory (560 MB to download, 300 MB to keep). This happens once. TABLEKEEP_EMBEDDINGS=off does without.
search-nothing = Nothing is found.
cli-interview = Talk with a character. With no QUESTION, it reads one a line.
cli-session = The session that they remember (default: the latest).
cli-continue = Go on from a finished session, or after its ending start a new adventure (default: the latest).
cli-campaign-search = Show the lore that the GM would find for each QUERY.
cli-limit = The most passages for each query.
cli-search-json = Print a JSON array of passages for each query.
command-interview = Talk with a character in private. It changes nothing in the story
option-interviewee = Anyone whom this channel's story has introduced
option-unplayed = Meet this campaign's party instead, before any session
option-continue = An earlier session to go on from, with its party and world
button-interview = Ask more
command-privacy = What is stored about you, and how to erase it
button-erase = Erase my words in this server
privacy = ### Privacy
    I store what you type at a table, your Discord id beside it, and a count of the tokens that you use. Interviews are not stored. { $provider ->
        [none] The model that reads your words runs on the operator's own machines.
       *[given] Your words are sent to { $provider }, which runs the model.
    }
    The button erases your actions, talk, whispers, twists and directions in this server, with every memory, summary and note of the game master's made from them, and takes you out of your seat. It cannot be undone.
    -# These stay: messages already posted, the AI's replies unless they quote you, premises and characters that you brought, names that you gave to people, places and things, today's token count, and, until a story ends, your id if you host it, are barred from it, made a character, read a secret handout or have a vote open.
privacy-erased = Done. Lines erased: { $count }.
interview-only-that = Retell that memory in one sentence, with its names. Add no other cause, place or event.
interview-unknown = I do not know. I did not see it, and nobody has told me.
