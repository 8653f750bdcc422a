import { worldOf } from './engine';

/** A small game that uses every part of an action. */
export const smithy = worldOf(`
openings: [{ text: The forge is hot. }]
variables:
  gold: { type: number, start: 10, min: 0, spent: true }
  hp: { type: number, start: 10, min: 0, max: 10, maxRise: 3 }
  oil: { type: number, start: 50, min: 0, model: read }
  door: { type: boolean, model: read }
  bag: { type: json, start: [torch] }
  wares: { type: json, model: read, start: { sword: { price: 50 }, dagger: { price: 8 } } }
actions:
  - id: buy
    means: The player buys something.
    params: { item: { from: wares } }
    require: [{ if: 'gold >= wares[param.item].price', else: You cannot afford it. }]
    then: [{ change: 'gold: -wares[param.item].price' }, { change: 'bag: push {{param.item}}' }]
  - id: sell
    means: The player sells something.
    params: { item: { from: bag } }
    then: [{ change: 'bag: delete {{param.item}}' }, { change: 'gold: +3' }]
  - id: leap
    means: The player leaps the anvil.
    check: { roll: 1d20, against: 11 }
    pass: [{ change: 'gold: +5' }]
    fail: [{ change: 'hp: -2' }]
behaviors:
  - { name: Burn, when: turn, then: [{ change: 'oil: -1' }] }
  - { name: Death, when: { becomes: hp <= 0 }, then: [{ end: Fallen }] }`);
