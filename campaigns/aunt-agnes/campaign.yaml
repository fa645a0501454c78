format: 1
title: Who Took Aunt Agnes?
language: en
premise: At midnight on the island ferry, a crash rings out from an empty cabin. Aunt Agnes is gone. She is 140 years old, and a sourdough starter.
genre: cosy mystery
tone: A 1930s whodunnit, played perfectly straight. Everybody lies, and the clues do not.
quest: Only three people asked the purser where Agnes was sleeping, and one of them took her. Gather evidence, name the thief and get her back before the ferry docks.
past: You run a two-desk detective agency above a fishmonger's. Mrs Umpleby hired you to guard Agnes, and you were both at the buffet.
rounds: 18
gm:
  name: GM
  description: Dry and scrupulously fair. Speaks of Agnes as a missing person, and never guesses at the culprit.
cast:
  - name: Hester Oyelaran
    pronouns: she/her
    role: protagonist
    description: A former railway timetable editor who cannot forgive a wrong time of day.
    voice: Crisp questions, with the minutes included.
    greeting: It is four minutes past twelve, and somebody on this boat is about to lie to me.
    secret: She has solved only one case, and the missing parrot had simply come home.
    stats: {might: 0, agility: 0, wits: 2, charm: 1}
    items: [pocket watch]
  - name: Monty Bloom
    pronouns: he/him
    role: sidekick
    description: A retired wrestler to whom people tell things. He takes the notes, slowly.
    voice: Kindly and hungry. Asks the obvious question.
    greeting: Poor old girl. And her with no coat on.
    secret: He lost the cabin key before supper, dancing the rumba, so anyone could have let themselves in.
    stats: {might: 1, agility: 1, wits: 0, charm: 1}
    items: [notebook]
clocks:
  harbour: {title: Harbour lights, size: 8, ending: docked}
