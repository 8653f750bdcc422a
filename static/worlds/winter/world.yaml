taleloom: 1
id: winter
name: Two Hundred Pounds of Winter
description: Haul a block of ice across the driest desert on earth. It is your cargo, your only money, and all that you have to drink.
author: Taleloom
language: en
cover: assets/cover.svg
tags: [survival, historical, dice]

settings:
  playerName: Carter

openings:
  - name: The quay at Caleta Negra
    text: |
      It was cut from a pond in Massachusetts, and it has been a hundred and four days at sea. There is an oak leaf inside it.

      "Two hundred pounds," says the shipping clerk, who cannot stop touching it. "Mr Harbottle's daughter is getting married at the Santa Rita nitrate works, and she has read about sorbet. Get **fifty pounds** of this to his kitchen and he tears up your father's debt. It is **ninety miles**. There are no wells."

      "Then what do I drink?"

      The clerk looks at the ice. So does Bishop, your mule.

      You pack it in straw and rope the canvas down. Your father left you the cart, the debt and one piece of advice: *walk in the cool, lie up at noon, and never hurry a mule for nothing.* The sun is going into the Pacific. Ahead, the road climbs into a country where it last rained before you were born.

      Behind you, something goes *tip* on the boards. Then, after a while, *tip*.

entries:
  - name: Narrator
    text: |
      The Atacama Desert, 1884. The player is a carter taking a block of ice ninety miles, from the port of Caleta Negra to the Santa Rita nitrate works. Fifty pounds delivered to Mr Harbottle, the manager, cancels the family's debt. There are no wells.
      Write in the second person and the present tense, in 90 to 150 words: dry, exact, sometimes funny. Each reply covers the current watch and no more. Give it one thing that has not been seen before (a mummified ox, a piano left by the road, a mirage of the port, upside down), and end on a choice with a price.
      The engine counts miles, melting, thirst and the mule's work. Never quote its numbers, and never reach a place before the miles do. Suitable for ages 13 and up.
  - name: Bishop
    text: Bishop is a grey mule of nineteen, named for his expression. He does not talk or do tricks. He has opinions about slopes, and he is right about bad ground more often than the player is.
  - name: The leaf
    keys: [leaf, oak, Massachusetts]
    text: A red oak leaf is frozen in the very middle of the block, and comes a little nearer every day. Nobody on this road has seen an oak, or an autumn.

  # Each meeting lasts for a stretch of road, so that no pace can step over it.
  - name: The fog farmer
    if: miles >= 12 and miles < 24
    text: |
      Once, on this stretch: Doña Eulalia, who hangs her dead husband's shirts on a ridge to catch fog, and wrings out a cup a day. She will give a "fleece" for 8 pounds of ice, or "barley" for 5. She wants it for her one geranium. If treated kindly, she says that the salt flat will bear a light cart behind a fresh mule, and nothing else.
  - name: The rider
    if: miles >= 30 and miles < 42
    text: |
      Once, on this stretch: Nilo, aged twelve, riding to the coast for quinine that will come too late. There is typhoid in the workers' rows at Santa Rita. Sister Amparo says that fifty pounds of ice would carry nineteen children through the worst night. His sister Chela is one. He is very thirsty and too proud to ask. If given 3 pounds, he leaves his "peaches" on the cart.
  - name: The salt flat
    if: miles >= 45 and miles < 57
    text: |
      The road bends north around a salt flat, a white crust over black brine. Straight across saves twelve miles. One set of wheel tracks goes out, and stops. Only a ruling takes the player across: describe the temptation, and never settle it yourself.
  - name: The garrison
    if: miles >= 63 and miles < 75
    text: |
      Once, on this stretch: Sergeant Quispe and two ragged privates guard a telegraph pole with no wire. Nobody has told them that the war ended last year. They mean to requisition 15 pounds of ice, with a receipt: let the player answer first. A ruling says whether they are talked down, outwitted, or told the truth, which is the hardest on them. If they go home, they leave their bedding, which is "straw".
  - name: Santa Rita
    if: miles >= 90
    text: |
      The player has reached Santa Rita. Uphill are paper lanterns and Mr Harbottle, holding the note of debt; his daughter Edith has not been told about the fever. Downhill is the schoolroom where Sister Amparo has nineteen children with typhoid. Each door needs fifty pounds. Let both plead, and make neither a villain. Only the player decides.
  - name: Parched
    if: thirst >= 70
    text: The player is badly dried out. Their tongue is thick, and their dead father sometimes walks beside the cart, criticising the knots.
  - name: Bishop is failing
    if: mule <= 25
    text: Bishop stumbles, and has stopped objecting to things. Make it plain that he needs rest or water.

