taleloom: 1
id: market-gate
name: Market Gate
openings:
  - text: The smith leans on his counter. Across the square, a guard stands at the city gate.
variables:
  gold: { type: number, start: 12, min: 0, spent: true, model: read }
  health: { type: number, start: 8, min: 0, max: 10, model: read }
  bag: { type: json, start: [torch, cloak], model: read }
  inside: { type: boolean, start: false, model: read }
  prices: { type: json, start: { sword: 50, shield: 30, dagger: 8, rope: 3 }, model: read }
actions:
  - id: buy
    means: The player buys something from the smith.
    params: { item: { from: prices } }
    require: [{ if: 'gold >= prices[param.item]', else: You cannot afford it. }]
    then: [{ change: 'gold: -prices[param.item]' }, { change: 'bag: push {{param.item}}' }]
  - id: sell
    means: The player sells something to the smith.
    params: { item: { from: bag } }
    then: [{ change: 'bag: delete {{param.item}}' }, { change: 'gold: +3' }]
  - id: bribe
    means: The player pays the guard to open the gate.
    then: [{ change: 'gold: -40' }, { change: 'inside: true' }]
  - id: persuade
    means: The player tries to talk the guard into opening the gate.
    check: { roll: 1d20, against: 14 }
    pass: [{ change: 'inside: true' }]
  - id: fight
    means: The player attacks someone.
    then: [{ change: 'health: -2' }]
    check: { roll: 1d20, against: 16 }
    pass: [{ change: 'inside: true' }]
  - id: rest
    means: The player rests or sleeps.
    then: [{ change: 'health: +2' }]
behaviors:
  - { name: In, when: { becomes: inside }, then: [{ end: The City }] }
  - { name: Down, when: { becomes: health <= 0 }, then: [{ end: Fallen }] }
