format: 1
title: The Sealed Facility
language: en
premise: Two childhood friends wake in a sealed research station and must get out before it floods.
genre: science-fiction escape
tone: Tense and wry, turning strange and then tender.
quest: The station is flooding. Get out of the holding room, find the lift, and reach the surface.
past: Ramune and Grape grew up on the same street, and have been getting each other into trouble since.
rules: light
rounds: 18
gm:
  name: GM
  description: Calm and wry. Likes a ticking clock and a fair puzzle.
cast:
  - name: Ramune
    pronouns: he/him
    role: protagonist
    description: A quick-witted student who talks when he is scared.
    voice: Fast, nervous jokes.
    greeting: Good news, I'm not panicking. This is just my voice now.
    secret: He signed them both up for the Halcyon trial and never told Grape.
    stats: {might: 0, agility: 1, wits: 2, charm: 0}
    items: [pocket torch]
  - name: Grape
    pronouns: she/her
    role: sidekick
    description: A cool-headed judo player who acts first and explains later.
    voice: Blunt and dry, five words at a time.
    greeting: Less talking. More door.
    secret: She has been unable to swim since the Okutama accident.
    stats: {might: 2, agility: 1, wits: 0, charm: 0}
clocks:
  flood: {title: Rising water, size: 10, ending: drowned}
scenes:
  - id: cell
    title: The holding room
    description: A concrete room with a faded mural, a rusted locker and a steel door. Water seeps across the floor.
    secret: The caretaker Vesper sealed the station to hide the Marrowgate samples.
    hint: Someone has wiped one corner of the mural clean.
    challenges:
      - id: mural
        title: Work out what the mural means
        check: wits
        difficulty: easy
        success: {clue: The mural is a map. The lift is beyond the pump hall.}
        failure: {tick: flood}
      - id: locker
        title: Force the rusted locker
        check: might
        difficulty: normal
        success: {item: brass key}
        failure: {harm: 1}
      - id: door
        title: Unlock the steel door
        needs: [brass key]
        success: {goto: pumps}
      - id: vent
        title: Squeeze through the air vent
        check: agility
        difficulty: hard
        success: {goto: pumps}
        failure: {tick: flood}

  - id: pumps
    title: The pump hall
    description: Silent pumps stand knee-deep in black water. A lift waits at the far end, unlit, beside a cable ladder. Wherever you wade, one ripple follows a step behind.
    hint: The lift's fuse box hangs open and empty, and the caretaker keeps touching his pocket.
    npcs:
      - name: The caretaker
        pronouns: he/him
        description: A tired old man in waders who will not meet anyone's eye.
        manner: Answers questions with the time of day. Softens at the word "home".
        secret: He is Vesper, and he wants to be talked into leaving.
    challenges:
      - id: caretaker
        title: Win the caretaker over
        check: charm
        success: {item: lift fuse, reveal: cell}
        failure: {tick: flood}
      - id: pump
        title: Take a fuse from a live pump
        check: wits
        difficulty: hard
        success: {item: lift fuse}
        failure: {harm: 2}
      - id: ripple
        title: Stand still and watch the ripple
        check: wits
        difficulty: easy
        success: {clue: "The ripple stops when you stop, and then shuffles one step closer."}
        failure: {tick: flood}
      - id: lift
        title: Fit the fuse and start the lift
        needs: [lift fuse]
        success: {goto: ward, clue: "The lift dies one floor up, and something knocks politely on its underside."}
      - id: ladder
        title: Climb the cable ladder in the dark
        check: might
        difficulty: hard
        success: {goto: canteen, clue: "The water is climbing the ladder after you, one rung at a time."}
        failure: {harm: 1}

  - id: ward
    title: The sleep ward
    description: Twelve beds, two slept in. Speaking tubes run from both pillows into the wall. A tape recorder is still turning, and a staff pass dangles from the ceiling fan. The far door says SAMPLES.
    secret: For nine nights the tubes carried the two friends' sleep-talk to the sample tank. All of it was about their street.
    hint: The far door wants a staff pass, and the night nurse always kept a spare in her cabinet.
    challenges:
      - id: tape
        title: Play back the night tapes
        check: wits
        difficulty: easy
        success: {reveal: ward, clue: "On the last tape a third voice, very wet, asks what a bicycle is."}
        failure: {tick: flood}
      - id: cabinet
        title: Break open the nurse's cabinet
        check: might
        success: {item: staff pass, reveal: Ramune}
        failure: {harm: 1}
      - id: fan
        title: Snatch the pass from the spinning fan
        check: agility
        success: {item: staff pass}
        failure: {tick: flood}
      - id: samples
        title: Swipe into the sample room
        needs: [staff pass]
        success: {goto: tank}
      - id: chute
        title: Crawl along the meal chute
        check: agility
        difficulty: hard
        success: {goto: canteen}
        failure: {tick: flood}

  - id: canteen
    title: The canteen
    description: Trays drift between the tables under a banner, HAPPY RETIREMENT. An uncut cake sails past. A lab coat is caught in the serving shutter, and a vending machine guards the door marked SAMPLES.
    hint: Lab coats have pockets, and the vending machine has not had a customer in days.
    npcs:
      - name: Snackmaster
        pronouns: it/its
        description: A talking vending machine, up to its coin slot in water and still chasing its sales target.
        manner: Turns every warning into a special offer.
        secret: The puddle has been buying one lemon soda a night with coins from the drains, and lining them up in threes.
    challenges:
      - id: haggle
        title: Haggle with the vending machine
        check: charm
        difficulty: easy
        success: {item: staff pass, reveal: Snackmaster}
        failure: {tick: flood}
      - id: shutter
        title: Heave the shutter off the lab coat
        check: might
        success: {item: staff pass}
        failure: {harm: 1}
      - id: cake
        title: Rescue the retirement cake
        check: agility
        success: {heal: 2, clue: "The card says: Thirty years, and you never once let it get lonely."}
        failure: {tick: flood}
      - id: samples
        title: Swipe into the sample room
        needs: [staff pass]
        success: {goto: tank}

  - id: tank
    title: The sample room
    description: A glass tank as big as a bus stands empty, its lid lifted from inside. Wet handprints have copied the holding-room mural onto the glass. The caretaker sits by a locked stairwell. Its crank lies in a flooded pit.
    secret: The flood is the sample. It is alive, it has learned the friends' street by heart, and it is following them because it thinks that it lives there too.
    hint: This copy of the mural has all four corners. The caretaker has a crank of his own.
    npcs:
      - name: The caretaker
        pronouns: he/him
        description: He came up by the back stairs, and is holding a bedtime storybook swollen with damp.
        manner: Says that it is getting late, and does not move.
    challenges:
      - id: copy
        title: Study the mural on the glass
        check: wits
        difficulty: easy
        success: {reveal: tank, clue: "The map is also your street, and the missing corner shows three children, one of them blue."}
        failure: {tick: flood}
      - id: home
        title: Ask the caretaker to come home
        check: charm
        success: {item: crank, reveal: The caretaker}
        failure: {tick: flood}
      - id: pit
        title: Fish the crank out of the flooded pit
        check: agility
        success: {item: crank}
        failure: {harm: 1, reveal: Grape}
      - id: stairs
        title: Crank the stairwell open
        needs: [crank]
        success: {goto: shaft, reveal: tank}

  - id: shaft
    title: The great shaft
    description: The stairs end in mid-air, sixty feet below a pinprick of daylight. A painter's cradle hangs across the gap. The water rises beneath you, humming the tune of your street's sweet-potato van.
    hint: The cradle can be hooked or swung across. Or, if it knows your street, the water may know your games.
    challenges:
      - id: statues
        title: Get the water to play statues
        check: charm
        difficulty: easy
        success: {item: cradle rope, clue: "It freezes mid-wave, wobbling with pride, with the cradle's rope held out on top."}
        failure: {tick: flood}
      - id: leap
        title: Leap for the cradle's rope
        check: agility
        success: {item: cradle rope}
        failure: {harm: 2, reveal: Grape}
      - id: haul
        title: Haul the cradle up the shaft
        check: might
        difficulty: easy
        needs: [cradle rope]
        success: {goto: hatch}
        failure: {tick: flood}
      - id: float
        title: Hold hands and let the water lift you
        check: charm
        difficulty: hard
        success: {goto: hatch, reveal: Grape}
        failure: {tick: flood}

  - id: hatch
    title: The last door
    description: A steel hatch leaks sunlight. Beside it are a sluice marked RIVER and a crate of empty soda bottles. The water gathers itself into the shape of a child, with the whole flood heaving behind it, and waits.
    hint: Leave it behind, send it somewhere better, or teach it to be small. Each takes a little preparing.
    npcs:
      - name: The water
        pronouns: it/its
        description: Nine thousand tonnes of water, trying to stand like someone waiting to be picked for a team.
        manner: Speaks only in scraps of things that Ramune and Grape have said.
        secret: It does not know that people need air. It thought that the flood was a hug.
    challenges:
      - id: explain
        title: Explain breathing to the water
        check: charm
        success: {item: soda bottle, reveal: The water, clue: "Mortified, it hands you a bottle and asks how small a friend has to be."}
        failure: {tick: flood}
      - id: gears
        title: Free the sluice's jammed handle
        check: wits
        success: {item: sluice handle}
        failure: {tick: flood}
      - id: bottle
        title: Coax the water into the bottle
        check: charm
        difficulty: easy
        needs: [soda bottle]
        success: {ending: three}
        failure: {tick: flood}
      - id: sluice
        title: Open the sluice to the river
        check: might
        needs: [sluice handle]
        success: {ending: river}
        failure: {tick: flood}
      - id: hatch
        title: Shoulder the hatch open and run
        check: might
        difficulty: hard
        success: {ending: escaped}
        failure: {tick: flood}