variables:
  ice:
    type: number
    description: Fifty pounds clears the debt.
    start: 200
    min: 0
    max: 200
    spent: true
    maxRise: 0
    maxFall: 20
    behaviorRules: |
      Pounds of ice left. Subtract only what is traded, given, stolen or broken off in the story: a gift is -3, a trade -5 to -8, a robbery -15.
      The engine counts melting, all drinking and whatever a ruling has paid.
  miles: { type: number, start: 0, min: 0, max: 90, model: read }
  thirst:
    type: number
    description: At 100 you do not get up.
    start: 10
    min: 0
    max: 100
    maxRise: 10
    maxFall: 10
    behaviorRules: |
      0 is fresh and 100 is death. Digging, running or a fight is +10. A drink from a stranger is -10.
      The engine adds the thirst of every watch, so most turns need nothing.
  mule:
    type: number
    name: Bishop
    description: His strength. Rest and water bring it back.
    start: 80
    min: 0
    max: 100
    maxRise: 5
    maxFall: 15
    behaviorRules: |
      The mule's strength. Real care, such as picking out his hooves, is +5. A fall or a fright is -10, cruelty -15.
      The engine counts hauling, rest and feed, so most turns need nothing.
  pace:
    type: string
    options: [walk, push, rest]
    behaviorRules: |
      How the player spends this watch: "walk" for steady travel, "push" for a forced march, "rest" for lying up in shade or staying put. Talk by the roadside does not stop a walk. Set it whenever it differs from the last watch.
  watch:
    type: string
    options: [dusk, night, dawn, noon]
    model: read
    behaviorRules: The part of the day that this reply covers. Nights freeze, and noon is deadly.
  weather: { type: string, options: [clear, wind, fog], model: read }
  wrapping:
    type: number
    description: Each layer saves a pound in every watch of daylight.
    start: 2
    min: 0
    max: 3
    model: read
  melt:
    type: number
    name: Melting
    description: What the next watch costs at this pace.
    model: hidden
    formula: >-
      if(watch == "night", 0,
      if(watch == "noon", if(pace == "rest", 3, 8), 2)
      + (3 - wrapping) - if(weather == "fog", 1, 0))
  block:
    type: string
    model: hidden
    formula: if(ice >= 150, "whole", if(ice >= 100, "worn", if(ice >= 50, "half", "sliver")))
  pack:
    type: json
    name: In the cart
    start: [straw, barley, peaches]
    behaviorRules: |
      Supplies, as plain words. Push "straw", "fleece", "barley" or "peaches" when the player gains one, and delete one that is traded or lost. The engine removes one that is used.
  settled:
    type: json
    description: The bargains of the road, each of which is struck once.
    options: [fleece, barley, rider, garrison]
    unique: true
    model: hidden
    player: hidden
  next_crossing:
    type: number
    description: The turn from which Bishop will face the salt again.
    min: 0
    model: hidden
    player: hidden

