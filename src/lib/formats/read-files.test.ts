import { describe, expect, it } from 'vitest';
import {
  bytesOf,
  cardOf,
  importOne,
  importWorld,
  picture,
  pngWith,
  readAll,
  zipOf,
} from '../../../tests/support/files';
import { play } from '../../../tests/support/play-world';
import { dataViewOf } from './containers/bytes';
import { packOf, readFiles } from './read-files';

const rule = (id) => `id: ${id}\nprompt: Be ${id}.\n`;

describe('many files', () => {
  it('reads a Flower folder, and never its keys', async () => {
    const results = await readAll({
      'flower/assets/worlds/a.yaml':
        'id: city\nname: City\nlore: Rain.\nscene: A bar.\nstart_message: Hi\nsystem_prompt: Be brief.',
      'flower/assets/characters/b.yaml': 'id: merc\nname: Merc',
      'flower/assets/rules/other-name.yaml': rule('grim'),
      'flower/assets/rules/noir/c.YML': rule('smoky'),
      'flower/assets/system_rules.yaml': 'Never: act: for the player',
      'flower/persist.json': { world_id: 'city', character_id: 'merc', rules: ['smoky', 'grim'] },
      'flower/config.yaml': 'openai_api_key: sk-SECRET',
      'flower/renamed.yaml': 'groq_api_key: "sk-SECRET\n',
      'flower/README.md': '# Flower\n\nAn engine: it plays: well.',
      'flower/chroma_db/index.bin': 'x',
    });
    const kinds = results.map(({ path, item }) => `${path.split('/').at(-1)} ${item?.kind}`);
    expect(kinds.sort()).toEqual([
      'README.md skipped',
      'a.yaml world',
      'b.yaml character',
      'c.YML rule',
      'config.yaml skipped',
      'other-name.yaml rule',
      'persist.json choices',
      'renamed.yaml skipped',
      'system_rules.yaml rule',
    ]);
    expect(JSON.stringify(results)).not.toContain('SECRET');
    const { world } = results.find(({ item }) => item?.kind === 'world')?.item as never;
    const sent = (await play(world, ['a', 'b'])).map((it) => it.sent.match(/Be brief|Rain|A bar/g));
    expect(sent).toEqual([
      ['Be brief', 'Rain', 'A bar'],
      ['Be brief', 'Rain'],
    ]);
  });

  it.each([
    ['world', 'lore: Rain.\nrules: [No magic]\nsettings: {tone: dark}'],
    ['world', 'lore: Rain.\nvariables: {day: 1}\ndescription: Wet\nscenario: A bar'],
    ['character', 'persona: Rain.\ndescription: Tall\npersonality: Dry\nscene: A bar'],
    ['character', 'persona: {likes: Rain.}'],
    ['rule', 'prompt: Rain.\nrules: [Be wet]\nbehaviors: [drip]'],
  ])('keeps a Flower %s with keys of its writer’s own: %j', async (kind, fields) => {
    const item = await importOne(`id: a\nname: A\n${fields}`);
    expect(item).toMatchObject({ kind, format: expect.stringMatching(/Flower|Rule/) });
    expect(JSON.stringify(item)).toMatch(/"(text|backstory|prompt)":"(likes: )?Rain\./);
  });

  it('names a pack after its folder or zip', async () => {
    const results = await readAll({
      'Heist.ZIP': zipOf({ 'a.yaml': rule('a'), '__MACOSX/._a.yaml': '\0' }),
    });
    expect(results.map(({ path }) => packOf(path))).toEqual(['Heist']);
    const paths = [
      'a.yaml',
      'noir/a.yaml',
      'noir/rules/a.yaml',
      'assets/rules/a.yaml',
      'assets/rules/noir/a.yaml',
    ];
    expect(paths.map(packOf)).toEqual([undefined, 'noir', 'noir', undefined, 'noir']);
  });

  it('gives a world the media beside it, in a zip of its folder', async () => {
    const yaml = '# Mine\ntaleloom: 1\nname: Lit\ncover: assets/a.png\n';
    const file = zipOf({
      'lit/assets/a.png': picture(),
      'lit/world.yaml': yaml,
      'lit/.DS_Store': 'x',
    });
    expect(await importWorld(file)).toMatchObject({
      source: yaml,
      assets: { 'assets/a.png': picture() },
    });
  });

  it('names the media that a world came without, and text that a # cut short', async () => {
    const { report } = await importOne(
      'taleloom: 1\nname: Room #4\ncover: assets/a.png # Mine\ntheme:\n  light:\n    page: #fff\nauthor: #1 fan',
    );
    expect(report.changed[0].names).toEqual(['assets/a.png']);
    expect(report.dropped[0].names).toEqual(['line 2', 'line 7']);
  });

  it('imports a card’s picture that is a card itself, and a book named like Flower’s rules', async () => {
    const results = await readAll({
      'a.json': { ...cardOf({}), avatar: 'b.png' },
      'b.png': pngWith({ chara: cardOf({}) }),
      'System Rules.json': { entries: [{ keywords: ['a'], entry: 'B' }] },
      'rules.txt': '---\n# Mine\n### RULES ###\n- One\n- Two',
    });
    expect(results.map(({ item }) => item?.format)).toEqual([
      'Agnai memory book',
      'Character card V3',
      'Flower’s system rules',
      'Character card V3',
    ]);
  });

  it('goes on after a bad file', async () => {
    const results = await readAll({ 'a.json': '{"entries": [', 'b.png': rule('b') });
    expect(results.map(({ item, error }) => item?.kind ?? error?.message)).toEqual([
      expect.stringContaining('cut short'),
      'rule',
    ]);
  });
});

describe('ordinary ways to save a file', () => {
  const clean = JSON.stringify(cardOf({ creator_notes: 'See http://a.b/#c, }' }), null, 2);
  it.each([
    ['a byte-order mark', `\uFEFF${clean}`],
    ['Windows line ends', clean.replaceAll('\n', '\r\n')],
    ['a comment', `// Mine\n${clean}`],
    ['a trailing comma', clean.replace(/\n\}$/, ',\n}')],
    ['a Markdown fence', `\`\`\`json\n${clean}\n\`\`\`\n`],
    ['nulls', clean.replace('"name"', '"tags": null, "character_book": null, "name"')],
  ])('%s', async (_, text) => {
    expect((await importWorld(text, 'ADA.TXT')).world).toEqual((await importWorld(clean)).world);
  });
});

