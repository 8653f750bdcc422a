taleloom: 1
id: lost-property
name: Lost Property
description: Your mother left your name on a train. It is somewhere in twelve rooms under the station, where lost things go wild, and they burn the unclaimed at six.
author: Taleloom
language: en
cover: assets/cover.svg
tags: [dungeon, dice, companion]

settings:
  playerName: Robin

questions:
  - id: who
    type: text
    name: Description of the article lost
    description: It is your name. Block capitals are not necessary.
    variable: hero
    start: '{{user}}'
  - id: trade
    type: choice
    name: Occupation of claimant
    variable: trade
    options:
      - value: piano mover
        name: Piano mover
        picture: assets/mover.svg
        description: You have never met a staircase you could not argue with. Arm +2, and a heavy overcoat.
        set: { stats.arm: 2, bag.overcoat.qty: 1 }
      - value: proofreader
        name: Proofreader
        picture: assets/reader.svg
        description: You see what is there, and not what ought to be. Wits +2, and a key that fits something.
        set: { stats.wits: 2, bag.key.qty: 1 }
      - value: night nurse
        name: Night nurse
        picture: assets/nurse.svg
        description: You have talked worse than this back into bed. Manners +2, and a second flask of tea.
        set: { stats.manners: 2, bag.tea.qty: 2 }
  - id: marks
    type: points
    name: Distinguishing features
    description: Arm strikes and forces. Wits searches, picks locks and slips by. Manners soothes and haggles.
    variables: [stats.arm, stats.wits, stats.manners]
    budget: 4
    most: 3
  - {
      id: pockets,
      type: roll,
      name: Contents of pockets,
      variables: [pence],
      roll: 2d6,
      rerolls: 1,
    }

openings:
  - name: The night counter
    text: |
      Your mother had it when she got on the train. She is sure of that. But at the barrier she looked at you, pleasantly, as one looks at a {{trade}}, and it was gone. Now she sits in the hall at home with her coat on, waiting for somebody to fetch her.

      "One name," says the night clerk, writing. "*{{hero}}*. Much used?"

      "Every day."

      "Then it'll have sunk. The heavy things do. Try the **Strongroom**, right at the bottom." He tears off a pink ticket. "**One ticket, one article.** Bring it back to this counter by **six**, when we burn the unclaimed. And go carefully. Some of the stock has been down there a long while with nobody to belong to."

      It is half past two. He lifts the flap. From the stairs comes a smell of wet wool, and a sound like a great many wings.

entries:
  - name: Narrator
    text: |
      England, 1974, under a railway terminus. The player, {{hero}}, a {{trade}}, is searching the Lost Property Office for their own name, which their failing mother, Dorothy, has lost. It is in the Strongroom, at the bottom. One ticket takes one article out past the counter. At six the unclaimed are burnt. Lost things go wild here, and all of them want to be wanted.
      Write in the second person and the present tense, in 60 to 110 words: dry, exact, tender underneath. Treat marvels as railway business. Give each reply one new particular, and end on something seen or said, never a list of options.
      The engine settles every step, blow, find and price. Tell each ruling as it fell, and show each change without quoting numbers. Never move the player, hurt them, open a lock, give them a thing or settle a foe yourself. With no ruling there is only talk and looking. Write no directives. No gore.
  - name: Here
    text: |
      The player is here: {{= rooms[room].name}}. {{= rooms[room].look}}
      Ways on: {{= join(map(where(rooms, rooms[room].exits contains it.id), it.name), ", ")}}.
  - name: The foe
    each: where(foes, it.id == room and it.mood == "wild")
    text: 'Barring the way, until the engine says otherwise: {{it.name}}. {{it.nature}}'
  - name: The foe, afterwards
    each: where(foes, it.id == room and it.mood != "wild")
    text: '{{it.name}}: no threat now. {{= if(it.mood == "soothed", it.peace, if(it.mood == "beaten", "Beaten, in a heap.", "Outwitted, and still looking the wrong way."))}}'
  - name: Dot
    if: room == "waiting" or party.dot.joined
    text: |
      Dot is nine, and has been since 1911. She has a label on her coat, one red mitten and a pocket of marbles. She was told to wait here and not to move. She is blunt, counts things, and will not be seen to cry. She calls the player "you". {{= if(party.dot.joined, "She now goes everywhere with the player: give her a line or a gesture each turn.", "She stays on her bench until the engine says that she has joined. She will not go out with one mitten if she can help it.")}}
  - name: The register
    if: rooms.ledgers.searched
    text: |
      The player has read two entries in the register. The child in the Waiting Room is their own mother: the hour that Dorothy spent lost on this station in 1911, never called for, which is why she sits at home in her coat. The child does not know. And the Keeper is Albert Noakes, who came down for his wife's laugh in 1926 and stayed. Nobody has used his name since.
  - name: Nearly six
    if: minutes <= 40
    text: Six is near. The pipes are warm, ash drifts in the passages, and the first trains shake the shelves.
  - name: Badly hurt
    if: health <= 5
    text: The player is badly hurt, and a blank luggage label has begun to grow from their buttonhole.