behaviors:
  - name: Set out
    when: start
    then:
      - audio: desert

  # Every turn on the road is one watch.
  - name: The watch passes
    when: turn
    if: miles < 90
    then:
      - change: 'ice: -melt'
      - change: 'thirst: +5'
      - change:
          variable: watch
          formula: 'if(watch == "dusk", "night", if(watch == "night", "dawn", if(watch == "dawn", "noon", "dusk")))'
  - name: Travel
    when: turn
    if: pace != "rest" and miles < 90
    then:
      - change: 'miles: +if(pace == "push", 5, 3)'
      - change: 'mule: -if(pace == "push", 18, 5)'
  - name: Rest
    when: turn
    if: pace == "rest" and miles < 90
    then:
      - change: 'mule: +10'
  - name: The noon sun
    when: turn
    if: watch == "noon" and pace != "rest" and miles < 90
    then:
      - change: 'thirst: +10'
      - change: 'mule: -5'
  - name: Tomorrow's weather
    when: turn
    if: watch == "night" and miles < 90
    then:
      - change: { variable: weather, pick: [clear, wind, fog], weights: [3, 1, 1] }
  - name: The wind gets in
    when: { becomes: weather == "wind" }
    then:
      - change: 'wrapping: -1'
      - notify: The wind has torn a layer off the ice.
        style: warning
  - name: The fog comes inland
    when: { becomes: weather == "fog" }
    then:
      - change: 'thirst: -10'
      - notify: Sea fog. You suck the wet from the canvas.

  # Thresholds
  - name: Thirst warning
    when: { becomes: thirst >= 70 }
    then:
      - notify: You have stopped sweating. Drink soon.
        style: danger
  - name: Mule warning
    when: { becomes: mule <= 25 }
    then:
      - notify: Bishop is nearly spent. Rest him, feed him or water him.
        style: danger
  - name: Arrive
    when: { becomes: miles >= 90 }
    then:
      - change: 'pace: set rest'
      - audio: desert
        do: stop
        seconds: 3
      - notify: Santa Rita, with {{ice}} pounds. There are two doors, and each needs fifty.
        style: achievement

  # Endings
  - name: Too little
    when: { becomes: miles >= 90 and ice < 50 }
    if: ice > 0 and ending == ""
    then:
      - end: A Piece of the Cold
        text: |
          It is too little for a wedding, and too little for a ward. Sister Amparo takes it anyway, and goes along the cots choosing. A girl called Chela keeps the leaf. All her life she will tell people that she once touched Massachusetts.
  - name: Melted
    when: { becomes: ice <= 0 }
    if: ending == ""
    then:
      - end: One Oak Leaf
        text: You lift the canvas on wet straw and a red leaf. By the time you have picked it up, the straw is dry.
  - name: Dead of thirst
    when: { becomes: thirst >= 100 }
    if: ending == ""
    then:
      - end: Delivered in Good Order
        text: |
          Bishop walks on without you, since he knows the road. For years the carters will tell of the one who died of thirst while leaning on {{ice}} pounds of water.
  - name: Bishop stops
    when: { becomes: mule <= 0 }
    if: miles < 90 and ending == ""
    then:
      - end: The Bishop Resigns
        text: |
          He folds his legs in the road, and that is his last word. You cut the harness and sit with him while he drinks the whole cargo. Two nights later you start for the coast, side by side, not speaking.

