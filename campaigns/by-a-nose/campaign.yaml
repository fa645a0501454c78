format: 1
title: By a Nose
language: en
premise: A pantomime horse gave the performance of its life, and was bought. Its new owner has bet her farm on it in Saturday's Gold Cup.
genre: sporting farce
tone: Straight-faced and fond. Experts see a horse. Small children see two people in a blanket, and are told not to point.
quest: Get Second Helping to Great Fetlock, past the stewards and first over the line, before the seams or the story come apart. Mrs Garbutt's farm is riding on you.
past: You are two halves of a horse and its sound effects. Your show closed when the horse sneezed and its nose hit a bishop. On Tuesday you took a short cut through a livestock auction in costume, and nobody would be first to break character.
rounds: 14
gm:
  name: GM
  description: A veteran racing commentator. Reports the going on every surface, carpet included, and speeds up helplessly whenever anyone nears a door.
cast:
  - name: Ottoline Sprake
    pronouns: she/her
    role: protagonist
    description: The front half. Classically trained, and has given the horse a difficult childhood.
    voice: Grand, and slightly muffled. Asks what her motivation is before going through a gate.
    greeting: I do not say "neigh". I arrive at it.
    secret: She could have stopped the auction with one word, but the bidding was the best review she had ever had.
    stats: {might: 0, agility: 0, wits: 1, charm: 2}
    age: 52
    job: actress, from the withers forward
    hobby: replying to critics who have since died
    temperament: vain, and brave whenever anyone is watching
    memories:
      - On opening night I sneezed, and the horse's nose flew off its elastic and hit a bishop in row M.
      - I have taken two thousand bows, and only lately wondered what they do to Lemuel's back.
  - name: Lemuel Tubb
    pronouns: he/him
    role: sidekick
    description: The back half. Supplies all the power, and in nineteen years on the stage has never seen an audience.
    voice: Mild and literal. Knows places only by their floors, and people by their shoes.
    greeting: Nice straw. Are we anywhere?
    secret: He has written a speech in case he is ever in front. It is four words long, and he is still cutting it.
    stats: {might: 2, agility: 1, wits: 0, charm: 0}
    age: 44
    job: hind legs and tail
    hobby: keeping a diary of notable floorboards
    temperament: patient, and easily delighted
    memories:
      - We once played for the Queen. Lovely parquet.
  - name: Bisi Clegg
    pronouns: she/her
    role: sidekick
    description: The apprentice who does the hoofbeats with two coconut shells. Being outside the horse, she has been taken for its jockey.
    voice: Quick and practical. Lies fluently, with one detail too many.
    greeting: He's meant to bend there. It's a Belgian thing. His uncle was a dentist.
    secret: She is terrified of real horses, and cannot understand why she has felt perfectly calm all week.
    stats: {might: 0, agility: 1, wits: 2, charm: 0}
    items: [coconut shells]
    age: 19
    job: sound effects and running repairs
    hobby: doing other people's footsteps, just behind them
    temperament: a worrier who always has a pin
    memories:
      - I have glued that nose on eleven times, and I have asked for new elastic in writing.
clocks:
  knees: {title: People start counting the knees, size: 6, ending: rumbled}
  seam: {title: The middle seam gives, size: 6, ending: split}