it('reads YAML that was copied from a web page, and a blank name as the file’s', async () => {
  const text = 'taleloom:\u00a01\nname:\nentries:\n\u00a0\u00a0-\u00a0text:\u00a010\u00a0km';
  const { world } = await importWorld(text, 'Moor.yaml');
  expect(world).toMatchObject({ name: 'Moor', entries: [{ text: '10\u00a0km' }] });
});

describe('an unreadable file names its cause', () => {
  /** A zip whose directory gives its one file another size. */
  function claiming(size, content = new Uint8Array(1 << 22)) {
    const zip = zipOf({ 'world.yaml': content });
    dataViewOf(zip).setUint32(dataViewOf(zip).getUint32(zip.length - 6, true) + 24, size, true);
    return zip;
  }

  it.each([
    ['may have stripped it', picture()],
    ['is empty', ' \n'],
    ['UTF-8', Uint8Array.of(0xff, 0xfe, 0x7b, 0)],
    ['line 3', '{\n"name": "A",\n"first_mes" "B"\n}'],
    ['line 3', '{\n"name": "A name that is long",\n"first_mes": Hello there, dear friend\n}'],
    ['line 2', '{"user_name":"A"}\n{"mes": "cut\n{"mes":"c"}'],
    ['line 4, entries[0].txet', 'taleloom: 1\nname: A\nentries:\n  - txet: B'],
    ['no "prompt"', 'id: a\nprompt:'],
    ['limit of 64 levels', `${'['.repeat(1e5)}${']'.repeat(1e5)}`.replace('[[', '[{"a":1},[')],
    ['limit of 50,000 entries', { entries: Array(50_001).fill({ content: '' }) }],
    ['past the limit of 200 MB unpacked for a zip of this size', claiming(2 ** 30)],
    ['not the size that its zip declares', claiming(10)],
    ['damaged', claiming(2 ** 23)],
    ['limit of 200 MB', claiming(2 ** 28)],
    ['damaged or cut short', zipOf({ 'a.yaml': rule('a') }).subarray(0, 60)],
    ['Restore it in Settings, under Storage', zipOf({ 'backup.json': {} })],
    ['It is a web page', '<!DOCTYPE html>\n<title>card.json</title>'],
    ['not a world', 'Dear diary'],
    ['not a world', 'Dear diary\nToday: rain: again'],
    ['not a world', `${'/**/'.repeat(400)}x`],
  ])('%s', async (cause, content) => {
    await expect(importOne(content)).rejects.toThrow(cause);
  });

  it('refuses a huge file without reading it', async () => {
    let read = false;
    const file = { path: 'a', size: 2 ** 29, bytes: async () => ((read = true), bytesOf('')) };
    const { value } = await readFiles([file]).next();
    expect([value.error.message, read]).toEqual([
      expect.stringContaining('limit of 500 MB'),
      false,
    ]);
  });
});