actions:
  - id: pace
    hidden: true
    if: miles < 90
    means: The player walks on, forces the march or lies up for this watch.
    params:
      pace: { options: [walk, push, rest] }
    then:
      - change: 'pace: set {{param.pace}}'

  # Supplies
  - id: drink
    if: miles < 90 and thirst > 0
    means: The player drinks some of the ice.
    require:
      - { if: ice > 3, else: That is the last of the ice. }
    then:
      - change: 'ice: -3'
      - change: 'thirst: -25'
      - audio: pick
      - context: The ice tastes of a pond.
  - id: water
    name: Water Bishop
    if: miles < 90
    means: The player melts ice for Bishop, the mule.
    require:
      - { if: ice > 6, else: There is too little ice. }
      - { if: mule < 100, else: He wants none. }
    then:
      - change: 'ice: -6'
      - change: 'mule: +20'
      - audio: pick
      - context: Bishop drinks it from the player's hat.
  - id: use
    hidden: true
    means: The player eats the peaches, feeds Bishop the barley, or wraps the ice in straw or fleece.
    params:
      item: { from: pack }
    require:
      - if: '["straw", "fleece", "barley", "peaches"] contains param.item'
        else: That is neither food nor wrapping.
      - if: wrapping < 3 or param.item == "barley" or param.item == "peaches"
        else: The ice is as snug as it can be. Save that for after a wind.
    then:
      - change: 'pack: delete "{{param.item}}"'
      - if: param.item == "straw" or param.item == "fleece"
        then:
          - change: 'wrapping: +if(param.item == "fleece", 2, 1)'
          - notify: You pack the {{param.item}} around the ice.
      - if: param.item == "barley"
        then:
          - change: 'mule: +25'
          - notify: Bishop accepts the barley as no more than his due.
      - if: param.item == "peaches"
        then:
          - change: 'thirst: -35'
          - notify: You drink the syrup first.

  # The meetings have no buttons, which would give them away before the narrator does.
  - id: trade
    hidden: true
    if: miles >= 12 and miles < 24
    means: The player gives Doña Eulalia ice for her goods.
    params:
      item: { name: Her goods, options: [fleece, barley] }
    require:
      - { if: not settled contains param.item, else: She had only the one. }
    then:
      - change: 'ice: -if(param.item == "fleece", 8, 5)'
      - change: 'pack: push {{param.item}}'
      - change: 'settled: push {{param.item}}'
  - id: give
    name: Give Nilo a drink
    hidden: true
    if: miles >= 30 and miles < 42 and not settled contains "rider"
    means: The player gives ice to Nilo, the boy on horseback.
    then:
      - change: 'ice: -3'
      - change: 'pack: push peaches'
      - change: 'settled: push rider'
  - id: parley
    name: Face the garrison
    hidden: true
    if: miles >= 63 and miles < 75 and not settled contains "garrison"
    means: The player tries to talk down, outwit or slip past the soldiers.
    then:
      - change: 'settled: push garrison'
    check: { roll: 1d20, against: 8 }
    fail:
      - change: 'ice: -15'
      - notify: Sergeant Quispe writes you a receipt.
        style: warning

  # Risks
  - id: cross
    name: Risk the salt flat
    if: miles >= 45 and miles < 57
    means: The player drives straight across the salt flat.
    require:
      - { if: turn >= next_crossing, else: Bishop will not face it again yet. }
    then:
      - change: 'next_crossing: set turn + 2'
    check: { roll: 1d20 + floor(mule / 10) - floor(ice / 20), against: 11 }
    pass:
      - change: 'miles: +12'
      - notify: The crust holds, and you save twelve miles.
        style: achievement
      - context: The crust ticked under the wheels all the way across.
    fail:
      - change: 'ice: -(2d6 + 8)'
      - change: 'mule: -15'
      - audio: crack
      - notify: A wheel goes through, and brine eats into the ice.
        style: danger
      - context: The salt crust broke under the cart. The player has dragged it back to the road, with less ice and a shaken mule.
  - id: attempt
    name: Chance it
    hidden: true
    means: Any other risky deed, such as climbing, digging, stealing or fighting.
    params:
      difficulty: { options: [8, 12, 16], start: 12, means: 8 is chancy and 16 is desperate. }
    check: { roll: 1d20 - floor(thirst / 25), against: param.difficulty }
    fail:
      - change: 'thirst: +10'

  # The two doors
  - id: ward
    name: Take it to the children
    hidden: true
    if: miles >= 90 and ending == ""
    means: The player gives the ice to the sick children alone.
    then:
      - change: 'ice: -50'
      - end: Nineteen Children
        text: |
          The fevers break at four in the morning, one after another, like hens waking. Mr Harbottle adds the ice to your debt. You will be eleven years paying it, and in all that time nobody in the workers' rows will let you buy your own dinner.
  - id: wedding
    name: Take it to the wedding
    hidden: true
    if: miles >= 90 and ending == ""
    means: The player delivers the ice to Mr Harbottle's wedding alone.
    then:
      - change: 'ice: -50'
      - end: Sorbet
        text: |
          Mr Harbottle tears the note across, and sends you out a spoonful on a saucer. You are the first of your family to be free. It is lemon, and it is the best thing that you ever tasted, and from the kitchen step you can see the lamp in the schoolroom.
  - id: share
    name: Saw it in two
    hidden: true
    if: miles >= 90 and ending == ""
    means: The player divides the ice between both doors.
    require:
      - { if: ice >= 100, else: Each door needs fifty pounds. }
    then:
      - change: 'ice: -100'
      - end: Winter Enough
        text: |
          You saw it in two on the schoolroom step, and the oak leaf slides out into your hand. Uphill, eighty guests eat lemon sorbet. Downhill, nineteen children see the morning. You walk home owing nothing to anyone but the mule.

