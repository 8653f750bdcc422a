import { describe, expect, it } from 'vitest';
import { importOne, importWorld, pngWith, said } from '../../../../tests/support/files';
import { play } from '../../../../tests/support/play-world';
import { entry, number, playBoth, test, worldOf } from '../../../../tests/support/yumina';
import { addToWorld } from '../items/add-to-world';
import { Report } from '../common/report';
import { writeYumina } from './write-yumina';

describe('entries and variables', () => {
  it('follow worldbooks, greetings and conditions', async () => {
    const always = (id, worldbookId) => entry(id, { alwaysSend: true, worldbookId });
    const results = await playBoth(
      {
        entries: [
          entry('late', { role: 'greeting', position: 2, initialVariables: { 'Max Oil': 99 } }),
          entry('early', { role: 'greeting', position: 1 }),
          always('IN-CAVE', 'cave'),
          always('IN-LATE', 'second'),
          always('IN-RICH', 'rich'),
          always('IN-OFF', 'off'),
          always('IN-NOWHERE', 'unplaced'),
          always('IN-UNKNOWN', 'lost'),
          entry('IN-PLAYER', { alwaysSend: true, audience: 'player' }),
          entry('IN-EITHER', {
            conditionLogic: 'any',
            conditions: [test('ghost', 'neq', 1), test('max-oil', 'eq', 9)],
          }),
        ],
        worldbooks: [
          {
            id: 'cave',
            activation: { mode: 'keywords', keywords: ['cave'], leaveKeywords: ['exit'] },
          },
          { id: 'second', activation: { mode: 'greeting', greetingIds: ['late'] } },
          {
            id: 'rich',
            activation: { mode: 'conditions', conditions: [test('max-oil', 'gt', 100)] },
          },
          { id: 'off', enabled: false, activation: { mode: 'always' } },
        ],
        variables: [
          number('max-oil', 1, { name: 'Max Oil', max: 9 }),
          { id: 'lit', type: 'boolean', defaultValue: true },
          number('glow', 0, { formula: 'if(lit == 1, {Max Oil} × 2, 0)' }),
        ],
      },
      ['To the cave', 'The exit'],
      { opening: 1 },
    );
    expect(results.map(({ sent }) => sent.match(/IN-[A-Z]+/g)?.sort())).toEqual([
      ['IN-CAVE', 'IN-EITHER', 'IN-LATE', 'IN-UNKNOWN'],
      ['IN-EITHER', 'IN-LATE', 'IN-UNKNOWN'],
    ]);
    expect(results[0].state).toEqual({ 'max-oil': 9, lit: true, glow: 18 });
  });

  it('are the same with nulls and numbers as text', async () => {
    const parts = (n, absent) =>
      worldOf({
        entries: [
          entry('a', {
            position: n(2),
            depth: absent,
            conditions: [test('hp', 'eq', n(5))],
            keywords: absent,
          }),
        ],
        variables: [number('hp', n(5), { max: n(9), min: absent, precise: true, deltaUp: n(2) })],
        rules: [
          {
            id: 'r',
            maxFireCount: absent,
            trigger: { type: 'turn-count', atTurn: n(3) },
            actions: [{ type: 'modify-variable', variableId: 'hp', operation: 'set', value: n(1) }],
          },
        ],
      });
    const [clean, loose] = [
      await importWorld(parts(Number, undefined)),
      await importWorld(parts(String, null)),
    ];
    expect(loose.world).toEqual(clean.world);
  });
});

it('reads fixed words in any case, and names the ones that it cannot read', async () => {
  const { world, report } = await importWorld(
    worldOf({
      entries: [
        entry('hi', { role: 'Greeting' }),
        entry('a', { position: 'n/a', section: 'presets' }),
      ],
      rules: [{ trigger: { type: 'ACTION', actionId: 'Go' } }, { trigger: { type: 'acton' } }],
    }),
  );
  expect([world.openings.length, world.behaviors[0].when]).toEqual([1, { action: 'Go' }]);
  for (const word of ['acton', 'position "n/a"', 'unknown section'])
    expect(said(report, 'changed')).toContain(word);
});

