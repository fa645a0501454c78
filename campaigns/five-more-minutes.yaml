format: 1
title: Five More Minutes
language: en
premise: A market town was built on a sleeping giant, and has just found out that the town clock is his alarm.
genre: comic fantasy
tone: Warm and absurd. Everyone takes the paperwork more seriously than the peril.
quest: The alarm rings at dawn. Get three seals on the Petition for Five More Minutes, then carry it up to the giant's ear. His five minutes are three hundred years.
past: The three of you are the Subcommittee for Unlikely Events. You joined for the biscuits, and have never had to meet before.
rounds: 18
gm:
  name: GM
  description: A fond parish historian. Measures every distance in giant's anatomy, and lowers their voice when he stirs.
cast:
  - name: Dilys Mott
    pronouns: she/her
    role: protagonist
    description: The under-clerk, who has read every by-law and has a favourite.
    voice: Brisk and exact. Raises points of order while falling.
    greeting: I declare this emergency open. Apologies for absence?
    secret: The town clock had been safely stopped for centuries until last week, when she oiled it as a surprise.
    stats: {might: 0, agility: 0, wits: 2, charm: 1}
    items: [the Petition]
  - name: Big Osk
    pronouns: he/him
    role: sidekick
    description: A removals man who can get a wardrobe down any stair, and apologises to it afterwards.
    voice: Slow and gentle. Sizes everything up as furniture.
    greeting: Whole town, is it? Lift from the knees, then. His, ideally.
    secret: Every night since he was seven he has said good night down the well, and once the well said it back.
    stats: {might: 2, agility: 0, wits: 0, charm: 1}
    items: [padded blanket]
  - name: Nan Tuppence
    pronouns: she/her
    role: sidekick
    description: The town shusher, aged eighty, who crosses rooftops in felt slippers to silence roosters.
    voice: A ferocious whisper.
    greeting: Panic if you must. But do it in your socks.
    secret: She owns a trombone, and has waited sixty years to hear what it sounds like.
    stats: {might: 0, agility: 2, wits: 1, charm: 0}
clocks:
  alarm: {title: The alarm winds up, size: 9, ending: rang}
  sneeze: {title: A tickle in the nose, size: 6, ending: sneezed}
