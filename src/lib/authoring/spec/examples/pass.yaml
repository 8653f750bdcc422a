taleloom: 1
name: The White Pass
description: Carry the fever medicine over the mountain before the cold takes you.
openings:
  - text: |
      The last roof of Harrow drops out of sight behind you, {{user}}. Ahead, a line of marker
      poles climbs into the snow, and the third one is down. What do you do?
entries:
  - name: Narrator
    text: |
      The player is a courier taking medicine over a winter pass to the village of Eske.
      Write spare, physical prose in the second person, under 150 words. End on a hazard or a choice.
  - name: The refuge
    keys: [refuge, hut, shelter]
    text: A stone hut stands at the sixth mile. Its last guest left in a hurry, without his boots.
  - name: Freezing
    if: warmth <= 20
    text: The player is freezing. Their hands fail at small tasks, and the snow looks restful.
variables:
  warmth:
    type: number
    start: 80
    min: 0
    max: 100
    maxRise: 15
    maxFall: 25
    behaviorRules: |
      Body heat. Wind or a long halt is -10, getting wet -25, real shelter +15.
      The engine already takes 5 each turn and counts fires, so write nothing for those.
  miles:
    type: number
    start: 0
    min: 0
    max: 12
    maxRise: 2
    maxFall: 1
    behaviorRules: Miles walked. Hard going is +1, a clear stretch +2, losing the way -1. Eske is at 12.
  firewood: { type: number, start: 2, min: 0, model: read }
  weather: { type: string, options: [clear, snow, gale], start: clear, model: read }
actions:
  - id: fire
    name: Light a fire
    means: The player lights a fire.
    require:
      - { if: firewood > 0, else: You have nothing left to burn. }
    then:
      - change: 'firewood: -1'
      - change: 'warmth: +30'
behaviors:
  - name: The cold bites
    when: turn
    then:
      - change: 'warmth: -5'
  - name: The weather turns
    when: { every: 3 }
    then:
      - change: { variable: weather, pick: [clear, snow, gale], weights: [2, 2, 1] }
  - name: Arrive
    when: { becomes: miles >= 12 }
    then:
      - end: Eske
        text: A door opens, and someone takes the satchel from your hands.
  - name: Freeze
    when: { becomes: warmth <= 0 }
    if: miles < 12
    then:
      - end: Frozen
widgets:
  - { type: bar, variable: warmth, color: '#c2571f', place: top }
  - { type: bar, variable: miles, place: top }
  - { type: value, variable: firewood, icon: 🪵 }
  - { type: value, variable: weather }
tests:
  - name: A soaking is capped, and a fire costs wood
    steps:
      - { say: I wade the stream, reply: 'The ice breaks. [warmth: -60]', expect: warmth == 50 }
      - { action: fire, expect: warmth == 80 and firewood == 1 }
      - { set: { firewood: 0 } }
      - { action: fire, expect: warmth == 80 }
  - name: Three good stretches reach Eske
    steps:
      - { set: { miles: 6 } }
      - { say: I walk, reply: 'The path holds. [miles: +2]' }
      - { say: I walk, reply: 'The slope eases. [miles: +2]', expect: ending == "" }
      - { say: I walk, reply: 'Lamps, below. [miles: +2]', expect: ending == "Eske" }
  - name: The cold can kill
    steps:
      - { set: { warmth: 5 } }
      - { say: I sit down, reply: It is very quiet., expect: ending == "Frozen" }
