taleloom: 1
name: The Stopped Clock
description: A collector is dead, three guests are lying, and the first train leaves at dawn.
openings:
  - name: The study
    text: |-
      Mr. Harrow lies beside his desk, {{user}}, and the clock above him has stopped at ten past nine.

      His niece, his doctor and his secretary wait in the hall. None of them is crying.
entries:
  - name: Narrator
    text: Tell a fair detective story. Give a clue only to a player who looks in the right place. Never name the killer, and never act for the player.
  - name: The clock
    keys: [clock, pendulum]
    text: 'The hands were moved after the clock stopped. Clue: moved hands.'
  - name: The desk
    keys: [desk, drawer]
    text: 'A drawer holds a letter that ends the payments to Dr. Vane. Clue: the letter.'
  - name: The secretary
    keys: [secretary]
    text: 'Pressed, the secretary admits to hearing the doctor in the study at ten. Clue: a voice at ten.'
  # The model learns the answer only once the player has earned it.
  - name: The truth
    if: evidence >= 3
    text: Dr. Vane killed Harrow at ten and set the clock back. Faced with all three clues, he confesses.
variables:
  clues:
    type: json
    start: []
    behaviorRules: The clues found so far. Push a clue's short name once, when the player discovers it. Never remove one.
  evidence:
    type: number
    min: 0
    max: 3
    formula: min(len(clues), 3)
actions:
  # The engine judges the accusation, so a lucky guess or a bold claim gets nowhere.
  - id: accuse
    name: Make the accusation
    means: The player formally names the killer.
    params:
      suspect: { options: [the niece, the doctor, the secretary], means: The doctor is Dr. Vane. }
    require:
      - { if: evidence >= 3, else: You need three clues first. }
    then:
      - if: param.suspect == "the doctor"
        then:
          - end: Solved before dawn
            text: Dr. Vane looks at the clock, and then at his hands.
        else:
          - end: The first train
            text: The wrong guest is led away, and somebody else catches the train.
behaviors:
  - name: The case is ready
    when: { becomes: evidence >= 3 }
    then:
      - notify: You have enough to make an accusation.
        style: achievement
tests:
  - name: A clue counts as evidence
    steps:
      - say: I look at the clock.
        reply: 'The hands were moved. [clues: push "moved hands"]'
        expect: evidence == 1
  - name: An accusation needs proof
    steps:
      - say: It was the doctor!
        does: [{ action: accuse, params: { suspect: the doctor } }]
        reply: He asks for your evidence.
        told: You need three clues first.
      - { set: { clues: [moved hands, the letter, a voice at ten] } }
      - { action: accuse, params: { suspect: the doctor }, expect: ending == "Solved before dawn" }
