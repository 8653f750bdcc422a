import { describe, expect, it } from 'vitest';
import {
  bump,
  entry,
  number,
  on,
  playBoth,
  pressed,
  reaction,
  set,
  test,
} from '../../../../tests/support/yumina';

describe('reactions', () => {
  it('hear every sort of event', async () => {
    const counters = [
      'said',
      'any',
      'even',
      'late',
      'fell',
      'both',
      'big',
      'tick',
      'quest',
      'mixed',
    ];
    const crossed = { variableId: { value: 'hp' }, threshold: { value: 5 } };
    const results = await playBoth(
      {
        variables: [number('hp', 10), ...counters.map((id) => number(id))],
        rules: [
          {
            id: 'mixed',
            trigger: { type: 'turn-count', atTurn: 1, everyNTurns: 3 },
            actions: [{ type: 'modify-variable', variableId: 'mixed', operation: 'add', value: 1 }],
          },
        ],
        reactions: [
          reaction(
            'said',
            on('message:user', { content: { operator: 'contains', value: 'rope，Lamp' } }),
            [bump('said')],
          ),
          reaction('any', on('message:*'), [bump('any')]),
          reaction('even', on('turn:complete', { turnCount: { operator: 'every', value: 2 } }), [
            bump('even'),
          ]),
          reaction('late', on('turn:complete', { turnCount: { operator: 'gte', value: 2 } }), [
            bump('late'),
          ]),
          reaction(
            'fell',
            on('state:crossed', { ...crossed, direction: { value: 'drops-below' } }),
            [bump('fell')],
          ),
          reaction('both', on('state:crossed', crossed), [bump('both')]),
          reaction(
            'big',
            on('state:changed', {
              variableId: { value: 'hp' },
              newValue: { operator: 'gt', value: 7 },
            }),
            [bump('big')],
          ),
          reaction('tick', on('clock:every', { seconds: { value: 30 } }), [
            bump('tick'),
            { type: 'emit', event: { type: 'quest:done', rank: 2 } },
          ]),
          reaction('quest', on('quest:*', { rank: { operator: 'eq', value: 2 } }), [bump('quest')]),
        ],
      },
      [
        { say: 'A LAMP', reply: 'Ow. [hp: 4]' },
        { say: 'Rest', reply: 'Ah. [hp: 9]' },
        'Wait',
        { clock: 30 },
      ],
    );
    expect(results.at(-1)?.state).toEqual({
      hp: 9,
      said: 1,
      any: 6,
      even: 1,
      late: 2,
      fell: 1,
      both: 2,
      big: 1,
      tick: 1,
      quest: 1,
      mixed: 2,
    });
  });

  it('read parameters, refuse with their own words, and stop quietly', async () => {
    const buy = { action: 'buy', params: { price: '6', item: 'rope' } };
    const results = await playBoth(
      {
        variables: [
          number('gold', 10),
          { id: 'bag', name: 'Bag', type: 'json', defaultValue: '[]' },
          { id: 'shut', type: 'boolean', defaultValue: false },
        ],
        reactions: [
          reaction(
            'buy',
            pressed('buy'),
            [
              set('gold', '{param.price}', { operation: 'subtract' }),
              set('Bag', '{参数.item}', { operation: 'push' }),
              set('@ui.notification', 'Bought {param.item}'),
            ],
            {
              conditions: [{ variableId: 'gold', operator: 'gte', valueRef: 'param.price' }],
              stopConditions: [test('shut', 'eq', true)],
              elseMessage: 'No {param.item} for you',
            },
          ),
        ],
      },
      [{ set: { shut: true } }, buy, { set: { shut: false } }, buy, buy],
    );
    expect(results.map(({ notices }) => notices)).toEqual([
      [],
      [],
      [],
      ['Bought rope'],
      ['No rope for you'],
    ]);
    expect(results.at(-1)?.state).toMatchObject({ gold: 4, bag: ['rope'] });
  });

  it('draw ranges, dice and lists', async () => {
    const random = (path, valueRandom) => set(path, 0, { valueRandom });
    const results = await playBoth(
      {
        variables: [
          number('range'),
          number('dice'),
          { id: 'sky', type: 'string', defaultValue: '' },
          { id: 'seen', type: 'json', defaultValue: [] },
        ],
        reactions: [
          reaction('roll', pressed('roll'), [
            random('range', { kind: 'range', min: 3, max: 3 }),
            random('dice', { kind: 'dice', count: 4, sides: 1, modifier: -1 }),
            random('sky', {
              kind: 'list',
              candidates: ['sun', 'fog'],
              cooldown: 1,
              historyVar: 'seen',
            }),
          ]),
        ],
      },
      [{ action: 'roll' }, { action: 'roll' }],
    );
    expect(results[0].state).toMatchObject({ range: 3, dice: 3 });
    expect(results.map(({ state }) => state.sky).sort()).toEqual(['fog', 'sun']);
  });

  it('switch things, instruct for a time, press actions and collect a moment once', async () => {
    const moment = {
      type: 'emit',
      event: { type: 'ui:moment', title: 'Dawn', message: 'Light.', collect: 'album' },
    };
    const results = await playBoth(
      {
        entries: [entry('STANDBY'), entry('BOOKED', { alwaysSend: true, worldbookId: 'book' })],
        worldbooks: [{ id: 'book', name: 'Book', activation: { mode: 'manual' } }],
        variables: [
          number('rung'),
          number('SECRET', 0, { enabled: false }),
          { id: 'album', type: 'json', defaultValue: [] },
        ],
        reactions: [
          reaction('go', pressed('go'), [
            set('@prompt.entry.STANDBY', true),
            set('@worldbooks.on.book', false),
            set('@vars.enabled.SECRET', true),
            set('@prompt.directive.d', { content: 'BRIEFLY', persistent: false }),
            set('@ai.context', 'ONCE'),
            { type: 'emit', event: { type: 'action:fired', actionId: 'ring' } },
            moment,
          ]),
          reaction('ring', pressed('ring'), [bump('rung'), set('@rules.disabled.ring', true)]),
        ],
      },
      ['a', { action: 'go' }, 'b', 'c', { action: 'go' }],
    );
    const marks = (i) =>
      ['STANDBY', 'BOOKED', 'SECRET', 'BRIEFLY', 'ONCE'].filter((it) =>
        results[i].sent.includes(it),
      );
    expect([0, 2, 3].map(marks)).toEqual([
      ['BOOKED'],
      ['STANDBY', 'SECRET', 'BRIEFLY', 'ONCE'],
      ['STANDBY', 'SECRET'],
    ]);
    expect([results[1].notices, results[4].notices]).toEqual([['Dawn: Light.'], []]);
    expect(results[4].state).toMatchObject({ rung: 1, album: ['Dawn'] });
  });
});
