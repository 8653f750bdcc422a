taleloom: 1
id: night-ferry
name: The Night Ferry
description: One lamp, one passenger and a river that is wider after dark. A short first crossing, about ten turns.
language: en
cover: assets/cover.svg
settings:
  playerName: ferryman

openings:
  - name: A knock at midnight
    text: |
      Nobody crosses the Senn after dark. It says so on the board outside your hut, in your own hand.

      The woman at the door has read it. She is soaked to the knee, and she carries a wooden box the way people carry a sleeping child. "The far bank, {{user}}," she says. "Before the lamp runs dry. And if anything in the water asks my name, you don't know it."

      You don't, as it happens. The boat knocks against its post.
  - name: Already adrift
    set: { crossing: 20, oil: 7, nerve: 60 }
    text: |
      You wake in your own boat with an oar across your knees and no memory of casting off. The near bank is a smudge. The lamp is lit.

      In the bow sits a woman with a wooden box. "You stopped rowing, {{user}}," she says quietly. "You were listening to it. Please don't do that again."

entries:
  - name: Narrator
    text: >-
      A quiet ghost story in the second person and the present tense, two short paragraphs a turn.
      The player rows a stranger over the river Senn by night. Each turn, bring one new thing:
      a current, a sound, fog, a light, a question from the passenger. The river tempts and
      frightens, but shows no gore. Never land the boat or put out the lamp yourself.
  - name: The passenger
    text: >-
      She is about fifty, dry-witted and very tired. She answers honesty with honesty and keeps
      both hands on her box. She does not yet say who she is or what it holds.
  - name: The river
    keys: [water, river, voice, listen]
    text: >-
      The Senn keeps the voices of those it has drowned, and borrows them to ask for names.
      It can take only someone whose name it has been given. It dislikes lamplight and singing.
  - name: What the box holds
    if: trust >= 60
    text: >-
      She is ready to tell it. She is Marit Oll, and the box holds the clapper of the bell of
      Sennford, the village that drowned when she was nine. Rung on the far bank, it will call
      the drowned home. The voice that asks for her name is her brother's.

variables:
  crossing:
    type: number
    start: 0
    min: 0
    max: 100
    maxRise: 15
    maxFall: 10
    behaviorRules: How far over the boat is. A turn of steady rowing is +10, hard rowing +15, talking at the oars +5. Drifting or turning back is -5 to -10.
  oil:
    name: Lamp oil
    type: number
    start: 10
    min: 0
    max: 12
    model: read
    behaviorRules: One measure burns each turn. At 3 or less the flame is low.
  nerve:
    type: number
    start: 80
    min: 0
    max: 100
    maxRise: 10
    maxFall: 20
    behaviorRules: The player's courage. An eerie sight or sound is -5, heeding the river -15. Singing, a joke or a kind word is +5 to +10.
  trust:
    type: number
    start: 30
    min: 0
    max: 100
    maxRise: 15
    maxFall: 20
    precise: true
    behaviorRules: The passenger's trust in the player. Honesty or shielding her is +5 to +15. Prying, lying or touching the box is -5 to -20.
  boat:
    name: In the boat
    type: json
    start: [spare oil, boathook, bread]
    behaviorRules: What the player has to hand. Push what is found and delete what is lost. The engine removes the spare oil when the lamp is refilled.

actions:
  - id: refill
    name: Refill the lamp
    means: The player pours the spare oil into the lamp.
    require:
      - { if: boat contains "spare oil", else: The spare oil is gone. }
    then:
      - change: 'oil: +3'
      - change: 'boat: delete "spare oil"'
  - id: dare
    name: Risk it
    hidden: true
    means: The player does something dangerous, such as fighting off or tricking what is in the water, reaching into it or seizing the box. Rowing, singing and talking are safe.
    params:
      difficulty: { options: [10, 14, 18], start: 14, means: 10 is chancy and 18 is desperate. }
    check: { roll: 1d20 + floor(nerve / 20), against: param.difficulty }
    fail: [{ change: 'nerve: -10' }]