scenes:
  - id: stable
    title: Garbutt's Farm
    description: Dawn in a spotless stable. Your papier-mache nose has pinged off again, into the rafters. The nosebag holds two cheese sandwiches. Across the yard comes the vet, warming his stethoscope, and you cannot race without his signature.
    hint: Fool the vet or impress him, and he will sign. Mrs Garbutt might explain the sandwiches.
    npcs:
      - &garbutt
        name: Mrs Garbutt
        pronouns: she/her
        description: A turnip farmer of seventy-eight, who has staked the farm against her debt to Lord Quorne.
        manner: Blunt and unhurried. Asks the horse whether it takes sugar, then asks again further down.
        secret: She has known since the auction. They looked as if they had not eaten for days, and bidding seemed more polite than asking.
      - name: Dr Ibbotson
        pronouns: he/him
        description: The county's leading horse vet, for thirty years.
        manner: Has a Latin name for everything, including the buttons.
        secret: Every horse he has ever examined had two heartbeats. He wrote the textbook.
    challenges:
      - id: cough
        title: Say "aah" for the vet, from one end only
        check: charm
        success: {item: vet's note, reveal: Dr Ibbotson}
        failure: {tick: knees}
      - id: trot
        title: Trot round the yard in step
        check: might
        success: {item: vet's note, clue: "The vet calls it the most natural action he has seen in years."}
        failure: {tick: seam}
      - id: nose
        title: Fetch the nose down unseen
        check: agility
        difficulty: easy
        success: {clue: "It flew forty feet on perished elastic. With new elastic it would be a public danger."}
        failure: {harm: 1}
      - id: kitchen
        title: Take the vet's note to the kitchen
        needs: [vet's note]
        success: {goto: kitchen}

  - id: kitchen
    kind: council
    title: The Kitchen Table
    description: Mrs Garbutt has asked the horse indoors and, without remark, put out two chairs for it. Great Fetlock is twenty miles off. She spreads the map and holds it down with turnips.
    topic: How do we get to the Gold Cup? The towpath is hard on the seams, the coach is quick but very public, and telling Mrs Garbutt the truth might break her heart.
    turns: 7
    npcs: [*garbutt]
    outcomes:
      - title: Walk the towpath, and stay in character
        then: {tick: seam, clue: "Mrs Garbutt mentions that the lock-keeper used to make catapults.", goto: towpath}
      - title: Ride inside the public coach, as a horse
        then: {tick: knees, clue: "You are charged two fares. A child stares at you for twenty miles.", goto: inn}
      - title: Tell Mrs Garbutt the truth, then walk
        then: {reveal: Mrs Garbutt, item: two pairs of running shoes, goto: towpath}

  - id: towpath
    title: Dawdle Lock
    description: The only way over the canal is one plank, with a corner in it. The lock-keeper wants a toll, and forty tons of gravel towed. The barge's own horse is sitting against a tree with its legs crossed.
    secret: Behind the tree lies the barge horse's newspaper. The crossword has been done in two different handwritings.
    hint: Tow the barge or argue the toll to get a ticket. The lock-keeper also has some remarkable elastic.
    npcs:
      - name: Keeper Nuttall
        pronouns: she/her
        description: A retired catapult maker, whose hat is held on with something military.
        manner: Charges by the leg, and gives every distance as a range.
    challenges:
      - id: tow
        title: Tow the gravel barge into the lock
        check: might
        success: {item: toll ticket}
        failure: {tick: seam}
      - id: toll
        title: Argue the toll, leg by leg
        check: wits
        success: {item: toll ticket}
        failure: {tick: knees}
      - id: hat
        title: Haggle for the keeper's hat elastic
        check: charm
        success: {item: siege elastic}
        failure: {harm: 1}
      - id: colleague
        title: Pay your respects to the barge horse
        check: wits
        difficulty: easy
        success: {reveal: towpath}
        failure: {tick: knees}
      - id: plank
        title: Take the horse round the plank
        check: agility
        difficulty: easy
        needs: [toll ticket]
        success: {goto: inn}
        failure: {harm: 1}

  - id: inn
    kind: performance
    title: A Horse Walks into a Bar
    description: The Long Face, Great Fetlock, falls silent. The landlord has waited all his life for this, and forgets his line. It is talent night, and first prize is a yard of elastic. You go on as a horse doing ventriloquism.
    topic: The front of a horse tells a tavern about its glorious racing career, while the back keeps adding how it all looked from there.
    turns: 5
    roles: {tsukkomi: Ottoline Sprake, boke: Lemuel Tubb}
    judge: balanced
    outcomes:
      - score: 60
        then: {item: siege elastic, clue: "You win the elastic, which is army surplus. Out in the stables, one horse is laughing and telling itself to shush."}
      - then: {tick: knees, clue: "In the silence, a small girl asks why the horse has a wristwatch. A steward writes this down."}

  - id: paddock
    title: The Paddock
    description: Race day. Eleven glossy thoroughbreds stand about, avoiding each other's eyes. Lord Quorne is already measuring a map of the farm for a croquet lawn. To get a number, you must survive the scales or the Clerk of Pedigrees.
    hint: The scales or a good pedigree will get you a number. The favourite looks as if he wants to talk.
    npcs:
      - name: Lord Quorne
        pronouns: he/him
        description: Owner of the favourite, and of everything round Mrs Garbutt's farm.
        manner: Addresses people's hats. Has never been within ten feet of his own horse.
      - name: Imperial Destiny
        pronouns: he/him
        description: The favourite. Nine Gold Cups, a noble brow and a faint smell of mothballs.
        manner: Snorts magnificently, then mutters "bless you".
        secret: He is two brothers named Pocock, who only got in to shelter from the rain.
    challenges:
      - id: scales
        title: Get all four feet on the scales
        check: agility
        success: {item: race number}
        failure: {tick: seam}
      - id: pedigree
        title: Invent five generations of ancestors
        check: wits
        success: {item: race number, clue: "The Clerk remembers your grandmother well."}
        failure: {tick: knees}
      - id: favourite
        title: Stare down the favourite
        check: charm
        difficulty: hard
        success: {reveal: Imperial Destiny, heal: 2}
        failure: {harm: 1}
      - id: parade
        title: Parade past the stewards' window
        needs: [race number]
        success: {goto: inquiry}

  - id: inquiry
    kind: debate
    title: The Stewards' Inquiry
    description: A bell rings. Lord Quorne has objected, and Second Helping is put on trial in the tea tent, charged with not being a horse. The accused is given a bucket and asked to stop saying "thank you".
    topic: Is Second Helping a horse, within the meaning of the Rules of Racing?
    as_written: true
    turns: 4
    npcs:
      - name: Steward Vosper
        pronouns: she/her
        description: Counsel for the Racing Club, who once disqualified a wasp.
        manner: Dry and exact. Says "the alleged horse".
        secret: The only real horse ever to enter was turned away by her in person, for looking nothing like the others.
    sides:
      - speaker: Bisi Clegg
        stance: Second Helping meets every rule in the book, and is a horse at both ends.
        words: 45
        documents: [evidence/defence.md]
      - speaker: Steward Vosper
        stance: Second Helping is two people and a blanket, and may run only as furniture, carrying penalty weights.
        words: 45
        documents: [evidence/objection.md]
    outcomes:
      - winner: Bisi Clegg
        then: {item: horse certificate, reveal: Steward Vosper, clue: "The certificate says HORSE THROUGHOUT. Either end may therefore finish first."}
      - winner: Steward Vosper
        then: {tick: seam, clue: "No rule bars furniture. You will run as a sofa, with two stone of lead in the cushions."}

  - id: cup
    title: The Gold Cup
    description: They're off! Twelve runners thunder towards the Big Hedge, the water jump and the home straight. Bisi stops clopping to scratch her ear, and the entire field goes silent, except for someone saying "left, left, left".
    secret: Every runner is two people. There has been no real horse in the county for forty years, and each pair thinks it is the only fraud.
    hint: Make up two lengths, then go for the line. Elastic, running shoes or a certificate each offer a better finish than a plain lunge.
    challenges:
      - id: hedge
        title: Jump the Big Hedge, one half at a time
        check: might
        success: {item: length gained}
        failure: {tick: seam}
      - id: water
        title: Tiptoe round the water jump
        check: agility
        success: {item: length gained, clue: "The whole field goes round too. One of them is dry-clean only."}
        failure: {tick: knees}
      - id: clop
        title: Change the beat on the coconuts
        check: wits
        success: {item: length gained, reveal: cup}
        failure: {tick: knees}
      - id: lunge
        title: Lunge for the line
        check: might
        difficulty: hard
        needs: [{item: length gained, count: 2}]
        success: {ending: nose, reveal: cup}
        failure: {tick: seam}
      - id: twang
        title: Put the new elastic to use
        check: wits
        needs: [siege elastic, {item: length gained, count: 2}]
        success: {ending: nose, reveal: cup}
        failure: {tick: knees}
      - id: sprint
        title: Let Lemuel run flat out in proper shoes
        check: might
        needs: [two pairs of running shoes, {item: length gained, count: 2}]
        success: {ending: backwards, reveal: cup}
        failure: {tick: seam}
      - id: turn
        title: Take the certificate at its word
        check: agility
        needs: [horse certificate, {item: length gained, count: 2}]
        success: {ending: backwards, reveal: cup}
        failure: {tick: seam}
endings:
  nose:
    outcome: win
    text: >-
      Ten yards out and beaten, Ottoline sneezes. The nose crosses the line alone, and hits the same
      bishop. Second Helping has won by it. "Oh, well played," says the favourite, and then every
      horse in the race takes off its head and stares at the others. Mrs Garbutt, farm saved, opens
      her basket. She has made twenty-four sandwiches.
  backwards:
    outcome: win
    text: >-
      In the last furlong the back half overtakes the front. The nose pings off, the tail flap blows
      up, and Lemuel wins the Gold Cup looking straight at nine thousand people. "So that's the
      noise," he says. Eleven other horses unbutton to applaud. The farm is saved, and Mrs Garbutt
      hands round twenty-four sandwiches, serving the back halves first.
  rumbled:
    outcome: loss
    text: >-
      "Those knees bend the wrong way," says a small girl, and at last somebody listens. You are
      warned off every racecourse in the land, while the county's other horses look hard at the
      ground. Lord Quorne gets his croquet lawn. Mrs Garbutt packs the sandwiches and joins the
      company, where she is a very fine goose.
  split:
    outcome: loss
    text: >-
      With a long, sad rip, Second Helping sets off in two directions. The vet says that it is common
      in the breed. The farm is lost, but Mrs Garbutt rents a cottage with two small stables, and
      every evening hangs one sandwich on each door.
lore:
  - keys: [nose, elastic]
    text: The nose is papier-mache, made from Ottoline's bad reviews. It comes off at any sneeze, and the word "wooden" can be read inside the left nostril.
  - keys: [Gold Cup, Great Fetlock]
    text: The Gold Cup is run over two furlongs, with an interval. The course record is eleven minutes.
  - keys: [bet, farm, Quorne]
    text: If Second Helping wins, Lord Quorne tears up Mrs Garbutt's debt. If not, he takes the farm. She was going to lose it on Monday anyway, and fancied a day out.
