format: 2
title: The Lighthouse Has Gone Out
language: en
premise: A lighthouse has gone for a walk.
tone: Deadpan and fond.
quest: You were minding the lighthouse, and it has walked off. Find it before the night ferry hits the rocks.
past: It is your first night on the job.
rounds: 6
gm:
  name: GM
  description: Dry and fond.
cast:
  - name: Ramune
    pronouns: he/him
    role: protagonist
    description: A student who talks when he is scared.
    voice: Nervous jokes.
    greeting: I only looked away to butter some toast.
    secret: He told the lighthouse that it ought to get out more.
    stats: {might: 0, agility: 1, wits: 2, charm: 1}
  - name: Grape
    pronouns: she/her
    role: sidekick
    description: A judo player who acts first.
    voice: Blunt and dry.
    greeting: It's ninety feet tall. We'll spot it.
    secret: She saw it leave, and held the gate open.
    stats: {might: 2, agility: 1, wits: 0, charm: 0}
clocks:
  ferry: {title: The ferry comes closer, size: 6, ending: aground}
scenes:
  - id: rock
    title: The bare rock
    description: A doormat lies where the lighthouse stood. Huge round footprints cross the mud.
    hint: The footprints fill with water as you watch.
    challenges:
      - id: note
        title: Read the note under the doormat
        check: wits
        difficulty: easy
        success: {reveal: Ramune, clue: "It says BACK SOON, in letters a yard high, and smells of brass polish."}
        failure: {tick: ferry}
      - id: mud
        title: Follow the footprints across the mud
        check: agility
        success: {goto: street, clue: "The prints stop at a rock pool, where it has checked its reflection."}
        failure: {tick: ferry}
      - id: boat
        title: Row the dinghy to the town
        check: might
        success: {goto: street, clue: "Far out at sea the ferry hoots, like someone asking if anyone is home."}
        failure: {tick: ferry}

  - id: street
    title: The High Street
    description: Every awning is torn, and the florist's is missing a whole cherry tree. A constable has roped off the road to the pier.
    hint: The constable would love someone to take his statement.
    npcs:
      - name: Constable Budge
        pronouns: he/him
        description: He is writing a parking ticket, and has run out of room under "height".
        manner: Slow, official and close to tears.
        secret: He stopped the traffic for it, because it looked so happy.
    challenges:
      - id: florist
        title: Search the wrecked flower shop
        check: wits
        difficulty: easy
        success: {clue: "It paid for the tree with a heap of old sea glass, and asked for a ribbon."}
        failure: {tick: ferry}
      - id: constable
        title: Talk your way past the constable
        check: charm
        success: {goto: pier, reveal: Constable Budge}
        failure: {tick: ferry}
      - id: roofs
        title: Climb over the shop roofs
        check: agility
        success: {goto: pier, clue: "From the chimneys you see a beam of light at the funfair, and it is blushing."}
        failure: {harm: 1}

  - id: pier
    title: The funfair
    description: The lighthouse stands at the end of the pier, holding out a cherry tree to the helter-skelter. It has dimmed its lamp out of shyness. Beyond it, the ferry is heading straight for the rocks.
    secret: For ninety years it has flashed at the helter-skelter every ten seconds, and tonight the fairy lights flickered back.
    hint: It only needs to shine, and it does not have to go home for that.
    challenges:
      - id: listen
        title: Ask the lighthouse what is wrong
        check: charm
        difficulty: easy
        success: {reveal: pier, condition: inspired}
        failure: {tick: ferry}
      - id: lights
        title: Switch on the helter-skelter's lights
        check: wits
        success: {ending: answered}
        failure: {tick: ferry}
      - id: lamp
        title: Climb the lighthouse and turn up its lamp
        check: might
        success: {ending: lit, reveal: Grape}
        failure: {tick: ferry}
endings:
  answered:
    outcome: win
    text: >-
      Four hundred coloured bulbs come on at once, and the lighthouse lights up so hard that people
      wake in France. The ferry swerves with yards to spare. The charts are reprinted that autumn,
      with two towers at the end of the pier, rather close together.
  lit:
    outcome: win
    text: >-
      The beam swings out, and the ferry slides past the rocks. At dawn the lighthouse wades home
      with you both on its gallery and a string of fairy lights round its neck. It now has Thursdays off.
  aground:
    outcome: loss
    text: >-
      The ferry misses the rocks, the harbour and the point, and comes to rest in the bandstand.
      Nobody is hurt. The lighthouse has not noticed, and you are asked to hand back the doormat.
