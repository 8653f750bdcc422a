taleloom: 1
name: Under Saint Orla
description: Go down into the crypt, and come up again with the saint's bell.
questions:
  - id: calling
    type: choice
    name: What were you before tonight?
    variable: calling
    options:
      - { value: soldier, set: { might: 4 } }
      - { value: nurse, set: { salves: 3 } }
openings:
  - text: The sexton holds the lamp for you, {{user}}, but will not come down. Steps lead to the vault.
entries:
  - name: Narrator
    text: Quiet dread, under 120 words. The engine settles every step and blow. Tell what it rules.
  - name: Here
    text: 'The player is in the {{room}}. {{= rooms[room].look}}'
variables:
  calling: { type: string, model: read }
  hp: { type: number, start: 10, min: 0, max: 10, model: read }
  might: { type: number, start: 1, min: 0, model: read }
  salves: { type: number, start: 1, min: 0, spent: true, model: read }
  bag: { type: json, start: [], unique: true, model: read }
  room: { type: string, options: [porch, vault, tomb], model: read }
  rooms:
    type: json
    model: hidden
    player: hidden
    rows: { look: { type: string }, exits: { type: json } }
    start:
      porch: { look: Rain blows in., exits: [vault] }
      vault: { look: Bones are stacked by kind., exits: [porch, tomb] }
      tomb: { look: The lid has been pushed off from below., exits: [vault] }
  foes:
    type: json
    model: read
    show: it.at == room and it.hp > 0
    rows:
      hp: { type: number, min: 0, max: 9 }
      bite: { type: number, min: 0, player: hidden }
      at: { type: string, options: [vault, tomb] }
    start:
      rat: { hp: 2, bite: 1, at: vault }
      wight: { name: The Wight, hp: 7, bite: 2, at: tomb }
  near:
    {
      type: json,
      formula: 'where(foes, it.at == room and it.hp > 0)',
      model: hidden,
      player: hidden,
    }
  endings:
    { type: json, options: [The bell rings, Laid to rest], unique: true, keep: true, model: hidden }
actions:
  - id: go
    means: The player walks to another room.
    params:
      to: { from: 'rooms[room].exits' }
    require:
      - { if: len(near) == 0, else: Something bars the way. }
    then:
      - change: 'room: set {{param.to}}'
  - id: strike
    means: 'The player attacks a foe: {{= join(keys(near), ", ")}}.'
    if: len(near) > 0
    params:
      foe: { from: near }
    check: { roll: 1d20 + might, against: 10 }
    pass:
      - change: 'foes[param.foe].hp: -1d6'
  - id: salve
    means: The player dresses their wounds.
    then:
      - change: 'salves: -1'
      - change: 'hp: +5'
behaviors:
  - name: Foes answer a blow
    when: { action: strike }
    each: near
    then:
      - let: { roll: 1d6 }
      - if: roll > 2
        then: [{ change: 'hp: -it.bite' }]
        else: [{ notify: '{{it.name}} misses.' }]
  - name: A foe falls
    when: { becomes: it.hp == 0 }
    each: foes
    then:
      - { if: it.id == "wight", then: [{ change: 'bag: push bell' }] }
  - name: Home
    when: { becomes: room == "porch" and bag contains "bell" }
    then: [{ change: 'endings: push The bell rings' }, { end: The bell rings }]
  - name: Death
    when: { becomes: hp == 0 }
    then: [{ change: 'endings: push Laid to rest' }, { end: Laid to rest }]
tests:
  - name: The bell comes home
    answers: { calling: soldier }
    steps:
      - say: I go down
        does: [{ action: go, params: { to: vault } }]
        reply: Something skitters.
        told: Bones are stacked
        notTold: Wight
      - { action: go, params: { to: tomb }, expect: room == "vault", notice: bars the way }
      - {
          action: strike,
          params: { foe: rat },
          dice: [6, 2],
          expect: foes.rat.hp == 0 and hp == 10,
        }
      - { set: { room: tomb, foes.wight.hp: 1 } }
      - { action: strike, params: { foe: wight }, dice: [20, 1], expect: bag contains "bell" }
      - { set: { room: porch }, expect: ending == "The bell rings" }
      - { restart: true, expect: endings contains "The bell rings" }
  - name: A miss can kill
    steps:
      - { set: { room: tomb, hp: 1 } }
      - { action: salve, expect: hp == 6 and salves == 0 }
      - { action: salve, expect: hp == 6 }
      - { set: { hp: 2 } }
      - { action: strike, params: { foe: wight }, dice: [1, 6], expect: ending == "Laid to rest" }