variables:
  hero: { name: Claimant, type: string, start: Robin, model: read }
  trade:
    {
      name: Occupation,
      type: string,
      options: [piano mover, proofreader, night nurse],
      model: read,
    }
  health: { type: number, start: 18, min: 0, max: 18, model: read }
  minutes:
    type: number
    description: Until six. Most deeds take five. Talk, tea and shopping take none.
    start: 210
    min: 0
    model: read
    behaviorRules: Minutes left until six.
  pence: { type: number, start: 7, min: 0, spent: true, model: read }
  stats:
    name: Features
    type: json
    model: hidden
    fields:
      arm: { type: number, min: 0, max: 7 }
      wits: { type: number, min: 0, max: 7 }
      manners: { type: number, min: 0, max: 7 }
      help: { name: Dot’s help, type: number, formula: 2 * party.dot.joined }
  room:
    type: string
    options:
      [
        counter,
        umbrellas,
        gloves,
        trunks,
        waiting,
        stall,
        keys,
        tempers,
        sleep,
        ledgers,
        furnace,
        strongroom,
      ]
    model: read
  came_from: { type: string, start: counter, model: hidden, player: hidden }
  fighting:
    { type: boolean, formula: 'try(foes[room].mood, "") == "wild"', model: hidden, player: hidden }
  locked: { type: boolean, formula: 'try(locks[room].shut, false)', model: hidden, player: hidden }
  ways:
    { type: json, formula: 'if(fighting, [], rooms[room].exits)', model: hidden, player: hidden }
  haggled: { type: boolean, model: hidden, player: hidden }

  rooms:
    type: json
    model: hidden
    show: it.found
    rows:
      x: { type: number, min: 0, max: 2 }
      y: { type: number, min: 0, max: 4 }
      exits: { type: json }
      found: { type: boolean, player: hidden }
      look: { type: string, player: hidden }
      hides: { type: string, player: hidden }
      searched: { type: boolean, player: hidden }
    start:
      counter:
        {
          name: Counter,
          x: 1,
          y: 0,
          exits: [umbrellas],
          found: true,
          look: 'A brass bell, a green lamp, the door to the street. Mr Abara, the night clerk, is sorry about the rules and keeps them. He gives directions freely.',
        }
      umbrellas:
        {
          name: Umbrellas,
          x: 1,
          y: 1,
          exits: [counter, gloves, trunks],
          hides: tea,
          look: 'A brick vault where forty thousand umbrellas roost, each still dripping from the day it was left. Somewhere past Gloves, a child is counting.',
        }
      gloves:
        {
          name: Gloves,
          x: 0,
          y: 1,
          exits: [umbrellas, waiting],
          hides: mitten,
          look: 'Pigeonholes to the ceiling, a single glove in each, all keeping the shape of a hand. High up is a speck of red wool.',
        }
      trunks:
        {
          name: Trunks,
          x: 2,
          y: 1,
          exits: [umbrellas, keys],
          look: 'Streets of luggage, labelled for countries that have changed their names. One steamer trunk chinks when a train goes over.',
        }
      waiting:
        {
          name: Waiting Room,
          x: 0,
          y: 2,
          exits: [gloves, stall],
          look: 'A coal fire, a stopped clock, and a bench worn to a shine in one small place.',
        }
      stall:
        {
          name: Stall,
          x: 1,
          y: 2,
          exits: [waiting, keys, tempers],
          look: 'A barrow under a gas lamp. Mrs Finder sells whatever has lost its label. She wears five hats, calls everyone "my lamb", and gives no credit. Her gossip is free: the way down is through Tempers and Ledgers, the Keeper never spent his own ticket, and he listens to those who have been gentle with the stock.',
        }
      keys:
        {
          name: Keys,
          x: 2,
          y: 2,
          exits: [trunks, stall],
          hides: key,
          look: 'Keys lie in drifts like shingle, and a slow tide turns them. Most of their houses have been pulled down.',
        }
      tempers:
        {
          name: Tempers,
          x: 1,
          y: 3,
          exits: [stall, sleep, ledgers],
          hides: pence,
          look: 'Lost tempers simmer in stone jars, shelved by cause. One jar is broken. Coins flung at porters have stuck in the plaster.',
        }
      sleep:
        {
          name: Sleep,
          x: 0,
          y: 3,
          exits: [tempers, furnace],
          hides: half_hour,
          look: 'All the sleep ever lost on the night trains, knee deep, like warm grey snow. Some of it is the player’s, from this past year.',
        }
      ledgers:
        {
          name: Ledgers,
          x: 2,
          y: 3,
          exits: [tempers, strongroom],
          hides: register,
          look: 'The register of everything handed in since 1848, on a lectern with a ladder. Beyond it is the Strongroom’s iron door.',
        }
      furnace:
        {
          name: Furnace,
          x: 0,
          y: 4,
          exits: [sleep, strongroom],
          look: 'The furnace is laid and drawing. Tonight’s unclaimed wait in tidy rows. Shutting the padlocked damper would set the burning back. A coal hatch leads into the Strongroom.',
        }
      strongroom:
        {
          name: Strongroom,
          x: 1,
          y: 4,
          exits: [furnace, ledgers],
          look: 'Faiths, voices and names lie in baize drawers, murmuring. The player’s name is on the desk, saying itself in their mother’s voice. A goods lift goes up to the Counter. Whoever takes the Keeper’s cap decides what is burnt, and never leaves.',
        }

  # Foes and locks are keyed by their room.
  foes:
    name: In the way
    type: json
    model: read
    behaviorRules: Fight is its will to go on, worn down by blows or by kindness.
    show: it.id == room
    rows:
      icon: { type: string, model: hidden }
      fight: { type: number, min: 0, max: it.most }
      most: { type: number, min: 1, model: hidden, player: hidden }
      mood: { type: string, options: [wild, beaten, soothed, outwitted] }
      guard: { name: To strike, type: number, min: 5, model: hidden }
      pride: { name: To soothe, type: number, min: 5, model: hidden }
      watch: { name: To slip by, type: number, min: 5, model: hidden }
      struck: { type: boolean, model: hidden, player: hidden }
      bite: { type: number, min: 0, model: hidden, player: hidden }
      purse: { type: number, min: 0, model: hidden, player: hidden }
      nature: { type: string, model: hidden, player: hidden }
      peace: { type: string, model: hidden, player: hidden }
    start:
      umbrellas:
        name: The Flock
        icon: assets/flock.svg
        fight: 6
        most: 6
        guard: 10
        pride: 12
        watch: 14
        purse: 4
        nature: Black umbrellas, led by an old bull with a malacca handle. They mob and jab. Each was left because the sun came out.
        peace: They have furled, and one follows at heel as far as the door.
      gloves:
        name: The Left Hands
        icon: assets/hands.svg
        fight: 7
        most: 7
        guard: 13
        pride: 10
        watch: 15
        purse: 6
        nature: Odd gloves that run on their fingers, pinch, and pick pockets. They only want to be held.
        peace: They have paired off, regardless of size.
      keys:
        name: The Jangle
        icon: assets/jangle.svg
        fight: 8
        most: 8
        guard: 12
        pride: 15
        watch: 13
        bite: 1
        purse: 7
        nature: A mastiff made of latchkeys. It tries itself in everything, ribs included, in case that is home.
        peace: It lies on a doormat, ticking as it cools.
      tempers:
        name: The Colonel’s Temper
        icon: assets/temper.svg
        fight: 12
        most: 12
        guard: 13
        pride: 16
        watch: 17
        bite: 2
        purse: 8
        nature: Lost in 1931 over a kipper, and now the size of a bull. It scalds and demands to see somebody. It was never about the kipper, but about his son.
        peace: It has shrunk to a small warm grief, and gone back in its jar.
      sleep:
        name: The Forty Winks
        icon: assets/winks.svg
        fight: 8
        most: 8
        guard: 16
        pride: 12
        watch: 15
        purse: 5
        nature: Soft grey moths with an eyelid on each wing. Whoever they settle on drops where they stand, and wakes bruised and late.
        peace: They have been sung to sleep themselves.
      strongroom:
        name: The Keeper
        icon: assets/keeper.svg
        fight: 18
        most: 18
        guard: 16
        pride: 21
        watch: 22
        bite: 3
        purse: 0
        nature: Nine feet of unclaimed overcoats under a peaked cap, with a date stamp like a sledgehammer. He holds that people who lose things will only lose them again. He is very tired, and sometimes right.
        peace: He is a small old man among the coats. He has given up the name and his own unspent ticket.

  locks:
    name: Lock
    type: json
    model: read
    show: it.id == room
    rows:
      shut: { name: Locked, type: boolean, start: true }
      strength: { name: To open, type: number, min: 5, model: hidden }
    start:
      trunks: { name: The steamer trunk, strength: 13 }
      ledgers: { name: The Strongroom door, strength: 16 }
      furnace: { name: The damper’s padlock, strength: 14 }

  party:
    name: With you
    type: json
    model: read
    show: it.joined or room == "waiting"
    rows:
      icon: { type: string, model: hidden }
      description: { type: string, model: hidden }
      joined: { name: With you, type: boolean }
      doubt:
        {
          name: To persuade,
          type: number,
          formula: 'if(bag.mitten.qty > 0 or it.joined, 1, 16)',
          model: hidden,
        }
      marbles: { type: number, min: 0, max: 3, spent: true }
    start:
      dot:
        {
          name: Dot,
          icon: assets/dot.svg,
          marbles: 3,
          description: 'Aged nine. At your side she adds 2 to striking, soothing and searching.',
        }

  bag:
    name: Pockets
    type: json
    model: read
    show: it.qty > 0
    rows:
      qty: { name: Carried, type: number, min: 0, spent: true }
      icon: { type: string, model: hidden }
      description: { type: string, model: hidden }
    start:
      ticket: { name: Ticket, qty: 1, icon: 🎟️, description: Takes one article out. }
      tea: { name: Tea, qty: 1, icon: ☕, description: Mends 7 health. }
      half_hour:
        { name: Half hour, icon: ⏳, description: Somebody lost it at Crewe. Gives 30 minutes. }
      key: { name: Key, icon: 🗝️, description: 'Opens any lock, once.' }
      bat: { name: Cricket bat, icon: 🏏, description: Your blows do 2 more. }
      overcoat: { name: Overcoat, icon: 🧥, description: Their blows do 1 less. }
      hat: { name: Hat, icon: 🎩, description: Manners +2. }
      spectacles: { name: Spectacles, icon: 👓, description: Wits +2. }
      mitten: { name: Red mitten, icon: 🧤, description: A child’s. Somebody has the other. }
      own_name: { name: Your name, icon: 🏷️, description: 'Warm, and worn smooth at both ends.' }

  wares:
    name: Mrs Finder’s barrow
    type: json
    model: read
    if: room == "stall"
    show: it.stock > 0
    rows:
      price: { type: number, min: 1 }
      stock: { type: number, start: 1, min: 0, model: hidden, player: hidden }
      icon: { type: string, model: hidden }
      description: { type: string, model: hidden }
    start:
      tea: { name: Tea, price: 4, stock: 3, icon: ☕, description: Mends 7 health. }
      key: { name: Key, price: 5, icon: 🗝️, description: 'Opens any lock, once.' }
      bat: { name: Cricket bat, price: 7, icon: 🏏, description: Your blows do 2 more. }
      hat: { name: Hat, price: 8, icon: 🎩, description: Manners +2. }
      spectacles: { name: Spectacles, price: 8, icon: 👓, description: Wits +2. }
      ticket: { name: Ticket, price: 20, icon: 🎟️, description: Takes a second article out. }

  endings:
    type: json
    options:
      [
        By Name,
        Called For,
        Nothing Left Behind,
        The New Keeper,
        The First Bus Home,
        Handed In,
        Six O’Clock,
      ]
    unique: true
    keep: true
    model: hidden
    player: hidden
  gentle:
    {
      name: Handled with care,
      description: Soothe the Keeper without having struck a thing.,
      type: boolean,
      keep: true,
      model: hidden,
      player: hidden,
    }
  thorough:
    {
      name: Stocktaking,
      description: Set foot in all twelve rooms in one night.,
      type: boolean,
      keep: true,
      model: hidden,
      player: hidden,
    }
  punctual:
    {
      name: Cutting it fine,
      description: Claim an article with ten minutes or less to spare.,
      type: boolean,
      keep: true,
      model: hidden,
      player: hidden,
    }

