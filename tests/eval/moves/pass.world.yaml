taleloom: 1
id: the-high-pass
name: The High Pass
openings:
  - text: Snow is coming. Ahead of you are a river and a cliff, and a trapper has set down his sledge to watch.
variables:
  warmth: { type: number, start: 6, min: 0, max: 10, model: read }
  wood: { type: number, start: 0, min: 0, spent: true, model: read }
  furs: { type: number, start: 1, min: 0, spent: true, model: read }
  food: { type: number, start: 1, min: 0, spent: true, model: read }
  miles: { type: number, start: 3, min: 0, model: read }
actions:
  - id: fire
    means: The player lights a fire.
    then: [{ change: 'wood: -1' }, { change: 'warmth: +3' }]
  - id: gather
    means: The player collects firewood.
    then: [{ change: 'wood: +1' }]
  - id: eat
    means: The player eats.
    then: [{ change: 'food: -1' }, { change: 'warmth: +1' }]
  - id: hunt
    means: The player hunts or fishes.
    check: { roll: 1d6, against: 4 }
    pass: [{ change: 'food: +2' }]
  - id: hire
    means: The player hires the trapper as a guide.
    then: [{ change: 'furs: -4' }, { change: 'miles: -2' }]
  - id: cross
    means: The player tries to get past an obstacle.
    params: { obstacle: { options: [river, cliff] } }
    check: { roll: 1d6, against: 4 }
    pass: [{ change: 'miles: -1' }]
    fail: [{ change: 'warmth: -3' }]
behaviors:
  - { name: Over, when: { becomes: miles <= 0 }, then: [{ end: The Far Valley }] }
  - { name: Frozen, when: { becomes: warmth <= 0 }, then: [{ end: The Snow }] }
