// Add-ons as they play: composition, the kits, lint and the command.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { lintWorld } from '$lib/authoring/lint/lint';
import { playScript, playStep, scratchStory } from '$lib/authoring/tests/play-script';
import { runWorldTests } from '$lib/authoring/tests/world-tests';
import { withAddOns } from '$lib/engine/add-ons/compose';
import { hasCode } from '$lib/engine/world/has-code';
import { addOnsOf } from '$lib/engine/world/joined';
import type { AddOnUse, ScriptStep, World } from '$lib/engine/world/types';
import { KITS, loadKit } from '$lib/formats/add-ons/kits';
import type { Session } from '$lib/session/session';
import { check } from '../src/cli/check';
import { play } from '../src/cli/play';
import { worldOf } from './support/engine';
import { cardOf, importWorld } from './support/files';

const named = (id: string, yaml: string): World => ({ ...worldOf(yaml), id, name: id });

function joined(
  host: World,
  worlds: World[],
  more: Record<string, Partial<AddOnUse>> = {},
  runsCode = false,
) {
  const sources = new Map(worlds.map((world) => [world.id, { id: world.id, world, runsCode }]));
  return withAddOns(host, { sources, uses: worlds.map(({ id }) => ({ id, ...more[id] })) });
}

const step = (session: Session, given: ScriptStep) => playStep(session, { steps: [] }, given);
const sent = async (session: Session, say = 'On.', reply = 'So.') =>
  JSON.stringify((await step(session, { say, reply })).prompt);
const card = async (data: object) => (await importWorld(cardOf(data))).world;
const kits = await Promise.all(Object.keys(KITS).map(async (id) => (await loadKit(id)).world));

describe.each(kits)('the kit $id', (kit) => {
  test('is listed as it describes itself, and has no problem', () => {
    expect(KITS[kit.id]).toMatchObject({ name: kit.name, about: kit.description });
    expect(lintWorld(kit)).toEqual([]);
  });

  test('passes its tests, which reach all of it', async () => {
    const { tests, unreached } = await runWorldTests(kit);
    expect(tests.length).toBeGreaterThan(1);
    expect([tests.flatMap(({ failures }) => failures), unreached]).toEqual([[], []]);
  });

  test('passes them in a plain card too, beside the other kits', async () => {
    const world = joined({ ...(await card({})), tests: kit.tests }, kits);
    expect(addOnsOf(world).map(({ standing }) => standing)).toEqual(['on', 'on', 'on']);
    expect((await runWorldTests(world)).tests.flatMap(({ failures }) => failures)).toEqual([]);
  });
});

test('a card joins as a member, and speaks of itself and in its own manner', async () => {
  const keeper = await card({
    name: 'Keeper',
    description: '{{char}} trims wicks.',
    mes_example: 'KEEPERISM',
  });
  const pilot = await card({
    ...{ name: 'Pilot', description: '{{char}} steers.', scenario: '{{char}} is late.' },
    ...{ first_mes: 'Ahoy.', mes_example: '{{char}}: PILOTISM' },
  });
  const session = await scratchStory(joined(keeper, [pilot]));
  const toPilot = await sent(session, 'Pilot, hello.');
  for (const text of ['Keeper trims wicks.', 'Pilot steers.', 'Pilot is late.', 'Pilot: PILOTISM'])
    expect(toPilot.split(text), text).toHaveLength(2);
  expect(toPilot).not.toMatch(/KEEPERISM|Ahoy|you play Keeper/);
  const toNobody = await sent(session, 'What a night.');
  expect(toNobody).toMatch(/you play Keeper.*KEEPERISM/);
  expect(toNobody).not.toContain('PILOTISM');
});