actions:
  - id: go
    means: 'Walks to another room: {{= join(rooms[room].exits, ", ")}}. Back is {{came_from}}.'
    hidden: true
    params:
      to: { from: 'rooms[room].exits' }
    require:
      - { if: not fighting, else: 'The way is barred. Deal with it, or run back.' }
      - {
          if: not (room == "ledgers" and param.to == "strongroom" and locked),
          else: The door is locked.,
        }
    then:
      - change: 'came_from: set {{room}}'
      - if: room == "strongroom" and param.to == "ledgers"
        then: [{ change: 'locks.ledgers.shut: set false' }]
      - change: 'room: set {{param.to}}'
  - id: run
    means: Flees back the way they came.
    if: fighting
    hidden: true
    then: [{ change: 'room: set {{came_from}}' }]
  - id: strike
    means: Attacks the foe.
    if: fighting
    hidden: true
    then: [{ change: 'foes[room].struck: set true' }]
    check: { roll: 1d20 + stats.arm + stats.help, against: 'foes[room].guard' }
    pass: [{ change: 'foes[room].fight: -1d6 + 2 + 2 * bag.bat.qty' }]
    fail: [{ raise: blow }]
  - id: soothe
    means: Calms, comforts or reasons with the foe.
    if: fighting
    hidden: true
    require:
      - { if: 'not foes[room].struck', else: It will not listen to someone who has struck at it. }
    check: { roll: 1d20 + stats.manners + stats.help, against: 'foes[room].pride' }
    pass: [{ change: 'foes[room].fight: -1d6 + 1' }]
    fail: [{ raise: blow }]
  - id: slip
    name: Slip by
    means: Sneaks past, tricks or robs the foe.
    if: fighting
    hidden: true
    check: { roll: 1d20 + stats.wits, against: 'foes[room].watch' }
    pass: [{ change: 'foes[room].mood: set outwitted' }]
    fail: [{ raise: blow }]
  - id: marble
    name: Roll a marble
    means: Has Dot distract the foe with a marble.
    if: fighting and party.dot.joined
    hidden: true
    then:
      - change: 'party.dot.marbles: -1'
      - change: 'foes[room].fight: -2'
  - id: search
    means: Searches the room, or reads its records.
    if: not fighting and rooms[room].hides != "" and not rooms[room].searched
    hidden: true
    check: { roll: 1d20 + stats.wits + stats.help, against: 6 }
    pass:
      - change: 'rooms[room].searched: set true'
      - if: has(bag[rooms[room].hides])
        then: [{ change: 'bag[rooms[room].hides].qty: +1' }]
      - if: rooms[room].hides == "pence"
        then: [{ change: 'pence: +2d4' }]
      - if: rooms[room].hides == "register"
        then:
          - change: 'foes.strongroom.pride: -3'
          - notify: You know the Keeper’s name. He will be easier to soothe.
          - context: The player has just found the two entries in the register. Let them read both.
  - id: open
    name: Try the lock
    means: Forces or picks the lock, with no key.
    if: locked
    hidden: true
    params:
      how: { options: [force, pick] }
    check:
      roll: 1d20 + if(param.how == "force", stats.arm + 2, stats.wits)
      against: locks[room].strength
    pass: [{ change: 'locks[room].shut: set false' }]
    fail:
      - { if: param.how == "force", then: [{ change: 'health: -2' }] }
  - id: unlock
    name: Use a key
    means: Uses a key on the lock.
    if: locked
    hidden: true
    require: [{ if: bag.key.qty > 0, else: You have no key. }]
    then:
      - change: 'bag.key.qty: -1'
      - change: 'locks[room].shut: set false'
  - id: invite
    name: Ask Dot along
    means: Asks Dot to come along, or gives her the mitten.
    if: room == "waiting" and not party.dot.joined
    hidden: true
    check: { roll: 1d20 + stats.manners, against: party.dot.doubt }
    pass:
      - change: 'party.dot.joined: set true'
      - change: 'bag.mitten.qty: set 0'
  - id: buy
    means: Buys from Mrs Finder.
    if: room == "stall"
    hidden: true
    params:
      item: { from: 'where(wares, it.stock > 0)' }
    require:
      - { if: 'pence >= wares[param.item].price', else: No credit. }
    then:
      - change: 'pence: -wares[param.item].price'
      - change: 'wares[param.item].stock: -1'
      - change: 'bag[param.item].qty: +1'
      - { if: param.item == "hat", then: [{ change: 'stats.manners: +2' }] }
      - { if: param.item == "spectacles", then: [{ change: 'stats.wits: +2' }] }
  - id: haggle
    name: Haggle
    means: Bargains for lower prices.
    if: room == "stall" and not haggled
    hidden: true
    then: [{ change: 'haggled: set true' }]
    check: { roll: 1d20 + stats.manners, against: 13 }
  - id: use
    means: Drinks tea, or spends a half hour they carry.
    hidden: true
    params:
      item: { options: [tea, half_hour] }
    require:
      - { if: 'bag[param.item].qty > 0', else: You have none. }
      - { if: param.item != "tea" or health < 18, else: You are not hurt. }
    then:
      - change: 'bag[param.item].qty: -1'
      - if: param.item == "tea"
        then: [{ change: 'health: +7' }]
        else: [{ change: 'minutes: +30' }]
  - id: rest
    means: Rests.
    hidden: true
    require:
      - { if: not fighting, else: Not with that in the room. }
      - { if: health < 18, else: You are not tired. }
      - { if: minutes > 20, else: There is no time. }
    then:
      - change: 'minutes: -20'
      - change: 'health: +if(room == "waiting", 8, 4)'
  - id: lift
    name: Take the lift
    means: Rides the lift up to the Counter.
    if: room == "strongroom" and not fighting
    hidden: true
    then: [{ change: 'room: set counter' }]
  - id: stay
    name: Take his cap
    means: Takes the Keeper’s cap and his post, for good.
    if: room == "strongroom" and foes.strongroom.fight == 0 and ending == ""
    hidden: true
    then:
      - change: 'endings: push The New Keeper'
      - end: The New Keeper
        text: The cap fits. At six you let the furnace go out, and send the name up in the lift with a label on it. You hear that she says it often, to the window. There are four million articles down here, and you begin writing to the owners.
  - id: leave
    name: Sign out
    means: Leaves the station for good.
    if: room == "counter" and rooms.umbrellas.found and ending == ""
    hidden: true
    params:
      with: { options: [name, Dot, both, nothing], means: what they claim }
    require:
      - {
          if: 'not ["name", "both"] contains param.with or bag.own_name.qty > 0',
          else: You have not found your name.,
        }
      - {
          if: 'not ["Dot", "both"] contains param.with or party.dot.joined',
          else: There is no child with you.,
        }
      - { if: param.with != "both" or bag.ticket.qty > 1, else: 'One ticket, one article.' }
    then:
      - if: param.with == "name"
        then:
          - change: 'endings: push By Name'
          - end: By Name
            text: She is in the hall with her coat on. You put it in her hands and she turns it over. "{{hero}}," she says, "where have you been?" It lasts until spring. She still will not take off the coat.
      - if: param.with == "Dot"
        then:
          - change: 'endings: push Called For'
          - end: Called For
            text: Dot runs ahead of you up the path, and is not there when you reach the hall. Your mother is hanging up her coat. "Somebody came for me," she says. She never knows your name again, and she is never again afraid. She calls you "you".
      - if: param.with == "both"
        then:
          - change: 'endings: push Nothing Left Behind'
          - end: Nothing Left Behind
            text: Dot carries the name home herself, in both hands, and goes in first. When you reach the hall there is only your mother, unbuttoning her coat. A marble rolls out of the pocket. "There you are, {{hero}}," she says. "I knew you'd come. I didn't move."
      - if: param.with == "nothing"
        then:
          - change: 'endings: push The First Bus Home'
          - end: The First Bus Home
            text: She is in the hall with her coat on. She asks if you are waiting for somebody too. You say that you are, and sit down beside her, and tell her your name. You will tell her again tomorrow.
  - id: attempt
    means: Any other risky deed.
    hidden: true
    params:
      stat: { options: [arm, wits, manners] }
      difficulty: { options: [10, 15, 20], start: 15 }
    check: { roll: '1d20 + stats[param.stat]', against: param.difficulty }
    pass:
      - if: fighting
        then:
          - change: 'foes[room].guard: -3'
          - change: 'foes[room].pride: -3'
          - change: 'foes[room].watch: -3'
          - context: The deed puts the foe off balance, but it still bars the way.
        else:
          - context: The deed comes off, but wins no article, money or way through.
    fail:
      - { if: fighting, then: [{ raise: blow }], else: [{ change: 'health: -1' }] }

