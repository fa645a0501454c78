format: 1
title: The Sealed Facility
language: en
premise: Two childhood friends wake in a sealed research station and must get out before it floods.
quest: The station is flooding. Get out of the holding room, find the lift, and reach the surface.
past: Ramune and Grape grew up on the same street, and have been getting each other into trouble since.
rules: light
rounds: 8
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
  flood: {title: Rising water, size: 4, ending: drowned}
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
    description: Silent pumps stand knee-deep in black water. A lift waits at the far end, unlit.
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
        difficulty: normal
        success: {item: lift fuse, reveal: cell}
        failure: {tick: flood}
      - id: pump
        title: Take a fuse from a live pump
        check: wits
        difficulty: hard
        success: {item: lift fuse}
        failure: {harm: 2}
      - id: lift
        title: Fit the fuse and start the lift
        needs: [lift fuse]
        success: {ending: escaped}
endings:
  escaped: {outcome: win, text: The lift climbs into daylight.}
  drowned: {outcome: loss, text: The water reaches the ceiling.}