test('a card’s own character never hears a whisper to another, even once they have left', async () => {
  const book = {
    entries: [
      { constant: true, content: 'SPY' },
      { keys: ['reef'], content: 'REEF' },
    ],
  };
  const [keeper, pilot] = [
    await card({ name: 'Keeper' }),
    await card({ name: 'Pilot', character_book: book }),
  ];
  const session = await scratchStory(joined(keeper, [pilot]));
  const whispered = await step(session, { say: 'Pilot, SECRET.', whisper: true, reply: 'Aye.' });
  expect(JSON.stringify(whispered.prompt)).toContain('SPY');
  const toNobody = await sent(session, 'What of the reef?');
  expect(toNobody).toMatch(/You play Keeper.*REEF/);
  expect(toNobody).not.toMatch(/SECRET|SPY/);
  await session.changeWorld(keeper);
  await sent(session, 'ALONE.');
  const alone = await sent(session);
  expect(alone).toMatch(/What of the reef.*ALONE/);
  expect(alone).not.toContain('SECRET');
  await session.changeWorld(joined(keeper, [pilot]));
  expect(await sent(session)).toContain('ALONE');
  expect(await sent(session, 'Pilot, hello.')).not.toContain('ALONE');
  await session.changeWorld(joined({ ...keeper, name: 'Warden' }, [pilot]));
  const renamed = await step(session, { say: 'Well?', speaker: 'warden', reply: 'So.' });
  expect(JSON.stringify(renamed.prompt)).toMatch(/You play Warden.*ALONE/);
});

test('two cards of one name are told apart, on screen and in prompts', async () => {
  const ann = await card({ name: 'Ann' });
  const others = ['b', 'c'].map((id) => ({ ...ann, id }));
  const session = await scratchStory(joined(ann, others));
  expect(session.snapshot.world.cast.map(({ name }) => name)).toEqual(['Ann', 'Ann 2', 'Ann 3']);
  await sent(session, 'Ann 3, hello.');
  expect(await sent(session, 'Ann, and you?')).toContain('[speaker: Ann 3]');
  expect(session.snapshot.path.slice(1).map(({ input }) => input.speaker)).toEqual(['c', '@host']);
  const { cast } = joined(ann, others, { b: { enabled: false } });
  expect(cast.map(({ name }) => name)).toEqual(['Ann', 'Ann 3']);
});

test('a replay is refused while it would drop what a switched-off add-on did', async () => {
  const [host, purse] = [
    named('host', ''),
    named('purse', 'variables: { coins: { type: number } }'),
  ];
  const session = await scratchStory(joined(host, [purse]));
  await sent(session, 'Dig.', 'Gold! [coins: +9]');
  await sent(session, 'Rest.');
  const [, dug, rested] = session.snapshot.path;
  await session.changeWorld(joined(host, [purse], { purse: { enabled: false } }));
  const notices = [];
  session.on(({ notice }) => notice && notices.push(notice.text));
  expect([await session.replayFrom(dug.id), await session.replayFrom(rested.id)]).toEqual([
    false,
    true,
  ]);
  expect(notices).toEqual([expect.stringContaining('values of purse')]);
  await session.changeWorld(joined(host, [purse]));
  expect(session.snapshot.state.variables.coins).toBe(9);
});

test('the ids of entries, behaviors and groups are each add-on’s own', async () => {
  const book = (word: string) =>
    named(
      word,
      `
groups: [{ id: late, enabled: false }]
entries: [{ text: "${word} of {{char}}", group: late }]
behaviors:
  - when: { playerSays: ${word} }
    then: { if: 'true', then: [{ switchOn: { group: late } }] }`,
    );
  const session = await scratchStory(joined(book('salt'), [book('tar'), book('rope')]));
  expect((await sent(session, 'tar')).match(/(salt|tar|rope) of salt/g)).toEqual(['tar of salt']);
});

test('each lorebook keeps its own depth of scan and its own recursion', async () => {
  const host = named(
    'host',
    'entries: [{ keys: bell, text: HOST gull }, { keys: gull, text: HOSTGULL }]',
  );
  const book = named(
    'book',
    `
settings: { recursion: 3, scanDepth: 6 }
entries: [{ keys: bell, text: BOOK tern }, { keys: tern, text: BOOKTERN }]`,
  );
  const session = await scratchStory(joined(host, [book]));
  const prompt = await sent(session, 'The bell.');
  expect(prompt).toMatch(/HOST gull.*BOOK tern.*BOOKTERN/);
  expect(prompt).not.toContain('HOSTGULL');
  expect((await sent(session)).match(/HOST|BOOK /g)).toEqual(['BOOK ']);
});