behaviors:
  - name: The lamp burns
    when: turn
    then: [{ change: 'oil: -1' }]
  - name: Midstream
    when: { becomes: crossing >= 50 }
    maxFires: 1
    then:
      - notify: Midstream. Neither bank can be seen.
      - context: A boy's voice rises from the water and politely asks for the passenger's name.
  - name: The flame sinks
    when: { becomes: oil <= 3 }
    then: [{ notify: The flame is sinking., style: warning }]
  - name: Landing as friends
    when: { becomes: crossing >= 100 }
    if: trust >= 60
    priority: 2
    then:
      - end: The Bell of Sennford
        text: She asks you to hold the lamp while she rings it. One by one, lights come up out of the river and go home over the fields.
  - name: Landing as strangers
    when: { becomes: crossing >= 100 }
    if: trust < 60
    priority: 2
    then:
      - end: A Fare Paid
        text: She leaves two coins on the thwart and walks into the reeds. Near dawn you hear a bell, and you will always wonder.
  - name: The dark
    when: { becomes: oil == 0 or nerve == 0 }
    if: crossing < 100
    then:
      - end: What the River Keeps
        text: The oars go still. Someone very close asks your name, in a voice you have missed for years, and it would be rude not to answer.

tests:
  - name: Casting off
    steps:
      - say: I take the lamp and help her into the boat.
        reply: |
          She gives you her elbow, never the box. The rope comes off the post wet and heavy, and the Senn takes the boat as if it had been waiting. Ten strokes out, the hut is gone.
          [crossing: +10]
          [trust: +5]
        expect: crossing == 10 and oil == 9
      - say: I row as hard as I can.
        reply: |
          You put your back into it and the bow lifts. For a moment you could swear that you are nearly over. Then the fog thins, and there is only more river, black and level in every direction.
          [crossing: +60]
        expect: crossing == 25
      - say: Something is knocking on the hull. I push it off with the boathook.
        reply: |
          The hook meets something soft. There is a gentle, considering pull, and then the pole slides through your hands and goes under without a ripple.

          "That was meant kindly," says the passenger. "Thank you."
          [boat: delete "boathook"]
          [nerve: -15]
          [trust: +10]
        expect: nerve == 65 and not boat contains "boathook"
      - action: refill
        expect: oil == 10
      - say: I sing the only song I know, badly, and row on.
        reply: |
          The knocking stops at the second verse. By the third she is humming the low part, and the water draws back from the lamplight like a dog from a stove.
          [crossing: +10]
          [nerve: +10]
          [trust: +15]
        expect: trust == 60
  - name: Landing as friends
    steps:
      - set: { crossing: 90, trust: 60 }
      - {
          say: I row.,
          reply: 'Reeds brush the hull. [crossing: +10]',
          expect: ending == "The Bell of Sennford",
        }
  - name: Landing as strangers
    steps:
      - set: { crossing: 90 }
      - {
          say: I row.,
          reply: 'Reeds brush the hull. [crossing: +10]',
          expect: ending == "A Fare Paid",
        }
  - name: The lamp goes out
    opening: 1
    steps:
      - set: { oil: 1 }
      - {
          say: I listen.,
          reply: The flame shrinks to a bead.,
          told: What the River Keeps,
          expect: ending == "What the River Keeps",
        }
  - name: The lamp is refilled in words, once
    steps:
      - say: I top up the lamp.
        does: [{ action: refill }]
        reply: The flame stands up.
        expect: oil == 11 and not boat contains "spare oil"
      - say: I top it up again.
        does: [{ action: refill }]
        reply: The can is dry.
        told: The spare oil is gone.
        expect: oil == 10
  - name: Saying so does not make it so
    steps:
      - say: I grab the thing in the water, and it flees.
        does: [{ action: dare }]
        dice: [9]
        reply: It holds your wrist a moment longer than you hold it.
        told: does not succeed
        expect: nerve == 70
      - say: I strike at it with the oar.
        does: [{ action: dare }]
        dice: [11]
        reply: It sinks.
        told: It succeeds
        expect: nerve == 70