behaviors:
  - name: Time passes
    when: { action: '*' }
    if: 'ending == "" and not ["buy", "use", "rest", "marble"] contains event.name'
    then: [{ change: 'minutes: -5' }]
  - name: A new room
    when: { changed: room }
    if: not rooms[room].found
    then:
      - change: 'rooms[room].found: set true'
      - { if: room == "umbrellas", then: [{ picture: vault }] }
      - { if: room == "waiting", then: [{ picture: bench }] }
      - { if: room == "strongroom", then: [{ picture: desk }] }
  - name: The foe strikes back
    when: { event: blow }
    then:
      - change: 'health: -max(1, 1d4 + foes[room].bite - min(1, bag.overcoat.qty))'
      - { if: room == "gloves", then: [{ change: 'pence: -min(pence, 1)' }] }
      - { if: room == "sleep", then: [{ change: 'minutes: -10' }] }
  - name: A foe gives up
    when: { becomes: it.fight == 0 }
    each: foes
    then:
      - if: it.struck
        then:
          - change: 'it.mood: set beaten'
          - change: 'pence: +it.purse'
        else:
          - change: 'it.mood: set soothed'
          - if: it.id == "strongroom"
            then: [{ change: 'bag.ticket.qty: +1' }]
            else:
              - change: 'foes.strongroom.pride: -1'
              - notify: Word of this will reach the Keeper.
  - name: The name is yours
    when: { becomes: foes.strongroom.mood != "wild" }
    then: [{ change: 'bag.own_name.qty: +1' }]
  - name: The trunk opens
    when: { becomes: not locks.trunks.shut }
    then:
      - change: 'pence: +12'
      - change: 'bag.overcoat.qty: set 1'
  - name: The damper shuts
    when: { becomes: not locks.furnace.shut }
    priority: 1
    then:
      - change: 'minutes: +45'
      - notify: The fire sulks. By the rules of the Office, it is not six until the furnace is hot.
  - name: Mrs Finder thinks again
    when: { action: haggle }
    each: wares
    then:
      - if: event.outcome == "passed"
        then: [{ change: 'it.price: -ceil(it.price / 4)' }]
        else: [{ change: 'it.price: +1' }]
  - name: Forty minutes
    when: { becomes: minutes <= 40 }
    then: [{ notify: The pipes are getting warm. Think about the way back., style: warning }]
  - name: Handed in
    when: { becomes: health == 0 }
    if: ending == ""
    priority: 1
    then:
      - change: 'endings: push Handed In'
      - end: Handed In
        text: Somebody ties a label to your coat and lifts you, quite gently, onto a shelf. One {{trade}}, damaged. You may be collected by anyone who can give your name.
  - name: Six
    when: { becomes: minutes == 0 }
    if: ending == "" and health > 0
    then:
      - change: 'endings: push Six O’Clock'
      - end: Six O’Clock
        text: Overhead, six strikes, and the whole Office breathes out. They find you on Platform Two with ash on your sleeves. For a moment the smoke above the station sounds like somebody calling a child in to tea.
  - name: Handled with care
    when: { becomes: foes.strongroom.mood == "soothed" }
    if: not gentle and not any(foes, it.struck)
    then: [{ change: 'gentle: set true' }, { notify: Handled with care, style: achievement }]
  - name: Stocktaking
    when: { becomes: 'all(rooms, it.found)' }
    if: not thorough
    then: [{ change: 'thorough: set true' }, { notify: Stocktaking, style: achievement }]
  - name: Cutting it fine
    when: { action: leave }
    if: not punctual and minutes <= 10 and param.with != "nothing"
    then: [{ change: 'punctual: set true' }, { notify: Cutting it fine, style: achievement }]