describe('a clash', () => {
  const host = named(
    'host',
    'variables: { gold: { type: number, start: 5 } }\nactions: [{ id: buy }]',
  );
  const shop = named(
    'shop',
    `
variables: { gold: { type: number, start: 99 }, tax: { type: number } }
actions: [{ id: buy, then: { change: 'tax: +1' } }]
behaviors: [{ when: turn, then: { change: 'gold: +1' } }]`,
  );

  test('is named, and the add-on brings nothing until every id is settled', () => {
    const world = joined(host, [shop], { shop: { share: ['gold'] } });
    expect(addOnsOf(world)).toMatchObject([
      { standing: 'clashing', clashes: [{ kind: 'action', id: 'buy', holder: 'host' }] },
    ]);
    expect(world).toEqual(host);
    expect(lintWorld(world)[0]).toMatchObject({
      level: 'error',
      message: expect.stringContaining('“buy”'),
    });
  });

  test('once shared, leaves what was there to serve both', async () => {
    const world = joined(host, [shop], { shop: { share: ['gold', 'buy'] } });
    const played = await playScript(world, {
      steps: [{ action: 'buy' }, { say: 'On.', reply: 'So.' }],
    });
    expect(played[1].state).toEqual({ gold: 6, tax: 0 });
  });

  test('cannot be shared between different sorts of value', () => {
    const other = named('other', 'variables: { gold: { type: string } }');
    const [addOn] = addOnsOf(joined(host, [other], { other: { share: ['gold'] } }));
    expect(addOn.clashes).toMatchObject([{ id: 'gold', canShare: false }]);
  });

  test('once shared, still lets the host keep its value through a rename', async () => {
    const share = { shop: { share: ['gold', 'buy'] } };
    const session = await scratchStory(joined(host, [shop], share));
    await session.correct({ gold: 7 });
    const renamed = named('host', 'variables: { coins: { type: number, formerly: gold } }');
    await session.changeWorld(joined(renamed, [shop], share));
    expect(session.snapshot.state.variables).toMatchObject({ coins: 7, gold: 99 });
  });

  test('settled by a rename, leaves each side its own value', async () => {
    const session = await scratchStory(host);
    await session.correct({ gold: 7 });
    const renamed = named('host', 'variables: { coins: { type: number, formerly: gold } }');
    await session.changeWorld(joined(renamed, [shop]));
    expect((await step(session, { say: 'On.', reply: 'So.' })).state).toEqual({
      coins: 7,
      gold: 100,
      tax: 0,
    });
    await session.changeWorld(host);
    expect(session.snapshot.state.variables.gold).toBe(7);
  });
});

test('whatever comes and goes, each add-on finds its values and instructions as it left them', async () => {
  const rival = (id: string) =>
    named(
      id,
      `
variables: { score: { type: number, model: read } }
actions: [{ id: gain, then: [{ change: 'score: +1' }, { instruct: ORDER-${id} }] }]`,
    );
  const [host, rivals] = [named('host', ''), [rival('a'), rival('b')]];
  const verb = fc.constantFrom('a', 'b', 'none', 'gain', 'gain', 'say', 'undo');
  await fc.assert(
    fc.asyncProperty(fc.array(verb, { maxLength: 20, size: 'max' }), async (verbs) => {
      const session = await scratchStory(host);
      const gains = new Map<string, string>();
      let on = 'none';
      for (const each of verbs) {
        if (each === 'undo') await session.undo();
        else if (each === 'say') await sent(session);
        else if (each !== 'gain')
          await session.changeWorld(
            joined(
              host,
              rivals.filter(({ id }) => id === each && (on = id)),
            ),
          );
        else if (on !== 'none')
          await session.act('gain').then(() => gains.set(session.snapshot.head.id, on));
        if (each === 'none') on = each;
        const { path, state } = session.snapshot;
        const own = path.filter(({ id }) => gains.get(id) === on).length;
        if (on !== 'none') expect(state.variables.score).toBe(own);
        expect(Object.values(state.instructions)).toEqual(own ? [{ text: `ORDER-${on}` }] : []);
      }
    }),
    { seed: 18, numRuns: 60 },
  );
});

