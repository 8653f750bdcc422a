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
    precise: true
    behaviorRules: Armfuls of firewood. A search that succeeds is +1 to +3. The stove's use is counted for you.
behaviors:
  # The engine runs these itself, so they happen whatever the model writes.
  - name: The cold creeps in
    when: turn
    then:
      - change: 'warmth: -5'
  - name: Feed the stove
    when: { action: feed-stove }
    if: wood >= 1
    otherwise: There is no wood left.
    then:
      - change: 'wood: -1'
      - change: 'warmth: +25'
      - context: The player has just fed the stove.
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
