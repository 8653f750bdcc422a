taleloom: 1
id: checks
name: Stats and dice
description: Four stats, health, and a roll of the dice for anything risky.
entries:
  - name: Checks
    text: >-
      The engine rolls the dice for anything risky that the player tries. Tell a passed check as a
      clear success, and a failed one as a setback that moves the story on. Never roll dice, and
      never quote numbers.
  - name: Badly hurt
    if: health > 0 and health <= 3
    text: The player is badly hurt. It shows in whatever they do.
  - name: Down
    if: health == 0
    text: >-
      The player is down, and can do no more than speak or rest. They do not die: someone helps
      them, takes them or leaves them.
variables:
  health:
    type: number
    start: 10
    min: 0
    max: 10
    maxRise: 4
    maxFall: 5
    behaviorRules: >-
      The player's body. A bruise is -1, a real wound -3, a terrible one -5. Being tended is +2 and
      a night's sleep +4. Leave it alone when a ruling has already changed it.
  stats:
    type: json
    model: read
    fields:
      might: { type: number, start: 1, min: 0, max: 5 }
      agility: { type: number, start: 1, min: 0, max: 5 }
      wits: { type: number, start: 1, min: 0, max: 5 }
      charm: { type: number, start: 1, min: 0, max: 5 }
  experience: { type: number, min: 0, max: 5, model: hidden }
  stat_points:
    name: Stat points
    type: number
    start: 3
    min: 0
    spent: true
    model: hidden
    if: stat_points > 0
actions:
  - id: attempt
    name: Roll
    means: The player tries something risky or uncertain, which no other action covers.
    params:
      stat:
        options: [might, agility, wits, charm]
        means: Might for force, agility for speed or stealth, wits to notice or work out, charm to sway.
      difficulty:
        { options: [8, 12, 16, 20], start: 12, means: '8 is easy, 12 fair, 16 hard and 20 heroic.' }
      dangerous:
        { type: boolean, start: false, means: True only if failing would injure the player. }
    require:
      - { if: health > 0, else: You are down. Rest first. }
    check: { roll: '1d20 + stats[param.stat]', against: param.difficulty }
    pass: [{ change: 'experience: +1' }]
    fail:
      - change: 'experience: +1'
      - { if: param.dangerous, then: [{ change: 'health: -1d4' }] }
  - id: recover
    name: Rest
    means: The player stops to rest or to dress their wounds.
    if: health < 10
    then: [{ change: 'health: +3' }]
  - id: train
    name: Raise a stat
    if: stat_points > 0
    params:
      stat: { options: [might, agility, wits, charm] }
    require:
      - { if: 'stats[param.stat] < 5', else: That stat is as high as it goes. }
    then:
      - change: 'stat_points: -1'
      - change: 'stats[param.stat]: +1'
behaviors:
  - name: A lesson learnt
    when: { becomes: experience == 5 }
    then:
      - change: 'experience: set 0'
      - change: 'stat_points: +1'
      - { notify: You have earned a point to raise a stat., style: achievement }
  - name: Knocked down
    when: { becomes: health == 0 }
    then: [{ notify: You are down., style: danger }]
widgets:
  - { type: bar, variable: health, color: '#c2413b', place: top }
tests:
  - name: A stat tips the roll
    steps:
      - { action: train, params: { stat: wits }, expect: stats.wits == 2 and stat_points == 2 }
      - say: I search the desk for a hidden drawer.
        does: [{ action: attempt, params: { stat: wits, difficulty: 12 } }]
        dice: [10]
        reply: A panel gives.
        told: passed
      - say: I lift the desk.
        does: [{ action: attempt, params: { stat: might, difficulty: 12 } }]
        dice: [10]
        reply: It does not move.
        told: failed
        expect: health == 10 and experience == 2
  - name: Danger hurts, and nobody rolls while down
    steps:
      - { set: { health: 5 } }
      - say: I leap the gap.
        does: [{ action: attempt, params: { stat: agility, dangerous: true } }]
        dice: [1, 3]
        reply: You fall short.
        told: badly hurt
        expect: health == 2
      - { say: I crawl on., reply: 'A stone falls. [health: -9]', notice: You are down }
      - { say: Help!, reply: Steps approach., told: The player is down }
      - { action: attempt, params: { stat: might }, notice: Rest first, expect: experience == 1 }
      - { action: recover, expect: health == 3 }
  - name: Five rolls earn a point, and a stat stops at five
    steps:
      - { set: { experience: 4, stat_points: 0, stats.charm: 5 } }
      - { action: attempt, params: { stat: charm }, expect: stat_points == 1 and experience == 0 }
      - { action: train, params: { stat: charm }, expect: stat_points == 1 }