test('an add-on brings its own add-ons, each once, even in a ring', () => {
  const a = { ...named('a', 'entries: [{ text: A }]'), addOns: [{ id: 'b' }, { id: 'checks' }] };
  const b = { ...named('b', 'entries: [{ text: B }]'), addOns: [{ id: 'a' }] };
  const world = joined(named('host', ''), [a, b, kits[0]]);
  expect(addOnsOf(world).map(({ key, standing }) => `${key} ${standing}`)).toEqual([
    'b on',
    'checks on',
    'a on',
  ]);
  expect(
    joined(named('host', ''), [a, b], { a: { enabled: false }, b: { enabled: false } }).entries,
  ).toEqual([]);
});

test('the same host and add-ons give the same world', () => {
  const host = named('host', '');
  expect(joined(host, kits)).toBe(joined(host, kits));
  expect(joined(host, [])).toBe(host);
});

test('an add-on’s code and scripts run only when they are allowed', async () => {
  const coded = named(
    'coded',
    `
variables: { luck: { type: number } }
behaviors: [{ when: turn, code: "ctx.add('luck', 3)" }]
rewrites: [{ find: So, replace: '<script>1</script>', for: screen }]`,
  );
  for (const runsCode of [false, true]) {
    const world = joined(named('host', ''), [coded], {}, runsCode);
    const session = await scratchStory(world);
    const { state } = await step(session, { say: 'On.', reply: 'So.' });
    const { spans } = session.shown(session.snapshot.head);
    expect([hasCode(world), state.luck, spans[0].isOwn]).toEqual([
      runsCode,
      runsCode ? 3 : 0,
      runsCode,
    ]);
  }
});

test('lint knows an add-on’s names, and reports only the host’s own problems', () => {
  const host = named('host', 'entries: [{ if: fuel > 1 and fule > 1, text: Full. }]');
  const boat = named(
    'boat',
    'variables: { fuel: { type: number } }\nentries: [{ if: nothing, text: X }]',
  );
  const problems = lintWorld(joined(host, [boat]));
  expect(problems.map(({ rule }) => rule)).toEqual(['unknown-id']);
  expect(problems[0].fix?.apply(host).entries[0].if).toBe('fuel > 1 and fuel > 1');
});

describe('the command', () => {
  function folderWith(files: Record<string, object>) {
    const folder = mkdtempSync(join(tmpdir(), 'taleloom-'));
    for (const [name, data] of Object.entries(files))
      writeFileSync(join(folder, name), JSON.stringify(data));
    const log = vi.spyOn(console, 'log').mockImplementation(() => {});
    onTestFinished(() => (log.mockRestore(), rmSync(folder, { recursive: true })));
    return {
      at: (name: string) => join(folder, name),
      printed: () => JSON.parse(log.mock.lastCall?.[0]),
    };
  }
  const purse = { taleloom: 1, name: 'Purse', variables: { money: { type: 'number', start: 3 } } };
  const steps = [{ action: 'pay', params: { amount: 2 } }];

  test('refuses a clash by name, and plays once the script settles it', async () => {
    const { at, printed } = folderWith({
      ...{ world: cardOf({}), purse, clash: { addOns: ['purse', 'inventory'], steps } },
      shared: { addOns: ['purse', { file: 'inventory', share: ['money'] }], steps },
      lost: { addOns: ['nowhere.json'], steps },
    });
    await expect(play([at('world'), at('clash')])).rejects.toThrow(
      'Purse already has a variable “money”',
    );
    await expect(play([at('world'), at('lost')])).rejects.toThrow(
      'nowhere.json: the file: There is no such file.',
    );
    expect(await play([at('world'), at('shared'), '--json'])).toBe(0);
    expect(printed().steps[0].state.money).toBe(1);
  });

  test('checks a world with its kits, and names an add-on that is absent or damaged', async () => {
    const world = {
      taleloom: 1,
      name: 'W',
      addOns: ['inventory'],
      tests: [{ steps: [{ expect: 'money == 20' }] }],
    };
    const { at, printed } = folderWith({
      world,
      absent: { ...world, addOns: ['inventory', 'tides'] },
      damaged: { ...world, carried: { tides: { taleloom: 1 } } },
    });
    await check([at('world'), at('absent'), at('damaged'), '--json']);
    expect(printed().map(({ problems }) => problems.map(({ message }) => message))).toEqual([
      [],
      ['The add-on tides is not here, so it brings nothing.'],
      [expect.stringContaining('"name" is missing')],
    ]);
  });
});