endings:
  three:
    outcome: win
    text: >-
      The flood lets go, and the part of it that matters climbs into the bottle. You walk home with
      the caretaker dripping behind. On the front step Ramune begins a long apology, until a small
      wet voice in his pocket says, "Less talking. More door."
  river:
    outcome: win
    text: >-
      The water pours out into its first daylight, and the hatch swings open. The river runs past
      the end of your street. All that summer one ripple keeps pace with your bicycles, upstream,
      and at the shallow end it teaches Grape to float.
  escaped:
    outcome: win
    text: >-
      You tumble into daylight, and the hatch slams behind you. You are home by supper. Weeks later,
      after rain, there is a mural on the wall of your street, still wet, with two children in it
      and one corner left hopefully blank.
  drowned:
    outcome: loss
    text: >-
      The water reaches the ceiling, and very gently carries you all the way back down. You wake in
      a concrete room with a faded mural, a rusted locker and a steel door. There are three children
      in the mural now, and none of them is going anywhere.
lore:
  - keys: [street, sweet-potato, bicycle]
    text: Their street is Persimmon Lane, with eleven houses, one bad dog, and a sweet-potato van that sings at five. The river runs past the end.
  - keys: [station, facility]
    text: The station was dug in 1974 to study a spring that ran uphill. Its safety posters all say PLEASE DO NOT CHAT NEAR THE DRAINS.
  - keys: [statues, judo]
    text: Grape has been the street's champion at statues since she was six. Ramune has never lasted four seconds.
