taleloom: 1
name: A Death at Quill House
description: Find three clues and win the housekeeper's trust before the morning train.
openings:
  - text: |
      Mrs Orrin lets you in out of the rain. "The doctor says it was his heart," she says, and
      does not look at the study door. The family leaves on the morning train.
entries:
  - name: Narrator
    text: |
      A country house mystery of 1926. The player is looking into the death of Sir Edmund Quill.
      Present are Mrs Orrin the housekeeper, his nephew Julian, and Dr Vane.
      Give a clue only to a player who searches the right place, and never name a culprit.
  - name: The study
    if: room == "study"
    text: A glass behind the curtain smells bitter. A burnt will lies in the grate.
  - name: The garden
    if: room == "garden"
    text: Someone has cut the foxgloves, cleanly, with a surgeon's blade.
  - name: Julian
    keys: [Julian, nephew]
    text: Julian is in debt and lies about it badly. He was at cards all evening.
  - id: confession
    name: What Mrs Orrin saw
    enabled: false
    text: Once alone with the player, Mrs Orrin admits that she saw Dr Vane leave the study at midnight.
variables:
  room:
    type: string
    options: [hall, study, garden]
    start: hall
    behaviorRules: Where the player is. Set it as soon as they go into another room.
  clues:
    type: json
    options: [glass, will, foxglove]
    unique: true
    behaviorRules: Evidence. Push a clue only when the player finds it.
  trust:
    type: number
    name: Mrs Orrin's trust
    start: 30
    min: 0
    max: 100
    maxRise: 15
    precise: true
    behaviorRules: Tact is +5, defending the servants +15, a threat -20. Plain questions change nothing.
  hours_left: { type: number, start: 12, min: 0, model: read }
  has_case: { type: boolean, name: Case made, formula: len(clues) >= 3 and trust >= 60 }
behaviors:
  - name: She confides
    when: { becomes: trust >= 60 }
    maxFires: 1
    then:
      - switchOn: { entry: confession }
      - notify: Mrs Orrin wants a word in private.
        style: achievement
  - name: The clock strikes
    when: { every: 2 }
    then:
      - change: 'hours_left: -1'
  - name: The morning train
    when: { becomes: hours_left <= 0 }
    if: ending == ""
    then:
      - end: Too late
actions:
  - id: accuse
    means: The player names someone as the killer.
    if: ending == ""
    params:
      who: { options: [julian, vane, orrin] }
    require:
      - { if: len(clues) > 0, else: You have no evidence at all. }
    then:
      - if: has_case and param.who == "vane"
        then:
          - end: Solved
        else:
          - change: 'trust: -20'
          - instruct: The household is cold to the player after an accusation that did not stick.
            turns: 3
widgets:
  - { type: inventory, variable: clues, slots: 3 }
  - { type: bar, variable: trust }
  - { type: value, variable: hours_left, place: top }
theme:
  light: { page: '#f5f0e6', surface: '#fffaf0', text: '#26211c', accent: '#6b2737' }
  dark: { page: '#17151a', surface: '#221f26', text: '#ece5d8', accent: '#e0a3af' }
tests:
  - name: A full case convicts the doctor
    steps:
      - say: I search the study
        reply: 'Two finds. [room: set study] [clues: push "glass"] [clues: push "will"]'
        expect: clues contains "will" and not has_case
      - { say: I try the garden, reply: 'Cut stems. [clues: push "foxglove"]' }
      - { set: { trust: 60 }, expect: has_case }
      - { action: accuse, params: { who: vane }, expect: ending == "Solved" }
  - name: A guess costs trust
    steps:
      - say: I look again
        reply: 'The glass. [clues: push "glass"] [clues: push "glass"] [clues: push "a hunch"]'
        expect: len(clues) == 1
        notTold: midnight
      - { action: accuse, params: { who: vane }, expect: trust == 10 and ending == "" }
  - name: Time runs out
    steps:
      - { set: { hours_left: 1 } }
      - { say: I wait, reply: Rain., expect: hours_left == 1 }
      - { say: I wait, reply: A whistle., expect: ending == "Too late" }
      - { set: { trust: 60, clues: [glass, will, foxglove] } }
      - { action: accuse, params: { who: vane }, expect: ending == "Too late" }
