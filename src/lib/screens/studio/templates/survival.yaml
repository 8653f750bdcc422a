taleloom: 1
name: The High Pass
description: Snow has closed the pass. Stay alive until the road crew digs through.
openings:
  - name: The hut
    text: |-
      The bus lies on its side a mile below you, {{user}}, already half buried. The shepherd's hut has a stove, a cot and a door that nearly shuts.

      Outside, the light is going.
entries:
  - name: Narrator
    text: Tell a survival story in spare, physical prose. Every effort costs something. Never act or speak for the player.
  - name: The bus
    keys: [bus, wreck]
    wholeWords: true
    text: The wreck holds a flare, two blankets and wooden seats that would burn. The slope above it is ready to slide.
  # An entry with a condition is sent only while the condition is true.
  - name: Freezing
    if: warmth <= 25
    text: The player is dangerously cold. Their fingers fumble and their thoughts drift.
variables:
  health:
    type: number
    start: 100
    min: 0
    max: 100
    maxRise: 10
    maxFall: 30
    precise: true
    behaviorRules: 100 is unhurt and 0 is dead. A cut is -5 and a bad fall -25. Rest in the warm is +10 at most.
  warmth:
    type: number
    start: 60
    min: 0
    max: 100
    maxRise: 20
    maxFall: 20
    precise: true
    behaviorRules: 100 is snug and 0 is frozen. Going outside is -10 and getting wet -20. A blanket or a hot drink is +10.
  wood:
    type: number
    start: 3
    min: 0
    max: 10
    maxRise: 3
    spent: true
    precise: true
    behaviorRules: Armfuls of firewood. Breaking up furniture is +1. Searches and the stove are counted for you.
actions:
  # With `means`, the player can do it in their own words as well as by its button.
  - id: feed-stove
    name: Feed the stove
    means: The player puts wood on the fire.
    require:
      - { if: wood >= 1, else: There is no wood left. }
    then:
      - change: 'wood: -1'
      - change: 'warmth: +25'
  - id: search
    name: Search for wood
    means: The player goes outside to look for firewood.
    then:
      - change: 'warmth: -10'
    check: { roll: 1d20, against: 10 }
    pass:
      - change: 'wood: +1d3'
  - id: attempt
    name: Chance it
    hidden: true
    means: Any other risky deed, such as climbing or crossing the slope.
    params:
      difficulty: { options: [8, 12, 16], start: 12, means: 8 is chancy and 16 is desperate. }
    check: { roll: 1d20, against: param.difficulty }
    fail:
      - change: 'health: -10'
behaviors:
  # The engine runs these itself, so they happen whatever the model writes.
  - name: The cold creeps in
    when: turn
    then:
      - change: 'warmth: -5'
  - name: Frostbite
    when: turn
    if: warmth <= 0
    then:
      - change: 'health: -20'
  - name: Death
    when: { becomes: health <= 0 }
    then:
      - end: Found in spring
  - name: Rescue
    when: { atTurn: 25 }
    if: health > 0
    then:
      - end: The road is open
tests:
  - name: The stove burns wood
    steps:
      - { action: feed-stove, expect: wood == 2 and warmth == 85 }
  - name: No wood, no fire
    steps:
      - { set: { wood: 0 } }
      - say: I build up the fire.
        does: [{ action: feed-stove }]
        reply: The wood box is empty.
        told: There is no wood left.
      - { action: search, dice: [15, 2], expect: wood == 2 and warmth == 45 }