widgets:
  - { type: bar, variable: ice, color: '#3d9bc4', place: top }
  - { type: bar, variable: thirst, color: '#c8552b', place: top }
  - { type: bar, variable: mule, color: '#8c7a5b', place: top }
  - { type: value, variable: watch, place: top }
  - type: picture
    variable: block
    pictures:
      whole: assets/ice-whole.svg
      worn: assets/ice-worn.svg
      half: assets/ice-half.svg
      sliver: assets/ice-sliver.svg
  - { type: bar, variable: miles, color: '#b98a2e' }
  - { type: value, variable: melt, format: '{value} lb a watch' }
  - { type: value, variable: wrapping, format: '{value} of 3 layers' }
  - { type: value, variable: weather }
  - { type: inventory, variable: pack, slots: 6, action: use }
  - type: buttons
    place: composer
    if: miles < 90
    choices:
      - { name: Walk on, action: pace, params: { pace: walk }, say: I walk on. }
      - { name: Push hard, action: pace, params: { pace: push }, say: I push hard. }
      - {
          name: Lie up,
          action: pace,
          params: { pace: rest },
          say: I lie up in the shade of the cart.,
        }
  # A choice with words is a turn, so the narrator tells the ending.
  - type: buttons
    place: composer
    if: miles >= 90
    choices:
      - { name: Take it to the children, action: ward, say: I turn Bishop downhill. }
      - { name: Take it to the wedding, action: wedding, say: I turn Bishop uphill. }
      - { name: Saw it in two, action: share, say: I ask for a saw. }

backgrounds:
  - { id: dusk, file: assets/dusk.svg, if: watch == "dusk" }
  - { id: night, file: assets/night.svg, if: watch == "night" }
  - { id: dawn, file: assets/dawn.svg, if: watch == "dawn" }
  - { id: noon, file: assets/noon.svg, if: watch == "noon" }

audio:
  tracks:
    - { id: desert, kind: ambience, file: assets/desert.wav, volume: 0.35, fadeIn: 3, model: false }
    - { id: pick, kind: effect, file: assets/pick.wav, volume: 0.4, model: false }
    - { id: crack, kind: effect, file: assets/crack.wav, duck: true, model: false }

theme:
  light: { page: '#f7ecd9', surface: '#fffaf0', text: '#33241a', accent: '#17607f' }
  dark: { page: '#131828', surface: '#1d2438', text: '#efe6d6', accent: '#8fd3ee' }
  font: serif
  headingFont: serif
  messages: book

