// A world with a little of everything, and narrators that fail at any step of a turn.
import fc from 'fast-check';
import type { Attempt } from '$lib/engine/story/ruling';
import type { Session } from '$lib/session/session';
import type { Narrator } from '$lib/session/turn/narrator';
import { modelReferee } from '$lib/session/turn/referee';
import { worldOf } from '../support/engine';
import { cutAfter, hanging, saying } from '../support/narrators';

export const world = worldOf(`
openings: [{ text: "Dawn, {{user}}." }, { text: Dusk., set: { gold: 30 } }]
cast:
  - { name: Ada, knows: The will. }
  - { name: Ben, present: hp > 7 }
variables:
  gold: { type: number, start: 10, min: 0, spent: true }
  hp: { type: number, start: 10, min: 0, max: 10, maxRise: 3 }
  trust: { type: number, precise: true, maxRise: 5 }
  luck: { type: number, model: read }
  bag: { type: json }
  foes: { type: json, rows: { hp: { type: number, min: 0 } }, start: { rat: { hp: 3 } } }
actions:
  - { id: buy, means: Buying., then: [{ change: 'gold: -8' }, { change: 'bag: push nail' }] }
  - id: strike
    means: Striking.
    check: { roll: 1d20, against: 11 }
    pass: [{ change: 'foes.rat.hp: -1' }]
    fail: [{ change: 'hp: -2' }]
behaviors:
  - { when: turn, chance: 60, then: { change: 'luck: +1d6' } }
  - { when: { replySays: omen }, code: "ctx.add('luck', ctx.random(1, 100))" }
  - { when: { clock: 5 }, then: { change: 'luck: +1' } }
  - { when: { becomes: hp <= 0 }, then: { end: Fallen } }`);

export const TIDES_ID = 'tides-stored';
export const tides = {
  ...worldOf('variables: { tide: { type: number, start: 2, model: read } }'),
  id: 'tides',
  name: 'Tides',
};

export const attempts = fc.constantFrom<Attempt[]>(
  [],
  [{ action: 'buy' }],
  [{ action: 'strike' }, { action: 'buy' }],
);

const PIECES = [
  ' An omen. ',
  '[hp: -1]',
  '[gold: +2]',
  '[bag: push "rope"]',
  '[trust: +1]',
  '[gold: -99]',
  '[hp: -20]',
  '<think>Hm.</think>',
];
const call = fc.record({
  pieces: fc.array(fc.constantFrom(...PIECES), { maxLength: 3 }),
  ends: fc.constantFrom('well', 'well', 'well', 'network', 'length', 'stop'),
  /** The share of it that arrives, if it is cut. */
  share: fc.double({ min: 0, max: 1, noNaN: true }),
});

export const teller = fc.record({
  narration: call,
  retelling: call,
  closing: call,
  reading: fc.option(attempts, { freq: 8, nil: undefined }),
  trust: fc.option(fc.nat(9), { freq: 3, nil: undefined }),
});

type Drawn<T> = T extends fc.Arbitrary<infer Value> ? Value : never;
export type Teller = Drawn<typeof teller>;

/** Each reply holds a word of its own, by which it can be found again. */
export function narratorOf(given: Teller, session: Session, word: () => string): Narrator {
  const model = ({ pieces, ends, share }: Drawn<typeof call>) => {
    const rest = ` ${pieces.join('')} So.`;
    const part = share < 0.1 ? '' : word() + rest.slice(0, share * rest.length);
    if (ends === 'well') return saying(word() + rest).model;
    return (ends === 'stop' ? hanging(session, part) : cutAfter(part, ends as 'network')).model;
  };
  const { reading, trust } = given;
  return {
    model: model(given.narration),
    reteller: model(given.retelling),
    closer: model(given.closing),
    referee: reading ? async () => reading : modelReferee(cutAfter('{').model),
    track: async () => ({
      tracking: trust === undefined ? { failed: 'No.' } : { values: { trust } },
    }),
  };
}