widgets:
  - { type: bar, variable: health, color: '#b5483a', place: top }
  - { type: value, variable: minutes, place: top }
  - { type: value, variable: pence, place: top }
  - { type: value, variable: room, if: not fighting, place: top }
  - {
      type: bar,
      name: Flock,
      variable: foes.umbrellas.fight,
      if: fighting,
      color: '#5f7f96',
      place: top,
    }
  - {
      type: bar,
      name: Hands,
      variable: foes.gloves.fight,
      if: fighting,
      color: '#5f7f96',
      place: top,
    }
  - {
      type: bar,
      name: Jangle,
      variable: foes.keys.fight,
      if: fighting,
      color: '#5f7f96',
      place: top,
    }
  - {
      type: bar,
      name: Temper,
      variable: foes.tempers.fight,
      if: fighting,
      color: '#5f7f96',
      place: top,
    }
  - {
      type: bar,
      name: Winks,
      variable: foes.sleep.fight,
      if: fighting,
      color: '#5f7f96',
      place: top,
    }
  - {
      type: bar,
      name: Keeper,
      variable: foes.strongroom.fight,
      if: fighting,
      color: '#5f7f96',
      place: top,
    }

  # No room offers more than four of these at once.
  - type: buttons
    place: composer
    choices:
      - { name: Strike, action: strike, say: I hit out at it. }
      - {
          name: Soothe,
          if: 'fighting and not foes[room].struck',
          action: soothe,
          say: I speak to it gently.,
        }
      - { name: Slip by, action: slip, say: I watch for my moment and slip by. }
      - {
          name: Tea,
          if: fighting and health <= 8 and bag.tea.qty > 0,
          action: use,
          params: { item: tea },
          say: I gulp some tea.,
        }
      - {
          name: Run,
          if: health > 8 or bag.tea.qty == 0,
          action: run,
          say: I run back the way I came.,
        }
      - { name: Search, action: search, say: I search the place. }
      - { name: Try lock, action: open, say: I set to work on the lock. }
      - { name: Use key, if: bag.key.qty > 0, action: unlock, say: I try my key. }
      - { name: Ask her, action: invite, say: I ask her to come with me. }
      - {
          name: Rest,
          if: room == "waiting" and health < 18,
          action: rest,
          say: I sit by the fire a while.,
        }
      - { name: Buy, action: buy, say: I count out my pennies. }
      - { name: Lift, action: lift, say: I take the lift up. }
      - { name: Be Keeper, action: stay, say: 'I put on the Keeper’s cap, for good.' }
      - {
          name: Claim both,
          if: bag.own_name.qty > 0 and party.dot.joined and bag.ticket.qty > 1,
          action: leave,
          params: { with: both },
          say: I put two tickets on the counter.,
        }
      - {
          name: Claim name,
          if: bag.own_name.qty > 0 and not (party.dot.joined and bag.ticket.qty > 1),
          action: leave,
          params: { with: name },
          say: I sign for my name.,
        }
      - {
          name: Claim Dot,
          if: party.dot.joined and not (bag.own_name.qty > 0 and bag.ticket.qty > 1),
          action: leave,
          params: { with: Dot },
          say: I sign for the child.,
        }
      - {
          name: Give up,
          if: bag.own_name.qty == 0 and not party.dot.joined,
          action: leave,
          params: { with: nothing },
          say: I hand back my ticket and go home.,
        }
      - {
          name: Go down,
          if: room == "counter",
          action: go,
          params: { to: umbrellas },
          say: I go down the stairs.,
        }
      - {
          name: Strongroom,
          if: ways contains "strongroom" and not (room == "ledgers" and locked),
          action: go,
          params: { to: strongroom },
          say: I go into the Strongroom.,
        }
      - {
          name: Furnace,
          if: ways contains "furnace",
          action: go,
          params: { to: furnace },
          say: I follow the warmth to the Furnace.,
        }
      - {
          name: Ledgers,
          if: ways contains "ledgers",
          action: go,
          params: { to: ledgers },
          say: I go through to Ledgers.,
        }
      - {
          name: Sleep,
          if: ways contains "sleep",
          action: go,
          params: { to: sleep },
          say: I take the door marked Sleep.,
        }
      - {
          name: Tempers,
          if: ways contains "tempers",
          action: go,
          params: { to: tempers },
          say: I take the door marked Tempers.,
        }
      - {
          name: Stall,
          if: ways contains "stall",
          action: go,
          params: { to: stall },
          say: I make for the gas lamp.,
        }
      - {
          name: Waiting,
          if: ways contains "waiting",
          action: go,
          params: { to: waiting },
          say: I go into the Waiting Room.,
        }
      - {
          name: Keys,
          if: ways contains "keys",
          action: go,
          params: { to: keys },
          say: I go through to Keys.,
        }
      - {
          name: Gloves,
          if: ways contains "gloves",
          action: go,
          params: { to: gloves },
          say: I go through to Gloves.,
        }
      - {
          name: Trunks,
          if: ways contains "trunks",
          action: go,
          params: { to: trunks },
          say: I go through to Trunks.,
        }
      - {
          name: Umbrellas,
          if: ways contains "umbrellas" and room != "counter",
          action: go,
          params: { to: umbrellas },
          say: I go back to Umbrellas.,
        }
      - {
          name: Counter,
          if: ways contains "counter",
          action: go,
          params: { to: counter },
          say: I climb back to the Counter.,
        }

  - { type: roster, variable: foes, if: fighting, columns: [fight, guard, pride, watch] }
  - { type: roster, variable: locks, if: locked, columns: [strength] }
  - type: shop
    variable: wares
    format: '{value}p'
    buttons: [{ name: Buy, action: buy, say: 'I point. "{{it.name}}, please."' }]
  - type: buttons
    choices:
      - { name: Haggle, action: haggle, say: I ask if that is her best price. }
      - {
          name: Rest,
          if: not fighting and health < 18,
          action: rest,
          say: I sit down for twenty minutes.,
        }
      - { name: Run, action: run, say: I run back the way I came. }
  - { type: map, name: The Office, from: rooms, variable: room }
  - type: roster
    variable: party
    if: party.dot.joined
    columns: [marbles]
    buttons: [{ name: Roll a marble, action: marble, say: '"Now, Dot!"' }]
  - type: roster
    variable: bag
    buttons:
      - { name: Drink, if: it.id == "tea", action: use, say: I unscrew the flask and drink. }
      - { name: Spend, if: it.id == "half_hour", action: use, say: I let the half hour out. }

