import { expect, it } from 'vitest';
import { cardOf, importWorld, readAll, said } from '../../../../tests/support/files';
import { play } from '../../../../tests/support/play-world';
import { Report } from '../common/report';
import { addToWorld } from '../items/add-to-world';
import { upgradeCard } from './upgrade';
import { writeCard } from './write-card';

const script = (more = {}) => ({
  ...{ id: 'e2b9', scriptName: 'Form', findRegex: '/<SIGN_ON>/', replaceString: 'Sign here.' },
  ...{
    trimStrings: [],
    placement: [1, 2, 3],
    disabled: false,
    markdownOnly: true,
    promptOnly: false,
  },
  ...{ runOnEdit: true, substituteRegex: 0, minDepth: null, maxDepth: 3, ...more },
});

it('gives a card’s scripts back as they came, and with what was edited since', async () => {
  const regex_scripts = [
    script({ markdownOnly: false, trimStrings: [' '], substituteRegex: 2 }),
    script({ promptOnly: true, disabled: true, placement: [5, 6] }),
  ];
  const extensions = {
    regex_scripts,
    tavern_helper: { scripts: [{ name: 'Theme', content: 'go()' }] },
  };
  const { world, report } = await importWorld(cardOf({ extensions }));
  expect(writeCard(world, new Report()).data.extensions).toEqual(extensions);
  expect(said(report, 'dropped')).toBe('Scripts: Theme.');
  const edited = { ...world, rewrites: [{ ...world.rewrites[0], for: 'prompt', in: ['reply'] }] };
  expect(writeCard(edited, new Report()).data.extensions.regex_scripts).toMatchObject([
    { placement: [2], markdownOnly: false, promptOnly: true },
  ]);
});

it('says that a card’s rewrites are missing, and takes them from their own file, once', async () => {
  const card = await importWorld(cardOf({ first_mes: '<SIGN_ON>' }));
  expect(said(card.report, 'dropped')).toContain('Its rewrites seem to be missing');
  const file = await importWorld(script());
  const world = [file, await importWorld([script()])].reduce(
    (into, part) => addToWorld(into, part.world, new Report()),
    card.world,
  );
  expect([file.part, world.rewrites.length]).toEqual([true, 1]);
  expect((await play(world, [{ expect: 'true' }]))[0].shown).toBe('Sign here.');
});

it('reads RisuAI’s scripts, and leaves them in their own extension', async () => {
  const risuai = {
    customScripts: [{ comment: 'Bold', in: 'l+', out: '[$&]$n', type: 'editdisplay' }],
  };
  const { world } = await importWorld(cardOf({ extensions: { risuai } }));
  expect((await play(world, [{ expect: 'true' }]))[0].shown).toBe('He[ll]\no.');
  expect(writeCard(world, new Report()).data.extensions).toEqual({ risuai });
});

it('makes a preset a pack whose switches talk to each other', async () => {
  const prompts = [
    { identifier: 'main', name: 'Main', content: 'Write in {{getvar::tense}}.' },
    { identifier: 'past', name: 'Past', content: '{{setvar::tense::the past}}' },
    { identifier: 'now', name: 'Now', content: '{{setvar::tense::the present}}' },
    { identifier: 'chatHistory', marker: true },
    { identifier: 'jailbreak', name: 'Last', content: 'Be brief.' },
  ];
  const order = ['past', 'now', 'main', 'chatHistory', 'jailbreak'].map((identifier) => ({
    identifier,
    enabled: identifier !== 'now',
  }));
  const preset = {
    ...{
      temperature: 0.8,
      top_p: 1,
      top_k: 40,
      prompts,
      extensions: { regex_scripts: [script()] },
    },
    prompt_order: [
      { character_id: 100001, order },
      { character_id: 100000, order: [] },
    ],
  };
  const items = (await readAll({ 'Terse.json': preset })).map(({ item }) => item) as never[];
  expect(items).toMatchObject([
    {
      pack: 'Terse',
      rule: { id: 'terse', sampling: { temperature: 0.8, topK: 40 }, rewrites: [{ name: 'Form' }] },
    },
    { pack: 'Terse', rule: { name: 'Past' } },
    { rule: { name: 'Now', off: true } },
    { rule: { name: 'Main' } },
    { rule: { name: 'Last', post: true } },
  ]);
  const rules = items.map(({ rule }) => rule).filter(({ off }) => !off);
  const { world } = await importWorld(cardOf({}));
  const steps = await play(
    world,
    [...rules.map(({ id }) => ({ command: `/rules add ${id}` })), 'Hi.'],
    { rules },
  );
  expect(steps.at(-1).sent).toMatch(/Write in the past\.[^]*Hi\.[^]*Be brief\./);
});

it('gives a card of format 1 what an import gives today, once', async () => {
  const { world: old } = await importWorld({
    ...{ taleloom: 1, name: 'Ada', openings: [{ id: 'greeting-1', text: '<SIGN_ON>' }] },
    entries: [
      { id: 'initvar', name: '[initvar]', text: 'hero: {hp: 10}', enabled: false, order: -1 },
      { id: 'storm', keys: ['storm'], text: '{{incvar::storms}}', matchIn: 'entries', order: -1 },
    ],
    variables: { hero: { type: 'json', start: { hp: 10 } } },
    extra: { tavern: { extensions: { regex_scripts: [script()] } } },
  });
  const world = upgradeCard(old);
  expect(world).toMatchObject({
    rewrites: [{ name: 'Form' }],
    entries: [{ id: 'initvar' }, { id: 'storm', looseWords: true, level: 1 }],
    variables: {
      hero: { open: true, fields: { hp: { type: 'number' } } },
      storms: { type: 'number' },
    },
  });
  expect(upgradeCard(world)).toEqual(world);
  const { world: ours } = await importWorld({
    taleloom: 1,
    name: 'Inn',
    entries: [{ keys: 'a', text: 'b', order: 1 }],
  });
  expect(upgradeCard(ours)).toBe(ours);
});