tests:
  - name: Walking, pushing and resting
    steps:
      - {
          say: I walk on.,
          reply: The road climbs.,
          expect: ice == 197 and miles == 3 and mule == 75 and watch == "night",
        }
      - { action: pace, params: { pace: push } }
      - { say: I push hard., reply: Stars., expect: ice == 197 and miles == 8 and mule == 57 }
      - {
          say: I lie up.,
          reply: 'You sleep. [pace: set rest]',
          expect: miles == 8 and mule == 67 and watch == "noon",
        }
  - name: Noon punishes travel
    steps:
      - { set: { watch: noon }, expect: melt == 9 }
      - {
          say: I keep going,
          reply: The air shakes.,
          expect: ice == 191 and thirst == 25 and mule == 70,
        }
      - { set: { watch: noon, pace: rest }, expect: melt == 4 }
  - name: Wind strips the ice, and fog spares it
    steps:
      - { set: { weather: wind }, expect: wrapping == 1 and melt == 4 }
      - { set: { weather: fog }, expect: thirst == 0 and melt == 3 }
  - name: The cargo is the water
    steps:
      - { set: { thirst: 75, mule: 20 } }
      - { action: drink, expect: ice == 197 and thirst == 50 }
      - { action: water, expect: ice == 191 and mule == 40 }
  - name: Supplies are used once
    steps:
      - { set: { thirst: 50, mule: 50 } }
      - { action: use, params: { item: straw }, expect: wrapping == 3 }
      - { action: use, params: { item: barley }, expect: mule == 75 }
      - { action: use, params: { item: peaches }, expect: thirst == 15 and len(pack) == 0 }
      - { action: use, params: { item: peaches }, expect: thirst == 15 }
      - { say: I trade, reply: 'She nods. [ice: -8] [pack: push "fleece"]', expect: ice == 190 }
      - { action: use, params: { item: fleece }, expect: pack contains "fleece" }
  - name: A light cart and a fresh mule cross the salt
    steps:
      - { set: { miles: 45, mule: 100, ice: 19 } }
      - { action: cross, expect: miles == 57 }
  - name: A heavy cart and a tired mule go through
    steps:
      - { set: { miles: 45, mule: 9 } }
      - {
          action: cross,
          expect: miles == 45 and ice >= 180 and ice <= 190 and ending == "The Bishop Resigns",
        }
  - name: A hard road, stretch by stretch
    steps:
      - { set: { miles: 12, thirst: 70, mule: 25 } }
      - { say: I greet her, reply: Shirts on a ridge. }
      - { set: { miles: 30 } }
      - { say: I share the ice, reply: 'Nilo drinks. [ice: -3]' }
      - { set: { miles: 45, watch: dusk } }
      - { say: I keep to the road, reply: The salt glitters. }
      - { set: { miles: 63 } }
      - { say: The war is over, reply: The sergeant sits down., expect: miles == 66 and mule == 5 }
  - name: A hundred pounds serves both doors
    steps:
      - { set: { miles: 87, ice: 103 } }
      - { say: I walk on., reply: Chimneys., expect: miles == 90 and ice == 100 and pace == "rest" }
      - { say: I look around, reply: Two doors., expect: ice == 100 }
      - { action: share, expect: ending == "Winter Enough" }
  - name: With less, the children
    steps:
      - { set: { miles: 90, ice: 99 } }
      - { action: share, expect: ending == "" }
      - { action: ward, expect: ending == "Nineteen Children" }
  - name: With less, the wedding
    steps:
      - { set: { miles: 90, ice: 50 } }
      - { action: wedding, expect: ending == "Sorbet" }
  - name: Too little for either
    steps:
      - { set: { miles: 90, ice: 49 }, expect: ending == "A Piece of the Cold" }
  - name: It all melts
    steps:
      - { set: { ice: 3 } }
      - { say: I walk on., reply: Drip., told: One Oak Leaf, expect: ending == "One Oak Leaf" }
  - name: Thirst kills
    steps:
      - { set: { thirst: 95 } }
      - { say: I walk on., reply: The road tilts., expect: ending == "Delivered in Good Order" }
  - name: Words do what the buttons do
    steps:
      - { set: { thirst: 50, mule: 50, watch: night } }
      - say: I drink, water Bishop and push on hard.
        does: [{ action: drink }, { action: water }, { action: pace, params: { pace: push } }]
        reply: 'You share a hatful. [ice: -3]'
        expect: ice == 191 and mule == 52 and miles == 5
      - say: I wrap the ice in a fleece.
        does: [{ action: use, params: { item: fleece } }]
        reply: You turn the cart out looking for one.
        told: You have no fleece.
  - name: Nothing is had without paying
    steps:
      - { set: { miles: 12, ice: 7, watch: night } }
      - say: I will take the fleece.
        does: [{ action: trade, params: { item: fleece } }]
        reply: 'She hands it over. [pack: push "fleece"]'
        retold: She weighs the ice with her eye, and keeps the fleece.
        expect: ice == 7 and not pack contains "fleece"
      - { set: { ice: 100 } }
      - { action: trade, params: { item: fleece }, expect: ice == 92 and pack contains "fleece" }
      - { action: trade, params: { item: fleece }, notice: only the one, expect: ice == 92 }
      - { set: { miles: 30, watch: night } }
      - say: I chip some off for the boy.
        does: [{ action: give }]
        reply: Nilo drinks.
        expect: ice == 89 and len(pack) == 5
  - name: Saying so does not make it so
    steps:
      - { set: { miles: 63, watch: night } }
      - say: I talk the sergeant round, and he waves me on.
        does: [{ action: parley }]
        dice: [7]
        reply: He licks his pencil.
        expect: ice == 185
      - { set: { thirst: 50 } }
      - { action: attempt, dice: [13], expect: thirst == 60 }
  - name: Bishop will not try the salt twice running
    steps:
      - { set: { miles: 45 } }
      - { action: cross, dice: [1, 1, 1], expect: ice == 190 and mule == 65 }
      - { action: cross, dice: [20], notice: will not face it, expect: miles == 45 }
      - { say: I walk on., reply: Salt. }
      - { say: I walk on., reply: More salt. }
      - { action: cross, dice: [20], expect: miles == 63 }
  - name: The doors, in words
    steps:
      - { set: { miles: 90, ice: 99 } }
      - say: I split it between them.
        does: [{ action: share }]
        reply: You measure it twice.
        told: Each door needs fifty pounds.
        expect: ending == "" and ice == 99
      - say: The children, then.
        does: [{ action: ward }]
        reply: Sister Amparo holds the door.
        told: This ends the story
        expect: ending == "Nineteen Children"