scenes:
  - id: cabin
    title: Cabin nine
    description: Agnes's crock lies in pieces under a folding shelf that hangs by its hinge. The carpet is wet, though the porthole is painted shut. Mrs Umpleby heard the crash at midnight, from the corridor, and saw nobody come out.
    secret: The crash was staged. An ice block propped up the shelf, and melted long after the thief had gone.
    hint: Why is the carpet wet, and why is there no dough on the pieces?
    npcs:
      - name: Mrs Umpleby
        pronouns: she/her
        description: The island's baker and Agnes's fourth keeper, upright as a rolling pin.
        manner: Says that she left Agnes bubbling at nine. Changes the subject if asked about family or money.
        secret: Her hands are too stiff to knead, and with nobody to take over she has agreed to sell Agnes to a factory.
    challenges:
      - id: shards
        title: Piece the crock together
        check: wits
        success: {item: case notes, clue: "The pieces are scraped clean, so the crock was already empty when it fell."}
        failure: {tick: harbour}
      - id: carpet
        title: Crawl under the shelf
        check: agility
        success: {item: case notes, reveal: cabin}
        failure: {harm: 1}
      - id: client
        title: Ask Mrs Umpleby about keys and enemies
        check: charm
        success: {reveal: Mrs Umpleby}
        failure: {reveal: Monty Bloom}
      - id: steward
        title: Go over your notes with the steward
        needs: [case notes]
        success: {goto: saloon, clue: "The puddle was a block of ship's ice, and those take exactly two hours to melt."}

  - id: saloon
    title: The saloon
    description: Streamers, tilting tables and three suspects. Gus Tremlett, a rival baker, hides his hands. Madame Zenobia, a conjuror, rubs her neck. Edwin Sallow sits with the dance band, where everyone saw him at midnight. A dowager is complaining.
    hint: Take a statement, and ask where people were all evening. The dowager has written down every fault since supper.
    npcs:
      - name: Gus Tremlett
        pronouns: he/him
        description: A celebrity baker who has twice tried to buy Agnes.
        manner: Loud. Swears that he was asleep in his bunk from nine.
        secret: He cannot bake. He pays the ship's cook for lessons, and is still on scones.
      - name: Madame Zenobia
        pronouns: she/her
        description: An escape artist, deep in debt, whom no lock can hold.
        manner: Grand. Swears that she was stargazing on deck from nine.
        secret: Her assistant always did the locks, and has left her to become a dentist.
      - name: Edwin Sallow
        pronouns: he/him
        description: The band's mild, grey tuba player, who has not been paid since spring.
        manner: Helpful. Swears that he played every number from nine.
        secret: Sallow is a stage name. At sixteen he was sent from the island for flour, joined a band instead, and has never dared to go back.
    challenges:
      - id: gus
        title: Question Gus Tremlett
        check: charm
        success: {item: statement, clue: "Gus says that he slept all evening, but there is fresh dough under his nails."}
        failure: {tick: harbour}
      - id: zenobia
        title: Question Madame Zenobia
        check: wits
        success: {item: statement, clue: "Zenobia says that she watched the stars, but there has been thick fog since eight."}
        failure: {tick: harbour}
      - id: edwin
        title: Question Edwin Sallow
        check: charm
        success: {item: statement, clue: "Edwin says that he never left the bandstand, and apologises for sounding muffled tonight."}
        failure: {tick: harbour}
      - id: dowager
        title: Borrow the dowager's complaints book
        success: {item: complaints book, clue: "She writes: 9.30, soup cold; 10.00, waltz went pah-pah with no oom; 11.15, still foggy."}
      - id: galley
        title: Check the stories in the galley
        needs: [statement, complaints book]
        success: {goto: galley}
      - id: hold
        title: Check the stories in the hold
        needs: [statement, complaints book]
        success: {goto: hold}

  - id: galley
    title: The galley
    description: Pans swing over a bin of ruined scones. The ice chest is one block short. A chalk slate of oven times has slid behind the range, and the cook is standing in front of it.
    hint: Somebody burned those scones. The slate and the cook both know when.
    npcs:
      - name: Cook Baptiste
        pronouns: she/her
        description: A broad, calm woman who has not spilled anything since 1919.
        manner: Says that she saw nobody, and looks at the scones with pain.
        secret: She takes a shilling a night to keep quiet about her worst pupil.
    challenges:
      - id: cook
        title: Eat a scone and win the cook's pity
        check: charm
        success: {item: evidence, reveal: Cook Baptiste, clue: "The cook did not dare take her eyes off Gus from nine until midnight."}
        failure: {harm: 2}
      - id: slate
        title: Reach the slate behind the range
        check: agility
        success: {item: evidence, reveal: Gus Tremlett, clue: "Gus burned a batch every ten minutes from nine to midnight, each signed for by the cook."}
        failure: {tick: harbour}
      - id: ice
        title: Search the ice chest in the passage
        check: wits
        success: {clue: "The missing block left a smear of brass polish on the lid."}
        failure: {tick: harbour}
      - id: hold
        title: Take the ladder down to the hold
        needs: [evidence]
        success: {goto: hold}
      - id: gather
        title: Gather the suspects in the chart room
        needs: [evidence]
        success: {goto: chartroom}

  - id: hold
    title: The hold
    description: Mailbags, a crated harmonium and forty sheep. A spangled trunk with brass padlocks lies on its face, its hinges freshly sawn. The deck boy is trying to hide a hacksaw behind a ewe.
    hint: Was that trunk opened to put something in, or to let something out?
    npcs:
      - name: Perkin
        pronouns: he/him
        description: The deck boy, who is twelve and has suddenly acquired a top hat.
        manner: Says "I couldn't say, I'm sure" in a way that shows he could.
        secret: The hat was a bribe, and the rabbit is still in it.
    challenges:
      - id: trunk
        title: Heave the spangled trunk over
        check: might
        success: {item: evidence, reveal: Madame Zenobia, clue: "Inside the lid, in Zenobia's lipstick: 9.00 stuck, 10.00 still stuck, 11.00 help."}
        failure: {harm: 2}
      - id: boy
        title: Get the truth out of the deck boy
        check: charm
        success: {item: evidence, reveal: Perkin, clue: "Perkin began sawing Zenobia out of her own trunk at nine, and finished at midnight."}
        failure: {tick: harbour}
      - id: mail
        title: Sort through the mailbags
        check: wits
        success: {clue: "Every year somebody on this boat posts Mrs Umpleby an unsigned birthday card."}
        failure: {tick: harbour}
      - id: galley
        title: Take the ladder up to the galley
        needs: [evidence]
        success: {goto: galley}
      - id: gather
        title: Gather the suspects in the chart room
        needs: [evidence]
        success: {goto: chartroom}

  - id: chartroom
    title: The chart room
    description: Three suspects wait on three stools, under the ship's clock. Mrs Umpleby holds the empty lid. The captain will hear one name, and has a cell ready for detectives who waste his time.
    hint: Midnight does not matter. Count back the time that the ice took, and ask who was missing then.
    challenges:
      - id: gus
        title: Accuse Gus Tremlett
        success: {goto: brig, tick: harbour, reveal: Gus Tremlett, clue: "At ten, when the ice was set, Gus was burning scones in front of the cook."}
      - id: edwin
        title: Accuse Edwin Sallow
        success: {goto: deck, reveal: deck}
      - id: zenobia
        title: Accuse Madame Zenobia
        success: {goto: brig, tick: harbour, reveal: Madame Zenobia, clue: "At ten, when the ice was set, Zenobia was locked in her own trunk."}

  - id: brig
    title: The brig
    description: The ship's cell is also its deckchair store. The door is bolted, the ventilator is loose, and the mate is on guard with a crossword. Through the pipes you can hear the band packing up.
    hint: The mate is stuck on seven across. While you help, hum a waltz, and think who plays which part.
    challenges:
      - id: crossword
        title: Finish the mate's crossword for parole
        check: wits
        success: {goto: chartroom}
        failure: {tick: harbour}
      - id: vent
        title: Stack deckchairs up to the ventilator
        check: agility
        success: {goto: chartroom}
        failure: {harm: 1}
      - id: rethink
        title: Go over the case honestly
        success: {reveal: Hester Oyelaran, clue: "The crash gave an alibi to just one person, and that is what it was for."}

  - id: deck
    title: The boat deck
    description: Edwin has bolted to a lifeboat that swings out over the sea. He hugs his tuba. Three hours of warm breath have done their work, and Agnes is rising out of the bell, magnificent and the size of a sheep.
    secret: Edwin slipped out during the ten o'clock waltz, hid Agnes in his tuba, and set the ice so that the crock would fall while he was on stage.
    hint: Get a line on the lifeboat, or ask him why. He is feeding Agnes exactly as Mrs Umpleby does.
    npcs:
      - name: The thief
        pronouns: he/him
        description: Edwin, with one foot on the gunwale, tucking his scarf around the dough.
        manner: Apologises constantly. Will not hear the word "factory".
        secret: He is Mrs Umpleby's little brother. He heard that Agnes was to be sold, and she is the only one of the family he thought would still know him.
    challenges:
      - id: why
        title: Ask Edwin why he did it
        check: charm
        success: {item: old photograph, reveal: The thief}
        failure: {tick: harbour}
      - id: line
        title: Catch the lifeboat's trailing line
        check: agility
        success: {item: lifeboat line, reveal: Edwin Sallow}
        failure: {tick: harbour}
      - id: sister
        title: Show Mrs Umpleby what Edwin has kept
        check: charm
        needs: [old photograph]
        success: {ending: family, reveal: Mrs Umpleby}
        failure: {tick: harbour}
      - id: haul
        title: Haul in lifeboat, tuba and all
        check: might
        needs: [lifeboat line]
        success: {ending: recovered}
        failure: {tick: harbour}
      - id: jump
        title: Jump the gap and grab Agnes
        check: agility
        difficulty: hard
        success: {ending: recovered}
        failure: {harm: 2}
endings:
  family:
    outcome: win
    text: >-
      Mrs Umpleby looks at the photograph, then at her brother's big, steady hands. "You're forty
      years late with that flour," she says. The factory gets a telegram, Agnes gets a fifth keeper,
      and they go down the gangway together, all three. Your fee is paid in toast, for life.
  recovered:
    outcome: win
    text: >-
      The tuba hits the deck and, with one tremendous note, gives up Agnes into a fire bucket. It is
      the missing oom, and the dowager crosses it off. The case makes the papers. Mrs Umpleby pays
      in full, and is last seen outside the cell, unable to knock, holding a plate of toast.
  docked:
    outcome: loss
    text: >-
      The gangway drops, and in the crush Agnes slips ashore. For the first time in 140 years the
      island has no Landing Loaf. Months later a parcel reaches your office with no name on it: one
      perfect sourdough, tasting very faintly of brass.
lore:
  - keys: [starter, sourdough, dough]
    text: Agnes eats rye flour twice a day. Cold sends her to sleep, and warm, damp air doubles her every hour.
  - keys: [captain, mate]
    text: Captain Rudge has had one crime aboard before, a matter of a deckchair, and still talks about it.