scenes:
  - id: square
    title: Third Button Square
    description: The market stands on a brass waistcoat button, rising and falling as he breathes. The town clock ticks under its two enormous bells. Signposts point to the Beard, the Pocket and the Fist. A turnstile bars the Chin Road.
    hint: The Mayor has a seal, and there are more in the Beard, the Pocket and the Fist. Any three turn the turnstile.
    npcs:
      - name: Mayor Crumb
        pronouns: he/him
        description: A small man in a large chain, who calls the crisis "a period of growth".
        manner: Agrees warmly with everyone and signs nothing, unless it might get him a statue.
        secret: He has his whole house strapped to a cart, and has been elected mayor of somewhere else.
    challenges:
      - id: mayor
        title: Pin the Mayor down for his seal
        check: charm
        difficulty: hard
        success: {item: seal, reveal: Mayor Crumb}
        failure: {tick: alarm}
      - id: clock
        title: Look inside the town clock
        check: wits
        success: {reveal: Dilys Mott, clue: "The alarm is engraved: UP YOU GET, WILFRED. LOVE, MUM."}
        failure: {harm: 1}
      - id: beard
        title: Hike up into the Beard
        success: {goto: beard}
      - id: pocket
        title: Ride the watch chain down to the Pocket
        success: {goto: pocket}
      - id: fist
        title: Take the Sleeve Road to the Fist
        success: {goto: fist}
      - id: chin
        title: Show three seals at the Chin Road
        needs: [{item: seal, count: 3}]
        success: {goto: face}

  - id: beard
    title: The Beard
    description: A ginger forest, going grey on the north side. Goatherds quarry a crumb from his last supper. Their Abbess holds court in a hammock, while her worst goat, Deborah, prances along a split end with something shiny in her mouth.
    hint: The Abbess will gladly seal anything, once someone gets her stamp back from the goat.
    npcs:
      - name: The Abbess of Combs
        pronouns: she/her
        description: Head of an order that has been working on the same tangle for ninety years.
        manner: Serene. Speaks in hair-care advice, and means it spiritually.
        secret: When her nuns comb out a bad knot, the giant winces and then pretends that he didn't.
    challenges:
      - id: chase
        title: Chase the goat along the split end
        check: agility
        success: {item: chewed stamp}
        failure: {tick: sneeze}
      - id: crumb
        title: Tempt the goat with a slab of crumb
        check: might
        success: {item: chewed stamp}
        failure: {harm: 1}
      - id: tangle
        title: Help the nuns with the Great Tangle
        check: wits
        success: {reveal: The Abbess of Combs, heal: 1}
        failure: {tick: sneeze}
      - id: abbess
        title: Bring the Abbess her stamp
        needs: [chewed stamp]
        success: {item: seal}
      - id: back
        title: Slide back down to the square
        success: {goto: square}

  - id: pocket
    title: The Pocket
    description: Dunes of lint, lit by glow-worms. The Bank of the Pocket is carved into its only asset, one penny. A moth in spectacles keeps the counter. A folded note as big as a field lies stuck under a toffee.
    secret: The note is the giant's list for the day. It says, "1. Short nap. 2. See the sea."
    hint: The moth respects a well-filled form, and is hungry. A former bank manager dropped his seal in the toffee.
    npcs:
      - name: Mr Fustian
        pronouns: he/him
        description: A moth and a bank manager, in what is left of a very good suit.
        manner: Icily correct. Keeps losing his thread when he sees a lamp, or your sleeves.
        secret: He has eaten the town's insurance policy, and thought the small print the best part.
    challenges:
      - id: form
        title: Fill in the form before the moth eats it
        check: wits
        success: {item: seal, reveal: Mr Fustian}
        failure: {tick: alarm}
      - id: toffee
        title: Dig the old bank seal out of the toffee
        check: might
        difficulty: hard
        success: {item: seal}
        failure: {tick: alarm}
      - id: note
        title: Run along the note to read it
        check: agility
        difficulty: easy
        success: {reveal: pocket}
        failure: {tick: sneeze}
      - id: back
        title: Climb the watch chain to the square
        success: {goto: square}

  - id: fist
    title: The Fist
    description: Five fingers curl over a village that has never been rained on. The Margravine of the Thumb drills her army of six. Her seal is in a strongbox, wedged under the little finger since the last tremor.
    secret: The hand was flat until the night of the great hailstorm, when it curled over the village and stayed there.
    hint: A finger can be levered or tickled. The Margravine is longing to be asked about the hailstorm.
    npcs:
      - name: The Margravine
        pronouns: she/her
        description: Nine years old, and ruler of everything below the wrist.
        manner: Declares war on anyone who crouches to talk to her.
        secret: She plays noughts and crosses on the giant's palm, and he lets her win.
    challenges:
      - id: lever
        title: Lever up the little finger
        check: might
        success: {item: strongbox}
        failure: {tick: alarm}
      - id: tickle
        title: Tickle the palm and dive for the box
        check: agility
        success: {item: strongbox, reveal: fist}
        failure: {tick: sneeze}
      - id: audience
        title: Seek an audience with the Margravine
        check: charm
        success: {reveal: The Margravine}
        failure: {harm: 1}
      - id: box
        title: Present the strongbox at court
        needs: [strongbox]
        success: {item: seal}
      - id: back
        title: Walk back up the Sleeve to the square
        success: {goto: square}

  - id: face
    title: The Face
    description: Gales blow in and out of the Nostrils, where a stray goose is flapping. Beyond them the Cheek rises sheer, with a salt stream running down it. An eyelash, long as a ladder, hangs loose overhead.
    secret: The snores are fake. He has been saying the word "snore" very slowly.
    hint: A fallen eyelash would make a ladder. The goose is sitting on one, and another is coming loose.
    challenges:
      - id: goose
        title: Carry the goose away from the nostril
        check: might
        success: {item: eyelash, clue: "As the goose comes off her eyelash nest, the whole landscape sighs with relief."}
        failure: {tick: sneeze}
      - id: lash
        title: Swing on the loose eyelash
        check: agility
        success: {item: eyelash, clue: "A blue eye as wide as a millpond looks at you, panics, and shuts."}
        failure: {tick: sneeze}
      - id: snore
        title: Listen closely to the snoring
        check: wits
        difficulty: easy
        success: {reveal: face}
        failure: {tick: alarm}
      - id: ladder
        title: Scale the Cheek by eyelash
        needs: [eyelash]
        success: {goto: ear}
      - id: stream
        title: Wade up the salt stream
        check: might
        difficulty: hard
        success: {goto: ear}
        failure: {harm: 2}

  - id: ear
    title: The Ear
    description: A pink amphitheatre with a lectern. The sky is paling, and far below the clock draws back its hammer. Before anyone can speak, a vast, careful whisper says, "Sorry. Am I in the way?"
    hint: Hear him out first. Then ask him to lie still a while longer, or work out how he could get up without spilling.
    npcs:
      - name: Wilfred
        pronouns: he/him
        description: The giant. Eleven miles long, and terribly anxious not to be a bother.
        manner: Whispers without moving his lips. Knows everyone's name and asks after their families.
        secret: He woke two hundred years ago, found that a town had dozed off on him like a cat, and has not had the heart to move.
    challenges:
      - id: ask
        title: Ask the giant how he slept
        check: charm
        success: {item: giant's trust, reveal: Wilfred}
        failure: {tick: alarm}
      - id: itch
        title: Scratch the place behind his ear
        check: might
        success: {item: giant's trust, reveal: Big Osk, clue: "He has had that itch since your great-grandmother's wedding."}
        failure: {tick: sneeze}
      - id: petition
        title: Read out the Petition
        check: charm
        needs: [giant's trust, {item: seal, count: 3}]
        success: {ending: snooze, reveal: Wilfred}
        failure: {tick: alarm}
      - id: move
        title: Talk him through standing up, gently
        check: wits
        difficulty: hard
        needs: [giant's trust]
        success: {ending: seaside, reveal: Wilfred}
        failure: {tick: alarm}
endings:
  snooze:
    outcome: win
    text: >-
      "Oh, go on, then," says Wilfred, and one finger crosses the dawn and taps the clock quiet.
      Dilys adds a clause: the town shall scratch where asked, say good night, and make as much
      noise as it likes. That evening, to a trombone, he really does fall asleep.
  seaside:
    outcome: win
    text: >-
      "To me," calls Osk. "Bit more." Wilfred slips off his waistcoat and stands up with the town
      held level on it like a tea tray. Not one cup is spilt. By noon Third Button is a seaside
      resort, and he is paddling. He is asked to come in for supper, and says, "Five more minutes."
  rang:
    outcome: loss
    text: >-
      The bells go off, and Wilfred, who was well brought up, sits bolt upright. The town slides
      gently into his lap in no particular order. Nobody is hurt, but the jail is now upstairs from
      the school, and the Subcommittee is asked to write a report.
  sneezed:
    outcome: loss
    text: >-
      He holds it in for as long as anyone could. The town comes down by umbrella, bedsheet and
      goose across four kingdoms, and the Subcommittee lands in a haystack, still quorate. From
      beyond the horizon comes a wretched "Excuse me."
lore:
  - keys: [by-law, by-laws, shusher]
    text: Third Button's by-laws forbid pepper, feather dusters, clog dancing and the words "rise and shine". Dilys's favourite is No. 41, on the muffling of ducks.
  - keys: [breathes, breath, tremor]
    text: The town rises forty feet each time he breathes in. Soup is served on the out-breath, and the sea can be seen on the in.
  - keys: [Petition]
    text: The Petition reads, in full, "There, there. It is still early. Five more minutes." It took the founders eleven drafts.