pictures:
  - { id: vault, file: assets/vault.svg, caption: Umbrellas }
  - { id: bench, file: assets/bench.svg, caption: The Waiting Room }
  - { id: desk, file: assets/desk.svg, caption: The Strongroom }

theme:
  font: serif
  headingFont: serif
  light: { page: '#f3ecdc', surface: '#fbf7ec', text: '#26231d', accent: '#1f5c4a' }
  dark: { page: '#121a19', surface: '#1b2624', text: '#e9e2d0', accent: '#e3b765' }

tests:
  - name: The other mitten
    answers: { who: Robin, trade: night nurse, marks: { wits: 2, manners: 2 } }
    steps:
      - say: I go down the stairs.
        does: [{ action: go, params: { to: umbrellas } }]
        reply: Forty thousand umbrellas hang from the vault, each still dripping from the day it was left. An old black one with a malacca handle lets go, opens, and drops between you and the doors. The rest begin to rustle.
        expect: room == "umbrellas" and minutes == 205
      - say: I walk straight past, and they don't notice a thing.
        does: [{ action: slip }]
        dice: [4, 3]
        reply: They notice. You get three steps before the whole flock comes down, all ribs and ferrules, and something with a duck's head takes you hard behind the ear.
        expect: health == 15
      - say: I hold out my palm and say, "Looks like rain."
        does: [{ action: soothe }]
        dice: [16, 5]
        reply: Nobody has said that here for years. A shiver goes round the vault. The old one sidles up, and opens over your head with a small, shy creak. You stand under it for as long as seems polite.
        expect: foes.umbrellas.mood == "soothed"
      - say: I go on into Gloves, and shake hands with every one that will let me.
        does: [{ action: go, params: { to: gloves } }, { action: soothe }, { action: search }]
        dice: [15, 6, 14]
        reply: They come at you on their fingertips, hundreds of them, and then they form a queue. Kid, wool, one boxing. The last is a child's red mitten, and it will not let go of your thumb.
        expect: bag.mitten.qty == 1
      - say: Somebody is counting, next door. I follow the sound.
        does: [{ action: go, params: { to: waiting } }]
        reply: |
          A coal fire, a stopped clock. On the bench sits a girl of nine with a label on her coat and one hand tucked under her arm.

          "I'm not lost," she says. "I was told to wait here and not move."
        told: Dot is nine
        notTold: their own mother
      - say: I kneel and hold out the mitten. "I think I've been sent to fetch you."
        does: [{ action: invite }]
        dice: [9]
        reply: |
          She checks it for holes. She puts it on. "You took your time," she says, and climbs down, and does up her top button with a little sideways tug.

          You have only ever seen one other person do that. And you have only the one ticket.
        expect: party.dot.joined and bag.ticket.qty == 1

  - name: Gently, all the way down
    answers: { trade: night nurse, marks: { wits: 1, manners: 3 } }
    steps:
      - { action: go, params: { to: umbrellas } }
      - { action: soothe, dice: [7, 5] }
      - { action: go, params: { to: gloves } }
      - { action: soothe, dice: [4, 2], expect: health == 16 and pence == 1 }
      - { action: soothe, dice: [5, 6] }
      - { action: go, params: { to: waiting } }
      - { action: invite, dice: [10], expect: not party.dot.joined }
      - { action: invite, dice: [11], expect: party.dot.joined }
      - { action: rest, expect: health == 18 and minutes == 150 }
      - { action: go, params: { to: stall } }
      - { action: buy, params: { item: hat }, notice: No credit, expect: pence == 1 }
      - { action: haggle, dice: [8], expect: wares.hat.price == 6 and wares.ticket.price == 15 }
      - { action: go, params: { to: tempers } }
      - { action: go, params: { to: ledgers }, notice: barred, expect: room == "tempers" }
      - { action: soothe, dice: [8, 4], expect: health == 12 }
      - { action: use, params: { item: tea }, expect: health == 18 and bag.tea.qty == 1 }
      - { action: soothe, dice: [9, 6] }
      - { action: soothe, dice: [9, 4], expect: foes.strongroom.pride == 18 and pence == 1 }
      - { action: search, dice: [6, 4, 4], expect: pence == 9 }
      - { action: go, params: { to: ledgers } }
      - say: I read the register.
        does: [{ action: search }]
        dice: [6]
        reply: You read it twice.
        told: their own mother
        expect: foes.strongroom.pride == 15
      - { action: go, params: { to: strongroom }, notice: locked, expect: room == "ledgers" }
      - { action: open, params: { how: pick }, dice: [15] }
      - { action: go, params: { to: strongroom } }
      - { action: soothe, dice: [8, 6] }
      - { action: soothe, dice: [8, 6] }
      - { action: marble }
      - { action: marble, expect: bag.own_name.qty == 1 and bag.ticket.qty == 2 and gentle }
      - { action: lift }
      - { action: leave, params: { with: both }, expect: ending == "Nothing Left Behind" }
      - {
          restart: true,
          expect: gentle and endings contains "Nothing Left Behind" and not party.dot.joined,
        }

  - name: By main force
    answers: { trade: piano mover, marks: { arm: 3, wits: 1 } }
    steps:
      - { action: go, params: { to: umbrellas } }
      - { action: strike, dice: [4, 3], expect: health == 16 }
      - { action: soothe, notice: will not listen, expect: minutes == 200 }
      - { action: strike, dice: [5, 4], expect: foes.umbrellas.mood == "beaten" and pence == 6 }
      - { action: go, params: { to: trunks } }
      - { action: open, params: { how: force }, dice: [5], expect: health == 14 }
      - { action: open, params: { how: force }, dice: [6], expect: pence == 18 }
      - { action: go, params: { to: keys } }
      - { action: run, expect: room == "trunks" }
      - { action: go, params: { to: keys } }
      - { action: strike, dice: [7, 6], expect: pence == 25 }
      - { action: search, dice: [8], expect: bag.key.qty == 1 }
      - { action: go, params: { to: stall } }
      - { action: haggle, dice: [12], expect: wares.bat.price == 8 }
      - { action: buy, params: { item: bat }, expect: pence == 17 }
      - { action: buy, params: { item: hat }, expect: pence == 8 and stats.manners == 2 }
      - { action: go, params: { to: tempers } }
      - { action: strike, dice: [8, 2] }
      - { action: strike, dice: [8, 2], expect: pence == 16 }
      - { action: go, params: { to: ledgers } }
      - { action: unlock, expect: bag.key.qty == 0 and not locked }
      - { action: go, params: { to: strongroom } }
      - { action: strike, dice: [11, 6], expect: foes.strongroom.fight == 8 }
      - { action: strike, dice: [11, 4], expect: bag.ticket.qty == 1 and not gentle }
      - { action: lift }
      - { action: leave, params: { with: Dot }, notice: no child }
      - { action: leave, params: { with: name }, expect: ending == "By Name" }

  - name: Twelve rooms and one ticket
    answers: { trade: proofreader, marks: { wits: 3, arm: 1 } }
    steps:
      - { action: go, params: { to: umbrellas } }
      - { action: slip, dice: [9] }
      - { action: go, params: { to: trunks } }
      - { action: go, params: { to: keys } }
      - { action: slip, dice: [8] }
      - { action: go, params: { to: stall } }
      - { action: go, params: { to: waiting } }
      - { action: invite, dice: [16] }
      - { action: go, params: { to: gloves } }
      - { action: run }
      - { action: go, params: { to: stall } }
      - { action: go, params: { to: tempers } }
      - { action: slip, dice: [12] }
      - { action: go, params: { to: ledgers } }
      - { action: go, params: { to: tempers } }
      - { action: go, params: { to: sleep } }
      - { action: slip, dice: [9, 1], expect: health == 17 and minutes == 115 }
      - { action: slip, dice: [9, 1] }
      - { action: slip, dice: [9, 1] }
      - { action: slip, dice: [9, 1] }
      - { action: slip, dice: [9, 1] }
      - { action: slip, dice: [10], expect: foes.sleep.mood == "outwitted" }
      - { action: go, params: { to: furnace } }
      - { action: go, params: { to: strongroom }, expect: thorough }
      - {
          action: attempt,
          params: { stat: wits, difficulty: 15 },
          dice: [10],
          expect: foes.strongroom.watch == 19,
        }
      - { action: slip, dice: [14], expect: bag.own_name.qty == 1 }
      - { action: go, params: { to: ledgers } }
      - { action: go, params: { to: strongroom }, expect: not locks.ledgers.shut }
      - { action: lift, expect: minutes == 15 }
      - { action: attempt, params: { stat: manners, difficulty: 20 }, dice: [3] }
      - { action: leave, params: { with: both }, notice: 'One ticket, one article.' }
      - { action: leave, params: { with: Dot }, expect: ending == "Called For" and punctual }

  - name: The cap fits
    answers: { trade: proofreader, marks: { wits: 3, arm: 1 } }
    steps:
      - { action: go, params: { to: umbrellas } }
      - { action: slip, dice: [9] }
      - { action: go, params: { to: trunks } }
      - { action: go, params: { to: keys } }
      - { action: slip, dice: [8] }
      - { action: go, params: { to: stall } }
      - { action: go, params: { to: tempers } }
      - { action: slip, dice: [12] }
      - { action: go, params: { to: sleep } }
      - { action: slip, dice: [10] }
      - { action: search, dice: [4] }
      - { action: use, params: { item: half_hour }, expect: minutes == 185 }
      - { action: go, params: { to: furnace } }
      - { action: unlock, expect: minutes == 220 }
      - { action: go, params: { to: strongroom } }
      - { action: strike, dice: [15, 6] }
      - { action: strike, dice: [15, 6] }
      - { action: strike, dice: [15, 6] }
      - { action: stay, expect: ending == "The New Keeper" }

  - name: Thinking better of it
    steps:
      - { action: go, params: { to: umbrellas } }
      - { action: run }
      - { action: leave, params: { with: nothing }, expect: ending == "The First Bus Home" }

  - name: One blow too many
    steps:
      - { set: { room: tempers, health: 2, minutes: 5 } }
      - say: I hit it.
        does: [{ action: strike }]
        dice: [1, 4]
        reply: It boils over.
        told: onto a shelf
        expect: ending == "Handed In" and len(endings) == 1

  - name: Out of time
    steps:
      - { set: { minutes: 5 } }
      - { say: What time is it?, reply: Five to., told: Six is near, expect: minutes == 5 }
      - say: I vault the counter.
        does: [{ action: attempt, params: { stat: arm, difficulty: 10 } }]
        dice: [1]
        reply: The clock clears its throat.
        expect: ending == "Six O’Clock"