describe('files', () => {
  const world = worldOf({ entries: [entry('a', { alwaysSend: true })] });

  it.each([
    [
      'a PNG, before a card in it',
      pngWith({ chara: { name: 'Card', first_mes: 'Hi' }, YUMINA: world }),
    ],
    ['schema', { schema: world }],
    ['data.world as text', { data: { world: JSON.stringify(world) } }],
  ])('finds the world in %s', async (_, content) => {
    expect((await importWorld(content)).world).toMatchObject({
      name: 'Test',
      entries: [{ text: 'a' }],
    });
  });

  it('refuses a UI package by name', async () => {
    await expect(importOne({ format: 'yumina.ui-package' })).rejects.toThrow('UI package');
  });

  it('migrates old sections and old interface items', async () => {
    const { world: old } = await importWorld({
      entries: [entry('a', { section: 'world-info', keywords: ['a'] })],
      messageRenderer: { tsxCode: 'BUBBLE' },
      customComponents: [
        { tsxCode: 'SECOND', order: 2 },
        { tsxCode: 'FIRST', order: 1 },
        { tsxCode: 'NO', visible: false },
      ],
    });
    expect(old.entries[0].depth).toBe(4);
    expect(Object.values(old.ui?.files ?? {}).slice(1)).toEqual(['BUBBLE', 'FIRST', 'SECOND']);
    expect(old.ui?.files['index.tsx']).toContain('<Chat renderBubble');
  });

  it('names what it leaves out, and exports the fields that it does not use', async () => {
    const given = worldOf({
      graphLayout: { x: 1 },
      replyRules: [{ id: 'tags' }],
      settings: { temperature: 0.5, pinnedNote: { content: 'Note', depth: 2, apiRole: 'user' } },
      entries: [entry('a', { alwaysSend: true, role: 'plot', folderId: 'f' })],
      variables: [number('hp', 1, { category: 'stat', deltaUp: 3, persist: 'player' })],
      rules: [
        {
          id: 'r',
          note: 'mine',
          trigger: { type: 'every-turn' },
          actions: [
            { type: 'inject-directive', directiveId: 'd', content: 'x', position: 'top' },
            { type: 'teleport' },
          ],
        },
      ],
      audioTracks: [{ id: 't', name: 'Theme', type: 'bgm', url: '@asset:1', preload: false }],
      components: [
        { id: 'c', type: 'stat-bar', config: { variableId: 'hp', showValue: true } },
        { id: 'w', name: 'Web', type: 'web-panel' },
      ],
    });
    const { world: read, report } = await importWorld(given);
    for (const name of ['tags', 'Theme', 'teleport', 'Web', 'hp'])
      expect(said(report, 'dropped')).toContain(name);
    expect(writeYumina(read, new Report())).toMatchObject(given);
  });

  it('adds a bundle to a world, sharing variables and keeping references apart', async () => {
    const { world: home } = await importWorld(
      worldOf({
        entries: [entry('a', { content: 'HOME' })],
        variables: [number('gold', 7), number('hp')],
      }),
    );
    const bundle = await importWorld({
      bundleVersion: '3.0.0',
      name: 'Shop',
      createdAt: '2026-01-01',
      tags: [],
      entries: [entry('a', { content: 'SHOP' })],
      variables: [number('gold', 100), number('x', 1, { name: 'HP' })],
      rules: [
        {
          id: 'open',
          trigger: { type: 'action', actionId: 'open' },
          actions: [{ type: 'toggle-entry', entryId: 'a', enabled: true }],
        },
      ],
    });
    expect(bundle).toMatchObject({ format: 'Yumina bundle', part: true });
    const joined = addToWorld(home, bundle.world, bundle.report);
    const [, turn] = await play(joined, [{ action: 'open' }, 'Hello']);
    expect(turn.sent.match(/HOME|SHOP/g)).toEqual(['SHOP']);
    expect([turn.state.gold, joined.variables.x.name]).toEqual([7, 'HP (1)']);
  });
});

it('names hosted media in a greeting, and an entry’s voice', async () => {
  const { report } = await importWorld({
    entries: [
      { name: 'Dawn', role: 'greeting', content: '[image: @asset:1234]' },
      { name: 'Ada', role: 'character', content: 'Kind.', alwaysSend: true, voice: 'alto' },
    ],
  });
  expect(report.dropped.map(({ names }) => names)).toEqual([['Ada'], ['Dawn']]);
});
